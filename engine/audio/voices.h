/* Effects, each on one of the mixer's channels while there is a device. The audio thread, unless
 * said. */
#pragma once

#include "engine/audio/player.h"

#include <SDL_mixer.h>

/* A voice that gives way fades on its channel while the new one starts on a spare. */
enum { AUDIO_CHANNELS = 2 * ORR_AUDIO_VOICES, AUDIO_BLANK_FRAMES = 1024 };

typedef struct {
    _Atomic uint64_t id; /* 0 if the channel is free */
    int32_t priority;
    float pan, gain_db;
    AudioPlayer player;
} AudioVoice;

typedef struct {
    AudioVoice channels[AUDIO_CHANNELS];
    bool has_device;
    /* Every channel loops this, and its player writes over the mixer's copy. */
    AudioFrame silence[AUDIO_BLANK_FRAMES];
    Mix_Chunk blank;
} AudioVoices;

typedef enum {
    VOICE_STOP,
    VOICE_PAN,
    VOICE_GAIN,
    VOICE_PITCH,
    VOICE_LOOPS,
    VOICE_PAUSED
} VoiceSetting;

typedef struct {
    VoiceSetting setting;
    float value;
} VoiceChange;

/* The clip has been decoded. `volume` is its bus's, and is followed while it plays. */
void orr_voices_start(AudioVoices *voices, OrrVoice id, const AudioClip *clip,
                      const OrrPlayDef *def, const _Atomic float *volume);
void orr_voices_change(AudioVoices *voices, OrrVoice id, VoiceChange change);
/* Any thread. */
bool orr_voices_has(const AudioVoices *voices, OrrVoice id);
/* Frees the channels of voices that have ended. */
void orr_voices_tend(AudioVoices *voices);
/* Fades out every voice of `clip`. True once none is left. */
bool orr_voices_let_go(AudioVoices *voices, const AudioClip *clip);

/* After a device has opened, and before it closes. Loops carry on from one to the next. */
void orr_voices_plug_in(AudioVoices *voices);
void orr_voices_unplug(AudioVoices *voices);
