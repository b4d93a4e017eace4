#include "least_squares.h"

#include <math.h>

/* Cholesky's method. */
double least_squares_solve(NormalEquations *equations, double *solution)
{
    double(*lower)[UNKNOWN_LIMIT] = equations->products, *aims = equations->aims, explained = 0;
    for (int row = 0; row < equations->count; row++) {
        for (int column = 0; column <= row; column++) {
            double rest = lower[row][column];
            for (int k = 0; k < column; k++)
                rest -= lower[row][k] * lower[column][k];
            if (column == row && !(rest > 1e-7 * lower[row][row]))
                return -1;
            lower[row][column] = column == row ? sqrt(rest) : rest / lower[column][column];
        }
        for (int k = 0; k < row; k++)
            aims[row] -= lower[row][k] * aims[k];
        aims[row] /= lower[row][row];
        explained += aims[row] * aims[row];
    }
    for (int row = equations->count; row-- > 0;) {
        double rest = aims[row];
        for (int k = row + 1; k < equations->count; k++)
            rest -= lower[k][row] * solution[k];
        solution[row] = rest / lower[row][row];
    }
    return explained;
}
