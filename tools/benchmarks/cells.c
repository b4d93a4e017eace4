/* cells: the Life of the engine's example, from a random soup on a wrapping grid. */
#include "harness/bench.h"
#include "life/rule.h"

#include <orrery/random.h>

#include <stdlib.h>

enum {
    ROUNDS = 21,
    SIZE = 1024,
    MANY_GENERATIONS = 400,
    FEW_GENERATIONS = 10,
    COUNTDOWN_MS = 60000
};

static uint32_t generations = MANY_GENERATIONS; /* in a round */

static double rate_since(double began_s)
{
    return (double)generations * SIZE * SIZE / (bench_now_s() - began_s) / 1e9;
}

static bool measure_world(void *world, double *billions, OrrError *error)
{
    double began_s = bench_now_s();
    bool ran = orr_cells_run(world, &(OrrCellsRunDef){.iterations = generations}, NULL, error);
    *billions = rate_since(began_s);
    return ran;
}

typedef struct {
    uint8_t *now, *next;
} Arrays;

static inline uint8_t next_state(const uint8_t *above, const uint8_t *here, const uint8_t *below,
                                 size_t left, size_t x, size_t right)
{
    uint8_t living = (uint8_t)(above[left] + above[x] + above[right] + here[left] + here[right] +
                               below[left] + below[x] + below[right]);
    return (living | here[x]) == 3;
}

/* The edges are kept out of the inner loop, which the compiler then vectorises. */
static void step_plainly(const uint8_t *restrict now, uint8_t *restrict next)
{
    for (size_t y = 0; y < SIZE; y++, next += SIZE) {
        const uint8_t *above = now + (y + SIZE - 1) % SIZE * SIZE, *here = now + y * SIZE;
        const uint8_t *below = now + (y + 1) % SIZE * SIZE;
        next[0] = next_state(above, here, below, SIZE - 1, 0, 1);
        for (size_t x = 1; x < SIZE - 1; x++)
            next[x] = next_state(above, here, below, x - 1, x, x + 1);
        next[SIZE - 1] = next_state(above, here, below, SIZE - 2, SIZE - 1, 0);
    }
}

static bool measure_arrays(void *context, double *billions, OrrError *error)
{
    (void)error;
    Arrays *arrays = context;
    double began_s = bench_now_s();
    for (uint32_t generation = 0; generation < generations; generation++) {
        step_plainly(arrays->now, arrays->next);
        *arrays = (Arrays){arrays->next, arrays->now};
    }
    *billions = rate_since(began_s);
    return true;
}

static bool check_world(OrrCells *world, const Arrays *arrays, OrrError *error)
{
    for (uint32_t cell = 0; cell < SIZE * SIZE; cell++)
        if (orr_cells_result(world, cell, LIFE_ALIVE) != arrays->now[cell])
            return orr_fail(error, "the grids differ at cell %u", cell);
    return true;
}

/* The example's span is written to be vectorised. A rule for one cell is what a newcomer writes. */
static bool compare_cell_by_cell(Arrays *arrays, OrrError *error)
{
    enum { FEW_ROUNDS = 5 };
    OrrCells *world = life_create(SIZE, ORR_CELLS_BY_BUCKET, NULL, error);
    if (!world)
        return false;
    for (uint32_t cell = 0; cell < SIZE * SIZE; cell++)
        orr_cells_set(world, cell, LIFE_ALIVE, arrays->now[cell]);
    generations = FEW_GENERATIONS;
    BenchSide sides[] = {{.measure = measure_world, .context = world},
                         {.measure = measure_arrays, .context = arrays}};
    bool right = bench_by_turns(sides, ORR_COUNT(sides), FEW_ROUNDS, error) &&
                 check_world(world, arrays, error);
    orr_cells_destroy(world);
    if (right)
        bench_report(&(BenchRow){"cell by cell", "G cells/s", sides[0].median, sides[1].median,
                                 .peer_name = "a plain loop over bytes"});
    return right;
}

static bool compare_worlds(OrrCells *alone, OrrCells *shared, Arrays *arrays, OrrError *error)
{
    OrrRandom random = orr_random_stream(1, 0);
    for (uint32_t cell = 0; cell < SIZE * SIZE; cell++) {
        arrays->now[cell] = orr_random_below(&random, 3) == 0;
        orr_cells_set(alone, cell, LIFE_ALIVE, arrays->now[cell]);
        orr_cells_set(shared, cell, LIFE_ALIVE, arrays->now[cell]);
    }
    BenchSide sides[] = {{.measure = measure_world, .context = alone},
                         {.measure = measure_world, .context = shared},
                         {.measure = measure_arrays, .context = arrays}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error) ||
        !check_world(alone, arrays, error) || !check_world(shared, arrays, error))
        return false;
    bench_report(&(BenchRow){.unit = "G cells/s",
                             .ours = sides[0].median,
                             .peer = sides[2].median,
                             .peer_name = "a plain loop over bytes",
                             .target = 0.8});
    bench_report_budget(&(BenchRow){.name = "two threads",
                                    .unit = "G cells/s",
                                    .ours = sides[1].median,
                                    .peer = sides[0].median,
                                    .peer_name = "Orrery on one thread",
                                    .target = 1.6});
    return compare_cell_by_cell(arrays, error);
}

static void pin_second(void *context)
{
    (void)context;
    bench_pin(1);
}

BENCHMARK(cells, "cells", 90, "Life on a grid of 1024 by 1024")
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 2});
    OrrJobDef pin = {.run = pin_second, .countdown_ms = COUNTDOWN_MS};
    orr_threads_wait(threads, orr_threads_create(threads, &pin));
    bench_pin(0);
    OrrCells *alone = life_create(SIZE, ORR_CELLS_BY_FUNCTION, NULL, error);
    OrrCells *shared = life_create(SIZE, ORR_CELLS_BY_FUNCTION, threads, error);
    Arrays arrays = {orr_alloc(SIZE, SIZE), orr_alloc(SIZE, SIZE)};
    bool right = alone && shared && compare_worlds(alone, shared, &arrays, error);
    free(arrays.now);
    free(arrays.next);
    orr_cells_destroy(alone);
    orr_cells_destroy(shared);
    orr_threads_shutdown(threads);
    return right;
}
