/* Sol against JPL Horizons and other published figures. */
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>

#define JD_2050 2469807.5

/* The worst error over every row of a Horizons table: in degrees for the Moon, and otherwise in per
 * cent of the distance. */
static double worst_error(const StarSystem *sol, const char *id, const char *path, int *rows)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "cannot open %s", path);
    char line[512];
    double date = 0, worst = 0;
    while (fgets(line, sizeof line, file)) {
        if (strstr(line, " = A.D. "))
            date = strtod(line, NULL);
        if (date == 0 || strncmp(line, " X =", 4) != 0)
            continue;
        OrrVec3 truth = equatorial_to_ecliptic((OrrVec3){strtod(line + 4, NULL),
                                                         strtod(strstr(line, "Y =") + 3, NULL),
                                                         strtod(strstr(line, "Z =") + 3, NULL)});
        OrrVec3 ours = body_place(sol, id, date);
        double error = strcmp(id, "moon") == 0
                           ? angle_between_deg(ours, truth)
                           : 100 * orr_vec3_distance(ours, truth) / orr_vec3_length(truth);
        worst = error <= worst ? worst : error;
        ++*rows;
    }
    fclose(file);
    return worst;
}

TEST(planets_and_the_moon_match_every_row_of_horizons)
{
    static const struct {
        const char *id, *file;
        double limit;
    } TABLES[] = {
        {"mercury", "truth/helio_Mercury.txt", 0.1}, {"earth", "truth/helio_EMB.txt", 0.1},
        {"mars", "truth/helio_Mars.txt", 0.1},       {"jupiter", "truth/helio_Jupiter.txt", 0.7},
        {"uranus", "truth/helio_Uranus.txt", 0.7},   {"moon", "truth/geo_Moon.txt", 3}};
    if (!test_reference_path("truth"))
        return;
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(TABLES); i++) {
        int rows = 0;
        double worst =
            worst_error(world.sol, TABLES[i].id, test_reference_path(TABLES[i].file), &rows);
        printf("%s: worst error %.4f over %d rows\n", TABLES[i].id, worst, rows);
        ck_assert_int_gt(rows, 1000);
        ck_assert_double_lt(worst, TABLES[i].limit);
    }
    fflush(stdout);
    world_close(world);
}

TEST(bodies_written_from_horizons_elements_land_on_its_vectors)
{
    enum {
        MJD,
        X,
        Y,
        Z,
        A = 7,
        Q,
        E = 10,
        I,
        NODE,
        PERI,
        M,
        PERIHELION_MJD = 18,
        COLUMNS,
        ROWS = 23
    };
    const char *path = test_reference_path("truth/elements_and_vectors.csv");
    FILE *file = path ? fopen(path, "r") : NULL;
    if (!path)
        return;
    ck_assert_ptr_nonnull(file);
    char line[1024], *data, id[16];
    size_t size;
    double rows[ROWS][COLUMNS];
    FILE *mod = open_memstream(&data, &size);
    ck_assert_ptr_nonnull(fgets(line, sizeof line, file));
    fputs("{'bodies': {", mod);
    for (int i = 0; i < ROWS; i++) {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, file));
        char *cell = strchr(line, ',');
        double *row = rows[i];
        for (int column = 0; column < COLUMNS; column++)
            row[column] = strtod(cell + 1, &cell);
        for (int form = 0; form < 2; form++) {
            fprintf(mod,
                    "'b%d': {'name': 'B', 'parent': 'sun', 'radius_km': 1, 'mass_kg': 1, 'orbit': {"
                    "'e': %.17g, 'i_deg': %.17g, 'node_deg': %.17g, 'peri_deg': %.17g, ",
                    2 * i + form, row[E], row[I], row[NODE], row[PERI]);
            if (form == 0)
                fprintf(mod, "'a_au': %.17g, 'mean_anomaly_deg': %.17g, 'epoch_jd': %.17g}},",
                        row[A], row[M], row[MJD] + 2400000.5);
            else
                fprintf(mod, "'q_au': %.17g, 'perihelion_jd': %.17g}},", row[Q],
                        row[PERIHELION_MJD] + 2400000.5);
        }
    }
    fputs("}}", mod);
    fclose(mod);
    fclose(file);

    World world = world_open(data, 1);
    double worst_au = 0;
    for (int i = 0; i < 2 * ROWS; i++) {
        const double *row = rows[i / 2];
        snprintf(id, sizeof id, "b%d", i);
        double error_au = orr_vec3_distance(body_place(world.sol, id, row[MJD] + 2400000.5),
                                            (OrrVec3){row[X], row[Y], row[Z]});
        ck_assert_double_lt(error_au, 1e-7);
        worst_au = fmax(worst_au, error_au);
    }
    printf("elements: worst error %.1e au\n", worst_au);
    fflush(stdout);
    free(data);
    world_close(world);
}

TEST(sol_has_its_planets_moons_and_small_bodies)
{
    World world = world_open(NULL, 1);
    uint32_t counts[BODY_COMET + 1] = {0};
    for (uint32_t i = 0; i < world.sol->body_count; i++) {
        counts[world.sol->bodies[i].kind]++;
        ck_assert(!world.sol->bodies[i].generated);
    }
    ck_assert_uint_eq(counts[BODY_STAR], 1);
    ck_assert_uint_eq(counts[BODY_PLANET] + counts[BODY_GIANT], 8);
    ck_assert_uint_eq(counts[BODY_DWARF], 5);
    ck_assert_uint_ge(counts[BODY_MOON], 25);
    ck_assert_uint_ge(counts[BODY_ASTEROID] + counts[BODY_COMET], 100);
    ck_assert_uint_eq(world.sol->belt_body_count, 50000);
    ck_assert(body_is_temperate(body_named(world.sol, "earth")));
    ck_assert_double_eq_tol(body_gravity(body_named(world.sol, "mars")), 0.38, 0.005);
    world_close(world);
}

/* A sidereal period is the time to face the same stars again, so it tests the three rates together.
 */
TEST(moons_keep_their_published_sidereal_periods)
{
    static const struct {
        const char *id;
        double days;
    } MOONS[] = {{"moon", 27.321661},     {"phobos", 0.31891023}, {"io", 1.769137786},
                 {"europa", 3.551181},    {"ganymede", 7.154553}, {"callisto", 16.689018},
                 {"enceladus", 1.370218}, {"titan", 15.945448},   {"miranda", 1.413479},
                 {"ariel", 2.520379},     {"umbriel", 4.144177},  {"titania", 8.705869},
                 {"oberon", 13.463237},   {"triton", 5.876854},   {"charon", 6.387223}};
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(MOONS); i++) {
        const Body *moon = body_named(world.sol, MOONS[i].id);
        ck_assert_double_eq_tol(moon->rotation_hours / 24 / MOONS[i].days, 1, 2e-6);
        double drift_deg =
            angle_between_deg(body_place(world.sol, moon->id, JD_2050),
                              body_place(world.sol, moon->id, JD_2050 + 200 * MOONS[i].days));
        double swing_deg = 4 * moon->orbit.eccentricity / ORR_DEGREE + (i == 0 ? 11 : 2);
        ck_assert_msg(drift_deg < swing_deg, "%s is %g degrees off", moon->id, drift_deg);
    }
    world_close(world);
}

/* Where the prime meridian points, from the fields that a renderer uses. */
static OrrVec3 facing(const Body *body, double julian_date)
{
    OrrVec3 pole = body->pole, x = {-pole.y, pole.x, 0};
    OrrVec3 y = {-pole.z * pole.x, -pole.z * pole.y, pole.x * pole.x + pole.y * pole.y};
    double angle = body->prime_meridian_rad +
                   2 * ORR_PI * seconds_of(julian_date) / 3600 / body->rotation_hours;
    return orr_vec3_add(orr_vec3_scale(x, cos(angle)), orr_vec3_scale(y, sin(angle)));
}

/* These moons keep one face to their planet, so the IAU's rotation model says where each is. */
TEST(locked_moons_are_where_their_published_rotation_puts_them_in_2050)
{
    static const struct {
        const char *id;
        double ra_deg, dec_deg, meridian_deg, rate_deg_day, limit_deg;
    } MOONS[] = {{"io", 268.05, 64.50, 200.39, 203.4889538, 2},
                 {"titan", 39.4827, 83.4279, 186.5855, 22.5769768, 6},
                 {"ariel", 257.43, -15.10, 156.22, -142.8356681, 2},
                 {"titania", 257.43, -15.10, 77.74, -41.3514316, 2},
                 {"oberon", 257.43, -15.10, 6.77, -26.7394932, 2},
                 {"charon", 132.993, -6.163, 122.695, 56.3625225, 2},
                 /* With the terms for its circling pole, as they stand in 2050. */
                 {"triton", 309.29, 21.81, 291.08, -61.2572637, 5}};
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(MOONS); i++) {
        double angle =
            (MOONS[i].meridian_deg + MOONS[i].rate_deg_day * (JD_2050 - 2451545)) * ORR_DEGREE;
        OrrVec3 away = orr_vec3_add(
            orr_vec3_scale(toward(MOONS[i].ra_deg + 90, 0), -cos(angle)),
            orr_vec3_scale(toward(MOONS[i].ra_deg, MOONS[i].dec_deg + 90), -sin(angle)));
        double off_deg = angle_between_deg(body_place(world.sol, MOONS[i].id, JD_2050), away);
        ck_assert_msg(off_deg < MOONS[i].limit_deg, "%s is %g degrees off", MOONS[i].id, off_deg);
    }
    world_close(world);
}

TEST(bodies_face_the_right_way)
{
    World world = world_open(NULL, 1);
    const double equinox_noon = 2469886.0; /* 2050-03-20T12:00: the Sun is over Greenwich */
    const char *const ids[] = {"earth", "moon", "europa", "oberon"};
    for (size_t i = 0; i < ORR_COUNT(ids); i++) {
        OrrVec3 to_parent = orr_vec3_scale(body_place(world.sol, ids[i], equinox_noon), -1);
        ck_assert_double_lt(
            angle_between_deg(facing(body_named(world.sol, ids[i]), equinox_noon), to_parent),
            i == 1 ? 10 : 3);
    }
    ck_assert_double_eq_tol(
        angle_between_deg(body_named(world.sol, "earth")->pole, (OrrVec3){0, 0, 1}), 23.44, 0.01);
    world_close(world);
}

TEST(halley_is_back_in_the_summer_of_2061)
{
    World world = world_open(NULL, 1);
    ck_assert_double_eq_tol(orr_vec3_length(body_place(world.sol, "halley", 2474034.2)), 0.593,
                            0.02);
    ck_assert_double_gt(orr_vec3_length(body_place(world.sol, "halley", JD_2050)), 20);
    world_close(world);
}

static const Belt *belt_named(const StarSystem *system, const char *id)
{
    const Belt *belt = system->belts;
    while (strcmp(belt->id, id) != 0)
        ck_assert(++belt < system->belts + system->belt_count);
    return belt;
}

static uint32_t count_near_period(const StarSystem *sol, double jupiter_years)
{
    const Belt *belt = belt_named(sol, "main-belt");
    uint32_t count = 0;
    for (uint32_t i = belt->first; i < belt->first + belt->count; i++) {
        double years = 2 * ORR_PI / sol->belt_bodies[i].mean_motion_rad_s / 31557600;
        count += fabs(years / 11.862 / jupiter_years - 1) < 0.004;
    }
    return count;
}

TEST(the_main_belt_has_gaps_at_jupiters_resonances)
{
    World world = world_open(NULL, 1);
    const double resonances[] = {1.0 / 3, 2.0 / 5, 3.0 / 7, 1.0 / 2};
    for (size_t i = 0; i < ORR_COUNT(resonances); i++) {
        ck_assert_uint_lt(count_near_period(world.sol, resonances[i]), 10);
        ck_assert_uint_gt(count_near_period(world.sol, resonances[i] * 0.96), 200);
    }
    world_close(world);
}

static double lead_deg(const StarSystem *sol, BodyId body, double time_s)
{
    OrrVec3 ours = atlas_position(sol, body, time_s),
            jupiter = atlas_position(sol, atlas_find_body(sol, "jupiter"), time_s);
    return remainder(atan2(ours.y, ours.x) - atan2(jupiter.y, jupiter.x), 2 * ORR_PI) / ORR_DEGREE;
}

TEST(trojans_stay_with_jupiter_for_centuries)
{
    World world = world_open(NULL, 1);
    const StarSystem *sol = world.sol;
    BodyId greeks = sol->body_count + belt_named(sol, "greek-camp")->first;
    BodyId trojans = sol->body_count + belt_named(sol, "trojan-camp")->first;
    for (int years = 0; years <= 300; years += 100) {
        double time_s = seconds_of(JD_2050 + 365.25 * years);
        for (uint32_t i = 0; i < 100; i++) {
            ck_assert_double_eq_tol(lead_deg(sol, greeks + i, time_s), 60, 50);
            ck_assert_double_eq_tol(lead_deg(sol, trojans + i, time_s), -60, 50);
        }
        ck_assert_double_eq_tol(lead_deg(sol, atlas_find_body(sol, "hektor"), time_s), 60, 40);
        ck_assert_double_eq_tol(lead_deg(sol, atlas_find_body(sol, "patroclus"), time_s), -60, 40);
    }
    world_close(world);
}

TEST(a_belt_body_is_one_body_however_it_is_asked_for)
{
    World world = world_open(NULL, 1);
    const StarSystem *sol = world.sol;
    double time_s = seconds_of(JD_2050);
    for (uint32_t i = sol->belt_body_count - 1; i < sol->belt_body_count; i -= 499) {
        const BeltBody *small = &sol->belt_bodies[i];
        double mean = small->mean_anomaly_rad + small->mean_motion_rad_s * time_s, anomaly = mean;
        for (int step = 0; step < 60; step++)
            anomaly = mean + small->eccentricity * sin(anomaly);
        double along = cos(anomaly) - small->eccentricity;
        OrrVec3 place = atlas_position(sol, sol->body_count + i, time_s);
        ck_assert_double_eq_tol(
            place.z, along * small->major_au[2] + sin(anomaly) * small->minor_au[2], 1e-10);

        Body scratch;
        const Body *body = atlas_body(sol, sol->body_count + i, &scratch);
        ck_assert(body->generated && body_is_solid(body));
        ck_assert_uint_eq(atlas_find_body(sol, body->id), sol->body_count + i);
        ck_assert_double_lt(orr_vec3_distance(orr_orbit_position(&body->orbit, time_s), place),
                            3e-7 * orr_vec3_length(place));
    }
    ck_assert_uint_eq(atlas_find_body(sol, "main-belt-0"), NO_BODY);
    ck_assert_uint_eq(atlas_find_body(sol, "main-belt-30001"), NO_BODY);
    world_close(world);
}

TEST(no_two_bodies_part_faster_than_their_speed_limit)
{
    World world = world_open(NULL, 1);
    const StarSystem *sol = world.sol;
    for (BodyId body = 0; body < sol->body_count + 40; body++) {
        BodyId other = body % 2 ? atlas_find_body(sol, "europa") : 0;
        double limit = atlas_speed_limit(sol, body, other == 0 ? NO_BODY : other), fastest = 0;
        for (int step = 0; step < 50; step++) {
            double time_s = seconds_of(JD_2050 + 97.3 * step);
            OrrVec3 before =
                orr_vec3_sub(atlas_position(sol, body, time_s), atlas_position(sol, other, time_s));
            OrrVec3 after = orr_vec3_sub(atlas_position(sol, body, time_s + 600),
                                         atlas_position(sol, other, time_s + 600));
            fastest = fmax(fastest, orr_vec3_distance(before, after) / 600);
        }
        ck_assert_double_le(fastest, limit);
    }
    /* What a planet and its moon share does not count: the Moon moves at about 1 km/s. */
    double moon_km_s = KM_PER_AU * atlas_speed_limit(sol, atlas_find_body(sol, "moon"),
                                                     atlas_find_body(sol, "earth"));
    ck_assert_double_eq_tol(moon_km_s, 1.1, 0.05);
    world_close(world);
}

TEST(the_sky_has_sirius_white_and_betelgeuse_orange)
{
    World world = world_open(NULL, 1);
    uint32_t count, found = 0;
    const SkyStar *stars = content_sky(world.content, &count);
    ck_assert_uint_gt(count, 8000);
    for (const SkyStar *star = stars; star < stars + count && star->magnitude < 1; star++) {
        OrrVec3 direction = {star->direction[0], star->direction[1], star->direction[2]};
        if (angle_between_deg(direction, toward(101.287, -16.716)) < 0.05)
            found += star->magnitude < -1.4 && star->colour[2] > star->colour[0];
        if (angle_between_deg(direction, toward(88.793, 7.407)) < 0.05)
            found += star->colour[2] < 0.6 * star->colour[0];
    }
    ck_assert_uint_eq(found, 2);
    world_close(world);
}
