/* Turns merged records into structs, and traces a fault back to the file that caused it. Any
 * thread. */
#include "engine/data/mod_set.h"
#include "engine/data/patch.h"

#include <orrery/json.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { RECORDS_SIZE_LIMIT = 192 << 20 };

typedef struct {
    const Layer *layer; /* NULL if no file has the record */
    bool has_whole_path;
} Origin;

/* How many characters of a key path lead to something in `record`. A list is set as a whole, so
 * whoever gave or added to the list gave all that is in it. */
static size_t matched_length(json_t *record, const char *path)
{
    const char *rest = path;
    while (*rest) {
        size_t length = strcspn(rest, ".[");
        if (json_object_get(record, rest))
            return strlen(path);
        record = json_object_getn(record, rest, length);
        if (!record)
            break;
        if (rest[length] != '.' || json_is_array(record) || orr_patch_is_operation(record))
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
        json_t *record = json_object_get(json_object_get(layer->kinds, kind), id);
        size_t length = record ? matched_length(record, path) : 0;
        if (json_object_get(record, INHERIT_KEY)) /* it starts afresh, with all that it inherits */
            length =
                matched_length(json_object_get(json_object_get(mods->records, kind), id), path);
        if (record && (length >= longest || json_is_null(record))) {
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
    OrrError fault;
    orr_fail(&fault, "%s%s%s.%s%s%s: %s", layer ? layer->path : "", layer ? ": " : "", kind, id,
             path[0] ? "." : "", path, cause);
    if (json_object_get(json_object_get(mods->faulty, kind), id))
        return orr_fail(error, "%s", "");
    orr_mods_tolerate(mods, &fault);
    return orr_fail(error, "%s", fault.message);
}

json_t *orr_mods_records(const OrrMods *mods, const char *kind)
{
    return json_object_get(mods->records, kind);
}

bool orr_mods_check_kinds(const OrrMods *mods, const char *const *kinds, OrrError *error)
{
    for (uint32_t i = 0; i < mods->layer_count; i++) {
        const char *kind;
        json_t *records;
        json_object_foreach(mods->layers[i].kinds, kind, records) {
            if (orr_name_index(kind, kinds) >= 0)
                continue;
            OrrError fault;
            orr_fail(&fault, "%s: %s: unknown kind of record%s", mods->layers[i].path, kind,
                     orr_hint_among(kind, kinds).text);
            if (!orr_mods_tolerate(mods, &fault))
                return orr_fail(error, "%s", fault.message);
        }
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
    json_object_foreach(json_object_get(mods->indices, kind), known, index) {
        if (strcmp(known, id) == 0 || json_integer_value(index) == HINT_CANDIDATES)
            break;
        orr_suggestion_offer(&suggestion, known);
    }
    if (orr_mods_set_by(mods, kind, id, missing))
        return orr_mods_fail(mods, kind, id, missing, error, "is required, so it cannot be null");
    return orr_mods_fail(mods, kind, id, NULL, error,
                         "there is no such record to patch, and a new one needs \"%s\"%s", missing,
                         orr_hint_from(&suggestion).text);
}

typedef struct {
    const OrrMods *mods;
    const char *kind, *id;
    OrrError *error;
    bool failed;
} Reading;

static bool blame(Decoder *decoder)
{
    Reading *reading = decoder->context;
    reading->failed = true;
    if (decoder->missing && !decoder->path[0])
        fail_incomplete(reading->mods, reading->kind, reading->id, decoder->missing,
                        reading->error);
    else
        orr_mods_fail(reading->mods, reading->kind, reading->id, decoder->path, reading->error,
                      "%s", decoder->cause.message);
    return orr_mods_go_on(reading->mods);
}

/* Leaves it as if it were empty, so that whoever goes on checking can trust its ranges. */
static void set_aside(const OrrMods *mods, const char *kind, const char *id,
                      const OrrFieldTable *table, char *value)
{
    json_t *empty = json_object();
    memset(value, 0, table->size);
    (void)!orr_decode(&(Decoder){0}, empty, table, value);
    if (!json_object_get(mods->faulty, kind))
        json_object_set_new(mods->faulty, kind, json_object());
    json_object_set_new(json_object_get(mods->faulty, kind), id, empty);
}

static bool read_record(const OrrMods *mods, const char *kind, const char *id, json_t *record,
                        const OrrFieldTable *table, char *value, OrrError *error)
{
    Reading reading = {mods, kind, id, error, false};
    Decoder decoder = {.indices = mods->indices,
                       .skips_id = true,
                       .computed = mods->computed,
                       .report = mods->faulty ? blame : NULL,
                       .context = &reading};
    if (mods->faulty && !orr_mods_go_on(mods))
        reading.failed = !orr_fail(error, "%s", "");
    else if (!orr_decode(&decoder, record, table, value))
        blame(&decoder);
    if (reading.failed && mods->faulty)
        set_aside(mods, kind, id, table, value);
    for (const OrrField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->type != ORR_FIELD_TEXT || strcmp(field->name, "id") != 0)
            continue;
        if (strlen(id) >= field->size && !reading.failed)
            return orr_mods_fail(mods, kind, id, NULL, error,
                                 "the id is too long: at most %u bytes fit", field->size - 1);
        orr_text_copy(value + field->offset, field->size, id);
    }
    return !reading.failed;
}

bool orr_mods_read_records(const OrrMods *mods, const char *kind, const OrrFieldTable *table,
                           OrrArena *arena, OrrRecords *records, OrrError *error)
{
    json_t *merged = json_object_get(mods->records, kind), *record;
    uint32_t count = 0, most = RECORDS_SIZE_LIMIT / table->size;
    const char *id;
    *records = (OrrRecords){0};
    json_object_foreach(merged, id, record)
        if (count++ == most)
            return orr_mods_fail(mods, kind, id, NULL, error, "at most %u such records fit", most);
    char *items = orr_arena_alloc(arena, count, table->size);
    count = 0;
    bool sound = true;
    json_object_foreach(merged, id, record) {
        sound = read_record(mods, kind, id, record, table, items + (size_t)count++ * table->size,
                            error) &&
                sound;
        if (!sound && !mods->faulty)
            return false;
    }
    *records = (OrrRecords){items, count};
    return sound;
}

bool orr_mods_read_document(const OrrMods *mods, const char *path, const OrrFieldTable *table,
                            void *value, OrrError *error)
{
    json_t *json = orr_json_read_file(path, error);
    if (!json)
        return false;
    Decoder decoder = {.indices = mods->indices};
    bool decoded = orr_decode(&decoder, json, table, value);
    json_decref(json);
    return decoded || orr_fail(error, "%s: %s%s%s", path, decoder.path, decoder.path[0] ? ": " : "",
                               decoder.cause.message);
}
