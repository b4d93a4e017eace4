/* Opens a folder or a zip, finds the mod in it, and gives each of its files one spelling. */
#include "engine/data/archive.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ROOT_DEPTH_LIMIT = 2, UNPACKED_SIZE_LIMIT = 1 << 30 };

const char orr_archive_link_fault[] = "a mod may not hold links. Put a copy there";

bool orr_archive_key(const char *path, char key[ARCHIVE_PATH_SIZE], OrrError *error)
{
    if (strlen(path) >= ARCHIVE_PATH_SIZE)
        return orr_fail(error, "%.60s...: the path is too long", path);
    if (path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':'))
        return orr_fail(error, "%s: a path must start inside the mod", path);
    size_t used = 0;
    for (const char *part = path; *part; part += strspn(part, "/\\")) {
        size_t length = strcspn(part, "/\\");
        if (length == 2 && part[0] == '.' && part[1] == '.')
            return orr_fail(error, "%s: a path in a mod may not contain \"..\"", path);
        if (length != 1 || part[0] != '.') {
            if (used > 0)
                key[used++] = '/';
            for (size_t i = 0; i < length; i++)
                key[used++] = (char)(part[i] >= 'A' && part[i] <= 'Z' ? part[i] | 0x20 : part[i]);
        }
        part += length;
    }
    key[used] = '\0';
    return true;
}

static bool open_folder_or_zip(Archive *archive, OrrError *error)
{
    OrrPathInfo info = orr_os_path(archive->path);
    if (info.kind == ORR_PATH_NONE)
        return orr_fail(error, "%s: %s", archive->path, strerror(errno));
    if (info.kind == ORR_PATH_FOLDER)
        return true;
    bool is_zip = false;
    if (info.kind == ORR_PATH_FILE) {
        FILE *file = orr_os_open(archive->path);
        if (!file)
            return orr_fail(error, "%s: %s", archive->path, strerror(errno));
        char magic[2];
        is_zip = fread(magic, 2, 1, file) == 1 && memcmp(magic, "PK", 2) == 0;
        fclose(file);
    }
    if (!is_zip)
        return orr_fail(error, "%s: a mod must be a folder or a zip", archive->path);
    archive->zip = orr_zip_open(archive->path, error);
    return archive->zip != NULL;
}

void orr_archive_add(Archive *archive, ArchiveFile file)
{
    file.shown = orr_arena_join(&archive->arena, archive->path, "/", file.name);
    archive->files =
        orr_grow(archive->files, &archive->file_capacity, archive->file_count + 1, sizeof file);
    archive->files[archive->file_count++] = file;
}

static bool list_files(Archive *archive, const char *root, uint32_t deepest, OrrError *error)
{
    archive->file_count = 0;
    return (archive->zip ? orr_zip_list : orr_folder_list)(archive, root, deepest, error);
}

static const char *last_part(const char *name)
{
    return strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
}

/* The shallowest folder with a mod.json. */
static const char *find_root(Archive *archive, OrrError *error)
{
    for (uint32_t depth = 0; depth <= ROOT_DEPTH_LIMIT; depth++) {
        if (!list_files(archive, "", depth, error))
            return NULL;
        const ArchiveFile *found = NULL;
        for (uint32_t i = 0; i < archive->file_count; i++) {
            const ArchiveFile *file = &archive->files[i];
            if (strcasecmp(last_part(file->name), "mod.json") != 0)
                continue;
            if (found) {
                orr_fail(error, "%s: holds more than one mod (%s and %s). Give each by itself",
                         archive->path, found->shown, file->shown);
                return NULL;
            }
            found = file;
        }
        if (found)
            return orr_arena_text_part(&archive->arena, found->name,
                                       (size_t)(last_part(found->name) - found->name));
    }
    orr_fail(error, "%s: has no mod.json, at its top or one or two folders down", archive->path);
    return NULL;
}

/* Folding can treble the size of a character. */
typedef struct {
    char text[3 * ARCHIVE_PATH_SIZE];
} FoldedKey;

static FoldedKey folded(const char *key)
{
    FoldedKey result;
    orr_text_fold(result.text, sizeof result.text, key, ORR_FOLD_CASE);
    return result;
}

static bool give_keys(Archive *archive, const char *root, OrrError *error)
{
    uint64_t total_size = 0;
    for (uint32_t i = 0; i < archive->file_count; i++) {
        ArchiveFile *file = &archive->files[i];
        char key[ARCHIVE_PATH_SIZE];
        if (file->fault)
            return orr_fail(error, "%s: %s", file->shown, file->fault);
        if (!orr_archive_key(file->name + strlen(root), key, NULL))
            return orr_fail(error, "%s: this path is too long, or leaves the mod", file->shown);
        total_size += file->size;
        if (archive->zip && (file->size > UNPACKED_SIZE_LIMIT || total_size > UNPACKED_SIZE_LIMIT))
            return orr_fail(error, "%s: unpacks to more than the %d MB that a zip may",
                            archive->path, UNPACKED_SIZE_LIMIT >> 20);
        file->key = orr_arena_text(&archive->arena, folded(key).text);
    }
    return true;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const ArchiveFile *)a)->key, ((const ArchiveFile *)b)->key);
}

static void sort_files(Archive *archive)
{
    if (archive->file_count > 1)
        qsort(archive->files, archive->file_count, sizeof *archive->files, compare_keys);
}

/* A mod for 0.1.0 may have both É.png and é.png, so such twins keep their own spellings. */
static void part_twins(Archive *archive, const char *root)
{
    ArchiveFile *files = archive->files;
    for (uint32_t first = 0, end; first < archive->file_count; first = end) {
        end = first + 1;
        while (end < archive->file_count && compare_keys(&files[first], &files[end]) == 0)
            end++;
        char key[ARCHIVE_PATH_SIZE];
        for (uint32_t i = first; end - first > 1 && i < end; i++)
            if (orr_archive_key(files[i].name + strlen(root), key, NULL))
                files[i].key = orr_arena_text(&archive->arena, key);
    }
}

static bool list_mod(Archive *archive, OrrError *error)
{
    const char *root = find_root(archive, error);
    if (!root || !list_files(archive, root, UINT32_MAX, error) || !give_keys(archive, root, error))
        return false;
    sort_files(archive);
    part_twins(archive, root);
    sort_files(archive);
    for (uint32_t i = 1; i < archive->file_count; i++)
        if (compare_keys(&archive->files[i - 1], &archive->files[i]) == 0)
            return orr_fail(error, "%s and %s differ only in letter case. Rename one",
                            archive->files[i - 1].shown, archive->files[i].shown);
    return true;
}

bool orr_archive_open(Archive *archive, const char *path, OrrError *error)
{
    char *trimmed = orr_arena_text(&archive->arena, path);
    for (size_t length = strlen(trimmed); length > 1 && trimmed[length - 1] == '/';)
        trimmed[--length] = '\0';
    archive->path = trimmed;
    return open_folder_or_zip(archive, error) && list_mod(archive, error);
}

void orr_archive_close(Archive *archive)
{
    orr_zip_close(archive->zip);
    free(archive->files);
    orr_arena_release(&archive->arena);
}

static const ArchiveFile *find_key(const Archive *archive, const char *key)
{
    return bsearch(&(ArchiveFile){.key = key}, archive->files, archive->file_count,
                   sizeof *archive->files, compare_keys);
}

const ArchiveFile *orr_archive_find(const Archive *archive, const char *key)
{
    const ArchiveFile *file = find_key(archive, key);
    return file ? file : find_key(archive, folded(key).text);
}
