#include "engine/os/paths.h"
#include "engine/os/windows/win32.h"

#include <errno.h>
#include <inttypes.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

struct OrrFolder {
    OrrPathInfo info;
    HANDLE search; /* INVALID_HANDLE_VALUE for an empty drive, which has not even "." */
    HANDLE lock;   /* NULL until it is locked */
    WIN32_FIND_DATAW entry;
    bool has_entry;
    char name[ORR_OS_NAME_SIZE];
};

OrrFolder *orr_os_folder_open(const char *path)
{
    OrrFolder folder = {.info = orr_os_path(path)};
    if (folder.info.kind != ORR_PATH_FOLDER) {
        errno = folder.info.kind == ORR_PATH_NONE ? errno : ENOTDIR;
        return NULL;
    }
    char pattern[ORR_OS_PATH_SIZE + 2];
    WidePath wide;
    (void)snprintf(pattern, sizeof pattern, "%s/*", path);
    if (!orr_win32_widen(pattern, &wide))
        return NULL;
    folder.search = FindFirstFileW(wide.text, &folder.entry);
    folder.has_entry = folder.search != INVALID_HANDLE_VALUE;
    if (!folder.has_entry && GetLastError() != ERROR_FILE_NOT_FOUND) {
        orr_win32_fail();
        return NULL;
    }
    return memcpy(orr_alloc(1, sizeof folder), &folder, sizeof folder);
}

const char *orr_os_folder_next(OrrFolder *folder)
{
    while (folder->has_entry) {
        bool is_named =
            orr_win32_narrow(folder->entry.cFileName, folder->name, sizeof folder->name);
        folder->has_entry = FindNextFileW(folder->search, &folder->entry);
        if (is_named && strcmp(folder->name, ".") != 0 && strcmp(folder->name, "..") != 0)
            return folder->name;
    }
    return NULL;
}

/* Windows cannot lock a folder, so a mutex is named for it. A program that dies lets go of it. */
void orr_os_folder_lock(OrrFolder *folder)
{
    char name[64];
    (void)snprintf(name, sizeof name, "orrery-folder-%" PRIx64 "-%" PRIx64, folder->info.device,
                   folder->info.number);
    if (!folder->lock && (folder->lock = CreateMutexA(NULL, FALSE, name)))
        WaitForSingleObject(folder->lock, INFINITE);
}

void orr_os_folder_close(OrrFolder *folder)
{
    if (!folder)
        return;
    if (folder->search != INVALID_HANDLE_VALUE)
        FindClose(folder->search);
    if (folder->lock) {
        ReleaseMutex(folder->lock);
        CloseHandle(folder->lock);
    }
    free(folder);
}

/* It takes the rights of its parent, and the user's own folders are closed to others already. */
bool orr_os_make_folder(const char *path, bool for_this_user_alone)
{
    (void)for_this_user_alone;
    WidePath wide;
    return orr_win32_widen(path, &wide) && (CreateDirectoryW(wide.text, NULL) || orr_win32_fail());
}

bool orr_os_user_folder(OrrUserFolder which, char *path, size_t size)
{
    const KNOWNFOLDERID *const places[] = {[ORR_USER_SETTINGS] = &FOLDERID_RoamingAppData,
                                           [ORR_USER_DATA] = &FOLDERID_SavedGames,
                                           [ORR_USER_LOGS] = &FOLDERID_LocalAppData};
    wchar_t *wide = NULL;
    bool found = SUCCEEDED(SHGetKnownFolderPath(places[which], KF_FLAG_CREATE, NULL, &wide)) &&
                 orr_win32_narrow_path(wide, path, size);
    CoTaskMemFree(wide);
    return found;
}
