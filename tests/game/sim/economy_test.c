#include "fixture.h"
#include "support/base_game.h"

/* Ten mines of 100 t at half accessibility, feeding one factory of 400 work from an empty store. */
static const char workshop[] =
    "{\"buildings\": {\"mine\": {\"mining_t\": 100, \"work\": 100, \"upkeep\": 10,"
    "   \"cost_t\": {\"iron\": 3, \"silicon\": 0, \"rare_earths\": 0}},"
    "  \"habitat\": {\"work\": 10, \"cost_t\": {\"iron\": 20, \"silicon\": 0, \"rare_earths\": 0}},"
    "  \"factory\": {\"construction\": 400}},"
    " \"rules\": {\"campaign\": {\"colonies\": {\"own_construction\": 0}, \"start\": {"
    "  \"stock_t\": {\"iron\": 0}, \"accessibility\": {\"iron\": 500}, \"ore_t\": {\"iron\": 3000},"
    "  \"buildings\": [{\"building\": \"mine\", \"count\": 10}, {\"building\": \"factory\", "
    "\"count\": 1}]}}}}";

#define FOUR_YEARS (1461 * ORR_DAY)

static void queue(Trial *trial, QueueKind kind, int32_t item, int64_t count)
{
    Command buildings = {COMMAND_BUILD, .place = trial->earth, .with.build = {item, count}};
    Command ships = {COMMAND_BUILD_SHIPS, .place = trial->earth, .with.ships = {item, count}};
    trial_accept(trial, PLAYER, kind == QUEUE_SHIPS ? ships : buildings);
}

TEST_ON_ONE_THREAD(mines_yield_their_rating_times_accessibility_until_the_ore_is_gone)
{
    Trial *trial = trial_start((TrialDef){.patch = workshop});
    trial_run(trial, FOUR_YEARS, ORR_YEAR);
    ck_assert_int_eq(trial_colony(trial, trial->earth)->stock[GOOD_IRON], 2000);
    trial_run(trial, FOUR_YEARS, ORR_YEAR);
    ck_assert_int_eq(trial_colony(trial, trial->earth)->stock[GOOD_IRON], 3000);
    ck_assert_ptr_nonnull(trial_last(trial, EVENT_ORE_EXHAUSTED));
    trial_end(trial);
}

static int64_t mining_tomorrow(Trial *trial)
{
    trial_run(trial, ORR_DAY, ORR_DAY);
    return trial_colony(trial, trial->earth)->output.mining_t;
}

TEST_ON_ONE_THREAD(the_daily_recount_sees_changes_that_nothing_told_it_of)
{
    Trial *trial = trial_start((TrialDef){.patch = workshop});
    Colony *earth = trial_colony(trial, trial->earth);
    Empire *empire = empire_of(trial->sim, PLAYER);
    ck_assert_int_eq(mining_tomorrow(trial), 1000);
    earth->buildings[trial_find(trial, building, "mine")] = 4;
    ck_assert_int_eq(mining_tomorrow(trial), 400);
    empire->bonus[MODIFIER_MINING] = 50;
    ck_assert_int_eq(mining_tomorrow(trial), 600);
    empire->money = -1000000000;
    ck_assert_int_eq(mining_tomorrow(trial),
                     (int64_t)(600 * trial->sim->rules->campaign.colonies.debt_output_share));
    earth->stock[GOOD_PEOPLE] = 0;
    ck_assert_int_eq(mining_tomorrow(trial), 0);
    trial_end(trial);
}

static uint64_t workshop_after_a_year(OrrTime tick, bool watched)
{
    Trial *trial = trial_start((TrialDef){.patch = workshop});
    BuildingId habitat = trial_find(trial, building, "habitat");
    queue(trial, QUEUE_BUILDINGS, habitat, 900);
    while (trial_date(trial) < trial->start + 360 * ORR_DAY) {
        trial_run(trial, smaller(tick, trial->start + 360 * ORR_DAY - trial_date(trial)), tick);
        orr_arena_reset(&trial->arena);
        if (watched)
            trial_view(trial, PLAYER);
    }
    const Colony *earth = trial_colony(trial, trial->earth);
    ck_assert_int_eq(earth->buildings[habitat], 24); /* 360 days of 500 t a year, at 20 t each */
    uint64_t hash = orr_fields_hash(component_fields[HAS_COLONY], earth,
                                    (uint64_t)empire_of(trial->sim, PLAYER)->money);
    trial_end(trial);
    return hash;
}

TEST_ON_ONE_THREAD(a_mine_feeding_a_factory_gives_equal_totals_at_any_tick_watched_or_not)
{
    uint64_t hash = workshop_after_a_year(30 * ORR_DAY, false);
    ck_assert_uint_eq(workshop_after_a_year(ORR_HOUR, false), hash);
    ck_assert_uint_eq(workshop_after_a_year(ORR_DAY, true), hash);
}

static void do_nothing(OrrSystem *system, OrrEntity entity)
{
    book(system, "test:nothing", entity, orr_system_date(system) + 7);
}

RULE(nothing, .name = "test:nothing", .kind = ORR_PROCESSOR_INSTANCE, .run = do_nothing);

static void begin_doing_nothing(OrrSystem *system, void *context)
{
    (void)context;
    do_nothing(system, NO_ENTITY);
}

TEST_ON_ONE_THREAD(an_empty_interrupt_every_seven_seconds_leaves_the_economy_the_same)
{
    uint64_t hashes[2];
    for (int busy = 0; busy < 2; busy++) {
        Trial *trial = trial_start((TrialDef){.patch = workshop});
        queue(trial, QUEUE_BUILDINGS, trial_find(trial, building, "habitat"), 900);
        if (busy)
            orr_pulse_edit(trial->pulse, 0, begin_doing_nothing, NULL);
        trial_run(trial, 20 * ORR_DAY, ORR_YEAR);
        ck_assert(busy == (orr_pulse_interrupt_count(trial->pulse) > 20 * ORR_DAY / 7));
        hashes[busy] =
            orr_fields_hash(component_fields[HAS_COLONY], trial_colony(trial, trial->earth), 0);
        trial_end(trial);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST_ON_ONE_THREAD(a_stall_names_the_missing_mineral)
{
    Trial *trial = trial_start((TrialDef){.patch = workshop});
    queue(trial, QUEUE_BUILDINGS, trial_find(trial, building, "habitat"), 1);
    ck_assert_int_eq(trial_run_until(trial, EVENT_STALLED).reason, reason_lacks(GOOD_IRON));
    ck_assert_int_eq(trial_colony(trial, trial->earth)->queues[QUEUE_BUILDINGS].stall,
                     reason_lacks(GOOD_IRON));
    trial_end(trial);
}

TEST_ON_ONE_THREAD(a_cancelled_project_costs_nothing)
{
    Trial *built = trial_start((TrialDef){0}), *left = trial_start((TrialDef){0});
    queue(built, QUEUE_SHIPS, trial_find(built, preset, "frigate"), 1);
    trial_run(built, 3 * ORR_DAY, ORR_DAY);
    trial_run(left, 3 * ORR_DAY, ORR_DAY);
    ck_assert_int_lt(trial_colony(built, built->earth)->stock[GOOD_IRON],
                     trial_colony(left, left->earth)->stock[GOOD_IRON]);
    trial_accept(
        built, PLAYER,
        (Command){COMMAND_CANCEL_BUILD, .place = built->earth, .with.project.queue = QUEUE_SHIPS});
    trial_run(built, ORR_DAY, ORR_DAY);
    trial_run(left, ORR_DAY, ORR_DAY);
    ck_assert_mem_eq(trial_colony(built, built->earth)->stock,
                     trial_colony(left, left->earth)->stock, sizeof(int64_t[GOOD_COUNT]));
    ck_assert_int_eq(empire_of(built->sim, PLAYER)->money, empire_of(left->sim, PLAYER)->money);
    trial_end(built);
    trial_end(left);
}

TEST_ON_ONE_THREAD(a_shipyard_launches_a_fuelled_ship_with_the_next_number)
{
    Trial *trial = trial_start((TrialDef){0});
    queue(trial, QUEUE_SHIPS, trial_find(trial, preset, "freighter"), 1);
    Event launched = trial_run_until(trial, EVENT_SHIP_LAUNCHED);
    Name name = name_in_words(trial->rules, &launched.fleet_name);
    ck_assert_str_eq(name.text, "Freighter 3");
    const Fleet *fleet = trial_fleet(trial, launched.fleet);
    ck_assert_int_eq(fleet->fuel_kg, fleet->stats.tank_t * 1000);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(new_warships_join_the_automated_fleet_in_port_and_no_other)
{
    Trial *trial = trial_start((TrialDef){0});
    FleetId reserve = trial_spawn(trial, PLAYER, "frigate", 5, trial->earth);
    FleetId guard = trial_spawn(trial, PLAYER, "frigate", 2, trial->earth);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATE, .fleet = reserve, .with.toggle.on = false});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATE, .fleet = guard, .with.toggle.on = true});
    queue(trial, QUEUE_SHIPS, trial_find(trial, preset, "destroyer"), 1);
    Event launched = trial_run_until(trial, EVENT_SHIP_LAUNCHED);
    ck_assert_uint_eq(launched.fleet, guard);
    ck_assert_str_eq(launched.fleet_name.record, "designs.destroyer");
    ck_assert_uint_eq(trial_fleet(trial, guard)->ship_count, 3);
    ck_assert_uint_eq(trial_fleet(trial, reserve)->ship_count, 5);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_clock_stops_for_a_colony_ship_and_for_the_last_ship_of_a_queue)
{
    Trial *trial = trial_start((TrialDef){.patch = hurried});
    Urgencies urgencies = event_default_urgencies();
    trial_remove(trial, trial_named(trial, "Colony ship 1"));
    /* The second colony ship finds the first still waiting. */
    const char *const designs[] = {"freighter", "colony-ship", "freighter", "colony-ship",
                                   "freighter"};
    const Urgency expected[] = {URGENCY_NOTIFY, URGENCY_STOP, URGENCY_NOTIFY, URGENCY_NOTIFY,
                                URGENCY_STOP};
    for (size_t i = 0; i < ORR_COUNT(designs); i++)
        queue(trial, QUEUE_SHIPS, trial_find(trial, preset, designs[i]), 1);
    for (size_t i = 0; i < ORR_COUNT(designs); i++) {
        Event launched = trial_run_until(trial, EVENT_SHIP_LAUNCHED);
        ck_assert_int_eq(event_urgency(&urgencies, &launched), expected[i]);
    }
    trial_end(trial);
}

TEST_ON_ONE_THREAD(only_the_first_few_outposts_stop_the_clock)
{
    Trial *trial = trial_start((TrialDef){0});
    const char *const bodies[] = {"mars", "titan", "io", "europa"};
    for (size_t i = 0; i < ORR_COUNT(bodies); i++) {
        Place place = trial_body(trial, bodies[i]);
        trial_order(trial, trial_spawn(trial, PLAYER, "surveyor", 1, place),
                    (Order){ORDER_SURVEY, place});
        trial_run_until(trial, EVENT_BODY_SURVEYED);
        FleetId ship = trial_spawn(trial, PLAYER, "colony-ship", 1, place);
        trial_fleet(trial, ship)->settlers = 1000;
        ck_assert_int_eq(trial_order(trial, ship, (Order){ORDER_COLONISE, place}), REASON_NONE);
        ck_assert_int_eq(trial_run_until(trial, EVENT_COLONY_FOUNDED).routine, i == 3);
    }
    trial_end(trial);
}

static void plan_colony(Trial *trial, Place site, bool on)
{
    trial_accept(trial, PLAYER, (Command){COMMAND_PLAN_COLONY, .with.plan_colony = {site, on}});
}

TEST_ON_ONE_THREAD(a_new_colony_ship_sails_for_the_first_planned_site_that_is_still_free)
{
    Trial *trial = trial_start((TrialDef){.patch = hurried});
    Place moon = trial_body(trial, "moon"), mars = trial_body(trial, "mars"),
          venus = trial_body(trial, "venus");
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, mars});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    plan_colony(trial, venus, true);
    plan_colony(trial, moon, true);
    plan_colony(trial, mars, true);
    plan_colony(trial, venus, false);
    trial_settle(trial, PLAYER, moon, 1000);
    queue(trial, QUEUE_SHIPS, trial_find(trial, preset, "colony-ship"), 1);
    ck_assert(place_equal(trial_run_until(trial, EVENT_COLONY_FOUNDED).place, mars));
    ck_assert(trial_last(trial, EVENT_SHIP_LAUNCHED)->routine);
    ck_assert_int_eq(trial_last(trial, EVENT_ORDER_FAILED)->reason, REASON_ALREADY_SETTLED);
    ck_assert_uint_eq(empire_of(trial->sim, PLAYER)->planned_site_count, 0);
    trial_end(trial);
}

/* Only an edited save can have that many waiting when the yards start work. */
TEST_ON_ONE_THREAD(a_shipyard_finishes_nothing_while_every_berth_is_taken)
{
    Trial *trial = trial_start(
        (TrialDef){.patch = "{\"buildings\": {\"shipyard\": {\"shipbuilding\": 1000000}}}"});
    trial_run(trial, ORR_DAY + 1, ORR_DAY);
    queue(trial, QUEUE_SHIPS, trial_find(trial, preset, "frigate"), 1);
    ColonyRef earth = find_colony(orr_pulse_system(trial->pulse, 0), trial->earth, PLAYER);
    earth.production->launch_count = LAUNCH_LIMIT;
    trial_run(trial, ORR_DAY, ORR_DAY);
    ck_assert_uint_eq(earth.production->launch_count, LAUNCH_LIMIT);
    ck_assert_uint_eq(earth.colony->queues[QUEUE_SHIPS].count, 1);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(research_queues_what_it_needs_and_keeps_the_overflow)
{
    Trial *trial =
        trial_start((TrialDef){.patch = "{\"buildings\": {\"lab\": {\"research\": 1461}},"
                                        " \"technologies\": {\"magnetic-bottles\": {\"cost\": 10}, "
                                        "\"pulsed-fusion\": {\"cost\": 15}},"
                                        " \"rules\": {\"campaign\": {\"start\": {\"buildings\": "
                                        "[{\"building\": \"lab\", \"count\": 1}]}}}}"});
    TechId fusion = trial_find(trial, tech, "pulsed-fusion");
    trial_accept(trial, PLAYER, (Command){COMMAND_RESEARCH, .with.research.technology = fusion});
    ck_assert_uint_eq(trial_view(trial, PLAYER)->empire.research_count, 2);
    ck_assert_int_eq(trial_run_until(trial, EVENT_LABS_IDLE).date,
                     trial->start + 7 * ORR_DAY); /* 4 a day */
    const Empire *empire = &trial_view(trial, PLAYER)->empire;
    ck_assert(empire->techs[fusion]);
    ck_assert_int_eq(empire->research_points, 28 - 25);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(what_is_not_researched_cannot_be_built_or_designed)
{
    Trial *trial = trial_start((TrialDef){0});
    Command build = {COMMAND_BUILD, .place = trial->earth,
                     .with.build.building = trial_find(trial, building, "arcology"),
                     .with.build.count = 1};
    ck_assert_int_eq(sim_command(trial->sim, &build), REASON_NOT_RESEARCHED);
    Command design = {COMMAND_DESIGN, .with.design = trial_view(trial, PLAYER)->designs[0]};
    design.with.design.parts[0].component = trial_find(trial, part, "torch");
    ck_assert_int_eq(sim_command(trial->sim, &design), REASON_NOT_RESEARCHED);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(the_freight_governor_fills_a_stock_target_and_says_why)
{
    Trial *trial = trial_start((TrialDef){0});
    Place mars = trial_body(trial, "mars");
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_AUTOMATION, .with.governor.area = AREA_FREIGHT,
                           .with.governor.automation = AUTOMATION_AUTO});
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, mars});
    trial_run_until(trial, EVENT_BODY_SURVEYED);
    ck_assert_int_eq(
        trial_order(trial, trial_named(trial, "Colony ship 1"), (Order){ORDER_COLONISE, mars}),
        REASON_NONE);
    trial_run_until(trial, EVENT_COLONY_FOUNDED);
    ck_assert_int_gt(trial_colony(trial, mars)->stock[GOOD_PEOPLE], 0);
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_STOCK_TARGET, .place = mars, .with.target.good = GOOD_FUEL,
                           .with.target.amount = 600});
    trial_run(trial, 120 * ORR_DAY, ORR_DAY);
    ck_assert_int_ge(trial_colony(trial, mars)->stock[GOOD_FUEL], 500);
    const Event *why = trial_last(trial, EVENT_AUTOMATION);
    ck_assert_str_ne(content_string(trial->content, why->key), why->key);
    assert_sound(trial);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_anomaly_waits_for_its_finders_choice_and_pays_once)
{
    Trial *trial = trial_start(
        (TrialDef){.patch = "{\"rules\": {\"campaign\": {\"galaxy\": {\"anomaly_chance\": 1}}}}"});
    Place moon = trial_body(trial, "moon");
    trial_order(trial, trial_named(trial, "Surveyor 1"), (Order){ORDER_SURVEY, moon});
    Event found = trial_run_until(trial, EVENT_ANOMALY);
    ck_assert_int_eq(snapshot_site(trial_view(trial, PLAYER), moon)->anomaly, found.item);
    const AnomalyChoice *choice = &trial->rules->anomalies[found.item].choices[1];
    int64_t iron_t = snapshot_site(trial_view(trial, PLAYER), moon)->deposits[GOOD_IRON].left_t;
    Command choose = {COMMAND_CHOOSE, .place = moon, .with.pick.index = 1};
    trial_accept(trial, PLAYER, choose);
    const Ledger *ledger = local_ledger(orr_pulse_system(trial->pulse, 0), PLAYER);
    ck_assert(ledger->money == choice->money && ledger->research == choice->research);
    ck_assert_int_eq(snapshot_site(trial_view(trial, PLAYER), moon)->deposits[GOOD_IRON].left_t,
                     iron_t + choice->ore_t[GOOD_IRON]);
    ck_assert_int_ne(sim_command(trial->sim, &choose), REASON_NONE);
    trial_end(trial);
}

TEST_ON_ONE_THREAD(an_alarm_stops_the_clock_at_its_second)
{
    Trial *trial = trial_start((TrialDef){0});
    trial_accept(trial, PLAYER,
                 (Command){COMMAND_ALARM, .with.alarm.on = true,
                           .with.alarm.date = trial->start + 1234567, .with.alarm.name = "%s%n"});
    ck_assert_str_eq(trial_run_until(trial, EVENT_ALARM).name.text, "%s%n");
    ck_assert_int_eq(trial_date(trial), trial->start + 1234567);
    trial_end(trial);
}
