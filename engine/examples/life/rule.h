/* Conway's Life as a world of cells. */
#pragma once

#include <orrery/cells.h>

enum { LIFE_ALIVE }; /* the one field: 0 or 1 */

/* An empty wrapping grid of `size` by `size`. `threads` may be NULL. */
ORR_NODISCARD OrrCells *life_create(uint32_t size, OrrCellsMode mode, OrrThreads *threads,
                                    OrrError *error);
