/* All the mods are tried together. While that fails, the installed mod that is to blame is left
 * out, and the rest are tried again. */
#include "game/mods/loadout.h"
#include "game/script/scripts.h"

#include "game/content/media.h"
#include "game/mods/folder.h"
#include "game/sim/sim.h"

#include <orrery/image.h>
#include <orrery/os.h>
#include <orrery/random.h>
#include <orrery/watch.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

static void leave_out(Loadout *loadout, ListedMod *mod, const OrrError *fault)
{
    mod->state = MOD_BROKEN;
    mod->fault = orr_arena_text(&loadout->arena, fault->message);
    loadout->mod_list.broken_count++;
}

static ListedMod *find_loaded(const Loadout *loadout, const char *id)
{
    for (ListedMod *mod = loadout->mods; mod < loadout->mods + loadout->mod_list.count; mod++)
        if (mod->state == MOD_LOADED && strcmp(mod->summary.id, id) == 0)
            return mod;
    return NULL;
}

static void shelve(Loadout *loadout, const char *path, ModOrigin origin, const char *file_name)
{
    const char *name = file_name ? file_name : path;
    ListedMod mod = {path, file_name, {"", name, "", "", "", NULL, 0}, origin, MOD_LOADED, NULL};
    OrrError error;
    bool readable = orr_mods_peek(path, &loadout->arena, &mod.summary, &error);
    const ListedMod *twin = readable ? find_loaded(loadout, mod.summary.id) : NULL;
    if (origin == MOD_INSTALLED) {
        if (mods_folder_is_disabled(loadout->mod_list.folder, file_name))
            mod.state = MOD_DISABLED;
        else if (!readable)
            leave_out(loadout, &mod, &error);
        else if (twin && twin->origin == MOD_FROM_FLAG)
            mod.state = MOD_REPLACED;
    }
    loadout->mods[loadout->mod_list.count++] = mod;
}

/* `skipped`, which may be NULL, marks more mods to do without. */
static Content *try_mods(const Loadout *loadout, const bool *skipped, OrrError *error)
{
    const char **paths = orr_alloc(loadout->mod_list.count, sizeof *paths);
    uint32_t count = 0;
    for (uint32_t i = 0; i < loadout->mod_list.count; i++) {
        const ListedMod *mod = &loadout->mods[i];
        if (mod->state == MOD_LOADED && mod->origin != MOD_FROM_GAME && !(skipped && skipped[i]))
            paths[count++] = mod->path;
    }
    Content *content = scripts_load_content(
        &(ContentDef){paths, count, .language = loadout->language.text}, error);
    free(paths);
    return content;
}

static bool is_optional(const ListedMod *mod)
{
    return mod->origin == MOD_INSTALLED && mod->state == MOD_LOADED;
}

static ListedMod *find_named(const Loadout *loadout, const char *message)
{
    for (ListedMod *mod = loadout->mods; mod < loadout->mods + loadout->mod_list.count; mod++) {
        size_t length = strlen(mod->path);
        if (is_optional(mod) && strncmp(message, mod->path, length) == 0 &&
            (message[length] == '/' || message[length] == ':'))
            return mod;
    }
    return NULL;
}

/* Marks what needs a marked mod. False if that takes in one that must load. */
static bool mark_dependents(const Loadout *loadout, bool *marked)
{
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < loadout->mod_list.count; i++) {
            const ListedMod *mod = &loadout->mods[i];
            for (uint32_t j = 0; !marked[i] && j < mod->summary.required_count; j++) {
                const ListedMod *needed = find_loaded(loadout, mod->summary.required_ids[j]);
                marked[i] = needed && marked[needed - loadout->mods];
                grew |= marked[i];
            }
            if (marked[i] && mod->origin != MOD_INSTALLED)
                return false;
        }
    }
    return true;
}

/* A mod can break another's file, as by removing a record that it names. It is then the one without
 * which the fault is gone. */
static ListedMod *find_by_trial(const Loadout *loadout, const OrrError *fault)
{
    ListedMod *culprit = NULL;
    for (uint32_t i = loadout->mod_list.count; !culprit && i-- > 0;) {
        bool *skipped = orr_alloc(loadout->mod_list.count, sizeof *skipped);
        skipped[i] = true;
        if (is_optional(&loadout->mods[i]) && mark_dependents(loadout, skipped)) {
            OrrError error;
            Content *content = try_mods(loadout, skipped, &error);
            if (content || strcmp(error.message, fault->message) != 0)
                culprit = &loadout->mods[i];
            content_destroy(content);
        }
        free(skipped);
    }
    return culprit;
}

/* Where several mods each cause the same fault, no one of them is the culprit. */
static bool leave_out_all(Loadout *loadout, const OrrError *fault)
{
    bool *skipped = orr_alloc(loadout->mod_list.count, sizeof *skipped), any = false;
    for (uint32_t i = 0; i < loadout->mod_list.count; i++)
        any |= skipped[i] = is_optional(&loadout->mods[i]);
    OrrError error;
    loadout->content = any ? try_mods(loadout, skipped, &error) : NULL;
    for (uint32_t i = 0; loadout->content && i < loadout->mod_list.count; i++)
        if (skipped[i])
            leave_out(loadout, &loadout->mods[i], fault);
    free(skipped);
    return loadout->content != NULL;
}

static void put_in_load_order(Loadout *loadout)
{
    const OrrMods *mods = content_mods(loadout->content);
    ModList *mod_list = &loadout->mod_list;
    mod_list->loaded_count = 0;
    for (uint32_t i = 0; i < orr_mods_count(mods); i++) {
        ListedMod *found = find_loaded(loadout, orr_mods_info(mods, i).id);
        if (!found) /* its id was edited in the middle of the reading */
            return;
        ListedMod mod = *found, *place = loadout->mods + mod_list->loaded_count++;
        memmove(place + 1, place, (size_t)(found - place) * sizeof mod);
        *place = mod;
    }
    mod_list->overlaps = orr_mods_overlaps(mods, &loadout->arena, &mod_list->overlap_count);
}

static void load_what_loads(Loadout *loadout)
{
    OrrError *error = &loadout->error;
    loadout->mod_list.overlap_count = 0;
    for (;;) {
        loadout->content = try_mods(loadout, NULL, error);
        if (loadout->content)
            break;
        ListedMod *culprit = find_named(loadout, error->message);
        if (!culprit)
            culprit = find_by_trial(loadout, error);
        if (culprit)
            leave_out(loadout, culprit, error);
        else if (leave_out_all(loadout, error))
            break;
        else
            return;
    }
    put_in_load_order(loadout);
}

static bool locate_base(char path[ORR_OS_PATH_SIZE], OrrError *error)
{
    return orr_mods_locate("share/orrery/base", path, ORR_OS_PATH_SIZE, error);
}

Loadout *loadout_read(const LoadoutDef *def)
{
    Loadout *loadout = orr_alloc(1, sizeof *loadout);
    OrrArena *arena = &loadout->arena;
    loadout->read_at_s = time(NULL);
    loadout->stamp = loadout_stamp(def);
    loadout->language = def->language;
    FolderNames names = def->folder ? mods_folder_list(def->folder, arena) : (FolderNames){0};
    loadout->mods = orr_arena_alloc(arena, 1 + def->path_count + names.count, sizeof(ListedMod));
    loadout->mod_list = (ModList){.folder = def->folder, .mods = loadout->mods, .problem = ""};
    char base[ORR_OS_PATH_SIZE];
    if (!locate_base(base, &loadout->error))
        return loadout;
    shelve(loadout, orr_arena_text(&loadout->arena, base), MOD_FROM_GAME, NULL);
    for (uint32_t i = 0; i < def->path_count; i++)
        shelve(loadout, def->paths[i], MOD_FROM_FLAG, NULL);
    for (uint32_t i = 0; i < names.count; i++)
        shelve(loadout, orr_arena_join(arena, def->folder, "/", names.items[i]), MOD_INSTALLED,
               names.items[i]);
    load_what_loads(loadout);
    return loadout;
}

void loadout_destroy(Loadout *loadout)
{
    if (!loadout)
        return;
    content_destroy(loadout->content);
    orr_arena_release(&loadout->arena);
    free(loadout);
}

void loadout_reject(Loadout *loadout, const OrrError *fault)
{
    content_destroy(loadout->content);
    loadout->content = NULL;
    loadout->error = *fault;
    ListedMod *culprit = find_named(loadout, fault->message);
    if (!culprit)
        return;
    leave_out(loadout, culprit, fault);
    load_what_loads(loadout);
}

static bool check_image(const OrrMods *mods, const OrrModsEntry *entry, int64_t since_s,
                        OrrError *error)
{
    if (media_kind(entry->path) != MEDIA_PICTURE)
        return true;
    OrrPathInfo info = orr_os_path(entry->shown);
    if (info.kind == ORR_PATH_NONE || info.changed_ns / 1000000000 + 1 < since_s)
        return true;
    OrrImage image = {0};
    bool sound = orr_image_from_mods(mods, entry->path, &image, error);
    free(image.pixels);
    return sound;
}

void loadout_check_images(Loadout *loadout, int64_t since_s)
{
    for (bool sound = false; !sound && loadout->content;) {
        const OrrMods *mods = content_mods(loadout->content);
        uint32_t count;
        OrrModsEntry *entries = orr_mods_list(mods, "textures", &count);
        OrrError error;
        sound = true;
        for (uint32_t i = 0; sound && i < count; i++)
            sound = check_image(mods, &entries[i], since_s, &error);
        free(entries);
        if (!sound)
            loadout_reject(loadout, &error);
    }
}

uint64_t loadout_stamp(const LoadoutDef *def)
{
    OrrArena arena = {0};
    char base[ORR_OS_PATH_SIZE];
    uint64_t stamp = locate_base(base, NULL) ? orr_watch_stamp(base) : 0;
    for (uint32_t i = 0; i < def->path_count; i++)
        stamp += orr_watch_stamp(def->paths[i]);
    FolderNames names = def->folder ? mods_folder_list(def->folder, &arena) : (FolderNames){0};
    for (uint32_t i = 0; i < names.count; i++)
        stamp += mods_folder_is_disabled(def->folder, names.items[i])
                     ? orr_hash_text(0, names.items[i])
                     : orr_watch_stamp(orr_arena_join(&arena, def->folder, "/", names.items[i]));
    orr_arena_release(&arena);
    return stamp;
}

const ListedMod *loadout_find(const Loadout *loadout, const char *path)
{
    for (uint32_t i = 0; i < loadout->mod_list.count; i++)
        if (strcmp(loadout->mods[i].path, path) == 0)
            return &loadout->mods[i];
    return NULL;
}

bool loadout_has_same_mods(const Loadout *one, const Loadout *other)
{
    for (uint32_t i = 0; i < one->mod_list.loaded_count; i++)
        if (!find_loaded(other, one->mods[i].summary.id))
            return false;
    return one->mod_list.loaded_count == other->mod_list.loaded_count;
}
