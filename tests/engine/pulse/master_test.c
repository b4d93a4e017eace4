/* Ticks in real time, on a clock that the test moves. */
#include "rig.h"

#include <math.h>

#define MS ((int64_t)1000000)

static void pace(OrrTime tick_length, double frequency_hz, double multiplier)
{
    ck_assert(
        orr_pulse_set_pace(rig.pulse, (OrrPace){tick_length, frequency_hz, multiplier}, NULL));
}

static OrrPulseStep step(void)
{
    return orr_pulse_step(rig.pulse, 10 * MS);
}

static void run(OrrTime tick_length, double frequency_hz, double multiplier)
{
    pace(tick_length, frequency_hz, multiplier);
    orr_pulse_set_mode(rig.pulse, ORR_PULSE_RUNNING);
}

/* Plays a role's thread, whose every sleep runs a little over. */
static OrrTime date_after_one_real_second(void)
{
    while (rig.now_ns < 1000 * MS)
        rig.now_ns += step().pause_ns + MS;
    return orr_pulse_date(rig.pulse);
}

TEST(a_new_pulse_is_paused)
{
    START(INSTANCE("x", note));
    ck_assert_int_eq(step().pause_ns, ORR_STEP_WHEN_WOKEN);
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 0);
}

TEST(ticks_of_the_tick_length_come_at_the_tick_frequency)
{
    START(INSTANCE("x", note));
    run(30, 20, 1);
    ck_assert_int_eq(date_after_one_real_second(), 20 * 30);
}

TEST(the_multiplier_multiplies_the_frequency)
{
    START(INSTANCE("x", note));
    run(30, 20, 5);
    ck_assert_int_eq(date_after_one_real_second(), 100 * 30);
}

TEST(a_tick_lasts_from_one_second_to_a_year)
{
    START(INSTANCE("x", note));
    const OrrPace bad[] = {{0, 1, 1}, {ORR_YEAR + 1, 1, 1}, {1, 0, 1}, {1, NAN, 1}, {1, 1, -1}};
    for (size_t i = 0; i < ORR_COUNT(bad); i++)
        ck_assert(!orr_pulse_set_pace(rig.pulse, bad[i], NULL));
    ck_assert_int_eq(orr_pulse_pace(rig.pulse).tick_length, ORR_HOUR);
    run(1, INFINITY, 1);
    ck_assert_int_eq(step().pause_ns, 0);
    pace(ORR_YEAR, INFINITY, 1);
    step();
    ck_assert_int_eq(orr_pulse_date(rig.pulse), ORR_YEAR + 1);
}

TEST(a_step_that_comes_early_runs_nothing_and_a_new_pace_counts_at_once)
{
    START(INSTANCE("x", note));
    run(30, 1, 1);
    ck_assert(step().moved);
    rig.now_ns = 40 * MS;
    OrrPulseStep early = step();
    ck_assert(!early.moved && !early.tick_ended);
    ck_assert_int_eq(early.pause_ns, 960 * MS);
    pace(30, 10, 1);
    ck_assert_int_eq(step().pause_ns, 60 * MS);
}

TEST(a_multiplier_that_is_left_out_is_one)
{
    START(INSTANCE("x", note));
    run(30, 10, 0);
    ck_assert_int_eq(step().pause_ns, 100 * MS);
}

TEST(ticks_missed_in_a_stall_are_not_made_up)
{
    START(INSTANCE("x", note));
    run(30, 10, 1);
    step();
    rig.now_ns += 5030 * MS;
    ck_assert_int_eq(step().pause_ns, 100 * MS);
    step();
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 60);
}

TEST(one_tick_runs_and_then_the_pulse_pauses)
{
    START(INSTANCE("x", note));
    orr_pulse_set_mode(rig.pulse, ORR_PULSE_ONE_TICK);
    OrrPulseStep only = step();
    ck_assert(only.tick_ended && !only.stopped);
    ck_assert_int_eq(only.pause_ns, ORR_STEP_WHEN_WOKEN);
    ck_assert_int_eq(orr_pulse_date(rig.pulse), ORR_HOUR);
}

TEST(an_alert_ends_the_tick_and_pauses_the_pulse)
{
    START(INSTANCE("alert", alert));
    book(rig.a, "alert", NOBODY, 77);
    run(ORR_DAY, 10, 1);
    ck_assert(step().stopped);
    ck_assert_int_eq(orr_pulse_mode(rig.pulse), ORR_PULSE_PAUSED);
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 77);
}

static void take_a_millisecond(OrrSystem *system, OrrEntity entity)
{
    *tonnes(system, entity, FUEL) += 1;
    rig.now_ns += MS;
}

TEST(a_long_tick_is_sliced_even_inside_one_window)
{
    START(HOTLOOP("fight", take_a_millisecond, FUEL, 1));
    OrrEntity entity = ship(rig.a, 0);
    pace(1000, 1, 1);
    orr_pulse_set_mode(rig.pulse, ORR_PULSE_ONE_TICK);
    for (OrrPulseStep slice = {0}; !slice.tick_ended;) {
        int64_t before_ns = rig.now_ns;
        slice = step();
        ck_assert_int_le(rig.now_ns - before_ns, 20 * MS);
        ck_assert(slice.moved && (slice.tick_ended || slice.pause_ns == 0));
        ck_assert_int_eq(*tonnes(rig.a, entity, FUEL), orr_pulse_date(rig.pulse));
    }
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 1000);
}

TEST(a_stop_in_a_sliced_tick_leaves_no_system_behind_it)
{
    START(HOTLOOP("fight", take_a_millisecond, FUEL, 1), INSTANCE("alert", alert));
    OrrEntity entity = ship(rig.a, 0);
    book(rig.b, "alert", NOBODY, 90);
    run(1000, 1, 1);
    ck_assert(step().stopped);
    ck_assert_int_eq(orr_pulse_date(rig.pulse), 90);
    ck_assert_int_eq(*tonnes(rig.a, entity, FUEL), 90);
}

TEST(a_shorter_tick_length_cuts_the_tick_in_progress)
{
    START(HOTLOOP("fight", take_a_millisecond, FUEL, 1));
    ship(rig.a, 0);
    run(ORR_YEAR, 1, 1);
    ck_assert(!step().tick_ended);
    OrrTime reached = orr_pulse_date(rig.pulse);
    pace(5, 1, 1);
    ck_assert(step().tick_ended);
    ck_assert_int_eq(orr_pulse_date(rig.pulse), reached + 5);
}
