/* The names that a save uses in place of indexes, so that it outlives records and bodies being
 * added or put in another order, and the renames that mods declare. Any thread. */
#pragma once

#include "game/sim/sim.h"

#include <orrery/save.h>

/* Borrows the sim. */
OrrSaveNames names_of(const Sim *sim);

/* The system among whose bodies the reference is an index, or NULL if it is to no body. */
const StarSystem *names_star_of(const Sim *sim, const OrrSaveReference *reference);

ORR_NODISCARD bool names_find_record(const Rules *rules, const char *kind, const char *name,
                                     int64_t *index, OrrError *error);
