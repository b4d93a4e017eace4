/* Errors, assertions and the log. */
#include "engine/base/log.h"

#include <orrery/text.h>

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { LINE_SIZE = 16384 };

const char *orr_version(void)
{
    return ORRERY_VERSION;
}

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

static struct {
    pthread_mutex_t lock;
    void (*listener)(void *context, const char *line);
    void *context;
    OrrError last_line;
} the_log = {.lock = PTHREAD_MUTEX_INITIALIZER};

void orr_log_listen(void (*listener)(void *context, const char *line), void *context)
{
    pthread_mutex_lock(&the_log.lock);
    the_log.listener = listener;
    the_log.context = context;
    pthread_mutex_unlock(&the_log.lock);
}

OrrError orr_log_last_line(void)
{
    pthread_mutex_lock(&the_log.lock);
    OrrError line = the_log.last_line;
    pthread_mutex_unlock(&the_log.lock);
    return line;
}

static void write_line(const char *prefix, const char *format, va_list arguments)
{
    char words[LINE_SIZE + 4], line[LINE_SIZE];
    vsnprintf(words, sizeof words, format, arguments);
    orr_text_format(line, sizeof line, "%s%s%s", prefix ? prefix : "", prefix ? ": " : "", words);
    pthread_mutex_lock(&the_log.lock);
    fprintf(stderr, "%s\n", line);
    orr_text_copy(the_log.last_line.message, sizeof the_log.last_line.message, line);
    if (the_log.listener)
        the_log.listener(the_log.context, line);
    pthread_mutex_unlock(&the_log.lock);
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
