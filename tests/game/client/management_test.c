/* The colony, economy, fleets and designer screens, worked by their widgets against a real sim.
 * What they predict is compared with what the sim then does. */
#include "game/client/screens/economy/forecast.h"
#include "game/client/table.h"
#include "game/client/widgets/pieces.h"
#include "game/client/widgets/trends.h"
#include "game/sim/core/world.h"
#include "support/base_game.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static Table *open_on(const char *screen)
{
    return table_open((TableDef){.flags.screen = screen});
}

__attribute__((format(printf, 2, 3))) static void click(Table *table, const char *format, ...)
{
    char id[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(id, sizeof id, format, arguments);
    va_end(arguments);
    table_click(table, id);
}

static const Colony *home(const Table *table)
{
    return snapshot_colony(table->screen->snapshot, table->screen->snapshot->empire.capital);
}

static BuildingId building(const Table *table, const char *id)
{
    for (uint32_t i = 0; i < table->screen->rules->building_count; i++)
        if (strcmp(table->screen->rules->buildings[i].id, id) == 0)
            return (BuildingId)i;
    ck_abort_msg("no building %s", id);
    return NO_RECORD;
}

/* Through any stop. */
static void run_to(Table *table, OrrTime date)
{
    while (table->screen->snapshot->date < date)
        table_run(table, date - table->screen->snapshot->date);
}

static void show_fleet(Table *table, Role role)
{
    screen_open_at(table->screen, "fleets", place_of_fleet(table_fleet(table, role)));
    table_draw(table);
}

static void assert_tidy(const Table *table)
{
    table_assert_all_worded(table);
    table_assert_nothing_clipped(table);
}

TEST(queue_finishes_on_the_date_shown)
{
    Table *table = open_on("colony");
    BuildingId lab = building(table, "lab");
    int32_t labs = home(table)->buildings[lab];
    click(table, "colony/batch/1");
    click(table, "colony/buildings/lab/build");
    ProjectDate date = *trend_project(table->screen, home(table), QUEUE_BUILDINGS, 0);
    ck_assert_int_eq(date.shortage, REASON_NONE);
    ck_assert_ptr_nonnull(table_text(table, units_date(table->screen, date.done)));
    run_to(table, date.done - 1);
    ck_assert_int_eq(home(table)->buildings[lab], labs + 4);
    run_to(table, date.done);
    ck_assert_int_eq(home(table)->buildings[lab], labs + 5);
}

TEST(ore_runs_out_on_the_date_forecast)
{
    Table *table = open_on("economy");
    Place earth = table_body(table, "earth");
    OrrTime end = trend_deposit(table->screen, home(table), GOOD_RARE_EARTHS, NULL).ends;
    ck_assert_ptr_nonnull(table_text(table, piece_month(table->screen, end)));
    run_to(table, end - 5 * ORR_DAY);
    ck_assert_int_gt(
        snapshot_site(table->screen->snapshot, earth)->deposits[GOOD_RARE_EARTHS].left_t, 0);
    run_to(table, end + 5 * ORR_DAY);
    ck_assert_int_eq(
        snapshot_site(table->screen->snapshot, earth)->deposits[GOOD_RARE_EARTHS].left_t, 0);
    ck_assert_ptr_nonnull(table_text(table, "None is being mined"));
}

TEST(projects_are_reordered_and_cancelled_and_buildings_demolished)
{
    Table *table = open_on("colony");
    BuildingId mine = building(table, "mine"), lab = building(table, "lab");
    click(table, "colony/buildings/mine/build");
    click(table, "colony/at_front");
    click(table, "colony/buildings/lab/build");
    ck_assert_int_eq(home(table)->queues[QUEUE_BUILDINGS].projects[0].item, lab);
    click(table, "colony/queues/building.0/lower");
    ck_assert_int_eq(home(table)->queues[QUEUE_BUILDINGS].projects[0].item, mine);
    click(table, "colony/queues/building.0/cancel");
    ck_assert_uint_eq(home(table)->queues[QUEUE_BUILDINGS].count, 1);
    ck_assert_int_eq(home(table)->queues[QUEUE_BUILDINGS].projects[0].item, lab);

    int32_t mines = home(table)->buildings[mine];
    click(table, "colony/buildings/mine/demolish");
    click(table, "colony/demolition/cancel");
    ck_assert_int_eq(home(table)->buildings[mine], mines);
    click(table, "colony/buildings/mine/demolish");
    click(table, "colony/demolition/count/more");
    assert_tidy(table);
    click(table, "colony/demolition/confirm");
    ck_assert_int_eq(home(table)->buildings[mine], mines - 2);
}

static void give_order(Table *table, const char *kind, const char *typed)
{
    click(table, "fleets/new.%s", kind);
    table_type(table, typed);
    assert_tidy(table);
    click(table, "fleets/order/give");
}

static Place settle_mars(Table *table)
{
    Place mars = table_body(table, "mars");
    show_fleet(table, ROLE_SURVEY);
    give_order(table, "survey", "mars");
    run_to(table, table->screen->snapshot->date + 90 * ORR_DAY);
    click(table, "top/colony");
    click(table, "colony/settle");
    click(table, "economy/sites/table/row.0");
    assert_tidy(table);
    click(table, "economy/sites/card/send.%u", table_fleet(table, ROLE_COLONY)->id);
    run_to(table, table->screen->snapshot->date + 90 * ORR_DAY);
    ck_assert_ptr_nonnull(snapshot_colony(table->screen->snapshot, mars));
    return mars;
}

TEST(supply_run_lands_what_was_forecast)
{
    Table *table = open_on("fleets");
    Place mars = settle_mars(table);
    show_fleet(table, ROLE_FREIGHTER);
    FleetId freighter = table_fleet(table, ROLE_FREIGHTER)->id;
    click(table, "fleets/new.load");
    table_type(table, "earth");
    ck_assert(table_widget(table, "fleets/order/give")->disabled);
    click(table, "fleets/order/side/goods/fuel/amount/more");
    click(table, "fleets/order/give");
    give_order(table, "unload", "mars");

    const Snapshot *snapshot = table->screen->snapshot;
    int64_t coming[2][GOOD_LIMIT] = {0};

    forecast_add_deliveries(snapshot, snapshot_fleet(snapshot, freighter), coming);
    ck_assert_int_eq(coming[snapshot_colony(snapshot, mars) - snapshot->colonies][GOOD_FUEL], 250);
    int64_t before_t = snapshot_colony(snapshot, mars)->stock[GOOD_FUEL];
    run_to(table, snapshot->date + 90 * ORR_DAY);
    /* The freighter has filled its own tanks from it. */
    int64_t landed_t = snapshot_colony(table->screen->snapshot, mars)->stock[GOOD_FUEL] - before_t;
    ck_assert(landed_t > 230 && landed_t <= 250);
}

TEST(stalled_queue_names_its_cause)
{
    Table *table = open_on("fleets");
    Place mars = settle_mars(table);
    screen_open_at(table->screen, "colony", mars);
    table_draw(table);
    click(table, "colony/buildings/shipyard/build");
    run_to(table, table->screen->snapshot->date + 2 * ORR_DAY);
    ck_assert_ptr_nonnull(table_text(table, "Short of iron. Work waits"));
    assert_tidy(table);
}

TEST(fleets_are_merged_split_renamed_and_scrapped)
{
    Table *table = open_on("fleets");
    show_fleet(table, ROLE_FREIGHTER);
    FleetId id = table_fleet(table, ROLE_FREIGHTER)->id;
    uint32_t fleets = table->screen->snapshot->fleet_count;
    click(table, "fleets/details/merge");
    click(table, "fleets/details/joining/0");
    ck_assert_uint_eq(snapshot_fleet(table->screen->snapshot, id)->ship_count, 2);
    ck_assert(table_widget(table, "fleets/details/split")->disabled);
    click(table, "fleets/details/leaving.%u/more",
          table_fleet(table, ROLE_FREIGHTER)->ships[0].design);
    click(table, "fleets/details/split");
    ck_assert_uint_eq(table->screen->snapshot->fleet_count, fleets);
    const Fleet *detached = screen_selected_fleet(table->screen);
    ck_assert(detached->id != id && detached->stats.role == ROLE_FREIGHTER);
    id = detached->id;

    click(table, "fleets/rename");
    table_type(table, "Mule {place} %s");
    table_key(table, ORR_KEY_ENTER);
    ck_assert_str_eq(snapshot_fleet(table->screen->snapshot, id)->name.text, "Mule {place} %s");
    click(table, "fleets/details/automated");
    ck_assert(!snapshot_fleet(table->screen->snapshot, id)->automated);

    click(table, "fleets/details/scrap");
    click(table, "fleets/scrapping/confirm");
    ck_assert_ptr_null(snapshot_fleet(table->screen->snapshot, id));
    ck_assert_uint_eq(table->screen->snapshot->fleet_count, fleets - 1);
}

TEST(orders_are_queued_dropped_repeated_and_stopped)
{
    Table *table = open_on("fleets");
    show_fleet(table, ROLE_SURVEY);
    give_order(table, "move", "venus");
    give_order(table, "guard", "titan");
    give_order(table, "move", "ceres");
    ck_assert_ptr_nonnull(table_text(table, "Waits until you drop"));
    click(table, "fleets/orders/drop.1");
    click(table, "fleets/repeat");
    const Fleet *fleet = table_fleet(table, ROLE_SURVEY);
    ck_assert(fleet->repeat && fleet->order_count == 2);
    ck_assert(place_equal(fleet->orders[1].place, table_body(table, "ceres")));

    click(table, "fleets/new.move");
    table_type(table, "no such place");
    ck_assert(table_widget(table, "fleets/order/give")->disabled);
    click(table, "fleets/order/close");
    click(table, "fleets/stop");
    ck_assert_uint_eq(table_fleet(table, ROLE_SURVEY)->order_count, 0);
}

TEST(design_is_checked_saved_and_refitted_to)
{
    Table *table = open_on("designer");
    DesignId preset = table_fleet(table, ROLE_FREIGHTER)->ships[0].design;
    DesignId next = table->screen->snapshot->design_count;
    click(table, "designer/list/design.%u", preset);
    click(table, "designer/fitted/plasma-drive/less");
    ck_assert(table_widget(table, "designer/save")->disabled);
    ck_assert_ptr_nonnull(table_text(table, "needs an engine"));
    click(table, "designer/revert");
    click(table, "designer/parts/plasma-drive");
    assert_tidy(table);
    click(table, "designer/save");
    ck_assert_str_eq(table->screen->snapshot->designs[next].name.text, "Freighter B");

    FleetId id = table_fleet(table, ROLE_FREIGHTER)->id;
    double speed_km_s = table_fleet(table, ROLE_FREIGHTER)->stats.speed_km_s;
    click(table, "designer/refit");
    click(table, "designer/refits/fleet.%u", id);
    assert_tidy(table);
    click(table, "designer/refits/close");
    run_to(table, table->screen->snapshot->date + 120 * ORR_DAY);
    ck_assert_uint_eq(snapshot_fleet(table->screen->snapshot, id)->ships[0].design, next);
    ck_assert_double_gt(snapshot_fleet(table->screen->snapshot, id)->stats.speed_km_s, speed_km_s);

    click(table, "designer/obsolete");
    ck_assert(table->screen->snapshot->designs[next].obsolete);
}

TEST(every_page_is_worded_in_an_older_campaign)
{
    Table *table = table_open((TableDef){.years = 12, .flags.screen = "economy"});
    for (int page = 0; page < 5; page++) {
        click(table, "economy/page/%d", page);
        table_assert_all_worded(table);
    }
    click(table, "top/colony");
    click(table, "colony/catalogue/1");
    assert_tidy(table);
    click(table, "top/designer");
    click(table, "designer/with_all_parts");
    table_assert_all_worded(table);

    show_fleet(table, ROLE_WARSHIP);
    FleetId id = table_fleet(table, ROLE_WARSHIP)->id;
    int32_t retreat_percent = table_fleet(table, ROLE_WARSHIP)->stance.retreat_percent;
    click(table, "fleets/details/target");
    click(table, "fleets/details/target/2");
    click(table, "fleets/details/retreat/less");
    Stance stance = snapshot_fleet(table->screen->snapshot, id)->stance;
    ck_assert_int_eq(stance.target, TARGET_WEAKEST);
    ck_assert_int_eq(stance.retreat_percent, retreat_percent - 10);
    table_assert_all_worded(table);
}

TEST(upgrading_all_leaves_one_design_in_use_for_each_and_none_outdated)
{
    Table *table = open_on("designer");
    uint32_t presets = table->screen->snapshot->design_count;
    click(table, "designer/list/design.%u", table_fleet(table, ROLE_FREIGHTER)->ships[0].design);
    ck_assert(table_widget(table, "designer/upgrade_all")->disabled);
    for (uint32_t i = 0; i < table->screen->rules->tech_count; i++)
        empire_of(table->sim, PLAYER)->techs[i] = true;
    table_run(table, ORR_DAY);
    click(table, "designer/upgrade_all");
    const Snapshot *snapshot = table->screen->snapshot;
    ck_assert_uint_eq(snapshot->design_count, 2 * (uint64_t)presets);
    for (DesignId id = 0; id < 2 * presets; id++)
        ck_assert(snapshot->designs[id].obsolete == (id < presets));
    ck_assert_str_eq(table_widget(table, "designer/name")->text, "Freighter II");
    ck_assert(table_widget(table, "designer/upgrade_all")->disabled);
    assert_tidy(table);
}

TEST(upgrading_all_gives_a_successor_even_where_an_obsolete_design_has_its_name)
{
    Table *table = open_on("designer");
    uint32_t presets = table->screen->snapshot->design_count;
    click(table, "designer/list/design.%u", table_fleet(table, ROLE_FREIGHTER)->ships[0].design);
    Command namesake = {COMMAND_DESIGN, .with.design = table->screen->snapshot->designs[0]};
    orr_text_copy(namesake.with.design.name.text, NAME_SIZE, "Freighter II");
    screen_send(table->screen, &namesake);
    screen_send(table->screen, &(Command){COMMAND_OBSOLETE, .with.obsolete.design = presets,
                                          .with.obsolete.on = true});
    for (uint32_t i = 0; i < table->screen->rules->tech_count; i++)
        empire_of(table->sim, PLAYER)->techs[i] = true;
    table_run(table, ORR_DAY);
    click(table, "designer/upgrade_all");
    ck_assert_uint_eq(table->screen->snapshot->design_count, 2 * presets + 1);
    ck_assert_str_eq(table_widget(table, "designer/name")->text, "Freighter II B");
}

TEST(a_player_without_a_colony_ship_is_led_to_build_one)
{
    Table *table = open_on("system");
    screen_order(table->screen, table_fleet(table, ROLE_SURVEY)->id,
                 &(Order){ORDER_SURVEY, table_body(table, "mars")}, false);
    run_to(table, table->screen->snapshot->date + 40 * ORR_DAY);
    ck_assert_ptr_null(table_text(table, "no colony ship"));
    screen_send(table->screen,
                &(Command){COMMAND_SCRAP, .fleet = table_fleet(table, ROLE_COLONY)->id});
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "worth settling"));
    ck_assert_ptr_null(table_text(table, "no colony ship"));
    screen_send(table->screen, &(Command){COMMAND_AUTOMATION,
                                          .with.governor = {AREA_SETTLING, AUTOMATION_MANUAL}});
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "no colony ship"));
    screen_open_at(table->screen, "economy", place_at(PLACE_SYSTEM, 0, 0));
    table_draw(table);
    click(table, "economy/sites/table/row.0");
    click(table, "economy/sites/card/build");
    ck_assert_int_eq(snapshot_ships_on_order(table->screen->snapshot, ROLE_COLONY), 1);
    ck_assert_uint_eq(table->screen->snapshot->empire.planned_site_count, 1);
    click(table, "economy/sites/card/plan");
    ck_assert_uint_eq(table->screen->snapshot->empire.planned_site_count, 0);
    assert_tidy(table);
}
