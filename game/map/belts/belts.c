/* Draws a system's belts, and finds the body under the cursor. Main thread only. */
#include "game/map/belts/belts.h"

#include <stdlib.h>

enum { NEAR_LIMIT = 64 };

static const double CLOSE_UNITS_PER_AU = 8000;
static const float SHADE_FRINGE = 9;

void belts_forget(Belts *belts)
{
    for (uint32_t i = 0; i < belts->belt_view_count; i++)
        belt_view_release(&belts->belt_views[i]);
    free(belts->belt_views);
    belts->system = NULL;
    belts->belt_views = NULL;
    belts->belt_view_count = belts->renderer.shade_count = 0;
}

void belts_release(Belts *belts)
{
    belts_forget(belts);
    belts_gpu_release(&belts->gpu, belts->gfx);
    for (int i = 0; i < SHEET_LIMIT; i++)
        free(belts->renderer.sheets[i].sums);
    *belts = (Belts){0};
}

static void load(Belts *belts, const StarSystem *system)
{
    belts_forget(belts);
    belts->system = system;
    belts->belt_view_count = system->belt_count;
    belts->belt_views = orr_alloc(system->belt_count, sizeof(BeltView));
    for (uint32_t i = 0; i < system->belt_count; i++)
        belts->belt_views[i] = belt_view_gather(system, &system->belts[i]);
}

void belts_shade(Belts *belts, OrrRect rect, float opacity)
{
    BeltRenderer *renderer = &belts->renderer;
    float scale = belts->scale;
    OrrRect pixels = {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
    if (renderer->shade_count < SHADE_LIMIT)
        renderer->shades[renderer->shade_count++] = (Shade){pixels, SHADE_FRINGE * scale, opacity};
}

void belts_draw(Belts *belts, const StarSystem *system, const Lens *lens, double time_s,
                const Plot *plot)
{
    if (belts->system != system)
        load(belts, system);
    belts->scale = plot->scale;
    float share = system->belt_names ? 1 : belts->share;
    for (BeltView *belt_view = belts->belt_views;
         belt_view < belts->belt_views + belts->belt_view_count; belt_view++) {
        belt_view_aim(belt_view, belts->threads, lens, time_s, share, plot);
        /* Close up, few are in view, and those need doubles. */
        bool suits_gpu =
            belts->prefers_gpu && belt_view->count >= LARGE_BELT && belt_view_is_sharp(belt_view);
        if (!suits_gpu || !belts_gpu_draw(&belts->gpu, belts->gfx, belt_view, &belts->renderer))
            belt_view_plot(belt_view, belts->threads, &belts->renderer, plot);
    }
    belts->renderer.shade_count = 0;
}

bool belts_are_close(const Lens *lens)
{
    return lens->units_per_au > CLOSE_UNITS_PER_AU;
}

uint32_t belts_inside(const Belts *belts)
{
    uint32_t inside = 0;
    for (uint32_t i = 0; i < belts->belt_view_count; i++) {
        belt_view_locate(&belts->belt_views[i], belts->threads);
        inside += belts->belt_views[i].inside;
    }
    return inside;
}

/* Lengths are in the steps of a SpeckSpot. */
typedef struct {
    float x, y, reach; /* which shrinks once the list is full */
    BodyId *bodies;
    float distances[NEAR_LIMIT];
    uint32_t count, limit;
} Nearest;

static void offer(Nearest *nearest, BodyId body, SpeckSpot spot)
{
    float dx = (float)(spot & 0xffff) - nearest->x, dy = (float)(spot >> 16) - nearest->y;
    float distance = sqrtf(dx * dx + dy * dy);
    if (spot == SPOT_OUTSIDE || !(distance < nearest->reach))
        return;
    uint32_t at = nearest->count < nearest->limit ? nearest->count++ : nearest->limit - 1;
    for (; at > 0 && nearest->distances[at - 1] > distance; at--) {
        nearest->distances[at] = nearest->distances[at - 1];
        nearest->bodies[at] = nearest->bodies[at - 1];
    }
    nearest->distances[at] = distance;
    nearest->bodies[at] = body;
    /* A little less, or the many that tie with the last would all be looked at. */
    if (nearest->count == nearest->limit)
        nearest->reach = 0.9999f * nearest->distances[nearest->limit - 1];
}

uint32_t belts_near(const Belts *belts, Spot spot, double radius, BodyId *found, uint32_t limit)
{
    ORR_ASSERT(limit > 0 && limit <= NEAR_LIMIT, "%u bodies cannot be listed", limit);
    float steps = belts->scale * SPOT_STEPS_PER_PX;
    Nearest nearest = {(float)spot.x * steps, (float)spot.y * steps, (float)radius * steps,
                       .bodies = found, .limit = limit};
    for (uint32_t i = 0; i < belts->belt_view_count; i++) {
        BeltView *belt_view = &belts->belt_views[i];
        belt_view_locate(belt_view, belts->threads);
        BodyId base = belts->system->body_count + belts->system->belts[i].first;
        for (uint32_t first = 0; belt_view->inside && first < belt_view->shown;
             first += SWARM_BLOCK)
            if (swarm_has_near(belt_view->spots + first, nearest.x, nearest.y, nearest.reach))
                for (uint32_t body = first; body < first + SWARM_BLOCK; body++)
                    offer(&nearest, base + body, belt_view->spots[body]);
    }
    return nearest.count;
}
