#include "game/sim/core/start.h"
#include "game/content/traits.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/economy/market.h"
#include "game/sim/economy/roles.h"
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"
#include "game/sim/fleets/fleets.h"
#include "game/sim/galaxy/features.h"

#include <orrery/text.h>

#include <string.h>

/* Rivals take the records after the first empire's, from one that the seed picks. Past the last,
 * names come round again with a number, and colours are turned so that they differ. */
static void name_empire(const Sim *sim, Empire *empire)
{
    OrrRandom random = orr_random_stream(sim->galaxy.seed, STREAM_EMPIRES);
    uint32_t choices = sim->rules->empire_count - 1, first = orr_random_below(&random, choices);
    bool is_first = empire->id == FIRST_EMPIRE;
    uint32_t rival = empire->id - 1, round = is_first ? 0 : rival / choices;
    const EmpireDef *def = &sim->rules->empires[is_first ? 0 : 1 + (first + rival) % choices];
    if (sim->scenario) {
        def = &sim->rules
                   ->empires[scenario_of(sim->rules, sim->scenario)->empires[empire->id].empire];
        round = 0;
    }
    empire->name = name_after("empires", def->id);
    if (round > 0)
        orr_text_format(empire->name.text, NAME_SIZE, " %u", round + 1);
    for (uint32_t i = 0; i < 3; i++)
        empire->colour[i] = def->colour[(i + round) % 3] * (1 - 0.15 * (uint32_t)(round / 3 % 4));
    empire->temperament = def->temperament;
}

static void found_empire(OrrSystem *shared, const SimDef *def, EmpireId id)
{
    const Sim *sim = sim_of(shared);
    const Rules *rules = sim->rules;
    Empire *empire = empire_found(shared, false);
    empire->run_by_ai = id != FIRST_EMPIRE || def->seat == SEAT_AI;
    empire->keeps_log = id == FIRST_EMPIRE;
    empire->capital = sim->galaxy.homes[id];
    empire->money = rules->campaign.start.money;
    charts_of(sim, id)[empire->capital.system].visited = true;
    name_empire(sim, empire);
    const DifficultyDef *difficulty = &rules->difficulties[def->setup.difficulty];
    if (id != FIRST_EMPIRE)
        modifiers_grant(rules, empire, difficulty->rival_bonus, "difficulties", difficulty->id);
    for (Area area = 0; def->seat != SEAT_IDLE && area < (Area)GOVERNOR_COUNT; area++)
        empire->automation[area] = area == AREA_FREIGHT ? AUTOMATION_AUTO : AUTOMATION_SUGGEST;
}

/* Each ship is a fleet of its own, unless that would be more fleets than a save has room for. */
static void launch_first_ships(ColonyRef home, const OriginDef *origin)
{
    enum { MOST_FLEETS = 50000 };
    const Sim *sim = sim_of(home.system);
    int64_t ships = 0;
    for (DesignId design = 0; design < sim->rules->preset_count; design++)
        ships += start_ship_count(sim->rules, origin, &sim->rules->presets[design]);
    for (const PresetDef *preset = sim->rules->presets;
         preset < sim->rules->presets + sim->rules->preset_count; preset++) {
        OrrEntity first = NO_ENTITY;
        for (int32_t i = 0; i < start_ship_count(sim->rules, origin, preset); i++) {
            FleetRef ship =
                fleet_launch(home, designs_take_preset(sim, home.colony->owner, preset));
            if (i == 0)
                first = ship.entity;
            else if (ships * sim->empire_count > MOST_FLEETS)
                fleet_merge(fleet_ref(home.system, first), ship);
        }
    }
}

static int64_t home_ore_t(const Rules *rules, Good mineral)
{
    int64_t given_t = rules->campaign.start.ore_t[mineral];
    return given_t >= 0                        ? given_t
           : rules->goods[mineral].in_deposits ? rules->campaign.galaxy.ore_t
                                               : 0;
}

static void found_home(Sim *sim, EmpireId id, const OriginDef *origin)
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
    features_clear(sim->rules, &ground->site.traits);
    FOR_EACH_MINERAL(mineral, sim->rules) {
        Deposit *deposit = &ground->site.deposits[mineral];
        int64_t ore_t =
            whole_within((double)home_ore_t(sim->rules, mineral) * (origin ? origin->ore_share : 1),
                         MOST_AMOUNT);
        flows->gained[mineral] += ore_t - deposit->left_t + start->stock_t[mineral];
        *deposit = ground->as_found[mineral] =
            (Deposit){ore_t, ore_t, ore_t > 0 ? start->accessibility[mineral] : 0};
        colony->stock[mineral] = start->stock_t[mineral];
    }
    colony->stock[GOOD_FUEL] = start->fuel_t;
    colony->stock[GOOD_PEOPLE] = start->population;
    flows->gained[GOOD_FUEL] += start->fuel_t * 1000;
    flows->gained[GOOD_PEOPLE] += start->population;
    if (origin) {
        start_take_origin(sim->rules, empire_of(sim, id), origin);
        start_alter_buildings(origin, colony);
    }
    if (!sim->scenario)
        start_take_character(sim->rules, empire_of(sim, id), &ground->site);
    launch_first_ships(ref, origin);
    colony_recount(ref);
    role_take_best(ref, false);
}

void sim_find_shared(Sim *sim)
{
    const OrrSystem *shared = orr_pulse_system(sim->pulse, ORR_SHARED);
    for (Component component = 0; component < COMPONENT_COUNT; component++)
        sim->shared[component] = orr_system_components(shared, component).items;
}

void start_campaign(OrrSystem *shared, void *sim_def)
{
    const SimDef *def = sim_def;
    Sim *sim = sim_of(shared);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        Star *star = add_entity_with(orr_pulse_system(sim->pulse, id), HAS_STAR);
        uint32_t goods = sim->rules->good_count;
        star->flows =
            (Flows){VECTOR(int64_t, goods), VECTOR(int64_t, goods), VECTOR(int64_t, goods), goods};
    }
    Game *game = add_entity_with(shared, HAS_GAME);
    *game = (Game){def->setup.difficulty, .gate_count = sim->galaxy.gate_count,
                   .outcome.winner = NO_EMPIRE};
    memcpy(game->gates, sim->galaxy.gates, sizeof game->gates);
    game->market = market_create(sim->rules);
    for (EmpireId id = 0; id <= def->setup.rivals; id++) {
        found_empire(shared, def, id);
        found_home(sim, id, start_origin_of(sim, &def->setup, id));
    }
    factions_found(shared);
    if (sim->scenario)
        start_scenario(shared, scenario_of(sim->rules, sim->scenario));
    treasury_count(sim);
    bulletins_update(sim);
    charts_update(sim);
    history_sample(shared);
    tell_scripts(shared, FIRST_EMPIRE, (Event){.kind = EVENT_CAMPAIGN_STARTED});
}
