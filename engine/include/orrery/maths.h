/* Maths that gives the same bits on every x86-64 and aarch64 processor. The C library's sin, exp
 * and pow choose their code by processor, so anything that decides a game uses these. Its sqrt,
 * floor, fabs and fmod are exact, and safe. Compile callers with -ffp-contract=off. Any thread. */
#pragma once

#include <orrery/base.h>

#include <math.h>

ORR_BEGIN_DECLS

#define ORR_PI 3.14159265358979323846
#define ORR_DEGREE (ORR_PI / 180)

/* As the C library's, to within two units in the last place. orr_ln is the natural logarithm. */
double orr_sin(double radians);
double orr_cos(double radians);
/* Both at once, for the price of one. */
void orr_sincos(double radians, double *sine, double *cosine);
double orr_atan2(double y, double x);
double orr_exp(double x);
double orr_ln(double x);
/* `base` is not negative. */
double orr_pow(double base, double exponent);

typedef struct {
    double x, y, z;
} OrrVec3;

static inline OrrVec3 orr_vec3_add(OrrVec3 a, OrrVec3 b)
{
    OrrVec3 result = {a.x + b.x, a.y + b.y, a.z + b.z};
    return result;
}

static inline OrrVec3 orr_vec3_sub(OrrVec3 a, OrrVec3 b)
{
    OrrVec3 result = {a.x - b.x, a.y - b.y, a.z - b.z};
    return result;
}

static inline OrrVec3 orr_vec3_scale(OrrVec3 a, double factor)
{
    OrrVec3 result = {a.x * factor, a.y * factor, a.z * factor};
    return result;
}

static inline double orr_vec3_dot(OrrVec3 a, OrrVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double orr_vec3_length(OrrVec3 a)
{
    return sqrt(orr_vec3_dot(a, a));
}

static inline double orr_vec3_distance(OrrVec3 a, OrrVec3 b)
{
    return orr_vec3_length(orr_vec3_sub(a, b));
}

ORR_END_DECLS
