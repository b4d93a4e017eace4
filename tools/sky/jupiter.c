#include "jupiter.h"
#include "game/content/astronomy.h"
#include "least_squares.h"
#include "track.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { MOON_COUNT = 4, RATE_LIMIT = 128, ROW_LIMIT = 2000, LEAST_ROWS = 200 };
enum { FLAT_TERMS = 24, UPRIGHT_TERMS = 8 };

static const double J2000_JD = 2451545, LAST_FITTED_JD = 2466154.5;
static const double POLE_RA_DEG = 268.057, POLE_DEC_DEG = 64.495;
static const double LEAST_GAIN_KM = 8; /* what a term must explain, as a root mean square */

/* In degrees a day: of each moon's longitude, perijove and node, of Jupiter round the Sun, and of
 * the libration of the inner three. */
static const char *const names[MOON_COUNT] = {"Io", "Europa", "Ganymede", "Callisto"};
static const double motions[MOON_COUNT] = {203.488955790, 101.374724735, 50.317609207,
                                           21.571071177};
static const double perijoves[MOON_COUNT] = {0.16138586, 0.04726307, 0.00712734, 0.00184};
static const double nodes[MOON_COUNT] = {-0.13279386, -0.03263064, -0.00717703, -0.00175934};
static const double SUN_RATE = 0.0830925701, LIBRATION_RATE = 0.1737919;

/* A sum of circles, each a complex size turning at a rate. A flat fit is to x + iy in the plane of
 * Jupiter's equator. An upright one is to z, which is the real part alone. */
typedef struct {
    bool is_flat;
    int row_count, rate_count;
    double days[ROW_LIMIT];
    OrrVec3 rows_km[ROW_LIMIT];
    double rates[RATE_LIMIT];
    double products[2 * RATE_LIMIT][2 * RATE_LIMIT], aims[2 * RATE_LIMIT];
} Fit;

static void offer(Fit *fit, double rate)
{
    fit->rates[fit->rate_count++] = rate;
}

/* A wobble in longitude or distance shows as two circles, either side of the mean motion. */
static void offer_wobble(Fit *fit, int moon, double rate)
{
    offer(fit, motions[moon] + rate);
    offer(fit, motions[moon] - rate);
}

static void offer_rates(Fit *fit, int moon)
{
    double motion = motions[moon], resonance = motions[0] - 2 * motions[1];
    fit->rate_count = 0;
    offer(fit, motion);
    if (!fit->is_flat) {
        offer(fit, motion - 2 * SUN_RATE);
        offer_wobble(fit, moon, SUN_RATE);
        for (int other = 0; other < MOON_COUNT; other++)
            offer(fit, motion - nodes[other]);
        return;
    }
    offer_wobble(fit, moon, SUN_RATE);
    offer_wobble(fit, moon, LIBRATION_RATE);
    offer_wobble(fit, moon, 2 * (motion - SUN_RATE));
    offer_wobble(fit, moon, 2 * (motion - perijoves[moon]));
    offer_wobble(fit, moon, motion + perijoves[moon] - 2 * SUN_RATE);
    for (int other = 0; other < MOON_COUNT; other++) {
        offer_wobble(fit, moon, motion - perijoves[other]);
        offer_wobble(fit, moon, resonance + perijoves[other]);
        for (int times = 1; times <= 5 && other != moon; times++)
            offer_wobble(fit, moon, times * (motion - motions[other]));
    }
}

static void multiply_columns(Fit *fit)
{
    memset(fit->products, 0, sizeof fit->products);
    memset(fit->aims, 0, sizeof fit->aims);
    for (int row = 0; row < fit->row_count; row++) {
        OrrVec3 at = fit->rows_km[row], columns[2 * RATE_LIMIT];
        OrrVec3 aim = fit->is_flat ? (OrrVec3){at.x, at.y, 0} : (OrrVec3){at.z, 0, 0};
        for (int k = 0; k < 2 * fit->rate_count; k++) {
            double sine, cosine;
            orr_sincos(fit->rates[k / 2] * ORR_DEGREE * fit->days[row], &sine, &cosine);
            columns[k] = k % 2 ? (OrrVec3){-sine, cosine, 0} : (OrrVec3){cosine, sine, 0};
            columns[k].y *= fit->is_flat;
            fit->aims[k] += orr_vec3_dot(columns[k], aim);
            for (int other = 0; other <= k; other++)
                fit->products[other][k] = fit->products[k][other] +=
                    orr_vec3_dot(columns[k], columns[other]);
        }
    }
}

static double solve(const Fit *fit, const int *chosen, int count, double *sizes)
{
    NormalEquations equations = {.count = 2 * count};
    for (int k = 0; k < 2 * count; k++) {
        int column = 2 * chosen[k / 2] + k % 2;
        equations.aims[k] = fit->aims[column];
        for (int other = 0; other <= k; other++)
            equations.products[k][other] = fit->products[column][2 * chosen[other / 2] + other % 2];
    }
    return least_squares_solve(&equations, sizes);
}

/* The mean motion, and then again and again whichever rate explains most of what is left. */
static int choose_rates(const Fit *fit, int chosen[FLAT_TERMS], double *sizes)
{
    int count = 1;
    chosen[0] = 0;
    for (; count < (fit->is_flat ? FLAT_TERMS : UPRIGHT_TERMS); count++) {
        double most =
            solve(fit, chosen, count, sizes) + LEAST_GAIN_KM * LEAST_GAIN_KM * fit->row_count;
        int best = 0;
        for (chosen[count] = 1; chosen[count] < fit->rate_count; chosen[count]++) {
            double explained = solve(fit, chosen, count + 1, sizes);
            best = explained > most ? chosen[count] : best;
            most = fmax(most, explained);
        }
        if (!(chosen[count] = best))
            break;
    }
    solve(fit, chosen, count, sizes);
    return count;
}

static json_t *pack_km(OrrVec3 km)
{
    return json_pack("[fff]", round(km.x * 10) / 10, round(km.y * 10) / 10, round(km.z * 10) / 10);
}

static void add_terms(Fit *fit, int moon, const OrrVec3 axes[3], json_t *terms)
{
    int chosen[FLAT_TERMS];
    double sizes[2 * FLAT_TERMS] = {0};
    offer_rates(fit, moon);
    multiply_columns(fit);
    int count = choose_rates(fit, chosen, sizes);
    OrrVec3 x = axes[fit->is_flat ? 0 : 2], y = orr_vec3_scale(axes[1], fit->is_flat);
    const double *size = sizes;
    for (int i = 0; i < count; i++, size += 2)
        json_array_append_new(terms,
                              json_pack("{sf so so}", "deg_day", fit->rates[chosen[i]], "cosine_km",
                                        pack_km(vector_blend(x, size[0], y, size[1])), "sine_km",
                                        pack_km(vector_blend(x, -size[1], y, size[0]))));
}

static bool read_rows(const char *path, const OrrVec3 axes[3], Fit *fit, OrrError *error)
{
    FILE *file = orr_os_open(path);
    char line[256];
    fit->row_count = 0;
    while (file && fit->row_count < ROW_LIMIT && fgets(line, sizeof line, file)) {
        char *end = line;
        double figures[4];
        for (int i = 0; i < 4; i++)
            figures[i] = strtod(end + (*end == ','), &end);
        OrrVec3 km = orr_vec3_scale(onto_ecliptic(figures[1], figures[2], figures[3]), KM_PER_AU);
        if (figures[0] <= 0 || figures[0] >= LAST_FITTED_JD)
            continue;
        fit->days[fit->row_count] = figures[0] - J2000_JD;
        fit->rows_km[fit->row_count++] = (OrrVec3){
            orr_vec3_dot(km, axes[0]), orr_vec3_dot(km, axes[1]), orr_vec3_dot(km, axes[2])};
    }
    if (file)
        fclose(file);
    return fit->row_count >= LEAST_ROWS ||
           orr_fail(error, "%s: needs %d rows of jd,x,y,z from before 2040", path, LEAST_ROWS);
}

bool jupiter_fit_moons(const char *folder, json_t *records, OrrError *error)
{
    OrrVec3 pole = sky_direction(POLE_RA_DEG, POLE_DEC_DEG), node = sky_node(POLE_RA_DEG);
    const OrrVec3 axes[3] = {node, vector_cross(pole, node), pole};
    Fit *fit = orr_alloc(1, sizeof *fit);
    int moon = 0;
    for (; moon < MOON_COUNT; moon++) {
        char path[1024], id[ID_SIZE];
        orr_text_format(path, sizeof path, "%s/jovi_%s.csv", folder, names[moon]);
        if (!read_rows(path, axes, fit, error))
            break;
        json_t *terms = json_array();
        fit->is_flat = true;
        add_terms(fit, moon, axes, terms);
        fit->is_flat = false;
        add_terms(fit, moon, axes, terms);
        id_from_name(id, names[moon]);
        json_object_set_new(records, id,
                            json_pack("{sb ss so}", "$optional", true, "body", id, "terms", terms));
    }
    free(fit);
    return moon == MOON_COUNT;
}
