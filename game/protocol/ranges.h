/* Ranges for the field tables of a campaign's state. No game comes near them: they are what keeps
 * the numbers of an edited save within what the rules can work with. */
#pragma once

#define NOT_NEGATIVE .min = 0, .max = 1e15
#define EITHER_SIGN .min = -1e15, .max = 1e15
#define A_YEARLY_RATE .min = 0, .max = 1e12 /* the AI multiplies these by seconds */
#define A_CARRY .min = -1e4, .max = 1e4
#define SMALL_COUNT .min = 0, .max = 1e9
#define A_DATE .min = -1e12, .max = 1e12
#define A_SHARE .min = 0, .max = 1
#define A_BONUS .min = -1e8, .max = 1e8
#define COORDINATE .min = -1e9, .max = 1e9
