/* A benchmark's rows, as a table or as one line of JSON. */
#include "harness.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>

/* The rows so far. A process runs one benchmark. */
static json_t *rows;

void bench_report(const BenchRow *row)
{
    double ratio = row->lower_is_better ? row->peer / row->ours : row->ours / row->peer;
    ORR_ASSERT(row->unit && row->peer_name && isfinite(ratio) && ratio > 0,
               "a row needs a unit, a peer's name and two figures above zero");
    json_t *object = json_pack("{ss ss sf sf ss sf}", "name", row->name ? row->name : "", "unit",
                               row->unit, "ours", row->ours, "peer", row->peer, "peer_name",
                               row->peer_name, "ratio", ratio);
    if (row->target > 0)
        json_object_set_new(object, "target", json_real(row->target));
    if (!rows)
        rows = json_array();
    json_array_append_new(rows, object);
}

static const char *text_of(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

static double number_of(const json_t *row, const char *key)
{
    return json_number_value(json_object_get(row, key));
}

/* Three significant digits or more, and never an exponent. */
static int decimals(double figure)
{
    return figure >= 100 ? 0 : figure >= 10 ? 1 : figure >= 1 ? 2 : 3;
}

static void print_row(const json_t *row, int indent)
{
    double ours = number_of(row, "ours"), peer = number_of(row, "peer");
    double ratio = number_of(row, "ratio"), target = number_of(row, "target");
    char aim[32] = "";
    if (target > 0)
        (void)snprintf(aim, sizeof aim, "%.3g%s", target, ratio < target ? " missed" : "");
    printf("%*s%-*s %9.*f %9.*f  %-12s %7.2f  %-12s %s\n", indent, "", 28 - indent,
           text_of(row, "name"), decimals(ours), ours, decimals(peer), peer, text_of(row, "unit"),
           ratio, aim, text_of(row, "peer_name"));
}

static bool flush(void)
{
    return fflush(stdout) == 0 && !ferror(stdout);
}

bool report_print_heading(void)
{
    printf("%-28s %9s %9s  %-12s %7s  %-12s %s\n", "Benchmark", "Orrery", "Peer", "Unit", "Ratio",
           "Target", "The peer is");
    return flush();
}

bool report_print(const char *name, bool as_json)
{
    ORR_ASSERT(rows, "%s reported nothing", name);
    json_t *first = json_incref(json_array_get(rows, 0));
    json_array_remove(rows, 0);
    json_object_set_new(first, "name", json_string(name));
    if (as_json) {
        if (json_array_size(rows) > 0)
            json_object_set(first, "also", rows);
        json_dumpf(first, stdout, JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        print_row(first, 0);
        for (size_t i = 0; i < json_array_size(rows); i++)
            print_row(json_array_get(rows, i), 2);
    }
    json_decref(first);
    return flush();
}
