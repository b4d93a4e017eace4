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

TEST(the_example_goes_on_from_a_save_as_if_unbroken)
{
    hash_after("run --until 2052-06-01T05:00:00 --save half.save " SMALL EXAMPLE);
    Hash resumed = hash_after("run --until 2054-01-01 --load half.save " EXAMPLE);
    Hash unbroken = hash_after(RUN EXAMPLE);
    ck_assert_str_eq(resumed.text, unbroken.text);
}

#define MENDABLE(ending)                                                                    \
    "orrery.field{ id = 'days', on = 'colony', default = 0 }\n"                             \
    "orrery.processor{ id = 'tithe', every = '1d', on = 'colony', run = function(colony)\n" \
    "  colony.saved.days = colony.saved.days + 1 " ending " end }"

/* Once before the fault has reached the other systems, and once after. */
TEST(a_campaign_is_saved_after_a_fault_and_goes_on_once_the_script_is_mended)
{
    write_mod(MENDABLE("while colony.saved.days > 2 do end"));
    ck_assert_int_eq(run_tool("run --until 2050-01-04 --save a.save --mod my-mod " SMALL)->status,
                     1);
    hash_after("run --until 2050-01-09 --load a.save --save b.save --mod my-mod");
    Hash resumed = hash_after("run --until 2050-02-01 --load b.save --mod my-mod");
    assert_contains(run_tool("run --until 2050-02-01 --mod my-mod " SMALL)->out, resumed.text);

    write_mod(MENDABLE("print('day', colony.saved.days)"));
    const TestRun *run = run_tool("run --until 2050-01-10 --load b.save --mod my-mod");
    ck_assert_int_eq(run->status, 0);
    assert_contains(run->err, "my-mod/scripts/tithe.lua:3: day 3\n");
}

TEST(the_most_that_a_script_can_do_leaves_a_campaign_that_plays_saves_and_loads)
{
    write_mod(
        "orrery.processor{ id = 'all', every = '1d', run = function(system, date)\n"
        "  local most = date // orrery.DAY % 20 < 15 and 1e12 or -1e12\n"
        "  for _, empire in ipairs(orrery.galaxy.empires) do\n"
        "    empire:add_money(most) empire:add_research(1e12)\n"
        "    for _, bonus in ipairs(orrery.bonuses) do empire:add_bonus(bonus, most) end end\n"
        "  for _, fleet in ipairs(system.fleets) do fleet:add_fuel(-most) end\n"
        "  for _, colony in ipairs(system.colonies) do\n"
        "    for _, good in ipairs(orrery.goods) do colony:add_stock(good, most) end\n"
        "    for _, ore in ipairs(orrery.minerals) do colony:add_ore(ore, most) end\n"
        "    for _, id in ipairs{ 'mine', 'factory', 'lab', 'shipyard', 'habitat' } do\n"
        "      colony:add_buildings(id, most) end end end }");
    hash_after("run --until 2050-03-01 --save a.save --mod my-mod " SMALL);
    Hash resumed = hash_after("run --until 2050-04-01 --load a.save --mod my-mod");
    Hash unbroken = hash_after("run --until 2050-04-01 --mod my-mod " SMALL);
    ck_assert_str_eq(resumed.text, unbroken.text);
}
