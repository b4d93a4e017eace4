/* The maps, and what only an empire's own AI decides: settling, war and peace. */
#include "scene.h"
#include "support/base_game.h"
#include "support/test.h"

#include <string.h>

static Place home(const Scene *scene)
{
    return scene->snapshot.empire.capital;
}

static void set_temperament(Scene *scene, const char *id)
{
    int32_t *temperament = &scene->snapshot.empire.temperament;
    for (*temperament = 0; strcmp(scene->rules.temperaments[*temperament].id, id) != 0;)
        ++*temperament;
}

static Gesture gesture(Scene *scene)
{
    const Command *command = find_command(scene_advise(scene, AREA_DIPLOMACY), COMMAND_GESTURE);
    return command ? command->with.gesture.gesture : GESTURE_NONE;
}

TEST(threat_and_supply_fall_by_their_share_at_each_jump)
{
    Scene *scene = scene_create(5, true);
    scene->rules.campaign.ai.threat_spread = 0.5;
    scene->rules.campaign.ai.supply_spread = 0.8;
    scene_rival(scene, RELATION_WAR, 1600);
    scene_contact(scene, place_at(PLACE_FLEET, 4, 99), 1600);
    Maps maps = ai_maps(scene_snapshot(scene), &scene->arena);
    const double threat[SCENE_SYSTEMS] = {100, 200, 400, 800, 1600, 0};
    const double supply[SCENE_SYSTEMS] = {1, 0.8, 0.64, 0.512, 0.4096, 0};
    for (SystemId id = 0; id < SCENE_SYSTEMS; id++) {
        ck_assert_double_eq_tol(maps.threat[id], threat[id], 1e-9);
        ck_assert_double_eq_tol(maps.supply[id], supply[id], 1e-9);
    }
    scene_destroy(scene);
}

TEST(gate_raises_the_worth_of_the_way_to_it)
{
    Scene *scene = scene_create(6, true);
    double before = ai_maps(scene_snapshot(scene), &scene->arena).worth[4];
    scene->snapshot.gates[scene->snapshot.gate_count++] = (Gate){5, 1, NO_EMPIRE};
    Maps maps = ai_maps(scene_snapshot(scene), &scene->arena);
    ck_assert_double_gt(maps.worth[4], before);
    ck_assert_double_gt(maps.worth[5], maps.worth[4]);
    scene_destroy(scene);
}

TEST(colony_ship_goes_for_the_mineral_that_has_run_out)
{
    for (Good scarce = GOOD_IRON; scarce <= GOOD_SILICON; scarce++) {
        Scene *scene = scene_create(2, true);
        scene->sites[0].deposits[scarce].left_t = scene->colonies[0].stock[scarce] = 0;
        scene_site(scene, scene_body(scene, 1, 0), GOOD_IRON);
        scene_site(scene, scene_body(scene, 1, 1), GOOD_SILICON);
        scene_fleet(scene, "colony-ship", 1, home(scene));
        const Order *order = find_order(scene_advise(scene, AREA_SETTLING));
        ck_assert_int_eq(order->kind, ORDER_COLONISE);
        ck_assert(place_equal(order->place, scene_body(scene, 1, scarce - GOOD_IRON)));
        scene_destroy(scene);
    }
}

TEST(threat_from_two_jumps_away_turns_settlers_to_a_safer_system)
{
    Scene *scene = scene_create(5, true);
    scene->rules.campaign.ai.threat_spread = 0.2;
    Site *poorer = scene_site(scene, scene_body(scene, 1, 0), GOOD_IRON);
    scene_site(scene, scene_body(scene, 2, 0), GOOD_IRON);
    poorer->deposits[GOOD_IRON].accessibility = 500;
    scene_fleet(scene, "colony-ship", 1, home(scene));
    int64_t ours = scene_fleet(scene, "frigate", 10, home(scene))->stats.strength;
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_SETTLING))->place.system, 2);
    scene_rival(scene, RELATION_WAR, 50 * ours);
    scene_contact(scene, place_at(PLACE_FLEET, 4, 99), 50 * ours);
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_SETTLING))->place.system, 1);
    scene_destroy(scene);
}

TEST(fleet_besieges_only_what_it_can_beat)
{
    Scene *scene = scene_create(3, true);
    int64_t ours = scene_fleet(scene, "frigate", 10, home(scene))->stats.strength;
    scene_rival(scene, RELATION_WAR, 0);
    Contact *colony = scene_contact(scene, scene_body(scene, 2, 0), ours / 4);
    const Order *order = find_order(scene_advise(scene, AREA_MILITARY));
    ck_assert(order->kind == ORDER_ATTACK && place_equal(order->place, colony->place));
    colony->strength = 2 * ours;
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_MILITARY)));
    scene_destroy(scene);
}

TEST(capital_is_spared_in_the_first_fifteen_years)
{
    Scene *scene = scene_create(3, true);
    scene->snapshot.date -= 15 * ORR_YEAR;
    scene_fleet(scene, "frigate", 30, home(scene));
    scene_rival(scene, RELATION_WAR, 0);
    scene_contact(scene, scene_body(scene, 2, 0), 1)->is_capital = true;
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_MILITARY)));
    scene->snapshot.date += 15 * ORR_YEAR;
    ck_assert_int_eq(find_order(scene_advise(scene, AREA_MILITARY))->kind, ORDER_ATTACK);
    scene_destroy(scene);
}

TEST(siege_is_dropped_to_save_the_capital)
{
    Scene *scene = scene_create(3, true);
    Fleet *fleet = scene_fleet(scene, "frigate", 20, scene_body(scene, 1, 0));
    scene_rival(scene, RELATION_WAR, fleet->stats.strength / 2);
    scene_contact(scene, place_at(PLACE_FLEET, 0, 99), fleet->stats.strength / 2);
    Place outpost = scene_contact(scene, scene_body(scene, 2, 0), 1)->place;
    fleet->orders[fleet->order_count++] = (Order){.kind = ORDER_ATTACK, .place = outpost};
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_MILITARY))->place.system, 0);
    scene_destroy(scene);
}

TEST(idle_warships_merge_at_home)
{
    Scene *scene = scene_create(1, true);
    FleetId small = scene_fleet(scene, "frigate", 1, home(scene))->id;
    FleetId large = scene_fleet(scene, "frigate", 5, home(scene))->id;
    const Command *command = find_command(scene_advise(scene, AREA_MILITARY), COMMAND_MERGE);
    ck_assert(command->fleet == large && command->with.merge.other == small);
    scene_destroy(scene);
}

TEST(one_ship_is_detached_and_sent_to_claim_a_gate)
{
    Scene *scene = scene_create(3, true);
    scene->snapshot.empire.can_claim_gates = true;
    scene->snapshot.gates[scene->snapshot.gate_count++] = (Gate){2, 1, NO_EMPIRE};
    scene->systems[2].points[1].kind = POINT_GATE;
    scene_fleet(scene, "frigate", 5, home(scene));
    ck_assert_uint_eq(
        find_command(scene_advise(scene, AREA_MILITARY), COMMAND_SPLIT)->with.split.bits[0],
        1 << 4);

    FleetId detached = scene_fleet(scene, "frigate", 1, home(scene))->id;
    AdviceList advice = scene_advise(scene, AREA_MILITARY);
    ck_assert_uint_eq(find_command(advice, COMMAND_ORDERS)->fleet, detached);
    ck_assert(place_equal(find_order(advice)->place, place_at(PLACE_POINT, 2, 1)));
    ck_assert_ptr_null(find_command(advice, COMMAND_SPLIT));
    ck_assert_ptr_null(find_command(advice, COMMAND_MERGE));
    scene_destroy(scene);
}

TEST(new_warships_are_valid_and_faster_against_a_fast_enemy)
{
    Scene *scene = scene_create(1, true);
    Empire *empire = &scene->snapshot.empire;
    memset(empire->techs, true, empire->tech_total);
    double speeds[2] = {0};
    for (int seen = 0; seen < 2; seen++) {
        if (seen)
            scene_contact(scene, place_at(PLACE_FLEET, 0, 99), 100)->speed_km_s = 1e4;
        AdviceList advice = scene_advise(scene, AREA_MILITARY);
        for (const Advice *item = advice.items; item < advice.items + advice.count; item++) {
            if (item->command.kind != COMMAND_DESIGN)
                continue;
            ck_assert_int_eq(design_check(&scene->rules, empire, &item->command.with.design),
                             REASON_NONE);
            ShipStats stats = design_stats(&scene->rules, &item->command.with.design, NULL);
            speeds[seen] += stats.role == ROLE_WARSHIP ? stats.speed_km_s : 0;
        }
    }
    ck_assert_double_gt(speeds[0], 0);
    ck_assert_double_gt(speeds[1], speeds[0]);
    scene_destroy(scene);
}

TEST(conqueror_declares_war_at_odds_that_a_scholar_declines)
{
    Scene *scene = scene_create(3, true);
    int64_t ours = scene_fleet(scene, "frigate", 60, home(scene))->stats.strength;
    scene_rival(scene, RELATION_PEACE, ours * 6 / 10);
    scene_contact(scene, scene_body(scene, 2, 0), 0);
    set_temperament(scene, "conqueror");
    ck_assert_int_eq(gesture(scene), GESTURE_WAR);
    set_temperament(scene, "scholar");
    ck_assert_int_eq(gesture(scene), GESTURE_NONE);
    scene_destroy(scene);
}

TEST(countdown_brings_war_and_rules_out_a_truce)
{
    Scene *scene = scene_create(1, true);
    set_temperament(scene, "scholar");
    scene_rival(scene, RELATION_WAR, 5000);
    ck_assert_int_eq(gesture(scene), GESTURE_TRUCE);
    scene->standings[RIVAL].gate_victory = scene->snapshot.date + ORR_YEAR;
    ck_assert_int_eq(gesture(scene), GESTURE_NONE);
    scene_rival(scene, RELATION_PEACE, 5000);
    ck_assert_int_eq(gesture(scene), GESTURE_WAR);
    scene_destroy(scene);
}

TEST(blockaded_rival_surrenders_unless_it_has_a_fleet_left)
{
    Scene *scene = scene_create(1, true);
    memset(scene->colonies[0].buildings, 0, scene->rules.building_count * sizeof(int32_t));
    scene->colonies[0].blockader = RIVAL;
    scene_rival(scene, RELATION_WAR, 1000);
    ck_assert_int_eq(gesture(scene), GESTURE_SURRENDER);
    scene_fleet(scene, "frigate", 20, home(scene));
    ck_assert_int_ne(gesture(scene), GESTURE_SURRENDER);
    scene_destroy(scene);
}
