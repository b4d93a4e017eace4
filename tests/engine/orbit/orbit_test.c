#include "support/test.h"

#include <orrery/date.h>
#include <orrery/orbit.h>
#include <orrery/random.h>

#include <stdio.h>
#include <stdlib.h>

static const double sun_gm_au3_day2 = 2.9591220828559115e-4;
static const double eccentricities[] = {0,        1e-9, 0.0167,   0.2,   0.5, 0.9, 0.999,
                                        1 - 1e-6, 1,    1 + 1e-6, 1.001, 1.2, 3,   1000};

/* Kepler's equation forwards, in long double: from an anomaly to its mean anomaly and place. */
static double place_of_anomaly(long double e, long double anomaly, OrrVec3 *place)
{
    if (e == 1) {
        *place = (OrrVec3){1 - anomaly * anomaly, 2 * anomaly, 0};
        return anomaly + anomaly * anomaly * anomaly / 3;
    }
    long double axis = 1 / (1 - e), minor = sqrtl(fabsl((1 + e) * axis));
    long double sine = e < 1 ? sinl(anomaly) : sinhl(anomaly);
    long double cosine = e < 1 ? cosl(anomaly) : coshl(anomaly);
    *place = (OrrVec3){axis * (cosine - e), minor * sine, 0};
    return e < 1 ? anomaly - e * sine : e * sine - anomaly;
}

TEST(every_conic_is_solved_to_a_part_in_a_trillion_of_the_distance)
{
    OrrRandom random = {1};
    for (size_t i = 0; i < ORR_COUNT(eccentricities); i++)
        for (int sample = 0; sample < 5000; sample++) {
            double e = eccentricities[i], reach = e < 1 ? ORR_PI : 30;
            double anomaly =
                orr_random_between(&random, -reach, reach) / exp2(sample % 2 ? sample % 25 : 0);
            OrrVec3 place;
            OrrOrbit orbit = {.periapsis = 1,
                              .eccentricity = e,
                              .mean_anomaly_rad = place_of_anomaly(e, anomaly, &place)};
            double miss =
                orr_vec3_distance(orr_orbit_position(&orbit, 0), place) / orr_vec3_length(place);
            if (!(miss < 1e-12))
                ck_abort_msg("e = %.17g, anomaly %.17g: off by %g", e, anomaly, miss);
        }
}

TEST(many_turns_lose_no_precision)
{
    if (test_needs_posix("a C library whose sine is exact"))
        return;
    OrrOrbit orbit = {.periapsis = 1, .mean_motion_rad_s = 1};
    for (int power = 0; power < 200; power++) {
        double time_s = -pow(1.3, power);
        OrrVec3 expected = {cosl(time_s), sinl(time_s), 0};
        ck_assert_double_lt(orr_vec3_distance(orr_orbit_position(&orbit, time_s), expected), 1e-14);
    }
}

static OrrVec3 comet_after(double eccentricity, double days)
{
    OrrOrbit orbit = {.periapsis = 0.5,
                      .eccentricity = eccentricity,
                      .mean_motion_rad_s =
                          orr_orbit_mean_motion(sun_gm_au3_day2, 0.5, eccentricity)};
    return orr_orbit_position(&orbit, days);
}

TEST(orbits_next_to_a_parabola_follow_the_parabola)
{
    for (int days = -4000; days <= 4000; days += 125) {
        OrrVec3 place = comet_after(1, days);
        ck_assert_double_lt(orr_vec3_distance(comet_after(nextafter(1, 0), days), place), 1e-12);
        ck_assert_double_lt(orr_vec3_distance(comet_after(nextafter(1, 2), days), place), 1e-12);
    }
}

TEST(elements_give_the_vectors_that_horizons_gives)
{
    const char *path = test_reference_path("truth/elements_and_vectors.csv");
    if (!path)
        return;
    enum { MJD, X, Y, Z, Q = 8, E = 10, TILT, NODE, ARGUMENT, MEAN, TRUE_ANOMALY, MOTION, COLUMNS };
    FILE *file = fopen(path, "r");
    char line[1024];
    int rows = 0;
    ck_assert(file && fgets(line, sizeof line, file));
    for (; fgets(line, sizeof line, file); rows++) {
        double v[COLUMNS];
        char *cursor = line;
        for (int column = 0; column < COLUMNS; column++)
            v[column] = strtod(strchr(cursor, ',') + 1, &cursor);
        OrrOrbit orbit = {v[Q],
                          v[E],
                          v[TILT] * ORR_DEGREE,
                          v[NODE] * ORR_DEGREE,
                          v[ARGUMENT] * ORR_DEGREE,
                          .mean_anomaly_rad = v[MEAN] * ORR_DEGREE};
        OrrVec3 expected = {v[X], v[Y], v[Z]};
        double miss = orr_vec3_distance(orr_orbit_position(&orbit, 0), expected);
        ck_assert_msg(miss < 1e-12 * orr_vec3_length(expected), "%.30s: off by %g au", line, miss);
        double motion = orr_orbit_mean_motion(sun_gm_au3_day2, v[Q], v[E]) / ORR_DEGREE;
        ck_assert_double_eq_tol(motion / v[MOTION], 1, 1e-9);
    }
    fclose(file);
    ck_assert_int_ge(rows, 20);
}

static OrrOrbit any_orbit(OrrRandom *random, double e)
{
    OrrOrbit orbit = {2,
                      e,
                      orr_random_between(random, 0, 3),
                      orr_random_between(random, 0, 6),
                      orr_random_between(random, 0, 6),
                      .mean_motion_rad_s = orr_orbit_mean_motion(1e-14, 2, e),
                      .plane_x = {0, 0.6, 0.8},
                      .plane_z = {1, 0, 0}};
    if (e < 0.95 && orr_random_below(random, 2)) {
        orbit.axis_rate = orr_random_between(random, -1e-12, 1e-12);
        orbit.eccentricity_rate = orr_random_between(random, -1e-13, 1e-13);
        orbit.node_rate = orr_random_between(random, -1e-8, 1e-8);
        orbit.argument_rate = orr_random_between(random, -1e-8, 1e-8);
        orbit.perturbation.sine = 0.3;
        orbit.perturbation.frequency = 1e-8;
    }
    return orbit;
}

TEST(a_body_keeps_under_its_speed_limit_and_on_its_conic)
{
    OrrRandom random = {2};
    for (size_t i = 0; i < 20000; i++) {
        OrrOrbit orbit = any_orbit(&random, eccentricities[i % ORR_COUNT(eccentricities)]);
        double time_s = orr_random_between(&random, -1, 1) * (i % 3 ? 1e8 : 1e10);
        OrrVec3 place = orr_orbit_position(&orbit, time_s);
        double speed = orr_vec3_distance(place, orr_orbit_position(&orbit, time_s + 1e5)) / 1e5;
        OrrConic conic = orr_orbit_conic(&orbit, time_s);
        double v = conic.true_anomaly_rad, e = conic.eccentricity;
        double r = conic.periapsis * (1 + e) / (1 + e * cos(v));
        OrrVec3 drawn = orr_vec3_add(orr_vec3_scale(conic.toward_periapsis, r * cos(v)),
                                     orr_vec3_scale(conic.along, r * sin(v)));
        if (!(speed <= orr_orbit_speed_limit(&orbit) && orr_vec3_distance(drawn, place) < 1e-9 * r))
            ck_abort_msg("orbit %zu, with e = %g", i, e);
    }
}

TEST(the_speed_limit_of_a_plain_orbit_is_its_speed_at_periapsis)
{
    for (size_t i = 0; i < ORR_COUNT(eccentricities); i++) {
        double e = eccentricities[i];
        OrrOrbit orbit = {2, e, .mean_motion_rad_s = orr_orbit_mean_motion(5, 2, e)};
        ck_assert_double_eq_tol(orr_orbit_speed_limit(&orbit) / sqrt(5 * (1 + e) / 2), 1, 1e-8);
    }
}

TEST(elements_drift_and_are_measured_in_their_own_plane)
{
    /* After 10 s the axis is 2 and the node a quarter turn on, at the plane's y: z cross x. */
    OrrOrbit orbit = {.periapsis = 1,
                      .axis_rate = 0.1,
                      .node_rate = ORR_PI / 20,
                      .plane_x = {0, 1, 0},
                      .plane_z = {1, 0, 0}};
    ck_assert_double_lt(orr_vec3_distance(orr_orbit_position(&orbit, 10), (OrrVec3){0, 0, 2}),
                        1e-14);
}

TEST(an_orbit_that_passes_the_check_is_finite_at_any_time)
{
    const double sizes[] = {0, 5e-324, 1e-300, 1e-30, 1, 1 - 0x1p-53, 1 + 0x1p-52, 1e15, 1e30};
    const double times_s[] = {0, 1e-300, -1, 1e9, (double)ORR_NEVER, -1e300, INFINITY};
    OrrRandom random = {3};
    int passed = 0;
    for (int i = 0; i < 20000; i++) {
        double v[6];
        for (size_t j = 0; j < ORR_COUNT(v); j++)
            v[j] = sizes[orr_random_below(&random, ORR_COUNT(sizes))];
        OrrOrbit orbit = {v[0],
                          v[1],
                          .mean_motion_rad_s = v[2],
                          .axis_rate = i % 2 ? -v[3] : 0,
                          .eccentricity_rate = i % 2 ? v[4] : 0,
                          .perturbation.square = v[5]};
        if (!orr_orbit_check(&orbit, NULL))
            continue;
        passed++;
        OrrVec3 place = orr_orbit_position(&orbit, times_s[i % ORR_COUNT(times_s)]);
        if (!isfinite(place.x + place.y + place.z + orr_orbit_speed_limit(&orbit)))
            ck_abort_msg("orbit %d, with q = %g and e = %g", i, v[0], v[1]);
    }
    ck_assert_int_gt(passed, 10000);
}

TEST(a_bad_element_is_named)
{
    const struct {
        OrrOrbit orbit;
        const char *message;
    } cases[] = {
        {{.periapsis = 0}, "periapsis must be above 0"},
        {{1, -0.1}, "eccentricity must be 0 or more"},
        {{1, .node_rad = NAN}, "node is not a number"},
        {{1, .mean_motion_rad_s = INFINITY}, "mean motion is too large"},
        {{1, 3, .axis_rate = 1}, "rate of the axis must be 0"},
        {{1, .plane_z = {0, 0, 1}}, "reference plane"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrError error;
        ck_assert(!orr_orbit_check(&cases[i].orbit, &error));
        assert_contains(error.message, cases[i].message);
    }
}
