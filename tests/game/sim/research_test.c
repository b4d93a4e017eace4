/* Branches, technologies that are found only, and the modifiers that technologies brought. */
#include "fixture.h"

#include "game/rules/technologies.h"
#include "game/sim/empires/empires.h"

extern EventKind EVENT_BRANCH_OPENED;

static const char small_tree[] =
    "{\"technologies\": {\"$clear\": true,"
    "  \"root\": {\"name\": \"Root\", \"line\": \"science\", \"cost\": 50},"
    "  \"left\": {\"name\": \"Left\", \"line\": \"science\", \"cost\": 50, \"after\": [\"root\"],"
    "   \"excludes\": [\"right\"]},"
    "  \"right\": {\"name\": \"Right\", \"line\": \"science\", \"cost\": 50, \"after\": "
    "[\"root\"]},"
    "  \"beyond\": {\"name\": \"Beyond\", \"line\": \"science\", \"cost\": 50, \"after\": "
    "[\"right\"]},"
    "  \"relic\": {\"name\": \"Relic\", \"line\": \"science\", \"cost\": 50, \"found_only\": true},"
    "  \"copy\": {\"name\": \"Copy\", \"line\": \"science\", \"cost\": 50, \"after\": "
    "[\"relic\"]}},"
    " \"buildings\": {\"deep-mine\": null, \"arcology\": null, \"assembler\": null},"
    " \"components\": {\"$clear\": true, \"hull\": {\"name\": \"Hull\", \"kind\": \"engine\", "
    "\"mass_t\": 1}},"
    " \"designs\": {\"$clear\": true, \"boat\": {\"name\": \"Boat\", \"parts\": [{\"component\": "
    "\"hull\"}]}}}";

static Reason research(Trial *trial, CommandKind kind, const char *id)
{
    return sim_command(trial->sim,
                       &(Command){kind, PLAYER, .with.research = {trial_find(trial, tech, id)}});
}

static bool knows(const Trial *trial, EmpireId empire, const char *id)
{
    return empire_of(trial->sim, empire)->techs[trial_find(trial, tech, id)];
}

TEST_ON_ONE_THREAD(one_side_of_a_branch_bars_the_other_while_it_is_queued_and_for_good_once_known)
{
    Trial *trial = trial_start((TrialDef){.patch = small_tree});
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "beyond"), REASON_NONE);
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "left"), REASON_EXCLUDED);
    ck_assert_int_eq(research(trial, COMMAND_DROP_RESEARCH, "right"), REASON_NONE);
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "left"), REASON_NONE);
    trial_wait(trial, 30);
    ck_assert(knows(trial, PLAYER, "left"));
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "right"), REASON_EXCLUDED);
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "beyond"), REASON_EXCLUDED);
    /* Nothing is left, so the labs are not said to be idle; and the choice was made in advance. */
    ck_assert_ptr_null(trial_last(trial, EVENT_LABS_IDLE));
    ck_assert_ptr_null(trial_last(trial, EVENT_BRANCH_OPENED));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(labs_cannot_start_what_is_found_only_but_go_on_from_it)
{
    Trial *trial = trial_start((TrialDef){.patch = small_tree});
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "relic"), REASON_FOUND_ONLY);
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "copy"), REASON_FOUND_ONLY);
    research_grant(trial->rules, empire_of(trial->sim, PLAYER), trial_find(trial, tech, "relic"));
    ck_assert_int_eq(research(trial, COMMAND_RESEARCH, "copy"), REASON_NONE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_governor_leaves_the_branch_to_the_player_and_rivals_differ_over_it)
{
    enum { RIVALS = 11 };
    Trial *trial = trial_start(
        (TrialDef){.systems = 14, .rivals = RIVALS, .all_ai = true, .patch = small_tree});
    trial_accept(trial, PLAYER, (Command){COMMAND_AUTOPILOT});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATION, .with.governor = {AREA_RESEARCH, AUTOMATION_AUTO}});
    trial_wait(trial, 200);
    ck_assert_uint_eq(empire_of(trial->sim, PLAYER)->tech_count, 1);
    ck_assert_ptr_nonnull(trial_last(trial, EVENT_BRANCH_OPENED));
    ck_assert_ptr_nonnull(trial_last(trial, EVENT_LABS_IDLE)); /* nothing but the fork is left */
    int left = 0;
    for (EmpireId id = 1; id <= RIVALS; id++) {
        ck_assert(knows(trial, id, "left") != knows(trial, id, "beyond"));
        ck_assert(!technologies_remain(trial->rules, empire_of(trial->sim, id)));
        left += knows(trial, id, "left");
    }
    ck_assert(left > 0 && left < RIVALS);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_fleet_burns_less_by_its_modifier_also_one_that_was_built_before)
{
    Trial *trial = trial_start((TrialDef){.seed = 1});
    FleetId before = trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
    empire_of(trial->sim, PLAYER)->bonus[MODIFIER_FUEL_BURN] = -50;
    FleetId after = trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
    ck_assert_int_eq(trial_fleet(trial, after)->stats.burn_kg_per_au, 350);
    trial_wait(trial, 10);
    int64_t fuel_kg = trial_fleet(trial, before)->fuel_kg;
    trial_order(trial, before, (Order){ORDER_MOVE, deep_space(2 * KM_PER_AU, 0)});
    trial_wait(trial, 30);
    ck_assert_double_eq_tol(fuel_kg - trial_fleet(trial, before)->fuel_kg, 700, 1.5);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(sensors_reach_further_by_their_modifier)
{
    for (int percent = 20; percent <= 40; percent += 20) {
        Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
        empire_of(trial->sim, PLAYER)->bonus[MODIFIER_SENSORS] = percent;
        /* A freighter has a signature of 100 and a sensitivity of 1, so they meet at 0.5 au. */
        trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
        trial_spawn(trial, 1, "freighter", 1, deep_space(0, 0.65 * KM_PER_AU));
        trial_wait(trial, 1);
        ck_assert_uint_eq(trial_view(trial, PLAYER)->contact_count, percent == 40);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(unrest_passes_sooner_by_its_modifier)
{
    Trial *trial = trial_start((TrialDef){.seed = 1});
    empire_of(trial->sim, PLAYER)->bonus[MODIFIER_UNREST] = -50;
    trial_colony(trial, trial->earth)->unrest = 1;
    trial_wait(trial, 548); /* half of three years, in place of six */
    ck_assert_double_eq_tol(trial_colony(trial, trial->earth)->unrest, 0.5, 0.01);
    trial_end(trial);
}
