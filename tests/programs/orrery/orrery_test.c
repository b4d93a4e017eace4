/* The orrery program, on SDL's offscreen driver. */
#include "support/commands.h"

#include <orrery/image.h>

#include <stdio.h>
#include <stdlib.h>

#define SMALL "--seed 5 --systems 12 --rivals 1 --size 640x360 "

#ifdef __SANITIZE_THREAD__ /* where a frame takes a tenth of a second */
#define FRAMES "40"
#else
#define FRAMES "240"
#endif

/* `environment` is given to env, so it can set and unset. */
static const TestRun *play_with(const char *environment, const char *flags)
{
    return test_run(
        "cd '%s' && export HOME=$PWD SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy && "
        "unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME && env %s orrery %s",
        test_folder(), environment, flags);
}

static const TestRun *play(const char *flags)
{
    return play_with("", flags);
}

static void assert_picture(const char *name, int32_t width, int32_t height)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", test_folder(), name);
    OrrImage image;
    OrrError error;
    ck_assert_msg(orr_image_read(path, &image, &error), "%s", error.message);
    ck_assert(image.width == width && image.height == height);
    int32_t dark = 0, bright = 0;
    for (int32_t i = 0; i < width * height; i++) {
        dark += image.pixels[4 * i + 1] < 48;
        bright += image.pixels[4 * i + 1] > 128;
    }
    ck_assert_int_gt(dark, width * height / 2);
    ck_assert_int_gt(bright, 1000);
    free(image.pixels);
}

TEST(a_running_game_shows_11_7_4_1_date_events_a_reused_orphan_and_no_more_threads_than_the_cap)
{
    assert_succeeded(
        play("--new --play --tick 1d --frames " FRAMES " --stats s.json --screenshot s.png"));
    assert_json("s.json", ".frames == " FRAMES " and (.frames as $n | .crossings == "
                          "{mercury: (11 * $n), venus: (7 * $n), earth: (4 * $n), mars: $n})");
    assert_json("s.json", ".date_events > 0 and .date > \"2050-01-01T00:00:00\"");
    assert_json("s.json", ".threads | .reused >= 1 and .peak >= 1 and .peak <= .cap");
    assert_json("s.json",
                ".solar_year_ms > 0 and .frame_ms_p50 > 0 and .frame_ms_p99 >= .frame_ms_p50"
                " and .bodies_drawn > 8 and .audio and .video == {shown: 0, dropped: 0}");
    assert_picture("s.png", 1280, 720);
}

TEST(flags_set_the_year_the_cap_the_size_and_the_starting_date)
{
    assert_succeeded(play(SMALL "--skip-to 2051-02-03 --year-ms 5 --workers 3 --frames 2 "
                                "--stats s.json --screenshot s.png --state state.json"));
    assert_json("s.json", ".solar_year_ms == 5 and .threads.cap == 3 and .frames == 2 and "
                          ".date == \"2051-02-03T00:00:00\"");
    assert_json("state.json", ".screen == \"system\"");
    assert_picture("s.png", 640, 360);
}

TEST(with_no_flags_it_opens_the_menu_and_with_no_sound_device_it_plays_in_silence)
{
    assert_succeeded(
        play_with("SDL_AUDIODRIVER=nosuch", "--frames 2 --stats s.json --state state.json"));
    assert_json("s.json", ".audio == false and .date == null");
    assert_json("state.json", ".screen == \"menu\"");
}

TEST(a_screen_that_needs_a_campaign_starts_one)
{
    assert_succeeded(play(SMALL "--screen system --frames 1 --state state.json --stats s.json"));
    assert_json("state.json", ".screen == \"system\"");
    assert_json("s.json", ".date == \"2050-01-01T00:00:00\"");
}

TEST(help_version_and_bad_usage_need_no_display)
{
    assert_contains(assert_succeeded(play_with("SDL_VIDEODRIVER=nosuch", "--help"))->out,
                    "--year-ms");
    ck_assert_str_eq(play_with("SDL_VIDEODRIVER=nosuch", "--version")->out,
                     "orrery " ORRERY_VERSION "\n");
    static const char *const cases[][2] = {
        {"--fraems 1", "Did you mean --frames?"},
        {"--size 1280", "1280x720"},
        {"--size 99999x720", "--size"},
        {"--ui-scale nan", "from 1 to 3"},
        {"--year-ms -1", "--year-ms"},
        {"--view 0", "--view"},
        {"--frames 0", "--frames"},
        {"--screen sytem", "system"},
        {"--cutscene a.webm --new", "--cutscene"},
        {"--user-dir=", "--user-dir"},
        {"--skip-to 2050-13-01", "2050-13-01"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_refused(play_with("SDL_VIDEODRIVER=nosuch", cases[i][0]), 2, cases[i][1]);
}

TEST(bad_input_gets_one_clear_line_and_status_1)
{
    test_write_file("mod/mod.json", "{\"id\": \"mod\"\n\"name\": \"Mod\"}");
    assert_refused(play("--frames 1 --mod mod"), 1, "mod.json:2:");
    assert_refused(play("--frames 1 --focus marz"), 1, "marz");
    assert_refused(play("--frames 1 --skip-to 2000-01-01"), 1, "before the campaign");
    assert_refused(play("--frames 1 --new --systems 2 --rivals 60"), 1, "rivals");
}

TEST(a_failed_write_is_a_failure)
{
    assert_refused(play(SMALL "--frames 1 --stats /dev/full"), 1, "/dev/full");
    assert_refused(play(SMALL "--frames 1 --screenshot no/s.png"), 1, "no/s.png");
    assert_refused(play(SMALL "--state no/state.json"), 1, "no/state.json");
}

TEST(a_user_folder_that_cannot_be_made_is_named_and_the_game_plays)
{
    test_write_file("file", "");
    assert_contains(assert_succeeded(play(SMALL "--frames 1 --user-dir file/in"))->err,
                    "Settings will not be saved: file: Not a directory");
}
