/* Numbers and dates as catalogues and spreadsheets write them. Each function gives NULL, or what is
 * wrong with the text. */
#pragma once

#include <orrery/base.h>

/* Whether a cell holds nothing, or a word for nothing. */
bool value_is_blank(const char *text);

/* `mark` is the file's decimal mark: '.' or ','. */
const char *value_number(const char *text, char mark, double *number);

/* A Julian date, a modified one, 2025-05-31.1, 20250531.1 or the MPC's K255V, as in date.h. */
const char *value_date(const char *text, char mark, double *seconds);

const char *value_calendar(double year, double month, double day, double *seconds);
