/* Jobs whose ends are heard on Venus. The list is the main thread's alone: all that the two threads
 * share is a task's flags, so neither waits for the other. */
#include "engine/solar/state.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_AT_A_CROSSING = 64, COUNTDOWN_MS = 10000 };

typedef struct Task {
    struct Task *previous, *next;
    OrrTaskDef def;
    uint64_t serial;
    OrrThreads *threads;
    OrrJob job;
    bool ran;
    atomic_bool is_unwanted;
    atomic_bool has_ended; /* the last that the logic thread touches */
} Task;

static _Thread_local uint32_t tasks_running;

const void *orr_solar_this_thread(void)
{
    return &tasks_running;
}

bool orr_solar_in_task(void)
{
    return tasks_running > 0;
}

static void run(void *context)
{
    Task *task = context;
    if (atomic_load(&task->is_unwanted))
        return;
    tasks_running++;
    task->def.run(task->def.context);
    tasks_running--;
    task->ran = true;
}

static void mark_ended(void *context, bool ran)
{
    (void)ran;
    atomic_store(&((Task *)context)->has_ended, true);
}

/* It is off the list before its function is called, which may start and end other tasks. */
static void conclude(OrrSolar *solar, Task *task)
{
    /* The threads may be gone, but then every task has ended. */
    if (!atomic_load(&task->has_ended))
        orr_threads_wait(task->threads, task->job);
    Tasks *tasks = &solar->tasks;
    *(task == tasks->first ? &tasks->first : &task->previous->next) = task->next;
    *(task->next ? &task->next->previous : &tasks->last) = task->previous;
    if (!tasks->first) {
        orr_solar_cancel(solar, tasks->delivery);
        tasks->delivery = (OrrBooking){0};
    }
    OrrTaskDef def = task->def;
    OrrJobFn *tell = task->ran && !atomic_load(&task->is_unwanted) ? def.done : def.abandon;
    free(task);
    if (tell)
        tell(def.context);
}

static void deliver(void *context)
{
    OrrSolar *solar = context;
    for (int heard = 0; heard < MOST_AT_A_CROSSING; heard++) {
        Task *task = solar->tasks.first;
        while (task && !atomic_load(&task->has_ended))
            task = task->next;
        if (!task)
            return;
        conclude(solar, task);
    }
}

#define ASSERT_MAIN_THREAD(solar)                               \
    ORR_ASSERT((solar)->main_thread == orr_solar_this_thread(), \
               "tasks belong to the thread that created the solar loop")

OrrTask orr_solar_start_task(OrrSolar *solar, OrrThreads *threads, const OrrTaskDef *def)
{
    ASSERT_MAIN_THREAD(solar);
    ORR_ASSERT(threads, "a task needs threads to run on");
    ORR_ASSERT(def->run && def->done, "a task needs both a `run` and a `done` function");
    Tasks *tasks = &solar->tasks;
    if (!tasks->first)
        tasks->delivery = orr_solar_enqueue(solar, &(OrrBookingDef){.planet = ORR_VENUS,
                                                                    .run = deliver,
                                                                    .context = solar,
                                                                    .count = ORR_FOREVER});
    Task *task = orr_alloc(1, sizeof *task);
    *task = (Task){
        .previous = tasks->last, .def = *def, .serial = ++tasks->last_serial, .threads = threads};
    *(tasks->last ? &tasks->last->next : &tasks->first) = task;
    tasks->last = task;
    task->job = orr_threads_create(threads, &(OrrJobDef){run, mark_ended, task, COUNTDOWN_MS});
    return (OrrTask){task->serial};
}

static Task *find(const OrrSolar *solar, OrrTask handle)
{
    ORR_ASSERT(handle.serial <= solar->tasks.last_serial, "the task is not from this solar loop");
    Task *task = solar->tasks.first;
    while (task && task->serial < handle.serial)
        task = task->next;
    return task && task->serial == handle.serial ? task : NULL;
}

bool orr_solar_has_task(const OrrSolar *solar, OrrTask task)
{
    ASSERT_MAIN_THREAD(solar);
    return find(solar, task) != NULL;
}

void orr_solar_finish_task(OrrSolar *solar, OrrTask task)
{
    ASSERT_MAIN_THREAD(solar);
    Task *found = find(solar, task);
    if (found)
        conclude(solar, found);
}

void orr_solar_abandon_task(OrrSolar *solar, OrrTask task)
{
    ASSERT_MAIN_THREAD(solar);
    Task *found = find(solar, task);
    if (!found)
        return;
    atomic_store(&found->is_unwanted, true);
    conclude(solar, found);
}

void orr_solar_abandon_tasks(OrrSolar *solar)
{
    /* All first, so that none begins while an earlier one is waited for. */
    for (Task *task = solar->tasks.first; task; task = task->next)
        atomic_store(&task->is_unwanted, true);
    while (solar->tasks.first)
        orr_solar_abandon_task(solar, (OrrTask){solar->tasks.first->serial});
}

uint32_t orr_solar_list_tasks(const OrrSolar *solar, OrrBookingInfo *list, uint32_t capacity)
{
    uint32_t count = 0;
    for (const Task *task = solar->tasks.first; task && count < capacity; task = task->next)
        list[count++] = (OrrBookingInfo){
            .name = task->def.name ? task->def.name : "", .planet = ORR_VENUS, .is_task = true};
    return count;
}
