/* Chooses the next technology: the one that gives the most for its cost, with whatever it needs
 * first counted in. Also chooses at anomalies, by the same weights. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"
#include "game/rules/technologies.h"

#include <orrery/random.h>

typedef struct {
    double worth;
    double largest; /* of the parts of `worth`; that part gives the reason */
    const char *why;
} Merit;

static void merit_add(Merit *merit, double worth, const char *why)
{
    merit->worth += worth;
    if (worth > merit->largest) {
        merit->largest = worth;
        merit->why = why;
    }
}

/* How much arms matter now, beside the economy's 1. */
static double arms_weight(Planner *planner)
{
    const Empire *empire = planner->empire;
    double danger = 0.5;
    for (EmpireId other = 0; other < snapshot_contenders(planner->snapshot); other++) {
        if (other == empire->id || planner->snapshot->standings[other].defeated ||
            empire->stands[other].relation == RELATION_UNMET)
            continue;
        bool outgunned = (double)accounts_of(planner)->strength <
                         planner->doctrine->parity * empire_strength(planner, other);
        danger = greater(danger, 1 + 0.5 * empire_at_war(empire, other) + 0.5 * outgunned);
    }
    return (0.6 + 0.6 * planner->temperament.aggression) * danger;
}

static void merit_add_bonuses(Planner *planner, Merit *merit, const int32_t *bonus, double arms)
{
    const Accounts *accounts = accounts_of(planner);
    for (ModifierId kind = 0; kind < (ModifierId)planner->rules->modifier_count; kind++) {
        double worth = planner->doctrine->bonus_worth[kind] * bonus[kind] / 100;
        if (kind == MODIFIER_MINING && accounts->cover < 1)
            merit_add(merit, 2 * worth, "advice.research_ore");
        else if (kind == MODIFIER_TAX && accounts->surplus < 0)
            merit_add(merit, 2 * worth, "advice.research_money");
        else if (kind == MODIFIER_RESEARCH)
            merit_add(merit, worth * (0.5 + planner->temperament.science),
                      "advice.research_science");
        else if (kind == MODIFIER_DEFENCE)
            merit_add(merit, worth * arms, "advice.research_arms");
        else
            merit_add(merit, worth, "advice.research_economy");
    }
}

static uint32_t gates_of_others(const Planner *planner)
{
    uint32_t gates = 0;
    for (EmpireId other = 0; other < planner->empire->empire_count; other++)
        gates += other == planner->empire->id ? 0 : planner->snapshot->standings[other].gates;
    return gates;
}

/* What data says a technology is worth, as this empire's temperament and traits colour it. */
static Merit stated_merit(const Planner *planner, const TechDef *tech)
{
    const Leanings *leaning = &planner->temperament;
    double appeal = tech->appeal.aggression * (2 * leaning->aggression - 1) +
                    tech->appeal.expansion * (2 * leaning->expansion - 1) +
                    tech->appeal.science * (2 * leaning->science - 1);
    double worth = tech->worth * greater(0.1, 1 + appeal);
    bool suits = false;
    for (uint32_t i = 0; i < tech->suit_count; i++)
        suits |= traits_find(&planner->empire->traits, tech->suits[i]) != NULL;
    return (Merit){greater(0.001, worth * (suits ? planner->doctrine->suited_worth : 1)),
                   .why = tech->effect[0] ? "advice.research_rule" : "advice.research_economy"};
}

static Merit *judge_techs(Planner *planner)
{
    const Rules *rules = planner->rules;
    const Doctrine *doctrine = planner->doctrine;
    Merit *merits = PLANNER_ALLOC(planner, Merit, rules->tech_count);
    double arms = arms_weight(planner);
    for (uint32_t i = 0; i < rules->tech_count; i++) {
        merit_add(&merits[i], 0.01, "advice.research_economy");
        merit_add_bonuses(planner, &merits[i], rules->techs[i].bonus, arms);
        if (rules->techs[i].opens_gates && planner->snapshot->gate_count > 0) {
            double eagerness = 0.5 + planner->temperament.science;
            merit_add(&merits[i], doctrine->gate_tech_worth * eagerness, "advice.research_gates");
        }
    }
    for (const PartDef *part = rules->parts; part < rules->parts + rules->part_count; part++) {
        bool for_war = rules->part_kinds[part->kind].is_military;
        if (part->tech >= 0)
            merit_add(&merits[part->tech],
                      doctrine->component_worth[part->kind] * (for_war ? arms : 1),
                      for_war ? "advice.research_arms" : "advice.research_ships");
    }
    for (uint32_t i = 0; i < rules->building_count; i++)
        if (rules->buildings[i].tech >= 0)
            merit_add(&merits[rules->buildings[i].tech],
                      doctrine->building_tech_worth * (rules->buildings[i].armour > 0 ? arms : 1),
                      "advice.research_building");
    for (uint32_t i = 0; i < rules->tech_count; i++)
        if (rules->techs[i].worth >= 0)
            merits[i] = stated_merit(planner, &rules->techs[i]);
    return merits;
}

static double liking(const Planner *planner, const Merit *merits, TechId tech)
{
    double whim = planner_whim(planner, orr_hash_text(1, planner->rules->techs[tech].id));
    return merits[tech].worth * (1 + planner->doctrine->branch_whim * (2 * whim - 1));
}

/* Whether it would sooner have something that the technology excludes, and still can. */
static bool prefers_another(const Planner *planner, const Merit *merits, const Reason *obstacles,
                            TechId id)
{
    const TechDef *tech = &planner->rules->techs[id];
    for (const TechId *other = tech->excludes; other < tech->excludes + tech->exclude_count;
         other++)
        if (!obstacles[*other] && liking(planner, merits, *other) > liking(planner, merits, id))
            return true;
    return false;
}

/* By TechId: what is in the way of each, once the queue is done. */
static Reason *find_obstacles(const Planner *planner, bool *closed)
{
    const Rules *rules = planner->rules;
    Reason *obstacles = PLANNER_ALLOC(planner, Reason, rules->tech_count);
    for (uint32_t i = 0; i < planner->empire->research_count; i++)
        technology_mark_excluded(&rules->techs[planner->empire->research_queue[i]], closed);
    technologies_find_obstacles(rules, planner->empire, closed, obstacles);
    return obstacles;
}

/* The same, with the branches that it will not take. A governor leaves those choices to the player.
 */
static const Reason *find_unwanted(const Planner *planner, const Merit *merits)
{
    const Rules *rules = planner->rules;
    bool *closed = PLANNER_ALLOC(planner, bool, rules->tech_count);
    const Reason *obstacles = find_obstacles(planner, closed);
    for (TechId id = 0; id < (TechId)rules->tech_count; id++)
        if (rules->techs[id].exclude_count > 0 && !obstacles[id] && !planner->empire->techs[id] &&
            !technology_is_queued(planner->empire, id))
            closed[id] = !planner->sovereign || prefers_another(planner, merits, obstacles, id);
    return find_obstacles(planner, closed);
}

/* Room to walk the tree in. A technology has been counted for a goal if its mark is that goal's. */
typedef struct {
    TechId *stack, *marks;
} Walk;

static bool is_in_hand(const Empire *empire, TechId tech)
{
    return empire->techs[tech] || (empire->research_count > 0 && empire->research_queue[0] == tech);
}

/* Adds up the technology and all that it still needs. */
static void sum_path(const Planner *planner, const Merit *merits, TechId goal, Walk walk,
                     double *worth, double *cost)
{
    walk.stack[0] = goal;
    for (uint32_t depth = 1; depth > 0;) {
        TechId id = walk.stack[--depth];
        const TechDef *tech = &planner->rules->techs[id];
        *worth += merits[id].worth;
        *cost += (double)tech->cost;
        for (const TechId *need = tech->after; need < tech->after + tech->after_count; need++) {
            if (walk.marks[*need] != goal + 1 && !is_in_hand(planner->empire, *need))
                walk.stack[depth++] = *need;
            walk.marks[*need] = goal + 1;
        }
    }
}

static Research *advise_research(Planner *planner, TechId tech, const char *why)
{
    Name name = name_after("technologies", planner->rules->techs[tech].id);
    Research *research =
        &planner_advise(planner, COMMAND_RESEARCH, why, (Place){0}, &name)->with.research;
    research->technology = tech;
    return research;
}

/* The goal, if the queue has room for all that it needs. If not, the first thing that it needs. */
static TechId next_step(const Planner *planner, TechId goal)
{
    const Empire *empire = planner->empire;
    TechId *path = PLANNER_ALLOC(planner, TechId, planner->rules->tech_count),
           ready = path[0] = goal;
    bool *listed = PLANNER_ALLOC(planner, bool, planner->rules->tech_count);
    uint32_t count = 1;
    for (uint32_t next = 0; next < count; next++) {
        const TechDef *tech = &planner->rules->techs[path[next]];
        bool waits = false;
        for (const TechId *need = tech->after; need < tech->after + tech->after_count; need++) {
            if (empire->techs[*need] || technology_is_queued(empire, *need))
                continue;
            if (!listed[*need])
                path[count++] = *need;
            waits = listed[*need] = true;
        }
        ready = waits ? ready : path[next];
    }
    return empire->research_count + count <= RESEARCH_QUEUE_LIMIT ? goal : ready;
}

/* The labs should never stand idle, yet a choice made early is made on old news. */
static bool queue_runs_out(const Planner *planner)
{
    const Empire *empire = planner->empire;
    int64_t soon = empire->research_points + empire->budget.research * 2 * AI_TURN / ORR_YEAR;
    return empire->research_count == 0 ||
           (empire->research_count == 1 &&
            planner->rules->techs[empire->research_queue[0]].cost <= soon);
}

/* Once another empire holds a gate, nothing is more pressing than being able to take it. */
static bool hurry_to_the_gates(Planner *planner)
{
    const Empire *empire = planner->empire;
    const TechDef *techs = planner->rules->techs;
    if (!planner->sovereign || empire->can_claim_gates || gates_of_others(planner) == 0)
        return false;
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (techs[empire->research_queue[i]].opens_gates)
            return true;
    for (TechId id = 0; id < (TechId)planner->rules->tech_count; id++) {
        if (!techs[id].opens_gates ||
            find_obstacles(planner, PLANNER_ALLOC(planner, bool, planner->rules->tech_count))[id])
            continue;
        TechId step = next_step(planner, id);
        bool fits = step == id && empire->research_count < RESEARCH_QUEUE_LIMIT;
        if (!fits && !queue_runs_out(planner))
            return true;
        advise_research(planner, step, "advice.research_gates")->at_front = step == id;
        return true;
    }
    return false;
}

void research_advise(Planner *planner)
{
    const Rules *rules = planner->rules;
    const Empire *empire = planner->empire;
    if (hurry_to_the_gates(planner))
        return;
    if (!queue_runs_out(planner) || !technologies_remain(rules, empire))
        return;
    const Merit *merits = judge_techs(planner);
    const Reason *unwanted = find_unwanted(planner, merits);
    Walk walk = {PLANNER_ALLOC(planner, TechId, rules->tech_count),
                 PLANNER_ALLOC(planner, TechId, rules->tech_count)};
    TechId best = NO_RECORD;
    double best_score = 0;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        if (is_in_hand(empire, id) || unwanted[id])
            continue;
        double worth = 0, cost = 1;
        sum_path(planner, merits, id, walk, &worth, &cost);
        double taste =
            planner->sovereign ? planner_whim(planner, orr_hash_text(0, rules->techs[id].id)) : 0.5;
        double score = worth / cost * (0.75 + taste / 2);
        if (score > best_score) {
            best = id;
            best_score = score;
        }
    }
    if (best == NO_RECORD)
        return;
    advise_research(planner, next_step(planner, best), merits[best].why);
}

/* In the units of a technology's worth, where a year of all our labs is about a third. */
static double choice_worth(Planner *planner, const Site *site, const AnomalyChoice *choice)
{
    const Budget *budget = &planner->empire->budget;
    if (choice->money < 0 && planner->empire->money < -choice->money)
        return -INFINITY;
    Merit merit = {0};
    merit_add_bonuses(planner, &merit, choice->bonus, arms_weight(planner));
    Deposit deposits[GOOD_LIMIT];
    Site changed = planner_copy_site(site, deposits);
    FOR_EACH_MINERAL(m, planner->rules) {
        changed.deposits[m].left_t += choice->ore_t[m];
        changed.deposits[m].accessibility += choice->accessibility;
    }
    double ore = accounts_site_worth(planner, &changed) - accounts_site_worth(planner, site);
    double money = ratio((double)choice->money, (double)budget->tax) *
                   (accounts_of(planner)->surplus < 0 ? 1 : 0.2);
    double science =
        ratio((double)choice->research, (double)budget->research) * planner->temperament.science;
    return merit.worth + (ore + money + science) / 3 + (choice->surveys_points ? 0.05 : 0);
}

void anomalies_advise(Planner *planner)
{
    const Snapshot *snapshot = planner->snapshot;
    for (const Site *site = snapshot->sites; site < snapshot->sites + snapshot->site_count;
         site++) {
        if (site->anomaly == NO_RECORD)
            continue;
        const AnomalyDef *anomaly = &planner->rules->anomalies[site->anomaly];
        uint32_t best = 0;
        for (uint32_t i = 1; i < anomaly->choice_count; i++)
            if (choice_worth(planner, site, &anomaly->choices[i]) >
                choice_worth(planner, site, &anomaly->choices[best]))
                best = i;
        if (choice_worth(planner, site, &anomaly->choices[best]) == -INFINITY)
            continue;
        planner_advise(planner, COMMAND_CHOOSE, "advice.anomaly", site_place(site), NULL)
            ->with.pick.index = best;
    }
}
