/* Music as text. A mistake in it aborts, and quotes the place.
 *
 * A line is notes with lengths in beats: "D4:1.5 A4:.5 Bb4 | r:2 D4+A4". A length holds until the
 * next is given, r is a rest, + sounds notes together, and | must fall on a bar line.
 * Harmony is one chord to a bar, or several that share it: "Dm Bbmaj7 C/E Asus4,A".
 * A figure has one character for each even step of a bar. Over harmony, 0 is the bass and 1 to 9
 * climb the chord; for a drum the digit is the force. A full stop is a rest. */
#pragma once

#include "instruments.h"

typedef struct {
    Instrument instrument;
    Seat seat;
    int32_t transpose;
} Part;

/* A stretch of bars that all parts are written against. */
typedef struct {
    Tape *tape;
    double start_s, beat_s, beats_in_bar;
    uint32_t bars;
    const char *harmony;
    double from_db, to_db; /* the dynamic at each end */
} Section;

/* Moves on to the bars after the present ones. There are as many as `harmony` has. */
void section_next(Section *section, const char *harmony, double from_db, double to_db);
double section_end_s(const Section *section);
/* Some of its bars, counted from 0, for parts that come in late or leave early. */
Section section_bars(const Section *section, uint32_t first, uint32_t count);

/* `from_bar` is where the line comes in. */
void play_line(const Section *section, Part part, uint32_t from_bar, const char *line);
/* Four voices that each move as little as they can, and hold the notes that two chords share. */
void play_chords(const Section *section, Part part);
void play_figure(const Section *section, Part part, const char *figure);
/* The part's `transpose` is the drum's pitch. */
void play_drum(const Section *section, Part part, const char *figure);
/* A cymbal that swells through the last bar, into the next section. */
void play_swell(const Section *section, double level_db);
/* The solar year, to every four bars: four voices that strike 11, 7, 4 and 1 times, and meet only
 * at its turn. Each keeps to a note of the chord. */
void play_planets(const Section *section, double level_db);
