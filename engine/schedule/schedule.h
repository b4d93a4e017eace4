/* What the files of the schedule share: the declarations as given, and the graph built from them.
 */
#pragma once

#include <orrery/schedule.h>

#define NO_INDEX UINT32_MAX

/* An entry of the kind EXTRA holds only constraints, for whatever has its name. */
typedef enum { ENTRY_SYSTEM, ENTRY_GROUP, ENTRY_TAG, ENTRY_EXTRA } EntryKind;

typedef struct {
    EntryKind kind;
    OrrScheduleSystemDef def; /* its lists are never NULL */
    bool disabled;
} Entry;

/* One name of the built schedule. Symbols are sorted by name. */
typedef struct {
    const char *name;
    EntryKind kind;
    const Entry *entry; /* NULL for a tag that is only carried */
    uint32_t parent;    /* the symbol of its group, or NO_INDEX */
} Symbol;

typedef struct {
    uint32_t from, to;
} Edge;

/* Every symbol has a node at which it begins and one at which it ends, which for a system are the
 * same. A group's or tag's members lie between its two, so edges grow with the declarations and not
 * with the pairs of systems that they order. */
typedef struct {
    Symbol *symbols;
    uint32_t symbol_count;
    Edge *edges; /* sorted, without repeats */
    uint32_t edge_count, edge_capacity;
    uint32_t *first_edge; /* of each node, and one more */
    uint32_t *sorted;     /* every node, each after those that lead to it */
    uint32_t *order;      /* the symbols of the systems */
    uint32_t system_count, deferred_from;
} Graph;

struct OrrSchedule {
    OrrArena names;
    Entry *entries;
    uint32_t entry_count, entry_capacity;

    Graph graph;
    bool built, running;
    uint32_t next_step, next_deferred; /* ranks */
};

static inline uint32_t node_count(const Graph *graph)
{
    return graph->symbol_count * 2;
}

static inline uint32_t begin_node(uint32_t symbol)
{
    return symbol * 2;
}

static inline uint32_t end_node(const Graph *graph, uint32_t symbol)
{
    return symbol * 2 + (graph->symbols[symbol].kind != ENTRY_SYSTEM);
}

static inline const Symbol *node_symbol(const Graph *graph, uint32_t node)
{
    return &graph->symbols[node / 2];
}

static inline bool is_system_node(const Graph *graph, uint32_t node)
{
    return node % 2 == 0 && node_symbol(graph, node)->kind == ENTRY_SYSTEM;
}

#define ASSERT_BUILT(schedule) \
    ORR_ASSERT((schedule)->built, "the schedule has changed or is at fault: build it first")

/* declare.c. Copies the entry with its names. */
const Entry *orr_schedule_append(OrrSchedule *schedule, const Entry *entry);

/* symbols.c */
const char *orr_schedule_kind_name(EntryKind kind);
/* Fills the symbols from the entries, without judging them. */
void orr_schedule_gather(const OrrSchedule *schedule, Graph *graph);
bool orr_schedule_check_symbols(const Graph *graph, OrrError *error);
uint32_t orr_schedule_find(const Graph *graph, const char *name);
/* The symbol that `owner` means by `reference`, or NO_INDEX. */
uint32_t orr_schedule_resolve(const Graph *graph, const char *owner, const char *reference);
bool orr_schedule_is_optional(const char *reference);
/* Adds a guess at `typed` to the error, from the kinds in the set `kinds`, and gives false. */
bool orr_schedule_suggest(const Graph *graph, const char *typed, unsigned kinds, OrrError *error);
void orr_schedule_release_graph(Graph *graph);

/* order.c */
bool orr_schedule_sort(Graph *graph, OrrError *error);

/* cycle.c. Each describes a fault and gives false. `waiting` is above 0 at the nodes that a sort
 * could not reach, and `symbol` is on a loop of parents. */
bool orr_schedule_fail_cycle(const Graph *graph, const uint32_t *waiting, OrrError *error);
bool orr_schedule_fail_nesting(const Graph *graph, uint32_t symbol, OrrError *error);
