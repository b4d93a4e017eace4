/* What a fleet does once it is where its order sends it, as the order's definition says. */
#pragma once

#include "game/sim/core/world.h"

/* Why the order, whose place is in the fleet's system, cannot be carried out as things stand. It
 * goes only by what the fleet's owner knows until the fleet is there. */
Reason task_obstacle(FleetRef ref, const Order *order);

/* Starts the work of the first order, at the place where the fleet is parked. */
void task_begin(FleetRef ref);
