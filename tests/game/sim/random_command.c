#include "random_command.h"
#include "support/base_game.h"

#include "game/sim/core/commands.h"

#include <orrery/text.h>

#include <string.h>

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

static FleetId random_fleet(const Snapshot *view, OrrRandom *random)
{
    return view->fleet_count ? view->fleets[orr_random_below(random, view->fleet_count)].id
                             : NO_FLEET;
}

/* Small values, some of them out of range, for whatever fields a kind of command has. */
static void fill(const Snapshot *view, OrrRandom *random, const OrrFieldTable *table, char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        void *element = value + field->offset;
        int64_t number = (int64_t)orr_random_below(random, field->refers_to ? 12 : 5) -
                         (field->type == ORR_FIELD_I32);
        if (field->type == ORR_FIELD_TEXT)
            orr_text_copy(element, field->size, "%s%n ../艦隊");
        else if (field->type == ORR_FIELD_BOOL)
            *(bool *)element = number % 2;
        else if (strcmp(field->name, "date") == 0)
            *(OrrTime *)element = view->date + orr_random_below(random, 400000);
        else if (field->names == gesture_names)
            *(Gesture *)element = orr_random_below(random, GESTURE_SURRENDER);
        else if (field->size == sizeof(int32_t))
            *(int32_t *)element = (int32_t)number;
        else
            *(int64_t *)element = number;
    }
}

static void fill_orders(const Snapshot *view, OrrRandom *random, GiveOrders *give)
{
    give->queued = orr_random_below(random, 2);
    give->order_count = orr_random_below(random, 3);
    for (Order *order = give->orders; order < give->orders + give->order_count; order++) {
        order->kind = orr_random_below(random, order_kinds.count);
        order->place = random_place(view, random);
        order->design = orr_random_below(random, view->design_count + 1);
        uint32_t good = orr_random_below(random, view->rules->good_count + 1);
        order->goods[good] = orr_random_below(random, 90000);
    }
}

Command random_command(const Snapshot *view, OrrRandom *random)
{
    uint32_t kind = orr_random_below(random, 2 * command_kinds.count);
    Command command = {kind < command_kinds.count && kind != COMMAND_AUTOPILOT ? kind
                                                                               : COMMAND_ORDERS,
                       view->empire.id};
    command.fleet = random_fleet(view, random);
    command.place = random_place(view, random);
    if (command.kind == COMMAND_ORDERS) {
        fill_orders(view, random, &command.with.give);
    } else if (command.kind == COMMAND_DESIGN) {
        command.with.design = view->designs[orr_random_below(random, view->design_count)];
        command.with.design.parts[0].count = (int32_t)orr_random_below(random, 4);
    } else if (command.kind == COMMAND_MERGE) {
        command.with.merge.other = random_fleet(view, random);
    } else if (command_def(command.kind)->fields) {
        fill(view, random, command_def(command.kind)->fields, (char *)&command.with);
    }
    return command;
}
