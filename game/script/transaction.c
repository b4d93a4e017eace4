#include "game/script/transaction.h"
#include "game/sim/core/commands.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/fleets/orders.h"

#include <stdlib.h>
#include <string.h>

/* Scripts can take a total this far and no further, so that no sum in the rules can overflow. */
static const int64_t most_money = 100000000000, most_research = 100000000000;

struct Undo {
    Holder holder;
    Component component;
    ptrdiff_t vector;    /* the offset of the pointer that `offset` counts from, or -1 */
    size_t offset, size; /* a size of 0: the component was added */
    unsigned char bytes[sizeof(SavedValue)];
};

static struct Undo *add_undo(Transaction *transaction, Holder holder, Component component)
{
    transaction->undos = orr_grow(transaction->undos, &transaction->undo_capacity,
                                  transaction->undo_count + 1, sizeof *transaction->undos);
    struct Undo *undo = &transaction->undos[transaction->undo_count++];
    *undo = (struct Undo){.holder = holder, .component = component};
    return undo;
}

/* A component may have moved since, and so may its vectors. */
static char *base_of(const struct Undo *undo)
{
    char *start = orr_entity_get(undo->holder.system, undo->holder.entity, undo->component);
    if (undo->vector >= 0)
        memcpy(&start, start + undo->vector, sizeof start);
    return start;
}

void transaction_remember(Transaction *transaction, Holder holder, Component component,
                          const void *vector, const void *member, size_t size)
{
    struct Undo *undo = add_undo(transaction, holder, component);
    ORR_ASSERT(size > 0 && size <= sizeof undo->bytes, "%zu bytes cannot be remembered", size);
    const char *start = orr_entity_get(holder.system, holder.entity, component);
    undo->vector = vector ? (const char *)vector - start : -1;
    undo->offset = (size_t)((const char *)member - base_of(undo));
    undo->size = size;
    memcpy(undo->bytes, member, size);
}

void *transaction_add(Transaction *transaction, Holder holder, Component component)
{
    add_undo(transaction, holder, component);
    return orr_entity_add(holder.system, holder.entity, component);
}

void transaction_defer(Transaction *transaction, const Action *action)
{
    transaction->actions = orr_grow(transaction->actions, &transaction->action_capacity,
                                    transaction->action_count + 1, sizeof *transaction->actions);
    transaction->actions[transaction->action_count++] = *action;
}

void transaction_defer_command(Transaction *transaction, OrrSystem *shared, const Command *command)
{
    transaction->commands = orr_grow(transaction->commands, &transaction->command_capacity,
                                     transaction->command_count + 1, sizeof *command);
    transaction->commands[transaction->command_count] = *command;
    transaction_defer(transaction, &(Action){ACTION_COMMAND, .holder.system = shared,
                                             .amount = transaction->command_count++});
}

static void enter_in_ledger(const Action *action)
{
    const Empire *empire = empire_of(sim_of(action->holder.system), action->empire);
    Ledger *ledger = local_ledger(action->holder.system, action->empire);
    if (action->kind == ACTION_MONEY)
        ledger->money +=
            amount_within(action->amount, empire->money + ledger->money, -most_money, most_money);
    else if (action->kind == ACTION_RESEARCH)
        ledger->research += amount_within(
            action->amount, empire->research_points + ledger->research, 0, most_research);
    else
        modifiers_enter(ledger, modifier_from(action->bonus,
                                              (int32_t)amount_within(
                                                  action->amount,
                                                  empire->bonus[action->bonus] +
                                                      modifiers_entered(ledger, action->bonus),
                                                  LEAST_BONUS, MOST_BONUS),
                                              "mods", action->mod));
}

static void give_order(const Action *action)
{
    FleetRef ref = fleet_ref(action->holder.system, action->holder.entity);
    bool adds = action->kind == ACTION_ORDER;
    GiveOrders give = {{{.kind = action->order, .place = action->place}}, adds, adds};
    Reason refusal = orders_check(ref, &give);
    if (!refusal)
        orders_give(ref, &give);
    else
        tell_of_fleet(ref, (Event){.kind = EVENT_ORDER_FAILED,
                                   .reason = refusal,
                                   .item = (int32_t)action->order,
                                   .place = action->place});
}

/* It was allowed when it was given, but one given before it may have got in its way. */
static void give_command(OrrSystem *shared, const Command *command)
{
    const Sim *sim = sim_of(shared);
    uint32_t system;
    Reason refusal = command_find_system(sim, command, &system);
    if (!refusal)
        refusal = command_apply(orr_pulse_system(sim->pulse, system), command, true);
    if (refusal)
        tell(shared, command->empire,
             (Event){.kind = EVENT_REFUSED,
                     .reason = refusal,
                     .place = command->place,
                     .fleet = command->fleet});
}

static void carry_out(const Transaction *transaction, const Action *action)
{
    OrrSystem *system = action->holder.system;
    OrrEntity entity = action->holder.entity;
    if (entity.index && !orr_entity_alive(system, entity))
        return; /* a command has merged or scrapped it */
    switch (action->kind) {
    case ACTION_RECOUNT: orr_entity_changed(system, entity, HAS_COLONY); break;
    case ACTION_BOOK:
    case ACTION_CANCEL:
        orr_system_cancel(system, action->processor, entity);
        if (action->kind == ACTION_BOOK)
            book(system, action->processor, entity, action->amount);
        break;
    case ACTION_MONEY:
    case ACTION_RESEARCH:
    case ACTION_BONUS: enter_in_ledger(action); break;
    case ACTION_ORDER:
    case ACTION_STOP: give_order(action); break;
    case ACTION_COMMAND: give_command(system, &transaction->commands[action->amount]); break;
    case ACTION_NOTIFY: {
        Event event = {.kind = EVENT_MESSAGE, .place = action->place};
        memcpy(event.text, action->text, sizeof event.text);
        tell(system, action->empire, event);
    }
    }
}

void transaction_commit(Transaction *transaction)
{
    for (uint32_t i = 0; i < transaction->action_count; i++)
        carry_out(transaction, &transaction->actions[i]);
    transaction->undo_count = transaction->action_count = transaction->command_count = 0;
}

/* In reverse, so that each component that is removed is the last of its kind, and none moves. */
void transaction_undo(Transaction *transaction)
{
    while (transaction->undo_count > 0) {
        const struct Undo *undo = &transaction->undos[--transaction->undo_count];
        Holder holder = undo->holder;
        if (undo->size > 0)
            memcpy(base_of(undo) + undo->offset, undo->bytes, undo->size);
        else
            orr_entity_remove(holder.system, holder.entity, undo->component);
    }
    transaction->action_count = transaction->command_count = 0;
}

void transaction_release(Transaction *transaction)
{
    free(transaction->undos);
    free(transaction->actions);
    free(transaction->commands);
    *transaction = (Transaction){0};
}
