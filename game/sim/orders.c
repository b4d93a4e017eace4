#include "game/sim/orders.h"
#include "game/protocol/route.h"
#include "game/sim/combat.h"
#include "game/sim/fleets.h"
#include "game/sim/flight.h"
#include "game/sim/sensors.h"
#include "game/sim/survey.h"
#include "game/sim/tasks.h"

#include <string.h>

/* How often a fleet that stands guard or blockades looks about it, and how long one waits beside a
 * target that it cannot fight yet. */
#define WATCH ORR_DAY
#define SHORT_WATCH (10 * ORR_MINUTE)
#define SHORTEST_PATROL_LEG ORR_HOUR /* or a very fast fleet would go round every minute */
#define ALONGSIDE_AU (10000 / KM_PER_AU)

/* What came of taking up an order: the fleet is now busy, or the order is over. */
typedef struct {
    bool busy;
    Reason failure;
} Step;

static const Step busy = {true, REASON_NONE}, done = {false, REASON_NONE};

static Step failed(Reason reason)
{
    return (Step){false, reason};
}

static Step fly_to(FleetRef ref, Place place)
{
    Reason refusal = flight_begin(ref, place);
    return refusal ? failed(refusal) : busy;
}

static Step wait_for(FleetRef ref, OrrTime duration)
{
    book(ref.system, "base:orders", ref.entity, orr_system_date(ref.system) + duration);
    return busy;
}

/* The point through which the way to another system leads, or PLACE_NONE. */
static Place way_out(FleetRef ref, SystemId destination)
{
    const Sim *sim = sim_of(ref.system);
    return route_way_out(sim->rules, charts_of(sim, ref.fleet->owner), sim->atlas->system_count,
                         ref.fleet->system, destination);
}

static Place nearest_colony(FleetRef ref, const Order *order)
{
    const Sim *sim = sim_of(ref.system);
    return route_nearest_colony(sim->rules, charts_of(sim, ref.fleet->owner),
                                sim->atlas->system_count, ref.fleet->system,
                                order->kind == ORDER_REFIT);
}

static Step jump_through(FleetRef ref, Place point)
{
    if (!fleet_is_at(ref.fleet, point))
        return fly_to(ref, point);
    flight_jump(ref);
    return busy;
}

/* Puts an attack on the nearest enemy that it can beat and catch before its other orders. */
static bool hunt(FleetRef ref, double radius_au)
{
    OrrComponents all = orr_system_components(ref.system, HAS_SIGHTING);
    const Sighting *sightings = all.items;
    Place prey = {0};
    for (uint32_t i = 0; ref.fleet->stats.strength > 0 && i < all.count; i++) {
        const Contact *contact = &sightings[i].contact;
        if (sightings[i].observer != ref.fleet->owner || !contact->in_sight ||
            contact->place.kind != PLACE_FLEET ||
            !at_war(sim_of(ref.system), ref.fleet->owner, contact->owner) ||
            contact->strength > ref.fleet->stats.strength ||
            combat_rests_with(ref, contact->place.index))
            continue;
        Trajectory leg;
        if (flight_plan(ref, contact->place, &leg) == REASON_NONE &&
            orr_vec3_distance(leg.from, leg.to) < radius_au) {
            radius_au = orr_vec3_distance(leg.from, leg.to);
            prey = contact->place;
        }
    }
    return prey.kind != PLACE_NONE &&
           orders_push(ref.fleet, (Order){.kind = ORDER_ATTACK, .place = prey});
}

static Step chase(FleetRef ref)
{
    const Order *order = &ref.fleet->orders[0];
    const Contact *contact = sensors_contact(ref.system, ref.fleet->owner, order->place);
    if (!contact)
        return failed(REASON_TARGET_LOST);
    if (order->kind == ORDER_ATTACK && combat_rests_with(ref, order->place.index) &&
        ref.crew->rests_until - orr_system_date(ref.system) >
            campaign_of(ref.system)->combat.rest_s)
        return failed(REASON_DRAW);
    OrrVec3 there = trajectory_position(&contact->trajectory, bodies_of(ref.system),
                                        (double)orr_system_date(ref.system));
    if (orr_vec3_distance(fleet_position(ref), there) > ALONGSIDE_AU)
        return fly_to(ref, order->place);
    if (!contact->in_sight) {
        sensors_forget(ref.system, ref.fleet->owner, order->place);
        return failed(REASON_TARGET_LOST);
    }
    return order->kind == ORDER_MOVE ? done : wait_for(ref, SHORT_WATCH);
}

/* Goes round the owner's colonies and the known jump points, one after another. */
static Step patrol(FleetRef ref)
{
    if (hunt(ref, campaign_of(ref.system)->galaxy.furthest_point_au * 2))
        return chase(ref);
    OrrTime leg = orr_system_date(ref.system) - ref.fleet->activity_start;
    if (leg > 0 && leg < SHORTEST_PATROL_LEG)
        return wait_for(ref, SHORTEST_PATROL_LEG - leg);
    const Layout *layout = layout_of(ref.system);
    uint32_t stops = layout->point_count + orr_system_components(ref.system, HAS_COLONY).count;
    for (uint32_t i = 0; i < stops; i++, ref.crew->patrol_stop++) {
        uint32_t stop = ref.crew->patrol_stop % stops;
        const Colony *colony = stop < layout->point_count
                                   ? NULL
                                   : nth_colony(ref.system, stop - layout->point_count).colony;
        Place place =
            colony ? colony_place(colony) : place_at(PLACE_POINT, ref.fleet->system, stop);
        bool ours = colony ? colony->owner == ref.fleet->owner
                           : survey_is_done(ref.system, ref.fleet->owner, place) &&
                                 layout->points[stop].kind != POINT_EMPTY;
        if (ours && !fleet_is_at(ref.fleet, place))
            return fly_to(ref, place);
    }
    return wait_for(ref, WATCH);
}

static Step guard(FleetRef ref, Place post)
{
    if (post.kind != PLACE_SYSTEM && !fleet_is_at(ref.fleet, post))
        return fly_to(ref, post);
    if (ref.fleet->needs_repair && find_colony(ref.system, post, ref.fleet->owner).colony &&
        orders_push(ref.fleet, (Order){.kind = ORDER_REFUEL, .place = post})) {
        task_begin(ref);
        return busy;
    }
    return hunt(ref, campaign_of(ref.system)->fleets.guard_radius_au) ? chase(ref)
                                                                      : wait_for(ref, WATCH);
}

static Step take_up_here(FleetRef ref, const Order *order)
{
    Fleet *fleet = ref.fleet;
    Place place = order->place;
    if (order->kind == ORDER_PATROL)
        return patrol(ref);
    if (place.kind == PLACE_FLEET) {
        const Fleet *friend = find_fleet(ref.system, place.index).fleet;
        if (!friend || friend->owner != fleet->owner)
            return chase(ref);
        place = friend->at;
    }
    if (order->kind == ORDER_GUARD)
        return guard(ref, place);
    if (order->kind == ORDER_JUMP)
        return jump_through(ref, place);
    if (order->kind == ORDER_SURVEY && place.kind == PLACE_SYSTEM)
        place = survey_next(ref);
    if (place.kind != PLACE_SYSTEM && !fleet_is_at(fleet, place))
        return fly_to(ref, place);
    if (order->kind == ORDER_MOVE)
        return done;
    if (order->kind == ORDER_ATTACK)
        return wait_for(ref, WATCH);
    task_begin(ref);
    return busy;
}

static Step take_up(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    Order *order = &fleet->orders[0];
    Reason obstacle = fleet_check_order(fleet, order);
    if (obstacle)
        return failed(obstacle);
    if (order->kind == ORDER_UNLOAD && fleet_cargo_t(sim_of(ref.system)->rules, fleet->cargo) == 0)
        return failed(REASON_NOTHING_TO_LOAD);
    if (order->place.kind == PLACE_NONE &&
        (order->place = nearest_colony(ref, order)).kind == PLACE_NONE)
        return failed(order->kind == ORDER_REFIT ? REASON_NO_SHIPYARD : REASON_NO_COLONY);
    if (order->place.system != fleet->system) {
        Place point = way_out(ref, order->place.system);
        return point.kind == PLACE_NONE ? failed(REASON_NO_ROUTE) : jump_through(ref, point);
    }
    if (order->kind == ORDER_ATTACK && find_colony(ref.system, order->place, fleet->owner).colony)
        return done; /* it has surrendered */
    obstacle = task_obstacle(ref, order);
    return obstacle ? failed(obstacle) : take_up_here(ref, order);
}

bool orders_are_routine(FleetRef ref)
{
    return ref.crew->governed || ref.fleet->repeat || ref.fleet->order_count > 1;
}

static void remove_order(Fleet *fleet, uint32_t index)
{
    fleet->order_count--;
    memmove(&fleet->orders[index], &fleet->orders[index + 1],
            (fleet->order_count - index) * sizeof(Order));
}

bool orders_push(Fleet *fleet, Order order)
{
    if (fleet->order_count == ORDER_LIMIT)
        return false;
    memmove(&fleet->orders[1], &fleet->orders[0], fleet->order_count++ * sizeof(Order));
    fleet->orders[0] = order;
    fleet->orders[0].its_own = true;
    return true;
}

/* Surveys, settlings and refits have lines of their own, and so has a jump into the unknown. */
static void report_end(FleetRef ref, const Order *order, Reason failure, bool repeats)
{
    bool routine = orders_are_routine(ref) || order->its_own;
    bool told = order->kind == ORDER_COLONISE || ref.crew->into_the_unknown ||
                (order->kind == ORDER_SURVEY && order->place.kind != PLACE_SYSTEM);
    bool is_last = ref.fleet->order_count == 1 && !repeats;
    if (failure)
        tell_of_fleet_if(!repeats, ref,
                         (Event){.kind = EVENT_ORDER_FAILED,
                                 .reason = failure,
                                 .place = order->place,
                                 .item = (int32_t)order->kind,
                                 .routine = routine});
    else if (order->kind == ORDER_MOVE || is_last)
        tell_of_fleet_if(
            !routine && !told, ref,
            (Event){.kind = order->kind == ORDER_MOVE ? EVENT_ARRIVED : EVENT_ORDERS_DONE,
                    .place = ref.fleet->at});
}

static void retire(FleetRef ref, Reason failure)
{
    Fleet *fleet = ref.fleet;
    Order order = fleet->orders[0];
    /* A supply run goes on through a lean spell. */
    bool may_pass = failure == REASON_NONE || failure == REASON_NOTHING_TO_LOAD ||
                    failure == REASON_FULL || failure == REASON_NO_ROOM ||
                    failure == REASON_NO_FUEL;
    bool again = fleet->repeat && may_pass && !order.its_own;
    report_end(ref, &order, failure, again);
    remove_order(fleet, 0);
    if (again)
        fleet->orders[fleet->order_count++] = order;
}

void orders_proceed(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    if (fleet->activity != ACTIVITY_IDLE)
        return;
    fleet_fill_tanks(ref);
    for (int taken = 0; fleet->order_count > 0; taken++) {
        Step step = taken <= ORDER_LIMIT ? take_up(ref)
                                         : wait_for(ref, WATCH); /* a loop that takes no time */
        if (step.busy)
            return;
        retire(ref, step.failure);
    }
    fleet->activity_start = fleet->activity_end = orr_system_date(ref.system);
    if (fleet->needs_repair && find_colony(ref.system, fleet->at, fleet->owner).colony &&
        orders_push(fleet, (Order){.kind = ORDER_REFUEL, .place = fleet->at}))
        task_begin(ref);
}

void orders_halt(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    switch (fleet->activity) {
    case ACTIVITY_JUMPING: return;
    case ACTIVITY_MOVING:
    case ACTIVITY_FIGHTING: flight_settle(ref); break;
    case ACTIVITY_WORKING: orr_system_cancel(ref.system, "base:tasks", ref.entity); break;
    case ACTIVITY_SPOOLING: orr_system_cancel(ref.system, "base:jump-out", ref.entity); break;
    case ACTIVITY_IDLE: break;
    }
    orr_system_cancel(ref.system, "base:orders", ref.entity);
    fleet->activity = ACTIVITY_IDLE;
}

static void start_again(FleetRef ref)
{
    if (ref.fleet->activity == ACTIVITY_FIGHTING)
        return; /* the battle hands it back */
    orders_halt(ref);
    orders_proceed(ref);
}

void orders_end(FleetRef ref, Reason reason)
{
    retire(ref, reason);
    start_again(ref);
}

void orders_rethink(FleetRef ref)
{
    book(ref.system, "base:orders", ref.entity, orr_system_date(ref.system));
}

static void take_up_orders(OrrSystem *system, OrrEntity entity)
{
    start_again(fleet_ref(system, entity));
}

RULE(orders, .name = "base:orders", .kind = ORR_PROCESSOR_INSTANCE, .run = take_up_orders,
     .group = "base:fleets", AFTER("base:tasks"), .reads = BIT(EMPIRE) | BIT(CHART) | BIT(GROUND),
     .writes = BIT(FLEET) | BIT(CREW) | BIT(COLONY) | BIT(SIGHTING) | BIT(STAR) | BIT(EVENT));

/* Goes only by what never changes and by the empire's chart, since the place may be in a system
 * whose clock is ahead. */
static Reason check_place(FleetRef ref, const Order *order)
{
    const Sim *sim = sim_of(ref.system);
    Place place = order->place;
    if (order->kind == ORDER_REFIT && order->design >= sim->designs[ref.fleet->owner].count)
        return REASON_MALFORMED;
    if (place.kind == PLACE_NONE)
        return nearest_colony(ref, order).kind != PLACE_NONE ? REASON_NONE
               : order->kind == ORDER_REFIT                  ? REASON_NO_SHIPYARD
                                                             : REASON_NO_COLONY;
    if (place.system >= sim->atlas->system_count)
        return REASON_NO_SUCH_PLACE;
    if (place.system != ref.fleet->system && way_out(ref, place.system).kind == PLACE_NONE)
        return REASON_NO_ROUTE;
    const StarSystem *star = &sim->atlas->systems[place.system];
    if ((place.kind == PLACE_BODY && place.index >= star->body_count + star->belt_body_count) ||
        (place.kind == PLACE_POINT && place.index >= sim->galaxy.layouts[place.system].point_count))
        return REASON_NO_SUCH_PLACE;
    return REASON_NONE;
}

/* Of an order that would be taken up at once. */
static Reason check_first(FleetRef ref, const Order *order)
{
    PlaceKind kind = order->place.kind;
    if (kind == PLACE_NONE || order->place.system != ref.fleet->system)
        return REASON_NONE;
    Reason refusal = task_obstacle(ref, order);
    const Fleet *friend =
        kind == PLACE_FLEET ? find_fleet(ref.system, order->place.index).fleet : NULL;
    Trajectory leg;
    if (refusal || kind == PLACE_SYSTEM || (friend && friend->owner == ref.fleet->owner))
        return refusal;
    return flight_plan(ref, order->place, &leg);
}

/* Clears what the kind of place does not use, so that equal places compare equal. */
static Order tidy(const Order *order)
{
    Order tidied = *order;
    Place place = order->place;
    tidied.its_own = false;
    if (place.kind == PLACE_SPACE)
        tidied.place.index = 0;
    else if (place.kind == PLACE_NONE)
        tidied.place = (Place){0};
    else
        tidied.place =
            place_at(place.kind, place.system, place.kind == PLACE_SYSTEM ? 0 : place.index);
    return tidied;
}

Reason orders_give(FleetRef ref, const Order *orders, uint32_t count, bool append)
{
    Fleet *fleet = ref.fleet;
    uint32_t kept = append ? fleet->order_count : 0;
    if (kept + count > ORDER_LIMIT)
        return REASON_FULL;
    for (uint32_t i = 0; i < count; i++) {
        Order order = tidy(&orders[i]);
        Reason refusal = fleet_check_order(fleet, &order);
        if (!refusal)
            refusal = check_place(ref, &order);
        if (!refusal && kept + i == 0)
            refusal = check_first(ref, &order);
        if (refusal)
            return refusal;
    }
    for (uint32_t i = 0; i < count; i++)
        fleet->orders[kept + i] = tidy(&orders[i]);
    fleet->order_count = kept + count;
    if (kept > 0)
        return REASON_NONE;
    /* Any order but an attack takes a fleet out of the line of battle. */
    ref.crew->breaking_off = ref.crew->in_battle && count > 0 && orders[0].kind != ORDER_ATTACK;
    ref.crew->post = (Place){0};
    if (ref.crew->breaking_off)
        orders_halt(ref);
    start_again(ref);
    return REASON_NONE;
}

Reason orders_drop(FleetRef ref, uint32_t index)
{
    if (index >= ref.fleet->order_count)
        return REASON_MALFORMED;
    remove_order(ref.fleet, index);
    if (index == 0)
        start_again(ref);
    return REASON_NONE;
}
