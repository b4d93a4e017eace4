#include "harmony.h"

#include <stdlib.h>
#include <string.h>

enum { LOWEST_BASS = 36, LOWEST_VOICE = 50, HIGHEST_VOICE = 72 };

int32_t read_pitch_class(const char **cursor)
{
    static const char letters[] = "C-D-EF-G-A-B";
    ORR_ASSERT(**cursor >= 'A' && **cursor <= 'G', "no note at \"%.20s\"", *cursor);
    int32_t pitch = (int32_t)(strchr(letters, *(*cursor)++) - letters);
    int32_t accidental = (**cursor == '#') - (**cursor == 'b');
    *cursor += accidental != 0;
    return pitch + accidental;
}

static uint32_t class_bit(int32_t pitch)
{
    return 1u << (pitch % 12);
}

static Chord read_chord(const char **cursor)
{
    static const struct {
        const char *name;
        int32_t above_root[3];
    } kinds[] = {{"", {4, 7}},       {"m", {3, 7}},        {"sus4", {5, 7}},
                 {"m7", {3, 7, 10}}, {"maj7", {4, 7, 11}}, {"add9", {2, 4, 7}}};
    Chord chord = {.root = read_pitch_class(cursor)};
    size_t length = strcspn(*cursor, " ,/");
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        if (strlen(kinds[i].name) == length && !strncmp(*cursor, kinds[i].name, length))
            for (size_t note = 0; note < ORR_COUNT(kinds[i].above_root); note++)
                chord.classes |=
                    class_bit(chord.root) | class_bit(chord.root + kinds[i].above_root[note]);
    ORR_ASSERT(chord.classes, "no kind of chord at \"%.20s\"", *cursor);
    *cursor += length;
    chord.bass = chord.root;
    if (**cursor == '/') {
        ++*cursor;
        chord.bass = read_pitch_class(cursor);
    }
    return chord;
}

Harmony harmony_read(const char *text)
{
    Harmony harmony = {0};
    for (; *text; harmony.bars++) {
        uint32_t first = harmony.count;
        do {
            ORR_ASSERT(harmony.count < MOST_CHORDS, "too many chords at \"%.20s\"", text);
            harmony.chords[harmony.count++] = read_chord(&text);
        } while (*text && *text++ == ',');
        for (uint32_t i = first; i < harmony.count; i++) {
            harmony.chords[i].bars = 1.0 / (harmony.count - first);
            harmony.chords[i].from_bar = harmony.bars + (i - first) * harmony.chords[i].bars;
        }
    }
    return harmony;
}

int32_t chord_step(const Chord *chord, uint32_t step)
{
    int32_t pitch = LOWEST_BASS + chord->bass;
    for (; step > 0; step--) {
        pitch += pitch < 48 ? 5 : 3;
        while (!(chord->classes & class_bit(pitch)))
            pitch++;
    }
    return pitch;
}

static int32_t cost_of_move(const Chord *chord, const int32_t *from, const int32_t *to)
{
    uint32_t classes = class_bit(chord->bass);
    int32_t cost = 0;
    for (uint32_t i = 0; i < CHORD_VOICES; i++) {
        classes |= class_bit(to[i]);
        cost += abs(to[i] - from[i]);
        /* Seconds are muddy in a held chord, and wide gaps are thin. */
        int32_t gap = i > 0 ? to[i] - to[i - 1] : 4;
        cost += gap == 1 ? 30 : gap == 2 ? 5 : gap > 9 ? 6 : 0;
    }
    return cost + 20 * __builtin_popcount(chord->classes & ~classes);
}

void chord_lead_voices(const Chord *chord, int32_t voices[CHORD_VOICES])
{
    int32_t notes[HIGHEST_VOICE - LOWEST_VOICE + 1], best[CHORD_VOICES] = {0}, least = INT32_MAX;
    uint32_t count = 0;
    for (int32_t pitch = LOWEST_VOICE; pitch <= HIGHEST_VOICE; pitch++)
        if (chord->classes & class_bit(pitch))
            notes[count++] = pitch;
    for (uint32_t chosen = 0; chosen < 1u << count; chosen++) {
        if (__builtin_popcount(chosen) != CHORD_VOICES)
            continue;
        int32_t trial[CHORD_VOICES] = {0};
        for (uint32_t i = 0, voice = 0; i < count; i++)
            if (chosen >> i & 1)
                trial[voice++] = notes[i];
        int32_t cost = cost_of_move(chord, voices, trial);
        if (cost < least) {
            least = cost;
            memcpy(best, trial, sizeof best);
        }
    }
    memcpy(voices, best, sizeof best);
}
