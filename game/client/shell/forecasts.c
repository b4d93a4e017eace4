#include "game/client/shell/shell.h"

enum { USUAL_YEARS = 5 };

/* While the clock runs, a forecast is made no oftener than this. */
#define REST_S 0.25

void forecasts_see(Client *client, const Snapshot *snapshot, ClockState clock)
{
    Forecasts *forecasts = &client->campaign_view.forecasts;
    forecasts->is_fresh = false;
    forecasts->can_wait &= clock.running && snapshot->date >= forecasts->seen &&
                           clock.requests_done == client->campaign_view.clock.requests_done;
    forecasts->seen = snapshot->date;
}

void client_show_forecast(Client *client, const Forecast *forecast)
{
    client->campaign_view.forecasts.latest = forecast;
    client->campaign_view.forecasts.is_coming = false;
    client->animating = true;
}

/* A running clock would cancel each request with the next, so then one is left to finish. */
static void ask_if_due(Screen *screen)
{
    Forecasts *forecasts = &screen->client->campaign_view.forecasts;
    const Link *link = &screen->client->def.link;
    if (forecasts->is_fresh || !link->look_ahead)
        return;
    screen_animate(screen);
    if (forecasts->can_wait &&
        (forecasts->is_coming || screen->now_s - forecasts->asked_at_s < REST_S))
        return;
    forecasts->is_fresh = forecasts->can_wait = forecasts->is_coming = true;
    forecasts->asked_at_s = screen->now_s;
    link->look_ahead(link->context, screen_forecast_years(screen) * ORR_YEAR);
}

const Forecast *screen_forecast(Screen *screen)
{
    ask_if_due(screen);
    const Forecast *latest = screen->client->campaign_view.forecasts.latest;
    OrrTime date = screen->snapshot->date;
    return latest && latest->from <= date && date < latest->until ? latest : NULL;
}

bool screen_forecast_is_fresh(const Screen *screen)
{
    const Forecasts *forecasts = &screen->client->campaign_view.forecasts;
    return forecasts->is_fresh && !forecasts->is_coming;
}

int32_t screen_forecast_years(const Screen *screen)
{
    int32_t years = screen->client->campaign_view.forecasts.years;
    return years ? years : USUAL_YEARS;
}

void screen_set_forecast_years(Screen *screen, int32_t years)
{
    Forecasts *forecasts = &screen->client->campaign_view.forecasts;
    forecasts->years = years;
    forecasts->is_fresh = forecasts->can_wait = false;
}
