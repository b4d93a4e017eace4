#include "game/script/library.h"

#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void keep_first(void *context, const char *fault)
{
    OrrError *first = context;
    if (first && !first->message[0])
        orr_fail(first, "%s", fault);
}

Faults faults_into(OrrError *error)
{
    if (error)
        error->message[0] = '\0';
    return (Faults){keep_first, error, 0};
}

void faults_report(Faults *faults, const char *message)
{
    char line[sizeof(OrrError)];
    script_copy_text(line, sizeof line, message);
    faults->count++;
    faults->report(faults->context, line);
}

void faults_add(Faults *faults, const ScriptFile *file, uint32_t line, const char *format, ...)
{
    OrrError cause, whole;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    orr_fail(&whole, "%s:%u: %s", file->shown, line, cause.message);
    faults_report(faults, whole.message);
}

OrrError library_describe(const Library *library, const OrrScriptFault *fault)
{
    const ScriptFile *file = library_file(library, fault->file);
    const char *path = file ? file->shown : fault->file;
    OrrError error;
    if (fault->column)
        orr_fail(&error, "%s:%u:%u: %s", path, fault->line, fault->column, fault->cause);
    else if (fault->line)
        orr_fail(&error, "%s:%u: %s", path, fault->line, fault->cause);
    else
        orr_fail(&error, "%s: %s", path, fault->cause);
    return error;
}

static bool is_script(const char *path)
{
    const char *ending = strrchr(path, '.');
    return strncmp(path, "scripts/", strlen("scripts/")) == 0 && ending &&
           strcmp(ending, ".lua") == 0;
}

static const char *keep(Library *library, const void *bytes, size_t size)
{
    return memcpy(orr_arena_alloc(&library->arena, size + 1, 1), bytes, size);
}

static void read_file(Library *library, const OrrMods *mods, uint32_t mod, uint32_t index,
                      Faults *faults)
{
    OrrFile contents;
    OrrError error;
    if (!orr_mods_read_own_file(mods, mod, index, &contents, &error)) {
        faults_report(faults, error.message);
        return;
    }
    OrrModsEntry found = orr_mods_own_file(mods, mod, index);
    const char *id = orr_mods_info(mods, mod).id;
    char name[sizeof(OrrScriptFault){0}.file];
    orr_text_format(name, sizeof name, "%s/%s", id, found.path);
    ScriptFile *file = &library->files[library->file_count++];
    *file = (ScriptFile){keep(library, name, strlen(name)),
                         keep(library, found.shown, strlen(found.shown)),
                         keep(library, id, strlen(id)),
                         keep(library, contents.bytes, contents.size),
                         contents.size,
                         {0}};
    library->fingerprint = orr_hash_text(orr_hash_text(library->fingerprint, name), file->text);
    free(contents.bytes);
}

/* Before it is read, since a small zip can hold a gigabyte of scripts. */
static bool fits(OrrModsEntry entry, uint64_t mod_size, Faults *faults)
{
    enum { MOD_SIZE_LIMIT = 16 << 20 };
    if (entry.size <= ORR_SCRIPT_SOURCE_LIMIT && mod_size <= MOD_SIZE_LIMIT)
        return true;
    OrrError error;
    orr_fail(&error, "%s:1:1: a script may be at most 1 MB long, and all of a mod's 16 MB",
             entry.shown);
    faults_report(faults, error.message);
    return false;
}

/* A second copy of a mod lies over the first, and its scripts take the place of the first's. */
static bool is_overlaid(const OrrMods *mods, uint32_t mod)
{
    OrrModsEntry entry;
    for (uint32_t later = mod + 1; later < orr_mods_count(mods); later++)
        if (strcmp(orr_mods_info(mods, later).id, orr_mods_info(mods, mod).id) == 0)
            for (uint32_t i = 0; (entry = orr_mods_own_file(mods, later, i)).path; i++)
                if (is_script(entry.path))
                    return true;
    return false;
}

/* With no library, only counts them. */
static uint32_t read_files(Library *library, const OrrMods *mods, Faults *faults)
{
    uint32_t count = 0;
    for (uint32_t mod = 0; mod < orr_mods_count(mods); mod++) {
        OrrModsEntry entry;
        uint64_t mod_size = 0;
        if (is_overlaid(mods, mod))
            continue;
        for (uint32_t i = 0; (entry = orr_mods_own_file(mods, mod, i)).path; i++) {
            if (!is_script(entry.path))
                continue;
            count++;
            mod_size += entry.size <= ORR_SCRIPT_SOURCE_LIMIT ? entry.size : 0;
            if (library && fits(entry, mod_size, faults))
                read_file(library, mods, mod, i, faults);
        }
    }
    return count;
}

Library *library_read(const OrrMods *mods, Faults *faults)
{
    Library *library = orr_alloc(1, sizeof *library);
    library->files =
        orr_arena_alloc(&library->arena, read_files(NULL, mods, faults), sizeof *library->files);
    read_files(library, mods, faults);
    return library;
}

void library_destroy(const Library *library)
{
    Library *own = (Library *)library;
    for (uint32_t i = 0; i < own->file_count; i++)
        free(own->files[i].code.bytes);
    orr_arena_release(&own->arena);
    free(own);
}

const ScriptFile *library_file(const Library *library, const char *name)
{
    for (uint32_t i = 0; i < library->file_count; i++)
        if (strcmp(library->files[i].name, name) == 0)
            return &library->files[i];
    return NULL;
}
