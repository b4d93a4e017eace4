/* Subpulses, windows, stops, edits and date events. */
#include "rig.h"

#include <pthread.h>
#include <sched.h>

static void trace_date(void *context, OrrDateEvent event)
{
    (void)context;
    OrrSystem *system = orr_pulse_system(rig.pulse, event.system);
    ck_assert_int_eq(event.date, orr_system_date(system));
    trace(system, "date");
}

static void trace_move(OrrSystem *system)
{
    trace(system, "move");
}

TEST(a_subpulse_moves_then_runs_what_is_due_then_fires_its_date_event)
{
    rig.def.move = trace_move;
    START(INSTANCE("work", note));
    orr_pulse_listen(rig.pulse, (OrrDateListener){.on_date = trace_date});
    book(rig.b, "work", NOBODY, 10);
    book(rig.b, "work", NOBODY, 10);
    book(rig.b, "work", NOBODY, 30);
    advance(50);
    assert_trace("move@b10 work@b10 work@b10 date@b10 move@b30 work@b30 date@b30 date@s50");
}

TEST(movement_is_brought_up_everywhere_for_an_inter_system_interrupt_and_never_by_a_tick)
{
    rig.def.move = trace_move;
    START(INSTANCE("work", note), INTER_SYSTEM("jump", note));
    book(rig.a, "jump", NOBODY, 10);
    book(rig.a, "work", NOBODY, 10);
    for (OrrTime date = 1; date <= 20; date++)
        advance(date);
    assert_trace("move@a10 move@b10 move@c10 jump@a10 work@a10");
}

TEST(a_system_with_nothing_due_costs_nothing_and_keeps_the_global_date)
{
    rig.def.move = trace_move;
    START(HOTLOOP("burn", note, FUEL, 1));
    orr_pulse_listen(rig.pulse, (OrrDateListener){.on_date = trace_date});
    advance(ORR_YEAR);
    assert_trace("date@s31557600");
    ck_assert_int_eq(orr_system_date(rig.c), ORR_YEAR);
}

TEST(a_window_is_half_open_and_ends_at_the_lookahead_an_inter_system_interrupt_or_the_tick)
{
    START(INSTANCE("work", note), INTER_SYSTEM("jump", note));
    orr_pulse_listen(rig.pulse, (OrrDateListener){.on_date = trace_date});
    book(rig.a, "work", NOBODY, 10);
    book(rig.a, "work", NOBODY, 110);
    book(rig.a, "jump", NOBODY, 150);
    advance(170);
    assert_trace("work@a10 date@a10 date@s109 work@a110 date@a110 date@s149 jump@a150 date@s170");
}

TEST(date_events_go_through_the_queue_coalesced_when_there_is_a_render_thread)
{
    START(INSTANCE("work", note));
    OrrLatest *queue = orr_latest_create(4, 1);
    orr_pulse_listen(rig.pulse, (OrrDateListener){.queue = queue, .on_date = trace_date});
    book(rig.b, "work", NOBODY, 10);
    book(rig.b, "work", NOBODY, 500);
    advance(700);
    assert_trace("work@b10 work@b500");
    OrrLatestItem items[8];
    ck_assert_uint_eq(orr_latest_drain(queue, items, 8), 2);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(items[i].value, ((int64_t[]){0, 500, 0, 700})[items[i].channel]);
    orr_latest_destroy(queue);
}

static atomic_int arrivals;
static pthread_t ran_on[3], fired_on[3];

static void record_thread(OrrSystem *system, OrrEntity entity)
{
    (void)entity;
    ran_on[orr_system_index(system)] = pthread_self();
}

/* Returns only if two systems are running at once. */
static void rendezvous(OrrSystem *system, OrrEntity entity)
{
    record_thread(system, entity);
    for (arrivals++; arrivals < 2;)
        sched_yield();
}

static void record_firing(void *context, OrrDateEvent event)
{
    (void)context;
    if (event.system != ORR_SHARED)
        fired_on[event.system] = pthread_self();
}

static void run_two_systems(void (*run)(OrrSystem *, OrrEntity), OrrParallel parallel)
{
    rig.def.threads = orr_threads_start(&(OrrThreadsDef){.workers = 4});
    START(INSTANCE("work", run));
    orr_pulse_set_parallel(rig.pulse, parallel);
    orr_pulse_listen(rig.pulse, (OrrDateListener){.on_date = record_firing});
    book(rig.a, "work", NOBODY, 10);
    book(rig.b, "work", NOBODY, 20);
    advance(20);
    orr_threads_shutdown(rig.def.threads);
}

TEST(subpulses_run_in_parallel_and_without_a_queue_events_run_on_the_thread_that_fired_them)
{
    run_two_systems(rendezvous, ORR_PARALLEL_ALWAYS);
    ck_assert(!pthread_equal(ran_on[0], ran_on[1]));
    ck_assert(pthread_equal(ran_on[0], fired_on[0]) && pthread_equal(ran_on[1], fired_on[1]));
}

TEST(with_the_parallel_switch_off_everything_runs_on_the_driving_thread)
{
    run_two_systems(record_thread, ORR_PARALLEL_OFF);
    ck_assert(pthread_equal(ran_on[0], pthread_self()) && pthread_equal(ran_on[1], pthread_self()));
}

static void work_slowly(OrrSystem *system, OrrEntity entity)
{
    (void)system, (void)entity;
    orr_clock_sleep_ns(NULL, 1000000); /* what is worth sharing is judged by real time */
}

TEST(workers_are_called_for_heavy_windows_and_never_for_a_lone_system)
{
    rig.def.threads = orr_threads_start(&(OrrThreadsDef){.workers = 4});
    uint64_t idle_count = orr_threads_stats(rig.def.threads).created;
    START(HOTLOOP("work", work_slowly, FUEL, LOOKAHEAD));
    ship(rig.a, 1);
    advance(300);
    ck_assert_uint_eq(orr_threads_stats(rig.def.threads).created, idle_count);
    ship(rig.b, 1);
    advance(600);
    OrrThreadStats stats = orr_threads_stats(rig.def.threads);
    ck_assert_uint_gt(stats.created + stats.reused, idle_count);
    orr_threads_shutdown(rig.def.threads);
}

static void do_nothing(OrrSystem *system, OrrEntity entity)
{
    (void)system, (void)entity;
}

/* Leaves a at 10, where it stopped, b ahead at 109, and c idle. */
static void stop_with_b_ahead(void)
{
    START(INSTANCE("alert", alert), INSTANCE("work", note), INTER_SYSTEM("jump", note),
          HOTLOOP("busy", do_nothing, CARGO, 1), RECALC("range", note, FUEL));
    orr_entity_add(rig.b, orr_entity_create(rig.b), CARGO);
    book(rig.a, "alert", NOBODY, 10);
    book(rig.a, "work", NOBODY, 10);
    book(rig.a, "work", NOBODY, 11);
    advance(9);
    ck_assert(!orr_pulse_advance(rig.pulse, 1000));
    assert_trace("alert@a10 work@a10");
}

TEST(an_alert_stops_its_system_at_that_second_and_others_less_than_the_lookahead_ahead)
{
    stop_with_b_ahead();
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 10);
    ck_assert_int_eq(orr_system_date(rig.a), 10);
    ck_assert_int_eq(orr_system_date(rig.b), 10 + LOOKAHEAD - 1);
    ck_assert_int_eq(orr_system_date(rig.c), 10);
    advance(1000);
    assert_trace("work@a11");
}

TEST(a_stop_from_an_inter_system_processor_finishes_that_second_everywhere)
{
    START(INTER_SYSTEM("alert", alert), INTER_SYSTEM("jump", note), INSTANCE("work", note));
    book(rig.a, "alert", NOBODY, 10);
    book(rig.b, "jump", NOBODY, 10);
    book(rig.c, "work", NOBODY, 10);
    book(rig.c, "work", NOBODY, 11);
    ck_assert(!orr_pulse_advance(rig.pulse, 1000));
    assert_trace("alert@a10 jump@b10 work@c10");
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 10);
}

static void command(OrrSystem *system, void *context)
{
    (void)context;
    book(system, "work", ship(system, 1), orr_system_date(system));
    assert_contains(refusal(system, "jump", orr_system_date(system) + 1), "100 s ahead");
    trace(system, "edit");
}

TEST(a_command_is_dated_by_the_clock_of_the_system_that_it_touches)
{
    stop_with_b_ahead();
    orr_pulse_edit(rig.pulse, 1, command, NULL);
    assert_trace("edit@b109 range@b109 work@b109");
    orr_pulse_edit(rig.pulse, ORR_SHARED, command, NULL);
    assert_trace("edit@s10 range@s10 work@s10");
}

static void set_up(OrrSystem *system, void *context)
{
    (void)context;
    book(rig.c, "work", ship(rig.c, 1), 0);
    book(system, "jump", NOBODY, 0);
}

TEST(at_the_start_an_edit_of_the_shared_system_may_touch_everything)
{
    START(INSTANCE("work", note), INTER_SYSTEM("jump", note), RECALC("range", note, FUEL));
    orr_pulse_edit(rig.pulse, ORR_SHARED, set_up, NULL);
    assert_trace("range@c0 jump@s0 work@c0");
}

static void set_up_too_late(void)
{
    stop_with_b_ahead();
    orr_pulse_edit(rig.pulse, ORR_SHARED, set_up, NULL);
}

TEST(later_an_edit_of_the_shared_system_may_touch_no_star_system)
{
    assert_aborts_with(set_up_too_late, "another system (2)");
}
