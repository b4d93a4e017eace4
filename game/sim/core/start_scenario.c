/* What a scenario gives its empires and factions, beside the usual start. */
#include "game/sim/core/start.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/galaxy/links.h"

/* An owner knows the way from its capital to what it has. */
static OrrSystem *reach(const Sim *sim, EmpireId owner, Place place)
{
    links_chart_way(sim, owner, empire_of(sim, owner)->capital.system, place.system);
    return orr_pulse_system(sim->pulse, place.system);
}

/* NO_EMPIRE for a faction that found no room. */
static EmpireId owner_of(const Sim *sim, const ScenarioDef *scenario, const char *id)
{
    EmpireId owner = (EmpireId)scenario_owner(sim->rules, scenario, id);
    return owner < scenario->empire_count ? owner : faction_find(sim, id);
}

static void add_colony(const Sim *sim, const ScenarioDef *scenario, const ScenarioColony *def)
{
    const ColonyRules *usual = &sim->rules->campaign.colonies;
    EmpireId owner = owner_of(sim, scenario, def->owner);
    if (owner == NO_EMPIRE)
        return;
    Place place = galaxy_find_body(&sim->galaxy, def->body);
    bool is_built = def->building_count > 0;
    colony_appear(reach(sim, owner, place), place.index, owner, def->population,
                  is_built ? def->buildings : usual->outpost,
                  is_built ? def->building_count : usual->outpost_count);
}

static void add_fleet(const Sim *sim, const ScenarioDef *scenario, const ScenarioFleet *def)
{
    EmpireId owner = owner_of(sim, scenario, def->owner);
    if (owner == NO_EMPIRE)
        return;
    Place place = galaxy_find_body(&sim->galaxy, def->at);
    DesignId design = designs_take_preset(sim, owner, &sim->rules->presets[def->design]);
    fleet_appear(reach(sim, owner, place), owner, design, (uint32_t)def->count, place);
}

void start_scenario(OrrSystem *shared, const ScenarioDef *scenario)
{
    const Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < scenario->empire_count; id++) {
        const ScenarioEmpire *def = &scenario->empires[id];
        Empire *empire = empire_of(sim, id);
        if (def->money >= 0)
            empire->money = def->money;
        for (uint32_t i = 0; i < def->technology_count; i++)
            research_grant(sim->rules, empire, def->technologies[i]);
    }
    for (uint32_t i = 0; i < scenario->colony_count; i++)
        add_colony(sim, scenario, &scenario->colonies[i]);
    for (uint32_t i = 0; i < scenario->fleet_count; i++)
        add_fleet(sim, scenario, &scenario->fleets[i]);
    for (const ScenarioRelation *each = scenario->relations;
         each < scenario->relations + scenario->relation_count; each++) {
        EmpireId one = owner_of(sim, scenario, each->between[0]),
                 other = owner_of(sim, scenario, each->between[1]);
        if (one != NO_EMPIRE && other != NO_EMPIRE)
            diplomacy_relate(shared, one, other, (Relation)(each->relation + RELATION_PEACE));
    }
}
