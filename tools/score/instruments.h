/* The orchestra, and the sweeps of tone and noise that effects are made from. Nothing is sampled.
 */
#pragma once

#include "tape.h"

typedef enum {
    NO_INSTRUMENT,
    /* Struck or plucked. */
    PIANO,
    HARP,
    CELESTA,
    BELL,
    MARIMBA,
    ANVIL,
    TIMPANI,
    DRUM,
    SNARE,
    TICK,
    CYMBAL,
    /* Bowed, blown or sung. */
    STRINGS, /* slow, for chords */
    VIOLINS,
    CELLO,
    SPICCATO,
    BASS,
    FLUTE,
    REED,
    HORN,
    BRASS,
    CHOIR,
    INSTRUMENT_COUNT
} Instrument;

typedef struct {
    double pitch; /* semitones; 60 is middle C */
    double length_s;
    double force; /* 0 to 1. It sets the brightness; the seat sets the loudness */
} Note;

Take instrument_play(Instrument instrument, Note note, OrrRandom *random);

/* A glide in pitch that swells for `rise_s` and then dies away. */
typedef struct {
    double length_s, rise_s, from_hz, to_hz;
    double noise_q; /* above 0 for noise through a band this narrow; else a tone */
    double grit;    /* how deeply a tone is modulated */
    double flutter_hz;
} Sweep;

Take sweep_play(Sweep sweep, OrrRandom *random);
