#include "game/mods/folder.h"
#include "engine/base/arena_text.h"
#include "engine/base/files.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The last two are past what a mod may hold. */
enum { LINE_SIZE = NAME_MAX + 3, DEPTH_LIMIT = 20, STAMPED_FILE_LIMIT = 60000 };

/* What file managers, editors and version control leave behind is no part of a mod. */
static int is_wanted(const struct dirent *entry)
{
    const char *name = entry->d_name;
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
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

FolderNames mods_folder_list(const char *folder, OrrArena *arena)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    if (count < 0)
        return (FolderNames){0};
    FolderNames names = {.items = orr_arena_alloc(arena, (size_t)count + 1, sizeof *names.items)};
    for (int i = 0; i < count; i++) {
        const char *path = orr_arena_join(arena, folder, "/", entries[i]->d_name);
        if (could_be_mod(path))
            names.items[names.count++] = strrchr(path, '/') + 1;
        free(entries[i]);
    }
    free(entries);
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
    struct stat status;
    orr_text_format(path, PATH_MAX, "%s/disabled.txt", folder);
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "r") : NULL;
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
    int cause = orr_files_replace(path, text, size, FILE_LASTING);
    free(text);
    return cause == 0 || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}

/* A sum, so that the order of the listing does not matter. A folder's own time is left out, since
 * an editor's swap file changes it. */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is bounded */
static uint64_t stamp_tree(const char *path, uint32_t depth, uint32_t *seen)
{
    struct stat status;
    if ((depth == 0 ? stat : lstat)(path, &status) != 0)
        return 0;
    uint64_t stamp = orr_hash_text(0, path);
    if (!S_ISDIR(status.st_mode)) {
        stamp = orr_hash_u64(orr_hash_u64(stamp, (uint64_t)status.st_size), status.st_ino);
        return orr_hash_u64(orr_hash_u64(stamp, (uint64_t)status.st_ctim.tv_sec),
                            (uint64_t)status.st_ctim.tv_nsec);
    }
    DIR *listing = depth < DEPTH_LIMIT ? opendir(path) : NULL;
    if (!listing)
        return stamp;
    for (const struct dirent *entry; (entry = readdir(listing)) && ++*seen < STAMPED_FILE_LIMIT;) {
        char inner[PATH_MAX];
        if (is_wanted(entry))
            stamp += stamp_tree(orr_text_format(inner, sizeof inner, "%s/%s", path, entry->d_name),
                                depth + 1, seen);
    }
    closedir(listing);
    return stamp;
}

uint64_t mods_folder_stamp(const char *path)
{
    uint32_t seen = 0;
    return stamp_tree(path, 0, &seen);
}
