/* Each function follows the shader of its name line by line, and that has the reasons. A test holds
 * the two to the same picture. For looks alone: the bits differ between processors. The work is in
 * many short loops, since a processor overlaps the turns of a short one and waits on a long one. */
#include "game/map/raster/lanes.h"

#include <orrery/maths.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it is being declared. */
#define EACH_CHANNEL(c) _Pragma("GCC unroll 3") for (int c = 0; (c) < 3; (c)++)

/* NOLINTBEGIN(clang-analyzer-core.*): it cannot tell that the loops of a run are all as long. */

/* Where each pixel of a run is on a ball, and what is painted there. */
typedef struct {
    float x[RUN], y[RUN], z[RUN]; /* the way up */
    float from_centre[RUN], facing[RUN];
    float eastward[RUN]; /* how far the light is to the east */
    uint32_t ground[RUN];
} Ball;

ALWAYS_INLINE void find_ground(const Uniforms *is, const Run *run, bool is_round, Ball *ball)
{
    float longitudes[RUN], latitudes[RUN], per_girths[RUN];
    EACH_PIXEL(i, run) {
        Varyings at = varyings_at(run, i);
        Float3 nearest = turned(is->to_body, at.u, at.v, 0);
        float square = is_round ? at.u * at.u + at.v * at.v : float3_dot(nearest, nearest);
        ball->from_centre[i] = sqrtf(square);
        ball->facing[i] = sqrtf(at_least(1 - square, 0));
        ball->x[i] = nearest.x;
        ball->y[i] = nearest.y;
        ball->z[i] = nearest.z;
    }
    EACH_PIXEL(i, run) {
        float inward = 1 / at_least(ball->from_centre[i], 1);
        ball->x[i] = ball->x[i] * inward + is->to_body[2][0] * ball->facing[i];
        ball->y[i] = ball->y[i] * inward + is->to_body[2][1] * ball->facing[i];
        ball->z[i] = ball->z[i] * inward + is->to_body[2][2] * ball->facing[i];
    }
    EACH_PIXEL(i, run) {
        per_girths[i] = 1 / sqrtf(ball->x[i] * ball->x[i] + ball->y[i] * ball->y[i] + 1e-12f);
        ball->eastward[i] = (ball->x[i] * is->light[1] - ball->y[i] * is->light[0]) * per_girths[i];
    }
    EACH_PIXEL(i, run) {
        longitudes[i] = 0.5f + 0.5f * copysignf(arc_cosine(ball->x[i] * per_girths[i]), ball->y[i]);
        latitudes[i] = arc_cosine(ball->z[i]);
    }
    sample(run, is->surface, longitudes, latitudes, ball->ground);
}

/* The colours of a ball, and of what shows beyond its limb. */
typedef struct {
    float face[3][RUN], beyond[3][RUN];
} Shades;

ALWAYS_INLINE float cover_at(const Ball *ball, int32_t i, float sharpness)
{
    return saturated((1 - ball->from_centre[i]) * sharpness + 0.5f);
}

/* Most runs of a large ball hide what is beneath, and it is so throughout if it is at both ends. */
ALWAYS_INLINE bool store_if_solid(const Run *run, const Ball *ball, float sharpness,
                                  const Shades *shades)
{
    if (run->first.opacity < 1 || cover_at(ball, 0, sharpness) < 1 ||
        cover_at(ball, run->vectors * LANES - 1, sharpness) < 1)
        return false;
    EACH_PIXEL(i, run) {
        uint32_t pixel = 0xff000000u;
        EACH_CHANNEL(c)
            pixel |= (uint32_t)(int32_t)at_most(shades->face[c][i] * 255 + 0.5f, 255)
                     << (16 - 8 * c);
        run->pixels[i] = pixel;
    }
    return true;
}

ALWAYS_INLINE void blend_limb(const Run *run, const Ball *ball, float sharpness,
                              const Shades *shades)
{
    EACH_PIXEL(i, run) {
        float cover = cover_at(ball, i, sharpness), light[3];
        EACH_CHANNEL(c)
            light[c] = mixed(shades->beyond[c][i], shades->face[c][i], cover) * run->first.opacity;
        run->pixels[i] = laid_over(run->pixels[i], light, cover * run->first.opacity);
    }
}

ALWAYS_INLINE void cast_ring_shadow(const Uniforms *is, const Run *run, const Ball *ball,
                                    float *direct)
{
    float shares[RUN];
    uint32_t rings[RUN];
    int32_t is_touched = 0;
    EACH_PIXEL(i, run) {
        float height = ball->z[i] * is->ring_ray[2];
        float x = ball->x[i] - is->ring_ray[0] * height, y = ball->y[i] - is->ring_ray[1] * height;
        shares[i] = sqrtf(x * x + y * y) * is->ring_fit[0] + is->ring_fit[1];
        is_touched |= (shares[i] > 0) & (shares[i] < 1) & (height * is->light[2] < 0);
    }
    if (!is_touched)
        return;
    sample(run, is->ring_profile, shares, shares, rings); /* it has one row */
    EACH_PIXEL(i, run) {
        float blocked = channel_of(rings[i], 3) * is->ring_fit[2];
        direct[i] *= 1 - (ball->z[i] * is->light[2] < 0 ? 0.92f : 0) * blocked;
    }
}

ALWAYS_INLINE float glint_of(const Uniforms *is, Float3 up)
{
    float glint = at_least(dot_with(up, is->halfway), 0.5f); /* any less would underflow, slowly */
    glint *= glint * glint * glint;
    glint *= glint * glint * glint;
    return (glint * glint) * (glint * glint);
}

ALWAYS_INLINE Float3 up_at(const Ball *ball, int32_t i)
{
    return (Float3){ball->x[i], ball->y[i], ball->z[i]};
}

ALWAYS_INLINE float extra_at(const Ball *ball, int32_t i)
{
    return channel_of(ball->ground[i], 3) * 2 - 256 / 255.0f;
}

/* What falls on each pixel of a planet, in any colour. */
typedef struct {
    float sun[RUN], direct[RUN], dusk[RUN], haze[RUN], halo[RUN], glint[RUN], lamps[RUN];
} Lighting;

ALWAYS_INLINE void find_sunlight(const Uniforms *is, const Run *run, ShaderKind kind,
                                 const Ball *ball, Lighting *lit)
{
    float has_air = kind == SHADER_GLOBE_AIRLESS ? 0 : is->air_depth[0];
    EACH_PIXEL(i, run) {
        float sun = lit->sun[i] = dot_with(up_at(ball, i), is->light), direct = sun;
        if (kind == SHADER_GLOBE || kind == SHADER_GLOBE_AIRLESS)
            direct -= is->relief * extra_at(ball, i) * ball->eastward[i];
        lit->direct[i] =
            at_least(direct + 0.05f * has_air, 0) * eased(sun * (5.5f - 2.5f * has_air) + 0.28f);
    }
    EACH_PIXEL(i, run)
        lit->direct[i] *= mixed(1.15f / (0.6f * lit->direct[i] + 0.4f * ball->facing[i] + 0.12f),
                                0.5f + 0.68f * ball->facing[i], 0.45f + 0.5f * has_air);
}

ALWAYS_INLINE void find_air(const Uniforms *is, const Run *run, const Ball *ball, Lighting *lit)
{
    EACH_PIXEL(i, run) {
        float dusk = is->air_depth[0] * saturated(1 - lit->sun[i] * 4.5f),
              rim = 1 - ball->facing[i];
        float daylight = is->air_depth[0] * eased(lit->sun[i] * 1.28f + 0.36f);
        float high = saturated(1 - (ball->from_centre[i] - 1) * is->air_depth[1]);
        lit->dusk[i] = dusk * dusk;
        lit->haze[i] = daylight * daylight * (0.03f + 0.7f * rim * rim * rim);
        lit->halo[i] = daylight * 0.8f * high * high * high;
    }
}

ALWAYS_INLINE void find_sea_and_lamps(const Uniforms *is, const Run *run, const Ball *ball,
                                      Lighting *lit)
{
    EACH_PIXEL(i, run) {
        float extra = extra_at(ball, i) * (1 - is->relief);
        lit->glint[i] = glint_of(is, up_at(ball, i)) * at_least(-extra, 0);
        lit->lamps[i] = at_least(extra, 0) * extra * saturated(0.45f - lit->sun[i] * 5.5f);
    }
}

ALWAYS_INLINE void globe(const Uniforms *is, const Run *run, ShaderKind kind)
{
    static const float night[3] = {0.6f, 0.85f, 1.5f}, reddening[3] = {0, 0.3f, 0.45f},
                       sheen[3] = {0.17f, 0.18f, 0.15f}, lamps[3] = {1, 0.56f, 0.2f};
    const bool has_air = kind != SHADER_GLOBE_AIRLESS, has_all = kind == SHADER_GLOBE;
    Ball ball;
    Lighting lit;
    Shades shades;
    find_ground(is, run, false, &ball);
    find_sunlight(is, run, kind, &ball, &lit);
    if (kind == SHADER_GLOBE_RINGED)
        cast_ring_shadow(is, run, &ball, lit.direct);
    if (has_air)
        find_air(is, run, &ball, &lit);
    if (has_all)
        find_sea_and_lamps(is, run, &ball, &lit);
    EACH_CHANNEL(c) {
        EACH_PIXEL(i, run) {
            float paint = channel_of(ball.ground[i], c),
                  sunlight = is->light_colour[c] * lit.direct[i];
            sunlight *= has_air && c > 0 ? 1 - lit.dusk[i] * reddening[c] : 1;
            float light = (paint * paint + (has_all ? lit.glint[i] * sheen[c] : 0)) *
                          (sunlight + is->night_light * night[c]);
            light += has_all ? lamps[c] * lit.lamps[i] : 0;
            if (has_air)
                light = mixed(light, is->air[c] * is->air[c] * is->light_colour[c], lit.haze[i]);
            shades.face[c][i] = sqrtf(light);
        }
    }
    if (store_if_solid(run, &ball, is->radius_px, &shades))
        return;
    EACH_CHANNEL(c)
        EACH_PIXEL(i, run)
            shades.beyond[c][i] = has_air ? is->air[c] * lit.halo[i] : 0;
    blend_limb(run, &ball, is->radius_px, &shades);
}

ALWAYS_INLINE void star(const Uniforms *is, const Run *run)
{
    float heats[RUN], glare = is->glare, sharpness = 1 / (1 / is->radius_px + 0.3f * glare),
                      per_glow = 1 / (is->reach - 1);
    Ball ball;
    Shades shades;
    find_ground(is, run, true, &ball);
    EACH_PIXEL(i, run) {
        float facing = ball.facing[i], grain = channel_of(ball.ground[i], 0);
        float heat = grain * grain * (0.75f + 2.3f * facing * facing) +
                     channel_of(ball.ground[i], 1) * (1 - 0.7f * facing);
        heats[i] = mixed(heat, 1.6f + 3 * facing, glare);
    }
    EACH_CHANNEL(c) {
        EACH_PIXEL(i, run) {
            float tint = is->tint[c], heat = heats[i];
            float exposure = heat * (3.2f * tint * tint * tint +
                                     heat * (0.7f * tint * tint + 0.25f * glare + 0.2f * heat));
            shades.face[c][i] = 1 - 1 / (1 + exposure * (1 + exposure * (0.5f + 0.25f * exposure)));
        }
    }
    if (store_if_solid(run, &ball, sharpness, &shades))
        return;
    EACH_PIXEL(i, run) {
        float left = saturated((is->reach - ball.from_centre[i]) * per_glow),
              close = left * left * left;
        EACH_CHANNEL(c) {
            float tint = is->tint[c];
            float glow = tint * mixed(tint, 1, close * glare) + 0.25f * close * glare * (1 - tint);
            shades.beyond[c][i] = glow * close * (0.35f + 0.4f * close * close);
        }
    }
    blend_limb(run, &ball, sharpness, &shades);
}

/* To within 0.09, from its exponent. */
ALWAYS_INLINE float rough_log2(float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (float)bits * 0x1p-23f - 127;
}

ALWAYS_INLINE void rings(const Uniforms *is, const Run *run)
{
    float per_width = 1 / (is->rings[1] - is->rings[0]), per_pixel = 1 / is->pixel;
    float per_shadow = 1 / (0.05f + 3 * is->pixel), per_level = 1 / (float)is->ring_profile.height;
    float outwards[RUN], shares[RUN], levels[RUN];
    uint32_t profile[RUN];
    EACH_PIXEL(i, run) {
        Varyings at = varyings_at(run, i);
        float outward = outwards[i] = sqrtf(at.u * at.u + at.v * at.v);
        float step = at_least(fabsf(at.u * run->across.u + at.v * run->across.v),
                              fabsf(at.u * run->down.u + at.v * run->down.v)) /
                     at_least(outward, 1e-6f);
        shares[i] = (outward - is->rings[0]) * per_width;
        levels[i] =
            (rough_log2(step * per_width * (float)is->ring_profile.width) + 0.5f) * per_level;
    }
    sample(run, is->ring_profile, shares, levels, profile);
    EACH_PIXEL(i, run) {
        Varyings at = varyings_at(run, i);
        float outward = outwards[i], light[3];
        float edge =
            saturated(at_most(outward - is->rings[0], is->rings[1] - outward) * per_pixel + 0.5f);
        float along = at_most(at.u * is->light[0] + at.v * is->light[1], 0);
        float miss = outward * outward - along * along;
        float sun = at_least(saturated((miss - 1) * per_shadow + 0.5f), 0.07f);
        float opacity = channel_of(profile[i], 3) * is->rings[2] * edge * at.opacity;
        EACH_CHANNEL(c)
            light[c] = channel_of(profile[i], c) * is->light_colour[c] * sun * opacity;
        run->pixels[i] = laid_over(run->pixels[i], light, opacity);
    }
}

ALWAYS_INLINE float covered(float radius, float apart)
{
    float across = (apart * apart + 1 - radius * radius) / at_least(2 * apart, 1e-6f);
    float share = arc_cosine(across) + radius * radius * arc_cosine((apart - across) / radius) -
                  apart * sqrtf(at_least(1 - across * across, 0)) * (float)(1 / ORR_PI);
    share = apart <= fabsf(1 - radius) ? radius * radius : share;
    return saturated(apart >= 1 + radius ? 0 : share);
}

ALWAYS_INLINE void eclipse(const Uniforms *is, const Run *run)
{
    float heights[RUN], radii[RUN], aparts[RUN], squares[RUN];
    int32_t is_touched = 0;
    EACH_PIXEL(i, run) {
        Varyings at = varyings_at(run, i);
        Float3 nearest = turned(is->to_body, at.u, at.v, 0);
        float square = squares[i] = float3_dot(nearest, nearest);
        Float3 ground = turned(is->to_body, at.u, at.v, sqrtf(at_least(1 - square, 0)));
        ground.z *= is->polar_radius;
        float height = heights[i] = dot_with(ground, is->light);
        Float3 off = {ground.x - is->light[0] * height - is->centre[0],
                      ground.y - is->light[1] * height - is->centre[1],
                      ground.z - is->light[2] * height - is->centre[2]};
        float per_star = 1 / (is->discs[0] + is->discs[1] * height);
        radii[i] = (is->discs[2] + is->discs[3] * height) * per_star;
        aparts[i] = sqrtf(float3_dot(off, off)) * per_star;
        is_touched |= aparts[i] < 1 + radii[i];
    }
    if (!is_touched)
        return; /* a moon's shadow is mostly small */
    EACH_PIXEL(i, run) {
        /* Between the powers 0.5 and 0.75, for the shader's 0.7. */
        float root = sqrtf(1 - covered(radii[i], aparts[i])), light[3];
        float dark = 1 - root * (0.18f + 0.82f * sqrtf(root)),
              opacity = varyings_at(run, i).opacity;
        dark *= eased((heights[i] + 0.14f) * (1 / 0.12f)) *
                saturated((1 - sqrtf(squares[i])) * is->radius_px + 0.5f);
        EACH_CHANNEL(c)
            light[c] = is->glow[c] * dark * dark * dark * eased((heights[i] + 0.1f) * (1 / 0.7f)) *
                       opacity;
        run->pixels[i] = laid_over(run->pixels[i], light, is->glow[3] * dark * opacity);
    }
}

/* A streak, a glow or a disc. */
ALWAYS_INLINE void one_colour(const Uniforms *is, const Run *run, ShaderKind kind)
{
    EACH_PIXEL(i, run) {
        Varyings at = varyings_at(run, i);
        float across = at.u / at_least(at.v, 1e-6f), soft = at_least(1 - across * across, 0);
        float inside = 1 - sqrtf(at.u * at.u + at.v * at.v), left = at_least(inside, 0);
        float share =
            at.opacity * (kind == SHADER_STREAK ? soft * soft * soft
                          : kind == SHADER_GLOW ? left * left * (0.4f + 0.6f * left)
                                                : saturated(inside * is->radius_px + 0.5f));
        float light[3] = {run->colour.x * share, run->colour.y * share, run->colour.z * share};
        run->pixels[i] = laid_over(run->pixels[i], light, kind == SHADER_DISC ? share : 0);
    }
}

/* Each call has a constant kind, and so becomes a loop without what that kind lacks. */
ALWAYS_INLINE void shade_run(ShaderKind kind, const Uniforms *is, const Run *run)
{
    switch (kind) {
    case SHADER_GLOBE: globe(is, run, SHADER_GLOBE); break;
    case SHADER_GLOBE_AIRLESS: globe(is, run, SHADER_GLOBE_AIRLESS); break;
    case SHADER_GLOBE_SMOOTH: globe(is, run, SHADER_GLOBE_SMOOTH); break;
    case SHADER_GLOBE_RINGED: globe(is, run, SHADER_GLOBE_RINGED); break;
    case SHADER_RINGS: rings(is, run); break;
    case SHADER_STAR: star(is, run); break;
    case SHADER_STREAK: one_colour(is, run, SHADER_STREAK); break;
    case SHADER_ECLIPSE: eclipse(is, run); break;
    case SHADER_GLOW: one_colour(is, run, SHADER_GLOW); break;
    case SHADER_DISC: one_colour(is, run, SHADER_DISC); break;
    }
}

ALWAYS_INLINE void shade(ShaderKind kind, const Uniforms *uniforms, const Span *span)
{
    /* A copy of its own, or no uniform that is read under a condition could be loaded ahead. */
    const Uniforms is = *uniforms;
    Run run = {NULL,
               0,
               span->first,
               span->across,
               span->down,
               float3_scale((Float3){span->colour.r, span->colour.g, span->colour.b}, 1 / 255.0f)};
    for (int32_t done = 0; done < span->count; done += RUN) {
        int32_t count = span->count - done < RUN ? span->count - done : RUN;
        size_t size = (size_t)count * sizeof *span->pixels;
        uint32_t padded[RUN];
        run.vectors = (count + LANES - 1) / LANES;
        run.pixels = count % LANES ? padded : span->pixels + done;
        if (run.pixels == padded) {
            memset(padded + (run.vectors - 1) * LANES, 0, LANES * sizeof *padded);
            memcpy(padded, span->pixels + done, size);
        }
        shade_run(kind, &is, &run);
        if (run.pixels == padded)
            memcpy(span->pixels + done, padded, size);
        run.first = varyings_at(&run, RUN);
    }
}

/* NOLINTEND(clang-analyzer-core.*) */

static void shade_portably(ShaderKind kind, const Uniforms *uniforms, const Span *span)
{
    shade(kind, uniforms, span);
}

#if defined(__x86_64__)
__attribute__((target("avx2,fma"))) static void
shade_with_avx2(ShaderKind kind, const Uniforms *uniforms, const Span *span)
{
    shade(kind, uniforms, span);
}

__attribute__((target("avx512f,avx512dq,avx512bw,avx512vl,fma"))) static void
shade_with_avx512(ShaderKind kind, const Uniforms *uniforms, const Span *span)
{
    shade(kind, uniforms, span);
}
#endif

KernelFn *kernels_choose(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        return shade_with_avx512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return shade_with_avx2;
#endif
    return shade_portably;
}
