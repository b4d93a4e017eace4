/* How a body looks once its climate has been changed: air, then seas, then plants. Any thread. */
#pragma once

#include "game/content/atlas.h"

/* Each from 0 to 1, in steps, so that a slow change is painted again only now and then. */
typedef struct {
    float air;
    float veil;  /* of cloud, under air far thicker than Earth's */
    float water; /* how full its basins are */
    float frost; /* how far ice reaches from the poles */
    float life;
} Greening;

/* All 0 until `now` looks any different from `natural`. */
Greening greening_of(const Body *natural, const Body *now);

static inline bool greening_equal(Greening a, Greening b)
{
    return a.air == b.air && a.veil == b.veil && a.water == b.water && a.frost == b.frost &&
           a.life == b.life;
}

static inline bool greening_shows(Greening greening)
{
    return !greening_equal(greening, (Greening){0});
}

/* Gives the body the colour of the air that it now has. */
void greening_tint_air(Greening greening, Body *body);
