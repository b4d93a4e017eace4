/* Where the places in a snapshot are. Any thread. */
#pragma once

#include "game/protocol/snapshot.h"
#include "game/rules/colony.h"
#include "game/rules/fleet.h"

/* Where a place is within its system. A fleet is found in whichever system it is now in. Gives
 * false if it is not known. */
bool snapshot_position(const Snapshot *snapshot, Place place, double time_s, OrrVec3 *position);

/* A body with its climate as the empire knows it. It may be written out in `scratch`. */
const Body *snapshot_body(const Snapshot *snapshot, Place place, Body *scratch);
