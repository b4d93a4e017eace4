/* Lists a mod that is a folder. Any thread. */
#include "engine/base/arena_text.h"
#include "engine/data/archive.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Archive *archive;
    uint32_t deepest, seen;
    OrrError *error;
} Listing;

static bool list_folder(Listing *listing, const char *folder, uint32_t depth);

/* Pipes and devices are passed over. */
static bool list_entry(Listing *listing, const char *name, uint32_t depth)
{
    Archive *archive = listing->archive;
    const char *path = orr_arena_join(&archive->arena, archive->path, "/", name);
    struct stat status;
    if (++listing->seen > ARCHIVE_ENTRY_LIMIT)
        return orr_fail(listing->error, "%s: more than %d files", archive->path,
                        ARCHIVE_ENTRY_LIMIT);
    if (depth > ARCHIVE_DEPTH_LIMIT)
        return orr_fail(listing->error, "%s: more than %d folders deep", path, ARCHIVE_DEPTH_LIMIT);
    if (lstat(path, &status) != 0)
        return orr_fail(listing->error, "%s: cannot be read (%s)", path, strerror(errno));
    if (S_ISDIR(status.st_mode))
        return depth == listing->deepest ||
               list_folder(listing, orr_arena_join(&archive->arena, name, "/", ""), depth + 1);
    if (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode))
        orr_archive_add(
            archive,
            (ArchiveFile){.name = name,
                          .size = (uint64_t)status.st_size,
                          .fault = S_ISLNK(status.st_mode) ? orr_archive_link_fault : NULL});
    return true;
}

static bool list_folder(Listing *listing, const char *folder, uint32_t depth)
{
    OrrArena *arena = &listing->archive->arena;
    const char *path = orr_arena_join(arena, listing->archive->path, "/", folder);
    DIR *entries = opendir(path);
    if (!entries)
        return orr_fail(listing->error, "%s: cannot be listed (%s)", path, strerror(errno));
    bool listed = true;
    for (const struct dirent *entry; listed && (entry = readdir(entries));)
        listed = orr_archive_is_litter(entry->d_name) ||
                 list_entry(listing, orr_arena_join(arena, folder, entry->d_name, ""), depth);
    closedir(entries);
    return listed;
}

bool orr_folder_list(Archive *archive, const char *root, uint32_t deepest, OrrError *error)
{
    return list_folder(&(Listing){archive, deepest, 0, error}, root, 0);
}
