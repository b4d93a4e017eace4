/* Where a fleet is, as a function of time. The rules and the map use this one function, so the end
 * of a tick moves nothing. Any thread. */
#pragma once

#include "game/protocol/trajectory.h"

/* At rest at `position`, or riding on `anchor` unless that is NO_BODY. */
Trajectory trajectory_parked(OrrVec3 position, BodyId anchor, OrrTime date);

OrrVec3 trajectory_position(const Trajectory *leg, const StarSystem *system, double time_s);

/* In au/s along the leg, leaving out the motion of an anchor. It holds until `*until`. */
OrrVec3 trajectory_velocity(const Trajectory *leg, OrrTime date, OrrTime *until);

/* The present course carried on without end, as someone who cannot know where it leads would. */
Trajectory trajectory_from(const Trajectory *leg, const StarSystem *system, OrrTime date);

/* How a fleet moves: at full speed for `range_au`, and at `dry_speed_au_s` after that. */
typedef struct {
    double speed_au_s, dry_speed_au_s, range_au;
} Drive;

/* Plans the leg that meets `body`, or if that is NO_BODY a thing that is at `to` on `date` and
 * moves at `velocity`. Gives false if it cannot be caught. */
bool trajectory_intercept(const StarSystem *system, Drive drive, OrrVec3 from, OrrTime date,
                          BodyId body, OrrVec3 to, OrrVec3 velocity, Trajectory *leg);
