/* A sound that has been added: where it comes from, and as much of it as has been needed. Made on
 * the caller's thread, and then the audio thread's alone. */
#pragma once

#include "engine/audio/decoder.h"

typedef struct AudioClip {
    char name[256];
    void *(*read)(void *context, const char *name, size_t *size, OrrError *error);
    void *context;
    const OrrAudioDef *owner; /* who is told of a fault */
    AudioSource source;       /* owns its bytes */
    AudioFrame *frames;       /* all of it, once it has been played as an effect */
    uint32_t frame_count;
    bool failed;
    struct AudioClip *next_removed;
} AudioClip;

AudioClip *orr_clip_create(const OrrSoundDef *def, const OrrAudioDef *owner);
void orr_clip_destroy(AudioClip *clip);

/* Reports the fault under the clip's name. The clip is silent from then on. */
void orr_clip_fail(AudioClip *clip, const OrrError *error);

/* NULL if the clip has failed, now or before. */
AudioDecoder *orr_clip_open(AudioClip *clip, bool loops);

/* Fills in `frames`, unless that is done. A long effect takes a while, so `between_slices` gets the
 * chance to keep the music going. */
ORR_NODISCARD bool orr_clip_decode(AudioClip *clip, OrrJobFn *between_slices, void *context);
