#include "game/mods/folder.h"
#include <orrery/os.h>

#include <orrery/text.h>
#include <orrery/watch.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINE_SIZE = NAME_MAX + 3 };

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
        if (orr_watch_ignores(name) || !could_be_mod(path))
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
