/* The stars and bodies of one campaign: what anyone with a telescope knows. Ore, jump points and
 * anomalies are secrets of the sim, and are not here. An atlas follows from the content, the seed
 * and the number of systems, with the same bits on every machine. Immutable, so any thread.
 *
 * Positions are in au on the ecliptic of J2000, measured from the system's first star. */
#pragma once

#include <orrery/orbit.h>

#include <stdatomic.h>

#define KM_PER_AU 149597870.7
#define EARTH_RADIUS_KM 6371.0

enum { ID_SIZE = 48, NAME_SIZE = 64, PATH_SIZE = 128, SYSTEM_LIMIT = 1000 };

/* A place in Atlas.systems. Sol is 0. */
typedef uint32_t SystemId;
#define NO_SYSTEM UINT32_MAX

/* A place in StarSystem.bodies or, from body_count on, among its belt bodies. The star is 0. */
typedef uint32_t BodyId;
#define NO_BODY UINT32_MAX

typedef enum {
    BODY_STAR,
    BODY_PLANET,
    BODY_GIANT,
    BODY_DWARF,
    BODY_MOON,
    BODY_ASTEROID,
    BODY_COMET
} BodyKind;

/* Which recipe paints a body that names no map. */
typedef enum {
    SURFACE_CRATERED,
    SURFACE_DESERT,
    SURFACE_ICE,
    SURFACE_VOLCANIC,
    SURFACE_CLOUDED,
    SURFACE_OCEAN,
    SURFACE_BANDED,
    SURFACE_ICE_GIANT,
    SURFACE_STAR
} Surface;

extern const char *const body_kind_names[], *const surface_names[];

typedef struct {
    Surface surface;
    double colour[3], second_colour[3];  /* sRGB, 0 to 1 */
    double air_colour[3];                /* all 0 without air */
    double ring_inner_km, ring_outer_km; /* 0 without rings */
    double ring_opacity;
    double flattening;
    bool has_storm; /* a great spot */
    char map[PATH_SIZE], night_map[PATH_SIZE];
} BodyLook;

/* What follows from an orbit that keeps its plane and its shape. It gives the same answers sooner.
 */
typedef struct {
    bool is_known;
    OrrVec3 toward_periapsis, along;
    double speed_limit_au_s;
} SteadyOrbit;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    char data_name[NAME_SIZE]; /* empty unless `name` is a translation of it */
    BodyKind kind;
    BodyId parent;       /* earlier in the array; NO_BODY for the first star */
    bool generated;      /* made from the seed, not observed */
    bool catalogued;     /* from a mod's catalogue, not from a record */
    bool kept;           /* from a save, since the catalogue has dropped it */
    bool estimated;      /* observed, but its climate and look are guesses */
    bool made_temperate; /* by the seed */
    OrrOrbit orbit;      /* in au, round the parent. For where it is, ask body_offset */
    const struct Ephemeris *ephemeris; /* the content's; NULL if it keeps to `orbit` */
    SteadyOrbit steady;
    double radius_km, mass_kg;
    double temperature_k, pressure_bar, oxygen_share;
    double luminosity_suns;    /* of a star */
    OrrVec3 pole;              /* unit vector */
    double rotation_hours;     /* about the pole; negative is backwards */
    double prime_meridian_rad; /* at time 0, from where the equator rises through the ecliptic */
    BodyLook look;
} Body;

/* One of very many small bodies on a fixed ellipse round the first star. At eccentric anomaly E it
 * is at (cos E - eccentricity) * major + sin E * minor. */
typedef struct {
    double mean_anomaly_rad, mean_motion_rad_s; /* at time 0 */
    float major_au[3], minor_au[3];
    float eccentricity, radius_km;
} BeltBody;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], data_name[NAME_SIZE];
    uint32_t first, count; /* in StarSystem.belt_bodies */
    double colour[3];
} Belt;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    char spectral_type[16];
    OrrVec3 position_pc; /* from Sol */
    bool generated;
    const Body *bodies;
    uint32_t body_count;
    const Belt *belts;
    uint32_t belt_count;
    const BeltBody *belt_bodies;
    uint32_t belt_body_count;
    /* Of belt bodies that come from catalogues, for atlas_body_name; else NULL. */
    const char *belt_names;
    const uint32_t *belt_name_starts;
} StarSystem;

typedef struct {
    const StarSystem *systems; /* nearest to Sol first */
    uint32_t system_count;
    const char *notice; /* what was wrong with a catalogue, or NULL */
} Atlas;

typedef struct Content Content;

/* Borrows `content`. `system_count` is 1 to SYSTEM_LIMIT. Every system has at least four solid
 * bodies within 10 au of its star. */
Atlas *atlas_create(const Content *content, uint64_t seed, uint32_t system_count);

/* Catalogues can take seconds to read. Another thread may watch that, and cut it short. */
typedef struct {
    _Atomic uint64_t done_bytes, total_bytes;
    atomic_bool cancelled;
} AtlasProgress;

Atlas *atlas_create_watched(const Content *content, uint64_t seed, uint32_t system_count,
                            AtlasProgress *progress);

/* Sol alone and without catalogues, which is always quick. */
Atlas *atlas_create_preview(const Content *content, uint64_t seed);

void atlas_destroy(Atlas *atlas);

/* What a save knows of a body from a catalogue. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    bool is_comet;
    OrrOrbit orbit;
    double radius_km;
} RememberedBody;

/* Finds each in Sol by its number or designation, wherever it now stands in the catalogues. Those
 * that they no longer have get NO_BODY. */
void atlas_find_remembered(const Atlas *atlas, const RememberedBody *bodies, uint32_t count,
                           BodyId *found);
/* Before the atlas is used: adds those that were not found, as they were. */
void atlas_keep_remembered(Atlas *atlas, const RememberedBody *bodies, uint32_t count,
                           BodyId *found);

/* Before the atlas is shared. The text is copied. */
void atlas_set_notice(Atlas *atlas, const char *notice);

/* Turns "Vega II" into "vega-ii": lower case, with one hyphen for each run of anything but letters,
 * digits and underscores, and none at either end. Ids seed random streams, so saves rest on this.
 */
void id_from_name(char id[ID_SIZE], const char *name);

/* NO_BODY if the system has no body with that id. */
BodyId atlas_find_id(const StarSystem *system, const char *id);
/* The same, but one from a catalogue is also found by its proper name, such as "toutatis". */
BodyId atlas_find_body(const StarSystem *system, const char *id);

/* Any body. A belt body is written out in `scratch`. */
const Body *atlas_body(const StarSystem *system, BodyId body, Body *scratch);

/* Much quicker than atlas_body, for searching. The name may be written in `scratch`. */
const char *atlas_body_name(const StarSystem *system, BodyId body, char scratch[NAME_SIZE]);

OrrVec3 atlas_position(const StarSystem *system, BodyId body, double time_s);

/* Before the atlas is shared, once its orbit is final. */
void body_find_steady_orbit(Body *body);

/* Where a body is, in au from its parent. */
OrrVec3 body_offset(const Body *body, double time_s);
/* The orbit that it is on at that instant, which passes through it. */
OrrConic body_conic(const Body *body, double time_s);

/* A speed, in au/s, that two bodies never exceed relative to each other. NO_BODY is at rest. */
double atlas_speed_limit(const StarSystem *system, BodyId body, BodyId other);

/* Whether a colony can stand on it. */
bool body_is_solid(const Body *body);
/* At the surface, with Earth's as 1. */
double body_gravity(const Body *body);
/* Solid, with 0.5 to 1.5 g, 245 to 320 K and 0.4 to 3 bar. */
bool body_is_temperate(const Body *body);
