/* Paints the texture of one surface, a few rows at a time, so that the worker is never kept
 * from the game for long. One thread at a time. */
#pragma once

#include "game/map/bodies/paint.h"

#include <orrery/image.h>
#include <orrery/mods.h>

typedef struct {
    Recipe recipe;
    Greening greening;
    const OrrMods *mods; /* NULL to paint a body that names a map as if it named none */
    char map_path[PATH_SIZE], night_path[PATH_SIZE];
    int32_t width, height, rows_done;
    /* RGBA, in rows from the north; shaders/globe.frag says what they hold. They are followed by
     * themselves at half the size, and so on down. */
    uint8_t *texels;
    float *heights;
    OrrImage map, night;
    bool has_relief, maps_read, map_missing;
    OrrError fault; /* if `map_missing` */
} Bake;

Bake bake_start(const Body *body, Greening greening, uint32_t seed, int32_t width,
                const OrrMods *mods);
/* Does a few milliseconds of the work. True once all of it is done. */
bool bake_step(Bake *bake);
void bake_release(Bake *bake);
