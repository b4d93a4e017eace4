/* The bar along the bottom: run, step, the date, the tick, the speed, alarms and the timeline. Main
 * thread only.
 */
#include "game/client/hud/hud.h"
#include "game/client/shell/shell.h"
#include "game/client/widgets/timeline.h"

static const OrrTime TICKS[] = {5,       30,          5 * ORR_MINUTE, ORR_HOUR, 8 * ORR_HOUR,
                                ORR_DAY, 5 * ORR_DAY, 30 * ORR_DAY};
static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8};

void clock_change_tick(Screen *screen, bool longer)
{
    OrrTime now = screen->settings.clock.tick;
    for (size_t i = 0; i < ORR_COUNT(TICKS); i++) {
        OrrTime tick = TICKS[longer ? ORR_COUNT(TICKS) - 1 - i : i];
        if (longer ? tick > now : tick < now)
            screen->settings.clock.tick = tick;
    }
}

static void draw_date(Screen *screen, OrrRect rect)
{
    const CampaignView *campaign_view = &screen->client->campaign_view;
    /* Date events come during a tick, and so keep the date moving through one that takes long. */
    OrrTime date = clock_date(screen->client);
    if (screen->running && campaign_view->heard_date > date)
        date = campaign_view->heard_date;
    OrrDate day = orr_date_from_time(date);
    orr_ui_label(screen->ui, orr_cut_right(&rect, 62),
                 (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT},
                 words_format(screen, "%02d:%02d:%02d", day.hour, day.minute, day.second));
    orr_ui_label(screen->ui, rect, (OrrLabel){.type = ORR_TYPE_TITLE, .align = ORR_ALIGN_RIGHT},
                 units_date(screen, date));
}

static void draw_ticks(Screen *screen, OrrRect rect)
{
    const char *labels[ORR_COUNT(TICKS)];
    uint32_t chosen = ORR_UI_NONE;
    for (uint32_t i = 0; i < ORR_COUNT(TICKS); i++) {
        labels[i] = say_name(screen, "hud.tick", words_format(screen, "%u", i));
        chosen = TICKS[i] == screen->settings.clock.tick ? i : chosen;
    }
    if (orr_ui_segments(screen->ui, "tick", rect, (OrrChoices){labels, ORR_COUNT(TICKS)}, &chosen))
        screen->settings.clock.tick = TICKS[chosen];
    orr_ui_tip(screen->ui, say(screen, "hud.tick.tip"));
    keys_tip(screen, ACTION_SHORTER_TICK);
    keys_tip(screen, ACTION_LONGER_TICK);
}

static void draw_speed(Screen *screen, OrrRect rect)
{
    const char *labels[ORR_COUNT(SPEEDS)];
    uint32_t chosen = ORR_UI_NONE;
    for (uint32_t i = 0; i < ORR_COUNT(SPEEDS); i++) {
        labels[i] = say(screen, "hud.speed", "n", units_number(screen, SPEEDS[i]));
        chosen = SPEEDS[i] == screen->settings.clock.multiplier ? i : chosen;
    }
    if (orr_ui_dropdown(screen->ui, "speed", rect, (OrrChoices){labels, ORR_COUNT(SPEEDS)},
                        &chosen))
        screen->settings.clock.multiplier = SPEEDS[chosen];
    orr_ui_tip(screen->ui, say(screen, "hud.speed.tip"));
}

static const char *pace_words(Screen *screen)
{
    const CampaignView *campaign_view = &screen->client->campaign_view;
    if (!screen->running)
        return say(screen, "hud.paused", "key",
                   name_of_key(screen, screen->settings.keys[ACTION_PAUSE]));
    if (campaign_view->clock.tick_period_ns <= 0)
        return "";
    double seconds =
        (double)campaign_view->configured.tick * 1e9 / (double)campaign_view->clock.tick_period_ns;
    return say(screen, campaign_view->autopilot ? "hud.autopilot" : "hud.running", "time",
               units_duration(screen, seconds));
}

/* Away from the map, where they would cover something, the latest notification or step is here. */
static void draw_status(Screen *screen, OrrRect rect)
{
    const Client *client = screen->client;
    const CampaignView *campaign_view = &client->campaign_view;
    const Notice *latest = campaign_view->notice_count
                               ? &campaign_view->notices[campaign_view->notice_count - 1]
                               : NULL;
    bool on_map = client->navigation.current == navigation_find("system");
    if (on_map || !latest || latest->is_stop || !latest->is_event ||
        latest->event.kind == EVENT_REFUSED) {
        const char *reminder = on_map ? NULL : checklist_reminder(screen);
        orr_ui_label(
            screen->ui, rect,
            (OrrLabel){.tone = reminder ? ORR_TONE_ACCENT : ORR_TONE_DIM, .align = ORR_ALIGN_RIGHT},
            reminder ? reminder : pace_words(screen));
        return;
    }
    OrrRowDef row = {.label = notice_words(screen, latest),
                     .icon = screen_event_icon(&latest->event),
                     .icon_colour = orr_ui_tone(screen->ui, latest->tone)};
    if (orr_ui_row(screen->ui, "latest", rect, row).touch.clicked)
        screen_go_to_event(screen, &latest->event);
}

static bool history_button(Screen *screen, OrrRect *bar, const char *name, OrrIcon icon, bool can)
{
    bool clicked =
        orr_ui_button(screen->ui, name, orr_cut_right(bar, ORR_UI_CONTROL),
                      (OrrButtonDef){.icon = icon, .kind = ORR_BUTTON_QUIET, .disabled = !can});
    orr_ui_tip_row(screen->ui, say_name(screen, "history", name),
                   say(screen, words_format(screen, "history.%s.key", name)), ORR_TONE_ACCENT);
    return clicked;
}

static void draw_ways_out_of_the_past(Screen *screen, OrrRect bar)
{
    OrrUi *ui = screen->ui;
    const Timeline *timeline = travel_timeline(screen);
    OrrButtonDef back = {.label = say(screen, "history.return"), .icon = ORR_ICON_ARROW},
                 play_on = {.label = say(screen, "history.play_on"), .icon = ICON_BRANCH};
    bool has_room =
        orr_ui_button_width(ui, back) + orr_ui_button_width(ui, play_on) + 4 <= bar.width;
    back.label = has_room ? back.label : NULL;
    if (orr_ui_button(ui, "return", orr_cut_right(&bar, orr_ui_button_width(ui, back)), back))
        travel_to(screen, timeline->branch, ORR_NEVER);
    orr_ui_tip(ui, has_room ? NULL : say(screen, "history.return"));
    orr_cut_right(&bar, 4);
    if (!timeline->is_ironman) {
        if (orr_ui_button(ui, "play_on", orr_cut_right(&bar, orr_ui_button_width(ui, play_on)),
                          play_on))
            travel_play_on(screen);
        orr_ui_tip(ui, say(screen, "history.play_on.tip"));
    }
    OrrLabel style = {ORR_TYPE_CAPTION, ORR_TONE_WARNING, .align = ORR_ALIGN_RIGHT};
    const char *caption =
        say(screen, travel_has_lifted_fog(screen) ? "history.past.unfogged" : "history.past");
    bar = orr_rect_inset(bar, ORR_UI_GAP, 0);
    if (orr_ui_label_width(ui, style, caption) > bar.width)
        return;
    orr_ui_label(ui, bar, style, caption);
    orr_ui_tip(ui,
               say(screen, timeline->is_ironman ? "history.ironman.about" : "history.past.tip"));
}

/* Each of these appears once it has a use. */
static void draw_history(Screen *screen, OrrRect bar)
{
    const Timeline *timeline = travel_timeline(screen);
    if (timeline->end > timeline->start) {
        OrrButtonDef open = {.icon = ORR_ICON_CLOCK,
                             .kind = ORR_BUTTON_QUIET,
                             .selected =
                                 screen->client->navigation.current == navigation_find("history")};
        if (orr_ui_button(screen->ui, "history", orr_cut_right(&bar, ORR_UI_CONTROL), open))
            navigation_open_tab(screen, "history");
        orr_ui_tip(screen->ui, say(screen, "history.open"));
    }
    if (timeline->is_past) {
        orr_cut_right(&bar, 4);
        draw_ways_out_of_the_past(screen, bar);
        return;
    }
    if (timeline->can_redo && history_button(screen, &bar, "redo", ICON_REDO, true))
        travel_redo(screen);
    if ((timeline->can_undo || timeline->can_redo) &&
        history_button(screen, &bar, "undo", ICON_UNDO, timeline->can_undo))
        travel_undo(screen);
    draw_status(screen, orr_rect_inset(bar, ORR_UI_GAP, 0));
}

void time_bar_draw_timeline(Screen *screen, OrrRect bar)
{
    enum { REACH = 6 };
    const Timeline *timeline = travel_timeline(screen);
    if (timeline->end == timeline->start)
        return;
    timeline_draw(
        screen, "timeline",
        (OrrRect){bar.x + ORR_UI_GAP, bar.y - REACH, bar.width - 2 * ORR_UI_GAP, 2 * REACH},
        &(TimelineBar){timeline->start, timeline->end,
                       .branch = {timeline->branch, timeline->start, timeline->end}});
}

void time_bar_draw(Screen *screen, OrrRect bar)
{
    OrrUi *ui = screen->ui;
    orr_ui_push_id(ui, "time");
    orr_ui_panel(ui, orr_rect_inset(bar, -1, 0));
    bar = orr_rect_inset(bar, ORR_UI_GAP, (BAR_HEIGHT - ORR_UI_CONTROL) / 2.0f);
    OrrButtonDef run = {.label = say(screen, screen->running ? "hud.pause" : "hud.run"),
                        .icon = screen->running ? ORR_ICON_PAUSE : ORR_ICON_PLAY,
                        .kind = screen->running ? ORR_BUTTON_PLAIN : ORR_BUTTON_PRIMARY};
    if (orr_ui_button(ui, "run", orr_cut_left(&bar, 88), run))
        screen_set_running(screen, !screen->running);
    orr_ui_tip(ui, say(screen, "hud.run.tip"));
    keys_tip(screen, ACTION_PAUSE);
    orr_cut_left(&bar, 4);
    if (keys_button(screen, orr_cut_left(&bar, 32), ORR_ICON_STEP, ACTION_STEP, false))
        clock_step(screen);
    draw_date(screen, orr_cut_left(&bar, 184));
    orr_cut_left(&bar, 20);
    draw_ticks(screen, orr_cut_left(&bar, 352));
    orr_cut_left(&bar, ORR_UI_GAP);
    draw_speed(screen, orr_cut_left(&bar, 72));
    orr_cut_left(&bar, 4);
    OrrButtonDef alarms = {
        .icon = ICON_BELL, .kind = ORR_BUTTON_QUIET, .selected = screen->snapshot->alarm_count > 0};
    if (orr_ui_button(ui, "alarms", orr_cut_left(&bar, 32), alarms))
        screen_offer_alarms(screen);
    orr_ui_tip(ui, say(screen, "alarm.tip"));
    draw_history(screen, bar);
    orr_ui_pop_id(ui);
}
