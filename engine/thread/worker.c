/* The life of a managed thread: started or taken over, working, orphaned, removed. */
#include "engine/os/threads.h"
#include "engine/thread/manager.h"

#include <stdio.h>
#include <string.h>

/* Without the lock. */
static void watch_for_job(const Worker *worker)
{
    int64_t until_ns = spin_deadline_ns(worker->threads, SPIN_NS);
    while (worker->state != ORR_THREAD_WORKING && keep_spinning(until_ns))
        continue;
}

/* Sleeps until `until_ns` on the manager's clock, or until someone sets the thread to work. */
static void sleep_until(Worker *worker, int64_t until_ns)
{
    OrrThreads *threads = worker->threads;
    const OrrClock *clock = &threads->def.clock;
    uint32_t state = worker->state;
    bool watches = worker->expects_job;
    worker->expects_job = false;
    while (worker->state == state && orr_clock_now_ns(clock) < until_ns) {
        pthread_mutex_unlock(&threads->lock);
        if (watches)
            watch_for_job(worker);
        watches = false;
        /* Nothing announces that an injected clock has moved, so it is looked at often. */
        bool polls = clock->now_ns && until_ns != INT64_MAX;
        orr_os_sleep_while(&worker->state, state,
                           polls ? orr_clock_now_ns(NULL) + NS_PER_MS : until_ns);
        pthread_mutex_lock(&threads->lock);
    }
}

/* True if the thread was taken over before its countdown reached zero. */
static bool wait_as_orphan(Worker *worker)
{
    OrrThreads *threads = worker->threads;
    worker->state = ORR_THREAD_ORPHAN;
    worker->expiry_ns =
        orr_clock_now_ns(&threads->def.clock) + (int64_t)worker->countdown_ms * NS_PER_MS;
    threads->stats.orphans++;
    sleep_until(worker, worker->expiry_ns);
    if (worker->state == ORR_THREAD_WORKING)
        return true;
    threads->stats.orphans--;
    threads->stats.expired++;
    return false;
}

/* So that no job sits behind a long one while another thread has nothing to do. */
static bool serve_longest_list(Worker *worker)
{
    const OrrThreads *threads = worker->threads;
    EventList *longest = &worker->events;
    for (uint32_t i = 0; i < threads->worker_count; i++)
        if (orr_events_length(&threads->workers[i]->events) > orr_events_length(longest))
            longest = &threads->workers[i]->events;
    return orr_jobs_serve(worker, longest);
}

/* Does what there is to do, or sleeps. False when the thread is to end. */
static bool take_turn(Worker *worker)
{
    bool is_logic = worker->kind == ORR_THREAD_LOGIC;
    int64_t due_ns = INT64_MAX;
    bool stepped = orr_roles_serve(worker, &due_ns);
    bool served = orr_jobs_serve(worker, &worker->events);
    if (stepped || served || (is_logic && (orr_loops_serve(worker) || orr_jobs_end_burst(worker))))
        return true;
    if (worker->roles) {
        worker->state = ORR_THREAD_PAUSED;
        sleep_until(worker, due_ns);
        worker->state = ORR_THREAD_WORKING;
        return true;
    }
    if (!is_logic || atomic_load(&worker->threads->closing))
        return false;
    return serve_longest_list(worker) || wait_as_orphan(worker);
}

static void *run_thread(void *context)
{
    Worker *worker = context;
    OrrThreads *threads = worker->threads;
    char name[NAME_BYTES];
    pthread_mutex_lock(&threads->lock);
    if (worker->kind == ORR_THREAD_LOGIC)
        (void)snprintf(name, sizeof name, "logic %u", worker->number);
    else
        memcpy(name, worker->roles->name, sizeof name);
    orr_os_name_thread(name);
    if (worker->kind == ORR_THREAD_LOGIC && threads->def.has_window)
        orr_os_give_way();

    while (take_turn(worker))
        continue;

    orr_worker_join_removed(threads); /* so at most one ended thread ever awaits its join */
    if (worker->kind == ORR_THREAD_LOGIC)
        threads->stats.live--;
    worker->live = false;
    pthread_cond_broadcast(&threads->progress);
    pthread_mutex_unlock(&threads->lock);
    return NULL;
}

void orr_worker_join_removed(OrrThreads *threads)
{
    for (uint32_t i = 0; i < threads->worker_count; i++) {
        Worker *worker = threads->workers[i];
        if (!worker->live && !worker->joined) {
            pthread_join(worker->thread, NULL);
            worker->joined = true;
        }
    }
}

static Worker *free_slot(OrrThreads *threads)
{
    orr_worker_join_removed(threads);
    for (uint32_t i = 0; i < threads->worker_count; i++)
        if (!threads->workers[i]->live)
            return threads->workers[i];

    Worker *worker = orr_alloc(1, sizeof *worker);
    worker->threads = threads;
    worker->number = threads->worker_count + 1;
    threads->workers =
        orr_grow(threads->workers, &threads->worker_capacity, worker->number, sizeof(Worker *));
    threads->workers[threads->worker_count++] = worker;
    return worker;
}

Worker *orr_worker_start(OrrThreads *threads, OrrThreadKind kind)
{
    Worker *worker = free_slot(threads);
    worker->kind = kind;
    worker->state = ORR_THREAD_WORKING;
    worker->live = true;
    worker->joined = false;
    worker->countdown_ms = 0;
    int failure = pthread_create(&worker->thread, NULL, run_thread, worker);
    ORR_ASSERT(failure == 0, "the system refused another thread: %s", strerror(failure));
    if (kind == ORR_THREAD_LOGIC) {
        threads->stats.created++;
        if (++threads->stats.live > threads->stats.peak)
            threads->stats.peak = threads->stats.live;
    }
    return worker;
}

void orr_worker_wake(Worker *worker)
{
    if (worker->state == ORR_THREAD_WORKING)
        return;
    if (worker->state == ORR_THREAD_ORPHAN)
        worker->threads->stats.orphans--;
    worker->state = ORR_THREAD_WORKING;
    orr_os_wake(&worker->state);
}

Worker *orr_worker_recruit(OrrThreads *threads)
{
    /* Always the first orphan, so that threads beyond what the load needs are left to expire. */
    for (uint32_t i = 0; threads->stats.orphans > 0 && i < threads->worker_count; i++) {
        Worker *worker = threads->workers[i];
        if (worker->live && worker->state == ORR_THREAD_ORPHAN) {
            threads->stats.reused++;
            orr_worker_wake(worker);
            return worker;
        }
    }
    return threads->stats.live < threads->cap ? orr_worker_start(threads, ORR_THREAD_LOGIC) : NULL;
}

/* Each role adds a little, so that between equals a job keeps out of a role's way. */
static uint64_t load(const Worker *worker)
{
    uint64_t halves =
        2 * ((uint64_t)orr_events_length(&worker->events) + (worker->state == ORR_THREAD_WORKING));
    for (const Role *role = worker->roles; role; role = role->next)
        halves++;
    return halves;
}

Worker *orr_worker_choose(OrrThreads *threads)
{
    Worker *chosen = orr_worker_recruit(threads);
    if (chosen)
        return chosen;
    for (uint32_t i = 0; i < threads->worker_count; i++) {
        Worker *worker = threads->workers[i];
        if (is_logic_thread(worker) && (!chosen || load(worker) < load(chosen)))
            chosen = worker;
    }
    ORR_ASSERT(chosen, "at the cap without a logic thread");
    orr_worker_wake(chosen);
    return chosen;
}

Worker *orr_worker_current(const OrrThreads *threads)
{
    pthread_t self = pthread_self();
    for (uint32_t i = 0; i < threads->worker_count; i++)
        if (threads->workers[i]->live && pthread_equal(threads->workers[i]->thread, self))
            return threads->workers[i];
    return NULL;
}
