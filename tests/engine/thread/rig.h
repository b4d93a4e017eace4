/* What the manager's tests share: a clock that moves only when told, and a job that can be held. */
#pragma once

#include "support/test.h"

#include <orrery/threads.h>

#include <pthread.h>
#include <stdatomic.h>

#define MS ((int64_t)1000000)

/* Waits for another thread. If it never happens, the test's time limit reports it. */
#define AWAIT(condition) \
    while (!(condition)) \
    orr_clock_sleep_ns(NULL, MS / 10)

typedef struct {
    OrrThreads *threads;
    _Atomic int64_t now_ns;
} Rig;

/* Starts a manager without a window, on the rig's clock. */
OrrThreads *rig_start(Rig *rig, uint32_t cap);

/* Records what happens to a job or a role. */
typedef struct {
    atomic_bool held; /* the job does not return while this is set */
    _Atomic int runs, clean_ups, cancels;
    pthread_t thread;
    int64_t pause_ns; /* of a role */
} Probe;

OrrJob probe_job(OrrThreads *threads, Probe *probe, uint32_t countdown_ms);
/* Returns once the job is running, and it goes on running until `held` is cleared. */
OrrJob probe_hold(OrrThreads *threads, Probe *probe);
/* Returns once the role has begun its first step. */
OrrRole probe_role(OrrThreads *threads, Probe *probe, OrrThreadKind kind, const char *name);
