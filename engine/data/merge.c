/* Lays the data files of all mods over each other, field by field. The files themselves are left as
 * they were read, so that a fault can be traced to one. Runs on the thread that opens the mods. */
#include "engine/data/mod_set.h"
#include "engine/data/patch.h"

#include <stdlib.h>

enum { RECORD_LIMIT = 200000, INHERITANCE_LIMIT = 32, COPY_LIMIT = 1000000 };

/* One record of one file, until it has been merged. */
typedef struct {
    const char *path, *kind, *id;
    json_t *record;
    bool started;
} Change;

/* The records of one mod. `places` leads from kind and id to a place in `changes`. */
typedef struct {
    OrrMods *mods;
    Change *changes;
    uint32_t count, capacity;
    json_t *places;
    JsonBudget budget;
    size_t copied; /* see Patcher */
    OrrError *error;
} Merger;

static json_t *child_object(json_t *parent, const char *key)
{
    if (!json_object_get(parent, key))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

static Change *find_change(const Merger *merger, const char *kind, const char *id)
{
    const json_t *place = json_object_get(json_object_get(merger->places, kind), id);
    return place ? &merger->changes[json_integer_value(place)] : NULL;
}

static bool refuse(const Merger *merger, const Change *change, const char *field, const char *cause,
                   const char *hint)
{
    orr_fail(merger->error, "%s: %s.%s%s%s: %s%s", change->path, change->kind, change->id,
             field[0] ? "." : "", field, cause, hint);
    return orr_mods_tolerate(merger->mods, merger->error);
}

static bool note_change(Merger *merger, Change change)
{
    const Change *earlier = find_change(merger, change.kind, change.id);
    if (!change.id[0])
        return refuse(merger, &change, "", "an id may not be empty", "");
    if (!json_is_object(change.record) && !json_is_null(change.record))
        return refuse(merger, &change, "",
                      "a record must be an object, in { }, or null to remove it", "");
    if (earlier) {
        char cause[sizeof(OrrError)];
        return refuse(merger, &change, "",
                      orr_text_format(cause, sizeof cause, "is also in %s", earlier->path),
                      ". A mod may give each id once");
    }
    json_object_set_new(child_object(merger->places, change.kind), change.id,
                        json_integer(merger->count));
    merger->changes =
        orr_grow(merger->changes, &merger->capacity, merger->count + 1, sizeof change);
    merger->changes[merger->count++] = change;
    return true;
}

/* These keys are taken out, so that nothing else need know of them. A mod's records are merged once
 * all its files are read, so it clears only what came before it. */
static void take_marks(OrrMods *mods, const char *kind, json_t *records)
{
    if (json_is_true(json_object_get(records, CLEAR_KEY))) {
        json_object_del(records, CLEAR_KEY);
        json_object_clear(json_object_get(mods->records, kind));
        json_object_del(mods->optional, kind);
    }
    const char *id;
    json_t *record;
    json_object_foreach(records, id, record)
        if (json_is_true(json_object_get(record, OPTIONAL_KEY))) {
            json_object_del(record, OPTIONAL_KEY);
            json_object_set_new(child_object(mods->optional, kind), id,
                                json_integer(mods->layer_count - 1));
        }
}

static bool read_layer(Merger *merger, const Mod *mod, const ArchiveFile *file)
{
    OrrMods *mods = merger->mods;
    json_t *kinds = orr_archive_read_object(file, &merger->budget, merger->error), *records,
           *record;
    if (!kinds)
        return orr_mods_tolerate(mods, merger->error);
    mods->layers =
        orr_grow(mods->layers, &mods->layer_capacity, mods->layer_count + 1, sizeof(Layer));
    mods->layers[mods->layer_count++] = (Layer){mod, file->shown, kinds};
    const char *kind, *id;
    json_object_foreach(kinds, kind, records) {
        if (!json_is_object(records)) {
            orr_fail(merger->error, "%s: %s: must be an object of records by id, in { }%s",
                     file->shown, kind,
                     json_is_null(records) ? ". To remove them all, write {\"" CLEAR_KEY "\": true}"
                                           : "");
            if (!orr_mods_tolerate(mods, merger->error))
                return false;
        }
        take_marks(mods, kind, records);
        json_object_foreach(records, id, record)
            if (!note_change(merger, (Change){file->shown, kind, id, record, false}))
                return false;
    }
    return true;
}

static bool apply(Merger *merger, Change *change, int depth);

/* A record inherits from another as this mod leaves it, whichever of its files either is in. */
static bool inherit(Merger *merger, const Change *change, int depth, json_t **ancestor)
{
    json_t *merged = child_object(merger->mods->records, change->kind);
    const char *id = json_string_value(json_object_get(change->record, INHERIT_KEY));
    *ancestor = NULL;
    if (!id)
        return refuse(merger, change, INHERIT_KEY, "must be the id of a record of the same kind",
                      "");
    Change *theirs = find_change(merger, change->kind, id);
    if (theirs && ((theirs->started && theirs->record) || depth == INHERITANCE_LIMIT))
        return refuse(merger, change, INHERIT_KEY,
                      "inheritance goes round in a loop, or too deep, through ", id);
    if (theirs && !theirs->started && !apply(merger, theirs, depth + 1))
        return false;
    *ancestor = json_object_get(merged, id);
    return *ancestor || refuse(merger, change, INHERIT_KEY, "there is no such record",
                               orr_hint_among_keys(id, merged).text);
}

static bool apply_patch(Merger *merger, const Change *change, int depth)
{
    json_t *merged = child_object(merger->mods->records, change->kind);
    json_t *old = json_object_get(merged, change->id);
    if (json_is_null(change->record))
        return json_object_del(merged, change->id) == 0 ||
               refuse(merger, change, "", "there is no such record to remove",
                      orr_hint_among_keys(change->id, merged).text);
    if (!old && json_object_size(merged) == RECORD_LIMIT)
        return orr_fail(merger->error, "%s: %s: more than %d records", change->path, change->kind,
                        RECORD_LIMIT);
    if (json_object_get(change->record, INHERIT_KEY)) {
        bool goes_on = inherit(merger, change, depth, &old);
        if (!old)
            return goes_on;
    }
    Patcher patcher = {.computed = merger->mods->computed, .copied = &merger->copied};
    json_t *patched = orr_patch(&patcher, old, change->record);
    if (merger->copied > COPY_LIMIT) {
        json_decref(patched);
        return orr_fail(merger->error, "%s: %s.%s: the mod inherits or patches more than %d values",
                        change->path, change->kind, change->id, COPY_LIMIT);
    }
    if (!patched)
        return refuse(merger, change, patcher.path, patcher.cause.message,
                      old ? "" : orr_hint_among_keys(change->id, merged).text);
    return json_object_set_new(merged, change->id, patched) == 0;
}

/* A change that has started and still has its record is in progress. */
static bool apply(Merger *merger, Change *change, int depth)
{
    change->started = true;
    bool applied = apply_patch(merger, change, depth);
    change->record = NULL;
    return applied;
}

/* Parsed JSON takes many times the room of its text, so all of a mod's is bounded as one file is.
 */
static bool merge_mod(OrrMods *mods, const Mod *mod, OrrError *error)
{
    Merger merger = {mods, .places = json_object(), .error = error};
    bool merged = orr_archive_check_json_size(&mod->archive, "data", error);
    for (uint32_t i = 0; merged && i < mod->archive.file_count; i++)
        if (orr_archive_is_json_under(&mod->archive.files[i], "data"))
            merged = read_layer(&merger, mod, &mod->archive.files[i]);
    for (uint32_t i = 0; merged && i < merger.count; i++)
        merged = merger.changes[i].started || apply(&merger, &merger.changes[i], 0);
    json_decref(merger.places);
    free(merger.changes);
    return merged;
}

bool orr_records_merge(OrrMods *mods, OrrError *error)
{
    mods->records = json_object();
    mods->indices = json_object();
    mods->ids = json_object();
    mods->optional = json_object();
    mods->computed = json_object();
    for (uint32_t i = 0; i < mods->mod_count; i++)
        if (!merge_mod(mods, mods->mods[i], error))
            return false;
    orr_records_index(mods);
    return true;
}

void orr_records_index(OrrMods *mods)
{
    const char *kind, *id;
    json_t *records, *record;
    json_object_clear(mods->indices);
    json_object_clear(mods->ids);
    json_object_foreach(mods->records, kind, records) {
        json_t *indices = child_object(mods->indices, kind), *ids = json_array();
        json_object_set_new(mods->ids, kind, ids);
        json_object_foreach(records, id, record) {
            json_object_set_new(indices, id, json_integer((json_int_t)json_array_size(ids)));
            json_array_append_new(ids, json_string_nocheck(id));
        }
    }
}
