/* The jump network in a save. It follows from the seed, but also from rules that a mod or a later
 * version may tune, such as what makes a world fit for a rival's home. So it is stored, and not
 * made again. On the thread that has the sim. */
#pragma once

#include "game/sim/sim.h"

#include <orrery/save.h>

void layouts_write(OrrSaveWriter *writer, const Sim *sim);

/* Replaces the points of a sim that has no entities yet. After a failure it is fit only to be
 * destroyed. */
ORR_NODISCARD bool layouts_read(OrrSaveReader *reader, const char *path, Sim *sim, OrrError *error);
