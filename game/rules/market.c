#include "game/rules/market.h"
#include "game/rules/colony.h"

#define LN_2 0.6931471805599453
#define LEAST_FEE 0.01
#define MOST_FEE 0.9
/* Discounts add up, and would otherwise make work all but free. */
#define LEAST_HURRY_FACTOR 0.4

double market_factor(double doublings)
{
    return orr_exp(LN_2 * doublings);
}

double market_doublings(double factor)
{
    return orr_ln(factor) / LN_2;
}

double market_faded(double doublings, OrrTime elapsed, double half_life_days)
{
    return doublings == 0 ? 0
                          : doublings * market_factor(-(double)larger(0, elapsed) /
                                                      (double)ORR_DAY / half_life_days);
}

double offer_buying_price(Offer offer)
{
    return offer.price * (1 + offer.fee);
}

double offer_selling_price(Offer offer)
{
    return offer.price * (1 - offer.fee);
}

int64_t offer_cost(Offer offer, int64_t amount)
{
    enum { BEYOND_ANY_PURSE = 200 };
    double first = amount > 0 ? offer_buying_price(offer) : offer_selling_price(offer);
    double rise = market_factor(fmin((double)amount / offer.depth, BEYOND_ANY_PURSE));
    return whole_within(ceil(first * offer.depth / LN_2 * (rise - 1)), 2 * MOST_AMOUNT);
}

static int64_t units_within(Offer offer, double doublings)
{
    return larger(0, whole_within(doublings * offer.depth, MOST_RATE));
}

int64_t offer_most_to_buy(Offer offer, double limit, int64_t money)
{
    double first = offer_buying_price(offer);
    if (limit <= first || money <= 1)
        return 0;
    double affordable = 1 + (double)(money - 1) * LN_2 / (first * offer.depth);
    return units_within(offer, fmin(market_doublings(fmin(limit / first, affordable)),
                                    MOST_DOUBLINGS - offer.doublings));
}

int64_t offer_most_to_sell(Offer offer, double limit)
{
    double room = MOST_DOUBLINGS + offer.doublings;
    return units_within(
        offer, limit > 0 ? fmin(market_doublings(offer_selling_price(offer) / limit), room) : room);
}

OrrTime market_opening(const Rules *rules)
{
    return campaign_start(&rules->campaign) + rules->campaign.market.opening_days * ORR_DAY;
}

bool market_is_open(const Rules *rules, const Empire *empire, OrrTime date)
{
    return date >= market_opening(rules) || empire_bonus(empire, MODIFIER_MARKET_FEE) < 1;
}

Reason market_obstacle(const Rules *rules, const Empire *empire, const Colony *capital,
                       OrrTime date)
{
    if (!capital || !empire_contends(empire) || !market_is_open(rules, empire, date))
        return REASON_NO_MARKET;
    return reason_unless(capital->blockader == NO_EMPIRE, REASON_BLOCKADED);
}

double market_price(const Rules *rules, const Quote *quotes, Good mineral)
{
    return rules->campaign.market.price *
           market_factor(quotes[mineral].scarcity + quotes[mineral].swing);
}

Offer market_offer(const Rules *rules, const Quote *quotes, const Empire *empire, Good mineral)
{
    const MarketRules *numbers = &rules->campaign.market;
    double own = empire->trading.pressure[mineral];
    double fee = numbers->fee * empire_bonus(empire, MODIFIER_MARKET_FEE);
    return (Offer){market_price(rules, quotes, mineral) * market_factor(own), numbers->depth_t,
                   fmax(LEAST_FEE, fmin(fee, MOST_FEE)), own};
}

Reason market_check_trade(const Rules *rules, const Empire *empire, const Colony *capital,
                          Offer offer, Trade trade, OrrTime date)
{
    Reason obstacle = market_obstacle(rules, empire, capital, date);
    if (obstacle)
        return obstacle;
    if (trade.tonnes == 0)
        return REASON_MALFORMED;
    if (!market_deals_in(rules, trade.mineral))
        return REASON_NO_MARKET;
    if (-trade.tonnes > capital->stock[trade.mineral])
        return reason_lacks(trade.mineral);
    if (trade.tonnes > 0 && offer_cost(offer, trade.tonnes) > empire->money)
        return REASON_NO_MONEY;
    if (trade.tonnes > larger(0, MOST_RATE - capital->stock[trade.mineral]))
        return REASON_FULL;
    /* Past this the price would stop moving, and the trade could be undone at a profit. */
    return reason_unless(fabs(offer.doublings + (double)trade.tonnes / offer.depth) <=
                             MOST_DOUBLINGS,
                         REASON_NO_MARKET);
}

Offer hurry_offer(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site,
                  QueueKind queue, OrrTime date)
{
    const MarketRules *numbers = &rules->campaign.market;
    const Strain *strain = &colony->queues[queue].strain;
    double doublings =
        market_faded(strain->doublings, date - strain->date, numbers->hurry_recovery_days);
    double per_day = (double)colony_queue_rate(colony, queue) * (double)ORR_DAY / (double)ORR_YEAR;
    return (Offer){numbers->hurry_price * market_factor(doublings) *
                       fmax(LEAST_HURRY_FACTOR,
                            colony_bonus(rules, empire, colony, site, MODIFIER_HURRY_COST)),
                   fmax(1, per_day * numbers->hurry_depth_days), 0, doublings};
}

HurryPlan hurry_plan(const Rules *rules, const Empire *empire, const Design *designs,
                     const Colony *colony, Offer offer, QueueKind queue, int64_t work)
{
    const Project *project = colony->queues[queue].projects;
    if (colony->queues[queue].count == 0)
        return (HurryPlan){.refusal = REASON_MALFORMED};
    ProjectCost cost = colony_project_cost(rules, designs, queue, project->item);
    int64_t lacking = larger(0, cost.work - project->done);
    HurryPlan plan = {.work = work > 0 ? smaller(work, lacking) : lacking};
    plan.price = offer_cost(offer, plan.work);
    plan.money = plan.price + (project->paid ? 0 : cost.money);
    if (colony->blockader != NO_EMPIRE)
        plan.refusal = REASON_BLOCKADED;
    else if (colony_queue_rate(colony, queue) == 0)
        plan.refusal = queue == QUEUE_SHIPS ? REASON_NO_SHIPYARD : REASON_NO_WORKERS;
    else if (!project->paid)
        plan.refusal = colony_shortage(rules, empire, colony, cost.minerals_t);
    if (!plan.refusal && plan.money > empire->money)
        plan.refusal = REASON_NO_MONEY;
    return plan;
}
