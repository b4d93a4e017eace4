/* Constants and small formulas that reading bodies and making them share. Private to game/content.
 * Any thread; the same bits on every machine. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/random.h>

#define GRAVITY_KM3_KG_S2 6.6743e-20
#define SUN_MASS_KG 1.98841e30
#define SUN_RADIUS_KM 695700.0
#define SUN_TEMPERATURE_K 5772.0
#define EARTH_MASS_KG 5.9722e24
#define TURN (2 * ORR_PI)

/* Parents nest no deeper than this. */
enum { BODY_DEPTH_LIMIT = 8 };

static inline OrrVec3 vector_blend(OrrVec3 a, double of_a, OrrVec3 b, double of_b)
{
    return orr_vec3_add(orr_vec3_scale(a, of_a), orr_vec3_scale(b, of_b));
}

OrrVec3 vector_cross(OrrVec3 a, OrrVec3 b);
OrrVec3 vector_unit(OrrVec3 a);

/* The unit vector, on the ecliptic of J2000, toward a right ascension and declination. */
OrrVec3 sky_direction(double ra_deg, double dec_deg);
/* Where the equator of that pole rises through Earth's: the origin of angles in published tables.
 */
OrrVec3 sky_node(double pole_ra_deg);

/* In au^3 / s^2. */
double mass_parameter(double mass_kg);
double sphere_mass_kg(double radius_km, double density_g_cm3);
double star_luminosity_suns(double radius_km, double temperature_k);
/* Of a bare world, where `sunlight` is 1 at Earth. */
double bare_temperature_k(double sunlight);

/* The farthest that it goes from its parent; infinite on an open orbit. */
double orbit_reach_au(const OrrOrbit *orbit);
/* The semi-major axis, or the periapsis of an open orbit. */
double orbit_size_au(const OrrOrbit *orbit);

/* What its nearest star among its parents gives it, where Earth gets 1. */
double body_sunlight(const Body *bodies, const Body *body);
/* Sets the prime meridian from the direction that it faces at time 0. */
void body_face(Body *body, OrrVec3 direction);
/* Makes it turn once an orbit, with its prime meridian toward its parent. */
void body_lock_rotation(Body *body);

/* Copies `root` and all that orbit it into `arena`, each followed by its satellites: planets first,
 * and nearest first. `bodies` is in any order, with no loop. */
Body *bodies_arrange(const Body *bodies, uint32_t count, BodyId root, OrrArena *arena,
                     uint32_t *arranged_count);

/* Evenly spread over the orders of magnitude between two numbers above 0. */
double random_scale(OrrRandom *random, double low, double high);
bool random_chance(OrrRandom *random, double chance);

/* The shape alone. Angles are in radians. */
BeltBody belt_ellipse(double axis_au, double e, double tilt, double node, double argument);

/* A nameless small body round the first star. `number` picks its length of day. */
Body body_of_rock(const StarSystem *system, OrrOrbit orbit, double radius_km, uint32_t number,
                  const double colour[3]);
