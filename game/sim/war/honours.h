/* Warships' names and records, and who is mentioned in a battle's report. */
#pragma once

#include "game/rules/combat.h"
#include "game/sim/core/world.h"

/* Names those of its warships that have no name, and gives how many warships it has. `year` is 0
 * if their launch is not known. For inter-system processors, since names go by the empire. */
uint32_t honours_name_ships(const Sim *sim, Fleet *fleet, int32_t year);

/* The rest are for the system of the battle. A fleet has joined it. */
void honours_enter(FleetRef ref, Report *report);
/* A ship or, with NULL, a base has been destroyed. */
void honours_count_loss(const Round *round, const Combatant *target, EmpireId from,
                        const Ship *ship);
/* A fleet has been destroyed, or has come to the end of a battle that has been judged. */
void honours_leave(FleetRef ref, Report *report);
