/* Results and faults on their way out of a program. Main thread only. */
#include "game/cli/cli.h"
#include <orrery/os.h>

#include <errno.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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

static int fail_to_write(const char *name, int cause)
{
    orr_log("%s: cannot write: %s", name, strerror(cause));
    return STATUS_BAD_INPUT;
}

int cli_finish(void)
{
    return fflush(stdout) == 0 && !ferror(stdout) ? STATUS_DONE
                                                  : fail_to_write("standard output", errno);
}

int cli_write_json(const char *path, json_t *value, int digits)
{
    char *text = json_dumps(value, (size_t)JSON_REAL_PRECISION(digits));
    json_decref(value);
    ORR_ASSERT(text, "a result could not be put into JSON");
    size_t length = strlen(text);
    text[length] = '\n';
    int cause = path ? orr_os_replace(path, text, length + 1, ORR_FILE_LASTING) : 0;
    if (!path)
        (void)fwrite(text, 1, length + 1, stdout);
    free(text);
    return !path ? cli_finish() : cause ? fail_to_write(path, cause) : STATUS_DONE;
}
