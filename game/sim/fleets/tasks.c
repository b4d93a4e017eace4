#include "game/sim/fleets/tasks.h"
#include "game/rules/situation.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/fleets/orders.h"
#include "game/sim/galaxy/survey.h"
#include "game/sim/war/sensors.h"

/* A colony is in sight of its whole system. */
static Situation look_at(FleetRef ref, const Order *order, Place place)
{
    const Sim *sim = sim_of(ref.system);
    const OrderDef *def = order_def(order->kind);
    EmpireId owner = ref.fleet->owner;
    const Colony *colony = find_colony(ref.system, place, NO_EMPIRE).colony;
    const Contact *contact =
        place.kind == PLACE_FLEET ? sensors_contact(ref.system, owner, place) : NULL;
    const Fleet *friend =
        place.kind == PLACE_FLEET ? find_fleet(ref.system, place.index).fleet : NULL;
    bool is_fixed = place.kind == PLACE_BODY || place.kind == PLACE_POINT;
    return (Situation){sim->rules,
                       bodies_of(ref.system),
                       empire_of(sim, owner),
                       designs_of(sim, owner)->items,
                       ref.fleet,
                       order,
                       place,
                       .is_next = true,
                       .is_there = fleet_is_at(ref.fleet, place),
                       .is_surveyed = is_fixed && survey_is_done(ref.system, owner, place),
                       .has_survey_work = place.kind == PLACE_SYSTEM && def->next_place &&
                                          def->next_place(ref).kind != PLACE_NONE,
                       .point = place.kind == PLACE_POINT
                                    ? layout_of(ref.system)->points[place.index].kind
                                    : POINT_UNSURVEYED,
                       .colony = colony && colony->owner == owner ? colony : NULL,
                       .holder = colony    ? colony->owner
                                 : contact ? contact->owner
                                           : NO_EMPIRE,
                       .defence = colony ? colony->output.defence : 0,
                       .is_kept = order->kind == ORDER_COLONISE &&
                                  sensors_body_is_kept(ref.system, owner, place.index),
                       .is_friend = friend && friend != ref.fleet && friend->owner == owner,
                       .has_trade = order->kind == ORDER_TRADE && colony && colony->is_capital &&
                                    deals_have_ore(sim, owner, colony->owner),
                       .is_blockaded = colony && colony->blockader != NO_EMPIRE};
}

Reason task_obstacle(FleetRef ref, const Order *order)
{
    Situation at = look_at(ref, order, order->place);
    return situation_obstacle(&at);
}

void task_begin(FleetRef ref)
{
    Fleet *fleet = ref.fleet;
    Situation at = look_at(ref, &fleet->orders[0], fleet->at);
    OrrComponents all = orr_system_components(ref.system, HAS_FLEET);
    fleet->activity = ACTIVITY_WORKING;
    fleet->activity_start = orr_system_date(ref.system);
    fleet->activity_end =
        situation_start(&at, fleet->activity_start, all.items, all.count) + situation_duration(&at);
    book(ref.system, "base:tasks", ref.entity, fleet->activity_end);
}

static void finish_task(OrrSystem *system, OrrEntity entity)
{
    FleetRef ref = fleet_ref(system, entity);
    Fleet *fleet = ref.fleet;
    Order order = fleet->orders[0];
    const OrderDef *def = order_def(order.kind);
    bool one_of_many = order.place.kind == PLACE_SYSTEM && def->next_place;
    order.place = fleet->at;
    fleet->activity = ACTIVITY_IDLE;

    Situation at = look_at(ref, &order, order.place);
    Reason obstacle =
        fleet_check_order(fleet, &order); /* it may have been shot at since it began */
    if (!obstacle)
        obstacle = situation_obstacle(&at);
    if (!obstacle)
        def->finish(ref, &at);
    if (fleet->ship_count == 0)
        fleet_destroy(ref, REASON_TARGET_LOST);
    else if (one_of_many && def->next_place(ref).kind != PLACE_NONE)
        orders_proceed(ref);
    else
        orders_end(ref, one_of_many ? REASON_NONE : obstacle);
}

RULE(tasks, .name = "base:tasks", .kind = ORR_PROCESSOR_INSTANCE, .run = finish_task,
     .group = "base:fleets", AFTER("base:empty-tank"), .reads = ORDERS_READ,
     .writes = ORDERS_WRITE | BIT(GROUND) | BIT(LEDGER));
