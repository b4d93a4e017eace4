/* Notices when files are edited, so that a program can load them again while it runs. A booking on
 * Earth has a task look at their sizes and times, so the main thread never waits for the disk, and
 * it works on every kind of file system. Main thread only, unless said.
 *
 *     OrrWatchDef def = {.paths = &folder, .path_count = 1, .changed = reload, .context = game};
 *     OrrWatch *watch = orr_watch_start(solar, threads, &def, &error); */
#pragma once

#include <orrery/solar.h>

ORR_BEGIN_DECLS

typedef struct OrrWatch OrrWatch;

typedef struct {
    const char *const *paths; /* files, or folders with all under them; copied. They may not */
    uint32_t path_count;      /* exist yet */
    /* Called once they have changed and then been still for a period, since editors write in
     * several steps. It may stop the watch. */
    void (*changed)(void *context);
    void *context;   /* borrowed */
    double period_s; /* between looks; 0 for a quarter of a second */

    /* Optional, for files that no fixed list can name: gives a sum of their orr_watch_stamp, on a
     * logic thread. */
    uint64_t (*stamp)(void *context);
    /* The sum of every stamp from just before the files were read, so that an edit since then is
     * not missed. With 0 it is taken now. */
    uint64_t known_stamp;
} OrrWatchDef;

/* Fails if the queue of Earth is full. The loop and the threads are borrowed. */
ORR_NODISCARD OrrWatch *orr_watch_start(OrrSolar *solar, OrrThreads *threads,
                                        const OrrWatchDef *def, OrrError *error);
/* Waits for a look that has begun. `changed` is not called again. */
void orr_watch_stop(OrrWatch *watch);

/* Any thread. A number that changes when the file does, or when anything under the folder is
 * written, added, renamed or removed; 0 if there is no such path. It passes over litter (see
 * orr_os_is_litter), opens no file, follows a link only at `path` itself, and looks at up to 60,000
 * entries, 20 folders deep. */
uint64_t orr_watch_stamp(const char *path);

ORR_END_DECLS
