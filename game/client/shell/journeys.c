/* Journeys through the history: asking for one, what changes on arrival, and replays.
 * Main thread only. */
#include "game/client/shell/shell.h"

#define CAMPAIGN_REPLAY_TICK (30 * ORR_DAY)
enum { CAMPAIGN_REPLAY_SPEED = 4, LEAD_IN_ROUNDS = 4 };

static Journeys *journeys_of(const Screen *screen)
{
    return &screen->client->campaign_view.journeys;
}

const Timeline *travel_timeline(const Screen *screen)
{
    return &screen->client->campaign_view.clock.timeline;
}

static bool is_a_mark(const Event *event)
{
    return event_def(event->kind)->milestone != MILESTONE_NEVER ||
           event->kind == EVENT_BATTLE_BEGAN || event->kind == EVENT_STORY;
}

const Mark *travel_marks(const Screen *screen, uint32_t *count)
{
    *count = journeys_of(screen)->mark_count;
    return journeys_of(screen)->marks;
}

static int weight_of(const Event *event)
{
    return event_def(event->kind)->milestone == MILESTONE_EACH
               ? 2
               : event->kind == EVENT_BATTLE_BEGAN && !event->routine;
}

static void gather_marks(Screen *screen)
{
    Journeys *journeys = journeys_of(screen);
    if (journeys->log_cuts != screen->log_cuts) {
        journeys->log_cuts = screen->log_cuts;
        journeys->sifted = 0;
        journeys->marked_until =
            journeys->mark_count ? journeys->marks[journeys->mark_count - 1].date : INT64_MIN;
    }
    for (; journeys->sifted < screen->log_count; journeys->sifted++) {
        const Event *event = &screen->log[journeys->sifted];
        if (!is_a_mark(event) || (journeys->mark_count && event->date <= journeys->marked_until))
            continue;
        journeys->marks = orr_grow(journeys->marks, &journeys->mark_capacity,
                                   journeys->mark_count + 1, sizeof(Mark));
        Mark *mark = &journeys->marks[journeys->mark_count++];
        *mark = (Mark){event->date, event->kind, screen_event_icon(event), screen_event_tone(event),
                       .weight = weight_of(event)};
        orr_text_copy(mark->text, sizeof mark->text, words_event(screen, event));
    }
}

void journeys_end_replay(Screen *screen)
{
    Replay *replay = &journeys_of(screen)->replay;
    if (replay->kind == REPLAY_NONE)
        return;
    screen->settings.clock.tick = replay->tick;
    screen->settings.clock.multiplier = replay->multiplier;
    *replay = (Replay){0};
}

static void ask(Screen *screen, Travel travel)
{
    Client *client = screen->client;
    Journeys *journeys = journeys_of(screen);
    journeys_end_replay(screen);
    journeys->last_kind = travel.kind;
    journeys->left_on = screen->snapshot->date;
    screen->running &= travel.kind == TRAVEL_PLAY_ON;
    client->campaign_view.requests++;
    client->def.link.travel(client->def.link.context, &travel);
}

void travel_to(Screen *screen, uint32_t branch, OrrTime date)
{
    ask(screen, (Travel){TRAVEL_TO_DATE, branch, date});
}

static void refuse(Screen *screen, const char *key)
{
    screen_notify(screen, ORR_TONE_WARNING, say(screen, key));
    sound_cue(screen->sound, CUE_REFUSE, 0);
}

/* While the snapshot lags, only the game's thread knows whether it can. */
static void step_through_commands(Screen *screen, TravelKind kind, bool can, const char *why_not)
{
    const Timeline *timeline = travel_timeline(screen);
    if (timeline->is_ironman || timeline->is_past)
        refuse(screen, timeline->is_ironman ? "history.ironman.no_undo" : "history.past.no_undo");
    else if (!can && screen_is_up_to_date(screen))
        refuse(screen, why_not);
    else
        ask(screen, (Travel){.kind = kind});
}

void travel_undo(Screen *screen)
{
    step_through_commands(screen, TRAVEL_UNDO, travel_timeline(screen)->can_undo,
                          "history.no_undo");
}

void travel_redo(Screen *screen)
{
    step_through_commands(screen, TRAVEL_REDO, travel_timeline(screen)->can_redo,
                          "history.no_redo");
}

bool journeys_allow_command(Screen *screen)
{
    const Timeline *timeline = travel_timeline(screen);
    if (timeline->is_ironman && timeline->is_past)
        refuse(screen, "history.ironman.no_branch");
    return !timeline->is_ironman || !timeline->is_past;
}

void travel_play_on(Screen *screen)
{
    if (journeys_allow_command(screen))
        ask(screen, (Travel){.kind = TRAVEL_PLAY_ON});
}

bool travel_can_replay(const Screen *screen, OrrTime date)
{
    const Timeline *timeline = travel_timeline(screen);
    for (uint32_t i = 0; i < timeline->gap_count; i++)
        if (date >= timeline->gaps[i].from && date < timeline->gaps[i].to)
            return false;
    return date >= timeline->start && date < timeline->end;
}

static void begin_replay(Screen *screen, OrrTime from, Replay replay, OrrTime tick, double speed)
{
    travel_to(screen, travel_timeline(screen)->branch, from);
    ClockSettings *clock = &screen->settings.clock;
    replay.tick = clock->tick;
    replay.multiplier = clock->multiplier;
    journeys_of(screen)->replay = replay;
    clock->tick = tick;
    clock->multiplier = speed;
}

void travel_replay_battle(Screen *screen, const Report *report)
{
    OrrTime round_s = screen->rules->campaign.combat.round_s;
    begin_replay(screen, report->began - LEAD_IN_ROUNDS * round_s,
                 (Replay){REPLAY_BATTLE,
                          .place = place_of_position(report->system, report->position),
                          .until = report->ended + round_s},
                 round_s, 1);
}

void travel_replay_campaign(Screen *screen)
{
    const Timeline *timeline = travel_timeline(screen);
    OrrTime from = timeline->start;
    for (uint32_t i = 0; i < timeline->gap_count; i++)
        from = timeline->gaps[i].to < timeline->end ? timeline->gaps[i].to : from;
    begin_replay(screen, from, (Replay){REPLAY_CAMPAIGN, .until = timeline->end},
                 CAMPAIGN_REPLAY_TICK, CAMPAIGN_REPLAY_SPEED);
    navigation_open_tab(screen, "galaxy");
}

bool travel_has_lifted_fog(const Screen *screen)
{
    return screen->client->campaign_view.configured.lifts_fog;
}

void journeys_adjust_clock(const Client *client, ClockSettings *settings)
{
    const Timeline *timeline = &client->campaign_view.clock.timeline;
    if (!timeline->is_past)
        return;
    settings->lifts_fog =
        timeline->has_ended && client->navigation.current == navigation_find("galaxy");
    bool is_quiet = client->campaign_view.journeys.replay.kind == REPLAY_CAMPAIGN;
    for (EventKind kind = 0; kind < event_kinds.count; kind++)
        if (settings->urgencies.of[kind] != URGENCY_LOG)
            settings->urgencies.of[kind] = is_quiet ? URGENCY_LOG : URGENCY_NOTIFY;
}

static void tend_replay(Screen *screen)
{
    Replay *replay = &journeys_of(screen)->replay;
    if (replay->kind == REPLAY_NONE || !screen_is_up_to_date(screen))
        return;
    if (!replay->has_begun) {
        replay->has_begun = true;
        if (replay->kind == REPLAY_BATTLE)
            screen_go_to(screen, replay->place);
        screen_set_running(screen, true);
    }
    if (replay->kind == REPLAY_BATTLE && !replay->is_framed)
        replay->is_framed = screen_show_battle(screen, replay->place.system);
    if (screen->snapshot->date >= replay->until || !travel_timeline(screen)->is_past) {
        screen_set_running(screen, false);
        journeys_end_replay(screen);
    }
}

static void forget_marks(Journeys *journeys, uint32_t branch)
{
    journeys->branch = branch;
    journeys->mark_count = journeys->sifted = 0;
    journeys->marked_until = INT64_MIN;
}

void journeys_tend(Screen *screen)
{
    Journeys *journeys = journeys_of(screen);
    const Timeline *timeline = travel_timeline(screen);
    if (journeys->arrivals != timeline->journeys)
        return; /* its log is still on the way */
    if (journeys->branch != timeline->branch) {
        forget_marks(journeys, timeline->branch);
        if (journeys->was_past)
            screen_notify(screen, ORR_TONE_ACCENT, say(screen, "history.branched"));
    }
    if (journeys->was_past && !timeline->is_past)
        story_offer_next(screen);
    journeys->was_past = timeline->is_past;
    gather_marks(screen);
    tend_replay(screen);
    clock_configure(screen->client, false);
}

void journeys_take_keys(Screen *screen)
{
    const OrrInput *input = screen->input;
    if (input->control && orr_ui_take_key(screen->ui, (OrrKey)'z'))
        (input->shift ? travel_redo : travel_undo)(screen);
}

void journeys_forget_the_present(Client *client)
{
    Screen *screen = &client->screen;
    CampaignView *campaign_view = &client->campaign_view;
    double date_s = (double)clock_date(client);
    campaign_view->glide = (Glide){.shown_s = date_s, .from_s = date_s, .to_s = date_s};
    campaign_view->heard_date = screen->snapshot->date;
    notices_clear(client);
    campaign_view->dialog = DIALOG_NONE;
    campaign_view->story.answered = 0;
    campaign_view->battle_heard = (BattleHeard){0};
    campaign_view->ending_film = NULL;
    words_forget_events(screen);
    screen->log_count = 0;
    screen->log_cuts++;
    navigation_forget_the_present(client);
}

void client_arrive(Client *client, const Event *log, uint32_t count, const char *fault)
{
    Screen *screen = &client->screen;
    Journeys *journeys = journeys_of(screen);
    const Timeline *timeline = travel_timeline(screen);
    journeys_forget_the_present(client);
    for (uint32_t i = 0; i < count; i++)
        campaign_view_keep(client, &log[i], &(Event){0});
    journeys->arrivals++;
    journeys->was_past = timeline->is_past;
    if (journeys->branch != timeline->branch)
        forget_marks(journeys, timeline->branch);
    if (!timeline->is_past)
        story_offer_next(screen);
    if (fault) {
        journeys_end_replay(screen);
        screen_notify(screen, ORR_TONE_BAD, say(screen, "history.failed", "cause", fault));
    } else if (journeys->last_kind == TRAVEL_UNDO || journeys->last_kind == TRAVEL_REDO) {
        const char *key = words_format(screen, "history.%s%s",
                                       journeys->last_kind == TRAVEL_UNDO ? "undone" : "redone",
                                       journeys->left_on == screen->snapshot->date ? "" : ".moved");
        screen_notify(screen, ORR_TONE_PLAIN,
                      say(screen, key, "date", units_date(screen, screen->snapshot->date)));
    }
    client->animating = true;
}

void client_tell_of_loss(Client *client, TimelineGap lost)
{
    Screen *screen = &client->screen;
    if (lost.is_lost)
        shell_tell(client, ORR_TONE_WARNING,
                   say(screen, "history.lost", "from", units_date(screen, lost.from), "to",
                       units_date(screen, lost.to)));
}

void client_tell_of_disk(Client *client, const char *cause)
{
    Screen *screen = &client->screen;
    shell_tell(client, ORR_TONE_WARNING,
               cause ? say(screen, "history.not_kept", "cause", cause)
                     : say(screen, "history.lean"));
}
