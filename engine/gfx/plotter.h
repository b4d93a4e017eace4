/* Draws small sprites into memory, as GL would with no smoothing. Any thread. */
#pragma once

#include "engine/gfx/canvas.h"

/* Any longer, in pixels, and the sums for a sprite's edges would overflow. */
enum { PLOTTED_SIDE_LIMIT = 96, PLOT_LANES = 8 };

/* Both have alpha multiplied in. */
typedef struct {
    OrrColour *pixels; /* of the box, and PLOT_LANES more */
    PixelBox box;
    OrrColour *texels;
    int32_t width, height; /* of the texels */
} Plot;

/* It needs AVX2: with narrower vectors it is no quicker than GL. */
bool orr_plot_is_possible(void);
/* The pixels that a sprite may touch. Its corners are in the order of orr_draw_sprite. */
PixelBox orr_plot_box(const OrrVertex corners[4], PixelBox clip);
void orr_plot_sprite(const Plot *plot, const OrrVertex corners[4]);
