/* Installing, disabling and editing mods while the game runs, in a real window. */
#include "support/commands.h"
#include "support/player.h"

#define SMALL "--seed 1 --systems 12 --rivals 1 "

static void install_renamer(void)
{
    test_write_file("user/mods/renamer/mod.json",
                    "{\"id\": \"renamer\", \"name\": \"Renamer\", \"version\": \"1.2.0\"}");
    test_write_file("user/mods/renamer/data/a.json",
                    "{\"bodies\": {\"mars\": {\"name\": \"Ares\"}}}");
    test_write_file("user/mods/renamer/strings/en/a.json", "{\"mods.rescan\": \"Look again\"}");
}

static const TestRun *run_offscreen(const char *flags)
{
    return test_run("cd '%s' && SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy orrery --user-dir "
                    "user --size 1024x576 --frames 3 --state state.json %s",
                    test_folder(), flags);
}

TEST(a_missing_comma_in_mod_json_is_listed_and_the_menu_still_opens)
{
    test_write_file("user/mods/comma/mod.json", "{\"id\": \"comma\"\n \"name\": \"Comma\"}");
    if (!player_start(""))
        return;
    player_assert(".screen == \"menu\" and shows(\"A mod was left out\")");
    player_click("menu/mod_warning");
    player_wait(".screen == \"mods\" and shows(\"Broken\") and shows(\"comma/mod.json:2:\")");
    player_assert_nothing_clipped();
    ck_assert_str_eq(test_run("grep -c comma/mod.json:2: '%s/game.log'", test_folder())->out,
                     "1\n");

    test_write_file("user/mods/comma/mod.json", "{\"id\": \"comma\", \"name\": \"Comma\"}");
    player_wait("shows(\"2. Comma\") and (shows(\"Broken\") | not)");
}

TEST(a_broken_font_is_fatal_only_in_a_mod_given_by_flag)
{
    test_write_file("user/mods/font/mod.json", "{\"id\": \"font\"}");
    test_write_file("user/mods/font/fonts/Inter-Regular.otf", "not a font");
    const TestRun *run = assert_succeeded(run_offscreen(""));
    assert_contains(run->err, "font/fonts/Inter-Regular.otf");
    assert_json("state.json", "any(.widgets[]; .text | startswith(\"A mod was left out\"))");
    ck_assert_int_eq(run_offscreen("--mod user/mods/font")->status, 1);
}

TEST(a_broken_shader_or_a_missing_map_gets_a_message_and_the_game_goes_on)
{
    test_write_file("m/mod.json", "{\"id\": \"m\"}");
    test_write_file("m/shaders/star.frag", "#version 330 core\nnonsense");
    test_write_file("m/data/a.json", "{\"bodies\": {\"mars\": {\"map\": \"textures/no.png\"}}}");
    const TestRun *run =
        assert_succeeded(run_offscreen("--mod m --focus mars --view 0.0001 --screenshot a.png"));
    assert_contains(run->err, "m/shaders/star.frag");
    assert_contains(run->err, "textures/no.png");
    assert_json("state.json", "any(.widgets[]; .text | test(\"chequer: m/shaders/star.frag\"))");
}

TEST(a_mod_is_found_by_rescan_and_stays_disabled_at_the_next_start)
{
    if (!player_start("--screen mods"))
        return;
    install_renamer();
    player_click("mods/rescan");
    player_wait("shows(\"2. Renamer\") and shows(\"1.2.0\") and shows(\"Look again\")");
    player_click("mods/list/renamer/enabled");
    player_wait("shows(\"Disabled\") and shows(\"Rescan\")");
    player_key("Escape");
    player_click("menu/quit");
    ck_assert_int_eq(player_wait_for_exit(), 0);
    assert_succeeded(run_offscreen("--screen mods"));
    assert_json("state.json", "any(.widgets[]; .text == \"Not loaded\")");
}

TEST(edits_reach_the_campaign_and_a_bad_one_leaves_it_as_it_was)
{
    install_renamer();
    if (!player_start(SMALL "--skip-to 2050-03-01 --focus mars --view 0.01"))
        return;
    player_wait(".date == \"2050-03-01T00:00:00\" and shows(\"Earth\")");
    player_point_on_map("Ares");
    player_press(PLAYER_LEFT, NULL);
    player_wait(".selected.name == \"Ares\"");

    test_write_file("user/mods/renamer/data/a.json", "{\"bodies\": {\"mars\": {\"name\" 1}}}");
    player_wait("shows(\"renamer/data/a.json:1:\") and .selected.name == \"Ares\"");

    test_write_file("user/mods/renamer/data/a.json",
                    "{\"bodies\": {\"mars\": {\"name\": \"Nergal\"},"
                    "\"vulcan\": {\"$inherit\": \"mercury\", \"name\": \"Vulcan\"}}}");
    player_wait(".selected.name == \"Nergal\" and .screen == \"system\" and "
                ".date == \"2050-03-01T00:00:00\" and .running == false");
}

TEST(a_mod_disabled_in_a_campaign_is_gone_from_the_next)
{
    install_renamer();
    if (!player_start(SMALL "--new --screen mods"))
        return;
    player_click("mods/list/renamer/enabled");
    player_wait("shows(\"keeps its mods as they were\") and shows(\"Look again\")");
    player_click("top/menu");
    player_click("menu/quick_start");
    player_click("menu/confirm/yes");
    player_wait(".screen == \"system\"");
    player_click("top/menu");
    player_click("menu/mods");
    player_wait("shows(\"Disabled\") and shows(\"Rescan\") and (shows(\"keeps its mods\") | not)");
}

TEST(an_edited_script_runs_in_a_campaign_whose_clock_goes_on)
{
    test_write_file("user/mods/crier/mod.json", "{\"id\": \"crier\"}");
    if (!player_start(SMALL "--new --play --autopilot"))
        return;
    player_wait(".running and .date > \"2050-01-02\"");
    test_write_file("user/mods/crier/scripts/cry.lua",
                    "orrery.processor{ id = 'cry', on = 'colony', every = '1d',\n"
                    "  run = function(colony) colony.owner:notify('Oyez', colony) end }");
    player_wait(".running and any(.log[]; .text | contains(\"Oyez\"))");
}
