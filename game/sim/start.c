#include "game/sim/start.h"
#include "game/sim/colonies.h"
#include "game/sim/empires.h"
#include "game/sim/fleets.h"

#include <orrery/text.h>

#include <string.h>

/* Rivals take the records after the player's, from one that the seed picks. Past the last, names
 * come round again with a number, and colours are turned so that they differ. */
static void name_empire(const Sim *sim, Empire *empire)
{
    OrrRandom random = orr_random_stream(sim->galaxy.seed, STREAM_EMPIRES);
    uint32_t choices = sim->rules->empire_count - 1, first = orr_random_below(&random, choices);
    uint32_t rival = empire->id - 1, round = empire->id == PLAYER ? 0 : rival / choices;
    const EmpireDef *def =
        &sim->rules->empires[empire->id == PLAYER ? 0 : 1 + (first + rival) % choices];
    orr_text_format(empire->name, sizeof empire->name, round > 0 ? "%s %u" : "%s", def->name,
                    round + 1);
    for (uint32_t i = 0; i < 3; i++)
        empire->colour[i] = def->colour[(i + round) % 3] * (1 - 0.15 * (uint32_t)(round / 3 % 4));
    empire->temperament = def->temperament;
}

static void found_empire(Sim *sim, const SimDef *def, EmpireId id)
{
    const Rules *rules = sim->rules;
    Empire *empire = &sim->empires[id];
    *empire = (Empire){id,
                       .run_by_ai = id != PLAYER || def->player == SEAT_AI,
                       .capital = sim->galaxy.homes[id],
                       .money = rules->campaign.start.money,
                       .empire_count = sim->empire_count,
                       .gate_victory = ORR_NEVER};
    name_empire(sim, empire);
    if (id != PLAYER)
        memcpy(empire->bonus, rules->difficulties[def->setup.difficulty].rival_bonus,
               sizeof empire->bonus);
    for (Area area = 0; def->player != SEAT_IDLE && area < (Area)GOVERNOR_COUNT; area++)
        empire->automation[area] = area == AREA_FREIGHT ? AUTOMATION_AUTO : AUTOMATION_SUGGEST;

    Designs *designs = &sim->designs[id];
    for (; designs->count < rules->preset_count; designs->count++) {
        const PresetDef *preset = &rules->presets[designs->count];
        Design *design = &designs->items[designs->count];
        orr_text_copy(design->name, sizeof design->name, preset->name);
        memcpy(design->parts, preset->parts, sizeof design->parts);
        design->part_count = preset->part_count;
        design->stats = design_stats(rules, design, NULL);
    }
    for (SystemId system = 0; system < sim->atlas->system_count; system++) {
        Chart *chart = &charts_of(sim, id)[system];
        chart->visited = system == empire->capital.system;
        for (int point = 0; point < POINT_LIMIT; point++)
            chart->links[point] = NO_SYSTEM;
    }
}

/* Each ship is a fleet of its own, unless that would be more fleets than a save has room for. */
static void launch_first_ships(ColonyRef home)
{
    enum { MOST_FLEETS = 50000 };
    const Sim *sim = sim_of(home.system);
    int64_t ships = 0;
    for (DesignId design = 0; design < sim->rules->preset_count; design++)
        ships += sim->rules->presets[design].at_start;
    for (DesignId design = 0; design < sim->rules->preset_count; design++) {
        OrrEntity first = NO_ENTITY;
        for (int32_t i = 0; i < sim->rules->presets[design].at_start; i++) {
            FleetRef ship = fleet_launch(home, design);
            if (i == 0)
                first = ship.entity;
            else if (ships * sim->empire_count > MOST_FLEETS)
                fleet_merge(fleet_ref(home.system, first), ship);
        }
    }
}

static void found_home(Sim *sim, EmpireId id)
{
    const StartRules *start = &sim->rules->campaign.start;
    Place home = sim->galaxy.homes[id];
    OrrSystem *system = orr_pulse_system(sim->pulse, home.system);
    ColonyRef ref = colony_found(system, home.index, id, start->buildings, start->building_count);
    Colony *colony = ref.colony;
    Ground *ground = orr_entity_get(system, ref.entity, HAS_GROUND);
    Flows *flows = &star_of(system)->flows;
    colony->is_capital = colony->is_home = true;
    ground->site.habitability = 1; /* to those who grew up there */
    ground->site.anomaly = NO_RECORD;
    for (int mineral = 0; mineral < MINERAL_COUNT; mineral++) {
        Deposit *deposit = &ground->site.deposits[mineral];
        flows->gained[mineral] += start->ore_t[mineral] - deposit->left_t + start->stock_t[mineral];
        *deposit = ground->as_found[mineral] =
            (Deposit){start->ore_t[mineral], start->ore_t[mineral], start->accessibility[mineral]};
        colony->stock[mineral] = start->stock_t[mineral];
    }
    colony->stock[GOOD_FUEL] = start->fuel_t;
    colony->stock[GOOD_PEOPLE] = start->population;
    flows->gained[GOOD_FUEL] += start->fuel_t * 1000;
    flows->gained[GOOD_PEOPLE] += start->population;
    launch_first_ships(ref);
    colony_recount(ref);
}

void sim_find_shared(Sim *sim)
{
    const OrrSystem *shared = orr_pulse_system(sim->pulse, ORR_SHARED);
    sim->game = orr_system_components(shared, HAS_GAME).items;
    sim->empires = orr_system_components(shared, HAS_EMPIRE).items;
    sim->offices = orr_system_components(shared, HAS_OFFICE).items;
    sim->designs = orr_system_components(shared, HAS_DESIGNS).items;
    sim->charts = orr_system_components(shared, HAS_CHART).items;
}

static void add_components(OrrSystem *shared)
{
    Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        add_entity_with(orr_pulse_system(sim->pulse, id), HAS_STAR);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        OrrEntity entity = orr_entity_create(shared);
        orr_entity_add(shared, entity, HAS_EMPIRE);
        orr_entity_add(shared, entity, HAS_OFFICE);
        orr_entity_add(shared, entity, HAS_DESIGNS);
        for (SystemId system = 0; system < sim->atlas->system_count; system++)
            add_entity_with(shared, HAS_CHART);
    }
    add_entity_with(shared, HAS_GAME);
    sim_find_shared(sim);
}

void start_campaign(OrrSystem *shared, void *sim_def)
{
    const SimDef *def = sim_def;
    Sim *sim = sim_of(shared);
    add_components(shared);
    *sim->game = (Game){def->setup.difficulty, .gate_count = sim->galaxy.gate_count,
                        .outcome.winner = NO_EMPIRE};
    memcpy(sim->game->gates, sim->galaxy.gates, sizeof sim->game->gates);
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        found_empire(sim, def, id);
        found_home(sim, id);
    }
    treasury_count(sim);
    charts_update(sim);
    history_sample(shared);
}
