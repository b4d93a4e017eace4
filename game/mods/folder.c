#include "game/mods/folder.h"
#include <orrery/os.h>

#include <orrery/random.h>
#include <orrery/text.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The last two are past what a mod may hold. */
enum { LINE_SIZE = NAME_MAX + 3, DEPTH_LIMIT = 20, STAMPED_FILE_LIMIT = 60000 };

/* What file managers, editors and version control leave behind is no part of a mod. */
static bool is_wanted(const char *name)
{
    return name[0] != '.' && name[0] != '#' && name[strlen(name) - 1] != '~' &&
           strcmp(name, "__MACOSX") != 0;
}

/* Other archives than zips are listed too, so that the player is told why they do not load. */
static bool could_be_mod(const char *path)
{
    static const char *const endings[] = {".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < ORR_COUNT(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return orr_os_path(path).kind == ORR_PATH_FOLDER;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

FolderNames mods_folder_list(const char *folder, OrrArena *arena)
{
    OrrFolder *listing = orr_os_folder_open(folder);
    const char **found = NULL;
    uint32_t count = 0, capacity = 0;
    for (const char *name; listing && (name = orr_os_folder_next(listing));) {
        const char *path = orr_arena_join(arena, folder, "/", name);
        if (!is_wanted(name) || !could_be_mod(path))
            continue;
        found = orr_grow(found, &capacity, count + 1, sizeof *found);
        found[count++] = strrchr(path, '/') + 1;
    }
    orr_os_folder_close(listing);
    FolderNames names = {.items = orr_arena_alloc(arena, count + 1, sizeof *found), .count = count};
    if (found)
        qsort(memcpy(names.items, found, count * sizeof *found), count, sizeof *found, by_name);
    free(found);
    return names;
}

static bool read_line(FILE *file, char line[LINE_SIZE])
{
    if (!file || !fgets(line, LINE_SIZE, file))
        return false;
    line[strcspn(line, "\r\n")] = '\0';
    return true;
}

static FILE *open_choices(const char *folder, char path[PATH_MAX])
{
    orr_text_format(path, PATH_MAX, "%s/disabled.txt", folder);
    return orr_os_path(path).kind == ORR_PATH_FILE ? fopen(path, "r") : NULL;
}

bool mods_folder_is_disabled(const char *folder, const char *name)
{
    char path[PATH_MAX], line[LINE_SIZE];
    FILE *file = open_choices(folder, path);
    bool found = false;
    while (!found && read_line(file, line))
        found = strcmp(line, name) == 0;
    if (file)
        fclose(file);
    return found;
}

bool mods_folder_set_disabled(const char *folder, const char *name, bool disabled, OrrError *error)
{
    char path[PATH_MAX], line[LINE_SIZE], *text = NULL;
    size_t size = 0;
    FILE *old = open_choices(folder, path), *draft = open_memstream(&text, &size);
    ORR_ASSERT(draft, "out of memory");
    while (read_line(old, line))
        if (line[0] && strcmp(line, name) != 0)
            fprintf(draft, "%s\n", line);
    if (old)
        fclose(old);
    if (disabled)
        fprintf(draft, "%s\n", name);
    fclose(draft);
    int cause = orr_os_replace(path, text, size, ORR_FILE_LASTING);
    free(text);
    return cause == 0 || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}

/* A sum, so that the order of the listing does not matter. A folder's own time is left out, since
 * an editor's swap file changes it. */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is bounded */
static uint64_t stamp_tree(const char *path, uint32_t depth, uint32_t *seen)
{
    OrrPathInfo info = (depth == 0 ? orr_os_path : orr_os_link)(path);
    if (info.kind == ORR_PATH_NONE)
        return 0;
    uint64_t stamp = orr_hash_text(0, path);
    if (info.kind != ORR_PATH_FOLDER)
        return orr_hash_u64(orr_hash_u64(orr_hash_u64(stamp, info.size), info.number),
                            (uint64_t)info.changed_ns);
    OrrFolder *listing = depth < DEPTH_LIMIT ? orr_os_folder_open(path) : NULL;
    if (!listing)
        return stamp;
    for (const char *entry;
         (entry = orr_os_folder_next(listing)) && ++*seen < STAMPED_FILE_LIMIT;) {
        char inner[PATH_MAX];
        if (is_wanted(entry))
            stamp += stamp_tree(orr_text_format(inner, sizeof inner, "%s/%s", path, entry),
                                depth + 1, seen);
    }
    orr_os_folder_close(listing);
    return stamp;
}

uint64_t mods_folder_stamp(const char *path)
{
    uint32_t seen = 0;
    return stamp_tree(path, 0, &seen);
}
