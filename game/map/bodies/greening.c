/* Seas, ice, plants and cloud, laid over the ground that a body's own recipe paints. Any thread. */
#include "game/map/bodies/brush.h"

enum { STEPS = 16 };

static float stepped(float share)
{
    return roundf(share * STEPS) / STEPS;
}

static Greening from_climate(const Body *body)
{
    float bar = (float)body->pressure_bar, kelvin = (float)body->temperature_k;
    float air = ramp(0.3f, 0.95f, sqrtf(sqrtf(bar)));
    float water = ramp(228, 290, kelvin) * ramp(375, 292, kelvin) * ramp(0.2f, 0.75f, air);
    return (Greening){
        .air = stepped(air),
        .veil = stepped(ramp(1.5f, 12, bar)),
        .water = stepped(water),
        .frost = stepped(air * ramp(305, 235, kelvin)),
        .life = stepped(clamped((float)body->oxygen_share / 0.2f, 0, 1) * ramp(0.3f, 0.8f, water))};
}

Greening greening_of(const Body *natural, const Body *now)
{
    Greening greening = from_climate(now);
    return greening_equal(greening, from_climate(natural)) ? (Greening){0} : greening;
}

void greening_tint_air(Greening greening, Body *body)
{
    static const float sky[] = {0.42f, 0.65f, 1};
    float share = greening.air * (1 - greening.veil) * mixed(0.75f, 1, greening.water);
    double *colour = body->look.air_colour;
    for (int i = 0; i < 3; i++)
        colour[i] = mixed((float)colour[i], sky[i], share);
}

/* What lies under a deck of cloud, and what is left when ice or sulphur has gone. */
static Paint paint_bedrock(const Recipe *recipe, Float3 at)
{
    Recipe rock = *recipe;
    rock.surface = SURFACE_DESERT;
    rock.colour = (Float3){0.56f, 0.46f, 0.36f};
    rock.second_colour = (Float3){0.3f, 0.26f, 0.24f};
    return paint_natural(&rock, at);
}

static Paint paint_ground(const Recipe *recipe, Float3 at)
{
    if (recipe->surface == SURFACE_DESERT || recipe->surface == SURFACE_CRATERED)
        return paint_natural(recipe, at);
    Paint ground = paint_bedrock(recipe, at);
    if (recipe->surface != SURFACE_CLOUDED && recipe->greening.water < 0.5f)
        ground.colour =
            blend(paint_natural(recipe, at).colour, ground.colour, 2 * recipe->greening.water);
    return ground;
}

/* From about -1 to 1. Full seas stand at 0. Craters near the shore become lakes and bays. */
static float elevation_at(const Recipe *recipe, Float3 at, float ground_height)
{
    Float3 bent = stirred(recipe, at, 3.1f, 0.09f);
    float coast = layers(recipe, bent, 3.4f, 8, 0.6f);
    float level = landmarks_level(&recipe->landmarks, at, bent, layers(recipe, at, 11, 13, 0.6f));
    if (level == 0)
        level = 0.1f + 0.75f * layers(recipe, bent, 1.2f, 7, 0.45f);
    return level + 0.24f * coast + 68 * ground_height;
}

/* Plants start on the shores and in the wet belts, and never take the heights or the tropics. */
static Float3 paint_plants(const Recipe *recipe, Float3 at, Float3 soil, float above)
{
    const Greening *greening = &recipe->greening;
    float patches = layers(recipe, at, 5, 9, 0.72f), latitude = fabsf(at.z);
    float wet = 0.55f * ramp(1, -0.1f, above) + 0.25f * ramp(0.16f, 0, above) + 0.2f * patches -
                0.2f * ramp(0.22f, 0, fabsf(latitude - 0.42f)) - 0.5f * ramp(0.75f, 1.2f, above);
    float growth = wet - mixed(0.85f, -0.1f, sqrtf(greening->life));
    Float3 grass = {0.47f, 0.52f, 0.23f};
    Float3 forest = blend((Float3){0.13f, 0.36f, 0.14f}, (Float3){0.15f, 0.3f, 0.2f},
                          ramp(0.5f, 0.85f, latitude));
    Float3 plants = blend(grass, forest, ramp(0.08f, 0.55f, growth + 0.12f * patches));
    return blend(soil, plants, 0.94f * ramp(-0.08f, 0.22f, growth) * ramp(0, 0.1f, greening->life));
}

/* Thin, winding lines that fade out uphill. */
static float rivers_at(const Recipe *recipe, Float3 at, float above)
{
    float texel = 6.3f / (float)(8 << recipe->octaves);
    float width = 0.028f * ramp(0.42f, 0, above), blur = width + 5 * texel;
    float line = fabsf(layers(recipe, at, 4.6f, 10, 0.45f));
    return ramp(blur, 0, line) * width / blur * ramp(0.5f, 1, recipe->greening.water) *
           ramp(-0.2f, 0.3f, noise_at(float3_scale(at, 5), recipe->seed + 180));
}

static float ice_at(const Recipe *recipe, Float3 at, float above)
{
    float ragged = layers(recipe, at, 6, 11, 0.7f), frost = recipe->greening.frost;
    float caps = ramp(-0.012f, 0.012f,
                      fabsf(at.z) + (0.02f + 0.035f * frost) * ragged +
                          0.03f * clamped(above, -0.3f, 1) - mixed(1.0f, 0.83f, frost));
    return fmaxf(caps, ramp(1.45f, 1.8f, above + 0.12f * ragged) * recipe->greening.water);
}

/* Towns keep to the coasts. */
static float lights_at(const Recipe *recipe, Float3 at, float above)
{
    float towns = layers(recipe, at, 34, 12, 0.9f) + noise_at(float3_scale(at, 6), recipe->seed);
    return ramp(0.45f, 1.2f, towns) * ramp(0.3f, 0.02f, above) * recipe->greening.life;
}

Paint paint_greened(const Recipe *recipe, Float3 at)
{
    const Greening *greening = &recipe->greening;
    Paint paint = paint_ground(recipe, at);
    float above = elevation_at(recipe, at, paint.height) - mixed(-0.68f, 0, greening->water);
    float sea = ramp(0.01f, -0.01f, above) * ramp(0, 0.1f, greening->water);
    /* Damp ground is darker, and dust turns to soil. */
    Float3 land = float3_scale(paint.colour, 1 - 0.2f * greening->water * ramp(0.2f, 0, above));
    land = blend(land, (Float3){0.66f, 0.56f, 0.38f}, 0.35f * greening->life);
    land = paint_plants(recipe, at, land, above);
    Float3 shallows = {0.13f, 0.46f, 0.56f}, deeps = {0.04f, 0.17f, 0.42f};
    land = blend(land, (Float3){0.1f, 0.33f, 0.5f}, 1.2f * rivers_at(recipe, at, above));
    Float3 water = blend(shallows, deeps, sqrtf(clamped(-above / 0.3f, 0, 1)));
    float ice = ice_at(recipe, at, above) * ramp(0, 0.06f, greening->frost);
    paint.colour = blend(blend(land, water, sea), WHITE, 0.94f * ice);
    paint.height *= 1 - sea;
    paint.shine = sea * (1 - ice);
    paint.lights = lights_at(recipe, at, above) * (1 - sea) * (1 - ice);
    float cloud = paint_cloud(recipe, at);
    paint.cloud =
        cloud * mixed(cloud, 1, 0.35f) * greening->air * mixed(0.3f, 0.9f, greening->water);
    if (greening->veil > 0) {
        Recipe deck = *recipe;
        deck.surface = SURFACE_CLOUDED;
        float cover =
            ramp(-0.3f, 0.3f, 2 * greening->veil - 1.3f + 0.6f * cloud + 0.6f * greening->veil);
        paint.colour = blend(paint.colour, paint_natural(&deck, at).colour, cover);
        paint.height *= 1 - cover;
        paint.shine *= 1 - cover;
        paint.cloud *= 1 - cover;
    }
    return paint;
}
