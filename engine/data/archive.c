/* PhysicsFS has one search path for the whole process. So each archive gets a mount point of its
 * own, and mods are laid over each other in mods.c instead: any number of sets can be open. */
#include "engine/data/archive.h"

#include "engine/base/arena_text.h"

#include <errno.h>
#include <physfs.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { ENTRY_LIMIT = 50000, DEPTH_LIMIT = 16, ROOT_DEPTH_LIMIT = 2, UNPACKED_SIZE_LIMIT = 1 << 30 };

/* Guards the state that PhysicsFS keeps for the whole process, while an archive opens or closes. */
static pthread_mutex_t physfs_lock = PTHREAD_MUTEX_INITIALIZER;

const char *orr_archive_fault(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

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

/* PhysicsFS would also open 7z files, disc images and more, which get no limits or tests here. */
static bool check_kind(Archive *archive, OrrError *error)
{
    struct stat status;
    if (stat(archive->path, &status) != 0)
        return orr_fail(error, "%s: %s", archive->path, strerror(errno));
    if (S_ISDIR(status.st_mode))
        return true;
    if (S_ISREG(status.st_mode)) {
        FILE *file = fopen(archive->path, "rb");
        if (!file)
            return orr_fail(error, "%s: %s", archive->path, strerror(errno));
        char magic[2];
        archive->is_zip = fread(magic, 2, 1, file) == 1 && memcmp(magic, "PK", 2) == 0;
        fclose(file);
    }
    return archive->is_zip || orr_fail(error, "%s: a mod must be a folder or a zip", archive->path);
}

/* PhysicsFS will not start for a user who has no home folder, though it is never asked for one. */
static bool start_physfs(OrrArena *arena)
{
    if (PHYSFS_isInit() || PHYSFS_init(NULL))
        return true;
    const char *home = getenv("HOME") ? orr_arena_text(arena, getenv("HOME")) : NULL;
    bool started = setenv("HOME", "/", 1) == 0 && PHYSFS_init(NULL);
    (void)(home ? setenv("HOME", home, 1) : unsetenv("HOME"));
    return started;
}

static bool mount(Archive *archive, OrrError *error)
{
    if (!start_physfs(&archive->arena))
        return orr_fail(error, "%s: PhysicsFS cannot start: %s", archive->path,
                        orr_archive_fault());
    /* A name that is already mounted is silently skipped, so find another spelling of it. */
    const char *source = archive->path;
    while (PHYSFS_getMountPoint(source))
        source = orr_arena_join(&archive->arena, source[0] == '/' ? "/." : "./", source, "");
    char point[40];
    snprintf(point, sizeof point, "orrery-%p", (void *)archive);
    archive->mount_point = orr_arena_text(&archive->arena, point);
    Overlay mended = archive->directory.mended;
    if (mended.size ? !orr_overlay_mount(source, mended, point) : !PHYSFS_mount(source, point, 1))
        return orr_fail(error, "%s: %s (%s)", archive->path,
                        archive->is_zip ? "the zip is damaged" : "cannot be opened",
                        orr_archive_fault());
    archive->source = source;
    return true;
}

typedef struct {
    Archive *archive;
    uint32_t depth;
    OrrError *error;
    bool failed;
} Listing;

/* What file managers, editors and version control leave behind. */
static bool is_litter(const char *name)
{
    size_t length = strlen(name);
    return length == 0 || (name[0] == '.' && strcmp(name, "..") != 0) || name[0] == '#' ||
           name[length - 1] == '~' || strcmp(name, "__MACOSX") == 0 ||
           strcasecmp(name, "Thumbs.db") == 0 || strcasecmp(name, "desktop.ini") == 0 ||
           strstr(name, ":Zone.Identifier");
}

static bool add_entry(const Listing *listing, const char *folder, const char *name)
{
    Archive *archive = listing->archive;
    ArchiveFile file = {.mounted = orr_arena_join(&archive->arena, folder, "/", name),
                        .depth = listing->depth};
    file.shown = orr_arena_join(&archive->arena, archive->path,
                                file.mounted + strlen(archive->mount_point), "");
    if (archive->file_count == ENTRY_LIMIT)
        return orr_fail(listing->error, "%s: more than %d files", archive->path, ENTRY_LIMIT);
    if (listing->depth > DEPTH_LIMIT)
        return orr_fail(listing->error, "%s: more than %d folders deep", file.shown, DEPTH_LIMIT);
    if (strcmp(name, "..") == 0)
        return orr_fail(listing->error, "%s: a path in a mod may not contain \"..\"", file.shown);
    if (archive->is_zip) {
        file.packed =
            orr_zip_find(&archive->directory, file.mounted + strlen(archive->mount_point) + 1);
        if (file.packed && file.packed->fault)
            return orr_fail(listing->error, "%s: %s", file.shown, file.packed->fault);
    }
    /* To describe a link in a zip, PhysicsFS would unpack it and follow it any number of times. */
    PHYSFS_Stat status = {.filetype = PHYSFS_FILETYPE_SYMLINK};
    if (!(file.packed && file.packed->is_link) && !PHYSFS_stat(file.mounted, &status))
        return orr_fail(listing->error, "%s: cannot be read (%s)", file.shown, orr_archive_fault());
    if (status.filetype == PHYSFS_FILETYPE_OTHER)
        return true;
    file.is_folder = status.filetype == PHYSFS_FILETYPE_DIRECTORY;
    file.is_link = status.filetype == PHYSFS_FILETYPE_SYMLINK;
    file.size = (uint64_t)status.filesize;
    archive->files =
        orr_grow(archive->files, &archive->file_capacity, archive->file_count + 1, sizeof file);
    archive->files[archive->file_count++] = file;
    return true;
}

static PHYSFS_EnumerateCallbackResult on_entry(void *context, const char *folder, const char *name)
{
    Listing *listing = context;
    listing->failed = !is_litter(name) && !add_entry(listing, folder, name);
    return listing->failed ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static bool list_folder(Archive *archive, const char *folder, uint32_t depth, OrrError *error)
{
    Listing listing = {.archive = archive, .depth = depth, .error = error};
    if (!PHYSFS_enumerate(folder, on_entry, &listing))
        return orr_fail(error, "%s%s: cannot be listed (%s)", archive->path,
                        folder + strlen(archive->mount_point), orr_archive_fault());
    return !listing.failed;
}

static bool list_tree(Archive *archive, const char *root, uint32_t deepest, OrrError *error)
{
    archive->file_count = 0;
    if (!list_folder(archive, root, 0, error))
        return false;
    for (uint32_t i = 0; i < archive->file_count; i++) {
        ArchiveFile entry = archive->files[i];
        if (entry.is_folder && entry.depth < deepest &&
            !list_folder(archive, entry.mounted, entry.depth + 1, error))
            return false;
    }
    return true;
}

/* The shallowest folder with a mod.json, as PhysicsFS names it. */
static const char *find_root(Archive *archive, OrrError *error)
{
    for (uint32_t depth = 0; depth <= ROOT_DEPTH_LIMIT; depth++) {
        if (!list_tree(archive, archive->mount_point, depth, error))
            return NULL;
        const ArchiveFile *found = NULL;
        for (uint32_t i = 0; i < archive->file_count; i++) {
            const ArchiveFile *file = &archive->files[i];
            if (file->is_folder || strcasecmp(strrchr(file->mounted, '/'), "/mod.json") != 0)
                continue;
            if (found) {
                orr_fail(error, "%s: holds more than one mod (%s and %s). Give each by itself",
                         archive->path, found->shown, file->shown);
                return NULL;
            }
            found = file;
        }
        if (found) {
            char *root = orr_arena_text(&archive->arena, found->mounted);
            *strrchr(root, '/') = '\0';
            return root;
        }
    }
    orr_fail(error, "%s: has no mod.json, at its top or one or two folders down", archive->path);
    return NULL;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const ArchiveFile *)a)->key, ((const ArchiveFile *)b)->key);
}

/* Drops the folders from the listing, and gives each file its key. */
static bool keep_files(Archive *archive, const char *root, OrrError *error)
{
    uint64_t total_size = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < archive->file_count; i++) {
        ArchiveFile file = archive->files[i];
        char key[ARCHIVE_PATH_SIZE];
        if (file.is_link)
            return orr_fail(error, "%s: a mod may not hold links. Put a copy there", file.shown);
        if (file.is_folder)
            continue;
        if (archive->is_zip && !file.packed)
            return orr_fail(error, "%s: the zip is damaged", file.shown);
        if (!orr_archive_key(file.mounted + strlen(root) + 1, key, NULL))
            return orr_fail(error, "%s: this path is too long, or leaves the mod", file.shown);
        total_size += file.size;
        if (archive->is_zip &&
            (file.size > UNPACKED_SIZE_LIMIT || total_size > UNPACKED_SIZE_LIMIT))
            return orr_fail(error, "%s: unpacks to more than the %d MB that a zip may",
                            archive->path, UNPACKED_SIZE_LIMIT >> 20);
        file.key = orr_arena_text(&archive->arena, key);
        archive->files[kept++] = file;
    }
    archive->file_count = kept;
    return true;
}

static bool list_mod(Archive *archive, OrrError *error)
{
    const char *root = find_root(archive, error);
    if (!root || !list_tree(archive, root, UINT32_MAX, error) || !keep_files(archive, root, error))
        return false;
    qsort(archive->files, archive->file_count, sizeof *archive->files, compare_keys);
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
    if (!check_kind(archive, error) ||
        (archive->is_zip && !orr_zip_read_directory(trimmed, ENTRY_LIMIT, &archive->arena,
                                                    &archive->directory, error)))
        return false;

    pthread_mutex_lock(&physfs_lock);
    bool opened = mount(archive, error);
    if (opened) {
        /* Links that are not permitted are hidden, and a modder should be told of them. */
        int permitted = PHYSFS_symbolicLinksPermitted();
        PHYSFS_permitSymbolicLinks(1);
        opened = list_mod(archive, error);
        PHYSFS_permitSymbolicLinks(permitted);
    }
    pthread_mutex_unlock(&physfs_lock);
    return opened;
}

void orr_archive_close(Archive *archive)
{
    pthread_mutex_lock(&physfs_lock);
    if (archive->source)
        PHYSFS_unmount(archive->source);
    pthread_mutex_unlock(&physfs_lock);
    free(archive->files);
    orr_arena_release(&archive->arena);
}

const ArchiveFile *orr_archive_find(const Archive *archive, const char *key)
{
    return bsearch(&(ArchiveFile){.key = key}, archive->files, archive->file_count,
                   sizeof *archive->files, compare_keys);
}
