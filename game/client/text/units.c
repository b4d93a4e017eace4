/* Amounts as a person reads them: about three figures, and a unit to suit. Main thread only. */
#include "game/client/screen.h"

#include <math.h>
#include <string.h>

const char *units_whole(Screen *screen, int64_t number)
{
    return language_whole(screen->rules->language, number, &screen->scratch);
}

const char *units_tenths(Screen *screen, double number)
{
    int64_t tenths = llround(fabs(number) * 10);
    return words_format(screen, "%s%s%s%d", number < 0 ? "−" : "", units_whole(screen, tenths / 10),
                        say(screen, "unit.decimal"), (int)(tenths % 10));
}

/* Three significant figures, without trailing zeros. */
static const char *figures(Screen *screen, double number)
{
    double size = fabs(number);
    if (!(size < 1e18))
        return say(screen, "unit.endless");
    if (size >= 99.95 || size < 0.0005)
        return units_whole(screen, llround(number));
    return language_number(screen->rules->language, number,
                           size >= 9.995 ? 1
                           : size >= 0.1 ? 2
                                         : 3,
                           &screen->scratch);
}

static const char *in_unit(Screen *screen, const char *key, double number)
{
    return say(screen, key, "n", figures(screen, number));
}

/* Each key is `step` of the one before. The first lasts until `first_limit`. */
static const char *in_steps(Screen *screen, double number, const char *const keys[], double step,
                            double first_limit)
{
    size_t at = 0;
    for (; keys[at + 1] && fabs(number) >= (at ? step : first_limit) - 0.5; at++)
        number /= step;
    return in_unit(screen, keys[at], number);
}

const char *units_number(Screen *screen, double number)
{
    static const char *const keys[] = {"unit.one", "unit.thousand", "unit.million", "unit.billion",
                                       NULL};
    static const char *const myriads[] = {"unit.one", "unit.ten_thousand", "unit.hundred_million",
                                          "unit.trillion", NULL};
    return language_find(screen->rules->language, myriads[1])
               ? in_steps(screen, number, myriads, 10000, 10000)
               : in_steps(screen, number, keys, 1000, 10000);
}

const char *units_tonnes(Screen *screen, double tonnes)
{
    static const char *const keys[] = {"unit.t", "unit.kt", "unit.mt", "unit.gt", NULL};
    return in_steps(screen, tonnes, keys, 1000, 1000);
}

const char *units_money(Screen *screen, double money)
{
    return say(screen, "unit.money", "n", units_number(screen, round(money)));
}

const char *units_price(Screen *screen, double price)
{
    int64_t hundredths = whole_within(round(price * 100), MOST_AMOUNT);
    return hundredths < 0 || hundredths >= 10000
               ? units_money(screen, price)
               : say(screen, "unit.money", "n",
                     words_format(screen, "%d%s%02d", (int)(hundredths / 100),
                                  say(screen, "unit.decimal"), (int)(hundredths % 100)));
}

const char *units_good(Screen *screen, Good good, double amount)
{
    return good == GOOD_PEOPLE ? units_number(screen, round(amount)) : units_tonnes(screen, amount);
}

const char *units_percent(Screen *screen, double share)
{
    double percent = share * 100;
    return in_unit(screen, "unit.percent",
                   fabs(percent) < 9.95 ? round(percent * 10) / 10 : round(percent));
}

const char *units_bonus(Screen *screen, ModifierId kind, double amount)
{
    bool is_in_points = kind == MODIFIER_OPINION || kind == MODIFIER_HABITABILITY;
    return units_signed(screen, is_in_points ? units_number(screen, amount)
                                             : units_percent(screen, amount / 100));
}

const char *units_km(Screen *screen, double km)
{
    return say(screen, "unit.km", "n",
               fabs(km) < 999999.5 ? figures(screen, km) : units_number(screen, km));
}

const char *units_distance(Screen *screen, double au)
{
    return fabs(au) < 0.05 ? units_km(screen, au * KM_PER_AU) : in_unit(screen, "unit.au", au);
}

const char *units_speed(Screen *screen, double km_s)
{
    return in_unit(screen, "unit.km_s", km_s);
}

const char *units_duration(Screen *screen, double seconds)
{
    static const struct {
        double unit_s;
        const char *one, *many;
    } units[] = {{ORR_YEAR, "unit.year", "unit.years"},
                 {ORR_DAY, "unit.day", "unit.days"},
                 {ORR_HOUR, "unit.h", "unit.h"},
                 {ORR_MINUTE, "unit.min", "unit.min"},
                 {1, "unit.s", "unit.s"}};
    size_t at = 0;
    while (at + 1 < ORR_COUNT(units) && fabs(seconds) < units[at].unit_s)
        at++;
    double count = seconds / units[at].unit_s;
    count = fabs(count) < 10 ? round(count * 10) / 10 : round(count);
    /* A language with more plurals than two gives them as "unit.days.few" and so on. */
    const char *plural = language_plural(screen->rules->language, units[at].many, count);
    if (plural)
        return language_fill(plural, (const char *const[]){"n", figures(screen, count), NULL},
                             &screen->scratch);
    return in_unit(screen, count == 1 ? units[at].one : units[at].many, count);
}

const char *units_milliseconds(Screen *screen, double ms)
{
    return say(screen, "runtime.ms", "n", units_tenths(screen, ms));
}

const char *units_date(Screen *screen, OrrTime date)
{
    if (date == ORR_NEVER)
        return say(screen, "unit.never");
    return language_date(screen->rules->language, date, &screen->scratch);
}

const char *units_date_time(Screen *screen, OrrTime date)
{
    if (date == ORR_NEVER)
        return units_date(screen, date);
    OrrDate day = orr_date_from_time(date);
    return words_format(screen, "%s %02d:%02d", units_date(screen, date), day.hour, day.minute);
}

const char *units_signed(Screen *screen, const char *amount)
{
    const char *point = say(screen, "unit.decimal");
    bool above_zero = (amount[0] >= '1' && amount[0] <= '9') ||
                      (amount[0] == '0' && strncmp(amount + 1, point, strlen(point)) == 0);
    return above_zero ? words_format(screen, "+%s", amount) : amount;
}

const char *units_yearly(Screen *screen, const char *amount)
{
    return say(screen, "unit.yearly", "n", amount);
}
