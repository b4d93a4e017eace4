/* A hall: all-pass filters smear each sound, and sixteen delay lines feed each other through a
 * Hadamard matrix, losing their highs faster than their lows. */
#include "tape.h"

#include <stdlib.h>

enum { LINES = 16, SMEARS = 4, LONGEST_LINE = 8192 };

typedef struct {
    float samples[LONGEST_LINE];
    uint32_t length, cursor;
    float gain, dulled;
} Line;

typedef struct {
    Line smears[2][SMEARS], lines[LINES];
} Hall;

static void push(Line *line, float sample)
{
    line->samples[line->cursor] = sample;
    if (++line->cursor == line->length)
        line->cursor = 0;
}

static float smear(Line *lines, float sample)
{
    for (Line *line = lines; line < lines + SMEARS; line++) {
        float oldest = line->samples[line->cursor], fed = sample + 0.62f * oldest;
        push(line, fed);
        sample = oldest - 0.62f * fed;
    }
    return sample;
}

static void hadamard(float *values)
{
    for (uint32_t span = 1; span < LINES; span *= 2)
        for (uint32_t first = 0; first < LINES; first += 2 * span)
            for (uint32_t i = first; i < first + span; i++) {
                float a = values[i], b = values[i + span];
                values[i] = a + b;
                values[i + span] = a - b;
            }
}

static Frame answer(Hall *hall, Frame frame)
{
    /* The offset keeps a dying tail out of the subnormal numbers, which are slow. */
    float in[] = {smear(hall->smears[0], frame.left + 1e-12f),
                  smear(hall->smears[1], frame.right + 1e-12f)};
    float values[LINES];
    for (uint32_t i = 0; i < LINES; i++) {
        Line *line = &hall->lines[i];
        line->dulled += 0.72f * (line->samples[line->cursor] - line->dulled);
        values[i] = line->dulled * line->gain / 4;
    }
    hadamard(values);
    for (uint32_t i = 0; i < LINES; i++)
        push(&hall->lines[i], values[i] + (i % 3 ? in[i % 2] : -in[i % 2]));
    return (Frame){values[5], values[14]};
}

static double energy(Take take)
{
    double sum = 1e-30;
    for (uint32_t i = 0; i < take.count; i++)
        sum +=
            take.frames[i].left * take.frames[i].left + take.frames[i].right * take.frames[i].right;
    return sum;
}

Take reverberate(Take send, double decay_s)
{
    /* Primes, so that no two echoes keep step. */
    static const uint32_t line_lengths[LINES] = {1201, 1361, 1543, 1721, 1949, 2161, 2423, 2689,
                                                 2971, 3301, 3659, 4051, 4463, 4933, 5441, 6007};
    static const uint32_t smear_lengths[2][SMEARS] = {{149, 241, 457, 733}, {167, 263, 431, 769}};
    Hall *hall = orr_alloc(1, sizeof *hall);
    for (uint32_t i = 0; i < LINES; i++) {
        hall->lines[i].length = line_lengths[i];
        hall->lines[i].gain = (float)gain_of(-60.0 * line_lengths[i] / (decay_s * RATE_HZ));
    }
    for (uint32_t i = 0; i < 2 * SMEARS; i++)
        hall->smears[i / SMEARS][i % SMEARS].length = smear_lengths[i / SMEARS][i % SMEARS];

    Take room = {orr_alloc(send.count, sizeof(Frame)), send.count};
    for (uint32_t i = 0; i < send.count; i++)
        room.frames[i] = answer(hall, send.frames[i]);
    free(hall);
    float gain = (float)sqrt(energy(send) / energy(room));
    for (uint32_t i = 0; i < room.count; i++)
        room.frames[i] = (Frame){room.frames[i].left * gain, room.frames[i].right * gain};
    return room;
}
