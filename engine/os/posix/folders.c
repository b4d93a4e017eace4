#include "engine/os/paths.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>

OrrFolder *orr_os_folder_open(const char *path)
{
    return (OrrFolder *)opendir(path);
}

const char *orr_os_folder_next(OrrFolder *folder)
{
    for (const struct dirent *entry; (entry = readdir((DIR *)folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

void orr_os_folder_lock(OrrFolder *folder)
{
    (void)flock(dirfd((DIR *)folder), LOCK_EX);
}

void orr_os_folder_close(OrrFolder *folder)
{
    if (folder)
        (void)closedir((DIR *)folder);
}

bool orr_os_make_folder(const char *path, bool for_this_user_alone)
{
    return mkdir(path, for_this_user_alone ? 0700 : 0777) == 0;
}

/* By the XDG rules, which say to ignore a variable that is empty or relative. */
bool orr_os_user_folder(OrrUserFolder which, char *path, size_t size)
{
    static const char *const places[][2] = {[ORR_USER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
                                            [ORR_USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
                                            [ORR_USER_LOGS] = {"XDG_STATE_HOME", ".local/state"}};
    const char *folder = getenv(places[which][0]), *home = getenv("HOME");
    if (folder && folder[0] == '/')
        (void)snprintf(path, size, "%s", folder);
    else if (home && home[0])
        (void)snprintf(path, size, "%s/%s", home, places[which][1]);
    else
        return false;
    return true;
}
