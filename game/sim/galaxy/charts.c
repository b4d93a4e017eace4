/* Where each empire's charts show danger, borders, fuel and shipyards. Routes go by them. */
#include "game/ai/ai.h"
#include "game/sim/empires/empires.h"
#include "game/sim/war/sensors.h"

/* The empire's colonies there with the most fuel and with the best shipyard. */
static void chart_colonies(const Sim *sim, OrrComponents all, EmpireId empire, Chart *chart)
{
    int64_t depot_fuel_t = sim->rules->campaign.fleets.depot_fuel_t, most_fuel_t = 0, best_yard = 1;
    const Colony *colonies = all.items;
    for (const Colony *colony = colonies; colony < colonies + all.count; colony++) {
        if (colony->owner != empire)
            continue;
        int64_t fuel_t = colony->stock[GOOD_FUEL];
        if (fuel_t >= larger(depot_fuel_t, most_fuel_t) || (colony->is_capital && most_fuel_t == 0))
            chart->depot = colony->body;
        if (fuel_t >= depot_fuel_t)
            most_fuel_t = larger(most_fuel_t, fuel_t);
        if (colony->output.shipbuilding >= best_yard) {
            best_yard = colony->output.shipbuilding;
            chart->shipyard = colony->body;
        }
    }
}

static bool is_a_danger(const Sim *sim, const Sighting *sighting, OrrTime date)
{
    const Contact *contact = &sighting->contact;
    return !empire_of(sim, contact->owner)->is_stationary &&
           stand_is_hostile(stand_of(sim, sighting->observer, contact->owner)) &&
           (contact->in_sight ||
            contact->seen > date - sim->rules->campaign.sensors.danger_days * ORR_DAY);
}

/* Routes read the charts all the time and on every thread, so only what differs is written. */
static void redraw(Chart *chart, const Chart *now)
{
    if (chart->danger == now->danger && chart->depot == now->depot &&
        chart->shipyard == now->shipyard)
        return;
    chart->danger = now->danger;
    chart->depot = now->depot;
    chart->shipyard = now->shipyard;
}

/* It sees all that the marks of empires stand for, so it clears those that have lost their cause.
 */
static void chart_system(const Sim *sim, OrrSystem *system, WorkerScratch *worker)
{
    (void)worker;
    SystemId id = orr_system_index(system);
    Marks *marks = sim->marks;
    if (!(marks->holdings.empires[id] | marks->fleets_seen.empires[id] | marks->charted[id]))
        return;
    OrrTime date = orr_system_date(system);
    OrrComponents colonies = orr_system_components(system, HAS_COLONY);
    int64_t dangers[EMPIRE_LIMIT];
    EmpireSet concerned = 0, watchers = 0;
    for (uint32_t i = 0; i < colonies.count; i++)
        concerned |= empire_bit(((const Colony *)colonies.items)[i].owner);
    SightingSearch search = sightings_of_fleets(system);
    for (const Sighting *each; (each = sightings_next(&search));) {
        if (!(watchers & empire_bit(each->observer)))
            dangers[each->observer] = 0;
        watchers |= empire_bit(each->observer);
        if (is_a_danger(sim, each, date)) {
            concerned |= empire_bit(each->observer);
            add_amount(&dangers[each->observer], each->contact.strength);
        }
    }
    for (EmpireSet left = concerned | marks->charted[id]; left; left &= left - 1) {
        EmpireId empire = (EmpireId)__builtin_ctzll(left);
        Chart now = {.danger = watchers & empire_bit(empire) ? dangers[empire] : 0,
                     .depot = NO_BODY,
                     .shipyard = NO_BODY};
        chart_colonies(sim, colonies, empire, &now);
        redraw(&charts_of(sim, empire)[id], &now);
    }
    marks->charted[id] = concerned;
    empire_marks_set(&marks->fleets_seen, id, watchers);
    empire_marks_set(&marks->holdings, id, empires_present(system));
}

void charts_update(Sim *sim)
{
    visit_systems(sim, chart_system);
}

Router charts_router(const Sim *sim, EmpireId empire, bool is_armed)
{
    Router router = {.charts = charts_of(sim, empire),
                     .system_count = sim->atlas->system_count,
                     .detour_jumps = (uint32_t)sim->rules->campaign.fleets.danger_detour_jumps};
    for (EmpireId other = 0; is_armed && other < sim->empire_count; other++)
        if (!empire_of(sim, other)->is_faction &&
            stand_closes_border(stand_of(sim, empire, other),
                                stand_gives_passage(stand_of(sim, other, empire))))
            router.closed |= empire_bit(other);
    return router;
}

static void update_charts(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    enum { TURNS_IN_A_MONTH = 6 }; /* borders seldom move, and there are many sightings to read */
    charts_update(sim_of(shared));
    if (orr_system_date(shared) / AI_TURN % TURNS_IN_A_MONTH == 0)
        borders_chart(sim_of(shared));
}

RULE(charts, .name = "base:charts", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = AI_TURN, .run = update_charts, .group = "base:empires",
     AFTER("base:victory"), .reads = COLONIES | BIT(FLEET) | BIT(SIGHTING) | BIT(EMPIRE),
     .writes = BIT(CHART));
