/* orrery-tool duel. */
#include "support/commands.h"

#define EXAMPLE                                                                                \
    "{\"ships\": [{\"count\": 3, \"parts\": [{\"component\": \"plasma-drive\", \"count\": 2}," \
    " {\"component\": \"infrared-laser\", \"count\": 4}]}, {\"count\": 2, \"design\": "        \
    "\"frigate\"}]}"

static const TestRun *duel(const char *one, const char *other, const char *rest)
{
    test_write_file("a.json", one);
    test_write_file("b.json", other);
    return test_run("cd '%s' && orrery-tool duel a.json b.json %s", test_folder(), rest);
}

TEST(a_force_against_itself_wins_about_half_and_always_prints_the_same)
{
    assert_succeeded(duel(EXAMPLE, EXAMPLE, "--runs 400 >out.json"));
    assert_json("out.json", "keys == [\"cost\", \"wins\"] and .cost[0] == .cost[1] and .cost[0] > 0"
                            " and (.wins | add <= 1 and min > 0.3 and max - min < 0.15)");
    assert_succeeded(duel(EXAMPLE, EXAMPLE, "--runs 400 | cmp - out.json"));
}

TEST(four_times_the_ships_cost_four_times_as_much_and_always_win)
{
    assert_succeeded(duel("{\"ships\": [{\"design\": \"frigate\"}]}",
                          "{\"ships\": [{\"count\": 4, \"design\": \"frigate\"}]}", ">out.json"));
    assert_json("out.json", ".wins == [0, 1] and .cost[1] == 4 * .cost[0]");
}

TEST(two_unarmed_sides_never_win)
{
    const char *freighter = "{\"ships\": [{\"design\": \"freighter\"}]}";
    assert_succeeded(duel(freighter, freighter, ">out.json"));
    assert_json("out.json", ".wins == [0, 0]");
}

TEST(a_bad_side_is_named_with_the_reason)
{
    static const char *const cases[][2] = {
        {"{\"ships\": [", "b.json:1"},
        {"[]", "b.json: "},
        {"{}", "ships"},
        {"{\"ships\": []}", "b.json: ships: a side needs at least one"},
        {"{\"ships\": [{\"count\": 2}]}", "ships[0]: give either \"design\" or \"parts\""},
        {"{\"ships\": [{\"design\": \"frigat\"}]}", "Did you mean \"frigate\"?"},
        {"{\"ships\": [{\"design\": \"frigate\", \"count\": 0}]}", "ships[0].count"},
        {"{\"ships\": [{\"design\": \"frigate\", \"cuont\": 2}]}", "Did you mean \"count\"?"},
        {"{\"ships\": [{\"parts\": [{\"count\": 1}]}]}", "component"},
        {"{\"ships\": [{\"parts\": [{\"component\": \"torch\", \"count\": 100}]}]}",
         "parts[0].count"},
        {"{\"ships\": [{\"parts\": [{\"component\": \"infrared-laser\"}]}]}", "needs an engine"},
        {"{\"ships\": [{\"parts\": [{\"component\": \"torch\"}, {\"component\": "
         "\"missile-tube\"}]}]}",
         "need a magazine"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(duel(EXAMPLE, cases[i][0], ""), 1, cases[i][1]);
    assert_refused(test_run("cd '%s' && orrery-tool duel a.json none.json", test_folder()), 1,
                   "none.json");
    assert_refused(test_run("orrery-tool duel a.json"), 2, "two files");
    assert_refused(duel(EXAMPLE, EXAMPLE, "--runs 0"), 2, "--runs");
}
