#include "game/map/raster/texels.h"
#include "game/map/bodies/noise.h"

#include <stdlib.h>
#include <string.h>

Texels texels_create(const void *pixels, int32_t width, int32_t height, bool repeat_x)
{
    size_t count = (size_t)width, stride = count + 2;
    Texels texels = {orr_alloc(stride * (size_t)(height + 2), sizeof(OrrColour)), width, height};
    for (int32_t y = -1; y <= height; y++) {
        OrrColour *row = texels.padded + (size_t)(y + 1) * stride;
        size_t source = (size_t)(y < 0 ? 0 : y < height ? y : height - 1);
        memcpy(row + 1, (const OrrColour *)pixels + source * count, count * sizeof *row);
        row[0] = row[repeat_x ? count : 1];
        row[count + 1] = row[repeat_x ? 1 : count];
    }
    return texels;
}

OrrTexture texels_upload(OrrGfx *gfx, Texels texels, bool repeat_x)
{
    size_t width = (size_t)texels.width, height = (size_t)texels.height;
    OrrColour *pixels = orr_alloc(width * height, sizeof *pixels);
    for (size_t y = 0; y < height; y++)
        memcpy(pixels + y * width, texels.padded + (y + 1) * (width + 2) + 1,
               width * sizeof *pixels);
    OrrTexture texture = orr_texture_create(gfx, &(OrrTextureDef){.width = texels.width,
                                                                  .height = texels.height,
                                                                  .pixels = pixels,
                                                                  .repeat_x = repeat_x});
    free(pixels);
    return texture;
}

Texels texels_create_mipmapped(const OrrColour *row, int32_t width)
{
    int32_t levels = __builtin_ctz((unsigned)width) + 1;
    OrrColour *rows = orr_alloc((size_t)width * (size_t)levels, sizeof *rows);
    OrrColour *level =
        memcpy(orr_alloc((size_t)width, sizeof *level), row, (size_t)width * sizeof *row);
    for (int32_t y = 0, size = width; y < levels; y++, size /= 2) {
        for (int32_t x = 0; x < width; x++) {
            float at = clamped(((float)x + 0.5f) * (float)size / (float)width - 0.5f, 0,
                               (float)(size - 1));
            int32_t left = (int32_t)at, right = left + 1 < size ? left + 1 : left;
            rows[y * width + x] = orr_colour_mix(level[left], level[right], at - (float)left);
        }
        for (int32_t x = 0; x < size / 2; x++)
            level[x] = orr_colour_mix(level[2 * x], level[2 * x + 1], 0.5f);
    }
    Texels texels = texels_create(rows, width, levels, false);
    free(level);
    free(rows);
    return texels;
}
