#include "engine/save/scan.h"

#include <orrery/os.h>

#include <orrery/text.h>

#include <stdlib.h>
#include <string.h>

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* -1 if it is none. */
static int hex_digit(char c)
{
    if (is_digit(c))
        return c - '0';
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}

bool orr_scan_bool(const char **at, bool *value)
{
    *value = scan_next(at) == 't';
    const char *word = *value ? "true" : "false";
    if (strncmp(*at, word, strlen(word)) != 0)
        return false;
    *at += strlen(word);
    return true;
}

bool orr_scan_integer(const char **at, int64_t *value)
{
    bool negative = scan_mark(at, '-');
    if (!is_digit(**at))
        return false;
    /* Summed below zero, where there is room for one more. */
    for (*value = 0; is_digit(**at); ++*at)
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_sub_overflow(*value, **at - '0', value))
            return false;
    return **at != '.' && (**at | 0x20) != 'e' &&
           (negative || !__builtin_mul_overflow(*value, -1, value));
}

bool orr_scan_hex(const char **at, uint64_t *value)
{
    if (!scan_mark(at, '"'))
        return false;
    int count = 0;
    for (*value = 0; count < 16 && hex_digit(**at) >= 0; count++)
        *value = *value << 4 | (uint64_t)hex_digit(*(*at)++);
    return count > 0 && scan_mark(at, '"');
}

bool orr_scan_double(const char **at, double *value)
{
    if (!is_digit(scan_next(at)) && **at != '-')
        return false;
    char *end;
    OrrLocale *before = orr_os_enter_plain_locale();
    *value = strtod(*at, &end);
    orr_os_leave_plain_locale(before);
    size_t length = (size_t)(end - *at);
    bool decimal = length > 0 && strspn(*at, "+-.0123456789eE") == length;
    *at = end;
    return decimal;
}

/* Nine digits lie so near their float that rounding twice cannot miss it. One that is too large
 * becomes infinite, which the check of ranges refuses. */
bool orr_scan_float(const char **at, float *value)
{
    double wide;
    if (!orr_scan_double(at, &wide))
        return false;
    *value = (float)wide;
    return true;
}

static bool scan_code_unit(const char **at, uint32_t *unit)
{
    if ((*at)[0] != '\\' || (*at)[1] != 'u')
        return false;
    *at += 2;
    *unit = 0;
    for (int i = 0; i < 4; i++) {
        if (hex_digit(**at) < 0)
            return false;
        *unit = *unit << 4 | (uint32_t)hex_digit(*(*at)++);
    }
    return true;
}

/* Gives the character that an escape stands for, or 0. */
static uint32_t scan_escape(const char **at)
{
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = (*at)[1] ? strchr(letters, (*at)[1]) : NULL;
    if (letter) {
        *at += 2;
        return (uint32_t)meanings[letter - letters];
    }
    uint32_t high, low;
    if (!scan_code_unit(at, &high))
        return 0;
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    if (high > 0xDBFF || !scan_code_unit(at, &low) || low < 0xDC00 || low > 0xDFFF)
        return 0;
    return 0x10000 + ((high - 0xD800) << 10 | (low - 0xDC00));
}

bool orr_scan_string(const char **at, char *text, size_t size)
{
    if (!scan_mark(at, '"'))
        return false;
    size_t used = 0;
    while (**at != '"') {
        if ((unsigned char)**at < ' ' || used + 1 >= size)
            return false;
        if (**at != '\\') {
            text[used++] = *(*at)++;
            continue;
        }
        uint32_t code = scan_escape(at);
        char bytes[4];
        size_t length = orr_text_encode(code, bytes);
        if (code == 0 || used + length >= size)
            return false;
        memcpy(text + used, bytes, length);
        used += length;
    }
    ++*at;
    text[used] = '\0';
    return true;
}
