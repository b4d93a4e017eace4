/* The designer's limits and test fights, and the orders of a war. */
#include "game/client/screens/designer/designer_view.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"

#include <string.h>

static void assert_tidy(const Table *table)
{
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

static void fit(Table *table, PartKind kind, int32_t count)
{
    Screen *screen = table->screen;
    designer_set_count(screen, design_best_part(screen->rules, &screen->snapshot->empire, kind),
                       count);
    table_draw(table);
}

static void finish_test_fights(Table *table)
{
    table_draw(table);
    while (table_text(table, "so far"))
        table_draw(table);
}

TEST(draft_that_is_short_of_power_or_too_heavy_says_so_and_no_yard_takes_it)
{
    Table *table = table_open((TableDef){.flags.screen = "designer"});
    table_click(table, "designer/new");
    ck_assert_ptr_null(table_text(table, "Short of power"));
    fit(table, PART_BEAM, PART_COUNT_LIMIT);
    ck_assert_ptr_nonnull(table_text(table, "Short of power"));
    fit(table, PART_REACTOR, PART_COUNT_LIMIT);
    ck_assert_ptr_null(table_text(table, "Short of power"));
    ck_assert_ptr_nonnull(table_text(table, "No yard of yours"));
    table_click(table, "designer/save");
    table_click(table, "designer/build");
    ck_assert(table_widget(table, "designer/yards/yard.0")->disabled);
    ck_assert_ptr_nonnull(table_text(table, "too heavy for this yard"));
    assert_tidy(table);
}

TEST(test_fight_of_a_design_against_itself_is_even_until_one_side_has_more)
{
    Table *table = table_open((TableDef){.flags.screen = "designer"});
    const TestFight *test = &((const DesignerState *)table->screen->state)->test;
    table_click(table, "designer/test_fight");
    table_click(table, "designer/test/theirs/design");
    table_click(table, "designer/test/theirs/design/0");
    finish_test_fights(table);
    ck_assert(test->ships[0] == 1 && test->ships[1] == 1);
    ck_assert_int_lt(abs((int)test->tally.wins[0] - (int)test->tally.wins[1]), 50);
    for (int more = 0; more < 9; more++)
        table_click(table, "designer/test/ours/ships/more");
    finish_test_fights(table);
    ck_assert(table_text(table, "They win 0%") && table_text(table, "far more strength"));
    assert_tidy(table);
    table_click(table, "designer/test/equal");
    ck_assert_uint_eq(test->ships[0], 1);
}

TEST(known_design_can_be_looked_at_and_is_fought_at_equal_price)
{
    Table *table = table_open((TableDef){.flags.screen = "designer"});
    const DesignerState *state = table->screen->state;
    Snapshot snapshot = *table->screen->snapshot;
    Design raider = state->draft;
    orr_text_copy(raider.name.text, NAME_SIZE, "Raider");
    raider.stats.work = state->draft.stats.work * 2 / 3;
    snapshot.known_designs = &(KnownDesign){1, 4, &raider};
    snapshot.known_design_count = 1;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    table_draw(table);
    table_click(table, "designer/list/known.1.4");
    ck_assert_ptr_nonnull(table_text(table, "known from a battle"));
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "designer/build"));
    ck_assert(state->test.ships[0] == 2 && state->test.ships[1] == 3);
    assert_tidy(table);
}

TEST(a_design_that_loses_to_a_rivals_at_equal_price_needs_the_player)
{
    Table *table = table_open((TableDef){0});
    Snapshot snapshot = *table->screen->snapshot;
    Fleet fleet = *table_fleet(table, ROLE_SURVEY);
    Ship ship = fleet.ships[0];
    for (ship.design = 0; snapshot.designs[ship.design].stats.role != ROLE_WARSHIP;)
        ship.design++;
    fleet.ships = &ship;
    snapshot.fleets = &fleet;
    snapshot.fleet_count = 1;
    /* The same ship, at ten times the price and then at a tenth of it. */
    for (DesignId is_cheap = 0; is_cheap < 2; is_cheap++) {
        Design raider = snapshot.designs[ship.design];
        raider.stats.work = is_cheap ? raider.stats.work / 10 : raider.stats.work * 10;
        snapshot.known_designs = &(KnownDesign){1, is_cheap, &raider};
        snapshot.known_design_count = 1;
        client_show(table->client, &snapshot, table->client->campaign_view.clock);
        table_draw(table);
        ck_assert_int_eq(table_text(table, "At equal price") != NULL, is_cheap);
    }
}

TEST(a_preset_warship_on_order_needs_the_player_once_research_has_left_it_behind)
{
    Table *table = table_open((TableDef){0});
    Snapshot snapshot = *table->screen->snapshot;
    Colony yard = snapshot.colonies[0];
    Project *project = &yard.queues[QUEUE_SHIPS].projects[yard.queues[QUEUE_SHIPS].count++];
    for (*project = (Project){.count = 1};
         snapshot.designs[project->item].stats.role != ROLE_WARSHIP;)
        project->item++;
    snapshot.colonies = &yard;
    static bool techs[TECH_LIMIT];
    snapshot.empire.techs = techs;
    for (int is_late = 0; is_late < 2; is_late++) {
        memset(techs, is_late, sizeof techs);
        client_show(table->client, &snapshot, table->client->campaign_view.clock);
        table_draw(table);
        ck_assert_int_eq(table_text(table, "is out of date") != NULL, is_late);
    }
    assert_tidy(table);
}

TEST(an_order_to_a_fleet_on_guard_takes_the_place_of_the_guard)
{
    Table *table = table_open((TableDef){0});
    const Fleet *fleet = table_fleet(table, ROLE_SURVEY);
    Snapshot snapshot = *table->screen->snapshot;
    Fleet guard = *fleet;
    guard.orders = &(Order){ORDER_GUARD, table_body(table, "earth")};
    guard.order_count = 1;
    snapshot.fleets = &guard;
    snapshot.fleet_count = 1;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    screen_open_at(table->screen, "fleets", place_of_fleet(&guard));
    table_draw(table);
    table_click(table, "fleets/new.move");
    ck_assert(table_widget(table, "fleets/order/instead")->rect.x >
              table_widget(table, "fleets/order/give")->rect.x);
    ck_assert_ptr_null(table_text(table, "After its present orders"));
}

TEST(fleet_that_the_fleets_screen_shows_is_the_selected_one)
{
    Table *table = table_open((TableDef){0});
    screen_select(table->screen, table_body(table, "mars"));
    screen_open(table->screen, "fleets");
    table_draw(table);
    ck_assert_ptr_eq(screen_selected_fleet(table->screen), &table->screen->snapshot->fleets[0]);
}

TEST(standing_orders_outlast_a_change_of_stance)
{
    Table *table = table_open((TableDef){.flags.screen = "designer"});
    table_click(table, "designer/build");
    table_click(table, "designer/yards/yard.0");
    table_click(table, "designer/yards/close");
    for (int days = 0;
         days < 2000 && snapshot_ships_on_order(table->screen->snapshot, ROLE_WARSHIP); days += 30)
        table_run(table, 30 * ORR_DAY);
    screen_open_at(table->screen, "fleets", place_of_fleet(table_fleet(table, ROLE_WARSHIP)));
    table_draw(table);
    Stance before = table_fleet(table, ROLE_WARSHIP)->stance;
    table_click(table, "fleets/details/spares_unarmed");
    table_click(table, "fleets/details/retreat/less");
    Stance after = table_fleet(table, ROLE_WARSHIP)->stance;
    ck_assert(after.spares_unarmed != before.spares_unarmed && after.repairs == before.repairs);
    ck_assert_int_eq(after.retreat_percent, before.retreat_percent - 10);
}

/* Three against two win 81 times in 97. */
TEST(odds_of_an_invasion_are_shown_before_it_is_given)
{
    Table *table = table_open((TableDef){0});
    Screen *screen = table->screen;
    Snapshot snapshot = *screen->snapshot;
    SystemView sol = snapshot.systems[0];
    Fleet fleet = *table_fleet(table, ROLE_FREIGHTER);
    fleet.troops = fleet.stats.troops = 3000;
    const Contact colony = {table_body(table, "mars"), 1, true, .population = 1000000000,
                            .troops = 2000};
    Stand stands[EMPIRE_LIMIT] = {[1].relation = RELATION_WAR};
    snapshot.empire.stands = stands;
    snapshot.systems = &sol;
    snapshot.fleets = sol.fleets = &fleet;
    snapshot.contacts = sol.contacts = &colony;
    snapshot.fleet_count = sol.fleet_count = snapshot.contact_count = sol.contact_count = 1;
    client_show(table->client, &snapshot, table->client->campaign_view.clock);

    Order order;
    ck_assert(!screen_obvious_order(screen, &fleet, colony.place, false, &order));
    screen_offer_orders(screen, fleet.id, colony.place);
    table_draw(table);
    ck_assert(!table_widget(table, "orders/invade")->disabled);
    table_key(table, ORR_KEY_ESCAPE);

    screen_open_at(screen, "fleets", place_of_fleet(&fleet));
    table_draw(table);
    table_click(table, "fleets/new.invade");
    ck_assert(table_text(table, "84%") && table_text(table, "Too populous for a blockade"));
    assert_tidy(table);
}

TEST(menu_of_another_fleet_offers_to_escort_it)
{
    Table *table = table_open((TableDef){0});
    FleetId ward = table_fleet(table, ROLE_COLONY)->id;
    screen_offer_orders(table->screen, table_fleet(table, ROLE_SURVEY)->id,
                        place_of_fleet(table_fleet(table, ROLE_COLONY)));
    table_draw(table);
    table_click(table, "orders/escort");
    const Fleet *escort = table_fleet(table, ROLE_SURVEY);
    ck_assert_uint_eq(escort->order_count, 1);
    ck_assert(escort->orders[0].kind == ORDER_ESCORT && escort->orders[0].place.index == ward);
}

TEST(the_list_of_fleets_leaves_out_the_pool_until_it_is_asked_for)
{
    Table *table = table_open((TableDef){.flags.screen = "fleets"});
    ck_assert(table_text(table, "Surveyor 1") && !table_text(table, "Freighter 1"));
    table_click(table, "fleets/pool");
    ck_assert(table_text(table, "Freighter 1"));
    table_click(table, "fleets/pool");
    table_click(table, "fleets/filter");
    table_type(table, "freighter");
    ck_assert(table_text(table, "Freighter 1"));
}

TEST(an_attack_on_a_fleet_that_is_no_longer_known_says_so)
{
    Table *table = table_open((TableDef){0});
    Order attack = {ORDER_ATTACK, .place = place_at(PLACE_FLEET, 0, 9999)};
    ck_assert_str_eq(words_order(table->screen, &attack, 0), "Attack in Sol: the target is gone");
}
