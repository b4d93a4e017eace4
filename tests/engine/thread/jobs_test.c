/* Jobs, orphans, event lists and shutdown. */
#include "rig.h"

#include "tools/soak/stress.h"

TEST(create_starts_a_thread_while_under_the_cap)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 2);
    Probe first = {0}, second = {0};
    probe_hold(threads, &first);
    probe_hold(threads, &second);
    ck_assert_uint_eq(orr_threads_stats(threads).created, 2);
    ck_assert(!pthread_equal(first.thread, second.thread));
    ck_assert(!pthread_equal(first.thread, pthread_self()));
    first.held = second.held = false;
    orr_threads_shutdown(threads);
}

TEST(orphan_is_reused_before_its_countdown_ends)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 4);
    Probe first = {0}, second = {0};
    orr_threads_wait(threads, probe_job(threads, &first, 500));
    ck_assert_uint_eq(orr_threads_stats(threads).orphans, 1);
    rig.now_ns = 499 * MS;
    probe_hold(threads, &second);
    rig.now_ns = 9000 * MS; /* taken over before zero, it lives on */

    OrrThreadStats stats = orr_threads_stats(threads);
    ck_assert(pthread_equal(first.thread, second.thread));
    ck_assert(stats.created == 1 && stats.reused == 1 && stats.expired == 0);
    ck_assert(stats.live == 1 && stats.orphans == 0);
    second.held = false;
    orr_threads_shutdown(threads);
}

TEST(orphan_is_removed_when_the_callers_countdown_reaches_zero)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 4);
    Probe probe = {0};
    orr_threads_wait(threads, probe_job(threads, &probe, 500));
    ck_assert_uint_eq(orr_threads_stats(threads).orphans, 1); /* so its countdown has begun */
    rig.now_ns = 200 * MS;
    OrrThreadInfo list[4];
    ck_assert_uint_eq(orr_threads_list(threads, list, 4), 2);
    ck_assert_int_eq(list[1].state, ORR_THREAD_ORPHAN);
    ck_assert_uint_eq(list[1].countdown_left_ms, 300);

    rig.now_ns = 500 * MS;
    AWAIT(orr_threads_stats(threads).expired == 1);
    ck_assert_uint_eq(orr_threads_stats(threads).live, 0);
    ck_assert_uint_eq(orr_threads_list(threads, list, 4), 1);
    orr_threads_wait(threads, probe_job(threads, &probe, 0));
    ck_assert_uint_eq(orr_threads_stats(threads).created, 2);
    orr_threads_shutdown(threads);
}

TEST(take_over_and_expiry_cannot_race)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
    Probe probe = {0};
    for (int i = 0; i < 150; i++) {
        orr_threads_wait(threads, probe_job(threads, &probe, 1));
        orr_clock_sleep_ns(NULL, MS * (75 + i % 30) / 100); /* lands on either side of zero */
    }
    OrrThreadStats stats = orr_threads_stats(threads);
    ck_assert_int_eq(probe.runs, 150);
    ck_assert_uint_eq(stats.created + stats.reused, 150);
    ck_assert_uint_eq(stats.peak, 1);
    orr_threads_shutdown(threads);
}

TEST(at_the_cap_a_job_joins_the_event_list_of_the_least_loaded_thread)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 2);
    Probe first = {0}, second = {0}, queued = {0};
    probe_hold(threads, &first);
    probe_hold(threads, &second);
    for (int i = 0; i < 7; i++)
        probe_job(threads, &queued, 0);
    OrrThreadInfo list[4];
    ck_assert_uint_eq(orr_threads_list(threads, list, 4), 3);
    ck_assert_uint_eq(list[1].events, 4);
    ck_assert_uint_eq(list[2].events, 3);
    ck_assert_int_eq(queued.runs, 0);

    second.held = false; /* and it takes over the list of the thread that is still stuck */
    AWAIT(queued.clean_ups == 7);
    ck_assert_uint_eq(orr_threads_stats(threads).peak, 2);
    first.held = false;
    orr_threads_shutdown(threads);
}

typedef struct {
    OrrThreads *threads;
    int number, result;
} Fibonacci;

static void add_up(void *context)
{
    Fibonacci *sum = context;
    if (sum->number < 2) {
        sum->result = sum->number;
        return;
    }
    Fibonacci a = {sum->threads, sum->number - 1}, b = {sum->threads, sum->number - 2};
    OrrJob first = orr_threads_create(sum->threads, &(OrrJobDef){add_up, .context = &a});
    OrrJob second = orr_threads_create(sum->threads, &(OrrJobDef){add_up, .context = &b});
    orr_threads_wait(sum->threads, second);
    orr_threads_wait(sum->threads, first);
    sum->result = a.result + b.result;
}

TEST(jobs_wait_on_jobs_without_deadlock_at_1_2_4_and_8_workers)
{
    for (uint32_t workers = 1; workers <= 8; workers *= 2) {
        OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = workers});
        Fibonacci sum = {threads, 14};
        orr_threads_wait(threads,
                         orr_threads_create(threads, &(OrrJobDef){add_up, .context = &sum}));
        ck_assert_int_eq(sum.result, 377);
        orr_threads_shutdown(threads);
    }
}

typedef struct {
    OrrThreads *threads;
    OrrJob awaited;
} Waiter;

static void wait_for_another(void *context)
{
    const Waiter *waiter = context;
    orr_threads_wait(waiter->threads, waiter->awaited);
}

TEST(a_job_can_wait_on_the_one_behind_it_in_a_long_event_list)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe blocker = {0}, rest = {0};
    probe_hold(threads, &blocker);
    Waiter waiter = {threads};
    orr_threads_create(threads, &(OrrJobDef){wait_for_another, .context = &waiter});
    OrrJob last = waiter.awaited = probe_job(threads, &rest, 0);
    for (int i = 1; i < 5000; i++)
        last = probe_job(threads, &rest, 0);
    blocker.held = false;
    orr_threads_wait(threads, last);
    ck_assert_int_eq(rest.runs, 5000);
    orr_threads_wait(threads, waiter.awaited); /* long done, and its slot is free */
    orr_threads_shutdown(threads);
}

static int64_t sleep_for_good(void *context)
{
    (void)context;
    return ORR_STEP_WHEN_WOKEN;
}

static void let_go(void *probe)
{
    ((Probe *)probe)->held = false;
}

TEST(shutdown_runs_or_cancels_every_job_and_calls_its_clean_up)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe running = {0}, pending = {0};
    probe_hold(threads, &running);
    for (int i = 0; i < 100; i++)
        probe_job(threads, &pending, 60000);
    /* This role ends only at shutdown, and only then is the first job let go. */
    orr_threads_start_role(
        threads, &(OrrRoleDef){ORR_THREAD_AUDIO, "audio", sleep_for_good, let_go, &running});
    orr_threads_shutdown(threads);
    ck_assert(running.clean_ups == 1 && running.cancels == 0);
    ck_assert(pending.runs == 0 && pending.clean_ups == 100 && pending.cancels == 100);
}

TEST(random_create_orphan_and_expire_sequences_never_exceed_the_cap_or_lose_a_job)
{
    uint64_t made = 0;
    OrrError error;
    for (uint64_t seed = 1; seed <= 6; seed++)
        for (uint32_t cap = 1; cap <= 8; cap *= 2)
            ck_assert_msg(stress_manager(seed, cap, &made, &error), "%s", error.message);
    ck_assert_uint_gt(made, 1000);
}

TEST(every_job_of_a_burst_runs_once_whoever_waits_for_it)
{
    uint64_t made = 0;
    OrrError error;
    for (uint64_t seed = 1; seed <= 2; seed++)
        for (uint32_t cap = 1; cap <= 4; cap *= 2)
            ck_assert_msg(stress_burst(seed, cap, true, &made, &error), "%s", error.message);
}

TEST(every_job_of_a_burst_runs_once_without_a_process_wide_fence)
{
    uint64_t made = 0;
    OrrError error;
    for (uint32_t cap = 1; cap <= 4; cap *= 2)
        ck_assert_msg(stress_burst(1, cap, false, &made, &error), "%s", error.message);
}

TEST(after_a_burst_the_thread_is_an_orphan_and_the_next_job_takes_it_over)
{
    Rig rig;
    OrrThreads *threads = rig_start(&rig, 1);
    Probe blocker = {0}, burst = {0};
    probe_hold(threads, &blocker);
    for (int i = 0; i < 3000; i++)
        probe_job(threads, &burst, 500);
    OrrThreadInfo list[2];
    orr_threads_list(threads, list, 2);
    ck_assert_uint_eq(list[1].events, 3000);

    blocker.held = false;
    AWAIT(orr_threads_stats(threads).orphans == 1);
    ck_assert_int_eq(burst.runs, 3000);
    orr_threads_wait(threads, probe_job(threads, &burst, 500));
    ck_assert_uint_eq(orr_threads_stats(threads).reused, 1);
    orr_threads_shutdown(threads);
}

static void wait_for_a_stranger(void)
{
    orr_threads_wait(orr_threads_start(&(OrrThreadsDef){0}), (OrrJob){5, 1});
}

TEST(a_handle_from_elsewhere_aborts_by_name)
{
    assert_aborts_with(wait_for_a_stranger, "not from this manager");
}
