/* The figures of ships as they now are, and of the fleets that they make. `designs` are their
 * owner's. Any thread. */
#pragma once

#include "game/rules/design.h"

/* Whole, and with full magazines. */
Ship ship_new(const Design *designs, DesignId design);
/* The same, with the name and the record of one that is repaired or refitted. */
Ship ship_renewed(const Design *designs, const Ship *ship, DesignId design);
ShipStats ship_stats(const Rules *rules, const Design *designs, const Ship *ship);

/* Works out its figures after its ships have changed. */
void fleet_add_up(const Rules *rules, const Design *designs, Fleet *fleet);
void fleet_remove_ship(Fleet *fleet, uint32_t index);

int64_t fleet_missiles(const Fleet *fleet);
/* Without the launchers that have no missiles left. */
Weapons fleet_weapons(const Fleet *fleet);

/* Under a third are left; and a quarter of its armour and hulls is gone. */
bool fleet_is_low_on_missiles(const Fleet *fleet);
bool fleet_is_hurt(const Design *designs, const Fleet *fleet);
