/* orrery-bench's command line and output. How fast anything is, is not a test's business. */
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>

static double number(const json_t *row, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(row, key)), "no number \"%s\"", key);
    return json_number_value(json_object_get(row, key));
}

TEST(a_benchmark_is_one_line_of_json_and_a_shorter_delay_is_a_higher_ratio)
{
    const TestRun *run = test_run("TMPDIR='%s' orrery-bench --json reuse reuse && ls -A '%s'",
                                  test_folder(), test_folder());
    ck_assert_str_eq(run->err, "");
    ck_assert_int_eq(run->status, 0);
    ck_assert_str_eq(strchr(run->out, '\n'), "\n");

    json_t *row = json_loads(run->out, 0, NULL);
    ck_assert_str_eq(json_string_value(json_object_get(row, "name")), "reuse");
    ck_assert_str_eq(json_string_value(json_object_get(row, "unit")), "us");
    assert_contains(json_string_value(json_object_get(row, "peer_name")), "pthread_create");
    ck_assert_double_eq_tol(number(row, "ratio") * number(row, "ours") / number(row, "peer"), 1,
                            1e-4);
    ck_assert_double_gt(number(json_array_get(json_object_get(row, "also"), 0), "ratio"), 0);
    json_decref(row);
}

TEST(several_runs_are_one_line_with_their_median_and_range)
{
    const TestRun *run = test_run("orrery-bench --json reuse --runs 2");
    ck_assert_int_eq(run->status, 0);
    json_t *row = json_loads(run->out, 0, NULL);
    ck_assert_double_eq(number(row, "pairs"), 2);
    double middle = (number(row, "lowest") + number(row, "highest")) / 2;
    ck_assert_double_eq_tol(number(row, "ratio") / middle, 1, 1e-4);
    ck_assert_str_eq(json_string_value(json_object_get(row, "table")), "peers");
    ck_assert_double_ge(number(json_object_get(row, "machine"), "processors"), 1);
    json_decref(row);
}

/* Today's tool stands in for the release. */
TEST(a_release_is_compared_only_if_its_tool_is_named)
{
    const TestRun *run = test_run("ORRERY_RELEASED_TOOL= orrery-bench release-crowded --small");
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "ORRERY_RELEASED_TOOL must be the path");

    run = test_run("ORRERY_RELEASED_TOOL=$(command -v orrery-tool) "
                   "orrery-bench release-crowded --small --json");
    ck_assert_str_eq(run->err, "");
    json_t *row = json_loads(run->out, 0, NULL);
    ck_assert_str_eq(json_string_value(json_object_get(row, "table")), "release");
    ck_assert_str_eq(json_string_value(json_object_get(row, "note")),
                     "they end on 2055-01-01 and 2055-01-01");
    ck_assert(json_is_true(json_object_get(row, "small")));
    json_decref(row);
}

TEST(help_lists_every_benchmark)
{
    const char *const names[] = {"jobs",       "wake",       "reuse", "queue-spsc",
                                 "queue-mpsc", "interrupts", "cells"};
    const TestRun *run = test_run("orrery-bench --help");
    ck_assert_int_eq(run->status, 0);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char line[32];
        snprintf(line, sizeof line, "\n  %s ", names[i]);
        assert_contains(run->out, line);
    }
    ck_assert_str_eq(test_run("orrery-bench --version")->out, "orrery-bench " ORRERY_VERSION "\n");
}

TEST(bad_usage_runs_nothing_and_gets_status_2)
{
    const char *const cases[][2] = {{"reuse jbos", "no benchmark \"jbos\". Did you mean \"jobs\"?"},
                                    {"xylophone", "--help lists them"},
                                    {"reuse --runs", "--runs needs a number"},
                                    {"--runs 0 reuse", "--runs needs a number"},
                                    {"--runs 2x reuse", "--runs needs a number"},
                                    {"reuse --fast", "unknown flag \"--fast\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const TestRun *run = test_run("orrery-bench %s", cases[i][0]);
        ck_assert_int_eq(run->status, 2);
        ck_assert_str_eq(run->out, "");
        assert_contains(run->err, cases[i][1]);
    }
}

TEST(a_benchmark_that_cannot_run_or_be_written_gets_status_1)
{
    const TestRun *run = test_run("orrery-bench reuse >/dev/full");
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "cannot write the result");
    run = test_run("TMPDIR='%s/missing' orrery-bench reuse --json", test_folder());
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "No such file");
}
