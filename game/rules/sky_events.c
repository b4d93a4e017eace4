#include "game/rules/sky_events.h"
#include "game/content/astronomy.h"
#include "game/rules/shadows.h"

#include <orrery/date.h>

/* A smaller moon only ever crosses the star as a speck. */
static const double LEAST_MOON_KM = 150;
/* A pass is close within these shares of the planet's distance from its star. A comet is a sight
 * from much further off than a rock. */
static const double CLOSE_ROCK = 0.2, CLOSE_COMET = 0.6;
static const double MOMENT_S = 30;

const char *const sky_kind_names[] = {"solar",      "lunar",    "transit", "opposition",
                                      "perihelion", "approach", NULL};
const char *const eclipse_type_names[] = {"none",   "penumbral", "partial", "annular",
                                          "hybrid", "total",     NULL};

static BodyId star_of(const AlmanacDef *def)
{
    return def->system->bodies[def->planet].parent;
}

bool sky_event_is_possible(const AlmanacDef *def, SkyKind kind, BodyId id)
{
    const Body *body = &def->system->bodies[id], *planet = &def->system->bodies[def->planet];
    if (kind == SKY_SOLAR_ECLIPSE || kind == SKY_LUNAR_ECLIPSE)
        return body->parent == def->planet && body->radius_km >= LEAST_MOON_KM;
    /* Nothing pulls on what comes from a catalogue, so its dates would be wrong. */
    if (body->parent != planet->parent || body == planet || body->catalogued)
        return false;
    bool is_planet = body->kind == BODY_PLANET || body->kind == BODY_GIANT;
    bool is_inside = orbit_size_au(&body->orbit) < orbit_size_au(&planet->orbit);
    switch (kind) {
    case SKY_TRANSIT: return is_planet && is_inside;
    case SKY_OPPOSITION: return is_planet && !is_inside;
    case SKY_PERIHELION:
        return body->orbit.eccentricity > 0.02 &&
               (body->kind == BODY_COMET || body->kind == BODY_DWARF || (is_planet && !is_inside));
    default: return body->kind == BODY_ASTEROID || body->kind == BODY_COMET;
    }
}

static OrrVec3 between(const AlmanacDef *def, BodyId from, BodyId to, double time_s)
{
    return orr_vec3_sub(atlas_position(def->system, to, time_s),
                        atlas_position(def->system, from, time_s));
}

static Shadow shadow_of(const AlmanacDef *def, SkyKind kind, BodyId body, double time_s)
{
    return kind == SKY_LUNAR_ECLIPSE
               ? shadow_cast(def->system, star_of(def), def->planet, body, time_s)
               : shadow_cast(def->system, star_of(def), body, def->planet, time_s);
}

/* The time in which it would go a radian round its parent, on a circle at that distance. */
static double radian_s(const AlmanacDef *def, const Body *body, double distance_au)
{
    double gm = mass_parameter(def->system->bodies[body->parent].mass_kg + body->mass_kg);
    return distance_au * sqrt(distance_au / gm);
}

static double quickest_radian_s(const AlmanacDef *def, const Body *body)
{
    return fmin(radian_s(def, body, body->orbit.periapsis),
                1 / fabs(body->orbit.mean_motion_rad_s));
}

/* 0 when the two are at one longitude, as seen from their star. */
static double misalignment(const AlmanacDef *def, BodyId body, double time_s)
{
    OrrVec3 a = between(def, star_of(def), def->planet, time_s);
    OrrVec3 b = between(def, star_of(def), body, time_s);
    return fabs(orr_atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y));
}

SkySample sky_event_measure(const AlmanacDef *def, SkyKind kind, BodyId id, double time_s)
{
    const Body *body = &def->system->bodies[id], *planet = &def->system->bodies[def->planet];
    SkySample sample = {time_s, 0, 0.5 * quickest_radian_s(def, planet)};
    if (kind == SKY_PERIHELION) {
        sample.value = orr_vec3_length(body_offset(body, time_s));
        sample.step_s = fmin(0.2 * radian_s(def, body, sample.value), (double)ORR_YEAR);
    } else if (kind == SKY_APPROACH) {
        sample.value = orr_vec3_length(between(def, def->planet, id, time_s));
        double closing_s = sample.value / atlas_speed_limit(def->system, def->planet, id);
        sample.step_s = fmin(sample.step_s, 0.4 * closing_s);
    } else if (kind == SKY_OPPOSITION) {
        sample.value = misalignment(def, id, time_s);
    } else {
        Shadow shadow = shadow_of(def, kind, id, time_s);
        double miss = orr_vec3_length(shadow.centre);
        /* An eclipse is greatest when the shadow is nearest, and a transit when the planet looks
         * nearest to the middle of the star. */
        sample.value = kind == SKY_TRANSIT ? orr_atan2(miss, shadow.behind) /
                                                 (shadow.umbra_slope - shadow.penumbra_slope)
                       : shadow.behind > 0 ? miss
                                           : miss - 2 * shadow.behind;
        sample.step_s = fmin(sample.step_s, 0.5 * quickest_radian_s(def, body));
    }
    sample.step_s = fmax(sample.step_s, 600);
    return sample;
}

/* How fast the shadow's centre moves past a point that turns with the body, in km/s. */
static double sweep_speed(const AlmanacDef *def, const SkyEvent *event, OrrVec3 ground)
{
    const Body *planet = &def->system->bodies[def->planet];
    Shadow before = shadow_of(def, event->kind, event->body, event->time_s - MOMENT_S);
    Shadow after = shadow_of(def, event->kind, event->body, event->time_s + MOMENT_S);
    double spin = planet->rotation_hours != 0 ? TURN / 3600 / planet->rotation_hours : 0;
    OrrVec3 velocity = vector_blend(orr_vec3_sub(after.centre, before.centre), 0.5 / MOMENT_S,
                                    vector_cross(planet->pole, ground), -spin);
    return orr_vec3_length(
        vector_blend(velocity, 1, after.axis, -orr_vec3_dot(velocity, after.axis)));
}

static double chord(double radius, double miss)
{
    return 2 * sqrt(fmax(radius * radius - miss * miss, 0));
}

static bool describe_solar(const AlmanacDef *def, const Shadow *shadow, SkyEvent *event)
{
    const Body *planet = &def->system->bodies[def->planet];
    Footprint foot = shadow_footprint(shadow, planet);
    if (foot.miss >= foot.penumbra)
        return false;
    event->type = foot.miss >= fabs(foot.umbra) ? ECLIPSE_PARTIAL
                  : foot.umbra < 0              ? ECLIPSE_ANNULAR
                  : shadow->umbra < 0           ? ECLIPSE_HYBRID
                                                : ECLIPSE_TOTAL;
    /* Where it is central, the custom is to give the ratio of the two widths. */
    event->magnitude =
        (foot.penumbra + (foot.miss > 0 ? -foot.miss : foot.umbra)) / (foot.penumbra - foot.umbra);
    event->duration_s = chord(foot.umbra, foot.miss) / sweep_speed(def, event, foot.offset);

    GlobeAxes axes = globe_axes(planet, event->time_s);
    OrrVec3 at = globe_fix(&axes, foot.offset);
    double squash = 1 - planet->look.flattening;
    event->longitude_deg = orr_atan2(at.y, at.x) / ORR_DEGREE;
    event->latitude_deg =
        orr_atan2(at.z, squash * squash * sqrt(at.x * at.x + at.y * at.y)) / ORR_DEGREE;
    return true;
}

static bool describe_lunar(const AlmanacDef *def, const Shadow *shadow, SkyEvent *event)
{
    double radius = def->system->bodies[event->body].radius_km;
    double miss = orr_vec3_length(shadow->centre);
    if (miss >= shadow->penumbra + radius)
        return false;
    event->type = miss < shadow->umbra - radius                        ? ECLIPSE_TOTAL
                  : shadow->umbra > 0 && miss < shadow->umbra + radius ? ECLIPSE_PARTIAL
                                                                       : ECLIPSE_PENUMBRAL;
    double edge = event->type == ECLIPSE_PENUMBRAL ? shadow->penumbra : shadow->umbra;
    event->magnitude = (edge + radius - miss) / (2 * radius);
    event->duration_s = chord(edge + (event->type == ECLIPSE_TOTAL ? -radius : radius), miss) /
                        sweep_speed(def, event, (OrrVec3){0});
    return true;
}

static bool describe_shadow(const AlmanacDef *def, SkyEvent *event)
{
    Shadow shadow = shadow_of(def, event->kind, event->body, event->time_s);
    if (!(shadow.behind > 0))
        return false;
    if (event->kind != SKY_TRANSIT)
        return (event->kind == SKY_SOLAR_ECLIPSE ? describe_solar : describe_lunar)(def, &shadow,
                                                                                    event);
    event->duration_s = chord(shadow.penumbra, orr_vec3_length(shadow.centre)) /
                        sweep_speed(def, event, (OrrVec3){0});
    return event->duration_s > 0;
}

bool sky_event_describe(const AlmanacDef *def, SkyEvent *event)
{
    BodyId from = event->kind == SKY_PERIHELION ? star_of(def) : def->planet;
    event->distance_au = orr_vec3_length(between(def, from, event->body, event->time_s));
    event->speed_km_s =
        KM_PER_AU / (2 * MOMENT_S) *
        orr_vec3_distance(between(def, from, event->body, event->time_s + MOMENT_S),
                          between(def, from, event->body, event->time_s - MOMENT_S));
    const Body *bodies = def->system->bodies;
    switch (event->kind) {
    case SKY_PERIHELION: return true;
    case SKY_OPPOSITION: return misalignment(def, event->body, event->time_s) < 1e-3;
    case SKY_APPROACH:
        return event->distance_au <
               (bodies[event->body].kind == BODY_COMET ? CLOSE_COMET : CLOSE_ROCK) *
                   orbit_size_au(&bodies[def->planet].orbit);
    default: return describe_shadow(def, event);
    }
}

SkyDisc almanac_disc(const AlmanacDef *def, const SkyEvent *event, double time_s)
{
    const Body *planet = &def->system->bodies[def->planet];
    Shadow shadow = shadow_of(def, event->kind, event->body, time_s);
    OrrVec3 eye = {0, 0, 0};
    if (event->kind == SKY_SOLAR_ECLIPSE) {
        Shadow greatest = shadow_of(def, event->kind, event->body, event->time_s);
        GlobeAxes then = globe_axes(planet, event->time_s), now = globe_axes(planet, time_s);
        eye = globe_unfix(&now, globe_fix(&then, shadow_footprint(&greatest, planet).offset));
    }
    double height = -orr_vec3_dot(eye, shadow.axis);
    double umbra = shadow.umbra + shadow.umbra_slope * height;
    double penumbra = shadow.penumbra + shadow.penumbra_slope * height,
           star = (penumbra - umbra) / 2;
    OrrVec3 right = vector_unit(vector_cross((OrrVec3){0, 0, 1}, shadow.axis));
    OrrVec3 offset = orr_vec3_sub(shadow.centre, eye);
    return (SkyDisc){orr_vec3_dot(offset, right) / star,
                     orr_vec3_dot(offset, vector_cross(shadow.axis, right)) / star,
                     (penumbra + umbra) / 2 / star, height > -0.015 * planet->radius_km};
}
