/* Finds a cycle in a graph that would not sort, and puts it into words. */
#include "engine/schedule/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { CLOSING_BYTES = 200 }; /* kept free in the message, to say that members were left out */

static void append_member(const Graph *graph, uint32_t node, bool nesting, OrrError *error)
{
    const Symbol *symbol = node_symbol(graph, node);
    if (nesting || symbol->kind == ENTRY_SYSTEM)
        orr_fail(error, "%s\"%s\"", error->message, symbol->name);
    else
        orr_fail(error, "%s%s of %s \"%s\"", error->message, node % 2 ? "end" : "start",
                 orr_schedule_kind_name(symbol->kind), symbol->name);
}

/* Adds the ring of nodes to the message, from the first system in the alphabet round to the same.
 */
static void append_ring(const Graph *graph, const uint32_t *ring, uint32_t count, bool nesting,
                        OrrError *error)
{
    uint32_t first = 0;
    for (uint32_t i = 1; i < count; i++) {
        int gain = is_system_node(graph, ring[i]) - is_system_node(graph, ring[first]);
        if (gain > 0 || (gain == 0 && ring[i] < ring[first]))
            first = i;
    }
    const char *link = nesting ? " in " : " -> ";
    for (uint32_t i = 0; i < count; i++) {
        if (strlen(error->message) > sizeof error->message - CLOSING_BYTES) {
            orr_fail(error, "%s(%u more)%s", error->message, count - i, link);
            break;
        }
        append_member(graph, ring[(first + i) % count], nesting, error);
        orr_fail(error, "%s%s", error->message, link);
    }
    append_member(graph, ring[first], nesting, error);
}

/* Every node that waits does so for another that waits, so walking back must end on a cycle. */
static uint32_t node_on_a_cycle(const Graph *graph, const uint32_t *waiting)
{
    uint32_t *awaited = orr_alloc(node_count(graph), sizeof *awaited);
    uint32_t node = 0;
    for (uint32_t i = graph->edge_count; i-- > 0;) {
        Edge edge = graph->edges[i];
        if (waiting[edge.from]) {
            awaited[edge.to] = edge.from;
            node = edge.from;
        }
    }
    for (uint32_t steps = 0; steps < node_count(graph); steps++)
        node = awaited[node];
    free(awaited);
    return node;
}

/* Searches breadth first, so that the cycle has no member that is beside the point. */
static uint32_t shortest_cycle(const Graph *graph, uint32_t start, uint32_t *ring)
{
    uint32_t *queue = orr_alloc(node_count(graph) + 1, sizeof *queue);
    uint32_t *reached_from = orr_alloc(node_count(graph), sizeof *reached_from);
    memset(reached_from, 0xFF, node_count(graph) * sizeof *reached_from);
    queue[0] = start;
    for (uint32_t head = 0, tail = 1; reached_from[start] == NO_INDEX; head++) {
        uint32_t node = queue[head];
        for (uint32_t i = graph->first_edge[node]; i < graph->first_edge[node + 1]; i++) {
            uint32_t next = graph->edges[i].to;
            if (reached_from[next] == NO_INDEX) {
                reached_from[next] = node;
                queue[tail++] = next;
            }
        }
    }
    uint32_t count = 1;
    for (uint32_t node = reached_from[start]; node != start; node = reached_from[node])
        count++;
    for (uint32_t node = start, i = count; i-- > 0; node = reached_from[node])
        ring[i] = node;
    free(queue);
    free(reached_from);
    return count;
}

/* The hint for the commonest slip: ordering something against a group or tag that holds it. */
static void append_hint(const Graph *graph, const uint32_t *ring, uint32_t count, OrrError *error)
{
    if (count != 2)
        return;
    bool first_is_system = is_system_node(graph, ring[0]);
    if (first_is_system == is_system_node(graph, ring[1]))
        return;
    const Symbol *outer = node_symbol(graph, ring[first_is_system]);
    orr_fail(error, "%s. A system cannot be ordered against its own %s", error->message,
             orr_schedule_kind_name(outer->kind));
}

bool orr_schedule_fail_cycle(const Graph *graph, const uint32_t *waiting, OrrError *error)
{
    if (!error)
        return false;
    uint32_t *ring = orr_alloc(node_count(graph), sizeof *ring);
    uint32_t count = shortest_cycle(graph, node_on_a_cycle(graph, waiting), ring);
    orr_fail(error, "a cycle, in which each must come before the next: ");
    append_ring(graph, ring, count, false, error);
    append_hint(graph, ring, count, error);
    free(ring);
    return false;
}

bool orr_schedule_fail_nesting(const Graph *graph, uint32_t symbol, OrrError *error)
{
    if (!error)
        return false;
    uint32_t *ring = orr_alloc(graph->symbol_count, sizeof *ring);
    uint32_t count = 0, at = symbol;
    do {
        ring[count++] = begin_node(at);
        at = graph->symbols[at].parent;
    } while (at != symbol);
    orr_fail(error, "a cycle of groups, which puts a group inside itself: ");
    append_ring(graph, ring, count, true, error);
    free(ring);
    return false;
}
