/* The text that a program shows, merged from its mods into an open-addressed table. Immutable once
 * read, so any thread. */
#include "engine/data/mod_set.h"

#include <orrery/random.h>

#include <stdlib.h>
#include <string.h>

struct OrrStrings {
    OrrString *entries; /* at least half are empty */
    size_t mask, count;
};

/* The entry that has `key`, or the empty one where it belongs. */
static OrrString *find_entry(const OrrStrings *strings, const char *key)
{
    for (uint64_t place = orr_hash_text(0, key);; place++) {
        OrrString *entry = &strings->entries[place & strings->mask];
        if (!entry->key || strcmp(entry->key, key) == 0)
            return entry;
    }
}

const char *orr_strings_find(const OrrStrings *strings, const char *key)
{
    return find_entry(strings, key)->text;
}

const OrrString *orr_strings_next(const OrrStrings *strings, size_t *cursor)
{
    while (*cursor <= strings->mask)
        if (strings->entries[(*cursor)++].key)
            return &strings->entries[*cursor - 1];
    return NULL;
}

static void make_room(OrrStrings *strings)
{
    if (2 * (strings->count + 1) <= strings->mask)
        return;
    OrrStrings old = *strings;
    strings->mask = 2 * old.mask + 1;
    strings->entries = orr_alloc(strings->mask + 1, sizeof(OrrString));
    size_t cursor = 0;
    for (const OrrString *entry; (entry = orr_strings_next(&old, &cursor));)
        *find_entry(strings, entry->key) = *entry;
    free(old.entries);
}

typedef struct {
    const OrrMods *mods;
    uint32_t mod;
    OrrStrings strings;
    OrrArena *arena;
} Merger;

static void set_string(Merger *merger, const char *key, const char *text, const char *file)
{
    make_room(&merger->strings);
    OrrString *entry = find_entry(&merger->strings, key);
    text = orr_arena_text(merger->arena, text);
    if (!entry->key) {
        *entry = (OrrString){orr_arena_text(merger->arena, key), .original = text,
                             .first_mod = merger->mod};
        merger->strings.count++;
    }
    entry->text = text;
    entry->file = file;
}

static bool merge_strings(Merger *merger, const ArchiveFile *file, JsonBudget *budget,
                          OrrError *error)
{
    json_t *object = orr_archive_read_object(file, budget, error), *text;
    bool sound = object || orr_mods_tolerate(merger->mods, error);
    const char *key;
    json_object_foreach(object, key, text) {
        if (json_is_string(text)) {
            set_string(merger, key, json_string_value(text), file->shown);
        } else if (sound) {
            orr_fail(error, "%s: %s: must be text in quotes", file->shown, key);
            sound = orr_mods_tolerate(merger->mods, error);
        }
    }
    json_decref(object);
    return sound;
}

static bool merge_archive(Merger *merger, const char *folder, OrrError *error)
{
    const Archive *archive = &merger->mods->mods[merger->mod]->archive;
    JsonBudget budget = {0};
    bool sound = orr_archive_check_json_size(archive, folder, error);
    for (uint32_t i = 0; sound && i < archive->file_count; i++)
        if (orr_archive_is_json_under(&archive->files[i], folder))
            sound = merge_strings(merger, &archive->files[i], &budget, error);
    return sound;
}

const OrrStrings *orr_mods_read_strings(const OrrMods *mods, const char *folder, OrrArena *arena,
                                        OrrError *error)
{
    OrrError unread; /* a listener is told of each fault even if the caller is not */
    error = error ? error : &unread;
    char key[ARCHIVE_PATH_SIZE];
    bool sound = orr_archive_key(folder, key, error);
    Merger merger = {mods, 0, {orr_alloc(2, sizeof(OrrString)), 1, 0}, arena};
    for (; sound && merger.mod < mods->mod_count; merger.mod++)
        sound = merge_archive(&merger, key, error);
    OrrStrings *strings = orr_arena_alloc(arena, 1, sizeof *strings);
    size_t room = merger.strings.mask + 1;
    *strings = merger.strings;
    strings->entries = memcpy(orr_arena_alloc(arena, room, sizeof(OrrString)),
                              merger.strings.entries, room * sizeof(OrrString));
    free(merger.strings.entries);
    return sound ? strings : NULL;
}
