/* The picture behind the map's bodies and marks: the sky, belts, orbits and routes. The CPU plots
 * it, since software GL takes longer over one thin triangle than this does over fifty pixels. All
 * lengths are canvas units, but where named in pixels. One thread at a time. */
#pragma once

#include "game/map/lens.h"

#include <orrery/gfx.h>

#include <string.h>

typedef struct {
    uint32_t *pixels; /* 0xAARRGGBB, in rows from the top */
    int32_t width, height;
    float scale; /* pixels per unit */
} Plot;

/* True if the size changed, which leaves the pixels to be filled. */
bool plot_resize(Plot *plot, int32_t width, int32_t height, float scale);

static inline uint32_t plot_ink(OrrColour colour)
{
    return 0xff000000u | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

/* Moves a pixel `share` 256ths of the way to `ink`, red and blue in one multiplication. */
static inline void plot_blend(uint32_t *pixel, uint32_t ink, uint32_t share)
{
    uint32_t keep = 256 - share;
    uint32_t outer = (*pixel & 0xff00ff) * keep + (ink & 0xff00ff) * share + 0x800080;
    uint32_t green = (*pixel & 0xff00) * keep + (ink & 0xff00) * share + 0x8000;
    *pixel = 0xff000000u | (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Adds light to two pixels side by side, with each of their channels stopping at 255. */
static inline void plot_add_pair(uint32_t *pixels, uint32_t left, uint32_t right)
{
    const uint64_t tops = 0x8080808080808080u;
    uint64_t was = pixels[0] | (uint64_t)pixels[1] << 32, light = left | (uint64_t)right << 32;
    uint64_t sum = (was & ~tops) + (light & ~tops);
    uint64_t full = ((was & light) | ((was | light) & sum)) & tops;
    sum = (sum ^ ((was ^ light) & tops)) | (full >> 7) * 255;
    memcpy(pixels, (uint32_t[]){(uint32_t)sum, (uint32_t)(sum >> 32)}, sizeof sum);
}

/* Clears what is behind a label, so that it can be read over a belt or an orbit. */
void plot_hush(const Plot *plot, OrrRect rect, float opacity);

void plot_dot(const Plot *plot, Spot centre, float radius, OrrColour colour);

/* Added light that is `colour` out to `inner`, and falls to nothing at `outer`. */
typedef struct {
    Spot centre;
    double inner, outer;
    OrrColour colour;
} Halo;

void plot_halo(const Plot *plot, Halo halo);

/* Draws joined lines. Set the first three fields; a dash pattern runs on from line to line. */
typedef struct {
    OrrColour colour;
    float width;
    float dash; /* the length of a dash with its gap; 0 for a solid line */
    double travelled_px;
} Stroke;

/* The ends may be any distance off the screen. The opacities multiply the stroke's. */
void plot_line(const Plot *plot, Stroke *stroke, Spot from, Spot to, float from_opacity,
               float to_opacity);

typedef struct {
    Spot (*at)(const void *context, double along);
    float (*opacity)(const void *context, double along); /* NULL for 1 */
    const void *context;
    double from, to;
} Curve;

/* A smooth curve that turns at most once round, cut as finely as the part on the screen needs. */
void plot_curve(const Plot *plot, Stroke *stroke, const Curve *curve);
