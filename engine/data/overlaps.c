/* Finds the fields and files that more than one mod changes. Any thread. */
#include "engine/data/mod_set.h"

#include <orrery/text.h>

#include <string.h>

enum { KEY_PATH_SIZE = 512 };

/* `touched` maps each key path or file to the mods that change it, in load order. */
static void note(json_t *touched, const char *what, uint32_t mod)
{
    if (!json_object_get(touched, what))
        json_object_set_new(touched, what, json_array());
    json_t *list = json_object_get(touched, what);
    size_t count = json_array_size(list);
    if (count == 0 || json_integer_value(json_array_get(list, count - 1)) != mod)
        json_array_append_new(list, json_integer(mod));
}

/* NOLINTNEXTLINE(misc-no-recursion): the JSON reader bounds the depth */
static void note_fields(json_t *touched, const char *path, json_t *value, uint32_t mod)
{
    if (!json_is_object(value)) {
        note(touched, path, mod);
        return;
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        char deeper[KEY_PATH_SIZE];
        const char *key = json_object_iter_key(at);
        if (key[0] == '$') /* an operator, which changes the field that holds it */
            note(touched, path, mod);
        else
            note_fields(
                touched,
                orr_text_format(deeper, sizeof deeper, "%s%s%s", path, *path ? "." : "", key),
                json_object_iter_value(at), mod);
    }
}

static bool replaces_by_path(const char *key)
{
    static const char *const adding[] = {"data/", "strings/", "scripts/"};
    for (size_t i = 0; i < ORR_COUNT(adding); i++)
        if (strncmp(key, adding[i], strlen(adding[i])) == 0)
            return false;
    return strchr(key, '/') != NULL;
}

static void note_mod(json_t *touched, const OrrMods *mods, uint32_t index)
{
    const Mod *mod = mods->mods[index];
    for (uint32_t i = 0; i < mods->layer_count; i++)
        if (mods->layers[i].mod == mod)
            note_fields(touched, "", mods->layers[i].kinds, index);
    for (uint32_t i = 0; i < mod->archive.file_count; i++)
        if (replaces_by_path(mod->archive.files[i].key))
            note(touched, mod->archive.files[i].key, index);
}

const OrrModsOverlap *orr_mods_overlaps(const OrrMods *mods, OrrArena *arena, uint32_t *count)
{
    json_t *touched = json_object();
    for (uint32_t i = 0; i < mods->mod_count; i++)
        if (!mods->mods[i]->manifest.foundation)
            note_mod(touched, mods, i);
    OrrModsOverlap *overlaps =
        orr_arena_alloc(arena, json_object_size(touched) + 1, sizeof *overlaps);
    *count = 0;
    for (void *at = json_object_iter(touched); at; at = json_object_iter_next(touched, at)) {
        const json_t *list = json_object_iter_value(at);
        uint32_t mod_count = (uint32_t)json_array_size(list);
        if (mod_count < 2)
            continue;
        uint32_t *indices = orr_arena_alloc(arena, mod_count, sizeof *indices);
        for (uint32_t i = 0; i < mod_count; i++)
            indices[i] = (uint32_t)json_integer_value(json_array_get(list, i));
        const char *what = orr_arena_text(arena, json_object_iter_key(at));
        overlaps[(*count)++] = (OrrModsOverlap){what, indices, mod_count};
    }
    json_decref(touched);
    return overlaps;
}
