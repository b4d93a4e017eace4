/* Positions on elliptic, parabolic and hyperbolic orbits, as a function of time. The same bits on
 * every processor. Times are seconds, as in date.h; lengths are in whatever unit `periapsis` has.
 * Any thread. */
#pragma once

#include <orrery/maths.h>

ORR_BEGIN_DECLS

typedef struct {
    double periapsis;    /* closest distance, above 0 */
    double eccentricity; /* 0 or more */
    double inclination_rad, node_rad, argument_rad;
    double epoch_s;
    /* At the epoch, and its rate. On a parabola it is Barker's D + D^3 / 3. */
    double mean_anomaly_rad, mean_motion_rad_s;

    /* Steady drift from the epoch, each per second. Closed orbits only; usually 0. */
    double axis_rate, eccentricity_rate, inclination_rate, node_rate, argument_rate;
    /* Added to the mean anomaly at t seconds from the epoch:
     * square * t^2 + cosine * cos(frequency * t) + sine * sin(frequency * t). */
    struct {
        double square, cosine, sine, frequency;
    } perturbation;

    /* The x and z axes of the plane that the angles are measured in, as unit vectors in the frame
     * of the results. Zero for that frame's own x-y plane. */
    OrrVec3 plane_x, plane_z;
} OrrOrbit;

/* The mean motion round a mass whose gravitational parameter is `gm`, in length^3 / s^2. */
double orr_orbit_mean_motion(double gm, double periapsis, double eccentricity);

/* Fails, naming the element, unless every position on the orbit is finite. */
ORR_NODISCARD bool orr_orbit_check(const OrrOrbit *orbit, OrrError *error);

/* Measured from the body that is orbited. */
OrrVec3 orr_orbit_position(const OrrOrbit *orbit, double time_s);

/* Kepler's equation for many ellipses at once, on the processor's widest vectors. Each array has
 * `count` elements, and none overlaps another. A result is in the orbit's plane, in units of its
 * semi-major axis, measured from the focus with the periapsis along +x, and is right to 1e-12. It
 * is NaN unless the eccentricity is from 0 to under 1 and the anomaly is finite. */
void orr_orbit_solve_ellipses(const double *eccentricity, const double *mean_anomaly_rad,
                              size_t count, double *x, double *y);

/* A speed, in length / s, that the body never exceeds. */
double orr_orbit_speed_limit(const OrrOrbit *orbit);

/* The orbit's shape at one instant, for drawing it. The point at true anomaly v is
 * r * (cos v * toward_periapsis + sin v * along), with r = periapsis * (1 + e) / (1 + e cos v). */
typedef struct {
    double periapsis, eccentricity;
    OrrVec3 toward_periapsis, along;
    double true_anomaly_rad; /* where the body is */
} OrrConic;

OrrConic orr_orbit_conic(const OrrOrbit *orbit, double time_s);

/* Where a body is at one instant, measured from the mass. */
typedef struct {
    double time_s;
    OrrVec3 position, velocity;
} OrrOrbitState;

/* The orbit of whatever coasts from that state. Fails if it falls straight towards the mass or away
 * from it, or if a number is not finite. */
ORR_NODISCARD bool orr_orbit_from_state(double gm, const OrrOrbitState *state, OrrOrbit *orbit,
                                        OrrError *error);

ORR_END_DECLS
