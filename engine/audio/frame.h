/* What every stage of the mix shares: its sample format, and levels that move without a click. */
#pragma once

#include <orrery/audio.h>

#include <math.h>

typedef struct {
    float left, right;
} AudioFrame;

/* A level crosses its whole range in 10 ms: too slow to click, and too quick to hear as a fade. */
enum { AUDIO_RAMP_FRAMES = ORR_AUDIO_RATE_HZ / 100 };

/* NaN gives `low`. */
static inline float audio_clamp(float value, float low, float high)
{
    return value > low ? (value < high ? value : high) : low;
}

/* For samples from outside. One NaN or infinity would silence the whole mix. */
static inline AudioFrame audio_tamed(AudioFrame frame)
{
    return (AudioFrame){isnan(frame.left) ? 0 : audio_clamp(frame.left, -4, 4),
                        isnan(frame.right) ? 0 : audio_clamp(frame.right, -4, 4)};
}

/* The level one frame later. */
static inline float audio_ramp(float level, float target)
{
    const float step = 1.0f / AUDIO_RAMP_FRAMES;
    return audio_clamp(target, level - step, level + step);
}

static inline AudioFrame audio_scaled(AudioFrame frame, float gain)
{
    return (AudioFrame){frame.left * gain, frame.right * gain};
}

static inline void audio_mix_in(AudioFrame *mix, AudioFrame frame, float gain)
{
    mix->left += frame.left * gain;
    mix->right += frame.right * gain;
}
