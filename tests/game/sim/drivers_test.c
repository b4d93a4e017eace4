/* Mass drivers: what they throw, when, and what becomes of it. */
#include "fixture.h"

#include "game/rules/drivers.h"
#include "game/sim/empires/empires.h"

enum { RIVAL = 1, PILE_T = 100000 };

extern EventKind EVENT_PACKET_LOST;

/* Earth digs nothing, so that all that it gains was thrown. */
static const char idle_earth[] = "{\"rules\": {\"campaign\": {\"start\": {\"buildings\": []}}}}";

static OrrSystem *sol_of(const Trial *trial)
{
    return orr_pulse_system(trial->pulse, 0);
}

static Reason aim(Trial *trial, Place from, Place at)
{
    return sim_command(trial->sim,
                       &(Command){COMMAND_AIM_DRIVERS, PLAYER, .place = from, .with.aim = {at}});
}

/* With one driver, aimed at Earth, and a pile of iron. */
static Place add_quarry(Trial *trial, const char *body)
{
    Place place = trial_body(trial, body);
    trial_settle(trial, PLAYER, place, 1000);
    trial_colony(trial, place)->buildings[trial_find(trial, building, "mass-driver")] = 1;
    trial_colony(trial, place)->stock[GOOD_IRON] = PILE_T;
    star_of(sol_of(trial))->flows.gained[GOOD_IRON] += PILE_T;
    ck_assert_int_eq(aim(trial, place, trial->earth), REASON_NONE);
    return place;
}

static uint32_t packet_count(const Trial *trial)
{
    return orr_system_components(sol_of(trial), HAS_PACKET).count;
}

static Packet wait_for_a_packet(Trial *trial)
{
    for (int day = 0; day < 1000 && packet_count(trial) == 0; day++)
        trial_wait(trial, 1);
    ck_assert_uint_eq(packet_count(trial), 1);
    return trial_view(trial, PLAYER)->packets[0];
}

static int64_t iron_on(const Trial *trial, Place place)
{
    return trial_colony(trial, place)->stock[GOOD_IRON];
}

TEST(ore_leaves_by_the_packet_and_lands_at_the_second_that_was_set)
{
    Trial *trial = trial_start((TrialDef){.patch = idle_earth});
    Place mars = add_quarry(trial, "mars");
    int64_t before_t = iron_on(trial, trial->earth);
    Packet packet = wait_for_a_packet(trial);
    ck_assert_int_eq(packet.cargo[GOOD_IRON], 1000);
    ck_assert_int_eq(iron_on(trial, mars), PILE_T - 1000);
    ck_assert_int_eq(aim(trial, mars, (Place){0}), REASON_NONE);
    ck_assert_uint_eq(trial_view(trial, PLAYER)->fleet_count,
                      orr_system_components(sol_of(trial), HAS_FLEET).count);
    trial_run(trial, packet.arrive - 1 - trial_date(trial), ORR_YEAR);
    ck_assert_int_eq(iron_on(trial, trial->earth), before_t);
    assert_sound(trial);
    trial_run(trial, 1, 1);
    ck_assert_int_eq(iron_on(trial, trial->earth), before_t + 1000);
    ck_assert_uint_eq(packet_count(trial), 0);
    assert_sound(trial);
    trial_end(trial);
}

/* Mars and Earth stand alike every 780 days, and the Moon always does. */
TEST(mars_throws_in_seasons_and_the_moon_every_month)
{
    Trial *trial = trial_start((TrialDef){.patch = idle_earth});
    Place mars = add_quarry(trial, "mars"), moon = add_quarry(trial, "moon");
    int silences = 0, quiet_days = 0;
    for (int day = 0; day < 5 * 780; day += 10) {
        int64_t before_t = iron_on(trial, mars);
        trial_wait(trial, 10);
        quiet_days = iron_on(trial, mars) == before_t ? quiet_days + 10 : 0;
        silences += quiet_days == 200;
        if (day == 350)
            ck_assert_int_eq(iron_on(trial, moon), PILE_T - 12 * 1000);
    }
    ck_assert_msg(silences == 5 || silences == 6, "%d", silences);
    ck_assert_int_lt(iron_on(trial, mars), PILE_T - 5 * 6 * 1000);
    assert_sound(trial);
    trial_end(trial);
}

TEST(an_arc_meets_both_bodies_at_no_more_than_the_speed_of_the_driver)
{
    Trial *trial = trial_start((TrialDef){.patch = idle_earth});
    const StarSystem *sol = &trial->atlas->systems[0];
    const char *const pairs[][2] = {{"mars", "earth"}, {"earth", "mars"}, {"ceres", "moon"},
                                    {"io", "europa"},  {"titan", "rhea"}, {"callisto", "ceres"}};
    for (size_t i = 0; i < ORR_COUNT(pairs); i++) {
        BodyId from = trial_body(trial, pairs[i][0]).index,
               to = trial_body(trial, pairs[i][1]).index;
        TransferRoute route = transfer_route(sol, from, to);
        Launch launch = driver_next_launch(trial->rules, &route, 12, trial->start);
        ck_assert_msg(launch.is_open && launch.launch_km_s <= 12, "%s", pairs[i][0]);
        OrrOrbit arc;
        ck_assert(transfer_orbit(&route, (double)launch.depart, (double)launch.arrive, &arc));
        for (int end = 0; end < 2; end++) {
            double time_s = (double)(end ? launch.arrive : launch.depart);
            OrrVec3 at = orr_vec3_add(atlas_position(sol, route.centre, time_s),
                                      orr_orbit_position(&arc, time_s));
            ck_assert_double_lt(
                orr_vec3_distance(at, atlas_position(sol, end ? to : from, time_s)) * KM_PER_AU, 1);
        }
    }
    trial_end(trial);
}

/* Escape speeds from NASA's fact sheets. Io goes round at 17.33 km/s, and escapes from 2.56. */
TEST(a_launch_pays_for_every_well_that_it_climbs_out_of)
{
    Trial *trial = trial_start((TrialDef){0});
    const StarSystem *sol = &trial->atlas->systems[0];
    TransferRoute route = transfer_route(sol, trial->earth.index, trial_body(trial, "mars").index);
    ck_assert_double_eq_tol(transfer_surface_km_s(&route.from, 3), hypot(11.186, 3), 0.01);
    ck_assert_double_eq_tol(transfer_surface_km_s(&route.to, 0), 5.03, 0.01);
    ck_assert_double_eq_tol(route.hohmann_s / ORR_DAY, 259, 1);
    ck_assert_double_eq_tol(transfer_synodic_s(&route) / ORR_DAY, 780, 2);
    ck_assert(!driver_next_launch(trial->rules, &route, 11.3, trial->start).is_open);
    route = transfer_route(sol, trial_body(trial, "io").index, trial->earth.index);
    ck_assert_double_eq_tol(transfer_surface_km_s(&route.from, 0),
                            hypot(17.33 * (sqrt(2) - 1), 2.56), 0.02);
    trial_end(trial);
}

TEST(a_driver_leaves_the_stock_target_and_what_the_queue_needs)
{
    Trial *trial = trial_start((TrialDef){.patch = idle_earth});
    Place moon = add_quarry(trial, "moon");
    trial_accept(
        trial, PLAYER,
        (Command){COMMAND_STOCK_TARGET, .place = moon, .with.target = {GOOD_IRON, PILE_T - 1400}});
    trial_wait(trial, 100);
    ck_assert_int_eq(iron_on(trial, moon), PILE_T - 1400);
    ck_assert_int_eq(trial_view(trial, PLAYER)->drivers[0].stall, REASON_NOTHING_TO_LOAD);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_STOCK_TARGET, .place = moon, .with.target = {GOOD_IRON, 0}});
    BuildingId yard = trial_find(trial, building, "shipyard"); /* it waits for silicon */
    trial_accept(trial, PLAYER, (Command){COMMAND_BUILD, .place = moon, .with.build = {yard, 5}});
    trial_wait(trial, 30 * 110);
    ck_assert_int_eq(iron_on(trial, moon), 2 * 1500);
    trial_end(trial);
}

TEST(drivers_can_be_aimed_only_at_another_of_our_colonies_in_the_system)
{
    Trial *trial = trial_start((TrialDef){.rivals = 1});
    Place moon = add_quarry(trial, "moon"), venus = trial_body(trial, "venus");
    ck_assert_int_eq(aim(trial, moon, venus), REASON_NO_COLONY);
    trial_settle(trial, RIVAL, venus, 1000);
    ck_assert_int_eq(aim(trial, moon, venus), REASON_NO_COLONY);
    ck_assert_int_eq(aim(trial, venus, moon), REASON_NO_COLONY);
    ck_assert_int_eq(aim(trial, moon, place_at(PLACE_BODY, 0, 4000000000)), REASON_NO_COLONY);
    ck_assert_int_eq(aim(trial, moon, moon), REASON_OUT_OF_THROW);
    ck_assert_int_eq(aim(trial, moon, empire_of(trial->sim, RIVAL)->capital), REASON_OUT_OF_THROW);
    ck_assert_int_eq(aim(trial, moon, place_at(PLACE_POINT, 0, 0)), REASON_OUT_OF_THROW);

    wait_for_a_packet(trial);
    const Snapshot *theirs = trial_view(trial, RIVAL);
    ck_assert_ptr_nonnull(snapshot_system(theirs, 0));
    ck_assert_uint_eq(theirs->packet_count + theirs->driver_count, 0);
    trial_end(trial);
}

TEST(aiming_again_does_not_hurry_the_reload)
{
    Trial *trial = trial_start((TrialDef){.patch = idle_earth});
    Place moon = add_quarry(trial, "moon");
    wait_for_a_packet(trial);
    aim(trial, moon, (Place){0});
    aim(trial, moon, trial->earth);
    trial_wait(trial, 29);
    ck_assert_int_eq(iron_on(trial, moon), PILE_T - 1000);
    trial_wait(trial, 1);
    ck_assert_int_eq(iron_on(trial, moon), PILE_T - 2000);
    trial_end(trial);
}

/* Mars throws to Ceres, where the rival's ships can come with no fight. */
static Trial *throw_to_ceres(Place *mars, Place *ceres, Packet *packet)
{
    Trial *trial = trial_start((TrialDef){.rivals = 1, .patch = idle_earth});
    trial_audit(trial);
    *mars = add_quarry(trial, "mars");
    trial_settle(trial, PLAYER, *ceres = trial_body(trial, "ceres"), 500000);
    aim(trial, *mars, *ceres);
    *packet = wait_for_a_packet(trial);
    trial_declare_war(trial, RIVAL, PLAYER);
    return trial;
}

TEST(a_blockade_stops_the_throwing_and_shoots_down_what_is_on_its_way)
{
    Place mars, ceres;
    Packet packet;
    Trial *trial = throw_to_ceres(&mars, &ceres, &packet);
    trial_spawn(trial, RIVAL, "frigate", 1, ceres);
    trial_run(trial, packet.arrive - trial_date(trial), ORR_YEAR);
    ck_assert_int_eq(iron_on(trial, mars), PILE_T - 1000);
    ck_assert_int_eq(iron_on(trial, ceres), 0);
    ck_assert_int_eq(trial_view(trial, PLAYER)->drivers[0].stall, REASON_BLOCKADED);
    const Event *news = trial_last(trial, EVENT_PACKET_LOST);
    ck_assert(news && news->amount == 1000 && news->empire == RIVAL);
    ck_assert_int_eq(star_of(sol_of(trial))->flows.lost[GOOD_IRON], 1000);
    assert_sound(trial);
    trial_end(trial);
}

typedef struct {
    Trial *trial;
    Place place;
} Gift;

static void give_away(OrrSystem *shared, void *context)
{
    const Gift *gift = context;
    conquest_take_colony(shared, find_colony(sol_of(gift->trial), gift->place, PLAYER), RIVAL,
                         HANDOVER_TREATY);
}

TEST(ore_comes_down_on_whoever_has_taken_the_colony_and_no_more_is_thrown)
{
    Place mars, ceres;
    Packet packet;
    Trial *trial = throw_to_ceres(&mars, &ceres, &packet);
    trial_settle(trial, RIVAL, trial_body(trial, "vesta"), 1000);
    orr_pulse_edit_all(trial->pulse, give_away, &(Gift){trial, ceres});
    trial_run(trial, packet.arrive - trial_date(trial), ORR_YEAR);
    ck_assert_int_eq(iron_on(trial, ceres), 1000);
    ck_assert_int_eq(iron_on(trial, mars), PILE_T - 1000);
    ck_assert_int_eq(trial_view(trial, PLAYER)->drivers[0].stall, REASON_COLONY_LOST);
    ck_assert_str_eq(trial_last(trial, EVENT_PACKET_LOST)->key, "event.packet_lost.taken");
    assert_sound(trial);
    trial_end(trial);
}

TEST(a_taken_driver_holds_and_what_it_threw_still_arrives)
{
    Place mars, ceres;
    Packet packet;
    Trial *trial = throw_to_ceres(&mars, &ceres, &packet);
    trial_settle(trial, RIVAL, trial_body(trial, "vesta"), 1000);
    orr_pulse_edit_all(trial->pulse, give_away, &(Gift){trial, mars});
    ck_assert_uint_eq(orr_system_components(sol_of(trial), HAS_DRIVER).count, 0);
    trial_run(trial, packet.arrive - trial_date(trial), ORR_YEAR);
    ck_assert_int_eq(iron_on(trial, ceres), 1000);
    assert_sound(trial);
    trial_end(trial);
}

static uint64_t hash_of_throwing(OrrTime tick, uint32_t workers)
{
    Trial *trial = trial_start((TrialDef){.workers = workers});
    add_quarry(trial, "mars");
    add_quarry(trial, "moon");
    aim(trial, add_quarry(trial, "io"), add_quarry(trial, "europa"));
    trial_run(trial, 900 * ORR_DAY, tick);
    ck_assert_int_gt(sim_summary(trial->sim).thrown_t, 60000);
    uint64_t hash = orr_pulse_hash(trial->pulse);
    trial_end(trial);
    return hash;
}

TEST(throwing_gives_one_hash_at_any_tick_and_worker_count)
{
    uint64_t hash = hash_of_throwing(ORR_YEAR, 0);
    ck_assert_uint_eq(hash_of_throwing(4999, 2), hash);
    ck_assert_uint_eq(hash_of_throwing(ORR_DAY, 4), hash);
}

TEST(a_governor_aims_drivers_at_the_capital_unless_the_player_has_aimed_them)
{
    Trial *trial = trial_start((TrialDef){0});
    Place moon = add_quarry(trial, "moon"), mars = trial_body(trial, "mars");
    trial_settle(trial, PLAYER, mars, 1000);
    trial_colony(trial, mars)->buildings[trial_find(trial, building, "mass-driver")] = 1;
    aim(trial, moon, mars);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATION, .with.governor = {AREA_FREIGHT, AUTOMATION_AUTO}});
    trial_wait(trial, 40);
    ck_assert_uint_eq(snapshot_driver(trial_view(trial, PLAYER), mars)->to, trial->earth.index);
    ck_assert_uint_eq(snapshot_driver(trial_view(trial, PLAYER), moon)->to, mars.index);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AIM_DRIVERS, .place = moon, .with.aim = {mars, true}});
    trial_wait(trial, 40);
    ck_assert_uint_eq(snapshot_driver(trial_view(trial, PLAYER), moon)->to, trial->earth.index);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(rivals_throw_ore_in_most_campaigns_and_every_tonne_is_accounted_for)
{
    int throwing = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Trial *trial = trial_start((TrialDef){seed, .systems = 12, .rivals = 2, .all_ai = true});
        for (int month = 0; month < 12 * 30; month++) {
            trial_wait(trial, 30);
            assert_sound(trial);
        }
        throwing += sim_summary(trial->sim).thrown_t > 0;
        trial_end(trial);
    }
    ck_assert_int_ge(throwing, 2);
}
