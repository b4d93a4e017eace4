/* What a deal is worth to one side. Everything is weighed in years of that side's taxes, as its
 * score reveals them. */
#include "game/rules/deals.h"
#include "game/rules/market.h"

/* The stock at which a tonne has its usual price. */
#define USUAL_STOCK_T 5000.0
/* Of the worth of peace, the most that an empire pays which is tired of a war but not losing it. */
#define WEARY_WORTH 0.1

typedef struct {
    const Snapshot *snapshot;
    const DiplomacyRules *numbers;
    EmpireId judge, other;
    bool judge_proposes;
    const Standing *we, *they; /* the judge, and the other side */
    const double *opinion;
    double year, aggression;
    double trust;       /* from 0 to 1, that what is promised will come */
    double their_share; /* of the two fleets */
} Hearing;

static double taxes_of(const Snapshot *snapshot, EmpireId empire)
{
    const Campaign *campaign = &snapshot->rules->campaign;
    double workers = (double)(snapshot->standings[empire].score.workers + 1) *
                     (double)campaign->victory.workers_per_point;
    return fmax(1000, workers / 1000 * campaign->colonies.tax_per_thousand_workers);
}

/* With a little over, so that two empires with no ships are equals. */
static double force_of(const Snapshot *snapshot, EmpireId empire)
{
    return (double)(snapshot_strength(snapshot, empire) +
                    10 * snapshot->rules->campaign.victory.strength_per_point);
}

int64_t deal_most_money(const Snapshot *snapshot, EmpireId giver, bool yearly)
{
    int64_t purse = snapshot->standings[giver].bulletin.purse;
    return yearly ? smaller(purse, whole_within(taxes_of(snapshot, giver) / 8, MOST_RATE)) : purse;
}

int64_t deal_most_ore_t(const Snapshot *snapshot, EmpireId giver, Good good, bool yearly)
{
    const Bulletin *bulletin = &snapshot->standings[giver].bulletin;
    return (uint32_t)good < bulletin->good_count ? bulletin->market_t[good] / (yearly ? 8 : 2) : 0;
}

/* Among those that all of `known` have met, so that they agree on it. */
static bool is_ahead(const Snapshot *snapshot, EmpireId empire, uint64_t known)
{
    const Campaign *campaign = &snapshot->rules->campaign;
    const Standing *standing = &snapshot->standings[empire];
    if (standing->gate_victory != ORR_NEVER ||
        (standing->gates > 1 && (int32_t)standing->gates + 1 >= campaign->victory.gates_to_win))
        return true;
    /* A lead counts for little until a third of the campaign has gone, and any lead at its end. */
    double played = (double)(orr_date_from_time(snapshot->date).year - campaign->start.year) /
                    (campaign->victory.last_year - campaign->start.year);
    double margin = (campaign->diplomacy.lead_share - 1) * fmin(1, fmax(0.2, 2 * (1 - played)));
    bool leads = played > 1.0 / 3 && standing->score.total > 0;
    for (EmpireId id = 0, end = snapshot_contenders(snapshot); leads && id < end; id++)
        leads = id == empire || !(known >> id & 1) ||
                (double)standing->score.total >
                    (1 + margin) * (double)snapshot->standings[id].score.total;
    return leads;
}

bool deal_is_close_to_winning(const Snapshot *snapshot, EmpireId empire)
{
    return is_ahead(snapshot, empire,
                    snapshot->empire.bulletin.met | UINT64_C(1) << snapshot->empire.id);
}

static uint64_t known_to_both(const Hearing *at)
{
    return (at->we->bulletin.met & at->they->bulletin.met) | UINT64_C(1) << at->judge |
           UINT64_C(1) << at->other;
}

static Consideration worth(const Hearing *at, double years, const char *why)
{
    return (Consideration){.why = why,
                           .worth = whole_within(round(years * at->year), MOST_AMOUNT / 16)};
}

static Consideration veto(const char *why)
{
    return (Consideration){.why = why, .is_a_veto = true};
}

/* By its own stock; but it neither sells for less than the market would give, nor pays more. */
static double price_of_ore(const Hearing *at, Good mineral, bool gives)
{
    const Snapshot *snapshot = at->snapshot;
    double stock_t = 2 * (double)deal_most_ore_t(snapshot, at->judge, mineral, false);
    double own = at->numbers->ore_price * fmin(2, fmax(0.5, sqrt(USUAL_STOCK_T / (stock_t + 1))));
    if (!market_deals_in(snapshot->rules, mineral))
        return own;
    return (gives ? fmax : fmin)(own, market_price(snapshot->rules, snapshot->quotes, mineral));
}

/* What comes later counts for less, and not at all from one who has broken its word. */
static Consideration weigh_goods(const Hearing *at, const Term *term, bool gives)
{
    bool is_ore = term->kind == TERM_ORE;
    EmpireId giver = gives ? at->judge : at->other;
    int64_t most = is_ore ? deal_most_ore_t(at->snapshot, giver, term->good, term->yearly)
                          : deal_most_money(at->snapshot, giver, term->yearly);
    double amount = (double)term->amount, price = is_ore ? price_of_ore(at, term->good, gives) : 1;
    double times = term->yearly ? at->numbers->deal_years : 1;
    if (gives)
        return term->amount > most
                   ? veto("worth.cannot_spare")
                   : worth(at, -amount * price * times * (term->yearly ? 0.8 : 1) / at->year,
                           "worth.gives");
    if (!is_ore && !term->yearly)
        return worth(at, amount / at->year, "worth.gets");
    double likely = fmin(amount, (double)most) * times * (term->yearly ? 0.5 : 0.9) * at->trust;
    return worth(at, likely * price / at->year,
                 at->trust < 0.75      ? "worth.doubts"
                 : term->amount > most ? "worth.more_than_they_have"
                                       : "worth.gets");
}

/* Mines and housing count by what they bring in, and other buildings at what they cost. */
int64_t deal_colony_worth(const Rules *rules, const Colony *colony)
{
    const DiplomacyRules *numbers = &rules->campaign.diplomacy;
    double tonnes = (double)colony->ore_ahead_t, yearly = (double)colony->output.tax, work = 0;
    FOR_EACH_MINERAL(mineral, rules)
        tonnes += (double)colony->stock[mineral];
    for (uint32_t id = 0; id < colony->building_count; id++) {
        const BuildingDef *building = &rules->buildings[id];
        if (building->mining_t > 0 || building->housing > 0)
            yearly -= (double)colony->buildings[id] * (double)building->upkeep;
        else
            work += (double)colony->buildings[id] * (double)building->work;
    }
    return whole_within(tonnes * numbers->ore_price + yearly * numbers->deal_years +
                            work * (rules->campaign.colonies.money_per_work + numbers->ore_price),
                        MOST_AMOUNT);
}

/* It pays half of a colony's worth, as for any income to come. For its own it wants more than the
 * whole, and something for its pride besides. */
static Consideration weigh_colony(const Hearing *at, const Term *term, bool gives)
{
    const Colony *own = snapshot_colony(at->snapshot, term->colony);
    const Contact *seen = snapshot_contact(at->snapshot, term->colony);
    if (!own && !seen)
        return worth(at, 0, "worth.poor_colony");
    double years =
        (double)(own ? deal_colony_worth(at->snapshot->rules, own) : seen->worth) / at->year;
    if (!gives)
        return worth(at, years / 2, years > 0 ? "worth.gets_colony" : "worth.poor_colony");
    double people = (double)(own ? own->stock[GOOD_PEOPLE] : seen->population);
    double pride =
        at->numbers->colony_worth * (0.3 + 0.7 * sqrt(sqrt(people / 1e6)) * fmin(1, people / 1e6));
    return worth(at, -3 * pride - 1.5 * fmax(0, years), "worth.gives_colony");
}

static Consideration weigh_charts(const Hearing *at, bool gives)
{
    double more = (double)at->they->bulletin.systems_known - at->we->bulletin.systems_known;
    if (gives)
        return worth(at, -at->numbers->chart_worth * (1 + fmax(0, -more)), "worth.gives_charts");
    return worth(at, 2 * at->numbers->chart_worth * fmax(0, more),
                 more > 0 ? "worth.gets" : "worth.nothing_new");
}

static Consideration weigh_passage(const Hearing *at, bool gives)
{
    bool share_an_enemy = at->we->bulletin.enemies & at->they->bulletin.enemies;
    if (!gives)
        return worth(at,
                     at->numbers->passage_worth *
                         (at->we->bulletin.enemies & known_to_both(at) ? 1 : 0.5),
                     "worth.gets");
    double risk = at->their_share / (1 - at->their_share) / fmax(0.1, at->trust);
    return worth(at, -at->numbers->passage_worth * (share_an_enemy ? 0.5 : 0.5 + 2 * risk * risk),
                 "worth.their_fleet");
}

static Consideration weigh_non_aggression(const Hearing *at)
{
    if (is_ahead(at->snapshot, at->other, known_to_both(at)))
        return veto("worth.close_to_winning");
    bool is_busy = at->we->bulletin.enemies & known_to_both(at) & ~(UINT64_C(1) << at->other);
    double safety = (at->their_share + (is_busy ? 0.2 : 0)) * at->trust,
           freedom = 0.35 + 0.3 * at->aggression;
    /* A free hand is worth more against the defenceless, or pacts would be cheaper than any navy.
     */
    freedom *= fmin(3, fmax(1, 1 / (3 * at->their_share)));
    return worth(at, at->numbers->pact_worth * (safety - freedom),
                 safety > freedom ? "worth.safety" : "worth.free_hand");
}

static Consideration weigh_defence(const Hearing *at)
{
    if (is_ahead(at->snapshot, at->other, known_to_both(at)))
        return veto("worth.close_to_winning");
    double third = 0, ours = force_of(at->snapshot, at->judge);
    for (EmpireId id = 0; id < snapshot_contenders(at->snapshot); id++)
        if (id != at->judge && id != at->other && (known_to_both(at) >> id & 1))
            third = fmax(third, force_of(at->snapshot, id));
    double safety = 2 * third / (third + ours) * at->their_share * at->trust,
           burden = 0.55 + 0.15 * at->aggression;
    return worth(at, 2 * at->numbers->pact_worth * (safety - burden),
                 safety > burden ? "worth.protection" : "worth.entanglement");
}

static Consideration weigh_joint_war(const Hearing *at, EmpireId enemy)
{
    double ours = force_of(at->snapshot, at->judge), theirs = force_of(at->snapshot, at->other),
           against = force_of(at->snapshot, enemy);
    if (at->we->bulletin.enemies >> enemy & 1)
        return worth(at, at->numbers->war_worth * theirs / (theirs + against) * at->trust / 2,
                     "worth.help");
    bool leads = is_ahead(at->snapshot, enemy, known_to_both(at));
    double gain = (leads ? 1.1 : 0) + 0.4 * at->aggression,
           risk = 0.4 + against / (ours + theirs * at->trust);
    /* It could join a war that is under way for nothing. */
    double most = at->they->bulletin.enemies >> enemy & 1 ? 0 : INFINITY;
    return worth(at, at->numbers->war_worth * fmin(most, gain - risk),
                 gain < risk ? "worth.risk"
                 : leads     ? "worth.stop_the_leader"
                             : "worth.easy_prey");
}

static Consideration weigh_peace(const Hearing *at)
{
    const Snapshot *snapshot = at->snapshot;
    bool we_judge = at->judge == snapshot->empire.id;
    const Stand *stand = &snapshot->empire.stands[we_judge ? at->other : at->judge];
    if (at->they->gate_victory != ORR_NEVER)
        return veto("worth.close_to_winning");
    if (at->we->gate_victory != ORR_NEVER)
        return worth(at, at->numbers->peace_worth, "worth.safety");
    double years =
        stand->notice.is_set ? 0 : (double)(snapshot->date - stand->since) / (double)ORR_YEAR;
    /* Early wars are short, and end when their time is up even if they are going well. */
    const Campaign *campaign = &snapshot->rules->campaign;
    double maturity = fmin(1, (double)(snapshot->date - campaign_start(campaign)) /
                                  (double)ORR_YEAR / fmax(1, campaign->ai.spare_capitals_years));
    double patience =
        campaign->ai.war_years * (0.5 + at->aggression) * (maturity < 1 ? 0.5 * maturity : 1);
    double weariness = fmin(maturity < 1 ? 5 : 1.5, years / fmax(0.1, patience));
    if (maturity >= 1)
        weariness *= fmin(1, 2 * at->their_share); /* nobody tires of winning */
    double danger = (at->their_share < 0.5 && maturity >= 1 ? 6 : 3) * (at->their_share - 0.5) +
                    2 * (at->they->bulletin.industry_share - at->we->bulletin.industry_share);
    double resolve = 0.9 + (is_ahead(snapshot, at->other, known_to_both(at)) ? 0.8 : 0);
    /* Weariness ends a war, but only danger is paid for: else sitting one out would earn tribute.
     */
    double wish = fmin(weariness + danger - resolve, WEARY_WORTH + fmax(0, danger));
    /* A truce can be broken too, so it pays less for one with whoever has broken its word. */
    if (wish > 0 && at->trust < 1)
        return worth(at, at->numbers->peace_worth * wish * at->trust, "worth.doubts");
    return worth(at, at->numbers->peace_worth * wish,
                 wish < 0             ? (danger < -0.3 ? "worth.winning" : "worth.not_yet")
                 : danger > weariness ? "worth.losing"
                                      : "worth.weary");
}

static Consideration weigh(const Hearing *at, const Term *term)
{
    bool gives = term->asked != at->judge_proposes;
    switch (term->kind) {
    case TERM_MONEY:
    case TERM_ORE: return weigh_goods(at, term, gives);
    case TERM_COLONY: return weigh_colony(at, term, gives);
    case TERM_CHARTS: return weigh_charts(at, gives);
    case TERM_PASSAGE: return weigh_passage(at, gives);
    case TERM_NON_AGGRESSION: return weigh_non_aggression(at);
    case TERM_DEFENCE: return weigh_defence(at);
    case TERM_JOINT_WAR: return weigh_joint_war(at, term->enemy);
    default: return weigh_peace(at);
    }
}

static Hearing open_hearing(const Snapshot *snapshot, EmpireId proposer, const Proposal *proposal,
                            EmpireId judge)
{
    const Rules *rules = snapshot->rules;
    EmpireId other = judge == proposer ? proposal->other : proposer;
    Hearing at = {snapshot,
                  &rules->campaign.diplomacy,
                  judge,
                  other,
                  judge == proposer,
                  &snapshot->standings[judge],
                  &snapshot->standings[other],
                  .year = taxes_of(snapshot, judge)};
    at.opinion =
        judge == snapshot->empire.id ? snapshot->empire.stands[other].opinion : at.we->opinion;
    at.aggression =
        at.we->temperament == NO_RECORD ? 0.5 : rules->temperaments[at.we->temperament].aggression;
    at.trust = 1 - fmin(1, fabs(at.opinion[FEELING_BROKEN_WORD]) /
                               fmax(1, fabs(at.numbers->opinion[FEELING_BROKEN_WORD])));
    at.their_share = fmin(0.99, force_of(snapshot, other) /
                                    (force_of(snapshot, other) + force_of(snapshot, judge)));
    return at;
}

/* Goodwill eases what is asked in the way of trust, and is never worth money. Ill will raises the
 * price of whatever is given, but for peace. */
static Consideration weigh_opinion(const Hearing *at, const Proposal *proposal,
                                   const Appraisal *so_far)
{
    double favours = 0, goods = 0, opinion = opinion_total(at->opinion) / 100;
    bool binds = false;
    for (uint32_t i = 0; i < proposal->term_count; i++) {
        TermKind kind = proposal->terms[i].kind;
        double cost = fmax(0, (double)-so_far->lines[i].worth) / at->year;
        *(kind <= TERM_COLONY ? &goods : &favours) += kind == TERM_PEACE ? 0 : cost;
        binds |= kind == TERM_NON_AGGRESSION || kind == TERM_DEFENCE;
    }
    double years = opinion > 0 ? fmin(favours, opinion * at->numbers->goodwill)
                               : opinion * (goods + favours + (binds ? at->numbers->goodwill : 0));
    Consideration line = worth(at, years, opinion > 0 ? "worth.goodwill" : "worth.ill_will");
    line.term = -1;
    return line;
}

Appraisal deal_appraise(const Snapshot *snapshot, EmpireId proposer, const Proposal *proposal,
                        EmpireId judge)
{
    Hearing at = open_hearing(snapshot, proposer, proposal, judge);
    Appraisal appraisal = {0};
    for (; appraisal.count < proposal->term_count; appraisal.count++) {
        appraisal.lines[appraisal.count] = weigh(&at, &proposal->terms[appraisal.count]);
        appraisal.lines[appraisal.count].term = (int32_t)appraisal.count;
    }
    Consideration opinion = weigh_opinion(&at, proposal, &appraisal);
    if (opinion.worth != 0)
        appraisal.lines[appraisal.count++] = opinion;
    for (uint32_t i = 0; i < appraisal.count; i++) {
        appraisal.total += appraisal.lines[i].worth;
        appraisal.is_vetoed |= appraisal.lines[i].is_a_veto;
    }
    appraisal.accepts = proposal->term_count > 0 && !appraisal.is_vetoed && appraisal.total >= 0;
    return appraisal;
}

bool deal_balance(const Snapshot *snapshot, Proposal *proposal)
{
    EmpireId us = snapshot->empire.id, other = proposal->other;
    Proposal bare = {.other = other};
    for (uint32_t i = 0; i < proposal->term_count; i++)
        if (proposal->terms[i].kind != TERM_MONEY || proposal->terms[i].yearly)
            bare.terms[bare.term_count++] = proposal->terms[i];
    Appraisal appraisal = deal_appraise(snapshot, us, &bare, other);
    if (appraisal.is_vetoed || bare.term_count == 0 || bare.term_count == TERM_LIMIT)
        return false;
    Term payment = {TERM_MONEY, .asked = appraisal.accepts,
                    .amount = (PRICE_STEP - 1 - appraisal.total) / PRICE_STEP * PRICE_STEP};
    if (payment.asked) {
        double markup = 1 - fmin(0, opinion_total(snapshot->standings[other].opinion) / 100);
        payment.amount = smaller((int64_t)((double)(appraisal.total - 1) / markup),
                                 deal_most_money(snapshot, other, false)) /
                         PRICE_STEP * PRICE_STEP;
    }
    if (payment.amount > 0)
        bare.terms[bare.term_count++] = payment;
    if (deal_check(snapshot, &bare) || !deal_appraise(snapshot, us, &bare, other).accepts)
        return false;
    *proposal = bare;
    return true;
}
