/* Journals, and the files of earlier versions. */
#include "../sim/random_command.h"
#include "game/campaign/journal.h"
#include "scene.h"
#include "support/base_game.h"

#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>

#define OLD_FILES TEST_SOURCE_DIR "/tests/game/save/version-1"

/* Gives random commands at each stop, and the hash at the end. */
static uint64_t record(Play *play, const char *path, int turns, OrrTime longest_tick)
{
    OrrError error;
    ck_assert_msg(journal_open(play, path, &error), "%s", error.message);
    play_take_seat(play, SEAT_HUMAN);
    scene_stop_at_everything(play);
    OrrRandom random = orr_random_stream(play->setup.seed, 1);
    OrrArena arena = {0};
    for (int turn = 0; turn < turns; turn++) {
        for (int i = 0; i < 4; i++) {
            orr_arena_reset(&arena);
            Command command =
                random_command(sim_snapshot(play->sim, PLAYER, false, &arena), &random);
            play_command(play, &command);
        }
        orr_pulse_advance(play->sim->pulse,
                          scene_date(play) + 1 + orr_random_below(&random, (uint32_t)longest_tick));
        journal_note_time(play);
    }
    orr_arena_release(&arena);
    ck_assert_msg(journal_close(play, &error), "%s", error.message);
    uint64_t hash = scene_hash(play);
    play_end(play);
    return hash;
}

static Play begin(const Content *content)
{
    Play play = {.content = content};
    ck_assert(play_begin(&play, &(GameSetup){1, 3, 1, 0}, SEAT_HUMAN, NULL));
    return play;
}

static uint64_t replay(const Content *content, const char *path)
{
    Play play = {.content = content};
    OrrError error;
    ck_assert_msg(journal_replay(&play, &(ReplayDef){path, 4999}, &error), "%s", error.message);
    uint64_t hash = scene_hash(&play);
    play_end(&play);
    return hash;
}

TEST_ON_ONE_THREAD(new_game_with_random_commands_at_stops_replays_to_the_same_hash)
{
    Content *content = scene_content(NULL);
    Play play = begin(content);
    uint64_t hash = record(&play, scene_path("journal"), 150, 4 * ORR_DAY);
    ck_assert_uint_eq(replay(content, scene_path("journal")), hash);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(journal_begun_from_a_save_in_a_battle_needs_no_other_file)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 2, 6, 2);
    scene_run_to_battle(&play);
    scene_reload(&play, NULL);
    remove(scene_path("reloaded"));
    uint64_t hash = record(&play, scene_path("journal"), 150, 4 * ORR_DAY);
    ck_assert_uint_eq(replay(content, scene_path("journal")), hash);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(replay_names_the_first_date_that_differs_and_survives_a_cut_line)
{
    Content *content = scene_content(NULL);
    Play play = begin(content);
    OrrTime start = scene_date(&play);
    ck_assert(journal_open(&play, scene_path("journal"), NULL));
    play_run_to(&play, start + 10 * ORR_DAY, ORR_DAY);
    play_command(&play, &(Command){COMMAND_STOCK_TARGET, .place = empire_of(play.sim, 0)->capital,
                                   .with.target.amount = 777});
    play_run_to(&play, start + 11 * ORR_DAY, ORR_DAY);
    uint64_t marked = scene_hash(&play);
    play_run_to(&play, start + 20 * ORR_DAY, ORR_DAY);
    play_end(&play);

    char *text = scene_read(scene_path("journal"));
    OrrError error;
    ck_assert(!journal_replay(
        &play, &(ReplayDef){scene_edit(text, "command:", ":777", ":778"), ORR_DAY}, &error));
    assert_contains(error.message, "first differs at 2050-01-12T00:00:00");
    assert_contains(error.message, "last agreed at 2050-01-01T00:00:00");
    play_end(&play);

    text[strlen(text) - 9] = '\0';
    ck_assert_uint_eq(replay(content, test_write_file("cut", text)), marked);
    free(text);
    content_destroy(content);
}

/* No hash is pinned, so that the rules can change: what must last is the file's meaning. */
TEST_ON_ONE_THREAD(save_of_version_1_opens_in_its_battle_and_plays_on)
{
    Content *content = scene_content(NULL);

    Play play = scene_load(content, OLD_FILES "/battle.orrery");
    ck_assert(strncmp(orr_date_format(scene_date(&play)).text, "2050-04-11T00:0", 15) == 0);
    ck_assert(scene_has_battle(&play) && scene_has_jump(&play) && at_war(play.sim, 0, 1));
    ck_assert_str_eq(play.atlas->systems[0].bodies[empire_of(play.sim, 0)->capital.index].id,
                     "earth");
    SimSummary before = sim_summary(play.sim);
    play_run_to(&play, scene_date(&play) + ORR_YEAR, ORR_YEAR);
    ck_assert_uint_gt(sim_summary(play.sim).jumps, before.jumps);
    ck_assert_uint_gt(orr_system_components(orr_pulse_system(play.sim->pulse, 0), HAS_REPORT).count,
                      0);
    scene_reload(&play, NULL);
    play_end(&play);

    replay(content, OLD_FILES "/orders.journal");
    content_destroy(content);
}
