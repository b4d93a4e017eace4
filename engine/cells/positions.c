/* The position graph: each agent at its nearest node. Nodes are sorted along their widest axis, and
 * an agent searches outwards from its own place until that axis alone puts the rest too far. */
#include "engine/cells/world.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    double along;
    uint32_t cell;
} Node;

typedef struct {
    const OrrCells *cells;
    const double *axis;
    Node *nodes;
    uint32_t node_count;
} Search;

typedef struct {
    uint32_t node;
    double squared_distance;
} Nearest;

static bool is_node(const OrrCells *cells, uint32_t cell)
{
    return has(cells->def.positions.nodes, cells->types[cell]);
}

static const double *widest_axis(const OrrCells *cells)
{
    const double *widest = cells->columns[lowest(cells->def.positions.axes)].values;
    double widest_span = 0;
    for (uint64_t axes = cells->def.positions.axes; axes; axes &= axes - 1) {
        const double *axis = cells->columns[lowest(axes)].values;
        double low = INFINITY, high = -INFINITY;
        for (uint32_t cell = 0; cell < cells->count; cell++) {
            if (is_node(cells, cell) && isfinite(axis[cell])) {
                low = axis[cell] < low ? axis[cell] : low;
                high = axis[cell] > high ? axis[cell] : high;
            }
        }
        if (high - low > widest_span) {
            widest = axis;
            widest_span = high - low;
        }
    }
    return widest;
}

static int compare_nodes(const void *left, const void *right)
{
    const Node *a = left, *b = right;
    return (a->along > b->along) - (a->along < b->along);
}

/* Gives false once nodes this far along the axis cannot be the nearest. */
static bool consider(const Search *search, uint32_t agent, Node node, Nearest *nearest)
{
    double gap = node.along - search->axis[agent];
    if (!(gap * gap <= nearest->squared_distance))
        return false;
    double squared = 0;
    for (uint64_t axes = search->cells->def.positions.axes; axes; axes &= axes - 1) {
        const double *axis = search->cells->columns[lowest(axes)].values;
        squared += (axis[node.cell] - axis[agent]) * (axis[node.cell] - axis[agent]);
    }
    bool wins_tie = squared == nearest->squared_distance && node.cell < nearest->node;
    if (isfinite(squared) && (squared < nearest->squared_distance || wins_tie))
        *nearest = (Nearest){node.cell, squared};
    return true;
}

static uint32_t nearest_node(const Search *search, uint32_t agent)
{
    uint32_t left = 0, right = search->node_count;
    while (left < right) {
        uint32_t middle = left + (right - left) / 2;
        if (search->nodes[middle].along < search->axis[agent])
            left = middle + 1;
        else
            right = middle;
    }
    Nearest nearest = {ORR_NO_CELL, INFINITY};
    while (left > 0 || right < search->node_count) {
        if (left > 0 && !consider(search, agent, search->nodes[--left], &nearest))
            left = 0;
        if (right < search->node_count &&
            !consider(search, agent, search->nodes[right++], &nearest))
            right = search->node_count;
    }
    return nearest.node;
}

static void find_nodes(void *context, uint32_t first, uint32_t end)
{
    const Search *search = context;
    const OrrCells *cells = search->cells;
    for (uint32_t cell = first; cell < end; cell++) {
        bool is_agent = has(cells->def.positions.agents, cells->types[cell]);
        cells->positions.node_of[cell] = is_agent ? nearest_node(search, cell) : ORR_NO_CELL;
    }
}

/* A counting sort. Filling each node's list from its end leaves `first` at its start. */
static void list_agents(Positions *positions, uint32_t count)
{
    for (uint32_t cell = 0; cell < count; cell++)
        if (positions->node_of[cell] != ORR_NO_CELL)
            positions->first[positions->node_of[cell]]++;
    for (uint32_t cell = 0; cell < count; cell++)
        positions->first[cell + 1] += positions->first[cell];
    for (uint32_t cell = count; cell-- > 0;)
        if (positions->node_of[cell] != ORR_NO_CELL)
            positions->agents[--positions->first[positions->node_of[cell]]] = cell;
}

void orr_cells_release_positions(Positions *positions)
{
    free(positions->node_of);
    free(positions->first);
    free(positions->agents);
}

void orr_cells_place_agents(OrrCells *cells)
{
    Positions *positions = &cells->positions;
    if (!cells->def.positions.agents || !positions->stale)
        return;
    orr_cells_release_positions(positions);
    *positions = (Positions){.node_of = orr_alloc(cells->count, sizeof(uint32_t)),
                             .first = orr_alloc(cells->count + 1, sizeof(uint32_t)),
                             .agents = orr_alloc(cells->count, sizeof(uint32_t))};
    Search search = {cells, widest_axis(cells), orr_alloc(cells->count, sizeof(Node)), 0};
    for (uint32_t cell = 0; cell < cells->count; cell++)
        if (is_node(cells, cell) && isfinite(search.axis[cell]))
            search.nodes[search.node_count++] = (Node){search.axis[cell], cell};
    qsort(search.nodes, search.node_count, sizeof(Node), compare_nodes);
    orr_cells_for(cells, find_nodes, &search);
    free(search.nodes);
    list_agents(positions, cells->count);
}

uint32_t orr_cells_node_of(const OrrCellsPass *pass, uint32_t agent)
{
    ORR_ASSERT(pass->cells->def.positions.agents, "this world has no position graph");
    ASSERT_CELL(pass->cells, agent);
    return pass->cells->positions.node_of[agent];
}

const uint32_t *orr_cells_agents_at(const OrrCellsPass *pass, uint32_t node, uint32_t *count)
{
    ORR_ASSERT(pass->cells->def.positions.agents, "this world has no position graph");
    ASSERT_CELL(pass->cells, node);
    const Positions *positions = &pass->cells->positions;
    *count = positions->first[node + 1] - positions->first[node];
    return positions->agents + positions->first[node];
}
