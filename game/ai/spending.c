/* The standing orders of an empire that the AI plays. The more money it has over its reserve, the
 * more it will pay for ore and for work, so its treasury settles by itself. A governor only
 * starts the player's, once the treasury lies idle. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/rules/market.h"

/* Stocks at the capital, as shares of its target. */
#define SHORT_SHARE 0.6
#define SPARE_SHARE 1.1
#define HIGHEST_PRICE 1e6

static bool is_near(double one, double other)
{
    return fabs(one - other) <= 0.1 * greater(one, other);
}

/* `wealth` is the years of tax that it has over its reserve. */
static MarketOrder order_for(Planner *planner, const Colony *capital, Good mineral, double wealth)
{
    const Accounts *accounts = accounts_of(planner);
    double usual = planner->rules->campaign.market.price, worth = accounts->price[mineral];
    double wanted_t = (double)capital->target[mineral];
    MarketOrder order = {0};
    if (wealth > 0) {
        order.buy_to_t = whole_within(wanted_t * SHORT_SHARE, MOST_RATE);
        order.most_price = lesser(usual * lesser(worth + 0.5, 2) *
                                      (0.5 + planner->doctrine->bought_ore_worth * wealth),
                                  HIGHEST_PRICE);
    }
    /* Close to debt, it sells what it would sooner keep. */
    bool is_pressed = wealth < -planner->doctrine->reserve_years * 2 / 3;
    if (worth < 1) {
        order.sell_from_t =
            whole_within(wanted_t * (is_pressed ? SHORT_SHARE : SPARE_SHARE), MOST_RATE);
        order.least_price = usual * greater(0.3, worth * (is_pressed ? 1 : 2));
    }
    return order;
}

static void set_order(Planner *planner, Good mineral, MarketOrder order)
{
    const MarketOrder *old = &planner->empire->trading.orders[mineral];
    if (is_near(old->most_price, order.most_price) &&
        is_near(old->least_price, order.least_price) &&
        is_near((double)old->buy_to_t, (double)order.buy_to_t) &&
        is_near((double)old->sell_from_t, (double)order.sell_from_t))
        return;
    planner_advise(planner, COMMAND_MARKET_ORDER, "advice.market", (Place){0}, NULL)
        ->with.market_order = (SetMarketOrder){mineral, order};
}

/* The reserve that it sets tells it that the player has had the chance to choose. */
static void put_idle_money_to_work(Planner *planner)
{
    enum { IDLE_YEARS = 2, TIMES_THE_USUAL_PRICE = 3 };
    const Empire *empire = planner->empire;
    const Spending *spending = &empire->trading.spending;
    if (spending->reserve == 0 && spending->hurry_price == 0 && empire->budget.tax > 0 &&
        empire->money / IDLE_YEARS > empire->budget.tax &&
        market_is_open(planner->rules, empire, planner->snapshot->date))
        planner_advise(planner, COMMAND_SPENDING, "advice.idle_money", empire->capital, NULL)
            ->with.spending =
            (Spending){empire->budget.tax,
                       TIMES_THE_USUAL_PRICE * planner->rules->campaign.market.hurry_price};
}

void spending_advise(Planner *planner)
{
    enum { TURNS_IN_A_SEASON = TURNS_IN_A_YEAR / 4, MOST_WEALTH = 10 };
    const Empire *empire = planner->empire;
    const Colony *capital = snapshot_colony(planner->snapshot, empire->capital);
    if (!capital || !planner_due(planner, TURNS_IN_A_SEASON))
        return;
    if (!planner->sovereign) {
        put_idle_money_to_work(planner);
        return;
    }
    double tax = (double)empire->budget.tax, reserve = tax * planner->doctrine->reserve_years;
    double wealth = lesser(ratio((double)empire->money - reserve, tax), MOST_WEALTH);
    /* Work is of no use without the ore for it. */
    Spending spending = {whole_within(reserve, MOST_AMOUNT),
                         wealth > 0 ? (1 + planner->doctrine->hurry_worth * wealth) *
                                          clamped(accounts_of(planner)->cover, 0.5, 1)
                                    : 0};
    const Spending *old = &empire->trading.spending;
    if (!is_near((double)old->reserve, reserve) || !is_near(old->hurry_price, spending.hurry_price))
        planner_advise(planner, COMMAND_SPENDING, "advice.spending", (Place){0}, NULL)
            ->with.spending = spending;
    FOR_EACH_MINERAL(mineral, planner->rules)
        if (market_deals_in(planner->rules, mineral) &&
            market_is_open(planner->rules, empire, planner->snapshot->date))
            set_order(planner, mineral, order_for(planner, capital, mineral, wealth));
}
