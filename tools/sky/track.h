/* A body's path from the Sun or its planet, as states close enough together that a cubic joins
 * them. Units are au and seconds, on the ecliptic of J2000. */
#pragma once

#include "game/content/ephemeris.h"

#include <orrery/date.h>

#define DAY_S ((double)ORR_DAY)

typedef struct {
    double time_s;
    StateVector state;
} TrackPoint;

typedef struct {
    TrackPoint *points; /* in order of time; release with free() */
    uint32_t count, capacity;
    double step_s; /* between all points, or 0 if it varies */
} Track;

void track_add(Track *track, double time_s, StateVector state);
OrrVec3 track_position(const Track *track, double time_s);
StateVector track_state(const Track *track, double time_s);

/* From the equatorial frame, in which JPL publishes. */
OrrVec3 onto_ecliptic(double x, double y, double z);
