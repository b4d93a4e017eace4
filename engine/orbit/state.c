/* From a position and a velocity to elements. Any thread. */
#include "engine/orbit/lanes.h"

#include <orrery/orbit.h>

static double mean_anomaly(double e, double true_anomaly_rad)
{
    double sine, cosine;
    orr_sincos(true_anomaly_rad, &sine, &cosine);
    if (e == 1) {
        double tangent = sine / (1 + cosine);
        return tangent + tangent * tangent * tangent / 3;
    }
    /* The sine of the eccentric anomaly, or its hyperbolic sine. */
    double rise = sqrt(fabs((1 - e) * (1 + e))) * sine / (1 + e * cosine);
    if (e < 1)
        return orr_atan2(rise, (e + cosine) / (1 + e * cosine)) - e * rise;
    return e * rise - copysign(orr_ln(fabs(rise) + sqrt(1 + rise * rise)), rise);
}

bool orr_orbit_from_state(double gm, const OrrOrbitState *state, OrrOrbit *orbit, OrrError *error)
{
    OrrVec3 momentum = cross(state->position, state->velocity);
    double radius = orr_vec3_length(state->position), spin = orr_vec3_length(momentum);
    if (gm <= 0)
        return orr_fail(error, "the body that is orbited has no mass");
    if (spin == 0)
        return orr_fail(error, "a straight fall has no orbit");
    double latus = spin * spin / gm, e_cosine = latus / radius - 1,
           e_sine = spin * orr_vec3_dot(state->position, state->velocity) / (gm * radius);
    double e = sqrt(e_cosine * e_cosine + e_sine * e_sine), anomaly = orr_atan2(e_sine, e_cosine);
    /* So near a parabola, the anomaly of an ellipse or a hyperbola would be lost in rounding. */
    e = fabs(e - 1) < 1e-8 ? 1 : e;
    *orbit = (OrrOrbit){.periapsis = latus / (1 + e),
                        .eccentricity = e,
                        .argument_rad = -anomaly,
                        .epoch_s = state->time_s,
                        .mean_anomaly_rad = mean_anomaly(e, anomaly),
                        .mean_motion_rad_s = orr_orbit_mean_motion(gm, latus / (1 + e), e),
                        .plane_x = orr_vec3_scale(state->position, 1 / radius),
                        .plane_z = orr_vec3_scale(momentum, 1 / spin)};
    return orr_orbit_check(orbit, error);
}
