/* The text that a program shows, merged from its mods into an open-addressed table. Immutable once
 * read, so any thread. */
#include "engine/data/mod_set.h"

#include <orrery/random.h>

#include <string.h>

typedef struct {
    const char *key, *text;
} Entry;

struct OrrStrings {
    Entry *entries; /* at least half are empty */
    size_t mask;
};

/* The entry that has `key`, or the empty one where it belongs. */
static Entry *find_entry(const OrrStrings *strings, const char *key)
{
    for (uint64_t place = orr_hash_text(0, key);; place++) {
        Entry *entry = &strings->entries[place & strings->mask];
        if (!entry->key || strcmp(entry->key, key) == 0)
            return entry;
    }
}

const char *orr_strings_find(const OrrStrings *strings, const char *key)
{
    return find_entry(strings, key)->text;
}

static OrrStrings *build_table(json_t *merged, OrrArena *arena)
{
    size_t capacity = 2;
    while (capacity < 2 * json_object_size(merged))
        capacity *= 2;
    OrrStrings *strings = orr_arena_alloc(arena, 1, sizeof *strings);
    *strings = (OrrStrings){orr_arena_alloc(arena, capacity, sizeof(Entry)), capacity - 1};
    const char *key;
    json_t *text;
    json_object_foreach(merged, key, text)
        *find_entry(strings, key) =
            (Entry){orr_arena_text(arena, key), orr_arena_text(arena, json_string_value(text))};
    return strings;
}

static bool merge_strings(const OrrMods *mods, json_t *merged, const ArchiveFile *file,
                          JsonBudget *budget, OrrError *error)
{
    json_t *object = orr_archive_read_object(file, budget, error), *text;
    bool sound = object || orr_mods_tolerate(mods, error);
    const char *key;
    json_object_foreach(object, key, text) {
        if (json_is_string(text)) {
            json_object_set(merged, key, text);
        } else if (sound) {
            orr_fail(error, "%s: %s: must be text in quotes", file->shown, key);
            sound = orr_mods_tolerate(mods, error);
        }
    }
    json_decref(object);
    return sound;
}

static bool merge_archive(const OrrMods *mods, json_t *merged, const Archive *archive,
                          const char *folder, OrrError *error)
{
    JsonBudget budget = {0};
    bool sound = orr_archive_check_json_size(archive, folder, error);
    for (uint32_t i = 0; sound && i < archive->file_count; i++)
        if (orr_archive_is_json_under(&archive->files[i], folder))
            sound = merge_strings(mods, merged, &archive->files[i], &budget, error);
    return sound;
}

const OrrStrings *orr_mods_read_strings(const OrrMods *mods, const char *folder, OrrArena *arena,
                                        OrrError *error)
{
    OrrError unread; /* a listener is told of each fault even if the caller is not */
    error = error ? error : &unread;
    char key[ARCHIVE_PATH_SIZE];
    bool sound = orr_archive_key(folder, key, error);
    json_t *merged = json_object();
    for (uint32_t i = 0; sound && i < mods->mod_count; i++)
        sound = merge_archive(mods, merged, &mods->mods[i]->archive, key, error);
    const OrrStrings *strings = sound ? build_table(merged, arena) : NULL;
    json_decref(merged);
    return strings;
}
