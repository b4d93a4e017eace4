/* The peer of `kepler`: Newton's method, as the compiler vectorises it. */
#pragma once

#include <stddef.h>

enum { NEWTON_BLOCK = 32 }; /* the quickest of 4 to 64 with AVX2 */

/* `count` is a multiple of the block. It uses the same instruction set as Orrery's solver does. */
void newton_solve_vectors(const double *e, const double *mean, size_t count, double *x, double *y);

/* Says which that is. */
const char *newton_vectors_name(void);
