/* Offers and answers, and the life of a deal. An AI answers at the first midnight, before anything
 * that it judges by has changed. */
#include "game/rules/deals.h"
#include "game/sim/core/check.h"
#include "game/sim/core/commands.h"
#include "game/sim/core/restore.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"
#include "game/sim/war/sensors.h"

static const char *say_if_lapsed(const Event *event, const Snapshot *snapshot)
{
    (void)snapshot;
    return event->reason ? ".void" : "";
}

/* The amount of each has a bit for each kind of term. */
EVENT(EVENT_DEAL_OFFERED, "deal_offered", TOPIC_RIVALS, .icon = ICON_DEAL, .urgency = URGENCY_STOP,
      .sound = "alerts/deal_offered", .screen = "diplomacy", .amount = SHOWS_TERMS,
      .has_other = true);
EVENT(EVENT_DEAL, "deal", TOPIC_RIVALS, .icon = ICON_DEAL, .tone = TONE_GOOD,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/deal", .screen = "diplomacy",
      .milestone = MILESTONE_DOUBLING, .amount = SHOWS_TERMS, .has_other = true);
/* With the reason, if it could no longer be kept. */
EVENT(EVENT_DEAL_REFUSED, "deal_refused", TOPIC_RIVALS, .icon = ICON_DEAL, .tone = TONE_WORRYING,
      .urgency = URGENCY_NOTIFY, .sound = "alerts/deal_refused", .screen = "diplomacy",
      .amount = SHOWS_TERMS, .has_other = true, .variant = say_if_lapsed);

/* From one empire to another. */
enum { DEALS_AT_ONCE = 12 };

/* clang-format off */
static ORR_FIELDS(term_fields, Term,
    {ORR_FIELD(Term, kind), .names = term_kind_names},
    {ORR_FIELD(Term, asked)},
    {ORR_FIELD(Term, yearly)},
    {ORR_FIELD(Term, amount), A_YEARLY_RATE},
    {ORR_FIELD(Term, good), .refers_to = "goods"},
    {ORR_FIELD(Term, enemy)},
    {ORR_FIELD(Term, colony), .table = &place_fields});

static ORR_FIELDS(proposal_fields, Proposal,
    {ORR_FIELD(Proposal, other)},
    {ORR_FIELD_LIST(Proposal, terms, term_count), .table = &term_fields});

static ORR_FIELDS(deal_fields, Deal,
    {ORR_FIELD(Deal, number)},
    {ORR_FIELD(Deal, proposer)},
    {ORR_FIELD(Deal, proposal), .table = &proposal_fields},
    {ORR_FIELD(Deal, state), .names = deal_state_names},
    {ORR_FIELD(Deal, date), A_DATE},
    {ORR_FIELD(Deal, payments), .min = 0, .max = 100},
    {ORR_FIELD_ARRAY(Deal, owed_t), NOT_NEGATIVE});
/* clang-format on */

OrrComponents deals_all(const Sim *sim)
{
    return orr_system_components(orr_pulse_system(sim->pulse, ORR_SHARED), HAS_DEAL);
}

#define FOR_EACH_DEAL(deal, sim) /* NOLINTNEXTLINE(bugprone-macro-parentheses) */ \
    for (Deal *deal = deals_all(sim).items;                                       \
         (deal) && (deal) < (Deal *)deals_all(sim).items + deals_all(sim).count; (deal)++)

bool deals_have_ore(const Sim *sim, EmpireId hauler, EmpireId other)
{
    FOR_EACH_DEAL(deal, sim)
    if (deal_has_ore_to_haul(deal, hauler, other == NO_EMPIRE ? deal->proposal.other : other))
        return true;
    return false;
}

void deals_fold(OrrSystem *shared, const Ledger *ledger)
{
    for (const Haul *haul = ledger->hauls; haul < ledger->hauls + ledger->haul_count; haul++)
        FOR_EACH_DEAL(deal, sim_of(shared))
    if (deal->number == haul->deal)
        deal->owed_t[haul->term] -= smaller(haul->tonnes, deal->owed_t[haul->term]);
}

static Deal *find_offer(const Sim *sim, EmpireId from, EmpireId to)
{
    FOR_EACH_DEAL(deal, sim)
    if (deal->proposer == from && deal->proposal.other == to && deal->state <= DEAL_OFFERED)
        return deal;
    return NULL;
}

/* Of the systems, only a colony that is traded matters, or for ore, wherever a capital was seen. */
static const Snapshot *observe_for_a_deal(const Sim *sim, EmpireId empire, const Proposal *proposal,
                                          OrrArena *arena)
{
    SystemSet named = {0};
    for (const Term *term = proposal->terms; term < proposal->terms + proposal->term_count; term++)
        if (term->kind == TERM_COLONY && term->colony.system < sim->atlas->system_count)
            system_set_put(&named, term->colony.system, true);
    return observe_for_diplomacy(sim, empire, proposal_has(proposal, TERM_ORE) ? NULL : &named,
                                 arena);
}

/* By what the proposer knows. */
static Reason check_terms(const Sim *sim, EmpireId proposer, const Proposal *proposal)
{
    OrrArena arena = {0};
    Reason refusal = deal_check(observe_for_a_deal(sim, proposer, proposal, &arena), proposal);
    orr_arena_release(&arena);
    return refusal;
}

static Reason check_proposal(const Target *to, const void *payload)
{
    const Proposal *proposal = payload;
    uint32_t standing = 0;
    FOR_EACH_DEAL(deal, to->sim)
    standing += deal->proposer == to->empire && deal->proposal.other == proposal->other &&
                deal->state > DEAL_OFFERED;
    if (proposal->term_count == 0)
        return reason_unless(find_offer(to->sim, to->empire, proposal->other), REASON_NO_OFFER);
    return standing >= DEALS_AT_ONCE ? REASON_FULL : check_terms(to->sim, to->empire, proposal);
}

/* Clears what the kind of term does not use. */
static Term tidy(const Term *term)
{
    bool is_goods = term->kind <= TERM_ORE;
    return (Term){term->kind,
                  term->asked && !term_is_mutual(term->kind),
                  is_goods && term->yearly,
                  is_goods ? term->amount : 0,
                  term->kind == TERM_ORE ? term->good : 0,
                  term->kind == TERM_JOINT_WAR ? term->enemy : 0,
                  term->kind == TERM_COLONY
                      ? place_at(PLACE_BODY, term->colony.system, term->colony.index)
                      : (Place){0}};
}

/* It takes the place of any that waits. */
static void propose(const Target *to, const void *payload)
{
    const Proposal *proposal = payload;
    OrrTime date = orr_system_date(to->system);
    Deal *deal = find_offer(to->sim, to->empire, proposal->other);
    if (proposal->term_count == 0) {
        OrrComponents all = deals_all(to->sim);
        orr_entity_destroy(to->system, all.entities[deal - (Deal *)all.items]);
        return;
    }
    if (!deal)
        deal = add_entity_with(to->system, HAS_DEAL);
    *deal = (Deal){++game_of(to->sim)->offers,
                   to->empire,
                   {proposal->other, .term_count = proposal->term_count},
                   .date = date};
    for (uint32_t i = 0; i < proposal->term_count; i++)
        deal->proposal.terms[i] = tidy(&proposal->terms[i]);
    stand_of(to->sim, to->empire, proposal->other)->last_offer = (Deadline){true, date};
}

COMMAND(COMMAND_PROPOSE, "propose", ON_GALAXY, &proposal_fields, check_proposal, propose);

/* Whether the side that is asked has the money, and each colony is still its giver's to give. */
static Reason check_means(const Sim *sim, const Deal *deal)
{
    const Proposal *proposal = &deal->proposal;
    for (const Term *term = proposal->terms; term < proposal->terms + proposal->term_count;
         term++) {
        if (term->asked && term->kind == TERM_MONEY &&
            term->amount > empire_of(sim, proposal->other)->money)
            return REASON_NO_MONEY;
        if (term->kind != TERM_COLONY)
            continue;
        ColonyRef ref = find_colony(orr_pulse_system(sim->pulse, term->colony.system), term->colony,
                                    term->asked ? proposal->other : deal->proposer);
        if (!ref.colony || ref.colony->is_capital)
            return ref.colony ? REASON_NOT_FOR_SALE : REASON_NO_COLONY;
        if (ref.production->is_overrun)
            return REASON_COLONY_LOST;
    }
    return REASON_NONE;
}

static Reason check_reply(const Target *to, const void *payload)
{
    const Reply *reply = payload;
    const Deal *deal = find_offer(to->sim, reply->other, to->empire);
    if (!deal || deal->state != DEAL_OFFERED)
        return REASON_NO_OFFER;
    return reply->accepts ? check_means(to->sim, deal) : REASON_NONE;
}

static void reply(const Target *to, const void *payload)
{
    const Reply *given = payload;
    find_offer(to->sim, given->other, to->empire)->state =
        given->accepts ? DEAL_ACCEPTED : DEAL_DECLINED;
}

static ORR_FIELDS(reply_fields, Reply, {ORR_FIELD(Reply, other)}, {ORR_FIELD(Reply, accepts)});
COMMAND(COMMAND_REPLY, "reply", ON_GALAXY, &reply_fields, check_reply, reply);

static Event news_of(const Deal *deal, EventKind kind, EmpireId other)
{
    Event event = {.kind = kind, .empire = other};
    for (uint32_t i = 0; i < deal->proposal.term_count; i++)
        event.amount |= 1 << deal->proposal.terms[i].kind;
    return event;
}

/* Nobody buys unseen. The owner of each colony in an offer names its worth, and one who offers it
 * shows the way there too. */
static void name_worths(const Sim *sim, const Deal *deal)
{
    const Proposal *proposal = &deal->proposal;
    const EmpireId sides[] = {deal->proposer, proposal->other};
    for (const Term *term = proposal->terms; term < proposal->terms + proposal->term_count;
         term++) {
        EmpireId taker = sides[!term->asked];
        OrrSystem *system = orr_pulse_system(sim->pulse, term->colony.system);
        ColonyRef ref = find_colony(system, term->colony, sides[term->asked]);
        if (term->kind != TERM_COLONY || !ref.colony)
            continue;
        if (!term->asked) {
            links_chart_way(sim, taker, empire_of(sim, taker)->capital.system, term->colony.system);
            sensors_hear_of_colony(ref, taker);
        }
        Contact *known = sensors_contact(system, taker, term->colony);
        if (known)
            known->worth = deal_colony_worth(sim->rules, ref.colony);
    }
}

static void deliver(OrrSystem *shared, Deal *deal)
{
    const Sim *sim = sim_of(shared);
    name_worths(sim, deal);
    const Empire *judge = empire_of(sim, deal->proposal.other);
    if (!judge->run_by_ai && judge->automation[AREA_DIPLOMACY] != AUTOMATION_AUTO) {
        deal->state = DEAL_OFFERED;
        tell(shared, judge->id,
             news_of(deal,
                     proposal_has(&deal->proposal, TERM_PEACE) ? EVENT_TRUCE_OFFERED
                                                               : EVENT_DEAL_OFFERED,
                     deal->proposer));
        return;
    }
    orr_arena_reset(&sim->workers->scratch);
    const Snapshot *snapshot =
        observe_for_a_deal(sim, judge->id, &deal->proposal, &sim->workers->scratch);
    deal->state = deal_appraise(snapshot, deal->proposer, &deal->proposal, judge->id).accepts
                      ? DEAL_ACCEPTED
                      : DEAL_DECLINED;
}

static void conclude(OrrSystem *shared, Deal *deal)
{
    const Sim *sim = sim_of(shared);
    EmpireId other = deal->proposal.other;
    Event event = news_of(deal, EVENT_DEAL_REFUSED, other);
    bool is_accepted = deal->state == DEAL_ACCEPTED;
    if (is_accepted && !(event.reason = check_terms(sim, deal->proposer, &deal->proposal)))
        event.reason = check_means(sim, deal);
    if (is_accepted && !event.reason)
        event.kind = EVENT_DEAL;
    tell(shared, deal->proposer, event);
    event.empire = deal->proposer;
    if (is_accepted)
        tell(shared, other, event);
    deal->state = event.kind == EVENT_DEAL ? DEAL_IN_FORCE : DEAL_WITHDRAWN;
    if (deal->state == DEAL_IN_FORCE) {
        game_of(sim)->deals++;
        deal->date = orr_system_date(shared);
        terms_begin(shared, deal);
    }
}

/* What is left is made good in money. `at_fault` may be NO_EMPIRE. */
static void wind_up(const Sim *sim, Deal *deal, EmpireId at_fault)
{
    const EmpireId sides[] = {deal->proposer, deal->proposal.other};
    for (size_t side = 0; side < 2; side++) {
        int64_t money = deal_settlement(sim->rules, game_of(sim)->market.quotes, deal, sides[side],
                                        sides[side] == at_fault);
        add_amount(&empire_of(sim, sides[side])->money, -money);
        add_amount(&empire_of(sim, sides[!side])->money, money);
    }
    deal->state = DEAL_WITHDRAWN;
}

static bool has_brought_too_little(const Deal *deal)
{
    for (uint32_t i = 0; i < deal->proposal.term_count; i++) {
        const Term *term = &deal->proposal.terms[i];
        if (!term->asked &&
            2 * deal->owed_t[i] > term->amount * (term->yearly ? deal->payments : 1))
            return true;
    }
    return false;
}

bool deals_cancel(OrrSystem *shared, EmpireId one, EmpireId other, bool is_at_fault)
{
    bool owed = false;
    FOR_EACH_DEAL(deal, sim_of(shared))
    {
        bool is_ours = deal->proposer == one && deal->proposal.other == other;
        if (!is_ours && (deal->proposer != other || deal->proposal.other != one))
            continue;
        for (uint32_t i = 0; deal->state == DEAL_IN_FORCE && i < deal->proposal.term_count; i++) {
            const Term *term = &deal->proposal.terms[i];
            owed |= term->asked != is_ours && (term->yearly || deal->owed_t[i] > 0);
        }
        wind_up(sim_of(shared), deal, is_at_fault ? one : NO_EMPIRE);
    }
    return owed;
}

static void run_course(OrrSystem *shared, Deal *deal)
{
    const Sim *sim = sim_of(shared);
    OrrTime date = orr_system_date(shared);
    bool recurs = false;
    for (uint32_t i = 0; i < deal->proposal.term_count; i++)
        recurs |= deal->proposal.terms[i].yearly;
    int32_t payments = recurs ? sim->rules->campaign.diplomacy.deal_years : 1;
    if (deal->payments < payments && date >= deal->date + deal->payments * ORR_YEAR)
        terms_pay(sim, deal);
    bool is_settled = deal->payments >= payments &&
                      !deal_has_ore_to_haul(deal, deal->proposer, deal->proposal.other);
    if (!is_settled && date <= deal_end(sim->rules, deal) + ORR_DAY)
        return;
    /* A hauler is not to blame for a port that is closed. */
    const Colony *port = capital_of(sim, empire_of(sim, deal->proposal.other)).colony;
    bool is_open = port && port->blockader == NO_EMPIRE;
    wind_up(sim, deal, is_open ? deal->proposer : NO_EMPIRE);
    if (is_open && has_brought_too_little(deal))
        opinion_break_word(shared, deal->proposer, deal->proposal.other);
}

static void keep_deals(OrrSystem *shared, OrrEntity entity)
{
    (void)entity;
    const Sim *sim = sim_of(shared);
    OrrTime patience = sim->rules->campaign.diplomacy.offer_days * ORR_DAY;
    FOR_EACH_DEAL(deal, sim)
    {
        if (deal->state == DEAL_SENT)
            deliver(shared, deal);
        if (deal->state == DEAL_OFFERED && orr_system_date(shared) > deal->date + patience)
            deal->state = DEAL_DECLINED;
        if (deal->state == DEAL_ACCEPTED || deal->state == DEAL_DECLINED)
            conclude(shared, deal);
        if (deal->state == DEAL_IN_FORCE)
            run_course(shared, deal);
    }
    for (uint32_t i = deals_all(sim).count; i-- > 0;)
        if (((const Deal *)deals_all(sim).items)[i].state == DEAL_WITHDRAWN)
            orr_entity_destroy(shared, deals_all(sim).entities[i]);
}

DAILY_EMPIRE_RULE(deals, .name = "base:deals", .run = keep_deals, AFTER("base:ledgers"),
                  .reads = ALL_COMPONENTS, .writes = STATECRAFT);

static const char *check_deal(OrrSystem *system, OrrEntity entity)
{
    const Sim *sim = sim_of(system);
    const Deal *deal = orr_entity_get(system, entity, HAS_DEAL);
    const Proposal *proposal = &deal->proposal;
    bool fits = is_empire(sim, deal->proposer) && is_empire(sim, proposal->other) &&
                deal->proposer != proposal->other;
    for (const Term *term = proposal->terms; term < proposal->terms + proposal->term_count; term++)
        fits = fits && is_empire(sim, term->enemy) && is_place(sim, term->colony) &&
               is_record(term->good, sim->rules->good_count) &&
               (term->kind != TERM_ORE || good_is_mineral(sim->rules, term->good));
    return fits ? NULL : "it names something that does not exist";
}

static void see_deals(Observer *observer)
{
    Snapshot *snapshot = observer->snapshot;
    Deal *deals = orr_arena_alloc(observer->arena, deals_all(observer->sim).count, sizeof *deals);
    snapshot->deals = deals;
    FOR_EACH_DEAL(deal, observer->sim)
    {
        bool is_ours = deal->proposer == observer->viewer ||
                       (deal->proposal.other == observer->viewer && deal->state != DEAL_SENT);
        if (is_ours && deal->state != DEAL_WITHDRAWN) {
            deals[snapshot->deal_count] = *deal;
            deals[snapshot->deal_count++].number = 0; /* it would tell of others' offers */
        }
    }
}

uint32_t deals_number_restored(const Sim *sim, EmpireId party, uint32_t number)
{
    uint32_t count = 0;
    FOR_EACH_DEAL(deal, sim)
    {
        if (deal->state != DEAL_IN_FORCE ||
            (deal->proposer != party && deal->proposal.other != party))
            continue;
        count++;
        if (deal->number == number)
            return count;
    }
    return 0;
}

/* Nobody answers an offer in a forecast. */
static void restore_deals(Restorer *restorer)
{
    for (uint32_t i = 0; i < restorer->snapshot->deal_count; i++) {
        if (restorer->snapshot->deals[i].state != DEAL_IN_FORCE)
            continue;
        Deal *deal = add_entity_with(restorer->shared, HAS_DEAL);
        *deal = restorer->snapshot->deals[i];
        deal->number = ++game_of(restorer->sim)->offers;
    }
}

COMPONENT(HAS_DEAL, &deal_fields, IN_SHARED_SYSTEM, .check = check_deal, .observe = see_deals,
          .restore = restore_deals);
