/* Starts the parts in order, and ends them in the opposite one. Main thread only. */
#include "engine/app/state.h"

#include <stdlib.h>

static bool is_started;

static bool open_mods(App *app, OrrError *error)
{
    AppOptions *options = &app->options;
    if (!app->def.assets)
        return true;
    options->mods[0] = orr_app_locate(app, app->def.assets);
    app->shown.mods = app->mods = orr_mods_open(options->mods, options->mod_count, error);
    return app->mods != NULL;
}

static bool open_parts(App *app, OrrError *error)
{
    OrrApp *shown = &app->shown;
    if (!open_mods(app, error) || !(shown->window = orr_window_open(&app->options.window, error)) ||
        !(shown->gfx = orr_gfx_create(shown->window, error)))
        return false;
    shown->threads = orr_threads_start(&(OrrThreadsDef){.has_window = true});
    shown->audio = orr_audio_open(&(OrrAudioDef){.threads = shown->threads});
    for (OrrBus bus = 0; bus < ORR_BUS_COUNT && shown->is_unattended; bus++)
        orr_audio_set_volume(shown->audio, bus, 0);
    shown->solar = orr_app_create_solar(app);
    orr_app_watch_assets(app);
    return true;
}

OrrApp *orr_app_start(const OrrAppDef *def, OrrError *error)
{
    ORR_ASSERT(!is_started, "another app has not been ended");
    ORR_ASSERT(def->step_hz == 0 || (def->step_hz >= 1 && def->step_hz <= 10000),
               "a step_hz of %g is not from 1 to 10,000", def->step_hz);
    ORR_ASSERT(def->canvas_height >= 0, "a canvas cannot be %g tall", (double)def->canvas_height);
    AppOptions options = orr_app_read_flags(def);
    App *app = orr_alloc(1, sizeof *app);
    is_started = true;
    app->def = *def;
    app->options = options;
    app->step_ns = def->step_hz > 0 ? llround(1e9 / def->step_hz) : 0;
    app->shown.is_unattended = options.screenshot != NULL;
    app->shown.input = &app->step_input;
    if (open_parts(app, error))
        return &app->shown;
    orr_app_end(&app->shown);
    return NULL;
}

static int end_parts(App *app)
{
    OrrApp *shown = &app->shown;
    orr_app_finish_frame(app, false);
    orr_watch_stop(app->watch);
    orr_solar_destroy(shown->solar);
    orr_audio_close(shown->audio);
    orr_threads_shutdown(shown->threads);
    orr_app_release_assets(app);
    orr_gfx_destroy(shown->gfx);
    orr_window_close(shown->window);
    orr_mods_close(app->mods);
    orr_arena_release(&app->texts);
    int status = app->failed ? EXIT_FAILURE : EXIT_SUCCESS;
    free(app);
    is_started = false;
    return status;
}

int orr_app_end(OrrApp *app)
{
    return app ? end_parts((App *)app) : EXIT_FAILURE;
}
