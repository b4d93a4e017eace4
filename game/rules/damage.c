/* What a hit does to a ship or a defence base. */
#include "game/rules/combat.h"

static uint32_t count_like(const Battle *battle, ShotKind kind, EmpireId owner)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < battle->shot_count; i++)
        count += battle->shots[i].kind == kind && battle->shots[i].owner == owner;
    return count;
}

/* Sides fire in turn, so once there is no room a shot takes the place of a commoner sort. Else the
 * first side's fire would be all that a large battle showed. */
void damage_show(Battle *battle, ShotKind kind, EmpireId owner, OrrVec3 from, OrrVec3 to)
{
    Shot *place = battle->shot_count < SHOT_LIMIT ? &battle->shots[battle->shot_count++] : NULL;
    uint32_t alike = place ? 0 : count_like(battle, kind, owner);
    for (Shot *shot = battle->shots;
         !place && 2 * alike < SHOT_LIMIT && shot < battle->shots + SHOT_LIMIT; shot++) {
        bool is_as_before =
            shot > battle->shots && shot[-1].kind == shot->kind && shot[-1].owner == shot->owner;
        if (!is_as_before && count_like(battle, shot->kind, shot->owner) > alike + 1)
            place = shot;
    }
    if (place)
        *place = (Shot){kind, owner, from, to};
}

static void record_loss(Round *round, Combatant *target, EmpireId from, const Ship *ship,
                        int64_t strength)
{
    Battle *battle = &round->fight->battle;
    Muster *muster =
        report_muster(&battle->report, target->side, ship ? ship->design : MUSTER_BASES);
    /* What was finished during the battle was not counted when it began. */
    muster->lost += muster->lost < MOST_COUNT;
    muster->ships = (int32_t)larger(muster->ships, muster->lost);
    target->side->ships = larger(target->side->ships, ++target->side->ships_lost);
    damage_show(battle, SHOT_KILL, target->owner, target->position, target->position);
    if (round->on_loss)
        round->on_loss(round, target, from, strength, ship);
}

static int64_t rounded(Round *round, double damage)
{
    return whole_within(damage + orr_random_between(round->breakage, 0, 1), MOST_AMOUNT);
}

/* Each point of damage takes `effect` from the layer. Gives what it took. */
static int64_t absorb(Round *round, int32_t *layer, double effect, double *damage)
{
    if (*layer == 0 || *damage <= 0)
        return 0;
    int64_t taken = smaller(*layer, rounded(round, *damage * effect));
    *layer -= (int32_t)taken;
    *damage = *layer > 0 ? 0 : fmax(0, *damage - (double)taken / effect);
    return taken;
}

/* Breaks components, each as likely as it is large, for as long as the damage lasts. Gives false
 * when none is left working. */
static bool break_parts(const Rules *rules, const Design *design, Ship *ship, int64_t *damage,
                        OrrRandom *random)
{
    int64_t sizes[DESIGN_PART_LIMIT], total = 0;
    for (uint32_t i = 0; i < design->part_count; i++) {
        sizes[i] = design_hit_points(rules, &rules->parts[design->parts[i].component]);
        total += sizes[i] * (design->parts[i].count - ship->broken[i]);
    }
    while (total > 0) {
        int64_t spot = (int64_t)(orr_random_next(random) % (uint64_t)total);
        for (uint32_t i = 0; i < design->part_count; i++) {
            spot -= sizes[i] * (design->parts[i].count - ship->broken[i]);
            if (spot >= 0)
                continue;
            if (*damage < sizes[i])
                return true;
            *damage -= sizes[i];
            total -= sizes[i];
            ship->broken[i]++;
            break;
        }
    }
    return false;
}

/* Fire falls on the first ship that was built to fight, so escorts go before what they escort. */
static uint32_t ship_in_front(const Design *designs, const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (designs[fleet->ships[i].design].stats.strength > 0)
            return i;
    return 0;
}

/* Leaves in `*damage` what the ship did not take. Gives false if it is destroyed. */
static bool damage_ship(Round *round, Combatant *target, Ship *ship, Weapon weapon, double *damage)
{
    const CombatRules *numbers = &round->rules->campaign.combat;
    Side *side = target->side;
    add_amount(&side->shield_damage,
               absorb(round, &ship->shield, numbers->on_shields[weapon], damage));
    add_amount(&side->armour_damage,
               absorb(round, &ship->armour, numbers->on_armour[weapon], damage));
    int64_t through = *damage > 0 ? rounded(round, *damage) : 0, inside = through + ship->damage;
    bool survives = through == 0 || break_parts(round->rules, &target->designs[ship->design], ship,
                                                &inside, round->breakage);
    int64_t over = survives ? 0 : smaller(through, inside);
    if (survives)
        ship->damage = (int32_t)inside;
    add_amount(&side->hull_damage, through - over);
    *damage = (double)over;
    return survives;
}

static void damage_fleet(Round *round, Combatant *target, EmpireId from, Weapon weapon,
                         double aimed)
{
    Fleet *fleet = target->fleet;
    while (aimed > 0 && fleet->ship_count > 0) {
        uint32_t index = ship_in_front(target->designs, fleet);
        const ShipStats *stats = &target->designs[fleet->ships[index].design].stats;
        double hits = design_hit_share(round->rules, weapon, stats->evasion), damage = aimed * hits;
        bool survives = damage_ship(round, target, &fleet->ships[index], weapon, &damage);
        add_amount(&target->side->damage_evaded,
                   rounded(round, fmax(0, aimed - damage / hits) * (1 - hits)));
        if (survives)
            return;
        aimed = damage / hits;
        record_loss(round, target, from, &fleet->ships[index], stats->strength);
        fleet_remove_ship(fleet, index);
    }
}

static int64_t base_armour(const BuildingDef *building, const Combatant *target)
{
    return (int64_t)ceil((double)building->armour * target->defence_bonus);
}

static void damage_defences(Round *round, Combatant *target, EmpireId from, int64_t damage)
{
    const Rules *rules = round->rules;
    add_amount(&target->side->armour_damage, damage);
    add_amount(target->defence_damage, damage);
    for (uint32_t i = 0; i < rules->building_count; i++) {
        const BuildingDef *building = &rules->buildings[i];
        int64_t armour = base_armour(building, target);
        while (armour > 0 && target->colony->buildings[i] > 0) {
            if (*target->defence_damage < armour)
                return;
            *target->defence_damage -= armour;
            target->colony->buildings[i]--;
            record_loss(
                round, target, from, NULL,
                (int64_t)((double)design_strength(rules, &building->weapons, building->armour) *
                          target->defence_bonus));
        }
    }
    *target->defence_damage = 0;
}

static int64_t damage_taken(const Side *side)
{
    return side->shield_damage + side->armour_damage + side->hull_damage;
}

int64_t damage_deal(Round *round, Combatant *target, EmpireId from, Weapon weapon, int64_t aimed)
{
    int64_t before = damage_taken(target->side);
    target->hit = true;
    if (target->fleet)
        damage_fleet(round, target, from, weapon,
                     (double)aimed / bonus_factor(target->prowess.protection));
    else
        damage_defences(
            round, target, from,
            rounded(round, (double)aimed * round->rules->campaign.combat.on_armour[weapon]));
    return damage_taken(target->side) - before;
}

double damage_to_destroy(const Rules *rules, const Combatant *target, Weapon weapon)
{
    const CombatRules *numbers = &rules->campaign.combat;
    double total = 0;
    for (uint32_t i = 0; target->colony && i < rules->building_count; i++)
        total += (double)base_armour(&rules->buildings[i], target) * target->colony->buildings[i] /
                 numbers->on_armour[weapon];
    for (uint32_t i = 0; target->fleet && i < target->fleet->ship_count; i++) {
        const Ship *ship = &target->fleet->ships[i];
        const ShipStats *stats = &target->designs[ship->design].stats;
        total +=
            (ship->shield / numbers->on_shields[weapon] +
             ship->armour / numbers->on_armour[weapon] + (double)larger(1, stats->hit_points)) /
            design_hit_share(rules, weapon, stats->evasion);
    }
    return total * bonus_factor(target->prowess.protection);
}

void damage_recharge(const Rules *rules, const Design *designs, Fleet *fleet, double share)
{
    for (uint32_t i = 0; fleet->stats.shield > 0 && i < fleet->ship_count; i++) {
        Ship *ship = &fleet->ships[i];
        const ShipStats *whole = &designs[ship->design].stats;
        if (ship->shield >= whole->shield)
            continue;
        int64_t full = ship_stats(rules, designs, ship).shield;
        ship->shield = (int32_t)smaller(full, ship->shield + (int64_t)ceil((double)full * share));
    }
}
