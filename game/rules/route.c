#include "game/rules/route.h"

#include <string.h>

/* Costs are small whole numbers on a sparse graph, so relaxing from a plain queue settles almost at
 * once. Ties go to the lower point, so the result does not depend on the order of visits. Unless
 * `only_from` is NO_SYSTEM, it looks no further than that one's route needs. */
static void search(const Router *router, SystemId destination, SystemId only_from, Routes *routes)
{
    uint32_t system_count = router->system_count;
    enum { RING = SYSTEM_LIMIT + 1 };
    uint16_t ring[RING];
    bool waiting[SYSTEM_LIMIT];
    memset(routes->cost, 0xFF, system_count * sizeof routes->cost[0]);
    memset(routes->point, 0, system_count);
    memset(waiting, 0, system_count);
    uint32_t head = 0, tail = 1;
    ring[0] = (uint16_t)destination;
    routes->cost[destination] = 0;
    for (; head != tail; head = (head + 1) % RING) {
        SystemId system = ring[head];
        waiting[system] = false;
        if (only_from != NO_SYSTEM && routes->cost[system] >= routes->cost[only_from])
            continue;
        const Chart *chart = &router->charts[system];
        uint32_t cost =
            routes->cost[system] + (system == destination ? 1 : router_cost(router, system));
        for (uint32_t point = 0; point < POINT_LIMIT; point++) {
            SystemId next = chart->links[point];
            if (next == NO_SYSTEM || cost > routes->cost[next])
                continue;
            bool better = cost < routes->cost[next];
            if (better || chart->arrivals[point] < routes->point[next])
                routes->point[next] = chart->arrivals[point];
            routes->cost[next] = (uint16_t)cost;
            if (better && !waiting[next]) {
                waiting[next] = true;
                ring[tail] = (uint16_t)next;
                tail = (tail + 1) % RING;
            }
        }
    }
}

Router router_for(const Snapshot *snapshot, bool is_armed)
{
    Router router = router_direct(snapshot);
    router.detour_jumps = (uint32_t)snapshot->rules->campaign.fleets.danger_detour_jumps;
    router.closed = is_armed ? snapshot_closed_borders(snapshot) : 0;
    return router;
}

void route_find(Router router, SystemId destination, Routes *routes)
{
    search(&router, destination, NO_SYSTEM, routes);
}

Place route_way_out(Router router, SystemId from, SystemId destination)
{
    Routes routes;
    search(&router, destination, from, &routes);
    return routes.cost[from] == NO_ROUTE ? (Place){0}
                                         : place_at(PLACE_POINT, from, routes.point[from]);
}

Place route_nearest_colony(Router router, SystemId from, bool with_shipyard)
{
    Routes routes;
    route_find(router, from, &routes);
    Place nearest = {0};
    int least = NO_ROUTE;
    for (SystemId system = 0; system < router.system_count; system++) {
        BodyId body = with_shipyard ? router.charts[system].shipyard : router.charts[system].depot;
        if (body != NO_BODY && routes.cost[system] < least) {
            least = routes.cost[system];
            nearest = place_at(PLACE_BODY, system, body);
        }
    }
    return nearest;
}
