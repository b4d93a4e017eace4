/* Scripted mods, given to orrery-tool as a modder would give them. */
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define EXAMPLE "--mod '" TEST_SOURCE_DIR "/assets/examples/trade-winds' "
#define SMALL "--systems 6 --rivals 1 "

static void write_mod(const char *script)
{
    test_write_file("my-mod/mod.json", "{\"id\": \"my-mod\", \"name\": \"My mod\", \"version\": "
                                       "\"1.0.0\", \"requires\": [\"base\"]}");
    test_write_file("my-mod/scripts/tithe.lua", script);
}

static const TestRun *run_tool(const char *arguments)
{
    return test_run("cd '%s' && orrery-tool %s", test_folder(), arguments);
}

typedef struct {
    char text[17];
} Hash;

static Hash hash_after(const char *arguments)
{
    const TestRun *run = run_tool(arguments);
    ck_assert_msg(run->status == 0, "%s", run->err);
    const char *key = strstr(run->out, "\"hash\"");
    Hash hash;
    ck_assert(key && sscanf(key, "\"hash\": \"%16s", hash.text) == 1);
    return hash;
}

TEST(a_processor_is_scheduled_under_its_mods_name)
{
    write_mod("orrery.processor{ id = \"tithe\", every = \"1d\", after = { \"base:mining\" },\n"
              "                  run = function(system, date) end }\n");
    const TestRun *run = run_tool("schedule --mod my-mod");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->out, "\nbase:mining\n");
    assert_contains(strstr(run->out, "\nbase:mining\n"), "\nmy-mod:tithe\n");
}

TEST(the_example_gives_one_hash_across_ticks_workers_and_runs)
{
#define RUN "run --until 2054-01-01 " SMALL
    Hash hash = hash_after(RUN EXAMPLE), plain = hash_after(RUN);
    ck_assert_str_ne(plain.text, hash.text);
    static const char *const ways[] = {RUN EXAMPLE, RUN EXAMPLE "--tick 1h --workers 1",
                                       RUN EXAMPLE "--tick 5d --workers 2",
                                       RUN EXAMPLE "--tick 777m --workers 8"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        Hash other = hash_after(ways[i]);
        ck_assert_str_eq(other.text, hash.text);
    }
}

TEST(a_syntax_error_starts_with_path_line_and_column)
{
    write_mod("local rate = 1\nif rate = 2 then end\n");
    const TestRun *run = run_tool("run --until 2050-02-01 --mod my-mod");
    static const char start[] = "my-mod/scripts/tithe.lua:2:9: ";
    ck_assert_int_eq(run->status, 1);
    ck_assert_msg(strncmp(run->err, start, strlen(start)) == 0, "%s", run->err);
}

TEST(a_script_that_never_returns_eats_memory_or_asks_for_files_is_stopped_and_named)
{
    static const char *const cases[][2] = {
        {"while true do end", "did not return"},
        {"local t = {} while true do t[#t + 1] = {} end", "out of memory"},
        {"io.open('notes.txt')", "scripts cannot use \"io\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char script[256];
        snprintf(script, sizeof script,
                 "orrery.processor{ id = 'tithe', every = '1d', run = function()\n%s\nend }",
                 cases[i][0]);
        write_mod(script);
        const TestRun *run = run_tool("run --until 2050-02-01 --mod my-mod " SMALL);
        ck_assert_int_eq(run->status, 1);
        assert_contains(run->err, "my-mod/scripts/tithe.lua:2: ");
        assert_contains(run->err, cases[i][1]);
        assert_contains(run->err, "my-mod:tithe");
        assert_contains(run->out, "2050-02-01");

        write_mod(cases[i][0]);
        run = run_tool("run --until 2050-02-01 --mod my-mod " SMALL);
        ck_assert_int_eq(run->status, 1);
        assert_contains(run->err, "my-mod/scripts/tithe.lua:1: ");
    }
}
