/* Kepler's equation for many ellipses, in loops with no branch and no call, which the compiler
 * vectorises once for each width. They use only operations that every processor rounds alike, and
 * no fused multiply-add, so each width gives the same bits. Any thread. */
#include "engine/orbit/kepler.h"
#include "engine/orbit/lanes.h"

#include <orrery/orbit.h>

#include <string.h>

enum { BLOCK = 64 };

/* Nearer to a parabola, too much cancels at the periapsis, and the scalar solver takes over. */
static const double LONGEST_ELLIPSE = 0.9999;

ALWAYS_INLINE uint64_t bits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The top bit is set unless the loops below can solve it. Doubles with no sign are in the order of
 * their bits, with NaN last, and whole numbers are cheaper to combine than comparisons are. */
ALWAYS_INLINE uint64_t unusual_mark(double e, double mean)
{
    return bits_of(e) | (bits_of(LONGEST_ELLIPSE) - bits_of(e)) |
           (bits_of(KEPLER_WRAP_LIMIT_RAD) - 1 - bits_of(fabs(mean)));
}

/* Markley's cubic (1995): the eccentric anomaly to three parts in 10,000, for which floats will do.
 * Each of `gap` is 1 - e, and each of `mean` is 0 to pi. */
ALWAYS_INLINE void guess_anomalies(const float *restrict gap, const float *restrict mean,
                                   float *restrict guess)
{
    const float pi = (float)ORR_PI, share = 1 / (pi * pi - 6);
    float alpha[BLOCK], d[BLOCK], q[BLOCK], r[BLOCK], cube[BLOCK], w[BLOCK];
    for (int i = 0; i < BLOCK; i++)
        alpha[i] = 3 * pi * pi * share + 1.6f * pi * share * (pi - mean[i]) / (2 - gap[i]);
    for (int i = 0; i < BLOCK; i++) {
        d[i] = 3 * gap[i] + alpha[i] * (1 - gap[i]);
        float alpha_d = alpha[i] * d[i], square = mean[i] * mean[i];
        q[i] = 2 * gap[i] * alpha_d - square;
        r[i] = (3 * (d[i] - gap[i]) * alpha_d + square) * mean[i];
    }
    for (int i = 0; i < BLOCK; i++)
        cube[i] = r[i] + sqrtf(q[i] * q[i] * q[i] + r[i] * r[i]);
    for (int i = 0; i < BLOCK; i++)
        w[i] = cube[i] * inverse_cube_root(cube[i]);
    for (int i = 0; i < BLOCK; i++) {
        float below = w[i] * (w[i] + q[i]) + q[i] * q[i];
        guess[i] = (2 * r[i] * w[i] + mean[i] * below) / (below * d[i]);
    }
}

/* In pairs (Estrin's scheme), so that fewer of its steps wait for one another. */
ALWAYS_INLINE double polynomial(const double terms[7], double x)
{
    double square = x * x;
    double high = (terms[3] + terms[4] * x) + (terms[5] + terms[6] * x) * square;
    return terms[0] + x * ((terms[1] + terms[2] * x) + high * square);
}

typedef struct {
    double sine, versine; /* sin E and 1 - cos E */
} Angle;

/* For 0 to pi: the chord 2 sin(E / 2) and cos(E / 2), to 1e-14. Each is its first term, which is
 * exact near 0 where an eccentric orbit magnifies any error, and the rest of its Taylor series
 * interpolated at seven Chebyshev nodes in E squared. */
ALWAYS_INLINE Angle angle_of(double radians)
{
    static const double odd[] = {-0.04166666666666662,    0.000520833333332868,
                                 -3.1001984119445457e-06, 1.0764577363685067e-08,
                                 -2.4464816911946324e-11, 3.918690492439732e-14,
                                 -4.521374166304837e-17};
    static const double even[] = {-0.12499999999999921,    0.00260416666665878,
                                  -2.1701388876110585e-05, 9.688119262974644e-08,
                                  -2.691121959648531e-10,  5.093515860739938e-13,
                                  -6.7532908262616e-16};
    double square = radians * radians;
    double chord = radians + radians * square * polynomial(odd, square);
    double cosine = 1 + square * polynomial(even, square);
    return (Angle){chord * cosine, chord * (chord / 2)};
}

/* Kepler's equation as a series about the guess, inverted to the third order. */
ALWAYS_INLINE double step_from(double guess, Angle angle, double per_slope, double e, double mean)
{
    double e_sine = e * angle.sine, first = (mean - (guess - e_sine)) * per_slope;
    double second = e_sine * per_slope, third = (per_slope - 1) * (1.0 / 3);
    return first + first * first / 2 * (first * (second * second - third) - second);
}

/* False if any of them was not ordinary, and so has a result that means nothing. Each stage is a
 * loop of its own, short enough for the processor to overlap its rounds. */
ALWAYS_INLINE bool solve_block(const double *restrict e, const double *restrict anomaly,
                               double *restrict x, double *restrict y)
{
    double mean[BLOCK], guess[BLOCK], sine[BLOCK], versine[BLOCK], per_slope[BLOCK], step[BLOCK];
    double minor[BLOCK];
    float gap[BLOCK], rough_mean[BLOCK], rough_guess[BLOCK];
    uint64_t marks = 0;
    for (int i = 0; i < BLOCK; i++) {
        marks |= unusual_mark(e[i], anomaly[i]);
        mean[i] = kepler_wrap(anomaly[i]);
    }
    for (int i = 0; i < BLOCK; i++) {
        gap[i] = (float)(1 - e[i]);
        rough_mean[i] = fabsf((float)mean[i]);
    }
    guess_anomalies(gap, rough_mean, rough_guess);
    for (int i = 0; i < BLOCK; i++)
        guess[i] = rough_guess[i];
    for (int i = 0; i < BLOCK; i++) {
        Angle angle = angle_of(guess[i]);
        sine[i] = angle.sine;
        versine[i] = angle.versine;
        minor[i] = sqrt((1 - e[i]) * (1 + e[i])); /* here the divider has nothing else to do */
    }
    for (int i = 0; i < BLOCK; i++)
        per_slope[i] = 1 / (1 - e[i] + e[i] * versine[i]);
    for (int i = 0; i < BLOCK; i++)
        step[i] =
            step_from(guess[i], (Angle){sine[i], versine[i]}, per_slope[i], e[i], fabs(mean[i]));
    for (int i = 0; i < BLOCK; i++) {
        double cosine = 1 - versine[i], step_versine = step[i] * step[i] / 2;
        double step_sine = step[i] - step[i] * (1.0 / 3) * step_versine;
        x[i] = (cosine - e[i]) - (sine[i] * step_sine + cosine * step_versine);
        y[i] =
            (sine[i] + (cosine * step_sine - sine[i] * step_versine)) * copysign(minor[i], mean[i]);
    }
    return marks >> 63 == 0;
}

typedef bool BlockFn(const double *e, const double *anomaly, double *x, double *y);

static bool solve_portable(const double *e, const double *anomaly, double *x, double *y)
{
    return solve_block(e, anomaly, x, y);
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) static bool solve_avx2(const double *e, const double *anomaly,
                                                       double *x, double *y)
{
    return solve_block(e, anomaly, x, y);
}

__attribute__((target("avx512f,avx512dq"))) static bool
solve_avx512(const double *e, const double *anomaly, double *x, double *y)
{
    return solve_block(e, anomaly, x, y);
}

static BlockFn *const paths[] = {solve_portable, solve_avx2, solve_avx512};

KeplerPath orr_kepler_widest_path(void)
{
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq"))
        return KEPLER_AVX512;
    return __builtin_cpu_supports("avx2") ? KEPLER_AVX2 : KEPLER_PORTABLE;
}
#else
static BlockFn *const paths[] = {solve_portable};

KeplerPath orr_kepler_widest_path(void)
{
    return KEPLER_PORTABLE;
}
#endif

static void solve_whole_block(KeplerPath path, const double *e, const double *anomaly, double *x,
                              double *y)
{
    if (paths[path](e, anomaly, x, y))
        return;
    for (int i = 0; i < BLOCK; i++) {
        if (unusual_mark(e[i], anomaly[i]) >> 63 == 0)
            continue;
        bool is_ellipse = e[i] >= 0 && e[i] < 1 && isfinite(anomaly[i]);
        KeplerPoint point =
            is_ellipse ? orr_kepler_solve(e[i], anomaly[i]) : (KeplerPoint){NAN, NAN};
        x[i] = point.x * (1 - e[i]);
        y[i] = point.y * (1 - e[i]);
    }
}

void orr_kepler_solve_ellipses(KeplerPath path, const double *eccentricity,
                               const double *mean_anomaly_rad, size_t count, double *x, double *y)
{
    size_t done = 0;
    for (; count - done >= BLOCK; done += BLOCK)
        solve_whole_block(path, eccentricity + done, mean_anomaly_rad + done, x + done, y + done);
    if (done == count)
        return;
    size_t size = (count - done) * sizeof(double);
    double last_e[BLOCK] = {0}, last_anomaly[BLOCK] = {0}, last_x[BLOCK], last_y[BLOCK];
    memcpy(last_e, eccentricity + done, size);
    memcpy(last_anomaly, mean_anomaly_rad + done, size);
    solve_whole_block(path, last_e, last_anomaly, last_x, last_y);
    memcpy(x + done, last_x, size);
    memcpy(y + done, last_y, size);
}

void orr_orbit_solve_ellipses(const double *eccentricity, const double *mean_anomaly_rad,
                              size_t count, double *x, double *y)
{
    orr_kepler_solve_ellipses(orr_kepler_widest_path(), eccentricity, mean_anomaly_rad, count, x,
                              y);
}
