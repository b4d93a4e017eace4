/* War: the rising fifth as a horn call in D minor, over strings and drums in three, three and two.
 * A passage in seven climbs by thirds, a lull recalls the tune of peace in the minor, and the call
 * comes back on everything. */
#include "notation.h"
#include "score.h"

static const char call_harmony[] = "Dm Dm Bb Bb Gm Eb Asus4 A Dm Dm F C Gm Eb A A";
static const char call[] =
    "D4:1.5 A4:2.5 | r:1 A4:.5 G4 F4:1 E4 | F4:1.5 Bb4:2.5 | r:1 Bb4:.5 A4 F4:1 D4 | "
    "G4:1.5 Bb4 D5:1 | Eb5:1.5 D5:.5 Bb4:1 G4 | A4:4 | r:2 E4:1 C#4 | "
    "D4:1.5 A4:2.5 | r:1 A4:.5 C5 D5:1 E5 | F5:1.5 C5:2.5 | E5:1.5 D5:.5 C5:1 G4 | "
    "Bb4:1.5 D5 G5:1 | G5:1.5 F5:.5 Eb5:1 Bb4 | C#5:1.5 E5 C#5:1 | A4:3 r:1 |";
static const char reply[] =
    "r:2 D3:1 F3 | A3:4 | r:2 D3:1 F3 | Bb3:4 | Bb3:2 G3 | G3:2 Eb3 | E3:1.5 D3 E3:1 | A3:4 | "
    "r:2 D3:1 F3 | A3:2 F3 | A3:2 F3:1 A3 | G3:4 | G3:2 Bb3 | Bb3:2 G3 | A3:2 E3 | C#3:2 E3:1 A3 |";

static const Part low_strings = {SPICCATO, {-6, 0.3, 0.3}, 0};
static const Part high_strings = {SPICCATO, {-12, -0.45, 0.45}, 12};
static const Part strings = {STRINGS, {-14, 0, 0.7}, 0};
static const Part choir = {CHOIR, {-13, 0, 1}, 12};
static const Part bass = {BASS, {-8, 0, 0.1}, 0};
static const Part horns = {HORN, {0, -0.2, 0.65}, 0};
static const Part low_brass = {BRASS, {-6, 0.3, 0.5}, 0};
static const Part big_drum = {DRUM, {-3, 0, 0.35}, 33};
static const Part small_drum = {DRUM, {-8, -0.35, 0.4}, 45};
static const Part snare = {SNARE, {-14, 0.25, 0.5}, 55};
static const Part tick = {TICK, {-21, 0.5, 0.3}, 93};

static void drive(const Section *section)
{
    play_figure(section, low_strings, "20020021");
    play_figure(section, bass, "0");
    play_drum(section, big_drum, "9..7..8.");
    play_drum(section, tick, "8.5.6.8.5.6.8.55");
}

static void crash(const Section *section)
{
    play_line(section, (Part){CYMBAL, {-14, -0.2, 0.6}, 0}, 0, "C4");
    play_line(section, (Part){TIMPANI, {-3, 0.1, 0.6}, 0}, 0, "D2");
}

static void fill(const Section *section)
{
    Section last = section_bars(section, section->bars - 1, 1);
    play_drum(&last, small_drum, "6.45.56.6.778899");
    play_swell(section, -19);
}

static void the_call(Section *section, double from_db, double to_db)
{
    section_next(section, call_harmony, from_db, to_db);
    drive(section);
    crash(section);
    play_line(section, horns, 0, call);
    play_chords(section, strings);
    fill(section);
}

static void join_in(const Section *section)
{
    play_line(section, low_brass, 0, reply);
    play_figure(section, high_strings, "4324324343243254");
    play_drum(section, snare, "....9..4.4..9.45");
}

static void in_seven(Section *section)
{
    section_next(section, "Dm Eb/D Dm Eb/D Fm Gb/F Fm Gb/F Gm Ab/G Gm Ab/G Bbm Bbm A A", -4, 0);
    section->beats_in_bar = 3.5;
    Part brass = {BRASS, {-2, -0.1, 0.55}, 0};
    static const int32_t climbs[] = {0, 3, 5};
    for (uint32_t i = 0; i < ORR_COUNT(climbs); i++) {
        brass.transpose = climbs[i];
        play_line(section, brass, 4 * i,
                  "D4:1 F4 A4:1.5 | Bb4:2 G4:1.5 | A4:1 F4 D4:1.5 | Eb4:3.5 |");
    }
    brass.transpose = 0;
    play_line(section, brass, 12,
              "Bb4:1 Db5 F5:1.5 | F5:1 Db5 Bb4:1.5 | A4:1 C#5 E5:1.5 | A5:3.5 |");
    play_figure(section, low_strings, "0202021");
    play_figure(section, bass, "0");
    play_drum(section, big_drum, "9.6.8..");
    play_drum(section, small_drum, ".....77");
    play_drum(section, (Part){ANVIL, {-19, 0.5, 0.7}, 74}, "....9..");
    Section later = section_bars(section, 8, 8);
    play_figure(&later, high_strings, "34543454345654");
    play_chords(&later, choir);
    play_swell(section, -17);
}

static void lull(Section *section)
{
    section_next(section, "Dm Dm Gm/D Gm/D Bbmaj7 Bbmaj7 F C Dm Dm Gm Gm Eb Bb Asus4 A", -6, -4);
    section->beats_in_bar = 4;
    play_line(section, (Part){BELL, {0, 0.1, 0.9}, 0}, 0, "D4:32 | D4");
    play_line(section, (Part){CELLO, {-1, 0.2, 0.7}, -12}, 0,
              "D4:2 A4:6 | G4:3 Bb4:1 | D4:4 | F4:2 A4 | D5:3 Bb4:1 | C5:4 | G4 |");
    play_line(section, (Part){VIOLINS, {-2, -0.25, 0.8}, 0}, 8,
              "D4:2 A4:6 | Bb4:2 D5 | G5:4 | G5:3 Eb5:1 | F5:2 D5 | D5:4 | C#5 |");
    play_chords(section, choir);
    play_figure(section, bass, "0");
    play_figure(section, (Part){HARP, {-8, -0.4, 0.7}, 0}, "2..4..5.");
    play_drum(section, big_drum, "6.4.............");
}

static void gather(Section *section, const char *harmony, double from_db, double to_db)
{
    section_next(section, harmony, from_db, to_db);
    drive(section);
    play_chords(section, strings);
    Section later = section_bars(section, 4, 4);
    play_figure(&later, low_brass, "2..2..2.");
}

Finish compose_war(Tape *tape)
{
    Section section = {.tape = tape, .beat_s = 60.0 / 126, .beats_in_bar = 4};
    gather(&section, "Dm Dm Dm Eb/D Dm Dm Eb/D A", -5, -3);
    fill(&section);
    the_call(&section, -3, -2);
    the_call(&section, -2, -1);
    join_in(&section);
    in_seven(&section);
    lull(&section);
    gather(&section, "Gm Gm Dm/A Dm/A Bb Bb Asus4 A", -6, 0);
    play_drum(&section, snare, "7445744574457566");
    fill(&section);
    the_call(&section, 0, 0);
    join_in(&section);
    play_line(&section, (Part){VIOLINS, {-4, -0.35, 0.7}, 12}, 0, call);
    play_chords(&section, choir);
    gather(&section, "Dm Dm Bb/D Bb/D Gm/D Gm/D Eb/D Eb/D", -1, -6);
    crash(&section);
    play_line(&section, horns, 0, "D4:1.5 A4:6.5 | D4:1.5 Bb4:6.5 | D4:1.5 G4:6.5 | Eb4:8 |");
    return (Finish){.loop_s = section_end_s(&section), .decay_s = 2.4, .lufs = -20};
}
