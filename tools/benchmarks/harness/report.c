/* A benchmark's rows, as a table or as one line of JSON. Until it is printed, a row holds every
 * pair of figures that was measured for it, in three lists. */
#include "harness.h"

#include <orrery/statistics.h>

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

static const char *const LISTS[] = {"ours", "peer", "ratio"};

/* The rows so far. A process runs one benchmark. */
static json_t *rows;

void bench_report_pairs(BenchTable table, const BenchRow *row, const double *ours,
                        const double *peer, size_t count)
{
    static const char *const tables[] = {
        [BENCH_PEERS] = "peers", [BENCH_BUDGETS] = "budgets", [BENCH_RELEASE] = "release"};
    ORR_ASSERT(row->unit && row->peer_name && count > 0, "a row needs a unit and a peer's name");
    json_t *object = json_pack("{ss ss ss s[] s[] ss s[]}", "name", row->name ? row->name : "",
                               "table", tables[table], "unit", row->unit, "ours", "peer",
                               "peer_name", row->peer_name, "ratio");
    for (size_t i = 0; i < count; i++) {
        double ratio = row->lower_is_better ? peer[i] / ours[i] : ours[i] / peer[i];
        ORR_ASSERT(isfinite(ratio) && ratio > 0, "a row needs two figures above zero");
        const double figures[] = {ours[i], peer[i], ratio};
        for (size_t list = 0; list < ORR_COUNT(LISTS); list++)
            json_array_append_new(json_object_get(object, LISTS[list]), json_real(figures[list]));
    }
    if (row->target > 0)
        json_object_set_new(object, "target", json_real(row->target));
    if (!rows)
        rows = json_array();
    json_array_append_new(rows, object);
}

void bench_report(const BenchRow *row)
{
    bench_report_pairs(BENCH_PEERS, row, &row->ours, &row->peer, 1);
}

void bench_report_budget(const BenchRow *row)
{
    bench_report_pairs(BENCH_BUDGETS, row, &row->ours, &row->peer, 1);
}

void bench_report_growth(const char *name, const char *unit, double large, double usual,
                         double fixed)
{
    /* A small campaign can cost less than the fixed cost varies by. */
    double least = usual / 100;
    bench_report_budget(&(BenchRow){name, unit, fmax(large - fixed, least),
                                    12 * fmax(usual - fixed, least), "12 times the default",
                                    .lower_is_better = true, .target = 1});
    bench_note("above %.3g %s", fixed, unit);
}

void bench_note(const char *format, ...)
{
    ORR_ASSERT(rows, "a note comes after its row");
    va_list arguments;
    va_start(arguments, format);
    json_object_set_new(json_array_get(rows, json_array_size(rows) - 1), "note",
                        json_vsprintf(format, arguments));
    va_end(arguments);
}

bool report_hand_over(FILE *file)
{
    ORR_ASSERT(rows, "the benchmark reported nothing");
    return json_dumpf(rows, file, 0) == 0 && fflush(file) == 0;
}

bool report_gather(FILE *file, json_t **gathered, OrrError *error)
{
    json_t *run = fseek(file, 0, SEEK_SET) == 0 ? json_loadf(file, 0, NULL) : NULL;
    if (!run)
        return orr_fail(error, "its rows cannot be read back");
    if (!*gathered) {
        *gathered = run;
        return true;
    }
    bool is_alike = json_array_size(run) == json_array_size(*gathered);
    for (size_t i = 0; is_alike && i < json_array_size(run); i++)
        for (size_t list = 0; list < ORR_COUNT(LISTS); list++)
            json_array_extend(json_object_get(json_array_get(*gathered, i), LISTS[list]),
                              json_object_get(json_array_get(run, i), LISTS[list]));
    json_decref(run);
    return is_alike || orr_fail(error, "two runs gave different rows");
}

static const char *text_of(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

static double number_of(const json_t *row, const char *key)
{
    return json_number_value(json_object_get(row, key));
}

static double quantile_of(const json_t *list, double share)
{
    size_t count = json_array_size(list);
    double *figures = orr_alloc(count, sizeof *figures);
    for (size_t i = 0; i < count; i++)
        figures[i] = json_number_value(json_array_get(list, i));
    double quantile = orr_statistic(ORR_STATISTIC_QUANTILE, share, figures, count);
    free(figures);
    return quantile;
}

/* A copy with the median in place of each list. */
static json_t *summarise(const json_t *row)
{
    json_t *summary = json_deep_copy(row);
    for (size_t list = 0; list < ORR_COUNT(LISTS); list++)
        json_object_set_new(summary, LISTS[list],
                            json_real(quantile_of(json_object_get(row, LISTS[list]), 0.5)));
    const json_t *ratios = json_object_get(row, "ratio");
    json_object_update_new(summary, json_pack("{sf sf si}", "lowest", quantile_of(ratios, 0),
                                              "highest", quantile_of(ratios, 1), "pairs",
                                              (int)json_array_size(ratios)));
    if (json_object_get(row, "target"))
        json_object_set_new(summary, "met",
                            json_boolean(number_of(summary, "ratio") >= number_of(row, "target")));
    return summary;
}

/* Three significant digits or more, and never an exponent. */
static int decimals(double figure)
{
    return figure >= 100 ? 0 : figure >= 10 ? 1 : figure >= 1 ? 2 : 3;
}

static void print_row(const json_t *row, int indent)
{
    double ours = number_of(row, "ours"), peer = number_of(row, "peer");
    const json_t *met = json_object_get(row, "met");
    const char *note = text_of(row, "note");
    char aim[32] = "", range[32] = "";
    if (met)
        (void)snprintf(aim, sizeof aim, "%.3g%s", number_of(row, "target"),
                       json_is_true(met) ? "" : " missed");
    if (number_of(row, "pairs") > 1)
        (void)snprintf(range, sizeof range, "%.3g-%.3g", number_of(row, "lowest"),
                       number_of(row, "highest"));
    printf("%*s%-*s %9.*f %9.*f  %-12s %7.2f  %-12s %-12s %s%s%s\n", indent, "", 36 - indent,
           text_of(row, "name"), decimals(ours), ours, decimals(peer), peer, text_of(row, "unit"),
           number_of(row, "ratio"), range, aim, text_of(row, "peer_name"), note ? "; " : "",
           note ? note : "");
}

static bool flush(void)
{
    return fflush(stdout) == 0 && !ferror(stdout);
}

bool report_print_heading(void)
{
    printf("%-36s %9s %9s  %-12s %7s  %-12s %-12s %s\n", "Benchmark", "Orrery", "Against", "Unit",
           "Ratio", "Range", "Target", "Against what");
    return flush();
}

bool report_print(const char *name, const json_t *gathered, bool as_json)
{
    json_t *first = summarise(json_array_get(gathered, 0)), *others = json_array();
    json_object_set_new(first, "name", json_string(name));
    for (size_t i = 1; i < json_array_size(gathered); i++)
        json_array_append_new(others, summarise(json_array_get(gathered, i)));
    if (as_json) {
        if (json_array_size(others) > 0)
            json_object_set(first, "also", others);
        if (bench_is_small())
            json_object_set_new(first, "small", json_true());
        json_object_set_new(first, "machine", system_describe());
        json_dumpf(first, stdout, JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        print_row(first, 0);
        for (size_t i = 0; i < json_array_size(others); i++)
            print_row(json_array_get(others, i), 2);
    }
    json_decref(first);
    json_decref(others);
    return flush();
}
