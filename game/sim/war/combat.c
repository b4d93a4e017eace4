/* The course of a battle: who is in it, how they move, when they run and when it ends. */
#include "game/sim/economy/colonies.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/gunnery.h"
#include "game/sim/war/sensors.h"

#include <stdlib.h>

static const char *say_if_drawn(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->empire == NO_EMPIRE ? ".drawn" : "";
}

EVENT(EVENT_BATTLE_BEGAN, "battle_began", TOPIC_WAR, .icon = ICON_BATTLE, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/battle_began", .alert = ALERT_DANGER,
      .has_other = true);
/* The empire is the winner, if any. Its Report ends on this date. */
EVENT(EVENT_BATTLE_ENDED, "battle_ended", TOPIC_WAR, .icon = ICON_BATTLE, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/battle_ended", .alert = ALERT_WARNING,
      .screen = "log", .milestone = MILESTONE_DOUBLING, .has_other = true, .is_a_gain = true,
      .variant = say_if_drawn);
EVENT(EVENT_FLEET_LOST, "fleet_lost", TOPIC_WAR, .icon = ORR_ICON_CLOSE, .tone = TONE_BAD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/fleet_lost", .alert = ALERT_DANGER);

/* As shares of a weapon's range: where a fleet wants to be by its stance, and how far apart two
 * enemies must get to be out of the battle. */
#define CLOSE_SHARE 0.2
#define LONG_SHARE 0.9
#define LEASH_SHARE 1.5

Weapons combat_fleet_weapons(const Fleet *fleet)
{
    Weapons weapons = fleet->stats.weapons;
    int64_t missiles = 0;
    for (uint32_t i = 0; weapons.launchers > 0 && i < fleet->ship_count; i++)
        missiles += fleet->ships[i].missiles;
    weapons.launchers = smaller(weapons.launchers, missiles);
    return weapons;
}

double combat_reach_au(Weapons weapons)
{
    return (double)larger(weapons.beam_damage > 0 ? weapons.beam_range_km : 0,
                          weapons.launchers > 0 ? weapons.missile_range_km : 0) /
           KM_PER_AU;
}

bool combat_rests_with(FleetRef ref, FleetId enemy)
{
    OrrTime until = ref.state->rests_until;
    if (until <= orr_system_date(ref.system) || ref.state->in_battle)
        return false;
    const FleetState *other = find_fleet(ref.system, enemy).state;
    return other && other->rests_until == until && !other->in_battle;
}

static Combatant combatant_of(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    FleetRef ref = fleet_ref(system, entity);
    if (ref.fleet)
        return (Combatant){.fleet = ref,
                           .owner = ref.fleet->owner,
                           .place = place_at(PLACE_FLEET, ref.fleet->system, ref.fleet->id),
                           .position = fleet_position(ref),
                           .weapons = combat_fleet_weapons(ref.fleet),
                           .strength = ref.fleet->stats.strength};
    const Colony *colony = orr_entity_get(system, entity, HAS_COLONY);
    return (Combatant){.colony = colony_ref(system, entity),
                       .owner = colony->owner,
                       .place = colony_place(colony),
                       .position = atlas_position(bodies_of(system), colony->body,
                                                  (double)orr_system_date(system)),
                       .weapons = colony_weapons(sim->rules, empire_of(sim, colony->owner), colony),
                       .strength = colony->output.defence};
}

static int64_t count_bases(const Rules *rules, const Colony *colony)
{
    int64_t bases = 0;
    for (uint32_t i = 0; i < rules->building_count; i++)
        bases += rules->buildings[i].armour > 0 ? colony->buildings[i] : 0;
    return bases;
}

static void join(OrrSystem *system, Report *report, const Combatant *combatant, EmpireId enemy)
{
    FleetRef ref = combatant->fleet;
    bool *in_battle = ref.fleet ? &ref.state->in_battle : &combatant->colony.production->in_battle;
    if (*in_battle)
        return;
    *in_battle = true;
    Side *side = report_side(report, combatant->owner);
    if (!side) {
        side = &report->sides[report->side_count++];
        *side = (Side){.empire = combatant->owner};
        tell(system, combatant->owner,
             (Event){.kind = EVENT_BATTLE_BEGAN,
                     .empire = enemy,
                     .place = place_of_position(orr_system_index(system), combatant->position)});
    }
    add_amount(&side->strength, combatant->strength);
    side->ships += ref.fleet ? ref.fleet->ship_count
                             : count_bases(sim_of(system)->rules, combatant->colony.colony);
    if (ref.fleet)
        ref.state->strength_at_battle = combatant->strength;
}

/* A round from now, unless one of them is so fast that it would be gone by then. */
static OrrTime wait_for_first_round(const OrrSystem *system, const Combatant *a, const Combatant *b)
{
    OrrTime round_s = campaign_of(system)->combat.round_s;
    double speed_km_s = fmax(a->fleet.fleet ? a->fleet.fleet->stats.speed_km_s : 0,
                             b->fleet.fleet ? b->fleet.fleet->stats.speed_km_s : 0);
    double reach_km = fmax(combat_reach_au(a->weapons), combat_reach_au(b->weapons)) * KM_PER_AU;
    return speed_km_s * (double)round_s > reach_km ? 0 : round_s;
}

bool combat_engage(OrrSystem *system, OrrEntity one, OrrEntity other)
{
    Combatant a = combatant_of(system, one), b = combatant_of(system, other);
    if (orr_system_components(system, HAS_FIGHT).count == 0) {
        OrrTime date = orr_system_date(system);
        OrrEntity entity = orr_entity_create(system);
        Fight *fight = orr_entity_add(system, entity, HAS_FIGHT);
        fight->battle.report =
            (Report){orr_system_index(system), a.position, date, date, .winner = NO_EMPIRE};
        book(system, "base:combat", entity, date + wait_for_first_round(system, &a, &b));
    }
    Report *report = &((Fight *)orr_system_components(system, HAS_FIGHT).items)->battle.report;
    if (report->side_count + !report_side(report, a.owner) + !report_side(report, b.owner) >
        SIDE_LIMIT)
        return false;
    join(system, report, &a, b.owner);
    join(system, report, &b, a.owner);
    return true;
}

static void enlist(Round *round, OrrEntity entity)
{
    Combatant combatant = combatant_of(round->system, entity);
    combatant.side = report_side(&round->fight->battle.report, combatant.owner);
    round->combatants[round->count++] = combatant;
}

static void muster(Round *round)
{
    OrrSystem *system = round->system;
    round->combatants = orr_alloc(orr_system_components(system, HAS_FLEET).count +
                                      orr_system_components(system, HAS_COLONY).count,
                                  sizeof(Combatant));
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        if (fleet.state->in_battle)
            enlist(round, fleet.entity);
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
        if (colony.production->in_battle && colony.colony->output.defence > 0)
            enlist(round, colony.entity);
}

/* How far from it an enemy still counts as fighting it. */
static double leash_au(const Round *round)
{
    double reach_au = 0;
    for (uint32_t i = 0; i < round->count; i++)
        reach_au = fmax(reach_au, combat_reach_au(round->combatants[i].weapons));
    return reach_au * LEASH_SHARE;
}

/* Hands a fleet back to its orders, or to the place that it was drawn from. */
static void leave_the_line(FleetRef ref)
{
    if (ref.fleet->activity != ACTIVITY_FIGHTING)
        return;
    orders_halt(ref);
    if (ref.fleet->order_count == 0 && ref.state->post.kind != PLACE_NONE)
        orders_push(ref.fleet, (Order){.kind = ORDER_MOVE, .place = ref.state->post});
    ref.state->post = (Place){0};
    orders_proceed(ref);
}

static void retreat(const Combatant *combatant)
{
    FleetRef ref = combatant->fleet;
    Fleet *fleet = ref.fleet;
    ref.state->breaking_off = combatant->side->retreated = true;
    if (fleet->order_count > 0)
        tell_of_fleet(ref, (Event){.kind = EVENT_ORDER_FAILED,
                                   .reason = REASON_RETREATING,
                                   .place = combatant->place,
                                   .item = (int32_t)fleet->orders[0].kind,
                                   .routine = true});
    fleet->order_count = 0;
    orders_push(fleet, (Order){.kind = ORDER_REFUEL});
    leave_the_line(ref);
}

static void steer(FleetRef ref, const Combatant *combatant, const Combatant *target)
{
    Fleet *fleet = ref.fleet;
    const Weapons *weapons = &combatant->weapons;
    bool closes = fleet->stance.range == RANGE_CLOSE && weapons->beam_damage > 0;
    double wanted_au = closes ? (double)weapons->beam_range_km / KM_PER_AU * CLOSE_SHARE
                              : combat_reach_au(*weapons) * LONG_SHARE;
    OrrVec3 offset = orr_vec3_sub(target->position, combatant->position);
    double distance_au = orr_vec3_length(offset);
    OrrTime date = orr_system_date(ref.system),
            end = date + campaign_of(ref.system)->combat.round_s;
    Drive drive = fleet_drive(sim_of(ref.system)->rules, fleet, fleet->fuel_kg);
    double stride_au =
        (fleet->fuel_kg > 0 ? drive.speed_au_s : drive.dry_speed_au_s) * (double)(end - date);
    double step_au = fmin(stride_au, fmax(closes ? 0 : -stride_au, distance_au - wanted_au));
    OrrVec3 heading =
        distance_au > 0 ? orr_vec3_scale(offset, 1 / distance_au) : (OrrVec3){1, 0, 0};
    OrrVec3 to = orr_vec3_add(combatant->position, orr_vec3_scale(heading, step_au));
    fleet->trajectory = (Trajectory){combatant->position, to, date, end, end, 1, NO_BODY};
    fleet->at = place_of_position(orr_system_index(ref.system), to);
    orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
}

static void manoeuvre(const Round *round, const Combatant *combatant, const Combatant *target)
{
    FleetRef ref = combatant->fleet;
    Fleet *fleet = ref.fleet;
    if (ref.state->breaking_off || ref.state->strength_at_battle == 0 ||
        fleet->activity == ACTIVITY_SPOOLING)
        return;
    if (!target) {
        leave_the_line(ref);
        return;
    }
    if (fleet->activity != ACTIVITY_FIGHTING) {
        if (fleet->activity != ACTIVITY_MOVING)
            ref.state->post = fleet->at;
        orders_halt(ref);
        fleet->activity = ACTIVITY_FIGHTING;
        fleet->activity_start = fleet->activity_end = orr_system_date(round->system);
    }
    int64_t lost = ref.state->strength_at_battle - fleet->stats.strength;
    bool beaten = lost > 0 && fleet->stance.retreat_percent < 100 &&
                  100 * lost >= fleet->stance.retreat_percent * ref.state->strength_at_battle;
    bool spent = combat_reach_au(combatant->weapons) == 0;
    bool missiles_in_flight = false;
    for (uint32_t i = 0; i < round->fight->battle.salvo_count; i++)
        missiles_in_flight |= round->fight->battle.salvos[i].owner == fleet->owner;
    if (beaten || (spent && !missiles_in_flight))
        retreat(combatant);
    else if (fleet->stance.range != RANGE_HOLD && !spent)
        steer(ref, combatant, target);
}

static void recharge_shields(FleetRef ref, double share)
{
    Fleet *fleet = ref.fleet;
    for (uint32_t i = 0; fleet->stats.shield > 0 && i < fleet->ship_count; i++) {
        Ship *ship = &fleet->ships[i];
        int64_t full = ship_stats(sim_of(ref.system), fleet->owner, ship).shield;
        ship->shield = (int32_t)smaller(full, ship->shield + (int64_t)ceil((double)full * share));
    }
}

/* A fleet that is under way plans its leg again, since it may now be slower or short of fuel. */
static void take_stock(Combatant *combatant)
{
    FleetRef ref = combatant->fleet;
    if (!ref.fleet) {
        colony_recount(combatant->colony);
        sensors_stir(combatant->colony.system);
        return;
    }
    bool under_way = ref.fleet->activity == ACTIVITY_MOVING;
    if (under_way)
        orders_halt(ref);
    fleet_recount(ref);
    fleet_shed(ref, NULL);
    if (under_way)
        orders_rethink(ref);
}

/* Removing a fleet moves others, so this goes by entity and comes last. */
static void clear_the_dead(const Round *round)
{
    for (uint32_t i = 0; i < round->count; i++) {
        const Combatant *combatant = &round->combatants[i];
        FleetRef ref = combatant->fleet.fleet ? fleet_ref(round->system, combatant->fleet.entity)
                                              : (FleetRef){0};
        if (ref.fleet && ref.fleet->ship_count == 0) {
            tell_of_fleet(ref, (Event){.kind = EVENT_FLEET_LOST,
                                       .place = place_of_position(orr_system_index(round->system),
                                                                  combatant->position)});
            ref.fleet->order_count = 0;
            fleet_destroy(ref, REASON_TARGET_DESTROYED);
        }
    }
}

/* A fleet that is resting already goes on doing so with its earlier enemies, and the new ones join
 * them. Otherwise it could fight two in turn for ever. */
static OrrTime end_of_rest(OrrSystem *system, OrrTime rest_s)
{
    OrrTime date = orr_system_date(system), running = date;
    FleetRef ref;
    for (uint32_t i = 0; rest_s > 0 && (ref = nth_fleet(system, i)).fleet; i++)
        if (ref.state->in_battle)
            running = larger(running, ref.state->rests_until);
    return running > date ? smaller(running, date + rest_s) : date + rest_s;
}

/* All who were in it rest for `rest_s`, or the same battle could begin again at once. */
static void end_battle(OrrSystem *system, OrrEntity entity, OrrTime rest_s)
{
    Report report = ((Fight *)orr_entity_get(system, entity, HAS_FIGHT))->battle.report;
    OrrTime rests_until = end_of_rest(system, rest_s);
    report_judge(sim_of(system), &report);
    sim_of(system)->reports_dropped[orr_system_index(system)] +=
        drop_oldest(system, HAS_REPORT, REPORT_LIMIT);
    orr_entity_remove(system, entity, HAS_FIGHT);
    *(Report *)orr_entity_add(system, entity, HAS_REPORT) = report;
    for (uint32_t i = 0; i < report.side_count; i++)
        tell(system, report.sides[i].empire,
             (Event){.kind = EVENT_BATTLE_ENDED,
                     .empire = report.winner,
                     .place = place_of_position(orr_system_index(system), report.position)});

    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++) {
        if (fleet.state->in_battle) {
            fleet.state->in_battle = fleet.state->breaking_off = false;
            fleet.state->rests_until = rests_until;
            recharge_shields(fleet, 1);
            if (fleet.fleet->activity == ACTIVITY_IDLE)
                orders_rethink(fleet); /* at a colony, it can start its repairs */
            leave_the_line(fleet);
        }
    }
    ColonyRef colony;
    for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++) {
        if (colony.production->in_battle) {
            colony.production->in_battle = false;
            colony.production->rests_until = rests_until;
        }
    }
    sensors_stir(system);
}

/* Beams that open fire have a whole lull in which to wear shields down. A round spent waiting for
 * missiles to arrive does not count. */
static void count_the_lull(Fight *fight, const Report *before)
{
    const Report *report = &fight->battle.report;
    bool progress = report_harm(report) > report_harm(before), struck = false;
    for (uint32_t i = 0; i < report->side_count; i++) {
        const Side *now = &report->sides[i], *then = &before->sides[i];
        progress |= then->beam_damage == 0 && now->beam_damage > 0;
        struck |= now->missile_damage > then->missile_damage ||
                  now->missiles_intercepted > then->missiles_intercepted;
    }
    fight->quiet_rounds =
        progress ? 0 : fight->quiet_rounds + (struck || fight->battle.salvo_count == 0);
}

static void fight_round(OrrSystem *system, OrrEntity entity)
{
    const CombatRules *numbers = &campaign_of(system)->combat;
    Round round = {system, .fight = orr_entity_get(system, entity, HAS_FIGHT)};
    Fight *fight = round.fight;
    muster(&round);
    Report before = fight->battle.report;
    gunnery_fire(&round);
    count_the_lull(fight, &before);
    fight->rounds++;
    fight->battle.report.ended = orr_system_date(system);

    double leash = leash_au(&round);
    bool engaged = fight->battle.salvo_count > 0;
    for (uint32_t i = 0; i < round.count; i++) {
        Combatant *combatant = &round.combatants[i];
        if (combatant->hit)
            take_stock(combatant);
        if (combatant->fleet.fleet && combatant->fleet.fleet->ship_count == 0)
            continue;
        const Combatant *target = leash > 0 ? gunnery_target(&round, combatant, leash) : NULL;
        engaged = engaged || target;
        if (combatant->fleet.fleet) {
            recharge_shields(combatant->fleet, numbers->shield_recharge_share);
            manoeuvre(&round, combatant, target);
        }
    }
    clear_the_dead(&round);
    free(round.combatants);

    bool lull = fight->quiet_rounds >= numbers->lull_rounds;
    if (engaged && !lull && fight->rounds < numbers->longest_rounds)
        book(system, "base:combat", entity, orr_system_date(system) + numbers->round_s);
    else if ((engaged && lull) || report_harm(&fight->battle.report) == 0)
        end_battle(system, entity, numbers->draw_days * ORR_DAY);
    else
        end_battle(system, entity, engaged ? numbers->rest_s : 0);
}

RULE(combat, .name = "base:combat", .kind = ORR_PROCESSOR_INSTANCE, .run = fight_round,
     .group = "base:warfare", .reads = ORDERS_READ,
     .writes = ORDERS_WRITE | BIT(FIGHT) | BIT(REPORT) | BIT(WRECK) | BIT(LEDGER));
