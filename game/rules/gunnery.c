/* The shooting in one round of a battle. */
#include "game/rules/combat.h"

double gunnery_reach_au(const Weapons *weapons)
{
    int64_t direct_km = larger(weapons->beam_damage > 0 ? weapons->beam_range_km : 0,
                               weapons->gun_damage > 0 ? weapons->gun_range_km : 0);
    return (double)larger(direct_km, weapons->launchers > 0 ? weapons->missile_range_km : 0) /
           KM_PER_AU;
}

static bool is_after(const Fleet *fleet, Place place)
{
    return fleet->order_count > 0 && place.kind == PLACE_FLEET &&
           place_equal(fleet->orders[0].place, place);
}

bool gunnery_spares(const Fleet *fleet, Place unarmed)
{
    return fleet->stance.spares_unarmed && !is_after(fleet, unarmed);
}

static bool is_standing(const Combatant *combatant)
{
    return !combatant->fleet || combatant->fleet->ship_count > 0;
}

/* The higher, the sooner it is shot at. What can shoot back always comes first. */
static double appeal(const Combatant *combatant, const Combatant *enemy, double distance_au)
{
    const Fleet *fleet = combatant->fleet;
    double rank = enemy->strength > 0 ? 1e15 : 0;
    if (fleet && is_after(fleet, enemy->place))
        rank += 1e14;
    switch (fleet ? fleet->stance.target : TARGET_NEAREST) {
    case TARGET_STRONGEST: return rank + (double)enemy->strength;
    case TARGET_WEAKEST: return rank - (double)enemy->strength;
    default: return rank - distance_au * KM_PER_AU;
    }
}

static bool may_shoot(const Combatant *combatant, const Combatant *enemy)
{
    if (!(combatant->enemies >> enemy->owner & 1) || !is_standing(enemy))
        return false;
    return combatant->fleet ? enemy->strength > 0 || !gunnery_spares(combatant->fleet, enemy->place)
                            : !enemy->colony;
}

static Combatant *choose_target(const Round *round, const Combatant *combatant, double range_au,
                                bool even_the_doomed)
{
    Combatant *best = NULL;
    double most = -INFINITY;
    for (uint32_t i = 0; i < round->count; i++) {
        Combatant *enemy = &round->combatants[i];
        if (!may_shoot(combatant, enemy) || (enemy->is_doomed && !even_the_doomed))
            continue;
        double distance_au = orr_vec3_distance(combatant->position, enemy->position);
        if (distance_au <= range_au && appeal(combatant, enemy, distance_au) > most) {
            most = appeal(combatant, enemy, distance_au);
            best = enemy;
        }
    }
    return best;
}

Combatant *gunnery_target(const Round *round, const Combatant *combatant, double range_au)
{
    return choose_target(round, combatant, range_au, true);
}

/* `amount` times `share`, with the fraction left to chance. */
static int64_t portion(Round *round, int64_t amount, double share)
{
    return (int64_t)((double)amount * share + orr_random_between(round->aim, 0, 1));
}

static int64_t adjusted(const Round *round, Weapon weapon, EmpireId from, const Combatant *attacker,
                        const Combatant *target, int64_t damage)
{
    return round->adjust ? round->adjust(round, weapon, from, attacker, target, damage) : damage;
}

static void strike(Round *round, const Salvo *salvo, Combatant *target)
{
    Battle *battle = &round->fight->battle;
    Side *side = report_side(&battle->report, salvo->owner);
    double chance = round->rules->campaign.combat.interception_chance;
    int64_t shots = smaller(target->weapons.interceptions,
                            3 * salvo->missiles); /* the rest wait for the next salvo */
    int64_t stopped = smaller(salvo->missiles, portion(round, shots, chance));
    int64_t damage =
        whole_within((double)(salvo->missiles - stopped) * (double)salvo->damage * (1 + side->luck),
                     MOST_AMOUNT);
    target->weapons.interceptions -= shots;
    add_amount(&side->missiles_intercepted, stopped);
    if (damage == 0)
        return;
    damage_show(battle, SHOT_MISSILE_HIT, salvo->owner, target->position, target->position);
    damage = adjusted(round, WEAPON_MISSILE, salvo->owner, NULL, target, damage);
    add_amount(&side->missile_damage,
               damage_deal(round, target, salvo->owner, WEAPON_MISSILE, damage));
}

/* A salvo whose target has gone, or is no longer an enemy, is lost. */
static void fly_salvos(Round *round)
{
    Battle *battle = &round->fight->battle;
    uint32_t flying = 0;
    for (uint32_t i = 0; i < battle->salvo_count; i++) {
        Salvo salvo = battle->salvos[i];
        Combatant *target = round->combatants, *end = target + round->count;
        while (target < end && !place_equal(target->place, salvo.target))
            target++;
        if (target == end || !is_standing(target) || !(target->enemies >> salvo.owner & 1))
            continue;
        target->was_fired_on = true;
        salvo.to = target->position;
        if (salvo.arrives <= round->date)
            strike(round, &salvo, target);
        else
            battle->salvos[flying++] = salvo;
    }
    battle->salvo_count = flying;
}

/* Beams or guns. */
static void fire_direct(Round *round, Combatant *combatant, Weapon weapon)
{
    const CombatRules *numbers = &round->rules->campaign.combat;
    const Weapons *weapons = &combatant->weapons;
    bool is_beam = weapon == WEAPON_BEAM;
    int64_t rating = is_beam ? weapons->beam_damage : weapons->gun_damage;
    double range_au =
        (double)(is_beam ? weapons->beam_range_km : weapons->gun_range_km) / KM_PER_AU;
    Combatant *target =
        rating > 0 && range_au > 0 ? gunnery_target(round, combatant, range_au) : NULL;
    if (!target)
        return;
    double far = orr_vec3_distance(combatant->position, target->position) / range_au;
    double chance = numbers->point_blank_hit_chance +
                    (numbers->far_hit_chance - numbers->point_blank_hit_chance) * far;
    int64_t damage =
        portion(round, rating,
                chance * (1 + combatant->side->luck) * bonus_factor(combatant->prowess.damage));
    damage = adjusted(round, weapon, combatant->owner, combatant, target, damage);
    combatant->answered = target->was_fired_on = true;
    damage_show(&round->fight->battle, is_beam ? SHOT_BEAM : SHOT_GUN, combatant->owner,
                combatant->position, target->position);
    add_amount(is_beam ? &combatant->side->beam_damage : &combatant->side->gun_damage,
               damage_deal(round, target, combatant->owner, weapon, damage));
}

/* Takes them from the ships in turn. A defence base never runs out. */
static int64_t draw_missiles(Fleet *fleet, int64_t wanted)
{
    int64_t drawn = fleet ? 0 : wanted;
    for (int64_t before = -1; drawn < wanted && drawn > before;) {
        before = drawn;
        int64_t turns = larger(1, (wanted - drawn) / larger(1, fleet->ship_count));
        for (uint32_t i = 0; i < fleet->ship_count && drawn < wanted; i++) {
            int32_t taken = (int32_t)smaller(turns, fleet->ships[i].missiles);
            fleet->ships[i].missiles -= taken;
            fleet->needs_repair |= taken > 0;
            drawn += taken;
        }
    }
    return drawn;
}

static int64_t warhead(const Combatant *combatant)
{
    double damage = (double)combatant->weapons.missile_damage;
    return whole_within(damage * bonus_factor(combatant->prowess.damage) + 0.5, MOST_AMOUNT);
}

/* Enough to destroy the target, after those that are on their way and those that it will stop. */
static int64_t missiles_wanted(const Round *round, const Combatant *combatant,
                               const Combatant *target)
{
    const CombatRules *numbers = &round->rules->campaign.combat;
    const Battle *battle = &round->fight->battle;
    double stopped = (double)target->weapons.interceptions * numbers->interception_chance;
    double left = damage_to_destroy(round->rules, target, WEAPON_MISSILE) / (1 - numbers->luck);
    for (const Salvo *salvo = battle->salvos; salvo < battle->salvos + battle->salvo_count; salvo++)
        if (place_equal(salvo->target, target->place))
            left -= fmax(0, (double)salvo->missiles - stopped) * (double)salvo->damage;
    return left <= 0 ? 0
                     : whole_within(ceil(left / fmax(1, (double)warhead(combatant)) + stopped),
                                    combatant->weapons.launchers);
}

static void launch_salvo(Round *round, Combatant *combatant)
{
    const CombatRules *numbers = &round->rules->campaign.combat;
    const Weapons *weapons = &combatant->weapons;
    Battle *battle = &round->fight->battle;
    double range_au = (double)weapons->missile_range_km / KM_PER_AU;
    if (weapons->launchers == 0 || !gunnery_target(round, combatant, range_au))
        return;
    combatant->answered = true;
    /* All launch on the same rounds, so that allies' salvos arrive together. */
    if (round->fight->rounds % numbers->reload_rounds != 0 || battle->salvo_count == SALVO_LIMIT)
        return;
    Combatant *target;
    int64_t wanted = 0;
    while ((target = choose_target(round, combatant, range_au, false)) &&
           (wanted = missiles_wanted(round, combatant, target)) == 0)
        target->is_doomed = true;
    int64_t missiles = target ? draw_missiles(combatant->fleet, wanted) : 0;
    if (missiles == 0)
        return;
    double flight_s = orr_vec3_distance(combatant->position, target->position) * KM_PER_AU /
                      (double)numbers->missile_speed_km_s;
    add_amount(&combatant->side->missiles_fired, missiles);
    battle->salvos[battle->salvo_count++] =
        (Salvo){combatant->owner, target->place,     combatant->position,
                target->position, round->date,       round->date + 1 + (OrrTime)flight_s,
                missiles,         warhead(combatant)};
}

static void count_the_helpless(Round *round)
{
    Report *report = &round->fight->battle.report;
    for (Side *side = report->sides; side < report->sides + report->side_count; side++) {
        bool under_fire = false, answered = false, is_empty = false, is_armed = false;
        for (const Combatant *each = round->combatants; each < round->combatants + round->count;
             each++) {
            if (each->side != side)
                continue;
            under_fire |= each->was_fired_on;
            answered |= each->answered;
            is_armed |= gunnery_reach_au(&each->weapons) > 0;
            is_empty |= each->fleet && each->fleet->stats.weapons.launchers > 0 &&
                        each->weapons.launchers == 0;
        }
        side->out_of_missiles |= is_empty && !is_armed;
        side->rounds_outranged += under_fire && !answered;
    }
}

typedef struct {
    int64_t harm, missiles_spent;
    uint32_t sides_firing;
} Headway;

static Headway headway_of(const Report *report)
{
    Headway headway = {report_harm(report), 0, 0};
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++) {
        headway.missiles_spent += side->missile_damage + side->missiles_intercepted;
        headway.sides_firing += side->beam_damage + side->gun_damage > 0;
    }
    return headway;
}

/* Whether a fleet that has yet to get in range is gaining on an enemy that has shot at its side. */
static bool is_any_closing(const Round *round)
{
    for (const Combatant *each = round->combatants; each < round->combatants + round->count;
         each++) {
        const Fleet *fleet = each->fleet;
        if (!fleet || each->answered || fleet->stance.range == RANGE_HOLD ||
            each->side->rounds_outranged == 0 || gunnery_reach_au(&each->weapons) == 0)
            continue;
        const Combatant *target = gunnery_target(round, each, INFINITY);
        if (target && target->fleet &&
            fleet->stats.speed_km_s > 1.05 * target->fleet->stats.speed_km_s)
            return true;
    }
    return false;
}

void gunnery_fire(Round *round)
{
    Fight *fight = round->fight;
    Headway before = headway_of(&fight->battle.report);
    fight->battle.shot_count = 0;
    fly_salvos(round);
    for (uint32_t i = 0; i < round->count; i++) {
        fire_direct(round, &round->combatants[i], WEAPON_BEAM);
        fire_direct(round, &round->combatants[i], WEAPON_GUN);
        launch_salvo(round, &round->combatants[i]);
    }
    count_the_helpless(round);
    /* Beams and guns that open fire have a whole lull in which to wear shields down. A round spent
     * waiting for missiles to arrive, or closing the range, does not count. */
    Headway after = headway_of(&fight->battle.report);
    if (after.harm > before.harm || after.sides_firing > before.sides_firing)
        fight->quiet_rounds = 0;
    else if (!is_any_closing(round))
        fight->quiet_rounds +=
            after.missiles_spent > before.missiles_spent || fight->battle.salvo_count == 0;
    fight->rounds++;
    fight->battle.report.ended = round->date;
}
