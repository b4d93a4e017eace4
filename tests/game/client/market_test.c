/* The market's page, and the button that hurries a queue. */
#include "game/client/table.h"
#include "support/base_game.h"

static const Empire *empire(const Table *table)
{
    return &table->screen->snapshot->empire;
}

static const Colony *capital(const Table *table)
{
    return snapshot_colony(table->screen->snapshot, empire(table)->capital);
}

TEST(the_market_appears_after_two_years_and_trades_the_mineral_that_is_picked)
{
    Table *table = table_open((TableDef){.flags.screen = "economy"});
    ck_assert_ptr_null(table_text(table, "Market"));
    for (int stops = 0; stops < 30 && !table_text(table, "The ore market has opened"); stops++)
        table_run(table, 30 * ORR_DAY);
    table_click(table, "economy/page/5");
    table_click(table, "economy/market/prices/row.1");
    int64_t before_t = capital(table)->stock[GOOD_SILICON], money = empire(table)->money;
    table_click(table, "economy/market/trade/market.lot/more");
    table_click(table, "economy/market/trade/buy");
    ck_assert_int_eq(capital(table)->stock[GOOD_SILICON], before_t + 600);
    table_click(table, "economy/market/trade/sell");
    ck_assert_int_eq(capital(table)->stock[GOOD_SILICON], before_t);
    ck_assert_int_lt(empire(table)->money, money);

    table_click(table, "economy/market/trade/market.buys");
    table_click(table, "economy/market/trade/market.sells");
    table_click(table, "economy/market/trade/market.buy_to/more");
    table_click(table, "economy/market/spending/hurry.standing");
    const MarketOrder *order = &empire(table)->trading.orders[GOOD_SILICON];
    ck_assert(order->buy_to_t == 2500 && order->most_price > 0 && order->least_price > 0);
    ck_assert(empire(table)->trading.spending.hurry_price > 0);
    ck_assert_ptr_nonnull(table_text(table, "1.80 cr"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

TEST(the_first_thing_in_a_queue_can_be_finished_for_money)
{
    Table *table = table_open((TableDef){.flags.screen = "colony"});
    int32_t mines = capital(table)->buildings[0];
    screen_send(table->screen,
                &(Command){COMMAND_BUILD, .place = empire(table)->capital, .with.build = {0, 2}});
    table_draw(table);
    table_click(table, "colony/queues/building.0/hurry");
    table_assert_all_worded(table);
    table_click(table, "colony/queues/building.0/prices/finish");
    ck_assert_int_eq(capital(table)->buildings[0], mines + 1);
}
