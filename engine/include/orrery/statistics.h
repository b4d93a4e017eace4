/* Statistics of a list of numbers, with the same bits on every machine. Any thread. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

typedef enum {
    ORR_STATISTIC_MEAN,
    ORR_STATISTIC_MINIMUM,
    ORR_STATISTIC_MAXIMUM,
    ORR_STATISTIC_VARIANCE,  /* of the whole population: divided by n, not n - 1 */
    ORR_STATISTIC_QUANTILE,  /* interpolates in a line between the two nearest ranks */
    ORR_STATISTIC_VARIATION, /* the standard deviation over the size of the mean; 0 if all equal */
    ORR_STATISTIC_GINI /* of numbers that are not negative: 0 if all equal, towards 1 if not */
} OrrStatistic;

/* `fraction`, from 0 to 1, says which quantile; the others ignore it. Gives NaN if the list is
 * empty or holds a NaN. */
double orr_statistic(OrrStatistic statistic, double fraction, const double *numbers, size_t count);

ORR_END_DECLS
