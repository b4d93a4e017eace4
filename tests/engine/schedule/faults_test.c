#include "fixture.h"

#include <stdio.h>

TEST(a_constraint_on_a_tag_is_refused_with_the_reason)
{
    OrrSchedule *schedule = orr_schedule_create();
    orr_schedule_constrain(schedule, "controlled", NAMES("input"), NULL);
    SYSTEM(schedule, "input");
    SYSTEM(schedule, "door", .tags = NAMES("controlled"));
    assert_fault(schedule, "tag \"controlled\" cannot have a constraint: a tag is a target only");
}

TEST(a_tag_cannot_gain_constraints_by_doubling_as_a_group)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "controlled", .after = NAMES("input"));
    SYSTEM(schedule, "input");
    SYSTEM(schedule, "door", .tags = NAMES("controlled"));
    assert_fault(schedule, "a tag is a target only");
}

static OrrSchedule *with_target(const char *target)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "base:mining");
    SYSTEM(schedule, "base:movement");
    SYSTEM(schedule, "a:tithe", .after = NAMES(target));
    return schedule;
}

TEST(an_unknown_target_is_an_error_with_a_suggestion)
{
    ck_assert_str_eq(take_fault(with_target("base:minning")),
                     "system \"a:tithe\": after: unknown system, group or tag \"base:minning\". "
                     "Did you mean \"base:mining\"?");
    assert_fault(with_target("mining"), "Did you mean \"base:mining\"?");
    assert_fault(with_target("game:movment"), "Did you mean \"base:movement\"?");
    ck_assert_ptr_null(strstr(take_fault(with_target("xylophone")), "Did you mean"));
    assert_fault(with_target(""), "unknown");
}

TEST(an_optional_target_counts_only_if_it_is_there)
{
    ck_assert_str_eq(take_order(with_target("other:thing?")), "a:tithe base:mining base:movement");
    ck_assert_str_eq(take_order(with_target("base:mining?")), "base:mining a:tithe base:movement");
}

TEST(a_group_must_exist_and_be_a_group)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "gameplay");
    SYSTEM(schedule, "walk", .group = "gamplay");
    assert_fault(schedule, "unknown group \"gamplay\". Did you mean \"gameplay\"?");

    schedule = orr_schedule_create();
    SYSTEM(schedule, "run");
    SYSTEM(schedule, "walk", .group = "run");
    assert_fault(schedule, "\"run\" is a system, not a group");
}

TEST(a_name_must_be_unique_and_fit_on_a_line)
{
    const char *const cases[][2] = {
        {"walk", "both a system and a group"}, {"", "empty name"}, {"a\nb", "control character"}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrSchedule *schedule = orr_schedule_create();
        SYSTEM(schedule, "walk");
        GROUP(schedule, cases[i][0]);
        assert_fault(schedule, cases[i][1]);
    }
}

TEST(a_cycle_is_printed_with_its_members_and_no_others)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "aftermath", .after = NAMES("rock"));
    SYSTEM(schedule, "bystander", .before = NAMES("paper"));
    SYSTEM(schedule, "scissors", .before = NAMES("paper"));
    SYSTEM(schedule, "rock", .before = NAMES("scissors"));
    SYSTEM(schedule, "paper", .before = NAMES("rock"));
    ck_assert_str_eq(take_fault(schedule), "a cycle, in which each must come before the next: "
                                           "\"paper\" -> \"rock\" -> \"scissors\" -> \"paper\"");
}

TEST(a_cycle_names_the_groups_that_it_passes_through)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "early");
    GROUP(schedule, "late", .after = NAMES("early"));
    SYSTEM(schedule, "a", .group = "early", .after = NAMES("b"));
    SYSTEM(schedule, "b", .group = "late");
    assert_fault(schedule,
                 "\"a\" -> end of group \"early\" -> start of group \"late\" -> \"b\" -> \"a\"");
}

TEST(a_system_cannot_be_ordered_against_itself_its_group_or_its_tag)
{
    const char *const cases[][2] = {
        {"a", "\"a\" -> \"a\""}, {"g", "its own group"}, {"t", "its own tag"}};
    for (size_t i = 0; i < 2 * ORR_COUNT(cases); i++) {
        OrrSchedule *schedule = orr_schedule_create();
        const char *const *target = NAMES(cases[i / 2][0]);
        GROUP(schedule, "g");
        SYSTEM(schedule, "a", "g", NAMES("t"), i % 2 ? target : NULL, i % 2 ? NULL : target);
        assert_fault(schedule, cases[i / 2][1]);
    }
}

TEST(a_group_inside_itself_is_printed_with_the_groups_between)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "a", .group = "egg");
    GROUP(schedule, "hen", .group = "egg");
    GROUP(schedule, "egg", .group = "hen");
    assert_fault(schedule, "inside itself: \"egg\" in \"hen\" in \"egg\"");
}

TEST(a_cycle_too_long_to_print_says_how_much_is_left_out)
{
    OrrSchedule *schedule = orr_schedule_create();
    for (int i = 0; i < 3000; i++) {
        char name[16], next[16];
        snprintf(name, sizeof name, "s%d", i);
        snprintf(next, sizeof next, "s%d", (i + 1) % 3000);
        SYSTEM(schedule, name, .before = NAMES(next));
    }
    const char *fault = take_fault(schedule);
    assert_contains(fault, "\"s0\" -> \"s1\" -> \"s2\"");
    assert_contains(fault, " more) -> \"s0\"");
}

TEST(two_that_conflict_with_no_order_between_them_are_reported)
{
    enum { STOCK = 1, ORE = 2 };
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "empty", .after = NAMES("mine"));
    SYSTEM(schedule, "mine", .reads = ORE, .writes = STOCK);
    SYSTEM(schedule, "survey", .reads = ORE);
    SYSTEM(schedule, "build", .after = NAMES("empty"), .reads = STOCK);
    SYSTEM(schedule, "audit", .reads = STOCK | ORE);
    must_build(schedule);
    OrrScheduleConflict conflicts[4];
    ck_assert_uint_eq(orr_schedule_conflicts(schedule, NULL, 0), 1);
    ck_assert_uint_eq(orr_schedule_conflicts(schedule, conflicts, 4), 1);
    ck_assert_str_eq(conflicts[0].first, "audit");
    ck_assert_str_eq(conflicts[0].second, "mine");
    ck_assert_uint_eq(conflicts[0].contested, STOCK);
    orr_schedule_destroy(schedule);
}

static void run_after_adding(void)
{
    OrrSchedule *schedule = orr_schedule_create();
    must_build(schedule);
    SYSTEM(schedule, "late");
    orr_schedule_run(schedule);
}

static void add_to_own_schedule(void *schedule)
{
    SYSTEM(schedule, "late");
}

static void add_while_running(void)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "meddler", .run = add_to_own_schedule, .context = schedule);
    must_build(schedule);
    orr_schedule_run(schedule);
}

TEST(misuse_of_a_schedule_aborts_by_name)
{
    assert_aborts_with(run_after_adding, "build it first");
    assert_aborts_with(add_while_running, "a running system cannot add");
}
