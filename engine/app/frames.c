/* Frames and steps. The caller's own code runs within a solar year, after its crossings and before
 * it is presented, so the loop paces it as it would an object of Mars. Main thread only. */
#include "engine/platform/frames.h"
#include "engine/app/state.h"
#include "engine/gfx/internal.h"
#include "engine/solar/state.h"

enum { LONGEST_FRAME_NS = 250000000, CLOCK_JITTER_NS = 250000 };

static void present(void *context)
{
    App *app = context;
    if (app->shows_frame)
        orr_window_present(app->shown.window);
}

static bool set_vsync(void *context, uint32_t refreshes)
{
    return refreshes <= 1 && orr_window_set_vsync(((App *)context)->shown.window, refreshes == 1);
}

static int64_t pretended_now_ns(void *context)
{
    return ((App *)context)->pretended_ns;
}

static void pretend_to_sleep(void *context, int64_t duration_ns)
{
    ((App *)context)->pretended_ns += duration_ns;
}

static float measure_canvas(App *app, OrrWindowState window)
{
    float height_px = fmaxf((float)window.height_px, 1), wanted = app->def.canvas_height;
    float scale = height_px / (wanted > 0 ? wanted : fmaxf((float)window.height, 1));
    app->shown.size = (OrrVec2){(float)window.width_px / scale, height_px / scale};
    return scale;
}

OrrSolar *orr_app_create_solar(App *app)
{
    OrrWindowState window = orr_window_state(app->shown.window);
    if (app->shown.is_unattended)
        app->def.clock = (OrrClock){pretended_now_ns, pretend_to_sleep, app};
    app->refresh_hz = window.refresh_hz;
    measure_canvas(app, window);
    return orr_solar_create(&(OrrSolarDef){.clock = app->def.clock,
                                           .refresh_hz = window.refresh_hz,
                                           .present = present,
                                           .set_vsync = set_vsync,
                                           .context = app});
}

void orr_app_finish_frame(App *app, bool shown)
{
    if (!app->in_frame)
        return;
    app->in_frame = false;
    app->shows_frame = shown;
    if (shown)
        orr_gfx_end(app->shown.gfx);
    else
        orr_gfx_skip(app->shown.gfx);
    OrrError error;
    if (shown && app->options.screenshot &&
        !orr_gfx_screenshot(app->shown.gfx, app->options.screenshot, &error)) {
        orr_log("%s", error.message);
        app->failed = true;
    }
    orr_solar_close_year(app->shown.solar);
}

static void keep_time(App *app)
{
    int64_t now_ns = orr_clock_now_ns(&app->def.clock);
    int64_t delta_ns = app->shown.frame++ ? now_ns - app->last_ns : 0;
    app->last_ns = now_ns;
    delta_ns = delta_ns < LONGEST_FRAME_NS ? delta_ns : LONGEST_FRAME_NS;
    app->shown.time_s += (double)delta_ns / 1e9;
    app->shown.delta_s = app->frame_delta_s = (float)delta_ns / 1e9f;
    if (!app->step_ns)
        return;
    /* Or else frames that are all a step long would take now none and now two. */
    int64_t whole_ns = (delta_ns + app->step_ns / 2) / app->step_ns * app->step_ns;
    bool is_whole = whole_ns > 0 && fabs((double)(delta_ns - whole_ns)) < CLOCK_JITTER_NS;
    /* Steps that were not taken in their frame, as in a pause, are not owed, nor their presses. */
    if (app->owed_ns >= app->step_ns)
        orr_input_start_frame(&app->step_input);
    app->owed_ns = app->owed_ns % app->step_ns + (is_whole ? whole_ns : delta_ns);
    app->shown.blend = (float)(app->owed_ns % app->step_ns) / (float)app->step_ns;
}

static void start_frame(App *app)
{
    OrrApp *shown = &app->shown;
    if (app->is_stepping)
        orr_input_start_frame(&app->step_input);
    app->is_stepping = false;
    keep_time(app);
    shown->input = app->frame_input = orr_window_input(shown->window);
    if (app->step_ns)
        orr_input_extend(&app->step_input, shown->input);
    OrrWindowState window = orr_window_state(shown->window);
    if (window.refresh_hz != app->refresh_hz) {
        app->refresh_hz = window.refresh_hz;
        orr_solar_set_refresh(shown->solar, window.refresh_hz);
    }
    float scale = measure_canvas(app, window);
    shown->mouse = (OrrVec2){shown->input->mouse_x / scale, shown->input->mouse_y / scale};
    app->quitting = shown->input->quit;
    if (app->watch_is_stale)
        orr_app_watch_assets(app);
    orr_gfx_begin(shown->gfx, scale, app->def.background);
    app->in_frame = true;
    orr_solar_open_year(shown->solar);
}

static bool next_frame(App *app)
{
    const OrrApp *shown = &app->shown;
    bool has_posed = app->in_frame && shown->is_unattended && shown->time_s >= app->options.seconds;
    app->quitting |= shown->solar->stopping || has_posed;
    orr_app_finish_frame(app, !shown->is_unattended || app->quitting);
    if (app->quitting)
        return false;
    start_frame(app);
    return true;
}

bool orr_app_frame(OrrApp *app)
{
    ORR_ASSERT(app, "there is no app: orr_app_start failed");
    return next_frame((App *)app);
}

void orr_app_quit(OrrApp *app)
{
    ((App *)app)->quitting = true;
}

bool orr_app_step(OrrApp *app)
{
    App *inner = (App *)app;
    ORR_ASSERT(inner->step_ns, "the app was started with no step_hz");
    ORR_ASSERT(inner->in_frame, "steps are taken within orr_app_frame's loop");
    if (inner->is_stepping)
        orr_input_start_frame(&inner->step_input);
    inner->is_stepping = inner->owed_ns >= inner->step_ns;
    inner->owed_ns -= inner->is_stepping ? inner->step_ns : 0;
    app->input = inner->is_stepping ? &inner->step_input : inner->frame_input;
    app->delta_s = inner->is_stepping ? (float)(1 / inner->def.step_hz) : inner->frame_delta_s;
    return inner->is_stepping;
}
