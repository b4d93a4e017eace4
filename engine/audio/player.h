/* Plays one decoded clip at any pitch. Pan, volume and fades are worked out for each frame: the
 * mixer's own change once for each buffer, and that can be heard as clicks. */
#pragma once

#include "engine/audio/clip.h"

#include <stdatomic.h>

typedef struct {
    /* What the audio thread asks for, at any time. */
    _Atomic float left, right, pitch;
    _Atomic float fade_step; /* above 0 once it is stopping: the share lost with each frame */
    atomic_bool loops, paused;

    atomic_bool ended; /* the device's answer */

    /* The device's thread, while it has the player. */
    const AudioClip *clip;
    const _Atomic float *volume;
    double position; /* in the clip's frames */
    double fade;
    AudioFrame gain;
    float level, presence; /* the bus's volume, and 0 when paused */
    bool has_looped, will_loop;
} AudioPlayer;

/* With its gains, pitch and looping set. */
void orr_player_start(AudioPlayer *player, const AudioClip *clip, const _Atomic float *volume);
/* The device's thread. Overwrites `frames`. */
void orr_player_fill(AudioPlayer *player, AudioFrame *frames, uint32_t count);
