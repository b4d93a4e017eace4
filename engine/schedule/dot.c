/* Writes the flattened graph in Graphviz's DOT language. */
#include "engine/schedule/schedule.h"

#include <stdio.h>

/* A system's node has its name. A boundary's has a second line, which no name can have. */
static void write_node(FILE *out, const Graph *graph, uint32_t node)
{
    const Symbol *symbol = node_symbol(graph, node);
    fputc('"', out);
    for (const char *at = symbol->name; *at; at++) {
        if (*at == '"' || *at == '\\')
            fputc('\\', out);
        fputc(*at, out);
    }
    if (symbol->kind != ENTRY_SYSTEM)
        fprintf(out, "\\n%s %s", orr_schedule_kind_name(symbol->kind), node % 2 ? "end" : "start");
    fputc('"', out);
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
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    ORR_ASSERT(out, "out of memory");
    fputs("digraph schedule {\n  node [shape=box];\n", out);
    for (uint32_t i = 0; i < node_count(graph); i++) {
        uint32_t node = graph->sorted[i];
        if (node > end_node(graph, node / 2))
            continue; /* a system leaves its second node unused */
        fputs("  ", out);
        write_node(out, graph, node);
        fprintf(out, "%s;\n", style_of(node_symbol(graph, node)));
    }
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        if (is_implied(graph, graph->edges[i]))
            continue;
        fputs("  ", out);
        write_node(out, graph, graph->edges[i].from);
        fputs(" -> ", out);
        write_node(out, graph, graph->edges[i].to);
        fputs(";\n", out);
    }
    fputs("}\n", out);
    ORR_ASSERT(fclose(out) == 0, "out of memory");
    return text;
}
