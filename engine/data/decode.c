/* Every value is first set to its fallback, and then what the data gives is written over that. */
#include "engine/data/decode.h"

#include "engine/base/elements.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Whole numbers beyond this have already lost digits as doubles. */
#define LARGEST_EXACT 9007199254740991.0

Hint orr_hint_from(const OrrSuggestion *suggestion)
{
    Hint hint = {""};
    if (suggestion->best)
        orr_text_format(hint.text, sizeof hint.text, ". Did you mean \"%s\"?", suggestion->best);
    return hint;
}

Hint orr_hint_among(const char *typed, const char *const *names)
{
    OrrSuggestion suggestion = {.typed = typed};
    Hint choices = {""};
    for (const char *const *name = names; *name; name++) {
        orr_suggestion_offer(&suggestion, *name);
        size_t used = strlen(choices.text);
        orr_text_format(choices.text + used, sizeof choices.text - used, "%s%s",
                        name == names ? ". The choices are " : ", ", *name);
    }
    return suggestion.best ? orr_hint_from(&suggestion) : choices;
}

int32_t orr_name_index(const char *name, const char *const *names)
{
    for (int32_t i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

Hint orr_hint_among_keys(const char *typed, json_t *object)
{
    enum { FEW = 12 };
    OrrSuggestion suggestion = {.typed = typed};
    const char *key, *few[FEW + 1] = {NULL};
    json_t *value;
    size_t count = 0;
    json_object_foreach(object, key, value) {
        if (count < FEW)
            few[count] = key;
        if (count++ == HINT_CANDIDATES)
            break;
        orr_suggestion_offer(&suggestion, key);
    }
    return count <= FEW ? orr_hint_among(typed, few) : orr_hint_from(&suggestion);
}

size_t orr_path_enter(char path[KEY_PATH_SIZE], const char *key)
{
    size_t length = strlen(path), start = length + (length > 0);
    if (start < KEY_PATH_SIZE) {
        path[length] = '.';
        orr_text_copy(path + start, KEY_PATH_SIZE - start, key);
    }
    return length;
}

/* Whether reading goes on after a fault. If so it has been reported, and is forgotten. */
static bool tolerate(Decoder *decoder)
{
    if (!decoder->report || !decoder->report(decoder))
        return false;
    decoder->missing = NULL;
    return true;
}

/* Its address is the key, and the reference keeps that from being used again. */
void orr_decode_allow_rounding(json_t *computed, json_t *number)
{
    uintptr_t key = (uintptr_t)number;
    json_object_setn_nocheck(computed, (const char *)&key, sizeof key, number);
}

static bool is_computed(const Decoder *decoder, const json_t *number)
{
    uintptr_t key = (uintptr_t)number;
    return json_object_getn(decoder->computed, (const char *)&key, sizeof key) != NULL;
}

static bool fail_type(Decoder *decoder, const json_t *found, const char *wanted)
{
    static const char *const WORDS[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null"};
    return orr_fail(&decoder->cause, "must be %s, not %s", wanted, WORDS[json_typeof(found)]);
}

static void store_number(const OrrField *field, double number, void *place)
{
    switch (field->type) {
    case ORR_FIELD_BOOL: *(bool *)place = number != 0; break;
    case ORR_FIELD_U8: *(uint8_t *)place = (uint8_t)number; break;
    case ORR_FIELD_U16: *(uint16_t *)place = (uint16_t)number; break;
    case ORR_FIELD_I32: *(int32_t *)place = (int32_t)number; break;
    case ORR_FIELD_U32: *(uint32_t *)place = (uint32_t)number; break;
    case ORR_FIELD_I64: *(int64_t *)place = (int64_t)number; break;
    case ORR_FIELD_U64: *(uint64_t *)place = (uint64_t)number; break;
    case ORR_FIELD_F32: *(float *)place = (float)number; break;
    case ORR_FIELD_F64: *(double *)place = number; break;
    case ORR_FIELD_TEXT:
    case ORR_FIELD_STRUCT: break;
    }
}

static void store_fallbacks(const OrrFieldTable *table, char *value)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        ORR_ASSERT(!field->is_vector, "data cannot be read into the vector %s", field->name);
        for (uint32_t i = 0; i < (field->capacity ? field->capacity : 1); i++) {
            char *place = value + field->offset + (size_t)i * field->size;
            if (field->type == ORR_FIELD_STRUCT)
                store_fallbacks(field->table, place);
            else
                store_number(field, field->refers_to ? -1 : field->fallback, place);
        }
    }
}

static bool check_range(Decoder *decoder, double number, double min, double max)
{
    if (number >= min && number <= max)
        return true;
    return orr_fail(&decoder->cause, "%.15g is out of range: it must be from %.15g to %.15g",
                    number, min, max);
}

static bool decode_number(Decoder *decoder, const json_t *json, const OrrField *field, void *place)
{
    static const double RANGES[][2] = {[ORR_FIELD_U8] = {0, UINT8_MAX},
                                       [ORR_FIELD_U16] = {0, UINT16_MAX},
                                       [ORR_FIELD_I32] = {INT32_MIN, INT32_MAX},
                                       [ORR_FIELD_U32] = {0, UINT32_MAX},
                                       [ORR_FIELD_I64] = {-LARGEST_EXACT, LARGEST_EXACT},
                                       [ORR_FIELD_U64] = {0, LARGEST_EXACT},
                                       [ORR_FIELD_F32] = {-FLT_MAX, FLT_MAX},
                                       [ORR_FIELD_F64] = {-INFINITY, INFINITY}};
    if (!json_is_number(json))
        return fail_type(decoder, json, "a number");
    double number = json_number_value(json);
    if (!field_is_real(field) && number != floor(number) && is_computed(decoder, json))
        number = floor(number + 0.5);
    if (field->min != field->max && !check_range(decoder, number, field->min, field->max))
        return false;
    if (!field_is_real(field) && number != floor(number))
        return orr_fail(&decoder->cause, "%.15g must be a whole number", number);
    if (!check_range(decoder, number, RANGES[field->type][0], RANGES[field->type][1]))
        return false;
    store_number(field, number, place);
    return true;
}

/* -1 if there is none. */
static int32_t find_record(Decoder *decoder, const char *kind, const char *id)
{
    json_t *ids = json_object_get(decoder->indices, kind);
    json_t *index = json_object_get(ids, id);
    if (!index)
        orr_fail(&decoder->cause, "no \"%s\" among the %s%s", id, kind,
                 orr_hint_among_keys(id, ids).text);
    return index ? (int32_t)json_number_value(index) : -1;
}

static bool decode_reference(Decoder *decoder, const char *id, const OrrField *field, void *place)
{
    int32_t index = find_record(decoder, field->refers_to, id);
    if (index >= 0)
        store_number(field, index, place);
    return index >= 0;
}

static bool decode_word(Decoder *decoder, const json_t *json, const OrrField *field, void *place)
{
    const char *word = json_string_value(json);
    if (!word)
        return fail_type(decoder, json, "text in quotes");
    if (field->refers_to)
        return decode_reference(decoder, word, field, place);
    if (field->names) {
        int32_t index = orr_name_index(word, field->names);
        if (index < 0)
            return orr_fail(&decoder->cause, "\"%s\" is unknown%s", word,
                            orr_hint_among(word, field->names).text);
        store_number(field, index, place);
        return true;
    }
    if (json_string_length(json) >= field->size)
        return orr_fail(&decoder->cause, "is too long: at most %u bytes fit", field->size - 1);
    memcpy(place, word, json_string_length(json) + 1);
    return true;
}

static bool decode_struct(Decoder *decoder, json_t *object, const OrrFieldTable *table,
                          char *value);

static bool decode_element(Decoder *decoder, json_t *json, const OrrField *field, char *place)
{
    if (field->type == ORR_FIELD_STRUCT)
        return decode_struct(decoder, json, field->table, place);
    if (field->type == ORR_FIELD_TEXT || field->names || field->refers_to)
        return decode_word(decoder, json, field, place);
    if (field->type != ORR_FIELD_BOOL)
        return decode_number(decoder, json, field, place);
    if (!json_is_boolean(json))
        return fail_type(decoder, json, "true or false");
    store_number(field, json_is_true(json), place);
    return true;
}

/* The element that a key stands for, or -1. */
static int32_t find_key(Decoder *decoder, const OrrField *field, const char *key)
{
    int32_t index = -1;
    if (field->keys && (index = orr_name_index(key, field->keys)) < 0)
        orr_fail(&decoder->cause, "unknown key%s", orr_hint_among(key, field->keys).text);
    if (!field->keys && (index = find_record(decoder, field->indexed_by, key)) >= 0)
        index += (int32_t)field->first_index;
    if (index < (int32_t)field->capacity)
        return index;
    orr_fail(&decoder->cause, "only the first %u %s can be named here",
             field->capacity - field->first_index, field->keys ? "keys" : field->indexed_by);
    return -1;
}

static bool decode_keyed(Decoder *decoder, json_t *object, const OrrField *field, char *first)
{
    if (!json_is_object(object))
        return fail_type(decoder, object, "an object in { }");
    const char *key;
    json_t *element;
    json_object_foreach(object, key, element) {
        if (!field->keys && json_is_null(element))
            continue; /* it may be dropping a record that has been removed */
        size_t length = orr_path_enter(decoder->path, key);
        int32_t index = find_key(decoder, field, key);
        bool sound = index >= 0 &&
                     (json_is_null(element) ||
                      decode_element(decoder, element, field, first + (size_t)index * field->size));
        if (!sound && !tolerate(decoder))
            return false;
        decoder->path[length] = '\0';
    }
    return true;
}

static bool decode_array(Decoder *decoder, const json_t *array, const OrrField *field, char *value)
{
    if (!json_is_array(array))
        return fail_type(decoder, array, "a list in [ ]");
    size_t count = json_array_size(array), length = strlen(decoder->path);
    if (field->is_list ? count > field->capacity : count != field->capacity)
        return orr_fail(&decoder->cause, "has %zu items, and must have %s %u", count,
                        field->is_list ? "at most" : "exactly", field->capacity);
    if (field->is_list)
        *(uint32_t *)(value + field->count_offset) = (uint32_t)count;
    for (size_t i = 0; i < count; i++) {
        snprintf(decoder->path + length, sizeof decoder->path - length, "[%zu]", i);
        if (!decode_element(decoder, json_array_get(array, i), field,
                            value + field->offset + i * field->size))
            return false;
    }
    return true;
}

static bool decode_field(Decoder *decoder, json_t *json, const OrrField *field, char *value)
{
    if (field->keys || (field->indexed_by && !json_is_array(json)))
        return decode_keyed(decoder, json, field, value + field->offset);
    if (field->capacity)
        return decode_array(decoder, json, field, value);
    return decode_element(decoder, json, field, value + field->offset);
}

static const OrrField *find_field(const OrrFieldTable *table, const char *key)
{
    for (uint32_t i = 0; i < table->field_count; i++)
        if (strcmp(table->fields[i].name, key) == 0)
            return &table->fields[i];
    return NULL;
}

static bool fail_unknown_key(Decoder *decoder, const OrrFieldTable *table, const char *key)
{
    const char **names = orr_alloc(table->field_count + 1, sizeof *names);
    for (uint32_t i = 0; i < table->field_count; i++)
        names[i] = table->fields[i].name;
    orr_fail(&decoder->cause, "unknown key%s", orr_hint_among(key, names).text);
    free(names);
    return false;
}

static bool is_record_id(const Decoder *decoder, const OrrField *field)
{
    return decoder->skips_id && decoder->path[0] == '\0' && strcmp(field->name, "id") == 0;
}

static bool check_required(Decoder *decoder, const json_t *object, const OrrFieldTable *table)
{
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (!field->required || is_record_id(decoder, field))
            continue;
        const json_t *given = json_object_get(object, field->name);
        if (!given || json_is_null(given)) {
            decoder->missing = field->name;
            return orr_fail(&decoder->cause, "needs \"%s\"", field->name);
        }
    }
    return true;
}

static bool decode_struct(Decoder *decoder, json_t *object, const OrrFieldTable *table, char *value)
{
    if (!json_is_object(object))
        return fail_type(decoder, object, "an object in { }");
    const char *key;
    json_t *json;
    json_object_foreach(object, key, json) {
        const OrrField *field = find_field(table, key);
        bool is_id = field && is_record_id(decoder, field);
        size_t length = orr_path_enter(decoder->path, key);
        bool sound = !field  ? fail_unknown_key(decoder, table, key)
                     : is_id ? orr_fail(&decoder->cause, "leave this out: a record's id is its key")
                             : json_is_null(json) || decode_field(decoder, json, field, value);
        if (!sound && !tolerate(decoder))
            return false;
        decoder->path[length] = '\0';
    }
    return check_required(decoder, object, table);
}

bool orr_decode(Decoder *decoder, json_t *object, const OrrFieldTable *table, void *value)
{
    store_fallbacks(table, value);
    return decode_struct(decoder, object, table, value);
}
