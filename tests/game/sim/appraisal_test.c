/* What a rival thinks each term is worth. */
#include "dealing.h"

#include "game/rules/deals.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"

#include <string.h>

/* What the rival makes of one term that the player proposes. */
static int64_t worth_to_rival(Trial *trial, Term term)
{
    return deal_appraise(trial_view(trial, PLAYER), PLAYER, &(Proposal){RIVAL, {term}, 1}, RIVAL)
        .lines[0]
        .worth;
}

static bool rival_accepts(Trial *trial, Proposal proposal)
{
    uint64_t before = sim_summary(trial->sim).deals;
    empire_of(trial->sim, RIVAL)->automation[AREA_DIPLOMACY] = AUTOMATION_AUTO;
    ck_assert(!propose(trial, PLAYER, proposal));
    trial_wait(trial, 1);
    return sim_summary(trial->sim).deals > before;
}

/* With 20 automated mines at full accessibility, and nobody to tax. */
static Place dig_at_mars(Trial *trial, EmpireId owner, int64_t iron_t)
{
    Place mars = trial_body(trial, "mars");
    trial_settle(trial, owner, mars, 0);
    ColonyRef ref = find_colony(orr_pulse_system(trial->pulse, 0), mars, owner);
    Site *site = colony_site(ref);
    FOR_EACH_MINERAL(mineral, trial->rules)
        site->deposits[mineral] = (Deposit){mineral == GOOD_IRON ? iron_t : 0, iron_t, 1000};
    memset(ref.colony->buildings, 0, ref.colony->building_count * sizeof *ref.colony->buildings);
    ref.colony->buildings[trial_find(trial, building, "automated-mine")] = 20;
    colony_recount(ref);
    return mars;
}

/* For 3 years the mines dig 1,400 t at 0.5 and cost 480, and a buyer pays half. */
TEST_ON_ONE_THREAD(a_rival_pays_for_what_a_colony_will_yield_and_nothing_for_a_spent_one)
{
    const struct {
        int64_t iron_t, price;
    } cases[] = {{100000, 3 * (700 - 480) / 2}, {100, (50 - 3 * 480) / 2}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Trial *trial = start_acquainted();
        Term colony = {TERM_COLONY, .colony = dig_at_mars(trial, PLAYER, cases[i].iron_t)};
        ck_assert_double_eq_tol((double)worth_to_rival(trial, colony), (double)cases[i].price, 2);
        Proposal sale = {RIVAL, {colony, {TERM_MONEY, .asked = true, .amount = 400}}, 2};
        ck_assert(!rival_accepts(trial, sale));
        sale.terms[1].amount = 300;
        ck_assert_int_eq(rival_accepts(trial, sale), cases[i].price >= 300);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(a_rival_wants_more_for_a_colony_than_its_stock_would_fetch_and_says_so)
{
    Trial *trial = start_acquainted();
    Place mars = dig_at_mars(trial, RIVAL, 100000);
    trial_colony(trial, mars)->stock[GOOD_SILICON] = 80000;
    trial_wait(trial, 1);
    const Term colony = {TERM_COLONY, true, .colony = mars};
    ck_assert_int_gt(worth_to_rival(trial, colony), -10000); /* its stock is a secret */
    ck_assert(
        !rival_accepts(trial, (Proposal){RIVAL, {colony, {TERM_MONEY, .amount = 80000 / 2}}, 2}));
    ck_assert_int_lt(worth_to_rival(trial, colony), -80000 / 2);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_rival_sells_no_ore_below_the_market_and_buys_none_above_it)
{
    Trial *trial = start_acquainted();
    learn_the_way(trial);
    Term iron = {TERM_ORE, .amount = 1000, .good = GOOD_IRON};
    for (int doublings = 3; doublings <= 7; doublings += 2) {
        game_of(trial->sim)->market.quotes[GOOD_IRON] = (Quote){.scarcity = doublings};
        int64_t at_market = 250 << (doublings - 3);
        iron.asked = false;
        ck_assert_int_le(worth_to_rival(trial, iron), at_market);
        iron.asked = true;
        ck_assert_int_ge(-worth_to_rival(trial, iron), at_market - 1);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_rival_that_is_tired_of_a_war_but_not_losing_it_pays_little_for_peace)
{
    Trial *trial = start_acquainted();
    trial_declare_war(trial, PLAYER, RIVAL);
    ck_assert_int_lt(worth_to_rival(trial, (Term){TERM_PEACE}), 0);
    trial_wait(trial, 3 * 365);
    int64_t worth = worth_to_rival(trial, (Term){TERM_PEACE});
    ck_assert(worth > 0 && worth < empire_of(trial->sim, RIVAL)->budget.tax / 5);
    trial_end(trial);
}

/* A navy takes a seventh of the taxes: over ten years, 0.7 of a year's for each of two rivals. */
TEST_ON_ONE_THREAD(an_empire_with_no_fleet_pays_for_a_pact_about_what_a_navy_would_cost)
{
    Trial *trial = start_acquainted();
    trial_spawn(trial, RIVAL, "frigate", 90, empire_of(trial->sim, RIVAL)->capital);
    trial_wait(trial, 31);
    double years = (double)-worth_to_rival(trial, (Term){TERM_NON_AGGRESSION}) /
                   (double)empire_of(trial->sim, RIVAL)->budget.tax;
    ck_assert(years > 0.5 && years < 1.2);
    trial_end(trial);
}

/* Else a price that is exactly enough would fall one short, and none would be found. */
TEST_ON_ONE_THREAD(a_payment_is_worth_its_sum_to_the_credit)
{
    Trial *trial = start_acquainted();
    const Snapshot *view = trial_view(trial, PLAYER);
    for (int64_t sum = PRICE_STEP; sum <= 20000; sum += PRICE_STEP) {
        Proposal gift = {RIVAL, {{TERM_MONEY, .amount = sum}}, 1};
        ck_assert_int_eq(deal_appraise(view, PLAYER, &gift, RIVAL).total, sum);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_rival_pays_for_a_partner_against_the_leader_but_not_for_leave_to_join_its_war)
{
    Trial *trial = start_acquainted();
    const Term war = {TERM_JOINT_WAR, .enemy = THIRD};
    trial_declare_war(trial, PLAYER, THIRD);
    empire_of(trial->sim, THIRD)->gate_victory = trial_date(trial) + ORR_YEAR;
    ck_assert_int_eq(worth_to_rival(trial, war), 0);
    empire_of(trial->sim, PLAYER)->bulletin.enemies = 0;
    ck_assert_int_gt(worth_to_rival(trial, war), 1000);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(peace_cannot_be_sold_again_by_one_who_has_broken_its_word)
{
    Trial *trial = start_acquainted();
    trial_spawn(trial, PLAYER, "frigate", 90, trial->earth);
    trial_declare_war(trial, PLAYER, RIVAL);
    trial_wait(trial, 31);
    ck_assert_int_gt(worth_to_rival(trial, (Term){TERM_PEACE}), 1000);
    opinion_add(trial->sim, RIVAL, PLAYER, FEELING_BROKEN_WORD, 1);
    ck_assert_int_eq(worth_to_rival(trial, (Term){TERM_PEACE}), 0);
    ck_assert(rival_accepts(trial, (Proposal){RIVAL, {{TERM_PEACE}}, 1}));
    trial_end(trial);
}

static Proposal random_proposal(OrrRandom *random, EmpireId other)
{
    Proposal proposal = {other, .term_count = 1 + orr_random_below(random, 3)};
    for (Term *term = proposal.terms; term < proposal.terms + proposal.term_count; term++) {
        term->kind = orr_random_below(random, TERM_KIND_COUNT);
        term->asked = orr_random_below(random, 2) && !term_is_mutual(term->kind);
        term->yearly = orr_random_below(random, 2) && term->kind <= TERM_ORE;
        term->amount = 1 + orr_random_below(random, 2000);
        term->good = GOOD_IRON + (Good)orr_random_below(random, 4);
        term->enemy = orr_random_below(random, 4);
    }
    return proposal;
}

/* Not everyone has met everyone, so the two sides know of different wars and scores. */
static Trial *start_entangled(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 4, .rivals = 3, .patch = terms_of_trade});
    const EmpireId pairs[][2] = {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}};
    for (size_t i = 0; i < ORR_COUNT(pairs); i++)
        trial_meet(trial, pairs[i][0], pairs[i][1]);
    learn_the_way(trial);
    trial_declare_war(trial, 1, 3);
    trial_declare_war(trial, 0, 2);
    trial_spawn(trial, 3, "frigate", 90, empire_of(trial->sim, 3)->capital);
    trial_spawn(trial, 1, "frigate", 9, trial_body(trial, "moon"));
    trial_wait(trial, 200);
    opinion_add(trial->sim, 1, 0, FEELING_BROKEN_WORD, 0.3);
    opinion_add(trial->sim, 2, 1, FEELING_TRADE, 1);
    return trial;
}

TEST_ON_ONE_THREAD(the_proposer_sees_the_same_appraisal_as_the_judge_and_a_rival_answers_by_it)
{
    Trial *trial = start_entangled();
    OrrRandom random = orr_random_stream(1, 1);
    uint32_t answers[2] = {0}, kinds = 0;
    for (int tries = 0; tries < 600; tries++) {
        EmpireId from = orr_random_below(&random, 3), to = orr_random_below(&random, 3);
        orr_arena_reset(&trial->arena);
        const Snapshot *ours = sim_snapshot(trial->sim, from, false, &trial->arena),
                       *theirs = sim_snapshot(trial->sim, to, false, &trial->arena);
        Proposal proposal = random_proposal(&random, to);
        if (deal_check(ours, &proposal))
            continue;
        Appraisal shown = deal_appraise(ours, from, &proposal, to),
                  judged = deal_appraise(theirs, from, &proposal, to);
        ck_assert(shown.count == judged.count && shown.accepts == judged.accepts);
        for (uint32_t i = 0; i < shown.count; i++) {
            ck_assert_str_eq(shown.lines[i].why, judged.lines[i].why);
            ck_assert_int_eq(shown.lines[i].worth, judged.lines[i].worth);
        }
        for (uint32_t i = 0; i < proposal.term_count; i++)
            kinds |= 1u << proposal.terms[i].kind;
        if (tries < 400)
            continue;
        uint64_t deals = sim_summary(trial->sim).deals;
        ck_assert(!propose(trial, from, proposal));
        empire_of(trial->sim, to)->automation[AREA_DIPLOMACY] = AUTOMATION_AUTO;
        trial_wait(trial, 1);
        empire_of(trial->sim, to)->automation[AREA_DIPLOMACY] = AUTOMATION_MANUAL;
        ck_assert_int_eq(sim_summary(trial->sim).deals > deals, shown.accepts);
        answers[shown.accepts]++;
    }
    ck_assert_uint_eq(kinds | 1u << TERM_COLONY, (1u << TERM_KIND_COUNT) - 1);
    ck_assert(answers[false] > 3 && answers[true] > 3);
    trial_end(trial);
}
