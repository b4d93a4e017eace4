/* Elementary functions from addition, multiplication and division alone, which every processor
 * rounds alike. Each brings its argument into a short range and sums a Taylor series there, and is
 * within two units in the last place. Any thread. */
#include <orrery/maths.h>

#include <string.h>

/* A number with twice the precision: the exact sum of its parts. */
typedef struct {
    double high, low;
} Wide;

__extension__ typedef unsigned __int128 Uint128;

static const Wide half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
/* The high part is short, so that its product with any exponent is exact. */
static const Wide ln_2 = {0x1.62e42fefa2000p-1, 0x1.9ef35793c7673p-41};

static inline Wide exact_sum(double a, double b)
{
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static inline Wide split(double a)
{
    double scaled = a * (0x1p27 + 1), high = scaled - (scaled - a);
    return (Wide){high, a - high};
}

static inline Wide exact_product(double a, double b)
{
    Wide x = split(a), y = split(b);
    double product = a * b;
    return (Wide){product,
                  (x.high * y.high - product + x.high * y.low + x.low * y.high) + x.low * y.low};
}

static inline Wide wide_product(Wide a, Wide b)
{
    Wide product = exact_product(a.high, b.high);
    product.low += a.high * b.low + a.low * b.high;
    return product;
}

/* For values under 2^51. */
static inline double nearest_whole(double x)
{
    return (x + 0x1.8p52) - 0x1.8p52;
}

/* terms[0] + terms[1] x + ..., as two interleaved chains that the processor runs side by side.
 * The count is even. */
static inline double polynomial(double x, const double *terms, size_t count)
{
    double square = x * x, even = terms[count - 2], odd = terms[count - 1];
#pragma GCC unroll 8
    for (size_t i = count - 2; i > 0; i -= 2) {
        even = even * square + terms[i - 2];
        odd = odd * square + terms[i - 1];
    }
    return even + odd * x;
}

/* An angle as whole quarter turns, of which only the last two bits count, and the rest. */
typedef struct {
    uint32_t quarters;
    Wide rest;
} Reduced;

/* Cody and Waite's method: pi / 2 in pieces so short that each multiple of one is exact. */
static inline Reduced reduce_near(double radians)
{
    static const double pieces[] = {0x1.921fb54400000p+0, 0x1.0b4611a600000p-34,
                                    0x1.3198a2e000000p-69, 0x1.b839a252049c1p-104};
    double quarters = nearest_whole(radians * (2 / ORR_PI));
    Wide first = exact_sum(radians - quarters * pieces[0], -quarters * pieces[1]);
    Wide rest = exact_sum(first.high, -quarters * pieces[2]);
    rest.low += first.low - quarters * pieces[3];
    return (Reduced){(uint32_t)(int32_t)quarters, rest};
}

/* 64 bits of 2 / pi, from the one worth 2^-(first - 63) on. */
static uint64_t bits_of_two_over_pi(int first)
{
    static const uint64_t words[] = {0,
                                     0xA2F9836E4E441529u,
                                     0xFC2757D1F534DDC0u,
                                     0xDB6295993C439041u,
                                     0xFE5163ABDEBBC561u,
                                     0xB7246E3A424DD2E0u,
                                     0x06492EEA09D1921Cu,
                                     0xFE1DEB1CB129A73Eu,
                                     0xE88235F52EBB4484u,
                                     0xE99C7026B45F7E41u,
                                     0x3991D639835339F4u,
                                     0x9C845F8BBDF9283Bu,
                                     0x1FF897FFDE05980Fu,
                                     0xEF2F118B5A0A6D1Fu,
                                     0x6D367ECF27CB09B7u,
                                     0x4F463F669E5FEA2Du,
                                     0x7527BAC7EBE5F17Bu,
                                     0x3D0739F78A5292EAu,
                                     0x6BFB5FB11F8D5D08u,
                                     0x56033046FC7B6BABu};
    Uint128 pair = (Uint128)words[first / 64] << 64 | words[first / 64 + 1];
    return (uint64_t)(pair >> (64 - first % 64));
}

/* Payne and Hanek's method: multiply by only those bits of 2 / pi that do not give whole turns. */
static Reduced reduce_far(double radians)
{
    if (!isfinite(radians))
        return (Reduced){0, {NAN, 0}};
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(fabs(radians), &exponent) * 0x1p53);
    int first = exponent - 53 + 62;
    Uint128 turns = ((Uint128)(mantissa * bits_of_two_over_pi(first)) << 64) +
                    (Uint128)mantissa * bits_of_two_over_pi(first + 64) +
                    ((Uint128)mantissa * bits_of_two_over_pi(first + 128) >> 64);
    bool round_up = turns >> 125 & 1;
    uint32_t quarters = (uint32_t)(turns >> 126) + round_up;
    Uint128 size = round_up ? -(turns << 2) : turns << 2;
    Wide fraction = exact_sum((double)(uint64_t)(size >> 75) * 0x1p-53,
                              (double)(uint64_t)(size >> 11) * 0x1p-117);
    Wide rest = wide_product(fraction, half_pi);
    if (round_up != (radians < 0))
        rest = (Wide){-rest.high, -rest.low};
    return (Reduced){radians < 0 ? -quarters : quarters, rest};
}

void orr_sincos(double radians, double *sine, double *cosine)
{
    static const double sine_terms[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    static const double cosine_terms[] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};
    double size = fabs(radians);
    Reduced angle = size <= ORR_PI / 4 ? (Reduced){0, {radians, 0}}
                    : size < 1e6       ? reduce_near(radians)
                                       : reduce_far(radians);
    double x = angle.rest.high, low = angle.rest.low, square = x * x;
    double s = x + (x * square * polynomial(square, sine_terms, ORR_COUNT(sine_terms)) +
                    low * (1 - square / 2));
    double c =
        1 -
        (square / 2 -
         (square * square * polynomial(square, cosine_terms, ORR_COUNT(cosine_terms)) - low * x));
    /* Looked up, since a branch on the quadrant is one that no processor can predict. */
    const double turned[] = {s, c, -s, -c};
    *sine = turned[angle.quarters & 3];
    *cosine = turned[(angle.quarters + 1) & 3];
}

double orr_sin(double radians)
{
    double sine, cosine;
    orr_sincos(radians, &sine, &cosine);
    return sine;
}

double orr_cos(double radians)
{
    double sine, cosine;
    orr_sincos(radians, &sine, &cosine);
    return cosine;
}

/* For a slope from 0 to 1: the angle of the nearest eighth, plus the small angle between. */
static Wide arctangent(double slope)
{
    static const Wide from_two_eighths[] = {{0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                            {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                            {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                            {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                            {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                            {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                            {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};
    static const double terms[] = {-1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,   -1.0 / 11,
                                   1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21};
    double eighths = nearest_whole(slope * 8);
    Wide angle = {0, 0};
    if (eighths >= 2) {
        angle = from_two_eighths[(int)eighths - 2];
        slope = (slope - eighths / 8) / (1 + slope * (eighths / 8));
    }
    double square = slope * slope;
    Wide sum = exact_sum(angle.high, slope);
    sum.low += angle.low + slope * square * polynomial(square, terms, ORR_COUNT(terms));
    return sum;
}

static Wide quarters_less(double quarters, Wide angle)
{
    Wide result = exact_sum(quarters * half_pi.high, -angle.high);
    result.low += quarters * half_pi.low - angle.low;
    return result;
}

double orr_atan2(double y, double x)
{
    if (isnan(x) || isnan(y))
        return NAN;
    double rise = fabs(y), run = fabs(x);
    Wide angle = rise == 0     ? (Wide){0, 0}
                 : rise == run ? arctangent(1)
                 : rise < run  ? arctangent(rise / run)
                               : quarters_less(1, arctangent(run / rise));
    if (signbit(x))
        angle = quarters_less(2, angle);
    return copysign(angle.high + angle.low, y);
}

static double power_of_two(int exponent)
{
    uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

static double wide_exp(Wide x)
{
    static const double terms[] = {1.0 / 2,        1.0 / 6,         1.0 / 24,
                                   1.0 / 120,      1.0 / 720,       1.0 / 5040,
                                   1.0 / 40320,    1.0 / 362880,    1.0 / 3628800,
                                   1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800};
    if (!(fabs(x.high) < 750))
        return x.high < 0 ? 0 : x.high + INFINITY;
    double doublings = nearest_whole(x.high * (1 / ln_2.high));
    Wide rest = exact_sum(x.high - doublings * ln_2.high, x.low - doublings * ln_2.low);
    double r = rest.high;
    double near_one = 1 + (r + (r * r * polynomial(r, terms, ORR_COUNT(terms)) + rest.low));
    /* In two steps, since the power may be out of range where the result is not. */
    int half = (int)doublings / 2;
    return near_one * power_of_two(half) * power_of_two((int)doublings - half);
}

double orr_exp(double x)
{
    return wide_exp((Wide){x, 0});
}

/* ln m = 2 (s + s^3 / 3 + ...) with s = (m - 1) / (m + 1). It is kept wide because a power
 * multiplies its error by up to 745. */
static Wide wide_ln(double x)
{
    static const Wide two_thirds = {0x1.5555555555555p-1, 0x1.5555555555555p-55};
    static const double terms[] = {2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11, 2.0 / 13, 2.0 / 15,
                                   2.0 / 17, 2.0 / 19, 2.0 / 21, 2.0 / 23, 2.0 / 25, 2.0 / 27};
    int doublings;
    double mantissa = frexp(x, &doublings);
    if (mantissa * mantissa < 0.5) {
        mantissa *= 2;
        doublings--;
    }
    Wide below = exact_sum(mantissa, 1), s = {(mantissa - 1) / below.high, 0};
    Wide back = wide_product(s, below);
    s.low = (mantissa - 1 - back.high - back.low) / below.high;

    Wide square = wide_product(s, s), cube = wide_product(square, s);
    Wide second = wide_product(cube, two_thirds);
    double others = cube.high * square.high * polynomial(square.high, terms, ORR_COUNT(terms));
    Wide series = exact_sum(2 * s.high, second.high);
    Wide sum = exact_sum(doublings * ln_2.high, series.high);
    return exact_sum(sum.high,
                     sum.low + series.low + 2 * s.low + second.low + doublings * ln_2.low + others);
}

double orr_ln(double x)
{
    if (x > 0 && x < INFINITY)
        return wide_ln(x).high;
    return x == 0 ? -INFINITY : x < 0 ? NAN : x;
}

double orr_pow(double base, double exponent)
{
    if (exponent == 0 || base == 1)
        return 1;
    if (exponent == 1)
        return base;
    if (base > 0 && base < INFINITY && fabs(exponent) < 1e30)
        return wide_exp(wide_product(wide_ln(base), (Wide){exponent, 0}));
    return orr_exp(orr_ln(base) * exponent);
}
