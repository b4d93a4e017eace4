/* The inside of the thread manager, shared by its five files.
 *
 * One lock guards everything here that is not atomic. A thread leaves the orphans, by take-over or
 * by expiry, only under that lock, so the two cannot race. Every function below is called with the
 * lock held; those that run a caller's code release it meanwhile. */
#pragma once

#include <orrery/threads.h>

#include <pthread.h>
#include <stdatomic.h>

enum { NAME_BYTES = sizeof((OrrThreadInfo *)0)->name, NS_PER_MS = 1000000 };

typedef struct Job Job;
typedef struct Loop Loop;

typedef struct {
    Job *first, *last;
    uint32_t length;
} EventList;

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
    pthread_cond_t wake;
    uint32_t number;
    OrrThreadKind kind;
    OrrThreadState state; /* anything but WORKING means that it sleeps on `wake` */
    bool live;            /* false once it has let go of the lock for good */
    bool joined;
    EventList events;
    Role *roles;
    uint32_t countdown_ms; /* given with the last thing that it ran */
    int64_t expiry_ns;     /* of an orphan */

    int64_t lingers_until_ns; /* real time until which it watches for another loop, or 0 */
};

struct OrrThreads {
    OrrThreadsDef def;
    pthread_t main_thread;
    uint32_t cap;

    pthread_mutex_t lock;
    pthread_cond_t progress; /* a job, role, loop or thread has ended */
    _Atomic uint32_t job_waiters;
    atomic_bool closing;
    OrrThreadStats stats;

    Worker **workers;
    uint32_t worker_count, worker_capacity;
    Role **roles;
    uint32_t role_count, role_capacity;
    Job **job_blocks; /* in blocks, so that a job never moves */
    uint32_t job_count, job_block_capacity;
    Job *free_jobs;
    Loop *loops; /* parallel loops in progress */

    uint32_t usable_cpus; /* 0 until the first loop */
    _Atomic uint32_t loops_begun, lingerers, loop_sleepers;
};

static inline bool is_logic_thread(const Worker *worker)
{
    return worker->live && worker->kind == ORR_THREAD_LOGIC;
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

/* roles.c: runs one step or clean-up if one is due; else lowers `*due_ns` to when one will be. */
bool orr_roles_serve(Worker *worker, int64_t *due_ns);

/* loops.c: works on a parallel loop; false if none has work to share. */
bool orr_loops_serve(Worker *worker);
