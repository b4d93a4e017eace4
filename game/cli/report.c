/* Results and faults on their way out of a program. Main thread only. */
#include "game/cli/cli.h"

#include <errno.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

int cli_misuse(const char *command, const char *format, ...)
{
    OrrError error;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    orr_log("%s: %s (see %s --help)", command, error.message, command);
    return STATUS_BAD_USAGE;
}

int cli_fail(const OrrError *error)
{
    orr_log("%s", error->message);
    return STATUS_BAD_INPUT;
}

static int fail_to_write(const char *name)
{
    orr_log("%s: cannot write: %s", name, strerror(errno));
    return STATUS_BAD_INPUT;
}

int cli_finish(void)
{
    return fflush(stdout) == 0 && !ferror(stdout) ? STATUS_DONE : fail_to_write("standard output");
}

int cli_write_json(const char *path, json_t *value, int digits)
{
    ORR_ASSERT(value, "a result could not be put into JSON");
    FILE *file = path ? fopen(path, "w") : stdout;
    bool written = file && json_dumpf(value, file, (size_t)JSON_REAL_PRECISION(digits)) == 0 &&
                   fputc('\n', file) != EOF;
    json_decref(value);
    if (!path)
        return cli_finish();
    if (file && fclose(file) != 0)
        written = false;
    return written ? STATUS_DONE : fail_to_write(path);
}
