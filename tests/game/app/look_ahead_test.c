/* Forecasts beside a real campaign, with one logic thread for both. */
#include "support/test.h"

#include "game/app/look_ahead.h"
#include "game/script/scripts.h"

typedef struct {
    Content *content;
    OrrThreads *threads;
    OrrSolar *solar;
    Session *session;
    LookAhead *look;
    OrrTime date; /* of the latest view */
    uint32_t views, forecasts;
    const Forecast *forecast;
} Watcher;

static void on_forecast(void *context, const Forecast *forecast)
{
    Watcher *watcher = context;
    watcher->forecast = forecast;
    watcher->forecasts++;
}

static void on_loaded(void *context, const Atlas *atlas)
{
    (void)atlas;
    Watcher *watcher = context;
    watcher->look = look_ahead_create(&(LookAheadDef){watcher->solar, watcher->threads,
                                                      session_settings(watcher->session),
                                                      on_forecast, watcher});
}

static void on_view(void *context, const SessionView *view)
{
    Watcher *watcher = context;
    watcher->date = view->snapshot->date;
    watcher->views++;
    look_ahead_see(watcher->look, view);
}

static void on_event(void *context, const Event *event)
{
    (void)context;
    (void)event;
}

static void on_date(void *context, SystemId system, OrrTime date)
{
    (void)context;
    (void)system;
    (void)date;
}

static void on_wake(void *context)
{
    (void)context;
}

#define RUN_UNTIL(watcher, condition)         \
    while (!(condition)) {                    \
        session_poll((watcher)->session);     \
        orr_solar_run_year((watcher)->solar); \
    }

static void begin(Watcher *watcher)
{
    OrrError error;
    *watcher = (Watcher){.content = scripts_load_content(&(ContentDef){0}, &error)};
    ck_assert_msg(watcher->content, "%s", error.message);
    watcher->threads = orr_threads_start(&(OrrThreadsDef){.has_window = true, .workers = 1});
    watcher->solar = orr_solar_create(&(OrrSolarDef){0});
    orr_solar_turn_circle(watcher->solar, 2);
    watcher->session = session_open(&(SessionDef){
        .content = watcher->content,
        .threads = watcher->threads,
        .setup = {3, 12, 1, content_rules(watcher->content)->campaign.start.difficulty},
        .listener = {.loaded = on_loaded,
                     .show = on_view,
                     .hear = on_event,
                     .date_changed = on_date,
                     .wake = on_wake,
                     .context = watcher}});
    RUN_UNTIL(watcher, watcher->views > 0);
}

static void end(Watcher *watcher)
{
    look_ahead_destroy(watcher->look);
    session_close(watcher->session);
    orr_threads_shutdown(watcher->threads);
    orr_solar_destroy(watcher->solar);
    content_destroy(watcher->content);
}

/* No machine would finish it within the test. */
#define ENDLESS (5000 * ORR_YEAR)

TEST(the_clock_runs_on_beside_a_forecast_and_a_newer_one_cancels_it)
{
    Watcher watcher;
    begin(&watcher);
    look_ahead_ask(watcher.look, ENDLESS);
    for (int tick = 0; tick < 4; tick++) {
        OrrTime before = watcher.date;
        session_step(watcher.session);
        RUN_UNTIL(&watcher, watcher.date > before);
    }
    ck_assert_uint_eq(watcher.forecasts, 0);
    look_ahead_ask(watcher.look, 3 * ORR_YEAR);
    look_ahead_ask(watcher.look, 2 * ORR_YEAR);
    RUN_UNTIL(&watcher, watcher.forecasts > 0);
    ck_assert_int_eq(watcher.forecast->from, watcher.date);
    ck_assert_int_eq(watcher.forecast->until, watcher.date + 2 * ORR_YEAR);
    OrrBookingInfo tasks[4];
    ck_assert_uint_eq(orr_solar_list(watcher.solar, tasks, 4), 0);
    end(&watcher);
}

TEST(a_forecast_is_of_the_view_that_was_asked_about_however_many_follow)
{
    Watcher watcher;
    begin(&watcher);
    session_configure(watcher.session, &(ClockSettings){.tick = ORR_HOUR, .multiplier = 1000});
    session_run(watcher.session, true);
    for (uint32_t round = 1; round <= 10; round++) {
        OrrTime asked = watcher.date;
        look_ahead_ask(watcher.look, ORR_YEAR);
        RUN_UNTIL(&watcher, watcher.forecasts == round && watcher.date > asked);
        ck_assert_int_eq(watcher.forecast->from, asked);
    }
    look_ahead_ask(watcher.look, ENDLESS);
    end(&watcher);
}
