#include "support/test.h"

#include <orrery/base.h>

#include <stdio.h>

/* In `text`, ' stands for ", to keep the files legible. */
static const TestRun *schedule(const char *text, const char *flags)
{
    char json[1024];
    size_t length = 0;
    for (; text[length]; length++)
        json[length] = text[length] == '\'' ? '"' : text[length];
    json[length] = '\0';
    return test_run("orrery-tool schedule '%s' %s", test_write_file("plan.json", json), flags);
}

static void assert_prints(const TestRun *run, const char *expected)
{
    ck_assert_str_eq(run->err, "");
    ck_assert_str_eq(run->out, expected);
    ck_assert_int_eq(run->status, 0);
}

static void assert_refused(const char *text, const char *part)
{
    const TestRun *run = schedule(text, "");
    ck_assert_int_eq(run->status, 1);
    ck_assert_str_eq(run->out, "");
    assert_contains(run->err, "plan.json:");
    assert_contains(run->err, part);
}

static const char FRAME[] =
    "{'groups': [{'id': 'draw', 'after': ['world']}, {'id': 'world'},"
    "            {'id': 'bodies', 'group': 'world'}],"
    " 'systems': [{'id': 'blit', 'group': 'draw'},"
    "             {'id': 'lifts', 'group': 'bodies', 'tags': ['driven']},"
    "             {'id': 'gather', 'after': ['driven'], 'before': ['fall']},"
    "             {'id': 'fall', 'group': 'world'}]}";

TEST(a_file_is_printed_as_one_id_a_line)
{
    assert_prints(schedule(FRAME, ""), "lifts\ngather\nfall\nblit\n");
    assert_prints(schedule("{}", ""), "");
}

TEST(a_file_is_printed_as_dot)
{
    const TestRun *run = schedule(FRAME, "--dot");
    ck_assert_int_eq(run->status, 0);
    ck_assert_ptr_eq(strstr(run->out, "digraph "), run->out);
    assert_contains(run->out, "\"gather\" -> \"fall\";");
}

TEST(files_are_read_as_people_save_them)
{
    assert_prints(schedule("\xEF\xBB\xBF// a comment\r\n{'systems': [\r\n"
                           "{'id': '%s%n', 'after': 'z', 'group': null, 'tags': []}, /* more */\r\n"
                           "{'id': 'z', 'after': ['anchor', 'absent?',]},], 'tags': ['anchor']}",
                           ""),
                  "z\n%s%n\n");
}

TEST(a_cycle_names_its_members)
{
    assert_refused("{'systems': [{'id': 'a', 'after': ['b']}, {'id': 'b', 'after': ['a']}]}",
                   "\"a\" -> \"b\" -> \"a\"");
    assert_refused("{'groups': [{'id': 'g', 'group': 'g'}]}", "\"g\" in \"g\"");
}

TEST(a_mistyped_target_suggests_the_right_name)
{
    assert_refused("{'systems': [{'id': 'physics'}, {'id': 'a', 'after': ['phisics']}]}",
                   "Did you mean \"physics\"?");
}

TEST(a_constraint_on_a_tag_is_refused_with_the_reason_however_it_is_written)
{
    const char *const files[] = {
        "{'systems': [{'id': 'a', 'tags': ['t']}, {'id': 'b'}], 'tags': [{'id': 't', 'after': "
        "['b']}]}",
        "{'systems': [{'id': 'a', 'tags': ['t']}, {'id': 'b'}], 'groups': [{'id': 't', 'after': "
        "['b']}]}",
        "{'systems': [{'id': 'a', 'tags': ['t']}, {'id': 'b'}, {'id': 't', 'before': ['b']}]}"};
    for (size_t i = 0; i < ORR_COUNT(files); i++)
        assert_refused(files[i], "a tag is a target only");
}

TEST(a_faulty_file_says_where_and_why)
{
    const char *const cases[][2] = {
        {"{'systems': [\n{'id': 'a'} {'id': 'b'}]}", "plan.json:2:"},
        {"", "plan.json:1:"},
        {"[]", "expected an object"},
        {"{'system': []}", "Did you mean \"systems\"?"},
        {"{'systems': {}}", "\"systems\" must be a list"},
        {"{'systems': [3]}", "systems[0]: expected an object"},
        {"{'systems': [{}]}", "systems[0]: \"id\" is missing"},
        {"{'systems': [{'id': 3}]}", "\"id\" must be a name"},
        {"{'groups': [{'id': 'a', 'afer': []}]}", "groups[0] (\"a\"): unknown key \"afer\". Did"},
        {"{'systems': [{'id': 'a', 'colour': 1}]}", "The keys are id, group,"},
        {"{'systems': [{'id': 'a', 'after': [1]}]}", "\"after\" must be a list of names"},
        {"{'systems': [{'id': 'a'}, {'id': 'a'}]}", "\"a\" is defined twice"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_missing_file_or_a_failed_write_is_status_1_and_bad_usage_2)
{
    ck_assert_int_eq(test_run("orrery-tool schedule '%s/none.json'", test_folder())->status, 1);
    ck_assert_int_eq(schedule(FRAME, ">/dev/full")->status, 1);
    ck_assert_int_eq(schedule(FRAME, "--dots")->status, 2);
    ck_assert_int_eq(schedule(FRAME, "second.json")->status, 2);
}

TEST(an_unordered_conflict_is_a_warning)
{
    const TestRun *run = schedule("{'systems': [{'id': 'mine', 'writes': ['ore', 'stock']},"
                                  " {'id': 'build', 'reads': ['stock']}]}",
                                  "");
    ck_assert_int_eq(run->status, 0);
    ck_assert_str_eq(run->out, "build\nmine\n");
    assert_contains(run->err, "\"build\" and \"mine\" conflict over \"stock\"");
}

TEST(thousands_of_systems_in_thousands_of_nested_groups_are_ordered)
{
    enum { COUNT = 5000 };
    const char *path = test_write_file("deep.json", "");
    FILE *file = fopen(path, "w");
    fputs("{\"groups\": [{\"id\": \"g0\"},", file);
    for (int i = 0; i < COUNT; i++)
        fprintf(file, "{\"id\": \"g%d\", \"group\": \"g%d\"},", i + 1, i);
    fputs("], \"systems\": [", file);
    for (int i = 0; i < COUNT; i++)
        fprintf(file, "{\"id\": \"%04d\", \"group\": \"g%d\", \"after\": [\"g%d\"]},", i, i, i + 1);
    fputs("]}", file);
    ck_assert_int_eq(fclose(file), 0);

    static char expected[COUNT * 5 + 1];
    for (int i = 0; i < COUNT; i++)
        snprintf(expected + i * 5, 6, "%04d\n", COUNT - 1 - i);
    const TestRun *run = test_run("orrery-tool schedule '%s'", path);
    ck_assert_int_eq(run->status, 0);
    ck_assert(strcmp(run->out, expected) == 0);
}
