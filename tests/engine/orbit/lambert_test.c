/* Transfers, against published cases and against orbits whose velocities are known. */
#include "support/cells.h"
#include "support/test.h"

#include <orrery/lambert.h>
#include <orrery/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME, UNITS, GM, FROM, TO = 6, FLIGHT = 9, TURNS, PROGRADE, BRANCH, SPEEDS, COLUMNS = 19 };

static OrrVec3 vector_at(char *const *cells)
{
    return (OrrVec3){strtod(cells[0], NULL), strtod(cells[1], NULL), strtod(cells[2], NULL)};
}

/* One unit of the last digit, but for the rows whose publishers are known to be further off. */
static double tolerance(char *const *cells, int column)
{
    const char *point = strchr(cells[column], '.');
    double printed = pow(10, point ? 1 - (double)strlen(point) : 0);
    if (strncmp(cells[NAME], "GMAT", 4) == 0 && cells[PROGRADE][0] == '1')
        return fmax(printed, 6e-3);
    if (strncmp(cells[NAME], "Battin", 6) == 0)
        return 3e-7; /* what the rounding of its positions and its time allows */
    if (strcmp(cells[NAME], "Der 2011 ex. 2") == 0)
        printed *= 2; /* its y is 1.4 units from what 40-digit arithmetic gives */
    return strncmp(cells[NAME], "Der", 3) == 0 && column >= SPEEDS + 3 ? 1e-5 : printed;
}

TEST(published_transfers_agree_to_their_printed_digits)
{
    const char *path = test_reference_path("transfers/lambert_cases.csv");
    if (!path)
        return;
    FILE *file = fopen(path, "r");
    char line[512];
    int rows = 0;
    ck_assert(file && fgets(line, sizeof line, file));
    while (fgets(line, sizeof line, file)) {
        char *cells[COLUMNS];
        split_cells(line, cells, COLUMNS);
        if (cells[TURNS][0] != '0')
            continue;
        OrrLambertDef def = {strtod(cells[GM], NULL), vector_at(cells + FROM),
                             vector_at(cells + TO), strtod(cells[FLIGHT], NULL),
                             .pole.z = cells[PROGRADE][0] == '1' ? 1 : -1};
        /* Integrating Battin's answer reaches his second point with this, and not with the file's.
         */
        if (strncmp(cells[NAME], "Battin", 6) == 0)
            def.gm = 4 * ORR_PI * ORR_PI;
        OrrTransfer found;
        ck_assert(orr_lambert_solve(&def, &found, NULL));
        const double ours[] = {found.departure.x, found.departure.y, found.departure.z,
                               found.arrival.x,   found.arrival.y,   found.arrival.z};
        for (int i = 0; i < 6 && cells[SPEEDS + i][0]; i++)
            ck_assert_msg(fabs(ours[i] - strtod(cells[SPEEDS + i], NULL)) <=
                              tolerance(cells, SPEEDS + i),
                          "%s: %.10f for %s", cells[NAME], ours[i], cells[SPEEDS + i]);
        rows++;
    }
    ck_assert_int_eq(rows, 11);
    ck_assert_int_eq(fclose(file), 0);
}

/* On a tilted conic round a unit mass, by the textbook's formulas in long double. */
static OrrOrbitState state_on_conic(long double e, long double anomaly, long double tilt)
{
    long double radius = 1 / (1 + e * cosl(anomaly)), half = tanl(anomaly / 2), time;
    long double gap = fabsl(1 - e * e), rise = sqrtl(gap) * sinl(anomaly) * radius;
    if (e == 1)
        time = (half + half * half * half / 3) / 2;
    else if (e > 1)
        time = (e * rise - asinhl(rise)) / (gap * sqrtl(gap));
    else
        time = (2 * atanl(sqrtl((1 - e) / (1 + e)) * half) - e * rise +
                2 * acosl(-1) * roundl(anomaly / (2 * acosl(-1)))) /
               (gap * sqrtl(gap));
    long double y = radius * sinl(anomaly), along = e + cosl(anomaly);
    return (OrrOrbitState){
        (double)time,
        {(double)(radius * cosl(anomaly)), (double)(y * cosl(tilt)), (double)(y * sinl(tilt))},
        {(double)-sinl(anomaly), (double)(along * cosl(tilt)), (double)(along * sinl(tilt))}};
}

/* The eccentricities go round: ellipses, long ellipses, the parabola, and hyperbolas slow and fast.
 */
static void draw_ends(OrrRandom *random, int turn, OrrOrbitState ends[2])
{
    double share = orr_random_between(random, 0, 1), near = pow(10, -1 - 2 * share);
    double e =
        (double[]){0.9 * share, 1 - near, 1, 1 + near, 1.1 + 3 * share, 5 + 200 * share}[turn % 6];
    double most = e < 1 ? ORR_PI : 0.98 * acos(-1 / e);
    double first = orr_random_between(random, -most, most - 0.01);
    double sweep = orr_random_between(random, 0, 1);
    sweep = 1e-3 +
            (turn % 5 ? sweep : pow(sweep, 8)) * (e < 1 ? 2 * ORR_PI - 2e-3 : most - first - 1e-3);
    double tilt = orr_random_between(random, -1.5, 1.5);
    ends[0] = state_on_conic(e, first, tilt);
    ends[1] = state_on_conic(e, first + sweep, tilt);
}

TEST(a_transfer_between_two_points_of_a_known_orbit_is_that_orbit)
{
    OrrRandom random = orr_random_stream(1, 0);
    for (int turn = 0; turn < 60000; turn++) {
        OrrOrbitState ends[2];
        draw_ends(&random, turn, ends);
        OrrLambertDef def = {1, ends[0].position, ends[1].position,
                             .flight_s = ends[1].time_s - ends[0].time_s};
        OrrTransfer found;
        OrrError error;
        ck_assert_msg(orr_lambert_solve(&def, &found, &error), "%d: %s", turn, error.message);
        double miss = fmax(orr_vec3_distance(found.departure, ends[0].velocity) /
                               orr_vec3_length(ends[0].velocity),
                           orr_vec3_distance(found.arrival, ends[1].velocity) /
                               orr_vec3_length(ends[1].velocity));
        if (!(miss < 1e-10))
            ck_abort_msg("%d: off by %g", turn, miss);
    }
}

TEST(the_orbit_from_a_state_passes_through_the_later_one)
{
    OrrRandom random = orr_random_stream(2, 0);
    for (int turn = 0; turn < 3000; turn++) {
        OrrOrbitState ends[2];
        OrrOrbit orbit;
        draw_ends(&random, turn, ends);
        ck_assert(orr_orbit_from_state(1, &ends[0], &orbit, NULL));
        for (int i = 0; i < 2; i++) {
            double miss =
                orr_vec3_distance(orr_orbit_position(&orbit, ends[i].time_s), ends[i].position);
            ck_assert_msg(miss < 1e-6 * orr_vec3_length(ends[i].position), "%d: off by %g", turn,
                          miss);
        }
    }
    OrrOrbit orbit;
    OrrError error;
    ck_assert(!orr_orbit_from_state(1, &(OrrOrbitState){0, {1, 0, 0}, {2, 0, 0}}, &orbit, &error));
    assert_contains(error.message, "straight");
    ck_assert(!orr_orbit_from_state(1, &(OrrOrbitState){0, {1, 0, 0}, {0, NAN, 0}}, &orbit, NULL));
}

TEST(the_pole_chooses_the_way_round)
{
    OrrLambertDef def = {1, {1, 0, 0}, {0, 1, 0}, .flight_s = ORR_PI / 2};
    OrrTransfer found;
    ck_assert(orr_lambert_solve(&def, &found, NULL));
    ck_assert_double_lt(orr_vec3_distance(found.departure, (OrrVec3){0, 1, 0}), 1e-14);
    def.pole.z = -1;
    def.flight_s *= 3;
    ck_assert(orr_lambert_solve(&def, &found, NULL));
    ck_assert_double_lt(orr_vec3_distance(found.departure, (OrrVec3){0, -1, 0}), 1e-14);
}

TEST(each_transfer_that_cannot_be_has_its_reason)
{
    const struct {
        OrrLambertDef def;
        const char *reason;
    } cases[] = {
        {{1, {1, 0, 0}, {0, 1, 0}, .flight_s = 0}, "no time"},
        {{1, {1, 0, 0}, {0, 1, 0}, .flight_s = -1}, "before the departure"},
        {{1, {1, 2, 3}, {-0.1, -0.2, -0.3}, .flight_s = 1}, "exactly 180 degrees"},
        {{1, {1, 2, 3}, {2, 4, 6}, .flight_s = 1}, "exactly 0 degrees"},
        {{1, {1, 2, 3}, {1, 2, 3}, .flight_s = 1}, "exactly 0 degrees"},
        {{1, {0, 0, 0}, {0, 1, 0}, .flight_s = 1}, "at the centre"},
        {{0, {1, 0, 0}, {0, 1, 0}, .flight_s = 1}, "no mass"},
        {{1, {1, 0, 0}, {0, NAN, 0}, .flight_s = 1}, "not a finite number"},
        {{1, {1, 0, 0}, {0, 1, 0}, .flight_s = INFINITY}, "not a finite number"},
        {{1, {1, 0, 0}, {0, 1, 0}, 1, {NAN, 0, 0}}, "not a finite number"},
        {{1, {1, 0, 0}, {0, 1, 0}, .flight_s = 1e-30}, "no solution"},
        {{1, {1, 0, 0}, {0, 1, 0}, .flight_s = 1e30}, "no solution"},
        {{1, {1e200, 0, 0}, {0, 1e200, 0}, .flight_s = 1}, "no solution"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        const OrrLambertDef *def = &cases[i].def;
        OrrTransfer found;
        OrrError error;
        ck_assert_msg(!orr_lambert_solve(def, &found, &error), "case %zu", i);
        assert_contains(error.message, cases[i].reason);
        double speeds[2];
        orr_lambert_plot(
            &(OrrLambertPlotDef){def->gm, def->pole, &(OrrOrbitState){.position = def->from},
                                 &(OrrOrbitState){def->flight_s, .position = def->to}, 1, 1},
            &speeds[0], &speeds[1]);
        ck_assert_msg(speeds[0] == INFINITY && speeds[1] == INFINITY, "case %zu", i);
    }
}

static OrrVec3 any_vector(OrrRandom *random, double size)
{
    OrrVec3 vector;
    vector.x = orr_random_between(random, -size, size);
    vector.y = orr_random_between(random, -size, size);
    vector.z = orr_random_between(random, -size, size);
    return vector;
}

TEST(numbers_of_any_size_give_an_answer_or_a_reason)
{
    OrrRandom random = orr_random_stream(3, 0);
    int solved = 0;
    for (int turn = 0; turn < 20000; turn++) {
        double sizes[4], most = turn % 2 ? 300 : 6;
        for (int i = 0; i < 4; i++)
            sizes[i] = pow(10, orr_random_between(&random, -most, most));
        OrrLambertDef def = {sizes[0], any_vector(&random, sizes[1]), .flight_s = sizes[3]};
        def.to = any_vector(&random, sizes[2]);
        OrrTransfer found;
        OrrError error = {0};
        bool is_solved = orr_lambert_solve(&def, &found, &error);
        solved += is_solved;
        if (is_solved ? !isfinite(found.departure.x + found.arrival.x) : !error.message[0])
            ck_abort_msg("%d has neither", turn);
    }
    ck_assert_int_gt(solved, 7000);
}

/* A plot runs on vectors where the processor has them, and a single transfer never does. */
TEST(a_plot_has_the_bits_of_single_transfers_and_the_same_on_every_processor)
{
    enum { ROWS = 40, ARRIVALS = 77 };
    OrrRandom random = orr_random_stream(4, 0);
    OrrOrbitState states[ROWS + ARRIVALS], *arrivals = states + ROWS;
    for (int i = 0; i < ROWS + ARRIVALS; i++) {
        states[i].time_s = orr_random_between(&random, 0, i < ROWS ? 5 : 20);
        states[i].position = any_vector(&random, 2);
        states[i].velocity = any_vector(&random, 1);
    }
    static double leaving[ROWS * ARRIVALS], coming[ROWS * ARRIVALS];
    orr_lambert_plot(&(OrrLambertPlotDef){1, {0}, states, arrivals, ROWS, ARRIVALS}, leaving,
                     coming);
    uint64_t hash = 0, bits;
    for (int i = 0; i < ROWS * ARRIVALS; i++) {
        const OrrOrbitState *from = &states[i / ARRIVALS], *to = &arrivals[i % ARRIVALS];
        OrrTransfer found;
        bool solved = orr_lambert_solve(&(OrrLambertDef){1, from->position, to->position,
                                                         .flight_s = to->time_s - from->time_s},
                                        &found, NULL);
        ck_assert(solved == (to->time_s > from->time_s));
        ck_assert(leaving[i] ==
                  (solved ? orr_vec3_distance(found.departure, from->velocity) : INFINITY));
        ck_assert(coming[i] ==
                  (solved ? orr_vec3_distance(found.arrival, to->velocity) : INFINITY));
        memcpy(&bits, &leaving[i], sizeof bits);
        hash = orr_hash_u64(hash, bits);
    }
    ck_assert_uint_eq(hash, 16874685319188623390u);
}
