#include "game/sim/script/transaction.h"
#include "game/sim/orders.h"

#include <stdlib.h>
#include <string.h>

/* Scripts can take a total this far and no further, so that no sum in the rules can overflow. */
static const int64_t most_money = 100000000000, most_research = 100000000000;

struct Undo {
    Holder holder;
    Component component;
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

void transaction_remember(Transaction *transaction, Holder holder, Component component,
                          const void *member, size_t size)
{
    struct Undo *undo = add_undo(transaction, holder, component);
    ORR_ASSERT(size > 0 && size <= sizeof undo->bytes, "%zu bytes cannot be remembered", size);
    const char *start = orr_entity_get(holder.system, holder.entity, component);
    undo->offset = (size_t)((const char *)member - start);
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

static void enter_in_ledger(const Action *action)
{
    const Empire *empire = &sim_of(action->holder.system)->empires[action->empire];
    Ledger *ledger = local_ledger(action->holder.system, action->empire);
    int32_t *bonus = &ledger->bonus[action->bonus];
    if (action->kind == ACTION_MONEY)
        ledger->money +=
            amount_within(action->amount, empire->money + ledger->money, -most_money, most_money);
    else if (action->kind == ACTION_RESEARCH)
        ledger->research += amount_within(
            action->amount, empire->research_points + ledger->research, 0, most_research);
    else
        *bonus += (int32_t)amount_within(action->amount, empire->bonus[action->bonus] + *bonus,
                                         LEAST_BONUS, MOST_BONUS);
}

static void give_order(const Action *action)
{
    FleetRef ref = fleet_ref(action->holder.system, action->holder.entity);
    bool adds = action->kind == ACTION_ORDER;
    Reason refusal =
        orders_give(ref, &(Order){.kind = action->order, .place = action->place}, adds, adds);
    if (refusal)
        tell_of_fleet(ref, (Event){.kind = EVENT_ORDER_FAILED,
                                   .reason = refusal,
                                   .item = (int32_t)action->order,
                                   .place = action->place});
}

static void carry_out(const Action *action)
{
    OrrSystem *system = action->holder.system;
    OrrEntity entity = action->holder.entity;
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
        carry_out(&transaction->actions[i]);
    transaction->undo_count = transaction->action_count = 0;
}

/* In reverse, so that each component that is removed is the last of its kind, and none moves. */
void transaction_undo(Transaction *transaction)
{
    while (transaction->undo_count > 0) {
        const struct Undo *undo = &transaction->undos[--transaction->undo_count];
        Holder holder = undo->holder;
        char *start = orr_entity_get(holder.system, holder.entity, undo->component);
        if (undo->size > 0)
            memcpy(start + undo->offset, undo->bytes, undo->size);
        else
            orr_entity_remove(holder.system, holder.entity, undo->component);
    }
    transaction->action_count = 0;
}

void transaction_release(Transaction *transaction)
{
    free(transaction->undos);
    free(transaction->actions);
    *transaction = (Transaction){0};
}
