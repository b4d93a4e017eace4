/* The music of the three cutscenes. Each is the head of the menu's waltz: as a question before the
 * game, in the major for a victory, and falling away for a defeat. */
#include "notation.h"
#include "score.h"

static const Part strings = {STRINGS, {-12, 0, 0.8}, 0};
static const Part choir = {CHOIR, {-12, 0, 1.1}, 12};
static const Part bass = {BASS, {-7, 0, 0.2}, 0};
static const Part piano = {PIANO, {1, 0.1, 0.6}, 0};
static const Part horn = {HORN, {-2, -0.2, 0.8}, 0};
static const Part violins = {VIOLINS, {-4, -0.3, 0.8}, 12};
static const Part cello = {CELLO, {-4, 0.4, 0.6}, 0};
static const Part harp = {HARP, {-9, -0.45, 0.6}, 0};
static const Part bell = {BELL, {-4, 0.1, 0.9}, 0};
static const Part timpani = {TIMPANI, {-2, 0, 0.7}, 0};

static Section start(Tape *tape)
{
    return (Section){.tape = tape, .beat_s = CUE_BAR_S / 3, .beats_in_bar = 3};
}

static void underlay(const Section *section)
{
    play_chords(section, strings);
    play_figure(section, bass, "0");
}

/* A roll and a cymbal through the last bar, toward the title. */
static void build_up(const Section *section, int32_t pitch)
{
    Section last = section_bars(section, section->bars - 1, 1);
    play_drum(&last, (Part){TIMPANI, {-5, 0, 0.7}, pitch}, "112233445678");
    play_swell(section, -18);
}

Finish compose_opening(Tape *tape)
{
    Section section = start(tape);
    section_next(&section, "Dm Dm Bbmaj7 Gm7", -7, -3);
    underlay(&section);
    play_planets(&section, -5);
    play_line(&section, piano, 1, "D4:1 A4:2 | Bb4:1.5 A4:.5 F4:1 | G4:1 D5:2 |");

    section_next(&section, "Bbmaj7 Asus4,A", -3, 1);
    underlay(&section);
    play_figure(&section, harp, "123456765432");
    play_line(&section, horn, 0, "D4:1 A4 D5 | E5:1.5 C#5 |");
    play_line(&section, cello, 0, "F3:2 Bb3:1 | A3:3 |");
    build_up(&section, 45);

    section_next(&section, "Dadd9 Dadd9", 2, -5);
    underlay(&section);
    play_chords(&section, choir);
    play_line(&section, horn, 0, "D4+A4:5");
    play_line(&section, violins, 0, "D5:5");
    play_line(&section, timpani, 0, "D2:3");
    play_line(&section, bell, 0, "D4:3");
    play_line(&section, (Part){CELESTA, {-5, 0.5, 0.9}, 0}, 1, "D6:1 A6:2");
    return (Finish){.decay_s = 3.4, .lufs = -14};
}

Finish compose_victory(Tape *tape)
{
    Section section = start(tape);
    section_next(&section, "Bbadd9 C/Bb Gm7,C", -4, 1);
    underlay(&section);
    play_figure(&section, harp, "123456765432");
    play_line(&section, horn, 0, "Bb3:1 F4:2 | C4:1 G4:2 | D4:.75 Bb4 C5 E5 |");
    build_up(&section, 45);

    section_next(&section, "D Gadd9/D,D", 2, -1);
    underlay(&section);
    play_chords(&section, choir);
    play_figure(&section, harp, "123456789876");
    play_line(&section, (Part){BRASS, {-5, 0.2, 0.7}, 0}, 0, "D4+F#4+A4:3");
    play_line(&section, violins, 0, "D5:1 A5:2 | G5:1.5 F#5 |");
    play_line(&section, horn, 0, "D4:1 A4:2 | B4:1.5 A4 |");
    play_line(&section, timpani, 0, "D2:2 A2:1 | D2:1.5 D2 |");
    play_line(&section, bell, 0, "D4:4.5 D5:1.5");
    return (Finish){.decay_s = 3.4, .lufs = -14};
}

Finish compose_defeat(Tape *tape)
{
    Section section = start(tape);
    section_next(&section, "Dm Bbmaj7/D Gm,A", -2, -3);
    underlay(&section);
    play_line(&section, cello, 0, "A3:1 D3:2 | F3:1.5 E3:.5 D3:1 | Bb2:1.5 C#3 |");
    play_line(&section, piano, 0, "A5:1 D5:2 | A5:1 D5:2 | G5:1.5 E5 |");
    play_line(&section, timpani, 0, "D2:3");

    section_next(&section, "Dm Dm", -3, -12);
    underlay(&section);
    play_chords(&section, (Part){CHOIR, {-14, 0, 1.2}, 0});
    play_line(&section, cello, 0, "D3:4");
    play_line(&section, timpani, 0, "D2:3");
    play_line(&section, bell, 0, "D3:3 | D3 |");
    play_drum(&section, (Part){TICK, {-22, 0.3, 0.5}, 88}, "966");
    return (Finish){.decay_s = 4, .lufs = -17};
}
