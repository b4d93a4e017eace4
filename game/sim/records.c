/* What an empire writes down: where danger and fuel are, for routes, and the player's history. */
#include "game/ai/ai.h"
#include "game/sim/empires.h"

static void chart_colonies(Sim *sim, SystemId id)
{
    OrrComponents all = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_COLONY);
    const Colony *colonies = all.items;
    for (const Colony *colony = colonies; colony < colonies + all.count; colony++) {
        bool most_fuel = colony->stock[GOOD_FUEL] >= sim->rules->campaign.fleets.depot_fuel_t ||
                         colony->is_capital;
        bool best_yard = colony->output.shipbuilding > 0;
        for (const Colony *other = colonies; other < colonies + all.count; other++) {
            if (other->owner == colony->owner) {
                most_fuel = most_fuel &&
                            (other->stock[GOOD_FUEL] <= colony->stock[GOOD_FUEL] ||
                             other->stock[GOOD_FUEL] < sim->rules->campaign.fleets.depot_fuel_t);
                best_yard = best_yard && other->output.shipbuilding <= colony->output.shipbuilding;
            }
        }
        Chart *chart = &charts_of(sim, colony->owner)[id];
        chart->depot = most_fuel ? colony->body : chart->depot;
        chart->shipyard = best_yard ? colony->body : chart->shipyard;
    }
}

static void chart_danger(Sim *sim, SystemId id)
{
    const OrrSystem *system = orr_pulse_system(sim->pulse, id);
    OrrComponents all = orr_system_components(system, HAS_SIGHTING);
    OrrTime lately = orr_system_date(system) - sim->rules->campaign.sensors.danger_days * ORR_DAY;
    for (uint32_t i = 0; i < all.count; i++) {
        const Sighting *sighting = (const Sighting *)all.items + i;
        const Contact *contact = &sighting->contact;
        if (at_war(sim, sighting->observer, contact->owner) && contact->place.kind == PLACE_FLEET &&
            (contact->in_sight || contact->seen > lately))
            charts_of(sim, sighting->observer)[id].danger += contact->strength;
    }
}

void charts_update(Sim *sim)
{
    for (Chart *chart = sim->charts; chart < charts_of(sim, sim->empire_count); chart++) {
        chart->danger = 0;
        chart->depot = chart->shipyard = NO_BODY;
    }
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        chart_colonies(sim, id);
        chart_danger(sim, id);
    }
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

static void sample_system(OrrSystem *system, Sample *sample)
{
    ColonyRef ref;
    for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++) {
        if (ref.colony->owner != PLAYER)
            continue;
        const Ground *ground = orr_entity_get(system, ref.entity, HAS_GROUND);
        sample->colonies++;
        for (int good = 0; good < GOOD_COUNT; good++)
            sample->stock[good] += ref.colony->stock[good];
        for (int mineral = 0; mineral < MINERAL_COUNT; mineral++) {
            sample->mined_t[mineral] += ref.colony->output.mined_t[mineral];
            sample->ore_t[mineral] += ground->site.deposits[mineral].left_t;
        }
    }
    FleetRef fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
        sample->ships += fleet.fleet->owner == PLAYER ? fleet.fleet->ship_count : 0;
}

void history_sample(OrrSystem *shared)
{
    const Sim *sim = sim_of(shared);
    const Empire *player = &sim->empires[PLAYER];
    Sample *sample = add_entity_with(shared, HAS_SAMPLE);
    *sample = (Sample){orr_system_date(shared), player->money, player->budget.research,
                       .empire_count = sim->empire_count};
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        sample_system(orr_pulse_system(sim->pulse, id), sample);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        if (id == PLAYER || player->stands[id].relation != RELATION_UNMET)
            sample->scores[id] = (int32_t)smaller(INT32_MAX, sim->empires[id].score.total);
}

static void write_history(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    history_sample(shared);
}

RULE(history, .name = "base:history", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_GAME, .period = 30 * ORR_DAY, .run = write_history, .group = "base:empires",
     AFTER("base:charts"), .reads = BIT(COLONY) | BIT(FLEET) | BIT(EMPIRE), .writes = BIT(SAMPLE));
