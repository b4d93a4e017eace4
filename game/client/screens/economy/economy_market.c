/* The ore market: its prices, their history, and buying and selling. Main thread only. */
#include "game/client/screens/economy/economy_view.h"
#include "game/rules/market.h"

enum { TRADE_WIDTH = 336, SPENDING_WIDTH = 288, STEP_T = 100, USUAL_LOT_T = 500, TABLE_ROWS = 8 };
enum { STACKS_FROM = 760 }; /* the height at which trading and spending share a column */

static Offer offer_of(const Screen *screen, Good mineral)
{
    return market_offer(screen->rules, screen->snapshot->quotes, &screen->snapshot->empire,
                        mineral);
}

static const Colony *capital_of(const Screen *screen)
{
    return snapshot_colony(screen->snapshot, screen->snapshot->empire.capital);
}

static int64_t stock_of(const Screen *screen, Good mineral)
{
    return capital_of(screen) ? capital_of(screen)->stock[mineral] : 0;
}

static const char *change_of(Screen *screen, double factor)
{
    return units_signed(screen, units_percent(screen, round(100 * (factor - 1)) / 100));
}

static void tip_price(Screen *screen, Good mineral)
{
    const Quote *quote = &screen->snapshot->quotes[mineral];
    Offer offer = offer_of(screen, mineral);
    piece_tip_row(screen, "market.usual",
                  units_price(screen, screen->rules->campaign.market.price));
    piece_tip_row(screen, "market.scarcity", change_of(screen, market_factor(quote->scarcity)));
    piece_tip_row(screen, "market.swing", change_of(screen, market_factor(quote->swing)));
    piece_tip_row(screen, "market.own", change_of(screen, market_factor(offer.doublings)));
    orr_ui_tip_total(screen->ui, say(screen, "market.price"), units_price(screen, offer.price));
    orr_ui_tip(screen->ui, say(screen, "market.price.why"));
}

static void draw_deal(Screen *screen, OrrRect rect, Good mineral, int64_t tonnes)
{
    const Snapshot *snapshot = screen->snapshot;
    Offer offer = offer_of(screen, mineral);
    int64_t cost = offer_cost(offer, tonnes);
    Reason refusal = market_check_trade(screen->rules, &snapshot->empire, capital_of(screen), offer,
                                        (Trade){mineral, tonnes}, snapshot->date);
    OrrButtonDef def = {.label = say(screen, tonnes > 0 ? "market.buy" : "market.sell", "money",
                                     units_money(screen, fabs((double)cost))),
                        .disabled = refusal != REASON_NONE};
    if (orr_ui_button(screen->ui, tonnes > 0 ? "buy" : "sell", rect, def))
        screen_send(screen, &(Command){.kind = COMMAND_TRADE, .with.trade = {mineral, tonnes}});
    if (refusal)
        orr_ui_tip(screen->ui, words_reason(screen, refusal));
    piece_tip_row(screen, "market.average", units_price(screen, (double)cost / (double)tonnes));
    piece_tip_row(screen, "market.afterwards",
                  units_price(screen, offer.price * market_factor(market_within_range(
                                                        (double)tonnes / offer.depth))));
}

static void draw_trade(Screen *screen, OrrRect area, Good mineral)
{
    OrrUi *ui = screen->ui;
    EconomyState *state = screen->state;
    Offer offer = offer_of(screen, mineral);
    OrrRect body = orr_ui_scroll_begin(ui, "trade", area);
    orr_ui_label(ui, orr_cut_top(&body, 32), (OrrLabel){.type = ORR_TYPE_TITLE},
                 name_of_good(screen, mineral));
    if (!market_deals_in(screen->rules, mineral)) {
        piece_note(screen, &body, words_reason(screen, REASON_NO_MARKET));
        orr_ui_scroll_end(ui, body);
        return;
    }
    if (piece_fact(screen, &body, "market.price", units_price(screen, offer.price)))
        tip_price(screen, mineral);
    if (piece_fact(screen, &body, "market.fee", units_percent(screen, offer.fee))) {
        piece_tip_row(screen, "market.usual",
                      units_percent(screen, screen->rules->campaign.market.fee));
        piece_tip_modifiers(screen, MODIFIER_MARKET_FEE);
        orr_ui_tip(ui, say(screen, "market.fee.why"));
    }
    piece_fact(screen, &body, "market.stock", piece_tonnes(screen, stock_of(screen, mineral)));
    if (capital_of(screen) && capital_of(screen)->blockader != NO_EMPIRE)
        piece_warning(screen, &body, say(screen, "market.blockaded"));

    piece_section(screen, &body, "market.now");
    state->lot_t = state->lot_t > 0 ? state->lot_t : USUAL_LOT_T;
    economy_stepper(screen, &body, "market.lot",
                    (OrrRange){STEP_T, 1e9, STEP_T, units_tonnes(screen, state->lot_t)},
                    &state->lot_t);
    OrrRect row = orr_cut_top(&body, ORR_UI_CONTROL);
    draw_deal(screen, orr_rect_column(row, 0, 2, ORR_UI_GAP), mineral, llround(state->lot_t));
    draw_deal(screen, orr_rect_column(row, 1, 2, ORR_UI_GAP), mineral, -llround(state->lot_t));
    economy_draw_standing_order(screen, &body, mineral, offer);
    orr_ui_scroll_end(ui, body);
}

/* As a factor, since the sample of a year ago; 1 where there is none. */
static double yearly_change(const Screen *screen, Good mineral)
{
    const Snapshot *snapshot = screen->snapshot;
    for (uint32_t i = snapshot->sample_count; i-- > 0;) {
        const Sample *sample = &snapshot->samples[i];
        if (sample->date <= snapshot->date - ORR_YEAR && sample->prices[mineral] > 0)
            return offer_of(screen, mineral).price * 1000 / sample->prices[mineral];
    }
    return 1;
}

enum { COLUMN_MINERAL, COLUMN_STOCK, COLUMN_PRICE, COLUMN_CHANGE, COLUMN_ORDER };

static void price_cell(void *context, OrrTableCell *cell)
{
    static const char *const orders[] = {"none", "buys", "sells", "both"};
    Screen *screen = context;
    Good mineral = FIRST_MINERAL + (Good)cell->row;
    const MarketOrder *order = &screen->snapshot->empire.trading.orders[mineral];
    int64_t stock_t = stock_of(screen, mineral);
    if (cell->column == COLUMN_MINERAL) {
        piece_good_cell(screen, cell, mineral);
    } else if (cell->column == COLUMN_STOCK) {
        piece_cell(cell, piece_tonnes(screen, stock_t), (double)stock_t);
    } else if (!market_deals_in(screen->rules, mineral)) {
        piece_cell(cell, "", 0);
    } else if (cell->column == COLUMN_PRICE) {
        double price = offer_of(screen, mineral).price;
        piece_cell(cell, units_price(screen, price), price);
    } else if (cell->column == COLUMN_CHANGE) {
        double factor = yearly_change(screen, mineral);
        piece_cell(cell, change_of(screen, factor), factor);
    } else {
        int kind = (order->most_price > 0) + 2 * (order->least_price > 0);
        piece_cell(cell, say_name(screen, "market.order", orders[kind]), kind);
        cell->tone = kind ? ORR_TONE_PLAIN : ORR_TONE_DIM;
    }
}

static void tip_cell(void *context, uint32_t row, uint32_t column, OrrRect rect)
{
    Screen *screen = context;
    if (column == COLUMN_PRICE && piece_tip_over(screen, rect))
        tip_price(screen, FIRST_MINERAL + (Good)row);
}

static void draw_prices(Screen *screen, OrrRect area)
{
    EconomyState *state = screen->state;
    const OrrColumn columns[] = {piece_column(screen, "market.mineral", ORR_COLUMN_TEXT, 0),
                                 piece_column(screen, "market.held", ORR_COLUMN_NUMBER, 88),
                                 piece_column(screen, "market.each", ORR_COLUMN_NUMBER, 80),
                                 piece_column(screen, "market.change", ORR_COLUMN_NUMBER, 88),
                                 piece_column(screen, "market.orders", ORR_COLUMN_RANKED, 0)};
    orr_ui_table(screen->ui, "prices", area,
                 &(OrrTableDef){.columns = columns,
                                .column_count = ORR_COUNT(columns) - (area.width < 480),
                                .row_count = screen->rules->mineral_count,
                                .cell = price_cell,
                                .decorate = tip_cell,
                                .context = screen,
                                .selected = &state->mineral});
}

/* A save of 0.1.0 has no prices before its date. */
static OrrSeries price_series(Screen *screen, Good mineral)
{
    const Snapshot *snapshot = screen->snapshot;
    double *x = orr_arena_alloc(&screen->scratch, snapshot->sample_count + 1, sizeof *x),
           *y = orr_arena_alloc(&screen->scratch, snapshot->sample_count + 1, sizeof *y);
    uint32_t count = 0;
    for (uint32_t i = 0; i < snapshot->sample_count; i++) {
        const Sample *sample = &snapshot->samples[i];
        x[count] = economy_year(sample->date);
        y[count] = sample->prices[mineral] / 1000.0;
        count += sample->prices[mineral] > 0 && sample->date < snapshot->date;
    }
    x[count] = economy_year(snapshot->date);
    y[count] = offer_of(screen, mineral).price;
    return (OrrSeries){name_of_good(screen, mineral),       x,    y, count + 1,
                       screen_good_colour(screen, mineral), false};
}

static void draw_history(Screen *screen, OrrRect area, Good selected)
{
    OrrSeries series[FEW_MINERALS];
    uint32_t count = 0;
    FOR_EACH_MINERAL(mineral, screen->rules)
        if ((screen->rules->mineral_count <= FEW_MINERALS || mineral == selected) &&
            market_deals_in(screen->rules, mineral))
            series[count++] = price_series(screen, mineral);
    orr_ui_heading(screen->ui, &area, say(screen, "market.history"));
    economy_plot(screen, area, series, count, units_price);
}

void economy_draw_market(Screen *screen, OrrRect area)
{
    EconomyState *state = screen->state;
    state->mineral = state->mineral < screen->rules->mineral_count ? state->mineral : 0;
    Good mineral = FIRST_MINERAL + (Good)state->mineral;
    bool stacks = area.height >= STACKS_FROM;
    OrrRect spending = pane_right(&area, stacks ? TRADE_WIDTH : SPENDING_WIDTH);
    OrrRect trade =
        stacks ? pane_top(&spending, floorf(spending.height / 2)) : pane_right(&area, TRADE_WIDTH);
    float rows = (float)smaller(screen->rules->mineral_count, TABLE_ROWS) + 2;
    draw_prices(screen, piece_panel_top(screen, &area, rows * ORR_UI_ROW));
    draw_history(screen, orr_ui_panel(screen->ui, area), mineral);
    draw_trade(screen, orr_ui_panel(screen->ui, trade), mineral);
    economy_draw_spending(screen, orr_ui_panel(screen->ui, spending));
}
