/* The first flight, played in a real window: from the menu to Mars, and on to another star. */
#include "support/player.h"

#include <stdio.h>
#include <stdlib.h>

static void zoom_from_the_kuiper_belt_to_the_moon(void)
{
    player_point_on_map("Sun");
    for (int turns = 0; turns < 20 && !player_sees(".map.view_au > 45"); turns++)
        player_wheel(-4);
    player_wait(".map.moving == false");
    player_assert(".map.view_au > 45 and any(.map.places[]; .name == \"Pluto\")");

    player_key("slash");
    player_type("moon");
    player_key("Return");
    player_wait(".selected.name == \"Moon\" and .map.focus.name == \"Moon\"");
    player_point_on_map("Moon");
    /* The Moon's radius is 0.0000116 au. */
    for (int turns = 0; turns < 20 && !player_sees(".map.view_au < 0.00005"); turns++)
        player_wheel(4);
    player_assert(".map.view_au < 0.00005 and shows(\"0.17 g\")");
    player_assert_nothing_clipped();
    player_click("system/inner");
}

static void survey_mars(const char *ship)
{
    player_point_on_map(ship);
    player_press(PLAYER_LEFT, NULL);
    player_assert(".selected.name == fleet(\"survey\").name");

    player_point_on_map("Mars");
    player_wait(
        "shows(\"Right-click: Survey Mars\") and shows(\"Arrives: \") and shows(\"Fuel: \")");
    player_assert_nothing_clipped();
    char promised[64];
    snprintf(promised, sizeof promised, "%s",
             player_read(".widgets[].text | select(startswith(\"Done: \"))[6:]"));
    long fuel_kg = strtol(player_read("fleet(\"survey\").fuel_kg"), NULL, 10);
    player_press(PLAYER_RIGHT, NULL);
    player_assert(
        "fleet(\"survey\").orders | map([.kind, .place.name]) == [[\"survey\", \"Mars\"]]");

    player_click("time/tick/6");
    player_assert(".tick_s == 5 * 86400 and .date == \"2050-01-01T00:00:00\"");
    player_key("space");
    player_wait(".running == false and (.stops | length > 0)");
    player_assert("any(.stops[]; .kind == \"body_surveyed\" and (.text | contains(\"Mars\")))");
    player_assert("fleet(\"survey\") | .at.name == \"Mars\" and .fuel_kg < %ld", fuel_kg);
    /* It stopped at the second of the event, on the day promised, and not at the end of a tick. */
    player_assert(".stops[0].date == .date and (.date | endswith(\"T00:00:00\") | not)");
    player_assert("(.date + \"Z\" | fromdate | strftime(\"%%-d %%b %%Y\")) == \"%s\"", promised);
    player_assert("shows(\"Stopped\") and .alerts_sounded > 0");
    player_assert_nothing_clipped();

    player_click("stop.0/go");
    player_assert(
        ".map.focus.name == \"Mars\" and .selected.name == \"Mars\" and shows(\"Deuterium\")");
}

static void go_through_the_first_point(const char *ship)
{
    player_click("system/outliner/fleet.%s", player_read("fleet(\"survey\").id"));
    player_click("system/points");
    player_click("time/tick/7");
    player_point_on_map("Point A");
    player_press(PLAYER_RIGHT, NULL);
    player_run_until("jump_point");
    player_assert(".systems | length == 1 and .[0].points[0] == \"jump\"");

    player_point("system/outliner/point.0");
    player_wait("shows(\"Right-click: Go through Jump point A\")");
    player_press(PLAYER_RIGHT, NULL);
    player_run_until("new_system");
    player_click("stop.0/go");
    player_assert(
        "fleet(\"survey\").system == \"Alpha Centauri\" and .map.system == \"Alpha Centauri\"");
    player_point_on_map(ship);
    player_assert("shows(\"Jump to Sol\")");
    player_assert_nothing_clipped();
}

TEST(survey_ship_meets_mars_then_jumps_to_alpha_centauri)
{
    if (!player_start("--seed 1"))
        return;
    player_assert(".screen == \"menu\"");
    player_click("menu/quick_start");
    player_wait(".screen == \"system\" and .date == \"2050-01-01T00:00:00\" and .running == false");
    char ship[64];
    snprintf(ship, sizeof ship, "%s", player_read("fleet(\"survey\").name"));

    zoom_from_the_kuiper_belt_to_the_moon();
    survey_mars(ship);
    go_through_the_first_point(ship);

    player_click("top/menu");
    player_click("menu/quit");
    player_click("menu/confirm/yes");
    ck_assert_int_eq(player_wait_for_exit(), 0);
    ck_assert_str_eq(test_run("cat '%s/game.log'", test_folder())->out, "");
}
