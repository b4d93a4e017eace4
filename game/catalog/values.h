/* Numbers and dates as catalogues and spreadsheets write them. A function that gives text gives
 * NULL, or what is wrong. */
#pragma once

#include <orrery/base.h>

/* Whether a cell holds nothing, or a word for nothing. */
bool value_is_blank(const char *text);

/* Nearly every number is a few digits round one point, and a catalogue has ten million of them.
 * This gives false for any other. */
bool value_simple_number(const char *text, double *number);

/* `mark` is the file's decimal mark: '.' or ','. */
const char *value_number(const char *text, char mark, double *number);

/* A Julian date, a modified one, 2025-05-31.1, 20250531.1 or the MPC's K255V, as in date.h. With
 * `is_calendar`, a plain number is never a Julian date: 2401110.0 is in the year 240. */
const char *value_date(const char *text, char mark, bool is_calendar, double *seconds);

/* As astronomers write them: by the Julian calendar before 15 October 1582, and with a year 0. */
const char *value_calendar(double year, double month, double day, double *seconds);
