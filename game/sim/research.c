/* The research queue. Points belong to the empire, not to a technology, so none is lost when the
 * queue changes or runs out. */
#include "game/sim/empires.h"

#include <orrery/text.h>

#include <string.h>

/* A queue while it is being rebuilt, with room to overflow. */
typedef struct {
    TechId techs[TECH_LIMIT];
    uint32_t count;
    bool has[TECH_LIMIT];
} Plan;

/* The rules have no loop of prerequisites, so this ends. */
static void plan_tech(const Rules *rules, const Empire *empire, Plan *plan, TechId tech)
{
    if (empire->techs[tech] || plan->has[tech])
        return;
    for (uint32_t i = 0; i < rules->techs[tech].after_count; i++)
        plan_tech(rules, empire, plan, rules->techs[tech].after[i]);
    plan->has[tech] = true;
    plan->techs[plan->count++] = tech;
}

Reason research_add(const Rules *rules, Empire *empire, TechId tech, bool at_front)
{
    if ((uint32_t)tech >= rules->tech_count)
        return REASON_MALFORMED;
    if (empire->techs[tech])
        return REASON_ALREADY_RESEARCHED;
    Plan plan = {0};
    if (at_front)
        plan_tech(rules, empire, &plan, tech);
    for (uint32_t i = 0; i < empire->research_count; i++)
        plan_tech(rules, empire, &plan, empire->research_queue[i]);
    plan_tech(rules, empire, &plan, tech);
    if (plan.count > RESEARCH_QUEUE_LIMIT)
        return REASON_FULL;
    memcpy(empire->research_queue, plan.techs, plan.count * sizeof(TechId));
    empire->research_count = plan.count;
    return REASON_NONE;
}

Reason research_drop(const Rules *rules, Empire *empire, TechId tech)
{
    bool dropped[TECH_LIMIT] = {false};
    uint32_t kept = 0, count = empire->research_count;
    for (uint32_t i = 0; i < count; i++) {
        TechId queued = empire->research_queue[i];
        dropped[queued] = queued == tech;
        for (uint32_t need = 0; need < rules->techs[queued].after_count; need++)
            dropped[queued] |= dropped[rules->techs[queued].after[need]];
        if (!dropped[queued])
            empire->research_queue[kept++] = queued;
    }
    empire->research_count = kept;
    return kept < count ? REASON_NONE : REASON_ALREADY_SO;
}

static void learn_first(OrrSystem *shared, Empire *empire)
{
    const Rules *rules = sim_of(shared)->rules;
    TechId id = empire->research_queue[0];
    const TechDef *tech = &rules->techs[id];
    memmove(empire->research_queue, empire->research_queue + 1,
            --empire->research_count * sizeof(TechId));
    empire->research_points -= tech->cost;
    empire->techs[id] = true;
    empire->tech_count++;
    empire->can_claim_gates |= tech->opens_gates;
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        empire->bonus[bonus] += tech->bonus[bonus];

    Event event = {.kind = EVENT_RESEARCHED, .item = id};
    orr_text_copy(event.name, sizeof event.name, tech->name);
    tell(shared, empire->id, event);
    bool governed = empire->run_by_ai || empire->automation[AREA_RESEARCH] == AUTOMATION_AUTO;
    if (empire->research_count == 0 && empire->tech_count < rules->tech_count)
        tell_if(!governed, shared, empire->id, (Event){.kind = EVENT_LABS_IDLE});
}

static void research(OrrSystem *shared, OrrEntity entity)
{
    const Rules *rules = sim_of(shared)->rules;
    Empire *empire = orr_entity_get(shared, entity, HAS_EMPIRE);
    while (empire->research_count > 0 &&
           empire->research_points >= rules->techs[empire->research_queue[0]].cost)
        learn_first(shared, empire);
}

RULE(research, .name = "base:research", .kind = ORR_PROCESSOR_HOTLOOP, .inter_system = true,
     .component = HAS_EMPIRE, .period = ORR_DAY, .run = research, .group = "base:empires",
     AFTER("base:treasury"), .writes = BIT(EMPIRE) | BIT(EVENT));
