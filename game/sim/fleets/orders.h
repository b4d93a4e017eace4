/* Takes a fleet through its orders. Nothing here runs by the tick: each step books the moment at
 * which the next is due. */
#pragma once

#include "game/sim/core/world.h"

/* Orders are refused only if one is plainly impossible. */
Reason orders_check(FleetRef ref, const GiveOrders *give);
void orders_give(FleetRef ref, const GiveOrders *give);
void orders_drop(FleetRef ref, uint32_t index);

/* Drops those of an empire's orders that pass the test, each with a line in the log. For
 * inter-system processors. */
typedef bool OrderTest(FleetRef ref, const Order *order, const void *context);
void orders_call_off(const Sim *sim, EmpireId owner, OrderTest *is_void, const void *context,
                     Reason reason);

/* Stops it where it is, and keeps its orders. A jump that has begun goes on. */
void orders_halt(FleetRef ref);
/* Starts on the first order. It must be at rest. */
void orders_proceed(FleetRef ref);
/* Both of those, unless it is fighting. */
void orders_start_again(FleetRef ref);
/* Has it stop and start again within this second, once the rule in progress is done. */
void orders_rethink(FleetRef ref);

/* Ends the first order, with a line in the log if `reason` says that it failed, and goes on. */
void orders_end(FleetRef ref, Reason reason);

Event orders_failure(const Order *order, Reason reason, bool routine);

/* Puts an order of the fleet's own before the rest. Gives false if there is no room. */
bool orders_push(Fleet *fleet, Order order);

/* Whether the player need not be stopped for what its first order brings. */
bool orders_are_routine(FleetRef ref);

/* By the owner's chart. Each gives PLACE_NONE if there is none. */
Place orders_way_out(FleetRef ref, SystemId destination);
Place orders_nearest_colony(FleetRef ref, const Order *order);

/* ---- For an order's `take_up` ---- */

/* The fleet is now busy, or the order is over. */
typedef struct OrderStep {
    bool busy;
    Reason failure;
} OrderStep;

#define STEP_BUSY ((OrderStep){true, REASON_NONE})
#define STEP_FAILED(reason) ((OrderStep){false, (reason)})
#define STEP_DONE STEP_FAILED(REASON_NONE)

/* How often a fleet that stands guard or blockades looks about it. */
#define ORDER_WATCH ORR_DAY

/* After each of these, the order is taken up again. */
OrderStep orders_fly_to(FleetRef ref, Place place);
OrderStep orders_wait_for(FleetRef ref, OrrTime duration);
/* Goes after a contact. Alongside it, the order is done, unless the fleet `stays`. */
OrderStep orders_chase(FleetRef ref, Place place, bool stays);

/* Turns a fleet of the same owner into the place where that is. Gives false for a contact. */
bool orders_follow_friend(FleetRef ref, Place *place);
