/* Features, roles and terraforming on the screens, worked as a player would. */
#include "game/client/table.h"
#include "game/content/colony_roles.h"
#include "game/content/kinds.h"
#include "game/sim/economy/colonies.h"
#include "game/sim/galaxy/ground.h"
#include "support/base_game.h"

#include <string.h>

static void develop_sol(OrrSystem *sol, void *context)
{
    const Table *table = context;
    const Sim *sim = sim_of(sol);
    BuildingCount homes = {rules_find(sim->rules, "buildings", "habitat"), 2};
    colony_appear(sol, table_body(table, "mars").index, PLAYER, 200000, &homes, 1);
    colony_appear(sol, table_body(table, "moon").index, PLAYER, 200000, &homes, 1);
    Ground *titan =
        orr_entity_get(sol, ground_entity(sol, table_body(table, "titan").index), HAS_GROUND);
    titan->surveyed_by |= empire_bit(PLAYER);
}

static Table *open_at(const char *screen, const char *body)
{
    Table *table = table_open((TableDef){.whole_game = true});
    orr_pulse_edit(table->sim->pulse, 0, develop_sol, table);
    table_run(table, 1);
    screen_open_at(table->screen, screen, table_body(table, body));
    table_draw(table);
    return table;
}

static const Colony *colony_on(const Table *table, const char *body)
{
    return snapshot_colony(table->screen->snapshot, table_body(table, body));
}

TEST(a_colony_shows_its_features_and_why_it_has_its_role_which_two_clicks_change)
{
    Table *table = open_at("colony", "moon");
    ck_assert_ptr_nonnull(table_text(table, "Role: Laboratory"));
    ck_assert_ptr_nonnull(table_text(table, "Taken for a feature: Quiet sky"));
    ck_assert_ptr_nonnull(table_text(table, "Lava tubes"));
    table_assert_nothing_clipped(table);
    table_click(table, "colony/role");
    table_assert_all_worded(table);
    ck_assert(table_widget(table, "colony/roles/terraforming")->disabled);
    table_click(table, "colony/roles/depot");
    ck_assert_ptr_nonnull(table_text(table, "Role: Fuel depot"));
    ck_assert_int_eq(colony_on(table, "moon")->target[GOOD_FUEL], 1000);

    table_click(table, "colony/stock/target.iron/more");
    ck_assert(colony_on(table, "moon")->is_by_hand[GOOD_IRON]);
    table_click(table, "colony/stock/role_targets");
    ck_assert_int_eq(colony_on(table, "moon")->target[GOOD_IRON], 0);
}

TEST(the_page_of_terraforming_appears_with_the_technology_and_one_click_begins_it)
{
    Table *table = open_at("colony", "mars");
    ck_assert_ptr_null(orr_ui_find(table->screen->ui, "colony/catalogue/2"));
    Empire *empire = empire_of(table->sim, PLAYER);
    empire->techs[rules_find(table->sim->rules, "technologies", "terraforming")] = true;
    empire->tech_count++;
    table_run(table, 1);
    table_click(table, "colony/catalogue/2");
    ck_assert_ptr_nonnull(table_text(table, "Open water"));
    table_assert_nothing_clipped(table);
    table_assert_all_worded(table);
    table_click(table, "colony/climate/terraform");
    const Colony *mars = colony_on(table, "mars");
    ck_assert_int_eq(mars->queues[QUEUE_BUILDINGS].projects[0].count, 9);
    ck_assert_str_eq(table->sim->rules->colony_roles[mars->role].id, "terraforming");
    ck_assert_ptr_nonnull(table_text(table, "all the terraformers that it can use"));
}

TEST(features_are_in_the_list_of_sites_on_the_card_and_in_the_log)
{
    Table *table = open_at("economy", "titan");
    table_click(table, "economy/page/3");
    ck_assert_ptr_nonnull(table_text(table, "Hydrocarbon lakes"));
    table_assert_all_worded(table);
    screen_go_to(table->screen, table_body(table, "titan"));
    table_draw(table);
    ck_assert_ptr_nonnull(table_text(table, "+150% refining"));
    Event survey = {.kind = EVENT_BODY_SURVEYED, .place = table_body(table, "titan")};
    ck_assert_ptr_nonnull(
        strstr(words_event(table->screen, &survey), "Features: Hydrocarbon lakes."));
}
