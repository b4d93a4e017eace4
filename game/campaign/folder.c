#include "game/campaign/folder.h"
#include "game/campaign/header.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define EXTENSION ".orrery"
#define NS_PER_S INT64_C(1000000000)

/* INT64_MIN unless it is a plain file: opening a pipe would wait for ever. */
static int64_t written_ns(const char *path)
{
    OrrPathInfo info = orr_os_path(path);
    return info.kind == ORR_PATH_FILE ? info.written_ns : INT64_MIN;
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

void save_folder_path(const char *folder, SaveKind kind, const char *title,
                      char path[SAVE_PATH_SIZE])
{
    char name[3 * NAME_SIZE] = "save";
    if (kind == SAVE_NAMED)
        escape(title, name);
    orr_text_format(path, SAVE_PATH_SIZE, "%s/%s-%s" EXTENSION, folder, save_kind_names[kind],
                    name);
}

static bool read_header(const char *path, SaveHeader *header, OrrError *error)
{
    OrrSaveReader *reader = orr_save_open(path, &save_format, ORR_SAVE_HEAD, error);
    bool is_readable = reader && header_read(reader, header, error);
    orr_save_close(reader);
    return is_readable;
}

/* "auto-8-1" and so on; but "quit-8", and then "quit-8-2". Gives the file's name within `path`. */
static const char *numbered_path(const char *folder, const CapturedSave *save, unsigned long number,
                                 char path[SAVE_PATH_SIZE])
{
    char suffix[24] = "";
    if (number > 1 || save->kind == SAVE_AUTO)
        orr_text_format(suffix, sizeof suffix, "-%lu", number);
    orr_text_format(path, SAVE_PATH_SIZE, "%s/%s-%" PRIu64 "%s" EXTENSION, folder,
                    save_kind_names[save->kind], save->seed, suffix);
    return strrchr(path, '/') + 1;
}

/* Whether the file is one that such a save may have been given. A player's own copy is not. */
static bool is_numbered(const char *folder, const CapturedSave *save, const char *name,
                        char path[SAVE_PATH_SIZE])
{
    const char *dash = strrchr(name, '-');
    return strcmp(name, numbered_path(folder, save, 1, path)) == 0 ||
           (dash &&
            strcmp(name, numbered_path(folder, save, strtoul(dash + 1, NULL, 10), path)) == 0);
}

/* Counts the saves of its kind that this one has grown from, and names the oldest of them. */
static uint32_t find_forebears(OrrFolder *files, const char *folder, const CapturedSave *save,
                               char oldest[SAVE_PATH_SIZE])
{
    uint32_t count = 0;
    int64_t oldest_ns = INT64_MAX;
    for (const char *file; (file = orr_os_folder_next(files));) {
        char path[SAVE_PATH_SIZE];
        SaveHeader header;
        if (!is_numbered(folder, save, file, path) || written_ns(path) == INT64_MIN ||
            !read_header(path, &header, NULL) || !lineage_includes(&save->lineage, &header.lineage))
            continue;
        count++;
        if (written_ns(path) < oldest_ns) {
            oldest_ns = written_ns(path);
            orr_text_copy(oldest, SAVE_PATH_SIZE, path);
        }
    }
    return count;
}

static bool commit(CapturedSave *save, OrrError *error)
{
    return orr_save_commit(save->writer, save->path, error) ||
           ((save->is_lean = orr_history_shed(save->writer)) &&
            orr_save_commit(save->writer, save->path, error));
}

static bool commit_automatic(const char *folder, CapturedSave *save, OrrError *error)
{
    OrrFolder *files = orr_os_folder_open(folder);
    if (!files)
        return orr_fail(error, "%s: %s", folder, strerror(errno));
    /* Until it is closed, so that two copies of the game do not choose one name. */
    orr_os_folder_lock(files);
    char *path = save->path;
    /* What was added to one of those is not in its lineage, so it may be ahead of any other. */
    if (save->kind == SAVE_LATEST || find_forebears(files, folder, save, path) <
                                         (save->kind == SAVE_AUTO ? AUTOSAVE_COUNT : 1)) {
        unsigned long number = 1;
        do
            numbered_path(folder, save, number++, path);
        while (orr_os_link(path).kind != ORR_PATH_NONE);
    }
    bool written = commit(save, error);
    orr_os_folder_close(files);
    return written;
}

/* Windows takes "Mars" and "mars" for one file, and saving one must not lose the other. */
static void avoid_other_case(CapturedSave *save)
{
    size_t stem = strlen(save->path) - strlen(EXTENSION);
    char wanted[3 * NAME_SIZE], found[sizeof wanted];
    orr_text_fold(wanted, sizeof wanted, save->title, ORR_FOLD_CASE);
    SaveHeader header;
    for (unsigned number = 2;
         written_ns(save->path) != INT64_MIN && read_header(save->path, &header, NULL) &&
         strcmp(header.title, save->title) != 0 && stem + 32 < SAVE_PATH_SIZE &&
         strcmp(orr_text_fold(found, sizeof found, header.title, ORR_FOLD_CASE), wanted) == 0;
         number++)
        orr_text_format(save->path + stem, SAVE_PATH_SIZE - stem, "%%-%u" EXTENSION, number);
}

CapturedSave save_folder_capture(Play *play, SaveKind kind, const char *title)
{
    lineage_advance(&play->tip, orr_pulse_hash(sim_pulse(play->sim)));
    CapturedSave save = {play_capture(play, title, &play->tip.lineage), kind,
                         .seed = play->setup.seed, .lineage = play->tip.lineage};
    orr_text_copy(save.title, sizeof save.title, title);
    return save;
}

bool save_folder_commit(const char *folder, CapturedSave *save, OrrError *error)
{
    if (save->kind == SAVE_NAMED || save->kind == SAVE_QUICK)
        save_folder_path(folder, save->kind, save->title, save->path);
    if (save->kind == SAVE_NAMED)
        avoid_other_case(save);
    bool written = save->path[0] ? commit(save, error) : commit_automatic(folder, save, error);
    orr_save_writer_destroy(save->writer);
    save->writer = NULL;
    return written;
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

bool save_folder_holds(const char *folder, SaveKind kind, const char *path)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' &&
           kind_of(path + length + 1) == kind;
}

/* Its header has the date on which it was last written whole. */
static void find_latest_date(const char *path, OrrTime *date)
{
    OrrSaveReader *reader = orr_save_open(path, &save_format, ORR_SAVE_WITH_HISTORY, NULL);
    OrrTime found;
    if (reader && orr_history_peek_date(reader, &found) && llabs(found - *date) < 100 * ORR_YEAR)
        *date = found;
    orr_save_close(reader);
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
    entry.is_readable = read_header(path, &header, &error);
    orr_text_copy(entry.title, sizeof entry.title,
                  entry.is_readable && header.title[0] ? header.title : name);
    if (entry.is_readable) {
        entry.date = header.date;
        entry.seed = header.seed;
        if (entry.kind == SAVE_LATEST)
            find_latest_date(path, &entry.date);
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
    OrrFolder *files = orr_os_folder_open(folder);
    if (!files)
        return (SaveList){0};
    SaveEntry *found = NULL;
    uint32_t count = 0, capacity = 0;
    for (const char *file; (file = orr_os_folder_next(files));) {
        char path[SAVE_PATH_SIZE];
        int64_t file_ns = written_ns(orr_text_format(path, sizeof path, "%s/%s", folder, file));
        if (file_ns == INT64_MIN)
            continue;
        if (ends_with(file, EXTENSION)) {
            found = orr_grow(found, &capacity, count + 1, sizeof *found);
            found[count++] = describe(path, file, content, arena);
        } else if (ends_with(file, ORR_SAVE_UNFINISHED) && strstr(file, EXTENSION ".") &&
                   time(NULL) - file_ns / NS_PER_S > ORR_DAY) {
            orr_os_remove(path);
        }
    }
    orr_os_folder_close(files);
    SaveEntry *entries = orr_arena_alloc(arena, count, sizeof *entries);
    if (count > 0)
        qsort(memcpy(entries, found, count * sizeof *found), count, sizeof *found, newest_first);
    free(found);
    return (SaveList){entries, count};
}
