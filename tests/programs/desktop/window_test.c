/* The game in a real window, on a desktop that does things to it. */
#include "programs/desktop/unseen.h"
#include "support/player.h"

#include <orrery/clock.h>
#include <orrery/image.h>

#include <stdio.h>
#include <stdlib.h>

#define CAMPAIGN "--new --seed 3 --systems 4 --rivals 1 "
#define WINDOW "$(xdotool search --class '^orrery')"

enum { WATCH_NS = 550000000, WATCH_LIMIT = 100 };

static long number(const char *text)
{
    return strtol(text, NULL, 10);
}

/* How often the main thread has gone to sleep. */
static long count_sleeps(void)
{
    return number(
        test_run("sed -n 's/^voluntary_ctxt_switches://p' /proc/%d/status", player_pid())->out);
}

/* Until it wakes, but seldom, and draws nothing. At full rate it would sleep 33 times. */
static void wait_for_rest(long most_sleeps)
{
    for (int watch = 0; watch < WATCH_LIMIT; watch++) {
        long frame = number(player_read(".frame")), before = count_sleeps();
        orr_clock_sleep_ns(NULL, WATCH_NS);
        long sleeps = count_sleeps() - before;
        if (sleeps >= 1 && sleeps <= most_sleeps && player_sees(".frame == %ld", frame))
            return;
    }
    ck_abort_msg("the game never came to rest");
}

TEST(untouched_or_minimised_it_draws_nothing_and_losing_the_focus_lets_go_of_a_key)
{
    if (!player_start_program(TEST_BIN_DIR "/orrery", CAMPAIGN "--tick 1s"))
        return;
    /* Keys go to the window under the mouse once the root has the focus. */
    assert_succeeded(RUN("xdotool windowmove " WINDOW " -10 -10 mousemove 1279 719"));
    /* While an arrow is held the map pans, and the game cannot rest. */
    assert_succeeded(RUN("xdotool windowfocus --sync " WINDOW " keydown Left"));
    long frame = number(player_read(".frame"));
    player_wait(".frame > %ld + 10 and .presses == 0", frame);
    assert_succeeded(RUN("xdotool windowfocus $(xdotool search --maxdepth 0 --name '')"));
    player_wait(".presses == 1");
    wait_for_rest(8);
    assert_succeeded(RUN("xdotool keyup Left windowfocus --sync " WINDOW));

    player_key("space");
    assert_succeeded(RUN("xdotool windowunmap --sync " WINDOW));
    wait_for_rest(20);
    char hidden[32];
    snprintf(hidden, sizeof hidden, "%s", player_read(".date"));
    assert_succeeded(RUN("xdotool windowmap " WINDOW));
    player_wait(".running and .date > \"%s\"", hidden);
}

TEST(stopped_for_ten_minutes_and_continued_game_time_does_not_race)
{
    setenv("DESK_STOP_S", "600", 1);
    int64_t began_ns = orr_clock_now_ns(NULL);
    if (!player_start_program(AT_DESK, CAMPAIGN "--tick 1s --play --screen log"))
        return;
    /* The time to the autosave is counted from the first play. */
    player_wait(".date > \"2050-01-01T00:00:01\"");
    assert_succeeded(
        test_run("kill -STOP %d; sleep 0.05; kill -CONT %d", player_pid(), player_pid()));
    /* The autosave, due after five minutes, shows that the game felt the ten. */
    long frame = number(player_read(".frame"));
    player_wait(".frame > %ld + 10 and .date > \"2050-01-01T00:00:04\"", frame);
    player_key("space");
    long ticks = number(player_read("(.date + \"Z\" | fromdate) %% 86400"));
    ck_assert_int_le(ticks, (orr_clock_now_ns(NULL) - began_ns) / 250000000 + 3);
    assert_succeeded(
        RUN("timeout 60 sh -c 'until test -e user/saves/auto-3-1.orrery; do sleep 0.02; done'"));
}

static bool is_lit(const OrrImage *image, int32_t left, int32_t top, int32_t width, int32_t height)
{
    for (int32_t y = top; y < top + height; y++)
        for (int32_t x = left; x < left + width; x++)
            if (image->pixels[4 * (y * image->width + x) + 1] > 128)
                return true;
    return false;
}

TEST(a_drawable_twice_the_window_is_filled_clicks_land_and_f12_never_overwrites)
{
    setenv("DESK_PIXELS", "2", 1);
    if (!player_start_program(AT_DESK, CAMPAIGN "--screen settings"))
        return;
    player_assert(".pixels_per_unit == 2");
    player_click("settings/general/threads");
    player_click("settings/general/threads/2");

    /* Every name that it could take in the next minutes is in use. */
    assert_succeeded(RUN("cd user/screenshots && seq -f '@%.0f' $(date +%s) $(($(date +%s) + 300))"
                         " | date -f - +orrery-%F-%H%M%S.png | xargs touch"));
    player_key("F12");
    player_wait("shows(\"Screenshot saved as user/screenshots/orrery-\")");
    ck_assert_str_eq(RUN("find user/screenshots -type f -size +0 | sed 's/.*-//'")->out, "2.png\n");
    OrrImage image;
    ck_assert(orr_image_read(RUN("find $PWD/user -name '*-2.png' -printf %p")->out, &image, NULL));
    ck_assert(image.width == 1280 && image.height == 720);
    ck_assert(is_lit(&image, 0, 0, 320, 40) && is_lit(&image, 960, 0, 320, 40) &&
              is_lit(&image, 0, 680, 320, 40) && is_lit(&image, 960, 680, 320, 40));
    free(image.pixels);

    assert_succeeded(RUN("xdotool windowsize " WINDOW " 1400 800"));
    /* They are written while the game sits idle, and not only as it ends. */
    assert_succeeded(RUN("timeout 60 sh -c 'until grep -q \"window_width.: 700\" "
                         "user/settings.json; do sleep 0.05; done'"));
    assert_json("user/settings.json", ".threads == 2 and .window_height == 400");
}

static void assert_window_within(long left, long right, long bottom)
{
    const TestRun *run =
        test_run("eval $(xdotool getwindowgeometry --shell " WINDOW ") && "
                 "echo $X $Y $WIDTH $HEIGHT && "
                 "[ $((X >= %ld && Y >= 0 && X + WIDTH <= %ld && Y + HEIGHT <= %ld)) = 1 ]",
                 left, right, bottom);
    ck_assert_msg(run->status == 0, "the window is at %s", run->out);
}

TEST(on_a_screen_of_1024_by_600_all_of_the_window_is_in_sight)
{
    if (!player_start_at((PlayerDesk){.screen = "1024x600"}, CAMPAIGN))
        return;
    assert_window_within(0, 1024, 600);
    player_assert("widget(\"time/run\") | .x >= 0 and .y + .height <= 600");
    player_assert_nothing_clipped();
}

TEST(the_year_follows_the_monitor_that_the_window_is_on_and_it_opens_there_again)
{
    setenv("DESK_HZ", "60", 1);
    setenv("DESK_RIGHT_HZ", "50", 1);
    const PlayerDesk desk = {AT_DESK, "2560x720"};
    if (!player_start_at(desk, CAMPAIGN "--screen log"))
        return;
    assert_window_within(0, 1280, 720);
    player_point_at(600, 300);
    player_key("F3");
    static const char year_is[] = "any(.widgets[]; .text | test(\"^Year, by .*: (%s) ms\"))";
    player_wait(year_is, "16.7|33.3");
    assert_succeeded(RUN("xdotool windowmove " WINDOW " 1280 0"));
    player_wait(year_is, "20.0|40.0");
    assert_succeeded(RUN("timeout 60 sh -c 'until grep -q \"monitor.: 2\" user/settings.json; "
                         "do sleep 0.05; done'"));
    ck_assert(player_start_at(desk, ""));
    assert_window_within(1280, 2560, 720);
}
