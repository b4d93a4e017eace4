/* The planets, the Moon and the three heaviest asteroids, from Debian's swetest, whose data follow
 * JPL's DE431. Its library is under the AGPL, so the program is run and nothing is linked. */
#pragma once

#include "track.h"

/* Early enough for the oldest elements that a path starts from. */
#define PLANETS_FIRST_JD 2449000.5
#define PLANETS_LAST_JD 2506800.5

enum { PLANET_EARTH = 2, PLANET_MOON, PLANET_COUNT = 13 };

typedef struct {
    const char *id;
    double gm;       /* with its moons, but for Earth's */
    bool only_pulls; /* its own table is integrated, which leaves swetest as a check on that */
    Track track;     /* the Moon's is from Earth */
} Planet;

ORR_NODISCARD bool planets_read(Planet planets[PLANET_COUNT], OrrError *error);
void planets_release(Planet planets[PLANET_COUNT]);
