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

ALWAYS_INLINE bool is_ordinary(double e, double mean)
{
    return (e >= 0) & (e <= LONGEST_ELLIPSE) & (fabs(mean) < KEPLER_WRAP_LIMIT_RAD);
}

/* Markley's cubic (1995): the eccentric anomaly to three parts in 10,000, for which floats will do.
 * `gap` is 1 - e, and `mean` is 0 to pi. */
ALWAYS_INLINE float guess_anomaly(float gap, float mean)
{
    const float pi = (float)ORR_PI, share = 1 / (pi * pi - 6);
    float alpha = 3 * pi * pi * share + 1.6f * pi * share * (pi - mean) / (2 - gap);
    float d = 3 * gap + alpha * (1 - gap), alpha_d = alpha * d, square = mean * mean;
    float q = 2 * alpha_d * gap - square, r = (3 * alpha_d * (d - gap) + square) * mean;
    float cube = r + sqrtf(q * q * q + r * r), w = cube * inverse_cube_root(cube);
    float below = w * (w + q) + q * q;
    return (2 * r * w + mean * below) / (below * d);
}

typedef struct {
    double sine, versine; /* sin E and 1 - cos E */
} Angle;

/* For 0 to pi: Taylor's series for the half angle, which is then doubled. They are exact near 0,
 * where an eccentric orbit magnifies any error. */
ALWAYS_INLINE Angle angle_of(double radians)
{
    static const double odd[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    static const double even[] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};
    double half = radians / 2, square = half * half, sine = odd[7], cosine = even[7];
#pragma GCC unroll 7
    for (int i = 6; i >= 0; i--) {
        sine = sine * square + odd[i];
        cosine = cosine * square + even[i];
    }
    sine = half + half * square * sine;
    cosine = 1 + square * (cosine * square - 0.5);
    return (Angle){2 * sine * cosine, 2 * sine * sine};
}

/* False if any of them was not ordinary, and so has a result that means nothing. Each stage is a
 * loop of its own, short enough for the processor to overlap its rounds. */
ALWAYS_INLINE bool solve_block(const double *restrict e, const double *restrict anomaly,
                               double *restrict x, double *restrict y)
{
    double mean[BLOCK], sine[BLOCK], versine[BLOCK];
    float gap[BLOCK], guess[BLOCK];
    int64_t unusual = 0;
    for (int i = 0; i < BLOCK; i++) {
        unusual |= is_ordinary(e[i], anomaly[i]) ? 0 : 1;
        mean[i] = kepler_wrap(anomaly[i]);
        gap[i] = (float)(1 - e[i]);
        guess[i] = (float)fabs(mean[i]);
    }
    for (int i = 0; i < BLOCK; i++)
        guess[i] = guess_anomaly(gap[i], guess[i]);
    for (int i = 0; i < BLOCK; i++) {
        Angle angle = angle_of(guess[i]);
        sine[i] = angle.sine;
        versine[i] = angle.versine;
    }
    for (int i = 0; i < BLOCK; i++) {
        /* The equation's series about the guess, inverted to the third order. */
        double cosine = 1 - versine[i], e_sine = e[i] * sine[i];
        double per_slope = 1 / (1 - e[i] + e[i] * versine[i]);
        double first = (fabs(mean[i]) - (guess[i] - e_sine)) * per_slope;
        double second = e_sine * per_slope / 2, third = e[i] * cosine * per_slope * (1.0 / 6);
        double step = first + first * first * (first * (2 * second * second - third) - second);
        double step_versine = step * step / 2, step_sine = step - step * step_versine * (1.0 / 3);
        x[i] = (cosine - e[i]) - (sine[i] * step_sine + cosine * step_versine);
        y[i] = (sine[i] + (cosine * step_sine - sine[i] * step_versine)) *
               copysign(sqrt((1 - e[i]) * (1 + e[i])), mean[i]);
    }
    return !unusual;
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
        if (is_ordinary(e[i], anomaly[i]))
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
