/* Plays an example game within a test. Include this, and then the example's main.c, whose main()
 * has a `Game game` and becomes example_main(). The window is hidden, a frame takes 1/20 s of a
 * made-up clock, and its files are a copy in the test's folder. Link with
 * --wrap=orr_window_present. */
#pragma once

#include "support/gamepad.h"
#include "support/test.h"

#include <orrery/orrery.h>

#include <stdlib.h>

static struct {
    /* Called as each frame begins, with the example's game. False ends it. */
    bool (*script)(OrrApp *app, void *game);
    OrrApp *app;
    OrrImage picture; /* of the last frame */
    int64_t now_ns;
    char assets[1024];
} example;

static inline int64_t example_now_ns(void *context)
{
    (void)context;
    return example.now_ns;
}

static inline void example_sleep_ns(void *context, int64_t duration_ns)
{
    (void)context;
    (void)duration_ns;
}

static inline OrrApp *example_start(const OrrAppDef *given, OrrError *error)
{
    OrrAppDef def = *given;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    def.window = (OrrWindowDef){.width = 320, .height = 180, .hidden = true};
    def.clock = (OrrClock){example_now_ns, example_sleep_ns};
    def.assets = orr_text_format(example.assets, sizeof example.assets, "%s/data", test_folder());
    test_run("cp -r '%s/%s' '%s'", EXAMPLE_FOLDER, given->assets, def.assets);
    return example.app = orr_app_start(&def, error);
}

static inline bool example_frame(OrrApp *app, void *game)
{
    example.now_ns += 50000000;
    return orr_app_frame(app) && example.script(app, game);
}

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name */
void __wrap_orr_window_present(OrrWindow *window)
{
    (void)window;
    free(example.picture.pixels);
    example.picture = orr_gfx_read_pixels(example.app->gfx);
}

/* As 0xRRGGBB. */
static inline uint32_t example_pixel(int x, int y)
{
    const uint8_t *pixel = example.picture.pixels + 4 * (y * example.picture.width + x);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static int example_main(int argc, char **argv);

static inline void example_play(bool (*script)(OrrApp *app, void *game))
{
    example.script = script;
    ck_assert_int_eq(example_main(0, NULL), 0);
    free(example.picture.pixels);
}

#define main example_main
#define orr_app_start example_start
#define orr_app_frame(app) example_frame(app, &game)
