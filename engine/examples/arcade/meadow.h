/* Lantern: gather fireflies and lead them home before the light goes out. This is the whole state
 * of a game. Lengths are canvas units, and the meadow is as wide as the window makes it. */
#pragma once

#include <orrery/orrery.h>

enum { HEIGHT = 540, FLY_COUNT = 20, BAT_COUNT = 12, FULL_LIGHT_S = 30 };
enum { HEARD_CATCH = 1, HEARD_HOME = 2, HEARD_BITE = 4, HEARD_END = 8 };
#define STEP_S (1.0f / 120)

typedef struct {
    OrrVec2 at, velocity;
    float shy_s; /* a firefly cannot be caught, nor the leader bitten, until this runs out */
} Flier;

typedef struct {
    OrrRandom random;
    float width, time_s, light_s, next_bat_s, home_s; /* home_s: since the last homecoming */
    OrrVec2 lantern;
    Flier leader, flies[FLY_COUNT], bats[BAT_COUNT];
    uint32_t led; /* the first flies follow the leader */
    uint32_t bat_count, score, gain;
} Meadow;

Meadow meadow_create(uint64_t seed, float width);
/* Plays STEP_S seconds, with the leader flying toward `aim`. Gives what can be heard. */
uint32_t meadow_step(Meadow *meadow, OrrVec2 aim);
/* Where a fair player would aim. */
OrrVec2 meadow_autopilot(const Meadow *meadow);

OrrTexture picture_create_sprites(OrrGfx *gfx);
void picture_draw(OrrGfx *gfx, OrrTexture sprites, const Meadow *meadow);
