/* The offers that a rival makes. It tries each kind, priced so that the other side would accept,
 * and sends the one that it gains most by. Any thread. */
#include "game/ai/accounts.h"
#include "game/ai/areas.h"
#include "game/ai/designs.h"
#include "game/ai/network.h"
#include "game/rules/deals.h"

/* Of a year's taxes. Less is not worth an embassy. */
#define LEAST_GAIN 0.02

typedef struct {
    Planner *planner;
    EmpireId other;
    Proposal best;
    double gain;
} Search;

/* `extra` is what it knows the deal to be worth beyond the public reckoning, in money. It asks for
 * money only as the price of peace or of goods. */
static void consider(Search *search, Term term, double extra)
{
    const Snapshot *snapshot = search->planner->snapshot;
    EmpireId us = snapshot->empire.id;
    Proposal proposal = {search->other, {term}, 1};
    if (deal_check(snapshot, &proposal))
        return;
    Appraisal bare = deal_appraise(snapshot, us, &proposal, us);
    bool has_a_price = term.kind == TERM_CHARTS || (term.kind == TERM_PEACE && !bare.accepts);
    if (bare.is_vetoed || (!has_a_price && (double)bare.total + extra <= search->gain))
        return; /* any money would be ours to pay */
    Appraisal theirs = deal_appraise(snapshot, us, &proposal, search->other);
    if ((!theirs.accepts || has_a_price) && !deal_balance(snapshot, &proposal))
        return;
    /* Goodwill might get it for nothing, but an embassy does not come with empty hands. */
    if (term.asked && proposal.term_count == 1) {
        proposal.terms[proposal.term_count++] =
            (Term){TERM_MONEY, .amount = (-theirs.lines[0].worth / PRICE_STEP + 1) * PRICE_STEP};
        if (deal_check(snapshot, &proposal))
            return;
    }
    Appraisal ours = deal_appraise(snapshot, us, &proposal, us);
    if (!ours.is_vetoed && (double)ours.total + extra > search->gain) {
        search->best = proposal;
        search->gain = (double)ours.total + extra;
    }
}

static void consider_ore(Search *search)
{
    Planner *planner = search->planner;
    const Accounts *accounts = accounts_of(planner);
    const Contact *market = snapshot_capital(planner->snapshot, search->other);
    DesignId freighter = market && accounts->ships[ROLE_FREIGHTER] > 2
                             ? designs_best(planner, ROLE_FREIGHTER)
                             : NO_DESIGN;
    if (freighter == NO_DESIGN)
        return;
    const ShipStats *ship = &planner->snapshot->designs[freighter].stats;
    Trip trip = network_trip(planner, network_spot(planner, planner->empire->capital),
                             network_spot(planner, market->place));
    if (!trip.possible || trip.danger > 0 || 3 * trip.au > design_range_au(ship))
        return;
    FOR_EACH_MINERAL(m, planner->rules) {
        int64_t tonnes =
            smaller(ship->hold_t, deal_most_ore_t(planner->snapshot, search->other, m, false)) /
            100 * 100;
        if (accounts->price[m] > 1.5 && 2 * tonnes >= ship->hold_t)
            consider(search, (Term){TERM_ORE, .asked = true, .amount = tonnes, .good = m},
                     (double)tonnes * planner->rules->campaign.diplomacy.ore_price *
                         (accounts->price[m] - 1) / greater(1, accounts->money_price));
    }
}

/* With no fleet to speak of, it gives up what is blockaded, if only that would buy peace. */
static void consider_ceding(Search *search)
{
    const Planner *planner = search->planner;
    const Snapshot *snapshot = planner->snapshot;
    double theirs = (double)snapshot_strength(snapshot, search->other);
    if (search->best.term_count > 0 || (double)snapshot_strength(snapshot, planner->empire->id) >=
                                           planner->doctrine->hopeless_odds * theirs)
        return;
    bool is_overrun =
        (double)planner->empire->score.total <
        planner->doctrine->hopeless_score * (double)snapshot->standings[search->other].score.total;
    Proposal proposal = {search->other, {{.kind = TERM_PEACE}}, 1};
    for (const Colony *colony = snapshot->colonies;
         colony < snapshot->colonies + snapshot->colony_count &&
         proposal.term_count + 1 < TERM_LIMIT;
         colony++)
        if (!colony->is_capital && (colony->blockader == search->other || is_overrun))
            proposal.terms[proposal.term_count++] =
                (Term){TERM_COLONY, .colony = colony_place(colony)};
    if (proposal.term_count > 1 && deal_balance(snapshot, &proposal))
        search->best = proposal;
}

static void consider_peacetime(Search *search)
{
    const Planner *planner = search->planner;
    const Snapshot *snapshot = planner->snapshot;
    double year = (double)planner->empire->budget.tax;
    EmpireId contenders = snapshot_contenders(snapshot);
    bool may_fight = planner_years_played(planner) >=
                     planner->doctrine->first_war_years + planner->doctrine->calm_years / 2;
    for (EmpireId enemy = 0; enemy < contenders && may_fight; enemy++)
        consider(search, (Term){TERM_JOINT_WAR, .enemy = enemy}, 0);
    consider(search, (Term){.kind = TERM_DEFENCE}, 0);
    consider(search, (Term){.kind = TERM_NON_AGGRESSION}, 0);
    consider(search, (Term){TERM_CHARTS, .asked = true}, 0);
    consider(search, (Term){TERM_PASSAGE, .asked = true},
             snapshot->standings[search->other].opinion[FEELING_TRESPASS] < 0 ? year / 8 : 0);
    consider_ore(search);
}

void bargains_advise(Planner *planner, EmpireId other)
{
    const Stand *stand = &planner->empire->stands[other];
    double years = (double)(planner->snapshot->date - stand->last_offer.date) / (double)ORR_YEAR;
    if ((stand->last_offer.is_set &&
         years < planner->doctrine->offer_years / (stand_is_hostile(stand) ? 3 : 1)) ||
        snapshot_offer(planner->snapshot, other, planner->empire->id) || stand->notice.is_set)
        return;
    Search search = {planner, other, .gain = LEAST_GAIN * (double)planner->empire->budget.tax};
    if (stand_is_hostile(stand)) {
        consider(&search, (Term){.kind = TERM_PEACE}, 0);
        consider_ceding(&search);
    } else if (planner_due(planner, 6 * planner->doctrine->slow_turns)) {
        consider_peacetime(&search);
    }
    if (search.best.term_count > 0)
        planner_advise(planner, COMMAND_PROPOSE, "advice.propose", (Place){0},
                       &planner->snapshot->standings[other].name)
            ->with.propose = search.best;
}
