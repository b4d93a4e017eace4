/* Saving and loading in a real window, with the mouse and the keys. */
#include "support/player.h"

#include <stdio.h>

#define IN_FOLDER(command) test_run("cd '%s' && " command, test_folder())

static void survey_mars_until_the_stop(void)
{
    player_click("system/outliner/fleet.%s", player_read("fleet(\"survey\").id"));
    player_point_on_map("Mars");
    player_press(PLAYER_RIGHT, NULL);
    player_click("time/tick/6");
    player_run_until("body_surveyed");
}

static void quit(void)
{
    player_click("top/menu");
    player_click("menu/quit");
    player_click("menu/confirm/yes");
    ck_assert_int_eq(player_wait_for_exit(), 0);
    ck_assert_str_eq(IN_FOLDER("cat game.log")->out, "");
}

TEST(game_played_with_the_mouse_replays_without_a_window_to_the_same_hash)
{
    if (!player_start("--new --seed 1 --journal journal"))
        return;
    survey_mars_until_the_stop();
    char date[32], summary[4096];
    snprintf(date, sizeof date, "%s", player_read(".date"));
    quit();
    snprintf(summary, sizeof summary, "%.4000s", IN_FOLDER("orrery-tool replay journal")->out);
    assert_contains(summary, date);
    assert_contains(summary, IN_FOLDER("tail -1 journal | jq -j .mark.hash")->out);
    ck_assert_int_eq(
        IN_FOLDER("grep -v '^{\"command:' journal | orrery-tool replay /dev/stdin")->status, 1);
}

static void start_again(void)
{
    player_click("top/menu");
    player_click("menu/quick_start");
    player_click("menu/confirm/yes");
    player_wait(".screen == \"system\" and .date == \"2050-01-01T00:00:00\" and .log_count == 0 "
                "and .stops == []");
}

static void wait_for_the_saved_game(const char *date, const char *lines)
{
    player_wait(".screen == \"system\" and .date == \"%s\"", date);
    player_assert(".log_count == %s and .stops == [] and .running == false", lines);
}

TEST(new_new_load_load_new_leaves_no_stale_alert_and_a_bad_file_costs_nothing)
{
    if (!player_start("--new --seed 1 --systems 6"))
        return;
    start_again();
    survey_mars_until_the_stop();
    char date[32], lines[16];
    snprintf(date, sizeof date, "%s", player_read(".date"));
    snprintf(lines, sizeof lines, "%s", player_read(".log_count"));

    player_key("F9");
    player_wait(".screen == \"menu\" and shows(\"No such file\")");
    player_click("menu/saves");
    player_click("saves/save");
    player_wait("widget(\"saves/list/row.0\") and shows(\"Earth, \")");
    player_assert_nothing_clipped();
    player_click("saves/load");
    wait_for_the_saved_game(date, lines);

    player_key("F5");
    player_wait("shows(\"Saved.\")");
    player_key("period");
    player_wait(".date != \"%s\"", date);
    player_key("F9");
    wait_for_the_saved_game(date, lines);
    start_again();
    quit();
}

TEST(closing_the_terminal_saves_unless_nohup_said_to_ignore_that)
{
    const TestRun *run = IN_FOLDER(
        "export SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy; "
        "await() { while [ ! -e user/saves/$1.orrery ] && kill -0 $!; do sleep 0.1; done; }; "
        "game='orrery --user-dir user --systems 6 --play --autopilot --autosave 1s --seed'; "
        "env --default-signal=HUP $game 3 & await auto-3-1; kill -HUP $! && wait $! || exit; "
        "nohup $game 4 & await auto-4-1; kill -HUP $!; await auto-4-3; ls user/saves; "
        "kill -TERM $! && wait $!");
    ck_assert_msg(run->status == 0, "%s", run->err);
    assert_contains(run->out, "auto-4-3.orrery");
    assert_contains(run->out, "quit-3.orrery");
    ck_assert_ptr_null(strstr(run->out, "quit-4.orrery"));
}

TEST(sigterm_saves_and_continue_opens_that_save)
{
    const TestRun *run = IN_FOLDER(
        "{ SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy orrery --user-dir user --seed 3 "
        "--systems 6 --play --autopilot --autosave 1s & } && "
        "while [ ! -e user/saves/auto-3-1.orrery ] && kill -0 $!; do sleep 0.1; done; "
        "kill -TERM $! && wait $! && ls user/saves && : >user/saves/damaged.orrery && "
        "rm -f user/settings.json"); /* which would have the opening played */
    ck_assert_msg(run->status == 0, "%s", run->err);
    assert_contains(run->out, "quit-3.orrery");
    if (!player_start(""))
        return;
    player_click("menu/load");
    player_wait("shows(\"it is damaged\") and widget(\"saves/load\").disabled");
    player_click("saves/delete");
    player_click("saves/question/confirm");
    player_wait("shows(\"damaged\") | not");
    player_click("saves/back");
    player_click("menu/continue");
    player_wait(".screen == \"system\" and .date > \"2050-01-01T00:00:00\" and .stops == []");
    quit();
}
