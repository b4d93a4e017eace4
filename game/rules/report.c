/* Who was in a battle, who won, and what decided it. */
#include "game/rules/combat.h"

/* The share of what it brought that a side has lost. One that fled counts as having lost half more,
 * and one that was wiped out as worse off than any that was not. */
static double ruin(const Side *side)
{
    if (side->ships > 0 && side->ships_lost >= side->ships && side->strength > 0)
        return 2;
    double lost = side->strength > 0 ? (double)side->strength_lost / (double)side->strength
                                     : (double)side->ships_lost / (double)larger(1, side->ships);
    return lost + (side->retreated ? 0.5 : 0);
}

static Verdict verdict(const Side *winner, const Side *loser, int64_t rounds)
{
    int64_t taken = winner->shield_damage + winner->armour_damage + winner->hull_damage;
    if (loser->strength == 0)
        return VERDICT_UNARMED;
    if (loser->out_of_missiles && 2 * loser->missiles_intercepted <= loser->missiles_fired)
        return VERDICT_NO_MISSILES;
    if (winner->strength >= 2 * loser->strength)
        return VERDICT_OUTNUMBERED;
    if (3 * loser->rounds_outranged > rounds && loser->rounds_outranged > winner->rounds_outranged)
        return VERDICT_OUTRANGED;
    if (2 * loser->missiles_intercepted > loser->missiles_fired)
        return VERDICT_POINT_DEFENCE;
    if (2 * winner->shield_damage > taken)
        return VERDICT_SHIELDS;
    if (winner->damage_evaded > taken)
        return VERDICT_EVASION;
    if (winner->gun_damage > larger(winner->missile_damage, winner->beam_damage))
        return VERDICT_GUNS;
    return winner->missile_damage > winner->beam_damage ? VERDICT_MISSILES : VERDICT_BEAMS;
}

void report_judge(const Rules *rules, Report *report)
{
    bool any_ran_out = false;
    for (Side *side = report->sides; side < report->sides + report->side_count; side++) {
        side->retreated &= side->ships_lost < side->ships;
        any_ran_out |= side->out_of_missiles;
    }
    const Side *winner = &report->sides[0], *loser = winner;
    for (uint32_t i = 1; i < report->side_count; i++) {
        const Side *side = &report->sides[i];
        if (ruin(side) < ruin(winner))
            winner = side;
        if (ruin(side) > ruin(loser))
            loser = side;
    }
    bool decisive = ruin(loser) - ruin(winner) > 0.1 && winner->strength > 0;
    int64_t rounds = (report->ended - report->began) / rules->campaign.combat.round_s;
    report->winner = decisive ? winner->empire : NO_EMPIRE;
    report->verdict = decisive      ? verdict(winner, loser, rounds)
                      : any_ran_out ? VERDICT_NO_MISSILES
                                    : VERDICT_INCONCLUSIVE;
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

Side *report_add_side(const Rules *rules, Report *report, EmpireId empire, OrrRandom *random)
{
    double luck = rules->campaign.combat.luck;
    report->sides[report->side_count] =
        (Side){.empire = empire, .luck = orr_random_between(random, -luck, luck)};
    return &report->sides[report->side_count++];
}

/* The last places are kept for each side's MUSTER_OTHERS. */
Muster *report_muster(Report *report, const Side *side, uint32_t design)
{
    uint8_t index = (uint8_t)(side - report->sides);
    Muster *others = NULL;
    for (Muster *muster = report->musters; muster < report->musters + report->muster_count;
         muster++) {
        if (muster->side == index && muster->design == design)
            return muster;
        if (muster->side == index && muster->design == MUSTER_OTHERS)
            others = muster;
    }
    bool is_full = report->muster_count >= MUSTER_LIMIT - SIDE_LIMIT;
    if (is_full && (others || report->muster_count == MUSTER_LIMIT))
        return others ? others : &report->musters[MUSTER_LIMIT - 1];
    report->musters[report->muster_count] =
        (Muster){index, (uint8_t)(is_full ? MUSTER_OTHERS : design), 0, 0};
    return &report->musters[report->muster_count++];
}

static void count_in(Report *report, Side *side, uint32_t design, int64_t ships)
{
    Muster *muster = report_muster(report, side, design);
    muster->ships = (int32_t)smaller(MOST_COUNT, muster->ships + ships);
    add_amount(&side->ships, ships);
}

void report_enlist(const Rules *rules, Report *report, const Combatant *combatant)
{
    add_amount(&combatant->side->strength,
               prowess_strength(combatant->prowess, combatant->strength));
    for (uint32_t i = 0; combatant->fleet && i < combatant->fleet->ship_count; i++)
        count_in(report, combatant->side, combatant->fleet->ships[i].design, 1);
    for (uint32_t i = 0; combatant->colony && i < rules->building_count; i++)
        if (rules->buildings[i].armour > 0 && combatant->colony->buildings[i] > 0)
            count_in(report, combatant->side, MUSTER_BASES, combatant->colony->buildings[i]);
}

void report_weakened(const Combatant *combatant, int64_t strength)
{
    Side *side = combatant->side;
    int64_t lost = prowess_strength(combatant->prowess, combatant->strength) -
                   prowess_strength(combatant->prowess, strength);
    side->strength_lost = larger(0, smaller(side->strength, side->strength_lost + lost));
}
