/* Streams of tiny jobs, long enough to be appended and run without the manager's lock, while waits
 * and a second submitter keep interrupting both. */
#include "engine/thread/manager.h"
#include "tools/soak/stress.h"

#include <orrery/random.h>
#include <orrery/threads.h>

#include <stdatomic.h>
#include <stdlib.h>

enum { TASKS = 6000, REACH = 40 };

typedef struct Stream Stream;

typedef struct Task {
    Stream *stream;
    _Atomic OrrJob job;       /* zero until it has been created */
    struct Task *awaited;     /* a later one, so that waits cannot form a cycle; or NULL */
    uint32_t runs, clean_ups; /* plain, so that a race on them shows under ThreadSanitizer */
} Task;

struct Stream {
    OrrThreads *threads;
    OrrRandom random;
    _Atomic uint32_t faults;
    Task tasks[TASKS];
};

static void wait_for(Task *task)
{
    OrrJob job = atomic_load(&task->job);
    orr_threads_wait(task->stream->threads, job);
    if (job.generation && (task->runs != 1 || task->clean_ups != 1))
        task->stream->faults++;
}

static void run_task(void *context)
{
    Task *task = context;
    task->runs++;
    if (task->awaited)
        wait_for(task->awaited);
}

static void clean_task(void *context, bool ran)
{
    ((Task *)context)->clean_ups += ran;
}

static void submit_stream(void *context)
{
    Stream *stream = context;
    for (uint32_t i = 0; i < TASKS; i++) {
        Task *task = &stream->tasks[i];
        if (i + REACH < TASKS && orr_random_below(&stream->random, 300) == 0)
            task->awaited = task + 1 + orr_random_below(&stream->random, REACH);
        OrrJobDef def = {run_task, clean_task, task, .countdown_ms = 1};
        atomic_store(&task->job, orr_threads_create(stream->threads, &def));
        if (orr_random_below(&stream->random, 1500) == 0)
            wait_for(&stream->tasks[orr_random_below(&stream->random, i + 1)]);
    }
}

bool stress_burst(uint64_t seed, uint32_t cap, bool uses_fence, uint64_t *made, OrrError *error)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = cap});
    threads->has_fence &= uses_fence;
    Stream *streams = orr_alloc(2, sizeof *streams);
    for (uint32_t s = 0; s < 2; s++) {
        streams[s].threads = threads;
        streams[s].random = orr_random_stream(seed, 2 * cap + s);
        for (uint32_t i = 0; i < TASKS; i++)
            streams[s].tasks[i].stream = &streams[s];
    }
    OrrJob second =
        orr_threads_create(threads, &(OrrJobDef){submit_stream, .context = &streams[1]});
    submit_stream(&streams[0]);
    orr_threads_wait(threads, second);
    for (uint32_t i = 0; i < 2 * TASKS; i++)
        wait_for(&streams[i % 2].tasks[(i / 2 * 37) % TASKS]);
    orr_threads_shutdown(threads);

    uint32_t faults = streams[0].faults + streams[1].faults;
    for (uint32_t i = 0; i < 2 * TASKS; i++)
        faults += streams[i % 2].tasks[i / 2].runs != 1;
    free(streams);
    *made += 2 * TASKS;
    return faults == 0 ||
           orr_fail(error, "%u times, a job of a burst had not run exactly once", faults);
}
