/* Peace: the longest piece and the quietest, since it is heard for hours. Its tune is in F with a
 * raised fourth. In the middle the menu's theme is remembered, and a horn strays to D flat. */
#include "notation.h"
#include "score.h"

static const char tune_harmony[] =
    "Fadd9 G/F Fmaj7 G/F Am7 Dm7 Bbmaj7 Csus4,C Fadd9 G/F Em7 Am7 Dm7 Bbmaj7 Gm7,C Fadd9";
static const char tune[] = "F4:1 C5:3 | B4:1.5 D5:.5 G4:2 | A4:1 C5 E5:1.5 C5:.5 | D5:4 | "
                           "E5:1.5 D5:.5 C5:1 G4 | A4:3 F4:.5 G4 | A4:1 D5 F5 D5 | C5:3 r:1 | "
                           "F4:1 C5:2 A4:1 | B4:1 D5 G5:2 | G5:1.5 E5:.5 D5:1 B4 | C5:1 E5 A5:2 | "
                           "F5:1.5 E5:.5 D5:1 A4 | D5:2 F4:1 A4 | Bb4:1 A4 G4:1.5 E4:.5 | F4:4 |";
static const char tune_varied[] =
    "r:.5 F4 A4 C5 G5:2 | G5:.5 D5 B4 D5 G4:2 | A4:.5 C5 E5 A5 G5:1 E5 | D5:3 B4:.5 D5 | "
    "E5:1.5 G5:.5 E5 D5 C5 G4 | A4:2 r:.5 D5 C5 A4 | F4:.5 A4 D5 F5 A5:1 F5 | G5:3 r:1 | "
    "A5:1.5 G5:.5 F5:1 C5 | D5:.5 G5 B5:2 A5:.5 G5 | G5:1.5 E5:.5 B5:1 G5 | A5:.5 G5 E5 G5 C6:2 | "
    "A5:1.5 G5:.5 F5:1 D5 | F5:.5 D5 A4:2 D5:1 | D5:1 Bb4 C5:1.5 G4:.5 | A4:4 |";
static const char countermelody[] =
    "A3:4 | G3:2 B3 | C4:3 A3:1 | B3:2 G3:1 B3 | C4:4 | D4:1 C4 A3:2 | Bb3:2 A3 | G3:2 E3:1 G3 | "
    "A3:4 | G3:2 D4 | B3:4 | A3:2 C4 | D4:2 F3 | F3:2 D3 | D3:2 G3:1 Bb3 | A3:4 |";

static const Part strings = {STRINGS, {-14, 0, 0.9}, 0};
static const Part choir = {CHOIR, {-14, 0, 1.2}, 0};
static const Part bass = {BASS, {-9, 0, 0.25}, 0};
static const Part harp = {HARP, {-8, -0.4, 0.7}, 0};
static const Part piano = {PIANO, {1, 0.1, 0.65}, 0};
static const Part left_hand = {PIANO, {-8, -0.15, 0.65}, 0};
static const Part cello = {CELLO, {-6, 0.4, 0.6}, 0};

static void drift(Section *section, const char *harmony, double from_db, double to_db)
{
    section_next(section, harmony, from_db, to_db);
    play_chords(section, strings);
    play_figure(section, bass, "0");
    play_planets(section, -5);
}

static void tune_on_piano(Section *section)
{
    section_next(section, tune_harmony, -4, -3);
    play_line(section, piano, 0, tune);
    play_figure(section, left_hand, "0123.2..");
    Section later = section_bars(section, 8, 8);
    play_chords(&later, strings);
}

static void flute_varies_it(Section *section)
{
    section_next(section, tune_harmony, -4, -2);
    play_line(section, (Part){FLUTE, {-3, 0.15, 0.8}, 0}, 0, tune_varied);
    play_line(section, cello, 0, countermelody);
    play_figure(section, harp, "12354324");
    play_chords(section, strings);
    play_figure(section, bass, "0");
}

static void remember_home(Section *section)
{
    section_next(section, "Dm7 Bbmaj7 Fmaj7 C Dm7 Bbmaj7 Gm7 Am7 Bbmaj7 F/A Gm7 Csus4", -4, -6);
    play_line(section, (Part){CELESTA, {-1, -0.2, 1}, 0}, 0,
              "D5:1 A5:3 | Bb5:1.5 A5:.5 F5:2 | A5:1 C6:3 | G5:4 | "
              "D5:1 A5 D6:2 | F6:1.5 E6:.5 D6:2 | Bb5:1 D6 G5:2 | A5:4 |");
    play_line(section, piano, 8, "D4:1 A4:3 | F4:1 C5:3 | G4:1 D5:3 | C5:2 G4 |");
    play_chords(section, choir);
    play_figure(section, (Part){HARP, {-7, 0.4, 0.9}, 0}, "0..3..5.");
}

static void far_from_home(Section *section)
{
    section_next(
        section,
        "Dbmaj7 Eb/Db Cm7 Fm7 Bbm7 Eb Abmaj7 Ab/C Dbmaj7 Eb/Db Cm7 Fm7 Gbmaj7 Db/F Csus4 C", -4,
        -1);
    play_line(section, (Part){HORN, {-2, -0.2, 0.95}, 0}, 0,
              "r:1 Ab3 Db4 F4 | G4:3 Eb4:1 | G4:1 Bb4 G4 Eb4 | F4:4 | "
              "r:1 Bb3 Db4 F4 | G4:1.5 Ab4:.5 Bb4:2 | C5:2 G4:1 Eb4 | Ab4:4 | "
              "r:1 F4 Ab4 C5 | Bb4:3 G4:1 | Eb5:1.5 D5:.5 C5:1 G4 | Ab4:2 C5 | "
              "Bb4:2 Db5:1 Bb4 | Ab4:2 F4 | F4:2 G4 | E4:4 |");
    play_chords(section, strings);
    play_figure(section, bass, "0");
    play_figure(section, (Part){MARIMBA, {-14, 0.45, 0.7}, 12}, "243543243543");
    Section later = section_bars(section, 8, 8);
    play_figure(&later, (Part){CELESTA, {-12, -0.55, 1.1}, 12}, "..7...65");
    play_swell(section, -25);
}

static void tune_on_strings(Section *section)
{
    section_next(section, tune_harmony, 0, -3);
    play_line(section, (Part){VIOLINS, {-2, -0.25, 0.85}, 0}, 0, tune);
    play_line(section, (Part){PIANO, {-6, 0.2, 0.8}, 12}, 0, tune);
    play_line(section, cello, 0, countermelody);
    play_figure(section, harp, "02346432");
    play_chords(section, strings);
    play_figure(section, bass, "0");
}

Finish compose_peace(Tape *tape)
{
    Section section = {.tape = tape, .beat_s = 60.0 / 68, .beats_in_bar = 4};
    drift(&section, "Fadd9 Fadd9 G/F G/F Fmaj7 Dm7 Bbmaj7 Csus4", -5, -4);
    tune_on_piano(&section);
    flute_varies_it(&section);
    remember_home(&section);
    far_from_home(&section);
    tune_on_strings(&section);
    drift(&section, "Bbmaj7 F/A Gm7 Dm7 Bbmaj7 Bbm Csus4 Csus4", -4, -6);
    play_line(&section, piano, 0,
              "Bb4:1 F5:3 | F4:1 C5:3 | G4:1 D5:3 | A4:4 | D5:4 | Db5 | C5:8 |");
    return (Finish){.loop_s = section_end_s(&section), .decay_s = 4.2, .lufs = -23};
}
