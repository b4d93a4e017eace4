/* Effects, each on one of the mixer's channels. The audio thread, with a device open. */
#pragma once

#include "engine/audio/clip.h"

#include <SDL_mixer.h>
#include <stdatomic.h>

/* A voice that gives way fades on its channel while the new one starts on a spare. */
enum { AUDIO_CHANNELS = 2 * ORR_AUDIO_VOICES };

typedef struct {
    atomic_bool busy;     /* cleared by the mixer, on either thread */
    atomic_bool stopping; /* asks the device's thread for a fade */
    atomic_bool faded;    /* its answer */
    const AudioClip *clip;
    Mix_Chunk chunk;
    int32_t priority;
    uint64_t serial;
    /* The device's thread, while busy. */
    const _Atomic float *volume;
    AudioFrame gain;
    float level;
} AudioVoice;

typedef struct {
    AudioVoice channels[AUDIO_CHANNELS];
    uint64_t started;
} AudioVoices;

/* The clip has been decoded. `volume` is its bus's, and is followed while it plays. */
void orr_voices_start(AudioVoices *voices, const AudioClip *clip, const OrrPlayDef *def,
                      const _Atomic float *volume);
/* Frees the channels of voices that have faded. */
void orr_voices_tend(AudioVoices *voices);
/* Fades out every voice of `clip`. True once none is left. */
bool orr_voices_let_go(AudioVoices *voices, const AudioClip *clip);
