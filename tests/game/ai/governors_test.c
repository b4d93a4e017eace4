/* Survey, freight, building and research, as they act for a player. */
#include "scene.h"
#include "support/base_game.h"
#include "support/test.h"

#include <string.h>

static Place home(const Scene *scene)
{
    return scene->snapshot.empire.capital;
}

static int64_t ordered(AdviceList advice, Good good)
{
    int64_t amount = 0;
    for (uint32_t i = 0; i < advice.count; i++)
        amount += advice.items[i].command.with.give.orders[0].goods[good];
    return amount;
}

/* An outpost one jump from home that wants 500 t of silicon, and an idle freighter at home. */
static Scene *freight_scene(void)
{
    Scene *scene = scene_create(2, false);
    scene_colony(scene, scene_body(scene, 1, 0))->target[GOOD_SILICON] = 500;
    scene_fleet(scene, "freighter", 1, home(scene));
    return scene;
}

TEST(freighter_fills_a_target_in_another_system)
{
    Scene *scene = freight_scene();
    AdviceList advice = scene_advise(scene, AREA_FREIGHT);
    ck_assert_uint_eq(advice.count, 1);
    const Order *orders = advice.items[0].command.with.give.orders;
    ck_assert(orders[0].kind == ORDER_LOAD && place_equal(orders[0].place, home(scene)));
    ck_assert(orders[1].kind == ORDER_UNLOAD &&
              place_equal(orders[1].place, place_of(&scene->colonies[1])));
    ck_assert_int_eq(fleet_cargo_t(&scene->rules, orders[0].goods), 500);
    ck_assert_int_eq(orders[0].goods[GOOD_SILICON], 500);
    scene_destroy(scene);
}

TEST(a_small_top_up_is_worth_a_trip_only_for_a_target_that_the_player_set)
{
    Scene *scene = freight_scene();
    Colony *outpost = &scene->colonies[1];
    outpost->target[GOOD_SILICON] = 90;
    outpost->role = 0;
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_SILICON), 0);
    outpost->is_by_hand[GOOD_SILICON] = true;
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_SILICON), 90);
    scene_destroy(scene);
}

TEST(an_empty_pool_gets_a_freighter_however_little_is_waiting)
{
    Scene *scene = scene_create(2, false);
    scene_colony(scene, scene_body(scene, 1, 0))->target[GOOD_SILICON] = 50;
    AdviceList advice = scene_advise(scene, AREA_BUILDING);
    uint32_t ordered = 0;
    for (uint32_t i = 0; i < advice.count; i++)
        ordered += strcmp(advice.items[i].why, "advice.order_freighter") == 0;
    ck_assert_uint_eq(ordered, 1);
    scene_destroy(scene);
}

TEST(freight_counts_what_is_on_its_way)
{
    Scene *scene = freight_scene();
    scene_fleet(scene, "freighter", 1, home(scene));
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_SILICON), 500);

    Fleet *laden = scene_fleet(scene, "freighter", 1, home(scene));
    laden->cargo[GOOD_SILICON] = 200;
    laden->orders[laden->order_count++] =
        (Order){.kind = ORDER_UNLOAD, .place = place_of(&scene->colonies[1])};
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_SILICON), 300);
    scene_destroy(scene);
}

TEST(freight_takes_only_what_is_over_the_players_target)
{
    Scene *scene = freight_scene();
    scene->colonies[0].target[GOOD_SILICON] = scene->colonies[0].stock[GOOD_SILICON] - 400;
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_SILICON), 400);
    scene_destroy(scene);
}

TEST(freight_carries_people_only_where_there_is_room)
{
    Scene *scene = freight_scene();
    scene->colonies[1].target[GOOD_PEOPLE] = 20000;
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_PEOPLE), 0);
    scene->sites[1].habitability = 1;
    ck_assert_int_eq(ordered(scene_advise(scene, AREA_FREIGHT), GOOD_PEOPLE), 20000);
    scene_destroy(scene);
}

TEST(freight_keeps_out_of_danger)
{
    Scene *scene = freight_scene();
    scene->charts[1].danger = 100;
    ck_assert_uint_eq(scene_advise(scene, AREA_FREIGHT).count, 0);
    scene_destroy(scene);
}

TEST(governors_leave_orders_manual_fleets_and_targets_alone)
{
    Scene *scene = freight_scene();
    scene->systems[0].points[0].kind = POINT_UNSURVEYED;
    scene->sites[0].anomaly = 0;
    scene->fleets[0].automated = false;
    Fleet *busy = scene_fleet(scene, "surveyor", 1, home(scene));
    busy->orders[busy->order_count++] =
        (Order){.kind = ORDER_SURVEY, .place = scene_body(scene, 1, 1)};
    scene->charts[1].danger = 100;
    for (int area = 0; area < GOVERNOR_COUNT; area++) {
        AdviceList advice = scene_advise(scene, (Area)area);
        for (uint32_t i = 0; i < advice.count; i++)
            ck_assert(advice.items[i].command.kind == COMMAND_BUILD ||
                      advice.items[i].command.kind == COMMAND_RESEARCH);
    }
    scene_destroy(scene);
}

TEST(the_navy_governor_hunts_a_raider_but_keeps_the_players_orders_and_starts_no_siege)
{
    Scene *scene = scene_create(3, false);
    Fleet *fleet = scene_fleet(scene, "frigate", 10, scene->snapshot.empire.capital);
    scene_rival(scene, RELATION_WAR, 50);
    Contact *raider = scene_contact(scene, place_at(PLACE_FLEET, 0, 99), 50);
    scene_contact(scene, scene_body(scene, 2, 0), 0);
    const Order *order = find_order(scene_advise(scene, AREA_MILITARY));
    ck_assert(order->kind == ORDER_ATTACK && place_equal(order->place, raider->place));
    fleet->orders[fleet->order_count++] = (Order){.kind = ORDER_GUARD, .place = fleet->at};
    ck_assert_uint_eq(scene_advise(scene, AREA_MILITARY).count, 0);
    fleet->order_count = 0;
    raider->strength = 0;
    ck_assert_uint_eq(scene_advise(scene, AREA_MILITARY).count, 0);
    scene_destroy(scene);
}

TEST(the_navy_governor_leaves_a_close_fight_to_the_player)
{
    Scene *scene = scene_create(4, false);
    int64_t ours = scene_fleet(scene, "frigate", 10, home(scene))->stats.strength;
    scene_rival(scene, RELATION_WAR, ours);
    scene_colony(scene, scene_body(scene, 3, 0))->stock[GOOD_FUEL] = 100000;
    Contact *raider = scene_contact(scene, place_at(PLACE_FLEET, 3, 99), ours * 3 / 4);
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_MILITARY)));
    raider->strength = ours / 2;
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_MILITARY))->place.system, 3);
    scene_destroy(scene);
}

TEST(the_navy_governor_does_not_cross_a_closed_border_to_clear_a_lair)
{
    Scene *scene = scene_create(2, false);
    scene_fleet(scene, "frigate", 10, home(scene));
    scene_colony(scene, scene_body(scene, 1, 0));
    scene_rival(scene, RELATION_PEACE, 0);
    scene->standings[RIVAL].is_hostile = true;
    scene_contact(scene, place_at(PLACE_FLEET, 1, 99), 1)->trajectory.anchor =
        scene_body(scene, 1, 1).index;
    ck_assert_uint_eq(find_order(scene_advise(scene, AREA_MILITARY))->place.system, 1);
    scene->systems[1].owner = RIVAL;
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_MILITARY)));
    scene_destroy(scene);
}

TEST(the_settling_governor_orders_a_colony_ship_and_sends_it)
{
    Scene *scene = scene_create(2, false);
    Place rich = site_place(scene_site(scene, scene_body(scene, 1, 0), GOOD_IRON));
    const Command *order = find_command(scene_advise(scene, AREA_SETTLING), COMMAND_BUILD_SHIPS);
    ck_assert_int_eq(scene->designs[order->with.ships.design].stats.role, ROLE_COLONY);
    Fleet *ship = scene_fleet(scene, "colony-ship", 1, home(scene));
    ck_assert(place_equal(find_order(scene_advise(scene, AREA_SETTLING))->place, rich));
    ship->automated = false;
    ck_assert_ptr_null(find_order(scene_advise(scene, AREA_SETTLING)));
    scene_destroy(scene);
}

TEST(the_building_governor_spends_idle_money_unless_the_player_has_set_a_reserve)
{
    Scene *scene = scene_create(1, false);
    Empire *empire = &scene->snapshot.empire;
    empire->money = empire->budget.tax;
    ck_assert_ptr_null(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_SPENDING));
    empire->money = 3 * empire->budget.tax;
    Spending set =
        find_command(scene_advise(scene, AREA_BUILDING), COMMAND_SPENDING)->with.spending;
    ck_assert(set.reserve == empire->budget.tax && set.hurry_price > 0);
    empire->trading.spending.reserve = set.reserve;
    ck_assert_ptr_null(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_SPENDING));
    scene_destroy(scene);
}

TEST(the_building_governor_leaves_the_players_ship_its_minerals)
{
    Scene *scene = scene_create(1, false);
    Colony *capital = &scene->colonies[0];
    capital->stock[GOOD_IRON] = 1000;
    ck_assert_ptr_nonnull(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD));
    capital->queues[QUEUE_SHIPS] = (Queue){{{.item = 1, .count = 1}}, 1}; /* a colony ship */
    ck_assert_ptr_null(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD));
    scene_destroy(scene);
}

TEST(a_colonys_own_governor_overrules_the_empires)
{
    Scene *scene = scene_create(1, false);
    scene->colonies[0].has_own_governor = true;
    ck_assert_ptr_null(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD));
    scene->colonies[0].governor = AUTOMATION_SUGGEST;
    ck_assert_ptr_nonnull(
        find_command(ai_advise(scene_snapshot(scene), 0, true, &scene->arena), COMMAND_BUILD));
    scene_destroy(scene);
}

TEST(two_surveyors_take_different_work)
{
    Scene *scene = scene_create(1, false);
    scene->systems[0].points[0].kind = POINT_UNSURVEYED;
    scene->systems[0].points[1].kind = POINT_JUMP;
    scene_fleet(scene, "surveyor", 1, home(scene));
    scene_fleet(scene, "surveyor", 1, home(scene));
    AdviceList advice = scene_advise(scene, AREA_SURVEY);
    ck_assert_uint_eq(advice.count, 2);
    const Order *first = advice.items[0].command.with.give.orders,
                *second = advice.items[1].command.with.give.orders;
    ck_assert_int_ne(first->kind, second->kind);
    ck_assert_uint_eq(first->place.index, first->kind == ORDER_JUMP);
    ck_assert_uint_eq(second->place.index, second->kind == ORDER_JUMP);
    scene_destroy(scene);
}

TEST(surveyor_refuels_before_work_that_it_could_not_return_from)
{
    Scene *scene = scene_create(4, false);
    scene->systems[3].points[1].kind = POINT_UNSURVEYED;
    Fleet *fleet = scene_fleet(scene, "surveyor", 1, scene_body(scene, 1, 0));
    ck_assert_int_eq(find_order(scene_advise(scene, AREA_SURVEY))->kind, ORDER_SURVEY);
    fleet->fuel_kg = 15 * fleet->stats.burn_kg_per_au;
    ck_assert_int_eq(find_order(scene_advise(scene, AREA_SURVEY))->kind, ORDER_REFUEL);
    scene_destroy(scene);
}

TEST(building_from_a_mod_is_judged_by_its_ratings)
{
    Scene *scene = scene_create(1, false);
    BuildingDef buildings[BUILDING_LIMIT];
    uint32_t count = scene->rules.building_count++;
    memcpy(buildings, scene->rules.buildings, count * sizeof *buildings);
    buildings[count] = (BuildingDef){.name = "Borer",
                                     .tech = NO_RECORD,
                                     .cost_t = {[GOOD_IRON] = 100},
                                     .work = 100,
                                     .mining_t = 5000};
    scene->rules.buildings = buildings;
    ck_assert_int_eq(
        find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD)->with.build.building,
        count);

    buildings[count].tech = 0;
    ck_assert_int_ne(
        find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD)->with.build.building,
        count);
    scene_destroy(scene);
}

TEST(empty_outpost_gets_only_what_needs_no_workers)
{
    Scene *scene = scene_create(2, false);
    Colony *outpost = scene_colony(scene, scene_body(scene, 1, 0));
    for (int m = GOOD_IRON; m < GOOD_COUNT; m++)
        scene->sites[1].deposits[m] = (Deposit){500000, 500000, 1000};
    scene->colonies[0].blockader = RIVAL;
    const Command *command = find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD);
    ck_assert(place_equal(command->place, place_of(outpost)));
    ck_assert_int_eq(scene->rules.buildings[command->with.build.building].workers, 0);
    ck_assert_int_gt(scene->rules.buildings[command->with.build.building].mining_t, 0);
    scene_destroy(scene);
}

static bool builds_a_mine(Scene *scene)
{
    const Command *command = find_command(scene_advise(scene, AREA_BUILDING), COMMAND_BUILD);
    return command && scene->rules.buildings[command->with.build.building].mining_t > 0;
}

TEST(no_mine_is_added_where_those_at_work_will_soon_have_all_the_ore)
{
    Scene *scene = scene_create(2, false);
    Colony *outpost = scene_colony(scene, scene_body(scene, 1, 0));
    scene->colonies[0].blockader = RIVAL;
    Site *site = &scene->sites[scene->snapshot.site_count - 1];
    BuildingId mine = 0;
    while (scene->rules.buildings[mine].mining_t == 0 || scene->rules.buildings[mine].workers > 0)
        mine++;
    outpost->buildings[mine] = 10;
    int64_t five_years_t = 5 * 10 * scene->rules.buildings[mine].mining_t;
    for (int m = GOOD_IRON; m < GOOD_COUNT; m++)
        site->deposits[m] = (Deposit){five_years_t, 500000, 1000};
    ck_assert(!builds_a_mine(scene));
    for (int m = GOOD_IRON; m < GOOD_COUNT; m++)
        site->deposits[m].left_t = 500000;
    ck_assert(builds_a_mine(scene));
    scene_destroy(scene);
}

TEST(a_rival_short_of_money_closes_its_labs_once_all_is_known)
{
    Scene *scene = scene_create(1, true);
    BuildingId lab = 0;
    while (scene->rules.buildings[lab].research == 0)
        lab++;
    memset(scene->colonies[0].buildings, 0, scene->rules.building_count * sizeof(int32_t));
    scene->colonies[0].buildings[lab] = 10;
    Empire *empire = &scene->snapshot.empire;
    empire->money = 0;
    empire->budget.building_upkeep = empire->budget.tax;
    ck_assert_ptr_null(find_command(scene_advise(scene, AREA_BUILDING), COMMAND_DEMOLISH));
    memset(empire->techs, true, scene->rules.tech_count);
    const Command *command = find_command(scene_advise(scene, AREA_BUILDING), COMMAND_DEMOLISH);
    ck_assert(command && command->with.demolish.building == lab &&
              command->with.demolish.count == 5);
    scene_destroy(scene);
}

TEST(research_fills_an_empty_queue_and_leaves_the_players_choice)
{
    Scene *scene = scene_create(1, false);
    Empire *empire = &scene->snapshot.empire;
    const Command *command = find_command(scene_advise(scene, AREA_RESEARCH), COMMAND_RESEARCH);
    ck_assert_ptr_nonnull(command);
    empire->research_queue[empire->research_count++] = command->with.research.technology;
    ck_assert_uint_eq(scene_advise(scene, AREA_RESEARCH).count, 0);

    empire->research_count = 0;
    for (; empire->tech_count < scene->rules.tech_count; empire->tech_count++)
        empire->techs[empire->tech_count] = true;
    ck_assert_uint_eq(scene_advise(scene, AREA_RESEARCH).count, 0);
    scene_destroy(scene);
}

TEST(every_reason_in_the_source_has_its_string_and_no_string_is_spare)
{
    const TestRun *run = test_run(
        "cd '%s' && (grep -oh '\"advice[.][a-z_]*\"' game/ai/*.c | sort -u;"
        " grep -oh '\"advice[.][a-z_]*\"' assets/base/strings/en/advice.json) | sort | uniq -u",
        TEST_SOURCE_DIR);
    ck_assert_str_eq(run->err, "");
    ck_assert_str_eq(run->out, "");
}
