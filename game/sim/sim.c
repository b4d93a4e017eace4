#include "game/sim/script/scripts.h"
#include "game/sim/start.h"

#include <orrery/text.h>

#include <stdlib.h>

ORR_PROCESSOR_SET(rules);

/* At one instant: jumps, then the empires' midnight, and then in each system its colonies, its
 * fleets and whatever they see and shoot. */
const OrrScheduleGroupDef rule_groups[] = {
    {.name = "base:transit"},
    {.name = "base:empires", AFTER("base:transit")},
    {.name = "base:colonies", AFTER("base:empires")},
    {.name = "base:fleets", AFTER("base:colonies")},
    {.name = "base:warfare", AFTER("base:fleets")},
    {0},
};

static OrrPulse *create_pulse(Sim *sim, OrrError *error)
{
    const Campaign *campaign = &sim->rules->campaign;
    OrrPulseDef def = {.seed = sim->galaxy.seed,
                       .start = campaign_start(campaign),
                       .lookahead = campaign->fleets.spool_up_s,
                       .system_count = sim->atlas->system_count,
                       .components = component_fields,
                       .component_count = COMPONENT_COUNT,
                       .processors = ORR_PROCESSORS(rules),
                       .processor_count = ORR_PROCESSOR_COUNT(rules),
                       .groups = rule_groups,
                       .group_count = ORR_COUNT(rule_groups) - 1,
                       .threads = sim->threads,
                       .context = sim};
    return scripts_open(sim, &def, error) ? orr_pulse_create(&def, error) : NULL;
}

Sim *sim_create_empty(const SimDef *def, OrrError *error)
{
    if (!game_setup_check(def->rules, &def->setup, error))
        return NULL;
    ORR_ASSERT(def->atlas->system_count == def->setup.systems,
               "the atlas was made for another game");
    Sim *sim = orr_alloc(1, sizeof *sim);
    *sim = (Sim){def->rules, def->atlas, def->threads, .empire_count = def->setup.rivals + 1};
    sim->events_sent =
        orr_arena_alloc(&sim->arena, def->setup.systems + 1, sizeof *sim->events_sent);
    sim->events_past =
        orr_arena_alloc(&sim->arena, def->setup.systems + 1, sizeof *sim->events_past);
    sim->reports_dropped =
        orr_arena_alloc(&sim->arena, def->setup.systems, sizeof *sim->reports_dropped);
    sim->marks = orr_arena_alloc(&sim->arena, def->setup.systems, sizeof *sim->marks);
    sim->negotiating = UINT64_MAX >> (64 - sim->empire_count);
    for (SystemId id = 0; id < def->setup.systems; id++)
        sim->marks[id] = (Marks){true, true, true, .charted = sim->negotiating};
    sim->desk_count = def->threads ? orr_threads_stats(def->threads).cap : 1;
    sim->desks = orr_arena_alloc(&sim->arena, sim->desk_count, sizeof *sim->desks);
    galaxy_lay_out(&sim->galaxy, def->rules, def->atlas, &def->setup, &sim->arena);
    sim->pulse = create_pulse(sim, error);
    if (!sim->pulse) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}

Sim *sim_create(const SimDef *def, OrrError *error)
{
    Sim *sim = sim_create_empty(def, error);
    SimDef start = *def;
    if (sim)
        orr_pulse_edit(sim->pulse, ORR_SHARED, start_campaign, &start);
    return sim;
}

void sim_destroy(Sim *sim)
{
    if (!sim)
        return;
    if (sim->pulse)
        orr_pulse_destroy(sim->pulse);
    scripts_close(sim->scripts);
    for (uint32_t i = 0; i < sim->desk_count; i++) {
        orr_arena_release(&sim->desks[i].scratch);
        orr_arena_release(&sim->desks[i].advice);
    }
    orr_arena_release(&sim->arena);
    free(sim);
}

OrrPulse *sim_pulse(const Sim *sim)
{
    return sim->pulse;
}

Outcome sim_outcome(const Sim *sim)
{
    return sim->game->outcome;
}

SimSummary sim_summary(const Sim *sim)
{
    SimSummary summary = {.jumps = sim->game->jumps, .empire_count = sim->empire_count};
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        orr_text_copy(summary.empires[id].name, NAME_SIZE, sim->empires[id].name);
        summary.empires[id].techs = sim->empires[id].tech_count;
    }
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        summary.battles += sim->reports_dropped[id] +
                           orr_system_components(system, HAS_REPORT).count +
                           orr_system_components(system, HAS_FIGHT).count;
        ColonyRef colony;
        for (uint32_t i = 0; (colony = nth_colony(system, i)).colony; i++)
            summary.empires[colony.colony->owner].colonies++;
        FleetRef fleet;
        for (uint32_t i = 0; (fleet = nth_fleet(system, i)).fleet; i++)
            summary.empires[fleet.fleet->owner].ships += fleet.fleet->ship_count;
        for (EmpireId empire = 0; empire < sim->empire_count; empire++)
            summary.empires[empire].systems_known += charts_of(sim, empire)[id].visited;
    }
    return summary;
}
