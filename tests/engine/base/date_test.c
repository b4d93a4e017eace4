#include "support/test.h"

#include <orrery/date.h>

#include <time.h>

enum { UNIX_TIME_OF_2000 = 946684800 };

static OrrTime parsed(const char *text)
{
    OrrTime time = 0;
    OrrError error = {{0}};
    ck_assert_msg(orr_date_parse(text, &time, NULL, &error), "%s", error.message);
    return time;
}

TEST(calendar_agrees_with_the_c_library_from_year_1_to_9999)
{
    if (test_needs_posix("a C library that knows years before 1970"))
        return;
    OrrTime last = parsed("9999-12-31T23:59:59");
    for (OrrTime time = parsed("0001-01-01"); time <= last; time += 13 * ORR_DAY + 3661) {
        struct tm expected;
        gmtime_r(&(time_t){time + UNIX_TIME_OF_2000}, &expected);
        OrrDate date = orr_date_from_time(time);
        if (date.year != expected.tm_year + 1900 || date.month != expected.tm_mon + 1 ||
            date.day != expected.tm_mday || date.hour != expected.tm_hour ||
            date.minute != expected.tm_min || date.second != expected.tm_sec ||
            orr_date_to_time(date) != time)
            ck_abort_msg("wrong at %s", orr_date_format(time).text);
    }
}

TEST(dates_are_read_in_each_form_and_written_back)
{
    ck_assert_int_eq(parsed("2050-01-01"), 2524608000 - UNIX_TIME_OF_2000);
    ck_assert_int_eq(parsed("JD2469807.5"), parsed("2050-01-01"));
    ck_assert_int_eq(parsed("JD2451545"), 12 * ORR_HOUR);
    ck_assert_str_eq(orr_date_format(parsed("2400-02-29T01:02:03")).text, "2400-02-29T01:02:03");
    ck_assert_str_eq(orr_date_format(-1).text, "1999-12-31T23:59:59");
}

TEST(julian_date_is_rounded_and_its_fraction_kept)
{
    OrrTime time;
    double exact;
    ck_assert(orr_date_parse("JD2451544.50001", &time, &exact, NULL));
    ck_assert_int_eq(time, 1);
    ck_assert_double_eq_tol(exact, 0.864, 1e-9);
}

TEST(the_ends_of_time_can_be_formatted)
{
    assert_contains(orr_date_format(ORR_NEVER).text, "2147483647-");
    assert_contains(orr_date_format(INT64_MIN).text, "-2147483648-");
}

TEST(bad_dates_are_refused_with_the_reason)
{
    const char *cases[][2] = {
        {"2050-02-30", "01 to 28"},
        {"2100-02-29", "01 to 28"},
        {"2050-12-32", "01 to 31"},
        {"2050-01-00", "01 to 31"},
        {"2050-13-01", "months"},
        {"2050-01-01T24:00:00", "time of day"},
        {"2050-01-01T00:00:60", "time of day"},
        {"0000-12-31", "years 1 to 9999"},
        {"JD0", "years 1 to 9999"},
        {"JD99999999999999999999999", "years 1 to 9999"},
        {"2050-01-01x", "write it"},
        {"2050-1-1", "write it"},
        {" 2050-01-01", "write it"},
        {"2050-01-01T12:00", "write it"},
        {"JDnan", "write it"},
        {"JD2.4e6", "write it"},
        {"JD2469807,5", "write it"},
        {"JD", "write it"},
        {"", "write it"},
        {"%s%n", "write it"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrTime time;
        OrrError error;
        ck_assert_msg(!orr_date_parse(cases[i][0], &time, NULL, &error), "%s", cases[i][0]);
        assert_contains(error.message, cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(durations_are_read_in_each_unit)
{
    const char *texts[] = {"5s", "20m", "8h", "30d", "2y"};
    const OrrTime seconds[] = {5, 1200, 28800, 2592000, 63115200};
    for (size_t i = 0; i < ORR_COUNT(texts); i++) {
        OrrTime duration;
        ck_assert(orr_date_parse_duration(texts[i], &duration, NULL));
        ck_assert_int_eq(duration, seconds[i]);
    }
}

TEST(bad_durations_are_refused_with_the_reason)
{
    const char *cases[][2] = {
        {"0d", "shortest"},
        {"99999999999999999999999d", "longest"},
        {"5", "unit"},
        {"d", "unit"},
        {"-5s", "unit"},
        {"1.5h", "whole"},
        {"5ss", "unit"},
        {"5w", "unit"},
        {"999999999999y", "longest"},
        {"", "unit"},
    };
    for (size_t i = 0; i < ORR_COUNT(cases); i++) {
        OrrTime duration;
        OrrError error;
        ck_assert_msg(!orr_date_parse_duration(cases[i][0], &duration, &error), "%s", cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}
