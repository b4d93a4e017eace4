/* The textures of bodies. Each starts as a tiny one, painted at once, and is baked again on a
 * worker whenever it is seen larger than it has texels for. Main thread only. */
#pragma once

#include "game/content/atlas.h"

#include <orrery/gfx.h>
#include <orrery/mods.h>
#include <orrery/threads.h>

typedef struct Surfaces Surfaces;

/* With `threads` NULL, surfaces_get bakes before it returns. */
Surfaces *surfaces_create(OrrGfx *gfx, const OrrMods *mods, OrrThreads *threads);
void surfaces_destroy(Surfaces *surfaces);

/* The best that there is for now. `width` is how many texels round the equator would be of use, and
 * `seed` tells one body from another. */
OrrTexture surfaces_get(Surfaces *surfaces, const Body *body, uint32_t seed, int32_t width);

/* Takes in what the worker has finished, and gives it more. */
void surfaces_upload(Surfaces *surfaces);
/* Bakes all that has been asked for before it returns, which can take a second or two. */
void surfaces_finish(Surfaces *surfaces);
/* True, once, after a map that a body names could not be read. */
bool surfaces_take_fault(Surfaces *surfaces, OrrError *fault);
bool surfaces_are_baking(const Surfaces *surfaces);
