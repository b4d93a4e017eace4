/* Every screen can be read, at the start and in a war; and the clicks that matter, made for real.
 */
#include "support/player.h"

#include <string.h>

/* Pairs of texts whose rectangles share more than the blank margin of a line. A group of
 * choices or a stepper repeats the text of one of its parts, and is left out. */
#define OVERLAPS                                                                         \
    "[.widgets[].id | select(test(\"/(0|less)$\")) | sub(\"/[^/]*$\"; \"\")] as $groups" \
    " | [.widgets[] | select(.text != \"\" and (.id | IN($groups[]) | not))] as $all"    \
    " | [range($all | length) as $i | $all[$i] as $a | $all[$i + 1:][]"                  \
    " | select(.x + 2 < $a.x + $a.width and $a.x + 2 < .x + .width"                      \
    " and .y + 5 < $a.y + $a.height and $a.y + 5 < .y + .height)"                        \
    " | $a.text + \" / \" + .text] | join(\"; \")"

/* A missing string shows as its key, and a missing value as its {blank}. */
#define UNWORDED "[.widgets[].text | select(test(\"[a-z]\\\\.[a-z]|[{}]\"))] | join(\"; \")"

static void assert_readable(const char *screen)
{
    player_point_at(0, 719); /* where there is no tooltip */
    player_wait(".screen == \"%s\"", screen);
    const char *faults = player_read("(%s) + \"|\" + (%s)", UNWORDED, OVERLAPS);
    ck_assert_msg(strcmp(faults, "|") == 0, "%s has unworded|overlapping text: %s", screen, faults);
    player_assert_nothing_clipped();
}

static void read_every_screen(void)
{
    static const struct {
        const char *key, *screen;
    } screens[] = {{"2", "galaxy"},     {"3", "colony"},   {"4", "economy"},   {"5", "fleets"},
                   {"6", "designer"},   {"7", "research"}, {"8", "diplomacy"}, {"9", "log"},
                   {"a", "ahead"},      {"o", "people"},   {"e", "almanac"},   {"F1", "help"},
                   {"F10", "settings"}, {"1", "system"}};
    for (size_t i = 0; i < sizeof screens / sizeof screens[0]; i++) {
        player_key(screens[i].key);
        assert_readable(screens[i].screen);
    }
    player_click("top/menu");
    assert_readable("menu");
}

TEST(every_screen_is_readable_at_the_start)
{
    if (!player_start("--new --seed 1 --screen ending"))
        return;
    assert_readable("ending");
    player_click("ending/play_on");
    read_every_screen();
}

TEST(every_screen_is_readable_in_a_war)
{
    /* Late enough to have met a rival, and too early for one to have begun a war itself. */
    if (!player_start("--new --seed 1 --skip-to 2060-01-01 --screen diplomacy "
                      "--set base:stories=off --set base:pirates=off"))
        return;
    player_click("diplomacy/war");
    player_click("diplomacy/ask/confirm");
    player_wait("shows(\"takes effect at midnight\")");
    /* The end of a notice stops nothing, though other news on the way may. */
    player_click("time/tick/6");
    while (!player_sees("shows(\"At war since\")"))
        player_click("time/step");
    while (player_sees(".stops | length > 0"))
        player_click("stop.0/close");
    /* The time bar has room for only the start of a passing notification. */
    player_wait("all(.widgets[]; .id != \"time/latest\")");
    read_every_screen();
}

TEST(names_of_a_thousand_stars_keep_apart)
{
    if (!player_start("--new --seed 1 --systems 1000 --screen galaxy"))
        return;
    assert_readable("galaxy");
    player_click("galaxy/all");
    player_wait("[.widgets[] | select(.id | startswith(\"galaxy/star.\"))] | length == 1000");
    assert_readable("galaxy");
    player_assert("[.widgets[] | select(.text == \"Sol\")] | length == 2"); /* chart and panel */
}

TEST(a_new_player_queues_research_sends_a_ship_and_moves_a_key)
{
    if (!player_start("--new --seed 1 --screen research"))
        return;
    player_click("research/tree/add.modular-works");
    player_wait(".research_queued == 2"); /* with the ore sorting that it needs */

    player_click("top/galaxy");
    player_click("galaxy/system.0/fleet.%s", player_read("fleet(\"survey\").id"));
    player_point("galaxy/star.0");
    player_press(PLAYER_RIGHT, NULL);
    player_wait("fleet(\"survey\").orders[0].kind == \"survey\"");

    player_click("top/settings");
    player_click("settings/keys/log");
    player_key("l");
    player_click("top/help");
    player_wait("shows(\"Log: L\")");
    player_key("l");
    player_wait(".screen == \"log\"");
}
