/* Opens a set of mods, and finds each file in the last mod that has it. Any thread. */
#include "engine/data/decode.h"
#include "engine/data/mod_set.h"

#include <stdlib.h>

/* One mistake in a program that writes data can make a million. */
enum { FAULT_LIMIT = 2000 };

static bool open_each(OrrMods *mods, const char *const *paths, uint32_t count, OrrError *error)
{
    for (uint32_t i = 0; i < count; i++) {
        Mod *mod = mods->mods[mods->mod_count++] = orr_alloc(1, sizeof *mod);
        mod->number = i;
        if (!orr_archive_open(&mod->archive, paths[i], error))
            return false;
        if (!orr_manifest_read(mod, error)) {
            if (!orr_mods_tolerate(mods, error))
                return false;
            mod->manifest = (Manifest){.version = "0"};
            orr_text_format(mod->manifest.id, MOD_ID_SIZE, "mod-%u", i);
        }
        mod->info = orr_manifest_describe(&mod->manifest, &mod->archive.arena);
    }
    return true;
}

bool orr_mods_go_on(const OrrMods *mods)
{
    return mods->listener.report && *mods->fault_count < FAULT_LIMIT;
}

bool orr_mods_tolerate(const OrrMods *mods, const OrrError *error)
{
    if (error && orr_mods_go_on(mods)) {
        mods->listener.report(mods->listener.context, error->message);
        if (++*mods->fault_count == FAULT_LIMIT)
            mods->listener.report(mods->listener.context,
                                  "there are too many faults to look for more");
    }
    return orr_mods_go_on(mods);
}

static OrrMods *open_all(const char *const *paths, uint32_t count, OrrFaultListener listener,
                         OrrError *error)
{
    OrrMods *mods = orr_alloc(1, sizeof *mods);
    mods->mods = orr_alloc(count, sizeof *mods->mods);
    mods->listener = listener;
    mods->faulty = listener.report ? json_object() : NULL;
    mods->fault_count = orr_alloc(1, sizeof *mods->fault_count);
    if (open_each(mods, paths, count, error) &&
        (orr_manifest_sort(mods->mods, count, error) || orr_mods_tolerate(mods, error)) &&
        orr_records_merge(mods, error))
        return mods;
    orr_mods_tolerate(mods, error);
    orr_mods_close(mods);
    return NULL;
}

OrrMods *orr_mods_open(const char *const *paths, uint32_t count, OrrError *error)
{
    return open_all(paths, count, (OrrFaultListener){0}, error);
}

OrrMods *orr_mods_open_to_check(const char *const *paths, uint32_t count, OrrFaultListener listener)
{
    OrrError error;
    return open_all(paths, count, listener, &error);
}

void orr_mods_close(OrrMods *mods)
{
    if (!mods)
        return;
    json_decref(mods->records);
    json_decref(mods->indices);
    json_decref(mods->ids);
    json_decref(mods->computed);
    json_decref(mods->faulty);
    json_decref(mods->optional);
    free(mods->fault_count);
    for (uint32_t i = 0; i < mods->layer_count; i++)
        json_decref(mods->layers[i].kinds);
    free(mods->layers);
    for (uint32_t i = 0; i < mods->mod_count; i++) {
        orr_archive_close(&mods->mods[i]->archive);
        json_decref(mods->mods[i]->declared);
        free(mods->mods[i]);
    }
    free(mods->mods);
    free(mods);
}

uint32_t orr_mods_count(const OrrMods *mods)
{
    return mods->mod_count;
}

OrrModInfo orr_mods_info(const OrrMods *mods, uint32_t index)
{
    ORR_ASSERT(index < mods->mod_count, "there is no mod %u", index);
    return mods->mods[index]->info;
}

const ArchiveFile *orr_mods_find_file(const OrrMods *mods, const char *path, OrrError *error)
{
    char key[ARCHIVE_PATH_SIZE];
    if (!orr_archive_key(path, key, error))
        return NULL;
    for (uint32_t i = mods->mod_count; i-- > 0;) {
        const ArchiveFile *file = orr_archive_find(&mods->mods[i]->archive, key);
        if (file)
            return file;
    }
    OrrSuggestion suggestion = {.typed = key};
    for (uint32_t i = 0; error && i < mods->mod_count; i++)
        for (uint32_t j = 0; j < mods->mods[i]->archive.file_count; j++)
            orr_suggestion_offer(&suggestion, mods->mods[i]->archive.files[j].key);
    orr_fail(error, "%s: no mod has this file%s", path, orr_hint_from(&suggestion).text);
    return NULL;
}

bool orr_mods_check_file(const OrrMods *mods, const char *path, OrrError *error)
{
    return orr_mods_find_file(mods, path, error) != NULL;
}

const char *orr_mods_shown_path(const OrrMods *mods, const char *path)
{
    const ArchiveFile *file = orr_mods_find_file(mods, path, NULL);
    return file ? file->shown : path;
}

bool orr_mods_check_path(const char *path, OrrError *error)
{
    char key[ARCHIVE_PATH_SIZE];
    return orr_archive_key(path, key, error);
}

bool orr_mods_read_file(const OrrMods *mods, const char *path, OrrFile *file, OrrError *error)
{
    *file = (OrrFile){0};
    const ArchiveFile *found = orr_mods_find_file(mods, path, error);
    return found && orr_archive_read(found, file, error);
}
