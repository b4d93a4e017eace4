/* What ore and hurried work cost. Both prices double with each so much that is bought, and a
 * purchase pays for every step of the way, so that splitting it gains nothing. Any thread. */
#pragma once

#include "game/protocol/snapshot.h"

/* Something that is for sale to one empire. */
typedef struct {
    double price;     /* of the next unit, before the fee */
    double depth;     /* the units that double it */
    double fee;       /* the share that is added to a purchase, and taken from a sale */
    double doublings; /* that its own dealing has brought about */
} Offer;

/* The money for `amount`; for a sale, both are below 0. Rounding favours the market. */
int64_t offer_cost(Offer offer, int64_t amount);
/* Of the next unit, with the fee. */
double offer_buying_price(Offer offer);
double offer_selling_price(Offer offer);
/* The most that can be bought with `money` while the next unit costs less than `limit`. */
int64_t offer_most_to_buy(Offer offer, double limit, int64_t money);
/* The most that can be sold while the next unit fetches more than `limit`. */
int64_t offer_most_to_sell(Offer offer, double limit);

/* What is left of a swing in a price, after that long. */
double market_faded(double doublings, OrrTime elapsed, double half_life_days);
double market_factor(double doublings);
double market_doublings(double factor);
static inline double market_within_range(double doublings)
{
    return fmax(-MOST_DOUBLINGS, fmin(doublings, MOST_DOUBLINGS));
}

/* Minerals that no survey finds are left to the mods that made them. */
static inline bool market_deals_in(const Rules *rules, Good good)
{
    return good_is_mineral(rules, good) && rules->goods[good].in_deposits;
}

OrrTime market_opening(const Rules *rules);
bool market_is_open(const Rules *rules, const Empire *empire, OrrTime date);
/* Why the empire can trade nothing today. `capital` may be NULL. */
Reason market_obstacle(const Rules *rules, const Empire *empire, const Colony *capital,
                       OrrTime date);
/* Of a tonne, before any empire's own trades and fee. `quotes` is by Good. */
double market_price(const Rules *rules, const Quote *quotes, Good mineral);
Offer market_offer(const Rules *rules, const Quote *quotes, const Empire *empire, Good mineral);
/* Why the command would be refused. */
Reason market_check_trade(const Rules *rules, const Empire *empire, const Colony *capital,
                          Offer offer, Trade trade, OrrTime date);

/* Work for one of a colony's queues. */
Offer hurry_offer(const Rules *rules, const Empire *empire, const Colony *colony, const Site *site,
                  QueueKind queue, OrrTime date);

typedef struct {
    int64_t work, price;
    int64_t money; /* the price, with the project's own if work on it has not begun */
    Reason refusal;
} HurryPlan;

/* What comes of asking for `work`, as the command does. `designs` are the owner's. */
HurryPlan hurry_plan(const Rules *rules, const Empire *empire, const Design *designs,
                     const Colony *colony, Offer offer, QueueKind queue, int64_t work);
