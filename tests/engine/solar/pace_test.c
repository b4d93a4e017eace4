/* Pacing and the benchmark, on a machine whose clock, display and GPU are all made up. */
#include "support/test.h"

#include <orrery/solar.h>

#define MS ((int64_t)1000000)

typedef struct {
    OrrSolar *solar;
    int64_t now_ns, draw_ns, oversleep_ns, input_after_ns, spare_ns;
    int64_t refresh_ns; /* 0 if vsync does not block */
    uint32_t vsync;
    int sleeps, sleeps_under_vsync;
    int64_t quality_ns[3], first_draw_ns, second_draw_ns, every_fourth_ns;
    int draws;
} Machine;

static int64_t read_clock(void *machine)
{
    return ((Machine *)machine)->now_ns;
}

static void sleep_for(void *context, int64_t duration_ns)
{
    Machine *machine = context;
    machine->now_ns += duration_ns + machine->oversleep_ns;
    machine->sleeps++;
    machine->sleeps_under_vsync += machine->vsync > 0;
}

static void wait_for_input(void *context, int64_t longest_ns)
{
    Machine *machine = context;
    sleep_for(machine, machine->input_after_ns ? machine->input_after_ns : longest_ns);
}

static bool set_vsync(void *machine, uint32_t refreshes)
{
    if (refreshes <= 1)
        ((Machine *)machine)->vsync = refreshes;
    return refreshes <= 1;
}

static void present(void *context)
{
    Machine *machine = context;
    if (machine->vsync && machine->refresh_ns)
        machine->now_ns += machine->refresh_ns - machine->now_ns % machine->refresh_ns;
}

static void note_spare_time(void *machine, int64_t spare_ns)
{
    ((Machine *)machine)->spare_ns = spare_ns;
}

static void draw(void *context)
{
    Machine *machine = context;
    machine->now_ns += machine->draw_ns;
}

static OrrSolar *switch_on(Machine *machine, double refresh_hz)
{
    machine->solar = orr_solar_create(&(OrrSolarDef){.clock = {read_clock, sleep_for, machine},
                                                     .refresh_hz = refresh_hz,
                                                     .present = present,
                                                     .set_vsync = set_vsync,
                                                     .wait_for_input = wait_for_input,
                                                     .use_spare_time = note_spare_time,
                                                     .context = machine});
    orr_solar_add_object(machine->solar, draw, machine);
    return machine->solar;
}

static int64_t run_years_ns(Machine *machine, int years)
{
    int64_t began_ns = machine->now_ns;
    for (int i = 0; i < years; i++)
        orr_solar_run_year(machine->solar);
    return machine->now_ns - began_ns;
}

TEST(turning_the_circle_sets_the_year_on_the_injected_clock_with_one_sleep_each)
{
    Machine machine = {.draw_ns = 3 * MS};
    OrrSolar *solar = switch_on(&machine, 0);
    orr_solar_turn_circle(solar, 25);
    ck_assert_int_eq(run_years_ns(&machine, 10), 250 * MS);
    ck_assert_int_eq(machine.sleeps, 10);
    orr_solar_turn_circle(solar, 0);
    ck_assert_int_eq(run_years_ns(&machine, 40), 120 * MS);
    ck_assert_int_eq(machine.sleeps, 10);
    ck_assert_double_eq_tol(orr_solar_cycles_per_second(solar, ORR_EARTH), 4000.0 / 3, 0.01);
    orr_solar_destroy(solar);
}

TEST(oversleeping_does_not_add_up)
{
    Machine machine = {.oversleep_ns = MS};
    orr_solar_turn_circle(switch_on(&machine, 0), 20);
    ck_assert_int_eq(run_years_ns(&machine, 100), 2001 * MS);
    orr_solar_destroy(machine.solar);
}

TEST(after_a_stall_no_crossing_is_skipped_and_the_loop_does_not_catch_up)
{
    for (int in_sleep = 0; in_sleep < 2; in_sleep++) {
        Machine machine = {0};
        OrrSolar *solar = switch_on(&machine, 0);
        orr_solar_turn_circle(solar, 20);
        *(in_sleep ? &machine.oversleep_ns : &machine.draw_ns) = 300000 * MS;
        run_years_ns(&machine, 1);
        machine.oversleep_ns = machine.draw_ns = 0;
        ck_assert_int_eq(run_years_ns(&machine, 3), 60 * MS);
        ck_assert_uint_eq(orr_solar_stats(solar).crossings[ORR_MERCURY], 44);
        orr_solar_destroy(solar);
    }
}

TEST(vsync_and_a_sleep_never_both_pace_a_frame)
{
    Machine machine = {.draw_ns = 2 * MS, .refresh_ns = 20 * MS};
    OrrSolar *solar = switch_on(&machine, 50);
    ck_assert_int_eq(run_years_ns(&machine, 30), 600 * MS);
    ck_assert(orr_solar_stats(solar).vsync && machine.sleeps == 0);
    orr_solar_turn_circle(solar, 30); /* no whole number of refreshes */
    ck_assert_int_eq(run_years_ns(&machine, 2), 60 * MS);
    orr_solar_turn_circle(solar, 40); /* two, which this driver refuses */
    ck_assert_int_eq(run_years_ns(&machine, 2), 80 * MS);
    ck_assert(machine.sleeps == 4 && machine.sleeps_under_vsync == 0);
    orr_solar_destroy(solar);
}

TEST(vsync_that_does_not_block_gives_way_to_a_sleep)
{
    Machine machine = {.draw_ns = 2 * MS};
    OrrSolar *solar = switch_on(&machine, 50);
    run_years_ns(&machine, 10);
    ck_assert_int_eq(run_years_ns(&machine, 10), 200 * MS);
    ck_assert(!orr_solar_stats(solar).vsync && machine.sleeps_under_vsync == 0);
    orr_solar_destroy(solar);
}

TEST(an_idle_year_is_longer_until_input_ends_it)
{
    Machine machine = {.refresh_ns = 20 * MS};
    OrrSolar *solar = switch_on(&machine, 50);
    run_years_ns(&machine, 1);
    orr_solar_set_idle(solar, 500);
    ck_assert_int_eq(run_years_ns(&machine, 2), 1000 * MS);
    machine.input_after_ns = 40 * MS;
    ck_assert_int_eq(run_years_ns(&machine, 1), 60 * MS);
    orr_solar_set_idle(solar, 0);
    ck_assert_int_eq(run_years_ns(&machine, 1), 20 * MS);
    ck_assert_int_eq(machine.sleeps_under_vsync, 0);
    ck_assert_double_eq(orr_solar_frame_percentile_ms(solar, 1), 20);
    orr_solar_destroy(solar);
}

TEST(deferred_work_is_offered_only_what_the_year_has_left_over)
{
    Machine machine = {.draw_ns = 12 * MS};
    orr_solar_turn_circle(switch_on(&machine, 0), 20);
    run_years_ns(&machine, 1);
    ck_assert(machine.spare_ns >= 4 * MS && machine.spare_ns <= 8 * MS);
    machine.draw_ns = 21 * MS;
    run_years_ns(&machine, 1);
    ck_assert_int_eq(machine.spare_ns, 0);
    orr_solar_destroy(machine.solar);
}

TEST(frame_times_run_from_one_start_to_the_next)
{
    Machine machine = {0};
    OrrSolar *solar = switch_on(&machine, 0);
    orr_solar_turn_circle(solar, 10);
    run_years_ns(&machine, ORR_FRAMES_KEPT + 5);
    orr_solar_reset_stats(solar);
    for (machine.draw_ns = MS; machine.draw_ns <= 100 * MS; machine.draw_ns += MS)
        run_years_ns(&machine, 1);
    float times_ms[200];
    ck_assert_uint_eq(orr_solar_frame_times(solar, times_ms, 200), 100);
    ck_assert(times_ms[0] == 10 && times_ms[99] == 100);
    ck_assert_double_eq(orr_solar_frame_percentile_ms(solar, 0.5), 50);
    ck_assert_double_eq(orr_solar_frame_percentile_ms(solar, 0.99), 99);
    orr_solar_destroy(solar);
}

static void draw_scene(void *context, uint32_t quality)
{
    Machine *machine = context;
    machine->now_ns += machine->quality_ns[quality];
    if (++machine->draws == 1)
        machine->now_ns += machine->first_draw_ns;
    if (machine->draws == 2)
        machine->now_ns += machine->second_draw_ns;
    if (machine->draws % 4 == 0)
        machine->now_ns += machine->every_fourth_ns;
}

static OrrBenchmark benchmark(Machine machine, double refresh_hz)
{
    OrrSolar *solar = switch_on(&machine, refresh_hz);
    OrrBenchmark result = orr_solar_benchmark(solar, &(OrrBenchmarkDef){draw_scene, &machine, 3});
    ck_assert_double_eq_tol(orr_solar_stats(solar).year_ms, result.year_ms, 1e-5);
    ck_assert_double_eq_tol(result.took_ms * MS, machine.now_ns, 1);
    orr_solar_destroy(solar);
    return result;
}

TEST(the_benchmark_snaps_to_a_multiple_of_the_refresh_even_one_reported_as_0)
{
    const Machine machine = {.quality_ns = {9 * MS, 9 * MS, 9 * MS}};
    ck_assert_double_eq_tol(benchmark(machine, 30).year_ms, 33.333, 0.001);
    ck_assert_double_eq_tol(benchmark(machine, 60).year_ms, 16.667, 0.001);
    ck_assert_double_eq_tol(benchmark(machine, 144).year_ms, 13.889, 0.001);
    ck_assert_double_eq_tol(benchmark(machine, 0).year_ms, 16.667, 0.001);
}

TEST(the_benchmark_takes_a_high_percentile_plus_headroom)
{
    Machine jerky = {.quality_ns = {2 * MS, 2 * MS, 2 * MS}, .every_fourth_ns = 14 * MS};
    OrrBenchmark result = benchmark(jerky, 60);
    ck_assert_double_eq(result.draw_ms, 16);
    ck_assert_double_eq_tol(result.year_ms, 33.333, 0.001);
}

TEST(the_benchmark_picks_the_best_quality_that_stays_smooth_and_ignores_warming_up)
{
    ck_assert_uint_eq(benchmark((Machine){.quality_ns = {MS, 2 * MS, 3 * MS}}, 60).quality, 2);
    ck_assert_uint_eq(benchmark((Machine){.quality_ns = {40 * MS, 0, 0}}, 60).quality, 0);
    OrrBenchmark result =
        benchmark((Machine){.quality_ns = {4 * MS, 9 * MS, 15 * MS}, .first_draw_ns = 90 * MS}, 60);
    ck_assert_uint_eq(result.quality, 1);
    ck_assert_double_eq(result.draw_ms, 9);
}

TEST(the_benchmark_takes_under_three_tenths_of_a_second_on_fast_and_slow_machines)
{
    for (int64_t draw_ns = MS / 10; draw_ns <= 100 * MS; draw_ns += draw_ns / 16) {
        Machine machine = {.quality_ns = {draw_ns, 2 * draw_ns, 4 * draw_ns}};
        ck_assert_double_lt(benchmark(machine, 60).took_ms, 300);
    }
}

TEST(the_benchmark_does_not_keep_a_fast_machine_waiting)
{
    OrrBenchmark result = benchmark((Machine){.quality_ns = {3 * MS, 3 * MS, 3 * MS}}, 60);
    ck_assert(result.quality == 2 && result.took_ms < 60);
}

TEST(neither_a_cold_shader_cache_nor_a_busy_moment_leaves_a_long_year)
{
    Machine cold = {.quality_ns = {MS, 2 * MS, 3 * MS}, .first_draw_ns = 900 * MS};
    OrrBenchmark result = benchmark(cold, 60);
    ck_assert_uint_eq(result.quality, 2);
    ck_assert_double_eq_tol(result.year_ms, 16.667, 0.001);
    ck_assert_double_eq_tol(benchmark((Machine){.quality_ns = {400 * MS}}, 60).year_ms, 33.333,
                            0.001);
}

TEST(a_driver_that_is_still_warming_up_in_the_second_draw_does_not_halve_the_frame_rate)
{
    Machine mesa = {.quality_ns = {5 * MS, 7 * MS, 9 * MS},
                    .first_draw_ns = 80 * MS,
                    .second_draw_ns = 45 * MS};
    OrrBenchmark result = benchmark(mesa, 60);
    ck_assert(result.quality == 2 && result.took_ms < 300);
    ck_assert_double_eq_tol(result.year_ms, 16.667, 0.001);
}

TEST(a_year_run_by_hand_after_a_stop_can_be_idle)
{
    Machine machine = {0};
    OrrSolar *solar = switch_on(&machine, 50);
    orr_solar_stop(solar);
    orr_solar_set_idle(solar, 500);
    ck_assert_int_eq(run_years_ns(&machine, 1), 500 * MS);
    orr_solar_destroy(solar);
}
