/* Parallel loops. A loop lives on its caller's stack and is listed with the manager, and threads
 * with nothing else to do join it. A thread joins by taking a range, so the caller waits only for
 * ranges in progress, and one that wakes too late simply joins the next loop.
 *
 * A game runs thousands of loops a second, over the same data each time and each about as long as
 * a few sleeps. So every thread starts on the same lane of items as last time, which its cache
 * still holds, and watches for the next loop a moment before it sleeps. */
#include "engine/thread/manager.h"

#include "engine/os/threads.h"
#include <stdalign.h>

enum {
    LOOP_COUNTDOWN_MS = 1000, /* loops come in bursts, so a helper is kept for the next */
    LINGER_NS = 300000,
    MOST_LANES = 32,
    CACHE_LINE_BYTES = 64
};

typedef struct {
    alignas(CACHE_LINE_BYTES) _Atomic uint64_t next_range;
    uint64_t end_range;
} Lane;

struct Loop {
    void (*run)(void *context, uint32_t first, uint32_t end);
    void *context;
    uint32_t count, grain;
    uint32_t lane_count, most_helpers;
    _Atomic uint32_t helpers; /* rises only under the lock */
    Loop *next;
    Lane lanes[MOST_LANES];
};

/* A thread's place in a loop. */
typedef struct {
    uint32_t lane, lanes_left;
    uint64_t range;
} Cursor;

/* From the thread's own lane while that lasts, and then from the others. */
static bool take_range(Loop *loop, Cursor *cursor)
{
    for (; cursor->lanes_left > 0; cursor->lanes_left--) {
        Lane *lane = &loop->lanes[cursor->lane];
        cursor->range = atomic_fetch_add_explicit(&lane->next_range, 1, memory_order_relaxed);
        if (cursor->range < lane->end_range)
            return true;
        cursor->lane = (cursor->lane + 1) % loop->lane_count;
    }
    return false;
}

/* Without the lock. */
static void work(Loop *loop, Cursor cursor)
{
    do {
        uint64_t first = cursor.range * loop->grain, end = first + loop->grain;
        loop->run(loop->context, (uint32_t)first, end < loop->count ? (uint32_t)end : loop->count);
    } while (take_range(loop, &cursor));
}

/* Without the lock. It yields, so on a loaded machine it costs the others nothing, and the loops
 * go on without it. */
static void linger(Worker *worker, uint32_t loops_seen)
{
    OrrThreads *threads = worker->threads;
    while (atomic_load_explicit(&threads->loops_begun, memory_order_relaxed) == loops_seen &&
           !atomic_load(&threads->closing) && orr_clock_now_ns(NULL) < worker->lingers_until_ns)
        orr_os_yield();
}

static void help(Worker *worker, Loop *loop, Cursor cursor)
{
    OrrThreads *threads = worker->threads;
    work(loop, cursor);
    /* The loop may be gone as soon as it has no helper. */
    if (atomic_fetch_sub(&loop->helpers, 1) == 1 && atomic_load(&threads->loop_sleepers) > 0) {
        pthread_mutex_lock(&threads->lock);
        pthread_cond_broadcast(&threads->progress);
        pthread_mutex_unlock(&threads->lock);
    }
    worker->lingers_until_ns = orr_clock_now_ns(NULL) + LINGER_NS;
}

static Loop *join_a_loop(const Worker *worker, Cursor *cursor)
{
    for (Loop *loop = worker->threads->loops; loop; loop = loop->next) {
        *cursor = (Cursor){.lane = 1 + (worker->number - 1) % (loop->lane_count - 1),
                           .lanes_left = loop->lane_count};
        if (atomic_load(&loop->helpers) < loop->most_helpers && take_range(loop, cursor)) {
            atomic_fetch_add(&loop->helpers, 1);
            return loop;
        }
    }
    return NULL;
}

static bool has_spare_cpus(const OrrThreads *threads)
{
    return threads->cap + threads->def.has_window <= threads->usable_cpus;
}

bool orr_loops_serve(Worker *worker)
{
    OrrThreads *threads = worker->threads;
    uint32_t loops_seen = atomic_load_explicit(&threads->loops_begun, memory_order_relaxed);
    Cursor cursor;
    Loop *loop = join_a_loop(worker, &cursor);
    bool may_linger = !worker->roles && has_spare_cpus(threads) && !atomic_load(&threads->closing);
    if (worker->was_called) /* it may have woken too late for that loop, but not for the next */
        worker->lingers_until_ns = orr_clock_now_ns(NULL) + LINGER_NS;
    worker->was_called = false;
    if (!loop && worker->lingers_until_ns &&
        (!may_linger || orr_clock_now_ns(NULL) >= worker->lingers_until_ns))
        worker->lingers_until_ns = 0;
    if (!loop && !worker->lingers_until_ns)
        return false;

    pthread_mutex_unlock(&threads->lock);
    if (loop)
        help(worker, loop, cursor);
    atomic_fetch_add(&threads->lingerers, may_linger);
    if (may_linger)
        linger(worker, loops_seen);
    pthread_mutex_lock(&threads->lock);
    atomic_fetch_sub(&threads->lingerers, may_linger);
    return true;
}

static void call_helpers(OrrThreads *threads, uint32_t wanted)
{
    /* Without a window the caller is one of the cap's threads, even if it is the main one. */
    bool main_counts =
        !threads->def.has_window && pthread_equal(pthread_self(), threads->main_thread);
    for (; wanted > 0; wanted--) {
        if (threads->stats.orphans == 0 && threads->stats.live + main_counts >= threads->cap)
            break;
        Worker *worker = orr_worker_recruit(threads);
        worker->was_called = true;
        if (worker->countdown_ms < LOOP_COUNTDOWN_MS)
            worker->countdown_ms = LOOP_COUNTDOWN_MS;
    }
    for (uint32_t i = 0; wanted > 0 && i < threads->worker_count; i++) {
        Worker *worker = threads->workers[i];
        if (is_logic_thread(worker) && worker->state == ORR_THREAD_PAUSED) {
            orr_worker_wake(worker);
            wanted--;
        }
    }
}

static uint32_t useful_helpers(const OrrThreads *threads, uint32_t count, uint32_t grain)
{
    if (!threads || count <= grain)
        return 0;
    bool renders = threads->def.has_window && pthread_equal(pthread_self(), threads->main_thread);
    uint32_t others = renders ? threads->cap : threads->cap - 1;
    uint32_t other_ranges = (count - 1) / grain;
    return others < other_ranges ? others : other_ranges;
}

/* Lanes of equal length, but that the caller has taken the first range of the first. */
static void lay_lanes(Loop *loop)
{
    uint64_t ranges = (loop->count - 1) / loop->grain + 1;
    loop->lane_count = loop->most_helpers < MOST_LANES ? loop->most_helpers + 1 : MOST_LANES;
    for (uint32_t i = 0; i < loop->lane_count; i++) {
        atomic_init(&loop->lanes[i].next_range, i == 0 ? 1 : ranges * i / loop->lane_count);
        loop->lanes[i].end_range = ranges * (i + 1) / loop->lane_count;
    }
}

static void begin(OrrThreads *threads, Loop *loop)
{
    pthread_mutex_lock(&threads->lock);
    loop->next = threads->loops;
    threads->loops = loop;
    uint32_t watching = atomic_load(&threads->lingerers);
    if (loop->most_helpers > watching)
        call_helpers(threads, loop->most_helpers - watching);
    pthread_mutex_unlock(&threads->lock);
    atomic_fetch_add_explicit(&threads->loops_begun, 1, memory_order_relaxed);
}

static void finish(OrrThreads *threads, Loop *loop)
{
    pthread_mutex_lock(&threads->lock);
    Loop **link = &threads->loops;
    while (*link != loop)
        link = &(*link)->next;
    *link = loop->next;
    int64_t patience_ns = has_spare_cpus(threads) ? LINGER_NS : 0;
    pthread_mutex_unlock(&threads->lock);

    int64_t until_ns = orr_clock_now_ns(NULL) + patience_ns;
    while (atomic_load(&loop->helpers) > 0 && orr_clock_now_ns(NULL) < until_ns)
        continue;
    if (atomic_load(&loop->helpers) == 0)
        return;
    pthread_mutex_lock(&threads->lock);
    atomic_fetch_add(&threads->loop_sleepers, 1);
    while (atomic_load(&loop->helpers) > 0)
        pthread_cond_wait(&threads->progress, &threads->lock);
    atomic_fetch_sub(&threads->loop_sleepers, 1);
    pthread_mutex_unlock(&threads->lock);
}

void orr_threads_for(OrrThreads *threads, uint32_t count, uint32_t grain,
                     void (*run)(void *context, uint32_t first, uint32_t end), void *context)
{
    if (grain == 0)
        grain = 1;
    uint32_t helpers = useful_helpers(threads, count, grain);
    if (helpers == 0) {
        if (count > 0)
            run(context, 0, count);
        return;
    }
    Loop loop = {run, context, count, grain, .most_helpers = helpers};
    lay_lanes(&loop);
    begin(threads, &loop);
    work(&loop, (Cursor){.lanes_left = loop.lane_count});
    finish(threads, &loop);
}
