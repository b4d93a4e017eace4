#include "fixture.h"

#include <math.h>

enum { HEAT, FUEL, LEVEL };
enum { ROCK, FIRE };

static const OrrCellField FIELDS[] = {{"heat"}, {"fuel"}, {"level", ORR_CELL_BYTE}};
static const OrrCellType TYPES[] = {{"rock"}, {"fire", (const double[]){100, 2, 7}}};

/* Writes only while there is fuel. */
static void burn(const OrrCellsPass *pass, uint32_t cell)
{
    double fuel = orr_cells_read(pass, FUEL)[cell];
    if (fuel > 0) {
        orr_cells_write(pass, FUEL)[cell] = fuel - 1;
        orr_cells_write(pass, HEAT)[cell] = orr_cells_read(pass, HEAT)[cell] * 2;
    }
}

static const OrrCellFunction BURN[] = {
    {"burn", BIT(FIRE), .writes = BIT(HEAT) | BIT(FUEL), .cell = burn}};

static OrrCells *one_fire(void)
{
    OrrCells *cells = WORLD(WITH_FIELDS(FIELDS), WITH_TYPES(TYPES), WITH_FUNCTIONS(BURN));
    ck_assert_uint_eq(orr_cells_add(cells, FIRE), 0);
    return cells;
}

TEST(a_cell_has_a_type_with_defaults)
{
    OrrCells *cells = one_fire();
    for (uint32_t cell = 1; cell < 1000; cell++)
        orr_cells_add(cells, cell % 2 ? ROCK : FIRE);
    ck_assert_uint_eq(orr_cells_count(cells), 1000);
    for (uint32_t cell = 0; cell < 1000; cell += 37) {
        ck_assert_double_eq(orr_cells_value(cells, cell, HEAT), cell % 2 ? 0 : 100);
        ck_assert_double_eq(orr_cells_result(cells, cell, LEVEL), cell % 2 ? 0 : 7);
    }
    orr_cells_destroy(cells);
}

TEST(a_grids_cells_start_as_the_first_type_and_can_be_changed)
{
    const OrrCellType types[] = {TYPES[FIRE], TYPES[ROCK]};
    OrrCells *cells = WORLD(WITH_FIELDS(FIELDS), WITH_TYPES(types), .grid = {3, 2});
    orr_cells_set_type(cells, 4, 1);
    ck_assert_double_eq(orr_cells_value(cells, 4, HEAT), 0);
    ck_assert_double_eq(orr_cells_value(cells, 5, HEAT), 100);
    ck_assert_uint_eq(orr_cells_add(cells, 1), 6);
    orr_cells_destroy(cells);
}

TEST(setting_a_value_writes_to_results)
{
    OrrCells *cells = one_fire();
    orr_cells_set(cells, 0, HEAT, 5);
    orr_cells_set(cells, 0, LEVEL, 300);
    ck_assert_double_eq(orr_cells_value(cells, 0, HEAT), 100);
    ck_assert_double_eq(orr_cells_result(cells, 0, HEAT), 5);
    ck_assert_double_eq(orr_cells_result(cells, 0, LEVEL), 255);
    orr_cells_destroy(cells);
}

TEST(results_can_be_cleared)
{
    OrrCells *cells = one_fire();
    orr_cells_iterate(cells);
    orr_cells_set(cells, 0, LEVEL, 1);
    orr_cells_clear_results(cells);
    ck_assert_double_eq(orr_cells_result(cells, 0, HEAT), 100);
    orr_cells_iterate(cells);
    ck_assert_double_eq(orr_cells_value(cells, 0, HEAT), 100);
    ck_assert_double_eq(orr_cells_value(cells, 0, LEVEL), 7);
    orr_cells_destroy(cells);
}

TEST(an_iteration_moves_results_to_values_and_unwritten_ones_stay)
{
    OrrCells *cells = one_fire();
    orr_cells_set(cells, 0, HEAT, 5);
    const double values[] = {5, 10, 20, 20, 20}, results[] = {10, 20, 20, 20, 20};
    for (size_t i = 0; i < ORR_COUNT(values); i++) {
        orr_cells_iterate(cells);
        ck_assert_double_eq(orr_cells_value(cells, 0, HEAT), values[i]);
        ck_assert_double_eq(orr_cells_result(cells, 0, HEAT), results[i]);
        ck_assert_double_eq(orr_cells_value(cells, 0, LEVEL), 7);
    }
    orr_cells_destroy(cells);
}

static void warm(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, HEAT)[cell] = orr_cells_read(pass, HEAT)[cell] + 1;
}

TEST(a_function_runs_only_on_the_types_in_its_dominion)
{
    const OrrCellFunction functions[] = {
        {"warm", BIT(FIRE), .writes = BIT(HEAT), .overwrites = true, .cell = warm}};
    for (OrrCellsMode mode = 0; mode <= ORR_CELLS_BY_BUCKET; mode++) {
        OrrCells *cells =
            WORLD(WITH_FIELDS(FIELDS), WITH_TYPES(TYPES), WITH_FUNCTIONS(functions), .mode = mode);
        uint32_t fire = orr_cells_add(cells, FIRE);
        orr_cells_iterate(cells);
        uint32_t rock = orr_cells_add(cells, ROCK);
        orr_cells_set(cells, rock, HEAT, 3);
        for (int i = 2; i < 5; i++) {
            orr_cells_iterate(cells);
            ck_assert_double_eq(orr_cells_result(cells, fire, HEAT), 100 + i);
            ck_assert_double_eq(orr_cells_result(cells, rock, HEAT), 3);
        }
        orr_cells_destroy(cells);
    }
}

typedef struct {
    float heat;
    int32_t logs;
    bool lit;
    int64_t tonnes;
    uint32_t sparks;
    uint8_t glow;
} Stove;

static const OrrCellBinding INPUTS[] = {ORR_CELL_BINDING(HEAT, Stove, heat),
                                        ORR_CELL_BINDING(FUEL, Stove, logs),
                                        ORR_CELL_BINDING(LEVEL, Stove, lit)};
static const OrrCellBinding OUTPUTS[] = {
    ORR_CELL_BINDING(FUEL, Stove, logs), ORR_CELL_BINDING(HEAT, Stove, tonnes),
    ORR_CELL_BINDING(HEAT, Stove, sparks), ORR_CELL_BINDING(HEAT, Stove, glow)};
static const OrrCellAdapter ADAPTER = {FIRE, INPUTS, ORR_COUNT(INPUTS), OUTPUTS,
                                       ORR_COUNT(OUTPUTS)};

TEST(adapters_create_a_cell_from_an_object_set_it_from_one_and_update_one)
{
    OrrCells *cells = one_fire();
    Stove stove = {.heat = 20.75f, .logs = 9, .lit = true};
    uint32_t cell = orr_cells_add_from(cells, &ADAPTER, &stove);
    orr_cells_iterate(cells);
    orr_cells_update(cells, cell, &ADAPTER, &stove);
    ck_assert_double_eq(orr_cells_value(cells, cell, LEVEL), 1);
    ck_assert_int_eq(stove.logs, 8);
    ck_assert_int_eq(stove.tonnes, 42);
    ck_assert_float_eq(stove.heat, 20.75f);

    orr_cells_set_from(cells, cell, &ADAPTER, &(Stove){.logs = 30});
    orr_cells_iterate(cells);
    orr_cells_update(cells, cell, &ADAPTER, &stove);
    ck_assert_int_eq(stove.logs, 29);
    orr_cells_destroy(cells);
}

TEST(an_adapter_keeps_whole_numbers_in_range)
{
    OrrCells *cells = one_fire();
    Stove stove;
    orr_cells_set(cells, 0, HEAT, 1e300);
    orr_cells_set(cells, 0, FUEL, NAN);
    orr_cells_update(cells, 0, &ADAPTER, &stove);
    ck_assert_int_gt(stove.tonnes, INT64_MAX - 2048);
    ck_assert_uint_eq(stove.sparks, UINT32_MAX);
    ck_assert_uint_eq(stove.glow, 255);
    ck_assert_int_eq(stove.logs, 0);
    orr_cells_set(cells, 0, HEAT, -INFINITY);
    orr_cells_update(cells, 0, &ADAPTER, &stove);
    ck_assert_int_eq(stove.tonnes, INT64_MIN);
    ck_assert_uint_eq(stove.sparks, 0);
    orr_cells_destroy(cells);
}

static void set_a_missing_cell(void)
{
    orr_cells_set(one_fire(), 3, HEAT, 1);
}

static void write_undeclared(void)
{
    const OrrCellFunction functions[] = {{"warm", .writes = BIT(FUEL), .cell = warm}};
    orr_cells_iterate(WORLD(WITH_FIELDS(FIELDS), WITH_FUNCTIONS(functions), .grid = {1, 1}));
}

static void run_for_ever(void)
{
    ck_assert(orr_cells_run(one_fire(), &(OrrCellsRunDef){0}, NULL, NULL));
}

TEST(misuse_of_a_world_aborts_by_name)
{
    assert_aborts_with(set_a_missing_cell, "no cell 3 among 1");
    assert_aborts_with(write_undeclared,
                       "\"warm\" has not declared this use of the value \"heat\"");
    assert_aborts_with(run_for_ever, "nothing would end this run");
}

static void note_type_of_other(const OrrCellsPass *pass, uint32_t cell)
{
    orr_cells_write(pass, HEAT)[cell] = orr_cells_type(pass, 1 - cell);
}

TEST(a_function_can_ask_the_type_of_any_cell)
{
    const OrrCellFunction functions[] = {{"note", .writes = BIT(HEAT), .cell = note_type_of_other}};
    OrrCells *cells = WORLD(WITH_FIELDS(FIELDS), WITH_TYPES(TYPES), WITH_FUNCTIONS(functions));
    orr_cells_add(cells, ROCK);
    orr_cells_add(cells, FIRE);
    orr_cells_iterate(cells);
    ck_assert_double_eq(orr_cells_result(cells, 0, HEAT), FIRE);
    ck_assert_double_eq(orr_cells_result(cells, 1, HEAT), ROCK);
    orr_cells_destroy(cells);
}
