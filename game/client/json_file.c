#include "game/client/json_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool json_file_replace(const char *path, json_t *value, OrrError *error)
{
    /* A rename would put a plain file in the place of a device, a pipe or a link. */
    struct stat status;
    bool in_place = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char draft[PATH_MAX + 8];
    snprintf(draft, sizeof draft, "%s%s", path, in_place ? "" : ".new");
    bool written = json_dump_file(value, draft, JSON_INDENT(1) | JSON_REAL_PRECISION(8)) == 0 &&
                   (in_place || rename(draft, path) == 0);
    int cause = errno;
    json_decref(value);
    if (!written && !in_place)
        remove(draft);
    return written || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}
