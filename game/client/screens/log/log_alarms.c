/* Alarms, and the dates ahead that may be worth one. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"
#include "game/client/screens/log/log_view.h"

/* An alarm for a date ahead rings this long before it, to leave time to act. */
#define WARNING_TIME (180 * ORR_DAY)

static void draw_dated(Screen *screen, OrrRect row, OrrTime date, const char *name)
{
    orr_ui_label(screen->ui, pane_left(&row, 96), LABEL_PLAIN, units_date(screen, date));
    orr_ui_label(screen->ui, pane_left(&row, 104), LABEL_DIM,
                 say(screen, "alarm.in", "time",
                     units_duration(screen, (double)(date - screen->snapshot->date))));
    orr_ui_label(screen->ui, row, LABEL_PLAIN, name);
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
        row = orr_cut_top(&body, ORR_UI_CONTROL);
        if (pane_icon_button(screen, words_format(screen, "remove.%u", i), &row, ORR_ICON_TRASH,
                             "log.remove_alarm"))
            screen_send(screen,
                        &(Command){.kind = COMMAND_ALARM, .with.alarm.date = alarms[i].date});
        draw_dated(screen, row, alarms[i].date, alarms[i].name);
    }
    orr_ui_scroll_end(ui, body);
}

typedef struct {
    Alarm dates[2 * EMPIRE_LIMIT + 1];
    uint32_t count;
} Calendar;

static void add_date(Screen *screen, Calendar *calendar, OrrTime date, const char *key,
                     EmpireId empire)
{
    if (date == ORR_NEVER || date <= screen->snapshot->date)
        return;
    Alarm *entry = &calendar->dates[calendar->count++];
    entry->date = date;
    orr_text_copy(entry->name, sizeof entry->name,
                  say(screen, key, "empire", name_of_empire(screen, empire)));
}

static void offer_alarm(Screen *screen, OrrRect *row, uint32_t place, const Alarm *entry)
{
    const Snapshot *snapshot = screen->snapshot;
    Command command = {.kind = COMMAND_ALARM,
                       .with.alarm.on = true,
                       .with.alarm.date = entry->date - WARNING_TIME};
    bool is_set = false;
    for (uint32_t i = 0; i < snapshot->alarm_count; i++)
        is_set |= snapshot->alarms[i].date == command.with.alarm.date;
    const char *time = units_duration(screen, (double)WARNING_TIME);
    OrrButtonDef def = {.icon = is_set ? ORR_ICON_CHECK : ICON_BELL,
                        .kind = ORR_BUTTON_QUIET,
                        .disabled = is_set || command.with.alarm.date <= snapshot->date + ORR_DAY};
    if (orr_ui_button(screen->ui, words_format(screen, "warn.%u", place),
                      orr_cut_right(row, ORR_UI_CONTROL), def)) {
        orr_text_copy(command.with.alarm.name, sizeof command.with.alarm.name,
                      say(screen, "log.warning", "what", entry->name, "time", time));
        screen_send(screen, &command);
    }
    orr_ui_tip(screen->ui, say(screen, "log.warn", "time", time));
}

static void list_dates_ahead(Screen *screen, OrrRect rect)
{
    const Snapshot *snapshot = screen->snapshot;
    Calendar *calendar = orr_arena_alloc(&screen->scratch, 1, sizeof *calendar);
    OrrTime truce = screen->rules->campaign.victory.truce_years * ORR_YEAR;
    for (EmpireId id = 0; id < snapshot->empire.empire_count; id++) {
        const Stand *stand = &snapshot->empire.stands[id];
        if (stand->relation == RELATION_TRUCE)
            add_date(screen, calendar, stand->since + truce, "log.ahead.truce", id);
        add_date(screen, calendar, snapshot->standings[id].gate_victory, "log.ahead.gates", id);
    }
    if (snapshot->victories >> VICTORY_SCORE & 1)
        add_date(screen, calendar, diplomacy_last_day(screen->rules), "log.ahead.score",
                 screen_empire(screen));
    qsort(calendar->dates, calendar->count, sizeof(Alarm), by_date);

    orr_ui_heading(screen->ui, &rect, say(screen, "log.ahead"));
    OrrRect body = orr_ui_scroll_begin(screen->ui, "ahead", rect);
    for (uint32_t i = 0; i < calendar->count; i++) {
        OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
        offer_alarm(screen, &row, i, &calendar->dates[i]);
        draw_dated(screen, row, calendar->dates[i].date, calendar->dates[i].name);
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
