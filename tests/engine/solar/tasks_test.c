/* Jobs whose ends are heard on the main thread. */
#include "support/test.h"

#include <orrery/solar.h>

#include <pthread.h>
#include <stdatomic.h>

static OrrSolar *solar;
static OrrThreads *threads;

typedef struct {
    atomic_bool held;
    int number, square, seen, done, abandoned;
    pthread_t ran_on, heard_on;
} Work;

static void open_loop(OrrSolarDef def)
{
    solar = orr_solar_create(&def);
    orr_solar_turn_circle(solar, 0);
    threads = orr_threads_start(&(OrrThreadsDef){.workers = 1});
}

static void close_loop(void)
{
    orr_threads_shutdown(threads);
    orr_solar_destroy(solar);
}

static void square(void *context)
{
    Work *work = context;
    while (work->held)
        orr_clock_sleep_ns(NULL, 100000);
    work->square = work->number * work->number;
    work->ran_on = pthread_self();
}

static void hear(void *context)
{
    Work *work = context;
    work->seen = work->square;
    work->done++;
    work->heard_on = pthread_self();
}

static void abandon(void *context)
{
    ((Work *)context)->abandoned++;
}

static OrrTask start(Work *work)
{
    return orr_solar_start_task(solar, threads, &(OrrTaskDef){square, hear, abandon, work, "sq"});
}

static void nothing(void *context)
{
}

/* With one logic thread, all that was started before has then ended. */
static void let_the_thread_catch_up(void)
{
    orr_threads_wait(threads, orr_threads_create(threads, &(OrrJobDef){nothing}));
}

TEST(a_task_runs_elsewhere_and_is_heard_once_on_venus_in_the_next_year)
{
    open_loop((OrrSolarDef){0});
    Work work = {.number = 12};
    OrrTask task = start(&work);
    let_the_thread_catch_up();
    ck_assert(work.done == 0 && orr_solar_has_task(solar, task));
    orr_solar_run_year(solar);
    ck_assert(work.seen == 144 && !orr_solar_has_task(solar, task));
    ck_assert(pthread_equal(work.heard_on, pthread_self()));
    ck_assert(!pthread_equal(work.ran_on, pthread_self()));
    orr_solar_run_year(solar);
    orr_solar_finish_task(solar, task);
    OrrSolarStats stats = orr_solar_stats(solar);
    ck_assert(stats.interrupts[ORR_VENUS] == 1 && stats.queued[ORR_VENUS] == 0);
    close_loop();
    ck_assert(work.done == 1 && work.abandoned == 0);
}

TEST(a_burst_of_tasks_is_heard_in_batches_and_none_is_lost)
{
    open_loop((OrrSolarDef){0});
    static Work works[1000];
    for (int i = 0; i < 1000; i++)
        start(&works[i]);
    let_the_thread_catch_up();
    const int expected[] = {7 * 64, 14 * 64, 1000};
    for (int year = 0; year < 3; year++) {
        orr_solar_run_year(solar);
        int done = 0;
        for (int i = 0; i < 1000; i++)
            done += works[i].done;
        ck_assert_int_eq(done, expected[year]);
    }
    close_loop();
}

TEST(tasks_take_no_room_in_the_queue_of_venus)
{
    open_loop((OrrSolarDef){.queue_capacity = 1});
    OrrBookingDef forever = {.planet = ORR_VENUS, .run = nothing, .count = ORR_FOREVER};
    Work work = {0};
    start(&work);
    ck_assert(orr_solar_book(solar, &forever, NULL, NULL));
    ck_assert(!orr_solar_book(solar, &forever, NULL, NULL));
    for (int round = 1; round <= 2; round++, start(&work)) {
        let_the_thread_catch_up();
        orr_solar_run_year(solar);
        ck_assert_int_eq(work.done, round);
    }
    close_loop();
}

static void start_again(void *context)
{
    Work *work = context;
    if (++work->done < 5)
        orr_solar_start_task(solar, threads, &(OrrTaskDef){square, start_again, .context = work});
    else
        orr_solar_stop(solar);
}

TEST(the_end_of_one_task_may_start_the_next)
{
    open_loop((OrrSolarDef){0});
    Work work = {0};
    start_again(&work);
    orr_solar_start(solar);
    ck_assert_int_eq(work.done, 5);
    close_loop();
}

TEST(a_task_can_be_finished_or_abandoned_at_once)
{
    open_loop((OrrSolarDef){0});
    Work finished = {.number = 3}, abandoned = {.number = 4};
    OrrTask first = start(&finished), second = start(&abandoned);
    orr_solar_abandon_task(solar, second);
    orr_solar_finish_task(solar, first);
    orr_solar_finish_task(solar, (OrrTask){0});
    ck_assert(finished.seen == 9 && abandoned.abandoned == 1);
    orr_solar_run_year(solar);
    close_loop();
    ck_assert(finished.done == 1 && finished.abandoned == 0);
    ck_assert(abandoned.done == 0 && abandoned.abandoned == 1);
}

TEST(what_is_left_is_abandoned_whichever_of_loop_and_threads_ends_first)
{
    for (int loop_first = 0; loop_first < 2; loop_first++) {
        open_loop((OrrSolarDef){0});
        Work works[50] = {0};
        for (int i = 0; i < 50; i++)
            start(&works[i]);
        if (loop_first) {
            orr_solar_destroy(solar);
            solar = NULL;
        }
        close_loop();
        for (int i = 0; i < 50; i++)
            ck_assert(works[i].done == 0 && works[i].abandoned == 1);
    }
}

static int64_t read_time(void *now_ns)
{
    return *(int64_t *)now_ns;
}

static void pass_time(void *now_ns, int64_t duration_ns)
{
    *(int64_t *)now_ns += duration_ns;
}

TEST(no_year_idles_while_a_task_is_out)
{
    int64_t now_ns = 0;
    open_loop((OrrSolarDef){.clock = {read_time, pass_time, &now_ns}});
    orr_solar_turn_circle(solar, 10);
    orr_solar_set_idle(solar, 500);
    Work work = {.held = true};
    start(&work);
    orr_solar_run_year(solar);
    ck_assert_int_eq(now_ns, 10000000);
    OrrBookingInfo list[4];
    ck_assert_uint_eq(orr_solar_list(solar, list, 4), 1);
    ck_assert(list[0].is_task && strcmp(list[0].name, "sq") == 0);
    work.held = false;
    let_the_thread_catch_up();
    orr_solar_run_year(solar);
    ck_assert_int_eq(now_ns, 510000000);
    close_loop();
}

TEST(a_booking_that_keeps_time_is_punctual_though_years_idle_and_change)
{
    int64_t now_ns = 0;
    open_loop((OrrSolarDef){.clock = {read_time, pass_time, &now_ns}});
    orr_solar_turn_circle(solar, 10);
    Work punctual = {0}, counted = {0};
    OrrBookingDef def = {ORR_EARTH, orr_solar_cycles(solar, ORR_EARTH, 1.2), hear, &counted};
    ck_assert_uint_eq(def.after_cycles, 480); /* 120 years of 4 crossings */
    ck_assert(orr_solar_book(solar, &def, NULL, NULL));
    def.context = &punctual;
    def.keeps_time = true;
    ck_assert(orr_solar_book(solar, &def, NULL, NULL));

    orr_solar_turn_circle(solar, 30);
    orr_solar_set_idle(solar, 500);
    orr_solar_run_year(solar);
    OrrBookingInfo list[2];
    ck_assert_uint_eq(orr_solar_list(solar, list, 2), 2);
    ck_assert(list[0].cycles_left == 476 && list[1].cycles_left == 280);
    orr_solar_run_year(solar);
    orr_solar_run_year(solar);
    ck_assert(now_ns == 1200000000 && punctual.done == 0);
    orr_solar_run_year(solar);
    ck_assert(punctual.done == 1 && counted.done == 0);
    close_loop();
}

static void start_without_done(void)
{
    open_loop((OrrSolarDef){0});
    orr_solar_start_task(solar, threads, &(OrrTaskDef){nothing});
}

static void book(void *context)
{
    (void)context;
    (void)!orr_solar_book(solar, &(OrrBookingDef){.run = nothing}, NULL, NULL);
}

static void book_from_a_task(void)
{
    open_loop((OrrSolarDef){0});
    orr_solar_finish_task(solar, orr_solar_start_task(solar, threads, &(OrrTaskDef){book, hear}));
}

static void start_from_a_job(void)
{
    open_loop((OrrSolarDef){0});
    OrrJobDef def = {start_again, .context = &(Work){0}};
    orr_threads_wait(threads, orr_threads_create(threads, &def));
}

TEST(misuse_of_a_task_is_named)
{
    assert_aborts_with(start_without_done, "needs both a `run` and a `done`");
    assert_aborts_with(book_from_a_task, "book from its `done`");
    assert_aborts_with(start_from_a_job, "orr_solar_start_task: tasks belong to the thread");
}
