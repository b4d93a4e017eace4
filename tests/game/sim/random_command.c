#include "random_command.h"

#include "game/sim/world.h"

static Place random_place(const Snapshot *view, OrrRandom *random)
{
    const SystemView *system = &view->systems[orr_random_below(random, view->system_count)];
    switch (orr_random_below(random, 8)) {
    case 0:
        return place_at((PlaceKind)orr_random_below(random, 7),
                        system->id + orr_random_below(random, 2), orr_random_below(random, 99999));
    case 1: return place_at(PLACE_SYSTEM, system->id, 0);
    case 2: return place_at(PLACE_POINT, system->id, orr_random_below(random, system->point_count));
    case 3: return place_at(PLACE_BODY, system->id, orr_random_below(random, 12));
    case 4:
    case 5:
        return view->contact_count
                   ? view->contacts[orr_random_below(random, view->contact_count)].place
                   : (Place){0};
    default:
        return view->colony_count
                   ? colony_place(&view->colonies[orr_random_below(random, view->colony_count)])
                   : (Place){0};
    }
}

Command random_command(const Snapshot *view, OrrRandom *random)
{
    uint32_t kind = orr_random_below(random, 2 * COMMAND_KIND_COUNT);
    Command command = {kind < COMMAND_KIND_COUNT && kind != COMMAND_AUTOPILOT ? kind
                                                                              : COMMAND_ORDERS,
                       .name = "%s%n ../艦隊"};
    if (view->fleet_count > 0) {
        command.fleet = view->fleets[orr_random_below(random, view->fleet_count)].id;
        command.other_fleet = view->fleets[orr_random_below(random, view->fleet_count)].id;
    }
    command.place = random_place(view, random);
    command.on = orr_random_below(random, 2);
    command.index = orr_random_below(random, 3);
    command.item = (int32_t)orr_random_below(random, 12) - 1;
    command.amount = (int64_t)orr_random_below(random, 5) - 1;
    command.ships = orr_random_below(random, 8);
    command.date = view->date + orr_random_below(random, 400000);
    command.queue = orr_random_below(random, QUEUE_COUNT);
    command.good = orr_random_below(random, GOOD_COUNT + 1);
    command.stance.range = orr_random_below(random, 4);
    command.stance.retreat_percent = (int32_t)orr_random_below(random, 110);
    command.other_empire = orr_random_below(random, 4);
    command.gesture = orr_random_below(random, GESTURE_SURRENDER);
    command.design = view->designs[orr_random_below(random, view->design_count)];
    command.design.parts[0].count = (int32_t)orr_random_below(random, 4);
    command.order_count = orr_random_below(random, 3);
    for (uint32_t i = 0; i < command.order_count; i++) {
        Order *order = &command.orders[i];
        order->kind = orr_random_below(random, ORDER_KIND_COUNT);
        order->place = random_place(view, random);
        order->design = orr_random_below(random, view->design_count + 1);
        order->goods[orr_random_below(random, GOOD_COUNT)] = orr_random_below(random, 90000);
    }
    return command;
}
