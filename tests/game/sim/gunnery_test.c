/* What weapons do, what a battle's report says, and when a battle stops the clock. */
#include "fixture.h"

#include "game/rules/combat.h"
#include "game/rules/duel.h"
#include "game/sim/fleets/fleets.h"

enum { RIVAL = 1 };

static const Stance TO_THE_END = {.retreat_percent = 100};

static Trial *start_at_war(const char *patch)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = patch});
    trial_declare_war(trial, PLAYER, RIVAL);
    return trial;
}

static Report last_report(Trial *trial)
{
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert_uint_gt(view->report_count, 0);
    return view->reports[view->report_count - 1];
}

/* Of a thousand points aimed at one ship, which they do not get through. */
static Side damage_to(const Trial *trial, Weapon weapon, Ship ship, double evasion)
{
    Design design = trial_draft(trial, "1 plasma-drive");
    design.stats.evasion = evasion;
    Fleet fleet = {.ships = &ship, .ship_count = 1};
    Fight fight = {.battle.report.side_count = 1};
    OrrRandom random = orr_random_stream(1, 1);
    Round round = {trial->rules, &fight, .aim = &random, .breakage = &random};
    Combatant target = {&fleet, .designs = &design, .side = fight.battle.report.sides};
    damage_deal(&round, &target, RIVAL, weapon, 1000);
    return *target.side;
}

TEST_ON_ONE_THREAD(each_weapon_meets_shields_armour_and_evasion_in_its_own_way)
{
    Trial *trial = start_at_war("{\"rules\": {\"campaign\": {\"combat\": {"
                                " \"on_shields\": {\"beam\": 0.5, \"gun\": 2, \"missile\": 1},"
                                " \"on_armour\": {\"beam\": 1.25, \"gun\": 0.75, \"missile\": 1.5},"
                                " \"evaded\": {\"beam\": 0.5, \"gun\": 1.5, \"missile\": 1}}}}}");
    const struct {
        Weapon weapon;
        int64_t shield, armour, behind_a_thin_shield, evaded;
    } cases[] = {{WEAPON_BEAM, 500, 1250, 750, 250},
                 {WEAPON_GUN, 2000, 750, 675, 750},
                 {WEAPON_MISSILE, 1000, 1500, 1200, 500}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Weapon weapon = cases[i].weapon;
        const Ship shielded = {.shield = 9000}, plated = {.armour = 9000},
                   both = {.shield = 200, .armour = 9000};
        ck_assert_int_eq(damage_to(trial, weapon, shielded, 0).shield_damage, cases[i].shield);
        ck_assert_int_eq(damage_to(trial, weapon, plated, 0).armour_damage, cases[i].armour);
        ck_assert_int_eq(damage_to(trial, weapon, both, 0).armour_damage,
                         cases[i].behind_a_thin_shield);
        Side nimble = damage_to(trial, weapon, shielded, 0.5);
        ck_assert_int_eq(nimble.damage_evaded, cases[i].evaded);
        ck_assert_int_eq(nimble.shield_damage, cases[i].shield * (1000 - cases[i].evaded) / 1000);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_crowd_of_missile_ships_fires_about_enough_to_kill_one_freighter)
{
    const uint32_t fleet_counts[] = {1, 27};
    for (size_t i = 0; i < ORR_COUNT(fleet_counts); i++) {
        Trial *trial = start_at_war(NULL);
        FleetId hunter = NO_FLEET;
        for (uint32_t k = 0; k < fleet_counts[i]; k++)
            hunter =
                trial_spawn(trial, PLAYER, "destroyer", 27 / fleet_counts[i], deep_space(0, 0));
        FleetId prey = trial_spawn(trial, RIVAL, "freighter", 1, deep_space(4e5, 0));
        int64_t enough = 1 + trial_fleet(trial, prey)->stats.hit_points /
                                 trial_fleet(trial, hunter)->stats.weapons.missile_damage;
        trial_wait(trial, 1);
        Report report = last_report(trial);
        ck_assert_ptr_null(trial_fleet(trial, prey));
        ck_assert_int_le(report_side(&report, PLAYER)->missiles_fired, 2 * enough);
        trial_end(trial);
    }
}

static void empty_the_magazines(Trial *trial, FleetId id)
{
    Fleet *fleet = trial_fleet(trial, id);
    for (uint32_t i = 0; i < fleet->ship_count; i++)
        fleet->ships[i].missiles = 0;
    fleet->needs_repair = true;
}

TEST_ON_ONE_THREAD(
    ships_with_no_missiles_left_keep_their_siege_and_the_report_says_why_they_held_fire)
{
    Trial *trial = start_at_war(NULL);
    Place titan = trial_body(trial, "titan");
    trial_settle(trial, RIVAL, titan, 2000000);
    FleetId siege = trial_spawn(trial, PLAYER, "destroyer", 28, titan);
    trial_stance(trial, siege, (Stance){RANGE_HOLD, .retreat_percent = 60});
    ck_assert(!trial_order(trial, siege, (Order){ORDER_ATTACK, titan}));
    empty_the_magazines(trial, siege);
    trial_spawn(trial, RIVAL, "destroyer", 1, titan);
    trial_wait(trial, 1);
    Report report = last_report(trial);
    const Side *ours = report_side(&report, PLAYER);
    ck_assert(ours->out_of_missiles && !ours->retreated && report.winner != RIVAL);
    ck_assert_int_eq(report.verdict, VERDICT_NO_MISSILES);
    ck_assert(fleet_is_at(trial_fleet(trial, siege), titan));
    ck_assert_int_eq(trial_fleet(trial, siege)->orders[0].kind, ORDER_ATTACK);
    trial_end(trial);
}

static void assert_figures_agree(const Trial *trial, Report *report, EmpireId empire, FleetId id,
                                 const Fleet *before)
{
    const Side *side = report_side(report, empire);
    const Fleet *left = trial_fleet(trial, id);
    ck_assert(side->ships == before->ship_count && side->strength == before->stats.strength);
    ck_assert_int_eq(side->ships - side->ships_lost, left ? left->ship_count : 0);
    ck_assert_int_eq(side->strength - side->strength_lost, left ? left->stats.strength : 0);
    ck_assert(left || !side->retreated);
    const Muster *muster = report_muster(report, side, before->ships[0].design);
    ck_assert(muster->ships == side->ships && muster->lost == side->ships_lost);
}

TEST_ON_ONE_THREAD(the_figures_of_a_report_agree_with_each_other_and_with_what_is_left)
{
    static const char *const presets[] = {"frigate", "destroyer", "gunboat"};
    Trial *trial = start_at_war(NULL);
    OrrRandom random = orr_random_stream(1, 1);
    for (int battle = 0; battle < 30; battle++) {
        FleetId ids[2];
        Fleet before[2];
        Ship first[2];
        const Event *last = trial_last(trial, EVENT_BATTLE_ENDED);
        OrrTime previous = last ? last->date : 0;
        for (EmpireId side = 0; side < 2; side++) {
            ids[side] = trial_spawn(trial, side, presets[orr_random_below(&random, 3)],
                                    1 + orr_random_below(&random, 8), deep_space(1e4 * side, 0));
            before[side] = *trial_fleet(trial, ids[side]);
            first[side] = before[side].ships[0];
            before[side].ships = &first[side];
        }
        while (!(last = trial_last(trial, EVENT_BATTLE_ENDED)) || last->date == previous)
            trial_run(trial, ORR_MINUTE, ORR_MINUTE);
        Report report = last_report(trial);
        for (EmpireId side = 0; side < 2; side++) {
            assert_figures_agree(trial, &report, side, ids[side], &before[side]);
            trial_remove(trial, ids[side]);
        }
    }
    trial_end(trial);
}

/* Gives the winner. They begin as a test fight does: at the edge of the longer range. */
static EmpireId fight_for_real(Trial *trial, const DesignId designs[2], const Force forces[2])
{
    const ShipStats *stats[] = {&forces[0].squadrons[0].design->stats,
                                &forces[1].squadrons[0].design->stats};
    double apart_km =
        0.999 * KM_PER_AU *
        fmax(gunnery_reach_au(&stats[0]->weapons), gunnery_reach_au(&stats[1]->weapons));
    FleetId ids[2];
    for (EmpireId side = 0; side < 2; side++) {
        ids[side] = trial_launch(trial, side, designs[side], forces[side].squadrons[0].ships,
                                 deep_space(apart_km * side, 0));
        trial_stance(trial, ids[side],
                     (Stance){tactics_best_range(trial->rules, stats[side], stats[!side]),
                              .retreat_percent = 100});
    }
    do
        trial_run(trial, ORR_MINUTE, ORR_MINUTE);
    while (orr_system_components(orr_pulse_system(trial->pulse, 0), HAS_FIGHT).count > 0);
    trial_remove(trial, ids[0]);
    trial_remove(trial, ids[1]);
    return trial_last(trial, EVENT_BATTLE_ENDED)->empire;
}

TEST_ON_ONE_THREAD(test_fights_give_the_odds_of_real_battles)
{
    enum { BATTLES = 50, DUELS = 300 };
    static const struct {
        const char *designs[2];
        uint32_t ships[2];
    } matches[] = {{{"frigate", "frigate"}, {6, 5}},
                   {{"frigate", "frigate"}, {3, 3}},
                   {{"gunboat", "frigate"}, {4, 4}},
                   {{"destroyer", "frigate"}, {5, 3}},
                   {{"destroyer", "gunboat"}, {2, 4}}};
    Trial *trial = start_at_war(NULL);
    for (size_t i = 0; i < ORR_COUNT(matches); i++) {
        DesignId designs[2];
        Force forces[2];
        for (EmpireId side = 0; side < 2; side++) {
            designs[side] = (DesignId)trial_find(trial, preset, matches[i].designs[side]);
            forces[side] = (Force){
                {{&designs_of(trial->sim, side)->items[designs[side]], matches[i].ships[side]}},
                .count = 1};
        }
        DuelTally tally = {0};
        while (tally.runs < DUELS)
            duel_fight(trial->rules, forces, &tally);
        double wins[2] = {0};
        for (int battle = 0; battle < BATTLES; battle++) {
            EmpireId winner = fight_for_real(trial, designs, forces);
            if (winner != NO_EMPIRE)
                wins[winner] += 1.0 / BATTLES;
        }
        for (EmpireId side = 0; side < 2; side++)
            ck_assert_msg(fabs(wins[side] - (double)tally.wins[side] / DUELS) < 0.25,
                          "match %zu: %g in battle, %u of %d in tests", i, wins[side],
                          tally.wins[side], DUELS);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_sure_win_stops_nothing_and_a_doubtful_battle_stops_the_clock_once)
{
    const struct {
        uint32_t ours, theirs, stops;
    } cases[] = {{30, 2, 0}, {4, 4, 1}, {2, 30, 1}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
        trial_meet(trial, PLAYER, RIVAL);
        trial_stance(trial, trial_spawn(trial, PLAYER, "frigate", cases[i].ours, deep_space(0, 0)),
                     TO_THE_END);
        trial_stance(trial,
                     trial_spawn(trial, RIVAL, "frigate", cases[i].theirs, deep_space(1e4, 0)),
                     TO_THE_END);
        ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_WAR));
        trial_wait(trial, trial->rules->campaign.diplomacy.notice_days);
        ck_assert_uint_eq(trial_count_stops(trial, 2 * ORR_DAY), cases[i].stops);
        ck_assert(trial_last(trial, EVENT_BATTLE_ENDED)->routine);
        trial_end(trial);
    }
}

TEST_ON_ONE_THREAD(a_fleet_that_holds_fire_on_the_unarmed_shoots_only_when_it_is_told_to)
{
    Trial *trial = start_at_war(NULL);
    FleetId guard = trial_spawn(trial, PLAYER, "frigate", 2, deep_space(0, 0));
    trial_stance(trial, guard, (Stance){.retreat_percent = 100, .spares_unarmed = true});
    ck_assert(!trial_order(trial, guard, (Order){ORDER_GUARD, deep_space(0, 0)}));
    FleetId first = trial_spawn(trial, RIVAL, "freighter", 1, deep_space(1000, 0));
    FleetId second = trial_spawn(trial, RIVAL, "freighter", 1, deep_space(0, 1000));
    trial_wait(trial, 5);
    ck_assert_uint_eq(sim_summary(trial->sim).battles, 0);
    ck_assert(!trial_order(trial, guard, (Order){ORDER_ATTACK, place_at(PLACE_FLEET, 0, first)}));
    trial_wait(trial, 1);
    ck_assert(!trial_fleet(trial, first) && trial_fleet(trial, second));
    trial_stance(trial, guard, TO_THE_END);
    trial_wait(trial, 1);
    ck_assert_ptr_null(trial_fleet(trial, second));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(
    by_its_standing_orders_a_fleet_rearms_or_is_repaired_after_a_battle_and_comes_back)
{
    const Stance stances[] = {{.retreat_percent = 100},
                              {.retreat_percent = 100, .rearms = true},
                              {.retreat_percent = 100, .repairs = true}};
    for (size_t i = 0; i < ORR_COUNT(stances); i++) {
        Trial *trial = start_at_war(hurried);
        Place post = trial_body(trial, "pluto");
        FleetId id = trial_spawn(trial, PLAYER, "destroyer", 2, post);
        trial_stance(trial, id, stances[i]);
        for (Ship *ship = trial_fleet(trial, id)->ships; ship < trial_fleet(trial, id)->ships + 2;
             ship++) {
            ship->missiles = stances[i].repairs ? ship->missiles : 10;
            ship->armour = stances[i].rearms ? ship->armour : 0;
        }
        trial_spawn(trial, RIVAL, "scout", 1, post);
        trial_wait(trial, 120);
        ck_assert_uint_eq(sim_summary(trial->sim).battles, 1);
        const Fleet *fleet = trial_fleet(trial, id);
        ck_assert_msg(fleet->needs_repair == (i == 0) && fleet_is_at(fleet, post), "stance %zu", i);
        trial_end(trial);
    }
}

/* By Lanchester's square law, twice the fire and twice the toughness are worth twice the ships. */
TEST_ON_ONE_THREAD(damage_and_protection_count_for_what_the_strength_shown_says)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1});
    const Design *frigate = &designs_of(trial->sim, 0)->items[trial_find(trial, preset, "frigate")];
    const struct {
        Prowess prowess;
        uint32_t beats, loses_to;
    } cases[] = {{{100, 100}, 17, 24}, {{300, 0}, 17, 24}, {{0, 300}, 17, 24}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        ck_assert_int_eq(prowess_strength(cases[i].prowess, 1000), 2000);
        for (uint32_t winner = 0; winner < 2; winner++) {
            const Force forces[2] = {
                {{{frigate, 10}}, 1, cases[i].prowess},
                {{{frigate, winner ? cases[i].loses_to : cases[i].beats}}, .count = 1}};
            DuelTally tally = {0};
            while (tally.runs < 20)
                duel_fight(trial->rules, forces, &tally);
            ck_assert_uint_ge(tally.wins[winner], 15);
        }
    }
    trial_end(trial);
}
