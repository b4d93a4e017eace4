/* Where the elements of a field are. Any thread. */
#pragma once

#include <orrery/fields.h>

#include <string.h>

/* As many as it claims to have in use, which for a list may be too many. */
static inline uint32_t field_count(const OrrField *field, const void *holder)
{
    uint32_t count = field->capacity ? field->capacity : 1;
    if (field->is_list)
        memcpy(&count, (const char *)holder + field->count_offset, sizeof count);
    return count;
}

static inline char *field_elements(const OrrField *field, const void *holder)
{
    char *first = (char *)holder + field->offset;
    if (field->is_vector)
        memcpy(&first, (const char *)holder + field->offset, sizeof(char *));
    return first;
}

static inline void field_set_vector(const OrrField *field, void *holder, void *items,
                                    uint32_t count)
{
    memcpy((char *)holder + field->offset, &items, sizeof items);
    memcpy((char *)holder + field->count_offset, &count, sizeof count);
}

static inline bool field_is_real(const OrrField *field)
{
    return field->type == ORR_FIELD_F32 || field->type == ORR_FIELD_F64;
}

/* At any depth. */
bool orr_fields_have_vectors(const OrrFieldTable *table);
uint64_t orr_fields_vector_bytes(const OrrFieldTable *table, const void *value);
