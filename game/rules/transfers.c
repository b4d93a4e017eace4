#include "game/rules/transfers.h"
#include "game/content/astronomy.h"

#include <stdlib.h>

/* How far round a planet an arc to or from its own moon meets the ground. It is short of half a
 * turn, where the plane would be lost. */
#define SURFACE_ANGLE_RAD (165 * ORR_DEGREE)

static BodyId parent_of(const StarSystem *star, BodyId body)
{
    return body < star->body_count ? star->bodies[body].parent : 0;
}

/* A parent comes before its satellites, so lifting the later of the two finds where they meet. */
static BodyId common_centre(const StarSystem *star, BodyId one, BodyId other)
{
    while (one != other) {
        BodyId *later = one > other ? &one : &other;
        *later = parent_of(star, *later);
    }
    return one;
}

static double circling_km_s(const Body *body, double radius_km)
{
    return radius_km > 0 ? sqrt(GRAVITY_KM3_KG_S2 * body->mass_kg / radius_km) : 0;
}

static TransferEnd open_end(const StarSystem *star, BodyId body, BodyId centre)
{
    Body scratch;
    const Body *at = atlas_body(star, body, &scratch);
    TransferEnd end = {body, body, at->radius_km / KM_PER_AU, .well_count = 0};
    if (body == centre)
        return end;
    Well rising[WELL_LIMIT] = {{sqrt(2) * circling_km_s(at, at->radius_km), 0}};
    uint32_t count = 1;
    while (at->parent != centre) {
        const Body *parent = &star->bodies[end.carrier = at->parent];
        double orbit_km_s = circling_km_s(parent, orbit_size_au(&at->orbit) * KM_PER_AU);
        if (count < WELL_LIMIT)
            rising[count++] = (Well){sqrt(2) * orbit_km_s, orbit_km_s};
        at = parent;
    }
    while (count > 0)
        end.wells[end.well_count++] = rising[--count];
    end.radius_au = orbit_size_au(&at->orbit);
    return end;
}

TransferRoute transfer_route(const StarSystem *star, BodyId from, BodyId to)
{
    ORR_ASSERT(from != to, "a transfer from body %u to itself", from);
    BodyId centre = common_centre(star, from, to);
    TransferRoute route = {star,
                           centre,
                           open_end(star, from, centre),
                           open_end(star, to, centre),
                           mass_parameter(star->bodies[centre].mass_kg),
                           .pole = {0, 0, 1}};
    if (star->bodies[centre].kind != BODY_STAR) {
        BodyId moon = from == centre ? route.to.carrier : route.from.carrier;
        OrrConic conic = orr_orbit_conic(&star->bodies[moon].orbit, 0);
        route.pole = vector_cross(conic.toward_periapsis, conic.along);
    }
    double axis = (route.from.radius_au + route.to.radius_au) / 2;
    route.hohmann_s = route.gm > 0 ? ORR_PI * axis * sqrt(axis / route.gm) : (double)ORR_YEAR;
    return route;
}

static OrrVec3 from_centre(const TransferRoute *route, BodyId body, double time_s)
{
    return orr_vec3_sub(atlas_position(route->star, body, time_s),
                        atlas_position(route->star, route->centre, time_s));
}

/* Where the easiest arc to or from the other end meets the centre's ground at that time. */
static OrrVec3 surface_point(const TransferRoute *route, const TransferEnd *end, double time_s)
{
    bool arrives = end->body == route->to.body;
    double sense = arrives ? 1 : -1, sine, cosine;
    OrrVec3 toward = vector_unit(from_centre(route, arrives ? route->from.body : route->to.body,
                                             time_s - sense * route->hohmann_s));
    orr_sincos(sense * SURFACE_ANGLE_RAD, &sine, &cosine);
    return vector_blend(toward, cosine * end->radius_au, vector_cross(route->pole, toward),
                        sine * end->radius_au);
}

static OrrOrbitState end_place(const TransferRoute *route, const TransferEnd *end, double time_s)
{
    return (OrrOrbitState){time_s, .position = end->body == route->centre
                                                   ? surface_point(route, end, time_s)
                                                   : from_centre(route, end->body, time_s)};
}

OrrOrbitState transfer_state(const TransferRoute *route, const TransferEnd *end, double time_s)
{
    OrrOrbitState state = end_place(route, end, time_s);
    if (end->body == route->centre || route->gm <= 0)
        return state;
    /* Over a thousandth of a radian either way, a chord gives the velocity to six digits. */
    double radius = orr_vec3_length(state.position);
    double half_s = fmax(1, floor(1e-3 * radius * sqrt(radius / route->gm)));
    half_s = fmin(half_s, ORR_DAY);
    state.velocity = vector_blend(from_centre(route, end->carrier, time_s + half_s), 0.5 / half_s,
                                  from_centre(route, end->carrier, time_s - half_s), -0.5 / half_s);
    return state;
}

double transfer_surface_km_s(const TransferEnd *end, double excess_km_s)
{
    double speed = excess_km_s;
    for (const Well *well = end->wells; well < end->wells + end->well_count; well++)
        speed = sqrt(speed * speed + well->escape_km_s * well->escape_km_s) - well->orbit_km_s;
    return speed;
}

/* The inverse. It is below 0 if that speed does not even get out. */
static double excess_km_s(const TransferEnd *end, double surface_km_s)
{
    double speed = surface_km_s;
    for (const Well *well = end->wells + end->well_count; well-- > end->wells;) {
        speed += well->orbit_km_s;
        if (speed < well->escape_km_s)
            return -1;
        speed = sqrt(speed * speed - well->escape_km_s * well->escape_km_s);
    }
    return speed;
}

static double turning_rad_s(const TransferRoute *route, const TransferEnd *end)
{
    return end->body == route->centre ? 0 : sqrt(route->gm / end->radius_au) / end->radius_au;
}

double transfer_synodic_s(const TransferRoute *route)
{
    double gain = fabs(turning_rad_s(route, &route->from) - turning_rad_s(route, &route->to));
    return gain > 0 ? TURN / gain : INFINITY;
}

void transfer_speeds(const TransferRoute *route, const OrrOrbitState *departure,
                     const OrrOrbitState *arrivals, size_t count, TransferSpeeds *speeds)
{
    enum { BATCH = 64 };
    double leaving[BATCH], closing[BATCH];
    for (size_t first = 0; first < count; first += BATCH) {
        size_t batch = count - first < BATCH ? count - first : BATCH;
        orr_lambert_plot(
            &(OrrLambertPlotDef){route->gm, route->pole, departure, arrivals + first, 1, batch},
            leaving, closing);
        for (size_t i = 0; i < batch; i++) {
            bool only_falls = route->to.body == route->centre && closing[i] < INFINITY;
            speeds[first + i] =
                (TransferSpeeds){transfer_surface_km_s(&route->from, leaving[i] * KM_PER_AU),
                                 only_falls ? 0 : closing[i] * KM_PER_AU};
        }
    }
}

/* The slope is fitted to the windows between Sol's planets. */
double transfer_open_share(const TransferRoute *route, TransferSpeeds limits)
{
    double near = route->from.radius_au, far = route->to.radius_au;
    if (!(near > 0 && far > 0 && route->gm > 0))
        return 0;
    double near_km_s = sqrt(route->gm / near) * KM_PER_AU,
           far_km_s = sqrt(route->gm / far) * KM_PER_AU;
    double leaving = sqrt(2 * far / (near + far)), coming = sqrt(2 * near / (near + far));
    double spare_to_catch = limits.closing_km_s / far_km_s - fabs(coming - 1);
    double spare_to_launch =
        excess_km_s(&route->from, limits.launch_km_s) / near_km_s - fabs(leaving - 1);
    if (route->from.body == route->centre)
        return limits.launch_km_s > leaving * near_km_s && spare_to_catch > 0;
    if (route->to.body == route->centre)
        return spare_to_launch > 0;
    return fmin(1, fmax(0, 2 * fmin(spare_to_launch, spare_to_catch)));
}

bool transfer_solve(const TransferRoute *route, double depart_s, double arrive_s,
                    Transfer *transfer, OrrError *error)
{
    OrrOrbitState from = transfer_state(route, &route->from, depart_s),
                  to = transfer_state(route, &route->to, arrive_s);
    transfer->problem =
        (OrrLambertDef){route->gm, from.position, to.position, arrive_s - depart_s, route->pole};
    OrrTransfer *found = &transfer->velocities;
    if (!orr_lambert_solve(&transfer->problem, found, error))
        return false;
    transfer->departure_km_s = orr_vec3_distance(found->departure, from.velocity) * KM_PER_AU;
    transfer->arrival_km_s = orr_vec3_distance(found->arrival, to.velocity) * KM_PER_AU;
    return true;
}

bool transfer_orbit(const TransferRoute *route, double depart_s, double arrive_s, OrrOrbit *orbit)
{
    OrrOrbitState start = end_place(route, &route->from, depart_s);
    OrrLambertDef problem = {route->gm, start.position,
                             end_place(route, &route->to, arrive_s).position, arrive_s - depart_s,
                             route->pole};
    OrrTransfer found;
    if (!orr_lambert_solve(&problem, &found, NULL))
        return false;
    start.velocity = found.departure;
    return orr_orbit_from_state(route->gm, &start, orbit, NULL);
}

void transfer_plot(const TransferRoute *route, const TransferGrid *grid, TransferSpeeds *speeds)
{
    /* Where departures are further apart than the longest flight, nothing arrives in between. */
    size_t gap = grid->steps_between_departures, flights = grid->flight_count;
    size_t fresh = gap < flights ? gap : flights;
    OrrOrbitState *arrivals = orr_alloc(fresh * grid->departure_count + flights, sizeof *arrivals);
    for (size_t row = 0; row < grid->departure_count; row++) {
        double depart_s = grid->first_departure_s + (double)(row * gap) * grid->flight_step_s;
        OrrOrbitState departure = transfer_state(route, &route->from, depart_s),
                      *first = arrivals + row * fresh;
        for (size_t i = row == 0 ? 0 : flights - fresh; i < flights; i++)
            first[i] =
                transfer_state(route, &route->to, depart_s + (double)(i + 1) * grid->flight_step_s);
        transfer_speeds(route, &departure, first, flights, speeds + row * flights);
    }
    free(arrivals);
}
