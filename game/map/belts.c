/* Plots belts as specks, and finds the one under the cursor. One thread at a time. */
#include "game/map/belts.h"
#include "game/map/noise.h"

#include <stdlib.h>

enum { NEAR_LIMIT = 64, LIGHT_LEVELS = 255, GRID_SIDE = 32, SPACING_SAMPLE = 2048 };

/* Beyond this, a float's error at the Kuiper belt is a part of a pixel that can be seen. */
static const double CLOSE_UNITS_PER_AU = 8000;

void belts_release(Belts *belts)
{
    for (uint32_t i = 0; i < belts->swarm_count; i++)
        free(belts->swarms[i].blocks);
    free(belts->swarms);
    *belts = (Belts){0};
}

/* From how many share a square of a coarse grid, since a belt may be a ring or only an arc. */
static float measure_spacing(Swarm *swarm, uint32_t count, float size_au)
{
    float per_au = GRID_SIDE / (3 * size_au);
    SwarmLens above = {{per_au, 0, 0}, {0, per_au, 0}, GRID_SIDE / 2.0f, GRID_SIDE / 2.0f};
    uint32_t squares[GRID_SIDE][GRID_SIDE] = {0},
             sampled = count < SPACING_SAMPLE ? count : SPACING_SAMPLE;
    float pairs = 1;
    for (uint32_t i = 0; i < sampled; i++) {
        SwarmBlock *block = &swarm->blocks[i / SWARM_BLOCK];
        if (i % SWARM_BLOCK == 0)
            swarm_solve(block, &above, 0);
        int x = (int)clamped(block->x_px[i % SWARM_BLOCK], 0, GRID_SIDE - 1);
        int y = (int)clamped(block->y_px[i % SWARM_BLOCK], 0, GRID_SIDE - 1);
        pairs += 2 * (float)squares[y][x]++;
    }
    return (float)sampled / (per_au * sqrtf(pairs * (float)count));
}

static Swarm gather(const BeltBody *bodies, uint32_t count)
{
    Swarm swarm = {.blocks = orr_alloc(count / SWARM_BLOCK + 1, sizeof(SwarmBlock))};
    double size_sum = 0, bulk_sum = 0;
    for (uint32_t i = 0; i < count; i++)
        bulk_sum += sqrtf(bodies[i].radius_km);
    for (uint32_t i = 0; i < count; i++) {
        const BeltBody *body = &bodies[i];
        SwarmBlock *block = &swarm.blocks[i / SWARM_BLOCK];
        uint32_t lane = i % SWARM_BLOCK;
        block->turns[lane] = body->mean_anomaly_rad / (2 * ORR_PI);
        block->turns_per_s[lane] = body->mean_motion_rad_s / (2 * ORR_PI);
        block->eccentricity[lane] = body->eccentricity;
        for (int axis = 0; axis < 3; axis++) {
            block->major_au[axis][lane] = body->major_au[axis];
            block->minor_au[axis][lane] = body->minor_au[axis];
        }
        /* The larger of a belt's bodies stand out from its dust. */
        float bulk = sqrtf(body->radius_km) * (float)(count / bulk_sum);
        block->brightness[lane] = clamped(bulk * bulk, 0.6f, 3);
        size_sum +=
            orr_vec3_length((OrrVec3){body->major_au[0], body->major_au[1], body->major_au[2]});
    }
    swarm.spacing_au = count ? measure_spacing(&swarm, count, (float)(size_sum / count)) : 1;
    return swarm;
}

static void load(Belts *belts, const StarSystem *system)
{
    belts_release(belts);
    belts->system = system;
    belts->swarm_count = system->belt_count;
    belts->swarms = orr_alloc(system->belt_count, sizeof(Swarm));
    for (uint32_t i = 0; i < system->belt_count; i++)
        belts->swarms[i] =
            gather(system->belt_bodies + system->belts[i].first, system->belts[i].count);
}

static SwarmLens swarm_lens(const Lens *lens, float scale)
{
    OrrVec3 right = orr_vec3_scale(lens->right, lens->units_per_au * scale);
    OrrVec3 down = orr_vec3_scale(lens->up, -lens->units_per_au * scale);
    Spot star = lens_project(lens, (OrrVec3){0});
    return (SwarmLens){{(float)right.x, (float)right.y, (float)right.z},
                       {(float)down.x, (float)down.y, (float)down.z},
                       (float)(star.x * scale),
                       (float)(star.y * scale)};
}

static uint32_t lanes_in(const Swarm *swarm, uint32_t first)
{
    return swarm->solved - first < SWARM_BLOCK ? swarm->solved - first : SWARM_BLOCK;
}

/* How one belt is plotted at this zoom. */
typedef struct {
    uint32_t light[LIGHT_LEVELS + 1]; /* from none to the belt's own colour */
    float levels;                     /* that a body of ordinary size shares among its pixels */
} Ink;

static Ink mix_ink(const Belt *belt, const Swarm *swarm, const Lens *lens, float scale)
{
    /* Specks dim as they crowd together, so that a far belt is a haze and not a white ring. */
    float room = swarm->spacing_au * (float)lens->units_per_au *
                 sqrtf((float)belt->count / ((float)swarm->solved + 1));
    float opacity = clamped(fminf(0.165f * powf(room, 0.62f), 0.2f * room * room), 0, 0.9f);
    Ink ink = {.levels = opacity * scale * sqrtf(scale) * LIGHT_LEVELS};
    for (int level = 0; level <= LIGHT_LEVELS; level++)
        for (int channel = 0; channel < 3; channel++)
            ink.light[level] = ink.light[level] << 8 |
                               (uint32_t)(belt->colour[channel] * 255 * level / LIGHT_LEVELS + 0.5);
    return ink;
}

static inline uint32_t light_of(const Ink *ink, uint32_t level)
{
    return ink->light[level < LIGHT_LEVELS ? level : LIGHT_LEVELS];
}

/* Each body's light is shared among the four nearest pixels, so that it moves smoothly. Nearly all
 * of the cost is waiting for those pixels, so a first pass asks for all of a block's at once. */
static uint32_t plot_block(const Plot *plot, const SwarmBlock *block, uint32_t lanes,
                           const Ink *ink)
{
    struct {
        uint32_t *pixel;
        uint32_t across, down, levels;
    } specks[SWARM_BLOCK];
    uint32_t count = 0, width = (uint32_t)plot->width;
    float right = (float)(plot->width - 1), bottom = (float)(plot->height - 1);
    for (uint32_t i = 0; i < lanes; i++) {
        float x_px = block->x_px[i] - 0.5f, y_px = block->y_px[i] - 0.5f;
        if (!(x_px >= 0 && y_px >= 0 && x_px < right && y_px < bottom))
            continue;
        uint32_t x = (uint32_t)(int32_t)(x_px * 256), y = (uint32_t)(int32_t)(y_px * 256);
        uint32_t *pixel = plot->pixels + (y >> 8) * width + (x >> 8);
        __builtin_prefetch(pixel, 1);
        __builtin_prefetch(pixel + width, 1);
        specks[count].pixel = pixel;
        specks[count].across = x & 255;
        specks[count].down = y & 255;
        specks[count++].levels = (uint32_t)(int32_t)(ink->levels * block->brightness[i] + 0.3f);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lower = specks[i].levels * specks[i].down >> 8, upper = specks[i].levels - lower;
        uint32_t upper_right = upper * specks[i].across >> 8,
                 lower_right = lower * specks[i].across >> 8;
        plot_add_pair(specks[i].pixel, light_of(ink, upper - upper_right),
                      light_of(ink, upper_right));
        plot_add_pair(specks[i].pixel + width, light_of(ink, lower - lower_right),
                      light_of(ink, lower_right));
    }
    return count;
}

uint32_t belts_draw(Belts *belts, const StarSystem *system, const Lens *lens, double time_s,
                    float share, const Plot *plot)
{
    if (belts->system != system)
        load(belts, system);
    belts->scale = plot->scale;
    SwarmLens view = swarm_lens(lens, plot->scale);
    uint32_t inside = 0;
    for (uint32_t i = 0; i < belts->swarm_count; i++) {
        const Belt *belt = &system->belts[i];
        Swarm *swarm = &belts->swarms[i];
        swarm->solved = share < 1 ? (uint32_t)ceilf((float)belt->count * share) : belt->count;
        Ink ink = mix_ink(belt, swarm, lens, plot->scale);
        for (uint32_t first = 0; first < swarm->solved; first += SWARM_BLOCK) {
            SwarmBlock *block = &swarm->blocks[first / SWARM_BLOCK];
            swarm_solve(block, &view, time_s);
            if (!belts_are_close(lens))
                inside += plot_block(plot, block, lanes_in(swarm, first), &ink);
        }
    }
    return inside;
}

bool belts_are_close(const Lens *lens)
{
    return lens->units_per_au > CLOSE_UNITS_PER_AU;
}

typedef struct {
    BodyId *bodies;
    float squares[NEAR_LIMIT];
    uint32_t count, limit;
} Nearest;

static void offer(Nearest *nearest, BodyId body, float square)
{
    uint32_t at = nearest->count < nearest->limit ? nearest->count++ : nearest->limit;
    for (; at > 0 && nearest->squares[at - 1] > square; at--) {
        if (at < nearest->limit) {
            nearest->squares[at] = nearest->squares[at - 1];
            nearest->bodies[at] = nearest->bodies[at - 1];
        }
    }
    if (at < nearest->limit) {
        nearest->squares[at] = square;
        nearest->bodies[at] = body;
    }
}

uint32_t belts_near(const Belts *belts, Spot spot, double radius, BodyId *found, uint32_t limit)
{
    Nearest nearest = {.bodies = found, .limit = limit < NEAR_LIMIT ? limit : NEAR_LIMIT};
    float x = (float)spot.x * belts->scale, y = (float)spot.y * belts->scale;
    float reach = (float)radius * belts->scale;
    for (uint32_t i = 0; i < belts->swarm_count; i++) {
        const Swarm *swarm = &belts->swarms[i];
        BodyId first = belts->system->body_count + belts->system->belts[i].first;
        for (uint32_t body = 0; body < swarm->solved; body++) {
            const SwarmBlock *block = &swarm->blocks[body / SWARM_BLOCK];
            float dx = block->x_px[body % SWARM_BLOCK] - x,
                  dy = block->y_px[body % SWARM_BLOCK] - y;
            if (dx * dx + dy * dy < reach * reach)
                offer(&nearest, first + body, dx * dx + dy * dy);
        }
    }
    return nearest.count;
}
