/* Eight pixels at a time, with no branch within a sprite. Edges are tested in whole numbers, so
 * that two tiles leave no gap. */
#include "engine/gfx/plotter.h"

#include <string.h>

enum { SUBPIXELS = 256 };

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

typedef struct {
    int32_t x, y;
} Subpixel;

/* Corners are on even subpixels and samples on odd ones, so none is just on an upright edge. */
static Subpixel snapped(OrrVec2 at)
{
    enum { BIAS = 2 * PLOTTED_SIDE_LIMIT * SUBPIXELS }; /* since a cast rounds toward zero */
    return (Subpixel){2 * ((int32_t)(at.x * (SUBPIXELS / 2.0f) + (BIAS + 0.5f)) - BIAS),
                      2 * ((int32_t)(at.y * (SUBPIXELS / 2.0f) + (BIAS + 0.5f)) - BIAS)};
}

/* The first pixel whose centre is at or past the edge. */
static int32_t first_pixel(int32_t edge)
{
    return (edge + SUBPIXELS / 2 - 2) >> 8;
}

typedef struct {
    Subpixel origin, across, down;
    PixelBox box;
} Quad;

static inline Quad quad_of(const OrrVertex corners[4], PixelBox clip)
{
    Subpixel at = snapped(corners[0].position), a = snapped(corners[1].position),
             b = snapped(corners[3].position);
    a = (Subpixel){a.x - at.x, a.y - at.y};
    b = (Subpixel){b.x - at.x, b.y - at.y};
    return (Quad){at,
                  a,
                  b,
                  {most(first_pixel(at.x + least(a.x, 0) + least(b.x, 0)), clip.left),
                   most(first_pixel(at.y + least(a.y, 0) + least(b.y, 0)), clip.top),
                   least(first_pixel(at.x + most(a.x, 0) + most(b.x, 0)), clip.right),
                   least(first_pixel(at.y + most(a.y, 0) + most(b.y, 0)), clip.bottom)}};
}

PixelBox orr_plot_box(const OrrVertex corners[4], PixelBox clip)
{
    return quad_of(corners, clip).box;
}

#ifdef __x86_64__

#include <immintrin.h>

#define WIDE __attribute__((target("avx2")))

typedef uint32_t Words __attribute__((vector_size(4 * PLOT_LANES)));
typedef float Floats __attribute__((vector_size(4 * PLOT_LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * PLOT_LANES)));

/* Of bytes with 255 for 1, rounded. */
WIDE static inline Halves times(Halves a, Halves b)
{
    return (Halves)_mm256_mulhi_epu16((__m256i)(a * b + 128), _mm256_set1_epi16(257));
}

/* Each pixel's red and blue times the one, and its green and alpha times the other. */
WIDE static inline __m256i scaled(__m256i pixels, Halves red_blue, Halves green_alpha)
{
    return (__m256i)(times((Halves)pixels & 255, red_blue) | times((Halves)pixels >> 8, green_alpha)
                                                                 << 8);
}

WIDE static inline __m256i laid_over(__m256i top, __m256i beneath)
{
    Words left = ~(Words)top >> 24;
    left |= left << 16;
    return _mm256_adds_epu8(top, scaled(beneath, (Halves)left, (Halves)left));
}

/* How far pixels are from one side of a sprite: 0 on it, and its area on the opposite one. */
typedef struct {
    uint32_t first, step_x, step_y;
    float texel_at_0, texels_each;
    int32_t last_texel;
} Distance;

static inline Distance distance_from(const Quad *quad, Subpixel side, int32_t area, float from_uv,
                                     float to_uv, int32_t texels)
{
    uint32_t per_x = (uint32_t)(area > 0 ? side.y : -side.y);
    uint32_t per_y = (uint32_t)(area > 0 ? -side.x : side.x);
    uint32_t x = (uint32_t)(quad->box.left * SUBPIXELS + SUBPIXELS / 2 + 1 - quad->origin.x);
    uint32_t y = (uint32_t)(quad->box.top * SUBPIXELS + SUBPIXELS / 2 + 1 - quad->origin.y);
    return (Distance){.first = x * per_x + y * per_y,
                      .step_x = per_x * SUBPIXELS,
                      .step_y = per_y * SUBPIXELS,
                      .texel_at_0 = from_uv * (float)texels,
                      .texels_each = (to_uv - from_uv) * (float)texels / fabsf((float)area),
                      .last_texel = texels - 1};
}

WIDE static inline __m256i texel_at(const Distance *distance, Words from_side)
{
    Floats away = (Floats)_mm256_cvtepi32_ps((__m256i)from_side);
    __m256i texel =
        _mm256_cvttps_epi32((__m256)(distance->texel_at_0 + away * distance->texels_each));
    return _mm256_min_epi32(_mm256_max_epi32(texel, _mm256_setzero_si256()),
                            _mm256_set1_epi32(distance->last_texel));
}

WIDE void orr_plot_sprite(const Plot *plot, const OrrVertex corners[4])
{
    const Words lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    Quad quad = quad_of(corners, plot->box);
    int32_t area = quad.across.x * quad.down.y - quad.across.y * quad.down.x;
    if (area == 0 || quad.box.left >= quad.box.right)
        return;
    Distance u =
        distance_from(&quad, quad.down, area, corners[0].uv.x, corners[2].uv.x, plot->width);
    Distance v =
        distance_from(&quad, quad.across, -area, corners[0].uv.y, corners[2].uv.y, plot->height);
    uint32_t size = (uint32_t)most(area, -area), width = (uint32_t)(quad.box.right - quad.box.left);
    int32_t tint;
    memcpy(&tint, &corners[0].colour, sizeof tint);
    Halves tints = (Halves)_mm256_set1_epi32(tint);
    __m256i row_length = _mm256_set1_epi32(1 | plot->width << 16);
    const int *texels = (const int *)plot->texels;
    ptrdiff_t stride = plot->box.right - plot->box.left;
    OrrColour *corner = plot->pixels + (quad.box.left - plot->box.left);
    for (uint32_t x = 0; x < width; x += PLOT_LANES) {
        Words along = u.first + (lanes + x) * u.step_x, down = v.first + (lanes + x) * v.step_x;
        Words in_box = (Words)(lanes + x < width);
        for (int32_t y = quad.box.top - plot->box.top, end = quad.box.bottom - plot->box.top;
             y < end; y++) {
            __m256i *pixels = (__m256i *)(corner + y * stride + x);
            Words inside = (Words)((along < size) & (down < size)) & in_box;
            __m256i at = _mm256_madd_epi16(
                texel_at(&u, along) | _mm256_slli_epi32(texel_at(&v, down), 16), row_length);
            __m256i texel = _mm256_i32gather_epi32(texels, at, 4) & (__m256i)inside;
            _mm256_storeu_si256(pixels, laid_over(scaled(texel, tints & 255, tints >> 8),
                                                  _mm256_loadu_si256(pixels)));
            along += u.step_y;
            down += v.step_y;
        }
    }
}

bool orr_plot_is_possible(void)
{
    return __builtin_cpu_supports("avx2");
}

#else

void orr_plot_sprite(const Plot *plot, const OrrVertex corners[4])
{
    (void)plot;
    (void)corners;
    orr_abort(__func__, "this processor has no plotter");
}

bool orr_plot_is_possible(void)
{
    return false;
}

#endif
