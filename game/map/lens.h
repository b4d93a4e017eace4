/* How one frame turns positions into places on the screen. The view is parallel, with no
 * perspective. The anchor is subtracted in double before anything is scaled, so the picture holds
 * still however far from the star and however close the zoom. Any thread. */
#pragma once

#include <orrery/maths.h>

/* In canvas units, and in double because it can be far off the screen. */
typedef struct {
    double x, y;
} Spot;

typedef struct {
    OrrVec3 right, up, out; /* the screen's axes; `out` points at the viewer */
    OrrVec3 anchor;
    Spot anchor_spot;
    double units_per_au;
} Lens;

static inline Lens lens_facing(double tilt_rad, double turn_rad)
{
    double lean = sin(tilt_rad), flat = cos(tilt_rad), x = cos(turn_rad), y = sin(turn_rad);
    return (Lens){.right = {x, y, 0},
                  .up = {-y * flat, x * flat, lean},
                  .out = {y * lean, -x * lean, flat},
                  .units_per_au = 1};
}

/* What a difference of positions is on the screen. */
static inline Spot lens_span(const Lens *lens, OrrVec3 span_au)
{
    return (Spot){orr_vec3_dot(span_au, lens->right) * lens->units_per_au,
                  -orr_vec3_dot(span_au, lens->up) * lens->units_per_au};
}

static inline Spot lens_project(const Lens *lens, OrrVec3 position)
{
    Spot span = lens_span(lens, orr_vec3_sub(position, lens->anchor));
    return (Spot){lens->anchor_spot.x + span.x, lens->anchor_spot.y + span.y};
}

/* The position at `spot` that is `z_au` above the ecliptic. */
static inline OrrVec3 lens_unproject(const Lens *lens, Spot spot, double z_au)
{
    double across = (spot.x - lens->anchor_spot.x) / lens->units_per_au;
    double upward = (lens->anchor_spot.y - spot.y) / lens->units_per_au;
    OrrVec3 seen = orr_vec3_add(lens->anchor, orr_vec3_add(orr_vec3_scale(lens->right, across),
                                                           orr_vec3_scale(lens->up, upward)));
    return orr_vec3_add(seen, orr_vec3_scale(lens->out, (z_au - seen.z) / lens->out.z));
}

static inline double spot_distance(Spot a, Spot b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline Spot spot_between(Spot from, Spot to, double share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}
