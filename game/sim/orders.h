/* Takes a fleet through its orders. Nothing here runs by the tick: each step books the moment at
 * which the next is due. */
#pragma once

#include "game/sim/world.h"

/* Replaces the fleet's orders or adds to them, unless one is plainly impossible. */
Reason orders_give(FleetRef ref, const Order *orders, uint32_t count, bool append);
Reason orders_drop(FleetRef ref, uint32_t index);

/* Stops it where it is, and keeps its orders. A jump that has begun goes on. */
void orders_halt(FleetRef ref);
/* Starts on the first order. It must be at rest. */
void orders_proceed(FleetRef ref);
/* Has it stop and start again within this second, once the rule in progress is done. */
void orders_rethink(FleetRef ref);

/* Ends the first order, with a line in the log if `reason` says that it failed, and goes on. */
void orders_end(FleetRef ref, Reason reason);

/* Puts an order of the fleet's own before the rest. Gives false if there is no room. */
bool orders_push(Fleet *fleet, Order order);

/* Whether the player need not be stopped for what its first order brings. */
bool orders_are_routine(FleetRef ref);
