/* The maps, and what only an empire's own AI decides: settling, war and peace. */
#include "game/content/kinds.h"
#include "game/rules/duel.h"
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

static WarCause cause(Scene *scene)
{
    return find_command(scene_advise(scene, AREA_DIPLOMACY), COMMAND_GESTURE)->with.gesture.cause;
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

TEST(capital_is_spared_early_in_a_campaign)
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

TEST(troopships_that_come_alone_bring_a_patrol_to_the_colonies_that_have_no_guns)
{
    Scene *scene = scene_create(3, true);
    scene_colony(scene, scene_body(scene, 1, 0))->stock[GOOD_PEOPLE] = 2000000;
    scene_fleet(scene, "frigate", 1, home(scene));
    scene_rival(scene, RELATION_WAR, 100000);
    Contact *visitor = scene_contact(scene, place_at(PLACE_FLEET, 1, 77), 0);
    const Order *order = find_order(scene_advise(scene, AREA_MILITARY));
    ck_assert(!order || order->kind != ORDER_PATROL);
    visitor->troops = 4000;
    order = find_order(scene_advise(scene, AREA_MILITARY));
    ck_assert(order && order->kind == ORDER_PATROL && order->place.system == 1);
    scene_destroy(scene);
}

TEST(a_weak_empire_is_spared_while_it_fights_the_same_enemy)
{
    enum { COMMON_ENEMY = 1 << 2 };
    Scene *scene = scene_create(3, true);
    scene_fleet(scene, "frigate", 60, home(scene));
    scene_rival(scene, RELATION_PEACE, 0);
    scene_contact(scene, scene_body(scene, 2, 0), 0);
    set_temperament(scene, "conqueror");
    scene->snapshot.empire.bulletin.enemies = COMMON_ENEMY;
    ck_assert_int_eq(gesture(scene), GESTURE_WAR);
    scene->standings[RIVAL].bulletin.enemies = COMMON_ENEMY;
    ck_assert_int_eq(gesture(scene), GESTURE_NONE);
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
    ck_assert_int_eq(cause(scene), CAUSE_WEAKNESS);
    set_temperament(scene, "scholar");
    ck_assert_int_eq(gesture(scene), GESTURE_NONE);
    scene_destroy(scene);
}

static const Proposal *offer(Scene *scene)
{
    const Command *command = find_command(scene_advise(scene, AREA_DIPLOMACY), COMMAND_PROPOSE);
    return command ? &command->with.propose : NULL;
}

TEST(countdown_brings_war_and_rules_out_peace)
{
    Scene *scene = scene_create(1, true);
    set_temperament(scene, "scholar");
    scene_fleet(scene, "frigate", 80, home(scene));
    scene_rival(scene, RELATION_WAR, 5000);
    scene->standings[0].score.workers = 100; /* who pay the scene's taxes */
    ck_assert(offer(scene) && proposal_has(offer(scene), TERM_PEACE));
    scene->standings[RIVAL].gate_victory = scene->snapshot.date + ORR_YEAR;
    ck_assert_ptr_null(offer(scene));
    scene_rival(scene, RELATION_PEACE, 5000);
    ck_assert_int_eq(gesture(scene), GESTURE_WAR);
    ck_assert_int_eq(cause(scene), CAUSE_COUNTDOWN);
    scene_destroy(scene);
}

TEST(a_rival_that_is_well_liked_still_pays_for_what_it_asks)
{
    Scene *scene = scene_create(1, true);
    scene_rival(scene, RELATION_PEACE, 0);
    scene->standings[0].bulletin.purse = 5000;
    scene->standings[RIVAL].bulletin.systems_known = 30;
    scene->standings[RIVAL].opinion[FEELING_DEEDS] = 100;
    const Proposal *sent = offer(scene);
    ck_assert(sent && sent->term_count == 2 && sent->terms[0].kind == TERM_CHARTS);
    ck_assert(sent->terms[1].kind == TERM_MONEY && !sent->terms[1].asked);
    scene_destroy(scene);
}

TEST(trespass_at_the_capital_brings_an_ultimatum_at_once_and_elsewhere_in_time)
{
    Scene *scene = scene_create(2, true);
    scene_fleet(scene, "frigate", 10, home(scene));
    scene_rival(scene, RELATION_PEACE, 500);
    Trespass *trespass = &scene->snapshot.empire.stands[RIVAL].trespass;
    *trespass = (Trespass){100, .system = 1, .days = 5};
    ck_assert_int_eq(gesture(scene), GESTURE_NONE);
    trespass->days = 100;
    ck_assert_int_eq(gesture(scene), GESTURE_ULTIMATUM);
    *trespass = (Trespass){100, .system = 0, .days = 5};
    ck_assert_int_eq(gesture(scene), GESTURE_ULTIMATUM);
    scene_destroy(scene);
}

TEST(a_fleet_that_is_parked_over_the_capital_in_peace_brings_ours_home)
{
    Scene *scene = scene_create(4, true);
    scene->snapshot.empire.can_claim_gates = true;
    scene->snapshot.gates[scene->snapshot.gate_count++] = (Gate){3, 1, NO_EMPIRE};
    scene->systems[3].points[1].kind = POINT_GATE;
    scene_fleet(scene, "frigate", 1, scene_body(scene, 2, 0));
    scene_rival(scene, RELATION_PEACE, 3000);
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_MILITARY))->place.system, 3);
    scene_contact(scene, place_at(PLACE_FLEET, 0, 99), 3000);
    ck_assert(place_equal(find_order(scene_advise(scene, AREA_MILITARY))->place, home(scene)));
    scene_destroy(scene);
}

TEST(a_small_fleet_gathers_elsewhere_rather_than_fly_into_a_siege)
{
    Scene *scene = scene_create(3, true);
    Place haven = place_of(scene_colony(scene, scene_body(scene, 1, 0)));
    scene_fleet(scene, "frigate", 2, scene_body(scene, 2, 0));
    scene_rival(scene, RELATION_WAR, 9000);
    scene->charts[0].danger = scene_contact(scene, place_at(PLACE_FLEET, 0, 99), 9000)->strength;
    ck_assert(place_equal(find_order(scene_advise(scene, AREA_MILITARY))->place, haven));
    scene_destroy(scene);
}

TEST(a_freighter_turns_back_from_a_system_with_an_enemy_in_it)
{
    Scene *scene = scene_create(3, true);
    Place haven = place_of(scene_colony(scene, scene_body(scene, 1, 0)));
    Fleet *fleet = scene_fleet(scene, "freighter", 1, scene_body(scene, 2, 0));
    fleet->orders[fleet->order_count++] = (Order){.kind = ORDER_UNLOAD, .place = home(scene)};
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_FREIGHT)));
    scene->charts[0].danger = 9000;
    ck_assert(place_equal(find_order(scene_advise(scene, AREA_FREIGHT))->place, haven));
    scene_destroy(scene);
}

TEST(a_countdown_is_struck_at_its_weakest_gate_even_without_the_technology)
{
    for (SystemId weakest = 2; weakest <= 3; weakest++) {
        Scene *scene = scene_create(4, true);
        int64_t ours = scene_fleet(scene, "frigate", 40, home(scene))->stats.strength;
        scene_rival(scene, RELATION_WAR, ours);
        scene->standings[RIVAL].gate_victory = scene->snapshot.date + ORR_YEAR;
        for (SystemId id = 2; id <= 3; id++) {
            scene->snapshot.gates[scene->snapshot.gate_count++] = (Gate){id, 1, RIVAL};
            scene->systems[id].points[1].kind = POINT_GATE;
            scene_contact(scene, place_at(PLACE_FLEET, id, 90 + id),
                          id == weakest ? ours / 50 : ours * 7 / 10);
        }
        scene->colonies[0]
            .buildings[records_find(rules_records(&scene->rules, "buildings"), "defence-base")] =
            50;
        ck_assert(place_equal(find_order(scene_advise(scene, AREA_MILITARY))->place,
                              place_at(PLACE_POINT, weakest, 1)));
        scene_destroy(scene);
    }
}

static OrderKind order_of(Scene *scene, const Fleet *fleet)
{
    AdviceList advice = scene_advise(scene, AREA_MILITARY);
    for (const Advice *item = advice.items; item < advice.items + advice.count; item++)
        if (item->command.kind == COMMAND_ORDERS && item->command.fleet == fleet->id)
            return item->command.with.give.orders[0].kind;
    return ORDER_SCRIPTED;
}

TEST(troops_follow_a_siege_and_land_only_at_good_odds_with_the_defences_down)
{
    Scene *scene = scene_create(2, true);
    Place world = scene_body(scene, 1, 0);
    Fleet *army = scene_fleet(scene, "troopship", 2, home(scene)),
          *navy = scene_fleet(scene, "frigate", 30, world);
    navy->orders[navy->order_count++] = (Order){.kind = ORDER_ATTACK, .place = world};
    scene_rival(scene, RELATION_WAR, 0);
    Contact *colony = scene_contact(scene, world, 100);
    colony->population = 5000000;
    colony->troops = army->troops / 2;
    ck_assert_uint_eq(order_of(scene, army), ORDER_ESCORT);
    colony->strength = 0;
    ck_assert_uint_eq(order_of(scene, army), ORDER_INVADE);
    colony->troops = 2 * army->troops;
    ck_assert_uint_eq(order_of(scene, army), ORDER_SCRIPTED);
    scene_destroy(scene);
}

TEST(a_new_warship_is_not_named_after_a_prize)
{
    Scene *scene = scene_create(1, true);
    PresetDef presets[SCENE_ROOM];
    for (uint32_t i = 0; i < scene->rules.preset_count; i++) {
        presets[i] = scene->rules.presets[i];
        presets[i].hidden = scene->designs[i].obsolete = scene->designs[i].stats.strength > 0;
        if (presets[i].hidden)
            scene->designs[i].name = name_after("designs", presets[i].id);
    }
    scene->rules.presets = presets;
    AdviceList advice = ai_advise(scene_snapshot(scene), ALL_AREAS, true, &scene->arena);
    ck_assert_str_eq(find_command(advice, COMMAND_DESIGN)->with.design.name.record, "");
    scene_destroy(scene);
}

static ShipStats warship_against(const char *preset)
{
    Scene *scene = scene_create(1, true);
    Empire *empire = &scene->snapshot.empire;
    const Design *enemy =
        &scene->designs[records_find(rules_records(&scene->rules, "designs"), preset)];
    scene->snapshot.known_designs = &(KnownDesign){RIVAL, 0, enemy};
    scene->snapshot.known_design_count = 1;
    scene_rival(scene, RELATION_WAR, 1000);
    for (Design *design = scene->designs; design < scene->designs + scene->snapshot.design_count;
         design++)
        design->obsolete = design->stats.role == ROLE_WARSHIP;
    AdviceList advice = ai_advise(scene_snapshot(scene), ALL_AREAS, true, &scene->arena);
    Design design = find_command(advice, COMMAND_DESIGN)->with.design;
    ck_assert_int_eq(design_check(&scene->rules, empire, &design), REASON_NONE);
    design.stats = design_stats(&scene->rules, &design, NULL);
    const Force forces[2] = {{{{&design, (uint32_t)(20000 / design.stats.work)}}, .count = 1},
                             {{{enemy, (uint32_t)(20000 / enemy->stats.work)}}, .count = 1}};
    DuelTally tally = {0};
    while (tally.runs < 10)
        duel_fight(&scene->rules, forces, &tally);
    ck_assert_msg(tally.wins[0] >= 7, "%u of 10 against the %s", tally.wins[0], preset);
    scene_destroy(scene);
    return design.stats;
}

TEST(a_rival_designs_a_warship_that_beats_the_one_that_it_has_met)
{
    ShipStats against_beams = warship_against("frigate"),
              against_missiles = warship_against("destroyer");
    warship_against("gunboat");
    ck_assert(against_beams.work != against_missiles.work);
}

static int64_t interceptions_of_new_design(int64_t unseen_strength)
{
    Scene *scene = scene_create(1, true);
    scene->rules.campaign.ai.missile_taste = 0;
    scene_rival(scene, RELATION_PEACE, unseen_strength);
    for (uint32_t i = 0; i < scene->snapshot.design_count; i++)
        scene->designs[i].obsolete = scene->designs[i].stats.role == ROLE_WARSHIP;
    AdviceList advice = ai_advise(scene_snapshot(scene), ALL_AREAS, true, &scene->arena);
    ShipStats stats =
        design_stats(&scene->rules, &find_command(advice, COMMAND_DESIGN)->with.design, NULL);
    scene_destroy(scene);
    return stats.weapons.interceptions;
}

TEST(a_rival_fits_point_defence_against_a_fleet_that_it_knows_only_from_the_score)
{
    ck_assert_int_gt(interceptions_of_new_design(5000), interceptions_of_new_design(0));
}

TEST(a_rival_arms_against_what_the_score_tells_it_at_every_yard)
{
    Scene *scene = scene_create(2, true);
    scene->snapshot.date -= 25 * ORR_YEAR;
    Colony *second = scene_colony(scene, scene_body(scene, 1, 0));
    memcpy(second->stock, scene->colonies[0].stock, GOOD_COUNT * sizeof *second->stock);
    memcpy(second->buildings, scene->colonies[0].buildings,
           second->building_count * sizeof *second->buildings);
    scene_fleet(scene, "frigate", 3, home(scene))->stats.upkeep *= 3;
    for (int is_strong = 0; is_strong < 2; is_strong++) {
        scene_rival(scene, RELATION_PEACE, is_strong ? 3000 : 0);
        AdviceList advice = scene_advise(scene, AREA_MILITARY);
        int orders = 0;
        for (uint32_t i = 0; i < advice.count; i++)
            orders += advice.items[i].command.kind == COMMAND_BUILD_SHIPS;
        ck_assert_int_eq(orders, is_strong ? 2 : 0);
    }
    scene_destroy(scene);
}
