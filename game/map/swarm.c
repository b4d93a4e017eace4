/* Kepler's equation for a block of bodies, with no branch and no call, so that it is vectorised.
 * For looks alone: the bits differ between processors. Any thread. */
#include "game/map/belts.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct {
    float sine, cosine;
} Angle;

/* For angles a little beyond -pi to pi: a series for the half angle, which is then doubled. */
ALWAYS_INLINE Angle angle_of(float radians)
{
    float half = 0.5f * radians, square = half * half;
    float sine = 1 / 362880.0f - square / 39916800;
    sine = half * (1 + square * (-1 / 6.0f +
                                 square * (1 / 120.0f + square * (-1 / 5040.0f + square * sine))));
    float cosine = 1 / 40320.0f + square * (-1 / 3628800.0f + square * (1 / 479001600.0f));
    cosine = 1 + square * (-0.5f + square * (1 / 24.0f + square * (-1 / 720.0f + square * cosine)));
    return (Angle){2 * sine * cosine, 1 - 2 * sine * sine};
}

ALWAYS_INLINE float halley_step(float anomaly, Angle angle, float eccentricity, float mean)
{
    float miss = anomaly - eccentricity * angle.sine - mean,
          slope = 1 - eccentricity * angle.cosine;
    return -miss * slope / (slope * slope - 0.5f * miss * eccentricity * angle.sine);
}

ALWAYS_INLINE void solve_block(SwarmBlock *restrict block, SwarmLens lens, double time_s)
{
    /* Adding and taking away this much rounds a double to a whole number. */
    const double rounder = 6755399441055744.0;
    float means[SWARM_BLOCK], anomalies[SWARM_BLOCK];
    for (int i = 0; i < SWARM_BLOCK; i++) {
        double turns = block->turns[i] + block->turns_per_s[i] * time_s;
        means[i] = (float)(turns - ((turns + rounder) - rounder)) * (float)(2 * ORR_PI);
    }
    for (int i = 0; i < SWARM_BLOCK; i++) {
        float e = block->eccentricity[i];
        Angle mean = angle_of(means[i]);
        anomalies[i] = means[i] + e * mean.sine / sqrtf(1.000001f - 2 * e * mean.cosine + e * e);
    }
    for (int i = 0; i < SWARM_BLOCK; i++)
        anomalies[i] +=
            halley_step(anomalies[i], angle_of(anomalies[i]), block->eccentricity[i], means[i]);
    for (int i = 0; i < SWARM_BLOCK; i++) {
        float e = block->eccentricity[i];
        Angle angle = angle_of(anomalies[i]);
        float step = halley_step(anomalies[i], angle, e, means[i]), kept = 1 - 0.5f * step * step;
        float major = angle.cosine * kept - angle.sine * step - e;
        float minor = angle.sine * kept + angle.cosine * step;
        float x = major * block->major_au[0][i] + minor * block->minor_au[0][i];
        float y = major * block->major_au[1][i] + minor * block->minor_au[1][i];
        float z = major * block->major_au[2][i] + minor * block->minor_au[2][i];
        block->x_px[i] = lens.x_px + x * lens.right[0] + y * lens.right[1] + z * lens.right[2];
        block->y_px[i] = lens.y_px + x * lens.down[0] + y * lens.down[1] + z * lens.down[2];
    }
}

#if defined(__x86_64__)
__attribute__((target("avx2,fma"))) static void solve_wide(SwarmBlock *block, const SwarmLens *lens,
                                                           double time_s)
{
    solve_block(block, *lens, time_s);
}
#endif

void swarm_solve(SwarmBlock *block, const SwarmLens *lens, double time_s)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        solve_wide(block, lens, time_s);
        return;
    }
#endif
    solve_block(block, *lens, time_s);
}
