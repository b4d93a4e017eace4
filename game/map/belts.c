/* Plots belts as specks, and finds the one under the cursor. One thread at a time. */
#include "game/map/belts.h"
#include "game/map/noise.h"

#include <stdlib.h>

enum { NEAR_LIMIT = 64 };

/* Beyond this, a float's error at the Kuiper belt is a part of a pixel that can be seen. */
static const double CLOSE_UNITS_PER_AU = 8000;

void belts_release(Belts *belts)
{
    for (uint32_t i = 0; i < belts->swarm_count; i++)
        free(belts->swarms[i].blocks);
    free(belts->swarms);
    *belts = (Belts){0};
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
        block->brightness[lane] = clamped(bulk * bulk, 0.45f, 3.5f);
        size_sum +=
            orr_vec3_length((OrrVec3){body->major_au[0], body->major_au[1], body->major_au[2]});
    }
    swarm.size_au = count ? (float)(size_sum / count) : 1;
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

/* A speck that has more ink than its four pixels can hold becomes a dot. */
static uint32_t plot_block(const Plot *plot, const SwarmBlock *block, uint32_t lanes,
                           OrrColour colour, float opacity)
{
    uint32_t inside = 0, ink = plot_ink(colour);
    for (uint32_t i = 0; i < lanes; i++) {
        float x = block->x_px[i], y = block->y_px[i], amount = opacity * block->brightness[i];
        if (!plot_speck(plot, x, y, ink, amount < 1 ? amount : 1))
            continue;
        inside++;
        if (amount > 1.2f)
            plot_dot(plot, (Spot){x / plot->scale, y / plot->scale},
                     0.5f * sqrtf(amount) / plot->scale, orr_fade(colour, 0.6f * (amount - 1.2f)));
    }
    return inside;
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
        /* Specks dim as they crowd together, so that a far belt is a haze and not a white ring. */
        float room = swarm->size_au * (float)lens->units_per_au / sqrtf((float)swarm->solved + 1);
        float opacity = clamped(0.2f * powf(room, 0.72f), 0.012f, 1.1f) * plot->scale * plot->scale;
        OrrColour colour = {(uint8_t)(belt->colour[0] * 255), (uint8_t)(belt->colour[1] * 255),
                            (uint8_t)(belt->colour[2] * 255), 255};
        for (uint32_t first = 0; first < swarm->solved; first += SWARM_BLOCK) {
            SwarmBlock *block = &swarm->blocks[first / SWARM_BLOCK];
            swarm_solve(block, &view, time_s);
            if (!belts_are_close(lens))
                inside += plot_block(plot, block, lanes_in(swarm, first), colour, opacity);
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
