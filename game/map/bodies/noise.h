/* Smooth noise in three dimensions, for looks alone. Any thread. */
#pragma once

#include <math.h>
#include <stdint.h>

typedef struct {
    float x, y, z;
} Float3;

static inline Float3 float3_scale(Float3 a, float factor)
{
    return (Float3){a.x * factor, a.y * factor, a.z * factor};
}

static inline Float3 float3_sub(Float3 a, Float3 b)
{
    return (Float3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Float3 float3_cross(Float3 a, Float3 b)
{
    return (Float3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float float3_dot(Float3 a, Float3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* NaN gives `low`. */
static inline float clamped(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

static inline float mixed(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Eases from 0 at `from` to 1 at `to`, which may be the lesser. */
static inline float ramp(float from, float to, float value)
{
    float share = clamped((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline uint32_t noise_hash(uint32_t value)
{
    value = (value ^ value >> 16) * 0x7feb352du;
    value = (value ^ value >> 15) * 0x846ca68bu;
    return value ^ value >> 16;
}

/* From 0 to 1, and unrelated for each `draw`. */
static inline float noise_share(uint32_t seed, uint32_t draw)
{
    return (float)(noise_hash(seed + draw * 0x9e3779b9u) >> 8) / (1 << 24);
}

/* From about -1 to 1, with features one unit across. */
float noise_at(Float3 at, uint32_t seed);

/* Octaves of it, each twice as fine as the last and `gain` times as strong. */
float noise_layers(Float3 at, uint32_t seed, int octaves, float gain);

/* The nearest of some scattered points, of which each unit cube has one. */
typedef struct {
    float distance; /* over the point's own radius, within which it is the only one */
    Float3 offset;  /* from the point, in the same measure */
    uint32_t id;
} NoiseSpot;

NoiseSpot noise_spot(Float3 at, uint32_t seed);
