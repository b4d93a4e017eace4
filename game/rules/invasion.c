#include "game/rules/invasion.h"

static double able_to_fight(const Rules *rules, const Colony *colony)
{
    return (double)colony->output.workers / 1000 *
           rules->campaign.conquest.militia_per_thousand_workers;
}

int64_t invasion_militia(const Rules *rules, const Colony *colony)
{
    return whole_within(able_to_fight(rules, colony) * (1 - colony->unrest), MOST_RATE);
}

int64_t invasion_defenders(const Rules *rules, const Colony *colony)
{
    const ConquestRules *numbers = &rules->campaign.conquest;
    double starved = fmin(1, (double)colony->blockade_days / numbers->starving_days);
    return whole_within((double)(invasion_militia(rules, colony) + colony->troops) *
                            (1 - starved * (1 - numbers->starved_share)),
                        MOST_RATE);
}

int64_t invasion_garrison_needed(const Rules *rules, const Colony *colony)
{
    return colony->is_occupied
               ? whole_within(able_to_fight(rules, colony) *
                                  rules->campaign.conquest.garrison_share * colony->unrest,
                              MOST_RATE)
               : 0;
}

/* The odds are the fourth power of the ratio: three against two win five times in six. */
double invasion_chance(int64_t attackers, int64_t defenders)
{
    if (attackers <= 0)
        return 0;
    double ratio = (double)defenders / (double)attackers;
    return 1 / (1 + ratio * ratio * ratio * ratio);
}

int64_t invasion_troops_for(double chance, int64_t defenders)
{
    return 1 +
           whole_within((double)defenders * sqrt(sqrt(chance / fmax(1e-6, 1 - chance))), MOST_RATE);
}

int64_t invasion_losses(int64_t attackers, int64_t defenders, bool won)
{
    return won ? share_of(smaller(attackers, defenders), defenders, attackers) / 2
               : attackers - attackers / 4;
}
