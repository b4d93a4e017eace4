/* The inside of the thread manager, shared by its files.
 *
 * One lock guards everything here that is not atomic. A thread leaves the orphans, by take-over or
 * by expiry, only under that lock, so the two cannot race. Every function below is called with the
 * lock held; those that run a caller's code release it meanwhile. */
#pragma once

#include <orrery/threads.h>

#include "engine/thread/events.h"

#include <pthread.h>
#include <stdatomic.h>

enum { NAME_BYTES = sizeof((OrrThreadInfo *)0)->name, NS_PER_MS = 1000000 };

/* A little more than it takes to wake a thread. Two threads that hand work to and fro watch for
 * each other this long before they sleep, and no longer, since that would be a loss under load. */
enum { SPIN_NS = 50000 };

typedef struct Loop Loop;
/* A long batch of jobs that a thread is running. */
typedef struct {
    const JobBlock *block; /* NULL if there is none */
    const Job *first, *end;
    const Job *_Atomic at;
    atomic_bool halted;
} Sprint;

typedef struct Worker Worker;

typedef struct Role {
    OrrRoleDef def;
    char name[NAME_BYTES];
    uint32_t generation;
    Worker *worker;    /* NULL while this slot is free */
    struct Role *next; /* on the same thread */
    int64_t due_ns;
    bool woken, stopping;
    bool running; /* in its step or its clean-up */
} Role;

struct Worker {
    OrrThreads *threads;
    pthread_t thread;
    uint32_t number;
    OrrThreadKind kind;
    _Atomic uint32_t state; /* an OrrThreadState, on which it sleeps unless that is WORKING */
    bool live;              /* false once it has let go of the lock for good */
    bool joined;
    bool expects_job; /* another processor waited for its last, and may well send the next */
    EventList events;
    Sprint sprint;
    Role *roles;
    uint32_t countdown_ms; /* given with the last thing that it ran */
    int64_t expiry_ns;     /* of an orphan */

    bool was_called;          /* to a loop, since it last looked for one */
    int64_t lingers_until_ns; /* real time until which it watches for another loop, or 0 */
};

struct OrrThreads {
    OrrThreadsDef def;
    pthread_t main_thread;
    uint32_t cap, usable_cpus;
    bool has_fence; /* orr_os_fence_all works here */
    JobStore *jobs;

    pthread_mutex_t lock;
    pthread_cond_t progress; /* a job, role, loop or thread has ended */
    const DoorKey *last_submitter;
    uint32_t submitter_streak;
    int waiter_cpu; /* of the last thread to wait for a job */
    atomic_bool closing;
    OrrThreadStats stats;

    Worker **workers;
    uint32_t worker_count, worker_capacity;
    Role **roles;
    uint32_t role_count, role_capacity;
    Loop *loops; /* parallel loops in progress */

    _Atomic uint32_t loops_begun, lingerers, loop_sleepers;
};

static inline bool is_logic_thread(const Worker *worker)
{
    return worker->live && worker->kind == ORR_THREAD_LOGIC;
}

/* These two need no lock. Spinning is timed on the real clock, whatever the manager's is. */
static inline int64_t spin_deadline_ns(const OrrThreads *threads, int64_t duration_ns)
{
    return threads->usable_cpus > 1 ? orr_clock_now_ns(NULL) + duration_ns : 0;
}

static inline bool keep_spinning(int64_t deadline_ns)
{
    processor_pause();
    return orr_clock_now_ns(NULL) < deadline_ns;
}

/* worker.c */
Worker *orr_worker_start(OrrThreads *threads, OrrThreadKind kind);
/* Takes over an orphan, else starts a logic thread if under the cap, else gives NULL. */
Worker *orr_worker_recruit(OrrThreads *threads);
/* As above, but at the cap it wakes and gives the least loaded logic thread. */
Worker *orr_worker_choose(OrrThreads *threads);
/* The calling thread, or NULL if the manager did not start it. */
Worker *orr_worker_current(const OrrThreads *threads);
void orr_worker_wake(Worker *worker);
void orr_worker_join_removed(OrrThreads *threads);

/* jobs.c: runs a batch from the head of `from`; false if it was empty. */
bool orr_jobs_serve(Worker *worker, EventList *from);
/* Before a logic thread sleeps or ends. True if there was a burst: it must then look again. */
bool orr_jobs_end_burst(Worker *worker);

/* roles.c: runs one step or clean-up if one is due; else lowers `*due_ns` to when one will be. */
bool orr_roles_serve(Worker *worker, int64_t *due_ns);

/* loops.c: works on a parallel loop; false if none has work to share. */
bool orr_loops_serve(Worker *worker);
