/* A colony's role, and the stock targets that follow from it. */
#pragma once

#include "game/sim/core/world.h"

/* The colony takes the role that suits it best, and from then on keeps to whichever does. Its
 * output must have been counted. With `tells`, its owner hears why. */
void role_take_best(ColonyRef ref, bool tells);

/* For a colony that has changed hands: nothing that its last owner chose stands. */
void role_start_afresh(ColonyRef ref);
