/* The screen "If I change nothing", and when the client asks for a forecast. */
#include "game/client/table.h"
#include "support/base_game.h"

#include "game/client/shell/shell.h"
#include "game/client/widgets/pieces.h"
#include "game/content/kinds.h"
#include "game/sim/core/world.h"

static void queue_labs(Table *table, int32_t count)
{
    BuildingId lab = rules_find(table->screen->rules, "buildings", "lab");
    screen_send(table->screen, &(Command){COMMAND_BUILD, .place = table_body(table, "earth"),
                                          .with.build = {lab, count}});
    table_draw(table);
}

TEST(an_order_is_listed_on_the_date_that_it_then_finishes_and_leads_to_its_colony)
{
    Table *table = table_open((TableDef){.flags.screen = "system"});
    ck_assert_uint_eq(table->forecasts_asked, 0);
    table_key(table, 'a');
    ck_assert_ptr_nonnull(table_text(table, "If I change nothing"));
    ck_assert_ptr_null(table_text(table, " built"));
    queue_labs(table, 3);
    ck_assert_ptr_nonnull(table_text(table, "× 3 built"));
    OrrTime shown = screen_forecast(table->screen)->predictions[0].event.date;
    ck_assert_ptr_nonnull(table_text(table, units_date(table->screen, shown)));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);

    table_click(table, "ahead/group/2");
    ck_assert_ptr_null(table_text(table, "× 3 built"));
    ck_assert_ptr_nonnull(table_text(table, "Nothing is left to build"));
    table_click(table, "ahead/lines/row.0");
    ck_assert_str_eq(table_screen_name(table), "colony");
    ck_assert(place_equal(table->screen->selected, table_body(table, "earth")));

    table_run(table, ORR_YEAR * 3);
    const Event *built = table->screen->log;
    while (built < table->screen->log + table->screen->log_count && built->kind != EVENT_BUILT)
        built++;
    ck_assert(built < table->screen->log + table->screen->log_count);
    ck_assert_int_eq(built->date, shown);
}

TEST(a_longer_look_reaches_the_end_of_the_ore_at_home)
{
    Table *table = table_open((TableDef){.flags.screen = "ahead"});
    table_click(table, "ahead/group/3");
    ck_assert_ptr_nonnull(table_text(table, "Nothing will run out"));
    table_click(table, "ahead/span/3");
    ck_assert_ptr_nonnull(table_text(table, "run to Jan 2070"));
    ck_assert_ptr_nonnull(table_text(table, "Rare earths is mined out"));
}

TEST(a_late_campaign_is_all_in_words_in_the_smallest_window)
{
    Table *table =
        table_open((TableDef){.width = 1024, .height = 576, .years = 15, .flags.screen = "ahead"});
    for (Area area = 0; area < (Area)GOVERNOR_COUNT; area++)
        screen_send(table->screen,
                    &(Command){COMMAND_AUTOMATION, .with.governor = {area, AUTOMATION_AUTO}});
    table_draw(table);
    ck_assert_uint_gt(screen_forecast(table->screen)->prediction_count, 10);
    table_assert_all_worded(table);
    for (EventKind kind = 0; kind < event_kinds.count; kind++) {
        const char *key = words_format(table->screen, "ahead.event.%s", event_kinds.names[kind]);
        if (event_def(kind)->foretold)
            ck_assert_str_ne(say(table->screen, key), key);
    }
}

TEST(a_running_clock_lets_a_forecast_finish_and_an_order_does_not)
{
    Table *table = table_open((TableDef){.flags.screen = "ahead"});
    table->forecasts_asked = 0;
    table_wait(table, 1);
    ck_assert_uint_eq(table->forecasts_asked, 0);
    table->forecast_is_slow = true;
    screen_set_running(table->screen, true);
    table_draw(table);
    ck_assert_uint_eq(table->forecasts_asked, 1);
    OrrArena arena = {0};
    ClockState clock = table->client->campaign_view.clock;
    for (int day = 0; day < 3; day++) {
        orr_pulse_advance(sim_pulse(table->sim), table->screen->snapshot->date + ORR_DAY);
        client_show(table->client, sim_snapshot(table->sim, PLAYER, true, &arena), clock);
        table_wait(table, 0.3);
    }
    ck_assert_uint_eq(table->forecasts_asked, 1);
    queue_labs(table, 1);
    ck_assert_uint_eq(table->forecasts_asked, 2);
    orr_arena_release(&arena);
}

TEST(a_forecast_from_a_later_date_is_not_shown)
{
    Table *table = table_open((TableDef){.flags.screen = "ahead"});
    OrrArena arena = {0};
    const Snapshot *earlier = sim_snapshot(table->sim, PLAYER, true, &arena);
    table_run(table, 100 * ORR_DAY);
    table_draw(table);
    ck_assert_int_gt(screen_forecast(table->screen)->from, earlier->date);
    table->forecast_is_slow = true;
    client_show(table->client, earlier, (ClockState){.requests_done = UINT32_MAX});
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "Looking ahead"));
    table->forecast_is_slow = false;
    table_draw(table);
    ck_assert_int_eq(screen_forecast(table->screen)->from, earlier->date);
    table_close();
    orr_arena_release(&arena);
}
