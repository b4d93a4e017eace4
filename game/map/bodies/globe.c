/* Gives the shaders in shaders/ a body's axes, light and textures, and meshes that hug it, since on
 * software GL every pixel that a shader runs for is paid for. Main thread only. */
#include "game/map/bodies/globe.h"
#include "game/map/bodies/paint.h"
#include "game/rules/colony.h"

#include <orrery/random.h>

#include <cglm/mat3.h>
#include <stdlib.h>
#include <string.h>

enum {
    RIM_LIMIT = 64,
    RING_SEGMENTS = 16,
    PROFILE_WIDTH = 1024,
    SHADOW_WIDTH = 128,
    SHARED_UNIFORMS = 3
};

static const float TURN = (float)(2 * ORR_PI);
/* Below this radius a body's gravity is too weak to make it round. */
static const double LUMPY_KM = 190;

static Skin make_ring_profile(OrrGfx *gfx, bool dense, int32_t width)
{
    OrrColour texels[PROFILE_WIDTH] = {0};
    int32_t run = PROFILE_WIDTH / width;
    for (int32_t i = 0; i < width; i++) {
        Float3 colour = {0};
        float density = 0;
        for (int32_t fine = i * run; fine < (i + 1) * run; fine++)
            density += paint_ring((float)fine / PROFILE_WIDTH, dense, &colour) / (float)run;
        /* The ends are clear, so that beyond them the rings cast no shadow. */
        density *= i > 0 && i + 1 < width;
        texels[i] = (OrrColour){(uint8_t)(255 * clamped(colour.x, 0, 1)),
                                (uint8_t)(255 * clamped(colour.y, 0, 1)),
                                (uint8_t)(255 * clamped(colour.z, 0, 1)), (uint8_t)(255 * density)};
    }
    OrrTextureDef def = {.width = width, .height = 1, .pixels = texels, .mipmaps = run == 1};
    return (Skin){orr_texture_create(gfx, &def),
                  .texels = def.mipmaps ? texels_create_mipmapped(texels, width)
                                        : texels_create(texels, width, 1, false)};
}

Globes globes_create(OrrGfx *gfx, const OrrMods *mods, OrrThreads *threads)
{
    Shading shading = shading_create(gfx, mods);
    return (Globes){.gfx = gfx,
                    .surfaces = surfaces_create(gfx, mods, threads, shading.prefers_raster),
                    .shading = shading,
                    .ring_profiles = {make_ring_profile(gfx, false, PROFILE_WIDTH),
                                      make_ring_profile(gfx, true, PROFILE_WIDTH)},
                    .ring_shadow = make_ring_profile(gfx, true, SHADOW_WIDTH)};
}

static void destroy_profile(OrrGfx *gfx, Skin profile)
{
    orr_texture_destroy(gfx, profile.texture);
    free(profile.texels.padded);
}

void globes_destroy(Globes *globes)
{
    surfaces_destroy(globes->surfaces);
    shading_destroy(&globes->shading);
    destroy_profile(globes->gfx, globes->ring_shadow);
    for (size_t i = 0; i < ORR_COUNT(globes->ring_profiles); i++)
        destroy_profile(globes->gfx, globes->ring_profiles[i]);
}

static bool has_rings(const Body *body)
{
    return body->look.ring_outer_km > body->look.ring_inner_km && body->look.ring_opacity > 0;
}

float globe_extent(const Body *body)
{
    bool striking = has_rings(body) && body->look.ring_opacity > 0.5;
    return striking ? fmaxf((float)(body->look.ring_outer_km / body->radius_km), 1) : 1;
}

DeepColour star_deep_colour(const Body *star)
{
    DeepColour deep;
    for (int i = 0; i < 3; i++)
        deep.rgb[i] = pow(star->look.colour[i], 1.5) * fmax(star->look.second_colour[i], 0.05);
    double most = fmax(fmax(deep.rgb[0], deep.rgb[1]), fmax(deep.rgb[2], 1e-6));
    for (int i = 0; i < 3; i++)
        deep.rgb[i] = fmax(deep.rgb[i] / most, 0.08);
    return deep;
}

/* What the steps of drawing one globe share. */
typedef struct {
    Globes *globes;
    const Globe *globe;
    mat3 to_body;   /* from the screen's axes: right, up, out */
    mat3 to_sphere; /* the same, with the body stretched along its pole until it is round */
    vec3 light, light_colour, rings;
    float radius_px, stretch;
    uint32_t seed;
    OrrColour fade;
    Skin ring_profile, skin;
    Body world; /* with the air that it now has */
} Drawing;

static OrrVec3 cross(OrrVec3 a, OrrVec3 b)
{
    return (OrrVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static void find_axes(Drawing *drawing)
{
    const Globe *globe = drawing->globe;
    OrrVec3 pole = orr_vec3_length(globe->body->pole) > 0 ? globe->body->pole : (OrrVec3){0, 0, 1};
    OrrVec3 node = {-pole.y, pole.x, 0};
    double length = orr_vec3_length(node);
    node = length > 1e-9 ? orr_vec3_scale(node, 1 / length) : (OrrVec3){1, 0, 0};
    OrrVec3 meridian = orr_vec3_add(orr_vec3_scale(node, cos(globe->spin_rad)),
                                    orr_vec3_scale(cross(pole, node), sin(globe->spin_rad)));
    OrrVec3 body[3] = {meridian, cross(pole, meridian), pole};
    OrrVec3 screen[3] = {globe->lens->right, globe->lens->up, globe->lens->out};
    for (int axis = 0; axis < 3; axis++) {
        for (int column = 0; column < 3; column++)
            drawing->to_body[column][axis] = (float)orr_vec3_dot(screen[column], body[axis]);
        drawing->light[axis] = (float)orr_vec3_dot(globe->toward_light, body[axis]);
    }
    glm_mat3_copy(drawing->to_body, drawing->to_sphere);
    float *eye = drawing->to_sphere[2];
    eye[2] *= drawing->stretch;
    glm_vec3_normalize(eye);
    for (int column = 0; column < 2; column++) {
        float *across = drawing->to_sphere[column];
        across[2] *= drawing->stretch;
        glm_vec3_muladds(eye, -glm_vec3_dot(across, eye), across);
    }
}

static OrrUniform vector_uniform(const char *name, const float *values, size_t count)
{
    OrrUniform uniform = {.name = name};
    memcpy(uniform.value, values, count * sizeof(float));
    return uniform;
}

/* A fan out to `reach` radii. Moving its rim while the uv stay on the circle makes a lumpy body. */
static uint32_t build_fan(Drawing *drawing, float reach, OrrVertex *vertices)
{
    const Globe *globe = drawing->globe;
    bool lumpy = globe->body->radius_km < LUMPY_KM && globe->body->kind != BODY_STAR;
    uint32_t sides = drawing->radius_px < 14 ? 6 : lumpy ? RIM_LIMIT : 16;
    reach /= cosf(TURN / 2 / (float)sides);
    for (uint32_t i = 0; i < sides; i++) {
        float angle = TURN * (float)i / (float)sides, radius = globe->radius;
        OrrVec2 uv = {reach * cosf(angle), reach * sinf(angle)};
        if (lumpy) {
            vec3 limb;
            glm_mat3_mulv(drawing->to_body, (vec3){cosf(angle), sinf(angle), 0}, limb);
            Float3 at = {limb[0] * 0.9f, limb[1] * 0.9f, limb[2] * 0.9f};
            radius *=
                0.84f + 0.2f * limb[0] * limb[0] + 0.13f * noise_layers(at, drawing->seed, 3, 0.4f);
        }
        OrrVertex rim = {
            {globe->centre.x + uv.x * radius, globe->centre.y - uv.y * radius}, uv, drawing->fade};
        vertices[3 * i] = (OrrVertex){globe->centre, {0, 0}, drawing->fade};
        vertices[3 * i + 1] = vertices[(3 * i + 3 * sides - 1) % (3 * sides)] = rim;
    }
    return 3 * sides;
}

static void find_skin(Drawing *drawing)
{
    const Globe *globe = drawing->globe;
    const Body *body = globe->body;
    Greening greening = {0};
    drawing->world = *body;
    if (globe->site && globe->site->is_altered) {
        colony_world(globe->system, globe->site, &drawing->world);
        greening = greening_of(body, &drawing->world);
        greening_tint_air(greening, &drawing->world);
    }
    int32_t widest = drawing->globes->widest_skin * (body->look.map[0] ? 2 : 1);
    int32_t width = (int32_t)fminf(drawing->radius_px * 5.5f, fminf((float)widest, 2048));
    drawing->skin = surfaces_get(drawing->globes->surfaces, body, greening, drawing->seed, width,
                                 !drawing->globes->shading.plot);
}

/* Draws the fan with the given uniforms, which leave room for those that every body has. */
static void draw_ball(Drawing *drawing, ShaderKind kind, float reach, OrrUniform *uniforms,
                      uint32_t count)
{
    Globes *globes = drawing->globes;
    uniforms[0] = (OrrUniform){"surface", .texture = drawing->skin.texture};
    uniforms[1] = vector_uniform("to_body", (const float *)drawing->to_sphere, 9);
    uniforms[2] = (OrrUniform){"radius_px", .value = {drawing->radius_px}};

    OrrVertex vertices[3 * RIM_LIMIT];
    shading_draw(&globes->shading,
                 &(Shaded){kind, uniforms, count, vertices, build_fan(drawing, reach, vertices),
                           drawing->skin.texels, globes->ring_shadow.texels});
}

/* Streamers, longest about the equator, that stay with the star as the camera goes round it. */
static void draw_corona(Drawing *drawing, OrrColour colour)
{
    enum { SPOKES = 160 };
    const Globe *globe = drawing->globe;
    OrrVertex spokes[SPOKES + 1][2], vertices[6 * SPOKES];
    for (int i = 0; i <= SPOKES; i++) {
        float angle = TURN * (float)(i % SPOKES) / SPOKES, x = cosf(angle), y = sinf(angle);
        OrrVec3 way =
            orr_vec3_add(orr_vec3_scale(globe->lens->right, x), orr_vec3_scale(globe->lens->up, y));
        Float3 at = {(float)way.x * 2.2f, (float)way.y * 2.2f, (float)way.z * 2.2f};
        float streamer = clamped(
            0.6f + 0.5f * noise_layers(at, drawing->seed, 4, 0.62f) - 0.06f * at.z * at.z, 0, 1);
        const float radii[] = {0.99f, 1.3f + 0.6f * streamer};
        for (int end = 0; end < 2; end++)
            spokes[i][end] = (OrrVertex){{globe->centre.x + x * radii[end] * globe->radius,
                                          globe->centre.y - y * radii[end] * globe->radius},
                                         {end ? 1 : 0.5f, 1},
                                         orr_fade(colour, 0.55f + 0.45f * streamer)};
    }
    for (int i = 0; i < SPOKES; i++) {
        OrrVertex *quad = &vertices[6 * i];
        quad[0] = quad[3] = spokes[i][0];
        quad[1] = spokes[i][1];
        quad[2] = quad[4] = spokes[i + 1][1];
        quad[5] = spokes[i + 1][0];
    }
    shading_draw(&drawing->globes->shading, &(Shaded){SHADER_STREAK, .vertices = vertices,
                                                      .vertex_count = ORR_COUNT(vertices)});
}

static void draw_star(Drawing *drawing)
{
    DeepColour deep = star_deep_colour(drawing->globe->body);
    const double *colour = deep.rgb;
    float glare = drawing->globe->is_portrait ? 0 : ramp(70, 14, drawing->globe->radius);
    float reach = mixed(drawing->globe->is_portrait ? 1.22f : 1.07f, 3, glare * glare);
    if (glare < 1 && !drawing->globe->is_portrait)
        draw_corona(drawing, orr_fade(orr_colour_mix(look_colour(colour), orr_rgb(0xffffff), 0.15f),
                                      (1 - glare) * drawing->globe->opacity));
    OrrUniform uniforms[] = {
        [SHARED_UNIFORMS] = {"tint",
                             .value = {(float)colour[0], (float)colour[1], (float)colour[2]}},
        {"reach", .value = {reach}},
        {"glare", .value = {glare}}};
    draw_ball(drawing, SHADER_STAR, reach, uniforms, ORR_COUNT(uniforms));
}

/* Software GL compiles each variant when it is first drawn with, so symbols all share one. */
static ShaderKind choose_variant(const Globe *globe, bool has_air)
{
    const Body *body = globe->body;
    if (globe->radius <= 17 || body->look.night_map[0] || body->look.surface == SURFACE_OCEAN ||
        (globe->site && globe->site->is_altered))
        return SHADER_GLOBE;
    if (globe_extent(body) > 1)
        return SHADER_GLOBE_RINGED;
    if (!has_air)
        return SHADER_GLOBE_AIRLESS;
    return paint_has_relief(body, (Greening){0}) ? SHADER_GLOBE : SHADER_GLOBE_SMOOTH;
}

static void draw_planet(Drawing *drawing)
{
    const Body *body = &drawing->world;
    const double *tint = body->look.air_colour;
    vec3 air = {(float)tint[0], (float)tint[1], (float)tint[2]}, halfway;
    bool has_air = air[0] + air[1] + air[2] > 0;
    float depth = body->kind == BODY_GIANT ? 0.016f : body->pressure_bar < 0.1 ? 0.025f : 0.06f;
    depth = has_air ? depth + 1.5f / drawing->radius_px : 0;
    /* A small body's night side is lifted, or it would be lost against the sky. */
    float ambient = mixed(0.06f, 0.0045f, ramp(4, 40, drawing->globe->radius));
    const float *light = drawing->light, *rings = drawing->rings;
    glm_vec3_add(drawing->light, drawing->to_sphere[2], halfway);
    glm_vec3_normalize(halfway);
    float rise = copysignf(fmaxf(fabsf(light[2]), 1e-4f), light[2]);
    float ring_width = fmaxf(rings[1] - rings[0], 1e-4f);
    OrrUniform uniforms[] = {
        [SHARED_UNIFORMS] = vector_uniform("light", light, 3),
        vector_uniform("halfway", halfway, 3),
        vector_uniform("light_colour", drawing->light_colour, 3),
        {"night_light", .value = {ambient}},
        {"relief", .value = {drawing->skin.has_relief}},
        vector_uniform("air", air, 3),
        {"air_depth", .value = {has_air, 1 / fmaxf(depth, 1e-4f)}},
        {"ring_profile", .texture = drawing->globes->ring_shadow.texture},
        {"ring_ray", .value = {light[0] / rise, light[1] / rise, 1 / drawing->stretch}},
        {"ring_fit", .value = {1 / ring_width, -rings[0] / ring_width, rings[2]}}};
    draw_ball(drawing, choose_variant(drawing->globe, has_air), 1 + depth + 1 / drawing->radius_px,
              uniforms, ORR_COUNT(uniforms));
}

static OrrUniform body_uniform(Drawing *drawing, const char *name, OrrVec3 vector, double scale)
{
    const Lens *lens = drawing->globe->lens;
    OrrUniform uniform = {.name = name};
    vec3 on_screen = {(float)(scale * orr_vec3_dot(vector, lens->right)),
                      (float)(scale * orr_vec3_dot(vector, lens->up)),
                      (float)(scale * orr_vec3_dot(vector, lens->out))};
    glm_mat3_mulv(drawing->to_body, on_screen, uniform.value);
    return uniform;
}

/* A pass of its own, so that a globe costs no more on all the days without one. */
static void draw_eclipse(Drawing *drawing, const Eclipse *eclipse)
{
    const Shadow *shadow = &eclipse->shadow;
    double per_km = 1 / globe_equator_km(drawing->globe->body);
    OrrUniform uniforms[] = {
        [SHARED_UNIFORMS] = {"polar_radius", .value = {1 / drawing->stretch}},
        body_uniform(drawing, "light", shadow->axis, -1),
        body_uniform(drawing, "centre", shadow->centre, per_km),
        {"discs", .value = {(float)((shadow->penumbra - shadow->umbra) / 2 * per_km),
                            (float)((shadow->penumbra_slope - shadow->umbra_slope) / 2),
                            (float)((shadow->penumbra + shadow->umbra) / 2 * per_km),
                            (float)((shadow->penumbra_slope + shadow->umbra_slope) / 2)}},
        vector_uniform(
            "glow",
            eclipse->is_red ? (float[]){0.22f, 0.035f, 0, 0.84f} : (float[]){0, 0, 0, 0.97f}, 4)};
    draw_ball(drawing, SHADER_ECLIPSE, 1 + 1 / drawing->radius_px, uniforms, ORR_COUNT(uniforms));
}

static OrrVertex ring_vertex(Drawing *drawing, float radius, float angle_rad)
{
    const Globe *globe = drawing->globe;
    OrrVec2 uv = {radius * cosf(angle_rad), radius * sinf(angle_rad)};
    float right = uv.x * drawing->to_body[0][0] + uv.y * drawing->to_body[0][1];
    float up = uv.x * drawing->to_body[1][0] + uv.y * drawing->to_body[1][1];
    return (OrrVertex){
        {globe->centre.x + right * globe->radius, globe->centre.y - up * globe->radius},
        uv,
        drawing->fade};
}

static void draw_half_of_rings(Drawing *drawing, bool near)
{
    const float *eye = drawing->to_body[2];
    float pixel = 1 / (drawing->radius_px * sqrtf(fmaxf(fabsf(eye[2]), 0.05f)));
    float start = atan2f(eye[1], eye[0]) + (near ? -TURN / 4 : TURN / 4),
          step = TURN / 2 / RING_SEGMENTS;
    float inner = drawing->rings[0] - pixel, outer = (drawing->rings[1] + pixel) / cosf(step / 2);
    OrrVertex vertices[6 * RING_SEGMENTS];
    for (int i = 0; i < RING_SEGMENTS; i++) {
        float from = start + step * (float)i, to = start + step * (float)(i + 1);
        OrrVertex *quad = &vertices[6 * i];
        quad[0] = quad[3] = ring_vertex(drawing, inner, from);
        quad[1] = ring_vertex(drawing, outer, from);
        quad[2] = quad[4] = ring_vertex(drawing, outer, to);
        quad[5] = ring_vertex(drawing, inner, to);
    }
    /* From the side that the star does not shine on, only what filters through is seen. */
    vec3 light;
    glm_vec3_scale(drawing->light_colour, eye[2] * drawing->light[2] > 0 ? 1 : 0.7f, light);

    vec3 ray = {drawing->light[0], drawing->light[1], drawing->light[2] * drawing->stretch};
    glm_vec3_normalize(ray);
    for (int i = 0; i < 3; i++)
        light[i] = sqrtf(light[i]);

    OrrUniform uniforms[] = {vector_uniform("light", ray, 2),
                             vector_uniform("light_colour", light, 3),
                             vector_uniform("rings", drawing->rings, 3),
                             {"ring_profile", .texture = drawing->ring_profile.texture},
                             {"pixel", .value = {pixel}}};
    shading_draw(&drawing->globes->shading,
                 &(Shaded){SHADER_RINGS, uniforms, ORR_COUNT(uniforms), vertices,
                           ORR_COUNT(vertices), .ring_profile = drawing->ring_profile.texels});
}

void globe_draw(Globes *globes, const Globe *globe)
{
    const Body *body = globe->body;
    const BodyLook *look = &body->look;
    Drawing drawing = {
        .globes = globes,
        .globe = globe,
        .rings = {(float)(look->ring_inner_km / body->radius_km),
                  (float)(look->ring_outer_km / body->radius_km), (float)look->ring_opacity},
        .radius_px = globe->radius * orr_gfx_scale(globes->gfx),
        .stretch = 1 / (1 - clamped((float)look->flattening, 0, 0.8f)),
        .seed = (uint32_t)orr_hash_text(orr_hash_text(0, globe->system->id), body->id),
        .fade = orr_fade(orr_rgb(0xffffff), globe->opacity),
        .ring_profile = globes->ring_profiles[look->ring_opacity > 0.5]};
    find_axes(&drawing);
    find_skin(&drawing);
    if (body->kind == BODY_STAR) {
        draw_star(&drawing);
        return;
    }
    /* The eye gets used to a star's colour, so its light is only tinged with it. */
    for (int i = 0; i < 3; i++)
        drawing.light_colour[i] =
            mixed(1.12f, (float)(globe->light_colour[i] * globe->light_colour[i]), 0.3f);
    bool ringed = has_rings(body) &&
                  (globe_extent(body) > 1 || (globe->radius > 17 && look->ring_opacity > 0.02));
    if (ringed)
        draw_half_of_rings(&drawing, false);
    draw_planet(&drawing);
    for (uint32_t i = 0; i < globe->eclipse_count; i++)
        draw_eclipse(&drawing, &globe->eclipses[i]);
    if (ringed)
        draw_half_of_rings(&drawing, true);
}
