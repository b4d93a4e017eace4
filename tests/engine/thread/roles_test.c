/* Roles: the audio, video and game-state threads. */
#include "rig.h"

static OrrThreadState state_of_first(OrrThreads *threads)
{
    OrrThreadInfo list[2];
    ck_assert_uint_eq(orr_threads_list(threads, list, 2), 2);
    return list[1].state;
}

TEST(one_manager_starts_all_four_kinds_and_audio_and_video_do_not_count)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe audio = {.held = true}, video = {.held = true}, game = {.held = true};
    probe_role(threads, &audio, ORR_THREAD_AUDIO, "audio");
    probe_role(threads, &video, ORR_THREAD_VIDEO, "cutscene");
    probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");

    OrrThreadInfo list[8];
    ck_assert_uint_eq(orr_threads_list(threads, list, 8), 4);
    const char *const names[] = {"main", "audio", "cutscene", "game state"};
    const OrrThreadKind kinds[] = {ORR_THREAD_RENDER, ORR_THREAD_AUDIO, ORR_THREAD_VIDEO,
                                   ORR_THREAD_LOGIC};
    for (size_t i = 0; i < ORR_COUNT(kinds); i++) {
        ck_assert_int_eq(list[i].kind, kinds[i]);
        ck_assert_str_eq(list[i].name, names[i]);
    }
    ck_assert_uint_eq(orr_threads_stats(threads).peak, 1);
    audio.held = video.held = game.held = false;
    orr_threads_shutdown(threads);
    ck_assert(audio.clean_ups == 1 && video.clean_ups == 1 && game.clean_ups == 1);
}

TEST(a_video_thread_lasts_only_as_long_as_its_role_and_takes_no_jobs)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe video = {.pause_ns = ORR_STEP_WHEN_WOKEN}, job = {0};
    OrrRole role = probe_role(threads, &video, ORR_THREAD_VIDEO, "cutscene");
    orr_threads_wait(threads, probe_job(threads, &job, 0));
    ck_assert(!pthread_equal(job.thread, video.thread));
    orr_threads_stop_role(threads, role);
    ck_assert(video.clean_ups == 1 && video.cancels == 0);
    OrrThreadInfo list[4];
    ck_assert_uint_eq(orr_threads_list(threads, list, 4), 1);
    orr_threads_shutdown(threads);
}

TEST(a_roles_thread_serves_its_event_list_between_steps)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe game = {.pause_ns = 0}, save = {0};
    probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");
    orr_threads_wait(threads, probe_job(threads, &save, 0));
    ck_assert(pthread_equal(save.thread, game.thread));
    int steps = game.runs;
    AWAIT(game.runs > steps);
    orr_threads_shutdown(threads);
}

typedef struct {
    OrrThreads *threads;
    const Probe *game;
    _Atomic int slices, steps_seen;
    int last_step;
} Sliced;

static void run_slice(void *context)
{
    Sliced *job = context;
    job->steps_seen += job->game->runs != job->last_step;
    job->last_step = job->game->runs;
    if (++job->slices < 20)
        orr_threads_create(job->threads, &(OrrJobDef){run_slice, .context = job});
}

TEST(a_role_steps_between_the_slices_of_a_long_job)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe game = {.pause_ns = 0};
    probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");
    Sliced job = {threads, &game};
    orr_threads_create(threads, &(OrrJobDef){run_slice, .context = &job});
    AWAIT(job.slices == 20);
    ck_assert_int_eq(job.steps_seen, 20);
    orr_threads_shutdown(threads);
}

TEST(a_role_steps_again_when_its_pause_is_over_or_it_is_woken)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe game = {.pause_ns = 50 * MS}, job = {0};
    OrrRole role = probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");
    AWAIT(state_of_first(threads) == ORR_THREAD_PAUSED);
    rig.now_ns = 49 * MS;
    orr_threads_wait(threads, probe_job(threads, &job, 0));
    ck_assert_int_eq(game.runs, 1);
    rig.now_ns = 50 * MS;
    AWAIT(game.runs == 2);
    orr_threads_wake_role(threads, role);
    AWAIT(game.runs == 3);
    orr_threads_shutdown(threads);
}

TEST(waking_never_waits_for_a_step_and_is_not_lost_in_one)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe game = {.held = true, .pause_ns = ORR_STEP_WHEN_WOKEN};
    OrrRole role = probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");
    orr_threads_wake_role(threads, role);
    game.held = false;
    AWAIT(state_of_first(threads) == ORR_THREAD_PAUSED);
    ck_assert_int_eq(game.runs, 2);
    orr_threads_shutdown(threads);
}

TEST(a_role_takes_over_an_orphan_and_leaves_one_when_it_is_done)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 4);
    Probe loading = {0}, game = {.pause_ns = ORR_STEP_DONE};
    orr_threads_wait(threads, probe_job(threads, &loading, 100));
    OrrRole role = probe_role(threads, &game, ORR_THREAD_LOGIC, "game state");
    AWAIT(state_of_first(threads) == ORR_THREAD_ORPHAN);
    ck_assert(pthread_equal(loading.thread, game.thread));
    orr_threads_wake_role(threads, role);
    orr_threads_stop_role(threads, role);
    orr_threads_shutdown(threads);
    ck_assert(game.runs == 1 && game.clean_ups == 1 && game.cancels == 0);
}

typedef struct {
    OrrThreads *threads;
    OrrRole role;
} Stopper;

static void stop_role(void *context)
{
    const Stopper *stopper = context;
    orr_threads_stop_role(stopper->threads, stopper->role);
}

TEST(roles_share_a_thread_at_the_cap_and_a_job_there_can_stop_one)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe first = {.pause_ns = 0}, second = {.pause_ns = 0};
    Stopper stopper = {threads, probe_role(threads, &first, ORR_THREAD_LOGIC, "first")};
    probe_role(threads, &second, ORR_THREAD_LOGIC, "second");
    orr_threads_wait(threads,
                     orr_threads_create(threads, &(OrrJobDef){stop_role, .context = &stopper}));
    ck_assert(first.clean_ups == 1 && second.clean_ups == 0);
    orr_threads_shutdown(threads);
}

static void start_a_render_role(void)
{
    probe_role(orr_threads_start(&(OrrThreadsDef){0}), &(Probe){0}, ORR_THREAD_RENDER, "render");
}

TEST(the_render_thread_is_the_main_thread_and_no_role)
{
    assert_aborts_with(start_a_render_role, "the render thread is the main thread");
}
