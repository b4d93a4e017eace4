/* What becomes of the mods' scripts in a forecast. */
#include "modded.h"

#include "game/script/scripts.h"
#include "game/sim/ahead/ahead.h"

static Ahead *look(const Play *play, OrrTime span)
{
    OrrArena arena = {0};
    OrrError error;
    Ahead *ahead = ahead_begin(&(AheadDef){sim_snapshot(play->sim, PLAYER, true, &arena),
                                           &script_extension, &play->setup.settings, span},
                               &error);
    ck_assert_msg(ahead, "%s", error.message);
    orr_arena_release(&arena);
    return ahead;
}

static int64_t last_money(Ahead *ahead)
{
    const Forecast *forecast = ahead_run(ahead, INT64_MAX);
    return forecast->samples[forecast->sample_count - 1].money;
}

TEST_ON_ONE_THREAD(a_rule_that_leaves_nothing_to_chance_runs_on_from_its_saved_fields)
{
    Play *play = modded_start((ModdedDef){
        .script = "orrery.field{ id = 'paid', on = 'colony', default = 0 }\n"
                  "orrery.processor{ id = 'pay', every = '30d', on = 'colony', run = function(c)\n"
                  "  c.saved.paid = c.saved.paid + 100 c.owner:add_money(c.saved.paid) end }",
        .seat = SEAT_IDLE});
    run_days(play, 100);
    Ahead *ahead = look(play, 400 * ORR_DAY);
    run_days(play, 400);
    ck_assert_int_eq(last_money(ahead), empire_of(play->sim, PLAYER)->money);
    ck_assert_uint_eq(ahead_run(ahead, 0)->left_out_count, 0);
    ahead_destroy(ahead);
    modded_end(play);
}

TEST_ON_ONE_THREAD(
    a_rule_that_rolls_dice_is_left_out_and_named_and_a_secret_booking_is_not_foreseen)
{
    Play *play = modded_start((ModdedDef){
        .script = "orrery.processor{ id = 'luck', every = '30d', on = 'colony', run = function(c)\n"
                  "  c.owner:add_money(1000000) c.owner:add_money(math.random(5)) end }\n"
                  "orrery.processor{ id = 'gift', on = 'fleet',\n"
                  "  run = function(f) f.owner:add_money(1000000) end }\n"
                  "orrery.processor{ id = 'start', event = 'campaign_started', run = function()\n"
                  "  orrery.galaxy.empires[1].fleets[1]:book('gift', '50d') end }",
        .seat = SEAT_IDLE});
    Ahead *ahead = look(play, ORR_YEAR);
    ck_assert_int_lt(last_money(ahead), 1000000);
    ck_assert_uint_eq(ahead_run(ahead, 0)->left_out_count, 1);
    ck_assert_str_eq(ahead_run(ahead, 0)->left_out[0].text, "t:luck");
    run_days(play, 365);
    assert_no_faults(play);
    ck_assert_int_gt(empire_of(play->sim, PLAYER)->money, 13000000);
    ahead_destroy(ahead);
    modded_end(play);
}

TEST_ON_ONE_THREAD(the_example_mods_together_can_be_looked_ahead_in)
{
    Play *play = modded_start(
        (ModdedDef){.mods = {EXAMPLES "signal", EXAMPLES "scholar", EXAMPLES "green-worlds",
                             EXAMPLES "trade-winds", EXAMPLES "veterans", EXAMPLES "diaspora",
                             EXAMPLES "raiders", EXAMPLES "cloak", EXAMPLES "relics"},
                    .rivals = 2,
                    .seat = SEAT_AI});
    for (int round = 0; round < 5; round++) {
        uint64_t before = hash_of(play);
        Ahead *ahead = look(play, 3 * ORR_YEAR);
        ck_assert_uint_gt(ahead_run(ahead, INT64_MAX)->prediction_count, 0);
        ahead_destroy(ahead);
        ck_assert_uint_eq(hash_of(play), before);
        run_days(play, 1200);
    }
    assert_no_faults(play);
    modded_end(play);
}
