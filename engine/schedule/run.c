/* Reads and runs a built schedule: whole, a step at a time, or in the time left over. */
#include "engine/schedule/schedule.h"

uint32_t orr_schedule_count(const OrrSchedule *schedule)
{
    ASSERT_BUILT(schedule);
    return schedule->graph.system_count;
}

const OrrScheduleSystemDef *orr_schedule_at(const OrrSchedule *schedule, uint32_t rank)
{
    ASSERT_BUILT(schedule);
    const Graph *graph = &schedule->graph;
    ORR_ASSERT(rank < graph->system_count, "no rank %u among %u systems", rank,
               graph->system_count);
    return &graph->symbols[graph->order[rank]].entry->def;
}

static bool takes_its_turn(const OrrSchedule *schedule, uint32_t rank)
{
    const Graph *graph = &schedule->graph;
    for (uint32_t at = graph->order[rank]; at != NO_INDEX; at = graph->symbols[at].parent)
        if (graph->symbols[at].entry->disabled)
            return false;
    const OrrScheduleSystemDef *system = orr_schedule_at(schedule, rank);
    return !system->condition || system->condition(system->context);
}

static void start_running(OrrSchedule *schedule)
{
    ASSERT_BUILT(schedule);
    ORR_ASSERT(!schedule->running, "a running system cannot run its own schedule");
    schedule->running = true;
}

const char *orr_schedule_step(OrrSchedule *schedule)
{
    start_running(schedule);
    uint32_t rank = schedule->next_step, end = schedule->graph.deferred_from;
    while (rank < end && !takes_its_turn(schedule, rank))
        rank++;
    const OrrScheduleSystemDef *system = rank < end ? orr_schedule_at(schedule, rank) : NULL;
    if (system && system->run)
        system->run(system->context);
    schedule->next_step = system ? rank + 1 : 0;
    schedule->running = false;
    return system ? system->name : NULL;
}

void orr_schedule_run(OrrSchedule *schedule)
{
    while (orr_schedule_step(schedule)) {
    }
}

bool orr_schedule_run_deferred(OrrSchedule *schedule, const OrrClock *clock, int64_t deadline_ns)
{
    start_running(schedule);
    uint32_t rank = schedule->next_deferred, end = schedule->graph.system_count;
    while (rank < end && orr_clock_now_ns(clock) < deadline_ns) {
        const OrrScheduleSystemDef *system = orr_schedule_at(schedule, rank);
        if (!takes_its_turn(schedule, rank) || !system->resume(system->context))
            rank++;
    }
    schedule->next_deferred = rank < end ? rank : schedule->graph.deferred_from;
    schedule->running = false;
    return rank == end;
}
