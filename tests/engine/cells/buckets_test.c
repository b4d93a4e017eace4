#include "fixture.h"

#include <stdio.h>

enum { SEED, DOUBLED, SUMMED, SQUARE, OUT };

typedef struct {
    int squares_computed;
    char calls[128];
} Trace;

static double square(const OrrCellsPass *pass, uint32_t cell)
{
    ((Trace *)orr_cells_context(pass))->squares_computed++;
    return orr_cells_read(pass, SEED)[cell] * orr_cells_read(pass, SEED)[cell];
}

static const OrrCellField FIELDS[] = {{"seed"},
                                      {"doubled", ORR_CELL_VARIABLE},
                                      {"summed", ORR_CELL_VARIABLE},
                                      {"square", ORR_CELL_LAZY, square},
                                      {"out"}};

/* Adds, to show that the variable starts from 0. */
static void double_seed(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, DOUBLED)[cell] += 2 * orr_cells_read(pass, SEED)[cell];
}

static void sum_all(const OrrCellsPass *pass, uint32_t cell)
{
    const double *doubled = orr_cells_read(pass, DOUBLED);
    orr_cells_write(pass, SUMMED)[cell] = doubled[0] + doubled[1] + doubled[2];
}

static void finish(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, OUT)[cell] =
        orr_cells_read(pass, SUMMED)[cell] + orr_cells_lazy(pass, SQUARE, 2);
}

static void idle(const OrrCellsPass *pass, uint32_t cell)
{
    (void)pass;
    (void)cell;
}

static const OrrCellFunction CHAIN[] = {
    {"finish", .reads = BIT(SUMMED) | BIT(DOUBLED), .writes = BIT(OUT), .cell = finish},
    {"sum", .reads = BIT(DOUBLED), .writes = BIT(SUMMED), .cell = sum_all},
    {"idle", .cell = idle},
    {"double", .writes = BIT(DOUBLED), .cell = double_seed}};

static OrrCells *chain(Trace *trace, OrrCellsMode mode)
{
    OrrCells *cells = WORLD(WITH_FIELDS(FIELDS), WITH_FUNCTIONS(CHAIN), .grid = {3, 1},
                            .mode = mode, .context = trace);
    for (uint32_t cell = 0; cell < 3; cell++)
        orr_cells_set(cells, cell, SEED, cell + 1);
    return cells;
}

TEST(functions_fall_into_buckets_by_their_variables_and_buckets_run_in_order)
{
    for (OrrCellsMode mode = 0; mode <= ORR_CELLS_BY_BUCKET; mode++) {
        OrrCells *cells = chain(&(Trace){0}, mode);
        const uint32_t buckets[] = {2, 1, 0, 0};
        for (uint32_t i = 0; i < ORR_COUNT(buckets); i++)
            ck_assert_uint_eq(orr_cells_bucket(cells, i), buckets[i]);
        orr_cells_iterate(cells);
        ck_assert_double_eq(orr_cells_result(cells, 0, OUT), 2 + 4 + 6 + 9);
        orr_cells_destroy(cells);
    }
}

TEST(a_lazy_value_is_computed_once_and_only_where_it_is_asked_for)
{
    Trace trace = {0};
    OrrCells *cells = chain(&trace, ORR_CELLS_BY_FUNCTION);
    orr_cells_iterate(cells);
    ck_assert_int_eq(trace.squares_computed, 1);
    orr_cells_destroy(cells);
}

TEST(an_iteration_clears_lazy_values_and_variables)
{
    OrrCells *cells = chain(&(Trace){0}, ORR_CELLS_BY_FUNCTION);
    orr_cells_iterate(cells);
    orr_cells_set(cells, 2, SEED, 10);
    orr_cells_iterate(cells);
    ck_assert_double_eq(orr_cells_result(cells, 0, DOUBLED), 2);
    ck_assert_double_eq(orr_cells_result(cells, 0, OUT), 2 + 4 + 20 + 100);
    orr_cells_destroy(cells);
}

static void note(const OrrCellsPass *pass, char letter, uint32_t first, uint32_t end)
{
    Trace *trace = orr_cells_context(pass);
    size_t length = strlen(trace->calls);
    snprintf(trace->calls + length, sizeof trace->calls - length, "%c%u-%u ", letter, first, end);
}

static void span_a(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    note(pass, 'a', first, end);
}

static void span_b(const OrrCellsPass *pass, uint32_t first, uint32_t end)
{
    note(pass, 'b', first, end);
}

static void assert_calls(OrrCellsMode mode, const char *expected)
{
    const OrrCellType types[] = {{"land"}, {"sea"}};
    const OrrCellFunction functions[] = {{"a", .span = span_a}, {"b", BIT(0), .span = span_b}};
    Trace trace = {0};
    OrrCells *cells = WORLD(WITH_TYPES(types), WITH_FUNCTIONS(functions), .grid = {3, 2},
                            .mode = mode, .context = &trace);
    orr_cells_set_type(cells, 1, 1);
    orr_cells_iterate(cells);
    ck_assert_str_eq(trace.calls, expected);
    orr_cells_destroy(cells);
}

TEST(the_first_mode_runs_a_buckets_functions_together)
{
    assert_calls(ORR_CELLS_BY_BUCKET, "a0-1 b0-1 a1-2 a2-3 b2-3 a3-4 b3-4 a4-5 b4-5 a5-6 b5-6 ");
}

TEST(the_second_mode_runs_one_function_over_all_cells_at_once_on_arrays)
{
    assert_calls(ORR_CELLS_BY_FUNCTION, "a0-3 a3-6 b0-1 b2-3 b3-6 ");
}

static void assert_refused(OrrCellsDef def, const char *part)
{
    OrrError error;
    ck_assert_ptr_null(orr_cells_create(&def, NULL));
    ck_assert_ptr_null(orr_cells_create(&def, &error));
    assert_contains(error.message, part);
}

static void assert_pair_refused(OrrCellFunction first, OrrCellFunction second, const char *part)
{
    first.cell = second.cell = idle;
    const OrrCellFunction functions[] = {first, second};
    assert_refused((OrrCellsDef){WITH_FIELDS(FIELDS), WITH_FUNCTIONS(functions)}, part);
}

TEST(a_cycle_of_variables_is_refused_with_its_members)
{
    assert_pair_refused((OrrCellFunction){"a", .reads = BIT(SUMMED), .writes = BIT(DOUBLED)},
                        (OrrCellFunction){"b", .reads = BIT(DOUBLED), .writes = BIT(SUMMED)},
                        "\"a\" reads \"summed\" from \"b\", which reads \"doubled\" from \"a\"");
}

TEST(functions_that_could_race_or_read_nothing_are_refused)
{
    const OrrCellFunction writer = {"a", .writes = BIT(OUT)};
    assert_pair_refused(writer, (OrrCellFunction){"b", .writes = BIT(OUT)}, "both write \"out\"");
    assert_pair_refused(writer, (OrrCellFunction){"b", .reads = BIT(SUMMED)}, "nothing writes");
    assert_pair_refused(writer, (OrrCellFunction){"b", .writes = BIT(SQUARE)}, "lazy value");
    assert_pair_refused(writer, (OrrCellFunction){"b", .writes = BIT(9)}, "unknown field");
    assert_pair_refused(writer, (OrrCellFunction){"b", .dominion = BIT(1)}, "unknown type");
}

TEST(faulty_tables_are_refused)
{
    const OrrCellField no_compute[] = {{"lazy", ORR_CELL_LAZY}};
    assert_refused((OrrCellsDef){WITH_FIELDS(no_compute)}, "needs `compute`");
    assert_refused((OrrCellsDef){.fields = FIELDS, .field_count = 65}, "the limit is 64");
    assert_refused((OrrCellsDef){.grid = {65536, 65536}}, "a grid of 65536 by 65536");
    assert_refused((OrrCellsDef){.grid = {4, 0}}, "a grid of 4 by 0");
    assert_refused((OrrCellsDef){.positions = {BIT(0), BIT(0)}}, "agents and nodes");
}

static double ask_itself(const OrrCellsPass *pass, uint32_t cell)
{
    return orr_cells_lazy(pass, SQUARE, cell);
}

static void run_endless_lazy_value(void)
{
    OrrCellField fields[ORR_COUNT(FIELDS)];
    memcpy(fields, FIELDS, sizeof fields);
    fields[SQUARE].compute = ask_itself;
    orr_cells_iterate(WORLD(WITH_FIELDS(fields), WITH_FUNCTIONS(CHAIN), .grid = {3, 1}));
}

static void read_undeclared_variable(void)
{
    const OrrCellFunction functions[] = {{"sum", .writes = BIT(SUMMED), .cell = sum_all}};
    orr_cells_iterate(WORLD(WITH_FIELDS(FIELDS), WITH_FUNCTIONS(functions), .grid = {3, 1}));
}

TEST(a_read_that_the_buckets_do_not_know_of_aborts_by_name)
{
    assert_aborts_with(read_undeclared_variable, "variable \"doubled\"");
    assert_aborts_with(run_endless_lazy_value, "lazy value \"square\"");
}
