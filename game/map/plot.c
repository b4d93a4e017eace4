/* Dots, halos and smooth lines in a picture in memory. One thread at a time. */
#include "game/map/plot.h"
#include "game/map/bodies/noise.h"

#include <stdlib.h>

enum { CURVE_PIECES = 24, CURVE_DEPTH = 40, HALO_STEPS = 4096 };

static const double CURVE_ERROR_PX = 0.12, MARGIN_PX = 8;

bool plot_resize(Plot *plot, int32_t width, int32_t height, float scale)
{
    if (plot->width == width && plot->height == height && plot->scale == scale)
        return false;
    free(plot->pixels);
    *plot =
        (Plot){orr_alloc((size_t)width * (size_t)height, sizeof(uint32_t)), width, height, scale};
    return true;
}

/* The pixel that holds `value`, kept from 0 to `limit`. */
static int32_t pixel_within(double value, int32_t limit)
{
    return value > 0 ? (value < limit ? (int32_t)value : limit) : 0;
}

void plot_dot(const Plot *plot, Spot centre, float radius, OrrColour colour)
{
    double x = centre.x * plot->scale, y = centre.y * plot->scale;
    float reach = radius * plot->scale + 0.5f;
    int32_t left = pixel_within(x - reach, plot->width),
            right = pixel_within(x + reach + 1, plot->width);
    int32_t bottom = pixel_within(y + reach + 1, plot->height);
    for (int32_t row = pixel_within(y - reach, plot->height); row < bottom; row++) {
        for (int32_t column = left; column < right; column++) {
            float dx = (float)(column + 0.5 - x), dy = (float)(row + 0.5 - y);
            float cover = clamped(reach - sqrtf(dx * dx + dy * dy), 0, 1);
            plot_blend(plot->pixels + row * plot->width + column, plot_ink(colour),
                       (uint32_t)(cover * colour.a));
        }
    }
}

static inline uint32_t darker(uint32_t a, uint32_t b)
{
    return (a & 0xff00) < (b & 0xff00) ? a : b;
}

/* A pixel that is much brighter than one near it is drawn toward that one, which takes out specks
 * and lines but leaves a glow whole. */
void plot_hush(const Plot *plot, OrrRect rect, float opacity)
{
    int32_t near = (int32_t)(2 * plot->scale) + 1, below = near * plot->width;
    int32_t left = pixel_within(rect.x * plot->scale - 1, plot->width),
            top = pixel_within(rect.y * plot->scale, plot->height);
    int32_t right = pixel_within((rect.x + rect.width) * plot->scale + 2, plot->width - near);
    int32_t bottom = pixel_within((rect.y + rect.height) * plot->scale, plot->height - near);
    for (int32_t y = top; y < bottom; y++) {
        for (uint32_t *pixel = plot->pixels + y * plot->width + left;
             pixel < plot->pixels + y * plot->width + right; pixel++) {
            uint32_t dark = darker(pixel[near], darker(pixel[below], pixel[below + near]));
            if ((*pixel & 0xff00) > (dark & 0xff00) + 0xa00)
                plot_blend(pixel, dark, (uint32_t)(256 * opacity));
        }
    }
}

/* Light by the square of the distance, in two roundings. Pixels take them in a chequer, or so dark
 * a slope would show its steps. */
typedef struct {
    uint32_t light[2][HALO_STEPS + 1];
    int32_t steps;
} Falloff;

static void fill_falloff(Falloff *falloff, float inner_share, OrrColour colour)
{
    for (int32_t i = 0; i <= falloff->steps; i++) {
        float out = (sqrtf((float)i / (float)falloff->steps) - inner_share) / (1 - inner_share);
        out = clamped(out, 0, 1);
        float strength = (1 - out) * (1 - out) / (1 + 14 * out) * (float)colour.a / 255;
        for (int grain = 0; grain < 2; grain++) {
            float rounding = grain ? 0.75f : 0.25f;
            falloff->light[grain][i] = (uint32_t)(int32_t)(colour.r * strength + rounding) << 16 |
                                       (uint32_t)(int32_t)(colour.g * strength + rounding) << 8 |
                                       (uint32_t)(int32_t)(colour.b * strength + rounding);
        }
    }
}

static inline int32_t falloff_step(float dx, float dy, float steps_per_square, float steps)
{
    float step = (dx * dx + dy * dy) * steps_per_square;
    return (int32_t)(step < steps ? step : steps);
}

void plot_halo(const Plot *plot, Halo halo)
{
    double x = halo.centre.x * plot->scale, y = halo.centre.y * plot->scale,
           reach = halo.outer * plot->scale;
    if (!halo.colour.a || !(reach > 0) || x < -reach || y < -reach || x > plot->width + reach ||
        y > plot->height + reach)
        return;
    Falloff falloff;
    falloff.steps = (int32_t)fmin(reach * reach + 1, HALO_STEPS);
    fill_falloff(&falloff, (float)(halo.inner / halo.outer), halo.colour);
    float steps = (float)falloff.steps, per_square = (float)(steps / (reach * reach));
    int32_t bottom = pixel_within(y + reach + 1, plot->height);
    for (int32_t row = pixel_within(y - reach, plot->height); row < bottom; row++) {
        float dy = (float)(row + 0.5 - y), half = sqrtf(fmaxf((float)(reach * reach) - dy * dy, 0));
        const uint32_t *even = falloff.light[row & 1], *odd = falloff.light[~row & 1];
        int32_t right = pixel_within(x + half + 1, plot->width - 1);
        uint32_t *pixels = plot->pixels + row * plot->width;
        for (int32_t column = pixel_within(x - half, plot->width) & ~1; column < right;
             column += 2) {
            float dx = (float)column + (float)(0.5 - x);
            plot_add_pair(pixels + column, even[falloff_step(dx, dy, per_square, steps)],
                          odd[falloff_step(dx + 1, dy, per_square, steps)]);
        }
    }
}

/* Narrows the shares of a line to those for which `start + share * span` is from 0 to `limit`. */
static bool clip_axis(double start, double span, double limit, double *first, double *last)
{
    if (span == 0)
        return start > -MARGIN_PX && start < limit + MARGIN_PX;
    double enters = (-MARGIN_PX - start) / span, leaves = (limit + MARGIN_PX - start) / span;
    *first = fmax(*first, fmin(enters, leaves));
    *last = fmin(*last, fmax(enters, leaves));
    return *first < *last;
}

/* A clipped line, in pixels, along whichever axis it is longer in. */
typedef struct {
    float start, end, side_start, side_end;
    int32_t limit, side_limit, stride, side_stride;
    float opacity_start, opacity_end, travelled_start, travelled_end;
} Run;

static void draw_run(const Plot *plot, const Stroke *stroke, const Run *run)
{
    float per_step = 1 / (run->end - run->start),
          slope = (run->side_end - run->side_start) * per_step;
    float half = 0.5f * stroke->width * plot->scale * sqrtf(1 + slope * slope);
    float dash = stroke->dash * plot->scale;
    uint32_t ink = plot_ink(stroke->colour);
    /* Each column belongs to the line that holds its centre, so joints are not drawn twice. */
    int32_t last = pixel_within(fmaxf(run->start, run->end) + 0.5f, run->limit);
    for (int32_t i = pixel_within(fminf(run->start, run->end) + 0.5f, run->limit); i < last; i++) {
        float share = clamped(((float)i + 0.5f - run->start) * per_step, 0, 1);
        float opacity = mixed(run->opacity_start, run->opacity_end, share) * stroke->colour.a;
        if (dash > 0) {
            float turns = mixed(run->travelled_start, run->travelled_end, share) / dash;
            float from_middle = fabsf(turns - (float)(int32_t)turns - 0.5f) * dash;
            opacity *= clamped(0.27f * dash - from_middle + 0.5f, 0, 1);
        }
        float middle = mixed(run->side_start, run->side_end, share);
        float low = middle - half, high = middle + half;
        int32_t beyond = pixel_within(high + 1, run->side_limit);
        for (int32_t side = pixel_within(low, run->side_limit); side < beyond; side++) {
            float cover = clamped(high - (float)side, 0, 1) - clamped(low - (float)side, 0, 1);
            plot_blend(plot->pixels + i * run->stride + side * run->side_stride, ink,
                       (uint32_t)(int32_t)(cover * opacity));
        }
    }
}

void plot_line(const Plot *plot, Stroke *stroke, Spot from, Spot to, float from_opacity,
               float to_opacity)
{
    from = (Spot){from.x * plot->scale, from.y * plot->scale};
    to = (Spot){to.x * plot->scale, to.y * plot->scale};
    double length = spot_distance(from, to), travelled = stroke->travelled_px, first = 0, last = 1;
    if (!(length > 1e-3 && isfinite(length)))
        return;
    stroke->travelled_px += length;
    if (!clip_axis(from.x, to.x - from.x, plot->width, &first, &last) ||
        !clip_axis(from.y, to.y - from.y, plot->height, &first, &last))
        return;
    Spot start = spot_between(from, to, first), end = spot_between(from, to, last);
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    Run run = steep
                  ? (Run){(float)start.y, (float)end.y, (float)start.x,        (float)end.x,
                          plot->height,   plot->width,  .stride = plot->width, .side_stride = 1}
                  : (Run){(float)start.x, (float)end.x, (float)start.y, (float)end.y,
                          plot->width,    plot->height, .stride = 1,    .side_stride = plot->width};
    run.opacity_start = clamped(mixed(from_opacity, to_opacity, (float)first), 0, 1);
    run.opacity_end = clamped(mixed(from_opacity, to_opacity, (float)last), 0, 1);
    if (stroke->dash > 0) {
        run.travelled_start = (float)fmod(travelled + first * length, stroke->dash * plot->scale);
        run.travelled_end = run.travelled_start + (float)((last - first) * length);
    }
    if (run.start != run.end)
        draw_run(plot, stroke, &run);
}

typedef struct {
    double along;
    Spot spot;
} Knot;

static Knot knot_at(const Curve *curve, double along)
{
    return (Knot){along, curve->at(curve->context, along)};
}

static bool might_show(const Plot *plot, Spot a, Spot b, double margin)
{
    margin += MARGIN_PX;
    double right = (double)plot->width / plot->scale + margin;
    double bottom = (double)plot->height / plot->scale + margin;
    return (a.x > -margin || b.x > -margin) && (a.y > -margin || b.y > -margin) &&
           (a.x < right || b.x < right) && (a.y < bottom || b.y < bottom);
}

static void draw_piece(const Plot *plot, Stroke *stroke, const Curve *curve, Knot from, Knot to,
                       int depth)
{
    Knot middle = knot_at(curve, (from.along + to.along) / 2);
    double bulge = spot_distance(middle.spot, spot_between(from.spot, to.spot, 0.5));
    if (!might_show(plot, from.spot, to.spot, 3 * bulge)) {
        stroke->travelled_px += spot_distance(from.spot, to.spot) * plot->scale;
    } else if (bulge * plot->scale > 4 * CURVE_ERROR_PX && depth < CURVE_DEPTH) {
        draw_piece(plot, stroke, curve, from, middle, depth + 1);
        draw_piece(plot, stroke, curve, middle, to, depth + 1);
    } else {
        /* Halving a piece quarters its bulge. */
        float start = curve->opacity ? curve->opacity(curve->context, from.along) : 1;
        float end = curve->opacity ? curve->opacity(curve->context, to.along) : 1;
        plot_line(plot, stroke, from.spot, middle.spot, start, (start + end) / 2);
        plot_line(plot, stroke, middle.spot, to.spot, (start + end) / 2, end);
    }
}

void plot_curve(const Plot *plot, Stroke *stroke, const Curve *curve)
{
    Knot from = knot_at(curve, curve->from);
    for (int i = 1; i <= CURVE_PIECES; i++) {
        Knot to = knot_at(curve, curve->from + (curve->to - curve->from) * i / CURVE_PIECES);
        draw_piece(plot, stroke, curve, from, to, 0);
        from = to;
    }
}
