/* The large features by which a real body is known, such as the Moon's seas. A recipe paints its
 * own small detail over them. Any thread. */
#pragma once

#include "game/map/bodies/noise.h"

enum { LANDMARK_LIMIT = 48 };

typedef enum {
    LANDMARK_DARK,
    LANDMARK_BRIGHT,
    LANDMARK_CANYON,
    LANDMARK_VOLCANO,
    LANDMARK_BASIN,
    LANDMARK_RAYED, /* a fresh crater */
    /* These show only in where seas come to lie. */
    LANDMARK_LOWLAND,
    LANDMARK_HIGHLAND
} LandmarkKind;

/* All that is within `radius` of the line between two points of the unit sphere. */
typedef struct {
    LandmarkKind kind;
    Float3 from, along;
    float length, radius;
} Landmark;

typedef struct {
    Landmark items[LANDMARK_LIMIT];
    uint32_t count;
} Landmarks;

/* None for most ids. */
Landmarks landmarks_of(const char *body_id);
/* A few rayed craters, for a body that has no landmarks of its own. */
Landmarks landmarks_scattered(uint32_t seed);

typedef struct {
    float dark, bright; /* 1 well inside such a region, and 0.5 at its edge */
    float rays;         /* from 0 to 1 */
    float height;       /* in radii */
} Terrain;

/* Dark and bright regions are looked up at `strayed`, a point near `at`, which bends their shores.
 * `ragged` is noise of about -1 to 1, which frays every edge. */
Terrain landmarks_at(const Landmarks *landmarks, Float3 at, Float3 strayed, float ragged);

/* The lie of the land, from about -1 to 1 with the shore of a full sea at 0. It is 0 everywhere on
 * a body with no lowlands sketched. */
float landmarks_level(const Landmarks *landmarks, Float3 at, Float3 strayed, float ragged);
