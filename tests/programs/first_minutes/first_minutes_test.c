/* A new player's first minutes, with real clicks in a real window. Every wait is for something in
 * the game, never for a time, and the clock is stopped whenever the player acts. */
#include "support/player.h"

#include <stdio.h>

#define EARTH ".colonies[] | select(.name == \"Earth\")"
#define MARS ".colonies[] | select(.name == \"Mars\")"

static bool start_from_the_menu(void)
{
    if (!player_start("--seed 1"))
        return false;
    player_click("menu/quick_start");
    player_wait(".screen == \"system\" and .date == \"2050-01-01T00:00:00\" and .running == false");
    return true;
}

/* The checklist is on that step, and says so. */
static void expect_step(int step, const char *title)
{
    player_click("top/system");
    player_wait(".screen == \"system\" and .checklist_step == %d and shows(\"%s\")", step, title);
    player_assert_nothing_clipped();
}

static void show_me(const char *screen)
{
    player_click("system/checklist/show");
    player_wait(".screen == \"%s\"", screen);
}

static void right_click_on_map(const char *name)
{
    player_point_on_map(name);
    player_press(PLAYER_RIGHT, NULL);
}

static void survey_mars(void)
{
    expect_step(0, "Survey Mars");
    show_me("system");
    player_wait(".selected.name == fleet(\"survey\").name");
    right_click_on_map("Mars");
    player_wait("fleet(\"survey\").orders | map([.kind, .place.name]) == [[\"survey\", \"Mars\"]]");

    expect_step(1, "Run until it is done");
    player_click("time/tick/7");
    player_run_until("body_surveyed");
    player_assert("fleet(\"survey\").at.name == \"Mars\" and .systems[0].surveyed == 2");
}

static void read_the_forecast(void)
{
    expect_step(2, "Read the ore forecast");
    show_me("economy");
    player_wait("shows(\"Rare earths will be the first worry\") and shows(\"Runs out\")");
    player_assert_nothing_clipped();
}

static void queue_a_building_and_a_technology(void)
{
    expect_step(3, "Queue a building and a technology");
    show_me("colony");
    player_assert(EARTH " | .buildings_queued == 0");
    player_click("colony/buildings/mine/build");
    player_wait(EARTH " | .buildings_queued == 1");
    player_assert_nothing_clipped();

    expect_step(3, "Queue a building and a technology");
    show_me("research");
    player_click("research/tree/add.ore-sorting");
    player_wait(".research_queued == 1");
}

static void found_an_outpost(void)
{
    expect_step(4, "Found an outpost");
    show_me("system");
    player_wait(".selected.name == fleet(\"colony\").name");
    right_click_on_map("Mars");
    player_wait("fleet(\"colony\").orders | map(.kind) == [\"colonise\"]");
    player_run_until("colony_founded");
    player_assert("(" MARS " | .stock.people > 0) and all(.fleets[]; .role != \"colony\")");
}

static void choose_a_role(void)
{
    expect_step(5, "Choose what it is for");
    show_me("colony");
    player_assert(MARS " | .stock.fuel < 500 and .target.fuel < 1000");
    player_click("colony/role");
    player_click("colony/roles/depot");
    player_wait(MARS " | .target.fuel == 1000");
    player_click("colony/stock/target.iron/value");
    player_type("300");
    player_key("Return");
    player_wait(MARS " | .target.iron == 300");
    player_assert_nothing_clipped();
}

static void find_a_jump_point_and_go_through(void)
{
    expect_step(6, "Find a jump point");
    show_me("system");
    player_wait(".selected.name == fleet(\"survey\").name");
    right_click_on_map("Point A");
    player_run_until("jump_point");
    player_assert(".systems[0].points[0] == \"jump\"");

    expect_step(7, "Go through");
    show_me("system");
    /* The ship is on top of the point on the map, so the list is the surer aim. */
    player_point("system/outliner/point.0");
    player_press(PLAYER_RIGHT, NULL);
    player_run_until("new_system");
    player_assert("(.systems | length == 2) and fleet(\"survey\").system != \"Sol\"");
}

TEST(checklist_leads_from_the_menu_to_another_star)
{
    if (!start_from_the_menu())
        return;
    survey_mars();
    read_the_forecast();
    queue_a_building_and_a_technology();
    found_an_outpost();
    choose_a_role();
    find_a_jump_point_and_go_through();
    expect_step(8, "Those are the basics");

    /* What was only asked for has happened in the meantime. */
    player_assert(MARS " | .stock.fuel > 500");
    player_assert(EARTH " | .buildings_queued == 0");
    ck_assert_str_eq(test_run("cat '%s/game.log'", test_folder())->out, "");
}

TEST(ship_of_ones_own_design_is_built_and_takes_orders)
{
    if (!start_from_the_menu())
        return;
    player_click("top/designer");
    player_click("designer/new");
    player_click("designer/parts/infrared-laser");
    player_click("designer/parts/steel-armour");
    player_click("designer/fitted/steel-armour/more");
    player_click("designer/save");
    player_click("designer/build");
    player_click("designer/yards/yard.0");
    player_click("designer/yards/close");
    player_wait("(" EARTH " | .ships_queued == 1) and shows(\"1 ship on order\")");
    player_assert_nothing_clipped();

    player_click("time/tick/7");
    player_key("space");
    player_wait("any(.fleets[]; .role == \"warship\") and .running == false");
    player_assert("fleet(\"warship\") | .name == \"Prototype 1\" and .at.name == \"Earth\"");

    player_click("top/fleets");
    player_click("fleets/filter");
    player_type("proto");
    player_click("fleets/list/row.0");
    player_click("fleets/new.move");
    player_type("venus");
    player_wait("shows(\"Move to Venus\") and shows(\"Fuel burned\")");
    player_click("fleets/order/give");
    player_wait("fleet(\"warship\").orders | map([.kind, .place.name]) == [[\"move\", \"Venus\"]]");
    player_assert_nothing_clipped();
    player_run_until("arrived");
    player_assert("fleet(\"warship\").at.name == \"Venus\"");
}
