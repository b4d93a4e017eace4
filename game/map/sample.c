/* The system that the start-up benchmark draws, before any campaign has an atlas. Any thread. */
#include "game/map/noise.h"
#include "game/map/state.h"

#include <orrery/text.h>

enum { PLANET_COUNT = 8, BODY_COUNT = 40, BELT_BODY_COUNT = 50000, INNER_COUNT = 32000 };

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

SampleSystem *sample_create(void)
{
    SampleSystem *sample = orr_alloc(1, sizeof *sample);
    for (uint32_t i = 0; i < BODY_COUNT; i++)
        sample->bodies[i] = sample_body(i);
    for (uint32_t i = 0; i < BELT_BODY_COUNT; i++) {
        float axis_au = (i < INNER_COUNT ? 2.1f : 30) * (1 + 0.6f * noise_share(i, 1));
        sample->belt_bodies[i] = (BeltBody){.mean_anomaly_rad = 2 * ORR_PI * noise_share(i, 2),
                                            .major_au = {axis_au, 0, 0},
                                            .minor_au = {0, axis_au, 0},
                                            .eccentricity = 0.1f,
                                            .radius_km = 5};
    }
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
