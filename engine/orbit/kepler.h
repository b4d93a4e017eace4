/* Kepler's equation on each kind of conic. Any thread. */
#pragma once

#include <orrery/maths.h>

#define KEPLER_WRAP_LIMIT_RAD 6e6

/* Into -pi to pi. The first piece of 2 pi is so short that its multiples are exact, up to the
 * limit.
 */
static inline double kepler_wrap(double radians)
{
    double turns = (radians * (0.5 / ORR_PI) + 0x1.8p52) - 0x1.8p52;
    return (radians - turns * 0x1.921fb544p+2) - turns * 0x1.0b4611a626331p-32;
}

/* A point in the orbit's plane, in units of the periapsis distance, which lies along x. */
typedef struct {
    double x, y;
} KeplerPoint;

KeplerPoint orr_kepler_solve(double eccentricity, double mean_anomaly_rad);

/* A processor that has one of these has those before it. */
typedef enum { KEPLER_PORTABLE, KEPLER_AVX2, KEPLER_AVX512 } KeplerPath;

KeplerPath orr_kepler_widest_path(void);

/* orr_orbit_solve_ellipses, on a path that the caller names. */
void orr_kepler_solve_ellipses(KeplerPath path, const double *eccentricity,
                               const double *mean_anomaly_rad, size_t count, double *x, double *y);
