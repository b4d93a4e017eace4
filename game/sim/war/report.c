/* Who won a battle, and what decided it. */
#include "game/sim/war/combat.h"

/* The share of what it brought that a side has lost. One that fled counts as having lost half more.
 */
static double ruin(const Side *side)
{
    double lost = side->strength > 0 ? (double)side->strength_lost / (double)side->strength
                                     : (double)side->ships_lost / (double)larger(1, side->ships);
    return lost + (side->retreated ? 0.5 : 0);
}

static Verdict verdict(const Side *winner, const Side *loser, int64_t rounds)
{
    int64_t taken = winner->shield_damage + winner->armour_damage + winner->hull_damage;
    if (loser->strength == 0)
        return VERDICT_UNARMED;
    if (winner->strength >= 2 * loser->strength)
        return VERDICT_OUTNUMBERED;
    if (3 * loser->rounds_outranged > rounds && loser->rounds_outranged > winner->rounds_outranged)
        return VERDICT_OUTRANGED;
    if (2 * loser->missiles_intercepted > loser->missiles_fired)
        return VERDICT_POINT_DEFENCE;
    if (2 * winner->shield_damage > taken)
        return VERDICT_SHIELDS;
    return winner->missile_damage > winner->beam_damage ? VERDICT_MISSILES : VERDICT_BEAMS;
}

void report_judge(const Sim *sim, Report *report)
{
    const Side *winner = &report->sides[0], *loser = winner;
    for (uint32_t i = 1; i < report->side_count; i++) {
        const Side *side = &report->sides[i];
        if (ruin(side) < ruin(winner))
            winner = side;
        if (ruin(side) > ruin(loser))
            loser = side;
    }
    bool decisive = ruin(loser) - ruin(winner) > 0.1 && winner->strength > 0;
    int64_t rounds = (report->ended - report->began) / sim->rules->campaign.combat.round_s;
    report->winner = decisive ? winner->empire : NO_EMPIRE;
    report->verdict = decisive ? verdict(winner, loser, rounds) : VERDICT_INCONCLUSIVE;
}

int64_t report_harm(const Report *report)
{
    int64_t harm = 0;
    for (uint32_t i = 0; i < report->side_count; i++)
        harm += report->sides[i].armour_damage + report->sides[i].hull_damage;
    return harm;
}

Side *report_side(Report *report, EmpireId empire)
{
    for (uint32_t i = 0; i < report->side_count; i++)
        if (report->sides[i].empire == empire)
            return &report->sides[i];
    return NULL;
}
