#include "support/test.h"

#include <orrery/orrery.h>

#include <SDL.h>
#include <stdlib.h>
#include <unistd.h>

#define MS INT64_C(1000000)

static int64_t now_ns;
static char logged[4096];

static int64_t read_clock(void *context)
{
    (void)context;
    return now_ns;
}

static void sleep_on_clock(void *context, int64_t duration_ns)
{
    (void)context;
    now_ns += duration_ns;
}

static void keep_line(void *context, const char *line)
{
    (void)context;
    orr_text_format(logged + strlen(logged), sizeof logged - strlen(logged), "%s\n", line);
}

static OrrApp *start(OrrAppDef def)
{
    OrrError error;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    ck_assert_int_eq(chdir(test_folder()), 0);
    def.window = (OrrWindowDef){.width = 64, .height = 48, .hidden = true};
    def.clock = (OrrClock){read_clock, sleep_on_clock};
    OrrApp *app = orr_app_start(&def, &error);
    ck_assert_msg(app, "%s", error.message);
    return app;
}

static void count(void *counter)
{
    ++*(int *)counter;
}

TEST(a_frame_lasts_a_sixtieth_of_a_second_with_the_callers_work_in_it)
{
    OrrApp *app = start((OrrAppDef){.canvas_height = 96});
    int runs = 0;
    OrrBookingDef each = {ORR_EARTH, .run = count, .context = &runs, .count = ORR_FOREVER};
    ck_assert(orr_solar_book(app->solar, &each, NULL, NULL));
    ck_assert(app->size.x == 128 && app->size.y == 96);
    while (orr_app_frame(app) && app->frame <= 60)
        now_ns += 10 * MS;
    ck_assert_double_eq_tol(app->time_s, 1, 1e-3);
    ck_assert_float_eq_tol(app->delta_s, 1.0f / 60, 1e-5);
    ck_assert_int_eq(runs, 4 * 61);
    now_ns += 5000 * MS;
    ck_assert(orr_app_frame(app));
    ck_assert_float_eq(app->delta_s, 0.25f);
    ck_assert_int_eq(orr_app_end(app), 0);
}

TEST(each_press_is_seen_by_one_step_whether_steps_are_slower_or_faster_than_frames)
{
    for (int hz = 25; hz <= 250; hz *= 10) {
        OrrApp *app = start((OrrAppDef){.step_hz = hz});
        int steps = 0, by_steps = 0, by_frames = 0;
        while (orr_app_frame(app) && app->frame <= 121) {
            if (app->frame % 7 == 0 && app->frame < 110)
                for (uint32_t type = SDL_KEYDOWN; type <= SDL_KEYUP; type++)
                    SDL_PushEvent(&(SDL_Event){.key = {type, .keysym = {SDL_SCANCODE_Z, 'z'}}});
            for (; orr_app_step(app); steps++) {
                by_steps += app->input->keys['z'].pressed;
                ck_assert_float_eq(app->delta_s, 1.0f / (float)hz);
            }
            by_frames += app->input->keys['z'].pressed;
        }
        ck_assert_int_eq(steps, 2 * hz);
        ck_assert(by_steps == 15 && by_frames == 15);
        orr_app_end(app);
    }
}

TEST(steps_that_a_pause_left_out_are_not_made_up)
{
    OrrApp *app = start((OrrAppDef){.step_hz = 60});
    while (orr_app_frame(app) && app->frame < 30)
        continue;
    ck_assert(orr_app_step(app) && !orr_app_step(app));
    orr_app_end(app);
}

TEST(closing_the_window_gives_one_last_frame)
{
    OrrApp *app = start((OrrAppDef){0});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    ck_assert(orr_app_frame(app) && app->input->quit);
    ck_assert(!orr_app_frame(app) && !orr_app_frame(app));
    orr_app_end(app);
}

static void paint(const char *name, int32_t width)
{
    OrrColour pixels[16] = {{1, 2, 3, 255}};
    ck_assert(orr_image_write_png(name, &(OrrImage){(uint8_t *)pixels, width, 1}, NULL));
}

TEST(a_missing_file_is_logged_once_and_is_taken_up_when_it_appears)
{
    OrrApp *app = start((OrrAppDef){0});
    orr_log_listen(keep_line, NULL);
    OrrTexture ship = orr_app_texture(app, "test-ship.png");
    ck_assert_uint_eq(orr_app_texture(app, "test-ship.png").index, ship.index);
    ck_assert_uint_eq(orr_app_sound(app, "test-horn.ogg").id, 0);
    ck_assert_uint_eq(orr_app_font(app, "test-face.otf").index, 0);
    ck_assert_ptr_null(strstr(strstr(logged, "test-ship.png") + 1, "test-ship.png"));
    assert_contains(logged, "test-horn.ogg");
    assert_contains(logged, "test-face.otf");
    for (int32_t width = 3; width <= 5; width += 2) {
        orr_app_frame(app);
        paint("test-ship.png", width);
        while (orr_texture_size(app->gfx, ship).x != (float)width)
            orr_app_frame(app);
    }
    orr_app_end(app);
}

TEST(a_mod_given_on_the_command_line_replaces_the_games_picture)
{
    test_write_file("test-game/mod.json",
                    "{\"id\": \"game\", \"name\": \"G\", \"version\": \"1.0.0\"}");
    test_write_file(
        "skin/mod.json",
        "{\"id\": \"a\", \"name\": \"A\", \"version\": \"1.0.0\", \"requires\": [\"game\"]}");
    ck_assert_int_eq(chdir(test_folder()), 0);
    paint("test-game/ship.png", 2);
    paint("skin/ship.png", 7);
    OrrApp *app = start(
        (OrrAppDef){.assets = "test-game", .argc = 3, .argv = (char *[]){"game", "--mod", "skin"}});
    ck_assert_float_eq(orr_texture_size(app->gfx, orr_app_texture(app, "ship.png")).x, 7);
    orr_app_end(app);

    OrrError error;
    ck_assert_ptr_null(orr_app_start(&(OrrAppDef){.assets = "test-absent"}, &error));
    assert_contains(error.message, "test-absent");
}

TEST(the_shortest_example_moves_its_star_and_has_the_usual_flags)
{
    const TestRun *run = test_run("cd '%s' && SDL_AUDIODRIVER=dummy orrery-hello --size 480x270 "
                                  "--seconds 1 --screenshot star.png",
                                  test_folder());
    ck_assert_msg(run->status == 0 && !run->err[0], "%s", run->err);
    char path[1024];
    OrrImage image;
    ck_assert(orr_image_read(orr_text_format(path, sizeof path, "%s/star.png", test_folder()),
                             &image, NULL));
    /* At 300 units a second, its centre is at 332, and a unit is half a pixel. */
    const uint8_t *row = image.pixels + 4 * 480 * 135;
    ck_assert(row[4 * 166] == 255 && row[4 * 166 + 1] > 200 && row[4 * 16] == 0);
    free(image.pixels);

    const char *const cases[][2] = {{"--size 3", "--size: \"3\" is not a size"},
                                    {"--seconds -1", "--seconds: \"-1\""},
                                    {"--screenshot", "needs a value"},
                                    {"--mod x", "unknown flag \"--mod\""}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        run = test_run("orrery-hello %s", cases[i][0]);
        ck_assert_int_eq(run->status, 2);
        assert_contains(run->err, cases[i][1]);
    }
}

static void step_without_a_rate(void)
{
    orr_app_step(start((OrrAppDef){0}));
}

static void start_two(void)
{
    start((OrrAppDef){0});
    start((OrrAppDef){0});
}

static void ignore_a_failed_start(void)
{
    orr_app_frame(NULL);
}

TEST(each_misuse_is_named)
{
    assert_aborts_with(step_without_a_rate, "no step_hz");
    assert_aborts_with(start_two, "another app has not been ended");
    assert_aborts_with(ignore_a_failed_start, "orr_app_start failed");
}
