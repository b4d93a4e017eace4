/* Offers, answers, and what each kind of term does. */
#include "dealing.h"

#include "game/rules/voyage.h"
#include "game/sim/empires/empires.h"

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
