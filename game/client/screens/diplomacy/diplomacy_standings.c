/* The table of empires, with each score broken down. Main thread only. */
#include "game/client/screens/diplomacy/diplomacy.h"

enum { COLUMN_NAME, COLUMN_RELATION, COLUMN_TOTAL, COLUMN_FIRST_PART, WIDE_ENOUGH = 780 };

static const char *const PART_NAMES[SCORE_PART_COUNT] = {"colonies", "workers", "buildings",
                                                         "techs",    "fleet",   "gates"};

static int64_t score_part(const Score *score, uint32_t part)
{
    const int64_t parts[SCORE_PART_COUNT] = {score->colonies, score->workers, score->buildings,
                                             score->techs,    score->fleet,   score->gates};
    return parts[part];
}

static const char *part_rule(Screen *screen, uint32_t part)
{
    const VictoryRules *rules = &screen->rules->campaign.victory;
    const int64_t rates[SCORE_PART_COUNT] = {rules->colony_score,        rules->workers_per_point,
                                             rules->buildings_per_point, rules->tech_score,
                                             rules->strength_per_point,  rules->gate_score};
    return say(screen, words_format(screen, "diplomacy.rule.%s", PART_NAMES[part]), "n",
               units_whole(screen, rates[part]));
}

void diplomacy_tip_score(Screen *screen, EmpireId empire)
{
    const Score *score = &screen->snapshot->standings[empire].score;
    if (!orr_ui_tip_wanted(screen->ui) || !diplomacy_has_met(screen, empire))
        return;
    orr_ui_tip_title(screen->ui, name_of_empire(screen, empire));
    for (uint32_t part = 0; part < SCORE_PART_COUNT; part++)
        orr_ui_tip_row(screen->ui, say_name(screen, "diplomacy.part", PART_NAMES[part]),
                       units_whole(screen, score_part(score, part)), ORR_TONE_PLAIN);
    orr_ui_tip_total(screen->ui, say(screen, "victory.score"), units_whole(screen, score->total));
}

static void fill_cell(void *context, OrrTableCell *cell)
{
    Screen *screen = context;
    const Score *score = &screen->snapshot->standings[cell->row].score;
    bool met = diplomacy_has_met(screen, cell->row);
    if (cell->column == COLUMN_NAME) {
        piece_cell(cell, name_of_empire(screen, cell->row), 0);
        cell->icon = symbol_of_empire(cell->row);
        cell->icon_colour = screen_empire_colour(screen, cell->row);
        cell->tone = met ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    } else if (cell->column == COLUMN_RELATION) {
        OrrLabel style;
        piece_cell(cell, piece_relation(screen, cell->row, &style), 0);
        cell->tone = style.tone;
        if (snapshot_offer(screen->snapshot, cell->row, screen_empire(screen)))
            cell->icon = ICON_DEAL;
    } else {
        bool is_total = cell->column == COLUMN_TOTAL;
        int64_t points =
            is_total ? score->total : score_part(score, cell->column - COLUMN_FIRST_PART);
        const char *figure = units_whole(screen, points);
        piece_cell(cell,
                   !met       ? "?"
                   : is_total ? figure
                              : say(screen, "diplomacy.points", "n", figure),
                   met ? (double)points : -1);
        cell->tone = met && is_total ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    }
}

static void tip_cell(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    Screen *screen = context;
    (void)rect;
    if (column == COLUMN_TOTAL)
        diplomacy_tip_score(screen, row);
    else if (column == COLUMN_RELATION &&
             snapshot_offer(screen->snapshot, row, screen_empire(screen)))
        orr_ui_tip(screen->ui, say(screen, "deal.offer.waits"));
    else if (column >= COLUMN_FIRST_PART && orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, part_rule(screen, column - COLUMN_FIRST_PART));
}

void diplomacy_draw_standings(Screen *screen, OrrRect rect, EmpireId *chosen)
{
    static const float widths[SCORE_PART_COUNT] = {88, 88, 92, 92, 68, 68};
    OrrColumn columns[COLUMN_FIRST_PART + SCORE_PART_COUNT] = {
        piece_column(screen, "diplomacy.empire", ORR_COLUMN_TEXT, 0),
        piece_column(screen, "diplomacy.relation", ORR_COLUMN_TEXT, 104),
        piece_column(screen, "victory.score", ORR_COLUMN_NUMBER, 72)};
    for (uint32_t part = 0; part < SCORE_PART_COUNT; part++)
        columns[COLUMN_FIRST_PART + part] =
            (OrrColumn){say_name(screen, "diplomacy.part", PART_NAMES[part]),
                        part_rule(screen, part), ORR_COLUMN_NUMBER, widths[part]};
    piece_spread_columns(columns, ORR_COUNT(columns), rect.width);
    /* Without room for the parts, the total's tooltip still has them. */
    orr_ui_table(screen->ui, "standings", rect,
                 &(OrrTableDef){.columns = columns,
                                .column_count = rect.width >= WIDE_ENOUGH ? ORR_COUNT(columns)
                                                                          : COLUMN_FIRST_PART,
                                .row_count = snapshot_contenders(screen->snapshot),
                                .cell = fill_cell,
                                .decorate = tip_cell,
                                .context = screen,
                                .selected = chosen,
                                .sorted = true,
                                .descending = true,
                                .sort_column = COLUMN_TOTAL});
}
