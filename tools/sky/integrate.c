#include "integrate.h"
#include "game/content/astronomy.h"

/* A step is this share of the time in which the pull on the body changes, and at most two days,
 * since Mercury shakes the Sun that the frame is tied to. */
static const double STEP_SHARE = 0.004, LONGEST_STEP_S = 2 * DAY_S;
static const double LIGHT_AU_S = 299792.458 / KM_PER_AU;

static OrrVec3 pull_toward(OrrVec3 offset, double gm)
{
    double distance = orr_vec3_length(offset);
    return orr_vec3_scale(offset, gm / (distance * distance * distance));
}

static OrrVec3 planet_position(const Planet *planets, int planet, double time_s)
{
    OrrVec3 at = track_position(&planets[planet].track, time_s);
    return planet == PLANET_MOON ? orr_vec3_add(at, planet_position(planets, PLANET_EARTH, time_s))
                                 : at;
}

static OrrVec3 own_push(const Forces *forces, StateVector state)
{
    double distance = orr_vec3_length(state.position), scaled = distance / 2.808;
    /* Marsden, Sekanina and Yeomans's law for water ice. */
    double strength = forces->is_comet ? 0.1112620426 * orr_pow(scaled, -2.15) *
                                             orr_pow(1 + orr_pow(scaled, 5.093), -4.6142)
                                       : 1 / (distance * distance);
    OrrVec3 outward = vector_unit(state.position);
    OrrVec3 forward = vector_unit(vector_cross(vector_cross(outward, state.velocity), outward));
    return orr_vec3_scale(vector_blend(outward, forces->outward, forward, forces->forward),
                          strength / (DAY_S * DAY_S));
}

static StateVector rate_of(const Forces *forces, StateVector state, double time_s)
{
    OrrVec3 r = state.position, v = state.velocity;
    OrrVec3 relativity = vector_blend(r, 4 * SUN_GM / orr_vec3_length(r) - orr_vec3_dot(v, v), v,
                                      4 * orr_vec3_dot(r, v));
    double distance = orr_vec3_length(r), sun = SUN_GM / (distance * distance * distance);
    OrrVec3 sum = vector_blend(r, -sun, relativity, sun / (LIGHT_AU_S * LIGHT_AU_S));
    for (int i = 0; i < PLANET_COUNT; i++) {
        const Planet *planet = &forces->planets[i];
        OrrVec3 at = planet_position(forces->planets, i, time_s);
        sum = orr_vec3_sub(sum, pull_toward(at, planet->gm));
        if (planet != forces->itself)
            sum = orr_vec3_add(sum, pull_toward(orr_vec3_sub(at, r), planet->gm));
    }
    if (forces->outward != 0 || forces->forward != 0)
        sum = orr_vec3_add(sum, own_push(forces, state));
    return (StateVector){v, sum};
}

static double step_length_s(const Forces *forces, const TrackPoint *at)
{
    double distance = orr_vec3_length(at->state.position);
    double speed = orr_vec3_length(at->state.velocity), shortest_s = distance / speed;
    /* A planet's pull is slight, so its passing needs fewer steps than a turn round the Sun. */
    for (int i = 0; i < PLANET_COUNT; i++) {
        double gap =
            orr_vec3_distance(planet_position(forces->planets, i, at->time_s), at->state.position);
        if (&forces->planets[i] != forces->itself)
            shortest_s = fmin(shortest_s, 8 * gap / speed);
    }
    return fmin(fmax(STEP_SHARE * shortest_s, 10), LONGEST_STEP_S);
}

static StateVector moved(StateVector state, StateVector rate, double seconds)
{
    return (StateVector){vector_blend(state.position, 1, rate.position, seconds),
                         vector_blend(state.velocity, 1, rate.velocity, seconds)};
}

/* Runge and Kutta's step of the fourth order. */
static void step_toward(const Forces *forces, TrackPoint *at, double goal_s)
{
    double left_s = goal_s - at->time_s, length_s = step_length_s(forces, at);
    double end_s = fabs(left_s) < 1.5 * length_s ? goal_s : at->time_s + copysign(length_s, left_s);
    double h = end_s - at->time_s, middle_s = at->time_s + h / 2;
    StateVector a = rate_of(forces, at->state, at->time_s);
    StateVector b = rate_of(forces, moved(at->state, a, h / 2), middle_s);
    StateVector c = rate_of(forces, moved(at->state, b, h / 2), middle_s);
    StateVector d = rate_of(forces, moved(at->state, c, h), end_s);
    *at = (TrackPoint){end_s, moved(at->state, moved(moved(moved(a, b, 2), c, 2), d, 1), h / 6)};
}

StateVector integrate_to(const Forces *forces, TrackPoint start, double time_s)
{
    while (start.time_s != time_s)
        step_toward(forces, &start, time_s);
    return start.state;
}

void integrate_track(const Forces *forces, TrackPoint start, double from_s, double to_s,
                     Track *track)
{
    double inside_s = fmin(fmax(start.time_s, from_s), to_s);
    start = (TrackPoint){inside_s, integrate_to(forces, start, inside_s)};
    uint32_t first = track->count;
    for (TrackPoint at = start; at.time_s != from_s;) {
        step_toward(forces, &at, from_s);
        track_add(track, at.time_s, at.state);
    }
    for (uint32_t low = first, high = track->count; low + 1 < high; low++, high--) {
        TrackPoint earlier = track->points[high - 1];
        track->points[high - 1] = track->points[low];
        track->points[low] = earlier;
    }
    track_add(track, start.time_s, start.state);
    while (start.time_s != to_s) {
        step_toward(forces, &start, to_s);
        track_add(track, start.time_s, start.state);
    }
}
