/* wake and reuse: how long one job takes to reach a sleeping thread, and to come back from it. */
#include "harness/bench.h"

#include <orrery/threads.h>

#include <glib.h>
#include <inttypes.h>
#include <pthread.h>
#include <semaphore.h>

enum { ROUNDS = 15, WAKES = 200, TRIPS = 1000, COUNTDOWN_MS = 60000 };

/* Long enough for any spinning thread to have given up and gone to sleep. */
static const int64_t QUIET_NS = 500000;

static void pin_second(void *context)
{
    (void)context;
    bench_pin(1);
}

/* A manager whose one thread is an orphan, on another core than the caller's. */
static OrrThreads *start_with_orphan(void)
{
    OrrThreads *threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
    OrrJobDef def = {.run = pin_second, .countdown_ms = COUNTDOWN_MS};
    orr_threads_wait(threads, orr_threads_create(threads, &def));
    bench_pin(0);
    return threads;
}

static bool check_one_thread(OrrThreads *threads, OrrError *error)
{
    uint64_t created = orr_threads_stats(threads).created;
    return created == 1 || orr_fail(error, "Orrery started %" PRIu64 " threads, not 1", created);
}

typedef struct {
    double began_s;
    pthread_t thread;
    sem_t ran;
} Alarm;

static void answer(void *context)
{
    Alarm *alarm = context;
    alarm->began_s = bench_now_s();
    alarm->thread = pthread_self();
    sem_post(&alarm->ran);
}

typedef struct {
    void (*submit)(void *pool, Alarm *alarm);
    void *pool;
} Sleeper;

static void submit_to_orrery(void *pool, Alarm *alarm)
{
    orr_threads_create(pool,
                       &(OrrJobDef){.run = answer, .context = alarm, .countdown_ms = COUNTDOWN_MS});
}

static void answer_for_glib(void *alarm, void *unused)
{
    (void)unused;
    answer(alarm);
}

static void submit_to_glib(void *pool, Alarm *alarm)
{
    g_thread_pool_push(pool, alarm, NULL);
}

static bool measure_wake(void *context, double *delay_us, OrrError *error)
{
    const Sleeper *sleeper = context;
    double delays_us[WAKES];
    bool elsewhere = true;
    Alarm alarm;
    sem_init(&alarm.ran, 0, 0);
    for (int i = 0; i < WAKES; i++) {
        orr_clock_sleep_ns(NULL, QUIET_NS);
        double submitted_s = bench_now_s();
        sleeper->submit(sleeper->pool, &alarm);
        while (sem_wait(&alarm.ran) != 0)
            continue;
        delays_us[i] = (alarm.began_s - submitted_s) * 1e6;
        elsewhere &= !pthread_equal(alarm.thread, pthread_self());
    }
    sem_destroy(&alarm.ran);
    *delay_us = bench_median(delays_us, WAKES);
    return elsewhere || orr_fail(error, "a job ran on the thread that submitted it");
}

BENCHMARK(wake, "wake", 40, "the delay before a sleeping thread begins a job")
{
    bench_pin(1); /* an exclusive pool starts its thread now, and so on this core */
    GThreadPool *pool = g_thread_pool_new(answer_for_glib, NULL, 1, TRUE, NULL);
    OrrThreads *threads = start_with_orphan();
    BenchSide sides[] = {
        {.measure = measure_wake, .context = &(Sleeper){submit_to_orrery, threads}},
        {.measure = measure_wake, .context = &(Sleeper){submit_to_glib, pool}}};
    bool right =
        bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error) && check_one_thread(threads, error);
    g_thread_pool_free(pool, FALSE, TRUE);
    orr_threads_shutdown(threads);
    if (right)
        bench_report(&(BenchRow){.unit = "us",
                                 .ours = sides[0].median,
                                 .peer = sides[1].median,
                                 .peer_name = "GLib's thread pool",
                                 .lower_is_better = true,
                                 .target = 0.9});
    return right;
}
