/* The time of flight in Lancaster and Blanchard's variables, as Izzo (2015) uses them, and its
 * inverse. `lambda`, from -1 to 1, is the shape of the triangle of the mass and the two ends. `x`
 * picks the orbit: an ellipse from -1 to 1, and a hyperbola beyond. The time has no unit, and falls
 * as x rises.
 *
 * Where Izzo has an arc cosine, a logarithm and a series for three ranges of x, one formula here
 * halves the angle with square roots until a short series will do. It has no branch, and uses only
 * operations that every processor rounds alike. Any thread. */
#pragma once

#include "engine/orbit/lanes.h"

typedef struct {
    double lambda;
    double chord; /* 1 - lambda^2, worked out with no cancellation */
    double time;
} Flight;

/* A value of x, with what follows from it. psi is half the change in eccentric anomaly. */
typedef struct {
    double x, y, eta;
    double cosine; /* of psi; its hyperbolic cosine on a hyperbola */
} FlightPoint;

/* The series is right to the last bit up to this `cosine`, and to 1e-6 with the fewer terms. */
#define LARGEST_SERIES_COSINE 17.0
enum { ROUGH_TERMS = 8, EXACT_TERMS = 20 };

ALWAYS_INLINE FlightPoint flight_point(Flight flight, double x)
{
    double lambda_x = flight.lambda * x, y = sqrt(flight.chord + lambda_x * lambda_x);
    double sum = y + fabs(lambda_x), difference = flight.chord / sum;
    double eta = lambda_x > 0 ? difference : sum;
    return (FlightPoint){x, y, eta, flight.lambda + x * eta};
}

/* 2/3 - 4u/5 + 6u^2/7 - ..., as two chains that the processor can overlap. */
ALWAYS_INLINE double flight_series(double u, int terms)
{
    double square = u * u, even = 0, odd = 0;
#pragma GCC unroll 10
    for (int k = terms; k > 0; k -= 2) {
        even = even * square + (2.0 * k - 2) / (2 * k - 1);
        odd = odd * square + 2.0 * k / (2 * k + 1);
    }
    return even - odd * u;
}

/* With G(a) = (a - sin a) / sin^3 a, the time is eta^3 (G(psi) + 1 / (1 + cos psi)) + 2 lambda eta,
 * and G(2a) = (G(a) + 1 / (1 + cos a)) / (4 cos^3 a). */
ALWAYS_INLINE double flight_time(Flight flight, FlightPoint at, int terms)
{
    double sine_squared = at.eta * at.eta * (1 - at.x) * (1 + at.x);
    double sum = 1 + fabs(at.cosine), difference = sine_squared / sum;
    double half_squared = (at.cosine < 0 ? difference : sum) / 2;
    double half = sqrt(half_squared), quarter = sqrt((1 + half) / 2), per = 1 / (1 + quarter);
    double of_quarter = 2 * per * per * per * flight_series((1 - quarter) * per, terms);
    /* The two doublings, over one denominator. */
    double above = of_quarter + per + 2 * quarter + 4 * half * quarter * (1 + half);
    double below = 8 * quarter * (1 + half) * half * half_squared;
    return at.eta * (at.eta * at.eta * above / below + 2 * flight.lambda);
}

/* Householder's correction to x, of the fourth order. It means nothing where x is very near 1. */
ALWAYS_INLINE double flight_step(Flight flight, FlightPoint at, double time)
{
    double x = at.x, gap = (1 - x) * (1 + x), per_both = 1 / (gap * at.y);
    double per_gap = per_both * at.y, ratio = flight.lambda * per_both * gap;
    double cube = ratio * ratio * ratio;
    double first = (3 * time * x - 2 + 2 * flight.lambda * flight.lambda * ratio * x) * per_gap;
    double second = (3 * time + 5 * x * first + 2 * flight.chord * cube) * per_gap;
    double third =
        (7 * x * second + 8 * first - 6 * flight.chord * cube * ratio * ratio * x) * per_gap;
    double miss = time - flight.time, square = first * first;
    return -miss * (square - miss * second / 2) /
           (first * (square - miss * second) + third * miss * miss * (1.0 / 6));
}

/* Curves through the known times at x = 0 and x = 1 that have the right ends. Floats will do. */
ALWAYS_INLINE float flight_guess(float lambda, float chord, float time)
{
    const float pi = (float)ORR_PI;
    float size = fabsf(lambda), cube = lambda * lambda * lambda;
    float arc = sqrtf(chord / (1 + size)) * /* Abramowitz and Stegun's arc cosine, 4.4.45 */
                (1.5707288f + size * (-0.2121144f + size * (0.074261f - size * 0.0187293f)));
    float at_0 = (lambda < 0 ? pi - arc : arc) + lambda * sqrtf(chord), at_1 = (1 - cube) * 2 / 3;
    float root = inverse_cube_root(1 + 0.9003163f * fabsf(time - at_0));
    float per_time = 1 / time, per_span = 1 / (at_0 - at_1), share = (at_0 - time) * per_span;
    float slow = root * root - 1;
    float middling = (at_0 - time) * per_time * (at_0 / 2 * (1 - share) + share * at_1 * per_span);
    float fast = 1 + 2.5f * at_1 * (at_1 - time) * per_time / (1 - cube * lambda * lambda);
    return time >= at_0 ? slow : time >= at_1 ? middling : fast;
}
