/* Looks at the files now and then, and tells of a change once it has settled. Main thread only, but
 * for `look`. */
#include <orrery/watch.h>

#include <stdlib.h>

#define USUAL_PERIOD_S 0.25

struct OrrWatch {
    OrrSolar *solar;
    OrrThreads *threads;
    OrrWatchDef def;
    OrrArena paths;
    OrrBooking booking;
    OrrTask task;
    uint64_t told_stamp, last_stamp;
    uint64_t new_stamp; /* the task's */
};

static void look(void *context)
{
    OrrWatch *watch = context;
    const OrrWatchDef *def = &watch->def;
    watch->new_stamp = def->stamp ? def->stamp(def->context) : 0;
    for (uint32_t i = 0; i < def->path_count; i++)
        watch->new_stamp += orr_watch_stamp(def->paths[i]);
}

static void compare(void *context)
{
    OrrWatch *watch = context;
    bool is_still = watch->new_stamp == watch->last_stamp;
    watch->last_stamp = watch->new_stamp;
    if (!is_still || watch->new_stamp == watch->told_stamp)
        return;
    watch->told_stamp = watch->new_stamp;
    watch->def.changed(watch->def.context);
}

static void begin_looking(void *context)
{
    OrrWatch *watch = context;
    OrrTaskDef def = {.run = look, .done = compare, .context = watch, .name = "watch"};
    if (!orr_solar_has_task(watch->solar, watch->task))
        watch->task = orr_solar_start_task(watch->solar, watch->threads, &def);
}

static const char *const *copy_paths(const OrrWatchDef *def, OrrArena *arena)
{
    const char **paths = orr_arena_alloc(arena, def->path_count + 1, sizeof *paths);
    for (uint32_t i = 0; i < def->path_count; i++) {
        ORR_ASSERT(def->paths && def->paths[i], "path %u of the watch is NULL", i);
        paths[i] = orr_arena_text(arena, def->paths[i]);
    }
    return paths;
}

OrrWatch *orr_watch_start(OrrSolar *solar, OrrThreads *threads, const OrrWatchDef *def,
                          OrrError *error)
{
    ORR_ASSERT(solar && threads, "a watch needs a solar loop and threads");
    ORR_ASSERT(def->changed, "a watch needs a `changed` function");
    ORR_ASSERT(def->path_count > 0 || def->stamp, "a watch needs paths, and their `path_count`");
    OrrWatch *watch = orr_alloc(1, sizeof *watch);
    *watch = (OrrWatch){.solar = solar, .threads = threads, .def = *def};
    watch->def.paths = copy_paths(def, &watch->paths);
    watch->new_stamp = def->known_stamp;
    if (def->known_stamp == 0)
        look(watch);
    watch->told_stamp = watch->last_stamp = watch->new_stamp;

    uint32_t period =
        orr_solar_cycles(solar, ORR_EARTH, def->period_s == 0 ? USUAL_PERIOD_S : def->period_s);
    OrrBookingDef looks = {.planet = ORR_EARTH,
                           .after_cycles = period,
                           .run = begin_looking,
                           .context = watch,
                           .count = ORR_FOREVER,
                           .rest_cycles = period,
                           .keeps_time = true,
                           .name = "watch"};
    if (orr_solar_book(solar, &looks, &watch->booking, error))
        return watch;
    orr_watch_stop(watch);
    return NULL;
}

void orr_watch_stop(OrrWatch *watch)
{
    if (!watch)
        return;
    orr_solar_cancel(watch->solar, watch->booking);
    orr_solar_abandon_task(watch->solar, watch->task);
    orr_arena_release(&watch->paths);
    free(watch);
}
