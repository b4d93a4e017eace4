/* Which news of a war stops the clock. */
#include "fixture.h"

enum { RIVAL = 1, SYSTEMS = 8 };

static Trial *start_an_old_war(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .systems = SYSTEMS, .rivals = 1});
    trial_declare_war(trial, PLAYER, RIVAL);
    trial_spawn(trial, PLAYER, "frigate", 30, trial->earth);
    trial_wait(trial, 400);
    return trial;
}

/* Far from the bodies of the nth system that is nobody's home. */
static Place far_out(const Trial *trial, uint32_t nth)
{
    Place place = deep_space(0, 0);
    place.system = 1 + nth + (1 + nth >= empire_of(trial->sim, RIVAL)->capital.system);
    return place;
}

/* Gives how many of its lines stop the clock, but for the first sight of the enemy. */
static uint32_t lose_a_battle(Trial *trial, Place place, FleetId ours, uint32_t theirs)
{
    trial_stance(trial, ours, (Stance){.retreat_percent = 100});
    FleetId enemy = trial_spawn(trial, RIVAL, "frigate", theirs, place);
    Event end = trial_run_until(trial, EVENT_BATTLE_ENDED);
    ck_assert(end.empire == RIVAL && !trial_fleet(trial, ours));
    uint32_t stops = (uint32_t)(!end.routine + !trial_last(trial, EVENT_BATTLE_BEGAN)->routine);
    trial_remove(trial, enemy);
    trial_wait(trial, 10);
    return stops;
}

static uint32_t lose_a_picket(Trial *trial, uint32_t nth)
{
    Place place = far_out(trial, nth);
    return lose_a_battle(trial, place, trial_spawn(trial, PLAYER, "frigate", 1, place), 3);
}

TEST_ON_ONE_THREAD(skirmishes_along_a_wide_front_stop_the_clock_three_times_in_a_year)
{
    Trial *trial = start_an_old_war();
    for (uint32_t i = 0; i < 5; i++)
        lose_a_picket(trial, i);
    ck_assert(trial_last(trial, EVENT_HOSTILE)->routine);
    ck_assert(trial_last(trial, EVENT_BATTLE_BEGAN)->routine);
    ck_assert_uint_eq(empire_of(trial->sim, PLAYER)->stop_count, 3);
    trial_wait(trial, 365);
    lose_a_picket(trial, 4);
    ck_assert(!trial_last(trial, EVENT_HOSTILE)->routine);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_battle_of_the_main_fleet_stops_the_clock_once_in_a_busy_year_too)
{
    /* The second is hopeless, so it is its end that stops the clock. */
    const uint32_t enemies[] = {60, 200};
    for (size_t i = 0; i < ORR_COUNT(enemies); i++) {
        Trial *trial = start_an_old_war();
        for (uint32_t picket = 0; picket < 4; picket++)
            lose_a_picket(trial, picket);
        Place place = far_out(trial, 4);
        FleetId fleet = trial_spawn(trial, PLAYER, "frigate", 30, place);
        trial_wait(trial, 31);
        ck_assert_uint_eq(lose_a_battle(trial, place, fleet, enemies[i]), 1);
        ck_assert_int_eq(trial_last(trial, EVENT_BATTLE_BEGAN)->routine, i == 1);
        ck_assert_int_eq(trial_last(trial, EVENT_BATTLE_ENDED)->amount, 30);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(an_outpost_that_falls_with_no_warning_stops_the_clock)
{
    Trial *trial = start_an_old_war();
    Place titan = trial_body(trial, "titan");
    trial_settle(trial, PLAYER, titan, 1000);
    trial_spawn(trial, RIVAL, "frigate", 1, titan);
    ck_assert(!trial_run_until(trial, EVENT_COLONY_LOST).routine);
    ck_assert(trial_last(trial, EVENT_BLOCKADE)->routine);
    trial_end(trial);
}
