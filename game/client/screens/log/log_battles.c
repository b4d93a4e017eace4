/* The list of battles in the log. Main thread only. */
#include "game/client/screens/log/log_view.h"

enum { COLUMN_DATE, COLUMN_SYSTEM, COLUMN_RESULT, COLUMN_ENEMY, COLUMN_COUNT };

const Side *log_our_side(const Screen *screen, const Report *report)
{
    for (uint32_t i = 0; i < report->side_count; i++)
        if (report->sides[i].empire == screen_empire(screen))
            return &report->sides[i];
    return &report->sides[0];
}

const Side *log_their_side(const Screen *screen, const Report *report)
{
    const Side *ours = log_our_side(screen, report), *theirs = ours;
    for (const Side *side = report->sides; side < report->sides + report->side_count; side++)
        if (side != ours && (theirs == ours || side->strength > theirs->strength))
            theirs = side;
    return theirs;
}

const char *log_result(Screen *screen, const Report *report, OrrTone *tone)
{
    bool won = report->winner == screen_empire(screen), drawn = report->winner == NO_EMPIRE;
    *tone = won ? ORR_TONE_GOOD : drawn ? ORR_TONE_WARNING : ORR_TONE_BAD;
    return say(screen, won ? "log.won" : drawn ? "log.drawn" : "log.lost");
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const Report *report = &screen->snapshot->reports[cell->row];
    if (cell->column == COLUMN_DATE)
        piece_cell(cell, units_date(screen, report->ended), (double)report->ended);
    else if (cell->column == COLUMN_SYSTEM)
        piece_cell(cell, name_of_system(screen, report->system), 0);
    else if (cell->column == COLUMN_RESULT)
        piece_cell(cell, log_result(screen, report, &cell->tone), 0);
    else
        piece_cell(cell, name_of_empire(screen, log_their_side(screen, report)->empire), 0);
}

/* Until the snapshot has the battle that is wanted, the latest is shown. */
static uint32_t shown_report(Screen *screen)
{
    LogView *view = screen->state;
    const Snapshot *snapshot = screen->snapshot;
    for (uint32_t i = snapshot->report_count; view->wanted.kind != PLACE_NONE && i-- > 0;) {
        const Report *report = &snapshot->reports[i];
        if (report->system == view->wanted.system && report->position.x == view->wanted.x_au &&
            report->position.y == view->wanted.y_au) {
            view->report = i;
            view->wanted = (Place){0};
        }
    }
    return view->report < snapshot->report_count ? view->report : snapshot->report_count - 1;
}

void log_draw_battles(Screen *screen, OrrRect rect)
{
    LogView *view = screen->state;
    if (screen->snapshot->report_count == 0) {
        pane_empty(screen, rect, ICON_BATTLE, say(screen, "log.no_battles"),
                   say(screen, "log.no_battles.why"));
        return;
    }
    const OrrColumn columns[] = {piece_column(screen, "log.date", ORR_COLUMN_RANKED, 100),
                                 piece_column(screen, "log.system", ORR_COLUMN_TEXT, 0),
                                 piece_column(screen, "log.result", ORR_COLUMN_TEXT, 72),
                                 piece_column(screen, "log.enemy", ORR_COLUMN_TEXT, 132)};
    bool is_wide = rect.width >= 1200;
    uint32_t shown = shown_report(screen);
    OrrTableTouch touch =
        orr_ui_table(screen->ui, "battles", orr_cut_left(&rect, is_wide ? 456 : 320),
                     &(OrrTableDef){.columns = columns,
                                    .column_count = is_wide ? COLUMN_COUNT : COLUMN_ENEMY,
                                    .row_count = screen->snapshot->report_count,
                                    .cell = fill_cell,
                                    .context = screen,
                                    .selected = &shown,
                                    .sorted = true,
                                    .descending = true});
    if (touch.picked != ORR_UI_NONE) {
        view->report = touch.picked;
        view->wanted = (Place){0};
    }
    orr_cut_left(&rect, 3 * ORR_UI_GAP);
    if (shown < screen->snapshot->report_count)
        log_draw_report(screen, rect, &screen->snapshot->reports[shown]);
}
