/* Random worlds that use everything at once, run every way. */
#include "fixture.h"

#include <orrery/random.h>

#include <sched.h>
#include <stdatomic.h>

enum { X, Y, THREAT, MOOD, CROWD, PRESSURE, STRENGTH, FIELD_COUNT };
enum { NODE, AGENT };

static double strength(const OrrCellsPass *pass, uint32_t cell)
{
    return 1 / (3 + orr_cells_read(pass, X)[cell] * orr_cells_read(pass, Y)[cell]);
}

static void weigh_crowd(const OrrCellsPass *pass, uint32_t node)
{
    uint32_t count;
    const uint32_t *agents = orr_cells_agents_at(pass, node, &count);
    for (uint32_t i = 0; i < count; i++)
        orr_cells_write(pass, CROWD)[node] += orr_cells_lazy(pass, STRENGTH, agents[i]);
}

static void spread(const OrrCellsPass *pass, uint32_t node)
{
    OrrCellNeighbours near;
    orr_cells_neighbours(pass, node, &near);
    double pressure = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        uint32_t other = near.cells[i];
        pressure += near.weights[i] * orr_cells_read(pass, CROWD)[other] +
                    orr_cells_read(pass, THREAT)[other] * orr_cells_lazy(pass, STRENGTH, other);
    }
    orr_cells_write(pass, PRESSURE)[node] = pressure;
}

static void decay_cell(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, THREAT)[cell] =
        0.7 * orr_cells_read(pass, THREAT)[cell] + 0.1 * orr_cells_read(pass, PRESSURE)[cell];
}

static void decay_span(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    const double *threat = orr_cells_read(pass, THREAT), *pressure = orr_cells_read(pass, PRESSURE);
    double *next = orr_cells_write(pass, THREAT);
    for (uint32_t cell = first; cell < end; cell++)
        next[cell] = 0.7 * threat[cell] + 0.1 * pressure[cell];
}

static void flee(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    for (uint32_t agent = first; agent < end; agent++) {
        double pressure = orr_cells_read(pass, PRESSURE)[orr_cells_node_of(pass, agent)];
        if (pressure > 0.5) {
            orr_cells_write(pass, X)[agent] = 1 / (1 + pressure);
            orr_cells_write_bytes(pass, MOOD)[agent] = orr_cells_read_bytes(pass, MOOD)[agent] + 1;
        }
    }
}

static const OrrCellField FIELDS[] = {{"x"},
                                      {"y"},
                                      {"threat"},
                                      {"mood", ORR_CELL_BYTE},
                                      {"crowd", ORR_CELL_VARIABLE},
                                      {"pressure", ORR_CELL_VARIABLE},
                                      {"strength", ORR_CELL_LAZY, strength}};
static const OrrCellType TYPES[] = {{"node"}, {"agent"}};

typedef struct {
    uint64_t seed;
    OrrCellsMode mode;
    OrrThreads *threads;
    bool overwrites;
} Way;

static void populate(OrrCells *cells, bool on_grid, OrrRandom *random)
{
    for (uint32_t i = 50 + orr_random_below(random, 150); i > 0; i--)
        orr_cells_add(cells, orr_cells_count(cells) > 0 && orr_random_below(random, 2));
    for (uint32_t cell = 0; cell < orr_cells_count(cells); cell++) {
        for (uint32_t field = X; field <= THREAT; field++)
            orr_cells_set(cells, cell, field, orr_random_between(random, 0, 1));
        for (int i = 0; !on_grid && cell > 0 && i < 2; i++) {
            uint32_t other = orr_random_below(random, cell);
            orr_cells_link(cells, cell, other, orr_random_between(random, 0, 1));
        }
    }
}

static uint64_t hash_results(const OrrCells *cells, uint64_t hash)
{
    for (uint32_t cell = 0; cell < orr_cells_count(cells); cell++) {
        for (uint32_t field = 0; field < STRENGTH; field++) {
            double number = orr_cells_result(cells, cell, field);
            uint64_t bits;
            memcpy(&bits, &number, sizeof bits);
            hash = orr_hash_u64(hash, bits);
        }
    }
    return hash;
}

/* Gives 0 if the world fails. Free of Check's assertions, so any thread may call it. */
static uint64_t outcome_of(Way way)
{
    const OrrCellFunction functions[] = {
        {"decay", 0, BIT(PRESSURE), BIT(THREAT), way.overwrites, decay_cell, decay_span},
        {"flee", BIT(AGENT), BIT(PRESSURE), BIT(X) | BIT(MOOD), .span = flee},
        {"spread", BIT(NODE), BIT(CROWD), BIT(PRESSURE), .cell = spread},
        {"weigh", BIT(NODE), 0, BIT(CROWD), .cell = weigh_crowd}};
    OrrRandom random = orr_random_stream(way.seed, 0);
    bool on_grid = way.seed % 2;
    OrrCellsDef def = {WITH_FIELDS(FIELDS),
                       WITH_TYPES(TYPES),
                       WITH_FUNCTIONS(functions),
                       .grid = on_grid ? (OrrCellGrid){13, 9, true, true} : (OrrCellGrid){0},
                       .positions = {BIT(AGENT), BIT(NODE), BIT(X) | BIT(Y)},
                       .mode = way.mode,
                       .threads = way.threads,
                       .grain = 1 + orr_random_below(&random, 20)};
    OrrCells *cells = orr_cells_create(&def, NULL);
    if (!cells)
        return 0;
    populate(cells, on_grid, &random);
    OrrCellsCondition until = {{THREAT, BIT(NODE), ORR_STATISTIC_GINI}, 0, 0.15};
    OrrCellsOutcome outcome;
    bool ran = orr_cells_run(cells, &(OrrCellsRunDef){8, &until}, &outcome, NULL);
    uint64_t hash = ran ? hash_results(cells, outcome.iterations) : 0;
    orr_cells_destroy(cells);
    return hash;
}

enum { SEEDS = 12 };

TEST(both_modes_give_the_same_bits_at_one_to_eight_workers)
{
    uint64_t expected[SEEDS];
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        expected[seed] = outcome_of((Way){seed});
        ck_assert_uint_ne(expected[seed], seed ? expected[seed - 1] : 0);
    }
    for (uint32_t workers = 1; workers <= 8; workers++) {
        OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = workers});
        for (uint64_t seed = 0; seed < SEEDS; seed++)
            for (OrrCellsMode mode = 0; mode <= ORR_CELLS_BY_BUCKET; mode++)
                ck_assert_uint_eq(outcome_of((Way){seed, mode, threads, workers % 2}),
                                  expected[seed]);
        orr_threads_shutdown(threads);
    }
}

typedef struct {
    OrrThreads *threads;
    uint64_t hashes[SEEDS];
} Worlds;

static void run_worlds(void *context, uint32_t first, uint32_t end)
{
    Worlds *worlds = context;
    for (uint32_t seed = first; seed < end; seed++)
        worlds->hashes[seed] =
            outcome_of((Way){seed, .threads = seed % 3 ? worlds->threads : NULL});
}

TEST(worlds_can_be_made_and_run_inside_a_parallel_loop)
{
    Worlds worlds = {orr_threads_start(&(OrrThreadsDef){.workers = 4})};
    orr_threads_for(worlds.threads, SEEDS, 1, run_worlds, &worlds);
    orr_threads_shutdown(worlds.threads);
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        ck_assert_uint_eq(worlds.hashes[seed], outcome_of((Way){seed}));
}

/* Neither of two cells can finish until the other has begun. */
static void meet(const OrrCellsPass *pass, uint32_t cell)
{
    atomic_uint *arrived = orr_cells_context(pass);
    atomic_fetch_or(arrived, 1u << cell);
    while (atomic_load(arrived) != 3)
        sched_yield();
}

TEST(a_bucket_runs_in_parallel)
{
    const OrrCellFunction functions[] = {{"meet", .cell = meet}};
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 2});
    for (OrrCellsMode mode = 0; mode <= ORR_CELLS_BY_BUCKET; mode++) {
        atomic_uint arrived = 0;
        OrrCells *cells = WORLD(WITH_FUNCTIONS(functions), .grid = {2, 1}, .mode = mode,
                                .threads = threads, .grain = 1, .context = &arrived);
        orr_cells_iterate(cells);
        ck_assert_uint_eq(arrived, 3);
        orr_cells_destroy(cells);
    }
    orr_threads_shutdown(threads);
}

TEST(a_small_world_starts_no_thread)
{
    const OrrCellFunction functions[] = {{"spread", 0, 0, BIT(PRESSURE), .cell = spread}};
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 4});
    OrrCells *cells = WORLD(WITH_FIELDS(FIELDS), WITH_FUNCTIONS(functions), .threads = threads);
    for (int i = 0; i < 1000; i++)
        orr_cells_add(cells, 0);
    orr_cells_iterate(cells);
    ck_assert_uint_eq(orr_threads_stats(threads).created, 0);
    orr_cells_destroy(cells);
    orr_threads_shutdown(threads);
}
