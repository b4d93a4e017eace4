/* Draws one body as a lit sphere with its air and rings, or as a star. Main thread only. */
#pragma once

#include "game/map/bodies/shading.h"
#include "game/map/bodies/surfaces.h"
#include "game/map/lens.h"
#include "game/protocol/colony.h"
#include "game/rules/shadows.h"

typedef struct {
    OrrGfx *gfx;
    Surfaces *surfaces;
    Shading shading;
    Skin ring_profiles[2], ring_shadow; /* sparse and dense; and the dense one, blurred */
    int32_t widest_skin;
} Globes;

Globes globes_create(OrrGfx *gfx, const OrrMods *mods, OrrThreads *threads);
void globes_destroy(Globes *globes);

/* A shadow that falls on a globe. */
typedef struct {
    Shadow shadow;
    bool is_red; /* the caster has air, which bends some light into it */
} Eclipse;

typedef struct {
    const Body *body; /* as the atlas has it */
    const Site *site; /* with what is known of its climate; or NULL */
    const StarSystem *system;
    const Lens *lens; /* for its axes alone */
    OrrVec2 centre;
    float radius, opacity;
    OrrVec3 toward_light;       /* unit vector */
    const double *light_colour; /* sRGB */
    double spin_rad;            /* of its prime meridian */
    bool is_portrait;           /* a star shows its face however small it is */
    const Eclipse *eclipses;
    uint32_t eclipse_count;
} Globe;

void globe_draw(Globes *globes, const Globe *globe);

/* How far it reaches with its rings, in radii. */
float globe_extent(const Body *body);

typedef struct {
    double rgb[3];
} DeepColour;

/* A star's colour as it is seen at its limb and in its glow, where it is not too bright to tell. */
DeepColour star_deep_colour(const Body *star);

static inline OrrColour look_colour(const double colour[3])
{
    return (OrrColour){(uint8_t)(colour[0] * 255), (uint8_t)(colour[1] * 255),
                       (uint8_t)(colour[2] * 255), 255};
}
