/* What the client books in the solar loop, and what it defers to spare time. */
#include "game/client/shell/shell.h"
#include "game/client/table.h"
#include "support/base_game.h"

#include <stdio.h>

enum { ROCKS = 300000 };

/* Rock n is n metres across, so the last of them is the largest. */
static Table *open_with_a_catalogue(const char *screen)
{
    test_write_file("mod.json", "{\"id\": \"rocks\"}");
    FILE *file = fopen(test_write_file("catalogs/rocks.csv", ""), "w");
    fputs("name,e,q,i,om,w,tp,diameter\n", file);
    for (int n = 1; n <= ROCKS; n++)
        fprintf(file, "%d Rock %d,0.1,2.5,3,%d,9,2460000.5,%.3f\n", n, n, n % 360, n / 1000.0);
    fclose(file);
    Table *table = table_open((TableDef){.mod = test_folder(), .flags.screen = screen});
    table->is_hurried = true;
    return table;
}

static void finish_work(Table *table)
{
    table->is_hurried = false;
    table_draw(table);
}

static OrrBookingInfo booking_named(const Table *table, const char *name)
{
    OrrBookingInfo list[32];
    for (uint32_t i = orr_solar_list(table->client->def.solar, list, 32); i-- > 0;)
        if (strcmp(list[i].name, name) == 0)
            return list[i];
    return (OrrBookingInfo){0};
}

TEST(a_search_of_a_catalogue_is_sliced_and_lists_the_whole_name_and_then_the_largest)
{
    Table *table = open_with_a_catalogue(NULL);
    table_key(table, ORR_KEY_F3);
    table_key(table, '/');
    table_type(table, "rock 29");
    finish_work(table);
    ck_assert_str_eq(table_widget(table, "search/result.0")->text, "29 Rock 29");
    ck_assert_str_eq(table_widget(table, "search/result.1")->text, "299999 Rock 299999");
    ck_assert_str_eq(table_widget(table, "search/result.7")->text, "299993 Rock 299993");
    ck_assert_uint_gt(table->client->later.deferred[0].slices, 100);
    ck_assert(table_text(table, "Finding a body") && !table_text(table, "Searching"));
    table_assert_all_worded(table);
}

/* Draws one frame that leaves no time over at all. */
static void draw_with(Table *table, OrrInput input)
{
    client_draw(table->client, &input, table->screen->now_s);
}

static void type_and_enter_at_once(Table *table, const char *text)
{
    OrrInput input = {0};
    orr_text_copy(input.text, sizeof input.text, text);
    draw_with(table, input);
    draw_with(table, (OrrInput){.keys[ORR_KEY_ENTER] = {
                                    .pressed = true, .released = true, .repeated = true}});
    ck_assert(table_text(table, "Searching") && client_status(table->client).busy);
    table_assert_all_worded(table);
}

TEST(enter_waits_for_the_search_whether_it_is_for_the_map_or_for_an_order)
{
    Table *table = open_with_a_catalogue(NULL);
    table_key(table, '/');
    type_and_enter_at_once(table, "Rock 298765");
    finish_work(table);
    ck_assert_str_eq(name_of_place(table->screen, table->screen->selected), "298765 Rock 298765");

    screen_open_at(table->screen, "fleets", place_of_fleet(table_fleet(table, ROLE_SURVEY)));
    table_draw(table);
    table_click(table, "fleets/new.move");
    type_and_enter_at_once(table, "Rock 29");
    ck_assert_uint_eq(table_fleet(table, ROLE_SURVEY)->order_count, 0);
    table_draw(table);
    table_draw(table);
    const Fleet *fleet = table_fleet(table, ROLE_SURVEY);
    ck_assert_uint_eq(fleet->order_count, 1);
    ck_assert_str_eq(name_of_place(table->screen, fleet->orders[0].place), "29 Rock 29");
}

static bool count_slice(void *slices)
{
    return ++*(int *)slices < 3;
}

TEST(work_lapses_when_no_frame_asks_for_it_and_with_its_campaign)
{
    Table *table = table_open((TableDef){.width = 320, .height = 200});
    int slices = 0;
    screen_defer(table->screen, "count", count_slice, &slices);
    table_draw(table);
    screen_defer(table->screen, "count", count_slice, &slices);
    client_begin_game(table->client, NULL);
    client_use_spare_time(table->client, INT64_C(60000000000));
    ck_assert_int_eq(slices, 0);
    screen_defer(table->screen, "count", count_slice, &slices);
    client_use_spare_time(table->client, INT64_C(60000000000));
    ck_assert_int_eq(slices, 3);
}

TEST(a_notice_is_booked_on_venus_and_the_loop_may_idle_until_it_passes)
{
    Table *table = table_open((TableDef){.flags.screen = "research"});
    screen_notify(table->screen, ORR_TONE_PLAIN, "First");
    OrrBookingInfo booking = booking_named(table, "notice");
    ck_assert(booking.name && booking.planet == ORR_VENUS);
    ck_assert_uint_le(abs((int)booking.cycles_left - 7 * 60 * 7), 2); /* s, years, crossings */
    table_wait(table, 4);
    ck_assert(table_text(table, "First") && !client_status(table->client).busy);
    screen_notify(table->screen, ORR_TONE_PLAIN, "Second");
    table_wait(table, 4);
    ck_assert(!table_text(table, "First") && table_text(table, "Second"));
    table_key(table, ORR_KEY_F3);
    ck_assert(table_text(table, "A notice passes"));
    table_assert_nothing_clipped(table);
    table_key(table, ORR_KEY_F3);
    table_click(table, "notice.0/close");
    ck_assert_ptr_null(booking_named(table, "notice").name);
}

TEST(a_notice_outlasts_a_stall_in_which_it_could_not_be_read)
{
    Table *table = table_open((TableDef){.at_menu = true});
    screen_notify(table->screen, ORR_TONE_PLAIN, "Unread");
    table_wait(table, 60);
    ck_assert_ptr_nonnull(table_text(table, "Unread"));
    table_wait(table, 8);
    ck_assert_ptr_null(table_text(table, "Unread"));
}

TEST(the_overlay_finds_the_dearest_of_any_number_of_processors)
{
    Table *table = table_open((TableDef){.flags.screen = "log"});
    ProcessorCost costs[300];
    for (size_t i = 0; i < ORR_COUNT(costs); i++)
        costs[i] = (ProcessorCost){"base:cheap", 1, 1000};
    costs[ORR_COUNT(costs) - 1] = (ProcessorCost){"mod:dear", 1, 2000};
    ClockState clock = table->client->campaign_view.clock;
    clock.costs = costs;
    clock.cost_count = ORR_COUNT(costs);
    client_show(table->client, table->screen->snapshot, clock);
    table_key(table, ORR_KEY_F3);
    ck_assert_ptr_nonnull(table_text(table, "mod:dear"));
}

static void stay_put(void *context, const Travel *travel)
{
}

TEST(the_pace_of_a_replay_outlasts_neither_the_campaign_nor_the_program)
{
    const char *path = strdup(test_write_file("settings.json", "{\"tick_s\": 3600}"));
    Table *table = table_open((TableDef){.settings_path = path, .flags.screen = "log"});
    table->client->def.link.travel = stay_put;
    const ClockSettings *clock = &table->screen->settings.clock;
    travel_replay_campaign(table->screen);
    ck_assert(clock->tick > ORR_HOUR && clock->multiplier > 1);
    client_new_game(table->client, &table->setup);
    table_draw(table);
    ck_assert(clock->tick == ORR_HOUR && clock->multiplier == 1);

    travel_replay_campaign(table->screen);
    table_close();
    Settings saved;
    ck_assert(settings_load(path, &saved, NULL));
    ck_assert(saved.clock.tick == ORR_HOUR && saved.clock.multiplier == 1);
    free((char *)path);
}

TEST(a_changed_setting_is_written_once_it_has_rested)
{
    const char *path = strdup(test_write_file("settings.json", "{}"));
    Table *table = table_open((TableDef){.settings_path = path, .at_menu = true});
    OrrSolar *solar = table->client->def.solar;
    orr_solar_finish_task(solar, table->client->preferences.task);
    Settings read;
    for (int step = 0; step < 3; step++) {
        table->screen->settings.ui_scale = 1 + step / 8.0;
        table_wait(table, step < 2 ? 0.6 : 1.1);
        orr_solar_finish_task(solar, table->client->preferences.task);
        ck_assert(settings_load(path, &read, NULL));
        ck_assert_double_eq(read.ui_scale, step < 2 ? 0 : 1.25);
    }
    table_close();
    free((char *)path);
}
