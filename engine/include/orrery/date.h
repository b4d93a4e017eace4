/* Game time: whole seconds on one uniform scale, with no leap seconds and no time zones, under the
 * Gregorian calendar. Any thread; no function here depends on the locale. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

/* Seconds since 2000-01-01T00:00:00, or a length of time in seconds. */
typedef int64_t OrrTime;

#define ORR_MINUTE ((OrrTime)60)
#define ORR_HOUR ((OrrTime)3600)
#define ORR_DAY ((OrrTime)86400)
#define ORR_YEAR ((OrrTime)31557600) /* 365.25 days */
#define ORR_NEVER INT64_MAX

typedef struct {
    int32_t year, month, day; /* month and day count from 1 */
    int32_t hour, minute, second;
} OrrDate;

OrrDate orr_date_from_time(OrrTime time);
/* A part that is out of its range carries over: month 13 is January of the next year. */
OrrTime orr_date_to_time(OrrDate date);

/* Seconds since 2000-01-01T00:00:00, with their fraction, of a Julian date. */
double orr_date_julian_seconds(double julian_date);

/* Reads "2050-01-01", "2050-01-01T12:00:00" or "JD2469807.5", in the years 1 to 9999. A Julian
 * date is rounded to the nearest second; `exact`, unless NULL, gets the unrounded seconds. */
ORR_NODISCARD bool orr_date_parse(const char *text, OrrTime *time, double *exact, OrrError *error);

/* Reads "5s", "20m", "8h", "30d" or "2y", with a year of ORR_YEAR. The result is at least one
 * second. */
ORR_NODISCARD bool orr_date_parse_duration(const char *text, OrrTime *duration, OrrError *error);

typedef struct {
    char text[32];
} OrrDateText;

/* As "2050-01-01T12:00:00". */
OrrDateText orr_date_format(OrrTime time);

ORR_END_DECLS
