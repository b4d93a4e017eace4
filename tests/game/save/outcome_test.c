/* A save changes nothing, whenever it is made, and a kill never costs the one before. */
#include "../sim/random_command.h"
#include "scene.h"
#include "support/base_game.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* To a random second, or to a stop or the end of a slice before it. */
static void run_a_while(Play *play, OrrRandom *random, OrrTime end)
{
    const OrrTime ticks[] = {1, 5, 4999, ORR_HOUR, 30 * ORR_DAY};
    OrrPulse *pulse = play->sim->pulse;
    OrrTime longest = scene_has_battle(play) ? 200 : 12 * ORR_DAY;
    OrrTime goal = smaller(end, scene_date(play) + 1 + orr_random_below(random, (uint32_t)longest));
    OrrTime tick =
        larger(ticks[orr_random_below(random, ORR_COUNT(ticks))], (goal - scene_date(play)) / 2000);
    orr_pulse_set_parallel(pulse, ORR_PARALLEL_ALWAYS);
    if (orr_random_below(random, 2))
        scene_stop_at_everything(play);
    while (scene_date(play) < goal &&
           orr_pulse_advance(pulse, smaller(goal, scene_date(play) + tick))) {
    }
    if (orr_random_below(random, 2) && end - scene_date(play) > ORR_DAY) {
        ck_assert(orr_pulse_set_pace(pulse, (OrrPace){ORR_DAY, 1, 1}, NULL));
        orr_pulse_set_mode(pulse, ORR_PULSE_ONE_TICK);
        orr_pulse_step(pulse, 0);
    }
}

TEST(war_saved_and_loaded_at_random_seconds_with_any_tick_and_workers_ends_on_the_unbroken_hash)
{
    Content *content = scene_content(NULL);
    OrrThreads *pools[4];
    for (uint32_t i = 0; i < ORR_COUNT(pools); i++)
        pools[i] = orr_threads_start(&(OrrThreadsDef){.workers = 1u << i});
    uint32_t in_battle = 0, in_jump = 0;
    for (uint64_t seed = 1; seed <= scene_seed_count(); seed++) {
        Play unbroken = scene_at_war(content, seed, 6, 2),
             broken = scene_at_war(content, seed, 6, 2);
        OrrTime end = scene_date(&unbroken) + 200 * ORR_DAY;
        play_run_to(&unbroken, end, ORR_YEAR);
        OrrRandom random = orr_random_stream(seed, 1);
        for (scene_run_to_battle(&broken); scene_date(&broken) < end;
             run_a_while(&broken, &random, end)) {
            in_battle += scene_has_battle(&broken);
            in_jump += scene_has_jump(&broken);
            scene_reload(&broken, pools[orr_random_below(&random, ORR_COUNT(pools))]);
        }
        ck_assert_msg(scene_hash(&broken) == scene_hash(&unbroken), "seed %d", (int)seed);
        play_end(&unbroken);
        play_end(&broken);
    }
    ck_assert(in_battle > 0 && in_jump > 0);
    for (uint32_t i = 0; i < ORR_COUNT(pools); i++)
        orr_threads_shutdown(pools[i]);
    content_destroy(content);
}

/* It also shows that the checks of a load refuse nothing that a player can bring about. */
TEST_ON_ONE_THREAD(
    player_who_does_anything_and_loads_at_each_stop_gets_the_game_of_one_who_never_loads)
{
    Content *content = scene_content(NULL);
    for (uint64_t seed = 1; seed <= scene_seed_count(); seed++) {
        Play plays[] = {scene_at_war(content, seed, 4, 2), scene_at_war(content, seed, 4, 2)};
        OrrRandom random = orr_random_stream(seed, 2);
        OrrArena arena = {0};
        for (int turn = 0; turn < 80; turn++) {
            OrrTime tick =
                1 + orr_random_below(&random, scene_has_battle(plays) ? 200 : 9 * ORR_DAY);
            for (int i = 0; i < 8; i++) {
                orr_arena_reset(&arena);
                Command command =
                    random_command(sim_snapshot(plays[0].sim, PLAYER, false, &arena), &random);
                ck_assert_int_eq(play_command(&plays[0], &command),
                                 play_command(&plays[1], &command));
            }
            for (int i = 0; i < 2; i++) {
                scene_stop_at_everything(&plays[i]);
                orr_pulse_advance(plays[i].sim->pulse, scene_date(&plays[i]) + tick);
            }
            ck_assert_uint_eq(scene_hash(&plays[0]), scene_hash(&plays[1]));
            scene_reload(&plays[1], NULL);
        }
        orr_arena_release(&arena);
        play_end(&plays[0]);
        play_end(&plays[1]);
    }
    content_destroy(content);
}

static bool count_event(void *count, const Event *event)
{
    (void)event;
    ++*(uint32_t *)count;
    return true;
}

TEST(lines_that_were_told_before_a_save_come_back_as_history_and_the_rest_as_news)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 1, 4, 1), twin = scene_at_war(content, 1, 4, 1);
    uint32_t told = 0, all = 0, history = 0, news = 0;
    sim_send_events(play.sim, PLAYER, count_event, &told);
    play_run_to(&play, scene_date(&play) + ORR_DAY, ORR_DAY);
    play_run_to(&twin, scene_date(&play), ORR_DAY);
    sim_send_events(twin.sim, PLAYER, count_event, &all);
    play.checklist = (ChecklistProgress){.queued_tech = true};
    scene_reload(&play, NULL);
    scene_reload(&play, NULL);
    sim_send_history(play.sim, PLAYER, count_event, &history);
    sim_send_events(play.sim, PLAYER, count_event, &news);
    ck_assert(told > 0 && all > told && history == told && news == all - told);
    ck_assert(play.checklist.queued_tech && !play.checklist.set_target);
    play_end(&play);
    play_end(&twin);
    content_destroy(content);
}

static _Noreturn void save_in_turn_for_ever(OrrSaveWriter *const writers[2], int ready)
{
    if (write(ready, "", 1) == 1)
        for (int i = 0; orr_save_commit(writers[i], scene_path("killed"), NULL); i = !i) {
        }
    _exit(1);
}

TEST(two_hundred_kills_while_saving_never_leave_a_campaign_that_cannot_be_opened)
{
    Content *content = scene_content(NULL);
    Play play = scene_at_war(content, 1, 2, 1);
    OrrSaveWriter *writers[2];
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        play_run_to(&play, scene_date(&play) + 5, 5);
        writers[i] = play_capture(&play, "", NULL);
        hashes[i] = scene_hash(&play);
    }
    play_end(&play);
    ck_assert(orr_save_commit(writers[1], scene_path("killed"), NULL));
    OrrRandom random = orr_random_stream(1, 3);
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    for (int kills = 0; kills < 200; kills++) {
        pid_t child = fork();
        ck_assert_int_ge(child, 0);
        if (child == 0)
            save_in_turn_for_ever(writers, ready[1]);
        char byte;
        int status;
        ck_assert_int_eq(read(ready[0], &byte, 1), 1);
        orr_clock_sleep_ns(NULL, orr_random_below(&random, 6000000));
        kill(child, SIGKILL);
        ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        play = scene_load(content, scene_path("killed"));
        ck_assert(scene_hash(&play) == hashes[0] || scene_hash(&play) == hashes[1]);
        play_end(&play);
    }
    ck_assert_msg(test_run("ls '%s'/killed.*.part", test_folder())->status == 0,
                  "no kill came in the middle of a write");
    for (int i = 0; i < 2; i++)
        orr_save_writer_destroy(writers[i]);
    content_destroy(content);
}
