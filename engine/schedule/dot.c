/* Writes the flattened graph in Graphviz's DOT language. */
#include "engine/schedule/schedule.h"

#include <string.h>

typedef struct {
    char *bytes;
    uint32_t length, capacity;
} Text;

/* New room is zeroed, so the text always ends. */
static void put(Text *out, const char *piece)
{
    uint32_t length = (uint32_t)strlen(piece);
    out->bytes = orr_grow(out->bytes, &out->capacity, out->length + length + 1, 1);
    memcpy(out->bytes + out->length, piece, length);
    out->length += length;
}

/* A system's node has its name. A boundary's has a second line, which no name can have. */
static void write_node(Text *out, const Graph *graph, uint32_t node)
{
    const Symbol *symbol = node_symbol(graph, node);
    put(out, "\"");
    for (const char *at = symbol->name; *at; at++) {
        if (*at == '"' || *at == '\\')
            put(out, "\\");
        put(out, (char[]){*at, 0});
    }
    if (symbol->kind != ENTRY_SYSTEM) {
        put(out, "\\n");
        put(out, orr_schedule_kind_name(symbol->kind));
        put(out, node % 2 ? " end" : " start");
    }
    put(out, "\"");
}

static const char *style_of(const Symbol *symbol)
{
    if (symbol->kind != ENTRY_SYSTEM)
        return symbol->kind == ENTRY_GROUP ? " [shape=ellipse]" : " [shape=ellipse, style=dotted]";
    if (symbol->entry->disabled)
        return " [color=gray, fontcolor=gray]";
    return symbol->entry->def.resume ? " [style=dashed]" : "";
}

/* The edge from a start to its own end says something only where nothing lies between. */
static bool is_implied(const Graph *graph, Edge edge)
{
    return edge.from % 2 == 0 && edge.to == edge.from + 1 &&
           graph->first_edge[edge.from + 1] - graph->first_edge[edge.from] > 1;
}

char *orr_schedule_dot(const OrrSchedule *schedule)
{
    ASSERT_BUILT(schedule);
    const Graph *graph = &schedule->graph;
    Text *out = &(Text){0};
    put(out, "digraph schedule {\n  node [shape=box];\n");
    for (uint32_t i = 0; i < node_count(graph); i++) {
        uint32_t node = graph->sorted[i];
        if (node > end_node(graph, node / 2))
            continue; /* a system leaves its second node unused */
        put(out, "  ");
        write_node(out, graph, node);
        put(out, style_of(node_symbol(graph, node)));
        put(out, ";\n");
    }
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (is_implied(graph, graph->edges[i]))
            continue;
        put(out, "  ");
        write_node(out, graph, graph->edges[i].from);
        put(out, " -> ");
        write_node(out, graph, graph->edges[i].to);
        put(out, ";\n");
    }
    put(out, "}\n");
    return out->bytes;
}
