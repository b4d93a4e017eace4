#include "game/save/folder.h"
#include "engine/base/arena_text.h"
#include "game/save/header.h"

#include <orrery/text.h>

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define EXTENSION ".orrery"
#define NS_PER_S INT64_C(1000000000)

/* INT64_MIN unless it is a plain file: opening a pipe would wait for ever. */
static int64_t written_ns(const char *path)
{
    struct stat found;
    if (stat(path, &found) != 0 || !S_ISREG(found.st_mode))
        return INT64_MIN;
    int64_t seconds = larger(0, smaller(found.st_mtim.tv_sec, INT64_MAX / NS_PER_S - 1));
    return seconds * NS_PER_S + found.st_mtim.tv_nsec;
}

/* Writes as %XX whatever a file system might take for more than text. */
static void escape(const char *title, char *name)
{
    for (size_t i = 0; i < NAME_SIZE - 1 && title[i]; i++) {
        if ((unsigned char)title[i] < ' ' || strchr("%/\\:*?\"<>|\x7F", title[i]))
            name += strlen(orr_text_format(name, sizeof "%XX", "%%%02X", (unsigned)title[i]));
        else
            *name++ = title[i];
    }
    *name = '\0';
}

static void find_oldest_autosave(const char *folder, uint64_t seed, char path[SAVE_PATH_SIZE])
{
    int64_t oldest_ns = INT64_MAX;
    for (int slot = 1; slot <= AUTOSAVE_COUNT; slot++) {
        char other[SAVE_PATH_SIZE];
        orr_text_format(other, sizeof other, "%s/%s-%" PRIu64 "-%d" EXTENSION, folder,
                        save_kind_names[SAVE_AUTO], seed, slot);
        int64_t other_ns = written_ns(other);
        if (other_ns < oldest_ns) {
            oldest_ns = other_ns;
            orr_text_copy(path, SAVE_PATH_SIZE, other);
        }
    }
}

void save_folder_path(const char *folder, SaveKind kind, const char *title, uint64_t seed,
                      char path[SAVE_PATH_SIZE])
{
    if (kind == SAVE_AUTO) {
        find_oldest_autosave(folder, seed, path);
        return;
    }
    char name[3 * NAME_SIZE] = "save";
    if (kind == SAVE_NAMED)
        escape(title, name);
    else if (kind != SAVE_QUICK)
        orr_text_format(name, sizeof name, "%" PRIu64, seed);
    orr_text_format(path, SAVE_PATH_SIZE, "%s/%s-%s" EXTENSION, folder, save_kind_names[kind],
                    name);
}

static SaveKind kind_of(const char *name)
{
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        size_t length = strlen(save_kind_names[kind]);
        if (strncmp(name, save_kind_names[kind], length) == 0 && name[length] == '-')
            return kind;
    }
    return SAVE_NAMED;
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static SaveEntry describe(const char *path, const char *name, const Content *content,
                          OrrArena *arena)
{
    SaveEntry entry = {orr_arena_text(arena, path), kind_of(name), .written_ns = written_ns(path)};
    SaveHeader header = {0};
    GameSetup setup;
    OrrError error;
    OrrSaveReader *reader = orr_save_open(path, &save_format, ORR_SAVE_HEAD, &error);
    entry.is_readable = reader && header_read(reader, &header, &error);
    orr_save_close(reader);
    orr_text_copy(entry.title, sizeof entry.title,
                  entry.is_readable && header.title[0] ? header.title : name);
    if (entry.is_readable) {
        entry.date = header.date;
        entry.seed = header.seed;
    }
    if (!entry.is_readable || !header_find_setup(&header, content, &setup, &error))
        entry.fault = orr_arena_text(arena, error.message);
    return entry;
}

static int newest_first(const void *one, const void *other)
{
    const SaveEntry *a = one, *b = other;
    if (a->written_ns != b->written_ns)
        return a->written_ns > b->written_ns ? -1 : 1;
    return strcmp(a->path, b->path);
}

SaveList save_folder_list(const char *folder, const Content *content, OrrArena *arena)
{
    DIR *files = opendir(folder);
    if (!files)
        return (SaveList){0};
    SaveEntry *found = NULL;
    uint32_t count = 0, capacity = 0;
    for (const struct dirent *file; (file = readdir(files));) {
        char path[SAVE_PATH_SIZE];
        int64_t file_ns =
            written_ns(orr_text_format(path, sizeof path, "%s/%s", folder, file->d_name));
        if (file_ns == INT64_MIN)
            continue;
        if (ends_with(file->d_name, EXTENSION)) {
            found = orr_grow(found, &capacity, count + 1, sizeof *found);
            found[count++] = describe(path, file->d_name, content, arena);
        } else if (ends_with(file->d_name, ORR_SAVE_UNFINISHED) &&
                   strstr(file->d_name, EXTENSION ".") &&
                   time(NULL) - file_ns / NS_PER_S > ORR_DAY) {
            (void)unlink(path);
        }
    }
    (void)closedir(files);
    SaveEntry *entries = orr_arena_alloc(arena, count, sizeof *entries);
    if (count > 0)
        qsort(memcpy(entries, found, count * sizeof *found), count, sizeof *found, newest_first);
    free(found);
    return (SaveList){entries, count};
}
