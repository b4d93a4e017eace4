/* Changes to a data file that follow the field tables, so that most of them load and are played. */
#include "game/content/kinds.h"
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/small_base.h"

#include <orrery/json.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const OrrMods *mods;
    OrrRandom *random;
} Dice;

static uint32_t below(Dice dice, size_t bound)
{
    return bound ? orr_random_below(dice.random, (uint32_t)bound) : 0;
}

static const char *any_word(Dice dice, const char *const *words)
{
    size_t count = 0;
    while (words[count])
        count++;
    return words[below(dice, count)];
}

static const char *any_key(Dice dice, json_t *object)
{
    void *entry = json_object_iter(object);
    for (uint32_t skip = below(dice, json_object_size(object)); skip > 0; skip--)
        entry = json_object_iter_next(object, entry);
    return entry ? json_object_iter_key(entry) : "new";
}

static json_t *any_number(Dice dice, const OrrField *field)
{
    bool bounded = field->min != field->max;
    double least = bounded ? field->min : -1e15, most = bounded ? field->max : 1e15;
    double small = orr_pow(10, orr_random_between(dice.random, -12, 0));
    double numbers[] = {least, least, most,          most,
                        0,     1,     least + small, least + (most - least) * small};
    double number = numbers[below(dice, ORR_COUNT(numbers))];
    json_t *value = json_real(field->type == ORR_FIELD_F64 ? number : floor(number));
    if (below(dice, 16) > 0)
        return value;
    return json_pack("{so}", below(dice, 2) ? "$add" : "$multiply", value);
}

static json_t *any_text(Dice dice, const OrrField *field)
{
    static const char *const texts[] = {"",      " ",   "%s%n", "../x", "\xE7\x81\xAB",
                                        "earth", "{0}", NULL};
    if (below(dice, 4) > 0)
        return json_string(any_word(dice, texts));
    char *longest = memset(orr_alloc(field->size, 1), 'w', field->size - 1);
    json_t *value = json_string(longest);
    free(longest);
    return value;
}

static json_t *change_struct(Dice dice, const OrrFieldTable *table, json_t *old);

/* These give a new reference, and leave `old` as it is. */
static json_t *change_element(Dice dice, const OrrField *field, json_t *old)
{
    if (field->type == ORR_FIELD_STRUCT)
        return change_struct(dice, field->table, old);
    if (field->refers_to)
        return json_string(any_key(dice, orr_mods_records(dice.mods, field->refers_to)));
    if (field->names)
        return json_string(any_word(dice, field->names));
    if (field->type == ORR_FIELD_BOOL)
        return json_boolean(below(dice, 2));
    return field->type == ORR_FIELD_TEXT ? any_text(dice, field) : any_number(dice, field);
}

static json_t *change_list(Dice dice, const OrrField *field, json_t *old)
{
    json_t *list = json_is_array(old) ? json_copy(old) : json_array();
    uint32_t at = below(dice, json_array_size(list));
    json_t *element = change_element(dice, field, json_array_get(list, at));
    if (field->is_list && below(dice, 8) == 0)
        json_array_clear(list);
    else if (!field->is_list || below(dice, 2))
        json_array_set(list, at, element);
    else
        json_array_append(list, element);
    bool fills = !field->is_list || below(dice, 8) == 0;
    while (fills && json_array_size(list) < field->capacity)
        json_array_append(list, element);
    json_decref(element);
    return list;
}

static json_t *change_struct(Dice dice, const OrrFieldTable *table, json_t *old)
{
    const OrrField *field = &table->fields[below(dice, table->field_count)];
    json_t *object = json_is_object(old) ? json_copy(old) : json_object();
    json_t *before = json_object_get(old, field->name), *value;
    if (below(dice, 16) == 0) {
        value = json_null();
    } else if (field->indexed_by) {
        const char *key = any_key(dice, orr_mods_records(dice.mods, field->indexed_by));
        value = json_is_object(before) ? json_copy(before) : json_object();
        json_object_set_new(value, key, change_element(dice, field, NULL));
    } else {
        value = (field->capacity ? change_list : change_element)(dice, field, before);
    }
    json_object_set_new(object, field->name, value);
    return object;
}

/* Leaves in `record` only what differs from `base`. */
static void keep_changes(json_t *record, json_t *base)
{
    const char *key;
    json_t *value;
    void *next;
    json_object_foreach_safe(record, next, key, value)
    {
        if (json_equal(value, json_object_get(base, key)))
            json_object_del(record, key);
        else
            keep_changes(value, json_object_get(base, key));
    }
}

static const RecordKind *any_kind(Dice dice)
{
    size_t count = 0;
    while (record_kinds[count].name)
        count++;
    /* The one record of rules has more fields than all the other kinds together. */
    const char *name = below(dice, 3) ? record_kinds[below(dice, count)].name : "rules";
    const RecordKind *kind = record_kinds;
    while (strcmp(kind->name, name) != 0)
        kind++;
    return kind;
}

static void change_record(Dice dice, json_t *file)
{
    const RecordKind *kind = any_kind(dice);
    if (!json_is_object(json_object_get(file, kind->name)))
        json_object_set_new(file, kind->name, json_object());
    json_t *records = json_object_get(file, kind->name);
    json_t *known = orr_mods_records(dice.mods, kind->name);
    const char *id = any_key(dice, json_object_size(records) && below(dice, 2) ? records : known);
    switch (below(dice, 20)) {
    case 0: json_object_set_new(records, id, json_null()); break;
    case 1: json_object_del(records, id); break;
    case 2: json_object_set_new(records, "new", json_pack("{ss}", "$inherit", id)); break;
    default: {
        json_t *base = json_object_get(known, id);
        json_t *old = base ? json_deep_copy(base) : json_object();
        json_object_update_recursive(old, json_object_get(records, id));
        json_t *record = change_struct(dice, kind->table, old);
        keep_changes(record, base);
        json_object_set_new(records, id, record);
        json_decref(old);
    }
    }
}

static void graft_record(Dice dice, const Content *whole, const Content *base, json_t *file)
{
    const char *kind = any_kind(dice)->name;
    small_base_graft(whole, base, kind, any_key(dice, orr_mods_records(content_mods(whole), kind)),
                     file);
}

size_t exercise_patch(const Content *whole, const Content *base, char *bytes, size_t size,
                      size_t room, OrrRandom *random)
{
    Dice dice = {content_mods(base), random};
    json_t *file = size > 0 ? orr_json_parse("", bytes, size, NULL) : json_object();
    size_t patched = 0;
    if (json_is_object(file)) {
        if (below(dice, 8) == 0)
            graft_record(dice, whole, base, file);
        for (uint32_t left = 1 + below(dice, 4); left > 0; left--)
            change_record(dice, file);
        patched = json_dumpb(file, NULL, 0, JSON_COMPACT);
        patched = patched <= room ? json_dumpb(file, bytes, room, JSON_COMPACT) : 0;
    }
    json_decref(file);
    return patched;
}
