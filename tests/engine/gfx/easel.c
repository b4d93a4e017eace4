#include "easel.h"

#include <math.h>
#include <stdlib.h>

Easel easel_open(float scale)
{
    OrrError error;
    OrrWindowDef def = {.width = EASEL_WIDTH, .height = EASEL_HEIGHT, .hidden = true};
    Easel easel = {.window = orr_window_open(&def, &error)};
    ck_assert_msg(easel.window, "%s", error.message);
    easel.gfx = orr_gfx_create(easel.window, &error);
    ck_assert_msg(easel.gfx, "%s", error.message);
    easel_wipe(&easel, scale);
    return easel;
}

void easel_look(Easel *easel)
{
    orr_gfx_end(easel->gfx);
    free(easel->picture.pixels);
    easel->picture = orr_gfx_read_pixels(easel->gfx);
}

void easel_wipe(Easel *easel, float scale)
{
    orr_gfx_begin(easel->gfx, scale, orr_rgb(0));
}

void easel_close(Easel *easel)
{
    free(easel->picture.pixels);
    orr_gfx_destroy(easel->gfx);
    orr_window_close(easel->window);
}

uint32_t easel_pixel(const Easel *easel, int x, int y)
{
    const uint8_t *pixel = easel->picture.pixels + 4 * (y * EASEL_WIDTH + x);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

double easel_ink(const Easel *easel)
{
    double sum = 0;
    for (int i = 0; i < EASEL_WIDTH * EASEL_HEIGHT; i++)
        sum += easel->picture.pixels[4 * i];
    return sum / 255;
}

OrrRect easel_bounds(const Easel *easel)
{
    float left = EASEL_WIDTH, top = EASEL_HEIGHT, right = 0, bottom = 0;
    for (int y = 0; y < EASEL_HEIGHT; y++) {
        for (int x = 0; x < EASEL_WIDTH; x++) {
            if (easel_pixel(easel, x, y) >> 16 <= 64)
                continue;
            left = fminf(left, (float)x);
            top = fminf(top, (float)y);
            right = fmaxf(right, (float)x + 1);
            bottom = fmaxf(bottom, (float)y + 1);
        }
    }
    return (OrrRect){left, top, right - left, bottom - top};
}
