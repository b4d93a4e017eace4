/* Where surveys find a trait, which is then a feature of that body. Immutable, so any thread. */
#pragma once

#include "game/content/rules.h"

enum { FEATURE_BODY_LIMIT = 16, BODY_KIND_COUNT = BODY_COMET + 1 };

typedef struct {
    double least, most;
} Bounds;

typedef struct {
    char bodies[FEATURE_BODY_LIMIT][ID_SIZE];
    uint32_t body_count;
    double chance;
    BodyKind kinds[BODY_KIND_COUNT], parents[BODY_KIND_COUNT];
    uint32_t kind_count, parent_count;
    Bounds temperature_k, pressure_bar, oxygen_share, gravity, radius_km;
} Whereabouts;

extern const OrrFieldTable whereabouts_fields;

static inline bool whereabouts_exist(const Whereabouts *where)
{
    return where->body_count > 0 || where->chance > 0;
}
