/* Event lists. A list is a chain of blocks of jobs, filled and taken in order, so that a stream of
 * jobs costs each side a walk along an array. Called with the manager's lock held, unless said.
 *
 * One thread that sends a burst of jobs appends them without that lock, through the *door*, which
 * leads to the last block of one list. It is open only while `create` could do nothing else than
 * append: every thread is started and none is an orphan. So a thread shuts it before it sleeps. */
#pragma once

#include <orrery/threads.h>

#include "engine/thread/processor.h"

#include <stdalign.h>
#include <stdatomic.h>

enum { JOBS_PER_BLOCK = 1024 };

/* A job's state is its block's generation, a multiple of 4, plus these. When it is done it is 0. */
#define JOB_CLAIMED 1u
#define JOB_AWAITED 2u

typedef struct {
    OrrJobFn *run;
    void (*clean_up)(void *context, bool ran);
    void *context;
    uint32_t countdown_ms;
    _Atomic uint32_t state;
} Job;

typedef struct JobBlock {
    alignas(APART_BYTES) Job jobs[JOBS_PER_BLOCK];

    _Atomic uint32_t filled;
    uint32_t index, generation;

    alignas(APART_BYTES) uint32_t taken;
    /* One by its list, one by the door, and one by each thread that runs jobs from it. */
    uint32_t holds;
    struct JobBlock *next;
} JobBlock;

typedef struct {
    JobBlock *first, *last;
    uint32_t block_count;
} EventList;

/* Each thread that may use the door has one, which is set while it does. */
typedef atomic_bool DoorKey;

/* What the lists of one manager share. */
typedef struct {
    alignas(APART_BYTES) DoorKey *_Atomic door; /* the key that it is open to, or NULL */
    JobBlock *behind_door;

    alignas(APART_BYTES) JobBlock **blocks;
    uint32_t block_count, block_capacity;
    JobBlock *free_blocks;
} JobStore;

JobStore *orr_events_create_store(void);
void orr_events_destroy_store(JobStore *store);

uint32_t orr_events_length(const EventList *list);
/* The door must be shut, as it must be to open it. */
OrrJob orr_events_append(JobStore *store, EventList *list, const OrrJobDef *def);
/* Takes `count` jobs of the first block off the list. Hold the block first, to use them. */
void orr_events_take(JobStore *store, EventList *list, uint32_t count);
void orr_events_let_go(JobStore *store, JobBlock *block);

/* Needs orr_os_fence_all. The key's thread must not end while the door is open to it. */
void orr_events_open_door(JobStore *store, EventList *list, DoorKey *key);
/* A list may have grown since it was measured. `own` is the caller's key. */
void orr_events_shut_door(JobStore *store, const DoorKey *own);

static inline OrrJob job_block_fill(JobBlock *block, uint32_t at, const OrrJobDef *def)
{
    OrrJob handle = {block->index * JOBS_PER_BLOCK + at, block->generation};
    Job *job = &block->jobs[at];
    job->run = def->run;
    job->clean_up = def->clean_up;
    job->context = def->context;
    job->countdown_ms = def->countdown_ms;
    atomic_store_explicit(&job->state, handle.generation, memory_order_release);
    atomic_store_explicit(&block->filled, at + 1, memory_order_release);
    return handle;
}

/* Without the lock. Gives a zero handle if the door is not open to this key, or its block is full.
 */
static inline OrrJob events_append_by_door(JobStore *store, DoorKey *key, const OrrJobDef *def)
{
    enum { JOBS_AHEAD = 48 };
    OrrJob handle = {0};
    atomic_store_explicit(key, true, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst); /* pairs with the fence in orr_events_shut_door */
    if (atomic_load_explicit(&store->door, memory_order_acquire) == key) {
        JobBlock *block = store->behind_door;
        uint32_t at = atomic_load_explicit(&block->filled, memory_order_relaxed);
        if (at + JOBS_AHEAD < JOBS_PER_BLOCK)
            processor_prepare_write(&block->jobs[at + JOBS_AHEAD]);
        if (at < JOBS_PER_BLOCK)
            handle = job_block_fill(block, at, def);
    }
    atomic_store_explicit(key, false, memory_order_release);
    return handle;
}
