/* The game's music and sounds. Every call returns at once: files are read from the mods, and
 * decoded, on the audio thread when they are first needed. Main thread. */
#pragma once

#include "game/protocol/event.h"
#include "game/protocol/fleet.h"

#include <orrery/audio.h>
#include <orrery/mods.h>

typedef struct Sound Sound;

/* `mods` and what `def` names are borrowed until it is closed. It is silent until given a mood. */
Sound *sound_open(const OrrAudioDef *def, const OrrMods *mods);
void sound_close(Sound *sound);

/* Whether a device is playing. */
bool sound_is_on(const Sound *sound);
/* For a cutscene's sound. Borrowed. */
OrrAudio *sound_audio(Sound *sound);

/* The positions of the three sliders, from 0 to 1. Equal steps sound about equal. */
typedef struct {
    float music, effects, interface;
} Volumes;

void sound_set_volumes(Sound *sound, Volumes volumes);

typedef enum { MOOD_SILENT, MOOD_MENU, MOOD_PEACE, MOOD_WAR, MOOD_COUNT } Mood;

/* Cross-fades. It costs nothing to repeat, so it may be called in every frame. */
void sound_set_mood(Sound *sound, Mood mood);

typedef enum {
    CUE_CLICK,
    CUE_SELECT, /* something on the map or in a list */
    CUE_OPEN,   /* a screen */
    CUE_CLOSE,
    CUE_CONFIRM, /* a command that is not a fleet's order */
    CUE_REFUSE,
    CUE_RUN, /* the clock */
    CUE_PAUSE,
    CUE_BEAM,
    CUE_GUN,
    CUE_MISSILE,
    CUE_POINT_DEFENCE,
    CUE_SHIELD,
    CUE_HIT,
    CUE_EXPLOSION,
    CUE_JUMP,
    CUE_COUNT
} Cue;

/* Ask for all that happens: repeats too close to tell apart are dropped, and of a burst of alerts
 * only the first and any graver ones are heard. `pan` is -1 at the screen's left and 1 at its
 * right. Victory and defeat are alerts. */
void sound_cue(Sound *sound, Cue cue, float pan);
void sound_alert(Sound *sound, EventKind kind);
void sound_order(Sound *sound, OrderKind kind);
