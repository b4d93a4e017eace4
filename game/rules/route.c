#include "game/rules/route.h"

#include <string.h>

/* Costs are small whole numbers on a sparse graph, so relaxing from a plain queue settles almost at
 * once. Ties go to the lower point, so the result does not depend on the order of visits. Unless
 * `only_from` is NO_SYSTEM, it looks no further than that one's route needs. */
static void search(const Rules *rules, const Chart *charts, uint32_t system_count,
                   SystemId destination, bool wary, SystemId only_from, Routes *routes)
{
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
        const Chart *chart = &charts[system];
        bool avoided = wary && chart->danger > 0 && system != destination;
        int cost =
            routes->cost[system] + 1 + (avoided ? rules->campaign.fleets.danger_detour_jumps : 0);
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

void route_find(const Rules *rules, const Chart *charts, uint32_t system_count,
                SystemId destination, bool wary, Routes *routes)
{
    search(rules, charts, system_count, destination, wary, NO_SYSTEM, routes);
}

Place route_way_out(const Rules *rules, const Chart *charts, uint32_t system_count, SystemId from,
                    SystemId destination)
{
    Routes routes;
    search(rules, charts, system_count, destination, true, from, &routes);
    return routes.cost[from] == NO_ROUTE ? (Place){0}
                                         : place_at(PLACE_POINT, from, routes.point[from]);
}

Place route_nearest_colony(const Rules *rules, const Chart *charts, uint32_t system_count,
                           SystemId from, bool with_shipyard)
{
    Routes routes;
    route_find(rules, charts, system_count, from, true, &routes);
    Place nearest = {0};
    int least = NO_ROUTE;
    for (SystemId system = 0; system < system_count; system++) {
        BodyId body = with_shipyard ? charts[system].shipyard : charts[system].depot;
        if (body != NO_BODY && routes.cost[system] < least) {
            least = routes.cost[system];
            nearest = place_at(PLACE_BODY, system, body);
        }
    }
    return nearest;
}
