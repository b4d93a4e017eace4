/* Routes over the jump links that an empire has flown. Any thread. */
#pragma once

#include "game/protocol/empire.h"

#define NO_ROUTE UINT16_MAX

/* The way to one system from every other. A system with known danger counts as several jumps. */
typedef struct {
    uint16_t cost[SYSTEM_LIMIT]; /* or NO_ROUTE */
    uint8_t point[SYSTEM_LIMIT]; /* the one to jump through next */
} Routes;

/* `charts` has an entry for each of `system_count` systems. With `wary` false, danger is ignored
 * and the cost is the number of jumps. */
void route_find(const Rules *rules, const Chart *charts, uint32_t system_count,
                SystemId destination, bool wary, Routes *routes);

/* The point by which the wary route leaves `from` for another system, or PLACE_NONE. */
Place route_way_out(const Rules *rules, const Chart *charts, uint32_t system_count, SystemId from,
                    SystemId destination);

/* The nearest colony with fuel, or with a shipyard. PLACE_NONE if none can be reached. */
Place route_nearest_colony(const Rules *rules, const Chart *charts, uint32_t system_count,
                           SystemId from, bool with_shipyard);
