/* Whole default campaigns, played by the AI. tools/campaigns plays a hundred. */
#include "support/commands.h"

TEST(campaigns_end_with_a_winner_who_has_grown_after_battles_deals_invasions_and_thrown_ore)
{
    assert_succeeded(test_run("cd '%s' && for seed in 1 2 3 4; do"
                              " orrery-tool run --to-end --seed $seed > end.$seed || exit; done &&"
                              " jq -s . end.? > ends.json",
                              test_folder()));
    assert_json("ends.json", "all(.[:3][]; .victory != null and .counts.battles > 0 and "
                             ".empires[.winner].colonies >= 5)");
    assert_json("ends.json",
                "map(.counts) | any(.deals > 0) and any(.invasions > 0) and any(.thrown_t > 0)");
}

TEST(an_idle_player_loses)
{
    assert_succeeded(
        test_run("orrery-tool run --to-end --idle-player > '%s/end.json'", test_folder()));
    assert_json("end.json", ".winner > 0");
}

/* No change may move this by accident. One that means to change a rule or the AI says so, and gives
 * the hash that it then has. */
TEST(a_whole_campaign_has_the_hash_that_is_pinned)
{
    assert_contains(assert_succeeded(test_run("orrery-tool run --to-end --seed 4"))->out,
                    "\"date\": \"2107-08-27T00:00:00\", \"hash\": \"b9d8fecf32b728e3\"");
}

TEST(a_whole_campaign_has_one_hash_at_any_tick_worker_count_and_processor)
{
    assert_succeeded(test_run(
        "cd '%s' && run() { orrery-tool run --to-end --seed 4 \"$@\"; } &&"
        " run --tick 30d --workers 1 > a && run --tick 4999s --workers 8 > b &&"
        " export GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA && run --tick 1h --workers 2 > c &&"
        " cmp a b >&2 && cmp a c >&2",
        test_folder()));
    assert_json("a", ".counts.battles > 0");
}

/* Rivals there know more than they plan over, and a load marks every system for every empire. */
TEST_OF_CONTENT(a_crowded_galaxy_has_one_hash_across_workers_and_saves)
{
    assert_succeeded(
        test_run("cd '%s' && new() { orrery-tool run --systems 70 --rivals 15 \"$@\"; } &&"
                 " new --until 2066-01-01 --workers 4 > a &&"
                 " new --until 2062-03-09 --workers 1 --tick 7d --save s.orrery > /dev/null &&"
                 " orrery-tool run --load s.orrery --until 2066-01-01 > b &&"
                 " [ \"$(jq .hash a)\" = \"$(jq .hash b)\" ]",
                 test_folder()));
    assert_json("a", ".counts.battles > 0 and any(.empires[]; .systems_known > 45)");
}
