/* Assertions about a program that test_run has run. */
#pragma once

#include "support/test.h"

/* It ended with `status`, printed no result, and said one line with `part` in it. */
static inline void assert_refused(const TestRun *run, int status, const char *part)
{
    ck_assert_msg(run->status == status, "status %d: %.1500s", run->status, run->err);
    assert_contains(run->err, part);
    ck_assert_msg(strchr(run->err, '\n') == run->err + strlen(run->err) - 1,
                  "not one line: %.1500s", run->err);
    ck_assert_str_eq(run->out, "");
}

static inline const TestRun *assert_succeeded(const TestRun *run)
{
    ck_assert_msg(run->status == 0, "status %d: %.3000s", run->status, run->err);
    return run;
}

/* A jq expression is true of the JSON file `name` in test_folder(). */
static inline void assert_json(const char *name, const char *expression)
{
    const TestRun *run = test_run("cd '%s'; jq -e '%s' %s || { head -c 1500 %s >&2; false; }",
                                  test_folder(), expression, name, name);
    ck_assert_msg(run->status == 0, "%s is not true of %s", expression, run->err);
}
