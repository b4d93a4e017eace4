/* Makes the folders on the way to a path and to the user's files, and knows the litter in them. */
#include "engine/os/paths.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

bool orr_os_make_folders(const char *path, bool for_this_user_alone, OrrError *error)
{
    char folder[ORR_OS_PATH_SIZE];
    if (strlen(path) >= sizeof folder)
        return orr_fail(error, "%.60s...: the path is too long", path);
    for (const char *slash = strchr(path + orr_os_root_length(path), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        bool exists = orr_os_make_folder(folder, for_this_user_alone) || errno == EEXIST;
        int cause = exists ? ENOTDIR : errno;
        if (orr_os_path(folder).kind != ORR_PATH_FOLDER)
            return orr_fail(error, "%s: %s", folder, strerror(cause));
    }
    return true;
}

bool orr_os_user_path(OrrUserDef user, OrrUserFolder which, const char *name, char *path,
                      size_t size, OrrError *error)
{
    ORR_ASSERT(which <= ORR_USER_LOGS, "there is no user's folder %d", (int)which);
    ORR_ASSERT(user.program && user.program[0], "the user's folders need the program's name");
    char usual[ORR_OS_PATH_SIZE];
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

bool orr_os_is_litter(const char *name)
{
    size_t length = strlen(name);
    return length == 0 || name[0] == '.' || name[0] == '#' || name[length - 1] == '~' ||
           strcmp(name, "__MACOSX") == 0 || strcasecmp(name, "Thumbs.db") == 0 ||
           strcasecmp(name, "desktop.ini") == 0 || strstr(name, ":Zone.Identifier");
}
