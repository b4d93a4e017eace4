/* Buying and selling ore at the capital, and how its price follows scarcity. */
#include "game/sim/economy/market.h"
#include "game/sim/core/commands.h"
#include "game/sim/economy/colonies.h"

EVENT(EVENT_MARKET_OPENED, "market_opened", TOPIC_COLONIES, .icon = ICON_MONEY, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .screen = "economy");

#define DOUBLINGS .min = -MOST_DOUBLINGS, .max = MOST_DOUBLINGS
#define A_PRICE .min = 0, .max = 1e6

/* clang-format off */
static ORR_FIELDS(quote_fields, Quote,
    {ORR_FIELD(Quote, scarcity), DOUBLINGS},
    {ORR_FIELD(Quote, swing), DOUBLINGS});

ORR_FIELDS(market_fields, Market,
    {BY_GOOD(Market, quotes), .table = &quote_fields},
    {BY_GOOD(Market, use_t), A_LARGE_SUM},
    {BY_GOOD(Market, used_t), EITHER_SIGN},
    {ORR_FIELD(Market, is_counted)});

static ORR_FIELDS(market_order_fields, MarketOrder,
    {ORR_FIELD(MarketOrder, buy_to_t), A_YEARLY_RATE},
    {ORR_FIELD(MarketOrder, most_price), A_PRICE},
    {ORR_FIELD(MarketOrder, sell_from_t), A_YEARLY_RATE},
    {ORR_FIELD(MarketOrder, least_price), A_PRICE});

static ORR_FIELDS(spending_fields, Spending,
    {ORR_FIELD(Spending, reserve), NOT_NEGATIVE},
    {ORR_FIELD(Spending, hurry_price), A_PRICE});

static ORR_FIELDS(turnover_fields, Turnover,
    {ORR_FIELD(Turnover, bought), NOT_NEGATIVE},
    {ORR_FIELD(Turnover, sold), NOT_NEGATIVE},
    {ORR_FIELD(Turnover, hurried), NOT_NEGATIVE});

ORR_FIELDS(trading_fields, Trading,
    {BY_GOOD(Trading, orders), .table = &market_order_fields},
    {BY_GOOD(Trading, pressure), DOUBLINGS},
    {ORR_FIELD(Trading, spending), .table = &spending_fields},
    {ORR_FIELD(Trading, this_year), .table = &turnover_fields},
    {ORR_FIELD(Trading, last_year), .table = &turnover_fields});
/* clang-format on */

Market market_create(const Rules *rules)
{
    uint32_t goods = rules->good_count;
    return (Market){VECTOR(Quote, goods), VECTOR(double, goods), VECTOR(int64_t, goods), goods,
                    false};
}

static Offer offer_to(const Sim *sim, const Empire *empire, Good mineral)
{
    return market_offer(sim->rules, game_of(sim)->market.quotes, empire, mineral);
}

/* The trader feels all of the move. The others feel a part, which is smaller the more of them there
 * are, so that a crowded galaxy's prices are no wilder. */
static void move_price(const Sim *sim, Empire *empire, Good mineral, double doublings)
{
    uint32_t traders = 0;
    for (EmpireId id = 0; id < sim->empire_count; id++)
        traders += !empire_of(sim, id)->is_faction;
    Quote *quote = &game_of(sim)->market.quotes[mineral];
    double *own = &empire->trading.pressure[mineral], before = quote->swing;
    quote->swing = market_within_range(
        before + doublings * sim->rules->campaign.market.common_share / traders);
    *own = market_within_range(*own + doublings - (quote->swing - before));
}

static void trade(const Sim *sim, Empire *empire, Good mineral, int64_t tonnes)
{
    ColonyRef capital = capital_of(sim, empire);
    Offer offer = offer_to(sim, empire, mineral);
    int64_t cost = offer_cost(offer, tonnes);
    Turnover *turnover = &empire->trading.this_year;
    add_amount(&empire->money, -cost);
    add_amount(tonnes > 0 ? &turnover->bought : &turnover->sold, tonnes > 0 ? cost : -cost);
    capital.colony->stock[mineral] += tonnes;
    star_of(capital.system)->flows.gained[mineral] += tonnes;
    move_price(sim, empire, mineral, (double)tonnes / offer.depth);
}

static Reason check_trade(const Target *to, const void *payload)
{
    const Trade *wanted = payload;
    const Empire *empire = empire_of(to->sim, to->empire);
    return market_check_trade(to->sim->rules, empire, capital_of(to->sim, empire).colony,
                              offer_to(to->sim, empire, wanted->mineral), *wanted,
                              orr_system_date(to->system));
}

static void give_trade(const Target *to, const void *payload)
{
    const Trade *wanted = payload;
    trade(to->sim, empire_of(to->sim, to->empire), wanted->mineral, wanted->tonnes);
}

static ORR_FIELDS(trade_fields, Trade, {ORR_FIELD(Trade, mineral), .refers_to = "goods"},
                  {ORR_FIELD(Trade, tonnes), .min = -1e12, .max = 1e12});
COMMAND(COMMAND_TRADE, "trade", ON_GALAXY, &trade_fields, check_trade, give_trade);

static Reason check_order(const Target *to, const void *payload)
{
    return reason_unless(
        market_deals_in(to->sim->rules, ((const SetMarketOrder *)payload)->mineral),
        REASON_NO_MARKET);
}

static void set_order(const Target *to, const void *payload)
{
    const SetMarketOrder *set = payload;
    empire_of(to->sim, to->empire)->trading.orders[set->mineral] = set->order;
}

static ORR_FIELDS(set_order_fields, SetMarketOrder,
                  {ORR_FIELD(SetMarketOrder, mineral), .refers_to = "goods"},
                  {ORR_FIELD(SetMarketOrder, order), .table = &market_order_fields});
COMMAND(COMMAND_MARKET_ORDER, "market_order", ON_EMPIRE, &set_order_fields, check_order, set_order);

static void set_spending(const Target *to, const void *payload)
{
    empire_of(to->sim, to->empire)->trading.spending = *(const Spending *)payload;
}

int64_t market_spare_money(const Rules *rules, const Empire *empire)
{
    double least = (double)empire->budget.tax * rules->campaign.ai.reserve_years / 2;
    return empire->money -
           larger(empire->trading.spending.reserve, whole_within(least, MOST_AMOUNT));
}

COMMAND(COMMAND_SPENDING, "spending", ON_EMPIRE, &spending_fields, NULL, set_spending);

/* What an order buys is never what it sells, whatever its two stocks are. */
static int64_t tonnes_ordered(const Sim *sim, const Empire *empire, const Colony *capital,
                              Good mineral)
{
    const MarketOrder *order = &empire->trading.orders[mineral];
    int64_t stock_t = capital->stock[mineral];
    int64_t kept_t = larger(order->sell_from_t, order->most_price > 0 ? order->buy_to_t : 0);
    if (order->most_price > 0 && stock_t < order->buy_to_t)
        return smaller(order->buy_to_t - stock_t,
                       offer_most_to_buy(offer_to(sim, empire, mineral), order->most_price,
                                         market_spare_money(sim->rules, empire)));
    if (order->least_price > 0 && stock_t > kept_t)
        return -smaller(stock_t - kept_t,
                        offer_most_to_sell(offer_to(sim, empire, mineral), order->least_price));
    return 0;
}

/* Sales come first, since they may pay for the purchases. */
static void fill_orders(const Sim *sim, Empire *empire, OrrTime date)
{
    const Colony *capital = capital_of(sim, empire).colony;
    if (market_obstacle(sim->rules, empire, capital, date))
        return;
    for (int sign = -1; sign <= 1; sign += 2) {
        FOR_EACH_MINERAL(mineral, sim->rules) {
            int64_t tonnes = market_deals_in(sim->rules, mineral)
                                 ? tonnes_ordered(sim, empire, capital, mineral)
                                 : 0;
            if (tonnes * sign > 0)
                trade(sim, empire, mineral, tonnes);
        }
    }
}

static void recover(const Rules *rules, double *doublings)
{
    *doublings =
        market_faded(*doublings, MARKET_DAYS * ORR_DAY, rules->campaign.market.recovery_days);
}

static void hold_market(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    const Rules *rules = sim->rules;
    OrrTime date = orr_system_date(shared), last = date - MARKET_DAYS * ORR_DAY;
    bool is_new_year = orr_date_from_time(date).year != orr_date_from_time(last).year;
    bool opens = last < market_opening(rules) && market_opening(rules) <= date;
    FOR_EACH_MINERAL(mineral, rules)
        recover(rules, &game_of(sim)->market.quotes[mineral].swing);
    /* They take turns to go first, as the first has the better price. */
    for (uint32_t i = 0; i < sim->empire_count; i++) {
        uint64_t turn = (uint64_t)(date / ORR_DAY / MARKET_DAYS) + i;
        Empire *empire = empire_of(sim, (EmpireId)(turn % sim->empire_count));
        if (!empire_contends(empire))
            continue;
        if (is_new_year) {
            empire->trading.last_year = empire->trading.this_year;
            empire->trading.this_year = (Turnover){0};
        }
        FOR_EACH_MINERAL(mineral, rules)
            recover(rules, &empire->trading.pressure[mineral]);
        if (opens && !market_is_open(rules, empire, last))
            tell(shared, empire->id, (Event){.kind = EVENT_MARKET_OPENED});
        fill_orders(sim, empire, date);
    }
}

EMPIRE_RULE(market, MARKET_DAYS, .name = "base:market", .run = hold_market, AFTER("base:scarcity"),
            .before = (const char *const[]){"base:research", NULL}, .reads = BIT(PRODUCTION),
            .writes = BIT(GAME) | BIT(EMPIRE) | BIT(COLONY) | BIT(STAR) | TELLS);

/* Of every empire together, by Good. Only what is stocked at a capital can reach the market. */
typedef struct {
    int64_t used_t[GOOD_LIMIT], stock_t[GOOD_LIMIT], mined_t[GOOD_LIMIT];
} Supply;

static void count_supply(const Sim *sim, Supply *supply)
{
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, id);
        OrrComponents all = orr_system_components(system, HAS_COLONY);
        FOR_EACH_MINERAL(mineral, sim->rules) {
            add_amount(&supply->used_t[mineral], star_of(system)->flows.used[mineral]);
            for (uint32_t i = 0; i < all.count; i++) {
                const Colony *colony = (const Colony *)all.items + i;
                add_amount(&supply->stock_t[mineral],
                           colony->is_capital ? colony->stock[mineral] : 0);
                add_amount(&supply->mined_t[mineral], colony->mined_t[mineral]);
            }
        }
    }
}

static double scarcity_of(const MarketRules *numbers, double at_hand_t, double use_t)
{
    double cover_years = (at_hand_t + 1) / (use_t + 1);
    return fmax(
        market_doublings(numbers->least_factor),
        fmin(numbers->elasticity * market_doublings(numbers->usual_cover_years / cover_years),
             market_doublings(numbers->most_factor)));
}

/* Until use has been measured, it is taken to match mining. */
static void follow_scarcity(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    const MarketRules *numbers = &sim->rules->campaign.market;
    Market *market = &game_of(sim)->market;
    Supply supply = {{0}, {0}, {0}};
    count_supply(sim, &supply);
    double step = 1 - market_faded(1, MARKET_DAYS * ORR_DAY, numbers->drift_days);
    FOR_EACH_MINERAL(mineral, sim->rules) {
        double *use_t = &market->use_t[mineral], *scarcity = &market->quotes[mineral].scarcity;
        double lately_t = (double)larger(0, supply.used_t[mineral] - market->used_t[mineral]) *
                          (double)ORR_YEAR / (double)(MARKET_DAYS * ORR_DAY);
        *use_t = market->is_counted ? *use_t + step * (lately_t - *use_t)
                                    : (double)supply.mined_t[mineral];
        /* What is refunded and paid again has not been used twice. */
        market->used_t[mineral] = larger(market->used_t[mineral], supply.used_t[mineral]);
        double at_hand_t = (double)(supply.stock_t[mineral] + supply.mined_t[mineral]);
        *scarcity += step * (scarcity_of(numbers, at_hand_t, *use_t) - *scarcity);
    }
    market->is_counted = true;
}

EMPIRE_RULE(scarcity, MARKET_DAYS, .name = "base:scarcity", .run = follow_scarcity,
            AFTER("base:treasury"), .reads = BIT(COLONY) | BIT(STAR), .writes = BIT(GAME));
