/* The ore forecast: each mineral across the empire, and when each deposit runs out. Main thread. */
#include "game/client/screens/economy/economy_view.h"
#include "game/client/widgets/trends.h"

#include <string.h>

enum { CARD_HEIGHT = 148, FORECAST_YEARS = 30, STEPS_A_YEAR = 4 };

/* A deposit under a colony. */
typedef struct {
    const Colony *colony;
    Good mineral;
    int64_t left_t, mined_t;
    DepositDate later; /* as of `foreseen` */
    OrrTime foreseen;
} Working;

typedef struct {
    Screen *screen;
    Working *items;
    uint32_t count;
} Workings;

static Workings find_workings(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    Workings all = {screen,
                    orr_arena_alloc(&screen->scratch,
                                    snapshot->colony_count * screen->rules->mineral_count + 1,
                                    sizeof(Working)),
                    0};
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Colony *colony = &snapshot->colonies[i];
        const Site *site = snapshot_site(snapshot, colony_place(colony));
        FOR_EACH_MINERAL(mineral, screen->rules) {
            int64_t left_t = site->deposits[mineral].left_t, mined_t = colony->mined_t[mineral];
            if (left_t == 0)
                continue;
            Working *working = &all.items[all.count++];
            *working = (Working){colony, mineral, left_t, .mined_t = mined_t};
            working->later = trend_deposit(screen, colony, mineral, &working->foreseen);
        }
    }
    return all;
}

/* How much of today's yearly output comes from the deposits that outlast a date. */
static double output_at(const Workings *all, Good mineral, OrrTime date)
{
    double sum = 0;
    for (const Working *working = all->items; working < all->items + all->count; working++)
        if (working->mineral == mineral && date < working->later.ends)
            sum += (double)working->mined_t;
    return sum;
}

/* The deposit whose end takes the output down to half of today's. That is the date that matters,
 * where a small one may last for centuries. NULL if none is being dug. */
static const Working *find_halving(const Workings *all, Good mineral)
{
    double half = output_at(all, mineral, all->screen->snapshot->date) / 2;
    const Working *first = NULL;
    for (const Working *working = all->items; working < all->items + all->count; working++)
        if (working->mineral == mineral &&
            working->later.ends < (first ? first->later.ends : ORR_NEVER) &&
            output_at(all, mineral, working->later.ends) <= half)
            first = working;
    return first;
}

typedef struct {
    const char *words;
    OrrTime date;
    bool is_soon;
} Prospect;

static Prospect prospect_of(const Workings *all, Good mineral)
{
    Screen *screen = all->screen;
    const Working *halving = find_halving(all, mineral);
    bool ends = halving && output_at(all, mineral, halving->later.ends) == 0;
    if (!halving)
        return (Prospect){say(screen, "economy.ore.unmined"), screen->snapshot->date, true};
    return (Prospect){say(screen, ends ? "economy.ore.ends" : "economy.ore.halves", "date",
                          piece_month(screen, halving->later.ends)),
                      halving->later.ends,
                      halving->later.ends < screen->snapshot->date + SOON_YEARS * ORR_YEAR};
}

static MineralFlow flow_of(const Snapshot *snapshot, Good mineral)
{
    MineralFlow flow = {0};
    for (uint32_t i = 0; i < snapshot->colony_count; i++)
        forecast_add_flow(snapshot, &snapshot->colonies[i], mineral, &flow);
    return flow;
}

static void draw_outlook(Screen *screen, OrrRect *from, const Workings *all, Good mineral)
{
    Prospect prospect = prospect_of(all, mineral);
    orr_ui_label(screen->ui, orr_cut_top(from, ORR_UI_ROW),
                 (OrrLabel){.type = ORR_TYPE_STRONG,
                            .tone = prospect.is_soon ? ORR_TONE_WARNING : ORR_TONE_PLAIN,
                            .icon = prospect.is_soon ? ORR_ICON_WARNING : ORR_ICON_CLOCK},
                 prospect.words);
    orr_ui_tip(screen->ui, say(screen, "economy.ore.outlook.tip"));
}

static void tip_stocks(Screen *screen, Good mineral, int64_t total_t)
{
    enum { ROW_LIMIT = 12 };
    int64_t others_t = total_t;
    for (uint32_t i = 0, rows = 0; i < screen->snapshot->colony_count && rows < ROW_LIMIT; i++) {
        const Colony *colony = &screen->snapshot->colonies[i];
        if (colony->stock[mineral] == 0)
            continue;
        orr_ui_tip_row(screen->ui, name_of_place(screen, colony_place(colony)),
                       piece_tonnes(screen, colony->stock[mineral]), ORR_TONE_PLAIN);
        others_t -= colony->stock[mineral];
        rows++;
    }
    if (others_t > 0)
        piece_tip_row(screen, "economy.ore.elsewhere", piece_tonnes(screen, others_t));
    orr_ui_tip_total(screen->ui, say(screen, "piece.in_stock"), piece_tonnes(screen, total_t));
}

static void draw_card(Screen *screen, OrrRect rect, const Workings *all, Good mineral)
{
    OrrUi *ui = screen->ui;
    MineralFlow flow = flow_of(screen->snapshot, mineral);
    OrrRect body = orr_ui_panel(ui, rect);
    orr_draw_rect(screen->gfx, orr_cut_top(&rect, 2), 0, screen_good_colour(screen, mineral));
    piece_good_label(screen, orr_cut_top(&body, ORR_UI_ROW), mineral);
    draw_outlook(screen, &body, all, mineral);
    orr_cut_top(&body, 4);
    if (piece_fact(screen, &body, "economy.ore.ground", piece_tonnes(screen, flow.ore_t)))
        orr_ui_tip(ui, say(screen, "economy.ore.ground.tip"));
    if (piece_fact(screen, &body, "piece.mined",
                   units_yearly(screen, piece_tonnes(screen, flow.mined_t))))
        piece_tip_flow(screen, &flow);
    double use_t = forecast_use_t(&flow), deficit_t = use_t - (double)flow.mined_t;
    if (piece_fact(screen, &body, "economy.ore.used",
                   units_yearly(screen, units_tonnes(screen, round(use_t)))))
        piece_tip_flow(screen, &flow);
    const char *stock = piece_tonnes(screen, flow.stock_t);
    if (deficit_t >= 1 && flow.stock_t > 0)
        stock = say(screen, "economy.ore.stock_lasts", "stock", stock, "time",
                    units_duration(screen, (double)flow.stock_t / deficit_t * (double)ORR_YEAR));
    if (piece_fact(screen, &body, "piece.in_stock", stock))
        tip_stocks(screen, mineral, flow.stock_t);
}

/* Past the forecast's end, each deposit goes on at the rate that it had then. */
static double amount_later(const Workings *all, Good mineral, OrrTime date, Trend trend)
{
    double sum = 0;
    for (const Working *working = all->items; working < all->items + all->count; working++) {
        double years = (double)(date - working->foreseen) / (double)ORR_YEAR,
               rate = (double)working->later.mined_t;
        if (working->mineral == mineral && date < working->later.ends)
            sum +=
                trend == TREND_MINED ? rate : fmax(0, (double)working->later.left_t - rate * years);
    }
    return sum;
}

static OrrSeries future_series(const Workings *all, Good mineral, Trend trend)
{
    enum { STEPS = FORECAST_YEARS * STEPS_A_YEAR };
    Screen *screen = all->screen;
    OrrSeries series = trend_ahead(screen, trend, mineral);
    if (trend == TREND_STOCK || series.count == 0)
        return series;
    size_t room = series.count + STEPS;
    double *x = orr_arena_alloc(&screen->scratch, 2 * room, sizeof *x), *y = x + room;
    series.x = memcpy(x, series.x, series.count * sizeof *x);
    series.y = memcpy(y, series.y, series.count * sizeof *y);
    /* What is under the colonies that the forecast founds is held as it then is. */
    OrrTime until = screen_forecast(screen)->until;
    double founded = y[series.count - 1] - amount_later(all, mineral, until, trend);
    for (uint32_t i = 1; i <= STEPS; i++) {
        OrrTime date = screen->snapshot->date + i * (ORR_YEAR / STEPS_A_YEAR);
        if (date <= until)
            continue;
        x[series.count] = economy_year(date);
        y[series.count++] = founded + amount_later(all, mineral, date, trend);
    }
    return series;
}

static void draw_plot(Screen *screen, OrrRect area, const Workings *all)
{
    static const char *const names[] = {"ore", "mined", "stock", NULL};
    static const Trend trends[] = {TREND_ORE, TREND_MINED, TREND_STOCK};
    EconomyState *state = screen->state;
    OrrRect head = orr_cut_top(&area, ORR_UI_CONTROL);
    orr_ui_segments(screen->ui, "shown", orr_cut_left(&head, 352),
                    piece_choices(screen, "trend", names), &state->ore_plot);
    orr_ui_label(screen->ui, head, LABEL_FIGURE_NOTE, say(screen, "economy.ore.dashed"));
    OrrSeries series[2 * FEW_MINERALS];
    uint32_t count = 0;
    FOR_EACH_MINERAL(mineral, screen->rules) {
        if (screen->rules->mineral_count > FEW_MINERALS &&
            mineral != FIRST_MINERAL + (Good)state->mineral)
            continue;
        series[count++] = trend_past(screen, trends[state->ore_plot], mineral, INT64_MIN);
        series[count++] = future_series(all, mineral, trends[state->ore_plot]);
    }
    orr_cut_top(&area, ORR_UI_GAP);
    economy_plot(screen, area, series, count, units_tonnes);
}

static void working_cell(void *context, OrrTableCell *cell)
{
    const Workings *all = context;
    Screen *screen = all->screen;
    const Working *working = &all->items[cell->row];
    switch (cell->column) {
    case 0: piece_cell(cell, name_of_place(screen, colony_place(working->colony)), 0); break;
    case 1: piece_good_cell(screen, cell, working->mineral); break;
    case 2: piece_cell(cell, piece_tonnes(screen, working->left_t), (double)working->left_t); break;
    case 3:
        piece_cell(cell, piece_tonnes(screen, working->mined_t), (double)working->mined_t);
        break;
    default:
        piece_cell(cell, piece_month(screen, working->later.ends), (double)working->later.ends);
        if (working->later.ends < screen->snapshot->date + SOON_YEARS * ORR_YEAR)
            cell->tone = ORR_TONE_WARNING;
    }
}

static void draw_advice(Screen *screen, OrrRect *from, const Workings *all)
{
    const Working *first = NULL;
    FOR_EACH_MINERAL(mineral, screen->rules) {
        const Working *halving = find_halving(all, mineral);
        if (halving && (!first || halving->later.ends < first->later.ends))
            first = halving;
    }
    orr_ui_heading(screen->ui, from, say(screen, "economy.ore.deposits"));
    if (!first)
        return;
    bool ends = output_at(all, first->mineral, first->later.ends) == 0;
    orr_ui_paragraph(
        screen->ui, from, LABEL_PLAIN,
        say(screen, ends ? "economy.ore.advice" : "economy.ore.advice.halves", "good",
            name_of_good(screen, first->mineral), "place",
            name_of_place(screen, colony_place(first->colony)), "time",
            units_duration(screen, (double)(first->later.ends - screen->snapshot->date))));
    orr_cut_top(from, ORR_UI_GAP);
}

static void draw_workings(Screen *screen, OrrRect area, Workings *all)
{
    OrrColumn columns[] = {piece_column(screen, "economy.colony", ORR_COLUMN_TEXT, 0),
                           piece_column(screen, "economy.mineral", ORR_COLUMN_TEXT, 112),
                           piece_column(screen, "colony.ore.left", ORR_COLUMN_NUMBER, 68),
                           piece_column(screen, "colony.ore.yearly", ORR_COLUMN_NUMBER, 68),
                           piece_column(screen, "piece.runs_out", ORR_COLUMN_NUMBER, 84)};
    piece_spread_columns(columns, ORR_COUNT(columns), area.width);
    draw_advice(screen, &area, all);
    OrrTableTouch touch = orr_ui_table(screen->ui, "deposits", area,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = ORR_COUNT(columns),
                                                      .row_count = all->count,
                                                      .cell = working_cell,
                                                      .context = all,
                                                      .revision = all->count,
                                                      .empty_text = say(screen, "economy.ore.none"),
                                                      .sorted = true,
                                                      .sort_column = 4});
    if (touch.picked != ORR_UI_NONE)
        screen_open_at(screen, "colony", colony_place(all->items[touch.picked].colony));
}

enum { COLUMN_NAME, COLUMN_PROSPECT, COLUMN_GROUND, COLUMN_MINED, COLUMN_USED, COLUMN_STOCK };

static void mineral_cell(void *context, OrrTableCell *cell)
{
    const Workings *all = context;
    Screen *screen = all->screen;
    Good mineral = FIRST_MINERAL + (Good)cell->row;
    if (cell->column == COLUMN_NAME) {
        piece_good_cell(screen, cell, mineral);
    } else if (cell->column == COLUMN_PROSPECT) {
        Prospect prospect = prospect_of(all, mineral);
        piece_cell(cell, prospect.words, (double)prospect.date);
        cell->tone = prospect.is_soon ? ORR_TONE_WARNING : ORR_TONE_PLAIN;
    } else {
        MineralFlow flow = flow_of(screen->snapshot, mineral);
        const double tonnes[] = {(double)flow.ore_t, (double)flow.mined_t,
                                 round(forecast_use_t(&flow)), (double)flow.stock_t};
        double amount = tonnes[cell->column - COLUMN_GROUND];
        bool is_yearly = cell->column == COLUMN_MINED || cell->column == COLUMN_USED;
        piece_cell(cell,
                   is_yearly ? units_yearly(screen, units_tonnes(screen, amount))
                             : units_tonnes(screen, amount),
                   amount);
        if (cell->column == COLUMN_USED && amount > (double)flow.mined_t)
            cell->tone = ORR_TONE_WARNING;
    }
}

static void tip_mineral(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    (void)rect;
    Screen *screen = ((const Workings *)context)->screen;
    if (column < COLUMN_MINED || !orr_ui_tip_wanted(screen->ui))
        return;
    MineralFlow flow = flow_of(screen->snapshot, FIRST_MINERAL + (Good)row);
    if (column == COLUMN_STOCK)
        tip_stocks(screen, FIRST_MINERAL + (Good)row, flow.stock_t);
    else
        piece_tip_flow(screen, &flow);
}

/* Where there are too many for cards. The plot shows the one that is picked. */
static void draw_minerals(Screen *screen, OrrRect area, Workings *all)
{
    const OrrColumn columns[] = {
        piece_column(screen, "economy.mineral", ORR_COLUMN_TEXT, 0),
        piece_column(screen, "economy.ore.outlook", ORR_COLUMN_NUMBER, 184),
        piece_column(screen, "economy.ore.ground", ORR_COLUMN_NUMBER, 104),
        piece_column(screen, "piece.mined", ORR_COLUMN_NUMBER, 88),
        piece_column(screen, "economy.ore.used", ORR_COLUMN_NUMBER, 88),
        piece_column(screen, "piece.in_stock", ORR_COLUMN_NUMBER, 76)};
    orr_ui_table(screen->ui, "minerals", area,
                 &(OrrTableDef){.columns = columns,
                                .column_count = ORR_COUNT(columns),
                                .row_count = screen->rules->mineral_count,
                                .cell = mineral_cell,
                                .decorate = tip_mineral,
                                .context = all,
                                .selected = &((EconomyState *)screen->state)->mineral});
}

void economy_draw_ore(Screen *screen, OrrRect area)
{
    Workings all = find_workings(screen);
    uint32_t count = screen->rules->mineral_count;
    if (count <= FEW_MINERALS) {
        OrrRect cards = orr_cut_top(&area, CARD_HEIGHT);
        orr_cut_top(&area, ORR_UI_GAP);
        for (uint32_t i = 0; i < count; i++)
            draw_card(screen, orr_rect_column(cards, i, count, ORR_UI_GAP), &all,
                      FIRST_MINERAL + (Good)i);
    }
    OrrRect left = orr_cut_left(&area, floorf(area.width - fmaxf(480, area.width * 0.42f)));
    orr_cut_left(&area, ORR_UI_GAP);
    if (count > FEW_MINERALS) {
        float height = fminf(left.height * 0.58f, (float)(count + 1) * ORR_UI_ROW + 28);
        draw_minerals(screen, piece_panel_top(screen, &left, height), &all);
    }
    draw_plot(screen, orr_ui_panel(screen->ui, left), &all);
    draw_workings(screen, orr_ui_panel(screen->ui, area), &all);
}
