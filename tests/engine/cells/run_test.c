#include "fixture.h"

#include <math.h>
#include <pthread.h>

enum { HEIGHT };
enum { CLIMBER, POST };

/* A clock that moves only by sleeping and by the work of the first cell. */
typedef struct {
    OrrCells *cells;
    int64_t now_ns, oversleep_ns, cost_ns[8], started_ns[8];
    uint32_t iteration, interrupt_at;
} Bench;

static void *interrupt(void *cells)
{
    orr_cells_interrupt(cells);
    return NULL;
}

/* After n iterations the four climbers are at n, n + 1, n + 2 and 5n + 3. */
static void climb(const OrrCellsPass *pass, uint32_t cell)
{
    Bench *bench = orr_cells_context(pass);
    if (cell == 0 && bench->iteration < ORR_COUNT(bench->cost_ns)) {
        bench->started_ns[bench->iteration] = bench->now_ns;
        bench->now_ns += bench->cost_ns[bench->iteration];
    }
    if (cell == 0 && ++bench->iteration == bench->interrupt_at) {
        pthread_t outsider;
        ck_assert_int_eq(pthread_create(&outsider, NULL, interrupt, bench->cells), 0);
        pthread_join(outsider, NULL);
    }
    orr_cells_write(pass, HEIGHT)[cell] += cell == 3 ? 5 : 1;
}

static int64_t bench_now(void *context)
{
    return ((Bench *)context)->now_ns;
}

static void bench_sleep(void *context, int64_t duration_ns)
{
    Bench *bench = context;
    bench->now_ns += duration_ns + bench->oversleep_ns;
}

static void open_bench(Bench *bench)
{
    static const OrrCellField fields[] = {{"height"}};
    static const OrrCellType types[] = {{"climber"}, {"post"}, {"absent"}};
    static const OrrCellFunction functions[] = {
        {"climb", BIT(CLIMBER), .writes = BIT(HEIGHT), .cell = climb}};
    bench->cells =
        WORLD(WITH_FIELDS(fields), WITH_TYPES(types), WITH_FUNCTIONS(functions), .context = bench);
    for (uint32_t cell = 0; cell < 4; cell++)
        orr_cells_set(bench->cells, orr_cells_add(bench->cells, CLIMBER), HEIGHT, cell);
    orr_cells_set(bench->cells, orr_cells_add(bench->cells, POST), HEIGHT, -1000);
}

/* Runs a new world. It must fail with `fault` in the message, or succeed if that is NULL. */
static OrrCellsOutcome run(Bench *bench, OrrCellsRunDef def, const char *fault)
{
    open_bench(bench);
    def.clock = (OrrClock){bench_now, bench_sleep, bench};
    OrrCellsOutcome outcome;
    OrrError error = {""};
    ck_assert_int_eq(orr_cells_run(bench->cells, &def, &outcome, &error), !fault);
    if (fault)
        assert_contains(error.message, fault);
    ck_assert_double_eq(orr_cells_result(bench->cells, 3, HEIGHT), 5 * outcome.iterations + 3);
    orr_cells_destroy(bench->cells);
    return outcome;
}

static void assert_ended(OrrCellsOutcome outcome, OrrCellsEnd end, uint64_t iterations)
{
    ck_assert_int_eq(outcome.end, end);
    ck_assert_uint_eq(outcome.iterations, iterations);
}

TEST(a_run_ends_after_n_iterations)
{
    assert_ended(run(&(Bench){0}, (OrrCellsRunDef){17}, NULL), ORR_CELLS_END_ITERATIONS, 17);
}

/* Worked by hand for the fourth iteration, which leaves 4, 5, 6 and 23. With each iteration the
 * Gini coefficient falls, and the others rise. */
static const double FOURTH[] = {
    [ORR_STATISTIC_MEAN] = 9.5,       [ORR_STATISTIC_MINIMUM] = 4,
    [ORR_STATISTIC_MAXIMUM] = 23,     [ORR_STATISTIC_VARIANCE] = 61.25,
    [ORR_STATISTIC_QUANTILE] = 10.25, [ORR_STATISTIC_VARIATION] = 0.82381452,
    [ORR_STATISTIC_GINI] = 58.0 / 152};

static void assert_ends_at_fourth(bool outside)
{
    for (OrrStatistic statistic = 0; statistic < ORR_COUNT(FOURTH); statistic++) {
        bool rises = statistic != ORR_STATISTIC_GINI;
        double edge = FOURTH[statistic] + (rises ? -1e-6 : 1e-6);
        OrrCellsCondition until = {{HEIGHT, BIT(CLIMBER), statistic, 0.75}, edge, edge, outside};
        if (rises == outside)
            until.low = -INFINITY;
        else
            until.high = INFINITY;
        OrrCellsOutcome outcome = run(&(Bench){0}, (OrrCellsRunDef){100, &until}, NULL);
        assert_ended(outcome, ORR_CELLS_END_CONDITION, 4);
        ck_assert_double_eq_tol(outcome.statistic, FOURTH[statistic], 1e-6);
    }
}

TEST(a_run_ends_when_any_statistic_is_inside_an_interval)
{
    assert_ends_at_fourth(false);
}

TEST(a_run_ends_when_any_statistic_is_outside_an_interval)
{
    assert_ends_at_fourth(true);
}

TEST(an_intervals_ends_are_inside_it_and_the_limit_still_holds)
{
    OrrCellsCondition until = {{HEIGHT, .statistic = ORR_STATISTIC_MAXIMUM}, 23, 23};
    assert_ended(run(&(Bench){0}, (OrrCellsRunDef){0, &until}, NULL), ORR_CELLS_END_CONDITION, 4);
    assert_ended(run(&(Bench){0}, (OrrCellsRunDef){3, &until}, NULL), ORR_CELLS_END_ITERATIONS, 3);
}

TEST(a_statistic_that_is_not_a_number_fails_the_run_rather_than_hang_it)
{
    OrrCellsCondition until = {{HEIGHT, .types = BIT(2)}, 0, 1};
    assert_ended(run(&(Bench){0}, (OrrCellsRunDef){0, &until}, "\"height\" is not a number"),
                 ORR_CELLS_END_FAILED, 1);
}

TEST(an_outside_interruption_waits_for_the_iterations_end)
{
    assert_ended(run(&(Bench){.interrupt_at = 3}, (OrrCellsRunDef){.interruptible = true}, NULL),
                 ORR_CELLS_END_INTERRUPTED, 3);
}

TEST(runs_that_decide_the_game_cannot_be_interrupted)
{
    assert_ended(run(&(Bench){.interrupt_at = 3}, (OrrCellsRunDef){9}, NULL),
                 ORR_CELLS_END_ITERATIONS, 9);
}

TEST(an_interruption_ends_one_run_only)
{
    Bench bench = {0};
    open_bench(&bench);
    orr_cells_interrupt(bench.cells);
    OrrCellsRunDef def = {.iterations = 5, .interruptible = true};
    OrrCellsOutcome outcome;
    ck_assert(orr_cells_run(bench.cells, &def, &outcome, NULL));
    assert_ended(outcome, ORR_CELLS_END_INTERRUPTED, 1);
    ck_assert(orr_cells_run(bench.cells, &def, &outcome, NULL));
    assert_ended(outcome, ORR_CELLS_END_ITERATIONS, 5);
    orr_cells_destroy(bench.cells);
}

TEST(iterations_can_be_paced_by_a_constant_gap)
{
    Bench bench = {.cost_ns = {10, 500, 30}};
    run(&bench, (OrrCellsRunDef){3, .gap_ns = 100}, NULL);
    ck_assert_int_eq(bench.started_ns[1], 110);
    ck_assert_int_eq(bench.started_ns[2], 710);
    ck_assert_int_eq(bench.now_ns, 740);
}

TEST(iterations_can_be_paced_by_a_constant_period)
{
    Bench bench = {.cost_ns = {10, 100, 70, 5}};
    run(&bench, (OrrCellsRunDef){4, .period_ns = 100}, NULL);
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(bench.started_ns[i], i * 100);
}

TEST(late_wake_ups_do_not_add_up_and_a_stall_is_not_made_good)
{
    Bench late = {.oversleep_ns = 7}, stalled = {.oversleep_ns = 1000};
    run(&late, (OrrCellsRunDef){4, .period_ns = 100}, NULL);
    ck_assert_int_eq(late.started_ns[3], 307);
    run(&stalled, (OrrCellsRunDef){4, .period_ns = 100}, NULL);
    ck_assert_int_ge(stalled.started_ns[2], stalled.started_ns[1] + 100);
}

TEST(an_overrun_is_an_error_that_the_caller_sees)
{
    assert_ended(run(&(Bench){.cost_ns = {10, 101}}, (OrrCellsRunDef){4, .period_ns = 100},
                     "iteration 2 overran: it took 101 ns of a period of 100 ns"),
                 ORR_CELLS_END_FAILED, 2);
}
