#include "support/test.h"

#include <orrery/random.h>
#include <orrery/statistics.h>

#include <math.h>

#define OF(statistic, numbers) orr_statistic(statistic, 0.5, numbers, ORR_COUNT(numbers))

/* The usual textbook example: a mean of 5 and a standard deviation of 2. */
static const double SAMPLE[] = {5, 9, 4, 2, 4, 7, 5, 4};

TEST(statistics_match_the_textbook_example)
{
    ck_assert_double_eq(OF(ORR_STATISTIC_MEAN, SAMPLE), 5);
    ck_assert_double_eq(OF(ORR_STATISTIC_MINIMUM, SAMPLE), 2);
    ck_assert_double_eq(OF(ORR_STATISTIC_MAXIMUM, SAMPLE), 9);
    ck_assert_double_eq(OF(ORR_STATISTIC_VARIANCE, SAMPLE), 4);
    ck_assert_double_eq(OF(ORR_STATISTIC_VARIATION, SAMPLE), 0.4);
}

TEST(quantile_interpolates_between_ranks)
{
    const double fractions[] = {0, 0.25, 0.5, 0.75, 1}, expected[] = {2, 4, 4.5, 5.5, 9};
    for (size_t i = 0; i < ORR_COUNT(fractions); i++)
        ck_assert_double_eq(orr_statistic(ORR_STATISTIC_QUANTILE, fractions[i], SAMPLE, 8),
                            expected[i]);
}

TEST(gini_matches_its_definition_over_all_pairs)
{
    const double one_has_all[] = {0, 0, 12, 0};
    ck_assert_double_eq(OF(ORR_STATISTIC_GINI, one_has_all), 0.75);

    OrrRandom random = orr_random_stream(1, 0);
    double numbers[97], differences = 0, total = 0;
    for (size_t i = 0; i < ORR_COUNT(numbers); i++) {
        total += numbers[i] = orr_random_between(&random, 0, 100);
        for (size_t j = 0; j < i; j++)
            differences += 2 * fabs(numbers[i] - numbers[j]);
    }
    ck_assert_double_eq_tol(OF(ORR_STATISTIC_GINI, numbers), differences / (2 * 97 * total), 1e-12);
}

TEST(equal_numbers_have_no_spread_at_all)
{
    const double tenths[] = {0.1, 0.1, 0.1}, zeros[] = {0, 0};
    ck_assert_double_eq(OF(ORR_STATISTIC_MEAN, tenths), 0.1);
    ck_assert_double_eq(OF(ORR_STATISTIC_VARIANCE, tenths), 0);
    ck_assert_double_eq(OF(ORR_STATISTIC_GINI, tenths), 0);
    ck_assert_double_eq(OF(ORR_STATISTIC_GINI, zeros), 0);
    ck_assert_double_eq(OF(ORR_STATISTIC_VARIATION, zeros), 0);
}

TEST(large_numbers_do_not_swamp_small_ones)
{
    const double cancelling[] = {1, 1e100, 3, -1e100};
    const double offset[] = {1e15 + 4, 1e15 + 7, 1e15 + 13, 1e15 + 16};
    ck_assert_double_eq(OF(ORR_STATISTIC_MEAN, cancelling), 1);
    ck_assert_double_eq(OF(ORR_STATISTIC_VARIANCE, offset), 22.5);
}

TEST(an_empty_list_or_a_nan_gives_nan)
{
    const double spoilt[] = {1, NAN, 3};
    for (OrrStatistic statistic = 0; statistic <= ORR_STATISTIC_GINI; statistic++) {
        ck_assert(isnan(orr_statistic(statistic, 0.5, NULL, 0)));
        ck_assert(isnan(OF(statistic, spoilt)));
    }
}

TEST(an_infinity_is_an_ordinary_extreme)
{
    const double distances[] = {1, INFINITY, 3};
    ck_assert(OF(ORR_STATISTIC_MEAN, distances) == INFINITY);
    ck_assert_double_eq(OF(ORR_STATISTIC_QUANTILE, distances), 3);
}
