/* Questions about the bodies of a finished atlas. Any thread. */
#include "game/catalog/catalog.h"
#include "game/content/astronomy.h"
#include "game/content/ephemeris.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

static const BeltBody *belt_body(const StarSystem *system, BodyId body)
{
    ORR_ASSERT(body - system->body_count < system->belt_body_count, "%s has no body %u", system->id,
               body);
    return &system->belt_bodies[body - system->body_count];
}

static OrrVec3 widen(const float vector[3])
{
    return (OrrVec3){vector[0], vector[1], vector[2]};
}

/* The id of a belt body is its belt's, shortened to leave room, and its number from 1. */
static size_t write_id_prefix(const Belt *belt, char id[ID_SIZE])
{
    orr_text_copy(id, ID_SIZE - 8, belt->id);
    size_t length = strlen(id);
    memcpy(id + length, "-", 2);
    return length + 1;
}

void id_from_name(char id[ID_SIZE], const char *name)
{
    size_t length = 0;
    for (; *name && length + 1 < ID_SIZE; name++) {
        char lower = (char)(*name | 0x20);
        if ((lower >= 'a' && lower <= 'z') || (*name >= '0' && *name <= '9'))
            id[length++] = lower;
        else if (*name == '_' && length > 0)
            id[length++] = '_';
        else if (length > 0 && id[length - 1] != '-')
            id[length++] = '-';
    }
    id[length - (length > 0 && id[length - 1] == '-')] = '\0';
}

static BodyId find_catalogued(const StarSystem *system, const char *id)
{
    for (uint32_t i = 0; id[0] && system->belt_names && i < system->belt_body_count; i++) {
        const char *name = system->belt_names + system->belt_name_starts[i];
        char whole[ID_SIZE], proper[ID_SIZE];
        id_from_name(whole, name);
        if (!strstr(whole, id))
            continue;
        id_from_name(proper, catalog_identify(name).title);
        if (strcmp(whole, id) == 0 || strcmp(proper, id) == 0)
            return system->body_count + i;
    }
    return NO_BODY;
}

BodyId atlas_find_id(const StarSystem *system, const char *id)
{
    for (BodyId i = 0; i < system->body_count; i++)
        if (strcmp(system->bodies[i].id, id) == 0)
            return i;
    for (uint32_t i = 0; i < system->belt_count; i++) {
        const Belt *belt = &system->belts[i];
        char prefix[ID_SIZE], *end;
        size_t length = write_id_prefix(belt, prefix);
        if (strncmp(id, prefix, length) != 0 || id[length] < '1' || id[length] > '9')
            continue;
        unsigned long number = strtoul(id + length, &end, 10);
        if (*end == '\0' && number <= belt->count)
            return system->body_count + belt->first + (BodyId)number - 1;
    }
    return NO_BODY;
}

BodyId atlas_find_body(const StarSystem *system, const char *id)
{
    BodyId body = atlas_find_id(system, id);
    return body != NO_BODY ? body : find_catalogued(system, id);
}

static OrrOrbit belt_orbit(const BeltBody *small)
{
    OrrVec3 major = widen(small->major_au);
    OrrVec3 pole = vector_unit(vector_cross(major, widen(small->minor_au)));
    OrrVec3 node = {-pole.y, pole.x, 0};
    if (node.x == 0 && node.y == 0)
        node.x = 1;
    return (OrrOrbit){.periapsis = orr_vec3_length(major) * (1.0 - small->eccentricity),
                      .eccentricity = small->eccentricity,
                      .inclination_rad = orr_atan2(sqrt(pole.x * pole.x + pole.y * pole.y), pole.z),
                      .node_rad = orr_atan2(node.y, node.x),
                      .argument_rad = orr_atan2(orr_vec3_dot(major, vector_cross(pole, node)),
                                                orr_vec3_dot(major, node)),
                      .mean_anomaly_rad = small->mean_anomaly_rad,
                      .mean_motion_rad_s = small->mean_motion_rad_s};
}

Body body_of_rock(const StarSystem *system, OrrOrbit orbit, double radius_km, uint32_t number,
                  const double colour[3])
{
    Body rock = {.kind = BODY_ASTEROID,
                 .parent = 0,
                 .orbit = orbit,
                 .radius_km = radius_km,
                 .mass_kg = sphere_mass_kg(radius_km, 2),
                 .pole = {0, 0, 1},
                 .rotation_hours = 4 + (double)(orr_hash_u64(0, number) % 160) / 10,
                 .look.surface = SURFACE_CRATERED};
    rock.temperature_k = bare_temperature_k(body_sunlight(system->bodies, &rock));
    for (int i = 0; i < 3; i++) {
        rock.look.colour[i] = colour[i];
        rock.look.second_colour[i] = 0.6 * colour[i];
    }
    return rock;
}

/* Also gives the body's number in it, from 1. */
static const Belt *belt_of(const StarSystem *system, BodyId body, uint32_t *number)
{
    uint32_t place = (uint32_t)(belt_body(system, body) - system->belt_bodies);
    const Belt *belt = system->belts;
    while (place >= belt->first + belt->count)
        belt++;
    *number = place - belt->first + 1;
    return belt;
}

const char *atlas_body_name(const StarSystem *system, BodyId body, char scratch[NAME_SIZE])
{
    if (body < system->body_count)
        return system->bodies[body].name;
    uint32_t number;
    const Belt *belt = belt_of(system, body, &number);
    if (system->belt_names)
        return system->belt_names + system->belt_name_starts[body - system->body_count];
    return orr_text_format(scratch, NAME_SIZE, "%s %u", belt->name, number);
}

const Body *atlas_body(const StarSystem *system, BodyId body, Body *scratch)
{
    if (body < system->body_count)
        return &system->bodies[body];
    uint32_t number;
    const BeltBody *small = belt_body(system, body);
    const Belt *belt = belt_of(system, body, &number);
    *scratch = body_of_rock(system, belt_orbit(small), small->radius_km, number, belt->colour);
    scratch->generated = !system->belt_names;
    scratch->catalogued = system->belt_names;
    size_t length = write_id_prefix(belt, scratch->id);
    orr_text_format(scratch->id + length, ID_SIZE - length, "%u", number);
    orr_text_copy(scratch->name, NAME_SIZE, atlas_body_name(system, body, scratch->name));
    if (belt->data_name[0] && !system->belt_names)
        orr_text_format(scratch->data_name, NAME_SIZE, "%s %u", belt->data_name, number);
    return scratch;
}

static OrrVec3 belt_position(const BeltBody *small, double time_s)
{
    /* On an ellipse whose semi-major axis is 1, x is cos E - e and y is sin E * sqrt(1 - e^2). */
    double e = small->eccentricity;
    OrrOrbit flat = {.periapsis = 1 - e,
                     .eccentricity = e,
                     .mean_anomaly_rad = small->mean_anomaly_rad,
                     .mean_motion_rad_s = small->mean_motion_rad_s};
    OrrVec3 point = orr_orbit_position(&flat, time_s);
    return vector_blend(widen(small->major_au), point.x, widen(small->minor_au),
                        point.y / sqrt(1 - e * e));
}

void body_find_steady_orbit(Body *body)
{
    const OrrOrbit *orbit = &body->orbit;
    if (body->parent == NO_BODY || body->ephemeris || orbit->axis_rate != 0 ||
        orbit->eccentricity_rate != 0 || orbit->inclination_rate != 0 || orbit->node_rate != 0 ||
        orbit->argument_rate != 0)
        return;
    OrrConic conic = orr_orbit_conic(orbit, orbit->epoch_s);
    body->steady =
        (SteadyOrbit){true, conic.toward_periapsis, conic.along, orr_orbit_speed_limit(orbit)};
}

OrrVec3 body_offset(const Body *body, double time_s)
{
    const OrrOrbit *orbit = &body->orbit;
    if (!body->steady.is_known)
        return body->ephemeris ? ephemeris_position(body->ephemeris, time_s)
                               : orr_orbit_position(orbit, time_s);
    OrrOrbit flat = {.periapsis = orbit->periapsis,
                     .eccentricity = orbit->eccentricity,
                     .epoch_s = orbit->epoch_s,
                     .mean_anomaly_rad = orbit->mean_anomaly_rad,
                     .mean_motion_rad_s = orbit->mean_motion_rad_s,
                     .perturbation = orbit->perturbation};
    OrrVec3 point = orr_orbit_position(&flat, time_s);
    return vector_blend(body->steady.toward_periapsis, point.x, body->steady.along, point.y);
}

OrrConic body_conic(const Body *body, double time_s)
{
    if (!body->ephemeris)
        return orr_orbit_conic(&body->orbit, time_s);
    const double moment_s = 16;
    OrrVec3 moved =
        orr_vec3_sub(body_offset(body, time_s + moment_s), body_offset(body, time_s - moment_s));
    OrrOrbitState state = {.time_s = time_s,
                           .position = body_offset(body, time_s),
                           .velocity = orr_vec3_scale(moved, 0.5 / moment_s)};
    OrrOrbit orbit;
    bool has_orbit = orr_orbit_from_state(body->ephemeris->gm, &state, &orbit, NULL);
    return orr_orbit_conic(has_orbit ? &orbit : &body->orbit, time_s);
}

static double body_speed_limit(const Body *body)
{
    if (body->steady.is_known)
        return body->steady.speed_limit_au_s;
    return body->ephemeris ? body->ephemeris->speed_limit_au_s
                           : orr_orbit_speed_limit(&body->orbit);
}

OrrVec3 atlas_position(const StarSystem *system, BodyId body, double time_s)
{
    if (body >= system->body_count)
        return belt_position(belt_body(system, body), time_s);
    OrrVec3 position = {0, 0, 0};
    for (; body != 0; body = system->bodies[body].parent)
        position = orr_vec3_add(position, body_offset(&system->bodies[body], time_s));
    return position;
}

static double belt_speed_limit(const BeltBody *small)
{
    const double rounding = 1 + 1e-5; /* its axes are floats */
    double e = small->eccentricity;
    return rounding * fabs(small->mean_motion_rad_s) * orr_vec3_length(widen(small->major_au)) *
           sqrt((1 + e) / (1 - e));
}

double atlas_speed_limit(const StarSystem *system, BodyId body, BodyId other)
{
    /* A parent comes before its satellites, so lifting the later of the two finds where they meet.
     */
    BodyId ends[2] = {body == NO_BODY ? 0 : body, other == NO_BODY ? 0 : other};
    double limit = 0;
    while (ends[0] != ends[1]) {
        BodyId *later = &ends[ends[1] > ends[0]];
        bool is_in_belt = *later >= system->body_count;
        limit += is_in_belt ? belt_speed_limit(belt_body(system, *later))
                            : body_speed_limit(&system->bodies[*later]);
        *later = is_in_belt ? 0 : system->bodies[*later].parent;
    }
    return limit;
}

bool body_is_solid(const Body *body)
{
    return body->kind != BODY_STAR && body->kind != BODY_GIANT;
}

double body_gravity(const Body *body)
{
    double size = body->radius_km / EARTH_RADIUS_KM;
    return body->mass_kg / EARTH_MASS_KG / (size * size);
}

bool body_is_temperate(const Body *body)
{
    double gravity = body_gravity(body);
    return body_is_solid(body) && gravity >= 0.5 && gravity <= 1.5 && body->temperature_k >= 245 &&
           body->temperature_k <= 320 && body->pressure_bar >= 0.4 && body->pressure_bar <= 3;
}
