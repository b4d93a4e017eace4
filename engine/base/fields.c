/* What a field table drives without any file: its own check, range checks and the hash. */
#include "engine/base/elements.h"

#include <orrery/fields.h>
#include <orrery/maths.h>
#include <orrery/random.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

ORR_FIELDS(orr_vec3_fields, OrrVec3, {ORR_FIELD(OrrVec3, x)}, {ORR_FIELD(OrrVec3, y)},
           {ORR_FIELD(OrrVec3, z)});

enum { DEEPEST_NESTING = 16 };

/* 0 where the size is the member's own. */
static const uint32_t type_sizes[] = {
    [ORR_FIELD_BOOL] = 1, [ORR_FIELD_U8] = 1,  [ORR_FIELD_U16] = 2,
    [ORR_FIELD_I32] = 4,  [ORR_FIELD_U32] = 4, [ORR_FIELD_I64] = 8,
    [ORR_FIELD_U64] = 8,  [ORR_FIELD_F64] = 8, [ORR_FIELD_F32] = 4};

static uint32_t word_count(const char *const *words)
{
    uint32_t count = 0;
    while (words[count])
        count++;
    return count;
}

static uint32_t room_of(const OrrField *field)
{
    return field->capacity ? field->capacity : 1;
}

/* The bytes of a struct that one member takes. */
typedef struct {
    const char *name;
    uint64_t offset, size;
    uint32_t alignment;
    bool is_count; /* of a list: lists may share one, and it may be a field too */
} Span;

static int compare_spans(const void *left, const void *right)
{
    const Span *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return a->is_count - b->is_count;
}

/* Gives what is wrong with one field, or NULL. */
static const char *field_fault(const OrrField *field)
{
    if (field->type >= ORR_COUNT(type_sizes) || field->size == 0)
        return "it has no type; describe it with ORR_FIELD";
    if (type_sizes[field->type] && type_sizes[field->type] != field->size)
        return "its size does not fit its type";
    if (field->type == ORR_FIELD_STRUCT && !field->table)
        return "a struct needs a .table, and an array ORR_FIELD_ARRAY. Anything else must be a "
               "bool, an enum, uint8_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t, float, "
               "double or char[]";
    if (field->table && (field->type != ORR_FIELD_STRUCT || field->table->size != field->size))
        return "its .table describes another type";
    if (field->is_list && !field->capacity)
        return "a list needs a capacity";
    if (!(field->min <= field->max))
        return "its .min is above its .max";
    if (field->names && (field->type == ORR_FIELD_BOOL || field->type >= ORR_FIELD_F64))
        return "only an integer can have .names";
    if (field->keys && (field->is_list || word_count(field->keys) != field->capacity))
        return "it needs to be an array with one of its .keys for each element";
    if (field->refers_to && field->type != ORR_FIELD_I32)
        return "only an int32_t can have .refers_to";
    if (field->saved_as && field->type != ORR_FIELD_I32 && field->type != ORR_FIELD_U32)
        return "only a 32-bit integer can have .saved_as";
    if (field->indexed_by && !field->is_vector &&
        (!field->capacity || field->is_list || field->table))
        return "only a vector, or an array of plain values, can have .indexed_by";
    return NULL;
}

static bool check_layout(const OrrFieldTable *table, Span *spans, uint32_t count,
                         uint32_t alignment, OrrError *error)
{
    qsort(spans, count, sizeof *spans, compare_spans);
    uint64_t end = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Span *span = &spans[i];
        if (i > 0 && span->is_count && span->offset == span[-1].offset &&
            span->size == span[-1].size)
            continue;
        if (span->offset < end)
            return orr_fail(error, "%s.%s overlaps %s", table->name, span->name, span[-1].name);
        if (span->offset - end >= span->alignment)
            return orr_fail(error, "%s: the table leaves out a member before %s%s", table->name,
                            span->is_count ? "the count of " : "", span->name);
        end = span->offset + span->size;
    }
    if (end > table->size)
        return orr_fail(error, "%s.%s lies outside the struct", table->name, spans[count - 1].name);
    if (table->size - end >= alignment)
        return orr_fail(error, "%s: the table leaves out a member at the end", table->name);
    return true;
}

static bool check_table(const OrrFieldTable *table, uint32_t depth, uint32_t *alignment,
                        OrrError *error);

static bool check_field(const OrrFieldTable *table, uint32_t index, uint32_t depth, Span *span,
                        OrrError *error)
{
    const OrrField *field = &table->fields[index];
    if (!field->name)
        return orr_fail(error, "%s: field %u has no name", table->name, index);
    const char *fault = field_fault(field);
    for (uint32_t i = 0; i < index; i++)
        if (strcmp(table->fields[i].name, field->name) == 0)
            fault = "it is listed twice";
    if (fault)
        return orr_fail(error, "%s.%s: %s", table->name, field->name, fault);
    *span = (Span){field->name, field->offset, (uint64_t)field->size * room_of(field),
                   field->type == ORR_FIELD_TEXT ? 1 : field->size, false};
    bool sound = !field->table || check_table(field->table, depth + 1, &span->alignment, error);
    if (field->is_vector)
        span->size = span->alignment = sizeof(void *);
    return sound;
}

static bool check_table(const OrrFieldTable *table, uint32_t depth, uint32_t *alignment,
                        OrrError *error)
{
    if (!table || !table->name || !table->fields)
        return orr_fail(error, "a field table is missing; define it with ORR_FIELDS");
    if (depth > DEEPEST_NESTING)
        return orr_fail(error, "%s holds itself", table->name);
    Span *spans = orr_alloc(2 * (size_t)table->field_count, sizeof *spans);
    uint32_t count = 0;
    bool sound = true;
    for (uint32_t i = 0; sound && i < table->field_count; i++) {
        const OrrField *field = &table->fields[i];
        sound = check_field(table, i, depth, &spans[count++], error);
        if (field->is_list)
            spans[count++] = (Span){field->name, field->count_offset, 4, 4, true};
    }
    *alignment = 1;
    for (uint32_t i = 0; i < count; i++)
        if (spans[i].alignment > *alignment)
            *alignment = spans[i].alignment;
    sound = sound && check_layout(table, spans, count, *alignment, error);
    free(spans);
    return sound;
}

bool orr_fields_check_table(const OrrFieldTable *table, OrrError *error)
{
    uint32_t alignment;
    return check_table(table, 0, &alignment, error);
}

/* A number's bits, with a signed one extended to 64. */
static uint64_t bits_of(const OrrField *field, const void *element)
{
    switch (field->type) {
    case ORR_FIELD_BOOL:
    case ORR_FIELD_U8: return *(const uint8_t *)element;
    case ORR_FIELD_U16: return *(const uint16_t *)element;
    case ORR_FIELD_I32: return (uint64_t)(*(const int32_t *)element);
    case ORR_FIELD_U32: return *(const uint32_t *)element;
    case ORR_FIELD_F32: {
        uint32_t bits;
        memcpy(&bits, element, sizeof bits);
        return bits;
    }
    default: {
        uint64_t bits;
        memcpy(&bits, element, sizeof bits);
        return bits;
    }
    }
}

static double number_of(const OrrField *field, const void *element)
{
    if (field->type == ORR_FIELD_F64)
        return *(const double *)element;
    if (field->type == ORR_FIELD_F32)
        return *(const float *)element;
    uint64_t bits = bits_of(field, element);
    return field->type == ORR_FIELD_U64 ? (double)bits : (double)(int64_t)bits;
}

/* Its message continues a path, as that of check_element does. */
static bool check_number(const OrrField *field, double number, OrrError *error)
{
    if (!isfinite(number))
        return orr_fail(error, ": it is not a finite number");
    double min = field->min, max = field->max;
    if (min == max) {
        if (field->type == ORR_FIELD_BOOL)
            min = 0, max = 1;
        else if (field->names)
            min = 0, max = (double)word_count(field->names) - 1;
        else if (field->refers_to)
            min = -1, max = INT32_MAX;
        else
            return true;
    }
    /* 0.1f is above 0.1, and yet is what a field whose .max is 0.1 holds at its most. */
    bool at_limit = field->type == ORR_FIELD_F32 && (number == (float)min || number == (float)max);
    if ((number < min || number > max) && !at_limit)
        return orr_fail(error, ": %.15g is outside %.15g to %.15g", number, min, max);
    return true;
}

static bool check_element(const OrrField *field, const char *element, OrrError *error)
{
    if (field->type == ORR_FIELD_STRUCT)
        return orr_fields_check(field->table, element, error) ||
               orr_fail(error, ".%s", error->message);
    if (field->type == ORR_FIELD_TEXT)
        return memchr(element, 0, field->size) ||
               orr_fail(error, ": the text is longer than %u bytes", field->size - 1);
    return check_number(field, number_of(field, element), error);
}

/* A quick way to pass a long array of amounts. False says nothing. */
static bool are_within_range(const OrrField *field, const char *elements, uint32_t count)
{
    if (field->type != ORR_FIELD_I64 || field->min == field->max)
        return false;
    int64_t least = INT64_MAX, most = INT64_MIN;
    for (uint32_t i = 0; i < count; i++) {
        int64_t amount = (int64_t)bits_of(field, elements + i * sizeof amount);
        least = amount < least ? amount : least;
        most = amount > most ? amount : most;
    }
    return (double)least >= field->min && (double)most <= field->max;
}

/* Puts an element's name before the message. Paths are built only on the way out of a failure. */
static bool blame(const OrrField *field, uint32_t index, OrrError *error)
{
    if (field->keys)
        return orr_fail(error, "%s.%s%s", field->name, field->keys[index], error->message);
    if (field->capacity)
        return orr_fail(error, "%s[%u]%s", field->name, index, error->message);
    return orr_fail(error, "%s%s", field->name, error->message);
}

bool orr_fields_check(const OrrFieldTable *table, const void *value, OrrError *error)
{
    OrrError unread;
    if (!error)
        error = &unread;
    for (uint32_t f = 0; f < table->field_count; f++) {
        const OrrField *field = &table->fields[f];
        uint32_t count = field_count(field, value);
        if (count > room_of(field))
            return orr_fail(error, "%s: %u items are more than the %u that fit", field->name, count,
                            field->capacity);
        const char *element = field_elements(field, value);
        if (count > 1 && are_within_range(field, element, count))
            continue;
        for (uint32_t i = 0; i < count; i++, element += field->size)
            if (!check_element(field, element, error))
                return blame(field, i, error);
    }
    return true;
}

static uint64_t hash_element(const OrrField *field, const char *element, uint64_t hash)
{
    if (field->type == ORR_FIELD_STRUCT)
        return orr_fields_hash(field->table, element, hash);
    if (field->type != ORR_FIELD_TEXT)
        return orr_hash_u64(hash, bits_of(field, element));
    ORR_ASSERT(memchr(element, 0, field->size), "the text in %s has no end", field->name);
    return orr_hash_text(hash, element);
}

uint64_t orr_fields_hash(const OrrFieldTable *table, const void *value, uint64_t hash)
{
    for (uint32_t f = 0; f < table->field_count; f++) {
        const OrrField *field = &table->fields[f];
        uint32_t count = field_count(field, value);
        ORR_ASSERT(count <= room_of(field), "%s.%s holds %u items, but only %u fit", table->name,
                   field->name, count, field->capacity);
        if (field->is_list)
            hash = orr_hash_u64(hash, count);
        const char *element = field_elements(field, value);
        for (uint32_t i = 0; i < count; i++, element += field->size)
            hash = hash_element(field, element, hash);
    }
    return hash;
}
