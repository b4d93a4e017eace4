/* The screenshot and the figures that the program writes as it exits. */
#include "game/app/app.h"

#include <jansson.h>

enum { FIGURE_DIGITS = 4 };

/* A frame is gone once it is presented, and nobody knows which will be the last. So it is drawn
 * again, which also keeps the writing out of the frame times. */
static bool write_screenshot(App *app, const char *path, OrrError *error)
{
    OrrInput still = {.mouse_x = app->year.mouse.x, .mouse_y = app->year.mouse.y};
    client_finish_surfaces(app->client);
    client_draw(app->client, &still, (double)orr_clock_now_ns(NULL) / 1e9);
    return orr_gfx_screenshot(app->gfx, path, error);
}

static json_t *describe_threads(OrrThreads *threads)
{
    OrrThreadStats stats = orr_threads_stats(threads);
    return json_pack("{si si sI sI sI}", "cap", (int)stats.cap, "peak", (int)stats.peak, "created",
                     (json_int_t)stats.created, "reused", (json_int_t)stats.reused, "expired",
                     (json_int_t)stats.expired);
}

static json_t *describe_run(const App *app)
{
    static const char *const planet_names[] = {"mercury", "venus", "earth", "mars"};
    OrrSolarStats solar = orr_solar_stats(app->solar);
    json_t *crossings = json_object();
    for (OrrPlanet planet = 0; planet < ORR_PLANET_COUNT; planet++)
        json_object_set_new(crossings, planet_names[planet],
                            json_integer((json_int_t)solar.crossings[planet]));
    ClientStatus status = client_status(app->client);
    OrrDateText date = orr_date_format(app->date);

    json_t *run = json_pack("{sf sI sf sf}", "solar_year_ms", solar.year_ms, "frames",
                            (json_int_t)solar.frames, "frame_ms_p50",
                            orr_solar_frame_percentile_ms(app->solar, 0.5), "frame_ms_p99",
                            orr_solar_frame_percentile_ms(app->solar, 0.99));
    json_object_set_new(run, "crossings", crossings);
    json_object_set_new(run, "threads", describe_threads(app->threads));
    json_object_set_new(run, "date", app->has_date ? json_string(date.text) : json_null());
    json_object_set_new(run, "date_events", json_integer((json_int_t)app->date_events));
    json_object_set_new(run, "bodies_drawn", json_integer(client_bodies_drawn(app->client)));
    json_object_set_new(run, "audio", json_boolean(status.audio));
    CutsceneStatus films = client_cutscene_status(app->client);
    json_object_set_new(run, "video",
                        json_pack("{sI sI}", "shown", (json_int_t)films.shown, "dropped",
                                  (json_int_t)films.dropped));
    return run;
}

int app_write_results(App *app)
{
    const AppFlags *flags = &app->flags;
    int status = STATUS_DONE;
    OrrError error;
    if (flags->screenshot.given && !write_screenshot(app, flags->screenshot.text, &error))
        status = cli_fail(&error);
    if (flags->state.given && !client_write_state(app->client, flags->state.text, &error))
        status = cli_fail(&error);
    if (flags->stats.given &&
        cli_write_json(flags->stats.text, describe_run(app), FIGURE_DIGITS) != STATUS_DONE)
        status = STATUS_BAD_INPUT;
    return status;
}
