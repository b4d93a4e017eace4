/* Traits: what they add, for whom and for how long. */
#include "modded.h"

#define DATA                                                                                    \
    "{'traits': {'rich': {'name': 'Rich', 'bonus': {'research': 50}},"                          \
    " 'clever': {'name': 'Clever', 'bonus': {'research': 25}, 'is_public': true},"              \
    " 'secret': {'name': 'Secret', 'bonus': {'opinion': -12}},"                                 \
    " 'quiet': {'name': 'Quiet', 'with': [{'trait': 'secret', 'bonus': {'research': 100}},"     \
    "                                     {'technology': 'ore-sorting', 'bonus': {'research': " \
    "10}}]}}}"

/* Earth has 20 labs of 100 points. */
TEST_ON_ONE_THREAD(the_traits_of_an_empire_a_body_and_a_colony_add_up)
{
    Play *play = modded_start((ModdedDef){.data = DATA, .seat = SEAT_IDLE});
    run_lua(play, "earth.world:add_trait('rich') earth:add_trait('clever') me:add_trait('clever')");
    run_days(play, 1);
    assert_prints(play, "print(earth.research, earth:has_trait('rich'), #earth.traits)",
                  "4000 true 1");
    run_lua(play, "me:remove_trait('clever') earth.world:remove_trait('rich')");
    run_days(play, 1);
    assert_prints(play, "print(earth.research, me:bonus('research'))", "2500 0");
    assert_play_sound(play);
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_trait_is_worth_more_to_an_owner_with_what_it_names)
{
    Play *play = modded_start((ModdedDef){.data = DATA, .seat = SEAT_IDLE});
    const char *steps[][2] = {{"earth.world:add_trait('quiet')", "2000"},
                              {"me:add_trait('secret')", "4000"},
                              {"me:add_technology('ore-sorting')", "4200"}};
    for (size_t i = 0; i < ORR_COUNT(steps); i++) {
        run_lua(play, steps[i][0]);
        run_days(play, 1);
        assert_prints(play, "print(earth.research)", steps[i][1]);
    }
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_trait_runs_out_at_the_later_of_its_dates_even_across_a_save)
{
    ModdedDef def = {.data = DATA, .seat = SEAT_IDLE};
    Play *play = modded_start(def);
    run_lua(play,
            "for _, it in ipairs{me, earth, me.fleets[1]} do it:add_trait('rich', '40d') "
            "it:add_trait('rich', '10d') it:add_trait('clever') it:add_trait('clever', '1d') end");
    const char *ask =
        "print(#me.traits, #earth.traits, #me.fleets[1].traits, me:bonus('research'))";
    run_days(play, 39);
    modded_reload(play, def);
    assert_prints(play, ask, "2 2 2 75");
    run_days(play, 6);
    assert_prints(play, ask, "1 1 1 25");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_call_that_fails_gives_no_trait)
{
    Play *play = modded_start((ModdedDef){.data = DATA, .seat = SEAT_IDLE});
    ck_assert_ptr_nonnull(strstr(
        console(play, "me:add_trait('rich') earth:add_trait('rich') mars:add_trait('rich', '1y')"),
        "do not run out"));
    assert_prints(play, "print(#me.traits, #earth.traits, me:bonus('research'))", "0 0 0");
    modded_end(play);
}

TEST_ON_ONE_THREAD(a_mind_knows_only_the_public_traits_of_those_it_has_met)
{
    Play *play = modded_start((ModdedDef){
        .data = DATA,
        .script = "orrery.mind{ id = 'spy', every = '1d', run = function(view)\n"
                  "  view:notify(table.concat(orrery.galaxy.empires[2].traits, ',') .. '.') end }",
        .seat = SEAT_IDLE});
    run_lua(play, "rival:add_trait('clever') rival:add_trait('secret') "
                  "me:command{ kind = 'mind', mind = 't:spy' }");
    run_days(play, 1);
    ck_assert_str_eq(messages(play), ".\n");
    run_lua(play, "me:set_relation(rival, 'peace')");
    run_days(play, 1);
    ck_assert_str_eq(messages(play), "clever.\n");
    modded_end(play);
}

/* A favour of 50 takes 30 years to fade, and repute stays. */
TEST_ON_ONE_THREAD(favours_fade_and_repute_does_not)
{
    Play *play = modded_start((ModdedDef){.data = DATA, .seat = SEAT_IDLE});
    run_lua(play, "rival:command{ kind = 'autopilot', on = false } me:set_relation(rival, 'peace') "
                  "me:add_opinion(rival, 500) rival:add_trait('secret')");
    assert_prints(play, "print(me:opinion(rival))", "50.0");
    run_days(play, 3 * 365);
    const double *opinion = empire_of(play->sim, PLAYER)->stands[1].opinion;
    ck_assert_double_eq_tol(opinion[FEELING_DEEDS], 45, 0.5);
    ck_assert_double_eq(opinion[FEELING_REPUTE], -12);
    modded_end(play);
}
