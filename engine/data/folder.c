/* Lists a mod that is a folder. Any thread. */
#include "engine/data/archive.h"

#include <errno.h>
#include <orrery/os.h>
#include <string.h>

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
    if (++listing->seen > ARCHIVE_ENTRY_LIMIT)
        return orr_fail(listing->error, "%s: more than %d files", archive->path,
                        ARCHIVE_ENTRY_LIMIT);
    if (depth > ARCHIVE_DEPTH_LIMIT)
        return orr_fail(listing->error, "%s: more than %d folders deep", path, ARCHIVE_DEPTH_LIMIT);
    OrrPathInfo info = orr_os_link(path);
    if (info.kind == ORR_PATH_NONE)
        return orr_fail(listing->error, "%s: cannot be read (%s)", path, strerror(errno));
    if (info.kind == ORR_PATH_FOLDER)
        return depth == listing->deepest ||
               list_folder(listing, orr_arena_join(&archive->arena, name, "/", ""), depth + 1);
    if (info.kind == ORR_PATH_FILE || info.kind == ORR_PATH_LINK)
        orr_archive_add(
            archive,
            (ArchiveFile){.name = name,
                          .size = info.size,
                          .fault = info.kind == ORR_PATH_LINK ? orr_archive_link_fault : NULL});
    return true;
}

static bool list_folder(Listing *listing, const char *folder, uint32_t depth)
{
    OrrArena *arena = &listing->archive->arena;
    const char *path = orr_arena_join(arena, listing->archive->path, "/", folder);
    OrrFolder *entries = orr_os_folder_open(path);
    if (!entries)
        return orr_fail(listing->error, "%s: cannot be listed (%s)", path, strerror(errno));
    bool listed = true;
    for (const char *entry; listed && (entry = orr_os_folder_next(entries));)
        listed = orr_os_is_litter(entry) ||
                 list_entry(listing, orr_arena_join(arena, folder, entry, ""), depth);
    orr_os_folder_close(entries);
    return listed;
}

bool orr_folder_list(Archive *archive, const char *root, uint32_t deepest, OrrError *error)
{
    return list_folder(&(Listing){archive, deepest, 0, error}, root, 0);
}
