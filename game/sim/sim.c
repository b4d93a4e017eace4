#include "game/content/scenario.h"
#include "game/sim/core/restore.h"
#include "game/sim/core/start.h"
#include "game/sim/war/sensors.h"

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

static OrrPulse *create_pulse(Sim *sim, OrrTime start, const ModSettings *settings, OrrError *error)
{
    const Campaign *campaign = &sim->rules->campaign;
    OrrPulseDef def = {.seed = sim->galaxy.seed,
                       .start = start,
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
    if (sim->is_forecast)
        restore_choose_rules(sim, &def);
    if (sim->extension && !sim->extension->open(sim, settings, &def, error))
        return NULL;
    return orr_pulse_create(&def, error);
}

static void mark_everything(Marks *marks, SystemId id, EmpireSet empires)
{
    SystemSet *const sets[] = {&marks->launches, &marks->ledgers, &marks->conquests, &marks->stops,
                               &marks->escorts};
    for (size_t i = 0; i < ORR_COUNT(sets); i++)
        system_set_put(sets[i], id, true);
    empire_marks_set(&marks->holdings, id, empires);
    empire_marks_set(&marks->fleets_seen, id, empires);
    marks->charted[id] = marks->bordered[id] = empires;
}

static Sim *allocate(const SimDef *def, uint32_t factions)
{
    ORR_ASSERT(def->atlas->system_count == def->setup.systems,
               "the atlas was made for another game");
    Sim *sim = orr_alloc(1, sizeof *sim);
    *sim = (Sim){def->rules,
                 def->atlas,
                 def->threads,
                 .empire_count = def->setup.rivals + 1 + factions,
                 .extension = def->extension,
                 .scenario = def->setup.scenario};
    sim->victories = scenario_victories(def->rules, scenario_of(def->rules, sim->scenario));
    sim->events_sent =
        orr_arena_alloc(&sim->arena, def->setup.systems + 1, sizeof *sim->events_sent);
    sim->events_past =
        orr_arena_alloc(&sim->arena, def->setup.systems + 1, sizeof *sim->events_past);
    sim->reports_dropped =
        orr_arena_alloc(&sim->arena, def->setup.systems, sizeof *sim->reports_dropped);
    sim->marks = orr_arena_alloc(&sim->arena, 1, sizeof *sim->marks);
    sim->sighting_indexes =
        orr_arena_alloc(&sim->arena, def->setup.systems, sizeof *sim->sighting_indexes);
    for (EmpireId id = 0; id < EMPIRE_LIMIT; id++)
        mark_unsettled(sim->marks, id);
    for (SystemId id = 0; id < def->setup.systems; id++)
        mark_everything(sim->marks, id, UINT64_MAX >> (64 - sim->empire_count));
    sim->worker_count = def->threads ? orr_threads_stats(def->threads).cap : 1;
    sim->workers = orr_arena_alloc(&sim->arena, sim->worker_count, sizeof *sim->workers);
    return sim;
}

static Sim *give_pulse(Sim *sim, OrrTime start, const ModSettings *settings, OrrError *error)
{
    sim->pulse = create_pulse(sim, start, settings, error);
    if (!sim->pulse) {
        sim_destroy(sim);
        return NULL;
    }
#ifdef ORRERY_DEBUG
    sim_audit(sim);
#endif
    return sim;
}

static Sim *create(const SimDef *def, uint32_t factions, bool is_new, OrrError *error)
{
    if (!game_setup_check(def->rules, &def->setup, error))
        return NULL;
    Sim *sim = allocate(def, factions);
    galaxy_lay_out(&sim->galaxy, def->rules, def->atlas, &def->setup,
                   is_new ? scenario_of(def->rules, sim->scenario) : NULL, &sim->arena);
    return give_pulse(sim, campaign_start(&def->rules->campaign), &def->setup.settings, error);
}

Sim *sim_create_for_forecast(const Snapshot *snapshot, const SimExtension *extension,
                             const ModSettings *settings, OrrError *error)
{
    EmpireId contenders = snapshot_contenders(snapshot);
    SimDef def = {snapshot->rules, snapshot->atlas, .extension = extension,
                  .setup = {.systems = snapshot->atlas->system_count,
                            .rivals = contenders - 1,
                            .scenario = snapshot->scenario}};
    Sim *sim = allocate(&def, snapshot->empire.empire_count - contenders);
    sim->is_forecast = true;
    galaxy_lay_out_as_known(&sim->galaxy, snapshot, &sim->arena);
    return give_pulse(sim, snapshot->date, settings, error);
}

Sim *sim_create_empty(const SimDef *def, uint32_t factions, OrrError *error)
{
    if (factions + (uint64_t)def->setup.rivals < EMPIRE_LIMIT)
        return create(def, factions, false, error);
    orr_fail(error, "a game has at most %d empires and factions", EMPIRE_LIMIT);
    return NULL;
}

void sim_audit(Sim *sim)
{
    if (sim->hooks)
        return; /* a script reads what it likes, in the middle of a rule */
    sim->is_audited = true;
    orr_pulse_set_auditing(sim->pulse, true);
}

Sim *sim_create(const SimDef *def, OrrError *error)
{
    Sim *sim = create(def, 0, true, error);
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
    if (sim->extension_state)
        sim->extension->close(sim->extension_state);
    for (uint32_t i = 0; i < sim->worker_count; i++) {
        orr_arena_release(&sim->workers[i].scratch);
        orr_arena_release(&sim->workers[i].advice);
    }
    for (SystemId id = 0; id < sim->atlas->system_count; id++)
        sightings_release(&sim->sighting_indexes[id]);
    orr_arena_release(&sim->arena);
    free(sim);
}

OrrPulse *sim_pulse(const Sim *sim)
{
    return sim->pulse;
}

Outcome sim_outcome(const Sim *sim)
{
    return game_of(sim)->outcome;
}

SimSummary sim_summary(const Sim *sim)
{
    SimSummary summary = {.jumps = game_of(sim)->jumps,
                          .deals = game_of(sim)->deals,
                          .invasions = game_of(sim)->invasions};
    for (EmpireId id = 0; id < sim->empire_count; id++) {
        summary.empire_count += !empire_of(sim, id)->is_faction;
        summary.stories += books_of(sim, id)->stories;
        summary.empires[id].temperament = empire_of(sim, id)->temperament;
        summary.empires[id].origin = traits_origin(sim->rules, &empire_of(sim, id)->traits);
        orr_text_copy(summary.empires[id].name, NAME_SIZE,
                      name_in_words(sim->rules, &empire_of(sim, id)->name).text);
        summary.empires[id].techs = empire_of(sim, id)->tech_count;
        summary.empires[id].knows = empire_of(sim, id)->techs;
        summary.empires[id].money = empire_of(sim, id)->money;
        summary.empires[id].tax = empire_of(sim, id)->budget.tax;
    }
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        add_amount(&summary.thrown_t, star_of(system)->thrown_t);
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
