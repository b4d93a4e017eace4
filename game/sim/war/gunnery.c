#include "game/sim/war/gunnery.h"

static bool is_standing(const Combatant *combatant)
{
    return !combatant->fleet.fleet || combatant->fleet.fleet->ship_count > 0;
}

/* The higher, the sooner it is shot at. What can shoot back always comes first. */
static double appeal(const Combatant *combatant, const Combatant *enemy, double distance_au)
{
    const Fleet *fleet = combatant->fleet.fleet;
    double rank = enemy->strength > 0 ? 1e15 : 0;
    if (fleet && fleet->order_count > 0 && fleet->orders[0].place.kind == PLACE_FLEET &&
        place_equal(fleet->orders[0].place, enemy->place))
        rank += 1e14;
    switch (fleet ? fleet->stance.target : TARGET_NEAREST) {
    case TARGET_STRONGEST: return rank + (double)enemy->strength;
    case TARGET_WEAKEST: return rank - (double)enemy->strength;
    default: return rank - distance_au * KM_PER_AU;
    }
}

Combatant *gunnery_target(const Round *round, const Combatant *combatant, double range_au)
{
    Combatant *best = NULL;
    double most = -INFINITY;
    for (uint32_t i = 0; i < round->count; i++) {
        Combatant *enemy = &round->combatants[i];
        if (!at_war(sim_of(round->system), combatant->owner, enemy->owner) || !is_standing(enemy) ||
            (combatant->colony.colony && enemy->colony.colony))
            continue;
        double distance_au = orr_vec3_distance(combatant->position, enemy->position);
        if (distance_au <= range_au && appeal(combatant, enemy, distance_au) > most) {
            most = appeal(combatant, enemy, distance_au);
            best = enemy;
        }
    }
    return best;
}

/* `amount` times `share`, with the fraction left to chance. */
static int64_t portion(Round *round, int64_t amount, double share)
{
    return (int64_t)((double)amount * share +
                     orr_random_between(orr_system_random(round->system, STREAM_GUNNERY), 0, 1));
}

static OrrEntity entity_of(const Combatant *combatant)
{
    return combatant->fleet.fleet ? combatant->fleet.entity : combatant->colony.entity;
}

static void strike(Round *round, const Salvo *salvo, Combatant *target)
{
    Battle *battle = &round->fight->battle;
    Side *side = report_side(&battle->report, salvo->owner);
    double chance = campaign_of(round->system)->combat.interception_chance;
    int64_t shots = smaller(target->weapons.interceptions,
                            3 * salvo->missiles); /* the rest wait for the next salvo */
    int64_t stopped = smaller(salvo->missiles, portion(round, shots, chance));
    int64_t damage =
        whole_within((double)(salvo->missiles - stopped) * (double)salvo->damage, MOST_AMOUNT);
    if (damage > 0)
        damage =
            (int64_t)hook_adjust(round->system, &(Hook){HOOK_DAMAGE, (double)damage, salvo->owner,
                                                        entity_of(target), .weapon = "missile"});
    target->weapons.interceptions -= shots;
    add_amount(&side->missiles_intercepted, stopped);
    add_amount(&side->missile_damage, damage);
    if (damage > 0) {
        damage_show(battle, SHOT_MISSILE_HIT, salvo->owner, target->position, target->position);
        damage_deal(round->fight, target, salvo->owner, damage);
    }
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
        if (target == end || !is_standing(target) ||
            !at_war(sim_of(round->system), salvo.owner, target->owner))
            continue;
        target->was_fired_on = true;
        salvo.to = target->position;
        if (salvo.arrives <= orr_system_date(round->system))
            strike(round, &salvo, target);
        else
            battle->salvos[flying++] = salvo;
    }
    battle->salvo_count = flying;
}

static void fire_beams(Round *round, Combatant *combatant)
{
    const CombatRules *numbers = &campaign_of(round->system)->combat;
    double range_au = (double)combatant->weapons.beam_range_km / KM_PER_AU;
    Combatant *target = combatant->weapons.beam_damage > 0 && range_au > 0
                            ? gunnery_target(round, combatant, range_au)
                            : NULL;
    if (!target)
        return;
    double far = orr_vec3_distance(combatant->position, target->position) / range_au;
    double chance = numbers->point_blank_hit_chance +
                    (numbers->far_hit_chance - numbers->point_blank_hit_chance) * far;
    int64_t damage = portion(round, combatant->weapons.beam_damage, chance);
    damage = (int64_t)hook_adjust(round->system,
                                  &(Hook){HOOK_DAMAGE, (double)damage, combatant->owner,
                                          entity_of(target), entity_of(combatant), "beam"});
    add_amount(&combatant->side->beam_damage, damage);
    combatant->answered = target->was_fired_on = true;
    damage_show(&round->fight->battle, SHOT_BEAM, combatant->owner, combatant->position,
                target->position);
    damage_deal(round->fight, target, combatant->owner, damage);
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

static void launch_salvo(Round *round, Combatant *combatant)
{
    const CombatRules *numbers = &campaign_of(round->system)->combat;
    const Weapons *weapons = &combatant->weapons;
    Battle *battle = &round->fight->battle;
    Combatant *target =
        weapons->launchers > 0
            ? gunnery_target(round, combatant, (double)weapons->missile_range_km / KM_PER_AU)
            : NULL;
    if (!target)
        return;
    combatant->answered = true;
    /* All launch on the same rounds, so that allies' salvos arrive together. */
    if (round->fight->rounds % numbers->reload_rounds != 0 || battle->salvo_count == SALVO_LIMIT)
        return;
    OrrTime date = orr_system_date(round->system);
    double flight_s = orr_vec3_distance(combatant->position, target->position) * KM_PER_AU /
                      (double)numbers->missile_speed_km_s;
    int64_t missiles = draw_missiles(combatant->fleet.fleet, weapons->launchers);
    add_amount(&combatant->side->missiles_fired, missiles);
    if (missiles > 0)
        battle->salvos[battle->salvo_count++] = (Salvo){combatant->owner,
                                                        target->place,
                                                        combatant->position,
                                                        target->position,
                                                        date,
                                                        date + 1 + (OrrTime)flight_s,
                                                        missiles,
                                                        weapons->missile_damage};
}

static void count_the_outranged(Round *round)
{
    Report *report = &round->fight->battle.report;
    for (Side *side = report->sides; side < report->sides + report->side_count; side++) {
        bool under_fire = false, answered = false;
        for (uint32_t i = 0; i < round->count; i++) {
            const Combatant *combatant = &round->combatants[i];
            under_fire |= combatant->side == side && combatant->was_fired_on;
            answered |= combatant->side == side && combatant->answered;
        }
        side->rounds_outranged += under_fire && !answered;
    }
}

void gunnery_fire(Round *round)
{
    round->fight->battle.shot_count = 0;
    fly_salvos(round);
    for (uint32_t i = 0; i < round->count; i++) {
        fire_beams(round, &round->combatants[i]);
        launch_salvo(round, &round->combatants[i]);
    }
    count_the_outranged(round);
}
