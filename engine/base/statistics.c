/* Statistics from additions, multiplications, divisions and one square root, in a fixed order. */
#include <orrery/statistics.h>

#include <math.h>
#include <stdlib.h>

/* A sum that keeps what rounding drops (Neumaier's method). */
typedef struct {
    double total, dropped;
} Sum;

static void add(Sum *sum, double number)
{
    double total = sum->total + number;
    if (fabs(sum->total) >= fabs(number))
        sum->dropped += (sum->total - total) + number;
    else
        sum->dropped += (number - total) + sum->total;
    sum->total = total;
}

static double total_of(Sum sum)
{
    return isfinite(sum.total) ? sum.total + sum.dropped : sum.total;
}

static double mean(const double *numbers, size_t count)
{
    Sum sum = {0};
    for (size_t i = 0; i < count; i++)
        add(&sum, numbers[i]);
    return total_of(sum) / (double)count;
}

/* Measures from the first number, so that equal numbers give exactly 0 even where their mean is
 * rounded, and so that a large offset costs no precision. */
static double variance(const double *numbers, size_t count)
{
    Sum offsets = {0}, squares = {0};
    for (size_t i = 0; i < count; i++)
        add(&offsets, numbers[i] - numbers[0]);
    double centre = total_of(offsets) / (double)count;
    for (size_t i = 0; i < count; i++) {
        double deviation = (numbers[i] - numbers[0]) - centre;
        add(&squares, deviation * deviation);
    }
    return total_of(squares) / (double)count;
}

static double variation(const double *numbers, size_t count)
{
    double deviation = sqrt(variance(numbers, count));
    return deviation == 0 ? 0 : deviation / fabs(mean(numbers, count));
}

static int compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double *sorted_copy(const double *numbers, size_t count)
{
    double *sorted = orr_alloc(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[i] = numbers[i] + 0.0; /* -0 becomes 0: qsort may put the two in either order */
    qsort(sorted, count, sizeof *sorted, compare_numbers);
    return sorted;
}

static double quantile(const double *numbers, size_t count, double fraction)
{
    ORR_ASSERT(fraction >= 0 && fraction <= 1, "a quantile is from 0 to 1, not %g", fraction);
    double *sorted = sorted_copy(numbers, count);
    double rank = fraction * (double)(count - 1);
    size_t below = (size_t)rank;
    double share = rank - (double)below, result = sorted[below];
    if (share > 0 && isfinite(result))
        result += share * (sorted[below + 1] - result);
    free(sorted);
    return result;
}

/* Half the mean difference between all pairs, over the mean. Each gap between sorted neighbours
 * lies between as many pairs as there are numbers below it times numbers above it. */
static double gini(const double *numbers, size_t count)
{
    double *sorted = sorted_copy(numbers, count);
    Sum gaps = {0};
    for (size_t i = 1; i < count; i++)
        add(&gaps, (sorted[i] - sorted[i - 1]) * (double)i * (double)(count - i));
    double spread = total_of(gaps) / (double)count / (double)count;
    double result = spread == 0 ? 0 : spread / mean(sorted, count);
    free(sorted);
    return result;
}

double orr_statistic(OrrStatistic statistic, double fraction, const double *numbers, size_t count)
{
    if (count == 0)
        return NAN;
    double least = numbers[0], greatest = numbers[0];
    for (size_t i = 0; i < count; i++) {
        if (isnan(numbers[i]))
            return NAN;
        least = numbers[i] < least ? numbers[i] : least;
        greatest = numbers[i] > greatest ? numbers[i] : greatest;
    }
    switch (statistic) {
    case ORR_STATISTIC_MEAN: return least == greatest ? least : mean(numbers, count);
    case ORR_STATISTIC_MINIMUM: return least;
    case ORR_STATISTIC_MAXIMUM: return greatest;
    case ORR_STATISTIC_VARIANCE: return variance(numbers, count);
    case ORR_STATISTIC_QUANTILE: return quantile(numbers, count, fraction);
    case ORR_STATISTIC_VARIATION: return variation(numbers, count);
    case ORR_STATISTIC_GINI: return gini(numbers, count);
    }
    orr_abort(__func__, "no statistic numbered %d", (int)statistic);
}
