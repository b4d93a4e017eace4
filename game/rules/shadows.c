#include "game/rules/shadows.h"
#include "game/content/astronomy.h"

/* Danjon's rule: Earth's air widens its shadow as if the planet were a hundredth larger. */
static const double AIR_WIDENING = 1.01, LEAST_AIR_BAR = 0.1;

static OrrVec3 place_km(const StarSystem *system, BodyId body, double time_s)
{
    return orr_vec3_scale(atlas_position(system, body, time_s), KM_PER_AU);
}

double globe_equator_km(const Body *body)
{
    return body->radius_km * (1 + body->look.flattening / 3);
}

Shadow shadow_cast(const StarSystem *system, BodyId star, BodyId caster, BodyId body, double time_s)
{
    OrrVec3 target = place_km(system, body, time_s);
    double delay_s = orr_vec3_distance(target, place_km(system, caster, time_s)) / LIGHT_KM_S;
    OrrVec3 blocker = place_km(system, caster, time_s - delay_s);
    OrrVec3 from_star = orr_vec3_sub(blocker, place_km(system, star, time_s));
    double reach = fmax(orr_vec3_length(from_star), 1);
    Shadow shadow = {.axis = orr_vec3_scale(from_star, 1 / reach)};
    shadow.behind = orr_vec3_dot(orr_vec3_sub(target, blocker), shadow.axis);
    shadow.centre = vector_blend(orr_vec3_sub(blocker, target), 1, shadow.axis, shadow.behind);

    const Body *solid = &system->bodies[caster];
    double radius =
        globe_equator_km(solid) * (solid->pressure_bar > LEAST_AIR_BAR ? AIR_WIDENING : 1);
    shadow.umbra_slope = (system->bodies[star].radius_km - radius) / reach;
    shadow.penumbra_slope = -(system->bodies[star].radius_km + radius) / reach;
    shadow.umbra = radius - shadow.umbra_slope * shadow.behind;
    shadow.penumbra = radius - shadow.penumbra_slope * shadow.behind;
    return shadow;
}

GlobeAxes globe_axes(const Body *body, double time_s)
{
    OrrVec3 pole = body->pole, node = {-pole.y, pole.x, 0};
    node = orr_vec3_length(node) > 1e-9 ? vector_unit(node) : (OrrVec3){1, 0, 0};
    double turns = body->rotation_hours != 0 ? time_s / 3600 / body->rotation_hours : 0;
    double sine, cosine;
    orr_sincos(body->prime_meridian_rad + TURN * fmod(turns, 1), &sine, &cosine);
    OrrVec3 meridian = vector_blend(node, cosine, vector_cross(pole, node), sine);
    return (GlobeAxes){meridian, vector_cross(pole, meridian), pole};
}

OrrVec3 globe_fix(const GlobeAxes *axes, OrrVec3 offset)
{
    return (OrrVec3){orr_vec3_dot(offset, axes->x), orr_vec3_dot(offset, axes->y),
                     orr_vec3_dot(offset, axes->z)};
}

OrrVec3 globe_unfix(const GlobeAxes *axes, OrrVec3 fixed)
{
    return vector_blend(vector_blend(axes->x, fixed.x, axes->y, fixed.y), 1, axes->z, fixed.z);
}

static OrrVec3 stretched(OrrVec3 vector, OrrVec3 pole, double factor)
{
    return vector_blend(vector, 1, pole, (factor - 1) * orr_vec3_dot(vector, pole));
}

/* Stretched along its pole the globe is a sphere, and the shadow's axis is still a line. */
Footprint shadow_footprint(const Shadow *shadow, const Body *body)
{
    double squash = 1 - body->look.flattening, radius = globe_equator_km(body);
    OrrVec3 axis = vector_unit(stretched(shadow->axis, body->pole, 1 / squash));
    OrrVec3 nearest = stretched(shadow->centre, body->pole, 1 / squash);
    nearest = vector_blend(nearest, 1, axis, -orr_vec3_dot(nearest, axis));
    double off = orr_vec3_length(nearest);
    OrrVec3 ground = off < radius
                         ? vector_blend(nearest, 1, axis, -sqrt(radius * radius - off * off))
                         : orr_vec3_scale(nearest, radius / off);
    ground = stretched(ground, body->pole, squash);
    double height = -orr_vec3_dot(ground, shadow->axis);
    return (Footprint){ground, fmax(off - radius, 0), shadow->umbra + shadow->umbra_slope * height,
                       shadow->penumbra + shadow->penumbra_slope * height};
}
