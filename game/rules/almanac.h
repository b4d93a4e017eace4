/* Finds what happens in the sky of one planet, by searching the atlas's own positions, so it holds
 * for any mod and any star. The search goes in short steps, soonest first. For the screens: no rule
 * depends on it. Any thread, one at a time. */
#pragma once

#include "game/content/atlas.h"

typedef enum {
    SKY_SOLAR_ECLIPSE,
    SKY_LUNAR_ECLIPSE,
    SKY_TRANSIT,
    SKY_OPPOSITION,
    SKY_PERIHELION,
    SKY_APPROACH,
    SKY_KIND_COUNT
} SkyKind;

typedef enum {
    ECLIPSE_NONE,
    ECLIPSE_PENUMBRAL,
    ECLIPSE_PARTIAL,
    ECLIPSE_ANNULAR,
    ECLIPSE_HYBRID, /* total in the middle of its path, and annular at the ends */
    ECLIPSE_TOTAL
} EclipseType;

extern const char *const sky_kind_names[], *const eclipse_type_names[];

typedef struct {
    SkyKind kind;
    EclipseType type;
    BodyId body;        /* the moon, planet or small body that it is about */
    double time_s;      /* when it is greatest, or closest */
    double distance_au; /* from the star at a perihelion; else from the planet */
    double speed_km_s;  /* past the same */
    /* Of an eclipse: the share of the width of the star, or of the moon, that is covered. */
    double magnitude;
    /* Of a transit; of a lunar eclipse's deepest phase; of a central solar one, where greatest. */
    double duration_s;
    double latitude_deg, longitude_deg; /* where a solar eclipse is greatest; east is positive */
} SkyEvent;

typedef struct {
    const StarSystem *system; /* borrowed */
    BodyId planet;            /* any body that has a parent, which is taken for its star */
    double from_s, to_s;
} AlmanacDef;

enum { ALMANAC_EVENT_LIMIT = 100000 };

typedef struct {
    AlmanacDef def;
    SkyEvent *events;    /* in order of time */
    uint32_t count;      /* it only grows */
    double searched_s;   /* every event before this is there */
    uint32_t moon_count; /* that are large enough for eclipses */

    struct SkyWatch *watches;
    uint32_t watch_count, next_watch, found, capacity;
} Almanac;

Almanac almanac_begin(AlmanacDef def);
/* Works for about a tenth of a millisecond. False once it has reached its end, or its limit. */
bool almanac_continue(Almanac *almanac);
/* A zeroed one too. */
void almanac_end(Almanac *almanac);

/* How the caster of an eclipse or a transit stands before the star, in the star's radii: to the
 * right and up, with the ecliptic's north up. An eclipse is seen from where it is greatest. */
typedef struct {
    double x, y, radius;
    bool is_by_day; /* the star is above that place's horizon */
} SkyDisc;

SkyDisc almanac_disc(const AlmanacDef *def, const SkyEvent *event, double time_s);
