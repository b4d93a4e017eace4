/* Arithmetic with no branch and no call, for loops that the compiler vectorises. Any thread. */
#pragma once

#include <orrery/maths.h>

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* To one part in 50,000: a third of the exponent, then two steps of Newton's method. */
ALWAYS_INLINE float inverse_cube_root(float value)
{
    int32_t bits;
    float root, third = value * (1.0f / 3);
    memcpy(&bits, &value, sizeof bits);
    bits = 0x54a2fa8c - (int32_t)((float)(bits & INT32_MAX) * (1.0f / 3));
    memcpy(&root, &bits, sizeof root);
    root *= 4.0f / 3 - (third * root) * (root * root);
    return root * (4.0f / 3 - (third * root) * (root * root));
}

ALWAYS_INLINE OrrVec3 cross(OrrVec3 a, OrrVec3 b)
{
    return (OrrVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
