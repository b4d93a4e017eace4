#include "engine/audio/limiter.h"

#include <math.h>

/* Under full scale by enough for the overshoot of a device that resamples. */
static const float ceiling = 0.89f;
/* For each block. Half of a cut is given back in 90 ms. */
static const float release = 0.98f;

/* Both ends of a block's ramp allow for that block's peak, so every frame between them does. */
static void plan_block(AudioLimiter *limiter)
{
    float peak = fmaxf(limiter->peak, limiter->previous_peak);
    float released = limiter->cut_to > 1e-5f ? limiter->cut_to * release : 0;
    limiter->cut_from = limiter->cut_to;
    limiter->cut_to = fmaxf(released, peak > ceiling ? 1 - ceiling / peak : 0);
    limiter->previous_peak = limiter->peak;
    limiter->peak = 0;
}

void orr_limiter_run(AudioLimiter *limiter, AudioFrame *frames, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t within = limiter->cursor % AUDIO_LIMITER_BLOCK;
        if (within == 0)
            plan_block(limiter);
        float part = (float)within / AUDIO_LIMITER_BLOCK;
        float cut = limiter->cut_from + (limiter->cut_to - limiter->cut_from) * part;
        AudioFrame incoming = frames[i];
        frames[i] = audio_scaled(limiter->delayed[limiter->cursor], 1 - cut);
        limiter->delayed[limiter->cursor] = incoming;
        limiter->cursor = (limiter->cursor + 1) % (uint32_t)ORR_COUNT(limiter->delayed);
        limiter->peak = fmaxf(limiter->peak, fmaxf(fabsf(incoming.left), fabsf(incoming.right)));
    }
}
