/* What the kernels share. Each loop has no branch and no call, so that the compiler vectorises it.
 */
#pragma once

#include "game/map/bodies/noise.h"
#include "game/map/raster/kernels.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A span is shaded a run at a time, and a run is padded to the widest vector. */
enum { LANES = 16, RUN = 128 };

typedef struct {
    uint32_t *pixels;
    int32_t vectors;
    Varyings first, across, down;
    Float3 colour;
} Run;

#define EACH_PIXEL(i, run) for (int32_t i = 0, end = (run)->vectors * LANES; (i) < end; (i)++)

ALWAYS_INLINE Varyings varyings_at(const Run *run, int32_t i)
{
    return (Varyings){run->first.u + run->across.u * (float)i,
                      run->first.v + run->across.v * (float)i,
                      run->first.opacity + run->across.opacity * (float)i};
}

ALWAYS_INLINE float at_least(float value, float low)
{
    return value > low ? value : low;
}

ALWAYS_INLINE float at_most(float value, float high)
{
    return value < high ? value : high;
}

ALWAYS_INLINE float saturated(float value)
{
    return at_most(at_least(value, 0), 1);
}

ALWAYS_INLINE float eased(float share)
{
    share = saturated(share);
    return share * share * (3 - 2 * share);
}

ALWAYS_INLINE float dot_with(Float3 a, const float b[3])
{
    return a.x * b[0] + a.y * b[1] + a.z * b[2];
}

ALWAYS_INLINE Float3 turned(const float matrix[3][3], float x, float y, float z)
{
    return (Float3){matrix[0][0] * x + matrix[1][0] * y + matrix[2][0] * z,
                    matrix[0][1] * x + matrix[1][1] * y + matrix[2][1] * z,
                    matrix[0][2] * x + matrix[1][2] * y + matrix[2][2] * z};
}

/* In half turns. */
ALWAYS_INLINE float arc_cosine(float cosine)
{
    float size = at_most(fabsf(cosine), 1);
    float arc =
        sqrtf(1 - size) * (0.5f + size * (-0.067605f + size * (0.023762f - size * 0.006016f)));
    return cosine < 0 ? 1 - arc : arc;
}

/* Of a texel, from red. */
ALWAYS_INLINE float channel_of(uint32_t texel, int channel)
{
    return (float)(int32_t)(texel >> 8 * channel & 255) * (1 / 255.0f);
}

/* Two channels in each multiplication. `share` is in 256ths. */
ALWAYS_INLINE uint32_t pairs_between(uint32_t from, uint32_t to, uint32_t share)
{
    return ((from << 8) + (to - from) * share + 0x800080) >> 8 & 0xff00ff;
}

ALWAYS_INLINE uint32_t bilinear_pairs(const uint32_t *above, const uint32_t *below, int shift,
                                      uint32_t right, uint32_t down)
{
    const uint32_t mask = 0xff00ff;
    return pairs_between(pairs_between(above[0] >> shift & mask, above[1] >> shift & mask, right),
                         pairs_between(below[0] >> shift & mask, below[1] >> shift & mask, right),
                         down)
           << shift;
}

/* Fetching texels two at a time is quicker than any gather instruction. */
ALWAYS_INLINE void sample(const Run *run, Texels texels, const float *u, const float *v,
                          uint32_t *samples)
{
    uint32_t stride = (uint32_t)texels.width + 2, last = stride * (uint32_t)(texels.height + 1) - 2;
    uint32_t places[RUN], xs[RUN], ys[RUN], above[2 * RUN], below[2 * RUN];
    EACH_PIXEL(i, run) {
        xs[i] = (uint32_t)(int32_t)(saturated(u[i]) * (float)(256 * texels.width) + 128.5f);
        ys[i] = (uint32_t)(int32_t)(saturated(v[i]) * (float)(256 * texels.height) + 128.5f);
        uint32_t place = (ys[i] >> 8) * stride + (xs[i] >> 8);
        places[i] = place < last ? place : last; /* even for a NaN */
    }
#pragma GCC unroll 4
    EACH_PIXEL(i, run) {
        memcpy(&above[2 * i], texels.padded + places[i], 2 * sizeof *above);
        memcpy(&below[2 * i], texels.padded + places[i] + stride, 2 * sizeof *below);
    }
    EACH_PIXEL(i, run) {
        uint32_t right = xs[i] & 255, down = ys[i] & 255;
        samples[i] = bilinear_pairs(&above[2 * i], &below[2 * i], 0, right, down) |
                     bilinear_pairs(&above[2 * i], &below[2 * i], 8, right, down);
    }
}

ALWAYS_INLINE uint32_t channel_over(uint32_t beneath, int shift, float light, float left)
{
    float was = (float)(int32_t)(beneath >> shift & 255);
    return (uint32_t)(int32_t)at_most(at_least(light * 255 + was * left + 0.5f, 0), 255) << shift;
}

/* `light` is already multiplied by its opacity. */
ALWAYS_INLINE uint32_t laid_over(uint32_t beneath, const float light[3], float opacity)
{
    return 0xff000000u | channel_over(beneath, 16, light[0], 1 - opacity) |
           channel_over(beneath, 8, light[1], 1 - opacity) |
           channel_over(beneath, 0, light[2], 1 - opacity);
}
