/* The reference is the C library's long double, which has eleven more bits. */
#include "support/test.h"

#include <orrery/maths.h>
#include <orrery/random.h>

enum { SAMPLES = 40000 };

static void assert_close(const char *name, double x, double got, long double exact)
{
    double size = fabs((double)exact);
    long double ulps = fabsl(got - exact) / (nextafter(size, INFINITY) - size);
    if (!(ulps <= 2))
        ck_abort_msg("%s(%a) is off by %Lg units in the last place", name, x, ulps);
}

static double any_size(OrrRandom *random, double lowest_power, double highest_power)
{
    return exp2(orr_random_between(random, lowest_power, highest_power));
}

static double any_sign(OrrRandom *random, double size)
{
    return orr_random_below(random, 2) ? size : -size;
}

static void check_angle(double x)
{
    assert_close("sin", x, orr_sin(x), sinl(x));
    assert_close("cos", x, orr_cos(x), cosl(x));
}

TEST(sine_and_cosine_are_within_two_ulp_for_angles_of_any_size)
{
    if (test_needs_posix("a C library whose sine is exact"))
        return;
    OrrRandom random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        check_angle(orr_random_between(&random, -7, 7));
        check_angle(any_sign(&random, any_size(&random, -30, 30)));
        check_angle(any_sign(&random, any_size(&random, 19, 1023.9)));
    }
}

TEST(sine_and_cosine_keep_their_precision_next_to_their_zeros)
{
    if (test_needs_posix("a C library whose sine is exact"))
        return;
    for (int quarters = 1; quarters < 900000; quarters += 1 + quarters / 5000)
        check_angle((double)(quarters * acosl(0)));
}

TEST(arctangent_is_within_two_ulp_in_every_quadrant)
{
    OrrRandom random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        double spread = i % 2 ? 3 : 300;
        double y = any_sign(&random, any_size(&random, -spread, spread));
        double x = any_sign(&random, any_size(&random, -spread, spread));
        assert_close("atan2", y / x, orr_atan2(y, x), atan2l(y, x));
    }
}

TEST(exponential_and_logarithm_are_within_two_ulp)
{
    OrrRandom random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        double x = i % 2 ? orr_random_between(&random, -745, 709.7)
                         : any_sign(&random, any_size(&random, -60, 2));
        assert_close("exp", x, orr_exp(x), expl(x));
        x = i % 2 ? any_size(&random, -1073, 1023)
                  : 1 + any_sign(&random, any_size(&random, -50, -1));
        assert_close("ln", x, orr_ln(x), logl(x));
    }
}

TEST(power_is_within_two_ulp_even_where_the_result_is_huge)
{
    OrrRandom random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        double base = i % 2 ? any_size(&random, -1, 1) : any_size(&random, -200, 200);
        double exponent = orr_random_between(&random, -700, 700) / log(base);
        assert_close("pow", base, orr_pow(base, exponent), powl(base, exponent));
    }
    ck_assert(orr_pow(2, 10) == 1024 && orr_pow(10, 3) == 1000 && orr_pow(9, 0.5) == 3);
}

static bool same(double got, double expected)
{
    return isnan(expected) ? isnan(got) : got == expected || fabs(got / expected - 1) < 1e-15;
}

TEST(zeros_infinities_and_nan_give_what_the_c_library_gives)
{
    if (test_needs_posix("a C library whose sine is exact"))
        return;
    const double values[] = {0, -0.0, 1, -1, 0.5, 2, 1e300, -1e300, INFINITY, -INFINITY, NAN};
    for (size_t i = 0; i < ORR_COUNT(values); i++) {
        double x = values[i];
        ck_assert_msg(same(orr_sin(x), sin(x)) && same(orr_cos(x), cos(x)), "sin or cos of %g", x);
        ck_assert_msg(same(orr_exp(x), exp(x)) && same(orr_ln(x), log(x)), "exp or ln of %g", x);
        for (size_t j = 0; j < ORR_COUNT(values); j++) {
            double y = values[j];
            ck_assert_msg(same(orr_atan2(y, x), atan2(y, x)), "atan2(%g, %g)", y, x);
            ck_assert_msg(signbit(x) || same(orr_pow(x, y), pow(x, y)), "pow(%g, %g)", x, y);
        }
    }
}

/* The root of 1 - 2^-53 is a hair under halfway from there to 1. Rounded twice, it would be 1. */
TEST(a_square_root_is_rounded_once)
{
    volatile double under_one = 0x1.fffffffffffffp-1;
    ck_assert(sqrt(under_one) == under_one);
}
