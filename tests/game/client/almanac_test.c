/* The almanac's screen. */
#include "game/client/shell/shell.h"
#include "game/client/table.h"

static void look_for(Table *table, const char *text)
{
    table_click(table, "almanac/search");
    table_type(table, text);
    for (int frame = 0; frame < 8; frame++)
        table_draw(table);
}

TEST(going_to_an_eclipse_changes_nothing_and_gives_the_camera_back)
{
    Table *table = table_open((TableDef){0});
    MapView before = map_view(table->screen->map);
    OrrTime date = table->screen->snapshot->date;
    table_key(table, 'e');
    look_for(table, "30 Mar 2052");
    ck_assert(table_text(table, "Total solar eclipse") && table_text(table, "1 event,"));
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);

    table_click(table, "almanac/events/row.0/go");
    ck_assert(place_equal(map_view(table->screen->map).focus, table_body(table, "earth")));
    ck_assert(table_text(table, "°N 102.") && !table_text(table, "1 event,"));
    table_click(table, "almanac/play");
    table_wait(table, 0.5);
    ck_assert_ptr_nonnull(table_text(table, "30 Mar 2052 15:"));
    table_click(table, "almanac/list");

    table_key(table, '1');
    MapView after = map_view(table->screen->map);
    ck_assert(place_equal(after.focus, before.focus) && after.view_au == before.view_au &&
              after.tilt_rad == before.tilt_rad && after.turn_rad == before.turn_rad);
    ck_assert(table->screen->snapshot->date == date && table->screen->snapshot->alarm_count == 0);
}

TEST(run_until_then_stops_the_clock_at_the_eclipse)
{
    Table *table = table_open((TableDef){.flags.screen = "almanac"});
    look_for(table, "hybrid");
    table_click(table, "almanac/run");
    table_draw(table);
    ck_assert(table->running);
    ck_assert_str_eq(table_screen_name(table), "system");
    for (int stops = 0; stops < 20 && table->screen->snapshot->alarm_count > 0; stops++)
        table_run(table, ORR_YEAR);
    /* NASA has it at 20:42:50. */
    assert_contains(orr_date_format(table->screen->snapshot->date).text, "2050-05-20T20:42");
    ck_assert_ptr_nonnull(table_text(table, "Hybrid solar eclipse"));
}

TEST(the_search_takes_only_the_time_that_frames_leave_over)
{
    Table *table = table_open((TableDef){0});
    table->is_hurried = true;
    table_key(table, 'e');
    ck_assert_ptr_nonnull(table_text(table, "Searching"));
    table->is_hurried = false;
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "events, up to Dec 2109"));
    /* Every kind, from a planet that has many moons. */
    table_click(table, "almanac/planet");
    table_click(table, "almanac/planet/4");
    for (int kind = 1; kind <= 6; kind++) {
        char item[32];
        table_click(table, "almanac/kind");
        table_click(table, orr_text_format(item, sizeof item, "almanac/kind/%d", kind));
        table_assert_all_worded(table);
    }
}
