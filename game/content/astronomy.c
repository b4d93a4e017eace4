/* Frames, orbits and spins, as astronomy.h describes them. Any thread. */
#include "game/content/astronomy.h"
#include "game/content/ephemeris.h"

#include <orrery/date.h>

#include <stdlib.h>

OrrVec3 vector_cross(OrrVec3 a, OrrVec3 b)
{
    return (OrrVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

OrrVec3 vector_unit(OrrVec3 a)
{
    return orr_vec3_scale(a, 1 / orr_vec3_length(a));
}

OrrVec3 sky_direction(double ra_deg, double dec_deg)
{
    /* Of the obliquity at J2000, 84381.448 seconds of arc. */
    const double tilt_cosine = 0.9174820620691818, tilt_sine = 0.3977771559319137;
    double ra_sine, ra_cosine, z, across;
    orr_sincos(ra_deg * ORR_DEGREE, &ra_sine, &ra_cosine);
    orr_sincos(dec_deg * ORR_DEGREE, &z, &across);
    double y = across * ra_sine;
    return (OrrVec3){across * ra_cosine, y * tilt_cosine + z * tilt_sine,
                     z * tilt_cosine - y * tilt_sine};
}

OrrVec3 sky_node(double pole_ra_deg)
{
    return sky_direction(pole_ra_deg + 90, 0);
}

double mass_parameter(double mass_kg)
{
    return mass_kg * (GRAVITY_KM3_KG_S2 / (KM_PER_AU * KM_PER_AU * KM_PER_AU));
}

double sphere_mass_kg(double radius_km, double density_g_cm3)
{
    return 4 * ORR_PI / 3 * radius_km * radius_km * radius_km * density_g_cm3 * 1e12;
}

double star_luminosity_suns(double radius_km, double temperature_k)
{
    double size = radius_km / SUN_RADIUS_KM, heat = temperature_k / SUN_TEMPERATURE_K;
    return size * size * heat * heat * heat * heat;
}

double bare_temperature_k(double sunlight)
{
    /* With Earth's albedo; and nothing is colder than the warmth that a world keeps by itself. */
    return fmax(20, 255 * sqrt(sqrt(sunlight)));
}

double orbit_size_au(const OrrOrbit *orbit)
{
    return orbit->eccentricity < 1 ? orbit->periapsis / (1 - orbit->eccentricity)
                                   : orbit->periapsis;
}

double orbit_reach_au(const OrrOrbit *orbit)
{
    return orbit->eccentricity < 1 ? orbit_size_au(orbit) * (1 + orbit->eccentricity) : INFINITY;
}

double body_sunlight(const Body *bodies, const Body *body)
{
    for (; body->parent != NO_BODY; body = &bodies[body->parent]) {
        double distance_au = orbit_size_au(&body->orbit);
        if (bodies[body->parent].kind == BODY_STAR)
            return bodies[body->parent].luminosity_suns / (distance_au * distance_au);
    }
    return 0;
}

void body_face(Body *body, OrrVec3 direction)
{
    OrrVec3 node = {-body->pole.y, body->pole.x, 0};
    if (orr_vec3_length(node) < 1e-9)
        node = (OrrVec3){1, 0, 0};
    body->prime_meridian_rad = orr_atan2(orr_vec3_dot(direction, vector_cross(body->pole, node)),
                                         orr_vec3_dot(direction, node));
}

/* The first term is the mean motion. */
static bool lock_to_terms(Body *body)
{
    if (!body->ephemeris || body->ephemeris->term_count == 0)
        return false;
    const EphemerisTerm *mean = body->ephemeris->terms;
    OrrVec3 pole = orr_vec3_scale(vector_cross(mean->cosine_au, mean->sine_au), mean->rate_rad_s);
    if (!(orr_vec3_length(pole) > 0))
        return false;
    body->pole = vector_unit(pole);
    body->rotation_hours = TURN / fabs(mean->rate_rad_s) / (double)ORR_HOUR;
    double sine, cosine;
    orr_sincos(mean->rate_rad_s * -12 * (double)ORR_HOUR, &sine, &cosine);
    body_face(body, vector_blend(mean->cosine_au, -cosine, mean->sine_au, -sine));
    return true;
}

void body_lock_rotation(Body *body)
{
    if (lock_to_terms(body))
        return;
    const OrrOrbit *orbit = &body->orbit;
    OrrConic conic = orr_orbit_conic(orbit, 0);
    double sense = orr_cos(orbit->inclination_rad) < 0 ? -1 : 1;
    double rate = orbit->mean_motion_rad_s + orbit->argument_rate + sense * orbit->node_rate;
    body->pole = vector_cross(conic.toward_periapsis, conic.along);
    body->rotation_hours = rate != 0 ? TURN / rate / (double)ORR_HOUR : 24;
    double sine, cosine;
    orr_sincos(orbit->mean_anomaly_rad - orbit->mean_motion_rad_s * orbit->epoch_s, &sine, &cosine);
    body_face(body, vector_blend(conic.toward_periapsis, -cosine, conic.along, -sine));
}

static int compare_siblings(const void *left, const void *right)
{
    static const int RANKS[] = {
        [BODY_PLANET] = 0, [BODY_GIANT] = 0,    [BODY_MOON] = 0, [BODY_DWARF] = 1,
        [BODY_STAR] = 2,   [BODY_ASTEROID] = 3, [BODY_COMET] = 4};
    const Body *a = *(const Body *const *)left, *b = *(const Body *const *)right;
    double a_size = orbit_size_au(&a->orbit), b_size = orbit_size_au(&b->orbit);
    if (RANKS[a->kind] != RANKS[b->kind])
        return RANKS[a->kind] - RANKS[b->kind];
    if (a_size != b_size)
        return a_size < b_size ? -1 : 1;
    return (a > b) - (a < b);
}

typedef struct {
    BodyId first_child, next_sibling;
} Family;

/* Writes `body` and its satellites from arranged[place] on, and gives the next free place. */
static BodyId copy_family(const Body *bodies, const Family *families, BodyId body, Body *arranged,
                          BodyId place)
{
    arranged[place] = bodies[body];
    BodyId next = place + 1;
    for (BodyId child = families[body].first_child; child != NO_BODY;
         child = families[child].next_sibling) {
        BodyId child_place = next;
        next = copy_family(bodies, families, child, arranged, child_place);
        arranged[child_place].parent = place;
    }
    return next;
}

static BodyId root_of(const Body *bodies, BodyId body)
{
    while (bodies[body].parent != NO_BODY)
        body = bodies[body].parent;
    return body;
}

Body *bodies_arrange(const Body *bodies, uint32_t count, BodyId root, OrrArena *arena,
                     uint32_t *arranged_count)
{
    const Body **members = orr_alloc(count, sizeof *members);
    Family *families = orr_alloc(count, sizeof *families);
    uint32_t member_count = 0;
    for (BodyId i = 0; i < count; i++) {
        families[i].first_child = NO_BODY;
        if (i != root && root_of(bodies, i) == root)
            members[member_count++] = &bodies[i];
    }
    qsort(members, member_count, sizeof *members, compare_siblings);
    for (uint32_t i = member_count; i-- > 0;) {
        BodyId body = (BodyId)(members[i] - bodies);
        families[body].next_sibling = families[members[i]->parent].first_child;
        families[members[i]->parent].first_child = body;
    }
    Body *arranged = orr_arena_alloc(arena, member_count + 1, sizeof *arranged);
    *arranged_count = copy_family(bodies, families, root, arranged, 0);
    free(families);
    free(members);
    return arranged;
}

double random_scale(OrrRandom *random, double low, double high)
{
    return low * orr_pow(high / low, orr_random_between(random, 0, 1));
}

bool random_chance(OrrRandom *random, double chance)
{
    return orr_random_between(random, 0, 1) < chance;
}
