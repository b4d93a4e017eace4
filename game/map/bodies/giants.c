/* The recipes for giant planets: belts, whirls and storms. Any thread. */
#include "game/map/bodies/brush.h"

static const float DEGREES = (float)(1 / ORR_DEGREE);
/* A real one drifts. This puts Jupiter's in daylight as a campaign opens. */
static const float STORM_LONGITUDE_DEG = -158;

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

/* Turns a point about an axis through the centre. */
static Float3 turned(Float3 at, Float3 axis, float angle_rad)
{
    float cosine = cosf(angle_rad), sine = sinf(angle_rad),
          along = float3_dot(at, axis) * (1 - cosine);
    Float3 across = float3_cross(axis, at);
    return (Float3){at.x * cosine + across.x * sine + axis.x * along,
                    at.y * cosine + across.y * sine + axis.y * along,
                    at.z * cosine + across.z * sine + axis.z * along};
}

/* Where a point is from an oval storm at 22 degrees south, in the storm's radii. */
typedef struct {
    float east, north, out;
} Storm;

static Storm storm_at(const Recipe *recipe, Float3 at, float latitude_deg)
{
    if (!recipe->has_storm)
        return (Storm){9, 9, 9};
    Float3 from = blown(at, -STORM_LONGITUDE_DEG / DEGREES);
    Storm storm = {atan2f(from.y, from.x) * DEGREES / 11, (latitude_deg + 21.5f) / 6.4f, 0};
    storm.out = sqrtf(storm.east * storm.east + storm.north * storm.north);
    return storm;
}

/* Winds a point round whirls of every size, largest first, which draws bands out into curls. */
static Float3 whirled(const Recipe *recipe, Float3 at, float strength)
{
    float frequency = 7;
    for (int layer = 0; layer < 2 * recipe->octaves - 6; layer++) {
        Float3 turned_at = blown(at, 0.9f * (float)layer);
        Float3 scaled = float3_scale(squeezed(turned_at, 1.5f), frequency);
        scaled.z += 0.37f * (float)layer;
        NoiseSpot whirl = noise_spot(scaled, recipe->seed + 300 + (uint32_t)layer);
        float left = 1 - whirl.distance * whirl.distance;
        if (left > 0) {
            float angle = strength * left * left * (7 * noise_share(whirl.id, 1) - 2.5f);
            Float3 moved = float3_sub(whirl.offset, turned(whirl.offset, turned_at, angle));
            moved = float3_scale(squeezed(moved, 1 / 1.5f), 0.42f / frequency);
            at = float3_sub(at, blown(moved, -0.9f * (float)layer));
        }
        frequency *= 1.17f;
    }
    return at;
}

static Float3 add_storm(const Recipe *recipe, Float3 colour, Storm storm)
{
    if (storm.out > 1.5f)
        return colour;
    /* Its cloud is drawn out into rings. */
    float streaks = noise_layers((Float3){0.9f * storm.east, 0.9f * storm.north, 6 * storm.out},
                                 recipe->seed + 80, 3, 0.6f);
    float out = storm.out + 0.09f * streaks;
    colour = blend(colour, blend(recipe->colour, WHITE, 0.35f), 0.8f * ramp(1.32f, 1.12f, out));
    Float3 red = blend(recipe->second_colour, (Float3){0.83f, 0.45f, 0.27f}, 0.72f);
    red = blend(red, recipe->colour, 0.34f * ramp(0.2f, 0.9f, out) + 0.22f * streaks);
    red = float3_scale(red, 1 - 0.12f * ramp(0.14f, 0, fabsf(out - 0.9f)));
    return blend(colour, red, ramp(1.08f, 0.88f, out));
}

static Float3 tint_band(const Recipe *recipe, float darkness, float latitude_deg, float wild)
{
    Float3 colour = blend(recipe->colour, recipe->second_colour, darkness);
    colour =
        blend(colour, (Float3){0.93f, 0.94f, 0.94f}, 0.7f * wild * ramp(0.25f, -0.1f, darkness));
    colour = float3_scale(colour, 1 - 0.25f * ramp(0.85f, 1.35f, darkness));
    /* Away from the tropics the browns turn to greys. */
    float grey = (colour.x + colour.y + colour.z) / 3;
    return blend(colour, (Float3){1.04f * grey, grey, 0.95f * grey},
                 0.5f * wild * ramp(22, 45, fabsf(latitude_deg)));
}

Paint paint_banded(const Recipe *recipe, Float3 at)
{
    float wild = recipe->has_storm ? 1
                 : recipe->is_real ? 0.08f
                                   : 0.2f + 0.6f * noise_share(recipe->seed, 3);
    float true_latitude = asinf(clamped(at.z, -1, 1)) * DEGREES;
    float spacing = recipe->is_real ? 1 : 0.7f + 0.6f * noise_share(recipe->seed, 4);
    float polar = ramp(40, 64, fabsf(true_latitude));
    Storm storm = storm_at(recipe, at, true_latitude);
    /* The dark belts boil, the pale zones are calm, and the storm leaves a wake to its west. */
    float wake = ramp(1.1f, 0.2f, fabsf(storm.north - 1.1f)) * ramp(-8, -2, storm.east) *
                 ramp(0, -1.2f, storm.east);
    float churn = wild * (0.3f + 0.7f * belt_darkness(true_latitude * spacing) + 0.6f * wake);
    Float3 source = whirled(recipe, at, churn);
    float eddies = layers(recipe, squeezed(source, mixed(2.4f, 1.1f, polar)), 7, 0, 0.7f);
    float latitude = asinf(clamped(source.z, -1, 1)) * DEGREES * spacing + 1.1f * churn * eddies;
    latitude -= storm.north * 5.5f * ramp(2.1f, 0.9f, storm.out);

    float threads = noise_layers((Float3){source.x * 1.6f, source.y * 1.6f, latitude * 0.5f},
                                 recipe->seed + 9, recipe->octaves > 5 ? 4 : 1, 0.7f);
    float darkness = mixed(0.4f, belt_darkness(latitude), 0.42f + 0.55f * wild) +
                     (0.09f + 0.07f * wild) * threads * (1 - 0.5f * polar) + 0.2f * churn * eddies -
                     0.5f * wake * ramp(-0.3f, 0.5f, threads);
    Float3 colour = tint_band(recipe, darkness, latitude, wild);
    colour = blend(colour, float3_scale((Float3){0.44f, 0.46f, 0.5f}, 1 + 0.2f * wild * eddies),
                   0.6f * polar);
    /* Blue-grey festoons trail from the edge of the northern belt. */
    float festoon = noise_layers(float3_scale(squeezed(blown(source, -2.2f * source.z), 0.8f), 6),
                                 recipe->seed + 90, 2, 0.35f);
    colour = blend(colour, (Float3){0.4f, 0.45f, 0.53f},
                   0.75f * wild * ramp(-2, 7, latitude) * ramp(8.5f, 6.5f, latitude) *
                       ramp(-0.1f, 0.7f, festoon + 0.2f * threads));
    /* White ovals ring the south. */
    NoiseSpot oval = noise_spot((Float3){7 * at.x, 7 * at.y, 0.5f + (true_latitude + 40) / 6},
                                recipe->seed + 70);
    if (fabsf(true_latitude + 40) < 3)
        colour = blend(colour, WHITE, 0.8f * wild * ramp(0.7f, 0.45f, oval.distance));
    return (Paint){.colour = add_storm(recipe, colour, storm)};
}

Paint paint_ice_giant(const Recipe *recipe, Float3 at)
{
    float latitude = asinf(clamped(at.z, -1, 1)) * DEGREES;
    Storm storm = storm_at(recipe, at, latitude);
    latitude -= storm.north * 5.5f * ramp(2.1f, 0.9f, storm.out);
    float wisps = layers(recipe, squeezed(at, 7), 2.2f, 0, 0.55f);
    float bands = noise_layers((Float3){at.x * 0.3f, at.y * 0.3f, latitude * 0.05f + 0.05f * wisps},
                               recipe->seed, 3, 0.5f);
    Float3 colour = blend(recipe->colour, recipe->second_colour, 0.4f + 0.7f * bands);
    colour = float3_scale(colour, 1 - 0.3f * ramp(1.1f, 0.6f, storm.out + 0.1f * wisps));
    float cirrus = ramp(0.4f, 0.95f, wisps) * ramp(14, 3, fabsf(fabsf(latitude) - 30));
    colour = blend(colour, WHITE,
                   cirrus * (recipe->has_storm ? 0.75f : 0.2f) + 0.2f * ramp(50, 80, latitude));
    return (Paint){.colour = colour};
}
