/* However it is started, and whatever the home folder, the locale and the display are like. */
#include "programs/desktop/unseen.h"

#include <orrery/clock.h>

#include <stdio.h>
#include <unistd.h>

TEST(no_display_or_old_opengl_gets_one_line_that_says_so)
{
    assert_refused(RUN("env -u SDL_VIDEODRIVER -u DISPLAY -u WAYLAND_DISPLAY "
                       "XDG_RUNTIME_DIR=$HOME orrery"),
                   1, "no display");
    assert_refused(RUN("__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json "
                       "MESA_GL_VERSION_OVERRIDE=3.1 orrery"),
                   1, "OpenGL 3.3");
    assert_contains(RUN("cat .local/state/orrery/orrery.log")->out, "OpenGL 3.3");
    assert_contains(RUN("cat .local/state/orrery/orrery.log.1")->out, "no display");
}

TEST(started_from_the_root_through_path_and_a_link_it_finds_its_assets_and_a_home_in_any_script)
{
    const TestRun *run =
        RUN("mkdir links 'José 家' && ln -s \"$(command -v orrery)\" links/first && "
            "ln -s first links/game && PATH=$PWD/links:$PATH && here=$PWD && cd / && "
            "HOME=\"$here/José 家\" XDG_CONFIG_HOME= XDG_DATA_HOME=relative XDG_STATE_HOME= "
            "game --new --frames 1 --stats \"$here/s.json\"" SMALL);
    ck_assert_str_eq(assert_succeeded(run)->err, "");
    assert_json("s.json", ".bodies_drawn > 0");
    assert_succeeded(RUN("cd 'José 家' && test -s .config/orrery/settings.json -a "
                         "-d .local/share/orrery/saves -a -s .local/state/orrery/orrery.log"));
}

TEST(with_no_home_and_no_sound_device_it_plays_in_silence_and_says_that_it_cannot_save)
{
    const TestRun *run = RUN("env -u HOME SDL_AUDIODRIVER=nosuch orrery --play --frames 2 "
                             "--stats s.json --state state.json --screen settings" SMALL);
    assert_contains(assert_succeeded(run)->err, "Settings will not be saved: HOME is not set");
    assert_json("s.json", ".audio == false and .frames == 2");
    assert_json("state.json", "any(.widgets[]; .text | contains(\"Campaigns cannot be saved\"))");
}

TEST(with_a_home_that_has_become_read_only_it_plays_and_says_that_it_cannot_save)
{
    /* Root takes no notice of permissions until it gives that power up. */
    const char *as_user = getuid() == 0 ? "setpriv --bounding-set=-dac_override" : "";
    RUN("mkdir -p home/.config/orrery home/.local/share/orrery/saves && chmod -R a-w home");
    if (UNSEEN("%s test ! -w home", as_user)->status != 0) {
        test_skip("a folder that can be made read-only");
        return;
    }
    const TestRun *run = assert_succeeded(
        UNSEEN("HOME=$PWD/home %s orrery --new --frames 2 --state state.json" SMALL, as_user));
    assert_contains(run->err, "orrery/saves: Permission denied");
    assert_contains(run->err, "settings.json: cannot be written: Permission denied");
    assert_json("state.json", ".screen == \"system\" and "
                              "any(.widgets[]; .text | contains(\"Campaigns cannot be saved\"))");
}

TEST(a_damaged_settings_file_gives_defaults_a_message_and_the_old_file_kept_aside)
{
    test_write_file("user/settings.json", "{\"threads\": 3, \"music\": 0.");
    const TestRun *run =
        RUN("orrery --user-dir user --frames 2 --state state.json --size 1024x576");
    assert_contains(assert_succeeded(run)->err, "user/settings.json:1:");
    assert_json("state.json", "any(.widgets[]; .text | contains(\"settings.json.damaged-1\"))");
    assert_json("user/settings.json", ".threads == 0 and .music == 0.7");
    ck_assert_str_eq(RUN("cat user/settings.json.damaged-1")->out,
                     "{\"threads\": 3, \"music\": 0.");
    assert_contains(RUN("cat user/orrery.log")->out, "the default settings are in use");
}

TEST(a_locale_with_decimal_commas_gives_the_same_settings_saves_and_hashes)
{
    test_write_file(
        "source",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    if (RUN("localedef -c -i ./source ./commas; test -s commas/LC_NUMERIC")->status != 0) {
        test_skip("localedef");
        return;
    }
    test_write_file("user/settings.json", "{\"year_ms\": 12.5, \"music\": 0.25, \"threads\": 3}");
    assert_succeeded(RUN("orrery-tool run --seed 3 --systems 4 --rivals 1 --until 2051-01-01 "
                         "--save start >/dev/null"));
    /* The C library leaks its copy of LOCPATH. */
    assert_succeeded(RUN("export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 && "
                         "env -u LC_ALL LOCPATH=$PWD LC_NUMERIC=commas DESK_LOCALE=1 '" AT_DESK
                         "' --user-dir user --size 320x200 --load start --play --autopilot "
                         "--tick 30d --frames 5 --journal journal --stats s.json"));
    assert_json("s.json", ".solar_year_ms == 12.5 and .threads.cap == 3");
    assert_json("user/settings.json",
                ".version == 1 and .year_ms == 12.5 and .music == 0.25 and .effects == 0.8");
    assert_succeeded(RUN("orrery-tool replay journal --save replayed"));
    assert_succeeded(RUN("orrery-tool run --load replayed --until 2054-01-01 >a && "
                         "orrery-tool run --load user/saves/quit-3.orrery --until 2054-01-01 >b && "
                         "cmp a b"));
}

/* A clock that went by frames could never outrun them on the slow display, and would run too fast
 * on the quick one. A busy machine can only lose ticks, so it is given longer to show the first. */
TEST(game_time_keeps_its_own_pace_on_displays_of_30_and_144_hz)
{
    test_write_file("slow/settings.json", "{\"speed\": 100, \"tick_s\": 1}");
    for (int frames = 8;
         RUN("jq -e '(.date + \"Z\" | fromdate) % 86400 > .frames + 1' s.json")->status != 0;
         frames *= 4) {
        ck_assert_int_le(frames, 512);
        assert_succeeded(
            UNSEEN("DESK_HZ=30 '" AT_DESK
                   "' --user-dir slow --play --screen log --frames %d --stats s.json" SMALL,
                   frames));
    }
    assert_json("s.json", "(.solar_year_ms | round) == 33");

    int64_t began_ns = orr_clock_now_ns(NULL);
    assert_succeeded(RUN("DESK_HZ=144 '" AT_DESK "' --user-dir fast --play --tick 1s --frames 36 "
                         "--stats s.json" SMALL));
    char most[256];
    snprintf(most, sizeof most,
             "(.date + \"Z\" | fromdate) - (\"2050-01-01T00:00:00Z\" | fromdate) <= %d and "
             "(.solar_year_ms * 0.144 | . - round | fabs) < 0.01",
             (int)((orr_clock_now_ns(NULL) - began_ns) / 250000000) + 2);
    assert_json("s.json", most);
}
