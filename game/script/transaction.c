#include "game/script/transaction.h"

#include <stdlib.h>
#include <string.h>

typedef enum { UNDO_BYTES, UNDO_WHOLE, UNDO_COMPONENT, UNDO_ENTITY } UndoKind;

struct Undo {
    UndoKind kind;
    Holder holder;
    Component component;
    ptrdiff_t vector; /* the offset of the pointer that `offset` counts from, or -1 */
    size_t offset, size;
    void *bytes;
};

static struct Undo *add_undo(Transaction *transaction, UndoKind kind, Holder holder,
                             Component component)
{
    transaction->undos = orr_grow(transaction->undos, &transaction->undo_capacity,
                                  transaction->undo_count + 1, sizeof *transaction->undos);
    struct Undo *undo = &transaction->undos[transaction->undo_count++];
    *undo = (struct Undo){kind, holder, component, .vector = -1};
    return undo;
}

static void *copy_of(Transaction *transaction, const void *bytes, size_t size)
{
    return memcpy(orr_arena_alloc(&transaction->arena, size, 1), bytes, size);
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
    struct Undo *undo = add_undo(transaction, UNDO_BYTES, holder, component);
    const char *start = base_of(undo);
    if (vector) {
        undo->vector = (const char *)vector - start;
        memcpy(&start, vector, sizeof start);
    }
    undo->offset = (size_t)((const char *)member - start);
    undo->size = size;
    undo->bytes = copy_of(transaction, member, size);
}

void transaction_remember_all(Transaction *transaction, Holder holder, Component component)
{
    struct Undo *undo = add_undo(transaction, UNDO_WHOLE, holder, component);
    undo->size = component_fields[component]->size;
    undo->bytes = copy_of(transaction, base_of(undo), undo->size);
    orr_fields_detach(component_fields[component], undo->bytes, &transaction->arena);
}

void transaction_note_component(Transaction *transaction, Holder holder, Component component)
{
    add_undo(transaction, UNDO_COMPONENT, holder, component);
}

void transaction_note_entity(Transaction *transaction, Holder holder)
{
    add_undo(transaction, UNDO_ENTITY, holder, 0);
}

Effect *transaction_defer(Transaction *transaction, Effect effect, const void *data, size_t size)
{
    if (data)
        effect.data = copy_of(transaction, data, size);
    transaction->effects = orr_grow(transaction->effects, &transaction->effect_capacity,
                                    transaction->effect_count + 1, sizeof effect);
    transaction->effects[transaction->effect_count] = effect;
    return &transaction->effects[transaction->effect_count++];
}

static void empty(Transaction *transaction)
{
    if (transaction->undo_count > 0 || transaction->effect_count > 0)
        orr_arena_reset(&transaction->arena);
    transaction->undo_count = transaction->effect_count = 0;
}

void transaction_commit(Transaction *transaction)
{
    for (uint32_t i = 0; i < transaction->effect_count; i++) {
        const Effect *effect = &transaction->effects[i];
        if (!effect->holder.entity.index ||
            orr_entity_alive(effect->holder.system, effect->holder.entity))
            effect->apply(effect);
    }
    empty(transaction);
}

/* The reverse of orr_fields_detach. */
static void move_vectors_to_heap(const OrrFieldTable *table, char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        char *first = value + field->offset;
        uint32_t count = field->capacity ? field->capacity : 1;
        if (field->is_list)
            memcpy(&count, value + field->count_offset, sizeof count);
        if (field->is_vector) {
            const char *kept;
            memcpy(&kept, first, sizeof kept);
            first = orr_vector_resize(NULL, 0, count, field->size);
            memcpy(value + field->offset, &first, sizeof first);
            if (count > 0)
                memcpy(first, kept, (size_t)count * field->size);
        }
        for (size_t i = 0; field->table && i < count; i++)
            move_vectors_to_heap(field->table, first + i * field->size);
    }
}

/* In reverse, so that each component that is removed is the last of its kind, and none moves. */
void transaction_undo(Transaction *transaction)
{
    for (uint32_t i = transaction->undo_count; i-- > 0;) {
        const struct Undo *undo = &transaction->undos[i];
        Holder holder = undo->holder;
        if (undo->kind == UNDO_WHOLE) {
            orr_fields_release(component_fields[undo->component], base_of(undo));
            move_vectors_to_heap(component_fields[undo->component], undo->bytes);
        }
        if (undo->kind == UNDO_ENTITY)
            orr_entity_take_back(holder.system, holder.entity);
        else if (undo->kind == UNDO_COMPONENT)
            orr_entity_remove(holder.system, holder.entity, undo->component);
        else
            memcpy(base_of(undo) + undo->offset, undo->bytes, undo->size);
    }
    empty(transaction);
}

void transaction_release(Transaction *transaction)
{
    free(transaction->undos);
    free(transaction->effects);
    orr_arena_release(&transaction->arena);
    *transaction = (Transaction){0};
}
