/* Linear least squares for a few dozen unknowns, by the normal equations. */
#pragma once

#include <orrery/base.h>

enum { UNKNOWN_LIMIT = 64 };

typedef struct {
    int count;
    double products[UNKNOWN_LIMIT]
                   [UNKNOWN_LIMIT]; /* of each column with each, up to the diagonal */
    double aims[UNKNOWN_LIMIT];     /* of each column with the data */
} NormalEquations;

/* Gives how much of the data's sum of squares the solution explains, or -1 if the columns are not
 * independent. It overwrites the equations. */
double least_squares_solve(NormalEquations *equations, double *solution);
