/* One recipe for each kind of surface. They work on the sphere itself, so a texture has no seam and
 * no pinch at the poles. Any thread. */
#include "game/map/paint.h"

static const Float3 WHITE = {0.96f, 0.96f, 0.97f};
static const float DEGREES = (float)(1 / ORR_DEGREE);

static Float3 blend(Float3 from, Float3 to, float share)
{
    share = clamped(share, 0, 1);
    return (Float3){mixed(from.x, to.x, share), mixed(from.y, to.y, share),
                    mixed(from.z, to.z, share)};
}

static float layers(const Recipe *recipe, Float3 at, float frequency, uint32_t stream, float gain)
{
    int octaves = recipe->octaves;
    for (int coarsest = 3; (float)coarsest < frequency && octaves > 1; coarsest *= 2)
        octaves--;
    return noise_layers(float3_scale(at, frequency), recipe->seed + stream * 16, octaves, gain);
}

/* Pushes a point about, which turns blobs of noise into swirls. */
static Float3 stirred(const Recipe *recipe, Float3 at, float frequency, float strength)
{
    Float3 scaled = float3_scale(at, frequency);
    return (Float3){at.x + strength * noise_layers(scaled, recipe->seed + 200, 2, 0.5f),
                    at.y + strength * noise_layers(scaled, recipe->seed + 210, 2, 0.5f),
                    at.z + strength * noise_layers(scaled, recipe->seed + 220, 2, 0.5f)};
}

static Float3 squeezed(Float3 at, float northward)
{
    return (Float3){at.x, at.y, at.z * northward};
}

/* Bowls with raised rims at every size, of which a few are fresh and bright. */
static void add_craters(const Recipe *recipe, Float3 at, float density, Paint *paint)
{
    float frequency = recipe->is_small ? 1.3f : 2.4f, brightness = 1;
    for (int layer = 0; layer < 2 * recipe->octaves; layer++) {
        /* Each layer's lattice lies another way, so that no rows show. */
        at = (Float3){0.8f * at.y + 0.6f * at.z, 0.8f * at.z - 0.6f * at.y, at.x};
        Float3 scaled = float3_scale(at, frequency);
        scaled.x += 0.41f * (float)layer;
        NoiseSpot spot = noise_spot(scaled, recipe->seed + 100 + (uint32_t)layer);
        if (spot.distance < 1 && noise_share(spot.id, 1) < density) {
            float youth = noise_share(spot.id, 2), out = spot.distance / 0.62f;
            float rim = ramp(1.6f, 1, out);
            float shape = out < 1 ? -0.7f + ramp(0.45f, 1.02f, out) : 0.3f * rim * rim;
            paint->height += shape * (0.02f + 0.05f * youth * youth) / (frequency + 3);
            brightness += youth > 0.9f ? 0.26f * ramp(1.6f, 0.6f, out) : 0.07f * shape;
        }
        frequency *= 1.36f;
    }
    paint->colour = float3_scale(paint->colour, brightness);
}

static Paint paint_cratered(const Recipe *recipe, Float3 at)
{
    float rough = layers(recipe, at, 7, 1, 0.62f);
    /* Only a large moon has had lava to flood its basins, most of them on the side that it shows.
     */
    float low = layers(recipe, at, 1.35f, 0, 0.55f) + 0.2f * at.x;
    float sea = recipe->has_seas ? ramp(0, 0.36f, low) : 0.6f * ramp(-0.5f, 0.9f, low);
    Float3 colour = blend(recipe->colour, recipe->second_colour, sea * 0.9f);
    Paint paint = {.colour = float3_scale(colour, 1 + 0.09f * rough),
                   .height = rough * (recipe->is_small ? 0.008f : 0.0028f) * (1 - 0.75f * sea)};
    add_craters(recipe, at, mixed(0.85f, 0.25f, sea), &paint);
    return paint;
}

static Paint paint_desert(const Recipe *recipe, Float3 at)
{
    float rough = layers(recipe, at, 6, 1, 0.62f);
    float land = layers(recipe, squeezed(stirred(recipe, at, 2, 0.14f), 1.6f), 1.5f, 0, 0.6f);
    float dark = ramp(-0.05f, 0.5f, land + 0.35f * ramp(0.55f, 0, fabsf(at.z + 0.25f)) - 0.15f);
    Float3 dust =
        blend(recipe->colour, (Float3){0.92f, 0.74f, 0.54f}, 0.45f * ramp(0, -0.8f, land));
    Paint paint = {
        .colour = float3_scale(blend(dust, recipe->second_colour, 0.9f * dark), 1 + 0.07f * rough),
        .height = 0.0022f * rough + 0.004f * land};
    add_craters(recipe, at, 0.12f + 0.3f * dark, &paint);
    if (recipe->temperature_k < 280)
        paint.colour =
            blend(paint.colour, WHITE, ramp(0.955f, 0.975f, fabsf(at.z) + 0.022f * rough));
    return paint;
}

static Paint paint_ice(const Recipe *recipe, Float3 at)
{
    float stain = layers(recipe, at, 1.6f, 0, 0.62f), cracks = 0, frequency = 1.4f;
    float cracked = noise_share(recipe->seed, 7);
    for (int i = 0; i < recipe->octaves - 1 && i < 6; i++) {
        float line = noise_at(float3_scale(at, frequency), recipe->seed + 40 + (uint32_t)i);
        cracks += ramp(0.02f + 0.006f * frequency, 0, fabsf(line + 0.03f * stain)) /
                  (1.6f + 0.5f * (float)i);
        frequency *= 1.55f;
    }
    cracks *= 0.35f + 0.65f * cracked;
    Paint paint = {.colour = blend(recipe->colour, recipe->second_colour,
                                   0.7f * ramp(-0.1f, 0.7f, stain) + 0.75f * cracks),
                   .height = 0.0005f * cracks + 0.004f * stain,
                   .shine = 0.15f};
    add_craters(recipe, at, mixed(0.45f, 0.05f, cracked), &paint);
    return paint;
}

static Paint paint_volcanic(const Recipe *recipe, Float3 at)
{
    float plains = layers(recipe, at, 2.6f, 0, 0.6f), rough = layers(recipe, at, 9, 1, 0.6f);
    Float3 colour = blend(recipe->colour, recipe->second_colour,
                          ramp(0, 0.9f, plains + 0.9f * at.z * at.z - 0.1f));
    colour = blend(colour, WHITE, 0.5f * ramp(-0.25f, -0.7f, plains));
    for (uint32_t i = 0; i < 3; i++) {
        NoiseSpot vent =
            noise_spot(float3_scale(at, 2.3f + 2.1f * (float)i), recipe->seed + 60 + i);
        float out = vent.distance + 0.22f * rough;
        colour = blend(colour, (Float3){0.72f, 0.3f, 0.12f},
                       0.55f * ramp(0.9f, 0.4f, out) * ramp(1, 0.85f, vent.distance));
        colour = blend(colour, (Float3){0.14f, 0.1f, 0.08f}, 0.9f * ramp(0.36f, 0.22f, out));
    }
    return (Paint){.colour = float3_scale(colour, 0.92f + 0.06f * rough),
                   .height = 0.0012f * rough};
}

/* Turns a point about the pole. */
static Float3 blown(Float3 at, float angle_rad)
{
    float cosine = cosf(angle_rad), sine = sinf(angle_rad);
    return (Float3){at.x * cosine - at.y * sine, at.x * sine + at.y * cosine, at.z};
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

/* How dark each latitude is, after the belts and zones of Jupiter. */
static float belt_darkness(float latitude_deg)
{
    static const struct {
        float latitude_deg, darkness;
    } belts[] = {{-90, 0.62f}, {-58, 0.55f}, {-50, 0.34f}, {-45, 0.5f},  {-41, 0.22f}, {-37, 0.46f},
                 {-34, 0.18f}, {-30, 0.58f}, {-26, 0.1f},  {-21, 0.06f}, {-18, 0.92f}, {-14, 0.66f},
                 {-9, 0.9f},   {-6, 0.1f},   {-1, 0.3f},   {2, 0.2f},    {6, 0.04f},   {9, 0.95f},
                 {14, 1.1f},   {17, 0.85f},  {20, 0.04f},  {23, 0.1f},   {26, 0.7f},   {29, 0.5f},
                 {32, 0.12f},  {35, 0.2f},   {38, 0.58f},  {42, 0.26f},  {47, 0.52f},  {52, 0.38f},
                 {60, 0.55f},  {90, 0.62f}};
    size_t next = 1;
    while (next + 1 < ORR_COUNT(belts) && belts[next].latitude_deg < latitude_deg)
        next++;
    return mixed(belts[next - 1].darkness, belts[next].darkness,
                 ramp(belts[next - 1].latitude_deg, belts[next].latitude_deg, latitude_deg));
}

/* An oval storm at 22 degrees south. Gives the distance from it in its own radii, and parts the
 * bands round it by moving `*latitude_deg`. */
static float great_spot(Float3 at, float *latitude_deg)
{
    float east = atan2f(at.y, at.x) * DEGREES / 11.5f, north = (*latitude_deg + 21.5f) / 6.2f;
    float out = sqrtf(east * east + north * north);
    *latitude_deg -= north * 5.5f * ramp(2.1f, 0.9f, out);
    return out;
}

static Paint paint_banded(const Recipe *recipe, Float3 at)
{
    float wild = recipe->has_storm ? 1
                 : recipe->is_real ? 0.1f
                                   : 0.2f + 0.6f * noise_share(recipe->seed, 3);
    float latitude = asinf(clamped(at.z, -1, 1)) * DEGREES;
    float spot = recipe->has_storm ? great_spot(at, &latitude) : 9;
    if (!recipe->is_real)
        latitude *= 0.7f + 0.6f * noise_share(recipe->seed, 4);
    float polar = ramp(42, 66, fabsf(latitude));

    Float3 swirled = stirred(recipe, at, 11, 0.045f * wild);
    float eddies = layers(recipe, squeezed(swirled, mixed(2.4f, 1, polar)), 7, 0, 0.6f);
    float churn = wild * (0.35f + belt_darkness(latitude));
    latitude += 2 * churn * eddies;
    float threads = noise_layers((Float3){at.x * 1.2f, at.y * 1.2f, latitude * 0.42f},
                                 recipe->seed + 9, recipe->octaves > 5 ? 3 : 1, 0.65f);
    float darkness = mixed(0.4f, belt_darkness(latitude), 0.42f + 0.58f * wild) +
                     0.15f * threads * (1 - 0.6f * polar) + 0.26f * churn * eddies;

    Float3 colour = blend(recipe->colour, recipe->second_colour, darkness);
    colour = blend(colour, WHITE, 0.5f * wild * ramp(0.2f, -0.15f, darkness));
    colour = float3_scale(colour, 1 - 0.22f * ramp(0.85f, 1.35f, darkness));
    colour = blend(colour, (Float3){0.47f, 0.47f, 0.48f}, 0.55f * polar);
    /* Blue-grey festoons trail from the edge of the northern belt, and white ovals ring the south.
     */
    colour = blend(colour, (Float3){0.42f, 0.46f, 0.53f},
                   0.7f * wild * ramp(4, 0, fabsf(latitude - 6)) * ramp(0, 0.7f, eddies));
    NoiseSpot oval = noise_spot(float3_scale(squeezed(at, 1.5f), 11), recipe->seed + 70);
    colour =
        blend(colour, WHITE,
              0.75f * wild * ramp(0.75f, 0.4f, oval.distance) * ramp(8, 4, fabsf(latitude + 39)));

    spot += 0.06f * eddies;
    colour = blend(colour, blend(recipe->colour, WHITE, 0.4f), 0.85f * ramp(1.3f, 1.1f, spot));
    Float3 red = blend(recipe->second_colour, (Float3){0.86f, 0.47f, 0.28f}, 0.75f);
    red = float3_scale(red, 0.9f + 0.14f * spot + 0.05f * sinf(spot * 11 + 3 * eddies));
    return (Paint){.colour = blend(colour, red, ramp(1.08f, 0.78f, spot))};
}

static Paint paint_ice_giant(const Recipe *recipe, Float3 at)
{
    float latitude = asinf(clamped(at.z, -1, 1)) * DEGREES;
    float spot = recipe->has_storm ? great_spot(at, &latitude) : 9;
    float wisps = layers(recipe, squeezed(at, 7), 2.2f, 0, 0.55f);
    float bands = noise_layers((Float3){at.x * 0.3f, at.y * 0.3f, latitude * 0.05f + 0.05f * wisps},
                               recipe->seed, 3, 0.5f);
    Float3 colour = blend(recipe->colour, recipe->second_colour, 0.4f + 0.7f * bands);
    colour = float3_scale(colour, 1 - 0.3f * ramp(1.1f, 0.6f, spot + 0.1f * wisps));
    float cirrus = ramp(0.4f, 0.95f, wisps) * ramp(14, 3, fabsf(fabsf(latitude) - 30));
    colour = blend(colour, WHITE,
                   cirrus * (recipe->has_storm ? 0.75f : 0.2f) + 0.2f * ramp(50, 80, latitude));
    return (Paint){.colour = colour};
}

/* Only its brightness: the shader gives a star its colour. */
static Paint paint_star(const Recipe *recipe, Float3 at)
{
    float granules = layers(recipe, at, 34, 0, 0.7f), active = layers(recipe, at, 4, 1, 0.6f);
    float spots = active * ramp(0.35f, 0.1f, fabsf(fabsf(at.z) - 0.3f));
    float bright = 0.76f + 0.1f * granules + 0.07f * active - 0.3f * ramp(0.68f, 0.74f, spots) -
                   0.3f * ramp(0.8f, 0.85f, spots);
    return (Paint){.colour = {bright, bright, bright}};
}

Paint paint_point(const Recipe *recipe, Float3 at)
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
                     .has_seas = body->kind == BODY_MOON && body->radius_km > 1000,
                     .is_real = !body->generated,
                     .is_small = body->radius_km < 200};
    for (int32_t held = 32; held < width; held *= 2)
        recipe.octaves++;
    if (float3_dot(recipe.second_colour, recipe.second_colour) == 0)
        recipe.second_colour = float3_scale(recipe.colour, 0.65f);
    return recipe;
}

float paint_ring(float share, bool dense, Float3 *colour)
{
    float grooves = noise_layers((Float3){share * 34, 0.5f, 0.5f}, 11, 4, 0.75f);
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
    *colour = blend((Float3){0.6f, 0.56f, 0.52f}, (Float3){0.95f, 0.86f, 0.7f},
                    b_ring * (0.65f + 0.35f * ramp(0.36f, 0.5f, share)) + 0.6f * a_ring);
    *colour = float3_scale(*colour, 0.94f + 0.1f * grooves);
    return clamped(density * (1 + 0.16f * grooves), 0, 1);
}
