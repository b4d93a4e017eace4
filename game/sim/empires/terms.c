/* What each term of a deal does. */
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

/* Goods worth this share of a year's taxes do all that trade can for an opinion. */
#define HANDSOME_SHARE 0.5

/* Its place after the goods. */
enum { MONEY = GOOD_LIMIT };

/* With where the giver's colonies are. */
static void share_charts(const Sim *sim, EmpireId giver, EmpireId taker)
{
    links_share(sim, giver, taker);
    bulletin_count_systems(sim, empire_of(sim, taker)); /* or the same could be sold again */
    FOR_EACH_SYSTEM_IN(id, &sim->marks->holdings.systems[giver]) {
        OrrSystem *system = orr_pulse_system(sim->pulse, id);
        ColonyRef ref;
        for (uint32_t i = 0; (ref = nth_colony(system, i)).colony; i++)
            if (ref.colony->owner == giver)
                sensors_hear_of_colony(ref, taker);
    }
}

static void cede(OrrSystem *shared, Place place, EmpireId taker)
{
    const Sim *sim = sim_of(shared);
    links_chart_way(sim, taker, empire_of(sim, taker)->capital.system, place.system);
    conquest_take_colony(shared,
                         find_colony(orr_pulse_system(sim->pulse, place.system), place, NO_EMPIRE),
                         taker, HANDOVER_TREATY);
}

static void make_pact(OrrSystem *shared, EmpireId giver, EmpireId taker, Pact pact)
{
    Sim *sim = sim_of(shared);
    Deadline end = {true,
                    orr_system_date(shared) + sim->rules->campaign.diplomacy.deal_years * ORR_YEAR};
    stand_of(sim, giver, taker)->pacts[pact] = end;
    mark_unsettled(sim->marks, giver);
    diplomacy_publish(sim, giver);
}

static void begin_term(OrrSystem *shared, const Term *term, EmpireId giver, EmpireId taker)
{
    switch (term->kind) {
    case TERM_COLONY: cede(shared, term->colony, taker); break;
    case TERM_CHARTS: share_charts(sim_of(shared), giver, taker); break;
    case TERM_PASSAGE:
    case TERM_NON_AGGRESSION:
    case TERM_DEFENCE: make_pact(shared, giver, taker, (Pact)(term->kind - TERM_PASSAGE)); break;
    case TERM_JOINT_WAR: diplomacy_declare(shared, giver, term->enemy, CAUSE_DEAL); break;
    default: break;
    }
}

void terms_begin(OrrSystem *shared, const Deal *deal)
{
    const Proposal *proposal = &deal->proposal;
    const EmpireId sides[] = {deal->proposer, proposal->other};
    if (proposal_has(proposal, TERM_PEACE))
        diplomacy_announce(shared, sides[0], sides[1], RELATION_TRUCE);
    for (const Term *term = proposal->terms; term < proposal->terms + proposal->term_count;
         term++) {
        begin_term(shared, term, sides[term->asked], sides[!term->asked]);
        if (term_is_mutual(term->kind))
            begin_term(shared, term, sides[1], sides[0]);
    }
}

/* `net` is what the proposer gives, less what it gets: by Good, and then in money. So what only
 * goes round in a circle pleases nobody. */
static void win_goodwill(const Sim *sim, const EmpireId sides[2], const int64_t *net)
{
    double given[2] = {0};
    bool is_trade = false;
    FOR_EACH_MINERAL(mineral, sim->rules) {
        given[net[mineral] < 0] +=
            fabs((double)net[mineral]) * sim->rules->campaign.diplomacy.ore_price;
        is_trade |= net[mineral] != 0;
    }
    given[net[MONEY] < 0] += fabs((double)net[MONEY]);
    for (size_t side = 0; side < 2; side++) {
        double worth = is_trade ? fmax(given[!side], given[side] / 2) : given[!side];
        double year = fmax(1, (double)empire_of(sim, sides[side])->budget.tax);
        opinion_add(sim, sides[side], sides[!side], FEELING_TRADE, worth / year / HANDSOME_SHARE);
    }
}

void terms_pay(const Sim *sim, Deal *deal)
{
    const EmpireId sides[] = {deal->proposer, deal->proposal.other};
    int64_t net[MONEY + 1] = {0};
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        Empire *giver = empire_of(sim, sides[term->asked]);
        if (term->kind > TERM_ORE || (deal->payments > 0 && !term->yearly))
            continue;
        int64_t *spare =
            term->kind == TERM_ORE ? &giver->bulletin.market_t[term->good] : &giver->bulletin.purse;
        *spare = larger(0, *spare - term->amount);
        net[term->kind == TERM_ORE ? term->good : MONEY] +=
            term->asked ? -term->amount : term->amount;
        if (term->kind == TERM_ORE) {
            add_amount(&deal->owed_t[i], term->amount);
        } else {
            add_amount(&giver->money, -term->amount);
            add_amount(&empire_of(sim, sides[!term->asked])->money, term->amount);
        }
    }
    deal->payments++;
    win_goodwill(sim, sides, net);
}
