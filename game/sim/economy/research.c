/* The research queue. Points belong to the empire, not to a technology, so none is lost when the
 * queue changes or runs out. */
#include "game/rules/technologies.h"
#include "game/sim/core/commands.h"
#include "game/sim/empires/empires.h"
#include "game/sim/empires/modifiers.h"

#include <string.h>

EVENT(EVENT_RESEARCHED, "researched", TOPIC_RESEARCH, .icon = ICON_RESEARCH, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/researched", .screen = "research",
      .milestone = MILESTONE_FIRST, .item = "technologies", .foretold = FORETOLD_FINISH);
EVENT(EVENT_LABS_IDLE, "labs_idle", TOPIC_RESEARCH, .icon = ICON_RESEARCH, .tone = TONE_WORRYING,
      .urgency = URGENCY_STOP, .sound = "alerts/labs_idle", .alert = ALERT_WARNING,
      .screen = "research", .foretold = FORETOLD_STALL);
/* A script has given a technology that no lab can start. */
EVENT(EVENT_DISCOVERED, "discovered", TOPIC_RESEARCH, .icon = ICON_ANOMALY, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/discovered", .screen = "research",
      .milestone = MILESTONE_EACH, .item = "technologies");
/* The labs could now start on this or on the one that it excludes, which is the name. */
EVENT(EVENT_BRANCH_OPENED, "branch_opened", TOPIC_RESEARCH, .icon = ICON_FORK,
      .urgency = URGENCY_NOTIFY, .screen = "research", .item = "technologies", .lingers = true);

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

static void plan_queue(const Target *to, const Research *wanted, Plan *plan)
{
    const Rules *rules = to->sim->rules;
    const Empire *empire = empire_of(to->sim, to->empire);
    plan->count = 0;
    memset(plan->has, 0, rules->tech_count);
    if (wanted->at_front)
        plan_tech(rules, empire, plan, wanted->technology);
    for (uint32_t i = 0; i < empire->research_count; i++)
        plan_tech(rules, empire, plan, empire->research_queue[i]);
    plan_tech(rules, empire, plan, wanted->technology);
}

static Reason plan_obstacle(const Rules *rules, const Empire *empire, const Plan *plan)
{
    for (const TechId *id = plan->techs; id < plan->techs + plan->count; id++) {
        const TechDef *tech = &rules->techs[*id];
        if (tech->found_only)
            return REASON_FOUND_ONLY;
        for (uint32_t i = 0; i < tech->exclude_count; i++)
            if (empire->techs[tech->excludes[i]] || plan->has[tech->excludes[i]])
                return REASON_EXCLUDED;
    }
    return reason_unless(plan->count <= RESEARCH_QUEUE_LIMIT, REASON_FULL);
}

static Reason check_research(const Target *to, const void *payload)
{
    const Research *wanted = payload;
    if (empire_of(to->sim, to->empire)->techs[wanted->technology])
        return REASON_ALREADY_RESEARCHED;
    Plan plan;
    plan_queue(to, wanted, &plan);
    return plan_obstacle(to->sim->rules, empire_of(to->sim, to->empire), &plan);
}

/* With whatever it needs first. */
static void queue_research(const Target *to, const void *payload)
{
    Empire *empire = empire_of(to->sim, to->empire);
    Plan plan;
    plan_queue(to, payload, &plan);
    memcpy(empire->research_queue, plan.techs, plan.count * sizeof(TechId));
    empire->research_count = plan.count;
}

static ORR_FIELDS(research_fields, Research,
                  {ORR_FIELD(Research, technology), .refers_to = "technologies"},
                  {ORR_FIELD(Research, at_front)});
COMMAND(COMMAND_RESEARCH, "research", ON_EMPIRE, &research_fields, check_research, queue_research);

static Reason check_queued(const Target *to, const void *payload)
{
    return reason_unless(technology_is_queued(empire_of(to->sim, to->empire),
                                              ((const Research *)payload)->technology),
                         REASON_ALREADY_SO);
}

/* With whatever needs it. */
static void unqueue(const Rules *rules, Empire *empire, TechId tech)
{
    const TechDef *techs = rules->techs;
    bool dropped[TECH_LIMIT] = {false};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < empire->research_count; i++) {
        TechId queued = empire->research_queue[i];
        dropped[queued] = queued == tech;
        for (uint32_t need = 0; need < techs[queued].after_count; need++)
            dropped[queued] |= dropped[techs[queued].after[need]];
        if (!dropped[queued])
            empire->research_queue[kept++] = queued;
    }
    empire->research_count = kept;
}

static void drop_research(const Target *to, const void *payload)
{
    unqueue(to->sim->rules, empire_of(to->sim, to->empire),
            ((const Research *)payload)->technology);
}

static ORR_FIELDS(drop_fields, Research,
                  {ORR_FIELD(Research, technology), .refers_to = "technologies"});
COMMAND(COMMAND_DROP_RESEARCH, "drop_research", ON_EMPIRE, &drop_fields, check_queued,
        drop_research);

static void learn(const Rules *rules, Empire *empire, TechId id)
{
    const TechDef *tech = &rules->techs[id];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (empire->research_queue[i] != id)
            empire->research_queue[kept++] = empire->research_queue[i];
    empire->research_count = kept;
    for (uint32_t i = 0; i < tech->exclude_count; i++)
        unqueue(rules, empire, tech->excludes[i]);
    empire->tech_count += !empire->techs[id];
    empire->techs[id] = true;
    empire->can_claim_gates |= tech->opens_gates;
    modifiers_grant(rules, empire, tech->bonus, "technologies", tech->id);
}

void research_grant(const Rules *rules, Empire *empire, TechId tech)
{
    Plan plan = {.count = 0};
    plan_tech(rules, empire, &plan, tech);
    for (uint32_t i = 0; i < plan.count; i++)
        learn(rules, empire, plan.techs[i]);
}

void research_discover(OrrSystem *shared, Empire *empire, TechId tech)
{
    const Rules *rules = sim_of(shared)->rules;
    bool is_news = rules->techs[tech].found_only && !empire->techs[tech];
    research_grant(rules, empire, tech);
    if (is_news)
        tell(shared, empire->id,
             (Event){.kind = EVENT_DISCOVERED,
                     .item = tech,
                     .name = name_after("technologies", rules->techs[tech].id)});
}

/* Once for each choice, unless the empire has made it already. */
static void tell_of_branches(OrrSystem *shared, const Empire *empire, TechId learned)
{
    const Rules *rules = sim_of(shared)->rules;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        const TechDef *tech = &rules->techs[id];
        bool is_news = false;
        for (uint32_t i = 0; tech->exclude_count > 0 && i < tech->after_count; i++)
            is_news |= tech->after[i] == learned;
        for (uint32_t i = 0; i < tech->exclude_count; i++)
            is_news &= tech->excludes[i] > id && !technology_is_queued(empire, tech->excludes[i]);
        if (is_news && technology_is_open(rules, empire, id) && !technology_is_queued(empire, id))
            tell_if(
                !empire->run_by_ai, shared, empire->id,
                (Event){.kind = EVENT_BRANCH_OPENED,
                        .item = id,
                        .name = name_after("technologies", rules->techs[tech->excludes[0]].id)});
    }
}

/* Whether the AI or a governor has something to fill the queue with. A governor takes no side. */
static bool will_be_seen_to(const Rules *rules, const Empire *empire)
{
    if (empire->run_by_ai || empire->automation[AREA_RESEARCH] != AUTOMATION_AUTO)
        return empire->run_by_ai;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (rules->techs[id].exclude_count == 0 && technology_is_open(rules, empire, id))
            return true;
    return false;
}

static void learn_first(OrrSystem *shared, Empire *empire)
{
    const Rules *rules = sim_of(shared)->rules;
    TechId id = empire->research_queue[0];
    const TechDef *tech = &rules->techs[id];
    empire->research_points -= tech->cost;
    learn(rules, empire, id);

    Event event = {
        .kind = EVENT_RESEARCHED, .item = id, .name = name_after("technologies", tech->id)};
    tell(shared, empire->id, event);
    tell_of_branches(shared, empire, id);
    if (empire->research_count == 0 && technologies_remain(rules, empire))
        tell_if(!will_be_seen_to(rules, empire), shared, empire->id,
                (Event){.kind = EVENT_LABS_IDLE});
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
     AFTER("base:treasury"), .writes = BIT(EMPIRE) | TELLS);
