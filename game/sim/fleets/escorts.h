/* Fleets that go wherever another of their owner's goes. */
#pragma once

#include "game/sim/core/world.h"

/* Call when a fleet has been given orders. */
void escorts_note(FleetRef ref);
/* Call when a fleet sets off or spools up. */
void escorts_alert(FleetRef ward);
/* Call when a fleet has jumped. For inter-system processors. */
void escorts_follow(FleetRef ward);
