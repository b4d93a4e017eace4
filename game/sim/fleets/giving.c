/* Giving a fleet orders, and taking them away. */
#include "game/sim/core/commands.h"
#include "game/sim/fleets/escorts.h"
#include "game/sim/fleets/flight.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/fleets/tasks.h"

/* Goes only by what never changes and by the empire's chart, since the place may be in a system
 * whose clock is ahead. */
static Reason check_place(FleetRef ref, const Order *order)
{
    const Sim *sim = sim_of(ref.system);
    Place place = order->place;
    if (order_def(order->kind)->takes_design &&
        order->design >= designs_of(sim, ref.fleet->owner)->count)
        return REASON_MALFORMED;
    if (order->kind == ORDER_SCRIPTED && !order_script(sim->rules, order))
        return REASON_MALFORMED;
    if (place.kind == PLACE_NONE)
        return orders_nearest_colony(ref, order).kind != PLACE_NONE ? REASON_NONE
               : order_def(order->kind)->needs_shipyard             ? REASON_NO_SHIPYARD
                                                                    : REASON_NO_COLONY;
    if (place.system >= sim->atlas->system_count)
        return REASON_NO_SUCH_PLACE;
    if (place.system != ref.fleet->system && orders_way_out(ref, place.system).kind == PLACE_NONE)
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
    if (refusal || kind == PLACE_SYSTEM || fleet_is_at(ref.fleet, order->place) ||
        (friend && friend->owner == ref.fleet->owner))
        return refusal;
    return flight_plan(ref, order->place, &leg);
}

/* Clears what the kind of place does not use, so that equal places compare equal. */
static Order tidy(const Order *order)
{
    Order tidied = *order;
    Place place = order->place;
    tidied.its_own = false;
    if (order->kind != ORDER_SCRIPTED)
        tidied.script[0] = '\0';
    if (place.kind == PLACE_SPACE)
        tidied.place.index = 0;
    else if (place.kind == PLACE_NONE)
        tidied.place = (Place){0};
    else
        tidied.place =
            place_at(place.kind, place.system, place.kind == PLACE_SYSTEM ? 0 : place.index);
    return tidied;
}

Reason orders_check(FleetRef ref, const GiveOrders *give)
{
    uint32_t kept = give->queued ? ref.fleet->order_count : 0;
    if (kept + give->order_count > ORDER_LIMIT)
        return REASON_FULL;
    for (uint32_t i = 0; i < give->order_count; i++) {
        Order order = tidy(&give->orders[i]);
        Reason refusal = fleet_check_order(ref.fleet, &order);
        if (!refusal)
            refusal = check_place(ref, &order);
        if (!refusal && kept + i == 0)
            refusal = check_first(ref, &order);
        if (refusal)
            return refusal;
    }
    return REASON_NONE;
}

void orders_give(FleetRef ref, const GiveOrders *give)
{
    Fleet *fleet = ref.fleet;
    uint32_t kept = fleet->order_count = give->queued ? fleet->order_count : 0;
    for (uint32_t i = 0; i < give->order_count; i++) {
        Order order = tidy(&give->orders[i]);
        order.governed = ref.state->governed;
        *VECTOR_PUSH(fleet->orders, fleet->order_count) = order;
    }
    escorts_note(ref);
    if (kept > 0)
        return;
    /* Any order but an attack takes a fleet out of the line of battle. */
    ref.state->breaking_off = ref.state->in_battle && give->order_count > 0 &&
                              !order_def(give->orders[0].kind)->needs_war;
    ref.state->post = (Place){0};
    if (ref.state->breaking_off)
        orders_halt(ref);
    orders_start_again(ref);
}

static Reason check_orders(const Target *to, const void *payload)
{
    return orders_check(to->fleet, payload);
}

static void give_orders(const Target *to, const void *payload)
{
    FleetRef ref = to->fleet;
    /* These come first, since an order can end as soon as it is given. */
    ref.state->governed = to->governed;
    if (!to->governed && ref.state->rests_until > orr_system_date(ref.system)) {
        ref.state->rests_until = 0;
        orr_entity_changed(ref.system, ref.entity, HAS_FLEET);
    }
    orders_give(ref, payload);
}

static ORR_FIELDS(give_fields, GiveOrders,
                  {ORR_FIELD_LIST(GiveOrders, orders, order_count), .table = &order_fields},
                  {ORR_FIELD(GiveOrders, queued)});
COMMAND(COMMAND_ORDERS, "orders", ON_FLEET, &give_fields, check_orders, give_orders);

static Reason check_drop(const Target *to, const void *payload)
{
    return ((const Pick *)payload)->index < to->fleet.fleet->order_count ? REASON_NONE
                                                                         : REASON_MALFORMED;
}

static void drop_order(const Target *to, const void *payload)
{
    orders_drop(to->fleet, ((const Pick *)payload)->index);
}

COMMAND(COMMAND_DROP_ORDER, "drop_order", ON_FLEET, &pick_fields, check_drop, drop_order);

static void set_repeat(const Target *to, const void *payload)
{
    to->fleet.fleet->repeat = ((const Toggle *)payload)->on;
}

COMMAND(COMMAND_REPEAT, "repeat", ON_FLEET, &toggle_fields, NULL, set_repeat);
