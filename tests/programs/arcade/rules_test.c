/* Plays the rules of the arcade game, with no window. */
#include "support/test.h"

#include "meadow.h"

/* No bats, and every firefly far off in a corner. The leader is at (100, 300). */
static Meadow quiet_meadow(void)
{
    Meadow meadow = meadow_create(1, 960);
    meadow.next_bat_s = 1e6f;
    meadow.leader.at = (OrrVec2){100, 300};
    for (int i = 0; i < FLY_COUNT; i++)
        meadow.flies[i] = (Flier){.at = {900, 60}, .shy_s = 1e6f};
    return meadow;
}

/* With followers in a row behind the leader, 20 apart. */
static Meadow train_of(uint32_t count)
{
    Meadow meadow = quiet_meadow();
    for (meadow.led = 0; meadow.led < count; meadow.led++)
        meadow.flies[meadow.led] = (Flier){.at = {120 + 20 * (float)meadow.led, 300}};
    return meadow;
}

static uint32_t fly_to(Meadow *meadow, OrrVec2 aim, float seconds)
{
    uint32_t heard = 0;
    for (long steps = lroundf(seconds / STEP_S); steps > 0; steps--)
        heard |= meadow_step(meadow, aim);
    return heard;
}

TEST(a_firefly_that_is_touched_follows_the_leader)
{
    Meadow meadow = quiet_meadow();
    meadow.flies[7] = (Flier){.at = {150, 300}};
    ck_assert_uint_eq(fly_to(&meadow, (OrrVec2){400, 300}, 2), HEARD_CATCH);
    ck_assert_uint_eq(meadow.led, 1);
    ck_assert_float_eq_tol(meadow.flies[0].at.x, 380, 1);
}

TEST(ten_led_home_at_once_are_worth_a_hundred_and_feed_the_light)
{
    Meadow meadow = train_of(10);
    meadow.light_s = 5;
    ck_assert_uint_eq(fly_to(&meadow, meadow.lantern, 2), HEARD_HOME);
    ck_assert_uint_eq(meadow.score, 100);
    ck_assert_uint_eq(meadow.led, 0);
    ck_assert_float_eq_tol(meadow.light_s, 5 + 15 - 2, 0.1);
}

TEST(a_bat_cuts_the_train_where_it_strikes)
{
    Meadow meadow = train_of(10);
    meadow.bats[meadow.bat_count++] = (Flier){.at = {200, 250}, .velocity = {0, 200}};
    ck_assert_uint_eq(fly_to(&meadow, meadow.leader.at, 0.5f), HEARD_BITE);
    ck_assert_uint_eq(meadow.led, 4);
}

TEST(a_bite_costs_the_whole_train_and_three_seconds_once)
{
    Meadow meadow = train_of(10);
    meadow.bats[meadow.bat_count++] = (Flier){.at = {100, 250}, .velocity = {0, 200}};
    fly_to(&meadow, meadow.leader.at, 0.5f);
    ck_assert_uint_eq(meadow.led, 0);
    ck_assert_float_eq_tol(meadow.light_s, FULL_LIGHT_S - 3.5, 0.1);
}

TEST(left_alone_the_light_goes_out)
{
    /* It burns at 1 + t / 60, so t + t * t / 120 = 30 at 24.85 s. */
    Meadow meadow = quiet_meadow();
    ck_assert_uint_eq(fly_to(&meadow, meadow.leader.at, 24.7f), 0);
    ck_assert_uint_eq(fly_to(&meadow, meadow.leader.at, 0.3f), HEARD_END);
}

TEST(a_fair_player_lasts_longer_and_scores_but_every_game_ends)
{
    float total_s = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Meadow meadow = meadow_create(seed, 720 + 30 * (float)seed);
        while (meadow.time_s < 600 && meadow_step(&meadow, meadow_autopilot(&meadow)) != HEARD_END)
            ;
        ck_assert_float_lt(meadow.time_s, 600);
        ck_assert_uint_ge(meadow.score, 81);
        total_s += meadow.time_s;
    }
    ck_assert_float_gt(total_s / 20, 45);
}
