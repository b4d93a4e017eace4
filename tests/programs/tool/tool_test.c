/* orrery-tool, as a script would use it. */
#include "support/commands.h"

#define SMALL "--seed 5 --systems 12 --rivals 1"

static void run_to_file(const char *arguments)
{
    const TestRun *run = test_run("cd '%s' && orrery-tool %s > out.json", test_folder(), arguments);
    ck_assert_str_eq(assert_succeeded(run)->err, "");
}

static void write_mod(const char *data)
{
    test_write_file("mod/mod.json", "{\"id\": \"mod\", \"name\": \"Mod\", \"version\": \"1.0.0\", "
                                    "\"requires\": [\"base\"]}");
    test_write_file("mod/data/a.json", data);
}

TEST(help_and_version_go_to_standard_output)
{
    assert_contains(assert_succeeded(test_run("orrery-tool --help"))->out, "where");
    assert_contains(assert_succeeded(test_run("orrery-tool run --help"))->out, "--idle-player");
    assert_contains(assert_succeeded(test_run("orrery-tool where --help"))->out, "--mod");
    ck_assert(!strstr(assert_succeeded(test_run("orrery-tool where --help"))->out, "--journal"));
    assert_succeeded(test_run("orrery-tool where mars --date 2050-01-01 --workers 2"));
    ck_assert_str_eq(test_run("orrery-tool --version")->out, "orrery-tool " ORRERY_VERSION "\n");
}

TEST(bad_usage_gets_one_clear_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"", "name a subcommand"},
        {"runn", "Did you mean run?"},
        {"run", "--until DATE or --to-end"},
        {"run --to-end --until 2060-01-01", "--until DATE or --to-end"},
        {"run --to-end --sede 1", "unknown flag \"--sede\". Did you mean --seed?"},
        {"run --to-end --%s%n", "unknown flag \"--%s%n\""},
        {"run --to-end extra", "unexpected \"extra\""},
        {"run --to-end=yes", "takes no value"},
        {"run --until", "--until needs a value"},
        {"run --until --seed 1", "--until needs a value"},
        {"run --until 2050-02-30", "2050-02-30"},
        {"run --until tomorrow", "tomorrow"},
        {"run --to-end --tick 0s", "--tick"},
        {"run --to-end --tick 400d", "longer than a year"},
        {"run --to-end --seed -1", "not a whole number"},
        {"run --to-end --seed 18446744073709551616", "at most 64 bits"},
        {"run --to-end --systems 1001", "from 2 to 1000"},
        {"run --to-end --workers 0", "--workers"},
        {"run --to-end --rivals 2.5", "--rivals"},
        {"where mars", "give a body and a date"},
        {"where mars venus --date 2050-01-01", "unexpected \"venus\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_refused(test_run("orrery-tool %s", cases[i][0]), 2, cases[i][1]);
}

TEST(bad_input_gets_one_clear_line_and_status_1)
{
    assert_refused(test_run("orrery-tool where marz --date 2050-01-01"), 1,
                   "Did you mean \"mars\"?");
    assert_refused(test_run("orrery-tool run " SMALL " --until 2049-01-01"), 1,
                   "before the campaign");
    assert_refused(test_run("orrery-tool run --to-end --systems 2 --rivals 60"), 1, "rivals");
    assert_refused(test_run("orrery-tool run --to-end --mod /no/such/mod"), 1, "/no/such/mod");
}

TEST(a_broken_data_file_is_named_with_its_line_and_column)
{
    write_mod("{\"bodies\": {\n\"mars\": {} \"venus\": {}}}");
    assert_refused(test_run("orrery-tool run --to-end --mod '%s/mod'", test_folder()), 1,
                   "data/a.json:2:");
}

TEST(a_program_without_its_assets_says_what_is_missing)
{
    if (test_needs_posix("a program that runs without DLLs beside it"))
        return;
    assert_refused(
        test_run("cd '%s' && cp \"$(command -v orrery-tool)\" . && ./orrery-tool run --to-end",
                 test_folder()),
        1, "share/orrery");
}

TEST(a_failed_write_is_a_failure)
{
    assert_refused(test_run("orrery-tool where mars --date 2050-01-01 > /dev/full"), 1,
                   "cannot write");
}

TEST(it_finds_its_assets_from_the_root_and_through_a_link)
{
    assert_succeeded(test_run("ln -s \"$(command -v orrery-tool)\" '%s/link' && cd / && "
                              "'%s/link' where sun --date=2050-01-01",
                              test_folder(), test_folder()));
}

/* JPL Horizons has Mars at (1.3907, -0.0134, -0.0345) au at J2000. */
TEST(where_gives_au_on_the_ecliptic_from_the_parent_for_every_form_of_date)
{
    run_to_file("where mars --date JD2451545.0");
    assert_json("out.json", "[.x - 1.3907, .y + 0.0134, .z + 0.0345] | map(fabs) | max < 0.0014");
    assert_succeeded(test_run(
        "orrery-tool where mars --date 2000-01-01T12:00:00 | cmp - '%s/out.json'", test_folder()));
    run_to_file("where moon --date 2050-01-01");
    assert_json("out.json",
                "(.x * .x + .y * .y + .z * .z | sqrt) * 149597870.7 | . > 356000 and . < 407000");
}

TEST(a_mod_can_add_a_body)
{
    write_mod(
        "{\"bodies\": {\"ring\": {\"name\": \"Ring\", \"parent\": \"sun\", \"radius_km\": 900,"
        "\"mass_kg\": 1e22, \"orbit\": {\"a_au\": 2, \"e\": 0, \"i_deg\": 0, \"node_deg\": 0,"
        "\"peri_deg\": 0, \"mean_anomaly_deg\": 90, \"epoch_jd\": 2451545.25}}}}");
    run_to_file("where ring --date JD2451545.25 --mod mod");
    assert_json("out.json", "[.x, .y - 2, .z] | map(fabs) | max < 1e-9");
}

TEST(run_prints_the_summary)
{
    run_to_file("run " SMALL " --until 2051-03-04T05:06:07");
    assert_json(
        "out.json",
        "keys_unsorted == [\"date\", \"hash\", \"winner\", \"victory\", \"counts\", \"empires\"]"
        " and .date == \"2051-03-04T05:06:07\" and (.hash | test(\"^[0-9a-f]{16}$\"))"
        " and .winner == null and .victory == null and .counts.interrupts > 0"
        " and (.counts | keys) == [\"battles\", \"deals\", \"interrupts\", \"invasions\","
        " \"jumps\", \"stories\", \"thrown_t\"]"
        " and (.empires | length) == 2 and .empires[0].colonies >= 1 and (.empires[1] | keys)"
        " == [\"branches\", \"colonies\", \"money\", \"name\", \"origin\", \"ships\","
        " \"systems_known\", \"tax\", \"techs\", \"temperament\"]");
}

TEST(tick_and_workers_change_no_outcome_but_the_seed_and_an_idle_player_do)
{
    run_to_file("run " SMALL " --until 2051-01-01 --workers 1");
    static const struct {
        const char *flags;
        int differs;
    } cases[] = {{"--tick 4999s --workers 4", 0}, {"--seed 6", 1}, {"--idle-player", 1}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const TestRun *run = test_run("cd '%s' && orrery-tool run " SMALL " --until 2051-01-01 %s "
                                      "> other.json || exit 9; cmp out.json other.json",
                                      test_folder(), cases[i].flags);
        ck_assert_msg(run->status == cases[i].differs, "%s: %s", cases[i].flags, run->err);
    }
}

TEST(run_to_the_end_stops_on_the_same_date_at_any_tick_and_until_goes_past_it)
{
    write_mod("{\"rules\": {\"campaign\": {\"victory\": {\"last_year\": 2051}}}}");
    assert_succeeded(
        test_run("cd '%s' && play() { orrery-tool run " SMALL " --mod mod \"$@\"; } && "
                 "play --to-end > end.json && play --to-end --tick 7h | cmp - end.json && "
                 "play --until 2051-06-01 > past.json",
                 test_folder()));
    assert_json("end.json", ".victory == \"score\" and (.winner | . == 0 or . == 1) and "
                            "(.date | startswith(\"2051-01-0\"))");
    assert_json("past.json", ".victory == \"score\" and .date == \"2051-06-01T00:00:00\"");
}

TEST(a_small_galaxy_has_as_many_of_the_usual_rivals_as_fit)
{
    ck_assert_str_eq(
        test_run("orrery-tool run --systems 2 --until 2050-01-02 | jq '.empires | length'")->out,
        "2\n");
}
