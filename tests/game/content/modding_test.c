/* What a modder does to bodies and systems, rightly and wrongly. */
#include "fixture.h"

#include <stdio.h>

#define ROCK "'name': 'Rock', 'radius_km': 900, 'mass_kg': 1e9"
#define FLAT "'i_deg': 0, 'node_deg': 0, 'peri_deg': 0"
#define CIRCLE "'orbit': {'a_au': 1, 'e': 0, " FLAT ", 'mean_anomaly_deg': 0, 'epoch_jd': 2451545}"
#define CONIC(e) "'orbit': {'q_au': 1, 'e': " #e ", " FLAT ", 'perihelion_jd': 2451545}"

/* Gauss's constant: the mean motion at 1 au, in radians a day. */
static const double GAUSS = 0.01720209895;

TEST(a_mod_patches_mars_and_adds_vulcan)
{
    World plain = world_open(NULL, 1),
          world = world_open(
              "{'bodies': {'mars': {'radius_km': 4000},"
              " 'vulcan': {'name': 'Vulcan', 'parent': 'sun', 'radius_km': 900, 'mass_kg': 1.5e22,"
              "  'map': 'textures/vulcan.png', 'orbit': {'a_au': 0.14, 'e': 0.02, 'i_deg': 12,"
              "  'node_deg': 13, 'peri_deg': 0, 'mean_anomaly_deg': 0, 'epoch_jd': 2451545.0}}}}",
              1);
    const Body *mars = body_named(world.sol, "mars"), *vulcan = body_named(world.sol, "vulcan");
    ck_assert(mars->radius_km == 4000 && mars->mass_kg == body_named(plain.sol, "mars")->mass_kg);
    ck_assert(orr_vec3_distance(body_place(world.sol, "mars", 2470000),
                                body_place(plain.sol, "mars", 2470000)) == 0);

    ck_assert(vulcan->kind == BODY_PLANET && vulcan->parent == 0 && !vulcan->generated);
    ck_assert_str_eq(vulcan->look.map, "textures/vulcan.png");
    ck_assert_double_eq_tol(vulcan->temperature_k, 700, 50);
    OrrVec3 node = {cos(13 * ORR_DEGREE), sin(13 * ORR_DEGREE), 0};
    double half_year_days = ORR_PI / GAUSS * pow(0.14, 1.5);
    ck_assert_double_lt(
        orr_vec3_distance(body_place(world.sol, "vulcan", 2451545), orr_vec3_scale(node, 0.1372)),
        1e-12);
    ck_assert_double_lt(orr_vec3_distance(body_place(world.sol, "vulcan", 2451545 + half_year_days),
                                          orr_vec3_scale(node, -0.1428)),
                        1e-8);
    world_close(plain);
    world_close(world);
}

TEST(two_bodies_share_an_orbit_and_every_conic_is_right)
{
    World world = world_open(
        "{'bodies': {'twin': {" ROCK ", 'parent': 'sun', " CIRCLE "}, 'circle': {" ROCK
        ", 'parent': 'sun', " CIRCLE "},"
        " 'needle': {" ROCK
        ", 'parent': 'sun', " CONIC(0.999) "}, 'parabola': {" ROCK ", 'parent': 'sun', " CONIC(
            1) "},"
               " 'hyperbola': {" ROCK ", 'parent': 'sun', " CONIC(3) "}}}",
        1);
    /* A quarter turn from perihelion, each is at (0, 1 + e). The times are Kepler's and Barker's.
     */
    double closed = acos(0.999), open = acosh(3);
    const struct {
        const char *id;
        double e, radians;
    } cases[] = {{"twin", 0, ORR_PI / 2},
                 {"circle", 0, ORR_PI / 2},
                 {"needle", 0.999, (closed - 0.999 * sin(closed)) * pow(1000, 1.5)},
                 {"parabola", 1, sqrt(2) * 4 / 3},
                 {"hyperbola", 3, (3 * sinh(open) - open) * pow(0.5, 1.5)}};
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrVec3 place = body_place(world.sol, cases[i].id, 2451545 + cases[i].radians / GAUSS);
        ck_assert_double_lt(orr_vec3_distance(place, (OrrVec3){0, 1 + cases[i].e, 0}), 1e-8);
        ck_assert(isfinite(orr_vec3_length(body_place(world.sol, cases[i].id, 5373484))));
    }
    world_close(world);
}

TEST(each_fault_is_an_error_by_name)
{
    static const char *const CASES[][2] = {
        {"{'bodies': {'mars': {'orbit': {'a_au': 0}}}}",
         "bodies.mars.orbit.a_au: 0 is out of range"},
        {"{'bodies': {'mars': {'orbit': {'e': 1}}}}",
         "bodies.mars.orbit.e: with e of 1 or more, an orbit needs \"q_au\""},
        {"{'bodies': {'mars': {'orbit': {'q_au': 1}}}}", "bodies.mars.orbit: needs exactly one of"},
        {"{'bodies': {'halley': {'orbit': {'epoch_jd': 0}}}}", "bodies.halley.orbit: needs either"},
        {"{'bodies': {'borisov': {'orbit': {'per_century': {'e': 0.1}}}}}",
         "bodies.borisov.orbit: the rate"},
        {"{'bodies': {'marz': {'radius_km': 1}}}", "Did you mean \"mars\"?"},
        {"{'bodies': {'mars': {'radius': 1}}}",
         "bodies.mars.radius: unknown key. Did you mean \"radius_km\"?"},
        {"{'bodeis': {}}", "Did you mean \"bodies\"?"},
        {"{'bodies': {'mars': {'map': '../a.png'}}}",
         "bodies.mars.map: ../a.png: a path in a mod may not"},
        {"{'bodies': {'selene': {" ROCK ", 'parent': 'eart'}}}",
         "bodies.selene.parent: no \"eart\" among the bodies. Did you mean \"earth\"?"},
        {"{'bodies': {'mars': {'parent': 'mars'}}}",
         "bodies.mars.parent: a body cannot orbit itself: mars orbits mars"},
        {"{'bodies': {'earth': {'parent': 'moon'}}}",
         "bodies.earth.parent: a body cannot orbit itself: earth orbits moon orbits earth"},
        {"{'bodies': {'rock': {" ROCK ", 'parent': 'sun'}}}", "bodies.rock: needs \"orbit\""},
        {"{'bodies': {'rock': {" ROCK ", " CIRCLE "}}}", "bodies.rock: needs a \"parent\""},
        {"{'bodies': {'rock': {" ROCK "}}}", "bodies.rock: needs a \"parent\", or a system"},
        {"{'systems': {'sirius': {'star': 'mars'}}}",
         "systems.sirius.star: \"mars\" must be a star"},
        {"{'systems': {'sirius': {'distance_pc': 0}}}",
         "systems.sirius.distance_pc: must be above 0"},
        {"{'systems': {'sol': {'distance_pc': 1}}}", "one system must be home"},
        {"{'belts': {'main-belt': {'outer_au': 1}}}", "belts.main-belt: outer_au is less"},
        {"{'belts': {'main-belt': {'follows': 'moon'}}}",
         "belts.main-belt.follows: \"moon\" must be"},
        {"{'belts': {'main-belt': {'count': 2000000}}}",
         "belts.main-belt.count: all belts together"},
        {"{'rules': {'campaign': {'start': {'home': 'eart'}}}}",
         "rules.campaign.start.home: Sol has no solid body \"eart\". Did you mean \"earth\"?"},
        {"{'rules': {'campaign': {'start': {'home': 'jupiter'}}}}", "no solid body \"jupiter\""},
        {"{'rules': {'campaign': {'start': {'systems': 2, 'rivals': 2}}}}",
         "rules.campaign.start: 2 rivals need at least 3 systems"},
        {"{'galaxy': {'default': {'name_ends': []}}}", "needs at least one start and one end"}};
    for (size_t i = 0; i < ORR_COUNT(CASES); i++) {
        const char *error = world_error(CASES[i][0]);
        assert_contains(error, CASES[i][1]);
        assert_contains(error, "/data/a.json: ");
    }
}

TEST(a_mods_system_is_in_even_a_small_galaxy_and_is_topped_up)
{
    World world = world_open(
        "{'systems': {'far': {'name': 'Far', 'star': 'far', 'distance_pc': 400},"
        "  'bare': {'name': 'Bare', 'star': 'bare', 'distance_pc': 500, 'complete': true}},"
        " 'bodies': {'far': {'name': 'Far', 'radius_km': 7e5, 'mass_kg': 2e30},"
        "  'bare': {'name': 'Bare', 'radius_km': 7e5, 'mass_kg': 2e30},"
        "  'far-minor-1': {" ROCK ", 'parent': 'far', " CIRCLE "}}}",
        5);
    const StarSystem *far = &world.atlas->systems[3], *bare = &world.atlas->systems[4];
    ck_assert_str_eq(far->id, "far");
    ck_assert_uint_ge(far->body_count, 6);
    ck_assert(!body_named(far, "far-minor-1")->generated);
    ck_assert(body_named(far, "far-minor-1-2")->generated);
    ck_assert_uint_eq(bare->body_count, 5);
    world_close(world);
}

TEST(a_mod_replaces_strings_and_the_sky)
{
    test_write_file("strings/en/more.json", "{\"test.greeting\": \"Hello\"}");
    test_write_file("sky/stars.txt", "# one star\r\n0 0 100 0\r\n");
    World world = world_open("{}", 1);
    ck_assert_str_eq(content_string(world.content, "test.greeting"), "Hello");
    ck_assert_str_eq(content_string(world.content, "test.missing"), "test.missing");
    uint32_t count;
    ck_assert(content_sky(world.content, &count)->direction[0] == 1 && count == 1);
    world_close(world);
    test_write_file("sky/stars.txt", "0 0 100 0\n0 0 1.5 0\n");
    assert_contains(world_error("{}"), "sky/stars.txt:2:1: a star is four whole numbers");
}
