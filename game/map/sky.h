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
} Sky;

/* Fills all of `plot`. */
void sky_draw(Sky *sky, const Lens *lens, const Plot *plot);
void sky_release(Sky *sky);
