/* Gradient noise and scattered spots, both from a hash of the lattice. Any thread. */
#include "game/map/bodies/noise.h"

static const uint32_t STEP_X = 0x8da6b343u, STEP_Y = 0xd8163841u, STEP_Z = 0xcb1ab31fu;

typedef float Corners __attribute__((vector_size(16)));
typedef uint32_t CornerBits __attribute__((vector_size(16)));
typedef int32_t CornerInts __attribute__((vector_size(16)));

/* Gives the cube's hash, and leaves `at` as the position within it. */
static inline uint32_t enter_cube(Float3 *at, uint32_t seed)
{
    int32_t x = (int32_t)at->x - (at->x < 0), y = (int32_t)at->y - (at->y < 0),
            z = (int32_t)at->z - (at->z < 0);
    *at = (Float3){at->x - (float)x, at->y - (float)y, at->z - (float)z};
    return (uint32_t)x * STEP_X + (uint32_t)y * STEP_Y + (uint32_t)z * STEP_Z + seed * 0x9e3779b9u;
}

/* The slopes at the four corners of one face of the cube, at once. */
static inline Corners face_slopes(uint32_t cube, Float3 at)
{
    CornerBits bits = (CornerBits){0, STEP_X, STEP_Y, STEP_X + STEP_Y} + cube;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits ^= bits >> 13;
    Corners x = __builtin_convertvector((CornerInts)bits, Corners);
    Corners y = __builtin_convertvector((CornerInts)(bits << 10), Corners);
    Corners z = __builtin_convertvector((CornerInts)(bits << 20), Corners);
    return x * (at.x - (Corners){0, 1, 0, 1}) + y * (at.y - (Corners){0, 0, 1, 1}) + z * at.z;
}

static inline float eased(float share)
{
    return share * share * share * (share * (share * 6 - 15) + 10);
}

float noise_at(Float3 at, uint32_t seed)
{
    uint32_t cube = enter_cube(&at, seed);
    Corners near = face_slopes(cube, at);
    Corners far = face_slopes(cube + STEP_Z, (Float3){at.x, at.y, at.z - 1});
    Corners face = near + (far - near) * eased(at.z);
    float across = eased(at.x);
    return mixed(mixed(face[0], face[1], across), mixed(face[2], face[3], across), eased(at.y)) *
           (1.6f / 2147483648.0f);
}

float noise_layers(Float3 at, uint32_t seed, int octaves, float gain)
{
    float sum = 0, strength = 1;
    for (int i = 0; i < octaves; i++) {
        sum += strength * noise_at(at, seed + (uint32_t)i);
        strength *= gain;
        at = (Float3){at.x * 2.03f + 0.37f, at.y * 2.03f + 0.71f, at.z * 2.03f + 0.19f};
    }
    return sum;
}

NoiseSpot noise_spot(Float3 at, uint32_t seed)
{
    uint32_t id = noise_hash(enter_cube(&at, seed));
    float radius = 0.2f + 0.25f * (float)(id & 255) / 255, room = (1 - 2 * radius) / 255;
    Float3 offset = {at.x - radius - room * (float)(id >> 8 & 255),
                     at.y - radius - room * (float)(id >> 16 & 255),
                     at.z - radius - room * (float)(id >> 24)};
    offset = float3_scale(offset, 1 / radius);
    return (NoiseSpot){sqrtf(float3_dot(offset, offset)), offset, id};
}
