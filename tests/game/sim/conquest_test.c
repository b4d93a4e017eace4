/* Taking a colony, holding it, and the fall of an empire. */
#include "fixture.h"

#include "game/rules/invasion.h"
#include "game/rules/voyage.h"
#include "game/sim/empires/empires.h"
#include "game/sim/war/sensors.h"

#include <stdlib.h>

enum { RIVAL = 1, CITY = 2000000 };

static const char conquest_rules[] =
    "{\"components\": {\"troop-bay\": {\"rating\": 2500}}, \"rules\": {\"campaign\": {"
    " \"conquest\": {\"outpost_people\": 400000, \"landing_days\": 2, \"unrest_years\": 1,"
    "  \"revolt_days\": 100, \"militia_per_thousand_workers\": 3, \"garrison_share\": 0.5,"
    "  \"capital_garrison\": 0, \"starved_share\": 0.5, \"starving_days\": 100,"
    "  \"blockade_output_share\": 0.5, \"unrest_output_share\": 0.2}}}}";

static Trial *start_at_war(void)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2, .patch = conquest_rules});
    trial_declare_war(trial, PLAYER, RIVAL);
    return trial;
}

static Place rivals_colony(Trial *trial, const char *body, int64_t people)
{
    Place place = trial_body(trial, body);
    trial_settle(trial, RIVAL, place, people);
    return place;
}

static FleetId invade(Trial *trial, EmpireId owner, Place place, int64_t troops)
{
    DesignId design = trial_design(trial, owner, "1 plasma-drive 1 fuel-tank 4 troop-bay");
    FleetId fleet = trial_launch(trial, owner, design, (uint32_t)(troops + 9999) / 10000, place);
    trial_fleet(trial, fleet)->troops = troops;
    ck_assert_int_eq(trial_order(trial, fleet, (Order){ORDER_INVADE, place}), REASON_NONE);
    return fleet;
}

/* With so many that it cannot fail. */
static FleetId overwhelm(Trial *trial, EmpireId owner, Place place)
{
    trial_colony(trial, place)->buildings[trial_find(trial, building, "defence-base")] = 0;
    trial_wait(trial, 1);
    FleetId fleet = invade(trial, owner, place, 1000000);
    trial_wait(trial, 3);
    ck_assert_uint_eq(trial_colony(trial, place)->owner, owner);
    return fleet;
}

TEST(a_blockade_takes_an_outpost_and_only_starves_a_city)
{
    Trial *trial = start_at_war();
    Place outpost = rivals_colony(trial, "titan", 1000), city = rivals_colony(trial, "mars", CITY);
    trial_wait(trial, 1);
    ColonyOutput before = trial_colony(trial, city)->output;
    int64_t defenders = invasion_defenders(trial->rules, trial_colony(trial, city));
    trial_spawn(trial, PLAYER, "frigate", 1, outpost);
    trial_spawn(trial, PLAYER, "frigate", 1, city);
    trial_wait(trial, trial->rules->campaign.combat.blockade_days);
    ck_assert_uint_eq(trial_colony(trial, outpost)->owner, RIVAL);
    trial_wait(trial, 1);
    ck_assert_uint_eq(trial_colony(trial, outpost)->owner, PLAYER);
    trial_wait(trial, 400);
    const Colony *starved = trial_colony(trial, city);
    ck_assert(starved->owner == RIVAL && starved->blockader == PLAYER);
    ck_assert_int_eq(starved->output.growth, 0);
    ck_assert_double_eq_tol(starved->output.tax, before.tax / 2.0, 2);
    ck_assert_double_eq_tol(invasion_defenders(trial->rules, starved), defenders / 2.0, 2);
    ck_assert_uint_eq(sim_summary(trial->sim).invasions, 0);
    trial_end(trial);
}

TEST(warships_alone_never_take_a_capital_or_its_empire)
{
    Trial *trial = start_at_war();
    FleetId armada = trial_spawn(trial, RIVAL, "frigate", 80, trial_body(trial, "moon"));
    ck_assert(!trial_order(trial, armada, (Order){ORDER_ATTACK, trial->earth}));
    trial_run_until(trial, EVENT_BLOCKADE);
    trial_wait(trial, 3 * 365);
    ck_assert_uint_eq(trial_colony(trial, trial->earth)->blockader, RIVAL);
    ck_assert(!empire_of(trial->sim, PLAYER)->defeated);
    assert_sound(trial);
    trial_end(trial);
}

TEST(troops_cannot_land_without_a_war_without_bays_or_under_the_guns_of_a_base)
{
    Trial *trial = start_at_war();
    Place moon = trial_body(trial, "moon");
    Order order = {ORDER_INVADE, trial->earth};
    FleetId troops = trial_spawn(trial, RIVAL, "troopship", 1, deep_space(0, 0));
    ck_assert_int_eq(trial_order(trial, troops, order), REASON_DEFENDED);
    ck_assert_int_eq(
        trial_order(trial, trial_spawn(trial, RIVAL, "frigate", 1, deep_space(0, 0)), order),
        REASON_NO_TROOPS);
    ck_assert_int_eq(trial_order(trial, trial_spawn(trial, 2, "troopship", 1, moon), order),
                     REASON_NOT_AT_WAR);
    trial_end(trial);
}

TEST(landings_succeed_as_often_as_the_odds_that_are_shown)
{
    ck_assert_double_eq(invasion_chance(1000, 1000), 0.5);
    ck_assert_double_eq_tol(invasion_chance(3000, 2000), 81.0 / 97, 1e-12);
    ck_assert_double_ge(invasion_chance(invasion_troops_for(0.9, 5000), 5000), 0.9);
    enum { LANDINGS = 150 };
    Trial *trial = start_at_war();
    const StarSystem *sol = &trial->atlas->systems[0];
    for (uint32_t i = 0; i < LANDINGS; i++) {
        Place rock = place_at(PLACE_BODY, 0, sol->body_count + i);
        trial_settle(trial, RIVAL, rock, 0);
        trial_colony(trial, rock)->troops = 2000;
        invade(trial, PLAYER, rock, 2500);
        ck_assert_int_eq(snapshot_contact(trial_view(trial, PLAYER), rock)->troops, 2000);
    }
    trial_wait(trial, 3);
    /* 625 in 881, within three standard deviations. */
    ck_assert_double_eq_tol(sim_summary(trial->sim).invasions, LANDINGS * 625.0 / 881, 17);
    trial_end(trial);
}

TEST(a_landing_that_fails_costs_most_of_the_troops_and_says_so)
{
    Trial *trial = start_at_war();
    Place mars = rivals_colony(trial, "mars", CITY);
    trial_colony(trial, mars)->troops = 100000;
    FleetId fleet = invade(trial, PLAYER, mars, 1000);
    Event failed = trial_run_until(trial, EVENT_INVASION_FAILED);
    ck_assert(!failed.routine && failed.amount > 500);
    ck_assert_int_eq(trial_fleet(trial, fleet)->troops, 1000 - failed.amount);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, RIVAL);
    trial_end(trial);
}

TEST(an_armed_fleet_does_not_begin_its_landing_again_for_a_stray_freighter)
{
    Trial *trial = start_at_war();
    Place mars = rivals_colony(trial, "mars", 1000);
    DesignId design =
        trial_design(trial, PLAYER, "2 plasma-drive 1 fuel-tank 2 troop-bay 2 infrared-laser");
    ck_assert(!trial_order(trial, trial_launch(trial, PLAYER, design, 4, mars),
                           (Order){ORDER_INVADE, mars}));
    for (int day = 0; day < 3; day++) {
        trial_spawn(trial, RIVAL, "freighter", 1, mars);
        trial_wait(trial, 1);
    }
    ck_assert_uint_gt(sim_summary(trial->sim).battles, 1);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, PLAYER);
    trial_end(trial);
}

TEST(troops_are_raised_at_a_barracks_board_in_port_and_die_with_their_ships)
{
    Trial *trial = start_at_war();
    BuildingId barracks = trial_find(trial, building, "barracks");
    trial_colony(trial, trial->earth)->buildings[barracks] = 1;
    trial_wait(trial, 5 * 365);
    int64_t raised = trial_colony(trial, trial->earth)->troops;
    ck_assert_int_eq(raised, trial->rules->buildings[barracks].garrison);
    trial_colony(trial, trial->earth)->buildings[barracks] = 0;
    trial_wait(trial, 1);
    FleetId fleet = trial_spawn(trial, PLAYER, "troopship", 8, trial->earth);
    trial_fleet(trial, fleet)->troops = 0;
    trial_wait(trial, 10);
    ck_assert_int_eq(trial_fleet(trial, fleet)->troops, raised);
    ck_assert_int_eq(trial_colony(trial, trial->earth)->troops, 0);

    FleetId convoy = trial_spawn(trial, PLAYER, "troopship", 40, deep_space(0, 0));
    int64_t aboard = trial_fleet(trial, convoy)->troops;
    trial_spawn(trial, RIVAL, "frigate", 1, deep_space(1000, 0));
    while (trial_fleet(trial, convoy)->ship_count > 20)
        trial_run(trial, 5, 5);
    ck_assert_int_le(trial_fleet(trial, convoy)->troops, aboard / 2);
    trial_end(trial);
}

TEST(an_invasion_takes_that_colony_alone_and_its_unrest_passes_under_a_garrison)
{
    Trial *trial = start_at_war();
    Place mars = rivals_colony(trial, "mars", CITY), titan = rivals_colony(trial, "titan", CITY);
    trial_wait(trial, 1);
    int64_t tax = trial_colony(trial, mars)->output.tax;
    trial_remove(trial, overwhelm(trial, PLAYER, mars));
    ck_assert_uint_eq(trial_colony(trial, titan)->owner, RIVAL);
    ck_assert_uint_eq(sim_summary(trial->sim).invasions, 1);
    const Colony *taken = trial_colony(trial, mars);
    ck_assert(taken->is_occupied && taken->output.tax < tax / 4);
    ck_assert_double_eq_tol(taken->troops, (double)taken->output.workers * 0.0015, 3);
    trial_wait(trial, 180);
    ck_assert_double_eq_tol(trial_colony(trial, mars)->unrest, 0.5, 0.05);
    trial_wait(trial, 210);
    taken = trial_colony(trial, mars);
    ck_assert(taken->owner == PLAYER && !taken->is_occupied && taken->output.tax >= tax);
    ck_assert_ptr_null(trial_last(trial, EVENT_UNGUARDED));
    assert_sound(trial);
    trial_end(trial);
}

TEST(a_colony_with_no_garrison_warns_and_then_goes_back_unless_troops_come)
{
    for (int is_relieved = 0; is_relieved < 2; is_relieved++) {
        Trial *trial = start_at_war();
        Place mars = rivals_colony(trial, "mars", CITY);
        trial_remove(trial, overwhelm(trial, PLAYER, mars));
        trial_colony(trial, mars)->troops = 0;
        ck_assert_int_gt(trial_run_until(trial, EVENT_UNGUARDED).amount, 0);
        trial_wait(trial, 70);
        ck_assert_uint_eq(trial_colony(trial, mars)->owner, PLAYER);
        if (is_relieved)
            trial_spawn(trial, PLAYER, "troopship", 2, mars);
        trial_wait(trial, 40);
        const Colony *colony = trial_colony(trial, mars);
        ck_assert_uint_eq(colony->owner, is_relieved ? PLAYER : RIVAL);
        ck_assert(is_relieved || (colony->unrest == 0 && !colony->is_occupied));
        trial_end(trial);
    }
}

TEST(a_fleet_at_the_colony_that_it_has_taken_is_fuelled_and_repaired)
{
    Trial *trial = start_at_war();
    Place outpost = rivals_colony(trial, "mars", 1000);
    trial_colony(trial, outpost)->stock[GOOD_FUEL] = 1000;
    FleetId id = trial_spawn(trial, PLAYER, "frigate", 1, outpost);
    Fleet *fleet = trial_fleet(trial, id);
    fleet->fuel_kg = fleet->ships[0].armour = 0;
    fleet->needs_repair = true;
    trial_run_until(trial, EVENT_COLONY_TAKEN);
    trial_run(trial, trial->rules->campaign.fleets.repair_s + ORR_DAY, ORR_YEAR);
    fleet = trial_fleet(trial, id);
    ck_assert(!fleet->needs_repair && fleet->ships[0].armour > 0);
    ck_assert_int_eq(fleet->fuel_kg, fleet->stats.tank_t * 1000);
    trial_end(trial);
}

TEST(a_capital_that_is_taken_moves_and_an_empire_with_a_fleet_fights_on)
{
    Trial *trial = start_at_war();
    Place mars = trial_body(trial, "mars");
    trial_settle(trial, PLAYER, trial_body(trial, "titan"), 1000);
    trial_settle(trial, PLAYER, mars, CITY);
    FleetId navy = trial_spawn(trial, PLAYER, "frigate", 10, deep_space(0, 0));
    trial_spawn(trial, RIVAL, "frigate", 10, empire_of(trial->sim, RIVAL)->capital);
    overwhelm(trial, RIVAL, trial->earth);
    ck_assert(place_equal(trial_last(trial, EVENT_CAPITAL_MOVED)->place, mars));
    ck_assert(trial_colony(trial, mars)->is_capital &&
              !trial_colony(trial, trial->earth)->is_capital);
    trial_wait(trial, 90);
    ck_assert(!empire_of(trial->sim, PLAYER)->defeated);

    trial_remove(trial, navy);
    trial_wait(trial, 31);
    ck_assert_uint_eq(trial_last(trial, EVENT_DEFEAT)->empire, RIVAL);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, RIVAL);
    ck_assert(!trial_colony(trial, trial->earth)->is_occupied);
    assert_sound(trial);
    trial_end(trial);
}

TEST(a_hauler_learns_where_the_capital_that_it_trades_with_has_moved)
{
    enum { HAULER = 2 };
    Trial *trial = start_at_war();
    Place mars = trial_body(trial, "mars");
    trial_settle(trial, PLAYER, mars, CITY);
    trial_spawn(trial, PLAYER, "frigate", 10, deep_space(0, 0));
    trial_meet(trial, HAULER, PLAYER);
    trial_deal(trial, HAULER, (Proposal){PLAYER, {{TERM_CHARTS, .asked = true}}, 1});
    trial_deal(trial, HAULER,
               (Proposal){PLAYER, {{TERM_ORE, .amount = 100, .good = GOOD_IRON}}, 1});
    ck_assert(
        place_equal(snapshot_capital(trial_view(trial, HAULER), PLAYER)->place, trial->earth));
    overwhelm(trial, RIVAL, trial->earth);
    ck_assert(place_equal(snapshot_capital(trial_view(trial, HAULER), PLAYER)->place, mars));
    assert_sound(trial);
    trial_end(trial);
}

TEST(the_final_score_has_the_conquest_that_ended_the_campaign)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 1, .patch = conquest_rules});
    trial_declare_war(trial, PLAYER, RIVAL);
    overwhelm(trial, PLAYER, empire_of(trial->sim, RIVAL)->capital);
    const Snapshot *view = trial_view(trial, PLAYER);
    ck_assert(view->outcome.victory == VICTORY_CONQUEST && view->outcome.winner == PLAYER);
    const Sample *last = &view->samples[view->sample_count - 1];
    ck_assert(last->date == view->outcome.date && last->colonies == 2);
    ck_assert_int_eq(view->empire.score.colonies, 2 * trial->rules->campaign.victory.colony_score);
    ck_assert_int_gt(last->scores[PLAYER], 2 * last->scores[RIVAL]);
    trial_end(trial);
}

static Place gate_place(const Trial *trial)
{
    const Gate *gate = game_of(trial->sim)->gates;
    return place_at(PLACE_POINT, gate->system, gate->point);
}

TEST(a_gate_gives_its_bonus_while_it_is_held_and_lapses_without_a_warship)
{
    Trial *trial = trial_start(
        (TrialDef){.systems = 20,
                   .rivals = 1,
                   .patch = "{\"rules\": {\"campaign\": {\"victory\": {\"gate_lapse_days\": 50,"
                            " \"gate_bonus\": {\"research\": 25}}}}}"});
    empire_of(trial->sim, PLAYER)->can_claim_gates = true;
    trial_wait(trial, 1);
    int64_t research = empire_of(trial->sim, PLAYER)->budget.research;
    FleetId guard = trial_spawn(trial, PLAYER, "frigate", 1, gate_place(trial));
    trial_wait(trial, 100);
    ck_assert_int_eq(empire_of(trial->sim, PLAYER)->budget.research, research + research / 4);
    trial_remove(trial, guard);
    trial_spawn(trial, PLAYER, "scout", 1, gate_place(trial));
    trial_wait(trial, 50);
    ck_assert_uint_eq(gates_held(game_of(trial->sim), PLAYER), 1);
    trial_wait(trial, 3);
    ck_assert_uint_eq(trial_last(trial, EVENT_GATE_LOST)->empire, PLAYER);
    ck_assert_int_eq(empire_of(trial->sim, PLAYER)->budget.research, research);
    trial_end(trial);
}

TEST(an_enemys_warship_frees_an_empty_gate_at_once_and_a_neighbours_does_not)
{
    Trial *trial = trial_start((TrialDef){.systems = 20, .rivals = 1});
    empire_of(trial->sim, PLAYER)->can_claim_gates = true;
    FleetId guard = trial_spawn(trial, PLAYER, "frigate", 1, gate_place(trial));
    trial_wait(trial, 1);
    trial_remove(trial, guard);
    trial_spawn(trial, RIVAL, "frigate", 1, gate_place(trial));
    trial_wait(trial, 2);
    ck_assert_uint_eq(game_of(trial->sim)->gates[0].holder, PLAYER);
    trial_declare_war(trial, PLAYER, RIVAL);
    trial_wait(trial, 1);
    ck_assert_uint_eq(game_of(trial->sim)->gates[0].holder, NO_EMPIRE);
    trial_end(trial);
}

TEST(the_forecast_of_a_landing_waits_for_the_notice_of_the_war)
{
    Trial *trial = trial_start((TrialDef){.seed = 1, .rivals = 2, .patch = conquest_rules});
    Place city = rivals_colony(trial, "mars", CITY);
    FleetId army = trial_launch(
        trial, PLAYER, trial_design(trial, PLAYER, "1 plasma-drive 1 fuel-tank 4 troop-bay"), 100,
        city);
    trial_fleet(trial, army)->troops = 1000000;
    trial_meet(trial, PLAYER, RIVAL);
    ck_assert(!trial_gesture(trial, PLAYER, RIVAL, GESTURE_WAR));
    trial_wait(trial, 2);
    const Snapshot *view = trial_view(trial, PLAYER);
    Order order = {ORDER_INVADE, city};
    Voyage voyage = voyage_forecast(view, snapshot_fleet(view, army), &order, false);
    ck_assert(!voyage.refusal && !trial_order(trial, army, order));
    ck_assert(llabs(trial_run_until(trial, EVENT_COLONY_TAKEN).date - voyage.done) <= ORR_DAY);
    trial_end(trial);
}

/* A few frigates take its bay first, so its order fails; many leave nothing to give one up. */
TEST(troopships_that_are_lost_on_the_way_stop_the_clock_once)
{
    for (int32_t frigates = 20; frigates <= 200; frigates += 180) {
        Trial *trial = start_at_war();
        Place city = rivals_colony(trial, "mars", CITY);
        FleetId army = trial_spawn(trial, PLAYER, "troopship", 1, deep_space(0, 0));
        trial_fleet(trial, army)->troops = 1000;
        trial_spawn(trial, RIVAL, "frigate", frigates, deep_space(1000, 0));
        ck_assert(!trial_order(trial, army, (Order){ORDER_INVADE, city}));
        trial_wait(trial, 1);
        ck_assert(!trial_fleet(trial, army));
        const Event *failure = trial_last(trial, EVENT_ORDER_FAILED);
        ck_assert_int_eq(failure != NULL, frigates == 20);
        ck_assert(trial_last(trial, EVENT_BATTLE_BEGAN)->routine);
        ck_assert_int_eq(
            (failure && !failure->routine) + !trial_last(trial, EVENT_BATTLE_ENDED)->routine, 1);
        trial_end(trial);
    }
}

TEST(an_army_cannot_take_over_the_landing_that_one_ship_began)
{
    Trial *trial = start_at_war();
    Place mars = rivals_colony(trial, "mars", CITY);
    FleetId herald = invade(trial, PLAYER, mars, 1);
    trial_run(trial, 2 * ORR_DAY - ORR_HOUR, ORR_YEAR);
    FleetId army = trial_spawn(trial, PLAYER, "troopship", 200, mars);
    trial_accept(trial, PLAYER, (Command){COMMAND_MERGE, .fleet = herald, .with.merge = {army}});
    trial_wait(trial, 2);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, RIVAL);
    trial_wait(trial, 1);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, PLAYER);
    trial_end(trial);
}

TEST(a_colony_that_has_been_overrun_cannot_be_given_away_before_midnight)
{
    enum { THIRD = 2 };
    Trial *trial = start_at_war();
    Place mars = rivals_colony(trial, "mars", CITY);
    trial_meet(trial, RIVAL, THIRD);
    trial_run(trial, ORR_HOUR, ORR_HOUR);
    invade(trial, PLAYER, mars, 1000000);
    trial_wait(trial, 1);
    trial_accept(
        trial, RIVAL,
        (Command){COMMAND_PROPOSE, .with.propose = {THIRD, {{TERM_COLONY, .colony = mars}}, 1}});
    trial_run(trial, ORR_DAY + ORR_HOUR, ORR_YEAR);
    Command reply = {COMMAND_REPLY, THIRD, .with.reply = {RIVAL, true}};
    ck_assert_int_eq(sim_command(trial->sim, &reply), REASON_COLONY_LOST);
    trial_wait(trial, 1);
    ck_assert_uint_eq(trial_colony(trial, mars)->owner, PLAYER);
    ck_assert_uint_eq(sim_summary(trial->sim).deals, 0);
    trial_end(trial);
}

TEST(an_empire_that_has_won_back_its_home_world_does_not_capitulate_to_a_blockade)
{
    Trial *trial = start_at_war();
    trial_settle(trial, PLAYER, trial_body(trial, "mars"), CITY);
    trial_remove(trial, overwhelm(trial, RIVAL, trial->earth));
    trial_remove(trial, overwhelm(trial, PLAYER, trial->earth));
    trial_spawn(trial, RIVAL, "frigate", 40, trial->earth);
    trial_wait(trial, 90);
    ck_assert_uint_eq(trial_colony(trial, trial->earth)->blockader, RIVAL);
    ck_assert(!empire_of(trial->sim, PLAYER)->defeated);
    trial_end(trial);
}
