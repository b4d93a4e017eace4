/* What a modder does with orrery-tool. */
#include "support/commands.h"

#include <orrery/base.h>

#include <stdio.h>

static void write_mod(const char *id, const char *data)
{
    char name[64], manifest[200];
    snprintf(name, sizeof name, "%s/mod.json", id);
    snprintf(manifest, sizeof manifest, "{\"id\": \"%s\", \"requires\": [\"base\"]}", id);
    test_write_file(name, manifest);
    snprintf(name, sizeof name, "%s/data/a.json", id);
    test_write_file(name, data);
}

static const TestRun *tool(const char *arguments)
{
    return test_run("cd '%s' && orrery-tool %s", test_folder(), arguments);
}

static size_t count_lines(const char *text)
{
    size_t lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(patches_add_multiply_and_append_and_explain_says_who_set_what)
{
    write_mod(
        "a", "{\"bodies\": {\"mars\": {\"radius_km\": 4000, \"orbit\": {\"e\": 0.25}}},"
             " \"buildings\": {\"mine\": {\"work\": 101}},"
             " \"technologies\": {\"ore-sorting\": {\"after\": {\"$append\": [\"cold-sleep\"]}}}}");
    write_mod("b",
              "{\"bodies\": {\"mars\": {\"radius_km\": {\"$multiply\": 1.5, \"$add\": -1}}},"
              " \"buildings\": {\"mine\": {\"work\": {\"$multiply\": 1.1}}},"
              " \"technologies\": {\"ore-sorting\": {\"after\": {\"$append\": \"spun-hulls\"}}}}");
    assert_succeeded(tool("explain bodies mars --mod b --mod a > mars.json"));
    assert_json("mars.json",
                ".value.radius_km == 5999 and .value.orbit.e == 0.25 and .value.name == \"Mars\"");
    assert_json("mars.json", ".set_by | [.radius_km, .name, .\"orbit.e\", .\"orbit.i_deg\"] == "
                             "[\"b\", \"base\", \"a\", \"base\"]");
    assert_succeeded(tool("explain technologies ore-sorting --mod a --mod b > tech.json"));
    assert_json("tech.json", ".value.after == [\"cold-sleep\", \"spun-hulls\"]");
    assert_refused(tool("explain bodies marz"), 1, "Did you mean \"mars\"?");
    assert_refused(tool("explain bodys mars"), 1, "Did you mean \"bodies\"?");
    assert_refused(tool("explain bodies"), 2, "give a kind and an id");
}

TEST(a_record_can_be_removed_or_inherit_from_one_in_a_later_file)
{
    write_mod(
        "a",
        "{\"bodies\": {\"deimos\": null, \"twin\": {\"$inherit\": \"mars\", \"name\": \"Twin\"}}}");
    test_write_file("a/data/z.json", "{\"bodies\": {\"mars\": {\"radius_km\": 4000}}}");
    assert_succeeded(tool("explain bodies twin --mod a > twin.json"));
    assert_json(
        "twin.json",
        ".value.radius_km == 4000 and .value.parent == \"sun\" and .set_by.parent == \"a\"");
    assert_refused(tool("where deimos --date 2050-01-01 --mod a"), 1, "no body \"deimos\"");
    assert_succeeded(tool("where phobos --date 2050-01-01 --mod a"));
}

TEST(a_patch_that_cannot_work_is_named)
{
    const char *const cases[][2] = {
        {"{\"bodies\": {\"mars\": {\"name\": {\"$add\": 1}}}}",
         "bodies.mars.name: $add works only on a number"},
        {"{\"bodies\": {\"mars\": {\"mass_kg\": {\"$multipy\": 2}}}}",
         "Did you mean \"$multiply\"?"},
        {"{\"bodies\": {\"marz\": {\"mass_kg\": {\"$add\": 2}}}}", "Did you mean \"mars\"?"},
        {"{\"bodies\": {\"plutto\": null}}", "no such record to remove. Did you mean \"pluto\"?"},
        {"{\"bodies\": {\"x\": {\"$inherit\": \"y\"}, \"y\": {\"$inherit\": \"x\"}}}", "loop"},
        {"{\"bodies\": {\"pluto\": null}}", "bodies.charon.parent: no \"pluto\""},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        write_mod("a", cases[i][0]);
        assert_refused(tool("explain bodies sun --mod a"), 1, cases[i][1]);
    }
}

TEST(check_lists_every_fault_once)
{
    write_mod("a", "{\"bodies\": {\"mars\": {\"raduis_km\": 1, \"mass_kg\": -1}, \"moon\": "
                   "{\"parent\": \"eart\"},"
                   "  \"io\": {\"parent\": \"io\"}, \"venus\": {\"orbit\": {\"e\": 3}}, \"titan\": "
                   "{\"map\": \"textures/no.png\"}},"
                   " \"buildings\": {\"mien\": {\"upkeep\": 1}}, \"bodyes\": {}}");
    test_write_file("a/data/b.json", "{\n  \"bodies\": {} \"belts\": {}}");
    test_write_file("a/strings/en/a.json", "{\"menu.quit\": 3}");
    test_write_file("a/textures/bad.png", "not a picture");
    test_write_file("a/scripts/s.lua", "orrery.processor{ id = }");
    test_write_file("a/catalogs/c.csv", "name,e,a,i,om,w,ma\n");
    const char *const faults[] = {
        "a/data/a.json: bodies.mars.raduis_km: unknown key. Did you mean \"radius_km\"?",
        "bodies.mars.mass_kg: -1 is out of range",
        "Did you mean \"earth\"?",
        "io orbits io",
        "bodies.venus.orbit.e: ",
        "bodies.titan.map: ",
        "Did you mean \"mine\"?",
        "Did you mean \"bodies\"?",
        "a/data/b.json:2:",
        "menu.quit: must be text",
        "a/textures/bad.png: ",
        "Missing columns: epoch",
        "a/scripts/s.lua:1:"};
    const TestRun *run = tool("check a");
    ck_assert_int_eq(run->status, 1);
    for (size_t i = 0; i < ORR_COUNT(faults); i++)
        assert_contains(run->err, faults[i]);
    ck_assert_msg(count_lines(run->err) == ORR_COUNT(faults), "%.3000s", run->err);
}

TEST(check_goes_on_past_a_broken_manifest)
{
    write_mod("a", "{\"bodies\": {\"mars\": {\"raduis_km\": 1}}}");
    test_write_file("a/mod.json", "{\"id\": \"a\"\n \"name\": \"A\"}");
    const TestRun *run = tool("check a");
    assert_contains(run->err, "a/mod.json:2:");
    assert_contains(run->err, "raduis_km");
    assert_refused(tool("check nowhere"), 1, "nowhere: No such file");
}

TEST(check_passes_the_valid_pngsuite_and_names_the_broken)
{
    const char *suite = test_reference_path("pngsuite");
    if (!suite)
        return;
    write_mod("a", "{}");
    assert_succeeded(test_run("cd '%s' && mkdir a/textures && cp '%s'/[!x]*.png a/textures && ls "
                              "a/textures | wc -l | grep -x 161",
                              test_folder(), suite));
    assert_succeeded(tool("check a"));
    assert_succeeded(test_run("cp '%s'/x*.png '%s/a/textures'", suite, test_folder()));
    ck_assert_uint_eq(count_lines(tool("check a")->err), 14);
}

TEST(a_new_mod_works_and_never_overwrites)
{
    assert_succeeded(tool("new-mod 'deep/My Mod!/'"));
    assert_json("deep/My*/mod.json", ".id == \"my-mod\"");
    assert_succeeded(tool("check deep/My*"));
    assert_succeeded(tool("where minerva --date JD2451545 --mod deep/My* > at.json"));
    assert_json("at.json", "(.x * .x + .y * .y + .z * .z | sqrt) - 1.25 * 0.97 | fabs < 1e-9");
    assert_refused(tool("new-mod deep/My*"), 1, "not empty");
}

TEST(the_examples_change_the_game)
{
    assert_succeeded(test_run(
        "run() { orrery-tool run --until 2050-03-01 \"$@\" | jq -er .hash; }; plain=$(run) &&"
        " for mod in swift-ships hearth; do hash=$(run --mod '%s'/assets/examples/$mod) && [ $hash "
        "!= $plain ] || exit; done",
        TEST_SOURCE_DIR));
}

TEST(the_base_game_is_a_mod_with_no_faults)
{
    assert_succeeded(test_run("orrery-tool check '%s/assets/base'", TEST_SOURCE_DIR));
}

TEST(the_base_scripts_load_under_a_mod_that_has_rules_of_its_own)
{
    write_mod("own", "{}");
    assert_succeeded(tool(
        "explain rules campaign | jq '{rules: {campaign: null, own: .value}}' >own/data/a.json"));
    assert_succeeded(tool("run --until 2050-02-01 --mod own"));
}

TEST(explain_knows_a_mods_own_kinds)
{
    assert_succeeded(tool("explain relics:relics drill --mod '" TEST_SOURCE_DIR
                          "/assets/examples/relics' >out"));
    assert_json("out", ".value.percent == 3 and .set_by.percent == \"relics\"");
}

TEST(check_names_a_lesson_that_could_never_be_learned)
{
    write_mod("m", "{\"lessons\": {\"l\": {\"calling\": \"governor\", \"on\": \"story\", "
                   "\"trait\": \"vengeful\"}}}");
    assert_contains(tool("check m")->err, "lessons.l.on");
}

TEST(the_references_are_up_to_date)
{
    assert_succeeded(
        test_run("orrery-tool api | diff - '%s/docs/modders/api.md' >&2", TEST_SOURCE_DIR));
    assert_succeeded(
        test_run("orrery-tool fields | diff - '%s/docs/modders/fields.md' >&2", TEST_SOURCE_DIR));
}

TEST(catalog_prints_a_line_a_body_and_lists_skipped_rows)
{
    test_write_file(
        "c.csv",
        "name,e,q,i,om,w,tp\n\"A \"\"%s\"\"\",0,4,90,0,90,2460000.5\nB,x,4,90,0,90,2460000.5\n");
    assert_contains(assert_succeeded(tool("catalog c.csv --date JD2460000.5 > c.json"))->err,
                    "c.csv:3: skipped: e \"x\"");
    assert_json("c.json", ".name == \"A \\\"%s\\\"\" and .z == 4");
    assert_refused(tool("catalog . --date 2050-01-01"), 1, "Is a directory");
}

TEST(check_points_out_files_that_lie_where_the_game_never_looks)
{
    write_mod("a", "{}");
    test_write_file("a/README.md", "Mine.");
    test_write_file("a/catalogs/readme.json", "{}");
    ck_assert_str_eq(assert_succeeded(tool("check a"))->err, "");
    test_write_file("a/bodies.json", "{}");
    test_write_file("a/scripts/tax.lua.txt", "");
    test_write_file("a/strings/en.json", "{}");
    const char *notes = assert_succeeded(tool("check a"))->err;
    ck_assert_uint_eq(count_lines(notes), 3);
    assert_contains(notes, "a/bodies.json: note: the game does not read this file: records are");
    assert_contains(notes, "end in .lua");
    assert_contains(notes, "strings/en/");
}
