/* Tables and plots. */
#include "engine/ui/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t count, selected, asked, activated, factor;
} Rows;

/* Row r is "Ship r". Its mass is a permutation of the rows, since the factor is prime. */
static uint32_t mass_of(const Rows *rows, uint32_t row)
{
    return (uint32_t)((uint64_t)row * rows->factor % 100003);
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Rows *rows = context;
    rows->asked++;
    cell->number = mass_of(rows, cell->row);
    snprintf(cell->text, sizeof cell->text, cell->column ? "%u" : "Ship %u",
             cell->column ? (uint32_t)cell->number : cell->row);
}

static void draw_table(Bench *bench, OrrRect canvas)
{
    static const OrrColumn columns[] = {{.title = "Name"},
                                        {.title = "Mass", .kind = ORR_COLUMN_NUMBER, .width = 80}};
    Rows *rows = bench->state;
    OrrTableDef def = {.columns = columns,
                       .column_count = 2,
                       .row_count = rows->count,
                       .cell = fill_cell,
                       .context = rows,
                       .selected = &rows->selected,
                       .revision = rows->factor,
                       .empty_text = "No ships"};
    OrrTableTouch touch = orr_ui_table(bench->ui, "ships", orr_cut_top(&canvas, 24 * 13), &def);
    rows->activated = touch.activated == ORR_UI_NONE ? rows->activated : touch.activated;
}

static uint32_t row_at(const Bench *bench, uint32_t place)
{
    for (uint32_t i = 0; i < orr_ui_widget_count(bench->ui); i++) {
        const char *id = orr_ui_widget(bench->ui, i)->id;
        if (strncmp(id, "ships/row.", 10) == 0 && place-- == 0)
            return (uint32_t)strtoul(id + 10, NULL, 10);
    }
    return ORR_UI_NONE;
}

static uint32_t heaviest(const Rows *rows)
{
    uint32_t best = 0;
    for (uint32_t row = 1; row < rows->count; row++)
        best = mass_of(rows, row) > mass_of(rows, best) ? row : best;
    return best;
}

TEST(long_table_asks_only_for_what_is_in_sight)
{
    Rows rows = {.count = 100000, .selected = ORR_UI_NONE, .factor = 7919};
    Bench *bench = bench_open(draw_table, &rows);
    bench_click(bench, "ships/column.1");
    ck_assert_uint_eq(row_at(bench, 0), heaviest(&rows));
    rows.asked = 0;
    bench_frame(bench);
    ck_assert_uint_eq(rows.asked, 12 * 2);

    bench_point(bench, "ships/scrollbar");
    bench_button(bench, ORR_MOUSE_LEFT, true);
    bench_frame(bench);
    bench_point_at(bench, 635, 470);
    bench_frame(bench);
    ck_assert_uint_eq(row_at(bench, 11), 0);
}

TEST(long_table_merges_new_rows_and_sorts_afresh_on_a_revision)
{
    Rows rows = {.count = 600, .selected = ORR_UI_NONE, .factor = 7919};
    Bench *bench = bench_open(draw_table, &rows);
    bench_click(bench, "ships/column.1");
    rows.count = 5000;
    rows.asked = 0;
    bench_frame(bench);
    ck_assert_uint_eq(rows.asked, 4400 + 12 * 2);
    ck_assert_uint_eq(row_at(bench, 0), heaviest(&rows));
    for (uint32_t place = 1; place < 12; place++)
        ck_assert_uint_lt(mass_of(&rows, row_at(bench, place)),
                          mass_of(&rows, row_at(bench, place - 1)));
    rows.factor = 104729;
    bench_frame(bench);
    ck_assert_uint_eq(row_at(bench, 0), heaviest(&rows));
}

TEST(names_sort_with_their_numbers_in_order)
{
    Rows rows = {.count = 101, .selected = ORR_UI_NONE, .factor = 7919};
    Bench *bench = bench_open(draw_table, &rows);
    bench_click(bench, "ships/column.0");
    ck_assert_uint_eq(row_at(bench, 2), 2);
    ck_assert_uint_eq(row_at(bench, 10), 10);
    bench_click(bench, "ships/column.0");
    ck_assert_uint_eq(row_at(bench, 0), 100);
}

TEST(sorting_goes_back_to_the_top)
{
    Rows rows = {.count = 100, .selected = 99, .factor = 7919};
    Bench *bench = bench_open(draw_table, &rows);
    rows.selected = 98;
    bench_frame(bench);
    ck_assert_uint_gt(row_at(bench, 0), 80);
    bench_click(bench, "ships/column.1");
    ck_assert_uint_eq(row_at(bench, 0), heaviest(&rows));
}

TEST(rows_are_picked_by_click_and_keys_and_may_vanish)
{
    Rows rows = {.count = 100, .selected = ORR_UI_NONE, .factor = 7919};
    Bench *bench = bench_open(draw_table, &rows);
    bench_click(bench, "ships/row.3");
    bench_key(bench, ORR_KEY_DOWN);
    ck_assert_uint_eq(rows.selected, 4);
    bench_key(bench, ORR_KEY_END);
    bench_key(bench, ORR_KEY_ENTER);
    ck_assert(bench_widget(bench, "ships/row.99")->selected);
    ck_assert_uint_eq(rows.activated, 99);

    bench_click(bench, "ships/column.1");
    rows.count = 0;
    bench_key(bench, ORR_KEY_UP);
    ck_assert_ptr_nonnull(bench_text(bench, "No ships"));
}

static void draw_plot(Bench *bench, OrrRect canvas)
{
    orr_ui_plot(
        bench->ui, "plot", orr_cut_top(&canvas, 220),
        &(OrrPlotDef){.series = bench->state, .series_count = 1, .empty_text = "Nothing yet"});
}

TEST(plot_has_round_marks_and_reads_out_the_nearest_point)
{
    OrrSeries series = {.name = "Iron",
                        .x = (double[]){2050, 2055, 2060},
                        .y = (double[]){12000, 47000, 31000},
                        .count = 3};
    Bench *bench = bench_open(draw_plot, &series);
    const char *const marks[] = {"0", "10k", "50k", "2050", "2052", "2060"};
    for (size_t i = 0; i < ORR_COUNT(marks); i++)
        ck_assert_msg(bench_text(bench, marks[i]) && !bench_text(bench, marks[i])->clipped,
                      "no mark %s", marks[i]);
    bench_point(bench, "plot");
    bench_frame(bench);
    ck_assert_ptr_nonnull(bench_text(bench, "Iron: 47k"));
}

TEST(plot_takes_flat_broken_and_very_long_series)
{
    enum { COUNT = 100000 };
    double *y = calloc(COUNT, sizeof *y);
    OrrSeries series = {.y = y, .count = 1, .dashed = true};
    Bench *bench = bench_open(draw_plot, &series);
    ck_assert_ptr_nonnull(bench_text(bench, "Nothing yet"));
    series.count = COUNT;
    bench_frame(bench);
    ck_assert_ptr_nonnull(bench_text(bench, "1"));
    y[5] = NAN;
    y[6] = INFINITY;
    y[77777] = -800;
    bench_frame(bench);
    ck_assert_ptr_nonnull(bench_text(bench, "-800"));
    free(y);
}
