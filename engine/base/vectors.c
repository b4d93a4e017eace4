/* The memory of the vectors in a struct. */
#include "engine/base/elements.h"

#include <stdlib.h>

void *orr_vector_resize(void *items, uint32_t old_count, uint32_t count, size_t size)
{
    char *moved = realloc(items, count > 0 ? count * size : 1);
    ORR_ASSERT(moved, "out of memory for %u items of %zu bytes", count, size);
    if (count > old_count)
        memset(moved + old_count * size, 0, (count - old_count) * size);
    return moved;
}

bool orr_fields_have_vectors(const OrrFieldTable *table)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count; field++)
        if (field->is_vector || (field->table && orr_fields_have_vectors(field->table)))
            return true;
    return false;
}

/* How many of the field's elements may hold vectors of their own. */
static uint32_t count_nested(const OrrField *field, const void *holder)
{
    bool nests =
        field->table && field_elements(field, holder) && orr_fields_have_vectors(field->table);
    return nests ? field_count(field, holder) : 0;
}

static char *element_at(const OrrField *field, const void *holder, uint32_t index)
{
    return field_elements(field, holder) + (size_t)index * field->size;
}

void orr_fields_release(const OrrFieldTable *table, void *value)
{
    const OrrField *end = table->fields + table->field_count;
    for (const OrrField *field = table->fields; field < end; field++)
        for (uint32_t i = count_nested(field, value); i-- > 0;)
            orr_fields_release(field->table, element_at(field, value, i));
    /* Apart from the above, since vectors may share a count. */
    for (const OrrField *field = table->fields; field < end; field++) {
        if (field->is_vector) {
            free(field_elements(field, value));
            field_set_vector(field, value, NULL, 0);
        }
    }
}

void orr_fields_detach(const OrrFieldTable *table, void *value, OrrArena *arena)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->is_vector) {
            uint32_t count = field_count(field, value);
            void *copy = orr_arena_alloc(arena, count, field->size);
            if (count > 0)
                memcpy(copy, field_elements(field, value), (size_t)count * field->size);
            field_set_vector(field, value, copy, count);
        }
        for (uint32_t i = count_nested(field, value); i-- > 0;)
            orr_fields_detach(field->table, element_at(field, value, i), arena);
    }
}

uint64_t orr_fields_vector_bytes(const OrrFieldTable *table, const void *value)
{
    uint64_t bytes = 0;
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->is_vector)
            bytes += (uint64_t)field_count(field, value) * field->size;
        for (uint32_t i = count_nested(field, value); i-- > 0;)
            bytes += orr_fields_vector_bytes(field->table, element_at(field, value, i));
    }
    return bytes;
}
