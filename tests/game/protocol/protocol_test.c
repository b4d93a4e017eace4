#include "game/content/content.h"
#include "game/protocol/snapshot.h"
#include "game/rules/places.h"
#include "game/rules/route.h"
#include "support/base_game.h"
#include "support/test.h"

static const PartDef parts[] = {
    {.kind = PART_ENGINE,
     .tier = 1,
     .tech = NO_RECORD,
     .mass_t = 400,
     .cost_t = {[GOOD_IRON] = 100},
     .figures = {[FIGURE_THRUST] = 500, [FIGURE_BURN] = 500}},
    {.kind = PART_TANK,
     .tier = 1,
     .tech = NO_RECORD,
     .mass_t = 100,
     .cost_t = {[GOOD_IRON] = 20},
     .figures[FIGURE_TANK] = 50},
    {.kind = PART_ENGINE,
     .tier = 2,
     .tech = 0,
     .mass_t = 400,
     .cost_t = {[GOOD_IRON] = 150, 50},
     .figures[FIGURE_THRUST] = 800},
};
static const FigureDef figures[FIRST_MODDED_FIGURE];
static const RoleDef roles[FIRST_MODDED_ROLE];
static const PartKindDef part_kinds[FIRST_MODDED_PART_KIND];
static const Rules rules = {
    .good_count = GOOD_COUNT,
    .mineral_count = 4,
    .figures = figures,
    .figure_count = ORR_COUNT(figures),
    .roles = roles,
    .part_kinds = part_kinds,
    .parts = parts,
    .part_count = 3,
    .campaign = {.fleets = {.hull_t = 100, .refit_cost_share = 0.5, .danger_detour_jumps = 6},
                 .combat = {.tonnes_per_hit_point = 10, .reload_rounds = 1}}};
static const Design runner = {{.text = "Runner"}, {{0, 2}, {1, 1}}, 2};

TEST(a_designs_speed_range_and_cost_follow_from_its_parts)
{
    ShipStats stats = design_stats(&rules, &runner, NULL);
    ck_assert(stats.mass_t == 1000 && stats.work == 220 && stats.strength == 0);
    ck_assert_double_eq(stats.speed_km_s, 1000);
    ck_assert_double_eq(design_range_au(&stats), 50);
    ck_assert_double_eq(design_stats(&rules, &runner, (uint8_t[DESIGN_PART_LIMIT]){1}).speed_km_s,
                        500);
}

TEST(an_upgrade_takes_known_tiers_and_the_next_mark_and_a_refit_pays_for_new_parts_alone)
{
    Empire empire = {.techs = (bool[1]){false}};
    Design upgrade, third = runner;
    ck_assert(!design_upgrade(&rules, &empire, &runner, &upgrade));
    empire.techs[0] = true;
    strcpy(third.name.text, "Runner III");
    ck_assert(design_upgrade(&rules, &empire, &third, &upgrade));
    ck_assert_str_eq(upgrade.name.text, "Runner IV");
    int64_t cost_t[GOOD_LIMIT];
    ck_assert_int_eq(design_refit_cost(&rules, &runner, &upgrade, cost_t), 200);
    ck_assert(cost_t[GOOD_IRON] == 150 && cost_t[GOOD_SILICON] == 50);
}

TEST(a_route_goes_round_known_danger_and_closed_borders)
{
    /* A ring of five: point 0 leads on, and point 1 back. */
    Chart charts[5] = {0};
    for (SystemId id = 0; id < 5; id++) {
        memset(charts[id].links, 0xFF, sizeof charts[id].links);
        charts[id].links[0] = (id + 1) % 5;
        charts[id].links[1] = (id + 4) % 5;
        charts[id].arrivals[0] = 1;
    }
    Router router = {.charts = charts, .system_count = 5, .detour_jumps = 6};
    Routes routes;
    route_find(router, 2, &routes);
    ck_assert(routes.cost[0] == 2 && routes.point[0] == 0);
    charts[1].danger = 1;
    route_find(router, 2, &routes);
    ck_assert(routes.cost[0] == 3 && routes.point[0] == 1);
    ck_assert(place_equal(route_way_out(router, 0, 2), place_at(PLACE_POINT, 0, 1)));
    ck_assert(place_equal(route_way_out(router, 1, 2), place_at(PLACE_POINT, 1, 0)));
    charts[1].danger = 0;
    charts[1].holder = charts[2].holder = 1 << 3;
    router.closed = 1 << 2;
    ck_assert_uint_eq(route_way_out(router, 0, 2).index, 0);
    router.closed |= 1 << 3;
    ck_assert_uint_eq(route_way_out(router, 0, 2).index, 1);
}

TEST(an_intercept_leads_a_crossing_target_and_gives_up_on_a_faster_one)
{
    Trajectory leg;
    Drive drive = {5e-6, 5e-7, INFINITY};
    OrrVec3 origin = {0, 0, 0}, target = {4, 0, 0};
    ck_assert(
        trajectory_intercept(NULL, drive, origin, 0, NO_BODY, target, (OrrVec3){0, 3e-6, 0}, &leg));
    ck_assert(leg.arrive >= 1000000 && leg.arrive <= 1000003); /* a 3-4-5 triangle */
    ck_assert(!trajectory_intercept(NULL, drive, origin, 0, NO_BODY, target, (OrrVec3){6e-6, 0, 0},
                                    &leg));
}

TEST(the_base_game_has_the_promised_breadth_and_only_earth_is_fit_to_live_on)
{
    Content *content = content_load(&(ContentDef){0}, NULL);
    const Rules *base = content_rules(content);
    ck_assert(base->tech_count >= 80 && base->line_count == 6 && base->anomaly_count >= 12);
    ck_assert(base->preset_count >= 8 && base->temperament_count == 3);
    bool unlocks[TECH_LIMIT] = {false}, kinds[PART_KIND_LIMIT] = {false};
    uint32_t unlocking = 0, kind_count = 0;
    for (const PartDef *part = base->parts; part < base->parts + base->part_count; part++) {
        kind_count += !kinds[part->kind];
        kinds[part->kind] = true;
        if (part->tech != NO_RECORD) {
            unlocking += !unlocks[part->tech];
            unlocks[part->tech] = true;
        }
    }
    uint32_t changing_rules = 0;
    for (uint32_t i = 0; i < base->tech_count; i++)
        changing_rules += base->techs[i].effect[0] != '\0';
    ck_assert(kind_count >= 12 && unlocking >= 14 && 3 * changing_rules >= base->tech_count);
    for (const PresetDef *preset = base->presets; preset < base->presets + base->preset_count;
         preset++) {
        if (preset->hidden)
            continue; /* a faction's */
        Design design = {{.text = "Preset"}, .part_count = preset->part_count};
        memcpy(design.parts, preset->parts, sizeof design.parts);
        ck_assert_int_eq(design_check(base, &(Empire){.techs = (bool[TECH_LIMIT]){false}}, &design),
                         REASON_NONE);
    }
    Atlas *atlas = atlas_create(content, 1, 2);
    const StarSystem *sol = &atlas->systems[0];
    for (const Body *body = sol->bodies; body < sol->bodies + sol->body_count; body++) {
        double habitability = colony_habitability(base, body).total;
        ck_assert_msg(strcmp(body->id, "earth") == 0 ? habitability > 0.95 : habitability == 0,
                      "%s", body->id);
    }
    atlas_destroy(atlas);
    content_destroy(content);
}
