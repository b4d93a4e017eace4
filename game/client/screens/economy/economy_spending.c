/* The standing orders: for each mineral on the market, and for hurrying. Main thread only. */
#include "game/client/screens/economy/economy_view.h"

enum { STEPPER_WIDTH = 136, STEP_T = 500, STEP_MONEY = 500 };
#define STEP_PRICE 0.1
#define HIGHEST_PRICE 1000

bool economy_stepper(Screen *screen, OrrRect *from, const char *key, OrrRange range, double *value)
{
    OrrRect row = orr_cut_top(from, ORR_UI_CONTROL);
    const char *tip = say(screen, words_format(screen, "%s.tip", key));
    orr_cut_top(from, 4);
    bool changed =
        orr_ui_stepper(screen->ui, key, orr_cut_right(&row, STEPPER_WIDTH), range, value);
    orr_ui_tip(screen->ui, tip);
    orr_ui_label(screen->ui, row, LABEL_DIM, say(screen, key));
    orr_ui_tip(screen->ui, tip);
    return changed;
}

static bool edit_whole(Screen *screen, OrrRect *from, const char *key, OrrRange range,
                       int64_t *whole)
{
    double value = (double)*whole;
    bool changed = economy_stepper(screen, from, key, range, &value);
    *whole = llround(value);
    return changed;
}

static bool edit_tonnes(Screen *screen, OrrRect *from, const char *key, int64_t *tonnes)
{
    return edit_whole(screen, from, key, (OrrRange){0, 1e12, STEP_T, piece_tonnes(screen, *tonnes)},
                      tonnes);
}

static bool edit_price(Screen *screen, OrrRect *from, const char *key, double *price)
{
    return economy_stepper(
        screen, from, key,
        (OrrRange){STEP_PRICE, HIGHEST_PRICE, STEP_PRICE, units_price(screen, *price)}, price);
}

/* A limit of 0 is off. Switched on, it starts near `usual`. */
static bool switch_limit(Screen *screen, OrrRect *from, const char *key, double *limit,
                         double usual)
{
    bool is_on = *limit > 0;
    bool changed =
        orr_ui_toggle(screen->ui, key, orr_cut_top(from, ORR_UI_CONTROL), say(screen, key), &is_on);
    orr_ui_tip(screen->ui, say(screen, words_format(screen, "%s.tip", key)));
    if (changed)
        *limit = is_on ? fmin(HIGHEST_PRICE, fmax(1, round(usual / STEP_PRICE)) * STEP_PRICE) : 0;
    return changed;
}

/* What was last sent is shown until the snapshot has it. */
static const Command *awaited(Screen *screen, CommandKind kind)
{
    const EconomyState *state = screen->state;
    return state->has_sent && state->sent.kind == kind && !screen_is_up_to_date(screen)
               ? &state->sent
               : NULL;
}

static void send_setting(Screen *screen, const Command *command)
{
    EconomyState *state = screen->state;
    state->sent = *command;
    state->has_sent = true;
    screen_send(screen, command);
}

void economy_draw_standing_order(Screen *screen, OrrRect *from, Good mineral, Offer offer)
{
    enum { USUAL_LOW_T = 2000, USUAL_HIGH_T = 10000 };
    const Command *sent = awaited(screen, COMMAND_MARKET_ORDER);
    MarketOrder order = sent && sent->with.market_order.mineral == mineral
                            ? sent->with.market_order.order
                            : screen->snapshot->empire.trading.orders[mineral];
    piece_section(screen, from, "market.standing");
    bool changed = switch_limit(screen, from, "market.buys", &order.most_price,
                                1.5 * offer_buying_price(offer));
    if (changed && order.buy_to_t == 0)
        order.buy_to_t = USUAL_LOW_T;
    if (order.most_price > 0) {
        changed |= edit_tonnes(screen, from, "market.buy_to", &order.buy_to_t);
        changed |= edit_price(screen, from, "market.most_price", &order.most_price);
    }
    if (switch_limit(screen, from, "market.sells", &order.least_price,
                     offer_selling_price(offer) / 2)) {
        changed = true;
        order.sell_from_t = order.sell_from_t > 0 ? order.sell_from_t : USUAL_HIGH_T;
    }
    if (order.least_price > 0) {
        changed |= edit_tonnes(screen, from, "market.sell_from", &order.sell_from_t);
        changed |= edit_price(screen, from, "market.least_price", &order.least_price);
    }
    if (changed)
        send_setting(screen, &(Command){.kind = COMMAND_MARKET_ORDER,
                                        .with.market_order = {mineral, order}});
}

static void list_turnover(Screen *screen, OrrRect *from, const char *key, const Turnover *turnover)
{
    piece_section(screen, from, key);
    piece_fact(screen, from, "market.sold",
               units_signed(screen, units_money(screen, (double)turnover->sold)));
    piece_fact(screen, from, "market.bought", units_money(screen, (double)-turnover->bought));
    piece_fact(screen, from, "market.hurried", units_money(screen, (double)-turnover->hurried));
}

void economy_draw_spending(Screen *screen, OrrRect area)
{
    const Empire *empire = &screen->snapshot->empire;
    const Command *sent = awaited(screen, COMMAND_SPENDING);
    Spending spending = sent ? sent->with.spending : empire->trading.spending;
    OrrRect body = orr_ui_scroll_begin(screen->ui, "spending", area);
    orr_ui_label(screen->ui, orr_cut_top(&body, 32),
                 (OrrLabel){.type = ORR_TYPE_TITLE,
                            .icon = ICON_MONEY,
                            .tone = empire->money < 0 ? ORR_TONE_BAD : ORR_TONE_PLAIN},
                 units_money(screen, (double)empire->money));
    bool changed =
        edit_whole(screen, &body, "market.reserve",
                   (OrrRange){0, 1e12, STEP_MONEY, units_money(screen, (double)spending.reserve)},
                   &spending.reserve);
    piece_section(screen, &body, "hurry.title");
    changed |= switch_limit(screen, &body, "hurry.standing", &spending.hurry_price,
                            1.5 * screen->rules->campaign.market.hurry_price);
    if (spending.hurry_price > 0)
        changed |= edit_price(screen, &body, "hurry.most_price", &spending.hurry_price);
    if (changed)
        send_setting(screen, &(Command){.kind = COMMAND_SPENDING, .with.spending = spending});
    list_turnover(screen, &body, "market.this_year", &empire->trading.this_year);
    list_turnover(screen, &body, "market.last_year", &empire->trading.last_year);
    orr_ui_scroll_end(screen->ui, body);
}
