/* Alarms, and the dates ahead that may be worth one. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/screens/log/log_view.h"

/* An alarm for a date ahead rings this long before it, to leave time to act. A notice or an
 * ultimatum is itself shorter than the first. */
#define WARNING_TIME (180 * ORR_DAY)
#define SHORT_WARNING_TIME (10 * ORR_DAY)

/* A truce, a countdown, a notice, an ultimatum each way, and the pacts with passage each way. */
enum { DATES_PER_EMPIRE = 5 + PACT_COUNT + 1 };

static void draw_dated(Screen *screen, OrrRect row, OrrTime date, const char *name)
{
    orr_ui_label(screen->ui, pane_left(&row, 96), LABEL_PLAIN, units_date(screen, date));
    orr_ui_label(screen->ui, pane_left(&row, 104), LABEL_DIM,
                 say(screen, "alarm.in", "time",
                     units_duration(screen, (double)(date - screen->snapshot->date))));
    piece_line(screen, row, LABEL_PLAIN, name);
}

static int by_date(const void *first, const void *second)
{
    OrrTime a = ((const Alarm *)first)->date, b = ((const Alarm *)second)->date;
    return (a > b) - (a < b);
}

static void list_alarms(Screen *screen, OrrRect rect)
{
    OrrUi *ui = screen->ui;
    uint32_t count = screen->snapshot->alarm_count;
    orr_ui_heading(ui, &rect, say(screen, "log.alarms"));
    OrrRect row = pane_top(&rect, ORR_UI_CONTROL);
    if (piece_button_right(screen, "new_alarm", &row,
                           (OrrButtonDef){.label = say(screen, "log.new_alarm"),
                                          .icon = ICON_BELL,
                                          .kind = ORR_BUTTON_PRIMARY}))
        screen_offer_alarms(screen);
    orr_ui_label(ui, row, LABEL_NOTE, say(screen, "log.alarms.about"));
    if (count == 0) {
        pane_empty(screen, rect, ICON_BELL, say(screen, "log.no_alarms"),
                   say(screen, "log.no_alarms.why"));
        return;
    }
    Alarm *alarms = orr_arena_alloc(&screen->scratch, count, sizeof *alarms);
    qsort(memcpy(alarms, screen->snapshot->alarms, count * sizeof *alarms), count, sizeof *alarms,
          by_date);
    OrrRect body = orr_ui_scroll_begin(ui, "alarms", rect);
    for (uint32_t i = 0; i < count; i++) {
        row = orr_cut_top(&body, 36);
        if (pane_icon_button(screen, words_format(screen, "remove.%u", i), &row, ORR_ICON_TRASH,
                             "log.remove_alarm"))
            screen_send(screen,
                        &(Command){.kind = COMMAND_ALARM, .with.alarm.date = alarms[i].date});
        draw_dated(screen, row, alarms[i].date, alarms[i].name);
    }
    orr_ui_scroll_end(ui, body);
}

typedef struct {
    OrrTime date, warning;
    const char *text;
} DateAhead;

typedef struct {
    DateAhead dates[DATES_PER_EMPIRE * EMPIRE_LIMIT + 1];
    uint32_t count;
} Calendar;

static int soonest_first(const void *first, const void *second)
{
    const DateAhead *a = first, *b = second;
    return a->date != b->date ? (a->date > b->date) - (a->date < b->date)
                              : strcmp(a->text, b->text);
}

static void add_dates(Screen *screen, Calendar *calendar, EmpireId empire)
{
    const Stand *stand = &screen->snapshot->empire.stands[empire];
    const Standing *them = &screen->snapshot->standings[empire];
    OrrTime truce_end = stand->since + screen->rules->campaign.victory.truce_years * ORR_YEAR;
    const struct {
        const char *key;
        Deadline deadline;
        OrrTime warning;
    } dates[DATES_PER_EMPIRE] = {
        {"log.ahead.truce", {stand->relation == RELATION_TRUCE, truce_end}, WARNING_TIME},
        {"log.ahead.gates", {them->gate_victory != ORR_NEVER, them->gate_victory}, WARNING_TIME},
        {"log.ahead.notice", stand->notice, SHORT_WARNING_TIME},
        {"log.ahead.ultimatum.ours", stand->ultimatum, SHORT_WARNING_TIME},
        {"log.ahead.ultimatum.theirs", them->ultimatum, SHORT_WARNING_TIME},
        {"log.ahead.passage.ours", stand->pacts[PACT_PASSAGE], WARNING_TIME},
        {"log.ahead.passage.theirs", them->passage, WARNING_TIME},
        {"log.ahead.non_aggression", stand->pacts[PACT_NON_AGGRESSION], WARNING_TIME},
        {"log.ahead.defence", stand->pacts[PACT_DEFENCE], WARNING_TIME}};
    for (size_t i = 0; i < ORR_COUNT(dates); i++)
        if (dates[i].deadline.is_set && dates[i].deadline.date > screen->snapshot->date)
            calendar->dates[calendar->count++] =
                (DateAhead){dates[i].deadline.date, dates[i].warning,
                            say(screen, dates[i].key, "empire", name_of_empire(screen, empire))};
}

static void offer_alarm(Screen *screen, OrrRect *row, uint32_t place, const DateAhead *entry)
{
    const Snapshot *snapshot = screen->snapshot;
    Command command = {.kind = COMMAND_ALARM,
                       .with.alarm.on = true,
                       .with.alarm.date = entry->date - entry->warning};
    bool is_set = false;
    for (uint32_t i = 0; i < snapshot->alarm_count; i++)
        is_set |= snapshot->alarms[i].date == command.with.alarm.date;
    const char *time = units_duration(screen, (double)entry->warning);
    OrrButtonDef def = {.icon = is_set ? ORR_ICON_CHECK : ICON_BELL,
                        .kind = ORR_BUTTON_QUIET,
                        .disabled = is_set || command.with.alarm.date <= snapshot->date + ORR_DAY};
    if (orr_ui_button(screen->ui, words_format(screen, "warn.%u", place),
                      orr_cut_right(row, ORR_UI_CONTROL), def)) {
        const char *name = say(screen, "log.warning", "what", entry->text, "time", time);
        words_copy_cut(command.with.alarm.name, sizeof command.with.alarm.name, name);
        screen_send(screen, &command);
    }
    orr_ui_tip(screen->ui, say(screen, "log.warn", "time", time));
}

static void list_dates_ahead(Screen *screen, OrrRect rect)
{
    const Snapshot *snapshot = screen->snapshot;
    Calendar *calendar = orr_arena_alloc(&screen->scratch, 1, sizeof *calendar);
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++)
        if (!snapshot->standings[id].defeated)
            add_dates(screen, calendar, id);
    if ((snapshot->victories >> VICTORY_SCORE & 1) &&
        diplomacy_last_day(screen->rules) > snapshot->date)
        calendar->dates[calendar->count++] = (DateAhead){
            diplomacy_last_day(screen->rules), WARNING_TIME, say(screen, "log.ahead.score")};
    qsort(calendar->dates, calendar->count, sizeof(DateAhead), soonest_first);

    orr_ui_heading(screen->ui, &rect, say(screen, "log.ahead"));
    OrrRect body = orr_ui_scroll_begin(screen->ui, "ahead", rect);
    for (uint32_t i = 0; i < calendar->count; i++) {
        OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
        offer_alarm(screen, &row, i, &calendar->dates[i]);
        draw_dated(screen, row, calendar->dates[i].date, calendar->dates[i].text);
    }
    orr_cut_top(&body, ORR_UI_GAP);
    piece_note(screen, &body, say(screen, "log.ahead.about"));
    orr_ui_scroll_end(screen->ui, body);
}

void log_draw_alarms(Screen *screen, OrrRect rect)
{
    list_alarms(screen, orr_rect_column(rect, 0, 2, 4 * ORR_UI_GAP));
    list_dates_ahead(screen, orr_rect_column(rect, 1, 2, 4 * ORR_UI_GAP));
}
