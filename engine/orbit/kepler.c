/* Kepler's equation, written as |1 - e| E + e (E - sin E) = M and its hyperbolic twin. In that form
 * nothing cancels, so an orbit that is almost a parabola is as accurate as any other. Any thread.
 */
#include "engine/orbit/kepler.h"

#include <orrery/maths.h>

#include <string.h>

/* Of an anomaly E: sin E, 1 - cos E and E - sin E. Of a hyperbolic one: sinh H, cosh H - 1 and
 * sinh H - H. */
typedef struct {
    double sine, versine, excess;
} Anomaly;

/* For anomalies under 1 in size. `sign` is -1 on an ellipse and 1 on a hyperbola. */
static Anomaly small_anomaly(double angle, double sign)
{
    static const double odd[] = {
        1.0 / 6,        1.0 / 120,        1.0 / 5040,          1.0 / 362880,
        1.0 / 39916800, 1.0 / 6227020800, 1.0 / 1307674368000, 1.0 / 355687428096000};
    static const double even[] = {
        1.0 / 2,       1.0 / 24,        1.0 / 720,         1.0 / 40320,
        1.0 / 3628800, 1.0 / 479001600, 1.0 / 87178291200, 1.0 / 20922789888000};
    double square = angle * angle, excess = 0, versine = 0;
    for (size_t i = ORR_COUNT(odd); i-- > 0;) {
        excess = excess * (sign * square) + odd[i];
        versine = versine * (sign * square) + even[i];
    }
    excess *= angle * square;
    return (Anomaly){angle + sign * excess, versine * square, excess};
}

static Anomaly elliptic_anomaly(double angle)
{
    if (angle < 1)
        return small_anomaly(angle, -1);
    double sine, cosine;
    orr_sincos(angle, &sine, &cosine);
    return (Anomaly){sine, 1 - cosine, angle - sine};
}

static Anomaly hyperbolic_anomaly(double angle)
{
    if (angle < 1)
        return small_anomaly(angle, 1);
    double half = orr_exp(angle) / 2, sine = half - 0.25 / half;
    return (Anomaly){sine, half + 0.25 / half - 1, sine - angle};
}

/* To three parts in 100,000: a third of the exponent, then one step of Halley's method. */
static double rough_cube_root(double value)
{
    uint64_t bits;
    double root;
    memcpy(&bits, &value, sizeof bits);
    bits = bits / 3 + (uint64_t)((1023 - 1023 / 3.0 - 0.033) * 0x1p52);
    memcpy(&root, &bits, sizeof root);
    double cube = root * root * root;
    return root * ((cube + 2 * value) / (2 * cube + value));
}

/* The real root of x^3 + 3 q x = 2 r, for r >= 0, roughly. */
static double rough_cubic_root(double q, double r)
{
    double w = rough_cube_root(r + sqrt(q * q * q + r * r));
    w *= w;
    return 2 * r * w / (w * w + w * q + q * q);
}

static double wrap_angle(double radians)
{
    return fabs(radians) < KEPLER_WRAP_LIMIT_RAD ? kepler_wrap(radians)
                                                 : orr_atan2(orr_sin(radians), orr_cos(radians));
}

/* Markley's method (1995), which needs no loop: a cubic gives the anomaly to under a thousandth,
 * and one correction of the fifth order finishes it. `mean` is 0 to pi. */
static KeplerPoint on_ellipse(double e, double mean)
{
    const double pi_squared = ORR_PI * ORR_PI;
    double gap = 1 - e;
    double alpha =
        (3 * pi_squared + 1.6 * ORR_PI * (ORR_PI - mean) / (1 + e)) * (1 / (pi_squared - 6));
    double d = 3 * gap + alpha * e;
    double q = 2 * alpha * d * gap - mean * mean;
    double r = (3 * alpha * d * (d - gap) + mean * mean) * mean;
    double angle = (rough_cubic_root(q, r) + mean) / d;

    Anomaly at = elliptic_anomaly(angle);
    double cosine = 1 - at.versine;
    double miss = mean - gap * angle - e * at.excess;
    double first = gap + e * at.versine, second = e * at.sine / 2, third = e * cosine * (1.0 / 6);
    double step = miss * first / (first * first + miss * second);
    step = miss / (first + step * (second + step * third));
    step = miss / (first + step * (second + step * (third - step * second * (1.0 / 12))));

    double square = step * step;
    double step_sine = step - step * square * (1.0 / 6);
    double step_versine = square * (0.5 - square * (1.0 / 24));
    double sine = at.sine + (cosine * step_sine - at.sine * step_versine);
    double versine = at.versine + (at.sine * step_sine + cosine * step_versine);
    return (KeplerPoint){1 - versine / gap, sqrt((1 + e) / gap) * sine};
}

/* Barker's equation, D + D^3 / 3 = M. */
static KeplerPoint on_parabola(double mean)
{
    double d = rough_cubic_root(1, 1.5 * mean);
    for (int step = 0; step < 3; step++)
        d -= (d + d * d * d / 3 - mean) / (1 + d * d);
    return (KeplerPoint){1 - d * d, 2 * d};
}

/* The equation is convex and both first guesses lie above its root, so Newton's method closes in
 * from one side, in at most six steps. */
static KeplerPoint on_hyperbola(double e, double mean)
{
    double gap = e - 1;
    double angle = rough_cubic_root(2 * gap / e, 3 * mean / e);
    if (angle > 1) {
        double sine = (mean + angle) / e;
        angle = orr_ln(sine + sqrt(sine * sine + 1));
    }
    Anomaly at = hyperbolic_anomaly(angle);
    for (int tries = 0; tries < 16; tries++) {
        double step = (gap * angle + e * at.excess - mean) / (gap + e * at.versine);
        angle -= step;
        at = hyperbolic_anomaly(angle);
        if (fabs(step) <= 1e-9 * fmin(angle, 1))
            break;
    }
    return (KeplerPoint){1 - at.versine / gap, sqrt((e + 1) / gap) * at.sine};
}

KeplerPoint orr_kepler_solve(double eccentricity, double mean_anomaly_rad)
{
    double mean = eccentricity < 1 ? wrap_angle(mean_anomaly_rad) : mean_anomaly_rad;
    KeplerPoint point = eccentricity < 1   ? on_ellipse(eccentricity, fabs(mean))
                        : eccentricity > 1 ? on_hyperbola(eccentricity, fabs(mean))
                                           : on_parabola(fabs(mean));
    point.y *= copysign(1, mean);
    return point;
}
