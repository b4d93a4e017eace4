/* A ring of frames from one writer to the device's thread, without a lock. When it runs dry or is
 * cleared, what comes out ramps down and up again instead of clicking. Zero is an empty stream. */
#pragma once

#include "engine/audio/frame.h"

#include <stdatomic.h>

enum { AUDIO_STREAM_FRAMES = 1 << 16 };

typedef struct {
    AudioFrame frames[AUDIO_STREAM_FRAMES];
    /* Counts of frames. Those before `cleared` are dropped. */
    _Atomic uint64_t written, taken, cleared;
    /* The device's thread alone. */
    float level;
    AudioFrame last;
} AudioStream;

/* The writer. */
uint32_t orr_stream_room(const AudioStream *stream);
uint32_t orr_stream_waiting(const AudioStream *stream);
uint32_t orr_stream_write(AudioStream *stream, const AudioFrame *frames, uint32_t count);
void orr_stream_clear(AudioStream *stream);

/* The device's thread. Always fills all of `frames`. */
void orr_stream_take(AudioStream *stream, AudioFrame *frames, uint32_t count);
