/* The timeline, branches and undo in a real window, with the mouse and the keys. */
#include "support/player.h"

static void point_along_the_timeline(double share)
{
    player_point_at((int)(8 + share * 1264), 680);
}

TEST(a_player_drags_the_timeline_branches_undoes_and_goes_back_to_the_line_that_was_left)
{
    if (!player_start("--new --seed 1 --systems 8 --skip-to 2058-01-01"))
        return;
    player_wait(".date == \"2058-01-01T00:00:00\" and .log_count > 20");
    point_along_the_timeline(0.9);
    player_hold(PLAYER_LEFT);
    player_wait(".date[:4] == \"2057\" and .timeline.past");
    point_along_the_timeline(0.3);
    player_wait(".date[:4] == \"2052\"");
    player_let_go(PLAYER_LEFT);
    player_wait(".up_to_date and (.date as $now | all(.log[]; .date <= $now))");
    player_assert_nothing_clipped();

    player_click("time/play_on");
    player_wait(".timeline.branches == 2 and (.timeline.past | not) and .timeline.end == .date");
    player_click("top/fleets");
    player_wait("widget(\"fleets/details/automated\").selected");
    player_click("fleets/details/automated");
    player_wait("(widget(\"fleets/details/automated\").selected | not) and .timeline.can_undo");
    player_key("ctrl+z");
    player_wait("widget(\"fleets/details/automated\").selected and .timeline.can_redo");
    player_key("ctrl+shift+z");
    player_wait(
        "(widget(\"fleets/details/automated\").selected | not) and .timeline.branches == 2");

    player_click("time/step");
    player_click("time/history");
    player_click("history/branches/branch.0/go");
    player_wait(
        ".date == \"2058-01-01T00:00:00\" and .timeline.branch == 0 and .timeline.branches == 2");
    player_assert_nothing_clipped();
}

TEST(an_ironman_can_watch_the_past_but_not_change_it)
{
    if (!player_start("--new --seed 1 --systems 8 --ironman --skip-to 2052-01-01 --screen fleets"))
        return;
    player_click("fleets/details/automated");
    player_key("ctrl+z");
    player_wait("shows(\"has no undo\") and (widget(\"fleets/details/automated\").selected | not)");
    point_along_the_timeline(0.5);
    player_press(PLAYER_LEFT, NULL);
    player_wait(".timeline.past and widget(\"time/play_on\") == null");
    player_click("fleets/details/automated");
    player_wait("shows(\"can only be watched\") and .timeline.branches == 1");
    player_click("time/return");
    player_wait(".date == \"2052-01-01T00:00:00\" and "
                "(widget(\"fleets/details/automated\").selected | not)");
}

TEST_OF_CONTENT(a_save_of_0_2_0_opens_with_both_its_lines_of_play_and_its_story)
{
    if (!player_start("--load '" TEST_SOURCE_DIR "/tests/released/0.2.0/late.orrery'"))
        return;
    player_wait(".timeline.branches == 2 and .date == \"2092-10-15T08:45:37\"");
    player_wait("shows(\"Serve the purple\")");
}
