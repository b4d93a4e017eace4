/* Jobs and event lists. Slots are pooled, and a thread takes many jobs from a long list under one
 * lock. A job in such a batch can still be claimed by a thread that waits for it, or two jobs of
 * one batch could deadlock. */
#include "engine/thread/manager.h"

enum {
    JOBS_PER_BLOCK = 1024,
    LARGEST_BATCH = 128,
    BATCH_SHARE = 8, /* a batch is this fraction of its list: the rest stays for idle threads */
};

struct Job {
    OrrJobDef def;
    _Atomic uint32_t generation; /* moves on when the job is done */
    _Atomic uint32_t unclaimed;  /* the generation, until a thread claims the job; then 0 */
    uint32_t index;
    EventList *list; /* NULL once it has left its event list */
    Job *next, *previous;
};

static Job *job_at(const OrrThreads *threads, uint32_t index)
{
    return &threads->job_blocks[index / JOBS_PER_BLOCK][index % JOBS_PER_BLOCK];
}

static Job *take_slot(OrrThreads *threads)
{
    Job *job = threads->free_jobs;
    if (job) {
        threads->free_jobs = job->next;
        return job;
    }
    if (threads->job_count % JOBS_PER_BLOCK == 0) {
        uint32_t block = threads->job_count / JOBS_PER_BLOCK;
        threads->job_blocks =
            orr_grow(threads->job_blocks, &threads->job_block_capacity, block + 1, sizeof(Job *));
        threads->job_blocks[block] = orr_alloc(JOBS_PER_BLOCK, sizeof(Job));
    }
    job = job_at(threads, threads->job_count);
    job->index = threads->job_count++;
    atomic_init(&job->generation, 1);
    return job;
}

static void return_slot(OrrThreads *threads, Job *job)
{
    job->next = threads->free_jobs;
    threads->free_jobs = job;
}

static void append(EventList *list, Job *job)
{
    job->list = list;
    job->next = NULL;
    job->previous = list->last;
    *(list->last ? &list->last->next : &list->first) = job;
    list->last = job;
    list->length++;
}

static void take_off(EventList *list, Job *job)
{
    *(job->previous ? &job->previous->next : &list->first) = job->next;
    *(job->next ? &job->next->previous : &list->last) = job->previous;
    list->length--;
    job->list = NULL;
}

OrrJob orr_threads_create(OrrThreads *threads, const OrrJobDef *def)
{
    ORR_ASSERT(def->run, "a job needs a function to run");
    pthread_mutex_lock(&threads->lock);
    Job *job = take_slot(threads);
    OrrJob handle = {job->index, atomic_load_explicit(&job->generation, memory_order_relaxed)};
    job->def = *def;
    atomic_store_explicit(&job->unclaimed, handle.generation, memory_order_relaxed);
    Worker *worker = orr_worker_choose(threads);
    worker->countdown_ms = def->countdown_ms; /* it holds even if another thread runs the job */
    append(&worker->events, job);
    pthread_mutex_unlock(&threads->lock);
    return handle;
}

static bool claim(Job *job, uint32_t generation)
{
    return atomic_compare_exchange_strong(&job->unclaimed, &generation, 0);
}

/* Without the lock. */
static void run_or_cancel(const OrrThreads *threads, const Job *job)
{
    bool runs = !atomic_load_explicit(&threads->closing, memory_order_relaxed);
    if (runs)
        job->def.run(job->def.context);
    if (job->def.clean_up)
        job->def.clean_up(job->def.context, runs);
}

/* With or without the lock. True if any thread may be waiting to hear of it. */
static bool mark_done(const OrrThreads *threads, Job *job, uint32_t generation)
{
    atomic_store(&job->generation, generation == UINT32_MAX ? 1 : generation + 1);
    return atomic_load(&threads->job_waiters) > 0;
}

typedef struct {
    Job *job; /* NULL if a waiting thread claimed it first */
    uint32_t generation;
} Taken;

/* Entered without the lock, and returns with it. The last job is marked done under the lock, so
 * that whoever waited for it finds its thread an orphan already. */
static void run_batch(OrrThreads *threads, Taken *batch, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        bool last = i + 1 == count;
        if (claim(batch[i].job, batch[i].generation))
            run_or_cancel(threads, batch[i].job);
        else
            batch[i].job = NULL;
        if (last)
            pthread_mutex_lock(&threads->lock);
        if (!batch[i].job || !mark_done(threads, batch[i].job, batch[i].generation))
            continue;
        if (!last) { /* a waiter between its test and its sleep holds the lock */
            pthread_mutex_lock(&threads->lock);
            pthread_mutex_unlock(&threads->lock);
        }
        pthread_cond_broadcast(&threads->progress);
    }
}

bool orr_jobs_serve(Worker *worker, EventList *from)
{
    if (from->length == 0)
        return false;
    OrrThreads *threads = worker->threads;
    Taken batch[LARGEST_BATCH];
    uint32_t count = 1 + from->length / BATCH_SHARE;
    if (count > LARGEST_BATCH)
        count = LARGEST_BATCH;
    for (uint32_t i = 0; i < count; i++) {
        Job *job = from->first;
        take_off(from, job);
        batch[i] = (Taken){job, atomic_load_explicit(&job->generation, memory_order_relaxed)};
        worker->countdown_ms = job->def.countdown_ms;
    }
    pthread_mutex_unlock(&threads->lock);
    run_batch(threads, batch, count);
    for (uint32_t i = 0; i < count; i++)
        if (batch[i].job)
            return_slot(threads, batch[i].job);
    return true;
}

static void run_in_place(OrrThreads *threads, Job *job, uint32_t generation)
{
    if (job->list)
        take_off(job->list, job);
    pthread_mutex_unlock(&threads->lock);
    run_or_cancel(threads, job);
    pthread_mutex_lock(&threads->lock);
    if (mark_done(threads, job, generation))
        pthread_cond_broadcast(&threads->progress);
    return_slot(threads, job);
}

void orr_threads_wait(OrrThreads *threads, OrrJob job)
{
    if (job.generation == 0)
        return;
    pthread_mutex_lock(&threads->lock);
    ORR_ASSERT(job.index < threads->job_count, "job %u is not from this manager", job.index);
    Job *slot = job_at(threads, job.index);
    /* A waiter runs only the job that it needs. Any other might wait in turn for something lower
     * on this stack. */
    const Worker *self = orr_worker_current(threads);
    if (self && is_logic_thread(self) && claim(slot, job.generation)) {
        run_in_place(threads, slot, job.generation);
    } else {
        atomic_fetch_add(&threads->job_waiters, 1);
        while (atomic_load(&slot->generation) == job.generation)
            pthread_cond_wait(&threads->progress, &threads->lock);
        atomic_fetch_sub(&threads->job_waiters, 1);
    }
    pthread_mutex_unlock(&threads->lock);
}
