/* What the recipes for surfaces share. Any thread. */
#pragma once

#include "game/map/bodies/paint.h"

static const Float3 WHITE = {0.96f, 0.96f, 0.97f};

static inline Float3 blend(Float3 from, Float3 to, float share)
{
    share = clamped(share, 0, 1);
    return (Float3){mixed(from.x, to.x, share), mixed(from.y, to.y, share),
                    mixed(from.z, to.z, share)};
}

static inline float layers(const Recipe *recipe, Float3 at, float frequency, uint32_t stream,
                           float gain)
{
    int octaves = recipe->octaves;
    for (int coarsest = 3; (float)coarsest < frequency && octaves > 1; coarsest *= 2)
        octaves--;
    return noise_layers(float3_scale(at, frequency), recipe->seed + stream * 16, octaves, gain);
}

/* Pushes a point about, which turns blobs of noise into swirls. */
static inline Float3 stirred(const Recipe *recipe, Float3 at, float frequency, float strength)
{
    Float3 scaled = float3_scale(at, frequency);
    return (Float3){at.x + strength * noise_layers(scaled, recipe->seed + 200, 2, 0.5f),
                    at.y + strength * noise_layers(scaled, recipe->seed + 210, 2, 0.5f),
                    at.z + strength * noise_layers(scaled, recipe->seed + 220, 2, 0.5f)};
}

static inline Float3 squeezed(Float3 at, float northward)
{
    return (Float3){at.x, at.y, at.z * northward};
}

/* Turns a point about the pole. */
static inline Float3 blown(Float3 at, float angle_rad)
{
    float cosine = cosf(angle_rad), sine = sinf(angle_rad);
    return (Float3){at.x * cosine - at.y * sine, at.x * sine + at.y * cosine, at.z};
}

/* ---- paint.c, and greening.c over it ---- */

Paint paint_natural(const Recipe *recipe, Float3 at);
Paint paint_greened(const Recipe *recipe, Float3 at);

/* ---- giants.c ---- */

Paint paint_banded(const Recipe *recipe, Float3 at);
Paint paint_ice_giant(const Recipe *recipe, Float3 at);
