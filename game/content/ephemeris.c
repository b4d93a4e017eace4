#include "game/content/ephemeris.h"
#include "game/content/astronomy.h"

#include <orrery/date.h>

/* A plain orbit that is within this share of the distance at a table's end is worth going back to.
 * The Moon's mean elements are up to 5% out. */
static const double NEAR_SHARE = 0.06;

static OrrVec3 widen(const float vector[3])
{
    return (OrrVec3){vector[0], vector[1], vector[2]};
}

OrrVec3 ephemeris_piece_position(const EphemerisKnot *knot, double time_s)
{
    const EphemerisKnot *next = knot + 1;
    double length_s = next->time_s - knot->time_s;
    double done = (time_s - knot->time_s) / length_s, left = 1 - done, x = done - left;
    double of_next = done * done * (3 - 2 * done), middle = 4 * done * left, at[3];
    for (int axis = 0; axis < 3; axis++) {
        double newer = 0, older = 0; /* Clenshaw's recurrence */
        for (int k = EPHEMERIS_BENDS - 1; k > 0; k--) {
            double sum = (knot->bends_au[k][axis] - older) + 2 * x * newer;
            older = newer;
            newer = sum;
        }
        double bend = knot->bends_au[0][axis] - older + x * newer;
        double lean = left * knot->velocity_au_s[axis] - done * next->velocity_au_s[axis];
        at[axis] = (1 - of_next) * knot->position_au[axis] + of_next * next->position_au[axis] +
                   middle * (length_s / 4 * lean + middle * bend);
    }
    return (OrrVec3){at[0], at[1], at[2]};
}

double ephemeris_piece_speed(const EphemerisKnot *knot)
{
    enum { STEPS = 63 };
    double length_s = knot[1].time_s - knot->time_s, moment_s = length_s / 1e4, fastest = 0;
    for (int step = 0; step <= STEPS; step++) {
        double time_s = knot->time_s + (length_s - moment_s) * step / STEPS;
        fastest = fmax(fastest, orr_vec3_distance(ephemeris_piece_position(knot, time_s + moment_s),
                                                  ephemeris_piece_position(knot, time_s)));
    }
    return fastest / moment_s;
}

static OrrVec3 tail_position(const EphemerisTail *tail, double time_s)
{
    OrrVec3 plain = orr_orbit_position(&tail->orbit, time_s);
    double elapsed_s = time_s - tail->start_s, done = elapsed_s / tail->fade_s, left = 1 - done;
    if (!(left > 0))
        return plain;
    return orr_vec3_add(plain, vector_blend(tail->offset.position, left * left * (1 + 2 * done),
                                            tail->offset.velocity, left * left * elapsed_s));
}

static OrrVec3 sum_terms(const Ephemeris *ephemeris, double time_s)
{
    double since_noon_s = time_s - 12 * (double)ORR_HOUR;
    OrrVec3 sum = {0, 0, 0};
    for (uint32_t i = 0; i < ephemeris->term_count; i++) {
        const EphemerisTerm *term = &ephemeris->terms[i];
        double sine, cosine;
        orr_sincos(term->rate_rad_s * since_noon_s, &sine, &cosine);
        sum = orr_vec3_add(sum, vector_blend(term->cosine_au, cosine, term->sine_au, sine));
    }
    return sum;
}

OrrVec3 ephemeris_position(const Ephemeris *ephemeris, double time_s)
{
    if (ephemeris->knot_count == 0)
        return sum_terms(ephemeris, time_s);
    if (time_s < ephemeris->before.start_s)
        return tail_position(&ephemeris->before, time_s);
    if (time_s >= ephemeris->after.start_s)
        return tail_position(&ephemeris->after, time_s);
    const EphemerisKnot *knot = ephemeris->knots;
    for (uint32_t pieces = ephemeris->knot_count - 1; pieces > 1; pieces -= pieces / 2)
        knot += knot[pieces / 2].time_s <= time_s ? pieces / 2 : 0;
    return ephemeris_piece_position(knot, time_s);
}

static StateVector offset_from(const OrrOrbit *orbit, StateVector state, double time_s)
{
    OrrVec3 moved =
        orr_vec3_sub(orr_orbit_position(orbit, time_s + 8), orr_orbit_position(orbit, time_s - 8));
    return (StateVector){orr_vec3_sub(state.position, orr_orbit_position(orbit, time_s)),
                         vector_blend(state.velocity, 1, moved, -1.0 / 16)};
}

/* Mean elements hold for centuries, and the orbit of one instant does not, so the body's own orbit
 * is the better if it is anywhere near. If only its rate is, as a Trojan's, that is kept. */
static bool make_tail(Ephemeris *ephemeris, const OrrOrbit *orbit, const EphemerisKnot *end,
                      EphemerisTail *tail)
{
    StateVector state = {widen(end->position_au), widen(end->velocity_au_s)};
    double distance = orr_vec3_length(state.position), speed = orr_vec3_length(state.velocity);
    *tail = (EphemerisTail){*orbit, offset_from(orbit, state, end->time_s), end->time_s,
                            (end == ephemeris->knots ? -1.5 : 1.5) * distance / speed};
    if (!(orr_vec3_length(tail->offset.position) < NEAR_SHARE * distance &&
          orr_vec3_length(tail->offset.velocity) < 2 * NEAR_SHARE * speed)) {
        OrrOrbitState last = {
            .time_s = end->time_s, .position = state.position, .velocity = state.velocity};
        if (!orr_orbit_from_state(ephemeris->gm, &last, &tail->orbit, NULL))
            return false;
        if (orbit->eccentricity < 1 &&
            fabs(tail->orbit.mean_motion_rad_s / orbit->mean_motion_rad_s - 1) < NEAR_SHARE)
            tail->orbit.mean_motion_rad_s = orbit->mean_motion_rad_s;
        tail->offset = offset_from(&tail->orbit, state, end->time_s);
    }
    double fading = 1.5 * orr_vec3_length(tail->offset.position) / fabs(tail->fade_s) +
                    orr_vec3_length(tail->offset.velocity);
    ephemeris->speed_limit_au_s =
        fmax(ephemeris->speed_limit_au_s, orr_orbit_speed_limit(&tail->orbit) + fading);
    return true;
}

/* A term goes round an ellipse, and is never faster than its rate times the semi-major axis. */
static double term_speed_limit(const EphemerisTerm *term)
{
    double a = orr_vec3_dot(term->cosine_au, term->cosine_au),
           b = orr_vec3_dot(term->sine_au, term->sine_au),
           skew = orr_vec3_dot(term->cosine_au, term->sine_au);
    return fabs(term->rate_rad_s) * sqrt((a + b + sqrt((a - b) * (a - b) + 4 * skew * skew)) / 2);
}

bool ephemeris_finish(Ephemeris *ephemeris, const OrrOrbit *orbit, OrrError *error)
{
    for (uint32_t i = 0; i < ephemeris->term_count; i++)
        ephemeris->speed_limit_au_s += (1 + 1e-9) * term_speed_limit(&ephemeris->terms[i]);
    if (ephemeris->knot_count == 0)
        return true;
    const EphemerisKnot *first = ephemeris->knots, *last = first + ephemeris->knot_count - 1;
    return (make_tail(ephemeris, orbit, first, &ephemeris->before) &&
            make_tail(ephemeris, orbit, last, &ephemeris->after)) ||
           orr_fail(error, "no orbit leads on from the first or the last row: the body is at rest "
                           "there, or falling straight");
}
