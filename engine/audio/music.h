/* Music on several decks, so that one piece can fade in while others fade out. The audio thread
 * decodes ahead into each deck, and the device's thread mixes them. Zero is silence. */
#pragma once

#include "engine/audio/clip.h"
#include "engine/audio/stream.h"

enum { AUDIO_DECKS = 3 };

typedef struct {
    AudioClip *clip; /* NULL if the deck is free */
    AudioDecoder *decoder;
    AudioStream stream;
    /* Set by the audio thread to hand the deck over; cleared by the device's once it has faded. */
    atomic_bool sounding;
    _Atomic float fade_step; /* for each frame; below 0 to fade out */
    double fade;             /* 0 to 1; belongs to whoever has the deck */
} AudioDeck;

typedef struct {
    AudioDeck decks[AUDIO_DECKS];
    AudioClip *wanted;
    float fade_step;
} AudioMusic;

/* The audio thread. */
void orr_music_choose(AudioMusic *music, AudioClip *clip, float fade_s);
/* Starts what is wanted, frees what has faded, and decodes ahead. */
void orr_music_tend(AudioMusic *music);
/* Fades `clip` out quickly if it is playing. True once no deck uses it. */
bool orr_music_let_go(AudioMusic *music, const AudioClip *clip);
/* With no device open: empties the decks, and remembers what is wanted. */
void orr_music_unload(AudioMusic *music);

/* The device's thread. Adds to `mix`. */
void orr_music_mix(AudioMusic *music, AudioFrame *mix, uint32_t count);
