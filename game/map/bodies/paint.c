/* One recipe for each kind of surface. They work on the sphere itself, so a texture has no seam and
 * no pinch at the poles. Any thread. */
#include "game/map/bodies/brush.h"

/* In a crater's depths, `out` of its radii from the middle: a floor, a wall up to a sharp rim, and
 * an apron. An old one is worn smooth. */
static float crater_shape(float out, float youth)
{
    float apron = clamped((1.6f - out) / 0.6f, 0, 1), square = out * out;
    float fresh = out < 1 ? square * square - 0.72f : 0.28f * apron * apron * apron;
    float worn = out < 1 ? ramp(0.45f, 1.02f, out) - 0.8f : 0.2f * ramp(1.6f, 1, out);
    return mixed(0.45f * worn, fresh, youth);
}

/* Craters at every size, of which a few are fresh and bright. */
static void add_craters(const Recipe *recipe, Float3 at, float density, float rough, Paint *paint)
{
    float frequency = recipe->is_small ? 1.3f : 3.2f, brightness = 1;
    for (int layer = 0; layer < 2 * recipe->octaves - 3; layer++) {
        /* Each layer's lattice lies another way, so that no rows show. */
        at = (Float3){0.8f * at.y + 0.6f * at.z, 0.8f * at.z - 0.6f * at.y, at.x};
        Float3 scaled = float3_scale(at, frequency);
        scaled.x += 0.41f * (float)layer;
        NoiseSpot spot = noise_spot(scaled, recipe->seed + 100 + (uint32_t)layer);
        if (spot.distance < 1 && noise_share(spot.id, 1) < density) {
            /* Wherever the sphere cuts the spot, the cut is a whole crater. */
            float deep = float3_dot(spot.offset, at), size = sqrtf(1 - deep * deep);
            float out =
                sqrtf(fmaxf(spot.distance * spot.distance - deep * deep, 0)) / (0.625f * size);
            float youth = noise_share(spot.id, 2), shape = crater_shape(out, youth);
            paint->height += shape * size * 0.075f / (frequency + 5);
            brightness += 0.07f * shape;
            if (youth > 0.88f && layer > 3)
                brightness += 0.2f * ramp(1.5f, 0.5f, out + 0.1f * rough);
        }
        frequency *= 1.33f;
    }
    paint->colour = float3_scale(paint->colour, brightness);
}

static Paint paint_cratered(const Recipe *recipe, Float3 at)
{
    float rough = layers(recipe, at, 9, 1, 0.72f), low = layers(recipe, at, 1.6f, 0, 0.6f);
    Terrain terrain = landmarks_at(&recipe->landmarks, at, stirred(recipe, at, 6, 0.04f), rough);
    float sea = ramp(0.2f, 0.85f, terrain.dark + 0.1f * rough * ramp(0, 0.2f, terrain.dark));
    float shade = recipe->has_seas
                      ? sea * (0.8f + 0.24f * low) + 0.25f * ramp(-0.4f, 0.9f, low) * (1 - sea)
                      : 0.65f * ramp(-0.5f, 0.9f, low);
    Float3 colour = blend(recipe->colour, recipe->second_colour, shade);
    /* Lavas rich in titanium are bluer than the rest. */
    colour.z *= 1 + 0.05f * sea * (0.3f + low);
    colour = blend(colour, blend(recipe->colour, WHITE, 0.55f), 0.8f * terrain.rays);
    Paint paint = {.colour = float3_scale(colour, 1 + mixed(0.065f, 0.05f, sea) * rough),
                   .height = terrain.height +
                             rough * (recipe->is_small ? 0.004f : 0.0011f) * (1 - 0.85f * sea)};
    add_craters(recipe, at, mixed(0.95f, 0.1f, sea), rough, &paint);
    return paint;
}

static Paint paint_desert(const Recipe *recipe, Float3 at)
{
    float rough = layers(recipe, at, 7, 1, 0.68f);
    float land = layers(recipe, squeezed(stirred(recipe, at, 3, 0.07f), 1.5f), 2.2f, 0, 0.66f);
    Terrain terrain = landmarks_at(&recipe->landmarks, at, stirred(recipe, at, 4.5f, 0.075f),
                                   1.5f * land + 0.6f * rough);
    float dark =
        recipe->landmarks.count
            ? ramp(-0.15f, 1.2f,
                   terrain.dark * (0.95f + 0.16f * rough) + 0.3f * land +
                       0.4f * ramp(0, -0.6f, at.z)) *
                  (1 - terrain.bright)
            : ramp(-0.15f, 0.6f, land + 0.35f * ramp(0.55f, 0, fabsf(at.z + 0.25f)) - 0.15f);
    Float3 dust = blend(recipe->colour, (Float3){0.9f, 0.72f, 0.52f},
                        0.2f + 0.25f * ramp(0.2f, -0.9f, land) + 0.3f * terrain.bright);
    Float3 rock = blend(recipe->second_colour, (Float3){0.33f, 0.31f, 0.3f}, 0.35f);
    Paint paint = {.colour = float3_scale(blend(dust, rock, 0.92f * dark), 1 + 0.055f * rough),
                   .height = terrain.height + (0.0006f + 0.0007f * dark) * rough + 0.001f * land};
    add_craters(recipe, at, 0.05f + 0.4f * dark, rough, &paint);
    if (recipe->temperature_k < 280)
        paint.colour = blend(paint.colour, WHITE,
                             ramp(0.962f, 0.985f, fabsf(at.z) + 0.008f * rough + 0.012f * land));
    return paint;
}

/* Long arcs that cross one another, from 0 to about 1. */
static float cracks_at(const Recipe *recipe, Float3 at, float rough)
{
    float cracks = 0, texel = 6.3f / (float)(8 << recipe->octaves);
    Float3 bent = stirred(recipe, at, 1.7f, 0.05f);
    for (uint32_t i = 0; i < 44; i++) {
        uint32_t seed = recipe->seed + 977 * i;
        Float3 pole = {noise_share(seed, 1) - 0.5f, noise_share(seed, 2) - 0.5f,
                       noise_share(seed, 3) - 0.5f};
        float width = 0.0012f + 0.02f / (float)(i + 3);
        float off = fabsf(float3_dot(bent, pole) - 0.5f * (noise_share(seed, 4) - 0.5f));
        if (off < width + texel)
            cracks += ramp(width + texel, 0, off) * width / (width + texel) *
                      (0.75f + 0.3f * rough) *
                      ramp(-0.5f, 0.3f, noise_at(float3_scale(at, 1.3f), seed));
    }
    return cracks;
}

static Paint paint_ice(const Recipe *recipe, Float3 at)
{
    float stain = layers(recipe, at, 1.8f, 0, 0.68f), rough = layers(recipe, at, 12, 1, 0.72f);
    Terrain terrain = landmarks_at(&recipe->landmarks, at, at, stain + 0.4f * rough);
    /* Bright ice is young: it has cracks, and few craters. */
    float cracked = ramp(0.55f, 0.85f, recipe->colour.y), plain = ramp(0.35f, 0.6f, terrain.bright);
    float cracks =
        recipe->landmarks.count ? 0 : cracks_at(recipe, at, rough) * (0.25f + 0.75f * cracked);
    Float3 colour = blend(recipe->colour, recipe->second_colour,
                          0.55f * ramp(-0.3f, 0.9f, stain + 0.2f * rough) + cracks);
    colour = blend(colour, float3_scale(recipe->second_colour, 0.7f),
                   0.92f * ramp(0.05f, 0.95f, terrain.dark * (1 + 0.3f * stain)));
    colour = blend(colour, blend(recipe->colour, WHITE, 0.6f), plain);
    Paint paint = {.colour = float3_scale(colour, 1 + 0.025f * rough * (1 - 0.6f * plain)),
                   .height = terrain.height + 0.0006f * cracks + 0.0005f * rough * (1 - plain)};
    add_craters(recipe, at, mixed(0.6f, 0.015f, sqrtf(cracked)) * (1 - plain), rough, &paint);
    return paint;
}

static Paint paint_volcanic(const Recipe *recipe, Float3 at)
{
    float plains = layers(recipe, at, 2.6f, 0, 0.6f), rough = layers(recipe, at, 9, 1, 0.6f);
    Float3 colour = blend(recipe->colour, recipe->second_colour,
                          0.7f * ramp(-0.3f, 1.2f, plains + 0.9f * at.z * at.z - 0.1f));
    colour = blend(colour, WHITE, 0.16f + 0.4f * ramp(-0.15f, -0.7f, plains));
    colour = blend(colour, (Float3){0.45f, 0.38f, 0.3f},
                   0.55f * ramp(0.55f, 1, fabsf(at.z) + 0.1f * rough));
    for (uint32_t i = 0; i < 3; i++) {
        NoiseSpot vent =
            noise_spot(float3_scale(at, 2.3f + 2.1f * (float)i), recipe->seed + 60 + i);
        float out = vent.distance + 0.22f * rough + 0.3f * noise_share(vent.id, 1);
        colour = blend(colour, (Float3){0.72f, 0.3f, 0.12f},
                       0.55f * ramp(0.9f, 0.4f, out) * ramp(1, 0.85f, vent.distance));
        colour = blend(colour, (Float3){0.14f, 0.1f, 0.08f}, 0.9f * ramp(0.36f, 0.22f, out));
    }
    return (Paint){.colour = float3_scale(colour, 0.92f + 0.06f * rough),
                   .height = 0.0012f * rough};
}

static Paint paint_clouded(const Recipe *recipe, Float3 at)
{
    /* Winds that are fastest at the equator draw the cloud into chevrons. */
    Float3 swept = stirred(recipe, blown(at, 2.2f * sqrtf(at.z * at.z + 0.02f)), 2.5f, 0.07f);
    float streaks = layers(recipe, squeezed(swept, 2.6f), 1.3f, 0, 0.55f);
    return (Paint){.colour = blend(recipe->colour, recipe->second_colour,
                                   (0.4f + 0.6f * streaks) * ramp(1, 0.6f, fabsf(at.z)))};
}

float paint_cloud(const Recipe *recipe, Float3 at)
{
    /* Cloud gathers at the equator and in the storm tracks, and leaves the tropics clear. */
    float latitude = fabsf(at.z);
    float belt = 0.16f * ramp(0.14f, 0, latitude) + 0.3f * ramp(0.45f, 0.8f, latitude) - 0.2f;
    Float3 swirled = stirred(recipe, blown(at, 0.9f * latitude), 2.4f, 0.1f);
    float mass = layers(recipe, squeezed(swirled, 1.7f), 2.4f, 5, 0.55f) + belt;
    float puffs = layers(recipe, squeezed(swirled, 1.3f), 17, 6, 0.8f);
    float cover = ramp(-0.35f, 0.95f, mass + 0.42f * puffs);
    return 0.95f * cover * sqrtf(cover);
}

static Paint paint_ocean(const Recipe *recipe, Float3 at)
{
    float height = layers(recipe, at, 1.3f, 0, 0.58f) - 0.1f, dry = layers(recipe, at, 3, 1, 0.55f);
    float land = ramp(-0.008f, 0.008f, height);
    Float3 sea = float3_scale(recipe->colour, 0.62f + 0.45f * ramp(-0.2f, 0, height));
    Float3 ground =
        blend(recipe->second_colour, (Float3){0.74f, 0.64f, 0.45f},
              ramp(-0.1f, 0.7f, dry + 0.6f * ramp(0.3f, 0, fabsf(fabsf(at.z) - 0.4f)) - 0.2f));
    float ice_line = clamped(0.92f + (recipe->temperature_k - 288) / 120, 0.4f, 1.2f);
    float ice = ramp(-0.02f, 0.02f, fabsf(at.z) + 0.05f * dry + 0.1f * land * height - ice_line);
    return (Paint){.colour = blend(blend(sea, ground, land), WHITE, ice),
                   .height = 0.012f * land * height,
                   .shine = (1 - land) * (1 - ice),
                   .cloud = paint_cloud(recipe, at)};
}

/* Only brightness, as shaders/star.frag wants it: that gives a star its colour. */
static Paint paint_star(const Recipe *recipe, Float3 at)
{
    float granules = layers(recipe, at, 48, 0, 0.8f), net = layers(recipe, at, 14, 2, 0.6f);
    float active = ramp(0.1f, 0.8f, layers(recipe, at, 2.6f, 1, 0.3f)) *
                   ramp(0.3f, 0.08f, fabsf(fabsf(at.z) - 0.3f));
    float bright = 0.76f + 0.06f * granules + 0.025f * net;
    for (uint32_t i = 0; i < 3 && active > 0; i++) {
        NoiseSpot spot = noise_spot(float3_scale(at, (float)(6 << i)), recipe->seed + 60 + i);
        float out = spot.distance + 0.08f * granules + 0.15f * net + 0.9f * ramp(0.7f, 0, active);
        bright *= 1 - 0.36f * ramp(0.85f, 0.72f, out) - 0.45f * ramp(0.5f, 0.38f, out);
    }
    float veins = ramp(0.35f, 0, fabsf(net + 0.3f * granules)) * (0.12f + 0.8f * active) *
                  ramp(0.6f, 0.72f, bright);
    return (Paint){.colour = {bright, veins, 0}};
}

bool paint_has_relief(const Body *body, Greening greening)
{
    Surface surface = body->look.surface;
    return body->kind != BODY_STAR && !body->look.map[0] && !body->look.night_map[0] &&
           greening.water == 0 &&
           (surface == SURFACE_CRATERED || surface == SURFACE_DESERT || surface == SURFACE_ICE ||
            surface == SURFACE_VOLCANIC);
}

Paint paint_natural(const Recipe *recipe, Float3 at)
{
    switch (recipe->surface) {
    case SURFACE_DESERT: return paint_desert(recipe, at);
    case SURFACE_ICE: return paint_ice(recipe, at);
    case SURFACE_VOLCANIC: return paint_volcanic(recipe, at);
    case SURFACE_CLOUDED: return paint_clouded(recipe, at);
    case SURFACE_OCEAN: return paint_ocean(recipe, at);
    case SURFACE_BANDED: return paint_banded(recipe, at);
    case SURFACE_ICE_GIANT: return paint_ice_giant(recipe, at);
    case SURFACE_STAR: return paint_star(recipe, at);
    default: return paint_cratered(recipe, at);
    }
}

Paint paint_point(const Recipe *recipe, Float3 at)
{
    return greening_shows(recipe->greening) ? paint_greened(recipe, at) : paint_natural(recipe, at);
}

/* A world that has seas already keeps its coasts. */
void paint_add_greening(Recipe *recipe, Greening greening)
{
    if (!greening_shows(greening))
        return;
    if (recipe->surface != SURFACE_OCEAN) {
        recipe->greening = greening;
        recipe->temperature_k += 100 * greening.water; /* its dry ice goes */
        return;
    }
    recipe->temperature_k = mixed(296, 240, greening.frost);
    recipe->colour = blend(recipe->colour, (Float3){0.08f, 0.25f, 0.5f}, greening.life);
    recipe->second_colour =
        blend(recipe->second_colour, (Float3){0.22f, 0.45f, 0.19f}, greening.life);
}

static Float3 from_look(const double colour[3])
{
    return (Float3){(float)colour[0], (float)colour[1], (float)colour[2]};
}

Recipe paint_recipe(const Body *body, uint32_t seed, int32_t width)
{
    Recipe recipe = {.surface = body->kind == BODY_STAR ? SURFACE_STAR : body->look.surface,
                     .colour = from_look(body->look.colour),
                     .second_colour = from_look(body->look.second_colour),
                     .seed = seed,
                     .octaves = 2,
                     .temperature_k = (float)body->temperature_k,
                     .has_storm = body->look.has_storm,
                     .is_real = !body->generated,
                     .is_small = body->radius_km < 200};
    if (recipe.is_real)
        recipe.landmarks = landmarks_of(body->id);
    recipe.has_seas = recipe.landmarks.count > 0;
    if (!recipe.landmarks.count && recipe.surface == SURFACE_CRATERED && !recipe.is_small)
        recipe.landmarks = landmarks_scattered(seed);
    for (int32_t held = 32; held < width; held *= 2)
        recipe.octaves++;
    if (float3_dot(recipe.second_colour, recipe.second_colour) == 0)
        recipe.second_colour = float3_scale(recipe.colour, 0.65f);
    return recipe;
}

float paint_ring(float share, bool dense, Float3 *colour)
{
    float grooves = noise_layers((Float3){share * 30, 0.5f, 0.5f}, 11, 5, 0.75f);
    if (!dense) {
        *colour = (Float3){0.72f, 0.74f, 0.78f};
        return clamped(ramp(0.3f, 0.8f, grooves) + ramp(0.05f, 0.01f, fabsf(share - 0.95f)), 0, 1);
    }
    /* After Saturn's: the faint C ring, the bright B, the Cassini Division, and A with its gap. */
    float b_ring = ramp(0.27f, 0.3f, share) * ramp(0.697f, 0.688f, share);
    float a_ring =
        ramp(0.76f, 0.77f, share) * (1 - 0.8f * ramp(0.006f, 0.002f, fabsf(share - 0.948f)));
    float density = 0.14f + 0.2f * ramp(0, 0.25f, share) * ramp(0.69f, 0.68f, share) +
                    b_ring * (0.45f + 0.2f * ramp(0.36f, 0.48f, share)) + 0.58f * a_ring;
    *colour = blend((Float3){0.6f, 0.56f, 0.52f}, (Float3){0.94f, 0.87f, 0.74f},
                    b_ring * (0.65f + 0.35f * ramp(0.36f, 0.5f, share)) + 0.6f * a_ring);
    *colour = float3_scale(*colour, 0.94f + 0.1f * grooves);
    return clamped(density * (1 + 0.16f * grooves), 0, 1);
}
