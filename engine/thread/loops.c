/* Parallel loops. A loop lives on its caller's stack and is listed with the manager, and threads
 * with nothing else to do join it. A thread joins by taking a range, so the caller waits only for
 * ranges in progress, and one that wakes too late simply joins the next loop. */
#include "engine/thread/manager.h"

/* Loops come in bursts, so a thread that was called to one is kept for the next. */
enum { LOOP_COUNTDOWN_MS = 1000 };

struct Loop {
    void (*run)(void *context, uint32_t first, uint32_t end);
    void *context;
    uint32_t count, grain;
    _Atomic uint64_t next_item;
    uint32_t helpers, most_helpers;
    Loop *next;
};

static uint64_t take_range(Loop *loop)
{
    return atomic_fetch_add_explicit(&loop->next_item, loop->grain, memory_order_relaxed);
}

/* Without the lock. */
static void work(Loop *loop, uint64_t first)
{
    for (; first < loop->count; first = take_range(loop)) {
        uint64_t end = first + loop->grain;
        loop->run(loop->context, (uint32_t)first, end < loop->count ? (uint32_t)end : loop->count);
    }
}

bool orr_loops_serve(Worker *worker)
{
    OrrThreads *threads = worker->threads;
    for (Loop *loop = threads->loops; loop; loop = loop->next) {
        uint64_t first = loop->helpers < loop->most_helpers ? take_range(loop) : loop->count;
        if (first >= loop->count)
            continue;
        loop->helpers++;
        pthread_mutex_unlock(&threads->lock);
        work(loop, first);
        pthread_mutex_lock(&threads->lock);
        if (--loop->helpers == 0)
            pthread_cond_broadcast(&threads->progress);
        return true;
    }
    return false;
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

    Loop loop = {run, context, count, grain, .next_item = grain, .most_helpers = helpers};
    pthread_mutex_lock(&threads->lock);
    loop.next = threads->loops;
    threads->loops = &loop;
    call_helpers(threads, helpers);
    pthread_mutex_unlock(&threads->lock);

    work(&loop, 0);

    pthread_mutex_lock(&threads->lock);
    Loop **link = &threads->loops;
    while (*link != &loop)
        link = &(*link)->next;
    *link = loop.next;
    while (loop.helpers > 0)
        pthread_cond_wait(&threads->progress, &threads->lock);
    pthread_mutex_unlock(&threads->lock);
}
