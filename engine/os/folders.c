#include <orrery/os.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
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

bool orr_os_make_folders(const char *path, bool for_this_user_alone, OrrError *error)
{
    char folder[PATH_MAX];
    if (strlen(path) >= sizeof folder)
        return orr_fail(error, "%.60s...: the path is too long", path);
    for (const char *slash = strchr(path + (*path == '/'), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        bool exists = mkdir(folder, for_this_user_alone ? 0700 : 0777) == 0 || errno == EEXIST;
        int cause = exists ? ENOTDIR : errno;
        if (orr_os_path(folder).kind != ORR_PATH_FOLDER)
            return orr_fail(error, "%s: %s", folder, strerror(cause));
    }
    return true;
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

bool orr_os_user_path(OrrUserDef user, OrrUserFolder which, const char *name, char *path,
                      size_t size, OrrError *error)
{
    ORR_ASSERT(which <= ORR_USER_LOGS, "there is no user's folder %d", (int)which);
    ORR_ASSERT(user.program && user.program[0], "the user's folders need the program's name");
    char usual[PATH_MAX];
    bool is_portable = user.portable && user.portable[0];
    if (!is_portable && !orr_os_user_folder(which, usual, sizeof usual))
        return orr_fail(error, "HOME is not set");
    int length = is_portable ? snprintf(path, size, "%s/%s", user.portable, name)
                             : snprintf(path, size, "%s/%s/%s", usual, user.program, name);
    if (length < 0 || (size_t)length >= size)
        return orr_fail(error, "the path of the user's folder is too long");
    if (!orr_os_make_folders(path, true, error))
        return false;
    if (path[length - 1] == '/')
        path[length - 1] = '\0';
    return true;
}
