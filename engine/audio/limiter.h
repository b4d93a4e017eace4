/* The last stage of the mix. It looks 5 ms ahead and turns the level down smoothly before a peak,
 * so that nothing clips; quieter sound passes unchanged. Zero is ready. The device's thread. */
#pragma once

#include "engine/audio/frame.h"

enum { AUDIO_LIMITER_BLOCK = 128 };

typedef struct {
    AudioFrame delayed[2 * AUDIO_LIMITER_BLOCK];
    uint32_t cursor;
    float peak, previous_peak; /* of the block that is coming in, and of the one before */
    float cut_from, cut_to;    /* 1 - gain, at each end of the block that is going out */
} AudioLimiter;

void orr_limiter_run(AudioLimiter *limiter, AudioFrame *frames, uint32_t count);
