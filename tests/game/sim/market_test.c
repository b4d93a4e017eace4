/* The ore market, and hurrying. */
#include "fixture.h"

#include "game/rules/market.h"

enum { RIVAL = 1 };

/* Nothing is mined or refined, no money comes or goes, and scarcity moves no price. */
#define STILL_RULES(market)                                                                    \
    "{\"buildings\": {\"mine\": {\"work\": 900}, \"shipyard\": {\"upkeep\": 0}},"              \
    " \"rules\": {\"campaign\": {\"ai\": {\"reserve_years\": 0},"                              \
    "  \"colonies\": {\"tax_per_thousand_workers\": 0, \"ship_upkeep_share\": 0,"              \
    "   \"money_per_work\": 1, \"own_construction\": 3652},"                                   \
    "  \"start\": {\"money\": 10000, \"buildings\": [{\"building\": \"shipyard\", \"count\": " \
    "1}]},"                                                                                    \
    "  \"market\": {\"opening_days\": 0, \"price\": 2, \"fee\": 0.1, \"depth_t\": 1000,"       \
    "   \"recovery_days\": 360, \"hurry_price\": 1, \"hurry_depth_days\": 90,"                 \
    "   \"hurry_recovery_days\": 360, " market "}}}}"
static const char still[] = STILL_RULES("\"elasticity\": 0");

static Trial *start(const char *patch)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = patch});
    trial_accept(trial, RIVAL, (Command){COMMAND_AUTOPILOT});
    return trial;
}

static Empire *player(const Trial *trial)
{
    return empire_of(trial->sim, PLAYER);
}

static int64_t *stock(const Trial *trial)
{
    return trial_colony(trial, trial->earth)->stock;
}

static Reason trade(Trial *trial, Good good, int64_t tonnes)
{
    return sim_command(trial->sim, &(Command){COMMAND_TRADE, PLAYER, .with.trade = {good, tonnes}});
}

static double price(Trial *trial, EmpireId empire, Good good)
{
    const Snapshot *view = trial_view(trial, empire);
    return market_offer(trial->rules, view->quotes, &view->empire, good).price;
}

TEST(a_purchase_pays_for_each_step_of_the_price_that_it_doubles)
{
    Trial *trial = start(still);
    double steps = 0;
    for (int tonne = 0; tonne < 1000; tonne++)
        steps += 2 * 1.1 * pow(2, (tonne + 0.5) / 1000);
    ck_assert_int_eq(trade(trial, GOOD_IRON, 1000), REASON_NONE);
    ck_assert_int_eq(player(trial)->money, 10000 - (int64_t)ceil(steps));
    ck_assert_int_eq(stock(trial)[GOOD_IRON], 7000);
    ck_assert_double_eq_tol(price(trial, PLAYER, GOOD_IRON), 4, 1e-9);
    /* Half of the move is common, and is shared between two empires. */
    ck_assert_double_eq_tol(price(trial, RIVAL, GOOD_IRON), 2 * pow(2, 0.25), 1e-9);
    ck_assert_double_eq_tol(price(trial, PLAYER, GOOD_SILICON), 2, 1e-9);
    trial_wait(trial, 360);
    ck_assert_double_eq_tol(price(trial, PLAYER, GOOD_IRON), 2 * sqrt(2), 1e-9);
    assert_sound(trial);
    trial_end(trial);
}

TEST(no_round_of_trades_and_waits_makes_money_even_with_the_least_fee)
{
    Trial *trial = start(still);
    OrrRandom random = orr_random_stream(5, 0);
    player(trial)->bonus[MODIFIER_MARKET_FEE] = -100;
    player(trial)->money = 1000000;
    for (int round = 0; round < 30; round++) {
        for (int step = 0; step < 8; step++) {
            int64_t most_t = round % 2 ? 3 : 1500;
            trade(trial, GOOD_IRON, orr_random_below(&random, (uint32_t)(2 * most_t + 1)) - most_t);
            trial_wait(trial, orr_random_below(&random, 3) == 0 ? 45 : 0);
        }
        if (stock(trial)[GOOD_IRON] != 6000)
            ck_assert_int_eq(trade(trial, GOOD_IRON, 6000 - stock(trial)[GOOD_IRON]), REASON_NONE);
        ck_assert_int_le(player(trial)->money, 1000000);
    }
    assert_sound(trial);
    trial_end(trial);
}

TEST(a_trade_is_refused_without_the_ore_the_money_or_an_open_market)
{
    Trial *trial = start(still);
    ck_assert_int_eq(trade(trial, GOOD_IRON, -6001), reason_lacks(GOOD_IRON));
    ck_assert_int_eq(trade(trial, GOOD_IRON, 2100), REASON_NO_MONEY);
    ck_assert_int_eq(trade(trial, GOOD_IRON, 1000000000000), REASON_NO_MONEY);
    ck_assert_int_eq(trade(trial, GOOD_PEOPLE, -5), REASON_NO_MARKET);
    ck_assert_int_eq(trade(trial, GOOD_IRON, 0), REASON_MALFORMED);
    trial_colony(trial, trial->earth)->blockader = RIVAL;
    ck_assert_int_eq(trade(trial, GOOD_IRON, 5), REASON_BLOCKADED);
    ck_assert_int_eq(player(trial)->money, 10000);
    trial_end(trial);

    trial = start("{\"rules\": {\"campaign\": {\"market\": {\"opening_days\": 100}}}}");
    ck_assert_int_eq(trade(trial, GOOD_IRON, 5), REASON_NO_MARKET);
    trial_wait(trial, 100);
    ck_assert_int_eq(trade(trial, GOOD_IRON, 5), REASON_NONE);
    trial_end(trial);
}

TEST(what_is_used_up_grows_dear_and_what_lies_idle_grows_cheap)
{
    Trial *trial =
        start(STILL_RULES("\"elasticity\": 1, \"least_factor\": 0.5, \"drift_days\": 60"));
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_BUILD, .place = trial->earth,
                           .with.build = {trial_find(trial, building, "habitat"), 99}});
    trial_wait(trial, 720);
    /* Habitats take 2,500 t of iron a year, and the two capitals are down to 7,000: under the four
     * years that are usual. The price lags behind that. They take no deuterium. */
    ck_assert_double_gt(price(trial, PLAYER, GOOD_IRON), 2.2);
    ck_assert_double_lt(price(trial, PLAYER, GOOD_IRON), 2 * 4 / (7000 / 2500.0));
    ck_assert_double_eq_tol(price(trial, PLAYER, GOOD_DEUTERIUM), 1, 0.01);
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert_int_eq(view->samples[0].prices[GOOD_DEUTERIUM], 2000);
    ck_assert_int_eq(view->samples[view->sample_count - 1].prices[GOOD_DEUTERIUM], 1000);
    trial_end(trial);
}

/* A habitat is paid for just before every other count, and cancelled just after it. */
static double use_after_cancelling(int times)
{
    Trial *trial = start(STILL_RULES("\"elasticity\": 1, \"drift_days\": 3000"));
    Command build = {COMMAND_BUILD, .place = trial->earth,
                     .with.build = {trial_find(trial, building, "habitat"), 1}};
    trial_run(trial, 85 * ORR_DAY - trial->start % (30 * ORR_DAY), ORR_YEAR);
    for (int round = 0; round < 6; round++) {
        if (round < times)
            trial_accept(trial, PLAYER, build);
        trial_wait(trial, 10);
        if (round < times)
            trial_accept(trial, PLAYER, (Command){COMMAND_CANCEL_BUILD, .place = trial->earth});
        trial_wait(trial, 50);
    }
    double use_t = game_of(trial->sim)->market.use_t[GOOD_IRON];
    trial_end(trial);
    return use_t;
}

TEST(ore_that_is_paid_and_refunded_over_and_over_counts_as_used_once)
{
    ck_assert_double_gt(use_after_cancelling(1), use_after_cancelling(0));
    ck_assert_double_eq(use_after_cancelling(6), use_after_cancelling(1));
}

static void set_order(Trial *trial, Good mineral, MarketOrder order)
{
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_MARKET_ORDER, .with.market_order = {mineral, order}});
}

TEST(standing_orders_stop_at_their_stock_their_price_and_the_reserve)
{
    Trial *trial = start(still);
    set_order(trial, GOOD_IRON, (MarketOrder){.buy_to_t = 6300, .most_price = 100});
    set_order(trial, GOOD_SILICON, (MarketOrder){.buy_to_t = 9000, .most_price = 2.2 * 2});
    set_order(trial, GOOD_RARE_EARTHS, (MarketOrder){.sell_from_t = 2400, .least_price = 0.1});
    set_order(trial, GOOD_DEUTERIUM, (MarketOrder){.least_price = 1.8 / 2});
    trial_wait(trial, 30);
    ck_assert_int_eq(stock(trial)[GOOD_IRON], 6300);
    ck_assert_double_eq_tol(stock(trial)[GOOD_SILICON], 3000 + 1000, 1.5);
    ck_assert_int_eq(stock(trial)[GOOD_RARE_EARTHS], 2400);
    ck_assert_double_eq_tol(stock(trial)[GOOD_DEUTERIUM], 1500 - 1000, 1.5);
    const Turnover *turnover = &player(trial)->trading.this_year;
    ck_assert_int_eq(player(trial)->money, 10000 + turnover->sold - turnover->bought);

    set_order(trial, GOOD_IRON, (MarketOrder){.buy_to_t = 99000, .most_price = 100});
    trial_accept(trial, PLAYER, (Command){COMMAND_SPENDING, .with.spending.reserve = 5000});
    trial_wait(trial, 30);
    ck_assert(player(trial)->money >= 5000 && player(trial)->money < 5020);
    assert_sound(trial);
    trial_end(trial);
}

static BuildingId queue_mines(Trial *trial, int32_t count)
{
    BuildingId mine = trial_find(trial, building, "mine");
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_BUILD, .place = trial->earth, .with.build = {mine, count}});
    return mine;
}

static Reason hurry(Trial *trial, Place colony, QueueKind queue, int64_t work)
{
    return sim_command(trial->sim,
                       &(Command){COMMAND_HURRY, PLAYER, .with.hurry = {colony, queue, work}});
}

/* A mine is 90 days' work, which doubles the price: the mean is 1 / ln 2 of the first. */
TEST(hurrying_finishes_a_building_at_once_and_the_next_costs_double)
{
    Trial *trial = start(still);
    BuildingId mine = queue_mines(trial, 9);
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_BUILDINGS, 0), REASON_NONE);
    ck_assert_int_eq(trial_colony(trial, trial->earth)->buildings[mine], 1);
    ck_assert_int_eq(stock(trial)[GOOD_IRON], 6000 - 260);
    ck_assert_double_eq_tol(player(trial)->money, 10000 - 900 - 900 / log(2), 2);
    player(trial)->bonus[MODIFIER_HURRY_COST] = -25;
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_BUILDINGS, 5000), REASON_NONE);
    ck_assert_int_eq(trial_colony(trial, trial->earth)->buildings[mine], 2);
    double left = 10000 - 2 * 900 - (1 + 2 * 0.75) * 900 / log(2);
    ck_assert_double_eq_tol(player(trial)->money, left, 3);
    player(trial)->money = 2000;
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_BUILDINGS, 0), REASON_NO_MONEY);
    trial_wait(trial, 2);
    ck_assert_int_eq(player(trial)->money, 2000 - 900); /* the third's own, and nothing twice */
    assert_sound(trial);
    trial_end(trial);
}

TEST(hurrying_launches_a_ship_and_is_refused_where_no_work_could_be_done)
{
    Trial *trial = start(still);
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_SHIPS, 0), REASON_MALFORMED);
    ck_assert_int_eq(hurry(trial, empire_of(trial->sim, RIVAL)->capital, QUEUE_SHIPS, 0),
                     REASON_NO_COLONY);
    DesignId scout = (DesignId)trial_find(trial, preset, "scout");
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_BUILD_SHIPS, .place = trial->earth, .with.ships = {scout, 2}});
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_SHIPS, 0), REASON_NONE);
    trial_wait(trial, 1);
    ck_assert_ptr_nonnull(trial_last(trial, EVENT_SHIP_LAUNCHED));
    ck_assert_int_eq(trade(trial, GOOD_SILICON, -stock(trial)[GOOD_SILICON]), REASON_NONE);
    queue_mines(trial, 1);
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_BUILDINGS, 0), reason_lacks(GOOD_SILICON));
    trial_colony(trial, trial->earth)->blockader = RIVAL;
    ck_assert_int_eq(hurry(trial, trial->earth, QUEUE_SHIPS, 1), REASON_BLOCKADED);
    trial_end(trial);
}

static uint64_t hash_after_spending(OrrTime tick)
{
    Trial *trial = start(STILL_RULES("\"elasticity\": 1"));
    BuildingId mine = queue_mines(trial, 9);
    set_order(trial, GOOD_IRON, (MarketOrder){.buy_to_t = 6000, .most_price = 2});
    trial_accept(trial, PLAYER, (Command){COMMAND_SPENDING, .with.spending = {0, 2}});
    trial_run(trial, 30 * ORR_DAY, tick);
    /* It buys the 90 days that double the price, beside the 30 that have passed. */
    const Colony *earth = trial_colony(trial, trial->earth);
    ck_assert_int_eq(earth->buildings[mine], 1);
    ck_assert_double_eq_tol(earth->queues[QUEUE_BUILDINGS].projects[0].done, 300, 4);
    trial_run(trial, 150 * ORR_DAY, tick);
    assert_sound(trial);
    uint64_t hash = orr_pulse_hash(trial->pulse);
    trial_end(trial);
    return hash;
}

TEST(a_standing_order_hurries_up_to_its_price_with_one_outcome_at_any_tick)
{
    ck_assert_uint_eq(hash_after_spending(ORR_HOUR), hash_after_spending(30 * ORR_DAY));
}

TEST(the_ai_spends_a_windfall_on_ore_and_work)
{
    Trial *trial =
        trial_start((TrialDef){.seed = 1,
                               .all_ai = true,
                               .patch = "{\"rules\": {\"campaign\": {\"start\": {\"money\": "
                                        "60000}, \"market\": {\"opening_days\": 0}}}}"});
    trial_wait(trial, 370);
    const Turnover *turnover = &player(trial)->trading.last_year;
    ck_assert_int_gt(turnover->bought, 5000);
    ck_assert_int_gt(turnover->hurried, 5000);
    ck_assert_int_gt(player(trial)->money, 0);
    assert_sound(trial);
    trial_end(trial);
}
