/* The calling thread plays random moves against a manager whose clock it winds by hand, so that
 * countdowns reach zero at the worst moments. */
#include "tools/soak/stress.h"

#include <orrery/random.h>
#include <orrery/threads.h>

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOVES = 200, TASK_LIMIT = 4096, LOOP_ITEMS = 37, ROLE_LIMIT = 3, NS_PER_MS = 1000000 };

typedef struct Round Round;

typedef struct {
    Round *round;
    OrrJob job, awaited; /* an earlier job, so that waits cannot form a cycle */
    uint32_t children;
    bool loops;
    uint32_t runs, clean_ups; /* plain, so that a race on them shows under ThreadSanitizer */
    bool ran;
} Task;

struct Round {
    OrrThreads *threads;
    uint32_t cap;
    _Atomic int64_t now_ns;
    _Atomic uint32_t task_count, roles_live, faults;
    Task tasks[TASK_LIMIT];
};

static int64_t read_clock(void *context)
{
    return atomic_load(&((Round *)context)->now_ns);
}

static void count_items(void *context, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++)
        ((uint32_t *)context)[i]++;
    if (first % 5 == 0)
        sched_yield();
}

static void run_loop(Round *round)
{
    uint32_t visits[LOOP_ITEMS] = {0};
    orr_threads_for(round->threads, LOOP_ITEMS, 3, count_items, visits);
    for (uint32_t i = 0; i < LOOP_ITEMS; i++)
        if (visits[i] != 1)
            round->faults++;
}

static Task *submit(Round *round, Task plan, uint32_t countdown_ms);

static void run_task(void *context)
{
    Task *task = context;
    task->runs++;
    orr_threads_wait(task->round->threads, task->awaited);
    if (task->loops)
        run_loop(task->round);
    if (task->children == 0)
        return;
    const Task *child = submit(task->round, (Task){.children = task->children - 1}, 1);
    orr_threads_wait(task->round->threads, child->job);
    if (child->clean_ups != 1)
        task->round->faults++;
}

static void clean_task(void *context, bool ran)
{
    Task *task = context;
    task->ran = ran;
    task->clean_ups++;
}

static Task *submit(Round *round, Task plan, uint32_t countdown_ms)
{
    uint32_t index = round->task_count++;
    ORR_ASSERT(index < TASK_LIMIT, "a round made too many jobs");
    Task *task = &round->tasks[index];
    *task = plan;
    task->round = round;
    task->job =
        orr_threads_create(round->threads, &(OrrJobDef){run_task, clean_task, task, countdown_ms});
    return task;
}

static int64_t step_role(void *context)
{
    run_loop(context);
    return NS_PER_MS;
}

static void clean_role(void *context)
{
    ((Round *)context)->roles_live--;
}

static void toggle_role(Round *round, OrrRole *role, OrrThreadKind kind)
{
    if (role->generation) {
        orr_threads_stop_role(round->threads, *role);
        *role = (OrrRole){0};
        return;
    }
    round->roles_live++;
    *role = orr_threads_start_role(round->threads,
                                   &(OrrRoleDef){kind, "soak", step_role, clean_role, round, 2});
}

static OrrJob submit_burst(Round *round, OrrRandom *random, OrrJob last)
{
    uint32_t count = orr_random_below(random, 20) == 0 ? 40 : 1;
    for (uint32_t i = 0; i < count; i++) {
        Task plan = {.awaited = orr_random_below(random, 3) == 0 ? last : (OrrJob){0}};
        plan.children = orr_random_below(random, 4) == 0 ? 2 : 0;
        plan.loops = orr_random_below(random, 8) == 0;
        last = submit(round, plan, orr_random_below(random, 4))->job;
    }
    return last;
}

static bool play(Round *round, OrrRandom *random, OrrError *error)
{
    OrrRole roles[ROLE_LIMIT] = {0};
    OrrJob last = {0};
    for (uint32_t move = 0; move < MOVES; move++) {
        uint32_t which = orr_random_below(random, ROLE_LIMIT);
        switch (orr_random_below(random, 10)) {
        case 0:
        case 1: round->now_ns += (int64_t)which * NS_PER_MS; break;
        case 2: orr_threads_wait(round->threads, last); break;
        case 3: run_loop(round); break;
        case 4:
            toggle_role(round, &roles[which], which ? ORR_THREAD_LOGIC : ORR_THREAD_AUDIO);
            break;
        case 5: orr_threads_wake_role(round->threads, roles[which]); break;
        case 6: sched_yield(); break;
        default: last = submit_burst(round, random, last); break;
        }
        OrrThreadStats stats = orr_threads_stats(round->threads);
        if (stats.peak > round->cap || stats.orphans > stats.live ||
            stats.created != stats.live + stats.expired)
            return orr_fail(error, "cap %u, but a peak of %u, with %u live and %u orphans",
                            round->cap, stats.peak, stats.live, stats.orphans);
    }
    return true;
}

static bool check_ending(const Round *round, OrrError *error)
{
    for (uint32_t i = 0; i < round->task_count; i++) {
        const Task *task = &round->tasks[i];
        if (task->clean_ups != 1 || task->runs != task->ran)
            return orr_fail(error, "job %u ran %u times and was cleaned up %u times", i, task->runs,
                            task->clean_ups);
    }
    if (round->roles_live > 0)
        return orr_fail(error, "a role was never cleaned up");
    return round->faults == 0 ||
           orr_fail(error, "a loop or a wait returned before its work was done");
}

bool stress_manager(uint64_t seed, uint32_t cap, uint64_t *made, OrrError *error)
{
    OrrRandom random = orr_random_stream(seed, cap);
    Round *round = orr_alloc(1, sizeof *round);
    round->cap = cap;
    round->threads = orr_threads_start(&(OrrThreadsDef){
        .has_window = seed % 2, .workers = cap, .clock = {.now_ns = read_clock, .context = round}});
    bool held = play(round, &random, error);
    orr_threads_shutdown(round->threads);
    held = held && check_ending(round, error);
    *made += round->task_count;
    free(round);
    return held;
}
