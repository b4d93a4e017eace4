#include "rig.h"

static int64_t read_clock(void *rig)
{
    return ((Rig *)rig)->now_ns;
}

OrrThreads *rig_start(Rig *rig, uint32_t cap)
{
    rig->now_ns = 0;
    rig->threads = orr_threads_start(
        &(OrrThreadsDef){.workers = cap, .clock = {.now_ns = read_clock, .context = rig}});
    return rig->threads;
}

static void run(void *context)
{
    Probe *probe = context;
    if (probe->runs == 0)
        probe->thread = pthread_self();
    probe->runs++;
    AWAIT(!probe->held);
}

static void clean_up(void *context, bool ran)
{
    Probe *probe = context;
    probe->cancels += !ran;
    probe->clean_ups++;
}

OrrJob probe_job(OrrThreads *threads, Probe *probe, uint32_t countdown_ms)
{
    return orr_threads_create(threads, &(OrrJobDef){run, clean_up, probe, countdown_ms});
}

OrrJob probe_hold(OrrThreads *threads, Probe *probe)
{
    probe->held = true;
    OrrJob job = probe_job(threads, probe, 1000);
    AWAIT(probe->runs > 0);
    return job;
}

static int64_t step(void *probe)
{
    run(probe);
    return ((Probe *)probe)->pause_ns;
}

static void end_role(void *context)
{
    Probe *probe = context;
    clean_up(probe, probe->runs > 0 && pthread_equal(probe->thread, pthread_self()));
}

OrrRole probe_role(OrrThreads *threads, Probe *probe, OrrThreadKind kind, const char *name)
{
    OrrRole role =
        orr_threads_start_role(threads, &(OrrRoleDef){kind, name, step, end_role, probe, 1000});
    AWAIT(probe->runs > 0);
    return role;
}
