/* Patterns in the plaintext format (.cells): a row a line, 'O' or '*' for a living cell, '.' for a
 * dead one, and '!' before a comment. Rows may be short, and any line ending will do. */
#pragma once

#include <orrery/cells.h>

/* Puts the pattern at the centre of a world of Life. Fails if its living cells do not fit. */
ORR_NODISCARD bool pattern_load(const char *path, OrrCells *world, uint32_t size, OrrError *error);
