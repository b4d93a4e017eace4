/* Carries out commands, whoever gives them. */
#pragma once

#include "game/sim/world.h"

/* The system whose clock dates the command: a star system, or ORR_SHARED.
 * Between ticks, or in an inter-system processor. */
Reason command_find_system(const Sim *sim, EmpireId empire, const Command *command,
                           uint32_t *system);

/* `governed` says that a governor or an AI gave it. */
Reason command_apply(OrrSystem *system, EmpireId empire, const Command *command, bool governed);
