/* The calendar, and strict readers of dates and durations. Digits are read by hand, because the C
 * library's readers follow the locale and accept signs, spaces, "nan" and hexadecimal. Any thread.
 */
#include <orrery/date.h>
#include <orrery/text.h>

#include <math.h>
#include <string.h>

enum {
    DAYS_IN_400_YEARS = 146097,
    JANUARY_TO_MARCH_2000_DAYS = 60,
    LONGEST_DURATION_YEARS = 10000
};

static const double julian_date_of_2000 = 2451544.5;

static int64_t floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Years are counted from 1 March 2000 here, which puts each leap day last. */
static int64_t days_before_year(int64_t year)
{
    return year * 365 + floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
}

/* From March on, every five months have 153 days. */
static int64_t days_before_month(int64_t month)
{
    return (153 * month + 2) / 5;
}

OrrDate orr_date_from_time(OrrTime time)
{
    int64_t days = floor_divide(time, ORR_DAY) - JANUARY_TO_MARCH_2000_DAYS;
    int32_t second = (int32_t)((time % ORR_DAY + ORR_DAY) % ORR_DAY);
    int64_t year = floor_divide(days * 400, DAYS_IN_400_YEARS) + 1;
    while (days_before_year(year) > days)
        year--;
    days -= days_before_year(year);
    int64_t month = (5 * days + 2) / 153;
    year += 2000 + (month >= 10);
    return (OrrDate){
        .year = year > INT32_MAX   ? INT32_MAX
                : year < INT32_MIN ? INT32_MIN
                                   : (int32_t)year,
        .month = (int32_t)((month + 2) % 12 + 1),
        .day = (int32_t)(days - days_before_month(month) + 1),
        .hour = second / 3600,
        .minute = second / 60 % 60,
        .second = second % 60,
    };
}

OrrTime orr_date_to_time(OrrDate date)
{
    int64_t months = ((int64_t)date.year - 2000) * 12 + date.month - 3;
    int64_t year = floor_divide(months, 12);
    int64_t days = JANUARY_TO_MARCH_2000_DAYS + days_before_year(year) +
                   days_before_month(months - year * 12) + date.day - 1;
    return days * ORR_DAY + date.hour * ORR_HOUR + date.minute * ORR_MINUTE + date.second;
}

double orr_date_julian_seconds(double julian_date)
{
    return (julian_date - julian_date_of_2000) * (double)ORR_DAY;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Reads a run of digits. One too large for any caller stops growing, and cannot overflow. */
static bool read_number(const char **cursor, int64_t *value)
{
    const char *start = *cursor;
    for (*value = 0; is_digit(**cursor); ++*cursor)
        if (*value < INT64_C(1000000000000))
            *value = *value * 10 + (**cursor - '0');
    return *cursor != start;
}

/* In `shape`, a 0 stands for any digit. */
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape; text++, shape++)
        if (*shape == '0' ? !is_digit(*text) : *text != *shape)
            return false;
    return *text == '\0';
}

static int32_t number_at(const char *text)
{
    int64_t value;
    read_number(&text, &value);
    return (int32_t)value;
}

static bool refuse(OrrError *error, const char *text, const char *kind, const char *reason)
{
    char shown[64];
    orr_text_copy(shown, sizeof shown, text);
    return orr_fail(error, "\"%s\" is not a %s: %s", shown, kind, reason);
}

static const char date_forms[] = "write it as 2050-01-01, 2050-01-01T12:00:00 or JD2469807.5";
static const char year_range[] = "only the years 1 to 9999 can be used";

static bool parse_calendar(const char *text, double *seconds, OrrError *error)
{
    bool has_clock = has_shape(text, "0000-00-00T00:00:00");
    if (!has_clock && !has_shape(text, "0000-00-00"))
        return refuse(error, text, "date", date_forms);
    OrrDate date = {
        .year = number_at(text), .month = number_at(text + 5), .day = number_at(text + 8)};
    if (has_clock) {
        date.hour = number_at(text + 11);
        date.minute = number_at(text + 14);
        date.second = number_at(text + 17);
    }
    if (date.month < 1 || date.month > 12)
        return refuse(error, text, "date", "months run from 01 to 12");
    /* Day 0 of the next month is the last of this one. */
    OrrTime month_end = orr_date_to_time((OrrDate){.year = date.year, .month = date.month + 1});
    int32_t last_day = orr_date_from_time(month_end).day;
    char reason[64];
    if (date.day < 1 || date.day > last_day)
        return refuse(error, text, "date",
                      orr_text_format(reason, sizeof reason, "that month's days run from 01 to %d",
                                      last_day));
    if (date.hour > 23 || date.minute > 59 || date.second > 59)
        return refuse(error, text, "date", "the time of day runs from 00:00:00 to 23:59:59");
    *seconds = (double)orr_date_to_time(date);
    return true;
}

/* The day and its fraction are read apart: one double holds a Julian date to only 40 microseconds.
 */
static bool parse_julian(const char *text, double *seconds, OrrError *error)
{
    const char *cursor = text + strlen("JD");
    int64_t day;
    double fraction = 0, scale = 1;
    if (!read_number(&cursor, &day))
        return refuse(error, text, "date", date_forms);
    if (cursor[0] == '.' && is_digit(cursor[1]))
        for (cursor++; is_digit(*cursor); cursor++)
            if (scale < 1e15) {
                fraction = fraction * 10 + (*cursor - '0');
                scale *= 10;
            }
    if (*cursor)
        return refuse(error, text, "date", date_forms);
    *seconds = orr_date_julian_seconds((double)day) + fraction * (double)ORR_DAY / scale;
    return true;
}

bool orr_date_parse(const char *text, OrrTime *time, double *exact, OrrError *error)
{
    double seconds = 0;
    if (!(strncmp(text, "JD", 2) == 0 ? parse_julian : parse_calendar)(text, &seconds, error))
        return false;
    OrrTime rounded = (OrrTime)floor(seconds + 0.5);
    int32_t year = orr_date_from_time(rounded).year;
    if (year < 1 || year > 9999)
        return refuse(error, text, "date", year_range);
    *time = rounded;
    if (exact)
        *exact = seconds;
    return true;
}

bool orr_date_parse_duration(const char *text, OrrTime *duration, OrrError *error)
{
    static const char letters[] = "smhdy";
    static const OrrTime units[] = {1, ORR_MINUTE, ORR_HOUR, ORR_DAY, ORR_YEAR};
    const char *cursor = text;
    int64_t count;
    const char *letter = read_number(&cursor, &count) && *cursor ? strchr(letters, *cursor) : NULL;
    if (!letter || cursor[1])
        return refuse(error, text, "duration",
                      "write a whole number and a unit, as in 5s, 20m, 8h or 30d");
    if (count == 0)
        return refuse(error, text, "duration", "the shortest is 1s");
    OrrTime unit = units[letter - letters];
    if (count > LONGEST_DURATION_YEARS * ORR_YEAR / unit)
        return refuse(error, text, "duration", "the longest is 10,000 years");
    *duration = count * unit;
    return true;
}

OrrDateText orr_date_format(OrrTime time)
{
    OrrDate date = orr_date_from_time(time);
    OrrDateText result = {{0}};
    orr_text_format(result.text, sizeof result.text, "%04d-%02d-%02dT%02d:%02d:%02d", date.year,
                    date.month, date.day, date.hour, date.minute, date.second);
    return result;
}
