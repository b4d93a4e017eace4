/* Stops, which stay until the clock runs again, and notifications and refusals, which pass. Main
 * thread only. */
#include "game/client/shell/shell.h"

enum { WIDTH = 560, PASSING_LIMIT = 3, LEAST_FRAMES = 3, BUTTON_WIDTH = 72 };
#define PASSING_S 7.0
#define LINGERING_S 20.0
#define READING_S 0.8

static void drop(Client *client, uint32_t at)
{
    CampaignView *campaign_view = &client->campaign_view;
    screen_cancel_booking(&client->screen, "notice", campaign_view->notices[at].number);
    campaign_view->notice_count--;
    memmove(&campaign_view->notices[at], &campaign_view->notices[at + 1],
            (campaign_view->notice_count - at) * sizeof(Notice));
}

void notices_clear(Client *client)
{
    while (client->campaign_view.notice_count > 0)
        drop(client, 0);
}

/* Time in which hardly a frame was drawn, in a stall or while minimised, was no time to read in. */
static void expire(Screen *screen, uint32_t number)
{
    const CampaignView *campaign_view = &screen->client->campaign_view;
    for (uint32_t i = campaign_view->notice_count; i-- > 0;) {
        if (campaign_view->notices[i].number != number)
            continue;
        if (screen->client->frames >= campaign_view->notices[i].posted_in_frame + LEAST_FRAMES)
            drop(screen->client, i);
        else
            screen_book(screen, (Delay){"notice", number, ORR_VENUS, PASSING_S, expire});
    }
}

static bool lingers(const Notice *notice)
{
    return notice->is_event && !notice->is_stop && event_def(notice->event.kind)->lingers;
}

/* The oldest of its own sort makes way, so a flood of notifications never hides a stop. Nor does it
 * hide a loss, while there is anything else to drop. `event` may be NULL. */
static Notice *add(Client *client, bool is_stop, OrrTone tone, const Event *event)
{
    CampaignView *campaign_view = &client->campaign_view;
    const Notice *notices = campaign_view->notices;
    uint32_t alike = 0, oldest = 0;
    for (uint32_t i = 0; i < campaign_view->notice_count; i++)
        if (notices[i].is_stop == is_stop &&
            (alike++ == 0 || (lingers(&notices[oldest]) && !lingers(&notices[i]))))
            oldest = i;
    if (alike == (is_stop ? NOTICE_LIMIT - PASSING_LIMIT : PASSING_LIMIT))
        drop(client, oldest);
    Notice *notice = &campaign_view->notices[campaign_view->notice_count++];
    *notice = (Notice){.is_stop = is_stop,
                       .is_event = event != NULL,
                       .event = event ? *event : (Event){0},
                       .tone = tone,
                       .number = campaign_view->notices_posted++,
                       .posted_s = client->screen.now_s,
                       .posted_in_frame = client->frames};
    if (!is_stop)
        screen_book(&client->screen, (Delay){"notice", notice->number, ORR_VENUS,
                                             lingers(notice) ? LINGERING_S : PASSING_S, expire});
    client->animating = true;
    return notice;
}

void screen_notify(Screen *screen, OrrTone tone, const char *text)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    for (uint32_t i = campaign_view->notice_count; i-- > 0;)
        if (!campaign_view->notices[i].is_event &&
            strcmp(campaign_view->notices[i].text, text) == 0)
            drop(screen->client, i);
    Notice *notice = add(screen->client, false, tone, NULL);
    orr_text_copy(notice->text, sizeof notice->text, text);
}

void notices_hear(Client *client, const Event *event)
{
    Screen *screen = &client->screen;
    bool refused = event->kind == EVENT_REFUSED;
    Urgency urgency = refused ? URGENCY_NOTIFY
                              : event_urgency(&client->campaign_view.configured.urgencies, event);
    if (event->kind == EVENT_JUMPED && event->place.system == map_view(screen->map).system)
        sound_cue(screen->sound, CUE_JUMP, 0);
    if (urgency == URGENCY_LOG)
        return;
    if (event->kind == EVENT_STORY && urgency == URGENCY_STOP) {
        story_offer_next(screen);
        sound_alert(screen->sound, event->kind);
        return;
    }
    Notice *notice = add(client, urgency == URGENCY_STOP, screen_event_tone(event), event);
    notice->heard_on = client->navigation.current;
    client->campaign_view.alerts_sounded += !refused;
    if (refused)
        sound_cue(screen->sound, CUE_REFUSE, 0);
    else
        sound_alert(screen->sound, event->kind);
}

/* A key meant to pause may land just after a stop, and so run the clock. A stop that new has not
 * been read, and stays for a while as a notification. */
void notices_drop_stops(Client *client)
{
    for (uint32_t i = client->campaign_view.notice_count; i-- > 0;) {
        Notice stop = client->campaign_view.notices[i];
        if (!stop.is_stop)
            continue;
        drop(client, i);
        if (client->screen.now_s - stop.posted_s < READING_S) {
            Notice *passing = add(client, false, stop.tone, &stop.event);
            stop.is_stop = false;
            stop.number = passing->number;
            *passing = stop;
            i = client->campaign_view.notice_count;
        }
    }
}

const char *notice_words(Screen *screen, const Notice *notice)
{
    return notice->is_event && screen->snapshot ? words_event(screen, &notice->event)
                                                : notice->text;
}

static bool is_news(const Notice *notice)
{
    return notice->is_event && notice->event.kind != EVENT_REFUSED;
}

/* Gives true if the player is done with it. */
static bool draw_buttons(Screen *screen, OrrRect *inside, const Notice *notice)
{
    OrrUi *ui = screen->ui;
    OrrRect corner = orr_rect_centred(orr_cut_right(inside, ORR_UI_ROW), ORR_UI_ROW, ORR_UI_ROW);
    bool done = orr_ui_button(ui, "close", corner,
                              (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET});
    OrrRect go = orr_rect_centred(orr_cut_right(inside, BUTTON_WIDTH + 8), BUTTON_WIDTH,
                                  notice->is_stop ? ORR_UI_CONTROL : ORR_UI_ROW);
    OrrButtonDef button = {.label = say(screen, "common.go_to"),
                           .kind = notice->is_stop ? ORR_BUTTON_PRIMARY : ORR_BUTTON_PLAIN};
    if (is_news(notice) && orr_ui_button(ui, "go", go, button)) {
        screen_go_to_event(screen, &notice->event);
        done = true;
    }
    return done;
}

static const char *kind_words(Screen *screen, const Notice *stop)
{
    return say_name(screen, "event_kind", event_kinds.names[stop->event.kind]);
}

/* `waiting` names the stops behind this one, or is NULL. */
static bool draw_notice(Screen *screen, OrrRect *column, const Notice *notice, const char *waiting)
{
    OrrUi *ui = screen->ui;
    const char *words = notice_words(screen, notice);
    float text_width = column->width - 40 - 4 - ORR_UI_ROW - BUTTON_WIDTH - 8;
    float text_height = orr_ui_paragraph_height(ui, text_width, (OrrLabel){0}, words) +
                        (notice->is_stop ? 18.0f : 0) + (waiting ? 18.0f : 0);
    if (column->height < text_height + 16)
        return false;
    OrrRect inside = orr_cut_bottom(column, text_height + 16);
    orr_cut_bottom(column, 4);
    orr_ui_panel(ui, inside);
    OrrColour colour = orr_ui_tone(ui, notice->tone);
    orr_draw_rect(screen->gfx, orr_cut_left(&inside, 3), 0,
                  notice->is_stop ? colour : orr_ui_theme(ui)->line);
    orr_ui_icon(ui, orr_rect_centred(orr_cut_left(&inside, 37), notice->is_stop ? 20 : 16, 20),
                notice->is_event ? screen_event_icon(&notice->event) : ORR_ICON_INFO, colour);
    orr_cut_right(&inside, 4);
    bool done = draw_buttons(screen, &inside, notice);
    inside = orr_rect_inset(inside, 0, 8);
    if (notice->is_stop)
        orr_ui_label(ui, orr_cut_top(&inside, 18),
                     (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = notice->tone},
                     say(screen, "hud.stopped", "why", kind_words(screen, notice)));
    orr_ui_paragraph(ui, &inside, (OrrLabel){0}, words);
    if (waiting)
        orr_ui_label(ui, orr_cut_top(&inside, 18),
                     (OrrLabel){.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM}, waiting);
    return done;
}

/* The ending shows itself, once the snapshot has it. */
static bool opens_ending(Screen *screen, const Notice *notice)
{
    bool ends = notice->event.kind == EVENT_VICTORY || notice->event.kind == EVENT_DEFEAT;
    if (!notice->is_stop || !ends || screen->running)
        return false;
    screen_open(screen, "ending");
    return true;
}

static bool is_showable_stop(const Screen *screen, const Notice *notice, bool on_map)
{
    return notice->is_stop && (on_map || notice->heard_on == screen->client->navigation.current);
}

static int weight_of_news(const Notice *notice)
{
    return notice->tone == ORR_TONE_BAD ? 2 : notice->tone >= ORR_TONE_GOOD;
}

/* The first with bad news, or else with any that is good or worrying, or else the first. NULL if
 * there is none. */
static const Notice *foremost_stop(const Screen *screen, bool on_map)
{
    const CampaignView *campaign_view = &screen->client->campaign_view;
    const Notice *foremost = NULL;
    for (const Notice *at = campaign_view->notices;
         at < campaign_view->notices + campaign_view->notice_count; at++)
        if (is_showable_stop(screen, at, on_map) &&
            (!foremost || weight_of_news(at) > weight_of_news(foremost)))
            foremost = at;
    return foremost;
}

static const char *waiting_words(Screen *screen, const Notice *shown, bool on_map)
{
    const CampaignView *campaign_view = &screen->client->campaign_view;
    const char *kinds = NULL;
    int64_t count = 0;
    for (const Notice *at = campaign_view->notices;
         at < campaign_view->notices + campaign_view->notice_count; at++) {
        if (at == shown || !is_showable_stop(screen, at, on_map))
            continue;
        const char *kind = kind_words(screen, at);
        if (!kinds)
            kinds = kind;
        else if (!strstr(kinds, kind))
            kinds = words_format(screen, "%s · %s", kinds, kind);
        count++;
    }
    return kinds ? say(screen, "hud.stops_waiting", "count", units_whole(screen, count), "kinds",
                       kinds)
                 : NULL;
}

/* One banner, however many stops came at once: dealing with it brings up the next. */
static void draw_stop(Screen *screen, OrrRect *column, bool on_map)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    const Notice *foremost = foremost_stop(screen, on_map);
    if (!foremost)
        return;
    /* Going to it may post a notification, which moves the notices about. */
    Notice stop = *foremost;
    orr_ui_push_number(screen->ui, "stop", 0);
    bool done = draw_notice(screen, column, &stop, waiting_words(screen, foremost, on_map));
    orr_ui_pop_id(screen->ui);
    if (done && (foremost = foremost_stop(screen, on_map)))
        drop(screen->client, (uint32_t)(foremost - campaign_view->notices));
    screen->client->animating |= done;
}

static void draw_passing(Screen *screen, OrrRect *column, bool on_map)
{
    CampaignView *campaign_view = &screen->client->campaign_view;
    uint32_t place = 0;
    for (uint32_t i = 0; i < campaign_view->notice_count; i++) {
        Notice notice = campaign_view->notices[i];
        bool done = opens_ending(screen, &notice);
        if (!done && !notice.is_stop && (on_map || !is_news(&notice))) {
            orr_ui_push_number(screen->ui, "notice", place++);
            done = draw_notice(screen, column, &notice, NULL);
            orr_ui_pop_id(screen->ui);
        }
        screen->client->animating |= done;
        if (done)
            drop(screen->client, i--);
    }
}

void notices_draw(Screen *screen, OrrRect area, bool with_notifications)
{
    OrrRect all = orr_rect_centred(area, fminf(WIDTH, area.width - 600), area.height), column = all;
    orr_ui_float_begin(screen->ui);
    /* The stop is lowest, and so stays put while the rest come and go above it. */
    draw_stop(screen, &column, with_notifications);
    draw_passing(screen, &column, with_notifications);
    orr_ui_float_end(screen->ui);
    screen->client->screen.notices_drawn = orr_cut_bottom(&all, all.height - column.height);
}
