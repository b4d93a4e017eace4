/* A campaign as the client meets it: its start, and the snapshots and events that arrive from it.
 * Main thread only. */
#include "game/client/shell/shell.h"

#include <string.h>

void client_new_game(Client *client, const GameSetup *setup)
{
    client->lobby.loading = true;
    client->loaded = false;
    client->lobby.loading_share = 0;
    client->lobby.failure[0] = '\0';
    screen_open(&client->screen, "menu");
    client->def.link.new_game(client->def.link.context, setup);
}

void client_show_progress(Client *client, double share)
{
    client->lobby.loading_share = share;
}

void client_game_failed(Client *client, const char *message)
{
    client->lobby.loading = false;
    orr_text_copy(client->lobby.failure, sizeof client->lobby.failure, message);
}

void client_begin_game(Client *client, const Atlas *atlas)
{
    Screen *screen = &client->screen;
    navigation_release_states(client);
    journeys_end_replay(screen);
    notices_clear(client);
    words_forget_events(screen);
    orr_texture_destroy(screen->gfx, client->campaign_view.story.picture);
    free(client->campaign_view.log);
    free(client->campaign_view.journeys.marks);
    client->campaign_view = (CampaignView){0};
    screen->atlas = atlas;
    screen->snapshot = NULL;
    screen->log = NULL;
    screen->log_count = 0;
    screen->running = screen->timeline_drag.is_on = false;
    screen->selected = (Place){0};
    screen->person = NO_PERSON;
    client->navigation.current = navigation_find("menu");
    client->navigation.next = NULL;
    client->navigation.history_count = 0;
    client->lobby.loading |= atlas != NULL;
    client->lobby.shows_menu_atlas = false;
    map_set_atlas(screen->map, atlas);
}

void lobby_show_sol(Screen *screen)
{
    Client *client = screen->client;
    if (screen->atlas || client->lobby.shows_menu_atlas || client->lobby.loading)
        return;
    if (!client->lobby.menu_atlas)
        client->lobby.menu_atlas = atlas_create_preview(screen->content, client->def.setup.seed);
    client->lobby.shows_menu_atlas = true;
    map_set_atlas(screen->map, client->lobby.menu_atlas);
}

static void apply_flags(Client *client)
{
    Screen *screen = &client->screen;
    const ClientFlags *flags = &client->def.flags;
    BodyId body = flags->focus ? atlas_find_body(&screen->atlas->systems[0], flags->focus) : 0;
    if (flags->focus && flags->view_au == 0)
        map_frame(screen->map, place_at(PLACE_BODY, 0, body));
    else if (flags->view_au > 0)
        map_focus(screen->map, place_at(PLACE_BODY, 0, body), flags->view_au);
    if (flags->screen)
        navigation_open_tab(screen, flags->screen);
    if (flags->autopilot)
        screen_send(screen, &(Command){.kind = COMMAND_AUTOPILOT, .with.toggle.on = true});
    if (flags->play)
        screen_set_running(screen, true);
}

static void begin_campaign_view(Client *client)
{
    Screen *screen = &client->screen;
    double now_s = (double)screen->snapshot->date;
    client->campaign_view.begun = true;
    client->campaign_view.autopilot = !client->flags_spent && client->def.flags.autopilot;
    client->campaign_view.glide = (Glide){.shown_s = now_s, .from_s = now_s, .to_s = now_s};
    client->lobby.loading = false;
    clock_configure(client, true);
    map_set_angles(screen->map, MAP_TILT_RAD, 0);
    map_focus(screen->map, place_at(PLACE_SYSTEM, screen->snapshot->empire.capital.system, 0), 0);
    screen_open(screen, "system");
    if (screen->atlas->notice)
        screen_notify(screen, ORR_TONE_BAD, screen->atlas->notice);
    if (!client->flags_spent)
        apply_flags(client);
    client->flags_spent = true;
    map_settle(screen->map);
    client->campaign_view.journeys.branch = travel_timeline(screen)->branch;
    client->campaign_view.journeys.marked_until = INT64_MIN;
    if (!travel_timeline(screen)->is_past)
        story_offer_next(screen);
}

/* A fleet is followed from system to system. One that is gone, or a contact that is forgotten, is
 * let go. */
static void follow_selection(Screen *screen)
{
    const Fleet *fleet = screen_selected_fleet(screen);
    if (fleet)
        screen->selected = place_of_fleet(fleet);
    else if (screen->selected.kind == PLACE_FLEET &&
             !snapshot_contact(screen->snapshot, screen->selected))
        screen->selected = (Place){0};
}

void client_show(Client *client, const Snapshot *snapshot, ClockState clock)
{
    Screen *screen = &client->screen;
    ORR_ASSERT(screen->atlas, "a snapshot came before client_begin_game");
    forecasts_see(client, snapshot, clock);
    screen->snapshot = snapshot;
    if (clock.timeline.journeys != client->campaign_view.clock.timeline.journeys)
        journeys_forget_the_present(client);
    client->campaign_view.clock = clock;
    client->animating = true;
    if (!client->campaign_view.begun)
        begin_campaign_view(client);
    if (screen_is_up_to_date(screen))
        screen->running = clock.running;
    follow_selection(screen);
}

bool campaign_view_keep(Client *client, const Event *heard, Event *event)
{
    Screen *screen = &client->screen;
    *event = *heard;
    if (!words_join_event(screen, event))
        return false;
    CampaignView *campaign_view = &client->campaign_view;
    enum { LINE_LIMIT = 200000, LINES_KEPT = LINE_LIMIT / 2 };
    if (screen->log_count == LINE_LIMIT) {
        memcpy(campaign_view->log, campaign_view->log + LINES_KEPT, LINES_KEPT * sizeof *event);
        screen->log_count = LINES_KEPT;
        screen->log_cuts++;
    }
    if (event->kind != EVENT_REFUSED) {
        campaign_view->log = orr_grow(campaign_view->log, &campaign_view->log_capacity,
                                      screen->log_count + 1, sizeof *event);
        campaign_view->log[screen->log_count++] = *event;
        screen->log = campaign_view->log;
    }
    return true;
}

void client_hear(Client *client, const Event *heard)
{
    CampaignView *campaign_view = &client->campaign_view;
    Event whole;
    const Event *event = &whole;
    if (!campaign_view_keep(client, heard, &whole))
        return;
    /* What is heard before the first snapshot is history, and no news. */
    if (campaign_view->begun)
        notices_hear(client, event);
    if (campaign_view->begun && event->kind == EVENT_SCRIPT_FAULT)
        orr_log("%s (%s was stopped)", event->text, event->name.text);
    if (campaign_view->begun && !campaign_view->autopilot && !campaign_view->journeys.was_past &&
        (event->kind == EVENT_VICTORY || event->kind == EVENT_DEFEAT))
        campaign_view->ending_film = event_kinds.names[event->kind];
    client->animating = true;
}

void client_date_changed(Client *client, SystemId system, OrrTime date)
{
    client->campaign_view.date_events++;
    if (system == NO_SYSTEM)
        client->campaign_view.heard_date = date;
}

const Fleet *screen_selected_fleet(const Screen *screen)
{
    if (!screen->snapshot || screen->selected.kind != PLACE_FLEET)
        return NULL;
    return snapshot_fleet(screen->snapshot, screen->selected.index);
}

bool screen_is_up_to_date(const Screen *screen)
{
    return screen->client->campaign_view.clock.requests_done >=
           screen->client->campaign_view.requests;
}

void screen_send(Screen *screen, const Command *command)
{
    Client *client = screen->client;
    if (!journeys_allow_command(screen))
        return;
    if (!client->def.link.command(client->def.link.context, command)) {
        screen_notify(screen, ORR_TONE_WARNING, say(screen, "hud.too_many_commands"));
        return;
    }
    client->campaign_view.requests++;
    ChecklistProgress *checklist = &client->campaign_view.checklist;
    checklist->queued_building |= command->kind == COMMAND_BUILD;
    checklist->queued_tech |= command->kind == COMMAND_RESEARCH;
    checklist->set_target |= command->kind == COMMAND_STOCK_TARGET ||
                             command->kind == COMMAND_COLONY_ROLE ||
                             command->kind == COMMAND_BEST_ROLE;
    if (command->kind == COMMAND_ORDERS && command->with.give.order_count > 0)
        sound_order(screen->sound, command->with.give.orders[0].kind);
    else
        sound_cue(screen->sound, CUE_CONFIRM, 0);
}

const ChecklistProgress *screen_checklist(const Screen *screen)
{
    return &screen->client->campaign_view.checklist;
}

bool screen_is_on_autopilot(const Screen *screen)
{
    return screen->client->campaign_view.autopilot;
}
