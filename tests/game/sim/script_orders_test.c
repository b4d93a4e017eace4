/* Scripts that launch ships and give them orders. */
#include "fixture.h"
#include "support/base_game.h"

static Trial *start_with(const char *script, uint32_t workers)
{
    test_write_file("scripts/a.lua", script);
    return trial_start((TrialDef){.patch = "{}", .rivals = 1, .workers = workers});
}

static uint32_t ships_of_player(Trial *trial)
{
    const Snapshot *view = trial_view(trial, PLAYER);
    uint32_t ships = 0;
    for (uint32_t i = 0; i < view->fleet_count; i++)
        ships += view->fleets[i].ship_count;
    return ships;
}

TEST(a_script_launches_seven_ships_a_day_at_most_and_none_if_it_fails)
{
    Trial *trial = start_with(
        "orrery.field{id='done', on='colony', default=false} "
        "orrery.processor{id='gift', on='colony', every='1d', run=function(c) "
        "  if c.saved.done then return end c.saved.done = true "
        "  assert(c:add_ships('freighter') == 1 and c:add_ships('freighter', 50) == 6) end} "
        "orrery.processor{id='fails', on='colony', every='1d', before={'gift'}, run=function(c) "
        "  c:add_ships('freighter', 3) error('no') end}",
        1);
    uint32_t before = ships_of_player(trial);
    trial_run(trial, 5 * ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(ships_of_player(trial), before + 7);
    assert_sound(trial);
    trial_end(trial);
}

static const char shuttle[] =
    "orrery.processor{id='shuttle', on='fleet', every='1d', run=function(f) "
    "  if not f.owner.is_player or f.activity ~= 'idle' then return end "
    "  f:stop() "
    "  if f.colony then f:order('move', 'mars') f:order('move', f.colony) end end}";

TEST(a_script_sends_fleets_there_and_back_with_one_outcome)
{
    uint64_t hashes[2];
    for (uint32_t i = 0; i < 2; i++) {
        Trial *trial = start_with(shuttle, 1 + 3 * i);
        trial_run(trial, 2 * ORR_DAY, ORR_DAY);
        const Fleet *fleet = &trial_view(trial, PLAYER)->fleets[0];
        ck_assert_uint_eq(fleet->order_count, 2);
        ck_assert(place_equal(fleet->orders[0].place, trial_body(trial, "mars")));
        ck_assert(place_equal(fleet->orders[1].place, trial->earth));
        trial_run(trial, 300 * ORR_DAY, i ? 30 * ORR_DAY : 4999);
        assert_sound(trial);
        hashes[i] = orr_pulse_hash(trial->pulse);
        trial_end(trial);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(a_refused_order_is_told_and_a_listener_that_insists_does_not_hang)
{
    Trial *trial =
        start_with("orrery.processor{id='raid', on='fleet', every='1d', run=function(f) "
                   "  f:order('attack', 'mars') end} "
                   "orrery.processor{id='insist', event='order_failed', run=function(e) "
                   "  e.fleet:order('attack', 'mars') e.fleet:order('attack', 'venus') end}",
                   1);
    ck_assert_int_eq(trial_run_until(trial, EVENT_ORDER_FAILED).reason, REASON_NO_WEAPONS);
    trial_end(trial);
}
