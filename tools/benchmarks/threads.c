/* jobs, wake and reuse: the thread manager. In each, the main thread submits from one core to one
 * thread on another. */
#include "harness/bench.h"

#include <orrery/threads.h>

#include <ck_ring.h>
#include <glib.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdalign.h>
#include <string.h>

enum {
    ROUNDS = 15,
    JOB_ROUNDS = 7,
    JOBS = 1000000,
    WAKES = 200,
    TRIPS = 200,
    PAUSED_TRIPS = 50,
    COUNTDOWN_MS = 60000
};

/* Long enough for any spinning thread to have given up and gone to sleep. */
static const int64_t QUIET_NS = 500000, OPENMP_SPIN_NS = 30000000;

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

/* An exclusive pool starts its thread at once, and so on the core that the caller is on. */
static GThreadPool *start_glib_pool(GFunc run)
{
    bench_pin(1);
    GThreadPool *pool = g_thread_pool_new(run, NULL, 1, TRUE, NULL);
    bench_pin(0);
    return pool;
}

static bool check_one_thread(OrrThreads *threads, OrrError *error)
{
    uint64_t created = orr_threads_stats(threads).created;
    return created == 1 || orr_fail(error, "Orrery started %" PRIu64 " threads, not 1", created);
}

/* A tiny job counts its own run. */
static uint8_t runs[JOBS];
static _Thread_local bool is_submitter;
static bool ran_on_submitter;

static void count_run(void *run)
{
    ++*(uint8_t *)run;
}

static void count_run_elsewhere(void *run)
{
    count_run(run);
    if (is_submitter)
        ran_on_submitter = true;
}

static bool finish_jobs(const char *side, double began_s, double *millions, OrrError *error)
{
    *millions = JOBS / (bench_now_s() - began_s) / 1e6;
    for (int job = 0; job < JOBS; job++)
        if (runs[job] != 1)
            return orr_fail(error, "%s ran job %d %d times", side, job, runs[job]);
    memset(runs, 0, sizeof runs);
    return true;
}

static bool measure_our_jobs(void *threads, double *millions, OrrError *error)
{
    OrrJobDef def = {.run = count_run_elsewhere, .countdown_ms = COUNTDOWN_MS};
    OrrJob last = {0};
    double began_s = bench_now_s();
    for (int job = 0; job < JOBS; job++) {
        def.context = &runs[job];
        last = orr_threads_create(threads, &def);
    }
    orr_threads_wait(threads, last); /* one thread runs its event list in order */
    return finish_jobs("Orrery", began_s, millions, error) &&
           (!ran_on_submitter || orr_fail(error, "Orrery ran a job on its submitter"));
}

/* OpenMP is left free to run tasks as they are submitted, which is its fastest way. */
static bool measure_openmp_tasks(void *unused, double *millions, OrrError *error)
{
    (void)unused;
    double began_s = bench_now_s();
#pragma omp parallel num_threads(2)
#pragma omp master
    for (int job = 0; job < JOBS; job++) {
#pragma omp task firstprivate(job)
        count_run(&runs[job]);
    }
    bool right = finish_jobs("OpenMP", began_s, millions, error);
    orr_clock_sleep_ns(NULL, OPENMP_SPIN_NS);
    return right;
}

static void count_run_for_glib(void *run, void *unused)
{
    (void)unused;
    count_run(run);
}

static bool measure_glib_jobs(void *unused, double *millions, OrrError *error)
{
    (void)unused;
    GThreadPool *pool = start_glib_pool(count_run_for_glib);
    double began_s = bench_now_s();
    for (int job = 0; job < JOBS; job++)
        g_thread_pool_push(pool, &runs[job], NULL);
    g_thread_pool_free(pool, FALSE, TRUE); /* which waits for them */
    return finish_jobs("GLib", began_s, millions, error);
}

/* The least that a pool can be: calls in a ring, and a thread that never sleeps. */
typedef struct call {
    void (*run)(void *context);
    void *context;
} Call;

CK_RING_PROTOTYPE(call, call)

static alignas(128) ck_ring_t call_ring;
static alignas(128) Call call_slots[16384];

static void *run_calls(void *unused)
{
    Call call;
    for (int job = 0; job < JOBS; job++) {
        while (!ck_ring_dequeue_spsc_call(&call_ring, call_slots, &call))
            sched_yield();
        call.run(call.context);
    }
    return unused;
}

static bool measure_ring_jobs(void *unused, double *millions, OrrError *error)
{
    pthread_t thread;
    ck_ring_init(&call_ring, ORR_COUNT(call_slots));
    bench_pin(1);
    if (pthread_create(&thread, NULL, run_calls, unused) != 0)
        return orr_fail(error, "the system refused a thread");
    bench_pin(0);
    double began_s = bench_now_s();
    for (int job = 0; job < JOBS; job++)
        while (!ck_ring_enqueue_spsc_call(&call_ring, call_slots, &(Call){count_run, &runs[job]}))
            sched_yield();
    pthread_join(thread, NULL);
    return finish_jobs("ck_ring", began_s, millions, error);
}

BENCHMARK(jobs, "jobs", 30, "a million tiny jobs from one thread to another")
{
    is_submitter = true;
#pragma omp parallel num_threads(2)
    bench_pin(is_submitter ? 0 : 1);
    OrrThreads *threads = start_with_orphan();
    BenchSide sides[] = {{.measure = measure_our_jobs, .context = threads},
                         {.measure = measure_openmp_tasks},
                         {.measure = measure_glib_jobs},
                         {.measure = measure_ring_jobs}};
    bool right = bench_by_turns(sides, ORR_COUNT(sides), JOB_ROUNDS, error) &&
                 check_one_thread(threads, error);
    orr_threads_shutdown(threads);
    if (!right)
        return false;
    BenchRow row = {.unit = "M jobs/s",
                    .ours = sides[0].median,
                    .peer = sides[1].median,
                    .peer_name = "OpenMP tasks",
                    .target = 2};
    bench_report(&row);
    bench_report(&(BenchRow){.name = "against GLib",
                             .unit = row.unit,
                             .ours = row.ours,
                             .peer = sides[2].median,
                             .peer_name = "GLib's thread pool"});
    bench_report(&(BenchRow){.name = "against a bare ring",
                             .unit = row.unit,
                             .ours = row.ours,
                             .peer = sides[3].median,
                             .peer_name = "ck_ring and a thread that never sleeps"});
    return true;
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
    GThreadPool *pool = start_glib_pool(answer_for_glib);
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

static void count_trip(void *trips)
{
    ++*(int *)trips;
}

static void *count_trip_on_new_thread(void *trips)
{
    count_trip(trips);
    return NULL;
}

static void trip_on_orphan(void *threads, int *trips)
{
    OrrJobDef def = {.run = count_trip, .context = trips, .countdown_ms = COUNTDOWN_MS};
    orr_threads_wait(threads, orr_threads_create(threads, &def));
}

static void trip_on_new_thread(void *unused, int *trips)
{
    (void)unused;
    pthread_t thread;
    if (pthread_create(&thread, NULL, count_trip_on_new_thread, trips) == 0)
        pthread_join(thread, NULL);
}

typedef struct {
    void (*trip)(void *pool, int *trips);
    void *pool;
    bool pauses; /* before each trip, so that every thread is asleep */
    bool is_pinned;
} Traveller;

static bool measure_trips(void *context, double *trip_us, OrrError *error)
{
    const Traveller *traveller = context;
    double trips_us[TRIPS];
    int count = traveller->pauses ? PAUSED_TRIPS : TRIPS;
    if (traveller->is_pinned)
        bench_pin(0);
    else
        bench_unpin();
    for (int i = 0, trips = 0; i < count; i++) {
        if (traveller->pauses)
            orr_clock_sleep_ns(NULL, QUIET_NS);
        double began_s = bench_now_s();
        traveller->trip(traveller->pool, &trips);
        trips_us[i] = (bench_now_s() - began_s) * 1e6;
        if (trips != i + 1)
            return orr_fail(error, "a wait ended before its job had run");
    }
    *trip_us = bench_median(trips_us, (size_t)count);
    return true;
}

static bool compare_trips(OrrThreads *threads, bool pauses, OrrError *error)
{
    BenchSide sides[] = {
        {.measure = measure_trips,
         .context = &(Traveller){trip_on_orphan, threads, pauses, .is_pinned = true}},
        {.measure = measure_trips,
         .context = &(Traveller){trip_on_new_thread, NULL, pauses, .is_pinned = true}},
        {.measure = measure_trips,
         .context = &(Traveller){trip_on_new_thread, NULL, pauses, .is_pinned = false}}};
    if (!bench_by_turns(sides, ORR_COUNT(sides), ROUNDS, error) ||
        !check_one_thread(threads, error))
        return false;
    /* New threads are quicker on their starter's core or on any, depending on the machine. */
    bench_report(&(BenchRow){.name = "while it still spins",
                             .unit = "us",
                             .ours = sides[0].median,
                             .peer = fmin(sides[1].median, sides[2].median),
                             .peer_name = "pthread_create and join",
                             .lower_is_better = true,
                             .target = pauses ? 0 : 2});
    return true;
}

BENCHMARK(reuse, "reuse", 50, "the round trip of a job on a sleeping orphan")
{
    OrrThreads *threads = start_with_orphan();
    bool right = compare_trips(threads, true, error) && compare_trips(threads, false, error);
    orr_threads_shutdown(threads);
    return right;
}
