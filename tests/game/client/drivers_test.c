/* The screen of mass drivers, worked as a player would. */
#include "game/client/screens/drivers/drivers_view.h"
#include "game/client/table.h"
#include "game/sim/economy/colonies.h"
#include "support/base_game.h"

#include <string.h>

static void found_quarries(OrrSystem *sol, void *context)
{
    const Table *table = context;
    const Sim *sim = sim_of(sol);
    BuildingCount drivers = {driver_best_building(sim->rules, empire_of(sim, PLAYER)), 2};
    const char *const bodies[] = {"mars", "moon", "ceres"};
    for (size_t i = 0; i < ORR_COUNT(bodies); i++)
        colony_appear(sol, table_body(table, bodies[i]).index, PLAYER, 0, &drivers, 1)
            .colony->stock[GOOD_IRON + i] = 50000;
}

static Table *open_with_quarries(TableDef def)
{
    Table *table = table_open(def);
    orr_pulse_edit(table->sim->pulse, 0, found_quarries, table);
    table_run(table, 1);
    return table;
}

static void click_destination(Table *table, const char *body)
{
    char id[64];
    table_click(table,
                orr_text_format(id, sizeof id, "drivers/to/%u", table_body(table, body).index));
}

static void run_for_days(Table *table, OrrTime days)
{
    for (OrrTime end = table->screen->snapshot->date + days * ORR_DAY;
         table->screen->snapshot->date < end;)
        table_run(table, end - table->screen->snapshot->date);
}

static void open_drivers_at(Table *table, const char *body)
{
    screen_open_at(table->screen, "drivers", table_body(table, body));
    table_draw(table);
}

TEST(with_no_other_colony_the_windows_to_mars_can_be_seen_but_not_used)
{
    Table *table = table_open((TableDef){.flags.screen = "economy"});
    table_click(table, "economy/page/2");
    table_click(table, "economy/freight/pool/drivers");
    ck_assert_str_eq(table_screen_name(table), "drivers");
    ck_assert_ptr_nonnull(table_text(table, "Earth to Mars"));
    ck_assert(table_widget(table, "drivers/status/aim")->disabled);
    table_assert_nothing_clipped(table);
    table_assert_all_worded(table);
    table_click(table, "drivers/status/build");
    ck_assert_ptr_nonnull(table_text(table, "1 queued"));
    click_destination(table, "mercury");
    ck_assert_ptr_nonnull(table_text(table, "No window is open"));
}

TEST(a_player_aims_sees_the_packet_leave_on_the_date_shown_and_holds)
{
    Table *table = open_with_quarries((TableDef){0});
    open_drivers_at(table, "mars");
    ck_assert_ptr_nonnull(table_text(table, "Mars to Earth"));
    Launch shown = ((const DriversState *)table->screen->state)->windows.first;
    table_click(table, "drivers/status/aim");
    const Driver *driver = snapshot_driver(table->screen->snapshot, table_body(table, "mars"));
    ck_assert(driver->to == table_body(table, "earth").index && !driver->automatic);
    run_for_days(table, (shown.depart - table->screen->snapshot->date) / ORR_DAY + 2);
    open_drivers_at(table, "mars");
    const Packet *packet = table->screen->snapshot->packets;
    while (packet->from != table_body(table, "mars").index)
        packet++;
    ck_assert(packet->depart == shown.depart && packet->arrive == shown.arrive);
    ck_assert_ptr_nonnull(table_text(table, "2 kt to Earth"));
    table_assert_nothing_clipped(table);
    table_assert_all_worded(table);
    table_click(table, "drivers/status/hold");
    ck_assert_ptr_nonnull(table_text(table, "are holding"));
}

TEST(the_plot_says_of_the_next_launch_that_it_is_open_and_of_a_dash_that_it_is_not)
{
    Table *table = open_with_quarries((TableDef){0});
    open_drivers_at(table, "mars");
    const Windows *windows = &((const DriversState *)table->screen->state)->windows;
    OrrRect plot = table_widget(table, "drivers/plot")->rect;
    double flight_s = (double)(windows->first.arrive - windows->first.depart);
    OrrVec2 at;
    at.x = plot.x +
           plot.width * (float)(((double)windows->first.depart - windows->grid.first_departure_s) /
                                windows_span_s(&windows->grid)) +
           1;
    at.y =
        plot.y +
        plot.height * (float)(1 - (flight_s / windows->grid.flight_step_s - 1) / (PLOT_SIDE - 1)) +
        1;
    table_point_at(table, at);
    table_wait(table, 1);
    ck_assert_ptr_nonnull(table_text(table, "of 12 km/s"));
    OrrColour open = ((const DriversState *)table->screen->state)->hovered_colour;
    ck_assert_int_gt(open.g, open.r);
    at.y = plot.y + plot.height - 10;
    table_point_at(table, at);
    table_wait(table, 1);
    OrrColour shut = ((const DriversState *)table->screen->state)->hovered_colour;
    ck_assert_int_gt(shut.r, shut.g);
}

TEST(every_route_can_be_drawn_in_the_smallest_window)
{
    Table *table = open_with_quarries((TableDef){.width = 1024, .height = 576});
    const char *const routes[][2] = {
        {"moon", "earth"}, {"earth", "moon"}, {"ceres", "mars"}, {"mars", "io"}};
    for (size_t i = 0; i < ORR_COUNT(routes); i++) {
        open_drivers_at(table, routes[i][0]);
        click_destination(table, routes[i][1]);
        table_click(table, "drivers/later");
        table_assert_nothing_clipped(table);
        table_assert_all_worded(table);
    }
}

TEST(drivers_that_nobody_will_aim_ask_for_the_player)
{
    Table *table = open_with_quarries((TableDef){0});
    screen_send(table->screen,
                &(Command){COMMAND_AUTOMATION, .with.governor = {AREA_FREIGHT, AUTOMATION_MANUAL}});
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "have nowhere to throw"));
    screen_send(table->screen,
                &(Command){COMMAND_AUTOMATION, .with.governor = {AREA_FREIGHT, AUTOMATION_AUTO}});
    table_draw(table);
    ck_assert_ptr_null(table_text(table, "have nowhere to throw"));
}
