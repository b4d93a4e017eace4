#include "starts.h"
#include "game/content/astronomy.h"
#include "integrate.h"

#include <string.h>

static ORR_FIELDS(start_fields, Start, {ORR_FIELD(Start, body), .required = true},
                  {ORR_FIELD(Start, epoch_jd)}, {ORR_FIELD(Start, until_jd)},
                  {ORR_FIELD(Start, a1), .min = -1e-5, .max = 1e-5},
                  {ORR_FIELD(Start, a2), .min = -1e-5, .max = 1e-5},
                  {ORR_FIELD_ARRAY(Start, position_au)}, {ORR_FIELD_ARRAY(Start, velocity_au_day)},
                  {ORR_FIELD(Start, earlier_epoch_jd)}, {ORR_FIELD(Start, earlier_perihelion_jd)});

static ORR_FIELDS(starts_fields, Starts,
                  {ORR_FIELD_LIST(Starts, starts, count), .table = &start_fields});

bool starts_read(const OrrMods *mods, const char *path, Starts *starts, OrrError *error)
{
    return orr_mods_read_document(mods, path, &starts_fields, starts, error);
}

/* The velocity is the one that the Sun's mass gives, whatever mean motion the record has. */
static StateVector state_on(const OrrOrbit *orbit, double time_s)
{
    OrrConic conic = orr_orbit_conic(orbit, time_s);
    double speed = sqrt(SUN_GM / (conic.periapsis * (1 + conic.eccentricity))), sine, cosine;
    orr_sincos(conic.true_anomaly_rad, &sine, &cosine);
    return (StateVector){orr_orbit_position(orbit, time_s),
                         vector_blend(conic.toward_periapsis, -speed * sine, conic.along,
                                      speed * (conic.eccentricity + cosine))};
}

static TrackPoint first_point(const Start *start, const Body *body)
{
    double time_s =
        start->epoch_jd != 0 ? orr_date_julian_seconds(start->epoch_jd) : body->orbit.epoch_s;
    const double *r = start->position_au, *v = start->velocity_au_day;
    if (r[0] == 0 && r[1] == 0 && r[2] == 0)
        return (TrackPoint){time_s, state_on(&body->orbit, time_s)};
    return (TrackPoint){time_s,
                        {onto_ecliptic(r[0], r[1], r[2]),
                         orr_vec3_scale(onto_ecliptic(v[0], v[1], v[2]), 1 / DAY_S)}};
}

/* How much later than the earlier elements say the path has that perihelion, as an angle. */
static double lateness(const Forces *forces, TrackPoint point, const Start *start)
{
    double epoch_s = orr_date_julian_seconds(start->earlier_epoch_jd);
    OrrOrbit orbit;
    StateVector then = integrate_to(forces, point, epoch_s);
    OrrOrbitState state = {.time_s = epoch_s, .position = then.position, .velocity = then.velocity};
    if (!orr_orbit_from_state(SUN_GM, &state, &orbit, NULL))
        return NAN;
    double since_s = epoch_s - orr_date_julian_seconds(start->earlier_perihelion_jd);
    return remainder(orbit.mean_motion_rad_s * since_s - orbit.mean_anomaly_rad, TURN);
}

/* The lateness is all but linear in the push, so one secant finds it. */
static double fit_forward_push(Forces forces, TrackPoint point, const Start *start)
{
    const double trial = 1e-10;
    forces.forward = 0;
    double without = lateness(&forces, point, start);
    forces.forward = trial;
    return trial * without / (without - lateness(&forces, point, start));
}

static bool is_among_planets(double time_s)
{
    return time_s > orr_date_julian_seconds(PLANETS_FIRST_JD + 40) &&
           time_s < orr_date_julian_seconds(PLANETS_LAST_JD - 40);
}

static bool follow(const Start *start, const Planet *planets, const Body *body, double from_s,
                   double to_s, Track *track, OrrError *error)
{
    Forces forces = {planets, NULL, start->a1, start->a2, body->kind == BODY_COMET};
    for (int i = 0; i < PLANET_COUNT; i++)
        if (strcmp(planets[i].id, body->id) == 0)
            forces.itself = &planets[i];
    TrackPoint point = first_point(start, body);
    if (!is_among_planets(point.time_s) ||
        (start->earlier_epoch_jd != 0 &&
         !is_among_planets(orr_date_julian_seconds(start->earlier_epoch_jd))))
        return orr_fail(error, "%s: an epoch must be from 1994 to 2150", body->id);
    if (start->earlier_epoch_jd != 0) {
        forces.forward = fit_forward_push(forces, point, start);
        if (!(fabs(forces.forward) < 1e-7))
            return orr_fail(error, "%s: no likely push leads to its earlier perihelion", body->id);
        orr_log("%s: A2 is %.2g au/day^2", body->id, forces.forward);
    }
    integrate_track(&forces, point, from_s, to_s, track);
    return true;
}

bool starts_follow(const Starts *starts, const Planet *planets, const Body *body, double from_s,
                   double to_s, Track *track, OrrError *error)
{
    for (const Start *start = starts->starts; start < starts->starts + starts->count; start++) {
        if (strcmp(start->body, body->id) != 0)
            continue;
        if (start->until_jd == 0)
            return follow(start, planets, body, from_s, to_s, track, error);
        double until_s = orr_date_julian_seconds(start->until_jd);
        if (!(until_s > from_s && until_s < to_s))
            return orr_fail(error, "%s: until_jd must rise, from 2020 to 2150", body->id);
        if (!follow(start, planets, body, from_s, until_s, track, error))
            return false;
        track->count--; /* the next stretch starts at the same instant */
        from_s = until_s;
    }
    return follow(&(Start){0}, planets, body, from_s, to_s, track, error);
}
