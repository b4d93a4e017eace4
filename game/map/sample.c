/* The system that the start-up benchmark draws, before any campaign has an atlas. Main thread only.
 */
#include "game/map/bodies/noise.h"
#include "game/map/state.h"

#include <orrery/text.h>

#include <stdlib.h>

enum { PLANET_COUNT = 8, BODY_COUNT = 40, BELT_BODY_COUNT = 50000, INNER_COUNT = 32000 };
enum { RACE_BODY_COUNT = 2 * LARGE_BELT, RACE_LAPS = 3 };

struct SampleSystem {
    StarSystem system;
    Body bodies[BODY_COUNT];
    Belt belts[2];
    BeltBody belt_bodies[BELT_BODY_COUNT];
};

static Body sample_body(uint32_t index)
{
    Body body = {.kind = index == 0              ? BODY_STAR
                         : index <= PLANET_COUNT ? BODY_PLANET
                                                 : BODY_ASTEROID,
                 .parent = index ? 0 : NO_BODY,
                 .radius_km = index == 0              ? 700000
                              : index <= PLANET_COUNT ? 6000
                                                      : 150,
                 .luminosity_suns = index == 0,
                 .look.colour = {1, 0.9, 0.8},
                 .orbit = {.periapsis = index <= PLANET_COUNT ? 0.25 * pow(1.6, index)
                                                              : 2 + noise_share(index, 0),
                           .eccentricity = 0.05,
                           .mean_anomaly_rad = 2.4 * index,
                           .mean_motion_rad_s = 1e-7}};
    orr_text_format(body.name, sizeof body.name, "No. %u", index);
    return body;
}

static BeltBody sample_belt_body(uint32_t index, float inner_au)
{
    float axis_au = inner_au * (1 + 0.6f * noise_share(index, 1));
    return (BeltBody){.mean_anomaly_rad = 2 * ORR_PI * noise_share(index, 2),
                      .major_au = {axis_au, 0, 0},
                      .minor_au = {0, axis_au, 0},
                      .eccentricity = 0.1f,
                      .radius_km = 5};
}

SampleSystem *sample_create(void)
{
    SampleSystem *sample = orr_alloc(1, sizeof *sample);
    for (uint32_t i = 0; i < BODY_COUNT; i++)
        sample->bodies[i] = sample_body(i);
    for (uint32_t i = 0; i < BELT_BODY_COUNT; i++)
        sample->belt_bodies[i] = sample_belt_body(i, i < INNER_COUNT ? 2.1f : 30);
    sample->belts[0] = (Belt){.count = INNER_COUNT, .colour = {0.7, 0.6, 0.5}};
    sample->belts[1] = (Belt){.first = INNER_COUNT, .count = BELT_BODY_COUNT - INNER_COUNT};
    sample->system = (StarSystem){.bodies = sample->bodies,
                                  .body_count = BODY_COUNT,
                                  .belts = sample->belts,
                                  .belt_count = ORR_COUNT(sample->belts),
                                  .belt_bodies = sample->belt_bodies,
                                  .belt_body_count = BELT_BODY_COUNT};
    return sample;
}

const StarSystem *sample_system(const SampleSystem *sample)
{
    return &sample->system;
}

/* The first lap packs, uploads and compiles, so the best is the one that counts. */
static int64_t best_lap_ns(Belts *belts, const StarSystem *system, const Scene *scene)
{
    const OrrClock clock = {0};
    int64_t best_ns = INT64_MAX;
    for (int lap = 0; lap < RACE_LAPS; lap++) {
        int64_t began_ns = orr_clock_now_ns(&clock);
        belts_draw(belts, system, &scene->lens, lap, &scene->plot);
        orr_gfx_finish(belts->gfx);
        int64_t lap_ns = orr_clock_now_ns(&clock) - began_ns;
        best_ns = lap_ns < best_ns ? lap_ns : best_ns;
    }
    return best_ns;
}

bool sample_gpu_wins(const Scene *scene)
{
    BeltBody *bodies = orr_alloc(RACE_BODY_COUNT, sizeof *bodies);
    for (uint32_t i = 0; i < RACE_BODY_COUNT; i++)
        bodies[i] = sample_belt_body(i, 2.1f);
    StarSystem system = {.belts = &(Belt){.count = RACE_BODY_COUNT, .colour = {0.7, 0.6, 0.5}},
                         .belt_count = 1,
                         .belt_bodies = bodies,
                         .belt_body_count = RACE_BODY_COUNT};
    Belts belts = {scene->def.gfx, scene->def.threads, .share = 1};
    int64_t cpu_ns = best_lap_ns(&belts, &system, scene);
    belts.prefers_gpu = true;
    bool wins = best_lap_ns(&belts, &system, scene) < cpu_ns && !belts.gpu.is_broken;
    belts_release(&belts);
    free(bodies);
    return wins;
}
