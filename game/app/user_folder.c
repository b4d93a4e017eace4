/* Where the player's own files live, by the XDG rules. */
#include "game/app/app.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Makes every folder that leads to the file at `path`. */
static bool make_folders(char *path, OrrError *error)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat found;
        bool exists = mkdir(path, 0700) == 0 || errno == EEXIST;
        int cause = exists ? ENOTDIR : errno;
        if (stat(path, &found) != 0 || !S_ISDIR(found.st_mode))
            return orr_fail(error, "%s: %s", path, strerror(cause));
        *slash = '/';
    }
    return true;
}

bool app_find_settings(const char *user_dir, char *path, size_t size, OrrError *error)
{
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    int length;
    if (user_dir)
        length = snprintf(path, size, "%s/settings.json", user_dir);
    else if (config && config[0] == '/') /* an empty or relative one is to be ignored */
        length = snprintf(path, size, "%s/orrery/settings.json", config);
    else if (home && home[0])
        length = snprintf(path, size, "%s/.config/orrery/settings.json", home);
    else
        return orr_fail(error, "HOME is not set, and there is no --user-dir");
    if (length < 0 || (size_t)length >= size)
        return orr_fail(error, "the path of the user's folder is too long");
    return make_folders(path, error);
}
