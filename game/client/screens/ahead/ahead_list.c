/* The list of what will finish, stall or run out. Main thread only. */
#include "game/client/screens/ahead/ahead_view.h"

#include <orrery/random.h>
#include <orrery/text.h>

enum { COLUMN_DATE, COLUMN_WHAT, COLUMN_WHERE, COLUMN_UNTIL };
enum { GROUP_COUNT = FORETOLD_RUN_OUT + 1 };

typedef struct {
    Screen *screen;
    const Prediction **items;
    uint32_t count;
} Lines;

static bool is_construction(const Event *event)
{
    return event->kind == EVENT_BUILT || event->kind == EVENT_SHIP_LAUNCHED;
}

static bool is_governors(const Prediction *line)
{
    return line->event.routine && line->group == FORETOLD_FINISH &&
           (is_construction(&line->event) || line->event.fleet != NO_FLEET);
}

/* It has no reason where a queue is only left empty. */
static bool is_a_stall(const Prediction *line)
{
    return line->event.kind == EVENT_STALLED && line->event.reason;
}

static const char *words_line(Screen *screen, const Prediction *line)
{
    Event event = line->event;
    if (is_construction(&event))
        orr_text_copy(event.name.text, sizeof event.name.text,
                      piece_several(screen, line->event.name.text, line->times));
    if (event.kind != EVENT_STALLED)
        orr_text_format(event.key, sizeof event.key, "ahead.event.%s",
                        event_kinds.names[event.kind]);
    return words_event(screen, &event);
}

static const char *words_where(Screen *screen, const Event *event)
{
    Place place = event->place;
    return place.kind == PLACE_NONE || event->kind == EVENT_DEBT ? ""
           : place.kind == PLACE_BODY                            ? name_of_place(screen, place)
                                      : name_of_system(screen, place.system);
}

static OrrTone tone_of(const Prediction *line)
{
    return line->group == FORETOLD_RUN_OUT ? ORR_TONE_BAD
           : line->group == FORETOLD_STALL ? ORR_TONE_WARNING
           : is_governors(line)            ? ORR_TONE_DIM
                                           : ORR_TONE_PLAIN;
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    const Lines *lines = context;
    Screen *screen = lines->screen;
    const Prediction *line = lines->items[cell->row];
    const Event *event = &line->event;
    if (cell->column == COLUMN_DATE) {
        bool has_begun = is_a_stall(line) && event->date <= screen->snapshot->date + ORR_DAY;
        piece_cell(cell, has_begun ? say(screen, "ahead.now") : units_date(screen, event->date),
                   cell->row);
    } else if (cell->column == COLUMN_WHAT) {
        piece_cell(cell, words_line(screen, line), 0);
        cell->tone = tone_of(line);
        cell->icon = is_governors(line) ? ICON_GOVERNOR : screen_event_icon(event);
    } else if (cell->column == COLUMN_WHERE) {
        piece_cell(cell, words_where(screen, event), 0);
    } else {
        bool lasts = line->until == ORR_NEVER ? is_a_stall(line) : line->until > event->date;
        piece_cell(cell,
                   !lasts                     ? ""
                   : line->until == ORR_NEVER ? say(screen, "ahead.to_the_end")
                                              : piece_month(screen, line->until),
                   lasts ? (double)line->until : 0);
        cell->tone = ORR_TONE_DIM;
    }
}

static void tip_line(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    (void)column;
    (void)rect;
    const Lines *lines = context;
    Screen *screen = lines->screen;
    const Prediction *line = lines->items[row];
    if (!orr_ui_tip_wanted(screen->ui))
        return;
    orr_ui_tip_title(screen->ui, words_line(screen, line));
    if (line->event.date > screen->snapshot->date)
        piece_tip_row(screen, "ahead.tip.in",
                      units_duration(screen, (double)(line->event.date - screen->snapshot->date)));
    if (is_a_stall(line))
        piece_tip_row(screen, "ahead.tip.days", units_whole(screen, line->times));
    else if (line->until != ORR_NEVER && line->until > line->event.date)
        piece_tip_row(screen, "ahead.tip.last", units_date(screen, line->until));
    if (line->event.place.kind == PLACE_BODY)
        piece_tip_row(screen, "economy.system", name_of_system(screen, line->event.place.system));
    if (is_governors(line))
        orr_ui_tip(screen->ui, say(screen, "ahead.tip.governor"));
    orr_ui_tip(screen->ui, say(screen, "ahead.tip.go"));
}

/* To where something can be done about it. */
static void go_to(Screen *screen, const Event *event)
{
    if (event->kind == EVENT_DEBT)
        screen_open(screen, "economy");
    else if (event->fleet == NO_FLEET && snapshot_colony(screen->snapshot, event->place))
        screen_open_at(screen, "colony", event->place);
    else if (snapshot_fleet(screen->snapshot, event->fleet))
        screen_open_at(screen, "fleets",
                       place_of_fleet(snapshot_fleet(screen->snapshot, event->fleet)));
    else
        screen_go_to_event(screen, event);
}

/* What has come to pass since the forecast was made is left out. */
static Lines pick_lines(Screen *screen, const Forecast *forecast, uint32_t counts[GROUP_COUNT])
{
    const AheadState *state = screen->state;
    Lines lines = {
        screen, orr_arena_alloc(&screen->scratch, forecast->prediction_count, sizeof(void *)), 0};
    for (uint32_t i = 0; i < forecast->prediction_count; i++) {
        const Prediction *line = &forecast->predictions[i];
        if (line->until <= screen->snapshot->date || (state->hides_governors && is_governors(line)))
            continue;
        counts[FORETOLD_NEVER]++;
        counts[line->group]++;
        if (state->group == FORETOLD_NEVER || state->group == line->group)
            lines.items[lines.count++] = line;
    }
    return lines;
}

static void draw_filters(Screen *screen, OrrRect row, const uint32_t counts[GROUP_COUNT])
{
    static const char *const keys[GROUP_COUNT] = {"ahead.group.all", "ahead.group.finish",
                                                  "ahead.group.stall", "ahead.group.run_out"};
    AheadState *state = screen->state;
    const char *labels[GROUP_COUNT];
    for (uint32_t i = 0; i < GROUP_COUNT; i++)
        labels[i] = say(screen, keys[i], "count", units_whole(screen, counts[i]));
    bool shows = !state->hides_governors;
    orr_ui_toggle(screen->ui, "governors", pane_right(&row, 112), say(screen, "ahead.governors"),
                  &shows);
    orr_ui_tip(screen->ui, say(screen, "ahead.governors.tip"));
    state->hides_governors = !shows;
    orr_cut_right(&row, ORR_UI_GAP);
    orr_ui_segments(screen->ui, "group", row, (OrrChoices){labels, GROUP_COUNT}, &state->group);
}

void ahead_draw_list(Screen *screen, OrrRect area, const Forecast *forecast)
{
    static const char *const empty[GROUP_COUNT] = {"ahead.none.all", "ahead.none.finish",
                                                   "ahead.none.stall", "ahead.none.run_out"};
    const AheadState *state = screen->state;
    uint32_t counts[GROUP_COUNT] = {0};
    Lines lines = pick_lines(screen, forecast, counts);
    draw_filters(screen, pane_top(&area, ORR_UI_CONTROL), counts);
    const OrrColumn columns[] = {piece_column(screen, "ahead.date", ORR_COLUMN_RANKED, 100),
                                 piece_column(screen, "ahead.what", ORR_COLUMN_TEXT, 0),
                                 piece_column(screen, "ahead.where", ORR_COLUMN_TEXT, 132),
                                 piece_column(screen, "ahead.until", ORR_COLUMN_NUMBER, 80)};
    uint64_t revision = orr_hash_u64(orr_hash_u64((uintptr_t)forecast, lines.count), state->group);
    OrrTableTouch touch =
        orr_ui_table(screen->ui, "lines", area,
                     &(OrrTableDef){.columns = columns,
                                    .column_count = ORR_COUNT(columns),
                                    .row_count = lines.count,
                                    .cell = fill_cell,
                                    .decorate = tip_line,
                                    .context = &lines,
                                    .revision = revision,
                                    .empty_text = say(screen, empty[state->group]),
                                    .sorted = true});
    if (touch.picked != ORR_UI_NONE)
        go_to(screen, &lines.items[touch.picked]->event);
}
