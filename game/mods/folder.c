#include "game/mods/folder.h"
#include <orrery/os.h>

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINE_SIZE = ORR_OS_NAME_SIZE + 2 };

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
        if (orr_os_is_litter(name) || !could_be_mod(path))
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

static FILE *open_choices(const char *folder, char path[ORR_OS_PATH_SIZE])
{
    orr_text_format(path, ORR_OS_PATH_SIZE, "%s/disabled.txt", folder);
    return orr_os_path(path).kind == ORR_PATH_FILE ? orr_os_open(path) : NULL;
}

bool mods_folder_is_disabled(const char *folder, const char *name)
{
    char path[ORR_OS_PATH_SIZE], line[LINE_SIZE];
    FILE *file = open_choices(folder, path);
    bool found = false;
    while (!found && read_line(file, line))
        found = strcmp(line, name) == 0;
    if (file)
        fclose(file);
    return found;
}

typedef struct {
    char *text;
    uint32_t size, capacity;
} Choices;

static void add_choice(Choices *choices, const char *name)
{
    uint32_t size = (uint32_t)strlen(name) + 1;
    choices->text = orr_grow(choices->text, &choices->capacity, choices->size + size + 1, 1);
    snprintf(choices->text + choices->size, size + 1, "%s\n", name);
    choices->size += size;
}

bool mods_folder_set_disabled(const char *folder, const char *name, bool disabled, OrrError *error)
{
    char path[ORR_OS_PATH_SIZE], line[LINE_SIZE];
    Choices kept = {0};
    FILE *old = open_choices(folder, path);
    while (read_line(old, line))
        if (line[0] && strcmp(line, name) != 0)
            add_choice(&kept, line);
    if (old)
        fclose(old);
    if (disabled)
        add_choice(&kept, name);
    int cause = orr_os_replace(path, kept.text, kept.size, ORR_FILE_LASTING);
    free(kept.text);
    return cause == 0 || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}
