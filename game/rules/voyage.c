#include "game/rules/voyage.h"
#include "game/rules/route.h"
#include "game/rules/situation.h"

/* A fleet as it will be, part of the way through its orders. */
typedef struct {
    const Snapshot *snapshot;
    const Fleet *fleet;
    SystemId system; /* NO_SYSTEM beyond a jump into the unknown */
    OrrVec3 position;
    Place at;
    OrrTime date;
    int64_t fuel_kg;
    uint32_t legs;
    Voyage voyage;
} Traveller;

static const StarSystem *star_of(const Traveller *traveller)
{
    return &traveller->snapshot->atlas->systems[traveller->system];
}

static void wait_for(Traveller *traveller, OrrTime duration)
{
    traveller->date += duration;
    if (traveller->at.kind == PLACE_BODY)
        traveller->position =
            atlas_position(star_of(traveller), traveller->at.index, (double)traveller->date);
}

static void fill_tanks(Traveller *traveller)
{
    const Colony *colony = snapshot_colony(traveller->snapshot, traveller->at);
    int64_t room_t = traveller->fleet->stats.tank_t - (traveller->fuel_kg + 999) / 1000;
    if (colony && room_t > 0)
        traveller->fuel_kg += 1000 * smaller(room_t, colony->stock[GOOD_FUEL]);
}

static Reason fly(Traveller *traveller, Place place)
{
    const Snapshot *snapshot = traveller->snapshot;
    if (place_equal(traveller->at, place))
        return REASON_NONE;
    OrrVec3 to, velocity = {0, 0, 0};
    if (!snapshot_position(snapshot, place, (double)traveller->date, &to))
        return REASON_NO_SUCH_PLACE;
    BodyId body = place.kind == PLACE_BODY ? place.index : NO_BODY;
    const Contact *contact = place.kind == PLACE_FLEET ? snapshot_contact(snapshot, place) : NULL;
    if (contact) {
        OrrTime until;
        velocity = trajectory_velocity(&contact->trajectory, traveller->date, &until);
        body = contact->trajectory.anchor;
    }
    Drive drive = fleet_drive(snapshot->rules, traveller->fleet, traveller->fuel_kg);
    Trajectory leg;
    if (!trajectory_intercept(star_of(traveller), drive, traveller->position, traveller->date, body,
                              to, velocity, &leg))
        return drive.speed_au_s > 0 ? REASON_TOO_FAST : REASON_NO_ENGINES;
    int64_t burned_kg = fleet_leg_fuel_kg(traveller->fleet, &leg, traveller->fuel_kg);
    if (traveller->legs++ == 0)
        traveller->voyage.first_stop = leg.to;
    traveller->voyage.fuel_kg += burned_kg;
    traveller->voyage.runs_dry |= leg.dry < leg.arrive;
    traveller->fuel_kg -= burned_kg;
    traveller->position = leg.to;
    traveller->date = leg.arrive;
    traveller->at = place;
    fill_tanks(traveller);
    return REASON_NONE;
}

static void jump(Traveller *traveller)
{
    const Snapshot *snapshot = traveller->snapshot;
    const FleetRules *numbers = &snapshot->rules->campaign.fleets;
    const Chart *chart = &snapshot->charts[traveller->system];
    uint32_t point = traveller->at.index;
    traveller->date += numbers->spool_up_s + numbers->transit_s;
    traveller->voyage.jumps++;
    traveller->system = chart->links[point];
    traveller->at = place_at(PLACE_POINT, traveller->system, chart->arrivals[point]);
    snapshot_position(snapshot, traveller->at, 0, &traveller->position);
    if (traveller->voyage.trespasses_on == NO_EMPIRE && traveller->fleet->stats.strength > 0)
        traveller->voyage.trespasses_on = snapshot_closed_by(snapshot, traveller->system);
}

static Router router_of(const Traveller *traveller)
{
    return router_for(traveller->snapshot, traveller->fleet->stats.strength > 0);
}

static Reason travel(Traveller *traveller, Place place)
{
    const Snapshot *snapshot = traveller->snapshot;
    if (traveller->system == NO_SYSTEM || !snapshot_system(snapshot, place.system))
        return REASON_NO_ROUTE;
    Routes routes;
    if (traveller->system != place.system) {
        route_find(router_of(traveller), place.system, &routes);
        if (routes.cost[traveller->system] == NO_ROUTE)
            return REASON_NO_ROUTE;
    }
    while (traveller->system != place.system) {
        Reason refusal = fly(
            traveller, place_at(PLACE_POINT, traveller->system, routes.point[traveller->system]));
        if (refusal)
            return refusal;
        jump(traveller);
    }
    const Fleet *friend = place.kind == PLACE_FLEET ? snapshot_fleet(snapshot, place.index) : NULL;
    if (friend && friend->system == place.system)
        place = friend->at;
    return place.kind == PLACE_SYSTEM ? REASON_NONE : fly(traveller, place);
}

static bool has_survey_work(const SystemView *view, const Fleet *fleet)
{
    for (uint32_t i = 0; i < view->point_count; i++)
        if (view->points[i].kind == POINT_UNSURVEYED && fleet->stats.gravity_survey > 0)
            return true;
    return view->bodies_unsurveyed > 0 && fleet->stats.ore_survey > 0;
}

static bool will_survey(const Fleet *fleet, Place place)
{
    for (uint32_t i = 0; i < fleet->order_count; i++) {
        Place surveyed = fleet->orders[i].place;
        if (fleet->orders[i].kind == ORDER_SURVEY &&
            (place_equal(surveyed, place) ||
             (surveyed.kind == PLACE_SYSTEM && surveyed.system == place.system)))
            return true;
    }
    return false;
}

static bool owes_ore(const Snapshot *snapshot, EmpireId other)
{
    for (uint32_t i = 0; i < snapshot->deal_count; i++)
        if (deal_has_ore_to_haul(&snapshot->deals[i], snapshot->empire.id, other))
            return true;
    return false;
}

/* The order's place exists. */
static Situation foresee(const Snapshot *snapshot, const Fleet *fleet, const Order *order,
                         bool queued)
{
    Place place = order->place;
    const SystemView *view = snapshot_system(snapshot, place.system);
    const Colony *colony = snapshot_colony(snapshot, place);
    const Contact *contact = snapshot_contact(snapshot, place);
    PointKind point = place.kind == PLACE_POINT ? view->points[place.index].kind : POINT_UNSURVEYED;
    bool is_next = !queued || fleet->order_count == 0;
    return (Situation){
        snapshot->rules,
        &snapshot->atlas->systems[place.system],
        &snapshot->empire,
        snapshot->designs,
        fleet,
        order,
        place,
        .is_next = is_next,
        .is_there = is_next && fleet_is_at(fleet, place),
        .is_surveyed = point != POINT_UNSURVEYED || snapshot_site(snapshot, place),
        .will_be_surveyed = queued && will_survey(fleet, place),
        .has_survey_work = place.kind == PLACE_SYSTEM && has_survey_work(view, fleet),
        .point = point,
        .colony = colony,
        .holder = colony    ? colony->owner
                  : contact ? contact->owner
                            : NO_EMPIRE,
        .defence = contact && place.kind == PLACE_BODY ? contact->strength : 0,
        .is_kept = snapshot_is_kept(snapshot, place),
        .is_friend = place.kind == PLACE_FLEET && place.index != fleet->id &&
                     snapshot_fleet(snapshot, place.index),
        .has_trade = contact && contact->is_capital && owes_ore(snapshot, contact->owner),
        .is_blockaded = colony ? colony->blockader != NO_EMPIRE : contact && contact->is_blockaded};
}

/* The order with "the nearest colony" and "this system" made definite. */
static Order resolve(const Traveller *traveller, const Order *order)
{
    Order resolved = *order;
    if (order->place.kind == PLACE_NONE && traveller->system != NO_SYSTEM)
        resolved.place = route_nearest_colony(router_of(traveller), traveller->system,
                                              order_def(order->kind)->needs_shipyard);
    if (order_def(order->kind)->covers_system)
        resolved.place = place_at(PLACE_SYSTEM, order->place.system, 0);
    return resolved;
}

static Reason carry_out(Traveller *traveller, const Order *order)
{
    Reason refusal = travel(traveller, order->place);
    traveller->voyage.arrival = traveller->date;
    if (!refusal && order_def(order->kind)->jumps) {
        jump(traveller);
    } else if (!refusal) {
        Situation there = foresee(traveller->snapshot, traveller->fleet, order, true);
        if (order_def(order->kind)->needs_war && there.holder != NO_EMPIRE) {
            Deadline notice = there.empire->stands[there.holder].notice;
            wait_for(traveller, notice.is_set ? larger(0, notice.date - traveller->date) : 0);
        }
        const SystemView *view = snapshot_system(traveller->snapshot, order->place.system);
        OrrTime start = situation_start(&there, traveller->date, view->fleets, view->fleet_count);
        wait_for(traveller, start - traveller->date + situation_duration(&there));
    }
    traveller->voyage.done = traveller->date;
    return refusal;
}

/* Brings the traveller to the end of the fleet's present orders. */
static void finish_orders(Traveller *traveller)
{
    const Fleet *fleet = traveller->fleet;
    uint32_t next = 0;
    if (fleet->activity == ACTIVITY_MOVING) {
        traveller->date = fleet->trajectory.arrive;
        traveller->position = fleet->trajectory.to;
        traveller->fuel_kg = fleet_fuel_kg(fleet, traveller->date);
        traveller->at = fleet->at;
        fill_tanks(traveller);
    } else if (fleet->activity == ACTIVITY_WORKING) {
        wait_for(traveller, fleet->activity_end - traveller->date);
        next = 1;
    } else if (fleet->activity == ACTIVITY_SPOOLING) {
        traveller->date = fleet->activity_start;
    } else if (fleet->activity == ACTIVITY_JUMPING && fleet->order_count > 0) {
        next = order_def(fleet->orders[0].kind)->jumps &&
               fleet->orders[0].place.system != fleet->system;
    }
    for (; next < fleet->order_count; next++) {
        Order order = resolve(traveller, &fleet->orders[next]);
        carry_out(traveller, &order);
    }
    traveller->voyage = (Voyage){.trespasses_on = NO_EMPIRE};
    traveller->legs = 0;
}

static Reason try_out(Traveller *traveller, const Order *given, bool queued)
{
    const Snapshot *snapshot = traveller->snapshot;
    Order order = resolve(traveller, given);
    OrrVec3 position;
    if (order_def(order.kind)->takes_design && order.design >= snapshot->design_count)
        return REASON_MALFORMED;
    if (!snapshot_system(snapshot, order.place.system))
        return REASON_NO_ROUTE;
    if (!snapshot_position(snapshot, order.place, (double)traveller->date, &position))
        return order.place.kind == PLACE_NONE ? REASON_NO_COLONY : REASON_NO_SUCH_PLACE;
    if (order.place.system == traveller->system && traveller->fleet->stats.strength > 0)
        traveller->voyage.trespasses_on = snapshot_closed_by(snapshot, order.place.system);
    Situation there = foresee(snapshot, traveller->fleet, &order, queued);
    Reason obstacle = situation_obstacle(&there);
    return obstacle ? obstacle : carry_out(traveller, &order);
}

Voyage voyage_forecast(const Snapshot *snapshot, const Fleet *fleet, const Order *order,
                       bool queued)
{
    const SystemView *view = snapshot_system(snapshot, fleet->system);
    OrrTime date = view ? view->date : snapshot->date;
    Traveller traveller = {snapshot,
                           fleet,
                           fleet->system,
                           .date = date,
                           .fuel_kg = fleet_fuel_kg(fleet, date),
                           .voyage.trespasses_on = NO_EMPIRE};
    traveller.position = trajectory_position(&fleet->trajectory, star_of(&traveller), (double)date);
    if (fleet->activity != ACTIVITY_MOVING)
        traveller.at = fleet->at;
    if (fleet->activity == ACTIVITY_JUMPING)
        traveller.date = fleet->activity_end;
    fill_tanks(&traveller);
    if (queued)
        finish_orders(&traveller);
    traveller.voyage.first_stop = traveller.position;

    Reason refusal = fleet_check_order(fleet, order);
    if (!refusal && queued && fleet->order_count == ORDER_LIMIT)
        refusal = REASON_FULL;
    if (!refusal)
        refusal = try_out(&traveller, order, queued);
    traveller.voyage.refusal = refusal;
    return traveller.voyage;
}
