/* An open audio whose mix is captured, and pure tones to play on it. */
#pragma once

#include "capture.h"

#include <orrery/maths.h>

#include <string.h>

#define assert_near(value, expected) ck_assert_float_eq_tol(value, expected, 0.005f)

static Capture capture;
static OrrAudio *audio;

static inline void open_audio(void)
{
    capture_start(&capture);
    capture_plug_in(&capture);
    audio = orr_audio_open(&capture.def);
}

static inline void close_audio(void)
{
    capture_unplug(&capture);
    orr_audio_close(audio);
    capture_end(&capture);
}

static inline Recording record(double seconds)
{
    return capture_record(&capture, audio, seconds);
}

static inline Recording settled(double seconds)
{
    return capture_settled(&capture, audio, seconds);
}

/* Recordings made one after the other, as one. */
static inline Recording joined(Recording first, Recording second)
{
    Recording whole = {orr_arena_alloc(&capture.arena, first.count + second.count, sizeof(Frame)),
                       first.count + second.count};
    memcpy(whole.frames, first.frames, first.count * sizeof(Frame));
    memcpy(whole.frames + first.count, second.frames, second.count * sizeof(Frame));
    return whole;
}

/* It starts at its crest, which is the worst case for a click. */
static inline float *wave(double hz, double amplitude, uint32_t count, uint32_t rate_hz)
{
    float *samples = orr_arena_alloc(&capture.arena, count, sizeof *samples);
    for (uint32_t i = 0; i < count; i++)
        samples[i] = amplitude * cos(2 * ORR_PI * hz * i / rate_hz);
    return samples;
}

static inline OrrSound tone(double hz, double amplitude, double seconds)
{
    uint32_t frames = (uint32_t)lround(seconds * ORR_AUDIO_RATE_HZ);
    return orr_audio_add(audio,
                         &(OrrSoundDef){.samples = wave(hz, amplitude, frames, ORR_AUDIO_RATE_HZ),
                                        .frames = frames});
}

/* The steepest that a tone gets, and a margin for fades. */
static inline float smooth_step(double hz, double amplitude)
{
    return amplitude * (2 * ORR_PI * hz / ORR_AUDIO_RATE_HZ + 0.025);
}
