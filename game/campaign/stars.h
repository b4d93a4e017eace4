/* The lines of a save that hold its galaxy: one for each system, with all that the seed made in it.
 * Any thread. */
#pragma once

#include "game/campaign/play.h"

extern const OrrFieldTable orbit_fields;

void stars_write(OrrSaveWriter *writer, const Atlas *atlas);

/* A save of 0.1.0 has no such lines, and nor has the journal of a new campaign. */
bool stars_are_next(const OrrSaveReader *reader);

/* For the play's setup. */
ORR_NODISCARD Atlas *stars_read(OrrSaveReader *reader, const char *path, const Play *play,
                                OrrError *error);
