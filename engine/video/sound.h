/* Turns a sound track of any rate and layout into unbroken blocks of the mix's own format. Video
 * thread. Zero is a converter at the film's start. */
#pragma once

#include "engine/video/reel.h"
#include "engine/video/track.h"

#include <libswresample/swresample.h>

typedef struct {
    SwrContext *resampler;
    AVChannelLayout layout; /* these three are what it was made for */
    int rate_hz, format;

    /* To be given out next: silence, and then the frames from `first` to `end`. */
    int64_t silence;
    float *samples;
    uint32_t first, end, capacity;
    int64_t given;
} VideoSound;

/* The last block is filled up with silence, and comes before TRACK_END. */
TrackResult orr_sound_make_block(VideoSound *sound, VideoTrack *track, VideoBlock *block,
                                 OrrError *error);
void orr_sound_release(VideoSound *sound);
