/* The sound device: finding one, losing it, and what its thread does with each buffer. The mixer
 * plays the music and the feed first, adds the effects, and hands the sum to the limiter. */
#pragma once

#include "engine/audio/limiter.h"
#include "engine/audio/music.h"
#include "engine/audio/voices.h"

typedef struct {
    /* Any thread. */
    atomic_bool on, lost;
    atomic_bool closing, quiet; /* the request for a last fade, and its answer */
    _Atomic float volumes[ORR_BUS_COUNT];

    AudioMusic music;
    AudioVoices voices;
    AudioStream feed;

    /* The device's thread, while it is on. */
    AudioLimiter limiter;
    float music_level, feed_level, master_level;
} AudioDevice;

/* Main thread: before the audio thread starts, and after it has ended. */
void orr_device_prepare(AudioDevice *device);
void orr_device_finish(AudioDevice *device);

/* The audio thread. `on` tells whether opening found a device. */
void orr_device_open(AudioDevice *device);
void orr_device_close(AudioDevice *device);
/* Its last call: fades out, closes, and releases what SDL keeps for the thread. */
void orr_device_leave(AudioDevice *device);

/* Stops the system's sound library from printing each time that it finds no device. */
void orr_device_hush_system(void);
