/* The ore market, and hurrying. Money changes hands at once, so all of this is for when every
 * system is at one instant. */
#pragma once

#include "game/rules/market.h"
#include "game/sim/core/world.h"

/* Prices move, and standing orders are carried out, this often. */
enum { MARKET_DAYS = 30 };

extern const OrrFieldTable market_fields, trading_fields;

Market market_create(const Rules *rules);

/* What standing orders may spend. Whatever the reserve, they leave half of what the AI would, since
 * the next thing that a queue pays for would put an empty treasury in debt. */
int64_t market_spare_money(const Rules *rules, const Empire *empire);
