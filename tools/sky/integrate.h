/* Moves a small body among the planets: Newton's law, the Sun's relativity, and the push of its own
 * gas or heat. */
#pragma once

#include "planets.h"

#define SUN_GM 3.9640159931947537e-14 /* DE431's, in au^3 / s^2 */

typedef struct {
    const Planet *planets;
    const Planet *itself; /* if it is one of them */
    /* JPL's A1 and A2, in au / day^2 at 1 au: away from the Sun, and along the orbit. */
    double outward, forward;
    bool is_comet; /* they fall off as ice boils, not as sunlight does */
} Forces;

/* Adds the path from `from_s` to `to_s` that goes through `start`, which may be outside them. */
void integrate_track(const Forces *forces, TrackPoint start, double from_s, double to_s,
                     Track *track);

StateVector integrate_to(const Forces *forces, TrackPoint start, double time_s);
