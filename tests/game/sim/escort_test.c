/* The order to escort. */
#include "fixture.h"

#include "game/sim/fleets/fleets.h"
#include "game/sim/galaxy/links.h"

static Order escort_of(const Trial *trial, FleetId ward)
{
    return (Order){ORDER_ESCORT, place_at(PLACE_FLEET, trial_fleet(trial, ward)->system, ward)};
}

static double apart_km(const Trial *trial, FleetId one, FleetId other)
{
    OrrSystem *system = orr_pulse_system(trial->pulse, trial_fleet(trial, one)->system);
    ck_assert_uint_eq(trial_fleet(trial, other)->system, orr_system_index(system));
    return KM_PER_AU * orr_vec3_distance(fleet_position(find_fleet(system, one)),
                                         fleet_position(find_fleet(system, other)));
}

TEST_ON_ONE_THREAD(an_escort_keeps_beside_a_slower_fleet_all_the_way_and_through_a_jump)
{
    for (int is_older = 0; is_older < 2; is_older++) {
        Trial *trial = trial_start((TrialDef){.seed = 1, .patch = hurried});
        Place point = trial_jump_point(trial, 0);
        Place goal = place_at(PLACE_BODY, trial_far_end(trial, point).system, 1);
        links_chart(trial->sim, PLAYER, 0, point.index);
        FleetId fleets[2];
        for (int i = 0; i < 2; i++)
            fleets[i] = trial_spawn(trial, PLAYER, i == is_older ? "freighter" : "frigate", 1,
                                    trial->earth);
        FleetId ward = fleets[is_older], escort = fleets[!is_older];
        ck_assert(!trial_order(trial, escort, escort_of(trial, ward)));
        trial_run(trial, 5000, ORR_YEAR);
        ck_assert(!trial_order(trial, ward, (Order){ORDER_MOVE, goal}));
        while (trial_fleet(trial, ward)->order_count > 0) {
            trial_run(trial, 599, ORR_YEAR);
            ck_assert_double_lt(apart_km(trial, ward, escort), 1000);
        }
        ck_assert(fleet_is_at(trial_fleet(trial, escort), goal));
        ck_assert_int_eq(trial_fleet(trial, escort)->orders[0].kind, ORDER_ESCORT);
        assert_sound(trial);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(an_escort_that_is_left_behind_follows_into_the_next_system)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .patch = hurried});
    Place point = trial_jump_point(trial, 0);
    links_chart(trial->sim, PLAYER, 0, point.index);
    FleetId ward = trial_spawn(trial, PLAYER, "freighter", 1, point);
    FleetId escort = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(0, 0));
    ck_assert(!trial_order(trial, escort, escort_of(trial, ward)));
    ck_assert(!trial_order(trial, ward, (Order){ORDER_JUMP, point}));
    trial_wait(trial, 30);
    ck_assert(fleet_is_at(trial_fleet(trial, escort), trial_far_end(trial, point)));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_escort_draws_a_raiders_fire_and_then_goes_on_with_its_ward)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
    trial_declare_war(trial, PLAYER, 1);
    FleetId ward = trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
    FleetId escort = trial_spawn(trial, PLAYER, "frigate", 8, deep_space(0, 0));
    FleetId raider = trial_spawn(trial, 1, "frigate", 1, deep_space(2e7, 0));
    trial_stance(trial, raider, (Stance){.retreat_percent = 100});
    ck_assert(!trial_order(trial, escort, escort_of(trial, ward)));
    ck_assert(!trial_order(trial, ward, (Order){ORDER_MOVE, deep_space(2e8, 0)}));
    trial_wait(trial, 30);
    ck_assert(!trial_fleet(trial, raider) && !trial_fleet(trial, ward)->needs_repair);
    ck_assert(fleet_is_at(trial_fleet(trial, escort), deep_space(2e8, 0)));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(only_a_friend_can_be_escorted_and_the_order_ends_when_that_one_is_gone)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
    FleetId one = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(0, 0));
    FleetId other = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(1e6, 0));
    FleetId stranger = trial_spawn(trial, 1, "frigate", 1, deep_space(0, 0));
    ck_assert_int_eq(trial_order(trial, one, escort_of(trial, one)), REASON_NO_SUCH_FLEET);
    ck_assert_int_eq(trial_order(trial, one, escort_of(trial, stranger)), REASON_NO_SUCH_FLEET);
    ck_assert(!trial_order(trial, one, escort_of(trial, other)));
    ck_assert(!trial_order(trial, other, escort_of(trial, one)));
    trial_wait(trial, 10);
    ck_assert(trial_fleet(trial, one)->activity == ACTIVITY_IDLE &&
              trial_fleet(trial, other)->activity == ACTIVITY_IDLE);
    trial_remove(trial, other);
    ck_assert_int_eq(trial_run_until(trial, EVENT_ORDER_FAILED).reason, REASON_NO_SUCH_FLEET);
    ck_assert_uint_eq(trial_fleet(trial, one)->order_count, 0);
    trial_end(trial);
}
