/* What was made with 0.2.0. Every figure here was printed by it. Mend the code, never the files. */
#include "support/commands.h"

#define RELEASED TEST_SOURCE_DIR "/tests/released/0.2.0"
#define RUN(command) \
    test_run("cd '%s' && cp '%s/late.orrery' old && " command, test_folder(), RELEASED)

#define SAVED_ON "2092-10-15T08:45:37"

/* It is at war, with a story waiting. `run` hands the first empire to the AI. */
TEST(a_late_save_of_0_2_0_opens_whole_and_plays_on)
{
    assert_succeeded(RUN("orrery-tool run --load old --until " SAVED_ON " --save new >then.json && "
                         "for save in old new; do zstd -dc $save | tail -n +3 | "
                         "sed 's/\"run_by_ai\":true,//' >$save.lines; done && "
                         "test $(wc -l <old.lines) -gt 2500 && diff old.lines new.lines >&2"));
    assert_succeeded(
        RUN("orrery-tool run --load old --until 2093-06-01 >a && "
            "orrery-tool run --load new --until 2093-06-01 --tick 4999s >b && cmp a b"));
}

/* That date has a keyframe, so it can be gone back to under any rules. */
TEST(its_history_goes_back_as_it_did)
{
    assert_succeeded(RUN("orrery-tool rewind old --to 2077-05-09 >then.json"));
    assert_json("then.json", ".date == \"2077-05-09T00:00:00\" and "
                             "[.empires[] | [.colonies, .ships, .techs, .money]] == "
                             "[[12, 51, 45, 16845], [13, 65, 41, 22081], [12, 47, 45, 21192]]");
}

TEST(a_journal_of_0_2_0_replays_to_its_end)
{
    assert_succeeded(test_run("cd '%s' && orrery-tool replay '%s/orders.journal' >end.json",
                              test_folder(), RELEASED));
    assert_json("end.json", ".date == \"2052-05-30T13:07:28\" and "
                            "(.empires[0] | .origin == \"merchants\" and .colonies > 1)");
}
