/* Setting fleets in motion: legs within a system, and jumps out of it. */
#pragma once

#include "game/sim/core/world.h"

/* Plans a leg to a body, a point or a position in this system, or to meet a contact. */
Reason flight_plan(FleetRef ref, Place place, Trajectory *leg);

/* Sets off. The fleet's orders are taken up again on arrival, or sooner if it is after a contact,
 * which may turn. */
Reason flight_begin(FleetRef ref, Place place);

/* Sets off to arrive with a fleet that is under way. Gives false if it lacks the speed or the fuel.
 */
bool flight_keep_company(FleetRef ref, const Fleet *leader);

/* Burns the fuel of the leg so far, and parks the fleet where it is now. */
void flight_settle(FleetRef ref);

/* Spools up the jump drive at the point where the fleet is. */
void flight_jump(FleetRef ref);
