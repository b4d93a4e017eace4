/* The course of a battle: who is in it, when they run and when it ends. */
#include "game/sim/war/combat.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/war/honours.h"
#include "game/sim/war/intelligence.h"
#include "game/sim/war/sensors.h"
#include "game/sim/war/warnings.h"

#include <stdlib.h>

static const char *say_how_it_ended(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->empire == NO_EMPIRE ? ".drawn" : event->amount > 0 ? ".losses" : "";
}

EVENT(EVENT_BATTLE_BEGAN, "battle_began", TOPIC_WAR, .icon = ICON_BATTLE, .tone = TONE_BAD,
      .urgency = URGENCY_STOP, .sound = "alerts/battle_began", .alert = ALERT_DANGER,
      .has_other = true);
/* The empire is the winner, if any, and the amount the ships that we lost. Its Report ends on this
 * date. */
EVENT(EVENT_BATTLE_ENDED, "battle_ended", TOPIC_WAR, .icon = ICON_BATTLE, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/battle_ended", .alert = ALERT_WARNING,
      .screen = "log", .milestone = MILESTONE_DOUBLING, .has_other = true, .is_a_gain = true,
      .amount = SHOWS_COUNT, .variant = say_how_it_ended);
EVENT(EVENT_FLEET_LOST, "fleet_lost", TOPIC_WAR, .icon = ORR_ICON_CLOSE, .tone = TONE_BAD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/fleet_lost", .alert = ALERT_DANGER,
      .lingers = true);

bool combat_rests_with(FleetRef ref, FleetId enemy)
{
    OrrTime until = ref.state->rests_until;
    if (until <= orr_system_date(ref.system) || ref.state->in_battle)
        return false;
    const FleetState *other = find_fleet(ref.system, enemy).state;
    return other && other->rests_until == until && !other->in_battle;
}

static Fight *fight_of(const OrrSystem *system)
{
    OrrComponents fights = orr_system_components(system, HAS_FIGHT);
    return fights.count > 0 ? fights.items : NULL;
}

static Combatant combatant_of(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    FleetRef ref = fleet_ref(system, entity);
    if (ref.fleet)
        return (Combatant){
            ref.fleet,
            .designs = designs_of(sim, ref.fleet->owner)->items,
            .owner = ref.fleet->owner,
            .place = place_at(PLACE_FLEET, ref.fleet->system, ref.fleet->id),
            .position = fleet_position(ref),
            .weapons = fleet_weapons(ref.fleet),
            .strength = ref.fleet->stats.strength,
            .prowess = prowess_of_fleet(sim->rules, empire_of(sim, ref.fleet->owner), ref.fleet)};
    ColonyRef port = colony_ref(system, entity);
    Colony *colony = port.colony;
    const Empire *owner = empire_of(sim, colony->owner);
    return (Combatant){NULL,
                       colony,
                       &port.production->defence_damage,
                       colony_defence_bonus(owner, colony),
                       .owner = colony->owner,
                       .place = colony_place(colony),
                       .position = atlas_position(bodies_of(system), colony->body,
                                                  (double)orr_system_date(system)),
                       .weapons = colony_weapons(sim->rules, owner, colony),
                       .strength = colony->output.defence};
}

/* None for a colony, or for a fleet that has gone. */
static FleetRef fleet_in(OrrSystem *system, const Combatant *combatant)
{
    return combatant->fleet ? find_fleet(system, combatant->place.index) : (FleetRef){0};
}

static OrrEntity entity_of(OrrSystem *system, const Combatant *combatant)
{
    return combatant->fleet ? fleet_in(system, combatant).entity
                            : find_colony(system, combatant->place, NO_EMPIRE).entity;
}

static void join(OrrSystem *system, OrrEntity entity, Combatant *combatant)
{
    const Rules *rules = sim_of(system)->rules;
    Report *report = &fight_of(system)->battle.report;
    FleetRef ref = fleet_ref(system, entity);
    bool *in_battle =
        ref.fleet ? &ref.state->in_battle : &colony_ref(system, entity).production->in_battle;
    if (*in_battle)
        return;
    *in_battle = true;
    if (!(combatant->side = report_side(report, combatant->owner)))
        combatant->side = report_add_side(rules, report, combatant->owner,
                                          orr_system_random(system, STREAM_GUNNERY));
    report_enlist(rules, report, combatant);
    if (ref.fleet) {
        ref.state->strength_at_battle = combatant->strength;
        honours_enter(ref, report);
    }
}

/* A round from now, unless one of them is so fast that it would be gone by then. */
static OrrTime wait_for_first_round(const OrrSystem *system, const Combatant *a, const Combatant *b)
{
    OrrTime round_s = campaign_of(system)->combat.round_s;
    double speed_km_s =
        fmax(a->fleet ? a->fleet->stats.speed_km_s : 0, b->fleet ? b->fleet->stats.speed_km_s : 0);
    double reach_km =
        fmax(gunnery_reach_au(&a->weapons), gunnery_reach_au(&b->weapons)) * KM_PER_AU;
    return speed_km_s * (double)round_s > reach_km ? 0 : round_s;
}

bool combat_engage(OrrSystem *system, OrrEntity one, OrrEntity other)
{
    Combatant a = combatant_of(system, one), b = combatant_of(system, other);
    if (!fight_of(system)) {
        OrrTime date = orr_system_date(system);
        OrrEntity entity = orr_entity_create(system);
        Fight *fight = orr_entity_add(system, entity, HAS_FIGHT);
        fight->battle.report =
            (Report){orr_system_index(system), a.position, date, date, .winner = NO_EMPIRE};
        book(system, "base:combat", entity, date + wait_for_first_round(system, &a, &b));
    }
    Report *report = &fight_of(system)->battle.report;
    if (report->side_count + !report_side(report, a.owner) + !report_side(report, b.owner) >
        SIDE_LIMIT)
        return false;
    join(system, one, &a);
    join(system, other, &b);
    intelligence_study_battle(system, report);
    return true;
}

uint32_t combat_side_count(const OrrSystem *system)
{
    return fight_of(system) ? fight_of(system)->battle.report.side_count : 0;
}

bool combat_has_side(const OrrSystem *system, EmpireId empire)
{
    return fight_of(system) && report_side(&fight_of(system)->battle.report, empire);
}

/* Whether that strength is over one such part of all that the side's empire had at midnight. */
static bool is_much_of_the_fleet(const Sim *sim, const Side *side, int64_t strength, int parts)
{
    return (double)strength * parts > (double)empire_of(sim, side->empire)->score.fleet *
                                          (double)sim->rules->campaign.victory.strength_per_point;
}

/* A ship or two are soon a third of what a beaten empire has left. */
static bool is_the_main_fleet(const Sim *sim, const Side *side, int64_t ships, int64_t strength)
{
    return ships > 2 && is_much_of_the_fleet(sim, side, strength, 3);
}

/* A battle decides little if it is hopeless for that side, or holds little of its fleet. */
static bool is_more_of_the_same(const OrrSystem *system, const Side *side, const Event *event)
{
    enum { HOPELESS_ODDS = 5 };
    const Sim *sim = sim_of(system);
    bool decides_little = (double)side->strength * HOPELESS_ODDS <= event->item ||
                          !is_much_of_the_fleet(sim, side, side->strength, 10);
    bool is_at_home = event->place.system == empire_of(sim, side->empire)->capital.system;
    NewsWeight weight = decides_little                                              ? NEWS_MINOR
                        : is_the_main_fleet(sim, side, side->ships, side->strength) ? NEWS_GRAVE
                        : is_at_home                                                ? NEWS_MAJOR
                                                                                    : NEWS_MINOR;
    return (decides_little && warnings_were_given(system, side->empire, event)) ||
           warnings_would_nag(system, side->empire, weight);
}

/* A side with no weapons has nothing to decide, and one that is much the stronger need not. */
void combat_announce(OrrSystem *system, uint32_t first)
{
    for (uint32_t i = first; i < combat_side_count(system); i++) {
        Report *report = &fight_of(system)->battle.report;
        Side *side = &report->sides[i];
        Event event = {.kind = EVENT_BATTLE_BEGAN,
                       .place = place_of_position(report->system, report->position)};
        double against = 0;
        for (uint32_t k = report->side_count; k-- > 0;) {
            if (at_war(sim_of(system), side->empire, report->sides[k].empire)) {
                against += (double)report->sides[k].strength;
                event.empire = report->sides[k].empire;
            }
        }
        side->is_routine =
            side->strength == 0 ||
            (double)side->strength >= against * campaign_of(system)->combat.sure_odds;
        event.item = (int32_t)fmin(against, INT32_MAX);
        event.routine = side->is_routine || is_more_of_the_same(system, side, &event);
        tell(system, side->empire, event);
    }
}

static void enlist(Round *round, OrrEntity entity)
{
    OrrSystem *system = round->context;
    Report *report = &round->fight->battle.report;
    Combatant combatant = combatant_of(system, entity);
    combatant.side = report_side(report, combatant.owner);
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        if (at_war(sim_of(system), combatant.owner, side->empire))
            combatant.enemies |= empire_bit(side->empire);
    round->combatants[round->count++] = combatant;
}

static void muster(Round *round)
{
    OrrSystem *system = round->context;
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

/* Asks the mods' hooks. */
static int64_t adjust_damage(const Round *round, Weapon weapon, EmpireId from,
                             const Combatant *attacker, const Combatant *target, int64_t damage)
{
    OrrSystem *system = round->context;
    return (int64_t)hook_adjust(
        system, &(Hook){HOOK_DAMAGE, (double)damage, from, entity_of(system, target),
                        attacker ? entity_of(system, attacker) : NO_ENTITY, weapon_names[weapon]});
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

static void retreat(FleetRef ref, const Combatant *combatant)
{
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
    OrrTime date = orr_system_date(ref.system),
            end = date + campaign_of(ref.system)->combat.round_s;
    Drive drive = fleet_drive(sim_of(ref.system)->rules, fleet, fleet->fuel_kg);
    OrrVec3 to = tactics_steer(combatant, target,
                               (fleet->fuel_kg > 0 ? drive.speed_au_s : drive.dry_speed_au_s) *
                                   (double)(end - date));
    if (orr_vec3_distance(to, combatant->position) == 0)
        return; /* so that one in orbit stays there */
    fleet->trajectory = (Trajectory){combatant->position, to, date, end, end, 1, NO_BODY};
    fleet->at = place_of_position(orr_system_index(ref.system), to);
    orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
}

static void manoeuvre(FleetRef ref, const Combatant *combatant, const Combatant *target)
{
    Fleet *fleet = ref.fleet;
    if (ref.state->breaking_off || ref.state->strength_at_battle == 0 ||
        fleet->activity == ACTIVITY_SPOOLING ||
        empire_of(sim_of(ref.system), fleet->owner)->is_stationary)
        return;
    if (!target) {
        leave_the_line(ref);
        return;
    }
    /* A landing would have to begin again, so it is not broken off for what cannot shoot. */
    if (target->strength == 0 && fleet->activity == ACTIVITY_WORKING &&
        fleet->orders[0].kind == ORDER_INVADE)
        return;
    if (fleet->activity != ACTIVITY_FIGHTING) {
        if (fleet->activity != ACTIVITY_MOVING)
            ref.state->post = fleet->at;
        orders_halt(ref);
        fleet->activity = ACTIVITY_FIGHTING;
        fleet->activity_start = fleet->activity_end = orr_system_date(ref.system);
    }
    int64_t lost = ref.state->strength_at_battle - fleet->stats.strength;
    bool beaten = lost > 0 && fleet->stance.retreat_percent < 100 &&
                  100 * lost >= fleet->stance.retreat_percent * ref.state->strength_at_battle;
    if (beaten || fleet->stats.strength == 0)
        retreat(ref, combatant);
    else
        steer(ref, combatant, target);
}

/* A fleet that is under way plans its leg again, since it may now be slower or short of fuel. */
static void take_stock(OrrSystem *system, const Combatant *combatant)
{
    const Report *report = &fight_of(system)->battle.report;
    FleetRef ref = fleet_in(system, combatant);
    if (!ref.fleet) {
        colony_recount(find_colony(system, combatant->place, NO_EMPIRE));
        report_weakened(combatant, combatant->colony->output.defence);
        sensors_count_losses(
            system, report,
            &(Contact){combatant->place, .strength = combatant->colony->output.defence});
        sensors_stir(system);
        return;
    }
    bool under_way = ref.fleet->activity == ACTIVITY_MOVING;
    if (under_way)
        orders_halt(ref);
    fleet_recount(ref);
    fleet_shed(ref, NULL);
    report_weakened(combatant, ref.fleet->stats.strength);
    sensors_count_losses(
        system, report,
        &(Contact){combatant->place, .ships = ref.fleet->ship_count,
                   .strength = prowess_strength(combatant->prowess, ref.fleet->stats.strength)});
    if (under_way && ref.fleet->ship_count > 0)
        orders_rethink(ref);
}

/* Removing a fleet moves others, so this goes by id and comes last. */
static void clear_the_dead(const Round *round)
{
    for (uint32_t i = 0; i < round->count; i++) {
        const Combatant *combatant = &round->combatants[i];
        FleetRef ref = combatant->hit ? fleet_in(round->context, combatant) : (FleetRef){0};
        if (ref.fleet && ref.fleet->ship_count == 0) {
            tell_of_fleet(ref, (Event){.kind = EVENT_FLEET_LOST,
                                       .place = place_of_position(combatant->place.system,
                                                                  combatant->position)});
            honours_leave(ref, &round->fight->battle.report);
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

/* By its standing orders. It comes back to where it was, if it has nothing else to do. */
static void go_to_port_if_need_be(FleetRef ref, const Design *designs)
{
    Fleet *fleet = ref.fleet;
    Order refuel = {.kind = ORDER_REFUEL};
    bool wants = (fleet->stance.rearms && fleet_is_low_on_missiles(fleet)) ||
                 (fleet->stance.repairs && fleet_is_hurt(designs, fleet));
    if (!wants || (fleet->order_count > 0 && fleet->orders[0].kind == ORDER_REFUEL) ||
        fleet->activity == ACTIVITY_SPOOLING ||
        orders_nearest_colony(ref, &refuel).kind == PLACE_NONE)
        return;
    orders_halt(ref);
    if (fleet->order_count == 0)
        orders_push(fleet, (Order){.kind = ORDER_MOVE,
                                   .place = ref.state->post.kind != PLACE_NONE ? ref.state->post
                                                                               : fleet->at});
    ref.state->post = (Place){0};
    orders_push(fleet, refuel);
}

bool combat_claim_stop(FleetRef ref)
{
    Fight *fight = ref.state->in_battle ? fight_of(ref.system) : NULL;
    Side *side = fight ? report_side(&fight->battle.report, ref.fleet->owner) : NULL;
    if (!side)
        return true;
    bool is_first = side->is_routine;
    side->is_routine = false;
    return is_first;
}

static bool lost_troopships(const Sim *sim, const Report *report, const Side *side)
{
    const Design *designs = designs_of(sim, side->empire)->items;
    for (const Muster *muster = report->musters; muster < report->musters + report->muster_count;
         muster++)
        if (&report->sides[muster->side] == side && muster->lost > 0 &&
            muster->design < MUSTER_OTHERS && designs[muster->design].stats.troops > 0)
            return true;
    return false;
}

/* A battle stops the clock once: at its end only if it seemed a small matter and was not, or
 * if it began with no stop and has cost a third of the fleet. */
static bool ends_with_a_stop(const OrrSystem *system, const Report *report, const Side *side)
{
    const Sim *sim = sim_of(system);
    if (report->winner == side->empire || side->ships_lost == 0 ||
        warnings_stopped_for(system, side->empire, EVENT_BATTLE_BEGAN, report->began))
        return false;
    if (is_the_main_fleet(sim, side, side->ships_lost, side->strength_lost))
        return !warnings_stopped_for(system, side->empire, EVENT_BATTLE_ENDED,
                                     report->ended - ORR_YEAR) &&
               !warnings_would_nag(system, side->empire, NEWS_GRAVE);
    return side->is_routine && (side->strength_lost > 0 || lost_troopships(sim, report, side)) &&
           !warnings_would_nag(system, side->empire, NEWS_MINOR);
}

static void tell_the_result(OrrSystem *system, const Report *report)
{
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        tell(system, side->empire,
             (Event){.kind = EVENT_BATTLE_ENDED,
                     .empire = report->winner,
                     .place = place_of_position(report->system, report->position),
                     .amount = side->ships_lost,
                     .routine = !ends_with_a_stop(system, report, side)});
}

/* All who were in it rest for `rest_s`, or the same battle could begin again at once. */
static void end_battle(OrrSystem *system, OrrEntity entity, OrrTime rest_s)
{
    Report report = ((Fight *)orr_entity_get(system, entity, HAS_FIGHT))->battle.report;
    OrrTime rests_until = end_of_rest(system, rest_s);
    report_judge(sim_of(system)->rules, &report);
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        if (fleet.state->in_battle)
            honours_leave(fleet, &report);
    sim_of(system)->reports_dropped[orr_system_index(system)] +=
        drop_oldest(system, HAS_REPORT, REPORT_LIMIT);
    orr_entity_remove(system, entity, HAS_FIGHT);
    *(Report *)orr_entity_add(system, entity, HAS_REPORT) = report;
    tell_the_result(system, &report);

    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++) {
        if (fleet.state->in_battle) {
            fleet.state->in_battle = fleet.state->breaking_off = false;
            fleet.state->rests_until = rests_until;
            const Design *designs = designs_of(sim_of(system), fleet.fleet->owner)->items;
            damage_recharge(sim_of(system)->rules, designs, fleet.fleet, 1);
            go_to_port_if_need_be(fleet, designs);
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

static void fight_round(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const CombatRules *numbers = &sim->rules->campaign.combat;
    Fight *fight = orr_entity_get(system, entity, HAS_FIGHT);
    Round round = {sim->rules,
                   fight,
                   orr_system_date(system),
                   .aim = orr_system_random(system, STREAM_GUNNERY),
                   .breakage = orr_system_random(system, STREAM_DAMAGE),
                   .adjust = sim->hooks >> HOOK_DAMAGE & 1 ? adjust_damage : NULL,
                   .on_loss = wrecks_leave,
                   .context = system};
    muster(&round);
    gunnery_fire(&round);

    double leash = tactics_leash_au(&round);
    bool engaged = fight->battle.salvo_count > 0;
    for (const Combatant *each = round.combatants; each < round.combatants + round.count; each++) {
        if (each->hit)
            take_stock(system, each);
        if (each->fleet && each->fleet->ship_count == 0)
            continue;
        const Combatant *target = leash > 0 ? gunnery_target(&round, each, leash) : NULL;
        engaged = engaged || target;
        if (each->fleet) {
            damage_recharge(sim->rules, each->designs, each->fleet, numbers->shield_recharge_share);
            manoeuvre(fleet_in(system, each), each, target);
        }
    }
    clear_the_dead(&round);
    free(round.combatants);

    bool lull = tactics_is_a_lull(sim->rules, fight);
    if (engaged && !lull && fight->rounds < numbers->longest_rounds)
        book(system, "base:combat", entity, round.date + numbers->round_s);
    else if ((engaged && lull) || report_harm(&fight->battle.report) == 0)
        end_battle(system, entity, numbers->draw_days * ORR_DAY);
    else
        end_battle(system, entity, engaged ? numbers->rest_s : 0);
}

RULE(combat, .name = "base:combat", .kind = ORR_PROCESSOR_INSTANCE, .run = fight_round,
     .group = "base:warfare", .reads = ORDERS_READ,
     .writes = ORDERS_WRITE | BIT(FIGHT) | BIT(REPORT) | BIT(WRECK) | BIT(LEDGER));
