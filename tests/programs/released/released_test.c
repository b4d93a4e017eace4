/* What people made with a released version. A failure here would cost them a campaign, a mod or a
 * program: mend the code, never the files in tests/released. */
#include "support/commands.h"

#define RELEASED TEST_SOURCE_DIR "/tests/released/0.1.0"
#define FACTS "jq -Scf '" TEST_SOURCE_DIR "/tests/programs/released/facts.jq'"
#define RUN(command, ...) test_run("cd '%s' && " command, test_folder(), __VA_ARGS__)

/* The save is opened and written again on its own date, and then played on to `later`, both in one
 * go and through that second file. */
static void assert_opens_whole(const char *name, const char *flags, const char *date,
                               const char *later)
{
    assert_succeeded(RUN("cp '" RELEASED "/saves/%s.orrery' old && "
                         "orrery-tool run --load old %s --until %s --save new >then.json",
                         name, flags, date));
    assert_contains(RUN("cat %s", "then.json")->out, date);
    assert_contains(RUN("zstd -dc %s | grep -a rules_changed", "new")->out, "news.rules_changed");
    /* What it gains is left out of the comparison. */
    test_write_file("calm/mod.json", "{\"id\": \"calm\", \"requires\": [\"base\"]}");
    assert_succeeded(
        RUN("mkdir -p calm/data && cp '" TEST_SOURCE_DIR
            "/tests/support/plain/data/threats.json' calm/data && "
            "orrery-tool run --load old %s --mod calm --until %s --save calm.save >calm.json",
            flags, date));
    /* `run` hands the first empire to the AI. */
    assert_succeeded(RUN("for save in old calm.save; do zstd -dc $save | " FACTS " | "
                         "sed 's/\"run_by_ai\":true,//' | sort -st, -k1,1 >$save.facts; done; "
                         "test $(wc -l <old.facts) -gt %d && diff old.facts calm.save.facts >&2",
                         200));
    assert_succeeded(RUN("orrery-tool run --load old %s --until %s --save later >a && "
                         "orrery-tool run --load new %s --until %s --tick 4999s >b && "
                         "orrery-tool run --load later %s --until %s >c && cmp a b && cmp a c",
                         flags, later, flags, later, flags, later));
    assert_contains(RUN("cat %s", "a")->out, later);
}

TEST(a_save_of_300_systems_opens_whole_and_plays_on)
{
    assert_opens_whole("300-systems", "", "2072-01-01T00:00:00", "2072-04-01");
}

TEST(a_save_in_mid_battle_opens_whole_and_plays_on)
{
    assert_opens_whole("mid-battle", "", "2083-08-14T17:13:28", "2085-01-01");
}

TEST(a_save_past_the_ending_opens_whole_and_plays_on)
{
    assert_opens_whole("past-the-ending", "", "2104-01-01T00:00:00", "2105-01-01");
}

TEST(a_save_of_a_player_at_war_opens_whole_and_plays_on)
{
    assert_opens_whole("played-at-war", "", "2074-06-17T00:00:00", "2076-01-01");
}

TEST_OF_CONTENT(every_empire_of_an_old_save_soon_has_one_troopship_design)
{
    assert_succeeded(RUN("orrery-tool run --load '%s' --until 2074-10-01 --save later >summary && "
                         "zstd -dc later | jq -se '[.[].Designs // empty | "
                         "[.items[] | select(.name.record == \"designs.troopship\")] | length] | "
                         ".[:3] == [1, 1, 1]'",
                         RELEASED "/saves/played-at-war.orrery"));
}

TEST(a_save_with_a_mod_opens_whole_and_plays_on)
{
    assert_opens_whole("with-old-mod", "--mod '" RELEASED "/old-mod'", "2055-01-01T00:00:00",
                       "2056-01-01");
}

TEST(a_mod_that_uses_everything_has_no_fault_and_passes_its_own_audit)
{
    assert_succeeded(test_run("orrery-tool check '" RELEASED "/old-mod'"));
    const TestRun *run =
        test_run("orrery-tool run --mod '" RELEASED "/old-mod' --until 2060-01-01");
    assert_contains(assert_succeeded(run)->err, "old-mod: audit passed");
}

TEST_OF_CONTENT(a_mod_that_asks_for_the_first_release_by_its_number_still_loads)
{
    test_write_file("pinned/mod.json",
                    "{\"id\": \"pinned\", \"requires\": [\"base = 0.1.0\", \"base < 0.2\"]}");
    assert_succeeded(test_run("orrery-tool check '%s/pinned'", test_folder()));
}

TEST(a_mod_that_removes_all_of_sol_still_plays)
{
    assert_succeeded(test_run("orrery-tool check '" RELEASED "/no-sol'"));
    assert_succeeded(
        RUN("orrery-tool run --mod '" RELEASED "/no-sol' --until 2060-01-01 >%s", "out.json"));
    assert_json("out.json", ".empires[0] | .colonies > 1 and .systems_known > 1");
}

TEST(a_program_on_the_engine_prints_what_it_did)
{
    if (test_needs_posix("a program written for Linux"))
        return;
    assert_succeeded(RUN("'%s/../libexec/engine-user-0.1.0' >out && "
                         "diff '" RELEASED "/engine_user.expected' out >&2",
                         TEST_BIN_DIR));
}
