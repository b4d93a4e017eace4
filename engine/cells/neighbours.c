/* Neighbours: from the links of a graph, or by arithmetic on a grid. */
#include "engine/cells/world.h"

#include <stdlib.h>

void orr_cells_link(OrrCells *cells, uint32_t a, uint32_t b, double weight)
{
    ASSERT_IDLE(cells);
    ORR_ASSERT(grid_cell_count(cells) == 0, "a grid has its own neighbours, and takes no links");
    ASSERT_CELL(cells, a);
    ASSERT_CELL(cells, b);
    ORR_ASSERT(a != b, "cell %u cannot be its own neighbour", a);
    Neighbours *graph = &cells->neighbours;
    ORR_ASSERT(graph->link_count < UINT32_MAX / 2, "too many links");
    if (graph->link_count == graph->link_capacity)
        graph->links = orr_grow(graph->links, &graph->link_capacity,
                                graph->link_count + cells->count * 2, sizeof(Link));
    graph->links[graph->link_count++] = (Link){a, b, weight};
    graph->stale = true;
}

static void release_arrangement(Neighbours *graph)
{
    free(graph->first);
    free(graph->cells);
    free(graph->weights);
}

void orr_cells_release_neighbours(Neighbours *neighbours)
{
    release_arrangement(neighbours);
    free(neighbours->links);
}

static void put_neighbour(Neighbours *graph, uint32_t cell, uint32_t neighbour, double weight)
{
    uint32_t at = --graph->first[cell];
    graph->cells[at] = neighbour;
    graph->weights[at] = weight;
}

/* A counting sort. Filling each cell's list from its end leaves `first` at its start. */
void orr_cells_arrange_links(OrrCells *cells)
{
    Neighbours *graph = &cells->neighbours;
    if (!graph->stale || grid_cell_count(cells) > 0)
        return;
    graph->stale = false;
    release_arrangement(graph);
    graph->first = orr_alloc(cells->count + 1, sizeof *graph->first);
    graph->cells = orr_alloc(graph->link_count * 2, sizeof *graph->cells);
    graph->weights = orr_alloc(graph->link_count * 2, sizeof *graph->weights);
    for (uint32_t i = 0; i < graph->link_count; i++) {
        graph->first[graph->links[i].a]++;
        graph->first[graph->links[i].b]++;
    }
    for (uint32_t cell = 0; cell < cells->count; cell++)
        graph->first[cell + 1] += graph->first[cell];
    for (uint32_t i = graph->link_count; i-- > 0;) {
        Link link = graph->links[i];
        put_neighbour(graph, link.a, link.b, link.weight);
        put_neighbour(graph, link.b, link.a, link.weight);
    }
}

/* The coordinates before, at and after `at`, with ORR_NO_CELL beyond an edge. */
static void span_axis(uint32_t at, uint32_t size, bool wraps, uint32_t around[3])
{
    around[0] = at > 0 ? at - 1 : wraps ? size - 1 : ORR_NO_CELL;
    around[1] = at;
    around[2] = at + 1 < size ? at + 1 : wraps ? 0 : ORR_NO_CELL;
}

static uint32_t grid_neighbours(OrrCellGrid grid, uint32_t cell, uint32_t *found)
{
    uint32_t xs[3], ys[3], count = 0;
    span_axis(cell % grid.width, grid.width, grid.wraps, xs);
    span_axis(cell / grid.width, grid.height, grid.wraps, ys);
    for (uint32_t row = 0; row < 3; row++) {
        for (uint32_t column = 0; column < 3; column++) {
            uint32_t steps = (uint32_t)(row != 1) + (column != 1);
            bool adjacent = steps == 1 || (steps == 2 && grid.diagonals);
            if (adjacent && xs[column] != ORR_NO_CELL && ys[row] != ORR_NO_CELL)
                found[count++] = xs[column] + ys[row] * grid.width;
        }
    }
    return count;
}

void orr_cells_neighbours(const OrrCellsPass *pass, uint32_t cell, OrrCellNeighbours *neighbours)
{
    static const double ones[ORR_COUNT(neighbours->room)] = {1, 1, 1, 1, 1, 1, 1, 1};
    const OrrCells *cells = pass->cells;
    ASSERT_CELL(cells, cell);
    if (cells->def.grid.width == 0) {
        const Neighbours *graph = &cells->neighbours;
        neighbours->count = graph->first[cell + 1] - graph->first[cell];
        neighbours->cells = graph->cells + graph->first[cell];
        neighbours->weights = graph->weights + graph->first[cell];
        return;
    }
    bool on_grid = cell < grid_cell_count(cells);
    neighbours->count = on_grid ? grid_neighbours(cells->def.grid, cell, neighbours->room) : 0;
    neighbours->cells = neighbours->room;
    neighbours->weights = ones;
}
