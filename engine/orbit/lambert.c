/* Lambert's problem, a block at a time. Every lane takes two steps from its guess, in loops that
 * the compiler vectorises, and the few that have not then settled are searched for one by one. A
 * single problem is a block of one, and so has the same bits. Any thread. */
#include "engine/orbit/flight_time.h"
#include "engine/orbit/kepler.h"

#include <orrery/lambert.h>

enum { BLOCK = 32, SEARCH_STEPS = 200 };

/* The sine of an angle so small that rounding would choose the plane. */
static const double LEAST_SINE = 1e-12;
/* Beyond these, too few of the digits of x would be right. */
static const double LEAST_X = -1 + 1e-9, MOST_X = 1e9;

typedef struct {
    double x[BLOCK], y[BLOCK], z[BLOCK];
} Vectors;

/* From one place to many. */
typedef struct {
    double gm;
    OrrVec3 pole, from;
    Vectors to;
    double flight_s[BLOCK];
} Problems;

typedef struct {
    double lambda[BLOCK], chord[BLOCK], time[BLOCK];
    double gamma[BLOCK], rho[BLOCK], sigma[BLOCK]; /* as Izzo names them */
    double per_radius[BLOCK];                      /* of the far end */
    double sine[BLOCK];                            /* of the angle between the ends */
    Vectors normal;
    double x[BLOCK]; /* NaN where there is no answer, which then reaches the velocities */
    Vectors departure, arrival;
} Solutions;

ALWAYS_INLINE OrrVec3 lane(const Vectors *vectors, int i)
{
    return (OrrVec3){vectors->x[i], vectors->y[i], vectors->z[i]};
}

ALWAYS_INLINE void set_lane(Vectors *vectors, int i, OrrVec3 value)
{
    vectors->x[i] = value.x;
    vectors->y[i] = value.y;
    vectors->z[i] = value.z;
}

ALWAYS_INLINE Flight flight_of(const Solutions *all, int i)
{
    return (Flight){all->lambda[i], all->chord[i], all->time[i]};
}

/* The half angles come from the sum and the difference of the two directions, which lose nothing
 * near 0 or 180 degrees. */
ALWAYS_INLINE void measure(const Problems *restrict in, Solutions *restrict out, int count)
{
    double near = orr_vec3_length(in->from);
    OrrVec3 start = orr_vec3_scale(in->from, 1 / near);
    for (int i = 0; i < count; i++) {
        OrrVec3 to = lane(&in->to, i);
        double far = orr_vec3_length(to), per_far = 1 / far;
        double chord = orr_vec3_distance(to, in->from), per_chord = 1 / chord;
        double half_perimeter = (near + far + chord) / 2, per_half = 1 / half_perimeter;
        OrrVec3 end = orr_vec3_scale(to, per_far), sum = orr_vec3_add(start, end),
                difference = orr_vec3_sub(start, end), normal = cross(start, end);
        double way = orr_vec3_dot(normal, in->pole) < 0 ? -1 : 1;
        out->sine[i] = orr_vec3_length(normal);
        set_lane(&out->normal, i, orr_vec3_scale(normal, way / out->sine[i]));
        out->lambda[i] = way * sqrt(near * far * orr_vec3_dot(sum, sum)) * per_half / 2;
        out->chord[i] = chord * per_half;
        out->gamma[i] = sqrt(in->gm * half_perimeter / 2);
        out->time[i] = 2 * out->gamma[i] * per_half * per_half * in->flight_s[i];
        out->rho[i] = (near - far) * per_chord;
        out->sigma[i] = sqrt(near * far * orr_vec3_dot(difference, difference)) * per_chord;
        out->per_radius[i] = per_far;
    }
}

/* A step of the fourth order that is this small leaves nothing to correct. The time is compared
 * too, since the step also vanishes at some points that are far from the answer. */
ALWAYS_INLINE bool has_settled(Flight flight, FlightPoint at, double time, double step)
{
    return (fabs(time - flight.time) < 1e-3 * flight.time) & (fabs(step) < 2e-4 * at.y) &
           (fabs(step) < 2e-4 * (1 + at.x)) & (at.x > LEAST_X) & (at.x < MOST_X) &
           (fabs(1 - at.x) > 1e-3);
}

static double time_at_any_point(Flight flight, FlightPoint at)
{
    if (at.cosine < LARGEST_SERIES_COSINE)
        return flight_time(flight, at, EXACT_TERMS);
    double gap = (at.x - 1) * (at.x + 1), root = sqrt(gap);
    return (at.x - flight.lambda * at.y - orr_ln(at.cosine + at.eta * root) / root) / gap;
}

/* Householder's steps, kept between two bounds that close in. NaN if x is beyond its range. */
static double search(Flight flight, double x)
{
    double low = LEAST_X, high = MOST_X;
    for (int i = 0; i < SEARCH_STEPS; i++) {
        if (!(x > low && x < high))
            x = high > 1 + 2 * (1 + low) ? sqrt((1 + low) * (1 + high)) - 1 : (low + high) / 2;
        FlightPoint at = flight_point(flight, x);
        double time = time_at_any_point(flight, at), step = flight_step(flight, at, time);
        if (has_settled(flight, at, time, step))
            return x + step;
        if (fabs(time - flight.time) <= 1e-15 * flight.time)
            return x;
        *(time > flight.time ? &low : &high) = x;
        if (high - low <= 1e-15 * at.y)
            break;
        x = i < SEARCH_STEPS / 10 ? x + step : low;
    }
    return low > LEAST_X && high < MOST_X ? (low + high) / 2 : NAN;
}

ALWAYS_INLINE void find_x(Solutions *restrict all, int count)
{
    int64_t settled[BLOCK];
    for (int i = 0; i < count; i++)
        all->x[i] = flight_guess((float)all->lambda[i], (float)all->chord[i], (float)all->time[i]);
    for (int i = 0; i < count; i++) {
        Flight flight = flight_of(all, i);
        FlightPoint at = flight_point(flight, all->x[i]);
        all->x[i] += flight_step(flight, at, flight_time(flight, at, ROUGH_TERMS));
    }
    for (int i = 0; i < count; i++) {
        Flight flight = flight_of(all, i);
        FlightPoint at = flight_point(flight, all->x[i]);
        double time = flight_time(flight, at, EXACT_TERMS), step = flight_step(flight, at, time);
        settled[i] =
            (has_settled(flight, at, time, step) & (at.cosine < LARGEST_SERIES_COSINE)) ? 1 : 0;
        all->x[i] += step;
    }
    for (int i = 0; i < count; i++) {
        if (!(all->sine[i] > LEAST_SINE && all->time[i] > 0 && all->time[i] < INFINITY))
            all->x[i] = NAN;
        else if (!settled[i])
            all->x[i] = search(flight_of(all, i), all->x[i]);
    }
}

ALWAYS_INLINE OrrVec3 compose(OrrVec3 direction, double outward, OrrVec3 normal, double across)
{
    return orr_vec3_add(orr_vec3_scale(direction, outward),
                        orr_vec3_scale(cross(normal, direction), across));
}

ALWAYS_INLINE void find_velocities(const Problems *restrict in, Solutions *restrict out, int count)
{
    double per_near = 1 / orr_vec3_length(in->from);
    OrrVec3 start = orr_vec3_scale(in->from, per_near);
    for (int i = 0; i < count; i++) {
        double x = out->x[i], lambda = out->lambda[i], y = flight_point(flight_of(out, i), x).y;
        double both = lambda * y - x, either = out->rho[i] * (lambda * y + x);
        double across = out->sigma[i] * (y + lambda * x);
        double at_start = out->gamma[i] * per_near, at_end = out->gamma[i] * out->per_radius[i];
        OrrVec3 normal = lane(&out->normal, i),
                end = orr_vec3_scale(lane(&in->to, i), out->per_radius[i]);
        set_lane(&out->departure, i,
                 compose(start, (both - either) * at_start, normal, across * at_start));
        set_lane(&out->arrival, i,
                 compose(end, -(both + either) * at_end, normal, across * at_end));
    }
}

ALWAYS_INLINE void solve_block(const Problems *restrict in, Solutions *restrict out, int count)
{
    measure(in, out, count);
    find_x(out, count);
    find_velocities(in, out, count);
}

static OrrVec3 pole_or_z(OrrVec3 pole)
{
    return pole.x == 0 && pole.y == 0 && pole.z == 0 ? (OrrVec3){0, 0, 1} : pole;
}

static bool is_finite(OrrVec3 vector)
{
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static bool check(const OrrLambertDef *def, OrrError *error)
{
    if (!is_finite(def->from) || !is_finite(def->to) || !is_finite(def->pole) ||
        !isfinite(def->gm) || !isfinite(def->flight_s))
        return orr_fail(error, "a position, the pole, the mass or the time is not a finite number");
    if (def->gm <= 0)
        return orr_fail(error, "the body that is orbited has no mass");
    if (def->flight_s <= 0)
        return orr_fail(error, def->flight_s == 0 ? "a transfer cannot take no time"
                                                  : "the arrival is before the departure");
    if (orr_vec3_length(def->from) == 0 || orr_vec3_length(def->to) == 0)
        return orr_fail(error,
                        "an end of the transfer is at the centre of the body that is orbited");
    return true;
}

bool orr_lambert_solve(const OrrLambertDef *def, OrrTransfer *transfer, OrrError *error)
{
    if (!check(def, error))
        return false;
    Problems problem;
    Solutions solution;
    problem.gm = def->gm;
    problem.pole = pole_or_z(def->pole);
    problem.from = def->from;
    problem.flight_s[0] = def->flight_s;
    set_lane(&problem.to, 0, def->to);
    solve_block(&problem, &solution, 1);
    OrrTransfer found = {lane(&solution.departure, 0), lane(&solution.arrival, 0)};
    if (is_finite(found.departure) && is_finite(found.arrival)) {
        *transfer = found;
        return true;
    }
    if (solution.sine[0] <= LEAST_SINE && isfinite(solution.time[0]))
        return orr_fail(error, "the ends are exactly %s degrees apart, so no one plane holds them",
                        orr_vec3_dot(def->from, def->to) < 0 ? "180" : "0");
    return orr_fail(error,
                    "there is no solution: the time is out of all proportion to the distance");
}

ALWAYS_INLINE double speed_or_infinity(OrrVec3 velocity, OrrVec3 body)
{
    double speed = orr_vec3_distance(velocity, body);
    return speed < INFINITY ? speed : INFINITY;
}

/* One block of the arrivals, from `first`, against every departure. */
ALWAYS_INLINE void plot_columns(const OrrLambertPlotDef *def, size_t first, int count,
                                double *restrict departure_speeds, double *restrict arrival_speeds)
{
    Problems problems = {def->gm, .pole = pole_or_z(def->pole)};
    Solutions solutions;
    Vectors target;
    double time_s[BLOCK];
    for (int i = 0; i < count; i++) {
        const OrrOrbitState *arrival = &def->arrivals[first + (size_t)i];
        set_lane(&problems.to, i, arrival->position);
        set_lane(&target, i, arrival->velocity);
        time_s[i] = arrival->time_s;
    }
    /* With no time to fly in, nothing is solved. */
    double pace = is_finite(def->pole) ? 1 : 0;
    for (size_t row = 0; row < def->departure_count; row++) {
        OrrOrbitState departure = def->departures[row];
        size_t at = row * def->arrival_count + first;
        problems.from = departure.position;
        for (int i = 0; i < count; i++)
            problems.flight_s[i] = (time_s[i] - departure.time_s) * pace;
        solve_block(&problems, &solutions, count);
        for (int i = 0; departure_speeds && i < count; i++)
            (departure_speeds + at)[i] =
                speed_or_infinity(lane(&solutions.departure, i), departure.velocity);
        for (int i = 0; arrival_speeds && i < count; i++)
            (arrival_speeds + at)[i] =
                speed_or_infinity(lane(&solutions.arrival, i), lane(&target, i));
    }
}

ALWAYS_INLINE void plot(const OrrLambertPlotDef *def, double *departure_speeds,
                        double *arrival_speeds)
{
    for (size_t first = 0; first < def->arrival_count; first += BLOCK) {
        size_t left = def->arrival_count - first;
        plot_columns(def, first, left < BLOCK ? (int)left : BLOCK, departure_speeds,
                     arrival_speeds);
    }
}

#if defined(__x86_64__)
__attribute__((target("avx2"))) static void
plot_avx2(const OrrLambertPlotDef *def, double *departure_speeds, double *arrival_speeds)
{
    plot(def, departure_speeds, arrival_speeds);
}
#endif

void orr_lambert_plot(const OrrLambertPlotDef *def, double *departure_speeds,
                      double *arrival_speeds)
{
#if defined(__x86_64__)
    if (orr_kepler_widest_path() >= KEPLER_AVX2) {
        plot_avx2(def, departure_speeds, arrival_speeds);
        return;
    }
#endif
    plot(def, departure_speeds, arrival_speeds);
}
