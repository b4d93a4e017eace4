/* Making, changing and removing fleets. */
#pragma once

#include "game/sim/core/world.h"

/* An empty fleet, parked at `at`. It invalidates every FleetRef here. */
FleetRef fleet_create(OrrSystem *system, EmpireId owner, Name name, Place at,
                      Trajectory trajectory);

/* A new ship as a fleet of its own, crewed and fuelled by the colony. For inter-system processors:
 * it takes the next number of the empire's. */
FleetRef fleet_launch(ColonyRef from, DesignId design);

/* A fleet that comes from nowhere, crewed and fuelled, at a body or a point: for scenarios and
 * scripts. Its owner has visited the system. */
FleetRef fleet_appear(OrrSystem *system, EmpireId owner, DesignId design, uint32_t ships, Place at);

/* Works out the fleet's figures after its ships have changed. It must not be moving. */
void fleet_recount(FleetRef ref);

enum { MOST_BURN_PERCENT = 1000 };
/* What its owner's modifiers and its own traits now add to the fuel that it burns. */
int32_t fleet_burn_percent(const Sim *sim, const Fleet *fleet);

/* Whatever no longer fits aboard is landed at `colony` or, if that is NULL, lost. */
void fleet_shed(FleetRef ref, Colony *colony);

/* Fills the tanks, if it is parked at a colony of its own. */
void fleet_fill_tanks(FleetRef ref);
/* Fills the colony pods. */
void fleet_board_settlers(Fleet *fleet, Colony *colony);

/* Lands troops where the colony's garrison is short, or takes aboard those that it can spare. */
void fleet_change_guard(const Rules *rules, Fleet *fleet, Colony *colony);

/* For a new fleet of that design: "Frigate 7". */
Name fleet_name_after(const Design *design, uint32_t number);

/* Removes it, with all that is aboard. `reason` is what those who are after it are told. */
void fleet_destroy(FleetRef ref, Reason reason);

/* `other` joins it. */
Reason fleet_check_merge(FleetRef ref, FleetRef other);
void fleet_merge(FleetRef ref, FleetRef other);

OrrVec3 fleet_position(FleetRef ref);
