/* The galaxy chart. */
#include "game/client/screens/galaxy/galaxy.h"
#include "game/client/shell/shell.h"
#include "game/client/table.h"

#include <orrery/text.h>

static OrrVec2 star_at(const Table *table, SystemId system)
{
    return ((const GalaxyChart *)table->screen->state)->spots[system];
}

static SystemId star_called(const Table *table, const char *name)
{
    for (SystemId id = 0; id < table->screen->atlas->system_count; id++)
        if (strcmp(table->screen->atlas->systems[id].name, name) == 0)
            return id;
    ck_abort_msg("no star %s", name);
}

static void settle(Table *table)
{
    for (int i = 0; i < 30 && client_status(table->client).busy; i++)
        table_wait(table, 0.05);
}

/* Galactic longitudes: Ross 154 is at 11 degrees, Sirius at 227 and Kruger 60 at 105. */
TEST(stars_lie_in_their_real_directions_with_the_galactic_centre_to_the_right)
{
    Table *table = table_open((TableDef){.flags.screen = "galaxy"});
    OrrVec2 sol = star_at(table, 0), ross = star_at(table, star_called(table, "Ross 154"));
    OrrVec2 sirius = star_at(table, star_called(table, "Sirius"));
    OrrVec2 kruger = star_at(table, star_called(table, "Kruger 60"));
    ck_assert(ross.x - sol.x > 4 * fabsf(ross.y - sol.y));
    ck_assert(sirius.x < sol.x && sirius.y > sol.y);
    ck_assert(kruger.x < sol.x && sol.y - kruger.y > sol.x - kruger.x);
}

TEST(the_wheel_zooms_at_the_cursor)
{
    Table *table = table_open((TableDef){.flags.screen = "galaxy"});
    OrrVec2 before = star_at(table, 5), sol = star_at(table, 0);
    table_point(table, "galaxy/star.5");
    table->input.wheel_y = 3;
    table_draw(table);
    settle(table);
    ck_assert_float_eq_tol(star_at(table, 5).x, before.x, 1);
    ck_assert_float_eq_tol(star_at(table, 5).y, before.y, 1);
    ck_assert(fabsf(star_at(table, 0).x - before.x) > 1.5f * fabsf(sol.x - before.x));
}

TEST(a_right_click_sends_the_selected_fleet_to_another_star)
{
    Table *table = table_open((TableDef){.flags.screen = "galaxy", .years = 6});
    const Fleet *fleet = table_fleet(table, ROLE_FREIGHTER);
    FleetId id = fleet->id;
    const SystemView *visited = table->screen->snapshot->systems;
    ck_assert_uint_gt(table->screen->snapshot->system_count, 1);
    SystemId target = visited[visited[0].id == fleet->system].id;
    screen_select(table->screen, place_of_fleet(fleet));
    char star[32];
    table_point(table, orr_text_format(star, sizeof star, "galaxy/star.%u", target));
    table_draw(table);
    ck_assert(table_text(table, "Arrives"));
    table_press(table, ORR_MOUSE_RIGHT);
    fleet = snapshot_fleet(table->screen->snapshot, id);
    ck_assert_uint_eq(fleet->order_count, 1);
    ck_assert_uint_eq(fleet->orders[0].place.system, target);

    for (int overlay = OVERLAY_THREAT; overlay < FIRST_MODDED_OVERLAY; overlay++) {
        table_click(table, orr_text_format(star, sizeof star, "galaxy/overlay/%d", overlay));
        table_assert_all_worded(table);
        table_assert_nothing_clipped(table);
    }
    ck_assert(table_text(table, "Supply is how near"));
}

TEST(every_overlay_can_be_chosen_from_every_other)
{
    Table *table = table_open((TableDef){.flags.screen = "galaxy", .years = 10});
    for (int pair = 0; pair < FIRST_MODDED_OVERLAY * FIRST_MODDED_OVERLAY * 2; pair++) {
        char id[32];
        int overlay = pair % 2 ? pair / 2 % FIRST_MODDED_OVERLAY : pair / 2 / FIRST_MODDED_OVERLAY;
        table_click(table, orr_text_format(id, sizeof id, "galaxy/overlay/%d", overlay));
        ck_assert_int_eq(((const GalaxyChart *)table->screen->state)->overlay, overlay);
        ck_assert_float_le(galaxy_disc_radius(table->screen, 0), 60);
    }
}

TEST(a_system_says_who_owns_it_and_whether_our_warships_may_be_there)
{
    Table *table = table_open((TableDef){.flags.screen = "galaxy"});
    ck_assert(table_text(table, "Owner") && !table_text(table, "Passage"));
    Snapshot snapshot = *table->screen->snapshot;
    SystemView sol = snapshot.systems[0];
    Fleet warship = sol.fleets[0];
    Standing standings[EMPIRE_LIMIT];
    snapshot.standings =
        memcpy(standings, snapshot.standings, snapshot.empire.empire_count * sizeof *standings);
    snapshot.systems = &sol;
    warship.stats.strength = 100;
    sol.fleets = &warship;
    sol.fleet_count = 1;
    sol.owner = 1;
    standings[1].trespass = (Trespass){100, 0, 5};
    client_show(table->client, &snapshot, table->client->campaign_view.clock);
    table_draw(table);
    ck_assert(table_text(table, "Closed to your warships"));
    ck_assert(table_text(table, "Your warships are trespassing here"));
    table_assert_nothing_clipped(table);

    standings[1].trespass = (Trespass){0};
    standings[1].passage =
        (Deadline){true, orr_date_to_time((OrrDate){.year = 2061, .month = 3, .day = 4})};
    table_draw(table);
    ck_assert(table_text(table, "Until 4 Mar 2061") && !table_text(table, "are trespassing"));
    table_close();
}
