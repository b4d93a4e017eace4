/* The game's clock, as the player works it and as the map shows it. Main thread only. */
#include "game/client/shell/shell.h"

/* A slow tick is not drawn out for longer than this, and a stop is reached at least this soon. */
#define LONGEST_GLIDE_S 1.0
#define PAUSED_GLIDE_S 0.15

void clock_configure(Client *client, bool always)
{
    CampaignView *campaign_view = &client->campaign_view;
    ClockSettings wanted = client->screen.settings.clock;
    for (EventKind kind = 0; campaign_view->autopilot && kind < event_kinds.count; kind++)
        if (wanted.urgencies.of[kind] == URGENCY_STOP)
            wanted.urgencies.of[kind] = URGENCY_NOTIFY;
    journeys_adjust_clock(client, &wanted);
    if (!campaign_view->begun ||
        (!always && settings_same_clock(&wanted, &campaign_view->configured)))
        return;
    campaign_view->configured = wanted;
    campaign_view->requests++;
    client->def.link.configure(client->def.link.context, &wanted);
}

void screen_set_running(Screen *screen, bool running)
{
    Client *client = screen->client;
    if (!screen->snapshot || running == screen->running)
        return;
    clock_configure(client, false);
    if (running)
        notices_drop_stops(client);
    screen->running = running;
    client->campaign_view.requests++;
    client->def.link.run(client->def.link.context, running);
    sound_cue(screen->sound, running ? CUE_RUN : CUE_PAUSE, 0);
}

void clock_step(Screen *screen)
{
    Client *client = screen->client;
    screen_set_running(screen, false);
    clock_configure(client, false);
    notices_drop_stops(client);
    client->campaign_view.requests++;
    client->def.link.step(client->def.link.context);
}

OrrTime clock_date(const Client *client)
{
    const Snapshot *snapshot = client->screen.snapshot;
    const SystemView *view = snapshot_system(snapshot, map_view(client->screen.map).system);
    return view && view->date > snapshot->date ? view->date : snapshot->date;
}

/* The map runs up to one tick behind the game, and never ahead: what it shows has happened. */
void clock_glide(Client *client)
{
    const Screen *screen = &client->screen;
    if (!screen->snapshot)
        return;
    Glide *glide = &client->campaign_view.glide;
    double date_s = (double)clock_date(client);
    double lasts_s =
        fmin((double)client->campaign_view.clock.tick_period_ns / 1e9, LONGEST_GLIDE_S);
    if (!screen->running)
        lasts_s = PAUSED_GLIDE_S;
    /* It aims a little late, so that a tick which is a frame overdue does not halt the motion. */
    if (date_s != glide->to_s || lasts_s * 2 < glide->lasts_s)
        *glide = (Glide){.from_s = glide->shown_s,
                         .to_s = date_s,
                         .began_s = screen->now_s - fmin(screen->elapsed_s, lasts_s / 4),
                         .lasts_s = lasts_s * 1.2};
    double share = glide->lasts_s > 0 ? (screen->now_s - glide->began_s) / glide->lasts_s : 1;
    glide->shown_s =
        share < 1 ? glide->from_s + (glide->to_s - glide->from_s) * share : glide->to_s;
    client->animating |= glide->shown_s != glide->to_s;
}
