/* What the files of the cells share: the world's layout. */
#pragma once

#include <orrery/cells.h>

#include <stdatomic.h>

/* One field of every cell. A result that nobody has written equals its value, so no flag is needed
 * to say which are written: moving results to values is a copy, and clearing them a copy back. */
typedef struct {
    void *values;
    void *results; /* the same array as `values` for a variable or a lazy value */
} Column;

typedef struct {
    uint32_t a, b;
    double weight;
} Link;

/* The links, and the same arranged by cell. */
typedef struct {
    Link *links;
    uint32_t link_count, link_capacity;
    uint32_t *first; /* of each cell's neighbours, and one more */
    uint32_t *cells;
    double *weights;
    bool stale;
} Neighbours;

typedef struct {
    uint32_t *node_of;
    uint32_t *first; /* of each node's agents, and one more */
    uint32_t *agents;
    bool stale;
} Positions;

struct OrrCells {
    OrrCellsDef def;
    uint64_t of_kind[ORR_CELL_LAZY + 1]; /* sets of fields */
    uint8_t bucket_of[ORR_CELLS_LIMIT];
    uint8_t order[ORR_CELLS_LIMIT]; /* the functions, by bucket */

    uint32_t count, capacity;
    unsigned char *storage; /* holds the types and every column */
    uint8_t *types;
    uint64_t types_used; /* may hold more than are left */
    uint64_t unsettled;  /* the fields whose results may differ from their values */
    Neighbours neighbours;
    Positions positions;

    bool iterating;
    atomic_bool interrupted;
    Column columns[];
};

struct OrrCellsPass {
    const OrrCells *cells;
    const char *name;                    /* of the function or lazy value */
    uint64_t readable, writable, lazies; /* sets of fields */
};

static inline bool has(uint64_t set, uint32_t index)
{
    return index < ORR_CELLS_LIMIT && (set >> index & 1);
}

/* The set of everything numbered below `count`. */
static inline uint64_t all_below(uint32_t count)
{
    return count < ORR_CELLS_LIMIT ? ORR_CELLS_BIT(count) - 1 : UINT64_MAX;
}

static inline uint32_t lowest(uint64_t set)
{
    return (uint32_t)__builtin_ctzll(set);
}

static inline uint64_t or_all(uint64_t types)
{
    return types ? types : UINT64_MAX;
}

static inline uint64_t value_fields(const OrrCells *cells)
{
    return cells->of_kind[ORR_CELL_VALUE] | cells->of_kind[ORR_CELL_BYTE];
}

static inline size_t field_size(const OrrCells *cells, uint32_t field)
{
    return has(cells->of_kind[ORR_CELL_BYTE], field) ? 1 : sizeof(double);
}

static inline uint32_t grid_cell_count(const OrrCells *cells)
{
    return cells->def.grid.width * cells->def.grid.height;
}

#define ASSERT_CELL(cells, cell) \
    ORR_ASSERT((cell) < (cells)->count, "no cell %u among %u", (cell), (cells)->count)

#define ASSERT_IDLE(cells) \
    ORR_ASSERT(!(cells)->iterating, "a function reaches its world only through its pass")

/* plan.c. Judges the definition, and sorts the functions into buckets. */
bool orr_cells_check_sizes(const OrrCellsDef *def, OrrError *error);
bool orr_cells_plan(OrrCells *cells, OrrError *error);

/* world.c. The nearest whole number from `low` to `high`, and 0 for NaN. */
double orr_cells_round(double number, double low, double high);

/* iterate.c. A parallel loop over all cells, which is a plain call for a small world. */
void orr_cells_for(const OrrCells *cells, void (*run)(void *context, uint32_t first, uint32_t end),
                   void *context);

/* neighbours.c and positions.c */
void orr_cells_arrange_links(OrrCells *cells);
void orr_cells_release_neighbours(Neighbours *neighbours);
void orr_cells_place_agents(OrrCells *cells);
void orr_cells_release_positions(Positions *positions);
