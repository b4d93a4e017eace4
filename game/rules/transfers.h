/* Coasting from one body of a system to another, round the nearest body that both go round. A
 * moon's planet is treated as a well to climb out of first. The same bits everywhere. Any thread.
 */
#pragma once

#include "game/content/atlas.h"

#include <orrery/date.h>
#include <orrery/lambert.h>

enum { WELL_LIMIT = 8 };

/* What lies between an end and the open: the speed that escapes a body from there, and how much of
 * that the orbit of the next body down gives for nothing. */
typedef struct {
    double escape_km_s, orbit_km_s;
} Well;

typedef struct {
    BodyId body;
    BodyId carrier;   /* that goes round the centre: the body or a parent. Or the centre itself */
    double radius_au; /* of the carrier's orbit, or of the centre's surface */
    Well wells[WELL_LIMIT]; /* from the carrier down */
    uint32_t well_count;
} TransferEnd;

typedef struct {
    const StarSystem *star;
    BodyId centre;
    TransferEnd from, to;
    double gm;        /* of the centre, in au^3 / s^2 */
    OrrVec3 pole;     /* transfers go the way that planets, or the first moon, do */
    double hohmann_s; /* the flight of least energy, were both orbits circles */
} TransferRoute;

/* The two bodies differ. */
TransferRoute transfer_route(const StarSystem *star, BodyId from, BodyId to);

/* Of one of the route's ends, from its centre. */
OrrOrbitState transfer_state(const TransferRoute *route, const TransferEnd *end, double time_s);

/* The speed at the end's surface that goes with this much relative to its carrier, in the open. */
double transfer_surface_km_s(const TransferEnd *end, double excess_km_s);

/* How long it takes for the two to stand as they do now. It can be infinite. */
double transfer_synodic_s(const TransferRoute *route);

/* The launch is from the surface. The closing speed is in the open, before the destination's own
 * gravity adds to it, and so is 0 for what falls from a moon to its planet. Both are infinite where
 * there is no transfer. */
typedef struct {
    double launch_km_s, closing_km_s;
} TransferSpeeds;

static inline bool transfer_is_within(TransferSpeeds speeds, TransferSpeeds limits)
{
    return speeds.launch_km_s <= limits.launch_km_s && speeds.closing_km_s <= limits.closing_km_s;
}

/* From one state of its first end to many of its second. */
void transfer_speeds(const TransferRoute *route, const OrrOrbitState *departure,
                     const OrrOrbitState *arrivals, size_t count, TransferSpeeds *speeds);

/* A quick estimate, from circles, of the share of the time that some transfer is within these. */
double transfer_open_share(const TransferRoute *route, TransferSpeeds limits);

typedef struct {
    double departure_km_s, arrival_km_s; /* relative to each carrier */
    OrrLambertDef problem;
    OrrTransfer velocities;
} Transfer;

/* Fails with the reason if there is none. */
ORR_NODISCARD bool transfer_solve(const TransferRoute *route, double depart_s, double arrive_s,
                                  Transfer *transfer, OrrError *error);

/* The orbit round the centre, in au. False if there is none. */
bool transfer_orbit(const TransferRoute *route, double depart_s, double arrive_s, OrrOrbit *orbit);

/* A plot of launch windows. Departures are a whole number of flight steps apart, so that arrivals
 * share their positions. */
typedef struct {
    double first_departure_s, flight_step_s;
    uint32_t steps_between_departures;
    uint32_t departure_count, flight_count; /* the shortest flight is one step */
} TransferGrid;

/* A row of flights for each departure. */
void transfer_plot(const TransferRoute *route, const TransferGrid *grid, TransferSpeeds *speeds);
