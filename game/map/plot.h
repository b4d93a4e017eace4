/* The picture behind the map's bodies and marks: the sky, belts, orbits and routes. The CPU plots
 * it, since software GL takes longer over one thin triangle than this does over fifty pixels. All
 * lengths are canvas units, but where named in pixels. One thread at a time. */
#pragma once

#include "game/map/lens.h"

#include <orrery/gfx.h>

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

/* One pixel's worth of ink shared among the four nearest, so that it moves smoothly. `opacity` is
 * from 0 to 1. False if it is outside. */
static inline bool plot_speck(const Plot *plot, float x_px, float y_px, uint32_t ink, float opacity)
{
    x_px -= 0.5f;
    y_px -= 0.5f;
    if (!(x_px >= 0 && y_px >= 0 && x_px < (float)(plot->width - 1) &&
          y_px < (float)(plot->height - 1)))
        return false;
    uint32_t x = (uint32_t)(int32_t)(x_px * 256), y = (uint32_t)(int32_t)(y_px * 256);
    uint32_t whole = (uint32_t)(int32_t)(opacity * 256);
    uint32_t lower = whole * (y & 255) >> 8, upper = whole - lower;
    uint32_t upper_right = upper * (x & 255) >> 8, lower_right = lower * (x & 255) >> 8;
    uint32_t *pixel = plot->pixels + (y >> 8) * (uint32_t)plot->width + (x >> 8);
    plot_blend(pixel, ink, upper - upper_right);
    plot_blend(pixel + 1, ink, upper_right);
    plot_blend(pixel + plot->width, ink, lower - lower_right);
    plot_blend(pixel + plot->width + 1, ink, lower_right);
    return true;
}

void plot_dot(const Plot *plot, Spot centre, float radius, OrrColour colour);

/* Adds light that is `colour` at `inner` and falls to nothing at `outer`. */
void plot_halo(const Plot *plot, Spot centre, double inner, double outer, OrrColour colour);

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
