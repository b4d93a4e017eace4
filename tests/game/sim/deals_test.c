/* Offers, answers, and what each kind of term does. */
#include "fixture.h"

#include "game/rules/deals.h"
#include "game/rules/voyage.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/empires/empires.h"

#include <string.h>

enum { RIVAL = 1, THIRD = 2 };

static const char terms_of_trade[] =
    "{\"components\": {\"plasma-drive\": {\"rating\": 6000, \"burn_kg_per_au\": 100}},"
    " \"rules\": {\"campaign\": {\"start\": {\"money\": 50000}, \"diplomacy\": {\"deal_years\": 3,"
    "  \"haul_years\": 1, \"forfeit_per_t\": 2, \"ore_price\": 0.5},"
    "  \"market\": {\"price\": 0.03125}}}}";

static Trial *start_acquainted(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2, .patch = terms_of_trade});
    trial_meet(trial, PLAYER, RIVAL);
    trial_meet(trial, PLAYER, THIRD);
    trial_meet(trial, RIVAL, THIRD);
    return trial;
}

static Reason propose(Trial *trial, EmpireId proposer, Proposal proposal)
{
    return sim_command(trial->sim, &(Command){COMMAND_PROPOSE, proposer, .with.propose = proposal});
}

static Reason reply(Trial *trial, EmpireId empire, EmpireId proposer, bool accepts)
{
    return sim_command(trial->sim,
                       &(Command){COMMAND_REPLY, empire, .with.reply = {proposer, accepts}});
}

/* How much more an empire has than in a campaign that is the same but for what was agreed. */
static int64_t gain(const Trial *trial, Trial *twin, EmpireId empire)
{
    trial_run(twin, trial_date(trial) - trial_date(twin), ORR_YEAR);
    return empire_of(trial->sim, empire)->money - empire_of(twin->sim, empire)->money;
}

static void learn_the_way(Trial *trial)
{
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_CHARTS, .asked = true}, {TERM_CHARTS}}, 2});
}

TEST_ON_ONE_THREAD(an_offer_arrives_at_midnight_and_can_be_declined_taken_back_or_left_to_lapse)
{
    Trial *trial = start_acquainted();
    const Proposal offer = {PLAYER, {{TERM_NON_AGGRESSION}}, 1};
    ck_assert(!propose(trial, RIVAL, offer));
    ck_assert_uint_eq(trial_view(trial, PLAYER)->deal_count, 0);
    ck_assert_int_eq(reply(trial, PLAYER, RIVAL, true), REASON_NO_OFFER);
    ck_assert_uint_eq(trial_count_stops(trial, 2 * ORR_DAY), 1);
    ck_assert_ptr_nonnull(snapshot_offer(trial_view(trial, PLAYER), RIVAL, PLAYER));
    ck_assert(!reply(trial, PLAYER, RIVAL, false));
    for (int times = 0; times < 30; times++)
        ck_assert(!propose(trial, RIVAL, offer) && !propose(trial, RIVAL, (Proposal){PLAYER}));
    trial_wait(trial, 1);
    ck_assert_uint_eq(deals_all(trial->sim).count, 0);

    ck_assert(!propose(trial, PLAYER, (Proposal){RIVAL, {{TERM_NON_AGGRESSION}}, 1}));
    OrrTime sent = trial_date(trial);
    ck_assert_int_eq(trial_run_until(trial, EVENT_DEAL_REFUSED).date - sent,
                     (trial->rules->campaign.diplomacy.offer_days + 1) * ORR_DAY);
    ck_assert_uint_eq(sim_summary(trial->sim).deals, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(terms_that_cannot_be_kept_are_refused_with_the_reason)
{
    Trial *trial = start_acquainted();
    const struct {
        Proposal proposal;
        Reason reason;
    } cases[] = {
        {{PLAYER, {{TERM_CHARTS}}, 1}, REASON_MALFORMED},
        {{9, {{TERM_CHARTS}}, 1}, REASON_MALFORMED},
        {{RIVAL, {{TERM_MONEY}}, 1}, REASON_MALFORMED},
        {{RIVAL, {{TERM_MONEY, .amount = 50001}}, 1}, REASON_NO_MONEY},
        {{RIVAL, {{TERM_ORE, .amount = 1, .good = GOOD_PEOPLE}}, 1}, REASON_MALFORMED},
        {{RIVAL, {{TERM_ORE, .amount = 1, .good = GOOD_IRON}}, 1}, REASON_CAPITAL_UNKNOWN},
        {{RIVAL, {{TERM_COLONY, .colony = trial->earth}}, 1}, REASON_NOT_FOR_SALE},
        {{RIVAL, {{TERM_COLONY, true, .colony = trial->earth}}, 1}, REASON_NO_COLONY},
        {{RIVAL, {{TERM_JOINT_WAR, .enemy = RIVAL}}, 1}, REASON_MALFORMED},
        {{RIVAL, {{TERM_PEACE}}, 1}, REASON_NOT_AT_WAR},
        {{RIVAL, {{TERM_DEFENCE}, {TERM_DEFENCE, true}}, 2}, REASON_ALREADY_SO},
        {{RIVAL}, REASON_NO_OFFER},
    };
    uint64_t hash = orr_pulse_hash(trial->pulse);
    for (size_t i = 0; i < ORR_COUNT(cases); i++)
        ck_assert_msg(propose(trial, PLAYER, cases[i].proposal) == cases[i].reason, "case %zu", i);
    ck_assert_uint_eq(orr_pulse_hash(trial->pulse), hash);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(money_that_is_spent_before_the_answer_voids_the_deal)
{
    Trial *trial = start_acquainted();
    ck_assert(!propose(trial, PLAYER, (Proposal){RIVAL, {{TERM_MONEY, .amount = 40000}}, 1}));
    trial_wait(trial, 1);
    empire_of(trial->sim, PLAYER)->money = 100;
    ck_assert(!reply(trial, RIVAL, PLAYER, true));
    ck_assert_int_eq(trial_run_until(trial, EVENT_DEAL_REFUSED).reason, REASON_NO_MONEY);
    ck_assert_uint_eq(sim_summary(trial->sim).deals, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(money_is_paid_once_and_a_yearly_sum_in_each_year_of_the_deal)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    trial_deal(trial, PLAYER,
               (Proposal){RIVAL,
                          {{TERM_MONEY, .amount = 1000},
                           {TERM_MONEY, .asked = true, .yearly = true, .amount = 70}},
                          2});
    const int64_t by_year[] = {-930, -860, -790, -790};
    for (size_t year = 0; year < ORR_COUNT(by_year); year++) {
        ck_assert_int_eq(gain(trial, twin, PLAYER), by_year[year]);
        ck_assert_int_eq(gain(trial, twin, RIVAL), -by_year[year]);
        trial_wait(trial, 366);
    }
    ck_assert_uint_eq(deals_all(trial->sim).count, 0);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(charts_show_the_givers_systems_and_colonies_to_the_taker_alone)
{
    Trial *trial = start_acquainted();
    Place capital = empire_of(trial->sim, RIVAL)->capital;
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_CHARTS, .asked = true}}, 1});
    const Contact *seen = snapshot_capital(trial_view(trial, PLAYER), RIVAL);
    ck_assert(seen && place_equal(seen->place, capital) && !seen->in_sight);
    ck_assert_ptr_null(snapshot_system(trial_view(trial, RIVAL), 0));
    ck_assert_ptr_null(snapshot_system(trial_view(trial, THIRD), capital.system));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(passage_goes_one_way_and_runs_out)
{
    Trial *trial = start_acquainted();
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_PASSAGE}}, 1});
    ck_assert(!trial_view(trial, PLAYER)->standings[RIVAL].passage.is_set);
    trial_spawn(trial, RIVAL, "frigate", 2, trial_body(trial, "moon"));
    trial_wait(trial, 3 * 365);
    ck_assert(!trial_last(trial, EVENT_TRESPASS) && !trial_last(trial, EVENT_PACT_ENDED));
    trial_wait(trial, 7);
    ck_assert(trial_last(trial, EVENT_TRESPASS) && trial_last(trial, EVENT_PACT_ENDED));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_colony_that_is_ceded_changes_hands_and_needs_no_garrison)
{
    Trial *trial = start_acquainted();
    Place mars = trial_body(trial, "mars");
    trial_settle(trial, PLAYER, mars, 2000000);
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_COLONY, .colony = mars}}, 1});
    const Colony *colony = snapshot_colony(trial_view(trial, RIVAL), mars);
    ck_assert(colony && !colony->is_occupied);
    trial_wait(trial, 2 * (int64_t)trial->rules->campaign.conquest.revolt_days);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, RIVAL);
    ck_assert_uint_eq(sim_summary(trial->sim).invasions, 0);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_joint_war_is_declared_by_both_with_the_usual_notice)
{
    Trial *trial = start_acquainted();
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {{TERM_JOINT_WAR, .enemy = THIRD}}, 1});
    ck_assert(!at_war(trial->sim, PLAYER, THIRD));
    trial_wait(trial, trial->rules->campaign.diplomacy.notice_days);
    ck_assert(at_war(trial->sim, THIRD, PLAYER) && at_war(trial->sim, THIRD, RIVAL));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(enemies_deal_only_with_peace_among_the_terms)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    trial_declare_war(trial, PLAYER, RIVAL);
    Proposal terms = {RIVAL, {{TERM_MONEY, .asked = true, .amount = 500}, {TERM_PEACE}}, 1};
    ck_assert_int_eq(propose(trial, PLAYER, terms), REASON_AT_WAR);
    terms.term_count = 2;
    trial_deal(trial, PLAYER, terms);
    ck_assert_int_eq(stand_of(trial->sim, RIVAL, PLAYER)->relation, RELATION_TRUCE);
    ck_assert_int_eq(gain(trial, twin, PLAYER), 500);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(
    war_on_one_who_holds_a_pact_or_is_owed_money_is_a_broken_word_that_others_hear_of)
{
    const struct {
        Term term;
        bool breaks;
    } cases[] = {{{TERM_NON_AGGRESSION}, true},
                 {{TERM_DEFENCE}, true},
                 {{TERM_MONEY, .yearly = true, .amount = 10}, true},
                 {{TERM_MONEY, .asked = true, .yearly = true, .amount = 10}, false},
                 {{TERM_PASSAGE}, false}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Trial *trial = start_acquainted();
        trial_deal(trial, RIVAL, (Proposal){PLAYER, {cases[i].term}, 1});
        ck_assert(!trial_gesture(trial, RIVAL, PLAYER, GESTURE_WAR));
        trial_wait(trial, 1);
        double most = trial->rules->campaign.diplomacy.opinion[FEELING_BROKEN_WORD];
        const Stand *wronged = stand_of(trial->sim, PLAYER, RIVAL);
        ck_assert_int_eq(trial_last(trial, EVENT_WORD_BROKEN) != NULL, cases[i].breaks);
        ck_assert_double_eq_tol(wronged->opinion[FEELING_BROKEN_WORD], cases[i].breaks * most, 2);
        ck_assert_double_eq_tol(stand_of(trial->sim, THIRD, RIVAL)->opinion[FEELING_BROKEN_WORD],
                                cases[i].breaks * most / 2, 2);
        ck_assert_uint_eq(trial_view(trial, PLAYER)->deal_count, 0);
        ck_assert_uint_eq(empire_of(trial->sim, PLAYER)->bulletin.bound, 0);
        trial_end(trial);
    }
}

static Proposal barter(void)
{
    return (Proposal){RIVAL,
                      {{TERM_ORE, .amount = 300, .good = GOOD_IRON},
                       {TERM_ORE, .asked = true, .amount = 200, .good = GOOD_SILICON}},
                      2};
}

TEST_ON_ONE_THREAD(traded_ore_moves_only_in_a_freighter_and_no_more_than_is_owed)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    Place capital = empire_of(trial->sim, RIVAL)->capital;
    learn_the_way(trial);
    FleetId fleets[2];
    for (size_t i = 0; i < ORR_COUNT(fleets); i++) {
        fleets[i] = trial_spawn(trial, PLAYER, "freighter", 1, capital);
        trial_fleet(trial, fleets[i])->cargo[GOOD_IRON] = 250;
        star_of(orr_pulse_system(trial->pulse, capital.system))->flows.gained[GOOD_IRON] += 250;
    }
    ck_assert_int_eq(trial_order(trial, fleets[0], (Order){ORDER_TRADE, capital}),
                     REASON_NOTHING_OWED);
    trial_deal(trial, PLAYER, barter());
    ck_assert_int_eq(trial_view(trial, RIVAL)->deals[0].owed_t[0], 300);
    for (size_t i = 0; i < ORR_COUNT(fleets); i++)
        ck_assert(!trial_order(trial, fleets[i], (Order){ORDER_TRADE, capital}));
    trial_wait(trial, 3 + trial->rules->campaign.fleets.loading_s / ORR_DAY);
    const int64_t *one = trial_fleet(trial, fleets[0])->cargo,
                  *other = trial_fleet(trial, fleets[1])->cargo;
    ck_assert_int_eq(one[GOOD_IRON] + other[GOOD_IRON], 200);
    ck_assert_int_eq(one[GOOD_SILICON] + other[GOOD_SILICON], 200);
    trial_run(twin, trial_date(trial) - trial_date(twin), ORR_YEAR);
    const int64_t *stock = trial_colony(trial, capital)->stock,
                  *usual = trial_colony(twin, capital)->stock;
    ck_assert_int_eq(stock[GOOD_IRON] - usual[GOOD_IRON], 300);
    ck_assert_int_eq(stock[GOOD_SILICON] - usual[GOOD_SILICON], -200);
    ck_assert_uint_eq(deals_all(trial->sim).count, 0);
    ck_assert_ptr_null(trial_last(trial, EVENT_WORD_BROKEN));
    assert_sound(trial);
    trial_end(twin);
    trial_end(trial);
}

/* The forfeit is 2 a tonne here, and a refund two fifths of the price of 0.5. */
TEST_ON_ONE_THREAD(ore_that_is_never_brought_costs_a_forfeit_and_ore_never_fetched_is_refunded)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    learn_the_way(trial);
    trial_deal(trial, PLAYER, barter());
    trial_wait(trial, 365);
    ck_assert_int_eq(gain(trial, twin, PLAYER), 0);
    ck_assert_uint_eq(trial_run_until(trial, EVENT_WORD_BROKEN).empire, PLAYER);
    ck_assert_int_eq(gain(trial, twin, PLAYER), -600 + 40);
    ck_assert_int_eq(gain(trial, twin, RIVAL), 600 - 40);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(dear_ore_that_is_sold_and_never_handed_over_is_refunded_near_its_market_price)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    learn_the_way(trial);
    Proposal purchase = {RIVAL, {barter().terms[1]}, 1};
    trial_deal(trial, PLAYER, purchase);
    game_of(trial->sim)->market.quotes[GOOD_SILICON] = (Quote){.scarcity = 7}; /* 4 a tonne */
    ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_WAR));
    trial_wait(trial, 1);
    ck_assert_double_eq_tol((double)gain(trial, twin, PLAYER), 200 * 4 * 0.8, 2);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_buyer_that_declares_war_on_the_hauler_earns_no_forfeit_by_it)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    learn_the_way(trial);
    Proposal sale = barter();
    sale.term_count = 1;
    trial_deal(trial, PLAYER, sale);
    ck_assert(!trial_gesture(trial, RIVAL, PLAYER, GESTURE_WAR));
    trial_wait(trial, 1);
    ck_assert_int_eq(gain(trial, twin, RIVAL), 60);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_hauler_that_attacks_the_buyers_ally_still_pays_the_forfeit)
{
    Trial *trial = start_acquainted(), *twin = start_acquainted();
    learn_the_way(trial);
    trial_deal(trial, PLAYER, barter());
    trial_deal(trial, RIVAL, (Proposal){THIRD, {{TERM_DEFENCE}}, 1});
    ck_assert(!trial_gesture(trial, PLAYER, THIRD, GESTURE_WAR));
    trial_wait(trial, 1);
    ck_assert_int_eq(gain(trial, twin, RIVAL), 600 - 40);
    trial_end(twin);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(
    a_payer_that_declares_war_pays_the_rest_at_once_and_one_that_is_attacked_does_not)
{
    const Proposal promise = {RIVAL,
                              {{TERM_MONEY, .yearly = true, .amount = 70},
                               {TERM_ORE, .yearly = true, .amount = 100, .good = GOOD_IRON}},
                              2};
    /* Three payments, with the ore at the forfeit of 2; or one, with the ore at the refund. */
    const int64_t paid[] = {[PLAYER] = 3 * 70 + 3 * 100 * 2, [RIVAL] = 70 + 20};
    for (EmpireId attacker = PLAYER; attacker <= RIVAL; attacker++) {
        Trial *trial = start_acquainted(), *twin = start_acquainted();
        learn_the_way(trial);
        trial_deal(trial, PLAYER, promise);
        ck_assert(!trial_gesture(trial, attacker, !attacker, GESTURE_WAR));
        trial_wait(trial, 1);
        ck_assert_int_eq(gain(trial, twin, PLAYER), -paid[attacker]);
        ck_assert_int_eq(gain(trial, twin, RIVAL), paid[attacker]);
        trial_end(twin);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(no_ore_is_traded_at_a_blockaded_capital_and_the_hauler_is_not_blamed)
{
    Trial *trial = start_acquainted();
    Place capital = empire_of(trial->sim, RIVAL)->capital;
    learn_the_way(trial);
    trial_deal(trial, PLAYER, barter());
    trial_colony(trial, capital)->buildings[trial_find(trial, building, "defence-base")] = 0;
    trial_declare_war(trial, THIRD, RIVAL);
    trial_spawn(trial, THIRD, "frigate", 2, capital);
    FleetId freighter = trial_spawn(trial, PLAYER, "freighter", 1, capital);
    trial_wait(trial, 3);
    ck_assert_uint_eq(trial_colony(trial, capital)->blockader, THIRD);
    const Order trade = {ORDER_TRADE, capital};
    ck_assert_int_eq(
        voyage_forecast(trial_view(trial, PLAYER), trial_fleet(trial, freighter), &trade, false)
            .refusal,
        REASON_BLOCKADED);
    ck_assert_int_eq(trial_order(trial, freighter, trade), REASON_BLOCKADED);
    trial_wait(trial, 370);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->deal_count, 0);
    ck_assert_ptr_null(trial_last(trial, EVENT_WORD_BROKEN));
    trial_end(trial);
}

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

TEST_ON_ONE_THREAD(a_pact_can_be_renewed_in_its_last_year_and_so_never_lapses)
{
    Trial *trial = start_acquainted();
    const Proposal pact = {RIVAL, {{TERM_NON_AGGRESSION}, {TERM_PASSAGE}, {TERM_PASSAGE, true}}, 3};
    trial_deal(trial, PLAYER, pact);
    trial_wait(trial, 2 * 365 - 5);
    ck_assert_int_eq(propose(trial, PLAYER, pact), REASON_ALREADY_SO);
    trial_wait(trial, 10);
    trial_deal(trial, PLAYER, pact);
    trial_wait(trial, 2 * 365);
    ck_assert_ptr_null(trial_last(trial, EVENT_PACT_ENDED));
    ck_assert(stand_of(trial->sim, RIVAL, PLAYER)->pacts[PACT_NON_AGGRESSION].is_set);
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

TEST_ON_ONE_THREAD(charts_that_have_been_sold_are_worth_nothing_on_the_next_day)
{
    Trial *trial = start_acquainted();
    learn_the_way(trial);
    trial_deal(trial, PLAYER, (Proposal){THIRD, {{TERM_CHARTS, .asked = true}}, 1});
    trial_wait(trial, 30);
    empire_of(trial->sim, RIVAL)->automation[AREA_DIPLOMACY] = AUTOMATION_AUTO;
    const Proposal sale = {RIVAL, {{TERM_CHARTS}, {TERM_MONEY, .asked = true, .amount = 50}}, 2};
    uint64_t before = sim_summary(trial->sim).deals;
    for (int day = 0; day < 5; day++) {
        ck_assert(!propose(trial, PLAYER, sale));
        trial_wait(trial, 1);
    }
    ck_assert_uint_eq(sim_summary(trial->sim).deals - before, 1);
    trial_end(trial);
}

static double goodwill_from(Term given, Term asked)
{
    Trial *trial = start_acquainted();
    learn_the_way(trial);
    const Term token = {TERM_ORE, .amount = 1, .good = GOOD_SILICON};
    asked.asked = true;
    trial_deal(trial, PLAYER, (Proposal){RIVAL, {token, given, asked}, 3});
    double goodwill = stand_of(trial->sim, RIVAL, PLAYER)->opinion[FEELING_TRADE];
    trial_end(trial);
    return goodwill;
}

TEST_ON_ONE_THREAD(money_or_ore_that_only_goes_round_in_a_circle_earns_no_goodwill)
{
    const Term money = {TERM_MONEY, .amount = 3000},
               iron = {TERM_ORE, .amount = 3000, .good = GOOD_IRON};
    ck_assert_double_lt(goodwill_from(money, money), 0.1);
    ck_assert_double_lt(goodwill_from(iron, iron), 0.1);
    ck_assert_double_gt(goodwill_from(money, iron), 5);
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
