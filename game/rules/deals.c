/* The rules of a deal. What it is worth is in appraisal.c. */
#include "game/rules/deals.h"
#include "game/rules/market.h"

/* Ore that was not fetched is paid back at less than anyone sells it for; but at most of what the
 * market would give, or it would pay to sell ore and hide it from the buyer's freighter. */
#define REFUND_SHARE 0.4
#define MARKET_REFUND_SHARE 0.8

static bool is_party(const Snapshot *snapshot, EmpireId empire)
{
    return empire < snapshot_contenders(snapshot) && empire != snapshot->empire.id;
}

static Reason check_colony(const Snapshot *snapshot, EmpireId other, const Term *term)
{
    const Colony *ours = snapshot_colony(snapshot, term->colony);
    const Contact *theirs =
        term->colony.kind == PLACE_BODY ? snapshot_contact(snapshot, term->colony) : NULL;
    if (term->asked ? !theirs || theirs->owner != other : !ours)
        return REASON_NO_COLONY;
    return reason_unless(!(term->asked ? theirs->is_capital : ours->is_capital),
                         REASON_NOT_FOR_SALE);
}

static Reason check_joint_war(const Snapshot *snapshot, EmpireId other, EmpireId enemy)
{
    if (!is_party(snapshot, enemy) || enemy == other)
        return REASON_MALFORMED;
    const Bulletin *ours = &snapshot->empire.bulletin,
                   *theirs = &snapshot->standings[other].bulletin;
    if (!((ours->met & theirs->met) >> enemy & 1))
        return REASON_NOT_MET;
    if (snapshot->standings[enemy].defeated)
        return REASON_DEFEATED;
    if ((ours->bound | theirs->bound) >> enemy & 1)
        return REASON_TRUCE;
    return reason_unless(!((ours->enemies & theirs->enemies) >> enemy & 1), REASON_ALREADY_SO);
}

bool deal_can_renew(const Snapshot *snapshot, Deadline pact)
{
    return !pact.is_set || pact.date - snapshot->date <= ORR_YEAR;
}

static Reason check_pact(const Snapshot *snapshot, EmpireId other, const Term *term)
{
    const Deadline *pacts = snapshot->empire.stands[other].pacts;
    bool is_open = term->kind != TERM_PASSAGE
                       ? deal_can_renew(snapshot, pacts[term->kind - TERM_PASSAGE])
                   : term->asked ? deal_can_renew(snapshot, snapshot->standings[other].passage)
                                 : deal_can_renew(snapshot, pacts[PACT_PASSAGE]) &&
                                       deal_can_renew(snapshot, pacts[PACT_DEFENCE]);
    return reason_unless(is_open, REASON_ALREADY_SO);
}

static Reason check_term(const Snapshot *snapshot, EmpireId other, const Term *term)
{
    const Stand *stand = &snapshot->empire.stands[other];
    switch (term->kind) {
    case TERM_MONEY:
        if (term->amount <= 0)
            return REASON_MALFORMED;
        return reason_unless(term->asked || term->amount <= snapshot->empire.money,
                             REASON_NO_MONEY);
    case TERM_ORE:
        if (term->amount <= 0 || !good_is_mineral(snapshot->rules, term->good))
            return REASON_MALFORMED;
        return reason_unless(snapshot_capital(snapshot, other), REASON_CAPITAL_UNKNOWN);
    case TERM_COLONY: return check_colony(snapshot, other, term);
    case TERM_PASSAGE:
    case TERM_NON_AGGRESSION:
    case TERM_DEFENCE: return check_pact(snapshot, other, term);
    case TERM_JOINT_WAR: return check_joint_war(snapshot, other, term->enemy);
    case TERM_PEACE: return reason_unless(stand_is_hostile(stand), REASON_NOT_AT_WAR);
    default: return REASON_NONE;
    }
}

static bool are_alike(const Term *one, const Term *other)
{
    if (one->kind != other->kind || (!term_is_mutual(one->kind) && one->asked != other->asked))
        return false;
    switch (one->kind) {
    case TERM_MONEY: return one->yearly == other->yearly;
    case TERM_ORE: return one->good == other->good;
    case TERM_COLONY:
        return one->colony.system == other->colony.system &&
               one->colony.index == other->colony.index;
    case TERM_JOINT_WAR: return one->enemy == other->enemy;
    default: return true;
    }
}

Reason deal_check(const Snapshot *snapshot, const Proposal *proposal)
{
    EmpireId other = proposal->other;
    if (other >= snapshot->empire.empire_count || other == snapshot->empire.id)
        return REASON_MALFORMED;
    if (!is_party(snapshot, other) || snapshot->empire.is_faction)
        return REASON_NOT_ALLOWED;
    if (snapshot->empire.stands[other].relation == RELATION_UNMET)
        return REASON_NOT_MET;
    if (snapshot->standings[other].defeated)
        return REASON_DEFEATED;
    for (uint32_t i = 0; i < proposal->term_count; i++) {
        Reason refusal = check_term(snapshot, other, &proposal->terms[i]);
        for (uint32_t k = 0; !refusal && k < i; k++)
            refusal = reason_unless(!are_alike(&proposal->terms[i], &proposal->terms[k]),
                                    REASON_ALREADY_SO);
        if (refusal)
            return refusal;
    }
    bool talks_in_war =
        stand_is_hostile(&snapshot->empire.stands[other]) && proposal->term_count > 0;
    return reason_unless(!talks_in_war || proposal_has(proposal, TERM_PEACE), REASON_AT_WAR);
}

OrrTime deal_end(const Rules *rules, const Deal *deal)
{
    const DiplomacyRules *numbers = &rules->campaign.diplomacy;
    int64_t years = 0;
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        years =
            larger(years, (term->kind <= TERM_ORE && term->yearly ? numbers->deal_years - 1 : 0) +
                              (term->kind == TERM_ORE ? numbers->haul_years : 0));
    }
    return deal->date + years * ORR_YEAR;
}

static double settling_price(const Rules *rules, const Quote *quotes, Good mineral,
                             bool is_at_fault)
{
    const DiplomacyRules *numbers = &rules->campaign.diplomacy;
    return fmax(is_at_fault ? numbers->forfeit_per_t : REFUND_SHARE * numbers->ore_price,
                market_deals_in(rules, mineral)
                    ? MARKET_REFUND_SHARE * market_price(rules, quotes, mineral)
                    : 0);
}

int64_t deal_settlement(const Rules *rules, const Quote *quotes, const Deal *deal, EmpireId giver,
                        bool is_at_fault)
{
    double years_left =
               is_at_fault ? fmax(0, rules->campaign.diplomacy.deal_years - deal->payments) : 0,
           money = 0;
    for (uint32_t i = 0; deal->state == DEAL_IN_FORCE && i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        if (term->asked == (giver == deal->proposer))
            continue;
        double owed =
            (double)deal->owed_t[i] + (term->yearly ? (double)term->amount * years_left : 0);
        money += term->kind == TERM_ORE
                     ? owed * settling_price(rules, quotes, term->good, is_at_fault)
                     : owed;
    }
    return whole_within(money, MOST_AMOUNT);
}
