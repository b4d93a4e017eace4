/* The part of the galaxy that an AI plans over. An empire that buys charts comes to know hundreds
 * of systems that none of its ships could reach, and a turn would cost in proportion to them all.
 */
#include "game/sim/empires/empires.h"

#include <string.h>

enum { UNREACHED = UINT16_MAX };

/* A gate is worth a longer voyage: it is looked for among this many times the systems in mind. */
enum { GATE_REACH = 4 };

/* Outwards over an empire's charts, the nearest systems first. */
typedef struct {
    const Chart *charts;
    uint16_t queue[SYSTEM_LIMIT], came_from[SYSTEM_LIMIT];
    uint32_t next, count;
} Walk;

static void begin_walk(Walk *walk, const Sim *sim, EmpireId empire)
{
    walk->charts = charts_of(sim, empire);
    walk->next = walk->count = 0;
    memset(walk->came_from, 0xFF, sim->atlas->system_count * sizeof walk->came_from[0]);
}

static void reach(Walk *walk, SystemId id, SystemId from)
{
    if (id == NO_SYSTEM || walk->came_from[id] != UNREACHED)
        return;
    walk->came_from[id] = (uint16_t)from;
    walk->queue[walk->count++] = (uint16_t)id;
}

static bool take_step(Walk *walk)
{
    if (walk->next == walk->count)
        return false;
    SystemId id = walk->queue[walk->next++];
    for (uint32_t point = 0; point < POINT_LIMIT; point++)
        reach(walk, walk->charts[id].links[point], id);
    return true;
}

/* `walk` began at the capital. */
static void add_way_home(Walk *walk, SystemId id, SystemSet *horizon)
{
    system_set_put(horizon, id, true);
    while (walk->came_from[id] == UNREACHED && take_step(walk))
        continue;
    for (; walk->came_from[id] != UNREACHED && walk->came_from[id] != id; id = walk->came_from[id])
        system_set_put(horizon, walk->came_from[id], true);
}

static void add_destinations(const OrrSystem *system, EmpireId empire, Walk *home,
                             SystemSet *horizon)
{
    OrrComponents all = orr_system_components(system, HAS_FLEET);
    for (const Fleet *fleet = all.items; all.count-- > 0; fleet++)
        for (uint32_t i = 0; fleet->owner == empire && i < fleet->order_count; i++)
            if (fleet->orders[i].place.kind != PLACE_NONE)
                add_way_home(home, fleet->orders[i].place.system, horizon);
}

/* Those among so many of the nearest systems to the capital, or as near as something of its own. */
static void add_gates(const Sim *sim, Walk *home, uint32_t nearest, SystemSet *horizon)
{
    while (home->count < nearest && take_step(home))
        continue;
    const Game *game = game_of(sim);
    for (const Gate *gate = game->gates; gate < game->gates + game->gate_count; gate++)
        if (home->came_from[gate->system] != UNREACHED)
            add_way_home(home, gate->system, horizon);
}

const SystemSet *horizon_find(const Sim *sim, EmpireId empire, SystemSet *horizon)
{
    uint32_t more = (uint32_t)sim->rules->campaign.ai.systems_in_mind;
    if (empire_of(sim, empire)->bulletin.systems_known <= (int64_t)more ||
        deals_have_ore(sim, empire, NO_EMPIRE))
        return NULL;
    Walk home, near;
    SystemId capital = empire_of(sim, empire)->capital.system;
    begin_walk(&home, sim, empire);
    begin_walk(&near, sim, empire);
    reach(&home, capital, capital);
    reach(&near, capital, capital);
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[empire]) {
        const OrrSystem *system = orr_pulse_system(sim->pulse, id);
        if (!(empires_present(system) & empire_bit(empire)))
            continue;
        reach(&near, id, id);
        add_way_home(&home, id, horizon);
        add_destinations(system, empire, &home, horizon);
    }
    for (uint32_t held = near.count; (near.next < held || near.count < held + more);)
        if (!take_step(&near))
            break;
    for (uint32_t i = 0; i < near.count; i++)
        system_set_put(horizon, near.queue[i], true);
    add_gates(sim, &home, GATE_REACH * more, horizon);
    return horizon;
}
