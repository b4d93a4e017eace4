/* A texture in memory, for what the CPU shades. Any thread. */
#pragma once

#include <orrery/gfx.h>

/* A border of one texel goes all round it, so that sampling needs no test for an edge. */
typedef struct {
    OrrColour *padded; /* NULL for none */
    int32_t width, height;
} Texels;

/* Copies the pixels. Release `padded` with free(). */
Texels texels_create(const void *pixels, int32_t width, int32_t height, bool repeat_x);

/* The same picture as a texture of GL's. */
OrrTexture texels_upload(OrrGfx *gfx, Texels texels, bool repeat_x);

/* Of a picture one texel high, whose width is a power of two. Row n is the picture at 1 in 2^n of
 * its size, stretched back to the full width, so that sampling between rows is as with mipmaps. */
Texels texels_create_mipmapped(const OrrColour *row, int32_t width);
