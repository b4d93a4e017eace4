/* What the colony and economy screens, the cards and "Needs you" show of yards, minerals, troops,
 * governors and rivals. Each test puts the sim in the state that it is about. */
#include "game/client/screens/economy/forecast.h"
#include "game/client/table.h"
#include "game/client/widgets/trends.h"
#include "game/sim/core/world.h"
#include "game/sim/empires/empires.h"
#include "support/base_game.h"

#include <string.h>

enum { RIVAL = PLAYER + 1 };

/* The numbers that the tests expect, whatever the base game's are. */
static const char PATCH[] =
    "{\"rules\": {\"campaign\": {\"fleets\": {\"yard_t\": 4000},"
    "\"combat\": {\"blockade_days\": 90, \"reload_rounds\": 6},"
    "\"conquest\": {\"unrest_output_share\": 0.2, \"unrest_years\": 6, \"revolt_days\": 180,"
    "\"garrison_share\": 0.5, \"outpost_people\": 400000},"
    "\"diplomacy\": {\"offer_days\": 90, \"notice_days\": 77},"
    "\"victory\": {\"gate_lapse_days\": 120}}},"
    "\"buildings\": {"
    "\"slipway\": {\"yard_t\": 2000},"
    "\"keep\": {\"name\": \"Keep\", \"description\": \"It shoots.\", \"work\": 100, \"armour\": "
    "900,"
    "\"weapons\": {\"gun_damage\": 30, \"gun_range_km\": 50000, \"launchers\": 3,"
    "\"missile_damage\": 20, \"missile_range_km\": 400000}},"
    "\"shrine\": {\"name\": \"Shrine\", \"description\": \"Brings luck.\", \"work\": 100}}}";

static Table *open_on(const char *screen, int32_t height)
{
    test_write_file("mod.json", "{\"id\": \"pins\", \"name\": \"Pins\", \"version\": \"1.0.0\"}");
    test_write_file("data/pins.json", PATCH);
    return table_open((TableDef){.flags.screen = screen,
                                 .mod = test_folder(),
                                 .width = height ? 1280 : 0,
                                 .height = height});
}

static Colony *real_home(const Table *table, EmpireId empire)
{
    Place capital = empire_of(table->sim, empire)->capital;
    return find_colony(orr_pulse_system(table->sim->pulse, capital.system), capital, empire).colony;
}

static const Colony *home(const Table *table)
{
    return snapshot_colony(table->screen->snapshot, table->screen->snapshot->empire.capital);
}

/* Too short a time for any rule to run. */
static void refresh(Table *table)
{
    table_run(table, 1);
}

static void run_to(Table *table, OrrTime date)
{
    while (table->screen->snapshot->date < date)
        table_run(table, date - table->screen->snapshot->date);
}

static void assert_shown(const Table *table, const char *text)
{
    ck_assert_msg(table_text(table, text), "\"%s\" is not in sight", text);
}

static void assert_tidy(const Table *table)
{
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

static void rest_on(Table *table, const char *text, float across)
{
    assert_shown(table, text);
    OrrRect rect = table_text(table, text)->rect;
    table->input.mouse_x = rect.x + rect.width * across;
    table->input.mouse_y = rect.y + rect.height / 2;
    table_wait(table, 2);
    table_wait(table, 2);
}

static void click_on(Table *table, const char *text)
{
    rest_on(table, text, 0.5f);
    table_press(table, ORR_MOUSE_LEFT);
    table_draw(table);
}

static void meet_rival(Table *table)
{
    stand_of(table->sim, PLAYER, RIVAL)->relation = RELATION_PEACE;
    stand_of(table->sim, RIVAL, PLAYER)->relation = RELATION_PEACE;
}

static void run_out_of_iron(Table *table, int32_t mines_left)
{
    real_home(table, PLAYER)->stock[GOOD_IRON] = 0;
    for (uint32_t i = 0; i < table->screen->rules->building_count; i++)
        if (table->screen->rules->buildings[i].mining_t > 0 &&
            home(table)->buildings[i] > mines_left)
            screen_send(table->screen,
                        &(Command){COMMAND_DEMOLISH, .place = colony_place(home(table)),
                                   .with.demolish = {(BuildingId)i,
                                                     home(table)->buildings[i] - mines_left}});
    run_to(table, table->screen->snapshot->date + 2 * ORR_DAY);
}

TEST(work_that_the_mines_cannot_supply_is_promised_no_date)
{
    Table *table = open_on("colony", 0);
    run_out_of_iron(table, 0);
    table_click(table, "colony/buildings/lab/build");
    assert_shown(table, "Short of iron: not before Jan 2055");
    ck_assert_ptr_null(table_text(table, "Done "));
}

TEST(a_ship_that_waits_for_the_mines_is_launched_on_the_date_shown)
{
    Table *table = open_on("colony", 0);
    DesignId freighter = table_fleet(table, ROLE_FREIGHTER)->ships[0].design;
    Place place = colony_place(home(table));
    run_out_of_iron(table, 8);
    table_click(table, "colony/buildings/lab/build");
    screen_send(table->screen,
                &(Command){COMMAND_BUILD_SHIPS, .place = place, .with.ships = {freighter, 2}});
    table_draw(table);
    ProjectDate ships = *trend_project(table->screen, home(table), QUEUE_SHIPS, 0);
    ck_assert_int_eq(ships.shortage, reason_lacks(GOOD_IRON));

    assert_shown(table, units_date(table->screen, ships.done));
    assert_tidy(table);
    run_to(table, ships.done - ORR_DAY - 1);
    ck_assert_uint_eq(home(table)->queues[QUEUE_SHIPS].count, 1);
    run_to(table, ships.done);
    ck_assert_uint_eq(home(table)->queues[QUEUE_SHIPS].count, 0);
}

TEST(a_design_is_too_heavy_until_there_is_a_slipway)
{
    Table *table = open_on("colony", 0);
    empire_of(table->sim, PLAYER)->any_yard_t = 0;
    designs_of(table->sim, PLAYER)->items[0].stats.mass_t = 5500;
    refresh(table);
    table_click(table, "colony/catalogue/1");
    ck_assert(table_widget(table, "colony/ships/design.0/build")->disabled);
    assert_shown(table, "Too heavy: 5,500 t, over 4,000 t");
    assert_tidy(table);
    for (uint32_t i = 0; i < table->screen->rules->building_count; i++)
        real_home(table, PLAYER)->buildings[i] +=
            strcmp(table->screen->rules->buildings[i].id, "slipway") == 0;
    refresh(table);
    ck_assert(!table_widget(table, "colony/ships/design.0/build")->disabled);
    assert_shown(table, "6 kt");
}

TEST(a_base_shows_its_fire_and_a_building_with_no_rating_its_description)
{
    Table *table = open_on("colony", 1080);
    assert_shown(table, "40 damage, to 400,000 km"); /* 30 + 3 × 20 / 6 */
    assert_shown(table, "Brings luck.");
    assert_shown(table, "Yard limit +2,000 t");
    assert_shown(table, "troops a year");
    rest_on(table, "Keep", 0.2f);
    assert_shown(table, "30 a round, to 50,000 km");
}

TEST(the_governor_on_a_colony_page_is_for_that_colony_alone)
{
    Table *table = open_on("colony", 0);
    table_click(table, "colony/queues/governor.building/2");
    ck_assert(home(table)->has_own_governor && home(table)->governor == AUTOMATION_AUTO);
    ck_assert_int_eq(table->screen->snapshot->empire.automation[AREA_BUILDING], AUTOMATION_SUGGEST);
    assert_tidy(table);
    table_click(table, "top/economy");
    table_click(table, "economy/page/4");
    table_click(table, "economy/governors/governor.military/2");
    ck_assert_int_eq(table->screen->snapshot->empire.automation[AREA_MILITARY], AUTOMATION_AUTO);
    assert_shown(table, "Navy governor");
    assert_tidy(table);
    click_on(table, "Earth");
    ck_assert_str_eq(table_screen_name(table), "colony");
    table_click(table, "colony/queues/governor.follow");
    ck_assert(!home(table)->has_own_governor);
}

static uint32_t count_labels(const Table *table, const char *text)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < orr_ui_widget_count(table->screen->ui); i++)
        count += strstr(orr_ui_widget(table->screen->ui, i)->text, text) != NULL;
    return count;
}

TEST(the_ore_forecast_names_each_figure_under_the_mouse)
{
    Table *table = open_on("economy", 0);
    uint32_t before = count_labels(table, "Silicon");
    table_point(table, "economy/ore/plot");
    table_wait(table, 2);
    table_wait(table, 2);
    ck_assert_uint_eq(count_labels(table, "Silicon"), before + 1);
}

TEST(an_occupied_colony_says_when_it_settles_down_or_revolts)
{
    Table *table = open_on("colony", 0);
    meet_rival(table);
    Colony *colony = real_home(table, PLAYER);
    colony->unrest = 0.5;
    colony->is_occupied = true;
    colony->claimant = RIVAL;
    colony->troops = 1000000;
    run_to(table, table->screen->snapshot->date + 21 * ORR_DAY);
    assert_shown(table, "It dies down by Jan 2053, if the garrison stays");
    rest_on(table, "Mining", 0.1f);
    ck_assert_double_eq_tol(home(table)->output.lost_share, 0.4, 0.01);
    assert_shown(table,
                 words_format(table->screen, "× %s",
                              units_percent(table->screen, 1 - home(table)->output.lost_share)));
    colony = real_home(table, PLAYER);
    colony->troops = 0;
    colony->unguarded_days = 50;
    colony->blockader = RIVAL;
    refresh(table);
    assert_shown(table, "in about 130 days");
    assert_shown(table, "troops can land");
    ck_assert_ptr_null(table_text(table, "surrenders"));
    rest_on(table, "Troops", 0.1f);
    assert_tidy(table);
    colony->stock[GOOD_PEOPLE] = 399999;
    colony->blockade_days = 70;
    table_click(table, "top/system");
    refresh(table);
    assert_shown(table, "It surrenders in 20 days");
    click_on(table, "more troops");
    ck_assert_str_eq(table_screen_name(table), "colony");
}

static void give_to_the_rival(OrrSystem *shared, void *context)
{
    const Place *place = context;
    OrrSystem *system = orr_pulse_system(sim_of(shared)->pulse, place->system);
    conquest_take_colony(shared, find_colony(system, *place, PLAYER), RIVAL, HANDOVER_GIFT);
}

TEST(a_rival_world_shows_its_ore_with_the_date)
{
    Table *table = open_on("system", 0);
    Place mars = table_body(table, "mars");
    OrrTime start = table->screen->snapshot->date;
    screen_order(table->screen, table_fleet(table, ROLE_SURVEY)->id, &(Order){ORDER_SURVEY, mars},
                 false);
    run_to(table, start + 90 * ORR_DAY);
    screen_order(table->screen, table_fleet(table, ROLE_COLONY)->id, &(Order){ORDER_COLONISE, mars},
                 false);
    run_to(table, start + 181 * ORR_DAY);
    screen_go_to(table->screen, mars);
    table_draw(table);
    assert_shown(table, "Your outpost");
    ck_assert_ptr_null(table_text(table, "As last known"));
    meet_rival(table);
    orr_pulse_edit_all(table->sim->pulse, give_to_the_rival, &mars);
    run_to(table, start + 400 * ORR_DAY);
    screen_go_to(table->screen, mars);
    table_draw(table);
    assert_shown(table, "As last known, on 1 Jul 2050");
}

static void add_deal(Table *table, Deal deal)
{
    Deal *added = add_entity_with(orr_pulse_system(table->sim->pulse, ORR_SHARED), HAS_DEAL);
    *added = deal;
}

TEST(what_rivals_want_is_listed_with_its_date_and_leads_to_diplomacy)
{
    Table *table = open_on("system", 0);
    OrrTime now = table->screen->snapshot->date;
    meet_rival(table);
    add_deal(table,
             (Deal){1, RIVAL, {PLAYER, {{.kind = TERM_CHARTS}}, 1}, DEAL_OFFERED, .date = now});
    stand_of(table->sim, RIVAL, PLAYER)->ultimatum = (Deadline){true, now + 31 * ORR_DAY};
    stand_of(table->sim, PLAYER, RIVAL)->trespass = (Trespass){100, 0, 5};
    stand_of(table->sim, PLAYER, RIVAL)->notice = (Deadline){true, now + 59 * ORR_DAY};
    refresh(table);
    assert_tidy(table);
    const char *const lines[] = {"Answer by 1 Apr 2050", "by 1 Feb 2050, or it is war",
                                 "trespassing in Sol", "fire opens on 1 Mar 2050"};
    for (size_t i = 0; i < ORR_COUNT(lines); i++) {
        click_on(table, lines[i]);
        ck_assert_str_eq(table_screen_name(table), "diplomacy");
        table_click(table, "top/system");
    }
}

TEST(an_unguarded_gate_and_ore_that_nobody_hauls_need_the_player)
{
    Table *table = open_on("system", 0);
    OrrTime now = table->screen->snapshot->date;
    meet_rival(table);
    Gate *gate = game_of(table->sim)->gates;
    gate->holder = PLAYER;
    add_deal(table, (Deal){1,
                           PLAYER,
                           {RIVAL, {{TERM_ORE, .amount = 700, .good = GOOD_IRON}}, 1},
                           DEAL_IN_FORCE,
                           now,
                           1,
                           {700}});
    refresh(table);
    ck_assert(!table_text(table, "guards your gate") && !table_text(table, "ore to haul"));
    gate->unguarded_days = 101;
    empire_of(table->sim, PLAYER)->automation[AREA_FREIGHT] = AUTOMATION_MANUAL;
    refresh(table);
    assert_shown(table, "It is lost in 20 days");
    click_on(table, "700 t of ore to haul");
    ck_assert_str_eq(table_screen_name(table), "economy");
    assert_shown(table, "Iron: deliver 700 t to");
    assert_tidy(table);
}

TEST(the_help_takes_its_numbers_from_the_rules)
{
    Table *table = open_on("help", 0);
    table_click(table, "help/topics/borders");
    assert_shown(table, "Fire opens 77 days later");
}
