/* Files that were meant for the game, and lie where it never looks. Private to game/content. */
#pragma once

#include <orrery/mods.h>

/* Tells of each on standard error. They are not faults: a mod may carry whatever else it likes. */
void strays_tell(const OrrMods *mods);
