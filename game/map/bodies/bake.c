/* Fills a surface's texture from its recipe, or from the maps that it names. One thread at a time.
 */
#include "game/map/bodies/bake.h"

#include <orrery/text.h>

#include <stdlib.h>

enum { TEXELS_PER_STEP = 4096 };

static const float PI = (float)ORR_PI;

Bake bake_start(const Body *body, Greening greening, uint32_t seed, int32_t width,
                const OrrMods *mods)
{
    Bake bake = {.recipe = paint_recipe(body, seed, width),
                 .greening = greening,
                 .mods = mods,
                 .width = width,
                 .height = width / 2,
                 .has_relief = paint_has_relief(body, greening)};
    paint_add_greening(&bake.recipe, greening);
    orr_text_copy(bake.map_path, sizeof bake.map_path, body->look.map);
    orr_text_copy(bake.night_path, sizeof bake.night_path, body->look.night_map);
    size_t texels = (size_t)bake.width * (size_t)bake.height;
    bake.texels = orr_alloc(texels + texels / 3, 4);
    bake.heights = orr_alloc(texels, sizeof(float));
    return bake;
}

void bake_release(Bake *bake)
{
    free(bake->texels);
    free(bake->heights);
    free(bake->map.pixels);
    free(bake->night.pixels);
    *bake = (Bake){0};
}

/* Fails if the map is named and cannot be had. */
static bool read_map(const OrrMods *mods, const char *path, OrrImage *image, OrrError *error)
{
    return !mods || !path[0] || orr_image_from_mods(mods, path, image, error);
}

/* The mean of the image's pixels that lie under one texel. */
static Float3 sample(const Bake *bake, const OrrImage *image, int32_t x, int32_t y)
{
    int32_t left = x * image->width / bake->width, right = (x + 1) * image->width / bake->width;
    int32_t top = y * image->height / bake->height, bottom = (y + 1) * image->height / bake->height;
    Float3 sum = {0};
    float count = 0;
    for (int32_t row = top; row == top || row < bottom; row++) {
        for (int32_t column = left; column == left || column < right; column++) {
            const uint8_t *pixel = image->pixels + 4 * (row * image->width + column);
            sum = (Float3){sum.x + pixel[0], sum.y + pixel[1], sum.z + pixel[2]};
            count++;
        }
    }
    return float3_scale(sum, 1 / (255 * count));
}

static Paint paint_from_map(const Bake *bake, Float3 at, int32_t x, int32_t y)
{
    Paint paint = {.colour = sample(bake, &bake->map, x, y)};
    if (bake->recipe.surface != SURFACE_OCEAN)
        return paint;
    /* Maps from orbit have the air taken out, which leaves land dim and the sea nearly black. */
    Float3 seen = paint.colour;
    paint.shine = ramp(0.02f, 0.08f, seen.z - fmaxf(seen.x, 0.8f * seen.y));
    paint.colour =
        (Float3){mixed(seen.x, sqrtf(seen.x), 0.45f), mixed(seen.y, sqrtf(seen.y), 0.45f),
                 mixed(seen.z, sqrtf(seen.z), 0.3f)};
    paint.colour = float3_scale(paint.colour, 1 - 0.13f * ramp(0.4f, 0.9f, seen.x) *
                                                      ramp(0, 0.1f, seen.x - seen.z));
    paint.colour.x = mixed(paint.colour.x, 0.05f + 0.6f * seen.x, paint.shine);
    paint.colour.y = mixed(paint.colour.y, 0.17f + 0.7f * seen.y, paint.shine);
    paint.colour.z = mixed(paint.colour.z, 0.3f + 0.55f * seen.z, paint.shine);
    paint.cloud = paint_cloud(&bake->recipe, at) * (1 - 0.7f * ramp(0.1f, 0.25f, seen.x - seen.z));
    return paint;
}

static uint8_t to_byte(float value)
{
    return (uint8_t)(clamped(value, 0, 1) * 255 + 0.5f);
}

static float latitude_of(const Bake *bake, int32_t y)
{
    return PI * (0.5f - ((float)y + 0.5f) / (float)bake->height);
}

/* `lights` are those seen at night, from 0 to 1. */
static void store(uint8_t *texel, Paint paint, float lights)
{
    /* Cloud is mixed in as light, of which sRGB is about the root. */
    const float channels[] = {paint.colour.x, paint.colour.y, paint.colour.z};
    for (int i = 0; i < 3; i++)
        texel[i] = to_byte(sqrtf(mixed(channels[i] * channels[i], 0.9f, paint.cloud)));
    float extra =
        lights > 0.04f ? lights * (1 - 0.45f * paint.cloud) : -paint.shine * (1 - paint.cloud);
    texel[3] = to_byte(128.0f / 255 + extra / 2);
}

static void paint_row(Bake *bake, int32_t y)
{
    float north = sinf(latitude_of(bake, y)), girth = cosf(latitude_of(bake, y));
    for (int32_t x = 0; x < bake->width; x++) {
        float longitude = 2 * PI * (((float)x + 0.5f) / (float)bake->width - 0.5f);
        Float3 at = {girth * cosf(longitude), girth * sinf(longitude), north};
        Paint paint = {0};
        if (bake->map.pixels && !bake->map_missing)
            paint = paint_from_map(bake, at, x, y);
        else if (!bake->map_missing)
            paint = paint_point(&bake->recipe, at);
        else if ((x * 16 / bake->width + y * 8 / bake->height) % 2)
            paint.colour = (Float3){1, 0, 1};
        int32_t texel = y * bake->width + x;
        float lights =
            bake->night.pixels ? 2.4f * (sample(bake, &bake->night, x, y).x - 0.09f) : paint.lights;
        store(bake->texels + 4 * texel, paint, lights);
        bake->heights[texel] = paint.height;
    }
}

/* Needs the heights of the rows on both sides. A texel has room for the slope to the east alone.
 * But with the star over the equator, a slope to the north changes the light by the same share at
 * every hour of the day, so that one is painted in. */
static void slope_row(Bake *bake, int32_t y)
{
    int32_t width = bake->width;
    const float *row = bake->heights + y * width;
    const float *north = y > 0 ? row - width : row,
                *south = y + 1 < bake->height ? row + width : row;
    float per_radian = (float)width / (4 * PI), girth = cosf(latitude_of(bake, y));
    float slant = clamped(tanf(latitude_of(bake, y)), -2.5f, 2.5f);
    for (int32_t x = 0; x < width; x++) {
        float eastward = (row[(x + 1) % width] - row[(x + width - 1) % width]) * per_radian / girth;
        float shade = sqrtf(clamped(1 + (north[x] - south[x]) * per_radian * slant, 0.2f, 1.7f));
        /* Where seas have taken the slope's place in a texel, hills are lit from the west. */
        if (bake->recipe.greening.water > 0)
            shade *= sqrtf(clamped(1 + 1.3f * eastward, 0.5f, 1.5f));
        uint8_t *texel = bake->texels + 4 * (y * width + x);
        for (int i = 0; i < 3; i++)
            texel[i] = to_byte((float)texel[i] / 255 * shade);
        if (bake->has_relief)
            texel[3] = to_byte(128.0f / 255 + eastward / 2);
    }
}

static void append_halves(uint8_t *texels, int32_t width)
{
    for (; width >= 8; width /= 2) {
        int32_t row_size = 4 * width;
        uint8_t *half = texels + row_size * (width / 2), *next = half;
        for (const uint8_t *row = texels; row < half; row += 2 * row_size)
            for (const uint8_t *pair = row; pair < row + row_size; pair += 8)
                for (const uint8_t *at = pair; at < pair + 4; at++)
                    *next++ = (uint8_t)((at[0] + at[4] + at[row_size] + at[row_size + 4] + 2) / 4);
        texels = half;
    }
}

bool bake_step(Bake *bake)
{
    if (!bake->maps_read) {
        bake->maps_read = true;
        bake->map_missing = !read_map(bake->mods, bake->map_path, &bake->map, &bake->fault) ||
                            !read_map(bake->mods, bake->night_path, &bake->night, &bake->fault);
    }
    for (int32_t texels = 0; texels < TEXELS_PER_STEP && bake->rows_done < bake->height;
         texels += bake->width) {
        int32_t y = bake->rows_done++;
        paint_row(bake, y);
        if (y > 0)
            slope_row(bake, y - 1);
    }
    if (bake->rows_done < bake->height)
        return false;
    slope_row(bake, bake->height - 1);
    append_halves(bake->texels, bake->width);
    return true;
}
