/* The mods' scripts, as the rest of the sim sees them. A campaign without any has no Scripts, and
 * never starts Lua. */
#pragma once

#include "game/sim/world.h"

/* Reads the scripts of the rules' mods into `sim->scripts` and adds their processors to `def`,
 * which has the game's own. Fails with their first fault. */
ORR_NODISCARD bool scripts_open(Sim *sim, OrrPulseDef *def, OrrError *error);
void scripts_close(Scripts *scripts);

/* Books whatever listens for this event, which happened to `empire`, for the present second. */
void scripts_hear(OrrSystem *system, EmpireId empire, const Event *event);
