/* What mods add to the screens, with a real mouse and keyboard. */
#include "support/player.h"

#define EXAMPLE(name) "--mod '" TEST_SOURCE_DIR "/assets/examples/" name "' "

TEST(a_story_is_answered_and_the_console_sets_up_a_button_that_starts_a_bar)
{
    if (!player_start("--new --seed 1 --tick 30d --journal j " EXAMPLE("signal")
                          EXAMPLE("green-worlds")))
        return;
    player_key("space");
    player_wait("shows(\"The big dish on Earth\") and (.running | not)");
    player_assert_nothing_clipped();
    player_click("story/choice.answer");
    player_wait("widget(\"story\") == null");

    player_key("F4");
    ck_assert_int_eq(test_run("xdotool type 'orrery.galaxy.player.home:body([[mars]])"
                              ":add_colony{owner=orrery.galaxy.player}'")
                         ->status,
                     0);
    player_key("Return");
    player_wait(".colonies | length == 2");
    player_key("Escape");
    player_key("3");
    player_click("colony/list/at.0.5");
    player_click("%s", player_read("first(.widgets[] | select(.text == \"Seed the air\")).id"));
    player_wait("shows(\"Seeding the air\")");
    const TestRun *run =
        test_run("cd '%s' && orrery-tool replay j " EXAMPLE("signal") EXAMPLE("green-worlds"),
                 test_folder());
    assert_contains(run->out, "\"colonies\": 2");
}

TEST(the_language_is_picked_in_the_settings_and_a_scenario_in_the_menu)
{
    if (!player_start(EXAMPLE("centauri-war")))
        return;
    player_click("menu/settings");
    player_click("settings/general/language");
    player_click(
        "%s",
        player_read("last(.widgets[] | select(.text == \"Français (traduit par une IA)\")).id"));
    player_wait("shows(\"Langue\")");
    player_key("Escape");
    player_click("menu/scenarios");
    player_wait("shows(\"Une leçon de combat\")");
    player_click("menu/scenario");
    player_click("%s", player_read("last(.widgets[] | select(.text == \"The Centauri war\")).id"));
    player_wait("shows(\"The Kessari hold Proxima\")");
    player_click("%s", player_read("first(.widgets[] | select(.text == \"Commencer\")).id"));
    player_wait("shows(\"They are coming\") and shows(\"1 janv. 2050\")");
}
