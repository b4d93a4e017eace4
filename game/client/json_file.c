#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for realpath */

#include "game/client/json_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Gives 0 or an errno. Some file systems report a full disk only at the sync or the close. */
static int write_file(const char *path, const json_t *value, bool syncs)
{
    FILE *file = fopen(path, "we");
    if (!file)
        return errno;
    bool written = json_dumpf(value, file, JSON_INDENT(1) | JSON_REAL_PRECISION(15)) == 0 &&
                   fputc('\n', file) != EOF && fflush(file) == 0 &&
                   (!syncs || fsync(fileno(file)) == 0);
    int cause = written ? 0 : errno ? errno : EIO;
    return fclose(file) != 0 && cause == 0 ? errno : cause;
}

static int replace_file(const char *path, const json_t *value, bool syncs)
{
    /* A rename would put a plain file in the place of a device, a pipe or a link. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_file(path, value, false);
    char real[PATH_MAX], draft[PATH_MAX];
    if (realpath(path, real))
        path = real;
    if (snprintf(draft, sizeof draft, "%s.%ld.part", path, (long)getpid()) >= PATH_MAX)
        return ENAMETOOLONG;
    int cause = write_file(draft, value, syncs);
    if (cause == 0 && rename(draft, path) != 0)
        cause = errno;
    if (cause != 0)
        (void)unlink(draft);
    return cause;
}

bool json_file_replace(const char *path, json_t *value, JsonFileKind kind, OrrError *error)
{
    int cause = replace_file(path, value, kind == JSON_FILE_LASTING);
    json_decref(value);
    return cause == 0 || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}
