#include "game/client/settings/json_file.h"

#include <stdlib.h>
#include <string.h>

bool json_file_replace(const char *path, json_t *value, OrrFileLife life, OrrError *error)
{
    char *text = json_dumps(value, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    json_decref(value);
    if (!text)
        return orr_fail(error, "%s: it cannot be put into JSON", path);
    size_t length = strlen(text);
    text[length] = '\n';
    int cause = orr_os_replace(path, text, length + 1, life);
    free(text);
    return cause == 0 || orr_fail(error, "%s: cannot be written: %s", path, strerror(cause));
}
