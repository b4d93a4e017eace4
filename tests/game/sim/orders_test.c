#include "fixture.h"
#include "support/base_game.h"

#include "game/rules/voyage.h"
#include "game/sim/galaxy/network.h"

static Voyage forecast(Trial *trial, FleetId fleet, Order order, bool queued)
{
    const Snapshot *view = trial_view(trial, PLAYER);
    return voyage_forecast(view, snapshot_fleet(view, fleet), &order, queued);
}

static void assert_arrives_as_promised(Trial *trial, FleetId id, Place place)
{
    Order order = {ORDER_MOVE, place};
    Voyage promise = forecast(trial, id, order, false);
    int64_t fuel_kg = trial_fleet(trial, id)->fuel_kg;
    ck_assert_int_eq(trial_order(trial, id, order), REASON_NONE);
    ck_assert_int_eq(trial_run_until(trial, EVENT_ARRIVED).date, promise.arrival);
    ck_assert_int_eq(trial_date(trial), promise.arrival);
    const Fleet *fleet = trial_fleet(trial, id);
    OrrVec3 there;
    ck_assert(snapshot_position(trial_view(trial, PLAYER), place, (double)promise.arrival, &there));
    ck_assert_double_lt(orr_vec3_distance(fleet->trajectory.to, there) * KM_PER_AU, 0.001);
    if (!trial_colony(trial, place))
        ck_assert_int_eq(fuel_kg - fleet->fuel_kg, promise.fuel_kg);
}

TEST_ON_ONE_THREAD(a_ship_meets_a_moving_planet_at_the_promised_second_and_its_own_speed)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId ship = trial_named(trial, "Surveyor 1");
    OrrVec3 from =
        atlas_position(&trial->atlas->systems[0], trial->earth.index, (double)trial->start);
    assert_arrives_as_promised(trial, ship, trial_body(trial, "mars"));
    const Fleet *fleet = trial_fleet(trial, ship);
    double km_s = orr_vec3_distance(from, fleet->trajectory.to) * KM_PER_AU /
                  (double)(trial_date(trial) - trial->start);
    ck_assert_double_eq_tol(km_s, fleet->stats.speed_km_s, 0.01);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_slow_ship_sent_to_a_fast_moon_arrives_when_promised)
{
    Trial *trial =
        trial_start((TrialDef){.patch = "{\"components\": {\"plasma-drive\": {\"rating\": 25}}}"});
    FleetId ship = trial_spawn(trial, PLAYER, "freighter", 1, trial_body(trial, "callisto"));
    ck_assert_double_lt(trial_fleet(trial, ship)->stats.speed_km_s,
                        30); /* Io's speed round the Sun reaches 30 */
    assert_arrives_as_promised(trial, ship, trial_body(trial, "io"));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_body_that_cannot_be_caught_is_refused_and_nothing_changes)
{
    Trial *trial = trial_start(
        (TrialDef){.patch = "{\"bodies\": {\"bullet\": {\"name\": \"Bullet\", \"parent\": \"sun\", "
                            "\"radius_km\": 1, \"mass_kg\": 1e12,"
                            " \"orbit\": {\"q_au\": 0.1, \"e\": 90, \"i_deg\": 0, \"node_deg\": 0, "
                            "\"peri_deg\": 0, \"perihelion_jd\": 2469700}}}}"});
    uint64_t hash = orr_pulse_hash(trial->pulse);
    FleetId ship = trial_named(trial, "Freighter 1");
    Order order = {ORDER_MOVE, trial_body(trial, "bullet")};
    ck_assert_int_eq(forecast(trial, ship, order, false).refusal, REASON_TOO_FAST);
    ck_assert_int_eq(trial_order(trial, ship, order), REASON_TOO_FAST);
    ck_assert_uint_eq(orr_pulse_hash(trial->pulse), hash);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(impossible_orders_are_refused_with_the_reason_that_the_forecast_gives)
{
    Trial *trial = trial_start((TrialDef){0});
    Place mars = trial_body(trial, "mars");
    const struct {
        const char *fleet;
        Order order;
        Reason reason;
    } cases[] = {
        {"Freighter 1", {ORDER_SURVEY, mars}, REASON_NO_ORE_SENSOR},
        {"Freighter 1", {ORDER_LOAD, mars}, REASON_NO_COLONY},
        {"Freighter 1", {ORDER_MOVE, {PLACE_SYSTEM, 3}}, REASON_NO_ROUTE},
        {"Freighter 1", {ORDER_MOVE, {PLACE_POINT, 0, 7}}, REASON_NO_SUCH_PLACE},
        {"Freighter 1", {ORDER_ATTACK, mars}, REASON_NO_WEAPONS},
        {"Surveyor 1", {ORDER_SURVEY, trial_body(trial, "jupiter")}, REASON_NOT_SOLID},
        {"Surveyor 1", {ORDER_SURVEY, trial->earth}, REASON_ALREADY_SURVEYED},
        {"Surveyor 1", {ORDER_JUMP, {PLACE_POINT, 0, 0}}, REASON_NOT_SURVEYED},
        {"Colony ship 1", {ORDER_COLONISE, mars}, REASON_NOT_SURVEYED},
        {"Colony ship 1", {ORDER_COLONISE, trial->earth}, REASON_ALREADY_SETTLED},
    };
    uint64_t hash = orr_pulse_hash(trial->pulse);
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        FleetId fleet = trial_named(trial, cases[i].fleet);
        ck_assert_str_eq(reason_names[forecast(trial, fleet, cases[i].order, false).refusal],
                         reason_names[cases[i].reason]);
        ck_assert_str_eq(reason_names[trial_order(trial, fleet, cases[i].order)],
                         reason_names[cases[i].reason]);
    }
    ck_assert_uint_eq(orr_pulse_hash(trial->pulse), hash);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_empty_tank_means_a_tenth_of_the_speed)
{
    Trial *trial =
        trial_start((TrialDef){.patch = "{\"components\": {\"fuel-tank\": {\"rating\": 1}, "
                                        "\"plasma-drive\": {\"burn_kg_per_au\": 1000}}}"});
    FleetId ship = trial_spawn(trial, PLAYER, "freighter", 1, deep_space(0, 0));
    double seconds_per_au = KM_PER_AU / trial_fleet(trial, ship)->stats.speed_km_s;
    assert_arrives_as_promised(trial, ship, deep_space(2 * KM_PER_AU, 0));
    ck_assert_double_eq_tol((double)(trial_date(trial) - trial->start), 11 * seconds_per_au, 2);
    ck_assert_double_eq_tol((double)(trial_last(trial, EVENT_OUT_OF_FUEL)->date - trial->start),
                            seconds_per_au, 2);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_first_jump_point_of_sol_leads_to_alpha_centauri_and_the_way_back_is_forecast)
{
    Trial *trial = trial_start((TrialDef){.seed = 11, .systems = 30});
    FleetId ship = trial_named(trial, "Surveyor 1");
    Place point = place_at(PLACE_POINT, 0, 0);
    trial_order(trial, ship, (Order){ORDER_SURVEY, point});
    Order jump = {ORDER_JUMP, point};
    OrrTime promised = forecast(trial, ship, jump, true).done;
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_ORDERS, .fleet = ship, .with.give.queued = true,
                           .with.give.orders = {jump}, .with.give.order_count = 1});
    Event arrival = trial_run_until(trial, EVENT_NEW_SYSTEM);
    ck_assert_int_eq(arrival.date, promised);
    ck_assert_str_eq(trial->atlas->systems[arrival.place.system].id, "alpha-centauri");
    ck_assert_uint_eq(forecast(trial, ship, (Order){ORDER_REFUEL}, false).jumps, 1);
    assert_arrives_as_promised(trial, ship, trial_body(trial, "venus"));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_belt_body_becomes_an_entity_only_when_it_is_surveyed_and_can_be_settled)
{
    Trial *trial = trial_start((TrialDef){0});
    Place rock = place_at(PLACE_BODY, 0, trial->atlas->systems[0].body_count + 17);
    ck_assert_ptr_null(find_ground(orr_pulse_system(trial->pulse, 0), rock.index));
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, rock});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    trial_order(trial, trial_named(trial, "Colony ship 1"), (Order){ORDER_COLONISE, rock});
    trial_run_until(trial, EVENT_COLONY_FOUNDED);
    ck_assert_int_gt(trial_colony(trial, rock)->output.mining_t, 0);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(repeating_orders_go_round_and_a_split_shares_the_load)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId ship = trial_named(trial, "Freighter 1"), other = trial_named(trial, "Freighter 2");
    trial_accept(trial, PLAYER, (Command){COMMAND_MERGE, .fleet = ship, .with.merge.other = other});
    ck_assert_ptr_null(trial_fleet(trial, other));
    trial_accept(trial, PLAYER, (Command){COMMAND_REPEAT, .fleet = ship, .with.toggle.on = true});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_ORDERS, .fleet = ship, .with.give.order_count = 2,
                           .with.give.orders = {{ORDER_LOAD, trial->earth, .goods[GOOD_IRON] = 100},
                                                {ORDER_MOVE, trial->earth}}});
    trial_run(trial, 4 * trial->rules->campaign.fleets.loading_s, ORR_DAY);
    ck_assert_int_eq(trial_fleet(trial, ship)->cargo[GOOD_IRON], 400);
    trial_accept(trial, PLAYER, (Command){COMMAND_SPLIT, .fleet = ship, .with.split.bits[0] = 2});
    ck_assert_int_eq(trial_fleet(trial, trial_named(trial, "Freighter 1b"))->cargo[GOOD_IRON], 200);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_refit_changes_the_design_when_the_forecast_says)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId ship = trial_named(trial, "Freighter 1");
    Command design = {
        COMMAND_DESIGN,
        .with.design = trial_view(trial, PLAYER)->designs[trial_find(trial, preset, "freighter")]};
    design.with.design.parts[0].count++;
    trial_accept(trial, PLAYER, design);
    double speed = trial_fleet(trial, ship)->stats.speed_km_s;
    Order refit = {ORDER_REFIT, .design = trial->rules->preset_count};
    OrrTime promised = forecast(trial, ship, refit, false).done;
    ck_assert_int_eq(trial_order(trial, ship, refit), REASON_NONE);
    ck_assert_int_eq(trial_run_until(trial, EVENT_REFITTED).date, promised);
    ck_assert_double_gt(trial_fleet(trial, ship)->stats.speed_km_s, speed);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(every_galaxy_is_connected_with_one_to_four_jump_points_a_system_and_has_loops)
{
    const uint32_t sizes[][2] = {{2, 1}, {30, 2}, {30, 29}, {200, 63}};
    for (uint32_t seed = 0; seed < ORR_COUNT(sizes); seed++) {
        Trial *trial = trial_start(
            (TrialDef){.seed = seed, .systems = sizes[seed][0], .rivals = sizes[seed][1]});
        const GalaxyLayout *galaxy = &trial->sim->galaxy;
        Node nodes[200] = {0};
        uint32_t ends = 0, count = sizes[seed][0];
        for (SystemId id = 0; id < count; id++) {
            for (const TruePoint *point = galaxy->layouts[id].points;
                 point < galaxy->layouts[id].points + galaxy->layouts[id].point_count; point++) {
                if (point->kind != POINT_JUMP)
                    continue;
                ck_assert(nodes[id].count < 4 &&
                          galaxy->layouts[point->leads_to].points[point->arrival].leads_to == id);
                nodes[id].links[nodes[id].count++] = point->leads_to;
                ends++;
            }
        }
        uint16_t jumps[SYSTEM_LIMIT];
        memset(jumps, 0xFF, sizeof jumps);
        network_measure(nodes, 0, jumps);
        for (SystemId id = 0; id < count; id++)
            ck_assert_uint_lt(jumps[id], count);
        ck_assert(count < 30 || ends / 2 >= count); /* a tree has one link fewer */
        for (EmpireId id = 0; id <= sizes[seed][1]; id++)
            ck_assert_uint_eq(trial_colony(trial, galaxy->homes[id])->owner, id);
        trial_end(trial);
    }
}
