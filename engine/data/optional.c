/* Records that give way to mods which were written without knowing of them. On the thread that
 * opens the mods. */
#include "engine/data/mod_set.h"
#include "engine/data/patch.h"

static json_t *record_in(const Layer *layer, const char *kind, const char *id)
{
    return json_object_get(json_object_get(layer->kinds, kind), id);
}

static bool is_whole(json_t *record, const OrrFieldTable *table)
{
    for (uint32_t i = 0; i < table->field_count; i++) {
        json_t *value = json_object_get(record, table->fields[i].name);
        if (table->fields[i].required && (!value || orr_patch_is_operation(value)))
            return false;
    }
    return json_is_object(record) && !json_object_get(record, INHERIT_KEY);
}

/* The record as the layers from `first` on make it. NULL if they need what came before. */
static json_t *merge_from(const OrrMods *mods, uint32_t first, const char *kind, const char *id)
{
    json_t *merged = NULL;
    size_t copied = 0;
    for (uint32_t i = first; i < mods->layer_count; i++) {
        json_t *change = record_in(&mods->layers[i], kind, id), *old = merged;
        if (!change)
            continue;
        Patcher patcher = {.computed = mods->computed, .copied = &copied};
        merged = json_is_object(change) && !json_object_get(change, INHERIT_KEY)
                     ? orr_patch(&patcher, old, change)
                     : NULL;
        json_decref(old);
        if (!merged)
            break;
    }
    return merged;
}

static void yield_to_whole_ones(OrrMods *mods, const OrrRecordKind *kind)
{
    json_t *marked = json_object_get(mods->optional, kind->kind), *layer;
    const char *id;
    void *next;
    json_object_foreach_safe(marked, next, id, layer)
    {
        uint32_t at = (uint32_t)json_integer_value(layer) + 1;
        while (at < mods->layer_count &&
               !is_whole(record_in(&mods->layers[at], kind->kind, id), kind->table))
            at++;
        json_t *records = orr_mods_records(mods, kind->kind);
        json_t *theirs = json_object_get(records, id) ? merge_from(mods, at, kind->kind, id) : NULL;
        if (theirs) {
            json_object_set_new(records, id, theirs);
            json_object_del(marked, id);
        }
    }
}

static bool lacks(const OrrMods *mods, const char *kind, const char *id)
{
    return kind && id && !json_object_get(orr_mods_records(mods, kind), id);
}

static bool dangles(const OrrMods *mods, json_t *record, const OrrFieldTable *table);

static bool element_dangles(const OrrMods *mods, json_t *value, const OrrField *field)
{
    return lacks(mods, field->refers_to, json_string_value(value)) ||
           (field->table && dangles(mods, value, field->table));
}

static bool dangles(const OrrMods *mods, json_t *record, const OrrFieldTable *table)
{
    for (uint32_t i = 0; i < table->field_count; i++) {
        const OrrField *field = &table->fields[i];
        json_t *value = json_object_get(record, field->name), *item;
        const char *key;
        size_t index;
        json_array_foreach(value, index, item)
            if (element_dangles(mods, item, field))
                return true;
        json_object_foreach(value, key, item)
            if (lacks(mods, field->indexed_by, key))
                return true;
        if (element_dangles(mods, value, field))
            return true;
    }
    return false;
}

static bool drop_dangling(OrrMods *mods, const OrrRecordKind *kind)
{
    json_t *records = orr_mods_records(mods, kind->kind), *layer;
    const char *id;
    bool dropped = false;
    json_object_foreach(json_object_get(mods->optional, kind->kind), id, layer)
        if (dangles(mods, json_object_get(records, id), kind->table))
            dropped |= json_object_del(records, id) == 0;
    return dropped;
}

void orr_mods_settle_optional(OrrMods *mods, const OrrRecordKind *kinds, uint32_t count)
{
    if (json_object_size(mods->optional) == 0)
        return;
    for (uint32_t i = 0; i < count; i++)
        yield_to_whole_ones(mods, &kinds[i]);
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (uint32_t i = 0; i < count; i++)
            dropped |= drop_dangling(mods, &kinds[i]);
    }
    orr_records_index(mods);
}
