#include "fixture.h"
#include "game/sim/empires/empires.h"
#include "game/sim/galaxy/links.h"

/* The player has the whole network on its charts. */
static Trial *start_with_every_chart(uint32_t systems)
{
    Trial *trial = trial_start((TrialDef){.seed = 3, .systems = systems});
    for (SystemId id = 0; id < systems; id++) {
        const Layout *layout = &trial->sim->galaxy.layouts[id];
        for (uint32_t point = 0; point < layout->point_count; point++)
            if (layout->points[point].kind == POINT_JUMP)
                links_chart(trial->sim, PLAYER, id, point);
    }
    trial_wait(trial, 31);
    return trial;
}

static uint32_t jumps_to(const Trial *trial, SystemId id)
{
    return trial->sim->galaxy.layouts[id].jumps_from_home;
}

TEST_ON_ONE_THREAD(an_ai_plans_over_the_whole_of_a_default_galaxy)
{
    Trial *trial = start_with_every_chart(30);
    ck_assert_ptr_null(horizon_find(trial->sim, PLAYER, &(SystemSet){0}));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_ai_plans_over_what_is_near_and_the_way_to_its_furthest_colony)
{
    enum { SYSTEMS = 200 };
    Trial *trial = start_with_every_chart(SYSTEMS);
    SystemId furthest = 0;
    for (SystemId id = 0; id < SYSTEMS; id++)
        furthest = jumps_to(trial, id) > jumps_to(trial, furthest) ? id : furthest;
    ck_assert(!system_set_has(horizon_find(trial->sim, PLAYER, &(SystemSet){0}), furthest));

    trial_settle(trial, PLAYER, place_at(PLACE_BODY, furthest, 1), 0);
    SystemSet horizon = {0};
    ck_assert_ptr_nonnull(horizon_find(trial->sim, PLAYER, &horizon));
    ck_assert(system_set_has(&horizon, furthest));
    uint32_t count = 0;
    uint64_t rings = 0;
    for (SystemId id = 0; id < SYSTEMS; id++) {
        bool is_in = system_set_has(&horizon, id);
        ck_assert(is_in || jumps_to(trial, id) > 1);
        count += is_in;
        rings |= (uint64_t)is_in << jumps_to(trial, id);
    }
    ck_assert_uint_eq(rings, (UINT64_C(2) << jumps_to(trial, furthest)) - 1);
    ck_assert_uint_ge(count, 2 + 32);
    ck_assert_uint_lt(count, SYSTEMS / 2);
    trial_end(trial);
}
