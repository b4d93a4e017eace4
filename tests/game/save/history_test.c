/* Rewinding, branching and undoing, against straight runs of the same commands. */
#include "../sim/fixture.h"
#include "../sim/random_command.h"
#include "game/campaign/history.h"
#include "game/sim/core/commands.h"
#include "scene.h"
#include "tools/fuzz/exercise.h"
#include "tools/fuzz/histories.h"

#include <orrery/os.h>

#include <stdlib.h>
#include <string.h>

enum { MOST_COMMANDS = 400, MOST_LINES = 80 };

typedef struct {
    OrrTime date, system_date;
    Command command;
} Given;

typedef struct {
    Given given[MOST_COMMANDS];
    uint32_t count;
    OrrTime end;
} Line;

/* What the test believes the history to be. */
typedef struct {
    Play play;
    Line lines[MOST_LINES];
    uint32_t line, count;
    OrrTime start;
    OrrRandom random;
    uint32_t in_battle, in_jump;
} Model;

static void open_with_history(Play *play, const Content *content, const char *name)
{
    OrrError error;
    *play = (Play){.content = content, .keeps_history = true};
    ck_assert_msg(play_load(play, scene_path(name), &error), "%s", error.message);
}

static void seek(Play *play, OrrMoment moment)
{
    OrrError error;
    ck_assert_msg(history_seek(play, moment, &error), "%s", error.message);
}

static void seek_date(Play *play, OrrTime date)
{
    seek(play, orr_history_at(play->history, orr_history_now(play->history).branch, date, true));
}

/* As a journal is replayed: each command at the date of its own system, with no stops. */
static void assert_is_a_straight_run(const Model *model)
{
    const Line *line = &model->lines[model->line];
    ck_assert(play_save(&model->play, "", scene_path("copy"), NULL));
    Play copy = scene_load(model->play.content, scene_path("copy"));
    orr_pulse_level(copy.sim->pulse);
    Play straight = scene_load(model->play.content, scene_path("start"));
    bool done[MOST_COMMANDS] = {0};
    for (uint32_t left = model->count; left > 0; left--) {
        uint32_t next = MOST_COMMANDS;
        for (uint32_t i = 0; i < model->count; i++)
            if (!done[i] && (next == MOST_COMMANDS ||
                             line->given[i].system_date < line->given[next].system_date))
                next = i;
        done[next] = true;
        play_run_to(&straight, line->given[next].system_date, ORR_YEAR);
        ck_assert_int_eq(play_command(&straight, &line->given[next].command), REASON_NONE);
    }
    play_run_to(&straight, scene_date(&copy), ORR_YEAR);
    ck_assert_uint_eq(scene_hash(&copy), scene_hash(&straight));
    play_end(&copy);
    play_end(&straight);
}

static Line *play_on_from_here(Model *model)
{
    const Line *left = &model->lines[model->line];
    bool is_at_end = model->count == left->count && scene_date(&model->play) == left->end;
    play_on(&model->play);
    uint32_t branch = orr_history_now(model->play.history).branch;
    ck_assert(branch < MOST_LINES && (is_at_end || branch != model->line));
    if (branch != model->line)
        model->lines[branch] = *left;
    model->line = branch;
    model->lines[branch].count = model->count;
    model->lines[branch].end = scene_date(&model->play);
    return &model->lines[branch];
}

static void give_some(Model *model)
{
    Play *play = &model->play;
    Line *line = play_on_from_here(model);
    OrrArena arena = {0};
    for (int i = 0; i < 6 && line->count < MOST_COMMANDS; i++) {
        Command command =
            random_command(sim_snapshot(play->sim, PLAYER, false, &arena), &model->random);
        command.empire = PLAYER;
        uint32_t system;
        if (command_find_system(play->sim, &command, &system) || play_command(play, &command))
            continue;
        OrrTime there = orr_system_date(orr_pulse_system(play->sim->pulse, system));
        line->given[line->count++] = (Given){scene_date(play), there, command};
    }
    orr_arena_release(&arena);
    model->count = line->count;
    line->end = scene_date(play);
}

static void run_some(Model *model, OrrTime longest)
{
    Line *line = play_on_from_here(model);
    OrrPulse *pulse = model->play.sim->pulse;
    OrrTime date = line->end + 1 + orr_random_below(&model->random, (uint32_t)longest);
    scene_stop_at_everything(&model->play);
    while (!orr_pulse_advance(pulse, date) && longest > ORR_YEAR &&
           orr_pulse_furthest_date(pulse) == orr_pulse_date(pulse))
        play_note_time(&model->play);
    play_note_time(&model->play);
    line->end = scene_date(&model->play);
}

static void rewind_somewhere(Model *model)
{
    OrrBranch branch;
    uint32_t other = orr_random_below(&model->random, 2 * model->line + 2);
    if (orr_history_branch(model->play.history, other, &branch) && !branch.is_superseded)
        model->line = other;
    const Line *line = &model->lines[model->line];
    OrrTime span = orr_random_below(&model->random, 3) ? line->end - model->start : 60;
    OrrTime date =
        smaller(line->end, model->start + orr_random_below(&model->random, (uint32_t)span + 1));
    seek(&model->play, orr_history_at(model->play.history, model->line, date, false));
    ck_assert_int_eq(scene_date(&model->play), date);
    for (model->count = 0; model->count < line->count && line->given[model->count].date < date;)
        model->count++;
    model->in_battle += scene_has_battle(&model->play);
    model->in_jump += scene_has_jump(&model->play);
}

static void undo_or_redo(Model *model, bool undoes)
{
    const Line *line = &model->lines[model->line];
    OrrMoment moment;
    bool can = (undoes ? orr_history_undone : orr_history_redone)(model->play.history, &moment);
    ck_assert_int_eq(can, undoes ? model->count > 0 : model->count < line->count);
    if (!can)
        return;
    seek(&model->play, moment);
    model->count += undoes ? -1 : 1;
    ck_assert_int_eq(scene_date(&model->play),
                     model->count < line->count ? line->given[model->count].date : line->end);
}

static void take_a_turn(Model *model)
{
    switch (orr_random_below(&model->random, 10)) {
    case 0:
        run_some(model, 40);
        give_some(model);
        break;
    case 1:
        run_some(model, 9 * ORR_DAY);
        give_some(model);
        break;
    case 2:
    case 3:
        run_some(model, 4 * ORR_YEAR);
        give_some(model);
        break;
    case 4:
    case 5: rewind_somewhere(model); break;
    case 6:
    case 7: undo_or_redo(model, true); break;
    case 8: undo_or_redo(model, false); break;
    default: {
        const Content *content = model->play.content;
        ck_assert(play_save(&model->play, "", scene_path("saved"), NULL));
        play_end(&model->play);
        open_with_history(&model->play, content, "saved");
        ck_assert(!model->play.lost.is_lost);
    }
    }
}

static void save_a_battle(const Content *content, uint64_t seed)
{
    Play play = scene_at_war(content, seed, 6, 2);
    scene_run_to_battle(&play);
    ck_assert(play_save(&play, "", scene_path("start"), NULL));
    play_end(&play);
}

TEST_ON_ONE_THREAD(
    any_mix_of_commands_rewinds_branches_undos_and_saves_has_the_hash_of_a_straight_run)
{
    Content *content = scene_content(NULL);
    Model *model = orr_alloc(1, sizeof *model);
    for (uint64_t seed = 2; seed < 2 + scene_seed_count(); seed++) {
        save_a_battle(content, seed);
        open_with_history(&model->play, content, "start");
        model->line = model->count = model->lines[0].count = 0;
        model->start = model->lines[0].end = scene_date(&model->play);
        model->random = orr_random_stream(seed, 5);
        for (int turn = 0; turn < 70; turn++) {
            take_a_turn(model);
            ck_assert_uint_eq(orr_history_now(model->play.history).commands, model->count);
            assert_is_a_straight_run(model);
        }
        play_end(&model->play);
    }
    ck_assert_msg(model->in_battle > 0 && model->in_jump > 0, "%u battles, %u jumps",
                  model->in_battle, model->in_jump);
    free(model);
    content_destroy(content);
}

/* Seven years with the AI in every seat, saved as "old". Gives the start. */
static OrrTime save_seven_years(const Content *content)
{
    Play play = {.content = content, .keeps_history = true};
    ck_assert(play_begin(&play, &(GameSetup){1, 4, 1, 0}, SEAT_AI, NULL));
    OrrTime start = scene_date(&play);
    play_run_to(&play, start + 7 * ORR_YEAR, ORR_YEAR);
    ck_assert(play_save(&play, "", scene_path("old"), NULL));
    play_end(&play);
    return start;
}

TEST_ON_ONE_THREAD(
    what_was_played_under_other_rules_snaps_to_its_keyframes_and_can_be_played_on_from)
{
    Content *before = scene_content("{\"buildings\": {\"mine\": {\"work\": 100}}}");
    OrrTime start = save_seven_years(before);
    Content *after = scene_content("{\"buildings\": {\"mine\": {\"work\": 900}}}");
    Play play;
    open_with_history(&play, after, "old");
    ck_assert(!play.lost.is_lost);
    play_run_to(&play, start + 8 * ORR_YEAR, ORR_YEAR);
    uint64_t present = scene_hash(&play);
    OrrGap gaps[4];
    ck_assert_uint_eq(orr_history_gaps(play.history, gaps, 4), 3);
    ck_assert(gaps[0].from == start && gaps[1].from == start + 3 * ORR_YEAR &&
              gaps[2].to == start + 7 * ORR_YEAR && !gaps[1].is_lost);
    seek_date(&play, start + 7 * ORR_YEAR + 5);
    ck_assert_int_eq(scene_date(&play), start + 7 * ORR_YEAR + 5);
    play_run_to(&play, start + 8 * ORR_YEAR, ORR_DAY);
    ck_assert_uint_eq(scene_hash(&play), present);

    seek_date(&play, start + 5 * ORR_YEAR);
    ck_assert_int_eq(scene_date(&play), start + 3 * ORR_YEAR);
    play_run_to(&play, start + 4 * ORR_YEAR, ORR_YEAR);
    uint64_t played_on = scene_hash(&play);
    play_run_to(&play, start + 5 * ORR_YEAR, ORR_YEAR);
    seek_date(&play, start + 4 * ORR_YEAR);
    ck_assert_uint_eq(scene_hash(&play), played_on);
    play_end(&play);
    content_destroy(before);
    content_destroy(after);
}

TEST_ON_ONE_THREAD(an_ironman_save_that_was_made_while_watching_opens_in_the_present)
{
    Content *content = scene_content(NULL);
    Play play = {.content = content, .keeps_history = true};
    ck_assert(play_begin(&play, &(GameSetup){1, 3, 1, .ironman = true}, SEAT_AI, NULL));
    OrrTime start = scene_date(&play);
    play_run_to(&play, start + ORR_YEAR, ORR_YEAR);
    uint64_t present = scene_hash(&play);
    seek_date(&play, start + ORR_DAY);
    ck_assert(play_save(&play, "", scene_path("watching"), NULL));
    play_end(&play);
    play = scene_load(content, scene_path("watching"));
    ck_assert(play.setup.ironman && scene_hash(&play) == present);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(a_save_of_0_1_0_starts_its_history_at_its_own_date)
{
    Content *content = scene_content(NULL);
    Play play = {.content = content, .keeps_history = true};
    ck_assert(play_load(&play, TEST_SOURCE_DIR "/tests/game/save/version-1/battle.orrery", NULL));
    OrrTime date = scene_date(&play);
    uint64_t hash = scene_hash(&play);
    play_run_to(&play, date + 20 * ORR_DAY, ORR_YEAR);
    seek_date(&play, date - ORR_YEAR);
    ck_assert(!play.lost.is_lost && scene_date(&play) == date);
    ck_assert_uint_eq(scene_hash(&play), hash);
    play_end(&play);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(no_damage_to_the_history_costs_the_present_and_lost_dates_are_named)
{
    Content *content = scene_content_to_load_often();
    SampleSave sample = histories_make_sample(content, scene_path("sample"));
    uint64_t hash = histories_exercise(content, scene_path("sample"));
    OrrTime start = campaign_start(&content_rules(content)->campaign);
    for (size_t step = 0, at = sample.state_size; at < sample.size;
         at += 1 + step * step * step / 4, step++) {
        sample.bytes[at] ^= 0x40;
        exercise_write(scene_path("bad"), sample.bytes, step % 4 ? sample.size : at);
        sample.bytes[at] ^= 0x40;
        ck_assert_uint_eq(histories_exercise(content, scene_path("bad")), hash);
        Play play;
        open_with_history(&play, content, "bad");
        bool is_lost = play.lost.is_lost;
        ck_assert(is_lost || at >= sample.keyframes_at);
        ck_assert(!is_lost || (play.lost.from == start && play.lost.to > start));
        seek_date(&play, start + ORR_DAY);
        ck_assert_int_eq(scene_date(&play) == start + ORR_DAY, !is_lost);
        play_end(&play);
    }
    histories_release_sample(&sample);
    content_destroy(content);
}

TEST_ON_ONE_THREAD(no_forged_index_costs_the_present)
{
    Content *content = scene_content_to_load_often();
    SampleSave sample = histories_make_sample(content, scene_path("sample"));
    uint64_t hash = histories_exercise(content, scene_path("sample"));
    OrrRandom random = orr_random_stream(1, 0);
    char *text = orr_alloc(4 * sample.index_size, 1);
    for (uint64_t run = 0; run < 40 * scene_seed_count(); run++) {
        memcpy(text, sample.index, sample.index_size);
        size_t size = exercise_mutate(text, sample.index_size, 4 * sample.index_size, &random);
        histories_forge(&sample, scene_path("forged"), text, size);
        ck_assert_uint_eq(histories_exercise(content, scene_path("forged")), hash);
    }
    free(text);
    histories_release_sample(&sample);
    content_destroy(content);
}
