/* The ore market, and hurrying. Money changes hands at once, so all of this is for when every
 * system is at one instant. */
#pragma once

#include "game/rules/market.h"
#include "game/sim/core/world.h"

/* Prices move, and standing orders are carried out, this often. */
enum { MARKET_DAYS = 30 };

extern const OrrFieldTable market_fields, trading_fields;

Market market_create(const Rules *rules);
