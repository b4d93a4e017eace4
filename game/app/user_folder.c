#include "game/app/user_folder.h"

#include <orrery/os.h>
#include <stdio.h>
#include <string.h>

static bool find_file(const char *user_dir, OrrUserFolder which, const char *name, char *path,
                      size_t size, OrrError *error)
{
    char usual[4096];
    if (!user_dir && !orr_os_user_folder(which, usual, sizeof usual))
        return orr_fail(error, "HOME is not set, and there is no --user-dir");
    int length = user_dir ? snprintf(path, size, "%s/%s", user_dir, name)
                          : snprintf(path, size, "%s/orrery/%s", usual, name);
    if (length < 0 || (size_t)length >= size)
        return orr_fail(error, "the path of the user's folder is too long");
    return orr_os_make_folders(path, true, error);
}

bool app_find_settings(const char *user_dir, char *path, size_t size, OrrError *error)
{
    return find_file(user_dir, ORR_USER_SETTINGS, "settings.json", path, size, error);
}

/* `name` ends in a slash, so that it is made too. */
static bool find_data_folder(const char *user_dir, const char *name, char *path, size_t size,
                             OrrError *error)
{
    if (!find_file(user_dir, ORR_USER_DATA, name, path, size, error))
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
    return find_file(user_dir, ORR_USER_LOGS, "orrery.log", path, size, error);
}
