/* The loops that run for every body and pixel. They have no branch and no call, and the compiler
 * vectorises them once for each width. For looks alone: the bits differ between processors.
 * shaders/belt.vert and belt.frag do the same on a GPU. Any thread. */
#include "game/map/belts/swarm.h"

#include <stdlib.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* A sum of SHEET_UNIT is a light of 1. The top bit is kept clear, to catch an overflow. */
enum { SHEET_UNIT = 4096, SHEET_FULL = 0x7fff, SPAN = 32 };

static const float LONGEST_ELLIPSE = 0.96f, AXIS_UNIT = 32767, ECCENTRICITY_UNIT = 65536;
static const float BRIGHTEST = 4;

ALWAYS_INLINE float float_of_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

ALWAYS_INLINE uint32_t bits_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

ALWAYS_INLINE float size_au(uint32_t size)
{
    return size == SIZE_UNKNOWN ? 1e20f : float_of_bits(SIZE_BASE + (size << SIZE_SHIFT));
}

/* ---- Packing ---- */

/* The least that holds its axes. */
static uint32_t choose_size(const BeltBody *body, double turns_per_beat)
{
    const float *major = body->major_au;
    float axis_au = sqrtf(major[0] * major[0] + major[1] * major[1] + major[2] * major[2]);
    if (!(axis_au < size_au(SIZE_UNKNOWN - 2) && fabs(turns_per_beat) < 0.49 &&
          body->eccentricity <= LONGEST_ELLIPSE))
        return SIZE_UNKNOWN;
    return axis_au < size_au(0) ? 0 : ((bits_of_float(axis_au) - SIZE_BASE) >> SIZE_SHIFT) + 1;
}

/* Rounds, and keeps the lowest 32 bits. */
static uint32_t wrapped(double value)
{
    double shifted = value + 0x1.8p52;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    return (uint32_t)bits;
}

float swarm_pack(const BeltBody *bodies, uint32_t count, double epoch_s, float usual_radius_km,
                 SwarmBlock *block)
{
    uint32_t largest = 0;
    *block = (SwarmBlock){0};
    for (uint32_t i = 0; i < count; i++) {
        const BeltBody *body = &bodies[i];
        double turns = (body->mean_anomaly_rad + body->mean_motion_rad_s * epoch_s) / (2 * ORR_PI);
        double turns_per_beat = body->mean_motion_rad_s * (SWARM_BEAT_S / (2 * ORR_PI));
        uint32_t size = choose_size(body, turns_per_beat);
        largest = size > largest ? size : largest;
        /* The larger of a belt's bodies stand out from its dust. */
        float bulk = clamped(body->radius_km / usual_radius_km, 0.5f, 255.0f / ORDINARY_BRIGHTNESS);
        block->words[WORD_LOOK][i] = size << 8 | wrapped(bulk * ORDINARY_BRIGHTNESS);
        if (size == SIZE_UNKNOWN)
            continue;
        block->words[WORD_LOOK][i] |= wrapped(body->eccentricity * ECCENTRICITY_UNIT) << 16;
        block->words[WORD_PHASE][i] = wrapped((turns - (double)(int64_t)turns) * 0x1p32);
        block->words[WORD_RATE][i] = wrapped(turns_per_beat * 0x1p32);
        float per_au = AXIS_UNIT / size_au(size);
        for (int axis = 0; axis < 3; axis++)
            block->words[WORD_AXES + axis][i] = wrapped(body->major_au[axis] * per_au) << 16 |
                                                (wrapped(body->minor_au[axis] * per_au) & 0xffff);
    }
    return size_au(largest);
}

/* ---- Placing ---- */

/* Mikkola's cubic (1987), in the sine of a third of the anomaly: good to 0.004 on any ellipse. */
ALWAYS_INLINE float guess_anomaly(float e, float mean)
{
    float share = 1 / (4 * e + 0.5f), alpha = (1 - e) * share, beta = 0.5f * fabsf(mean) * share;
    float cube = beta + sqrtf(beta * beta + alpha * alpha * alpha), third = cube * (1.0f / 3);
    /* One over its cube root: a third of the exponent, then two steps of Newton's method. */
    int32_t exponent_third = (int32_t)((float)(int32_t)bits_of_float(cube) * (1.0f / 3));
    float root = float_of_bits((uint32_t)(0x54a2fa8c - exponent_third));
    root *= 4.0f / 3 - (third * root) * (root * root);
    root *= 4.0f / 3 - (third * root) * (root * root);
    float sine = root * (cube * root - alpha), square = sine * sine;
    sine -= sine * (square * square) * (0.069f - 0.03f * e);
    return mean + copysignf(e * sine * (3 - 4 * sine * sine), mean);
}

typedef struct {
    float sine, cosine;
} Angle;

/* For angles a little beyond -pi to pi: a series for the half angle, which is then doubled. */
ALWAYS_INLINE Angle angle_of(float radians)
{
    float half = 0.5f * radians, square = half * half;
    float sine = -1 / 5040.0f + square * (1 / 362880.0f - square * (1 / 39916800.0f));
    sine = half * (1 + square * (-1 / 6.0f + square * (1 / 120.0f + square * sine)));
    float cosine = -1 / 720.0f + square * (1 / 40320.0f - square * (1 / 3628800.0f));
    cosine = 1 + square * (-0.5f + square * (1 / 24.0f + square * cosine));
    return (Angle){2 * sine * cosine, 1 - 2 * sine * sine};
}

/* One step of Halley's method from the guess. */
ALWAYS_INLINE Angle finish_anomaly(float e, float mean, float guess)
{
    Angle at = angle_of(guess);
    float miss = mean - guess + e * at.sine, slope = 1 - e * at.cosine;
    float step = miss * slope / (slope * slope + 0.5f * miss * e * at.sine);
    float kept = 1 - 0.5f * step * step;
    return (Angle){at.sine * kept + at.cosine * step, at.cosine * kept - at.sine * step};
}

ALWAYS_INLINE float along_axis(uint32_t axes, float major, float minor)
{
    return major * (float)((int32_t)axes >> 16) + minor * (float)((int32_t)(axes << 16) >> 16);
}

/* Each stage is a loop of its own, short enough for the processor to overlap its rounds. */
ALWAYS_INLINE uint64_t place(const SwarmBlock *restrict block, const SwarmView *restrict view,
                             Specks *restrict specks)
{
    const uint32_t *rates = block->words[WORD_RATE], *looks = block->words[WORD_LOOK];
    float e[SWARM_BLOCK], mean[SWARM_BLOCK], major[SWARM_BLOCK], minor[SWARM_BLOCK];
    for (int i = 0; i < SWARM_BLOCK; i++) {
        uint32_t phase = block->words[WORD_PHASE][i] + rates[i] * (uint32_t)view->beats +
                         (uint32_t)(int32_t)((float)(int32_t)rates[i] * view->part_beat);
        mean[i] = (float)(int32_t)phase * (float)(ORR_PI / 0x1p31);
        e[i] = (float)(int32_t)(looks[i] >> 16) / ECCENTRICITY_UNIT;
        major[i] = guess_anomaly(e[i], mean[i]);
    }
    for (int i = 0; i < SWARM_BLOCK; i++) {
        Angle anomaly = finish_anomaly(e[i], mean[i], major[i]);
        major[i] = anomaly.cosine - e[i];
        minor[i] = anomaly.sine;
    }
    uint32_t doubts[SWARM_BLOCK], any = 0;
    for (int i = 0; i < SWARM_BLOCK; i++) {
        float size = size_au(looks[i] >> 8 & 255), unit = size * (1 / AXIS_UNIT);
        float x = along_axis(block->words[WORD_AXES][i], major[i], minor[i]);
        float y = along_axis(block->words[WORD_AXES + 1][i], major[i], minor[i]);
        float z = along_axis(block->words[WORD_AXES + 2][i], major[i], minor[i]);
        float x_px =
            view->x_px + unit * (x * view->right[0] + y * view->right[1] + z * view->right[2]);
        float y_px =
            view->y_px + unit * (x * view->down[0] + y * view->down[1] + z * view->down[2]);
        float error_px = size * (SWARM_ERROR * view->px_per_au);
        float middle_x = view->width_px / 2, middle_y = view->height_px / 2;
        doubts[i] = (error_px >= 1) & (fabsf(x_px - middle_x) < middle_x + error_px) &
                    (fabsf(y_px - middle_y) < middle_y + error_px);
        any |= doubts[i];
        specks->x_px[i] = error_px >= 1 ? SPECK_NOWHERE : x_px;
        specks->y_px[i] = y_px;
        float light = (float)(int32_t)(looks[i] & 255) * (view->gain / ORDINARY_BRIGHTNESS);
        specks->light[i] = light < BRIGHTEST ? light : BRIGHTEST;
    }
    uint64_t doubtful = 0;
    if (any)
        for (uint64_t i = 0; i < SWARM_BLOCK; i++)
            doubtful |= (uint64_t)doubts[i] << i;
    return doubtful;
}

/* ---- Summing ---- */

void sheet_resize(Sheet *sheet, int32_t width, int32_t height)
{
    if (sheet->width == width && sheet->height == height)
        return;
    free(sheet->sums);
    int32_t stride = (width + SPAN - 1) / SPAN * SPAN;
    size_t count = (size_t)stride * (size_t)height;
    *sheet = (Sheet){orr_alloc(count, sizeof *sheet->sums), width, height, stride};
}

/* Two sums side by side. `grain` is from 0 to 1: in a great crowd each body's light is less than
 * one step, and must sometimes be rounded up. */
ALWAYS_INLINE uint32_t pair_of(float light, float across, float grain)
{
    float right = light * across;
    return (uint32_t)(int32_t)(light - right + grain) | (uint32_t)(int32_t)(right + grain) << 16;
}

ALWAYS_INLINE void add_pair(uint16_t *sums, uint32_t pair)
{
    uint32_t both;
    memcpy(&both, sums, sizeof both);
    both += pair;
    if (__builtin_expect(!(both & ~(SHEET_FULL * 0x10001u)), true))
        memcpy(sums, &both, sizeof both);
}

ALWAYS_INLINE uint32_t sum(const Specks *restrict specks, const SwarmView *restrict view,
                           const Sheet *sheet, SpeckSpot *restrict spots)
{
    uint32_t count = 0, cells[SWARM_BLOCK], upper[SWARM_BLOCK], lower[SWARM_BLOCK];
    int32_t stride = sheet ? sheet->stride : 0;
    for (int32_t i = 0; i < SWARM_BLOCK; i++) {
        float x = specks->x_px[i] - 0.5f, y = specks->y_px[i] - 0.5f;
        /* A mask, since the compiler would turn so many choices into a branch. */
        uint32_t inside =
            -(uint32_t)((x >= 0) & (y >= 0) & (x < view->width_px - 1) & (y < view->height_px - 1));
        x = float_of_bits(bits_of_float(x) & inside);
        y = float_of_bits(bits_of_float(y) & inside);
        int32_t column = (int32_t)x, row = (int32_t)y;
        float light = specks->light[i] * SHEET_UNIT;
        float below = light * (y - (float)row), grain = ((float)i + 0.5f) / SWARM_BLOCK;
        upper[i] = pair_of(light - below, x - (float)column, grain);
        lower[i] = pair_of(below, x - (float)column, grain);
        cells[i] = (uint32_t)(row * stride + column);
        spots[i] = (uint32_t)(int32_t)((y + 0.5f) * SPOT_STEPS_PER_PX + 0.5f) << 16 |
                   (uint32_t)(int32_t)((x + 0.5f) * SPOT_STEPS_PER_PX + 0.5f) | ~inside;
        count -= inside;
    }
    if (!sheet || !count)
        return count;
    uint64_t lanes = 0;
    for (uint64_t i = 0; i < SWARM_BLOCK; i++)
        lanes |= (uint64_t)(spots[i] != SPOT_OUTSIDE) << i;
    uint16_t *sums = sheet->sums, *next_row = sums + stride;
    for (; lanes; lanes &= lanes - 1) {
        int i = __builtin_ctzll(lanes);
        add_pair(sums + cells[i], upper[i]);
        add_pair(next_row + cells[i], lower[i]);
    }
    return count;
}

void sheet_shade(const Sheet *sheet, Shade shade)
{
    OrrRect rect = shade.rect;
    int32_t left = (int32_t)clamped(rect.x - shade.fringe, 0, (float)sheet->width);
    int32_t right = (int32_t)clamped(rect.x + rect.width + shade.fringe, 0, (float)sheet->width);
    int32_t top = (int32_t)clamped(rect.y - shade.fringe, 0, (float)sheet->height);
    int32_t bottom = (int32_t)clamped(rect.y + rect.height + shade.fringe, 0, (float)sheet->height);
    for (int32_t y = top; y < bottom; y++) {
        uint16_t *sums = sheet->sums + y * sheet->stride;
        for (int32_t x = left; x < right; x++)
            sums[x] =
                (uint16_t)(int32_t)(sums[x] * shade_at(shade, (float)x + 0.5f, (float)y + 0.5f) +
                                    0.5f);
    }
}

/* ---- Developing ---- */

ALWAYS_INLINE bool is_dark(const uint16_t *sums)
{
    uint64_t words[SPAN / 4], any = 0;
    memcpy(words, sums, sizeof words);
    for (int i = 0; i < SPAN / 4; i++)
        any |= words[i];
    return !any;
}

/* Thin light leans to blue and thick light to gold, which gives a crowd its depth. */
ALWAYS_INLINE void develop_span(const int32_t *restrict sums, const float *restrict colour,
                                uint32_t *restrict pixels, int32_t count)
{
    static const float thin[3] = {0.85f, 0.93f, 1.15f}, thick[3] = {1.55f, 1.25f, 0.85f};
    for (int32_t i = 0; i < count; i++) {
        /* The second knee lifts what is very faint, such as the Trojans beside the main belt. */
        float light = (float)sums[i] / SHEET_UNIT;
        float level = sqrtf(light * (light + 0.04f) / ((light + 1) * (light + 0.01f)));
        uint32_t pixel = pixels[i] & 0xff000000u;
        for (int channel = 0; channel < 3; channel++) {
            int shift = 16 - 8 * channel;
            float tint = 255 * colour[channel] * mixed(thin[channel], thick[channel], level);
            int32_t value = (int32_t)(pixels[i] >> shift & 255) + (int32_t)(tint * level + 0.5f);
            pixel |= (uint32_t)(value < 255 ? value : 255) << shift;
        }
        pixels[i] = pixel;
    }
}

ALWAYS_INLINE void develop_row(const Sheet *sheets, uint32_t sheet_count, const float *colour,
                               const Plot *plot, int32_t row)
{
    for (int32_t left = 0; left < plot->width; left += SPAN) {
        int32_t first = row * sheets->stride + left;
        const Sheet *sheet = sheets, *end = sheets + sheet_count;
        while (sheet < end && is_dark(sheet->sums + first))
            sheet++;
        if (sheet == end)
            continue;
        int32_t sums[SPAN] = {0};
        for (; sheet < end; sheet++) {
            uint16_t *span = sheet->sums + first;
            for (int i = 0; i < SPAN; i++)
                sums[i] += span[i];
            memset(span, 0, SPAN * sizeof *span);
        }
        uint32_t *pixels = plot->pixels + row * plot->width + left;
        if (left + SPAN <= plot->width)
            develop_span(sums, colour, pixels, SPAN);
        else
            develop_span(sums, colour, pixels, plot->width - left);
    }
}

ALWAYS_INLINE bool has_near(const SpeckSpot *spots, float x, float y, float reach)
{
    uint32_t any = 0;
    for (int i = 0; i < SWARM_BLOCK; i++) {
        float dx = (float)(int32_t)(spots[i] & 0xffff) - x,
              dy = (float)(int32_t)(spots[i] >> 16) - y;
        any |= dx * dx + dy * dy < reach * reach;
    }
    return any;
}

/* ---- One copy of each loop for each width of vector ---- */

typedef struct {
    uint64_t (*place)(const SwarmBlock *, const SwarmView *, Specks *);
    uint32_t (*sum)(const Specks *, const SwarmView *, const Sheet *, SpeckSpot *);
    void (*develop_row)(const Sheet *, uint32_t, const float *, const Plot *, int32_t);
    bool (*has_near)(const SpeckSpot *, float, float, float);
} Loops;

/* NOLINTBEGIN(bugprone-macro-parentheses): an attribute cannot have them. */
#define DEFINE_LOOPS(name, target)                                                            \
    target static uint64_t name##_place(const SwarmBlock *block, const SwarmView *view,       \
                                        Specks *specks)                                       \
    {                                                                                         \
        return place(block, view, specks);                                                    \
    }                                                                                         \
    target static uint32_t name##_sum(const Specks *specks, const SwarmView *view,            \
                                      const Sheet *sheet, SpeckSpot *spots)                   \
    {                                                                                         \
        return sum(specks, view, sheet, spots);                                               \
    }                                                                                         \
    target static void name##_develop_row(const Sheet *sheets, uint32_t count,                \
                                          const float *colour, const Plot *plot, int32_t row) \
    {                                                                                         \
        develop_row(sheets, count, colour, plot, row);                                        \
    }                                                                                         \
    target static bool name##_has_near(const SpeckSpot *spots, float x, float y, float reach) \
    {                                                                                         \
        return has_near(spots, x, y, reach);                                                  \
    }                                                                                         \
    static const Loops name = {name##_place, name##_sum, name##_develop_row, name##_has_near};
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_LOOPS(portable, )
#if defined(__x86_64__)
DEFINE_LOOPS(avx2, __attribute__((target("avx2,fma"))))
DEFINE_LOOPS(avx512, __attribute__((target("avx512f,avx512dq,avx512bw,avx512vl,fma"))))
#endif

static const Loops *widest_loops(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        return &avx512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return &avx2;
#endif
    return &portable;
}

uint64_t swarm_place(const SwarmBlock *block, const SwarmView *view, Specks *specks)
{
    return widest_loops()->place(block, view, specks);
}

uint32_t swarm_sum(const Specks *specks, const SwarmView *view, const Sheet *sheet,
                   SpeckSpot spots[SWARM_BLOCK])
{
    return widest_loops()->sum(specks, view, sheet, spots);
}

void swarm_develop(const Sheet *sheets, uint32_t sheet_count, const float colour[3],
                   const Plot *plot, uint32_t first_row, uint32_t end_row)
{
    for (uint32_t row = first_row; row < end_row; row++)
        widest_loops()->develop_row(sheets, sheet_count, colour, plot, (int32_t)row);
}

bool swarm_has_near(const SpeckSpot spots[SWARM_BLOCK], float x, float y, float reach)
{
    return widest_loops()->has_near(spots, x, y, reach);
}
