/* Tops a system up, in the room that its known stars and planets leave. Each draw is a statement of
 * its own, because C leaves the order of the operands in one expression to the compiler. */
#include "game/content/worlds.h"

#include "game/content/astronomy.h"
#include "game/content/looks.h"

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

enum { FEWEST_BODIES = 6, MOST_BODIES = 16, FEWEST_SOLID = 4, PLACING_TRIES = 40 };

/* Sunlight, with Earth's as 1, in which air can make a world temperate; and below which ice lasts.
 */
static const double DIMMEST_TEMPERATE = 0.3, BRIGHTEST_TEMPERATE = 1.6, FROST_SUNLIGHT = 0.14;

typedef struct {
    const StarSystem *system;
    const GalaxyDef *galaxy;
    OrrRandom *random;
    Body *bodies; /* with room for MOST_BODIES more than were known */
    uint32_t count;
    double inner_au, belt_au;
} Maker;

static double between(const Maker *maker, double low, double high)
{
    return orr_random_between(maker->random, low, high);
}

static bool is_planet(const Body *body)
{
    return body->parent == 0 && (body->kind == BODY_PLANET || body->kind == BODY_GIANT);
}

/* Whether a new orbit of this size keeps clear of the planets, the belt and the other stars. */
static bool has_room(const Maker *maker, double axis_au)
{
    if (axis_au > maker->belt_au / 1.4 && axis_au < maker->belt_au * 1.4)
        return false;
    for (const Body *body = maker->bodies + 1; body < maker->bodies + maker->count; body++) {
        double margin = body->kind == BODY_STAR ? 3 : body->kind == BODY_GIANT ? 1.5 : 1.3;
        if (body->parent == 0 && axis_au > body->orbit.periapsis / margin &&
            axis_au < orbit_reach_au(&body->orbit) * margin)
            return false;
    }
    return axis_au <= maker->galaxy->reach_au && axis_au * KM_PER_AU > 4 * maker->bodies->radius_km;
}

/* 0 if there is none. */
static double find_room(const Maker *maker, double inner_au, double outer_au)
{
    for (int tries = 0; inner_au > 0 && tries < PLACING_TRIES; tries++) {
        double axis_au = random_scale(maker->random, inner_au, outer_au);
        if (has_room(maker, axis_au))
            return axis_au;
    }
    return 0;
}

static Body *add_body(Maker *maker, BodyKind kind, BodyId parent, double axis_au)
{
    Body *body = &maker->bodies[maker->count++];
    *body = (Body){.kind = kind, .parent = parent, .generated = true};
    OrrOrbit *orbit = &body->orbit;
    orbit->eccentricity = between(maker, 0, kind == BODY_MOON ? 0.02 : 0.08);
    orbit->periapsis = axis_au * (1 - orbit->eccentricity);
    orbit->inclination_rad = between(maker, 0, kind == BODY_ASTEROID ? 10 : 3) * ORR_DEGREE;
    orbit->node_rad = between(maker, 0, TURN);
    orbit->argument_rad = between(maker, 0, TURN);
    orbit->mean_anomaly_rad = between(maker, 0, TURN);
    orbit->mean_motion_rad_s =
        orr_orbit_mean_motion(mass_parameter(maker->bodies[parent].mass_kg), axis_au, 0);
    if (kind == BODY_MOON) {
        orbit->plane_z = maker->bodies[parent].pole;
        orbit->plane_x = vector_unit(vector_cross(orbit->plane_z, (OrrVec3){0.6, 0.8, 0}));
    }
    body->temperature_k = bare_temperature_k(body_sunlight(maker->bodies, body));

    body_lock_rotation(body);
    if (kind != BODY_MOON &&
        body->rotation_hours > 40 * 24) { /* too far out for tides to hold it */
        body->rotation_hours = kind == BODY_PLANET ? between(maker, 14, 48) : between(maker, 7, 18);
        body->pole.x += between(maker, -0.4, 0.4);
        body->pole.y += between(maker, -0.4, 0.4);
        body->pole = vector_unit(body->pole);
    }
    return body;
}

static void size_as_rock(Body *body, double mass_earths)
{
    body->mass_kg = mass_earths * EARTH_MASS_KG;
    body->radius_km = EARTH_RADIUS_KM * orr_pow(mass_earths, 0.28);
}

static void size_by_radius(Body *body, double radius_km)
{
    body->radius_km = radius_km;
    body->mass_kg = sphere_mass_kg(radius_km, body->temperature_k < 150 ? 1.8 : 3.1);
}

/* Thicker air keeps more heat in, so a dim world is given more of it. */
static void make_temperate(const Maker *maker, Body *body)
{
    double bare_k = bare_temperature_k(body_sunlight(maker->bodies, body));
    body->made_temperate = true;
    body->temperature_k = fmin(318, fmax(247, bare_k + between(maker, 20, 65)));
    body->pressure_bar = fmin(2.9, (body->temperature_k - bare_k) / 33 * between(maker, 0.8, 1.2));
    if (random_chance(maker->random, maker->galaxy->oxygen_chance))
        body->oxygen_share = between(maker, 0.12, 0.28);
    body->look = look_invent(body, maker->random);
}

static void add_temperate_world(Maker *maker)
{
    for (Body *body = maker->bodies; body < maker->bodies + maker->count; body++) {
        double sunlight = body_sunlight(maker->bodies, body), gravity = body_gravity(body);
        if (body_is_temperate(body))
            return;
        if (is_planet(body) && body_is_solid(body) && body->estimated && gravity >= 0.5 &&
            gravity <= 1.5 && sunlight >= DIMMEST_TEMPERATE && sunlight <= BRIGHTEST_TEMPERATE) {
            make_temperate(maker, body);
            return;
        }
    }
    double light = maker->bodies->luminosity_suns;
    double axis_au =
        find_room(maker, sqrt(light / BRIGHTEST_TEMPERATE), sqrt(light / DIMMEST_TEMPERATE));
    if (axis_au == 0)
        return;
    Body *body = add_body(maker, BODY_PLANET, 0, axis_au);
    size_as_rock(body, random_scale(maker->random, 0.35, 2.2));
    make_temperate(maker, body);
}

/* Its air, if any, is too thin or too thick to be temperate. */
static void add_rocky_planet(Maker *maker, double axis_au)
{
    Body *body = add_body(maker, BODY_PLANET, 0, axis_au);
    size_as_rock(body, random_scale(maker->random, 0.04, 4));
    if (body_gravity(body) > 0.8 && body->temperature_k > 70 && random_chance(maker->random, 0.4)) {
        body->pressure_bar = random_scale(maker->random, 5, 120);
        body->temperature_k *= orr_pow(body->pressure_bar, 0.22);
    } else if (body_gravity(body) > 0.33 && random_chance(maker->random, 0.75)) {
        body->pressure_bar = random_scale(maker->random, 0.003, 0.3);
        body->temperature_k *= 1 + 0.12 * body->pressure_bar;
    }
    body->look = look_invent(body, maker->random);
}

static void add_giant(Maker *maker, double axis_au)
{
    Body *body = add_body(maker, BODY_GIANT, 0, axis_au);
    double heaviest_earths = fmin(700, fmax(30, 900 * maker->bodies->mass_kg / SUN_MASS_KG));
    double mass_earths = random_scale(maker->random, 12, heaviest_earths);
    body->mass_kg = mass_earths * EARTH_MASS_KG;
    body->radius_km = EARTH_RADIUS_KM * fmin(sqrt(mass_earths), 11) * between(maker, 0.9, 1.08);
    body->look = look_invent(body, maker->random);
}

static void add_planets(Maker *maker)
{
    uint32_t wanted = 4 + orr_random_below(maker->random, 4), planets = 0;
    for (uint32_t i = 0; i < maker->count; i++)
        planets += is_planet(&maker->bodies[i]);
    for (; planets < wanted && maker->count < MOST_BODIES - FEWEST_SOLID; planets++) {
        /* Round a dim star the scale of orbits is tiny, so half are put where a fleet has to
         * travel. */
        double inner_au = planets % 2 ? 0.5 : maker->inner_au;
        double axis_au = find_room(maker, inner_au, maker->galaxy->reach_au);
        if (axis_au == 0)
            axis_au = find_room(maker, maker->inner_au, maker->galaxy->reach_au);
        if (axis_au == 0)
            return;
        bool is_cold = maker->bodies->luminosity_suns < FROST_SUNLIGHT * axis_au * axis_au;
        if (random_chance(maker->random, is_cold ? 0.4 : 0.06))
            add_giant(maker, axis_au);
        else
            add_rocky_planet(maker, axis_au);
    }
}

static bool has_satellite(const Maker *maker, BodyId parent)
{
    for (uint32_t i = 0; i < maker->count; i++)
        if (maker->bodies[i].parent == parent)
            return true;
    return false;
}

/* Moons stay well inside the sphere in which their planet's pull wins over the star's. */
static void add_moons(Maker *maker, BodyId parent, uint32_t room)
{
    const Body *planet = &maker->bodies[parent];
    bool is_giant = planet->kind == BODY_GIANT;
    double hold_km = 0.3 * KM_PER_AU * planet->orbit.periapsis *
                     orr_pow(planet->mass_kg / (3 * maker->bodies->mass_kg), 1.0 / 3);
    uint32_t wanted =
        is_giant ? 1 + orr_random_below(maker->random, 3) : random_chance(maker->random, 0.4);
    double axis_km = planet->radius_km * (is_giant ? between(maker, 5, 9) : between(maker, 15, 50));
    for (; wanted > 0 && axis_km < hold_km && maker->count < room; wanted--) {
        Body *moon = add_body(maker, BODY_MOON, parent, axis_km / KM_PER_AU);
        size_by_radius(moon, fmin(2700, planet->radius_km * 0.3) * between(maker, 0.25, 1));
        moon->look = look_invent(moon, maker->random);
        axis_km *= between(maker, 1.6, 2.4);
    }
}

static uint32_t count_solid_nearby(const Maker *maker)
{
    uint32_t solid = 0;
    for (const Body *body = maker->bodies; body < maker->bodies + maker->count; body++) {
        double reach_au = 0;
        for (const Body *link = body; link->parent != NO_BODY; link = &maker->bodies[link->parent])
            reach_au += orbit_reach_au(&link->orbit);
        solid += body_is_solid(body) && reach_au <= 10;
    }
    return solid;
}

static void add_asteroid(Maker *maker)
{
    Body *body = add_body(maker, BODY_ASTEROID, 0, maker->belt_au * between(maker, 0.92, 1.08));
    size_by_radius(body, random_scale(maker->random, 60, 450));
    body->look = look_invent(body, maker->random);
}

static void place_belt(Maker *maker)
{
    double reach_au = maker->galaxy->reach_au;
    double axis_au = find_room(maker, 0.9, 0.7 * reach_au);
    if (axis_au == 0)
        axis_au = find_room(maker, maker->inner_au, 0.7 * reach_au);
    maker->belt_au = axis_au > 0 ? axis_au : 0.7 * reach_au;
}

/* Data may already have given the id to a body of its own; then this one gets a number too. */
static void name_body(const StarSystem *known, Body *body, const char *stem_id,
                      const char *stem_name, const char *suffix)
{
    char stem[ID_SIZE - 16], tail[16];
    orr_text_copy(stem, sizeof stem, stem_id);
    orr_text_copy(tail, sizeof tail, suffix);
    for (uint32_t copy = 2;; copy++) {
        orr_text_format(body->name, sizeof body->name, "%s%s", stem_name, tail);
        char words[ID_SIZE];
        id_from_name(body->id, orr_text_format(words, sizeof words, "%s%s", stem, tail));
        if (atlas_find_body(known, body->id) == NO_BODY)
            return;
        orr_text_format(tail, sizeof tail, "%s-%u", suffix, copy);
    }
}

/* "Vega II", its moon "Vega II a", and the asteroid "Vega Minor 1". `bodies` are arranged. */
static void name_bodies(const StarSystem *known, Body *bodies, uint32_t count)
{
    static const char *const NUMERALS[] = {"I",  "II", "III", "IV",  "V",    "VI",  "VII", "VIII",
                                           "IX", "X",  "XI",  "XII", "XIII", "XIV", "XV",  "XVI"};
    uint32_t planets = 0, moons = 0, asteroids = 0;
    for (Body *body = bodies + 1; body < bodies + count; body++) {
        const Body *parent = &bodies[body->parent];
        planets += is_planet(body);
        moons = body->kind == BODY_MOON ? moons + 1 : 0;
        if (!body->generated)
            continue;
        char suffix[16];
        if (body->kind == BODY_ASTEROID)
            orr_text_format(suffix, sizeof suffix, " Minor %u", ++asteroids);
        else if (body->kind != BODY_MOON)
            orr_text_format(suffix, sizeof suffix, " %s",
                            NUMERALS[(planets - 1) % ORR_COUNT(NUMERALS)]);
        else if (parent->generated)
            orr_text_format(suffix, sizeof suffix, " %c", 'a' + (int)moons - 1);
        else /* a known planet's name already ends in a letter */
            orr_text_format(suffix, sizeof suffix, " %s", NUMERALS[moons - 1]);
        if (body->kind == BODY_MOON)
            name_body(known, body, parent->id, parent->name, suffix);
        else
            name_body(known, body, known->id, known->name, suffix);
    }
}

static BeltDef describe_belt(const Maker *maker)
{
    bool is_icy = maker->bodies->luminosity_suns < FROST_SUNLIGHT * maker->belt_au * maker->belt_au;
    BeltDef belt = {.count = maker->galaxy->belt_bodies,
                    .inner_au = 0.85 * maker->belt_au,
                    .outer_au = 1.15 * maker->belt_au,
                    .follows = -1,
                    .e = 0.04,
                    .i_deg = 3,
                    .least_radius_km = 4,
                    .greatest_radius_km = 55,
                    .colour = {is_icy ? 0.58 : 0.68, is_icy ? 0.66 : 0.61, is_icy ? 0.74 : 0.52}};
    orr_text_format(belt.id, sizeof belt.id, "%s-belt", maker->system->id);
    orr_text_format(belt.name, sizeof belt.name, "%s Belt", maker->system->name);
    return belt;
}

void worlds_add(StarSystem *system, const WorldsDef *def, OrrRandom *random, OrrArena *arena,
                BeltDef *belt)
{
    Maker maker = {.system = system,
                   .galaxy = def->galaxy,
                   .random = random,
                   .bodies = orr_alloc(system->body_count + MOST_BODIES, sizeof(Body)),
                   .count = system->body_count,
                   .inner_au = fmin(0.4, fmax(0.04, 0.25 * sqrt(system->bodies->luminosity_suns)))};
    memcpy(maker.bodies, system->bodies, maker.count * sizeof(Body));
    if (def->temperate && !def->complete)
        add_temperate_world(&maker);
    place_belt(&maker);
    if (!def->complete) {
        add_planets(&maker);
        for (BodyId i = maker.count; i-- > 0;)
            if (is_planet(&maker.bodies[i]) && !has_satellite(&maker, i))
                add_moons(&maker, i, MOST_BODIES - 2);
        if (maker.count < MOST_BODIES)
            add_asteroid(&maker);
    }
    while (count_solid_nearby(&maker) < FEWEST_SOLID ||
           (!def->complete && maker.count < FEWEST_BODIES))
        add_asteroid(&maker);

    *belt = def->complete || def->has_belt ? (BeltDef){0} : describe_belt(&maker);
    uint32_t count;
    Body *arranged = bodies_arrange(maker.bodies, maker.count, 0, arena, &count);
    name_bodies(system, arranged, count);
    system->bodies = arranged;
    system->body_count = count;
    free(maker.bodies);
}

static const StarClass *choose_class(const Galaxy *galaxy, OrrRandom *random)
{
    double total = 0;
    for (uint32_t i = 0; i < galaxy->class_count; i++)
        total += galaxy->classes[i].share;
    double left = orr_random_between(random, 0, total);
    const StarClass *type = galaxy->classes;
    for (; type < galaxy->classes + galaxy->class_count - 1 && left >= type->share; type++)
        left -= type->share;
    return type;
}

static double along(const double range[2], double share)
{
    return range[0] + (range[1] - range[0]) * share;
}

const StarClass *worlds_make_star(const Galaxy *galaxy, StarSystem *system, OrrRandom *random,
                                  Body *star)
{
    const StarClass *type = choose_class(galaxy, random);
    double share = orr_random_between(random, 0, 1), size = along(type->radius_suns, share);
    *star = (Body){.kind = BODY_STAR,
                   .parent = NO_BODY,
                   .generated = true,
                   .radius_km = size * SUN_RADIUS_KM,
                   .mass_kg = along(type->mass_suns, share) * SUN_MASS_KG,
                   .temperature_k = along(type->temperature_k, share),
                   .pole = {0, 0, 1},
                   .rotation_hours = orr_random_between(random, 100, 1500)};
    star->luminosity_suns = star_luminosity_suns(star->radius_km, star->temperature_k);
    star->look = look_invent(star, random);
    memcpy(star->id, system->id, sizeof star->id);
    memcpy(star->name, system->name, sizeof star->name);
    orr_text_format(system->spectral_type, sizeof system->spectral_type, "%s%d", type->letter,
                    9 - (int)(share * 10));
    return type;
}
