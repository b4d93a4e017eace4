/* A struck instrument is a sum of modes that die away, and the noise of the blow. A held one is a
 * few players, each slightly off, through a filter that opens as the note swells. */
#include "instruments.h"

#include <complex.h>

enum { MOST_MODES = 24, CONTROL_FRAMES = 32 };

static double hertz(double pitch)
{
    return 440 * exp2((pitch - 69) / 12);
}

static double noise(OrrRandom *random)
{
    return orr_random_between(random, -1, 1);
}

static double smooth(double part)
{
    return part <= 0 ? 0 : part >= 1 ? 1 : part * part * (3 - 2 * part);
}

/* A state-variable filter, integrated by trapezoids so that it stays stable while it is swept. */
typedef struct {
    double slope, damping, band_state, low_state;
    double band, low;
} Filter;

static void filter_tune(Filter *filter, double hz, double q)
{
    filter->slope = tan(ORR_PI * fmin(hz, 18000) / RATE_HZ);
    filter->damping = 1 / (1 + filter->slope * (filter->slope + 1 / q));
}

static inline void filter_run(Filter *filter, double in)
{
    filter->band =
        filter->damping * (filter->band_state + filter->slope * (in - filter->low_state));
    filter->low = filter->low_state + filter->slope * filter->band;
    filter->band_state = 2 * filter->band - filter->band_state;
    filter->low_state = 2 * filter->low - filter->low_state;
}

typedef struct {
    double ratio, gain, life; /* `life` is a share of the instrument's */
} Mode;

typedef struct {
    double life_s;   /* for the lowest mode to fall by 60 dB, at middle C */
    double damper_s; /* above 0 if it stops when the key is let go */
    /* A string has harmonics that fall off by this power, struck at this share of its length. */
    double falloff, struck_at, stiffness;
    Mode modes[6]; /* anything else */
    double bend;   /* how sharp a drum's skin is at the blow */
    double blow_gain, blow_hz, blow_s;
} Struck;

static const Struck struck[STRINGS] = {
    [PIANO] = {7, 0.7, 1.5, 0.12, 0.0003, .blow_gain = 0.12, .blow_hz = 500, .blow_s = 0.06},
    [HARP] = {3.6, 0, 1.7, 0.28, 0.00002, .blow_gain = 0.05, .blow_hz = 1500, .blow_s = 0.02},
    [CELESTA] =
        {4,
         .modes = {{1, 1, 1}, {2, 0.16, 0.6}, {4, 0.2, 0.3}, {6.27, 0.05, 0.1}, {9.9, 0.03, 0.05}}},
    [BELL] = {6, .modes = {{0.5, 0.4, 1},
                           {1, 1, 0.8},
                           {2.003, 0.55, 0.6},
                           {2.99, 0.35, 0.4},
                           {4.17, 0.25, 0.25},
                           {5.43, 0.14, 0.15}}},
    [MARIMBA] = {0.9, .modes = {{1, 1, 1}, {4, 0.35, 0.3}, {9.8, 0.1, 0.1}}, .blow_gain = 0.1,
                 .blow_hz = 2000, .blow_s = 0.015},
    [ANVIL] =
        {1.1,
         .modes = {{1, 1, 1}, {2.76, 0.7, 0.7}, {3.9, 0.4, 0.5}, {5.4, 0.5, 0.4}, {8.93, 0.3, 0.2}},
         .blow_gain = 0.6, .blow_hz = 4000, .blow_s = 0.03},
    [TIMPANI] = {1.6,
                 .modes = {{1, 1, 1},
                           {1.5, 0.6, 0.8},
                           {1.98, 0.4, 0.6},
                           {2.44, 0.25, 0.4},
                           {2.9, 0.12, 0.3}},
                 .bend = 0.04, .blow_gain = 1.5, .blow_hz = 350, .blow_s = 0.15},
    [DRUM] = {0.35, .modes = {{1, 1, 1}, {1.59, 0.5, 0.5}, {2.14, 0.4, 0.35}, {2.65, 0.3, 0.25}},
              .bend = 0.7, .blow_gain = 2, .blow_hz = 700, .blow_s = 0.1},
    [SNARE] = {0.16, .modes = {{1, 0.5, 1}, {1.7, 0.3, 0.7}}, .bend = 0.2, .blow_gain = 2,
               .blow_hz = 3200, .blow_s = 0.26},
    [TICK] = {0.09, .modes = {{1, 1, 1}, {2.3, 0.4, 0.5}}, .blow_gain = 0.8, .blow_hz = 6000,
              .blow_s = 0.03},
    [CYMBAL] = {3, .modes = {{7.3, 0.02, 1}, {11.9, 0.03, 0.8}, {17.7, 0.03, 0.6}}, .blow_gain = 1,
                .blow_hz = 6500, .blow_s = 3},
};

/* What a frame multiplies by, to fall by 60 dB in that time. */
static double decay_in(double seconds)
{
    return gain_of(-60 / (seconds * RATE_HZ));
}

static void ring(Take take, double hz, double gain, double life_s, double bend, double pan)
{
    double complex turn = 0, wave = gain;
    double decay = decay_in(life_s);
    for (uint32_t i = 0; i < take.count && i < frames_in(life_s * 1.3); i++) {
        if (i == 0 || (bend > 0 && i % CONTROL_FRAMES == 0))
            turn =
                decay * cexp(I * 2 * ORR_PI * hz * (1 + bend * exp(-30.0 * i / RATE_HZ)) / RATE_HZ);
        wave *= turn;
        take.frames[i].left += (float)(cimag(wave) * (1 - pan));
        take.frames[i].right += (float)(cimag(wave) * (1 + pan));
    }
}

static Mode mode_of(const Struck *kind, uint32_t index, double force)
{
    if (kind->falloff == 0)
        return index < ORR_COUNT(kind->modes) ? kind->modes[index] : (Mode){0};
    double n = index + 1;
    return (Mode){n * sqrt(1 + kind->stiffness * n * n),
                  sin(n * ORR_PI * kind->struck_at) / sin(ORR_PI * kind->struck_at) *
                      pow(n, -kind->falloff - 1 + force),
                  1 / (1 + 0.3 * index)};
}

static void add_blow(Take take, const Struck *kind, OrrRandom *random)
{
    Filter left = {0};
    filter_tune(&left, kind->blow_hz, 0.8);
    Filter right = left;
    double gain = kind->blow_gain, decay = decay_in(kind->blow_s);
    for (uint32_t i = 0; i < take.count && gain > 1e-5; i++) {
        double shared = noise(random);
        filter_run(&left, shared + 0.5 * noise(random));
        filter_run(&right, shared + 0.5 * noise(random));
        take.frames[i].left += (float)(left.band * gain);
        take.frames[i].right += (float)(right.band * gain);
        gain *= decay;
    }
}

static void shape_ends(Take take, double rise_s, double fall_s)
{
    for (uint32_t i = 0; i < take.count; i++) {
        float gain =
            (float)(smooth(i / (rise_s * RATE_HZ)) * smooth((take.count - i) / (fall_s * RATE_HZ)));
        take.frames[i] = (Frame){take.frames[i].left * gain, take.frames[i].right * gain};
    }
}

static Take play_struck(const Struck *kind, Note note, OrrRandom *random)
{
    double hz = hertz(note.pitch), life_s = kind->life_s * sqrt(hertz(60) / hz);
    double length_s = fmax(life_s, kind->blow_s);
    Take take =
        take_create(kind->damper_s > 0 ? fmin(length_s, note.length_s + kind->damper_s) : length_s);
    for (uint32_t i = 0; i < MOST_MODES; i++) {
        Mode mode = mode_of(kind, i, note.force);
        if (mode.gain == 0 || hz * mode.ratio > 14000)
            continue;
        /* A pair, a little apart: one gives the attack, and the other beats with it and lingers. */
        double apart = 1 + 0.0012 * noise(random);
        ring(take, hz * mode.ratio, mode.gain, life_s * mode.life * 0.45, kind->bend, -0.15);
        ring(take, hz * mode.ratio * apart, mode.gain * 0.5, life_s * mode.life, kind->bend, 0.3);
    }
    if (kind->blow_gain > 0)
        add_blow(take, kind, random);
    shape_ends(take, 0.002, fmax(kind->damper_s, length_s / 20));
    return take;
}

typedef struct {
    uint32_t players;
    double rise_s, fall_s;
    double spread_cents, vibrato_cents, scoop_cents;
    double hollow; /* 0 for a sawtooth, to 1 for odd harmonics alone */
    /* The filter opens to `cutoff_hz` plus `harmonics` times the pitch. */
    double cutoff_hz, harmonics;
    double breath;
    double formants_hz[2], formant_gain;
} Held;

static const Held held[INSTRUMENT_COUNT] = {
    [STRINGS] = {5, 0.9, 1.3, 9, 7, 0, 0, 1100, 3, 0.02, {420, 2400}, 0.1},
    [VIOLINS] = {5, 0.16, 0.35, 7, 13, 0, 0, 1150, 1.6, 0.03, {520, 2700}, 0.08},
    [CELLO] = {3, 0.14, 0.3, 4, 14, 10, 0.1, 900, 3, 0.04, {230, 1400}, 0.18},
    [SPICCATO] = {3, 0.012, 0.09, 9, 0, 0, 0, 1900, 4, 0.12, {420, 2400}, 0.1},
    [BASS] = {1, 0.09, 0.4, 0, 2, 0, 0.2, 110, 2, 0, {0}, 0},
    [FLUTE] = {1, 0.08, 0.18, 0, 11, 8, 0.45, 150, 1.5, 0.22, {0}, 0},
    [REED] = {1, 0.02, 0.07, 0, 3, 0, 0.85, 900, 3, 0.03, {0}, 0},
    [HORN] = {3, 0.09, 0.25, 4, 3, 25, 0, 420, 1.6, 0.02, {450, 0}, 0.15},
    [BRASS] = {3, 0.045, 0.16, 6, 4, 40, 0, 1200, 4, 0.03, {1200, 0}, 0.15},
    [CHOIR] = {6, 0.7, 1.1, 11, 18, 0, 0, 1000, 0.5, 0.1, {650, 1080}, 0.8},
};

/* With its jump rounded off over two samples, so that it does not alias. */
static inline double sawtooth(double phase, double step)
{
    double wave = 2 * phase - 1;
    if (phase < step)
        return wave + (1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step)
        return wave - (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return wave;
}

/* `place` is from -1 to 1 across the section. */
static void add_player(Take take, const Held *kind, double pitch, double place, OrrRandom *random)
{
    /* One leads. Equals would now and then cancel each other, and drop a note of the tune. */
    double weight = fabs(place) < 0.01 ? 2 : 1;
    double phase = orr_random_between(random, 0, 1), step = 0;
    double vibrato_hz = 5.2 + 0.6 * noise(random), vibrato_phase = ORR_PI * noise(random);
    double off_cents = kind->spread_cents * noise(random), wander_hz = 0.4 + 0.2 * noise(random);
    for (uint32_t i = 0; i < take.count; i++) {
        if (i % CONTROL_FRAMES == 0) {
            double time_s = (double)i / RATE_HZ;
            double vibrato =
                smooth(time_s / 0.7) * sin(2 * ORR_PI * vibrato_hz * time_s + vibrato_phase);
            double cents = off_cents * cos(wander_hz * time_s) + kind->vibrato_cents * vibrato -
                           kind->scoop_cents * exp(-time_s / 0.04);
            step = hertz(pitch + cents / 100) / RATE_HZ;
        }
        phase += step - (phase + step >= 1);
        double opposite = phase + (phase < 0.5 ? 0.5 : -0.5);
        double wave = sawtooth(phase, step) - kind->hollow * sawtooth(opposite, step) +
                      kind->breath * noise(random);
        take.frames[i].left += (float)(wave * weight * (1 - 0.7 * place));
        take.frames[i].right += (float)(wave * weight * (1 + 0.7 * place));
    }
}

/* A long note leans towards its middle, as a player's would. */
static double swell_at(const Held *kind, Note note, double time_s)
{
    double arch = sin(ORR_PI * fmin(time_s / note.length_s, 1));
    return smooth(time_s / fmin(kind->rise_s, note.length_s)) * (0.8 + 0.2 * arch) *
           smooth(1 - (time_s - note.length_s) / kind->fall_s);
}

static void voice_side(Take take, bool right, const Held *kind, Note note)
{
    Filter tone = {0}, formants[2] = {{0}};
    for (uint32_t i = 0; i < 2; i++)
        filter_tune(&formants[i], kind->formants_hz[i], 5);
    double open_hz =
        (kind->cutoff_hz + kind->harmonics * hertz(note.pitch)) * (0.6 + 0.8 * note.force);
    double swell = 0, slope = 0;
    for (uint32_t i = 0; i < take.count; i++) {
        if (i % CONTROL_FRAMES == 0) {
            slope = (swell_at(kind, note, (double)(i + CONTROL_FRAMES) / RATE_HZ) - swell) /
                    CONTROL_FRAMES;
            filter_tune(&tone, open_hz * (0.35 + 0.65 * swell), 0.65);
        }
        swell += slope;
        float *sample = right ? &take.frames[i].right : &take.frames[i].left;
        filter_run(&formants[0], *sample);
        filter_run(&formants[1], *sample);
        filter_run(&tone, *sample + kind->formant_gain * (formants[0].band + formants[1].band));
        *sample = (float)(tone.low * swell);
    }
}

Take instrument_play(Instrument instrument, Note note, OrrRandom *random)
{
    if (instrument < STRINGS)
        return play_struck(&struck[instrument], note, random);
    const Held *kind = &held[instrument];
    Take take = take_create(note.length_s + kind->fall_s);
    for (uint32_t player = 0; player < kind->players; player++)
        add_player(take, kind, note.pitch, (2.0 * player + 1) / kind->players - 1, random);
    voice_side(take, false, kind, note);
    voice_side(take, true, kind, note);
    return take;
}

Take sweep_play(Sweep sweep, OrrRandom *random)
{
    Take take = take_create(sweep.length_s);
    Filter left = {0}, right = {0};
    double phase = 0;
    for (uint32_t i = 0; i < take.count; i++) {
        double time_s = (double)i / RATE_HZ;
        double hz = sweep.from_hz * pow(sweep.to_hz / sweep.from_hz, time_s / sweep.length_s);
        double dying = fmax(0, (time_s - sweep.rise_s) / (sweep.length_s - sweep.rise_s));
        double rising = sweep.rise_s > 0 ? pow(fmin(time_s / sweep.rise_s, 1), 2) : 1;
        double gain = rising * exp(-3 * dying) * (1 - dying) *
                      (0.7 + 0.3 * cos(2 * ORR_PI * sweep.flutter_hz * time_s));
        if (sweep.noise_q > 0) {
            double shared = noise(random);
            filter_tune(&left, hz, sweep.noise_q);
            filter_tune(&right, hz, sweep.noise_q);
            filter_run(&left, shared + 0.6 * noise(random));
            filter_run(&right, shared + 0.6 * noise(random));
            gain /= sqrt(hz); /* a higher band is wider, and would be louder */
            take.frames[i] = (Frame){(float)(left.band * gain), (float)(right.band * gain)};
        } else {
            phase += 2 * ORR_PI * hz / RATE_HZ;
            float wave = (float)(gain * sin(phase + sweep.grit * (1 - dying) * sin(phase * 1.5)));
            take.frames[i] = (Frame){wave, wave};
        }
    }
    shape_ends(take, 0.002, 0.005);
    return take;
}
