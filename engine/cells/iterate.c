/* One iteration. Within a bucket nothing reads what anything writes, and each number has one
 * writer, so the bits cannot depend on the mode or on how cells are shared among threads. */
#include "engine/cells/world.h"

#include <string.h>

enum { LEAST_GRAIN = 2048, PIECES = 32 };

/* The arrays to renew before the functions run. */
typedef struct {
    const OrrCells *cells;
    uint64_t copied; /* from results to values */
} Renewal;

/* Functions that run in one parallel loop. */
typedef struct {
    const OrrCells *cells;
    const uint8_t *functions;
    uint32_t count;
} Batch;

static uint32_t grain_of(const OrrCells *cells)
{
    if (cells->def.grain)
        return cells->def.grain;
    uint32_t grain = cells->count / PIECES > LEAST_GRAIN ? cells->count / PIECES : LEAST_GRAIN;
    uint32_t width = cells->def.grid.width;
    return width && width < grain ? grain - grain % width : grain;
}

void orr_cells_for(const OrrCells *cells, void (*run)(void *context, uint32_t first, uint32_t end),
                   void *context)
{
    if (cells->def.threads && cells->count > grain_of(cells))
        orr_threads_for(cells->def.threads, cells->count, grain_of(cells), run, context);
    else
        run(context, 0, cells->count);
}

static bool covers_all(const OrrCells *cells, uint64_t dominion)
{
    return !(cells->types_used & ~or_all(dominion));
}

/* The fields of which this iteration will write every result. */
static uint64_t overwritten_fields(const OrrCells *cells, uint64_t candidates)
{
    uint64_t overwritten = 0;
    for (; candidates; candidates &= candidates - 1) {
        uint64_t types = 0;
        for (uint32_t i = 0; i < cells->def.function_count; i++) {
            const OrrCellFunction *function = &cells->def.functions[i];
            if (function->overwrites && has(function->writes, lowest(candidates)))
                types |= or_all(function->dominion);
        }
        if (types && covers_all(cells, types))
            overwritten |= ORR_CELLS_BIT(lowest(candidates));
    }
    return overwritten;
}

static void renew_range(void *context, uint32_t first, uint32_t end)
{
    const Renewal *renewal = context;
    const OrrCells *cells = renewal->cells;
    for (uint32_t field = 0; field < cells->def.field_count; field++) {
        size_t size = field_size(cells, field), bytes = (end - first) * size;
        char *values = (char *)cells->columns[field].values + first * size;
        if (has(renewal->copied, field))
            memcpy(values, (char *)cells->columns[field].results + first * size, bytes);
        else if (has(cells->of_kind[ORR_CELL_VARIABLE], field))
            memset(values, 0, bytes);
        else if (has(cells->of_kind[ORR_CELL_LAZY], field))
            memset(values, 0xFF, bytes);
    }
}

/* Moves results to values, and clears variables and lazy values. */
static void renew(OrrCells *cells)
{
    uint64_t swapped = overwritten_fields(cells, cells->unsettled);
    for (uint64_t fields = swapped; fields; fields &= fields - 1) {
        Column *column = &cells->columns[lowest(fields)];
        *column = (Column){.values = column->results, .results = column->values};
    }
    Renewal renewal = {cells, cells->unsettled & ~swapped};
    if (renewal.copied | cells->of_kind[ORR_CELL_VARIABLE] | cells->of_kind[ORR_CELL_LAZY])
        orr_cells_for(cells, renew_range, &renewal);

    cells->positions.stale |= (cells->unsettled & cells->def.positions.axes) != 0;
    cells->unsettled = 0;
    for (uint32_t i = 0; i < cells->def.function_count; i++)
        cells->unsettled |= cells->def.functions[i].writes & value_fields(cells);
}

static OrrCellsPass pass_for(const OrrCells *cells, const OrrCellFunction *function)
{
    uint64_t variables = function->reads & cells->of_kind[ORR_CELL_VARIABLE];
    return (OrrCellsPass){cells, function->name, value_fields(cells) | variables, function->writes,
                          cells->of_kind[ORR_CELL_LAZY]};
}

static void run_bucket(void *context, uint32_t first, uint32_t end)
{
    const Batch *batch = context;
    const OrrCells *cells = batch->cells;
    OrrCellsPass passes[ORR_CELLS_LIMIT];
    for (uint32_t i = 0; i < batch->count; i++)
        passes[i] = pass_for(cells, &cells->def.functions[batch->functions[i]]);
    for (uint32_t cell = first; cell < end; cell++) {
        for (uint32_t i = 0; i < batch->count; i++) {
            const OrrCellFunction *function = &cells->def.functions[batch->functions[i]];
            if (!has(or_all(function->dominion), cells->types[cell]))
                continue;
            if (function->cell)
                function->cell(&passes[i], cell);
            else
                function->span(&passes[i], cell, cell + 1);
        }
    }
}

/* Where the span that starts at `first` ends: at `end`, or sooner with its row or the dominion. */
static uint32_t span_end(const OrrCells *cells, uint64_t dominion, uint32_t first, uint32_t end)
{
    if (first < grid_cell_count(cells)) {
        uint32_t row_end = first - first % cells->def.grid.width + cells->def.grid.width;
        end = row_end < end ? row_end : end;
    }
    if (covers_all(cells, dominion))
        return end;
    while (first < end && has(dominion, cells->types[first]))
        first++;
    return first;
}

static void run_function(void *context, uint32_t first, uint32_t end)
{
    const Batch *batch = context;
    const OrrCells *cells = batch->cells;
    const OrrCellFunction *function = &cells->def.functions[batch->functions[0]];
    OrrCellsPass pass = pass_for(cells, function);
    uint64_t dominion = or_all(function->dominion);
    while (first < end) {
        if (!has(dominion, cells->types[first])) {
            first++;
        } else if (function->span) {
            uint32_t stop = span_end(cells, dominion, first, end);
            function->span(&pass, first, stop);
            first = stop;
        } else {
            function->cell(&pass, first++);
        }
    }
}

static void run_functions(const OrrCells *cells)
{
    bool by_bucket = cells->def.mode == ORR_CELLS_BY_BUCKET;
    for (uint32_t done = 0; done < cells->def.function_count;) {
        Batch batch = {cells, &cells->order[done], 1};
        while (by_bucket && done + batch.count < cells->def.function_count &&
               cells->bucket_of[batch.functions[batch.count]] == cells->bucket_of[*batch.functions])
            batch.count++;
        orr_cells_for(cells, by_bucket ? run_bucket : run_function, &batch);
        done += batch.count;
    }
}

void orr_cells_iterate(OrrCells *cells)
{
    ASSERT_IDLE(cells);
    cells->iterating = true;
    renew(cells);
    orr_cells_arrange_links(cells);
    orr_cells_place_agents(cells);
    run_functions(cells);
    cells->iterating = false;
}
