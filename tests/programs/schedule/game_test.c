#include "support/test.h"

TEST(the_games_own_schedule_has_no_unordered_conflicts)
{
    const TestRun *run = test_run("orrery-tool schedule");
    ck_assert_str_eq(run->err, "");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->out, "base:mining\n");
}

TEST(the_games_own_schedule_exports_as_dot)
{
    const TestRun *run = test_run("orrery-tool schedule --dot");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->out, "  \"base:mining\";\n");
}
