/* The ore market, and what an empire does with its money. A price is kept as the number of times
 * that the usual one has doubled, so zeroes are a market at rest. Any thread. */
#pragma once

#include "game/protocol/place.h"

/* No part of a price goes further from the usual, either way. */
enum { MOST_DOUBLINGS = 12 };

/* What is common to every empire. */
typedef struct {
    double scarcity; /* follows what all the empires use, against what they have and mine */
    double swing;    /* from trades and shocks; it fades */
} Quote;

/* What is done at the capital every month. A limit of 0 turns its half off. */
typedef struct {
    int64_t buy_to_t, sell_from_t; /* the stock that it buys up to, and sells down to */
    double most_price, least_price;
} MarketOrder;

/* How the treasury is spent without being asked. */
typedef struct {
    int64_t reserve;    /* standing orders leave this much money alone */
    double hurry_price; /* queues are hurried while a unit of work costs less; 0 for never */
} Spending;

/* Money, in one calendar year. */
typedef struct {
    int64_t bought, sold, hurried;
} Turnover;

typedef struct {
    MarketOrder *orders; /* by Good */
    double *pressure;    /* by Good: what its own trades have added to its price; it fades */
    uint32_t good_count;
    Spending spending;
    Turnover this_year, last_year;
} Trading;

/* The payloads of its commands. */
typedef struct {
    Good mineral;
    int64_t tonnes; /* below 0 to sell */
} Trade;

typedef struct {
    Good mineral;
    MarketOrder order;
} SetMarketOrder;

/* What a queue has lately been hurried, in doublings of the price as they stood on that date. */
typedef struct {
    double doublings;
    OrrTime date;
} Strain;
