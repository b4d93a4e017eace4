/* The flags and the checks that go with stories, settings, scenarios, minds and languages. */
#include "support/commands.h"

#define EXAMPLE(name) "--mod '" TEST_SOURCE_DIR "/assets/examples/" name "' "
#define SMALL "--systems 6 --rivals 1 "

static const TestRun *tool(const char *arguments)
{
    return test_run("cd '%s' && orrery-tool %s", test_folder(), arguments);
}

static void write_mod(const char *script)
{
    test_write_file("m/mod.json", "{\"id\": \"m\", \"requires\": [\"base\"], \"settings\": "
                                  "{\"rate\": {\"name\": \"Rate\", \"default\": 2, \"max\": 10}}}");
    test_write_file("m/scripts/a.lua", script);
}

TEST(every_example_passes_check)
{
    const TestRun *run =
        test_run("for mod in '%s'/assets/examples/*; do orrery-tool check \"$mod\" "
                 "|| exit; done 2>'%s/err'; ! grep -v 'are left in English' '%s/err' >&2",
                 TEST_SOURCE_DIR, test_folder(), test_folder());
    ck_assert_str_eq(assert_succeeded(run)->err, "");
}

TEST(the_log_has_a_story_by_its_id_in_the_language_that_is_asked_for)
{
    assert_succeeded(
        tool("run --until 2050-03-01 --log log --language fr " SMALL EXAMPLE("signal") ">out"));
    assert_json("out", ".counts.stories == 2");
    assert_json(
        "log",
        "[., inputs] | map(select(.kind == \"story\")) | length == 1 and (.[0] | .id == "
        "\"signal\" and .date == \"2050-02-10T00:00:00\" and (.text | startswith(\"Un signal\")))");
    assert_refused(tool("run --until 2050-03-01 --language xx"), 1, "en");
}

TEST(the_log_marks_what_would_stop_the_clock)
{
    assert_succeeded(
        tool("run --until 2050-03-01 --idle-player --log log " SMALL EXAMPLE("signal") ">out"));
    assert_json("log", "[., inputs] | map(select(.stops) | .kind) | unique == [\"story\"]");
}

TEST(a_setting_is_checked_and_is_saved_with_the_campaign)
{
    write_mod("orrery.processor{ id = 'a', on = 'galaxy', every = '1d',\n"
              "  run = function() print(orrery.setting('rate')) end }");
    assert_contains(tool("run --until 2050-01-02 --mod m")->err, "a.lua:2: 2\n");
    assert_succeeded(tool("run --until 2050-01-02 --mod m --set m:rate=7 --save a"));
    assert_contains(tool("run --until 2050-01-03 --mod m --load a")->err, "a.lua:2: 7\n");
    ck_assert_int_ne(tool("run --until 2050-01-03 --mod m --load a --set m:rate=8")->status, 0);
    assert_contains(tool("run --to-end --mod m --set m:rate=2.5")->err, "a whole number");
    assert_contains(tool("run --to-end --mod m --set m:rate=11")->err, "10");
    assert_contains(tool("run --to-end --mod m --set m:rat=1")->err, "Did you mean \"m:rate\"?");
}

TEST(a_scenario_and_a_mind_are_chosen_by_id_and_replay_from_a_journal)
{
#define MODS EXAMPLE("centauri-war") EXAMPLE("scholar")
    assert_succeeded(tool("run --until 2053-01-01 --scenario centauri-war --mind scholar:scholar "
                          "--journal j " MODS ">played"));
    assert_json("played", ".empires[1].name == \"Kessari Dominion\" and .empires[0].techs > 2");
    assert_succeeded(tool("replay j " MODS "| diff - played >&2"));
    assert_contains(tool("run --to-end --scenario centauri " MODS)->err, "centauri-war");
    assert_contains(tool("run --to-end --mind scholar:scolar " MODS)->err, "scholar:scholar");
}

TEST(words_alone_change_no_hash_and_a_save_does_not_need_them)
{
    assert_succeeded(
        tool("run --until 2051-01-01 --save a --language pl " SMALL EXAMPLE("polish-sample")));
    assert_succeeded(tool("run --until 2052-01-01 --load a >loaded"));
    assert_succeeded(tool("run --until 2052-01-01 " SMALL "| diff - loaded >&2"));
}

TEST(check_finds_a_mistyped_member_without_running_it)
{
    static const char *const cases[][2] = {
        {"orrery.processor{ id = 'a', on = 'colony', run = function(c)\nprint(c.populaton) end }",
         "\"population\""},
        {"orrery.action{ id = 'a', on = 'fleet', label = 'A', run = function(f)\n"
         "for _, s in ipairs(f.ships) do s:destory() end end }",
         "\"destroy\""},
        {"local function f() local home = orrery.galaxy.player.capital\nhome.sytem:body('x') end",
         "\"system\""},
        {"\norrery.story{ id = 'a', title = 'A', text = 'A', picture = 'textures/none.png' }",
         "none.png"},
        {"\nlocal function f() orrery.galaxy.player.capital:add_stock('irn', 1) end", "\"iron\""},
        {"orrery.story{ id = 'signal', title = 'A', text = 'A' }\n"
         "local function f() orrery.galaxy.player:tell('signl') end",
         "\"signal\""},
        {"orrery.field{ id = 'paid', on = 'galaxy', default = 0 }\n"
         "local function f() return orrery.galaxy.saved.payd end",
         "\"paid\""},
        {"orrery.processor{ id = 'a', event = 'jumped', run = function(e)\nprint(e.flet) end }",
         "\"fleet\""},
        {"\nlocal function f() return orrery.text('m.helo', { name = 'x' }) end", "\"m.helo\""},
        {"\norrery.story{ id = 'a', titel = 'A', text = 'A' }", "\"title\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_mod(cases[i][0]);
        const TestRun *run = tool("check m");
        ck_assert_msg(run->status == 1, "%s", cases[i][0]);
        assert_contains(run->err, "m/scripts/a.lua:2");
        assert_contains(run->err, cases[i][1]);
    }
}

TEST(check_finds_a_mistyped_blank_in_a_story)
{
    write_mod("orrery.story{ id = 'a', title = 'A', text = 'Near {plcae}, {empire} waits.' }");
    const TestRun *run = tool("check m");
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "{plcae}. Did you mean \"place\"?");
    write_mod("orrery.story{ id = 'a', title = 'A', text = 'A', choices = { { id = 'b', label = "
              "'Ask {empier}' } } }");
    assert_contains(tool("check m")->err, "{empier}");
}

TEST(check_compares_a_translation_with_the_english)
{
    write_mod("");
    test_write_file("m/strings/fr/a.json", "{\"menu.quitt\": \"x\", \"event.arrived\": \"{flet}\", "
                                           "\"buildings.mien.name\": \"x\"}");
    const TestRun *run = tool("check m");
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "Did you mean \"menu.quit\"?");
    assert_contains(run->err, "Did you mean \"fleet\"?");
    assert_contains(run->err, "Did you mean \"buildings.mine.name\"?");
}

TEST(a_translator_is_given_every_key_and_told_which_are_lacking)
{
    write_mod("orrery.story{ id = 'a', title = orrery.text('menu.quit'), text = 'Inline' }");
    assert_succeeded(tool("strings --mod m >all"));
    assert_json("all", ".\"menu.quit\" == \"Quit\" and .\"bodies.mars.name\" == \"Mars\" and "
                       ".\"stories.m:a.text\" == \"Inline\" and .\"settings.m:rate.name\" == "
                       "\"Rate\" and (has(\"stories.m:a.title\") | not)");

    /* Korean has one plural, and German two. */
    const char *some = "{\"menu.quit\": \"x\", \"count.ship.other\": \"x\"}";
    test_write_file("m/strings/ko/a.json", some);
    test_write_file("m/strings/de/a.json", some);
    assert_succeeded(tool("strings --mod m --language ko >ko"));
    assert_json("ko", "has(\"menu.help\") and ([has(\"menu.quit\", \"count.ship.one\", "
                      "\"count.ship.many\")] | any | not)");
    assert_succeeded(tool("strings --mod m --language de >de"));
    assert_json("de", "has(\"count.ship.one\") and (has(\"count.ship.many\") | not)");
    assert_contains(assert_succeeded(tool("check m"))->err, "strings --language ko");
}

TEST(a_new_mod_is_set_up_for_an_editor)
{
    assert_succeeded(tool("new-mod n"));
    assert_succeeded(tool("api --lua | diff - n/.orrery/orrery.lua >&2"));
    assert_json("n/.luarc.json", ".\"workspace.library\" == [\".orrery/orrery.lua\"]");
    assert_json("n/.orrery/data.schema.json",
                ".properties | has(\"bodies\") and has(\"scenarios\")");
    assert_json("n/.orrery/mod.schema.json", ".properties | has(\"settings\")");
}
