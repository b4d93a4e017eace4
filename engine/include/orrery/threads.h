/* The thread manager. It starts and names every thread but the main one, keeps the logic threads
 * under a cap, and reuses the ones that have been orphaned. Any thread may call, unless said. */
#pragma once

#include <orrery/base.h>
#include <orrery/clock.h>

ORR_BEGIN_DECLS

typedef struct OrrThreads OrrThreads;

typedef struct {
    bool has_window;  /* the main thread renders, so logic leaves it a CPU and gives way to it */
    uint32_t workers; /* the cap on logic threads; 0 to work it out from the usable CPUs */
    OrrClock clock;   /* times countdowns and the pauses of roles; every thread reads it */
} OrrThreadsDef;

/* Starts no thread yet. The caller becomes the manager's main thread. */
OrrThreads *orr_threads_start(const OrrThreadsDef *def);

/* Runs or cancels every job, ends every role, calls their clean-ups and joins every thread. Call it
 * from the thread that started the manager. A job that has not begun by then is cancelled, so wait
 * first for any that must run. */
void orr_threads_shutdown(OrrThreads *threads);

typedef void OrrJobFn(void *context);

typedef struct {
    OrrJobFn *run;
    /* Optional. Called exactly once, after `run` or, at shutdown, instead of it. */
    void (*clean_up)(void *context, bool ran);
    void *context;         /* borrowed until then */
    uint32_t countdown_ms; /* how long its thread then waits as an orphan before it is removed */
} OrrJobDef;

typedef struct {
    uint32_t index, generation;
} OrrJob;

/* Has a job run on a logic thread. Takes over an orphan; else starts a thread, if under the cap;
 * else joins the event list of the least loaded thread. Never runs the job inside this call. Jobs
 * may begin in any order. */
OrrJob orr_threads_create(OrrThreads *threads, const OrrJobDef *def);

/* Returns once the job and its clean-up are done; at once for a zero handle. A job may wait on
 * another: a logic thread that waits for a job which has not begun runs it itself. */
void orr_threads_wait(OrrThreads *threads, OrrJob job);

/* Calls `run` on ranges that cover 0 to `count` - 1 once, none longer than `grain` (0 means 1)
 * unless it all runs on the caller, and returns when all are done. The caller works too. With
 * `threads` NULL it does all of the work. */
void orr_threads_for(OrrThreads *threads, uint32_t count, uint32_t grain,
                     void (*run)(void *context, uint32_t first, uint32_t end), void *context);

typedef enum {
    ORR_THREAD_LOGIC,
    ORR_THREAD_AUDIO,
    ORR_THREAD_VIDEO,
    ORR_THREAD_RENDER /* the main thread, which no role can have */
} OrrThreadKind;

/* What a step can return besides a pause in nanoseconds. */
#define ORR_STEP_DONE ((int64_t)-1)
#define ORR_STEP_WHEN_WOKEN INT64_MAX

/* Long-lived work. A logic role gets its thread as a job does, and that thread serves its event
 * list between steps. An audio or video role has a thread of its own, outside the cap. */
typedef struct {
    OrrThreadKind kind;
    const char *name;               /* copied */
    int64_t (*step)(void *context); /* gives the pause before the next step */
    OrrJobFn *clean_up;             /* optional; on the role's thread, after the last step */
    void *context;                  /* borrowed until then */
    uint32_t countdown_ms;
} OrrRoleDef;

typedef struct {
    uint32_t index, generation;
} OrrRole;

/* Its first step is due at once. */
OrrRole orr_threads_start_role(OrrThreads *threads, const OrrRoleDef *def);
/* Ends the role's pause, or its next one if it is in a step. Never waits for a step. */
void orr_threads_wake_role(OrrThreads *threads, OrrRole role);
/* Returns once the step in progress, if any, and the clean-up are done. Not for the role's own
 * step, which returns ORR_STEP_DONE instead. Waking or stopping an ended role does nothing. */
void orr_threads_stop_role(OrrThreads *threads, OrrRole role);

/* All of these count logic threads. */
typedef struct {
    uint32_t cap, live, orphans, peak;
    uint64_t created, reused, expired;
} OrrThreadStats;

OrrThreadStats orr_threads_stats(OrrThreads *threads);

typedef enum {
    ORR_THREAD_WORKING,
    ORR_THREAD_PAUSED, /* between the steps of its roles */
    ORR_THREAD_ORPHAN
} OrrThreadState;

typedef struct {
    char name[32]; /* its role's, if it has one */
    OrrThreadKind kind;
    OrrThreadState state;
    uint32_t countdown_left_ms; /* of an orphan */
    uint32_t events;            /* jobs on its event list */
} OrrThreadInfo;

/* Describes up to `capacity` live threads, the main one first, and gives how many it described. */
uint32_t orr_threads_list(OrrThreads *threads, OrrThreadInfo *list, uint32_t capacity);

ORR_END_DECLS
