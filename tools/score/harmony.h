/* Chords: reading their names, and choosing notes for them. */
#pragma once

#include <orrery/base.h>

enum { CHORD_VOICES = 4, MOST_CHORDS = 64 };

typedef struct {
    double from_bar, bars;
    int32_t root, bass; /* 0 is C */
    uint32_t classes;   /* bit n is set if the chord has pitch class n */
} Chord;

typedef struct {
    Chord chords[MOST_CHORDS];
    uint32_t count, bars;
} Harmony;

Harmony harmony_read(const char *text);

/* Reads a letter and its sharp or flat, as semitones above C. */
int32_t read_pitch_class(const char **cursor);

/* Step 0 is the bass, in the octave from C2. The rest climb the chord, widely spaced while low. */
int32_t chord_step(const Chord *chord, uint32_t step);

/* Moves `voices`, lowest first, to the nearest notes of the chord round middle C. */
void chord_lead_voices(const Chord *chord, int32_t voices[CHORD_VOICES]);
