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

/* Sometimes one that does not exist. */
static EmpireId random_empire(const Snapshot *view, OrrRandom *random)
{
    return orr_random_below(random, view->empire.empire_count + 1);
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

static void fill_proposal(const Snapshot *view, OrrRandom *random, Proposal *proposal)
{
    proposal->other = random_empire(view, random);
    proposal->term_count = orr_random_below(random, 4);
    for (Term *term = proposal->terms; term < proposal->terms + proposal->term_count; term++) {
        uint32_t kind = orr_random_below(random, TERM_KIND_COUNT + 2);
        term->kind = kind < TERM_KIND_COUNT ? kind : TERM_ORE;
        term->asked = orr_random_below(random, 2);
        term->yearly = orr_random_below(random, 2);
        term->amount = orr_random_below(random, 900);
        term->good = (Good)orr_random_below(random, view->rules->good_count);
        term->enemy = random_empire(view, random);
        term->colony = random_place(view, random);
    }
}

static void fill_spending(const Snapshot *view, OrrRandom *random, Command *command)
{
    Good good = (Good)orr_random_below(random, view->rules->good_count + 1);
    int64_t amount = orr_random_below(random, 6000), other = orr_random_below(random, 6000);
    double price = orr_random_between(random, -0.5, 4);
    if (command->kind == COMMAND_TRADE)
        command->with.trade = (Trade){good, amount - other};
    else if (command->kind == COMMAND_MARKET_ORDER)
        command->with.market_order = (SetMarketOrder){good, {amount, other, price, price / 2}};
    else if (command->kind == COMMAND_SPENDING)
        command->with.spending = (Spending){amount, price};
    else
        command->with.hurry = (Hurry){command->place, (QueueKind)(other % 3), amount / 20};
}

/* Never a surrender, after which there would be nothing to try. */
static MakeGesture random_gesture(const Snapshot *view, OrrRandom *random)
{
    EmpireId other = random_empire(view, random);
    Gesture gesture = orr_random_below(random, GESTURE_ULTIMATUM + 1);
    return (MakeGesture){other,
                         .gesture = gesture == GESTURE_SURRENDER ? GESTURE_ULTIMATUM : gesture};
}

/* Orders that chance alone would hardly ever give to a fleet that can carry them out. */
static void aim_order(const Snapshot *view, OrrRandom *random, Command *command)
{
    const Fleet *fleet = snapshot_fleet(view, command->fleet);
    Order *order = command->with.give.orders;
    if (!fleet)
        return;
    const Fleet *ward = snapshot_fleet(view, random_fleet(view, random));
    *order = (Order){ORDER_ESCORT, place_at(PLACE_FLEET, ward->system, ward->id)};
    uint32_t first = orr_random_below(random, view->contact_count + 1);
    for (uint32_t i = 0; i < view->contact_count; i++) {
        const Contact *colony = &view->contacts[(first + i) % view->contact_count];
        if (colony->place.kind == PLACE_BODY && colony->strength == 0 && fleet->troops > 0)
            *order = (Order){ORDER_INVADE, colony->place};
        else if (colony->is_capital && fleet->stats.hold_t > 0)
            *order = (Order){ORDER_TRADE, colony->place};
    }
}

static CommandKind random_kind(OrrRandom *random)
{
    const CommandKind diplomacy[] = {COMMAND_PROPOSE, COMMAND_PROPOSE, COMMAND_REPLY,
                                     COMMAND_GESTURE};
    if (orr_random_below(random, 4) == 0)
        return diplomacy[orr_random_below(random, ORR_COUNT(diplomacy))];
    uint32_t kind = orr_random_below(random, 2 * command_kinds.count);
    return kind < command_kinds.count && kind != COMMAND_AUTOPILOT ? kind : COMMAND_ORDERS;
}

Command random_command(const Snapshot *view, OrrRandom *random)
{
    Command command = {random_kind(random), view->empire.id};
    command.fleet = random_fleet(view, random);
    command.place = random_place(view, random);
    if (command.kind == COMMAND_ORDERS) {
        fill_orders(view, random, &command.with.give);
        if (orr_random_below(random, 3) == 0)
            aim_order(view, random, &command);
    } else if (command.kind == COMMAND_PROPOSE) {
        fill_proposal(view, random, &command.with.propose);
    } else if (command.kind == COMMAND_REPLY) {
        command.with.reply.other =
            view->deal_count ? view->deals[orr_random_below(random, view->deal_count)].proposer
                             : NO_EMPIRE;
        command.with.reply.accepts = orr_random_below(random, 4);
    } else if (command.kind == COMMAND_GESTURE) {
        command.with.gesture = random_gesture(view, random);
    } else if (command.kind == COMMAND_DESIGN) {
        command.with.design = view->designs[orr_random_below(random, view->design_count)];
        command.with.design.parts[0].count = (int32_t)orr_random_below(random, 4);
    } else if (command.kind == COMMAND_AIM_DRIVERS) {
        command.with.aim.at = random_place(view, random);
        command.with.aim.automatic = orr_random_below(random, 2);
    } else if (command.kind == COMMAND_APPOINT) {
        command.with.appoint.person = orr_random_below(random, view->person_count + 2);
        command.with.appoint.post =
            orr_random_below(random, 3) ? command.place : place_at(PLACE_FLEET, 0, command.fleet);
        command.with.appoint.automatic = orr_random_below(random, 4) == 0;
    } else if (command.kind == COMMAND_PLAN_COLONY) {
        command.with.plan_colony = (PlanColony){command.place, orr_random_below(random, 4) > 0};
    } else if (command.kind == COMMAND_TRADE || command.kind == COMMAND_MARKET_ORDER ||
               command.kind == COMMAND_SPENDING || command.kind == COMMAND_HURRY) {
        fill_spending(view, random, &command);
    } else if (command.kind == COMMAND_MERGE) {
        command.with.merge.other = random_fleet(view, random);
    } else if (command_def(command.kind)->fields) {
        fill(view, random, command_def(command.kind)->fields, (char *)&command.with);
    }
    return command;
}
