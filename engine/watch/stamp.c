/* One number for the state of a tree of files. Any thread. */
#include <orrery/os.h>
#include <orrery/random.h>
#include <orrery/text.h>
#include <orrery/watch.h>

/* Both are past what a mod may hold. */
enum { DEPTH_LIMIT = 20, STAMPED_FILE_LIMIT = 60000 };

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
        char inner[ORR_OS_PATH_SIZE];
        if (!orr_os_is_litter(entry))
            stamp += stamp_tree(orr_text_format(inner, sizeof inner, "%s/%s", path, entry),
                                depth + 1, seen);
    }
    orr_os_folder_close(listing);
    return stamp;
}

uint64_t orr_watch_stamp(const char *path)
{
    uint32_t seen = 0;
    return stamp_tree(path, 0, &seen);
}
