#include "game/catalog/values.h"

#include <orrery/date.h>

#include <math.h>
#include <string.h>
#include <strings.h>

enum { NUMBER_SIZE = 64, MOST_DIGITS = 19, LARGEST_EXPONENT = 300 };
#define MODIFIED_JULIAN_START 2400000.5

static const char not_a_number[] = "is not a number", not_a_date[] = "is not a date";

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool value_is_blank(const char *text)
{
    static const char *const words[] = {"null", "nan",  "na", "n/a", "#n/a",
                                        "n.a.", "none", "-",  "?"};
    while (*text == ' ' || *text == '\t')
        text++;
    if ((*text | 0x20) != 'n' && *text != '#' && *text != '?' && *text != '-')
        return *text == '\0';
    size_t length = strcspn(text, " \t");
    for (size_t i = 0; i < ORR_COUNT(words); i++)
        if (length == strlen(words[i]) && strncasecmp(text, words[i], length) == 0)
            return text[length + strspn(text + length, " \t")] == '\0';
    return false;
}

/* Leaves ASCII alone: without the spaces round it or a spreadsheet's ' and ="", with a plain minus,
 * and with _ for any space or apostrophe between digits. Gives false if it is too long. */
static bool tidy(const char *text, char plain[NUMBER_SIZE])
{
    static const struct {
        const char *from;
        char to;
    } swaps[] = {{"\xE2\x88\x92", '-'},
                 {"\xE2\x80\x93", '-'},
                 {"\xC2\xA0", '_'},
                 {"\xE2\x80\xAF", '_'},
                 {"\xE2\x80\x99", '_'},
                 {"\xA0", '_'},
                 {" ", '_'},
                 {"\t", '_'},
                 {"'", '_'},
                 {"\"", '_'},
                 {"=", '_'}};
    size_t length = 0;
    while (*text && length + 1 < NUMBER_SIZE) {
        char letter = *text;
        size_t size = 1;
        for (size_t i = 0; !is_digit(letter) && letter != '.' && size == 1 && i < ORR_COUNT(swaps);
             i++) {
            if (*text == *swaps[i].from &&
                strncmp(text, swaps[i].from, strlen(swaps[i].from)) == 0) {
                letter = swaps[i].to;
                size = strlen(swaps[i].from);
            }
        }
        text += size;
        if (letter != '_' || length > 0)
            plain[length++] = letter;
    }
    while (length > 0 && plain[length - 1] == '_')
        length--;
    plain[length] = '\0';
    return *text == '\0';
}

/* Whether `separator` splits the digits at the start of `text` into thousands. */
static bool is_grouped(const char *text, char separator)
{
    size_t first = strspn(text, "0123456789");
    if (first == 0 || first > 3 || text[0] == '0' || text[first] != separator)
        return false;
    for (text += first; *text == separator; text += 4)
        if (strspn(text + 1, "0123456789") != 3)
            return false;
    return true;
}

typedef struct {
    uint64_t digits;
    int exponent, significant;
    bool any, has_exponent;
} Decimal;

static const char *take_digits(const char *text, char separator, bool is_fraction, Decimal *decimal)
{
    for (; is_digit(*text) || (separator && *text == separator); text++) {
        if (!is_digit(*text))
            continue;
        decimal->any = true;
        if (decimal->significant < MOST_DIGITS) {
            decimal->digits = decimal->digits * 10 + (uint64_t)(*text - '0');
            decimal->significant += decimal->digits > 0;
            decimal->exponent -= is_fraction;
        } else {
            decimal->exponent += !is_fraction;
        }
    }
    return text;
}

static const char *take_exponent(const char *text, Decimal *decimal)
{
    if (!*text || !strchr("eEdD", *text))
        return text;
    const char *digit = text + 1 + (text[1] == '-' || text[1] == '+');
    int exponent = 0;
    for (decimal->has_exponent = is_digit(*digit); is_digit(*digit) && exponent <= LARGEST_EXPONENT;
         digit++)
        exponent = exponent * 10 + (*digit - '0');
    decimal->exponent += text[1] == '-' ? -exponent : exponent;
    return decimal->has_exponent ? digit : text;
}

/* In long double, so that nineteen digits are rounded only once or twice. */
static double to_double(const Decimal *decimal)
{
    long double scale = 1, power = 10;
    for (int left = decimal->exponent < 0 ? -decimal->exponent : decimal->exponent; left > 0;
         left >>= 1) {
        scale *= left & 1 ? power : 1;
        power *= power;
    }
    long double digits = (long double)decimal->digits;
    return (double)(decimal->exponent < 0 ? digits / scale : digits * scale);
}

static const char *read_plain(const char *text, char mark, double *number, Decimal *decimal)
{
    bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    /* Where a number has both marks, it says itself which is which. */
    if (strchr(text, '.') && strchr(text, ','))
        mark = strrchr(text, '.') > strrchr(text, ',') ? '.' : ',';
    else if (strchr(text, mark) != strrchr(text, mark))
        mark = mark == '.' ? ',' : '.';
    char other = mark == '.' ? ',' : '.', separator = '\0';
    if (is_grouped(text, '_')) {
        separator = '_';
    } else if (is_grouped(text, other)) {
        if (!strchr(text, mark) && strchr(text, other) == strrchr(text, other))
            return "could have a decimal mark or a thousands separator. Write it without either";
        separator = other;
    }
    text = take_digits(text, separator, false, decimal);
    if (*text == mark || (*text == other && !separator))
        text = take_digits(text + 1, '\0', true, decimal);
    text = take_exponent(text, decimal);
    *number = (negative ? -1 : 1) * to_double(decimal);
    return decimal->any && !*text && isfinite(*number) ? NULL : not_a_number;
}

/* Up to fifteen digits and their power of ten are exact as doubles, so one division rounds right.
 */
bool value_simple_number(const char *text, double *number)
{
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    while (*text == ' ')
        text++;
    uint64_t digits = 0;
    size_t whole = 0, places = 0;
    for (; is_digit(*text); whole++)
        digits = digits * 10 + (uint64_t)(*text++ - '0');
    for (text += *text == '.'; is_digit(*text); places++)
        digits = digits * 10 + (uint64_t)(*text++ - '0');
    while (*text == ' ')
        text++;
    if (*text || whole + places == 0 || whole + places > MOST_DIGITS)
        return false;
    *number = whole + places < ORR_COUNT(powers)
                  ? (double)(int64_t)digits / powers[places]
                  : to_double(&(Decimal){.digits = digits, .exponent = -(int)places});
    return true;
}

const char *value_number(const char *text, char mark, double *number)
{
    if (mark == '.' && value_simple_number(text, number))
        return NULL;
    char plain[NUMBER_SIZE];
    return tidy(text, plain) ? read_plain(plain, mark, number, &(Decimal){0}) : not_a_number;
}

const char *value_calendar(double year, double month, double day, double *seconds)
{
    if (!(fabs(year) < 1e5 && month >= 1 && month <= 12 && day >= 0 && day < 33))
        return not_a_date;
    OrrTime first =
        orr_date_to_time((OrrDate){.year = (int32_t)year, .month = (int32_t)month, .day = 1});
    if (year * 10000 + month * 100 + day < 15821015) {
        /* The leap days that the Gregorian calendar leaves out. The two agreed in the 200s. */
        double century = floor((month <= 2 ? year - 1 : year) / 100);
        day += century - floor(century / 4) - 2;
    }
    *seconds = (double)first + (day - 1) * (double)ORR_DAY;
    return NULL;
}

/* 1 to 9, then A for 10. */
static int unpack_digit(char letter)
{
    return is_digit(letter)                 ? letter - '0'
           : letter >= 'A' && letter <= 'V' ? letter - 'A' + 10
                                            : -99;
}

/* 1 for "Jan" in any case, or 0. */
static int month_of(const char *word)
{
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (int i = 0; i < 12; i++)
        if (strcasecmp(word, months[i]) == 0)
            return i + 1;
    return 0;
}

/* Year, month and day in that order, then perhaps a time of day. */
static const char *read_written_date(char *text, double *seconds)
{
    double parts[6] = {0};
    int count = 0;
    for (char *rest, *part = strtok_r(text, "-/T_:Z", &rest); part;
         part = strtok_r(NULL, "-/T_:Z", &rest), count++) {
        if (count == 1 && month_of(part))
            parts[count] = month_of(part);
        else if (count == 6 ||
                 read_plain(part, strchr(part, ',') ? ',' : '.', &parts[count], &(Decimal){0}))
            return not_a_date;
    }
    parts[0] *= text[0] == '-' ? -1 : 1;
    parts[2] += (parts[3] + (parts[4] + parts[5] / 60) / 60) / 24;
    return count < 3 ? not_a_date : value_calendar(parts[0], parts[1], parts[2], seconds);
}

const char *value_date(const char *text, char mark, bool is_calendar, double *seconds)
{
    char plain[NUMBER_SIZE] = {0};
    if (!tidy(text, plain))
        return not_a_date;
    if (strlen(plain) == 5 && plain[0] >= 'I' && plain[0] <= 'L' && is_digit(plain[1]) &&
        is_digit(plain[2]))
        return value_calendar(100 * unpack_digit(plain[0]) + 10 * unpack_digit(plain[1]) +
                                  unpack_digit(plain[2]),
                              unpack_digit(plain[3]), unpack_digit(plain[4]), seconds);
    /* With fewer digits and no sign, the first number could be a day. */
    const char *year = plain + (plain[0] == '-');
    size_t digits = strspn(year, "0123456789");
    if (digits >= (year > plain ? 1 : 3) && digits <= 4 &&
        (year[digits] == '-' || year[digits] == '/'))
        return read_written_date(plain, seconds);
    double number;
    Decimal decimal = {0};
    const char *fault = read_plain(plain, mark, &number, &decimal);
    if (fault)
        return fault == not_a_number ? "is not a Julian date, nor a date with the year first"
                                     : fault;
    if (decimal.has_exponent && number > 1e6 && decimal.significant < 7)
        return "has lost its digits to a spreadsheet. Show the column as a number, and save again";
    if (is_calendar || number >= 1e7)
        return value_calendar(trunc(number / 10000), fmod(floor(fabs(number) / 100), 100),
                              fmod(fabs(number), 100), seconds);
    *seconds = number < 1e6
                   ? orr_date_julian_seconds(MODIFIED_JULIAN_START) + number * (double)ORR_DAY
                   : orr_date_julian_seconds(number);
    return NULL;
}
