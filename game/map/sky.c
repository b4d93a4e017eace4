/* Paints the sky in a stereographic projection, which keeps the shapes of constellations. Main
 * thread only. */
#include "game/map/sky.h"
#include "game/map/bodies/noise.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_DOWN = 60 };

/* The tangent of a quarter of the angle from the top of the picture to the bottom. */
static const float HALF_HEIGHT = 0.33f;
/* On the ecliptic of J2000. */
static const Float3 GALACTIC_POLE = {-0.8677f, -0.0003f, 0.4971f};
static const Float3 GALACTIC_CENTRE = {-0.0549f, -0.9938f, -0.0965f};
static const Float3 GROUND = {4.5f, 6.5f, 11.5f};

static float focal_px(const Plot *picture)
{
    return (float)picture->height / 2 / HALF_HEIGHT;
}

static Float3 direction_at(const Lens *lens, const Plot *picture, int32_t x_px, int32_t y_px)
{
    double x = (x_px - picture->width / 2.0) / focal_px(picture);
    double y = (picture->height / 2.0 - y_px) / focal_px(picture), square = x * x + y * y;
    OrrVec3 sum = orr_vec3_add(orr_vec3_scale(lens->right, 2 * x), orr_vec3_scale(lens->up, 2 * y));
    sum =
        orr_vec3_scale(orr_vec3_add(sum, orr_vec3_scale(lens->out, square - 1)), 1 / (1 + square));
    return (Float3){(float)sum.x, (float)sum.y, (float)sum.z};
}

/* A band of star clouds, wider and warmer toward the centre, with lanes of dust. From 0 to 255. */
static Float3 milky_way(Float3 direction)
{
    float off_plane = float3_dot(direction, GALACTIC_POLE);
    float inward = ramp(-0.2f, 1, float3_dot(direction, GALACTIC_CENTRE));
    float out = off_plane / (0.17f + 0.07f * inward), band = 1 / (1 + out * out);
    float haze = band * 0.3f;
    band *= band;
    if (band > 0.004f) {
        float clouds = noise_layers(float3_scale(direction, 4.5f), 5, 4, 0.62f);
        float dust = ramp(0.085f, 0, fabsf(off_plane + 0.06f * clouds)) *
                     ramp(-0.6f, 0.5f, noise_layers(float3_scale(direction, 7), 21, 2, 0.6f));
        band *= (0.72f + 0.5f * clouds) * (1 - 0.8f * dust);
    }
    float light = fmaxf(band, 0) + haze;
    return (Float3){GROUND.x + light * (10 + 24 * inward), GROUND.y + light * (14 + 17 * inward),
                    GROUND.z + light * (25 + 6 * inward)};
}

static void fill_span(uint32_t *pixels, int32_t count, Float3 from, Float3 step, float dither)
{
    for (int32_t i = 0; i < count; i++) {
        float along = (float)i, grain = (float)(i & 1) * 0.5f + dither;
        pixels[i] = 0xff000000u | (uint32_t)(int32_t)(from.x + step.x * along + grain) << 16 |
                    (uint32_t)(int32_t)(from.y + step.y * along + grain) << 8 |
                    (uint32_t)(int32_t)(from.z + step.z * along + grain);
    }
}

static Float3 between(Float3 from, Float3 to, float share)
{
    return (Float3){mixed(from.x, to.x, share), mixed(from.y, to.y, share),
                    mixed(from.z, to.z, share)};
}

/* The glow is worked out at the corners of a coarse grid, and blended between them. */
static void paint_glow(const Plot *picture, const Lens *lens)
{
    int32_t cell = (picture->height / CELLS_DOWN / 4 + 1) * 4, across = picture->width / cell + 2;
    Float3 *upper = orr_alloc((size_t)across, sizeof *upper),
           *lower = orr_alloc((size_t)across, sizeof *lower);
    for (int32_t top = -cell; top < picture->height; top += cell) {
        memcpy(upper, lower, (size_t)across * sizeof *upper);
        for (int32_t i = 0; i < across; i++)
            lower[i] = milky_way(direction_at(lens, picture, i * cell, top + cell));
        for (int32_t y = top; y >= 0 && y < top + cell && y < picture->height; y++) {
            float down = (float)(y - top) / (float)cell;
            for (int32_t i = 0, x = 0; x < picture->width; i++, x += cell) {
                Float3 from = between(upper[i], lower[i], down);
                Float3 to = between(upper[i + 1], lower[i + 1], down);
                Float3 step = float3_scale((Float3){to.x - from.x, to.y - from.y, to.z - from.z},
                                           1 / (float)cell);
                fill_span(picture->pixels + y * picture->width + x,
                          x + cell < picture->width ? cell : picture->width - x, from, step,
                          y & 1 ? 0.375f : 0.125f);
            }
        }
    }
    free(upper);
    free(lower);
}

static void paint_star(const Plot *picture, const Lens *lens, const SkyStar *star)
{
    OrrVec3 direction = {star->direction[0], star->direction[1], star->direction[2]};
    double ahead = 1 - orr_vec3_dot(direction, lens->out);
    if (ahead < 0.5)
        return;
    double reach = focal_px(picture) / ahead;
    Spot spot = {
        (picture->width / 2.0 + orr_vec3_dot(direction, lens->right) * reach) / picture->scale,
        (picture->height / 2.0 - orr_vec3_dot(direction, lens->up) * reach) / picture->scale};
    /* Kept dimmer than anything that can be clicked. */
    float bright = clamped((6.8f - star->magnitude) / 6.5f, 0.05f, 1.2f);
    OrrColour colour = {(uint8_t)(star->colour[0] * 255), (uint8_t)(star->colour[1] * 255),
                        (uint8_t)(star->colour[2] * 255), 255};
    if (star->magnitude < 2.4f)
        plot_halo(picture, (Halo){spot, 0, 15 * bright, orr_fade(colour, 0.7f * bright)});
    plot_dot(picture, spot, 0.55f + 0.65f * bright * bright,
             orr_fade(colour, 0.14f + 0.8f * bright));
}

static void copy_picture(const Plot *to, const Plot *from)
{
    memcpy(to->pixels, from->pixels, (size_t)to->width * (size_t)to->height * sizeof(uint32_t));
}

static bool is_same_halo(Halo a, Halo b)
{
    return spot_distance(a.centre, b.centre) < 0.01 && a.outer == b.outer &&
           plot_ink(a.colour) == plot_ink(b.colour);
}

void sky_draw(Sky *sky, const Lens *lens, Halo halo, const Plot *plot)
{
    bool resized = plot_resize(&sky->picture, plot->width, plot->height, plot->scale);
    bool turned = orr_vec3_distance(sky->right, lens->right) > 0 ||
                  orr_vec3_distance(sky->out, lens->out) > 0;
    if (resized || turned) {
        sky->right = lens->right;
        sky->out = lens->out;
        paint_glow(&sky->picture, lens);
        for (uint32_t i = 0; i < sky->star_count; i++)
            paint_star(&sky->picture, lens, &sky->stars[i]);
    }
    if (resized || turned || !is_same_halo(halo, sky->halo)) {
        sky->halo = halo;
        sky->lit_is_current = false;
        copy_picture(plot, &sky->picture);
        plot_halo(plot, halo);
        return;
    }
    if (!sky->lit_is_current) {
        sky->lit_is_current = true;
        plot_resize(&sky->lit, plot->width, plot->height, plot->scale);
        copy_picture(&sky->lit, &sky->picture);
        plot_halo(&sky->lit, halo);
    }
    copy_picture(plot, &sky->lit);
}

void sky_release(Sky *sky)
{
    free(sky->picture.pixels);
    free(sky->lit.pixels);
}
