/* The checks of the shared system's components, and of the log. */
#include "game/save/check.h"

const char *check_game(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Game *game = orr_entity_get(system, entity, HAS_GAME);
    if (!is_record(game->difficulty, sim->rules->difficulty_count))
        return "there is no such difficulty";
    if (game->outcome.victory == VICTORY_NONE ? game->outcome.winner != NO_EMPIRE
                                              : !is_empire(sim, game->outcome.winner))
        return "its winner does not fit its outcome";
    for (uint32_t i = 0; i < game->gate_count; i++) {
        const Gate *gate = &game->gates[i];
        if (!is_place(sim, place_at(PLACE_POINT, gate->system, gate->point)) ||
            sim->galaxy.layouts[gate->system].points[gate->point].kind != POINT_GATE ||
            !is_empire_or_none(sim, gate->holder))
            return "a gate or its holder does not exist";
    }
    return NULL;
}

const char *check_designs(OrrSystem *system, OrrEntity entity)
{
    const Rules *rules = sim_of(system)->rules;
    Designs *designs = orr_entity_get(system, entity, HAS_DESIGNS);
    if (designs->count == 0)
        return "there are none";
    for (Design *design = designs->items; design < designs->items + designs->count; design++) {
        if (design->part_count == 0)
            return "a design has no components";
        for (uint32_t i = 0; i < design->part_count; i++)
            if (!is_record(design->parts[i].component, rules->part_count))
                return "a design has a component that does not exist";
        design->stats = design_stats(rules, design, NULL);
    }
    return NULL;
}

const char *check_chart(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Chart *chart = orr_entity_get(system, entity, HAS_CHART);
    SystemId id = (SystemId)(chart - sim->charts) % sim->atlas->system_count;
    const Layout *layout = &sim->galaxy.layouts[id];
    for (uint32_t i = 0; i < POINT_LIMIT; i++) {
        if (chart->links[i] == NO_SYSTEM)
            continue;
        const TruePoint *truth = &layout->points[i];
        if (i >= layout->point_count || chart->links[i] != truth->leads_to ||
            chart->arrivals[i] != truth->arrival)
            return "it has a link that the galaxy lacks";
        if (!chart->visited || (chart - id)[truth->leads_to].links[truth->arrival] != id)
            return "a link is known from one end only";
    }
    const BodyId bases[] = {chart->depot, chart->shipyard};
    for (size_t i = 0; i < ORR_COUNT(bases); i++)
        if (bases[i] != NO_BODY && (!is_body(sim, id, bases[i]) || !chart->visited))
            return "its depot or shipyard does not exist";
    return NULL;
}

/* The count follows from the flags, since two technologies can be renamed to one. */
static const char *research_fault(const Rules *rules, Empire *empire)
{
    empire->tech_count = 0;
    for (uint32_t i = 0; i < rules->tech_count; i++)
        empire->tech_count += empire->techs[i];
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (!is_record(empire->research_queue[i], rules->tech_count))
            return "it researches a technology that does not exist";
    return NULL;
}

const char *check_empire(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    Empire *empire = orr_entity_get(system, entity, HAS_EMPIRE);
    if (empire->id != empire - sim->empires || empire->empire_count != sim->empire_count ||
        orr_entity_get(system, entity, HAS_DESIGNS) != &sim->designs[empire->id])
        return "the empires are out of order";
    if (!is_record(empire->temperament, sim->rules->temperament_count))
        return "there is no such temperament";
    if (empire->gate_victory != ORR_NEVER && fabs((double)empire->gate_victory) > 1e12)
        return "its countdown ends on no date";
    if (at_war(sim, empire->id, empire->id))
        return "it is at war with itself";
    Place capital = empire->capital;
    if (!is_place(sim, capital) || !charts_of(sim, empire->id)[capital.system].visited ||
        !find_colony(orr_pulse_system(sim->pulse, capital.system), capital,
                     empire->defeated ? NO_EMPIRE : empire->id)
             .colony)
        return "it has no colony at its capital";
    return research_fault(sim->rules, empire);
}

const char *check_sample(OrrSystem *system, OrrEntity entity)
{
    const Sample *sample = orr_entity_get(system, entity, HAS_SAMPLE);
    return sample->empire_count == sim_of(system)->empire_count ? NULL : "it lacks some scores";
}

static bool has_known_item(const Rules *rules, const Event *event)
{
    switch (event->kind) {
    case EVENT_ORDER_FAILED: return is_record(event->item, ORDER_KIND_COUNT);
    case EVENT_ANOMALY: return is_record(event->item, rules->anomaly_count);
    case EVENT_ORE_EXHAUSTED: return is_record(event->item, MINERAL_COUNT);
    case EVENT_RESEARCHED: return is_record(event->item, rules->tech_count);
    case EVENT_VICTORY:
    case EVENT_DEFEAT: return is_record(event->item, VICTORY_SCORE + 1);
    case EVENT_AUTOMATION: return is_record(event->item, AREA_COUNT);
    default: return true;
    }
}

static const char *event_fault(const Sim *sim, const Event *event)
{
    return is_place(sim, event->place) && is_empire_or_none(sim, event->empire) &&
                   has_known_item(sim->rules, event)
               ? NULL
               : "it tells of something that does not exist";
}

const char *check_event(OrrSystem *system, OrrEntity entity)
{
    return event_fault(sim_of(system), orr_entity_get(system, entity, HAS_EVENT));
}

const char *check_notice(OrrSystem *system, OrrEntity entity)
{
    const Notice *notice = orr_entity_get(system, entity, HAS_NOTICE);
    return is_empire(sim_of(system), notice->empire) ? event_fault(sim_of(system), &notice->event)
                                                     : "it is for an empire that does not exist";
}
