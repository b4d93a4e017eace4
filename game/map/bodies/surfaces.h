/* The textures of bodies. Each starts as a tiny one, painted at once, and is baked again on a
 * worker whenever it is seen larger than it has texels for. Main thread only. */
#pragma once

#include "game/map/bodies/greening.h"
#include "game/map/raster/texels.h"

#include <orrery/gfx.h>
#include <orrery/mods.h>
#include <orrery/threads.h>

typedef struct Surfaces Surfaces;

/* With `threads` NULL, surfaces_get bakes before it returns. Surfaces that are `in_memory` are
 * given to GL only when it asks. */
Surfaces *surfaces_create(OrrGfx *gfx, const OrrMods *mods, OrrThreads *threads, bool in_memory);
void surfaces_destroy(Surfaces *surfaces);

typedef struct {
    OrrTexture texture;
    Texels texels;   /* if it is in memory. Good until the next surfaces_upload */
    bool has_relief; /* as paint_has_relief, when it was baked */
} Skin;

/* The best that there is for now. `width` is how many texels round the equator would be of use, and
 * `seed` tells one body from another. A new greening shows once it is baked. */
Skin surfaces_get(Surfaces *surfaces, const Body *body, Greening greening, uint32_t seed,
                  int32_t width, bool for_gl);

/* Takes in what the worker has finished, and gives it more. */
void surfaces_upload(Surfaces *surfaces);
/* Bakes all that has been asked for before it returns, which can take a second or two. */
void surfaces_finish(Surfaces *surfaces);
/* True, once, after a map that a body names could not be read. */
bool surfaces_take_fault(Surfaces *surfaces, OrrError *fault);
bool surfaces_are_baking(const Surfaces *surfaces);
