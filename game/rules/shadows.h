/* The shadow that one body casts on another, and where on a turning globe it falls. Lengths are in
 * km. For the screens: no rule depends on it. Any thread. */
#pragma once

#include "game/content/atlas.h"

#define LIGHT_KM_S 299792.458

/* As it crosses the plane through the centre of the body that it falls on. */
typedef struct {
    OrrVec3 axis;       /* unit vector, away from the star */
    OrrVec3 centre;     /* of the shadow, from the centre of the body */
    double behind;      /* how far the body is past the caster; negative if it is in front */
    double umbra;       /* radius; negative beyond its tip, where a ring of the star shows */
    double penumbra;    /* radius */
    double umbra_slope; /* what each radius gains with each km toward the star */
    double penumbra_slope;
} Shadow;

/* Light takes time, so the caster is where it was when the light passed it. Air makes it larger. */
Shadow shadow_cast(const StarSystem *system, BodyId star, BodyId caster, BodyId body,
                   double time_s);

/* Toward longitude 0, longitude 90 east and the north pole. */
typedef struct {
    OrrVec3 x, y, z;
} GlobeAxes;

GlobeAxes globe_axes(const Body *body, double time_s);
double globe_equator_km(const Body *body);

/* The place on a flattened globe that is deepest in a shadow. */
typedef struct {
    OrrVec3 offset; /* from its centre */
    double miss;    /* how far the shadow's axis is from there; 0 if it strikes the globe */
    double umbra, penumbra;
} Footprint;

Footprint shadow_footprint(const Shadow *shadow, const Body *body);

/* A point that turns with the globe, in its own axes; and back. */
OrrVec3 globe_fix(const GlobeAxes *axes, OrrVec3 offset);
OrrVec3 globe_unfix(const GlobeAxes *axes, OrrVec3 fixed);
