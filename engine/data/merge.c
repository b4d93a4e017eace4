/* Lays the data files of all mods over each other, field by field. The files themselves are left as
 * they were read, so that a fault can be traced to one. Runs on the thread that opens the mods. */
#include "engine/data/mod_set.h"

#include <orrery/json.h>

enum { RECORD_LIMIT = 200000 };

/* A new reference to `old`, which may be NULL, as `patch` changes it. Objects merge; anything else
 * replaces, and a null stands for a field that is not given. */
static json_t *patched(json_t *old, json_t *patch)
{
    if (!json_is_object(old) || !json_is_object(patch))
        return json_incref(patch);
    json_t *merged = json_copy(old), *value;
    const char *key;
    json_object_foreach(patch, key, value)
        json_object_set_new(merged, key, patched(json_object_get(old, key), value));
    return merged;
}

static json_t *child_object(json_t *parent, const char *key)
{
    if (!json_object_get(parent, key))
        json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

/* `homes` gives the layer in which this mod has already defined each id of this kind. */
static bool merge_kind(OrrMods *mods, const char *kind, json_t *records, json_t *homes,
                       OrrError *error)
{
    const char *path = mods->layers[mods->layer_count - 1].path, *id;
    if (!json_is_object(records))
        return orr_fail(error, "%s: %s: must be an object of records by id, in { }", path, kind);
    json_t *merged = child_object(mods->records, kind),
           *indices = child_object(mods->indices, kind);
    json_t *record;
    json_object_foreach(records, id, record)
    {
        if (!id[0])
            return orr_fail(error, "%s: %s: an id may not be empty", path, kind);
        if (!json_is_object(record))
            return orr_fail(error, "%s: %s.%s: a record must be an object, in { }", path, kind, id);
        const json_t *home = json_object_get(homes, id);
        if (home)
            return orr_fail(error, "%s: %s.%s: is also in %s. A mod may give each id once", path,
                            kind, id, mods->layers[json_integer_value(home)].path);
        json_object_set_new(homes, id, json_integer(mods->layer_count - 1));

        json_t *old = json_object_get(merged, id);
        if (!old && json_object_size(merged) == RECORD_LIMIT)
            return orr_fail(error, "%s: %s: more than %d records", path, kind, RECORD_LIMIT);
        if (!old)
            json_object_set_new(indices, id, json_integer((json_int_t)json_object_size(merged)));
        json_object_set_new(merged, id, patched(old, record));
    }
    return true;
}

static bool merge_file(OrrMods *mods, const Mod *mod, const ArchiveFile *file, json_t *homes,
                       OrrError *error)
{
    json_t *kinds = orr_archive_read_object(file, error), *records;
    if (!kinds)
        return false;
    mods->layers =
        orr_grow(mods->layers, &mods->layer_capacity, mods->layer_count + 1, sizeof(Layer));
    mods->layers[mods->layer_count++] = (Layer){mod, file->shown, kinds};
    const char *kind;
    json_object_foreach(kinds, kind,
                        records) if (!merge_kind(mods, kind, records, child_object(homes, kind),
                                                 error)) return false;
    return true;
}

/* Parsed JSON takes many times the room of its text, so all of a mod's is bounded as one file is.
 */
static bool merge_mod(OrrMods *mods, const Mod *mod, OrrError *error)
{
    json_t *homes = json_object();
    uint64_t total_size = 0;
    bool merged = true;
    for (uint32_t i = 0; merged && i < mod->archive.file_count; i++) {
        const ArchiveFile *file = &mod->archive.files[i];
        if (!orr_archive_is_json_under(file, "data"))
            continue;
        total_size += file->size;
        merged = total_size <= ORR_JSON_SIZE_LIMIT
                     ? merge_file(mods, mod, file, homes, error)
                     : orr_fail(error, "%s: takes the mod's data files past their limit of %d MB",
                                file->shown, ORR_JSON_SIZE_LIMIT >> 20);
    }
    json_decref(homes);
    return merged;
}

bool orr_records_merge(OrrMods *mods, OrrError *error)
{
    mods->records = json_object();
    mods->indices = json_object();
    for (uint32_t i = 0; i < mods->mod_count; i++)
        if (!merge_mod(mods, mods->mods[i], error))
            return false;
    return true;
}
