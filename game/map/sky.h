/* The real stars and the Milky Way, as seen the way that the camera faces. Zooming and panning do
 * not move them, so the picture is kept until the camera turns. Main thread only. */
#pragma once

#include "game/content/content.h"
#include "game/map/plot.h"

typedef struct {
    const SkyStar *stars;
    uint32_t star_count;
    Plot picture;
    OrrVec3 right, out; /* of the lens that the picture was made for */
    Halo halo;          /* the last that was drawn */
    Plot lit;           /* the picture with that halo, made once the halo has stood still */
    bool lit_is_current;
} Sky;

/* Fills all of `plot`, with the halo of the system's star over the sky. */
void sky_draw(Sky *sky, const Lens *lens, Halo halo, const Plot *plot);
void sky_release(Sky *sky);
