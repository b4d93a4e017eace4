/* Sorts the graph: of the nodes that wait for nothing, always take the least. The two ends of a
 * group or tag count as less than any system, so they never hold one back and their names have no
 * effect. That makes the result the alphabetically least order of the systems. */
#include "engine/schedule/schedule.h"

#include <stdlib.h>

typedef enum { TIER_BOUNDARY, TIER_SYSTEM, TIER_DEFERRED } Tier;

/* A binary heap. A key is the tier above the node, whose number is in the order of names. */
typedef struct {
    uint64_t *keys;
    uint32_t count;
} Ready;

static Tier tier_of(const Graph *graph, uint32_t node)
{
    if (!is_system_node(graph, node))
        return TIER_BOUNDARY;
    return node_symbol(graph, node)->entry->def.resume ? TIER_DEFERRED : TIER_SYSTEM;
}

static void push(Ready *ready, const Graph *graph, uint32_t node)
{
    uint64_t key = (uint64_t)tier_of(graph, node) << 32 | node;
    uint32_t at = ready->count++;
    for (; at > 0 && key < ready->keys[(at - 1) / 2]; at = (at - 1) / 2)
        ready->keys[at] = ready->keys[(at - 1) / 2];
    ready->keys[at] = key;
}

static uint32_t pop(Ready *ready)
{
    uint64_t least = ready->keys[0], last = ready->keys[--ready->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < ready->count; at = child, child = at * 2 + 1) {
        child += child + 1 < ready->count && ready->keys[child + 1] < ready->keys[child];
        if (last < ready->keys[child])
            break;
        ready->keys[at] = ready->keys[child];
    }
    ready->keys[at] = last;
    return (uint32_t)least;
}

/* Gives the number of nodes that it reached. */
static uint32_t sort_nodes(Graph *graph, uint32_t *waiting)
{
    Ready ready = {orr_alloc(node_count(graph), sizeof *ready.keys), 0};
    for (uint32_t i = 0; i < graph->edge_count; i++)
        waiting[graph->edges[i].to]++;
    for (uint32_t node = 0; node < node_count(graph); node++)
        if (waiting[node] == 0)
            push(&ready, graph, node);
    uint32_t count = 0;
    while (ready.count > 0) {
        uint32_t node = graph->sorted[count++] = pop(&ready);
        for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++)
            if (--waiting[graph->edges[i].to] == 0)
                push(&ready, graph, graph->edges[i].to);
    }
    free(ready.keys);
    return count;
}

/* A deferred system is taken only when no other is ready, so an ordinary one that follows it was
 * waiting for it. */
static bool list_systems(Graph *graph, OrrError *error)
{
    for (uint32_t i = 0; i < node_count(graph); i++) {
        uint32_t node = graph->sorted[i];
        Tier tier = tier_of(graph, node);
        if (tier == TIER_SYSTEM && graph->deferred_from < graph->system_count)
            return orr_fail(error,
                            "system \"%s\" cannot come after \"%s\", which is deferred to the time "
                            "that is left once the rest have run",
                            node_symbol(graph, node)->name,
                            graph->symbols[graph->order[graph->system_count - 1]].name);
        if (tier != TIER_BOUNDARY)
            graph->order[graph->system_count++] = node / 2;
        if (tier == TIER_SYSTEM)
            graph->deferred_from = graph->system_count;
    }
    return true;
}

bool orr_schedule_sort(Graph *graph, OrrError *error)
{
    graph->sorted = orr_alloc(node_count(graph), sizeof *graph->sorted);
    graph->order = orr_alloc(graph->symbol_count, sizeof *graph->order);
    uint32_t *waiting = orr_alloc(node_count(graph), sizeof *waiting);
    bool sound = sort_nodes(graph, waiting) == node_count(graph)
                     ? list_systems(graph, error)
                     : orr_schedule_fail_cycle(graph, waiting, error);
    free(waiting);
    return sound;
}
