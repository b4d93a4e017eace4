/* Points, rectangles and transforms in a plane with y down. Angles are radians from +x toward +y,
 * so clockwise. These use the C library's trigonometry, which differs between processors: rules
 * that must replay exactly use <orrery/maths.h>. Any thread. */
#pragma once

#include <orrery/base.h>

#include <math.h>

ORR_BEGIN_DECLS

typedef struct {
    float x, y;
} OrrVec2;

/* The same as a compound literal, which C++ lacks. */
static inline OrrVec2 orr_vec2(float x, float y)
{
    OrrVec2 vector = {x, y};
    return vector;
}

/* `a` plus `b`. */
static inline OrrVec2 orr_vec2_add(OrrVec2 a, OrrVec2 b)
{
    return orr_vec2(a.x + b.x, a.y + b.y);
}

/* `a` less `b`. */
static inline OrrVec2 orr_vec2_sub(OrrVec2 a, OrrVec2 b)
{
    return orr_vec2(a.x - b.x, a.y - b.y);
}

/* `factor` times as long. */
static inline OrrVec2 orr_vec2_scale(OrrVec2 vector, float factor)
{
    return orr_vec2(vector.x * factor, vector.y * factor);
}

/* From the origin. */
static inline float orr_vec2_length(OrrVec2 vector)
{
    return sqrtf(vector.x * vector.x + vector.y * vector.y);
}

/* In a straight line. */
static inline float orr_vec2_distance(OrrVec2 a, OrrVec2 b)
{
    return orr_vec2_length(orr_vec2_sub(a, b));
}

/* `a` at 0 and `b` at 1. */
static inline OrrVec2 orr_vec2_mix(OrrVec2 a, OrrVec2 b, float share)
{
    return orr_vec2(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

/* Moves by at most `most`, and stops on arriving. With `most` at or below 0 it stays. */
static inline OrrVec2 orr_vec2_toward(OrrVec2 from, OrrVec2 to, float most)
{
    return most > 0 ? orr_vec2_mix(from, to, most / fmaxf(orr_vec2_distance(from, to), most))
                    : from;
}

typedef struct {
    float x, y, width, height;
} OrrRect;

/* The left and top edges are inside; the right and bottom are not. */
static inline bool orr_rect_contains(OrrRect rect, OrrVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* Two that only touch do not overlap. */
static inline bool orr_rect_overlaps(OrrRect a, OrrRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* The point in the rectangle, or on its edge, that is nearest to `point`. */
static inline OrrVec2 orr_rect_nearest(OrrRect rect, OrrVec2 point)
{
    return orr_vec2(fminf(fmaxf(point.x, rect.x), rect.x + rect.width),
                    fminf(fmaxf(point.y, rect.y), rect.y + rect.height));
}

/* Where the origin and the two unit vectors end up. Any affine transform can be written so. */
typedef struct {
    OrrVec2 x_axis, y_axis, origin;
} OrrTransform;

/* Scales, then turns, then moves the origin to `at`. A scale below 0 mirrors. */
static inline OrrTransform orr_transform(OrrVec2 at, float rotation_rad, float scale_x,
                                         float scale_y)
{
    float cosine = cosf(rotation_rad), sine = sinf(rotation_rad);
    OrrTransform transform = {
        {cosine * scale_x, sine * scale_x}, {-sine * scale_y, cosine * scale_y}, at};
    return transform;
}

/* For a direction or an offset, which the origin does not affect. */
static inline OrrVec2 orr_transform_vector(OrrTransform transform, OrrVec2 vector)
{
    return orr_vec2_add(orr_vec2_scale(transform.x_axis, vector.x),
                        orr_vec2_scale(transform.y_axis, vector.y));
}

/* Where a point ends up. */
static inline OrrVec2 orr_transform_point(OrrTransform transform, OrrVec2 point)
{
    return orr_vec2_add(orr_transform_vector(transform, point), transform.origin);
}

/* Does `inner` first, and then `outer`. */
static inline OrrTransform orr_transform_combine(OrrTransform outer, OrrTransform inner)
{
    OrrTransform both = {orr_transform_vector(outer, inner.x_axis),
                         orr_transform_vector(outer, inner.y_axis),
                         orr_transform_point(outer, inner.origin)};
    return both;
}

/* The transform that undoes it. All zero, for one that flattens the plane. */
static inline OrrTransform orr_transform_invert(OrrTransform transform)
{
    OrrVec2 x = transform.x_axis, y = transform.y_axis;
    float area = x.x * y.y - x.y * y.x, share = area != 0 ? 1 / area : 0;
    OrrTransform inverse = {{y.y * share, -x.y * share}, {-y.x * share, x.x * share}, {0, 0}};
    inverse.origin = orr_vec2_scale(orr_transform_vector(inverse, transform.origin), -1);
    return inverse;
}

ORR_END_DECLS
