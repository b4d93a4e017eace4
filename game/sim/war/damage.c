/* What a hit does to a ship or a defence base. */
#include "game/sim/fleets/fleets.h"
#include "game/sim/war/combat.h"

void damage_show(Battle *battle, ShotKind kind, EmpireId owner, OrrVec3 from, OrrVec3 to)
{
    if (battle->shot_count < SHOT_LIMIT)
        battle->shots[battle->shot_count++] = (Shot){kind, owner, from, to};
}

static void record_loss(Fight *fight, Combatant *target, OrrSystem *system, EmpireId from,
                        int64_t strength)
{
    target->side->ships_lost++;
    add_amount(&target->side->strength_lost, strength);
    add_amount(&local_ledger(system, target->owner)->strength_lost[from], strength);
    damage_show(&fight->battle, SHOT_KILL, target->owner, target->position, target->position);
    *(Wreck *)add_entity_with(system, HAS_WRECK) =
        (Wreck){orr_system_index(system), target->owner, target->position, orr_system_date(system),
                empire_bit(from) | empire_bit(target->owner)};
}

static int64_t absorb(int32_t *layer, int64_t *damage)
{
    int64_t taken = smaller(*layer, *damage);
    *layer -= (int32_t)taken;
    *damage -= taken;
    return taken;
}

/* Breaks components, each as likely as it is large, for as long as the damage lasts. Gives false
 * when none is left working. */
static bool break_parts(const Rules *rules, const Design *design, Ship *ship, int64_t *damage,
                        OrrRandom *random)
{
    for (;;) {
        int64_t sizes[DESIGN_PART_LIMIT], total = 0;
        for (uint32_t i = 0; i < design->part_count; i++) {
            sizes[i] = design_hit_points(rules, &rules->parts[design->parts[i].component]);
            total += sizes[i] * (design->parts[i].count - ship->broken[i]);
        }
        if (total == 0)
            return false;
        int64_t spot = (int64_t)(orr_random_next(random) % (uint64_t)total);
        for (uint32_t i = 0; i < design->part_count; i++) {
            spot -= sizes[i] * (design->parts[i].count - ship->broken[i]);
            if (spot >= 0)
                continue;
            if (*damage < sizes[i])
                return true;
            *damage -= sizes[i];
            ship->broken[i]++;
            break;
        }
    }
}

/* Fire falls on the first ship that was built to fight, so escorts go before what they escort. */
static uint32_t ship_in_front(const Design *designs, const Fleet *fleet)
{
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        if (designs[fleet->ships[i].design].stats.strength > 0)
            return i;
    return 0;
}

static void damage_fleet(Fight *fight, Combatant *target, EmpireId from, int64_t damage)
{
    OrrSystem *system = target->fleet.system;
    const Sim *sim = sim_of(system);
    Fleet *fleet = target->fleet.fleet;
    const Design *designs = designs_of(sim, fleet->owner)->items;
    while (damage > 0 && fleet->ship_count > 0) {
        uint32_t index = ship_in_front(designs, fleet);
        Ship *ship = &fleet->ships[index];
        add_amount(&target->side->shield_damage, absorb(&ship->shield, &damage));
        add_amount(&target->side->armour_damage, absorb(&ship->armour, &damage));
        if (damage == 0)
            return;
        int64_t inside = damage + ship->damage;
        if (break_parts(sim->rules, &designs[ship->design], ship, &inside,
                        orr_system_random(system, STREAM_DAMAGE))) {
            ship->damage = (int32_t)inside;
            add_amount(&target->side->hull_damage, damage);
            return;
        }
        add_amount(&target->side->hull_damage, damage - smaller(damage, inside));
        damage = smaller(damage, inside);
        record_loss(fight, target, system, from, designs[ship->design].stats.strength);
        fleet_remove_ship(fleet, index);
    }
}

static void damage_defences(Fight *fight, Combatant *target, EmpireId from, int64_t damage)
{
    ColonyRef ref = target->colony;
    const Sim *sim = sim_of(ref.system);
    double bonus = empire_bonus(empire_of(sim, target->owner), MODIFIER_DEFENCE);
    add_amount(&target->side->armour_damage, damage);
    ref.production->defence_damage += damage;
    for (uint32_t i = 0; i < sim->rules->building_count; i++) {
        const BuildingDef *building = &sim->rules->buildings[i];
        int64_t armour = (int64_t)ceil((double)building->armour * bonus);
        while (armour > 0 && ref.colony->buildings[i] > 0) {
            if (ref.production->defence_damage < armour)
                return;
            ref.production->defence_damage -= armour;
            ref.colony->buildings[i]--;
            record_loss(fight, target, ref.system, from,
                        (int64_t)((double)design_strength(sim->rules, &building->weapons,
                                                          building->armour) *
                                  bonus));
        }
    }
    ref.production->defence_damage = 0;
}

void damage_deal(Fight *fight, Combatant *target, EmpireId from, int64_t damage)
{
    target->hit = true;
    if (target->fleet.fleet)
        damage_fleet(fight, target, from, damage);
    else
        damage_defences(fight, target, from, damage);
}

/* A wreck stays on the map as long as a lost contact does. */
static void weather(OrrSystem *system, OrrEntity entity)
{
    const Wreck *wreck = orr_entity_get(system, entity, HAS_WRECK);
    if (orr_system_date(system) - wreck->date > campaign_of(system)->sensors.memory_days * ORR_DAY)
        orr_entity_destroy(system, entity);
}

RULE(wrecks, .name = "base:wrecks", .kind = ORR_PROCESSOR_HOTLOOP, .component = HAS_WRECK,
     .period = 30 * ORR_DAY, .run = weather, .group = "base:warfare", AFTER("base:combat"),
     .writes = BIT(WRECK));
