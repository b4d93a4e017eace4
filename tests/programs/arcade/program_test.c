/* Runs orrery-arcade as a player does. */
#include "support/test.h"

#include <orrery/image.h>

#include <stdio.h>
#include <stdlib.h>

static unsigned long best_score(const TestRun *run)
{
    ck_assert_msg(run->status == 0, "status %d: %.1000s", run->status, run->err);
    assert_contains(run->out, "Best score: ");
    return strtoul(strstr(run->out, ": ") + 2, NULL, 10);
}

static const uint8_t *pixel_at(const OrrImage *image, int x, int y)
{
    return image->pixels + 4 * (size_t)(y * image->width + x);
}

TEST(the_autopilot_scores_and_the_picture_shows_a_lantern_in_the_night)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/game.png", test_folder());
    const TestRun *run = test_run(
        "SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy orrery-arcade --screenshot '%s'", path);
    ck_assert_uint_ge(best_score(run), 81);
    OrrImage image;
    ck_assert(orr_image_read(path, &image, NULL));
    const uint8_t *flame = pixel_at(&image, image.width / 2, image.height * 440 / 540);
    const uint8_t *sky = pixel_at(&image, 2, 2);
    ck_assert(flame[0] > 200 && flame[1] > 200);
    ck_assert(sky[0] < 40 && sky[2] > sky[0]);
    free(image.pixels);
}

/* Space starts a game, the mouse sweeps the meadow and comes home twice, and Escape leaves.
 */
static const char player[] =
    "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mix.raw timeout 60 orrery-arcade &\n"
    "timeout 50 xdotool search --sync --onlyvisible --name Lantern >/dev/null\n"
    "until [ -s mix.raw ] || ! kill -0 $!; do sleep 0.1; done\n"
    "xdotool mousemove 640 300 sleep 0.5 key space\n"
    "for x in 200 1080; do\n"
    "  xdotool mousemove $x 330 sleep 0.9 mousemove 640 300 sleep 0.7\n"
    "  xdotool mousemove 640 586 sleep 0.6\n"
    "done\n"
    "xdotool key Escape\n"
    "wait $!\n";

TEST(a_player_with_a_mouse_scores_hears_it_and_leaves_with_escape)
{
    if (test_run("command -v xvfb-run && command -v xdotool")->status != 0) {
        test_skip("xvfb-run and xdotool");
        return;
    }
    test_write_file("player.sh", player);
    /* The meadow is new each time and this player is blind, so now and then it finds nothing. */
    unsigned long score = 0;
    for (int attempt = 0; attempt < 6 && score == 0; attempt++)
        score = best_score(test_run("cd '%s' && rm -f mix.raw && SDL_VIDEODRIVER=x11 xvfb-run -a "
                                    "-s '-screen 0 1280x720x24' sh player.sh",
                                    test_folder()));
    ck_assert_uint_gt(score, 0);
    const TestRun *run = test_run("tr -d '\\000' < '%s/mix.raw' | wc -c", test_folder());
    ck_assert_int_gt(atol(run->out), 100000);
}

TEST(it_has_help_and_a_version)
{
    assert_contains(test_run("orrery-arcade --help")->out, "--screenshot FILE.png");
    ck_assert_str_eq(test_run("orrery-arcade --version")->out,
                     "orrery-arcade " ORRERY_VERSION "\n");
}

TEST(a_wrong_argument_or_an_unwritable_picture_is_explained)
{
    const TestRun *run = test_run("orrery-arcade --fast");
    ck_assert_int_eq(run->status, 2);
    assert_contains(run->err, "Usage: orrery-arcade");
    run = test_run("SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy orrery-arcade --screenshot "
                   "'%s/absent/game.png'",
                   test_folder());
    ck_assert_int_eq(run->status, 1);
    assert_contains(run->err, "absent/game.png");
}

TEST(the_one_header_that_it_includes_names_every_public_header)
{
    const TestRun *run = test_run("cd '%s/engine/include' && for header in orrery/*.h; do "
                                  "grep -qF \"<$header>\" orrery/orrery.h || echo $header; done",
                                  TEST_SOURCE_DIR);
    ck_assert_str_eq(run->out, "orrery/orrery.h\n");
}
