/* The log: its three tabs, and the filtered table of events. Main thread only. */
#include "game/client/screens/log/log_view.h"

/* A search must put each line into words, so a long log is sifted as a deferred system. */
enum { SEARCHED_IN_A_SLICE = 200 };
enum { COLUMN_DATE, COLUMN_KIND, COLUMN_SYSTEM, COLUMN_TEXT, COLUMN_GO };

static const char *kind_name(Screen *screen, const Event *event)
{
    return say_name(screen, "event_kind", event_kinds.names[event->kind]);
}

static const char *system_name(Screen *screen, const Event *event)
{
    return event->place.kind == PLACE_NONE ? "" : name_of_system(screen, event->place.system);
}

static bool is_on_topic(const Screen *screen, uint32_t filter, const Event *event)
{
    if (filter == FILTER_STOPS)
        return event_urgency(&screen->settings.clock.urgencies, event) == URGENCY_STOP;
    return filter == FILTER_ALL || filter - FILTER_STOPS == event_def(event->kind)->id.rank;
}

static bool matches(Screen *screen, const Event *event, const char *search)
{
    return words_match(system_name(screen, event), search) ||
           words_match(kind_name(screen, event), search) ||
           words_match(words_event(screen, event), search) ||
           words_match(units_date(screen, event->date), search);
}

static void sift_afresh(LogView *view)
{
    view->line_count = view->sifted = 0;
    view->selected_line = ORR_UI_NONE;
    view->revision++;
}

/* Gives true if there is more. */
static bool sift(void *context)
{
    LogView *view = context;
    Screen *screen = view->screen;
    if (view->log_cuts != screen->log_cuts)
        sift_afresh(view);
    view->log_cuts = screen->log_cuts;
    for (uint32_t searched = 0; view->sifted < screen->log_count; view->sifted++) {
        const Event *event = &screen->log[view->sifted];
        if (!is_on_topic(screen, view->topic, event))
            continue;
        if (view->search[0] && searched++ == SEARCHED_IN_A_SLICE)
            return true;
        if (view->search[0] && !matches(screen, event, view->search))
            continue;
        view->lines =
            orr_grow(view->lines, &view->line_capacity, view->line_count + 1, sizeof *view->lines);
        view->lines[view->line_count++] = view->sifted;
    }
    return false;
}

static const Event *event_at(const Screen *screen, uint32_t row)
{
    return &screen->log[((const LogView *)screen->state)->lines[row]];
}

/* What is reckoned daily has no time of day. */
static const char *when(Screen *screen, OrrTime date)
{
    return date % ORR_DAY == 0 ? units_date(screen, date) : units_date_time(screen, date);
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const Event *event = event_at(screen, cell->row);
    cell->tone = ORR_TONE_DIM;
    if (cell->column == COLUMN_DATE) {
        /* Lines of one instant keep the order in which they were heard. */
        piece_cell(cell, cell->number_only ? "" : when(screen, event->date),
                   (double)event->date + cell->row * 1e-6);
    } else if (cell->column == COLUMN_KIND) {
        piece_cell(cell, kind_name(screen, event), 0);
        cell->icon = screen_event_icon(event);
        cell->icon_colour = orr_ui_tone(screen->ui, screen_event_tone(event));
    } else if (cell->column == COLUMN_TEXT) {
        piece_cell(cell, words_event(screen, event), 0);
        cell->tone = event->kind == EVENT_AUTOMATION ? ORR_TONE_DIM : ORR_TONE_PLAIN;
    } else if (cell->column == COLUMN_SYSTEM) {
        piece_cell(cell, system_name(screen, event), 0);
    }
}

static void add_button(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    Screen *screen = context;
    if (column == COLUMN_GO &&
        piece_icon_button(screen, "go", orr_rect_centred(rect, ORR_UI_ROW, ORR_UI_ROW),
                          ORR_ICON_ARROW, "common.go_to", false))
        screen_go_to_event(screen, event_at(screen, row));
}

static void draw_filters(Screen *screen, OrrRect bar)
{
    static const char *const topics[] = {"all",      "stops",     "exploring", "fleets",
                                         "colonies", "research",  "war",       "rivals",
                                         "people",   "governors", NULL};
    OrrUi *ui = screen->ui;
    LogView *view = screen->state;
    bool changed = orr_ui_text_field(ui, "search", pane_right(&bar, 240), say(screen, "log.search"),
                                     view->search, sizeof view->search)
                       .changed;
    changed |= orr_ui_dropdown(ui, "topic", pane_right(&bar, 200),
                               piece_choices(screen, "log.topic", topics), &view->topic);
    if (changed)
        sift_afresh(view);
    view->screen = screen;
    if (sift(view))
        screen_defer(screen, "log", sift, view);
    const char *all = say_count(screen, "log.lines", screen->log_count);
    if (view->sifted < screen->log_count)
        all = say(screen, "log.searching");
    else if (view->line_count < screen->log_count)
        all = say(screen, "common.of", "part", units_whole(screen, view->line_count), "whole", all);
    orr_ui_label(ui, bar, LABEL_FIGURE_NOTE, all);
}

/* `bar` is the room beside the tabs. */
static void draw_events(Screen *screen, OrrRect bar, OrrRect rect)
{
    LogView *view = screen->state;
    if (screen->log_count == 0) {
        pane_empty(screen, rect, ORR_ICON_MENU, say(screen, "log.empty"),
                   say(screen, "log.empty.why"));
        return;
    }
    draw_filters(screen, bar);
    const OrrColumn columns[] = {piece_column(screen, "log.date", ORR_COLUMN_RANKED, 136),
                                 piece_column(screen, "log.kind", ORR_COLUMN_TEXT, 164),
                                 piece_column(screen, "log.system", ORR_COLUMN_TEXT, 136),
                                 piece_column(screen, "log.text", ORR_COLUMN_UNSORTED, 0),
                                 {"", NULL, ORR_COLUMN_UNSORTED, 40}};
    OrrTableTouch touch = orr_ui_table(screen->ui, "events", rect,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = ORR_COUNT(columns),
                                                      .row_count = view->line_count,
                                                      .cell = fill_cell,
                                                      .decorate = add_button,
                                                      .context = screen,
                                                      .revision = view->revision,
                                                      .selected = &view->selected_line,
                                                      .empty_text = say(screen, "log.no_match"),
                                                      .sorted = true,
                                                      .descending = true});
    if (touch.activated != ORR_UI_NONE)
        screen_go_to_event(screen, event_at(screen, touch.activated));
}

static void draw(Screen *screen, OrrRect area)
{
    LogView *view = screen->state;
    const char *tabs[] = {
        say(screen, "log.tab.events"),
        say(screen, "log.tab.battles", "count",
            units_whole(screen, screen->snapshot->report_count)),
        say(screen, "log.tab.alarms", "count", units_whole(screen, screen->snapshot->alarm_count))};
    OrrRect inside = orr_ui_panel(screen->ui, area), bar = pane_top(&inside, ORR_UI_CONTROL);
    orr_ui_tabs(screen->ui, "tabs", pane_left(&bar, 320), (OrrChoices){tabs, ORR_COUNT(tabs)},
                &view->tab);
    if (view->tab == LOG_EVENTS)
        draw_events(screen, bar, inside);
    else if (view->tab == LOG_BATTLES)
        log_draw_battles(screen, inside);
    else
        log_draw_alarms(screen, inside);
}

static void open(Screen *screen, Place place)
{
    LogView *view = screen->state;
    if (view->revision == 0 || view->topic == FILTER_STOPS)
        sift_afresh(view);
    view->report = ORR_UI_NONE;
    view->wanted = place;
    if (place.kind != PLACE_NONE)
        view->tab = LOG_BATTLES;
}

static void release(void *state)
{
    free(((LogView *)state)->lines);
}

const ScreenDef log_screen = {.name = "log",
                              .needs_game = true,
                              .outlasts_journeys = true,
                              .state_size = sizeof(LogView),
                              .draw = draw,
                              .open = open,
                              .release = release};
