/* The campaign's history: the present line with its events, the lines that were left, and a list of
 * turning points to go back to. Main thread only. */
#include "game/client/widgets/panes.h"
#include "game/client/widgets/timeline.h"

#include <math.h>

enum { NAMES_WIDTH = 168, LINE_HEIGHT = 84, LANE_HEIGHT = 32, MOST_LANES = 4, YEAR_WIDTH = 64 };
enum { COLUMN_DATE, COLUMN_KIND, COLUMN_TEXT };

typedef struct {
    const Mark *marks;
    Screen *screen;
} MarkTable;

static void draw_years(Screen *screen, OrrRect row, const TimelineBar *bar)
{
    static const int32_t steps[] = {1, 2, 5, 10, 20, 50, 100, 1000};
    int32_t first = orr_date_from_time(bar->first).year, last = orr_date_from_time(bar->last).year;
    size_t at = 0;
    while (at + 1 < ORR_COUNT(steps) &&
           (float)((last - first) * YEAR_WIDTH) / (float)steps[at] > row.width)
        at++;
    for (int32_t year = first - first % steps[at]; year <= last; year += steps[at]) {
        OrrTime date = orr_date_to_time((OrrDate){.year = year, .month = 1, .day = 1});
        if (date < bar->first)
            continue;
        float x = floorf(timeline_x(bar, row, date));
        orr_draw_rect(screen->gfx, (OrrRect){x, row.y, 1, 4}, 0, orr_ui_theme(screen->ui)->line);
        orr_ui_label(screen->ui,
                     (OrrRect){x - YEAR_WIDTH / 2.0f, row.y + 2, YEAR_WIDTH, row.height},
                     (OrrLabel){ORR_TYPE_SMALL, ORR_TONE_DIM, .align = ORR_ALIGN_CENTRE},
                     words_format(screen, "%d", year));
    }
}

static void draw_lane(Screen *screen, OrrRect row, TimelineBar bar)
{
    orr_ui_push_number(screen->ui, "branch", bar.branch.number);
    const char *name = say(screen, "history.left_line", "date", units_date(screen, bar.branch.to));
    if (orr_ui_row(screen->ui, "go", orr_rect_inset(orr_cut_left(&row, NAMES_WIDTH), 0, 2),
                   (OrrRowDef){.label = name, .icon = ICON_BRANCH})
            .touch.clicked)
        travel_to(screen, bar.branch.number, ORR_NEVER);
    orr_ui_tip(screen->ui, say(screen, "history.left_line.tip"));
    timeline_draw(screen, "bar", orr_rect_inset(row, 3 * ORR_UI_GAP, 0), &bar);
    orr_ui_pop_id(screen->ui);
}

static void draw_lines(Screen *screen, OrrRect *area)
{
    const Timeline *timeline = travel_timeline(screen);
    uint32_t others = timeline->branch_count - (timeline->branch_count > 0);
    float lanes = LANE_HEIGHT * (float)smaller(larger(others, 1), MOST_LANES);
    OrrRect inside =
        orr_ui_panel(screen->ui, pane_top(area, LINE_HEIGHT + lanes + 2 * ORR_UI_LINE + 24));
    TimelineBar bar = {
        timeline->start, timeline->end, {timeline->branch, timeline->start, timeline->end}, true};
    for (uint32_t i = 0; i < timeline->branch_count; i++)
        bar.last = larger(bar.last, timeline->branches[i].to);
    OrrRect line = orr_cut_top(&inside, LINE_HEIGHT), name = orr_cut_left(&line, NAMES_WIDTH);
    orr_ui_label(screen->ui, orr_cut_bottom(&name, ORR_UI_ROW),
                 (OrrLabel){ORR_TYPE_STRONG, .icon = ORR_ICON_CLOCK},
                 say(screen, "history.this_line"));
    line = orr_rect_inset(line, 3 * ORR_UI_GAP, 0);
    timeline_draw(screen, "bar", line, &bar);
    draw_years(screen,
               (OrrRect){line.x, orr_cut_top(&inside, ORR_UI_LINE + 8).y, line.width, ORR_UI_LINE},
               &bar);
    if (others == 0) {
        piece_note(
            screen, &inside,
            say(screen, timeline->is_ironman ? "history.ironman.about" : "history.no_branches"));
        return;
    }
    OrrRect body = orr_ui_scroll_begin(screen->ui, "branches", inside);
    bar.is_large = false;
    for (uint32_t i = timeline->branch_count; i-- > 0;) {
        bar.branch = timeline->branches[i];
        if (bar.branch.number == timeline->branch)
            continue;
        OrrRect row = orr_cut_top(&body, LANE_HEIGHT);
        row.width = inside.width;
        draw_lane(screen, row, bar);
    }
    orr_ui_scroll_end(screen->ui, body);
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    const MarkTable *table = context;
    Screen *screen = table->screen;
    const Mark *mark = &table->marks[cell->row];
    bool is_to_come = mark->date > screen->snapshot->date;
    cell->tone = is_to_come ? ORR_TONE_DIM : ORR_TONE_PLAIN;
    if (cell->column == COLUMN_DATE) {
        piece_cell(cell, cell->number_only ? "" : units_date(screen, mark->date),
                   (double)mark->date);
    } else if (cell->column == COLUMN_KIND) {
        piece_cell(cell, say_name(screen, "event_kind", event_kinds.names[mark->kind]), 0);
        cell->icon = mark->icon;
        cell->icon_colour = orr_ui_tone(screen->ui, mark->tone);
    } else {
        piece_cell(cell, mark->text, 0);
    }
}

static void draw_marks(Screen *screen, OrrRect area)
{
    uint32_t count;
    MarkTable table = {travel_marks(screen, &count), screen};
    const Timeline *timeline = travel_timeline(screen);
    const OrrColumn columns[] = {piece_column(screen, "log.date", ORR_COLUMN_RANKED, 112),
                                 piece_column(screen, "history.kind", ORR_COLUMN_TEXT, 240),
                                 piece_column(screen, "history.event", ORR_COLUMN_UNSORTED, 0)};
    OrrTableTouch touch = orr_ui_table(screen->ui, "marks", area,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = ORR_COUNT(columns),
                                                      .row_count = count,
                                                      .cell = fill_cell,
                                                      .context = &table,
                                                      .revision = timeline->branch,
                                                      .empty_text = say(screen, "history.no_marks"),
                                                      .sorted = true,
                                                      .descending = true});
    if (touch.picked != ORR_UI_NONE)
        travel_to(screen, timeline->branch, table.marks[touch.picked].date);
}

static void draw(Screen *screen, OrrRect area)
{
    const Timeline *timeline = travel_timeline(screen);
    OrrRect title = pane_top(&area, ORR_UI_CONTROL);
    if (timeline->has_ended &&
        piece_button_right(
            screen, "replay", &title,
            (OrrButtonDef){.label = say(screen, "history.replay"), .icon = ORR_ICON_PLAY}))
        travel_replay_campaign(screen);
    orr_ui_label(screen->ui, pane_left(&title, NAMES_WIDTH + 2 * ORR_UI_GAP),
                 (OrrLabel){.type = ORR_TYPE_TITLE}, say(screen, "screen.history"));
    orr_ui_label(screen->ui, title, LABEL_NOTE, say(screen, "history.about"));
    draw_lines(screen, &area);
    draw_marks(screen, orr_ui_panel(screen->ui, area));
}

const ScreenDef history_screen = {.name = "history", .needs_game = true, .draw = draw};
