/* Each of the base game's scenarios is won and lost, by minds that have only a player's commands.
 */
#include "game/script/viewer.h"
#include "modded.h"

#include <orrery/text.h>
#include <string.h>

#define PLAYERS TEST_SOURCE_DIR "/tests/game/script/players"

static void assert_objectives_are_shown(const Play *play)
{
    const Rules *rules = content_rules(play->content);
    OrrArena arena = {0};
    Viewer *viewer = viewer_create(rules, &play->setup.settings);
    viewer_show(viewer, sim_snapshot(play->sim, PLAYER, true, &arena));
    Sheet sheet = viewer_screen(viewer, panel_of(play, "base:objectives"));
    ck_assert_uint_gt(sheet.count, 3);
    for (const Row *row = sheet.rows; row < sheet.rows + sheet.count; row++)
        ck_assert_msg(row->kind != ROW_FAULT && !strstr(row->label, "scenario.") &&
                          !strchr(row->label, '{') && !strchr(row->tip, '{'),
                      "%s: %s", row->label, row->tip);
    viewer_destroy(viewer);
    orr_arena_release(&arena);
}

/* Gives the winner. With no mind, nobody plays. */
static EmpireId play_out(const char *scenario, const char *mind)
{
    char text[128];
    ModdedDef def = {
        .mods = {PLAYERS}, .scenario = scenario, .seat = SEAT_IDLE, .whole_game = true};
    Play *play = modded_start(def);
    run_days(play, 1);
    assert_prints(play, "print(me.stories[1].id)",
                  orr_text_format(text, sizeof text, "base:%s", scenario));
    if (mind)
        run_lua(play, orr_text_format(text, sizeof text,
                                      "me:command{ kind = 'mind', mind = 'players:%s' }", mind));
    for (int i = 0; i < 42 && sim_outcome(play->sim).victory == VICTORY_NONE; i++) {
        assert_objectives_are_shown(play);
        run_days(play, 183);
    }
    assert_no_faults(play);
    modded_reload(play, def);
    ck_assert_str_eq(victory_of(play), orr_text_format(text, sizeof text, "base:%s", scenario));
    EmpireId winner = sim_outcome(play->sim).winner;
    modded_end(play);
    return winner;
}

TEST_ON_ONE_THREAD(the_lesson_is_won_by_following_it_and_lost_by_closing_with_the_guns)
{
    ck_assert_uint_eq(play_out("live-fire", "pupil"), PLAYER);
    ck_assert_uint_eq(play_out("live-fire", "hothead"), NO_EMPIRE);
}

TEST_OF_CONTENT(the_siege_is_won_by_building_a_fleet_and_lost_by_waiting)
{
    ck_assert_uint_eq(play_out("siege-of-sol", "defender"), PLAYER);
    ck_assert_uint_eq(play_out("siege-of-sol", NULL), NO_EMPIRE);
}

TEST_OF_CONTENT(the_evacuation_is_won_with_better_ships_and_lost_with_the_first_design)
{
    ck_assert_uint_eq(play_out("last-ships-out", "planner"), PLAYER);
    ck_assert_uint_eq(play_out("last-ships-out", "plodder"), NO_EMPIRE);
}

TEST_OF_CONTENT(the_vault_goes_to_whoever_beats_its_guardian_and_lands)
{
    ck_assert_uint_eq(play_out("the-vault", "racer"), PLAYER);
    ck_assert_uint_eq(play_out("the-vault", NULL), 1);
}
