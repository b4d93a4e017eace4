/* Reads the night sky. Private to game/content. Runs on the thread that loads content. */
#pragma once

#include "game/content/content.h"

/* The stars of sky/stars.txt, in `arena`. */
ORR_NODISCARD const SkyStar *sky_read(const OrrMods *mods, OrrArena *arena, uint32_t *count,
                                      OrrError *error);
