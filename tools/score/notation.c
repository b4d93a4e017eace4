#include "notation.h"

#include "harmony.h"

#include <stdlib.h>
#include <string.h>

static double bar_s(const Section *section)
{
    return section->beat_s * section->beats_in_bar;
}

double section_end_s(const Section *section)
{
    return section->start_s + section->bars * bar_s(section);
}

void section_next(Section *section, const char *harmony, double from_db, double to_db)
{
    section->start_s = section_end_s(section);
    section->harmony = harmony;
    section->bars = harmony_read(harmony).bars;
    section->from_db = from_db;
    section->to_db = to_db;
}

static double dynamic_db(const Section *section, double bar)
{
    return section->from_db + (section->to_db - section->from_db) * bar / section->bars;
}

Section section_bars(const Section *section, uint32_t first, uint32_t count)
{
    ORR_ASSERT(first + count <= section->bars, "\"%.20s\" is not that long", section->harmony);
    Section some = *section;
    some.start_s += first * bar_s(section);
    some.bars = count;
    some.from_db = dynamic_db(section, first);
    some.to_db = dynamic_db(section, first + count);
    for (; first > 0; first--)
        some.harmony = strchr(some.harmony, ' ') + 1;
    return some;
}

static Harmony harmony_of(const Section *section)
{
    Harmony harmony = harmony_read(section->harmony);
    while (harmony.chords[harmony.count - 1].from_bar >= section->bars)
        harmony.count--;
    return harmony;
}

static const Chord *chord_at(const Harmony *harmony, double bar)
{
    const Chord *chord = &harmony->chords[harmony->count - 1];
    while (chord->from_bar > bar + 1e-6)
        chord--;
    return chord;
}

/* No two notes are quite alike in timing or in weight. */
static void sound(const Section *section, Part part, int32_t pitch, double bar, double bars,
                  double accent_db)
{
    OrrRandom *random = &section->tape->random;
    double weight_db = dynamic_db(section, bar) + accent_db + orr_random_between(random, -0.8, 0.8);
    Note note = {pitch + part.transpose, bars * bar_s(section),
                 fmin(fmax(0.8 + weight_db / 16, 0.1), 1)};
    if (part.instrument == SPICCATO)
        note.length_s *= 0.55;
    part.seat.level_db += weight_db;
    double late_s = orr_random_between(random, 0, section->beat_s / 70);
    tape_lay(section->tape, instrument_play(part.instrument, note, random),
             section->start_s + bar * bar_s(section) + late_s, part.seat);
}

typedef struct {
    int32_t pitches[6];
    uint32_t count; /* 0 for a rest */
} Cluster;

static Cluster read_cluster(const char **cursor)
{
    Cluster cluster = {0};
    if (**cursor == 'r') {
        ++*cursor;
        return cluster;
    }
    do {
        *cursor += **cursor == '+';
        int32_t pitch = read_pitch_class(cursor);
        ORR_ASSERT(**cursor >= '0' && **cursor <= '9', "no octave at \"%.20s\"", *cursor);
        cluster.pitches[cluster.count++] = pitch + 12 * (*(*cursor)++ - '0' + 1);
    } while (**cursor == '+' && cluster.count < ORR_COUNT(cluster.pitches));
    return cluster;
}

void play_line(const Section *section, Part part, uint32_t from_bar, const char *line)
{
    double bar = from_bar, bars = 1 / section->beats_in_bar;
    int32_t opening = 0;
    for (const char *cursor = line; *cursor; cursor += strspn(cursor, " ")) {
        bool on_bar_line = fabs(bar - round(bar)) < 1e-6;
        if (*cursor == '|') {
            ORR_ASSERT(on_bar_line, "the bar before \"%.30s\" has the wrong length", cursor);
            cursor++;
            continue;
        }
        Cluster cluster = read_cluster(&cursor);
        if (*cursor == ':')
            bars = strtod(cursor + 1, (char **)&cursor) / section->beats_in_bar;
        for (uint32_t i = 0; i < cluster.count; i++) {
            opening = opening ? opening : cluster.pitches[0];
            /* A phrase grows as it climbs, and leans on the first beat. */
            double accent_db =
                (cluster.pitches[0] - opening - 7) / 7.0 + (on_bar_line ? 0.5 : -0.5);
            sound(section, part, cluster.pitches[i], bar, bars, accent_db);
        }
        bar += bars;
    }
    ORR_ASSERT(bar < section->bars + 1e-6, "\"%.30s\" runs past its section", line);
}

void play_chords(const Section *section, Part part)
{
    Harmony harmony = harmony_of(section);
    int32_t voices[CHORD_VOICES] = {53, 57, 62, 67};
    double since_bar[CHORD_VOICES] = {0}, pan = part.seat.pan;
    chord_lead_voices(&harmony.chords[0], voices);
    for (uint32_t next = 1; next <= harmony.count; next++) {
        bool last = next == harmony.count;
        double bar = last ? section->bars : harmony.chords[next].from_bar;
        int32_t before[CHORD_VOICES];
        memcpy(before, voices, sizeof before);
        if (!last)
            chord_lead_voices(&harmony.chords[next], voices);
        for (uint32_t i = 0; i < CHORD_VOICES; i++) {
            /* Even a held note takes a new bow after two bars, and follows the dynamic. */
            if (!last && voices[i] == before[i] && bar - since_bar[i] < 2)
                continue;
            part.seat.pan = pan + 0.45 - 0.3 * i;
            /* Let go a little early, so that its release does not blur the next chord. */
            sound(section, part, before[i], since_bar[i], bar - since_bar[i] - 0.1 / bar_s(section),
                  0);
            since_bar[i] = bar;
        }
    }
}

void play_figure(const Section *section, Part part, const char *figure)
{
    Harmony harmony = harmony_of(section);
    size_t steps = strlen(figure);
    for (size_t i = 0; i < steps * section->bars; i++) {
        const char *step = figure + i % steps;
        if (*step == '.')
            continue;
        double bar = (double)i / (double)steps,
               bars = (double)(1 + strspn(step + 1, ".")) / (double)steps;
        const Chord *chord = chord_at(&harmony, bar);
        if (part.instrument == PIANO) /* pedalled to the end of the chord */
            bars = chord->from_bar + chord->bars - bar;
        if (part.instrument == SPICCATO || part.instrument == BRASS)
            bars = 1 / (double)steps;
        double accent_db = step == figure ? 1 : i % 2 ? -2 : -0.5;
        sound(section, part, chord_step(chord, (uint32_t)(*step - '0')), bar, bars, accent_db);
    }
}

void play_drum(const Section *section, Part part, const char *figure)
{
    size_t steps = strlen(figure);
    for (size_t i = 0; i < steps * section->bars; i++)
        if (figure[i % steps] != '.')
            sound(section, part, 0, (double)i / (double)steps, 1 / (double)steps,
                  2.0 * (figure[i % steps] - '9'));
}

void play_swell(const Section *section, double level_db)
{
    Sweep cymbal = {bar_s(section) + 2.5, bar_s(section), 3500, 8000, .noise_q = 0.9};
    tape_lay(section->tape, sweep_play(cymbal, &section->tape->random),
             section_end_s(section) - bar_s(section), (Seat){level_db, 0.2, 0.8});
}

void play_planets(const Section *section, double level_db)
{
    static const struct {
        uint32_t crossings, step;
        Part part;
    } planets[] = {
        {11, 8, {CELESTA, {-6, -0.6, 0.9}, 12}},
        {7, 6, {CELESTA, {-3, 0.6, 0.9}, 12}},
        {4, 4, {HARP, {-1, -0.2, 0.7}, 12}},
        {1, 0, {BELL, {1, 0.1, 0.9}, 24}},
    };
    Harmony harmony = harmony_of(section);
    for (size_t i = 0; i < ORR_COUNT(planets); i++)
        for (uint32_t crossing = 0; crossing < planets[i].crossings * section->bars / 4;
             crossing++) {
            double bar = 4.0 * crossing / planets[i].crossings;
            sound(section, planets[i].part, chord_step(chord_at(&harmony, bar), planets[i].step),
                  bar, 1, level_db);
        }
}
