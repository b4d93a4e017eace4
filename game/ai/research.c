/* Chooses the next technology: the one that gives the most for its cost, with whatever it needs
 * first counted in. Also chooses at anomalies, by the same weights. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/outlook.h"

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
static double arms_weight(Council *council)
{
    const Empire *empire = council->empire;
    double danger = 0.5;
    for (EmpireId other = 0; other < empire->empire_count; other++) {
        if (other == empire->id || council->snapshot->standings[other].defeated ||
            empire->stands[other].relation == RELATION_UNMET)
            continue;
        bool outgunned = (double)accounts_of(council)->strength <
                         council->doctrine->parity * empire_strength(council, other);
        danger = greater(danger, 1 + 0.5 * empire_at_war(empire, other) + 0.5 * outgunned);
    }
    return (0.6 + 0.6 * council->temperament->aggression) * danger;
}

static void merit_add_bonuses(Council *council, Merit *merit, const int32_t bonus[BONUS_COUNT],
                              double arms)
{
    const Accounts *accounts = accounts_of(council);
    for (Bonus kind = 0; kind < BONUS_COUNT; kind++) {
        double worth = council->doctrine->bonus_worth[kind] * bonus[kind] / 100;
        if (kind == BONUS_MINING && accounts->cover < 1)
            merit_add(merit, 2 * worth, "advice.research_ore");
        else if (kind == BONUS_TAX && accounts->surplus < 0)
            merit_add(merit, 2 * worth, "advice.research_money");
        else if (kind == BONUS_RESEARCH)
            merit_add(merit, worth * (0.5 + council->temperament->science),
                      "advice.research_science");
        else if (kind == BONUS_DEFENCE)
            merit_add(merit, worth * arms, "advice.research_arms");
        else
            merit_add(merit, worth, "advice.research_economy");
    }
}

static uint32_t gates_of_others(const Council *council)
{
    uint32_t gates = 0;
    for (EmpireId other = 0; other < council->empire->empire_count; other++)
        gates += other == council->empire->id ? 0 : council->snapshot->standings[other].gates;
    return gates;
}

static Merit *judge_techs(Council *council)
{
    const Rules *rules = council->rules;
    const Doctrine *doctrine = council->doctrine;
    Merit *merits = COUNCIL_ALLOC(council, Merit, rules->tech_count);
    double arms = arms_weight(council);
    for (uint32_t i = 0; i < rules->tech_count; i++) {
        merit_add(&merits[i], 0.01, "advice.research_economy");
        merit_add_bonuses(council, &merits[i], rules->techs[i].bonus, arms);
        if (rules->techs[i].opens_gates && council->snapshot->gate_count > 0) {
            double eagerness = 0.5 + council->temperament->science;
            merit_add(&merits[i], doctrine->gate_tech_worth * eagerness, "advice.research_gates");
        }
    }
    for (const PartDef *part = rules->parts; part < rules->parts + rules->part_count; part++) {
        bool for_war = part->kind >= PART_ACTIVE_SENSOR;
        if (part->tech != NO_RECORD)
            merit_add(&merits[part->tech],
                      doctrine->component_worth[part->kind] * (for_war ? arms : 1),
                      for_war ? "advice.research_arms" : "advice.research_ships");
    }
    for (uint32_t i = 0; i < rules->building_count; i++)
        if (rules->buildings[i].tech != NO_RECORD)
            merit_add(&merits[rules->buildings[i].tech],
                      doctrine->building_tech_worth * (rules->buildings[i].armour > 0 ? arms : 1),
                      "advice.research_building");
    return merits;
}

/* Adds up the technology and all that it needs, leaving out what is marked in `counted`. */
static void sum_path(const Rules *rules, const Merit *merits, TechId goal, bool counted[TECH_LIMIT],
                     double *worth, double *cost)
{
    TechId stack[TECH_LIMIT] = {goal};
    counted[goal] = true;
    for (uint32_t depth = 1; depth > 0;) {
        TechId id = stack[--depth];
        const TechDef *tech = &rules->techs[id];
        *worth += merits[id].worth;
        *cost += (double)tech->cost;
        for (uint32_t i = 0; i < tech->after_count; i++) {
            if (!counted[tech->after[i]])
                stack[depth++] = tech->after[i];
            counted[tech->after[i]] = true;
        }
    }
}

static bool is_queued(const Empire *empire, TechId tech)
{
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (empire->research_queue[i] == tech)
            return true;
    return false;
}

/* The goal, if the queue has room for all that it needs. If not, the first thing that it needs. */
static TechId next_step(const Council *council, TechId goal)
{
    const Empire *empire = council->empire;
    TechId path[TECH_LIMIT] = {goal}, ready = goal;
    bool listed[TECH_LIMIT] = {false};
    uint32_t count = 1;
    for (uint32_t next = 0; next < count; next++) {
        const TechDef *tech = &council->rules->techs[path[next]];
        bool waits = false;
        for (const TechId *need = tech->after; need < tech->after + tech->after_count; need++) {
            if (empire->techs[*need] || is_queued(empire, *need))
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
static bool queue_runs_out(const Council *council)
{
    const Empire *empire = council->empire;
    int64_t soon = empire->research_points + empire->budget.research * 2 * AI_TURN / ORR_YEAR;
    return empire->research_count == 0 ||
           (empire->research_count == 1 &&
            council->rules->techs[empire->research_queue[0]].cost <= soon);
}

/* Once another empire holds a gate, nothing is more pressing than being able to take it. */
static bool hurry_to_the_gates(Council *council)
{
    const Empire *empire = council->empire;
    const TechDef *techs = council->rules->techs;
    if (!council->sovereign || empire->can_claim_gates || gates_of_others(council) == 0)
        return false;
    for (uint32_t i = 0; i < empire->research_count; i++)
        if (techs[empire->research_queue[i]].opens_gates)
            return true;
    for (TechId id = 0; id < (TechId)council->rules->tech_count; id++) {
        if (!techs[id].opens_gates)
            continue;
        TechId step = next_step(council, id);
        bool fits = step == id && empire->research_count < RESEARCH_QUEUE_LIMIT;
        if (!fits && !queue_runs_out(council))
            return true;
        Command *command = council_advise(council, COMMAND_RESEARCH, "advice.research_gates",
                                          (Place){0}, techs[step].name);
        command->item = step;
        command->on = step == id;
        return true;
    }
    return false;
}

void research_advise(Council *council)
{
    const Rules *rules = council->rules;
    const Empire *empire = council->empire;
    if (hurry_to_the_gates(council))
        return;
    if (!queue_runs_out(council) ||
        empire->tech_count + empire->research_count >= rules->tech_count)
        return;
    const Merit *merits = judge_techs(council);
    TechId best = NO_RECORD;
    double best_score = 0;
    for (TechId id = 0; id < (TechId)rules->tech_count; id++) {
        bool counted[TECH_LIMIT];
        for (uint32_t i = 0; i < rules->tech_count; i++)
            counted[i] = empire->techs[i];
        if (empire->research_count > 0)
            counted[empire->research_queue[0]] = true;
        if (counted[id])
            continue;
        double worth = 0, cost = 1;
        sum_path(rules, merits, id, counted, &worth, &cost);
        double taste =
            council->sovereign ? council_whim(council, orr_hash_text(0, rules->techs[id].id)) : 0.5;
        double score = worth / cost * (0.75 + taste / 2);
        if (score > best_score) {
            best = id;
            best_score = score;
        }
    }
    if (best == NO_RECORD)
        return;
    TechId step = next_step(council, best);
    council_advise(council, COMMAND_RESEARCH, merits[best].why, (Place){0}, rules->techs[step].name)
        ->item = step;
}

/* In the units of a technology's worth, where a year of all our labs is about a third. */
static double choice_worth(Council *council, const Site *site, const AnomalyChoice *choice)
{
    const Budget *budget = &council->empire->budget;
    if (choice->money < 0 && council->empire->money < -choice->money)
        return -INFINITY;
    Merit merit = {0};
    merit_add_bonuses(council, &merit, choice->bonus, arms_weight(council));
    Site changed = *site;
    for (int m = 0; m < MINERAL_COUNT; m++) {
        changed.deposits[m].left_t += choice->ore_t[m];
        changed.deposits[m].accessibility += choice->accessibility;
    }
    double ore = accounts_site_worth(council, &changed) - accounts_site_worth(council, site);
    double money = ratio((double)choice->money, (double)budget->tax) *
                   (accounts_of(council)->surplus < 0 ? 1 : 0.2);
    double science =
        ratio((double)choice->research, (double)budget->research) * council->temperament->science;
    return merit.worth + (ore + money + science) / 3 + (choice->surveys_points ? 0.05 : 0);
}

void anomalies_advise(Council *council)
{
    const Snapshot *snapshot = council->snapshot;
    for (const Site *site = snapshot->sites; site < snapshot->sites + snapshot->site_count;
         site++) {
        if (site->anomaly == NO_RECORD)
            continue;
        const AnomalyDef *anomaly = &council->rules->anomalies[site->anomaly];
        uint32_t best = 0;
        for (uint32_t i = 1; i < anomaly->choice_count; i++)
            if (choice_worth(council, site, &anomaly->choices[i]) >
                choice_worth(council, site, &anomaly->choices[best]))
                best = i;
        if (choice_worth(council, site, &anomaly->choices[best]) == -INFINITY)
            continue;
        council_advise(council, COMMAND_CHOOSE, "advice.anomaly", site_place(site),
                       anomaly->choices[best].label)
            ->index = best;
    }
}
