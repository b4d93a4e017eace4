/* Nothing repeats for ever or grows without end: fights, refusals, the log and the reports. */
#include "fixture.h"
#include "game/rules/combat.h"
#include "support/base_game.h"

#include <orrery/text.h>

#include <string.h>

/* Frigates whose shields are whole again after every round. */
static const char unbreakable[] =
    "{\"rules\": {\"campaign\": {\"combat\": {\"shield_recharge_share\": 1}}}, "
    "\"components\": {\"layered-shield\": {\"tech\": null, \"rating\": 100000}}, "
    "\"designs\": {\"frigate\": {\"parts\": [{\"component\": \"plasma-drive\", \"count\": 2}, "
    "{\"component\": \"fuel-tank\", \"count\": 2}, {\"component\": \"telescope\", \"count\": 1}, "
    "{\"component\": \"infrared-laser\", \"count\": 2}, "
    "{\"component\": \"layered-shield\", \"count\": 1}]}}}";

static OrrComponents in_sol(const Trial *trial, Component component)
{
    return orr_system_components(orr_pulse_system(trial->pulse, 0), component);
}

TEST_ON_ONE_THREAD(a_fight_that_cannot_be_decided_ends_early_and_its_attack_is_given_up)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = unbreakable});
    trial_declare_war(trial, PLAYER, 1);
    FleetId ours = trial_spawn(trial, PLAYER, "frigate", 2, deep_space(0, 0));
    FleetId theirs = trial_spawn(trial, 1, "frigate", 2, deep_space(2e7, 0));
    ck_assert(!trial_order(trial, ours, (Order){ORDER_ATTACK, place_at(PLACE_FLEET, 0, theirs)}));
    ck_assert_int_eq(trial_run_until(trial, EVENT_ORDER_FAILED).reason, REASON_DRAW);
    trial_run(trial, 20 * ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(in_sol(trial, HAS_REPORT).count, 1);
    const Report *report = in_sol(trial, HAS_REPORT).items;
    const CombatRules *combat = &trial->rules->campaign.combat;
    ck_assert_int_eq(report->verdict, VERDICT_INCONCLUSIVE);
    ck_assert_int_lt(report->ended - report->began, combat->longest_rounds * combat->round_s / 2);

    /* The player may always try again. */
    ck_assert(!trial_order(trial, ours, (Order){ORDER_ATTACK, place_at(PLACE_FLEET, 0, theirs)}));
    trial_run(trial, ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(in_sol(trial, HAS_REPORT).count, 2);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_mod_cannot_make_a_battle_last_a_million_rounds)
{
    Rules rules = {.campaign.combat = {.lull_rounds = 100000, .longest_rounds = 1000000}};
    static Fight fight = {.rounds = 9999, .quiet_rounds = 999};
    ck_assert(!tactics_is_a_lull(&rules, &fight));
    fight.quiet_rounds++;
    ck_assert(tactics_is_a_lull(&rules, &fight));
    fight.quiet_rounds = 0;
    fight.rounds++;
    ck_assert(tactics_is_a_lull(&rules, &fight));
}

static uint64_t battles_by_2080(const char *patch)
{
    Trial *trial = trial_start(
        (TrialDef){.seed = 9, .systems = 12, .rivals = 3, .all_ai = true, .patch = patch});
    trial_run(trial, 30 * ORR_YEAR, ORR_YEAR);
    uint64_t battles = sim_summary(trial->sim).battles;
    trial_end(trial);
    return battles;
}

TEST_ON_ONE_THREAD(very_fast_ships_do_not_begin_one_battle_over_and_over)
{
    uint64_t battles = battles_by_2080(
        "{\"components\": {\"plasma-drive\": {\"rating\": 1000000, \"mass_t\": 1, "
        "\"burn_kg_per_au\": 0}, \"pulse-drive\": {\"rating\": 1000000, \"mass_t\": 1, "
        "\"burn_kg_per_au\": 0}},"
        " \"rules\": {\"campaign\": {\"ai\": {\"war_odds\": 0.5, \"calm_odds\": 0}}}}");
    ck_assert_msg(battles > 0 && battles < 500, "%d battles", (int)battles);
}

TEST_ON_ONE_THREAD(research_goes_on_down_a_chain_that_is_longer_than_the_queue)
{
    char patch[8192] = "{\"technologies\": {\"t0\": {\"name\": \"T\", \"line\": \"science\", "
                       "\"cost\": 50, \"bonus\": {\"mining\": 1}}";
    for (int i = 1; i < 40; i++)
        orr_text_format(patch + strlen(patch), sizeof patch - strlen(patch),
                        ", \"t%d\": {\"name\": \"T\", \"line\": \"science\", \"cost\": 50, "
                        "\"bonus\": {\"mining\": %d}, \"after\": [\"t%d\"]}%s",
                        i, i == 39 ? 300 : 1, i - 1, i == 39 ? "}}" : "");
    Trial *trial = trial_start((TrialDef){.seed = 8, .rivals = 1, .all_ai = true, .patch = patch});
    trial_run(trial, 30 * ORR_YEAR, ORR_YEAR);
    for (EmpireId empire = 0; empire < 2; empire++)
        ck_assert_uint_ge(sim_summary(trial->sim).empires[empire].techs, 40);
    ck_assert_uint_le(trial->sim->refusals, 2);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_campaign_at_war_has_next_to_no_refusals)
{
    Trial *trial = trial_start((TrialDef){.seed = 9, .systems = 12, .rivals = 3, .all_ai = true});
    trial_run(trial, 50 * ORR_YEAR, ORR_YEAR);
    ck_assert_uint_gt(sim_summary(trial->sim).battles, 0);
    ck_assert_uint_le(trial->sim->refusals, 2);
    trial_end(trial);
}

static bool expect_next(void *context, const Event *event)
{
    int32_t *next = context;
    if (event->kind == EVENT_MESSAGE)
        ck_assert_int_eq(event->item, (*next)++);
    return true;
}

TEST_ON_ONE_THREAD(a_full_log_drops_its_oldest_lines_and_sends_each_new_one_once)
{
    Trial *trial = trial_start((TrialDef){0});
    int32_t next = 0;
    for (int32_t i = 0; i < 3 * LOG_LIMIT; i++) {
        tell(orr_pulse_system(trial->pulse, 0), PLAYER, (Event){.kind = EVENT_MESSAGE, .item = i});
        if (i % 1000 == 999)
            sim_send_events(trial->sim, PLAYER, expect_next, &next);
    }
    ck_assert_int_eq(next, 3 * LOG_LIMIT);
    OrrComponents log = in_sol(trial, HAS_EVENT);
    ck_assert(log.count >= LOG_LIMIT / 2 && log.count <= LOG_LIMIT);
    ck_assert_int_eq(((const Event *)log.items)[log.count - 1].item, 3 * LOG_LIMIT - 1);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_system_keeps_only_its_latest_reports_and_every_battle_is_still_counted)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = unbreakable});
    trial_declare_war(trial, PLAYER, 1);
    FleetId ours = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(0, 0));
    Place theirs =
        place_at(PLACE_FLEET, 0, trial_spawn(trial, 1, "frigate", 1, deep_space(2e7, 0)));
    for (int i = 0; i < REPORT_LIMIT + 10; i++) {
        ck_assert(!trial_order(trial, ours, (Order){ORDER_ATTACK, theirs}));
        trial_run(trial, 5 * ORR_DAY, ORR_DAY);
    }
    ck_assert_uint_le(in_sol(trial, HAS_REPORT).count, REPORT_LIMIT);
    ck_assert_uint_ge(sim_summary(trial->sim).battles, REPORT_LIMIT + 10);
    trial_end(trial);
}
