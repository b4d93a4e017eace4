/* The tokens of JSON, within one line of text that ends in a NUL. Each function skips blanks, and
 * moves `*at` past what it reads; it gives false if that is not what comes next. */
#pragma once

#include <orrery/base.h>

static inline char scan_next(const char **at)
{
    while (**at == ' ' || **at == '\t' || **at == '\r')
        ++*at;
    return **at;
}

static inline bool scan_mark(const char **at, char mark)
{
    if (scan_next(at) != mark)
        return false;
    ++*at;
    return true;
}

bool orr_scan_bool(const char **at, bool *value);
bool orr_scan_integer(const char **at, int64_t *value);
/* Up to sixteen hexadecimal digits in quotes. */
bool orr_scan_hex(const char **at, uint64_t *value);
bool orr_scan_float(const char **at, float *value);
bool orr_scan_double(const char **at, double *value);
/* Also false if it does not fit, or holds a NUL. */
bool orr_scan_string(const char **at, char *text, size_t size);
