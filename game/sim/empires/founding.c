/* Adding an empire or a faction. A mod can bring a faction to a campaign that is under way. */
#include "game/content/kinds.h"
#include "game/sim/core/start.h"
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"

#include <string.h>

Empire *empire_found(OrrSystem *shared, bool is_faction)
{
    Sim *sim = sim_of(shared);
    const Rules *rules = sim->rules;
    EmpireId id = orr_system_components(shared, HAS_EMPIRE).count;
    OrrEntity entity = orr_entity_create(shared);
    orr_entity_add(shared, entity, HAS_BOOKS);
    orr_entity_add(shared, entity, HAS_DESIGNS);
    Empire *empire = orr_entity_add(shared, entity, HAS_EMPIRE);
    *empire =
        (Empire){id,
                 .is_faction = is_faction,
                 .bonus = VECTOR(int32_t, rules->modifier_count),
                 .bonus_count = rules->modifier_count,
                 .modifiers = VECTOR(Modifier, 0),
                 .techs = VECTOR(bool, rules->tech_count),
                 .tech_total = rules->tech_count,
                 .trading = {VECTOR(MarketOrder, rules->good_count),
                             VECTOR(double, rules->good_count), .good_count = rules->good_count},
                 .stands = VECTOR(Stand, sim->empire_count),
                 .empire_count = sim->empire_count,
                 .gate_victory = ORR_NEVER,
                 .progress = VECTOR(Progress, 0),
                 .bulletin = {.industry_share = 1,
                              .market_t = VECTOR(int64_t, rules->good_count),
                              .good_count = rules->good_count}};
    for (SystemId system = 0; system < sim->atlas->system_count; system++) {
        Chart *chart = add_entity_with(shared, HAS_CHART);
        chart->depot = chart->shipyard = NO_BODY;
        for (int point = 0; point < POINT_LIMIT; point++)
            chart->links[point] = NO_SYSTEM;
    }
    sim_find_shared(sim);
    for (uint32_t i = 0; i < rules->preset_count; i++)
        if (is_faction || !rules->presets[i].hidden)
            (void)designs_take_preset(sim, id, &rules->presets[i]);
    if (designs_of(sim, id)->count == 0)
        (void)designs_take_preset(sim, id, rules->presets);
    for (DesignId design = 0; design < designs_of(sim, id)->count; design++)
        empire->any_yard_t =
            larger(empire->any_yard_t, designs_of(sim, id)->items[design].stats.mass_t);
    return empire;
}

static void make_room_for_another(OrrSystem *shared)
{
    Sim *sim = sim_of(shared);
    for (EmpireId id = 0; id < sim->empire_count; id++)
        (void)VECTOR_PUSH(empire_of(sim, id)->stands, empire_of(sim, id)->empire_count);
    OrrComponents samples = orr_system_components(shared, HAS_SAMPLE);
    for (Sample *sample = samples.items; samples.count-- > 0; sample++)
        (void)VECTOR_PUSH(sample->scores, sample->empire_count);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        OrrComponents ledgers = orr_system_components(orr_pulse_system(sim->pulse, id), HAS_LEDGER);
        for (Ledger *ledger = ledgers.items; ledgers.count-- > 0; ledger++)
            ledger->empire_count++;
    }
    sim->empire_count++;
}

/* A faction knows the whole network. */
static void found_faction(OrrSystem *shared, const FactionDef *def)
{
    const Sim *sim = sim_of(shared);
    make_room_for_another(shared);
    Empire *faction = empire_found(shared, true);
    faction->name = name_after("factions", def->id);
    faction->is_hostile = def->hostile;
    faction->is_stationary = def->stationary;
    memcpy(faction->colour, def->colour, sizeof faction->colour);
    for (SystemId id = 0; id < sim->atlas->system_count; id++) {
        const Layout *layout = &sim->galaxy.layouts[id];
        charts_of(sim, faction->id)[id].visited = true;
        for (uint32_t point = 0; point < layout->point_count; point++)
            if (layout->points[point].kind == POINT_JUMP)
                links_chart(sim, faction->id, id, point);
    }
    for (EmpireId other = 0; other < faction->id; other++)
        if (def->hostile || empire_of(sim, other)->is_hostile)
            diplomacy_relate(shared, faction->id, other, RELATION_WAR);
}

EmpireId faction_find(const Sim *sim, const char *id)
{
    for (EmpireId at = sim->empire_count; at-- > 0 && empire_of(sim, at)->is_faction;) {
        const char *dot = strchr(empire_of(sim, at)->name.record, '.');
        if (dot && (strcmp(dot + 1, id) == 0 ||
                    strcmp(rules_renamed(sim->rules, "factions", dot + 1), id) == 0))
            return at;
    }
    return NO_EMPIRE;
}

uint32_t factions_missing(const Sim *sim)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < sim->rules->faction_count; i++)
        count += !sim->rules->factions[i].dispensable &&
                 faction_find(sim, sim->rules->factions[i].id) == NO_EMPIRE;
    return count;
}

const FactionDef *factions_next(const Sim *sim)
{
    bool has_spare_room = sim->empire_count + factions_missing(sim) < EMPIRE_LIMIT;
    for (uint32_t i = 0; i < sim->rules->faction_count; i++) {
        const FactionDef *def = &sim->rules->factions[i];
        if (faction_find(sim, def->id) == NO_EMPIRE && (!def->dispensable || has_spare_room))
            return def;
    }
    return NULL;
}

void factions_found(OrrSystem *shared)
{
    for (const FactionDef *def; (def = factions_next(sim_of(shared)));)
        found_faction(shared, def);
}
