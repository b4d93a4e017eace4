/* Errors, assertions and the log. */
#include <orrery/base.h>
#include <orrery/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool orr_fail(OrrError *error, const char *format, ...)
{
    if (!error)
        return false;
    char message[sizeof error->message + 4]; /* longer, so that the copy cuts between characters */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    orr_text_copy(error->message, sizeof error->message, message);
    return false;
}

static void write_line(const char *prefix, const char *format, va_list arguments)
{
    flockfile(stderr);
    if (prefix)
        fprintf(stderr, "%s: ", prefix);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void orr_abort(const char *function, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(function, format, arguments);
    va_end(arguments);
    abort();
}

void orr_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(NULL, format, arguments);
    va_end(arguments);
}
