#include "support/test.h"

#include <stdio.h>

/* The ideal free distribution: 600 ducks share 1,200 food, so a pond has half as many as food. */
TEST(ducks_settle_in_proportion_to_the_food)
{
    const TestRun *run = test_run("orrery-agents");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->out, "Settled after");
    assert_contains(run->out, "choose_pond: bucket 2\ncount_ducks: bucket 0\neat: bucket 1\n");
    int total = 0, food, ducks;
    for (const char *at = run->out; (at = strchr(at, ':')); at++) {
        if (sscanf(at, ": %d food, %d ducks", &food, &ducks) == 2) {
            ck_assert_double_eq_tol(ducks, food / 2.0, food / 2.0 * 0.15);
            total += ducks;
        }
    }
    ck_assert_int_eq(total, 600);
}

TEST(agents_has_help_and_a_version_and_refuses_anything_else)
{
    ck_assert_str_eq(test_run("orrery-agents --version")->out,
                     "orrery-agents " ORRERY_VERSION "\n");
    ck_assert_int_eq(test_run("orrery-agents --help")->status, 0);
    ck_assert_int_eq(test_run("orrery-agents --fast")->status, 2);
    ck_assert_int_eq(test_run("orrery-agents >/dev/full")->status, 1);
}
