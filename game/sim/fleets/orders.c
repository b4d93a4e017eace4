#include "game/sim/fleets/orders.h"
#include "game/rules/situation.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/tasks.h"
#include "game/sim/war/combat.h"
#include "game/sim/war/sensors.h"

#include <string.h>

/* It was ordered to move there. */
EVENT(EVENT_ARRIVED, "arrived", TOPIC_FLEETS, .icon = ORR_ICON_TARGET, .urgency = URGENCY_STOP,
      .sound = "alerts/arrived", .foretold = FORETOLD_FINISH);
/* It has run out of other orders. */
EVENT(EVENT_ORDERS_DONE, "orders_done", TOPIC_FLEETS, .icon = ORR_ICON_CHECK,
      .urgency = URGENCY_STOP, .sound = "alerts/orders_done", .foretold = FORETOLD_FINISH);
/* With the reason. */
EVENT(EVENT_ORDER_FAILED, "order_failed", TOPIC_FLEETS, .icon = ORR_ICON_WARNING,
      .tone = TONE_WORRYING, .urgency = URGENCY_STOP, .sound = "alerts/order_failed",
      .alert = ALERT_WARNING, .item = "orders", .foretold = FORETOLD_STALL);

/* How long a fleet waits beside a target that it cannot fight yet. */
#define SHORT_WATCH (10 * ORR_MINUTE)
#define ALONGSIDE_AU (10000 / KM_PER_AU)

OrderStep orders_fly_to(FleetRef ref, Place place)
{
    Reason refusal = flight_begin(ref, place);
    return refusal ? STEP_FAILED(refusal) : STEP_BUSY;
}

OrderStep orders_wait_for(FleetRef ref, OrrTime duration)
{
    book(ref.system, "base:orders", ref.entity, orr_system_date(ref.system) + duration);
    return STEP_BUSY;
}

bool orders_follow_friend(FleetRef ref, Place *place)
{
    if (place->kind != PLACE_FLEET)
        return true;
    const Fleet *friend = find_fleet(ref.system, place->index).fleet;
    if (!friend || friend->owner != ref.fleet->owner)
        return false;
    *place = friend->at;
    return true;
}

OrderStep orders_chase(FleetRef ref, Place place, bool stays)
{
    const Contact *contact = sensors_contact(ref.system, ref.fleet->owner, place);
    if (!contact)
        return STEP_FAILED(REASON_TARGET_LOST);
    OrrVec3 there = trajectory_position(&contact->trajectory, bodies_of(ref.system),
                                        (double)orr_system_date(ref.system));
    if (orr_vec3_distance(fleet_position(ref), there) > ALONGSIDE_AU)
        return orders_fly_to(ref, place);
    if (!contact->in_sight) {
        sensors_forget(ref.system, ref.fleet->owner, place);
        return STEP_FAILED(REASON_TARGET_LOST);
    }
    return stays ? orders_wait_for(ref, SHORT_WATCH) : STEP_DONE;
}

static Router router_of(FleetRef ref)
{
    return charts_router(sim_of(ref.system), ref.fleet->owner, ref.fleet->stats.strength > 0);
}

Place orders_way_out(FleetRef ref, SystemId destination)
{
    return route_way_out(router_of(ref), ref.fleet->system, destination);
}

Place orders_nearest_colony(FleetRef ref, const Order *order)
{
    return route_nearest_colony(router_of(ref), ref.fleet->system,
                                order_def(order->kind)->needs_shipyard);
}

static OrderStep jump_through(FleetRef ref, Place point)
{
    if (!fleet_is_at(ref.fleet, point))
        return orders_fly_to(ref, point);
    flight_jump(ref);
    return STEP_BUSY;
}

static OrderStep work_at(FleetRef ref, const OrderDef *def, Place place)
{
    if (!orders_follow_friend(ref, &place))
        return orders_chase(ref, place, true);
    if (place.kind == PLACE_SYSTEM && def->next_place)
        place = def->next_place(ref);
    if (place.kind != PLACE_SYSTEM && !fleet_is_at(ref.fleet, place))
        return orders_fly_to(ref, place);
    if (!def->finish)
        return STEP_DONE;
    task_begin(ref);
    return STEP_BUSY;
}

static OrderStep take_up(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    Order *order = &fleet->orders[0];
    const OrderDef *def = order_def(order->kind);
    Reason obstacle = fleet_check_order(fleet, order);
    if (obstacle || (def->is_over && def->is_over(ref, &obstacle)))
        return STEP_FAILED(obstacle);
    if (order->place.kind == PLACE_NONE &&
        (order->place = orders_nearest_colony(ref, order)).kind == PLACE_NONE)
        return STEP_FAILED(def->needs_shipyard ? REASON_NO_SHIPYARD : REASON_NO_COLONY);
    if (order->place.system != fleet->system) {
        Place point = orders_way_out(ref, order->place.system);
        return point.kind == PLACE_NONE ? STEP_FAILED(REASON_NO_ROUTE) : jump_through(ref, point);
    }
    obstacle = task_obstacle(ref, order);
    if (obstacle)
        return STEP_FAILED(obstacle);
    return def->take_up ? def->take_up(ref, order->place) : work_at(ref, def, order->place);
}

static OrderStep move(FleetRef ref, Place place)
{
    return orders_follow_friend(ref, &place)
               ? work_at(ref, order_def(ref.fleet->orders[0].kind), place)
               : orders_chase(ref, place, false);
}

/* An armed fleet at an enemy colony blockades it. At a gate, with the technology, it claims it. */
ORDER(ORDER_MOVE, "move", 10, .icon = ORR_ICON_ARROW, .sound = "move", .places = ANYWHERE,
      .take_up = move);

static Reason is_a_jump_point(const Situation *at)
{
    if (!at->is_surveyed)
        return reason_unless(at->will_be_surveyed, REASON_NOT_SURVEYED);
    return reason_unless(at->point == POINT_JUMP, REASON_NOT_A_JUMP_POINT);
}

ORDER(ORDER_JUMP, "jump", 30, .icon = ICON_JUMP, .sound = "jump", .places = AT(POINT),
      .jumps = true, .obstacle = is_a_jump_point, .take_up = jump_through);

bool orders_are_routine(FleetRef ref)
{
    return ref.state->governed || ref.fleet->repeat || ref.fleet->order_count > 1;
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
    (void)VECTOR_PUSH(fleet->orders, fleet->order_count);
    memmove(&fleet->orders[1], &fleet->orders[0], (fleet->order_count - 1) * sizeof(Order));
    fleet->orders[0] = order;
    fleet->orders[0].its_own = true;
    return true;
}

Event orders_failure(const Order *order, Reason reason, bool routine)
{
    Event event = {.kind = EVENT_ORDER_FAILED,
                   .reason = reason,
                   .place = order->place,
                   .item = (int32_t)order->kind,
                   .routine = routine};
    memcpy(event.text, order->script, sizeof order->script);
    return event;
}

/* A jump into the unknown has a line of its own, as some orders have. */
static void report_end(FleetRef ref, const Order *order, Reason failure, bool repeats)
{
    bool routine = orders_are_routine(ref) || order->its_own;
    bool told = ref.state->into_the_unknown ||
                (order_def(order->kind)->has_own_news && order->place.kind != PLACE_SYSTEM);
    bool is_last = ref.fleet->order_count == 1 && !repeats;
    bool has_won = order->kind == ORDER_ATTACK && failure == REASON_TARGET_DESTROYED;
    if (failure && !repeats && !has_won && !routine)
        routine = !combat_claim_stop(ref);
    if (failure)
        tell_of_fleet_if(!repeats && !has_won, ref, orders_failure(order, failure, routine));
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
        *VECTOR_PUSH(fleet->orders, fleet->order_count) = order;
}

void orders_proceed(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    if (fleet->activity != ACTIVITY_IDLE)
        return;
    fleet_fill_tanks(ref);
    Colony *port =
        fleet->stats.troops > 0 ? find_colony(ref.system, fleet->at, fleet->owner).colony : NULL;
    if (port)
        fleet_change_guard(sim_of(ref.system)->rules, fleet, port);
    for (int taken = 0; fleet->order_count > 0; taken++) {
        OrderStep step = taken <= ORDER_LIMIT
                             ? take_up(ref)
                             : orders_wait_for(ref, ORDER_WATCH); /* a loop that takes no time */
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

void orders_start_again(FleetRef ref)
{
    if (ref.fleet->activity == ACTIVITY_FIGHTING)
        return; /* the battle hands it back */
    orders_halt(ref);
    orders_proceed(ref);
}

void orders_end(FleetRef ref, Reason reason)
{
    retire(ref, reason);
    orders_start_again(ref);
}

void orders_rethink(FleetRef ref)
{
    book(ref.system, "base:orders", ref.entity, orr_system_date(ref.system));
}

static void take_up_orders(OrrSystem *system, OrrEntity entity)
{
    orders_start_again(fleet_ref(system, entity));
}

RULE(orders, .name = "base:orders", .kind = ORR_PROCESSOR_INSTANCE, .run = take_up_orders,
     .group = "base:fleets", AFTER("base:tasks"), .reads = ORDERS_READ, .writes = ORDERS_WRITE);

void orders_call_off(const Sim *sim, EmpireId owner, OrderTest *is_void, const void *context,
                     Reason reason)
{
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[owner]) {
        FleetRef ref;
        for (uint32_t i = 0; (ref = nth_fleet(orr_pulse_system(sim->pulse, id), i)).fleet; i++) {
            for (uint32_t at = ref.fleet->order_count; ref.fleet->owner == owner && at-- > 0;) {
                if (at >= ref.fleet->order_count || !is_void(ref, &ref.fleet->orders[at], context))
                    continue;
                tell_of_fleet(ref, orders_failure(&ref.fleet->orders[at], reason, true));
                orders_drop(ref, at);
            }
        }
    }
}

void orders_drop(FleetRef ref, uint32_t index)
{
    remove_order(ref.fleet, index);
    if (index == 0)
        orders_start_again(ref);
}
