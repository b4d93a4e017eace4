#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/escorts.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/ground.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

EVENT(EVENT_OUT_OF_FUEL, "out_of_fuel", TOPIC_FLEETS, .icon = ICON_FUEL, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/out_of_fuel", .alert = ALERT_WARNING,
      .foretold = FORETOLD_RUN_OUT);
EVENT(EVENT_JUMPED, "jumped", TOPIC_FLEETS, .icon = ICON_JUMP, .sound = "alerts/jumped");
EVENT(EVENT_NEW_SYSTEM, "new_system", TOPIC_EXPLORING, .icon = ICON_STAR, .tone = TONE_GOOD,
      .urgency = URGENCY_STOP, .sound = "alerts/new_system", .alert = ALERT_WARNING,
      .milestone = MILESTONE_DOUBLING, .shows_points = true, .foretold = FORETOLD_FINISH);

/* A pursuer takes new aim half way to its target, within these limits. */
#define SHORTEST_AIM ORR_MINUTE
#define LONGEST_AIM ORR_DAY

Reason flight_plan(FleetRef ref, Place place, Trajectory *leg)
{
    const StarSystem *bodies = bodies_of(ref.system);
    OrrTime date = orr_system_date(ref.system), until;
    OrrVec3 to = place_in_space(place), velocity = {0, 0, 0};
    BodyId body = place.kind == PLACE_BODY ? place.index : NO_BODY;
    if (place.kind == PLACE_POINT)
        to = layout_of(ref.system)->points[place.index].position;
    if (place.kind == PLACE_FLEET) {
        const Contact *contact = sensors_contact(ref.system, ref.fleet->owner, place);
        if (!contact)
            return REASON_TARGET_LOST;
        to = trajectory_position(&contact->trajectory, bodies, (double)date);
        velocity = trajectory_velocity(&contact->trajectory, date, &until);
        body = contact->trajectory.anchor;
    }
    Drive drive = fleet_drive(sim_of(ref.system)->rules, ref.fleet, fleet_fuel_kg(ref.fleet, date));
    if (trajectory_intercept(bodies, drive, fleet_position(ref), date, body, to, velocity, leg))
        return REASON_NONE;
    return drive.speed_au_s > 0 ? REASON_TOO_FAST : REASON_NO_ENGINES;
}

static void set_off(FleetRef ref, const Trajectory *leg, Place place, OrrTime next)
{
    Fleet *fleet = ref.fleet;
    fleet->trajectory = *leg;
    fleet->leg_fuel_kg = fleet_leg_fuel_kg(fleet, leg, fleet->fuel_kg);
    fleet->at = place;
    fleet->activity = ACTIVITY_MOVING;
    fleet->activity_start = leg->depart;
    fleet->activity_end = leg->arrive;
    book(ref.system, "base:orders", ref.entity, next);
    if (leg->dry < leg->arrive && fleet->fuel_kg > 0)
        book(ref.system, "base:empty-tank", ref.entity, leg->dry);
    orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
}

Reason flight_begin(FleetRef ref, Place place)
{
    Fleet *fleet = ref.fleet;
    Trajectory leg;
    Reason refusal = flight_plan(ref, place, &leg);
    if (refusal)
        return refusal;
    OrrTime next = leg.arrive;
    if (place.kind == PLACE_FLEET) {
        OrrTime aim = smaller(LONGEST_AIM, larger(SHORTEST_AIM, (leg.arrive - leg.depart) / 2));
        next = smaller(next, leg.depart + aim);
        place = leg.anchor != NO_BODY ? place_at(PLACE_BODY, fleet->system, leg.anchor)
                                      : place_of_position(orr_system_index(ref.system), leg.to);
    }
    set_off(ref, &leg, place, next);
    escorts_alert(ref);
    return REASON_NONE;
}

bool flight_keep_company(FleetRef ref, const Fleet *leader)
{
    Fleet *fleet = ref.fleet;
    Trajectory leg = leader->trajectory;
    OrrTime date = orr_system_date(ref.system);
    if (leg.dry < leg.arrive || leg.arrive <= date)
        return false;
    leg.from = fleet_position(ref);
    leg.depart = date;
    Drive drive = fleet_drive(sim_of(ref.system)->rules, fleet, fleet->fuel_kg);
    double length_au = orr_vec3_distance(leg.from, leg.to);
    if (length_au > fmin(drive.range_au, drive.speed_au_s * (double)(leg.arrive - date)))
        return false;
    set_off(ref, &leg, leader->at, leg.arrive);
    return true;
}

void flight_settle(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    OrrTime date = orr_system_date(ref.system);
    int64_t left_kg = fleet_fuel_kg(fleet, date);
    star_of(ref.system)->flows.used[GOOD_FUEL] += fleet->fuel_kg - left_kg;
    fleet->fuel_kg = left_kg;
    fleet->leg_fuel_kg = 0;
    if (date >= fleet->trajectory.arrive) {
        fleet->trajectory = trajectory_parked(fleet->trajectory.to, fleet->trajectory.anchor, date);
    } else {
        fleet->trajectory = trajectory_parked(fleet_position(ref), NO_BODY, date);
        fleet->at = place_of_position(orr_system_index(ref.system), fleet->trajectory.to);
    }
    orr_system_cancel(ref.system, "base:empty-tank", ref.entity);
    orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
}

static void run_dry(OrrSystem *system, OrrEntity entity)
{
    FleetRef ref = fleet_ref(system, entity);
    tell_of_fleet(ref, (Event){.kind = EVENT_OUT_OF_FUEL,
                               .routine = ref.state->governed,
                               .place = place_at(PLACE_FLEET, ref.fleet->system, ref.fleet->id)});
    orr_entity_changed(system, entity, HAS_FLEET); /* it slows, so sensors must look again */
}

RULE(empty_tank, .name = "base:empty-tank", .kind = ORR_PROCESSOR_INSTANCE, .run = run_dry,
     .group = "base:fleets", .reads = FLEETS | BIT(EMPIRE), .writes = TELLS);

static void begin_activity(FleetRef ref, Activity activity, OrrTime duration, const char *rule)
{
    ref.fleet->activity = activity;
    ref.fleet->activity_start = orr_system_date(ref.system);
    ref.fleet->activity_end = ref.fleet->activity_start + duration;
    book(ref.system, rule, ref.entity, ref.fleet->activity_end);
}

void flight_jump(FleetRef ref)
{
    begin_activity(ref, ACTIVITY_SPOOLING, campaign_of(ref.system)->fleets.spool_up_s,
                   "base:jump-out");
    escorts_alert(ref);
}

/* Only a forecast has such a point. The fleet is still paid for, but never arrives. */
static void leave_the_chart(FleetRef ref)
{
    ref.fleet->activity = ACTIVITY_JUMPING;
    tell_of_fleet(ref, (Event){.kind = EVENT_NEW_SYSTEM, .place = ref.fleet->at});
}

static void jump_out(OrrSystem *from, OrrEntity entity)
{
    Sim *sim = sim_of(from);
    FleetRef ref = fleet_ref(from, entity);
    const TruePoint *point = &layout_of(from)->points[ref.fleet->at.index];
    if (point->leads_to == ref.fleet->system) {
        leave_the_chart(ref);
        return;
    }
    OrrSystem *to = orr_pulse_system(sim->pulse, point->leads_to);
    EmpireId owner = ref.fleet->owner;
    ref.state->into_the_unknown = !charts_of(sim, owner)[point->leads_to].visited;
    links_chart(sim, owner, ref.fleet->system, ref.fleet->at.index);
    game_of(sim)->jumps++;

    ref = fleet_ref(to, orr_entity_transfer(from, entity, to));
    mark_holding(to, owner);
    ref.fleet->system = point->leads_to;
    ref.fleet->at = place_at(PLACE_POINT, point->leads_to, point->arrival);
    ref.fleet->trajectory = trajectory_parked(layout_of(to)->points[point->arrival].position,
                                              NO_BODY, orr_system_date(to));
    ref.state->in_battle = ref.state->breaking_off = false;
    begin_activity(ref, ACTIVITY_JUMPING, campaign_of(to)->fleets.transit_s, "base:jump-in");
    escorts_follow(ref);
    sensors_see_it_go(from, ref.fleet->id, REASON_TARGET_JUMPED);
    ref.state->remembered_by |= sensors_who_remembers(from, ref.fleet->id);
}

static void jump_in(OrrSystem *system, OrrEntity entity)
{
    FleetRef ref = fleet_ref(system, entity);
    Fleet *fleet = ref.fleet;
    const Order *order = &fleet->orders[0];
    const TruePoint *back = &layout_of(system)->points[fleet->at.index];
    bool was_ordered =
        fleet->order_count > 0 && order_def(order->kind)->jumps &&
        place_equal(order->place, place_at(PLACE_POINT, back->leads_to, back->arrival));
    bool is_new = ref.state->into_the_unknown;
    fleet->activity = ACTIVITY_IDLE;
    orr_entity_changed(system, entity, HAS_FLEET);
    ground_revisit(system, fleet->owner);
    Event event = {.kind = EVENT_JUMPED, .place = fleet->at, .routine = ref.state->governed};
    tell_of_fleet_if(!is_new && !ref.state->governed && !fleet->repeat, ref, event);
    event.kind = EVENT_NEW_SYSTEM;
    if (is_new)
        tell_of_fleet(ref, event);
    if (was_ordered)
        orders_end(ref, REASON_NONE);
    else
        orders_proceed(ref);
    ref.state->into_the_unknown = false;
}

RULE(jump_out, .name = "base:jump-out", .kind = ORR_PROCESSOR_INSTANCE, .inter_system = true,
     .run = jump_out, .group = "base:transit", .reads = ORDERS_READ,
     .writes = ORDERS_WRITE | BIT(CHART) | BIT(GAME));

RULE(jump_in, .name = "base:jump-in", .kind = ORR_PROCESSOR_INSTANCE, .inter_system = true,
     .run = jump_in, .group = "base:transit", AFTER("base:jump-out"), .reads = ORDERS_READ,
     .writes = ORDERS_WRITE | BIT(GROUND));
