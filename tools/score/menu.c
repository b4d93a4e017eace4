/* The menu: a slow waltz in D minor. The clockwork of the planets starts it; the theme comes on a
 * piano and then on horns, a flute answers in the major, everyone takes the theme, and the
 * clockwork is left. */
#include "notation.h"
#include "score.h"

static const char theme_harmony[] = "Dm Bb F C Dm Bb Gm A Dm Bb F C/E Gm Dm/A Asus4,A Dm";
static const char theme[] = "D4:1 A4:2 | Bb4:1.5 A4:.5 F4:1 | A4:1 C5:2 | G4:3 | "
                            "D4:1 A4 D5 | F5:1.5 E5:.5 D5:1 | Bb4:1 D5 G4 | A4:3 | "
                            "D4:1 A4:2 | Bb4:1.5 C5:.5 D5:1 | C5:1 F5:2 | G5:1.5 F5:.5 E5:1 | "
                            "D5:1.5 C5:.5 Bb4:1 | A4:1 D5 F5 | E5:1.5 C#5 | D5:3 |";
static const char countermelody[] = "F3:3 | D3:1 F3 Bb3 | A3:2 F3:1 | E3:1 G3 C4 | "
                                    "A3:3 | Bb3:2 F3:1 | G3:2 Bb3:1 | C#4:1.5 A3:.5 E3:1 | "
                                    "F3:3 | F3:1 G3 Bb3 | A3:3 | C4:2 G3:1 | "
                                    "Bb3:2 G3:1 | F3:2 A3:1 | A3:2 G3:1 | F3:3 |";

static const char answer_harmony[] =
    "Bbmaj7 C Am7 Dm Gm7 C Fmaj7 F/A Bbmaj7 C/Bb Am7 Dm Eb Bb/D Asus4 A";
static const char answer[] = "F5:2 D5:1 | E5:1 G5 E5 | C5:2 E5:1 | D5:1 A4:2 | "
                             "Bb4:1 D5 F5 | E5:1.5 D5:.5 C5:1 | A4:3 | r:1 A4 C5 | "
                             "F5:2 D5:1 | E5:1 G5 C6 | A5:1.5 G5:.5 E5:1 | F5:1 D5:2 | "
                             "G5:1.5 F5:.5 Eb5:1 | F5:1 D5 Bb4 | D5:2 E5:1 | C#5:1 E5 A5 |";

static const Part strings = {STRINGS, {-13, 0, 0.8}, 0};
static const Part choir = {CHOIR, {-14, 0, 1.1}, 12};
static const Part bass = {BASS, {-7, 0, 0.2}, 0};
static const Part harp = {HARP, {-8, -0.4, 0.6}, 0};
static const Part piano = {PIANO, {2, 0.1, 0.55}, 0};
static const Part cello = {CELLO, {-5, 0.4, 0.55}, 0};

static void clockwork(Section *section, const char *harmony, double from_db, double to_db)
{
    section_next(section, harmony, from_db, to_db);
    play_planets(section, -4);
    play_chords(section, strings);
    play_figure(section, bass, "0");
    play_drum(section, (Part){TICK, {-27, 0.3, 0.5}, 88}, "966");
}

static void theme_alone(Section *section)
{
    section_next(section, theme_harmony, -5, -3);
    play_line(section, piano, 0, theme);
    play_figure(section, (Part){PIANO, {-7, -0.15, 0.55}, 0}, "023");
    Section later = section_bars(section, 8, 8);
    play_chords(&later, strings);
    play_figure(&later, bass, "0");
}

static void theme_on_horns(Section *section)
{
    section_next(section, theme_harmony, -3, -2);
    play_line(section, (Part){HORN, {-1, -0.2, 0.8}, 0}, 0, theme);
    play_line(section, cello, 0, countermelody);
    play_figure(section, harp, "123453");
    play_chords(section, strings);
    play_figure(section, bass, "0");
}

static void flute_answers(Section *section)
{
    section_next(section, answer_harmony, -5, 0);
    play_line(section, (Part){FLUTE, {-2, 0.15, 0.7}, 0}, 0, answer);
    play_line(section, (Part){HORN, {-7, -0.3, 0.9}, 0}, 8,
              "D4:3 | E4 | E4:2 C4:1 | D4:2 F4:1 | G4:3 | F4 | E4 | E4:2 C#4:1 |");
    play_figure(section, harp, "246542");
    play_chords(section, strings);
    play_figure(section, bass, "0");
    Section last = section_bars(section, 15, 1);
    play_drum(&last, (Part){TIMPANI, {-6, 0, 0.7}, 45}, "112233445678");
    play_swell(section, -19);
}

static void everyone(Section *section)
{
    section_next(section, theme_harmony, 1, -1);
    play_line(section, (Part){VIOLINS, {-3, -0.3, 0.8}, 12}, 0, theme);
    play_line(section, (Part){HORN, {-3, 0.15, 0.8}, 0}, 0, theme);
    play_line(section, cello, 0, countermelody);
    play_figure(section, (Part){HARP, {-10, -0.5, 0.6}, 0}, "123456765432");
    play_chords(section, strings);
    play_chords(section, choir);
    play_figure(section, bass, "0");
    play_line(section, (Part){TIMPANI, {-3, 0, 0.7}, 0}, 0,
              "D2:12 | D2:9 | A2:2 A2:1 | D2:15 | A2:3 | A2:2 A2:1 | D2:3 |");
}

Finish compose_menu(Tape *tape)
{
    Section section = {.tape = tape, .beat_s = 60.0 / 84, .beats_in_bar = 3};
    clockwork(&section, "Dm Dm Bbmaj7/D Bbmaj7/D Gm/D Gm/D Asus4 A", -6, -4);
    theme_alone(&section);
    theme_on_horns(&section);
    flute_answers(&section);
    everyone(&section);
    clockwork(&section, "Bbmaj7 Bbmaj7 F/A F/A Gm7 Gm7 Asus4 Asus4", -3, -7);
    play_line(&section, piano, 0, "D5:1 A5:5 | C5:1 F5:5 | Bb4:1 F5:2 | D5:3 | E5:6 |");
    return (Finish){.loop_s = section_end_s(&section), .decay_s = 3.4, .lufs = -21};
}
