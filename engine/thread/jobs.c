/* Creating jobs, running them and waiting for them. A thread takes many jobs from a long list under
 * one lock. A job in such a batch can still be claimed by a thread that waits for it, or two jobs
 * of one batch could deadlock. */
#include "engine/os/threads.h"
#include "engine/thread/manager.h"

enum {
    LARGEST_BATCH = 512,
    SHORTEST_SPRINT = 32,
    BATCH_SHARE = 8,   /* a batch is this fraction of its list: the rest stays for idle threads */
    BURST_LENGTH = 32, /* when even the shortest list is this long, jobs are coming in a burst */
    BURST_LEAD_NS = 20000,
    JOBS_AHEAD = 24
};

static _Thread_local DoorKey own_key;

/* Shutting the door on another thread is dear, so it opens only to one that has had a run of jobs.
 */
static bool is_burst(OrrThreads *threads, const EventList *shortest, bool had_door)
{
    if (threads->last_submitter != &own_key)
        threads->submitter_streak = 0;
    threads->last_submitter = &own_key;
    threads->submitter_streak++;
    return had_door || (threads->submitter_streak >= BURST_LENGTH &&
                        orr_events_length(shortest) >= BURST_LENGTH);
}

static bool may_open_door(const OrrThreads *threads)
{
    if (!threads->has_fence || threads->stats.orphans > 0 || threads->stats.live < threads->cap)
        return false;
    /* Any other thread might end, and its key with it, while the door is open. */
    const Worker *self = orr_worker_current(threads);
    return self ? is_logic_thread(self) : pthread_equal(pthread_self(), threads->main_thread);
}

__attribute__((noinline)) static OrrJob create_under_lock(OrrThreads *threads, const OrrJobDef *def)
{
    pthread_mutex_lock(&threads->lock);
    bool had_door = atomic_load(&threads->jobs->door) == &own_key;
    orr_events_shut_door(threads->jobs, &own_key);
    Worker *worker = orr_worker_choose(threads);
    worker->countdown_ms = def->countdown_ms; /* it holds even if another thread runs the job */
    OrrJob handle = orr_events_append(threads->jobs, &worker->events, def);
    if (is_burst(threads, &worker->events, had_door) && may_open_door(threads))
        orr_events_open_door(threads->jobs, &worker->events, &own_key);
    pthread_mutex_unlock(&threads->lock);
    return handle;
}

OrrJob orr_threads_create(OrrThreads *threads, const OrrJobDef *def)
{
    ORR_ASSERT(def->run, "a job needs a function to run");
    OrrJob handle = events_append_by_door(threads->jobs, &own_key, def);
    return handle.generation ? handle : create_under_lock(threads, def);
}

static bool claim(Job *job, uint32_t generation)
{
    uint32_t before = atomic_load_explicit(&job->state, memory_order_relaxed);
    while ((before & ~JOB_AWAITED) == generation)
        if (atomic_compare_exchange_weak(&job->state, &before, before | JOB_CLAIMED))
            return true;
    return false;
}

static bool is_done(const Job *job, uint32_t generation)
{
    return (atomic_load(&job->state) & ~(JOB_CLAIMED | JOB_AWAITED)) != generation;
}

/* Without the lock. */
static inline void run_or_cancel(const OrrThreads *threads, const Job *job)
{
    bool runs = !atomic_load_explicit(&threads->closing, memory_order_relaxed);
    if (runs)
        job->run(job->context);
    if (job->clean_up)
        job->clean_up(job->context, runs);
}

/* With or without the lock. True if a thread has been waiting for it. */
static bool mark_done(Job *job)
{
    return atomic_exchange(&job->state, 0) & JOB_AWAITED;
}

/* Without the lock, which a waiter holds between its test and its sleep. */
static void tell_waiters(OrrThreads *threads)
{
    pthread_mutex_lock(&threads->lock);
    pthread_mutex_unlock(&threads->lock);
    pthread_cond_broadcast(&threads->progress);
}

/* Without the lock. Runs jobs without claiming them, since an atomic exchange costs more than a
 * tiny job does, until a waiter takes an interest in the batch. Gives the first that is left. */
static Job *sprint(Worker *worker, Job *job, const Job *end, uint32_t generation)
{
    OrrThreads *threads = worker->threads;
    Sprint *own = &worker->sprint;
    for (;; job++) {
        atomic_store_explicit(&own->at, job, memory_order_release);
        atomic_signal_fence(memory_order_seq_cst); /* pairs with the fence in halt_sprint */
        if (atomic_load_explicit(&own->halted, memory_order_relaxed)) {
            tell_waiters(threads); /* marking the last job done may have wiped out their flag */
            return job;
        }
        if (job == end || atomic_load_explicit(&job->state, memory_order_relaxed) != generation)
            return job;
        if (end - job > JOBS_AHEAD)
            processor_prepare_write(job + JOBS_AHEAD);
        run_or_cancel(threads, job);
        atomic_store_explicit(&job->state, 0, memory_order_release);
    }
}

/* Makes the thread that sprints towards `job`, if any, claim each job from now on. True if it has
 * come to this one already, and so may be running it unclaimed. */
static bool halt_sprint(const OrrThreads *threads, const JobBlock *block, const Job *job)
{
    for (uint32_t i = 0; i < threads->worker_count; i++) {
        Sprint *other = &threads->workers[i]->sprint;
        if (other->block != block || job < other->first || job >= other->end)
            continue;
        if (!atomic_exchange(&other->halted, true))
            orr_os_fence_all();
        return atomic_load(&other->at) == job;
    }
    return false;
}

/* Without the lock. */
static void run_early_jobs(OrrThreads *threads, Job *job, const Job *last, uint32_t generation)
{
    for (; job < last; job++) {
        if (!claim(job, generation))
            continue;
        run_or_cancel(threads, job);
        if (mark_done(job))
            tell_waiters(threads);
    }
}

/* Entered without the lock, and returns with it. The job is marked done under the lock, so that
 * whoever waited for it finds its thread an orphan already. True if anyone did. */
static bool run_last_job(OrrThreads *threads, Job *job)
{
    run_or_cancel(threads, job);
    pthread_mutex_lock(&threads->lock);
    bool was_awaited = mark_done(job);
    if (was_awaited)
        pthread_cond_broadcast(&threads->progress);
    return was_awaited;
}

static void spin_for(const OrrThreads *threads, int64_t duration_ns)
{
    for (int64_t until_ns = spin_deadline_ns(threads, duration_ns); keep_spinning(until_ns);)
        continue;
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

bool orr_jobs_serve(Worker *worker, EventList *from)
{
    uint32_t length = orr_events_length(from);
    if (length == 0)
        return false;
    OrrThreads *threads = worker->threads;
    JobBlock *block = from->first;
    uint32_t count =
        least(least(1 + length / BATCH_SHARE, LARGEST_BATCH), JOBS_PER_BLOCK - block->taken);
    uint32_t generation = block->generation;
    Job *first = &block->jobs[block->taken], *last = first + count - 1;
    block->holds++;
    orr_events_take(threads->jobs, from, count);
    worker->countdown_ms = last->countdown_ms;
    /* Just behind a burst, a thread would keep taking the memory that the submitter is writing. */
    uint32_t filled = atomic_load(&block->filled);
    bool is_on_heels = filled < JOBS_PER_BLOCK && atomic_load(&threads->jobs->door);
    bool sprints = threads->has_fence && count >= SHORTEST_SPRINT;
    if (sprints)
        worker->sprint = (Sprint){block, first, last, .at = first};
    pthread_mutex_unlock(&threads->lock);

    if (sprints)
        first = sprint(worker, first, last, generation);
    run_early_jobs(threads, first, last, generation);
    if (is_on_heels && atomic_load(&block->filled) != filled)
        spin_for(threads, BURST_LEAD_NS);
    if (claim(last, generation))
        worker->expects_job = run_last_job(threads, last) && threads->waiter_cpu != orr_os_cpu();
    else
        pthread_mutex_lock(&threads->lock);
    worker->sprint.block = NULL;
    orr_events_let_go(threads->jobs, block);
    return true;
}

bool orr_jobs_end_burst(Worker *worker)
{
    OrrThreads *threads = worker->threads;
    if (!atomic_load(&threads->jobs->door))
        return false;
    /* Waking this thread would cost the submitter as much as hundreds of jobs do. */
    pthread_mutex_unlock(&threads->lock);
    spin_for(threads, SPIN_NS);
    pthread_mutex_lock(&threads->lock);
    if (orr_events_length(&worker->events) == 0)
        orr_events_shut_door(threads->jobs, &own_key);
    return true;
}

/* So that jobs which their waiters ran do not count as load, or pile up behind a long job. */
static void drop_claimed_jobs(OrrThreads *threads, EventList *list)
{
    while (orr_events_length(list) > 0) {
        const JobBlock *block = list->first;
        if ((atomic_load(&block->jobs[block->taken].state) & ~JOB_AWAITED) == block->generation)
            return;
        orr_events_take(threads->jobs, list, 1);
    }
}

static void run_in_place(OrrThreads *threads, JobBlock *block, Job *job)
{
    block->holds++;
    for (uint32_t i = 0; i < threads->worker_count; i++)
        drop_claimed_jobs(threads, &threads->workers[i]->events);
    pthread_mutex_unlock(&threads->lock);
    run_last_job(threads, job);
    orr_events_let_go(threads->jobs, block);
}

/* False if the job is done. */
static bool mark_awaited(Job *job, uint32_t generation)
{
    uint32_t before = atomic_load(&job->state);
    while ((before & ~(JOB_CLAIMED | JOB_AWAITED)) == generation)
        if (atomic_compare_exchange_weak(&job->state, &before, before | JOB_AWAITED))
            return true;
    return false;
}

/* Entered with the lock, and returns without it. */
static void await(OrrThreads *threads, Job *job, uint32_t generation)
{
    threads->waiter_cpu = orr_os_cpu();
    bool is_pending = mark_awaited(job, generation);
    pthread_mutex_unlock(&threads->lock);
    if (!is_pending)
        return;
    for (int64_t until_ns = spin_deadline_ns(threads, SPIN_NS); keep_spinning(until_ns);)
        if (is_done(job, generation))
            return;
    pthread_mutex_lock(&threads->lock);
    while (!is_done(job, generation))
        pthread_cond_wait(&threads->progress, &threads->lock);
    pthread_mutex_unlock(&threads->lock);
}

void orr_threads_wait(OrrThreads *threads, OrrJob job)
{
    if (job.generation == 0)
        return;
    pthread_mutex_lock(&threads->lock);
    ORR_ASSERT(job.index / JOBS_PER_BLOCK < threads->jobs->block_count,
               "job %u is not from this manager", job.index);
    JobBlock *block = threads->jobs->blocks[job.index / JOBS_PER_BLOCK];
    Job *slot = &block->jobs[job.index % JOBS_PER_BLOCK];
    /* A waiter runs only the job that it needs. Any other might wait in turn for something lower
     * on this stack. */
    const Worker *self = orr_worker_current(threads);
    bool has_begun = !is_done(slot, job.generation) && halt_sprint(threads, block, slot);
    if (self && is_logic_thread(self) && !has_begun && claim(slot, job.generation)) {
        run_in_place(threads, block, slot);
        pthread_mutex_unlock(&threads->lock);
    } else {
        await(threads, slot, job.generation);
    }
}
