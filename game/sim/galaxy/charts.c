/* Where each empire's charts show danger, fuel and shipyards. Routes go by them. */
#include "game/ai/ai.h"
#include "game/sim/empires/empires.h"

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
    return contact->place.kind == PLACE_FLEET && !empire_of(sim, contact->owner)->is_stationary &&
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

static void chart_system(const Sim *sim, OrrSystem *system, WorkerScratch *worker)
{
    (void)worker;
    SystemId id = orr_system_index(system);
    OrrTime date = orr_system_date(system);
    OrrComponents colonies = orr_system_components(system, HAS_COLONY),
                  seen = orr_system_components(system, HAS_SIGHTING);
    const Sighting *sightings = seen.items;
    EmpireSet concerned = 0;
    for (uint32_t i = 0; i < colonies.count; i++)
        concerned |= empire_bit(((const Colony *)colonies.items)[i].owner);
    for (uint32_t i = 0; i < seen.count; i++)
        concerned |= is_a_danger(sim, &sightings[i], date) ? empire_bit(sightings[i].observer) : 0;

    for (EmpireSet left = concerned | sim->marks[id].charted; left; left &= left - 1) {
        EmpireId empire = (EmpireId)__builtin_ctzll(left);
        Chart now = {.depot = NO_BODY, .shipyard = NO_BODY};
        chart_colonies(sim, colonies, empire, &now);
        for (uint32_t i = 0; i < seen.count; i++)
            if (sightings[i].observer == empire && is_a_danger(sim, &sightings[i], date))
                add_amount(&now.danger, sightings[i].contact.strength);
        redraw(&charts_of(sim, empire)[id], &now);
    }
    if (sim->marks[id].charted != concerned)
        sim->marks[id].charted = concerned;
}

void charts_update(Sim *sim)
{
    visit_systems(sim, chart_system);
}

static void update_charts(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    charts_update(sim_of(shared));
}

RULE(charts, .name = "base:charts", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = AI_TURN, .run = update_charts, .group = "base:empires",
     AFTER("base:victory"), .reads = BIT(COLONY) | BIT(SIGHTING) | BIT(EMPIRE),
     .writes = BIT(CHART));
