#include "fixture.h"

#include "game/rules/combat.h"
#include "game/sim/empires/empires.h"
#include "support/base_game.h"

#include <stdlib.h>

static Trial *at_war_with_one(const char *patch)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = patch});
    trial_declare_war(trial, PLAYER, 1);
    return trial;
}

static Place contact_of(FleetId fleet)
{
    return place_at(PLACE_FLEET, 0, fleet);
}

static const Side *side_of(const Report *report, EmpireId empire)
{
    return &report->sides[report->sides[0].empire == empire ? 0 : 1];
}

static const Report *fight_it_out(Trial *trial)
{
    trial_run_until(trial, EVENT_BATTLE_ENDED);
    assert_sound(trial);
    const Snapshot *view = trial_view(trial, PLAYER);
    return &view->reports[view->report_count - 1];
}

TEST_ON_ONE_THREAD(
    a_hostile_in_range_for_forty_seconds_of_a_thirty_day_tick_stops_its_system_at_that_second)
{
    Trial *trial = at_war_with_one(NULL);
    trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
    const ShipStats *stats =
        &trial_view(trial, 1)->designs[trial_find(trial, preset, "frigate")].stats;
    const SensorRules *sensors = &trial->rules->campaign.sensors;
    double range_km = sensors->range_au *
                      sqrt((double)(stats->signature * sensors->ship_sensitivity)) * KM_PER_AU;
    double half_chord_km = 20 * stats->speed_km_s, run_up_km = 1000000.5 * stats->speed_km_s;
    double north_km = sqrt(range_km * range_km - half_chord_km * half_chord_km);
    FleetId raider = trial_spawn(trial, 1, "frigate", 1, deep_space(-run_up_km, north_km));
    trial_order(trial, raider, (Order){ORDER_MOVE, deep_space(run_up_km, north_km)});

    Urgencies urgencies = event_default_urgencies();
    sim_set_urgencies(trial->sim, PLAYER, &urgencies);
    ck_assert(!orr_pulse_advance(trial->pulse, trial->start + 30 * ORR_DAY));
    OrrTime stopped = orr_system_date(orr_pulse_system(trial->pulse, 0));
    ck_assert_int_le(llabs(stopped - (trial->start + 1000000 - 19)), 1);
    ck_assert_int_eq(trial_last(trial, EVENT_HOSTILE)->date, stopped);
    ck_assert(snapshot_contact(trial_view(trial, PLAYER), contact_of(raider))->in_sight);
    trial_run(trial, 60, 60);
    const Contact *last_known = snapshot_contact(trial_view(trial, PLAYER), contact_of(raider));
    ck_assert(!last_known->in_sight && llabs(last_known->seen - stopped - 40) <= 1);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(another_hostile_is_routine_unless_it_is_more_than_twice_as_strong)
{
    Trial *trial = at_war_with_one(NULL);
    trial_spawn(trial, PLAYER, "scout", 1, deep_space(0, 0));
    const uint32_t ships[] = {2, 1, 3, 5};
    const bool routine[] = {false, true, true, false};
    for (size_t i = 0; i < ORR_COUNT(ships); i++) {
        FleetId fleet = trial_spawn(trial, 1, "frigate", ships[i], deep_space(5e6, 0));
        const Event *alert = trial_last(trial, EVENT_HOSTILE);
        ck_assert(place_equal(alert->place, contact_of(fleet)));
        ck_assert_int_eq(alert->routine, routine[i]);
        ck_assert_int_eq(alert->item, trial_fleet(trial, fleet)->stats.strength);
    }
    trial_end(trial);
}

/* As in a siege, where each ship that the yard launches is attacked. */
TEST_ON_ONE_THREAD(hopeless_battles_in_one_system_stop_the_clock_once_a_year)
{
    Trial *trial = at_war_with_one(NULL);
    const struct {
        int64_t after_days;
        uint32_t ours;
        bool routine;
    } battles[] = {{0, 1, false}, {30, 1, true}, {370, 1, false}, {30, 20, false}};
    for (size_t i = 0; i < ORR_COUNT(battles); i++) {
        if (i > 0)
            trial_wait(trial, battles[i].after_days);
        FleetId besiegers = trial_spawn(trial, 1, "frigate", 20, deep_space(0, 0));
        trial_fleet(trial, besiegers)->automated = false;
        uint32_t stops = 0;
        trial_spawn(trial, PLAYER, "frigate", battles[i].ours, deep_space(1000, 0));
        fight_it_out(trial);
        stops += !trial_last(trial, EVENT_HOSTILE)->routine;
        stops += !trial_last(trial, EVENT_BATTLE_BEGAN)->routine;
        ck_assert_msg((stops == 0) == battles[i].routine, "battle %zu stopped %u times", i, stops);
        if (battles[i].ours == 1)
            trial_remove(trial, besiegers);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_second_skirmish_in_a_system_is_routine_for_an_empire_with_a_fleet_elsewhere)
{
    Trial *trial = at_war_with_one(NULL);
    trial_spawn(trial, PLAYER, "frigate", 20, trial->earth);
    for (int i = 0; i < 2; i++) {
        trial_wait(trial, 31);
        FleetId raider = trial_spawn(trial, 1, "frigate", 3, deep_space(0, 0));
        trial_spawn(trial, PLAYER, "frigate", 1, deep_space(1000, 0));
        fight_it_out(trial);
        trial_remove(trial, raider);
    }
    ck_assert(trial_last(trial, EVENT_BATTLE_BEGAN)->routine);
    trial_end(trial);
}

/* Enough for a sweep to let one fleet stand for all that are like it. */
TEST_ON_ONE_THREAD(each_fleet_of_a_crowd_is_seen_and_engaged_as_if_it_were_alone)
{
    enum { EACH = 20 };
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
    FleetId ours[EACH], near[EACH], far[EACH], hidden[EACH];
    for (int i = 0; i < EACH; i++) {
        ours[i] = trial_spawn(trial, PLAYER, "frigate", 1, deep_space(0, 0));
        near[i] = trial_spawn(trial, 1, "frigate", 1, deep_space(1e4, 0));
        far[i] = trial_spawn(trial, 1, "frigate", 1, deep_space(5e6, 0));
        hidden[i] = trial_spawn(trial, 1, "frigate", 1, deep_space(20 * KM_PER_AU, 0));
    }
    trial_declare_war(trial, PLAYER, 1);
    trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 5e6)); /* so that there is a sweep */
    const Snapshot *view = trial_view(trial, PLAYER);
    OrrSystem *sol = orr_pulse_system(trial->pulse, 0);
    for (int i = 0; i < EACH; i++) {
        ck_assert(snapshot_contact(view, contact_of(near[i]))->in_sight);
        ck_assert(snapshot_contact(view, contact_of(far[i]))->in_sight);
        ck_assert_ptr_null(snapshot_contact(view, contact_of(hidden[i])));
        ck_assert(find_fleet(sol, ours[i]).state->in_battle);
        ck_assert(find_fleet(sol, near[i]).state->in_battle);
        ck_assert(!find_fleet(sol, far[i]).state->in_battle);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_large_battle_shows_the_fire_of_both_sides_and_its_losses)
{
    static Battle battle;
    OrrVec3 nowhere = {0, 0, 0};
    for (EmpireId owner = 0; owner < 2; owner++)
        for (int i = 0; i < 100; i++)
            damage_show(&battle, SHOT_BEAM, owner, nowhere, nowhere);
    damage_show(&battle, SHOT_KILL, 0, nowhere, nowhere);
    uint32_t beams[2] = {0}, kills = 0;
    for (uint32_t i = 0; i < battle.shot_count; i++) {
        beams[battle.shots[i].owner] += battle.shots[i].kind == SHOT_BEAM;
        kills += battle.shots[i].kind == SHOT_KILL;
    }
    ck_assert_uint_eq(kills, 1);
    ck_assert_uint_ge(smaller(beams[0], beams[1]), SHOT_LIMIT / 2 - 1);
}

TEST_ON_ONE_THREAD(active_sensors_see_further_and_give_a_fleet_away)
{
    Trial *trial = at_war_with_one("{\"components\": {\"radar\": {\"range_km\": 900000000}}}");
    FleetId scout = trial_spawn(trial, PLAYER, "scout", 1, deep_space(0, 0));
    trial_spawn(trial, 1, "scout", 1, deep_space(5 * KM_PER_AU, 0));
    ck_assert_ptr_null(snapshot_contact(trial_view(trial, 1), contact_of(scout)));
    ck_assert_uint_eq(trial_view(trial, PLAYER)->contact_count, 0);
    trial_accept(trial, PLAYER, (Command){COMMAND_SENSORS, .fleet = scout, .with.toggle.on = true});
    ck_assert_ptr_nonnull(snapshot_contact(trial_view(trial, 1), contact_of(scout)));
    ck_assert_uint_eq(trial_view(trial, PLAYER)->contact_count, 1);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_attack_runs_down_its_target_and_ends_when_that_is_destroyed)
{
    Trial *trial = at_war_with_one(NULL);
    FleetId hunter = trial_spawn(trial, PLAYER, "frigate", 2, deep_space(0, 0));
    FleetId prey = trial_spawn(trial, 1, "freighter", 1, deep_space(2e7, 0));
    trial_order(trial, prey, (Order){ORDER_MOVE, deep_space(2e7, 3e9)});
    ck_assert_int_eq(trial_order(trial, hunter, (Order){ORDER_ATTACK, contact_of(prey)}),
                     REASON_NONE);
    const Report *report = fight_it_out(trial);
    ck_assert(report->winner == PLAYER && report->verdict == VERDICT_UNARMED);
    ck_assert_ptr_null(trial_fleet(trial, prey));
    ck_assert_ptr_null(trial_last(trial, EVENT_ORDER_FAILED));
    ck_assert_uint_eq(trial_fleet(trial, hunter)->order_count, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_attack_ends_with_a_line_when_its_target_jumps)
{
    Trial *trial = at_war_with_one(NULL);
    Place point = place_at(PLACE_POINT, 0, 0);
    OrrVec3 there = trial_view(trial, PLAYER)->systems[0].points[0].position;
    FleetId prey = trial_spawn(trial, 1, "freighter", 1, point);
    FleetId hunter = trial_spawn(trial, PLAYER, "frigate", 1,
                                 (Place){PLACE_SPACE, 0, 0, there.x + 0.2, there.y});
    star_of(orr_pulse_system(trial->pulse, 0))->surveyed[0] |= empire_bit(1);
    trial_order(trial, prey, (Order){ORDER_JUMP, point});
    trial_order(trial, hunter, (Order){ORDER_ATTACK, contact_of(prey)});
    ck_assert_int_eq(trial_run_until(trial, EVENT_ORDER_FAILED).reason, REASON_TARGET_JUMPED);
    ck_assert_int_eq(trial_fleet(trial, hunter)->activity, ACTIVITY_IDLE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_larger_force_wins_and_a_battle_steps_only_its_own_system)
{
    Trial *trial = at_war_with_one(NULL);
    trial_spawn(trial, PLAYER, "frigate", 6, deep_space(0, 0));
    trial_spawn(trial, 1, "frigate", 2, deep_space(50000, 0));
    while (!trial_last(trial, EVENT_BATTLE_ENDED) && trial_date(trial) < trial->start + ORR_DAY)
        trial_run(trial, ORR_MINUTE, ORR_MINUTE);
    const Report *report = trial_view(trial, PLAYER)->reports;
    ck_assert(report->winner == PLAYER && report->verdict == VERDICT_OUTNUMBERED);
    const Side *theirs = side_of(report, 1);
    ck_assert_int_gt(theirs->ships_lost, 0);
    ck_assert_int_le(theirs->armour_damage + theirs->hull_damage,
                     side_of(report, PLAYER)->beam_damage);
    OrrTime rounds = (report->ended - report->began) / 5;
    ck_assert_int_le((OrrTime)orr_pulse_interrupt_count(trial->pulse), 3 * rounds + 10);
    trial_end(trial);
}

static int64_t missile_damage_against(const char *patch)
{
    Trial *trial = at_war_with_one(patch);
    trial_spawn(trial, PLAYER, "destroyer", 3, deep_space(0, 0));
    FleetId target = trial_spawn(trial, 1, "frigate", 6, deep_space(500000, 0));
    trial_accept(trial, 1,
                 (Command){COMMAND_STANCE, .fleet = target,
                           .with.stance = {RANGE_HOLD, .retreat_percent = 100}});
    const Report *report = fight_it_out(trial);
    int64_t damage = side_of(report, PLAYER)->missile_damage;
    ck_assert_int_gt(side_of(report, 1)->rounds_outranged, 0);
    trial_end(trial);
    return damage;
}

TEST_ON_ONE_THREAD(point_defence_stops_missiles)
{
    int64_t undefended =
        missile_damage_against("{\"components\": {\"flak-gun\": {\"rating\": 0}}}");
    ck_assert_int_lt(
        2 * missile_damage_against("{\"components\": {\"flak-gun\": {\"rating\": 2}}}"),
        undefended);
}

TEST_ON_ONE_THREAD(a_fleet_retreats_by_its_stance_and_is_repaired_at_home)
{
    Trial *trial = at_war_with_one(NULL);
    FleetId ours = trial_spawn(trial, PLAYER, "frigate", 8, deep_space(0, 0));
    FleetId theirs = trial_spawn(trial, 1, "frigate", 8, deep_space(30000, 0));
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_STANCE, .fleet = ours, .with.stance.retreat_percent = 5});
    trial_accept(trial, 1,
                 (Command){COMMAND_STANCE, .fleet = theirs,
                           .with.stance = {RANGE_HOLD, .retreat_percent = 100}});
    ck_assert(side_of(fight_it_out(trial), PLAYER)->retreated);
    ck_assert(trial_fleet(trial, ours)->needs_repair);
    trial_run(trial, 5 * ORR_YEAR, ORR_YEAR);
    ck_assert(fleet_is_at(trial_fleet(trial, ours), trial->earth) &&
              !trial_fleet(trial, ours)->needs_repair);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_guard_attacks_what_comes_near_and_returns_to_its_post)
{
    Trial *trial = at_war_with_one(NULL);
    Place post = deep_space(0, 0);
    FleetId guard = trial_spawn(trial, PLAYER, "frigate", 3, post);
    trial_order(trial, guard, (Order){ORDER_GUARD, post});
    FleetId intruder = trial_spawn(trial, 1, "freighter", 1, deep_space(3e7, 0));
    trial_run(trial, 20 * ORR_DAY, ORR_YEAR);
    ck_assert_ptr_null(trial_fleet(trial, intruder));
    ck_assert(fleet_is_at(trial_fleet(trial, guard), post));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_guard_at_a_quiet_post_answers_at_once_to_a_new_enemy_and_to_a_new_war)
{
    for (int war_comes_last = 0; war_comes_last < 2; war_comes_last++) {
        Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
        if (!war_comes_last)
            trial_declare_war(trial, PLAYER, 1);
        FleetId guard = trial_spawn(trial, PLAYER, "frigate", 3, deep_space(0, 0));
        trial_order(trial, guard, (Order){ORDER_GUARD, deep_space(0, 0)});
        trial_run(trial, 2 * ORR_DAY, ORR_YEAR);
        trial_spawn(trial, 1, "freighter", 1, deep_space(3e7, 0));
        if (war_comes_last) {
            trial_run(trial, 2 * ORR_DAY, ORR_YEAR);
            ck_assert_uint_eq(trial_fleet(trial, guard)->orders[0].kind, ORDER_GUARD);
            diplomacy_announce(orr_pulse_system(trial->pulse, ORR_SHARED), 1, PLAYER, RELATION_WAR);
        }
        trial_run(trial, ORR_MINUTE, ORR_YEAR);
        ck_assert_uint_eq(trial_fleet(trial, guard)->orders[0].kind, ORDER_ATTACK);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(an_order_ends_with_a_line_when_its_colony_changes_owner)
{
    Trial *trial = at_war_with_one(NULL);
    Place pluto = trial_body(trial, "pluto");
    trial_order(trial, trial_spawn(trial, PLAYER, "surveyor", 1, pluto),
                (Order){ORDER_SURVEY, pluto});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    trial_order(trial, trial_named(trial, "Colony ship 1"), (Order){ORDER_COLONISE, pluto});
    trial_run_until(trial, EVENT_COLONY_FOUNDED);
    trial_spawn(trial, 1, "frigate", 1, pluto);
    trial_run(trial, 80 * ORR_DAY, ORR_YEAR);
    FleetId freighter = trial_named(trial, "Freighter 1");
    trial_order(trial, freighter, (Order){ORDER_LOAD, pluto, .goods[GOOD_IRON] = 1});
    trial_run_until(trial, EVENT_COLONY_LOST);
    ck_assert_int_eq(trial_last(trial, EVENT_ORDER_FAILED)->reason, REASON_COLONY_LOST);
    ck_assert_uint_eq(trial_fleet(trial, freighter)->order_count, 0);
    ck_assert_int_eq(sim_outcome(trial->sim).victory, VICTORY_NONE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(contact_leads_to_peace_then_war_truce_and_peace_again)
{
    Trial *trial = trial_start((TrialDef){.rivals = 1});
    Command war = {COMMAND_GESTURE, .with.gesture.other = 1, .with.gesture.gesture = GESTURE_WAR};
    ck_assert_int_eq(sim_command(trial->sim, &war), REASON_NOT_MET);
    trial_spawn(trial, 1, "scout", 1, trial_body(trial, "moon"));
    ck_assert_ptr_nonnull(trial_last(trial, EVENT_FIRST_CONTACT));
    trial_run(trial, ORR_DAY, ORR_DAY);
    trial_accept(trial, PLAYER, war);
    trial_run_until(trial, EVENT_WAR);
    trial_accept(trial, 1,
                 (Command){COMMAND_GESTURE, .with.gesture.other = PLAYER,
                           .with.gesture.gesture = GESTURE_TRUCE});
    trial_run_until(trial, EVENT_TRUCE_OFFERED);
    trial_accept(
        trial, PLAYER,
        (Command){COMMAND_GESTURE, .with.gesture.other = 1, .with.gesture.gesture = GESTURE_TRUCE});
    trial_run_until(trial, EVENT_TRUCE);
    ck_assert_int_eq(sim_command(trial->sim, &war), REASON_TRUCE);
    trial_run(trial, trial->rules->campaign.victory.truce_years * ORR_YEAR + ORR_DAY, ORR_YEAR);
    ck_assert_int_eq(trial_view(trial, PLAYER)->empire.stands[1].relation, RELATION_PEACE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(three_gates_held_for_five_years_win)
{
    Trial *trial = trial_start((TrialDef){.systems = 20, .rivals = 1});
    for (int i = 0; i < 3; i++)
        trial_spawn(trial, PLAYER, "frigate", 1,
                    place_at(PLACE_POINT, game_of(trial->sim)->gates[i].system,
                             game_of(trial->sim)->gates[i].point));
    trial_run(trial, 2 * ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(trial_view(trial, 1)->standings[PLAYER].gates,
                      0); /* not without the technology */
    empire_of(trial->sim, PLAYER)->can_claim_gates = true;
    OrrTime began = trial_run_until(trial, EVENT_COUNTDOWN).date;
    ck_assert_int_eq(trial_view(trial, 1)->standings[PLAYER].gate_victory, began + 1826 * ORR_DAY);
    trial_run(trial, 6 * ORR_YEAR, ORR_YEAR);
    Outcome outcome = sim_outcome(trial->sim);
    ck_assert(outcome.victory == VICTORY_GATES && outcome.winner == PLAYER &&
              outcome.date == began + 1826 * ORR_DAY);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_best_score_wins_in_the_last_year)
{
    Trial *trial = trial_start((TrialDef){
        .rivals = 2, .patch = "{\"rules\": {\"campaign\": {\"victory\": {\"last_year\": 2051}}}}"});
    trial_spawn(trial, 2, "frigate", 30, deep_space(0, 0));
    Event defeat = trial_run_until(trial, EVENT_DEFEAT);
    ck_assert(defeat.empire == 2 && defeat.item == VICTORY_SCORE);
    ck_assert_str_eq(orr_date_format(defeat.date).text, "2051-01-01T00:00:00");
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_side_that_wipes_out_the_other_has_won_though_it_was_retreating)
{
    Trial *trial = at_war_with_one(NULL);
    Report report = {.side_count = 2};
    report.sides[0] = (Side){.empire = PLAYER,
                             .ships = 19,
                             .ships_lost = 10,
                             .strength = 6800,
                             .strength_lost = 3700,
                             .retreated = true};
    report.sides[1] =
        (Side){.empire = 1, .ships = 21, .ships_lost = 21, .strength = 5600, .strength_lost = 5600};
    report_judge(trial->rules, &report);
    ck_assert_uint_eq(report.winner, PLAYER);
    trial_end(trial);
}
