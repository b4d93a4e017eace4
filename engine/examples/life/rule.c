/* The rule of Life, for one cell and for a span of a row. Called from any thread. */
#include "rule.h"

/* A cell lives if it has three living neighbours, or two and is alive itself. */
static uint8_t lives(uint8_t alive, uint8_t neighbours)
{
    return (neighbours | alive) == 3;
}

static void step_cell(const OrrCellsPass *pass, uint32_t cell)
{
    const uint8_t *alive = orr_cells_read_bytes(pass, LIFE_ALIVE);
    OrrCellNeighbours around;
    orr_cells_neighbours(pass, cell, &around);
    uint8_t living = 0;
    for (uint32_t i = 0; i < around.count; i++)
        living += alive[around.cells[i]];
    orr_cells_write_bytes(pass, LIFE_ALIVE)[cell] = lives(alive[cell], living);
}

typedef struct {
    const uint8_t *above, *here, *below;
} Rows;

static inline uint8_t step_at(Rows rows, size_t left, size_t x, size_t right)
{
    int living = rows.above[left] + rows.above[x] + rows.above[right] + rows.here[left] +
                 rows.here[right] + rows.below[left] + rows.below[x] + rows.below[right];
    return lives(rows.here[x], (uint8_t)living);
}

enum { BLOCK = 16 };

/* The compiler turns each block into a few vector instructions. */
static void step_blocks(const Rows *from, uint8_t *restrict next, size_t first, size_t blocks)
{
    Rows rows = {from->above + first - 1, from->here + first - 1, from->below + first - 1};
    for (size_t i = 0; i < blocks * BLOCK; i++)
        next[first + i] = step_at(rows, i, i + 1, i + 2);
}

/* The same rule on arrays. The two ends of the row wrap, and so are kept out of the blocks. */
static void step_span(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    OrrCellGrid grid = orr_cells_grid(pass);
    size_t width = grid.width, last = width - 1, y = first / grid.width;
    const uint8_t *alive = orr_cells_read_bytes(pass, LIFE_ALIVE);
    Rows rows = {alive + (y > 0 ? y - 1 : grid.height - 1) * width, alive + y * width,
                 alive + (y + 1 < grid.height ? y + 1 : 0) * width};
    uint8_t *next = orr_cells_write_bytes(pass, LIFE_ALIVE) + y * width;

    size_t from = first - y * width, to = end - y * width;
    if (from == 0)
        next[from++] = step_at(rows, last, 0, last > 0 ? 1 : 0);
    if (from < to && to == width)
        next[--to] = step_at(rows, last - 1, last, 0);
    if (from + BLOCK > to) {
        for (size_t x = from; x < to; x++)
            next[x] = step_at(rows, x - 1, x, x + 1);
        return;
    }
    step_blocks(&rows, next, from, (to - from) / BLOCK);
    step_blocks(&rows, next, to - BLOCK, 1); /* overlapping the last is cheaper than a ragged end */
}

OrrCells *life_create(uint32_t size, OrrCellsMode mode, OrrThreads *threads, OrrError *error)
{
    static const OrrCellField alive = {.name = "alive", .kind = ORR_CELL_BYTE};
    static const OrrCellFunction rule = {.name = "life",
                                         .writes = ORR_CELLS_BIT(LIFE_ALIVE),
                                         .overwrites = true,
                                         .cell = step_cell,
                                         .span = step_span};
    OrrCellsDef def = {.fields = &alive,
                       .field_count = 1,
                       .functions = &rule,
                       .function_count = 1,
                       .grid = {size, size, .wraps = true, .diagonals = true},
                       .mode = mode,
                       .threads = threads,
                       .grain = 1 << 15}; /* a cell takes well under a nanosecond */
    return orr_cells_create(&def, error);
}
