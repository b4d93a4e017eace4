/* Where a campaign's figures end: the ranges of its field tables, and arithmetic that stops at
 * them. The base game never comes near. A mod's extremes can, and must still give a game that can
 * be saved; and the ranges keep the numbers of an edited save within what the rules can work with.
 */
#pragma once

#include <math.h>
#include <stdint.h>

#define MOST_AMOUNT INT64_C(1000000000000000)
#define MOST_RATE \
    INT64_C(1000000000000) /* of a year, or of strength: these are added up and scaled */
#define MOST_COUNT INT64_C(1000000000) /* two of these can be multiplied */
#define LONGEST_TASK_S INT64_C(100000000000)
#define FURTHEST_COURSE_AU 1e8

#define NOT_NEGATIVE .min = 0, .max = 1e15
#define EITHER_SIGN .min = -1e15, .max = 1e15
#define A_LARGE_SUM .min = 0, .max = 1e18
#define A_YEARLY_RATE .min = 0, .max = 1e12
#define A_CARRY .min = -1e4, .max = 1e4
#define SMALL_COUNT .min = 0, .max = 1e9
#define A_DATE .min = -1e12, .max = 1e12
#define A_SHARE .min = 0, .max = 1
#define A_BONUS .min = -1e8, .max = 1e8
#define COORDINATE .min = -1e9, .max = 1e9

static inline int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* Rounded towards 0, and no further from it than `most`. */
static inline int64_t whole_within(double value, int64_t most)
{
    return fabs(value) < (double)most ? (int64_t)value : value < 0 ? -most : most;
}

/* `amount` times `part` over `whole`, rounded down. */
static inline int64_t share_of(int64_t amount, int64_t part, int64_t whole)
{
    return part >= whole ? amount : (int64_t)((double)amount * (double)part / (double)whole);
}

/* The total stops at MOST_AMOUNT, either way. `amount` may be the product of two counts. */
static inline void add_amount(int64_t *total, int64_t amount)
{
    *total = larger(-MOST_AMOUNT, smaller(*total + amount, MOST_AMOUNT));
}
