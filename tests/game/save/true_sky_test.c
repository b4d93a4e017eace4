/* 0.1.0 aimed its fleets at where plain orbits had the bodies. */
#include "game/rules/trajectory.h"
#include "game/sim/fleets/fleets.h"
#include "scene.h"

static bool is_bound_for_a_moved_body(const StarSystem *sol, const Fleet *fleet)
{
    const Trajectory *leg = &fleet->trajectory;
    return fleet->activity == ACTIVITY_MOVING && leg->anchor != NO_BODY &&
           orr_vec3_distance(leg->to, atlas_position(sol, leg->anchor, (double)leg->arrive)) > 1e-5;
}

TEST_ON_ONE_THREAD(a_fleet_on_its_way_in_a_save_of_0_1_0_arrives_at_the_true_place_of_its_body)
{
    Content *content = scene_content(NULL);
    Play play =
        scene_load(content, TEST_SOURCE_DIR "/tests/released/0.1.0/saves/mid-battle.orrery");
    const StarSystem *sol = play.atlas->systems;
    OrrSystem *system = orr_pulse_system(play.sim->pulse, 0);
    const Fleet *fleet;
    for (uint32_t i = 0; (fleet = nth_fleet(system, i).fleet); i++)
        if (is_bound_for_a_moved_body(sol, fleet))
            break;
    ck_assert_ptr_nonnull(fleet);
    FleetId id = fleet->id;
    Trajectory leg = fleet->trajectory;

    play_run_to(&play, leg.arrive, ORR_DAY);
    fleet = find_fleet(system, id).fleet;
    ck_assert_ptr_nonnull(fleet);
    /* It has ended that leg, and is either still there or setting off from there. */
    ck_assert_int_eq(fleet->trajectory.depart, leg.arrive);
    ck_assert_double_lt(
        orr_vec3_distance(trajectory_position(&fleet->trajectory, sol, (double)leg.arrive),
                          atlas_position(sol, leg.anchor, (double)leg.arrive)),
        1e-12);
    play_end(&play);
    content_destroy(content);
}
