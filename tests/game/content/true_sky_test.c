/* The ephemerides of Sol against JPL's figures, on dates that they were not fitted to. Each test
 * prints its worst error, for the table in docs/programmers/orbits.md. */
#include "fixture.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <stdio.h>
#include <stdlib.h>

#define JD_2020 2458849.5
#define JD_2040 2466154.5
#define ARCSECONDS (3600 / ORR_DEGREE)

typedef struct {
    double au, share; /* the second is of its distance from its parent */
    int rows;
} Worst;

static void compare(const StarSystem *sol, const char *id, double date, OrrVec3 equatorial,
                    Worst *worst)
{
    OrrVec3 truth = equatorial_to_ecliptic(equatorial);
    double error = orr_vec3_distance(body_place(sol, id, date), truth);
    ck_assert(!isnan(error));
    *worst = (Worst){fmax(worst->au, error), fmax(worst->share, error / orr_vec3_length(truth)),
                     worst->rows + 1};
}

static Worst reported(const char *id, const char *source, Worst worst)
{
    printf("%s against %s: %.0f km, %.1e au, %.2f arcseconds over %d dates\n", id, source,
           worst.au * KM_PER_AU, worst.au, worst.share * ARCSECONDS, worst.rows);
    fflush(stdout);
    ck_assert_int_gt(worst.rows, 300);
    return worst;
}

/* Lines of "date, x, y, z". */
static Worst worst_of_rows(const StarSystem *sol, const char *id, const char *text, double from)
{
    Worst worst = {0};
    for (const char *line = text; line && *line; line = strchr(line + 1, '\n')) {
        char *end;
        double date = strtod(line, &end), at[3] = {0};
        for (int axis = 0; axis < 3 && date >= from; axis++)
            at[axis] = strtod(end + 1, &end);
        if (date >= from)
            compare(sol, id, date, (OrrVec3){at[0], at[1], at[2]}, &worst);
    }
    return worst;
}

/* Every 36.53 days from 2050 to 2110, which is never a date that orrery-sky asks for. */
static Worst against_swetest(const StarSystem *sol, const char *id, const char *flags)
{
    const TestRun *run = test_run("swetest -bj2469807.63 -n600 -s36.53 %s -j2000 -icrs -true "
                                  "-noaberr -nodefl -nonut -fJx -head -g,",
                                  flags);
    return reported(id, "swetest", worst_of_rows(sol, id, run->out, JD_2040));
}

static bool has_swetest(void)
{
    bool found = test_run("command -v swetest")->status == 0;
    if (!found)
        test_skip("swetest");
    return found;
}

TEST(the_planets_are_within_5_arcseconds_and_the_moon_within_100_km)
{
    static const char *const planets[][2] = {
        {"mercury", "-hel -p2"}, {"venus", "-hel -p3"},   {"earth", "-hel -pC"},
        {"mars", "-hel -p4"},    {"jupiter", "-hel -p5"}, {"saturn", "-hel -p6"},
        {"uranus", "-hel -p7"},  {"neptune", "-hel -p8"}, {"pluto", "-hel -p9"}};
    if (!has_swetest())
        return;
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(planets); i++)
        ck_assert_double_lt(against_swetest(world.sol, planets[i][0], planets[i][1]).share,
                            5 / ARCSECONDS);
    ck_assert_double_lt(against_swetest(world.sol, "moon", "-p1").au, 100 / KM_PER_AU);
    world_close(world);
}

/* These are integrated from the game's own elements, so swetest's are a second opinion. */
TEST(the_large_asteroids_are_within_half_a_thousandth_of_an_au)
{
    static const char *const asteroids[][2] = {{"ceres", "-hel -pF"},
                                               {"pallas", "-hel -pG"},
                                               {"juno", "-hel -pH"},
                                               {"vesta", "-hel -pI"},
                                               {"chiron", "-hel -pD"}};
    if (!has_swetest())
        return;
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(asteroids); i++)
        ck_assert_double_lt(against_swetest(world.sol, asteroids[i][0], asteroids[i][1]).au, 5e-4);
    /* swetest's orbit of Pholus is 0.001 au from JPL's of 2022, which the game's follows. */
    ck_assert_double_lt(against_swetest(world.sol, "pholus", "-hel -pE").au, 2e-3);
    world_close(world);
}

static FILE *open_reference(const char *name)
{
    FILE *file = fopen(test_reference_path(name), "r");
    ck_assert_msg(file, "cannot open %s", name);
    return file;
}

static Worst against_horizons(const StarSystem *sol, const char *id, const char *name)
{
    FILE *file = open_reference(name);
    char line[512];
    double date = 0;
    Worst worst = {0};
    while (fgets(line, sizeof line, file)) {
        if (strstr(line, " = A.D. "))
            date = strtod(line, NULL);
        if (date >= JD_2020 && strncmp(line, " X =", 4) == 0)
            compare(sol, id, date,
                    (OrrVec3){strtod(line + 4, NULL), strtod(strstr(line, "Y =") + 3, NULL),
                              strtod(strstr(line, "Z =") + 3, NULL)},
                    &worst);
    }
    fclose(file);
    return reported(id, "Horizons", worst);
}

TEST(horizons_agrees_from_2020_on)
{
    static const char *const planets[][2] = {{"mercury", "truth/helio_Mercury.txt"},
                                             {"mars", "truth/helio_Mars.txt"},
                                             {"jupiter", "truth/helio_Jupiter.txt"},
                                             {"uranus", "truth/helio_Uranus.txt"}};
    if (!test_reference_path("truth"))
        return;
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(planets); i++)
        ck_assert_double_lt(against_horizons(world.sol, planets[i][0], planets[i][1]).share,
                            5 / ARCSECONDS);
    ck_assert_double_lt(against_horizons(world.sol, "moon", "truth/geo_Moon.txt").au,
                        100 / KM_PER_AU);
    ck_assert_double_lt(against_horizons(world.sol, "ceres", "sky/helio_Ceres.txt").au, 5e-4);
    /* Earth is the planet, which circles its barycentre with the Moon at up to 4,940 km. */
    ck_assert_double_eq_tol(
        against_horizons(world.sol, "earth", "truth/helio_EMB.txt").au * KM_PER_AU, 4940, 100);
    world_close(world);
}

TEST(jupiters_moons_are_within_2000_km_after_the_years_that_were_fitted)
{
    static const char *const moons[][2] = {
        {"io", "Io"}, {"europa", "Europa"}, {"ganymede", "Ganymede"}, {"callisto", "Callisto"}};
    if (!test_reference_path("sky"))
        return;
    World world = world_open(NULL, 1);
    for (size_t i = 0; i < ORR_COUNT(moons); i++) {
        char name[32], line[256];
        FILE *file =
            open_reference(orr_text_format(name, sizeof name, "sky/jovi_%s.csv", moons[i][1]));
        Worst worst = {0};
        while (fgets(line, sizeof line, file)) {
            Worst row = worst_of_rows(world.sol, moons[i][0], line, JD_2040);
            worst = (Worst){fmax(worst.au, row.au), fmax(worst.share, row.share),
                            worst.rows + row.rows};
        }
        fclose(file);
        ck_assert_double_lt(reported(moons[i][0], "Horizons", worst).au, 2000 / KM_PER_AU);
    }
    world_close(world);
}

static double gap_au(const StarSystem *sol, const char *id, const char *other, double time_s)
{
    return orr_vec3_distance(atlas_position(sol, atlas_find_body(sol, id), time_s),
                             atlas_position(sol, atlas_find_body(sol, other), time_s));
}

/* To the minute, within ten days. */
static double closest_s(const StarSystem *sol, const char *id, const char *other, double near_s)
{
    double low = near_s - 864000, high = near_s + 864000;
    while (high - low > 20) {
        double third = (high - low) / 3;
        if (gap_au(sol, id, other, low + third) < gap_au(sol, id, other, high - third))
            high -= third;
        else
            low += third;
    }
    return low;
}

/* Its path starts from JPL's state of 1994; the figure here is from JPL's elements of 2060. */
TEST(halley_is_at_perihelion_within_half_a_day_of_28_july_2061)
{
    World world = world_open(NULL, 1);
    double expected_s = seconds_of(2474034.1961175);
    double late_days = (closest_s(world.sol, "halley", "sun", expected_s) - expected_s) / 86400;
    printf("halley: %.3f days late\n", late_days);
    fflush(stdout);
    ck_assert_double_lt(fabs(late_days), 0.5);
    world_close(world);
}

/* As JPL has announced it: 38,012 km from the centre, at 21:46. */
TEST(apophis_passes_earth_on_13_april_2029_and_leaves_on_a_wider_orbit)
{
    World world = world_open(NULL, 1);
    double expected_s = (double)orr_date_to_time((OrrDate){2029, 4, 13, 21, 46, 0});
    double time_s = closest_s(world.sol, "apophis", "earth", expected_s);
    ck_assert_double_eq_tol(time_s, expected_s, 120);
    ck_assert_double_eq_tol(gap_au(world.sol, "apophis", "earth", time_s) * KM_PER_AU, 38012, 100);
    OrrConic after = body_conic(body_named(world.sol, "apophis"), seconds_of(JD_2040));
    ck_assert_double_eq_tol(after.periapsis / (1 - after.eccentricity), 1.103, 0.002);
    world_close(world);
}

/* JPL's solution 220 has 0.04149 au at 02:05, give or take 0.0016 au and 8 hours. */
TEST(apophis_is_back_on_20_april_2051)
{
    World world = world_open(NULL, 1);
    double expected_s = seconds_of(2470281.587);
    double time_s = closest_s(world.sol, "apophis", "earth", expected_s);
    double miss_au = hypot(gap_au(world.sol, "apophis", "earth", time_s) - 0.04149,
                           (time_s - expected_s) * 4.69 / KM_PER_AU);
    printf("apophis: %.1e au in 2051\n", miss_au);
    fflush(stdout);
    ck_assert_double_lt(miss_au, 0.001);
    world_close(world);
}

/* "433 Eros (A898 PA),2056-Jan-24 11:03,Earth,0.1497821765,5.8207578574" */
static double approach_time_s(const char *date)
{
    const char *months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    char month[4] = {date[5], date[6], date[7]};
    return (double)orr_date_to_time((OrrDate){
        (int32_t)strtol(date, NULL, 10), (int32_t)(strstr(months, month) - months) / 3 + 1,
        (int32_t)strtol(date + 9, NULL, 10), (int32_t)strtol(date + 12, NULL, 10),
        (int32_t)strtol(date + 15, NULL, 10), 0});
}

TEST(eros_and_icarus_pass_the_planets_when_and_where_jpl_says)
{
    if (!test_reference_path("sky"))
        return;
    World world = world_open(NULL, 1);
    FILE *file = open_reference("sky/close_approaches.csv");
    char line[256], planet[ID_SIZE];
    double worst_au = 0, worst_s = 0;
    int rows = 0;
    for (ck_assert(fgets(line, sizeof line, file)); fgets(line, sizeof line, file); rows++) {
        const char *id = strstr(line, "Eros") ? "eros" : "icarus";
        char *date = strchr(line, ',') + 1, *name = strchr(date, ',') + 1, *end = strchr(name, ',');
        *end = '\0';
        id_from_name(planet, name);
        double expected_au = strtod(end + 1, &end), speed_au_s = strtod(end + 1, NULL) / KM_PER_AU;
        double expected_s = approach_time_s(date);
        double time_s = closest_s(world.sol, id, planet, expected_s);
        worst_s = fmax(worst_s, fabs(time_s - expected_s));
        worst_au = fmax(worst_au, hypot(gap_au(world.sol, id, planet, time_s) - expected_au,
                                        (time_s - expected_s) * speed_au_s));
    }
    fclose(file);
    printf("close approaches: %.1e au, %.0f s over %d\n", worst_au, worst_s, rows);
    fflush(stdout);
    ck_assert_int_eq(rows, 29);
    ck_assert_double_lt(worst_au, 5e-4);
    world_close(world);
}
