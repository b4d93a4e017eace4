#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

TEST(systems_go_before_and_after_systems_groups_and_tags_declared_later)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "a", .after = NAMES("b"));
    SYSTEM(schedule, "b", .after = NAMES("group"));
    SYSTEM(schedule, "c", .group = "group", .after = NAMES("tag"));
    SYSTEM(schedule, "d", .tags = NAMES("tag"));
    SYSTEM(schedule, "e", .before = NAMES("tag"));
    SYSTEM(schedule, "f", .before = NAMES("e"));
    SYSTEM(schedule, "g", .before = NAMES("group"));
    GROUP(schedule, "group");
    ck_assert_str_eq(take_order(schedule), "f e d g c b a");
}

TEST(a_group_is_itself_ordered_and_can_nest)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "cleanup", .after = NAMES("gameplay"));
    GROUP(schedule, "gameplay", .after = NAMES("input"));
    GROUP(schedule, "physics", .group = "gameplay");
    SYSTEM(schedule, "destroy", .group = "cleanup");
    SYSTEM(schedule, "fall", .group = "physics");
    SYSTEM(schedule, "input");
    ck_assert_str_eq(take_order(schedule), "input fall destroy");
}

static char *take_dot(OrrSchedule *schedule)
{
    must_build(schedule);
    char *dot = orr_schedule_dot(schedule);
    orr_schedule_destroy(schedule);
    return dot;
}

TEST(adding_through_a_handle_equals_adding_with_the_groups_name)
{
    OrrSchedule *by_handle = orr_schedule_create(), *by_name = orr_schedule_create();
    OrrScheduleGroup outer = GROUP(by_handle, "outer");
    OrrScheduleGroup inner = orr_schedule_add_group_to(outer, &(OrrScheduleGroupDef){"inner"});
    orr_schedule_add_to(inner, &(OrrScheduleSystemDef){"walk"});
    SYSTEM(by_name, "walk", .group = "inner");
    GROUP(by_name, "inner", .group = "outer");
    GROUP(by_name, "outer");
    char *first = take_dot(by_handle), *second = take_dot(by_name);
    ck_assert_str_eq(first, second);
    assert_contains(first, "\"inner\\ngroup start\" -> \"walk\"");
    free(first);
    free(second);
}

TEST(an_empty_group_still_passes_order_on)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "empty", .after = NAMES("z"), .before = NAMES("a"));
    SYSTEM(schedule, "a");
    SYSTEM(schedule, "z");
    ck_assert_str_eq(take_order(schedule), "z a");
}

TEST(a_tag_marks_systems_without_making_them_a_block)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "door", .tags = NAMES("controlled"), .after = NAMES("think"));
    SYSTEM(schedule, "lift", .tags = NAMES("controlled", "controlled"), .before = NAMES("think"));
    SYSTEM(schedule, "think");
    SYSTEM(schedule, "copy", .after = NAMES("controlled"));
    ck_assert_str_eq(take_order(schedule), "lift think door copy");
}

TEST(a_tag_can_be_a_target_before_anything_carries_it)
{
    OrrSchedule *schedule = orr_schedule_create();
    orr_schedule_add_tag(schedule, "anchor");
    SYSTEM(schedule, "a", .after = NAMES("anchor"));
    SYSTEM(schedule, "b", .before = NAMES("anchor"));
    ck_assert_str_eq(take_order(schedule), "b a");
}

TEST(ties_break_by_the_names_of_systems_and_not_of_groups)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "zulu");
    GROUP(schedule, "alpha");
    SYSTEM(schedule, "d", .group = "zulu");
    SYSTEM(schedule, "c", .group = "alpha");
    SYSTEM(schedule, "b");
    SYSTEM(schedule, "a", .group = "zulu");
    ck_assert_str_eq(take_order(schedule), "a b c d");
}

TEST(another_modules_system_can_be_given_a_constraint)
{
    OrrSchedule *schedule = orr_schedule_create();
    orr_schedule_constrain(schedule, "base:a", NAMES("base:b"), NULL);
    SYSTEM(schedule, "base:a");
    SYSTEM(schedule, "base:b");
    ck_assert_str_eq(take_order(schedule), "base:b base:a");
}

TEST(a_name_without_a_module_means_the_callers_own_first)
{
    OrrSchedule *schedule = orr_schedule_create();
    SYSTEM(schedule, "mod:a", .after = NAMES("z"));
    SYSTEM(schedule, "mod:z");
    SYSTEM(schedule, "z");
    ck_assert_str_eq(take_order(schedule), "mod:z mod:a z");
}

static OrrSchedule *physics_library(void)
{
    OrrSchedule *library = orr_schedule_create();
    GROUP(library, "update", .after = NAMES("game:input?"));
    SYSTEM(library, "move", .group = "update", .tags = NAMES("hot"));
    SYSTEM(library, "collide", .group = "update", .after = NAMES("hot?"));
    return library;
}

TEST(anyone_can_insert_between_two_systems_of_a_module)
{
    OrrSchedule *schedule = orr_schedule_create(), *library = physics_library();
    ck_assert(orr_schedule_import(schedule, &(OrrScheduleImportDef){library, "box"}, NULL));
    orr_schedule_destroy(library);
    SYSTEM(schedule, "game:input");
    SYSTEM(schedule, "game:wrap", .after = NAMES("box:move"), .before = NAMES("box:collide"));
    ck_assert_str_eq(take_order(schedule), "game:input box:move game:wrap box:collide");
}

TEST(names_that_clash_can_be_renamed_on_import)
{
    OrrSchedule *library = physics_library();
    const OrrScheduleRename renames[] = {{"update", "physics"}, {"move", "slide"}};
    for (uint32_t count = 1; count <= 2; count++) {
        OrrSchedule *schedule = orr_schedule_create();
        GROUP(schedule, "update", .after = NAMES("physics"));
        SYSTEM(schedule, "move", .group = "update");
        OrrScheduleImportDef import = {library, .renames = renames, .rename_count = count};
        ck_assert(orr_schedule_import(schedule, &import, NULL));
        if (count == 1)
            assert_fault(schedule, "\"move\" is defined twice");
        else
            ck_assert_str_eq(take_order(schedule), "slide collide move");
    }
    orr_schedule_destroy(library);
}

TEST(a_mistyped_rename_imports_nothing)
{
    OrrSchedule *schedule = orr_schedule_create(), *library = physics_library();
    OrrError error;
    OrrScheduleImportDef import = {library, "box", &(OrrScheduleRename){"colide", "bump"}, 1};
    ck_assert(!orr_schedule_import(schedule, &import, &error));
    assert_contains(error.message, "Did you mean \"collide\"?");
    ck_assert_str_eq(take_order(schedule), "");
    orr_schedule_destroy(library);
}

TEST(groups_can_nest_fifty_thousand_deep)
{
    OrrSchedule *schedule = orr_schedule_create();
    char name[16] = "0", parent[16];
    GROUP(schedule, name, .before = NAMES("a"));
    for (int depth = 1; depth < 50000; depth++) {
        memcpy(parent, name, sizeof name);
        snprintf(name, sizeof name, "%d", depth);
        GROUP(schedule, name, .group = parent);
    }
    SYSTEM(schedule, "a");
    SYSTEM(schedule, "z", .group = name);
    ck_assert_str_eq(take_order(schedule), "z a");
}

TEST(the_graph_exports_as_dot)
{
    OrrSchedule *schedule = orr_schedule_create();
    GROUP(schedule, "g");
    SYSTEM(schedule, "a", .group = "g");
    SYSTEM(schedule, "say \"hi\\", .after = NAMES("g", "g"));
    char *dot = take_dot(schedule);
    ck_assert_str_eq(dot, "digraph schedule {\n"
                          "  node [shape=box];\n"
                          "  \"g\\ngroup start\" [shape=ellipse];\n"
                          "  \"a\";\n"
                          "  \"g\\ngroup end\" [shape=ellipse];\n"
                          "  \"say \\\"hi\\\\\";\n"
                          "  \"a\" -> \"g\\ngroup end\";\n"
                          "  \"g\\ngroup start\" -> \"a\";\n"
                          "  \"g\\ngroup end\" -> \"say \\\"hi\\\\\";\n"
                          "}\n");
    free(dot);
}
