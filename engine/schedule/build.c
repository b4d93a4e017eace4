/* Flattens groups, tags and constraints into the edges of one graph. It works through the symbols,
 * which are sorted, so that of several faults the one reported does not depend on which system was
 * declared first. */
#include "engine/schedule/schedule.h"

#include <stdlib.h>

enum { ANY_KIND = 1 << ENTRY_SYSTEM | 1 << ENTRY_GROUP | 1 << ENTRY_TAG };

static void add_edge(Graph *graph, uint32_t from, uint32_t to)
{
    graph->edges =
        orr_grow(graph->edges, &graph->edge_capacity, graph->edge_count + 1, sizeof(Edge));
    graph->edges[graph->edge_count++] = (Edge){from, to};
}

static void enclose(Graph *graph, uint32_t outer, uint32_t member)
{
    add_edge(graph, begin_node(outer), begin_node(member));
    add_edge(graph, end_node(graph, member), end_node(graph, outer));
}

static bool link_group(Graph *graph, uint32_t member, OrrError *error)
{
    Symbol *symbol = &graph->symbols[member];
    const char *name = symbol->entry->def.group, *kind = orr_schedule_kind_name(symbol->kind);
    if (!name)
        return true;
    uint32_t group = orr_schedule_resolve(graph, symbol->name, name);
    if (group == NO_INDEX) {
        orr_fail(error, "%s \"%s\": unknown group \"%s\"", kind, symbol->name, name);
        return orr_schedule_suggest(graph, name, 1u << ENTRY_GROUP, error);
    }
    if (graph->symbols[group].kind != ENTRY_GROUP)
        return orr_fail(error, "%s \"%s\": \"%s\" is a %s, not a group", kind, symbol->name, name,
                        orr_schedule_kind_name(graph->symbols[group].kind));
    symbol->parent = group;
    enclose(graph, group, member);
    return true;
}

static bool link_targets(Graph *graph, uint32_t subject, const char *const *targets, bool after,
                         OrrError *error)
{
    const Symbol *symbol = &graph->symbols[subject];
    for (; *targets; targets++) {
        uint32_t target = orr_schedule_resolve(graph, symbol->name, *targets);
        if (target != NO_INDEX) {
            add_edge(graph, end_node(graph, after ? target : subject),
                     begin_node(after ? subject : target));
        } else if (!orr_schedule_is_optional(*targets)) {
            orr_fail(error, "%s \"%s\": %s: unknown system, group or tag \"%s\"",
                     orr_schedule_kind_name(symbol->kind), symbol->name, after ? "after" : "before",
                     *targets);
            return orr_schedule_suggest(graph, *targets, ANY_KIND, error);
        }
    }
    return true;
}

static bool link_constraints(Graph *graph, uint32_t subject, const Entry *entry, OrrError *error)
{
    return link_targets(graph, subject, entry->def.after, true, error) &&
           link_targets(graph, subject, entry->def.before, false, error);
}

static bool link_symbol(Graph *graph, uint32_t index, OrrError *error)
{
    const Symbol *symbol = &graph->symbols[index];
    if (symbol->kind != ENTRY_SYSTEM)
        add_edge(graph, begin_node(index), end_node(graph, index));
    if (symbol->kind == ENTRY_TAG)
        return true;
    const OrrScheduleSystemDef *def = &symbol->entry->def;
    if (def->resume && def->writes)
        return orr_fail(error,
                        "system \"%s\" is deferred, so it may not write: how much of it runs "
                        "depends on real time",
                        def->name);
    for (const char *const *tag = def->tags; *tag; tag++)
        enclose(graph, orr_schedule_find(graph, *tag), index);
    return link_group(graph, index, error) && link_constraints(graph, index, symbol->entry, error);
}

static bool link_extra(Graph *graph, const Entry *entry, OrrError *error)
{
    const char *name = entry->def.name;
    uint32_t subject = orr_schedule_find(graph, name);
    if (subject == NO_INDEX) {
        orr_fail(error, "a constraint is given to the unknown system or group \"%s\"", name);
        return orr_schedule_suggest(graph, name, 1u << ENTRY_SYSTEM | 1u << ENTRY_GROUP, error);
    }
    if (graph->symbols[subject].kind == ENTRY_TAG)
        return orr_fail(error,
                        "tag \"%s\" cannot have a constraint: a tag is a target only, which marks "
                        "systems without moving them. Constrain those systems, or use a group",
                        name);
    return link_constraints(graph, subject, entry, error);
}

/* Walks up from each symbol until it meets its own trail, an earlier one, or the top. */
static bool check_nesting(const Graph *graph, OrrError *error)
{
    uint32_t *trail = orr_alloc(graph->symbol_count, sizeof *trail);
    bool sound = true;
    for (uint32_t start = 0; sound && start < graph->symbol_count; start++) {
        uint32_t at = start;
        for (; at != NO_INDEX && !trail[at]; at = graph->symbols[at].parent)
            trail[at] = start + 1;
        if (at != NO_INDEX && trail[at] == start + 1)
            sound = orr_schedule_fail_nesting(graph, at, error);
    }
    free(trail);
    return sound;
}

static int compare_edges(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

static void index_edges(Graph *graph)
{
    if (graph->edges)
        qsort(graph->edges, graph->edge_count, sizeof(Edge), compare_edges);
    graph->first_edge = orr_alloc(node_count(graph) + 1, sizeof *graph->first_edge);
    uint32_t kept = 0;
    for (uint32_t i = 0; graph->edges && i < graph->edge_count; i++) {
        if (kept > 0 && compare_edges(&graph->edges[i], &graph->edges[kept - 1]) == 0)
            continue;
        graph->first_edge[graph->edges[i].from + 1]++;
        graph->edges[kept++] = graph->edges[i];
    }
    graph->edge_count = kept;
    for (uint32_t node = 0; node < node_count(graph); node++)
        graph->first_edge[node + 1] += graph->first_edge[node];
}

bool orr_schedule_build(OrrSchedule *schedule, OrrError *error)
{
    ORR_ASSERT(!schedule->running, "a running system cannot build its schedule");
    Graph *graph = &schedule->graph;
    schedule->built = false;
    orr_schedule_release_graph(graph);
    orr_schedule_gather(schedule, graph);
    if (!orr_schedule_check_symbols(graph, error))
        return false;
    for (uint32_t i = 0; i < graph->symbol_count; i++)
        if (!link_symbol(graph, i, error))
            return false;
    for (uint32_t i = 0; i < schedule->entry_count; i++) {
        const Entry *entry = &schedule->entries[i];
        if (entry->kind == ENTRY_EXTRA && !link_extra(graph, entry, error))
            return false;
    }
    if (!check_nesting(graph, error))
        return false;
    index_edges(graph);
    schedule->built = orr_schedule_sort(graph, error);
    schedule->next_step = 0;
    schedule->next_deferred = graph->deferred_from;
    return schedule->built;
}
