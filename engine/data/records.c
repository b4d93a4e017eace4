/* Turns merged records into structs, and traces a fault back to the file that caused it. Any
 * thread. */
#include "engine/data/decode.h"
#include "engine/data/mod_set.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const Layer *layer; /* NULL if no file has the record */
    bool has_whole_path;
} Origin;

/* How many characters of a key path lead to something in `record`. A list is set as a whole, so
 * whoever gave the list gave all that is in it. */
static size_t matched_length(const json_t *record, const char *path)
{
    const char *rest = path;
    while (*rest) {
        size_t length = strcspn(rest, ".[");
        if (json_object_get(record, rest))
            return strlen(path);
        record = json_object_getn(record, rest, length);
        if (!record)
            break;
        if (rest[length] != '.' || json_is_array(record))
            return strlen(path);
        rest += length + 1;
    }
    return (size_t)(rest - path);
}

/* Of the files that have the most of the path, the last. */
static Origin find_origin(const OrrMods *mods, const char *kind, const char *id, const char *path)
{
    Origin origin = {0};
    size_t longest = 0;
    for (const Layer *layer = mods->layers; layer && layer < mods->layers + mods->layer_count;
         layer++) {
        const json_t *record = json_object_get(json_object_get(layer->kinds, kind), id);
        size_t length = record ? matched_length(record, path) : 0;
        if (record && length >= longest) {
            origin = (Origin){layer, path[length] == '\0'};
            longest = length;
        }
    }
    return origin;
}

const char *orr_mods_set_by(const OrrMods *mods, const char *kind, const char *id,
                            const char *field)
{
    Origin origin = find_origin(mods, kind, id, field);
    return origin.has_whole_path ? origin.layer->mod->manifest.id : NULL;
}

bool orr_mods_fail(const OrrMods *mods, const char *kind, const char *id, const char *field,
                   OrrError *error, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *path = field ? field : "";
    const Layer *layer = find_origin(mods, kind, id, path).layer;
    return orr_fail(error, "%s%s%s.%s%s%s: %s", layer ? layer->path : "", layer ? ": " : "", kind,
                    id, path[0] ? "." : "", path, cause);
}

bool orr_mods_check_kinds(const OrrMods *mods, const char *const *kinds, OrrError *error)
{
    for (uint32_t i = 0; i < mods->layer_count; i++) {
        const char *kind;
        json_t *records;
        json_object_foreach(mods->layers[i].kinds, kind,
                            records) if (orr_name_index(kind, kinds) <
                                         0) return orr_fail(error,
                                                            "%s: %s: unknown kind of record%s",
                                                            mods->layers[i].path, kind,
                                                            orr_hint_among(kind, kinds).text);
    }
    return true;
}

/* A record that lacks a required field is most often a patch whose id was mistyped. */
static bool fail_incomplete(const OrrMods *mods, const char *kind, const char *id,
                            const char *missing, OrrError *error)
{
    OrrSuggestion suggestion = {.typed = id};
    const char *known;
    json_t *index;
    json_object_foreach(json_object_get(mods->indices, kind), known, index)
    {
        if (strcmp(known, id) == 0)
            break;
        orr_suggestion_offer(&suggestion, known);
    }
    if (orr_mods_set_by(mods, kind, id, missing))
        return orr_mods_fail(mods, kind, id, missing, error, "is required, so it cannot be null");
    return orr_mods_fail(mods, kind, id, NULL, error,
                         "there is no such record to patch, and a new one needs \"%s\"%s", missing,
                         orr_hint_from(&suggestion).text);
}

static bool read_record(const OrrMods *mods, const char *kind, const char *id, json_t *record,
                        const OrrFieldTable *table, char *value, OrrError *error)
{
    Decoder decoder = {.indices = mods->indices, .skips_id = true};
    if (!orr_decode(&decoder, record, table, value)) {
        if (decoder.missing && !decoder.path[0])
            return fail_incomplete(mods, kind, id, decoder.missing, error);
        return orr_mods_fail(mods, kind, id, decoder.path, error, "%s", decoder.cause.message);
    }
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->type != ORR_FIELD_TEXT || strcmp(field->name, "id") != 0)
            continue;
        if (strlen(id) >= field->size)
            return orr_mods_fail(mods, kind, id, NULL, error,
                                 "the id is too long: at most %u bytes fit", field->size - 1);
        orr_text_copy(value + field->offset, field->size, id);
    }
    return true;
}

bool orr_mods_read_records(const OrrMods *mods, const char *kind, const OrrFieldTable *table,
                           OrrArena *arena, OrrRecords *records, OrrError *error)
{
    json_t *merged = json_object_get(mods->records, kind), *record;
    char *items = orr_arena_alloc(arena, json_object_size(merged), table->size);
    uint32_t count = 0;
    const char *id;
    *records = (OrrRecords){0};
    json_object_foreach(merged, id, record) if (!read_record(mods, kind, id, record, table,
                                                             items + (size_t)count++ * table->size,
                                                             error)) return false;
    *records = (OrrRecords){items, count};
    return true;
}
