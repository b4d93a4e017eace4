/* Finds the pairs of systems that touch the same data with no path between them. */
#include "engine/schedule/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 64 };

/* Bit k of `follows[node]` becomes set if the node comes after the system of rank `first` + k.
 * Taking 64 systems at a time keeps the memory in proportion to the graph. */
static void mark_followers(const Graph *graph, uint32_t first, uint32_t end, uint64_t *follows)
{
    memset(follows, 0, node_count(graph) * sizeof *follows);
    for (uint32_t rank = first; rank < end; rank++)
        follows[begin_node(graph->order[rank])] = UINT64_C(1) << (rank - first);
    for (uint32_t i = 0; i < node_count(graph); i++) {
        uint32_t node = graph->sorted[i];
        for (uint32_t edge = graph->first_edge[node]; edge < graph->first_edge[node + 1]; edge++)
            follows[graph->edges[edge].to] |= follows[node];
    }
}

static uint64_t contested_by(const OrrScheduleSystemDef *a, const OrrScheduleSystemDef *b)
{
    return (a->writes & (b->reads | b->writes)) | (a->reads & b->writes);
}

uint32_t orr_schedule_conflicts(const OrrSchedule *schedule, OrrScheduleConflict *conflicts,
                                uint32_t capacity)
{
    ASSERT_BUILT(schedule);
    const Graph *graph = &schedule->graph;
    uint32_t count = graph->deferred_from; /* the deferred write nothing and follow all the rest */
    uint64_t *follows = orr_alloc(node_count(graph), sizeof *follows);
    uint32_t found = 0, marked_until = 0;
    for (uint32_t rank = 0; rank < count; rank++) {
        const OrrScheduleSystemDef *first = orr_schedule_at(schedule, rank);
        if (!(first->reads | first->writes))
            continue;
        if (rank >= marked_until) {
            uint32_t batch = rank - rank % BATCH;
            marked_until = count - batch < BATCH ? count : batch + BATCH;
            mark_followers(graph, batch, marked_until, follows);
        }
        for (uint32_t later = rank + 1; later < count; later++) {
            const OrrScheduleSystemDef *second = orr_schedule_at(schedule, later);
            uint64_t contested = contested_by(first, second);
            if (!contested || (follows[begin_node(graph->order[later])] >> rank % BATCH & 1))
                continue;
            if (found < capacity)
                conflicts[found] = (OrrScheduleConflict){first->name, second->name, contested};
            found += found < UINT32_MAX;
        }
    }
    free(follows);
    return found;
}
