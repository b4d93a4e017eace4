/* What limits a design: its yard, its power and its size. And ships that leave a fleet. */
#include "fixture.h"

#include "game/rules/voyage.h"

#include "game/rules/design.h"
#include "game/rules/ships.h"

TEST_ON_ONE_THREAD(a_yard_builds_and_refits_up_to_its_tonnage_which_slipways_raise)
{
    Trial *trial = trial_start((TrialDef){
        .patch = "{\"rules\": {\"campaign\": {\"fleets\": {\"yard_t\": 5000, \"hull_t\": 100}}},"
                 " \"buildings\": {\"slipway\": {\"yard_t\": 1000}}, \"components\": {"
                 "  \"plasma-drive\": {\"mass_t\": 400}, \"fuel-tank\": {\"mass_t\": 100},"
                 "  \"infrared-laser\": {\"mass_t\": 400}, \"steel-armour\": {\"mass_t\": 100}}}"});
    DesignId design =
        trial_design(trial, PLAYER, "1 plasma-drive 1 fuel-tank 1 infrared-laser 60 steel-armour");
    Command build = {COMMAND_BUILD_SHIPS, .place = trial->earth, .with.ships = {design, 1}};
    FleetId frigate = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth);
    Order refit = {ORDER_REFIT, trial->earth, .design = design};
    for (int32_t slipways = 0; slipways <= 2; slipways++) {
        trial_colony(trial, trial->earth)->buildings[trial_find(trial, building, "slipway")] =
            slipways;
        Reason expected = slipways < 2 ? REASON_TOO_HEAVY : REASON_NONE;
        ck_assert_int_eq(trial_order(trial, frigate, refit), expected);
        ck_assert_int_eq(sim_command(trial->sim, &build), expected);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(beams_and_shields_work_at_the_share_of_their_power_that_they_get)
{
    Trial *trial = trial_start((TrialDef){
        .patch = "{\"rules\": {\"campaign\": {\"fleets\": {\"power_per_thrust\": 0.02,"
                 "  \"least_power_share\": 0.2}}}, \"components\": {"
                 " \"plasma-drive\": {\"rating\": 500}, \"fission-pile\": {\"rating\": 30},"
                 " \"infrared-laser\": {\"rating\": 4, \"figures\": {\"power_draw\": 5}},"
                 " \"plasma-shield\": {\"rating\": 100, \"figures\": {\"power_draw\": 10}}}}"});
    static const struct {
        const char *parts;
        int64_t beams, shield;
    } cases[] = {{"1 plasma-drive 2 infrared-laser", 8, 0},
                 {"1 plasma-drive 4 infrared-laser 2 plasma-shield", 4, 50},
                 {"1 plasma-drive 4 infrared-laser 2 plasma-shield 1 fission-pile", 16, 200},
                 {"1 plasma-drive 30 infrared-laser", 24, 0}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        ShipStats stats = trial_draft(trial, cases[i].parts).stats;
        ck_assert_int_eq(stats.weapons.beam_damage, cases[i].beams);
        ck_assert_int_eq(stats.shield, cases[i].shield);
    }
    Design powered = trial_draft(trial, cases[2].parts);
    const uint8_t pile_broken[DESIGN_PART_LIMIT] = {[3] = 1};
    ck_assert_int_eq(design_stats(trial->rules, &powered, pile_broken).weapons.beam_damage, 4);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_ship_evades_more_for_being_small_and_for_being_fast)
{
    Trial *trial = trial_start((TrialDef){0});
    ShipStats small = trial_draft(trial, "1 plasma-drive 4 steel-armour").stats,
              large = trial_draft(trial, "20 plasma-drive 80 steel-armour").stats,
              slow = trial_draft(trial, "1 plasma-drive 90 steel-armour").stats,
              fast = trial_draft(trial, "20 plasma-drive 20 steel-armour").stats;
    ck_assert(small.speed_km_s <= large.speed_km_s && small.evasion > 2 * large.evasion);
    ck_assert(fast.mass_t >= slow.mass_t && fast.evasion > 2 * slow.evasion);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(six_gravity_sensors_survey_less_than_twice_as_fast_as_one)
{
    Trial *trial = trial_start((TrialDef){0});
    int64_t one = trial_draft(trial, "1 plasma-drive 1 gravity-sensor").stats.gravity_survey;
    const int64_t sixes[] = {
        trial_draft(trial, "1 plasma-drive 6 gravity-sensor").stats.gravity_survey,
        trial_fleet(trial, trial_spawn(trial, PLAYER, "surveyor", 6, trial->earth))
            ->stats.gravity_survey};
    for (size_t i = 0; i < ORR_COUNT(sixes); i++)
        ck_assert(sixes[i] > one && sixes[i] < 2 * one);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_beam_ship_that_leaves_a_missile_fleet_has_its_own_name_and_range)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId fleet = trial_spawn(trial, PLAYER, "destroyer", 3, trial->earth);
    trial_stance(trial, fleet, (Stance){RANGE_LONG, .retreat_percent = 30});
    FleetId frigate = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth);
    trial_accept(trial, PLAYER, (Command){COMMAND_MERGE, .fleet = fleet, .with.merge = {frigate}});
    const struct {
        uint32_t ship;
        const char *name;
        StanceRange range;
    } cases[] = {{3, "Frigate ", RANGE_CLOSE}, {0, "Spawned", RANGE_LONG}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        Command split = {COMMAND_SPLIT, .fleet = fleet};
        ship_set_flip(&split.with.split, cases[i].ship);
        trial_accept(trial, PLAYER, split);
        const Snapshot *view = trial_view(trial, PLAYER);
        const Fleet *part = &view->fleets[view->fleet_count - 1];
        assert_contains(part->name.text, cases[i].name);
        ck_assert(part->stance.range == cases[i].range && part->stance.retreat_percent == 30);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_ship_with_broken_engines_is_towed_in_company_and_not_alone)
{
    Trial *trial = trial_start((TrialDef){
        .patch = "{\"rules\": {\"campaign\": {\"fleets\": {\"towed_speed_share\": 0.5}}}}"});
    Design design = trial_draft(trial, "4 plasma-drive 4 steel-armour");
    Ship ships[2] = {{.broken = {4}}, {0}};
    Fleet fleet = {.ships = ships, .ship_count = 2};
    fleet_add_up(trial->rules, &design, &fleet);
    ck_assert_double_eq(fleet.stats.speed_km_s, design.stats.speed_km_s / 2);
    fleet.ship_count = 1;
    fleet_add_up(trial->rules, &design, &fleet);
    ck_assert(fleet.stats.speed_km_s < design.stats.speed_km_s / 4);
    trial_end(trial);
}

static int64_t ore_on_earth(const Trial *trial)
{
    int64_t total_t = 0;
    FOR_EACH_MINERAL(mineral, trial->rules)
        total_t += trial_colony(trial, trial->earth)->stock[mineral];
    return total_t;
}

/* Earth has a shipyard, and nothing that digs or refines. */
static const char yard_alone[] =
    "{\"rules\": {\"campaign\": {\"start\": {\"buildings\": [{\"building\": \"shipyard\", "
    "\"count\": 4}]}}}}";

TEST_ON_ONE_THREAD(a_bare_hull_that_is_refitted_costs_no_less_than_the_ship_built_whole)
{
    Trial *trial = trial_start((TrialDef){.patch = yard_alone});
    DesignId hull = trial_design(trial, PLAYER, "1 plasma-drive 1 fuel-tank 1 infrared-laser");
    DesignId ship = trial_design(trial, PLAYER, "3 plasma-drive 2 fuel-tank 6 infrared-laser");
    int64_t before_t = ore_on_earth(trial);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_BUILD_SHIPS, .place = trial->earth, .with.ships = {hull, 1}});
    FleetId fleet = trial_run_until(trial, EVENT_SHIP_LAUNCHED).fleet;
    ck_assert(!trial_order(trial, fleet, (Order){ORDER_REFIT, trial->earth, .design = ship}));
    trial_run_until(trial, EVENT_REFITTED);
    ck_assert_int_eq(before_t - ore_on_earth(trial), trial_fleet(trial, fleet)->stats.work);
    trial_end(trial);
}

static OrrTime time_to_refit_four_ships(uint32_t fleets)
{
    Trial *trial = trial_start((TrialDef){.patch = yard_alone});
    Order refit = {ORDER_REFIT, trial->earth,
                   .design = (DesignId)trial_find(trial, preset, "gunboat")};
    OrrTime promised = 0;
    for (uint32_t i = 0; i < fleets; i++) {
        FleetId fleet = trial_spawn(trial, PLAYER, "frigate", 4 / fleets, trial->earth);
        const Snapshot *view = trial_view(trial, PLAYER);
        promised = voyage_forecast(view, snapshot_fleet(view, fleet), &refit, false).done;
        ck_assert(!trial_order(trial, fleet, refit));
    }
    trial_run(trial, promised + ORR_DAY - trial->start, ORR_YEAR);
    OrrTime taken = trial_last(trial, EVENT_REFITTED)->date - trial->start;
    ck_assert_int_eq(taken, promised - trial->start);
    trial_end(trial);
    return taken;
}

TEST_ON_ONE_THREAD(a_yard_refits_four_fleets_of_one_ship_no_sooner_than_one_fleet_of_four)
{
    ck_assert_double_eq_tol(time_to_refit_four_ships(4), time_to_refit_four_ships(1), 4);
}

TEST_ON_ONE_THREAD(ships_that_join_a_fleet_on_the_last_day_of_its_repairs_wait_the_whole_time)
{
    Trial *trial = trial_start((TrialDef){0});
    OrrTime repair_s = trial->rules->campaign.fleets.repair_s;
    FleetId fleets[2];
    for (size_t i = 0; i < ORR_COUNT(fleets); i++) {
        fleets[i] = trial_spawn(trial, PLAYER, "frigate", 1, trial->earth);
        trial_fleet(trial, fleets[i])->ships[0].armour = 0;
        trial_fleet(trial, fleets[i])->needs_repair = true;
    }
    ck_assert(!trial_order(trial, fleets[0], (Order){ORDER_REFUEL, trial->earth}));
    trial_run(trial, repair_s - ORR_HOUR, ORR_YEAR);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_MERGE, .fleet = fleets[0], .with.merge = {fleets[1]}});
    trial_run(trial, repair_s - 1, ORR_YEAR);
    ck_assert_int_eq(trial_fleet(trial, fleets[0])->ships[1].armour, 0);
    trial_run(trial, 1, 1);
    ck_assert(!trial_fleet(trial, fleets[0])->needs_repair);
    trial_end(trial);
}
