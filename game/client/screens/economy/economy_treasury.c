/* The treasury: the budget, the empire's history, and what each colony brings in. Main thread. */
#include "game/client/screens/economy/economy_view.h"
#include "game/client/widgets/trends.h"

enum { BUDGET_WIDTH = 320, BUDGET_HEIGHT = 288 };

static const char *yearly_money(Screen *screen, int64_t money)
{
    return units_yearly(screen, units_signed(screen, units_money(screen, (double)money)));
}

static void tip_building_upkeep(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    for (uint32_t id = 0; id < screen->rules->building_count; id++) {
        const BuildingDef *building = &screen->rules->buildings[id];
        int64_t count = 0;
        for (uint32_t i = 0; i < snapshot->colony_count; i++)
            count += snapshot->colonies[i].buildings[id];
        if (count > 0)
            orr_ui_tip_row(screen->ui, piece_several(screen, building->name, count),
                           yearly_money(screen, -count * building->upkeep), ORR_TONE_PLAIN);
    }
    piece_tip_modifiers(screen, MODIFIER_UPKEEP);
}

static void tip_ship_upkeep(Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    int64_t counts[ROLE_LIMIT] = {0}, upkeep[ROLE_LIMIT] = {0};
    for (uint32_t i = 0; i < snapshot->fleet_count; i++) {
        for (uint32_t at = 0; at < snapshot->fleets[i].ship_count; at++) {
            const ShipStats *stats = &snapshot->designs[snapshot->fleets[i].ships[at].design].stats;
            counts[stats->role]++;
            upkeep[stats->role] += stats->upkeep;
        }
    }
    for (Role role = 0; role < (Role)screen->rules->role_count; role++)
        if (counts[role] > 0)
            orr_ui_tip_row(screen->ui,
                           piece_several(screen,
                                         say_name(screen, "role", screen->rules->roles[role].id),
                                         counts[role]),
                           yearly_money(screen, -upkeep[role]), ORR_TONE_PLAIN);
    piece_tip_modifiers(screen, MODIFIER_SHIP_UPKEEP);
}

/* What every queue of that kind that is moving costs in a year. */
static int64_t queue_spending(const Snapshot *snapshot, QueueKind kind)
{
    int64_t work = 0;
    for (uint32_t i = 0; i < snapshot->colony_count; i++) {
        const Queue *queue = &snapshot->colonies[i].queues[kind];
        if (queue->count > 0 && !queue->stall)
            work += colony_queue_rate(&snapshot->colonies[i], kind);
    }
    return llround((double)work * snapshot->rules->campaign.colonies.money_per_work);
}

static int64_t yearly_balance(const Screen *screen)
{
    const Snapshot *snapshot = screen->snapshot;
    const Budget *budget = &snapshot->empire.budget;
    return budget->tax - budget->building_upkeep - budget->ship_upkeep -
           queue_spending(snapshot, QUEUE_BUILDINGS) - queue_spending(snapshot, QUEUE_SHIPS);
}

static void draw_verdict(Screen *screen, OrrRect *from)
{
    const Prediction *debt = trend_next(screen, EVENT_DEBT);
    int64_t money = screen->snapshot->empire.money;
    const char *share = units_percent(screen, screen->rules->campaign.colonies.debt_output_share);
    orr_cut_top(from, ORR_UI_GAP);
    if (money < 0)
        piece_warning(screen, from, say(screen, "economy.debt", "share", share));
    else if (debt)
        piece_warning(
            screen, from,
            say(screen, "economy.deficit", "share", share, "time",
                units_duration(screen, (double)(debt->event.date - screen->snapshot->date))));
    else
        piece_note(screen, from, say(screen, "economy.surplus", "share", share));
}

static void draw_trading(Screen *screen, OrrRect *from)
{
    const Turnover *turnover = &screen->snapshot->empire.trading.last_year;
    if (turnover->sold + turnover->bought + turnover->hurried == 0 ||
        !piece_fact(screen, from, "economy.trading",
                    yearly_money(screen, turnover->sold - turnover->bought - turnover->hurried)))
        return;
    piece_tip_row(screen, "market.sold", yearly_money(screen, turnover->sold));
    piece_tip_row(screen, "market.bought", yearly_money(screen, -turnover->bought));
    piece_tip_row(screen, "market.hurried", yearly_money(screen, -turnover->hurried));
    orr_ui_tip(screen->ui, say(screen, "economy.trading.tip"));
}

static void draw_budget(Screen *screen, OrrRect body)
{
    OrrUi *ui = screen->ui;
    const Empire *empire = &screen->snapshot->empire;
    const Budget *budget = &empire->budget;
    double price = screen->rules->campaign.colonies.money_per_work;
    int64_t standing = budget->tax - budget->building_upkeep - budget->ship_upkeep;
    int64_t buildings = queue_spending(screen->snapshot, QUEUE_BUILDINGS),
            ships = queue_spending(screen->snapshot, QUEUE_SHIPS);
    orr_ui_label(ui, orr_cut_top(&body, 32),
                 (OrrLabel){.type = ORR_TYPE_TITLE,
                            .icon = ICON_MONEY,
                            .tone = empire->money < 0 ? ORR_TONE_BAD : ORR_TONE_PLAIN},
                 units_money(screen, (double)empire->money));
    orr_ui_heading(ui, &body, say(screen, "economy.budget"));
    if (piece_fact(screen, &body, "colony.tax", yearly_money(screen, budget->tax)))
        orr_ui_tip(ui, say(screen, "economy.tax.tip"));
    if (piece_fact(screen, &body, "economy.building_upkeep",
                   yearly_money(screen, -budget->building_upkeep)))
        tip_building_upkeep(screen);
    if (piece_fact(screen, &body, "economy.ship_upkeep",
                   yearly_money(screen, -budget->ship_upkeep)))
        tip_ship_upkeep(screen);
    piece_fact(screen, &body, "economy.standing", yearly_money(screen, standing));
    if (piece_fact(screen, &body, "economy.queues", yearly_money(screen, -buildings - ships))) {
        piece_tip_row(screen, "piece.for_buildings", yearly_money(screen, -buildings));
        piece_tip_row(screen, "piece.for_ships", yearly_money(screen, -ships));
        orr_ui_tip(ui, say(screen, "economy.queues.tip", "price", units_number(screen, price)));
    }
    int64_t balance = yearly_balance(screen);
    orr_draw_rect(screen->gfx, orr_rect_inset(orr_cut_top(&body, 7), 0, 3), 0,
                  orr_ui_theme(ui)->line);
    orr_ui_fact(ui, &body, say(screen, "piece.balance"), yearly_money(screen, balance),
                balance < 0 ? ORR_TONE_WARNING : ORR_TONE_GOOD);
    draw_trading(screen, &body);
    draw_verdict(screen, &body);
}

static void draw_history(Screen *screen, OrrRect area)
{
    EconomyState *state = screen->state;
    OrrRect head = orr_cut_top(&area, ORR_UI_CONTROL);
    OrrChoices choices = piece_choices(screen, "trend", trend_names);
    choices.count = TREND_STOCK;
    orr_ui_segments(screen->ui, "shown", orr_cut_left(&head, 560), choices, &state->treasury_plot);
    orr_cut_top(&area, ORR_UI_GAP);
    Trend trend = state->treasury_plot;
    const OrrSeries series[] = {trend_past(screen, trend, 0, INT64_MIN),
                                trend_ahead(screen, trend, 0)};
    if (head.width > 140)
        orr_ui_label(screen->ui, head, LABEL_FIGURE_NOTE, say(screen, "economy.ore.dashed"));
    economy_plot(screen, area, series, ORR_COUNT(series), trend_units(trend));
}

static void colony_cell(void *context, OrrTableCell *cell)
{
    enum { NAME, SYSTEM, FIRST_FIGURE, STAFFING = 3 };
    Screen *screen = context;
    const Colony *colony = &screen->snapshot->colonies[cell->row];
    const ColonyOutput *output = &colony->output;
    int64_t mined_t = 0;
    FOR_EACH_MINERAL(mineral, screen->rules)
        mined_t += colony->mined_t[mineral];
    const struct {
        const char *(*units)(Screen *, double);
        double value;
    } figures[] = {{units_number, (double)colony->stock[GOOD_PEOPLE]},
                   {units_percent, output->staffing},
                   {units_tonnes, (double)mined_t},
                   {units_number, (double)output->construction},
                   {units_number, (double)output->shipbuilding},
                   {units_number, (double)output->research},
                   {units_money, (double)output->tax},
                   {units_money, (double)output->upkeep},
                   {units_money, (double)(output->tax - output->upkeep)}};
    if (cell->column < FIRST_FIGURE) {
        piece_cell(cell,
                   cell->column == NAME ? name_of_place(screen, colony_place(colony))
                                        : name_of_system(screen, colony->system),
                   0);
        cell->tone = cell->column == SYSTEM ? ORR_TONE_DIM : ORR_TONE_PLAIN;
        return;
    }
    double value = figures[cell->column - FIRST_FIGURE].value;
    piece_cell(cell, figures[cell->column - FIRST_FIGURE].units(screen, value), value);
    cell->tone = value < 0 || (cell->column == STAFFING && value < 1) ? ORR_TONE_WARNING
                 : value == 0                                         ? ORR_TONE_DIM
                                                                      : ORR_TONE_PLAIN;
}

static void draw_colonies(Screen *screen, OrrRect area)
{
    const Snapshot *snapshot = screen->snapshot;
    OrrColumn columns[] = {piece_column(screen, "economy.colony", ORR_COLUMN_TEXT, 0),
                           piece_column(screen, "economy.system", ORR_COLUMN_TEXT, 0),
                           piece_column(screen, "good.people", ORR_COLUMN_NUMBER, 80),
                           piece_column(screen, "colony.tip.staffing", ORR_COLUMN_NUMBER, 88),
                           piece_column(screen, "economy.mined", ORR_COLUMN_NUMBER, 88),
                           piece_column(screen, "colony.construction", ORR_COLUMN_NUMBER, 104),
                           piece_column(screen, "colony.shipbuilding", ORR_COLUMN_NUMBER, 104),
                           piece_column(screen, "colony.research", ORR_COLUMN_NUMBER, 88),
                           piece_column(screen, "colony.tax", ORR_COLUMN_NUMBER, 88),
                           piece_column(screen, "colony.upkeep", ORR_COLUMN_NUMBER, 88),
                           piece_column(screen, "piece.balance", ORR_COLUMN_NUMBER, 96)};
    piece_spread_columns(columns, ORR_COUNT(columns), area.width);
    OrrTableTouch touch = orr_ui_table(screen->ui, "colonies", area,
                                       &(OrrTableDef){.columns = columns,
                                                      .column_count = ORR_COUNT(columns),
                                                      .row_count = snapshot->colony_count,
                                                      .cell = colony_cell,
                                                      .context = screen,
                                                      .revision = snapshot->colony_count,
                                                      .empty_text = say(screen, "colony.none"),
                                                      .sorted = true,
                                                      .descending = true,
                                                      .sort_column = 2});
    if (touch.picked != ORR_UI_NONE)
        screen_open_at(screen, "colony", colony_place(&snapshot->colonies[touch.picked]));
}

void economy_draw_treasury(Screen *screen, OrrRect area)
{
    /* With few colonies, the plot takes the room that their table does not need. */
    float table_height = (float)(screen->snapshot->colony_count + 2) * ORR_UI_ROW;
    OrrRect top = orr_cut_top(&area, fmaxf(BUDGET_HEIGHT, area.height - ORR_UI_GAP - table_height));
    orr_cut_top(&area, ORR_UI_GAP);
    draw_budget(screen, piece_panel_left(screen, &top, BUDGET_WIDTH));
    draw_history(screen, orr_ui_panel(screen->ui, top));
    draw_colonies(screen, orr_ui_panel(screen->ui, area));
}
