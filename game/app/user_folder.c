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

/* `variable` names the XDG folder, which is `usual` in the home folder if it is not set. */
static bool find_file(const char *user_dir, const char *variable, const char *usual,
                      const char *name, char *path, size_t size, OrrError *error)
{
    const char *folder = getenv(variable), *home = getenv("HOME");
    int length;
    if (user_dir)
        length = snprintf(path, size, "%s/%s", user_dir, name);
    else if (folder && folder[0] == '/') /* an empty or relative one is to be ignored */
        length = snprintf(path, size, "%s/orrery/%s", folder, name);
    else if (home && home[0])
        length = snprintf(path, size, "%s/%s/orrery/%s", home, usual, name);
    else
        return orr_fail(error, "HOME is not set, and there is no --user-dir");
    if (length < 0 || (size_t)length >= size)
        return orr_fail(error, "the path of the user's folder is too long");
    return make_folders(path, error);
}

bool app_find_settings(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_file(user_dir, "XDG_CONFIG_HOME", ".config", "settings.json", path, size, error);
}

/* `name` ends in a slash, so that it is made too. */
static bool find_data_folder(const char *user_dir, const char *name, char *path, size_t size,
                             OrrError *error)
{
    if (!find_file(user_dir, "XDG_DATA_HOME", ".local/share", name, path, size, error))
        return false;
    path[strlen(path) - 1] = '\0';
    return true;
}

bool app_find_saves(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_data_folder(user_dir, "saves/", path, size, error);
}

bool app_find_mods(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_data_folder(user_dir, "mods/", path, size, error);
}

bool app_find_screenshots(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_data_folder(user_dir, "screenshots/", path, size, error);
}

bool app_find_log(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_file(user_dir, "XDG_STATE_HOME", ".local/state", "orrery.log", path, size, error);
}
