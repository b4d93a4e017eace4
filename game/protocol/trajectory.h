/* The course of a fleet. game/rules/trajectory.h says where it is at each instant. */
#pragma once

#include "game/protocol/place.h"

/* A straight leg, then rest at `to`, or riding on `anchor`. Where the tank runs dry on the way, the
 * fleet has covered `dry_share` of the leg at `dry`, and crawls the rest. */
typedef struct {
    OrrVec3 from, to;
    OrrTime depart, dry, arrive;
    double dry_share;
    BodyId anchor;
} Trajectory;

extern const OrrFieldTable trajectory_fields;
