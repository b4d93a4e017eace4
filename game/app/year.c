/* All that the main thread does, as appointments in the solar year. Mercury gathers input, Venus
 * hears from the game's thread, Earth uploads, Mars draws, and chores take the time left over. */
#include "game/app/app.h"

enum {
    NS_PER_MS = 1000000,
    IDLE_YEAR_MS = 500,
    FRAMES_AWAKE = 4, /* the interface takes a frame or two to settle after a change */
    STATE_PERIOD_NS = 100 * NS_PER_MS,
    /* Where frames leave no time over, chores are still given this much, this often. */
    CHORES_PATIENCE_NS = 200 * NS_PER_MS,
    CHORES_LEAST_NS = 2 * NS_PER_MS,
};

void app_quit(App *app)
{
    app->quitting = true;
    orr_solar_stop(app->solar);
}

void app_stay_awake(App *app)
{
    app->year.frames_to_stay_awake = FRAMES_AWAKE;
}

static void gather_input(void *context)
{
    orr_window_pump(((App *)context)->window);
}

static void hear_from_game(void *context)
{
    app_poll(context);
}

static void upload(void *context)
{
    App *app = context;
    client_upload(app->client);
    app_tend_mods(app);
}

/* The first run of the loop ends when the screen has loaded, and the second counts its frames. */
static void count_frame(App *app, bool loaded)
{
    if (app->year.counting ? app->flags.frames.given &&
                                 orr_solar_stats(app->solar).frames + 1 >= app->flags.frames.whole
                           : loaded)
        orr_solar_stop(app->solar);
}

static void end_with_the_cutscene(App *app)
{
    CutsceneStatus cutscene = client_cutscene_status(app->client);
    if (!cutscene.is_over)
        return;
    if (cutscene.fault) {
        orr_fail(&app->error, "%s", cutscene.fault);
        app->failed = true;
    }
    app_quit(app);
}

static void draw(void *context)
{
    App *app = context;
    /* Until the campaign's first view comes, the last picture is better than the menu. */
    if (app->mods.carry == CARRY_LANDING) {
        app->year.drew = false;
        return;
    }
    const OrrInput *input = orr_window_input(app->window);
    OrrWindowState window = orr_window_state(app->window);
    if (window.refresh_hz != app->year.refresh_hz) {
        app->year.refresh_hz = window.refresh_hz;
        orr_solar_set_refresh(app->solar, window.refresh_hz);
    }
    if (input->quit)
        app_quit(app);
    bool is_timed = app->flags.frames.given;
    if (input->active || is_timed || !app->year.counting || client_status(app->client).busy)
        app_stay_awake(app);

    /* Nobody would see it, though the game may go on. */
    bool is_unseen = window.minimised && app->year.counting && !is_timed && !input->active;
    app->year.drew = app->year.frames_to_stay_awake > 0 && !is_unseen;
    if (app->year.drew) {
        app->year.frames_to_stay_awake--;
        app->year.mouse = (OrrVec2){input->mouse_x, input->mouse_y};
        client_draw(app->client, input, (double)orr_clock_now_ns(NULL) / 1e9);
        app->year.state_is_stale = true;
        end_with_the_cutscene(app);
    }
    bool idles = !is_timed && app->mods.carry == CARRY_NONE && !app->year.drew;
    orr_solar_set_idle(app->solar, idles ? IDLE_YEAR_MS : 0);
    count_frame(app, client_status(app->client).loaded);
}

static void present(void *context)
{
    App *app = context;
    if (app->year.drew)
        orr_window_present(app->window);
}

static bool set_vsync(void *context, uint32_t refreshes)
{
    return refreshes <= 1 && orr_window_set_vsync(((App *)context)->window, refreshes == 1);
}

/* A wake that came after Venus's last crossing may have been swallowed with Mars's input. */
static void wait_for_input(void *context, int64_t longest_ns)
{
    App *app = context;
    if (!atomic_exchange(&app->year.woken, false))
        orr_window_wait(app->window, (uint32_t)(longest_ns / NS_PER_MS));
}

static bool keep_settings(void *context)
{
    client_tidy(((App *)context)->client, (double)orr_clock_now_ns(NULL) / 1e9);
    return false;
}

/* The last frame before the loop idles is always written. */
static bool state_is_due(void *context)
{
    const App *app = context;
    return app->flags.state.given && app->year.state_is_stale &&
           (!app->year.drew ||
            orr_clock_now_ns(NULL) - app->year.state_written_ns >= STATE_PERIOD_NS);
}

static bool write_state(void *context)
{
    App *app = context;
    if (!client_write_state(app->client, app->flags.state.text, &app->error)) {
        app->failed = true;
        app_quit(app);
    }
    app->year.state_is_stale = false;
    app->year.state_written_ns = orr_clock_now_ns(NULL);
    return false;
}

static void do_chores(void *context, int64_t spare_ns)
{
    App *app = context;
    int64_t now_ns = orr_clock_now_ns(NULL);
    bool overdue = !app->year.drew || now_ns - app->year.chores_done_ns > CHORES_PATIENCE_NS;
    if (overdue && spare_ns < CHORES_LEAST_NS)
        spare_ns = CHORES_LEAST_NS;
    if (orr_schedule_run_deferred(app->chores, NULL, now_ns + spare_ns))
        app->year.chores_done_ns = now_ns;
}

static OrrSchedule *create_chores(App *app)
{
    OrrSchedule *chores = orr_schedule_create();
    orr_schedule_add(chores, &(OrrScheduleSystemDef){
                                 .name = "app:settings", .resume = keep_settings, .context = app});
    orr_schedule_add(chores, &(OrrScheduleSystemDef){.name = "app:state",
                                                     .condition = state_is_due,
                                                     .resume = write_state,
                                                     .context = app});
    OrrError error;
    bool built = orr_schedule_build(chores, &error);
    ORR_ASSERT(built, "%s", error.message);
    return chores;
}

void app_create_year(App *app)
{
    app->chores = create_chores(app);
    app->year.refresh_hz = orr_window_state(app->window).refresh_hz;
    app->solar = orr_solar_create(&(OrrSolarDef){.refresh_hz = app->year.refresh_hz,
                                                 .present = present,
                                                 .set_vsync = set_vsync,
                                                 .wait_for_input = wait_for_input,
                                                 .use_spare_time = do_chores,
                                                 .context = app});
    OrrInterruptFn *const duties[] = {
        [ORR_MERCURY] = gather_input, [ORR_VENUS] = hear_from_game, [ORR_EARTH] = upload};
    for (OrrPlanet planet = ORR_MERCURY; planet < ORR_MARS; planet++) {
        OrrBookingDef def = {
            .planet = planet, .run = duties[planet], .context = app, .count = ORR_FOREVER};
        OrrError error;
        bool booked = orr_solar_book(app->solar, &def, NULL, &error);
        ORR_ASSERT(booked, "%s", error.message);
    }
    orr_solar_add_object(app->solar, draw, app);
}

void app_run(App *app)
{
    orr_solar_start(app->solar);
    if (app->quitting)
        return;
    orr_solar_reset_stats(app->solar);
    app->date_events = 0;
    app->year.counting = true;
    orr_solar_start(app->solar);
}
