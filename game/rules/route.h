/* Routes over the jump links that an empire has flown. Any thread. */
#pragma once

#include "game/protocol/snapshot.h"

#define NO_ROUTE UINT16_MAX

/* What a route is chosen by. With only the charts given, a route's cost is its number of jumps. */
typedef struct {
    const Chart *charts;
    uint32_t system_count;
    uint32_t detour_jumps; /* that are worth flying to keep out of a system with known danger, */
    uint64_t closed;       /* or of one whose holder has a bit here */
} Router;

/* The way to one system from every other. */
typedef struct {
    uint16_t cost[SYSTEM_LIMIT]; /* or NO_ROUTE */
    uint8_t point[SYSTEM_LIMIT]; /* the one to jump through next */
} Routes;

static inline Router router_direct(const Snapshot *snapshot)
{
    return (Router){.charts = snapshot->charts, .system_count = snapshot->atlas->system_count};
}

/* As one of the snapshot's fleets flies: only the armed go round closed borders. */
Router router_for(const Snapshot *snapshot, bool is_armed);

/* Of passing through that system. */
static inline uint32_t router_cost(const Router *router, SystemId system)
{
    const Chart *chart = &router->charts[system];
    return 1 + (chart->danger > 0 || (chart->holder & router->closed) ? router->detour_jumps : 0);
}

void route_find(Router router, SystemId destination, Routes *routes);

/* The point by which the route leaves `from` for another system, or PLACE_NONE. */
Place route_way_out(Router router, SystemId from, SystemId destination);

/* The nearest colony with fuel, or with a shipyard. PLACE_NONE if none can be reached. */
Place route_nearest_colony(Router router, SystemId from, bool with_shipyard);
