/* All that the main thread does, as appointments in the solar year. Mercury gathers input, Venus
 * hears from the game's thread, Earth uploads, Mars draws, and deferred systems take the rest. */
#include "game/app/app.h"

enum {
    NS_PER_MS = 1000000,
    IDLE_YEAR_MS = 500,
    FRAMES_AWAKE = 4, /* the interface takes a frame or two to settle after a change */
};
#define STATE_REST_S 0.1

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

static OrrBooking book(App *app, OrrBookingDef def)
{
    OrrBooking booking;
    OrrError error;
    def.context = app;
    ORR_ASSERT(orr_solar_book(app->solar, &def, &booking, &error), "%s: %s", def.name,
               error.message);
    return booking;
}

OrrBooking app_book(App *app, const char *name, OrrPlanet planet, double seconds,
                    OrrInterruptFn *run)
{
    uint32_t cycles = orr_solar_cycles(app->solar, planet, seconds);
    return book(app, (OrrBookingDef){planet, cycles, run, .keeps_time = true, .name = name});
}

static void end_state_rest(void *context)
{
    ((App *)context)->year.state_rests = false;
}

/* Straight after a frame, so that the widgets and the snapshot in it agree. The last frame before
 * the loop idles is always written. */
static void write_state(App *app)
{
    Year *year = &app->year;
    if (!app->flags.state.given || !year->state_is_stale || (year->drew && year->state_rests))
        return;
    if (!client_write_state(app->client, app->flags.state.text, &app->error)) {
        app->failed = true;
        app_quit(app);
    }
    year->state_is_stale = false;
    year->state_rests = true;
    orr_solar_cancel(app->solar, year->state_rest);
    year->state_rest = app_book(app, "state", ORR_EARTH, STATE_REST_S, end_state_rest);
}

static void use_spare_time(void *context, int64_t spare_ns)
{
    App *app = context;
    client_use_spare_time(app->client, spare_ns);
    write_state(app);
}

void app_create_year(App *app)
{
    app->year.refresh_hz = orr_window_state(app->window).refresh_hz;
    app->solar = orr_solar_create(&(OrrSolarDef){.refresh_hz = app->year.refresh_hz,
                                                 .present = present,
                                                 .set_vsync = set_vsync,
                                                 .wait_for_input = wait_for_input,
                                                 .use_spare_time = use_spare_time,
                                                 .context = app});
    book(app,
         (OrrBookingDef){ORR_MERCURY, .run = gather_input, .count = ORR_FOREVER, .name = "input"});
    book(app,
         (OrrBookingDef){ORR_VENUS, .run = hear_from_game, .count = ORR_FOREVER, .name = "news"});
    book(app, (OrrBookingDef){ORR_EARTH, .run = upload, .count = ORR_FOREVER, .name = "uploads"});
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
