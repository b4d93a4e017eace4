#include "engine/os/windows/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#define LONG_MARK L"\\\\?\\"
#define LONG_SHARE_MARK L"\\\\?\\UNC\\"

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

static bool fail_with(int cause)
{
    errno = cause;
    return false;
}

bool orr_win32_fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_DELETE_PENDING: return fail_with(ENOENT);
    case ERROR_ACCESS_DENIED: return fail_with(EACCES);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return fail_with(EBUSY);
    case ERROR_WRITE_PROTECT: return fail_with(EROFS);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return fail_with(EEXIST);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return fail_with(ENOSPC);
    case ERROR_FILE_TOO_LARGE: return fail_with(EFBIG);
    case ERROR_DIRECTORY: return fail_with(ENOTDIR);
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER: return fail_with(ENAMETOOLONG);
    case ERROR_INVALID_NAME: return fail_with(EINVAL);
    case ERROR_NO_UNICODE_TRANSLATION: return fail_with(EILSEQ);
    case ERROR_TOO_MANY_OPEN_FILES: return fail_with(EMFILE);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return fail_with(EPIPE);
    default: return fail_with(EIO);
    }
}

/* Windows takes a marked path as it stands, so its slashes and ".." are settled first. */
bool orr_win32_widen(const char *path, WidePath *wide)
{
    wchar_t given[ORR_OS_PATH_SIZE], whole[ORR_OS_PATH_SIZE - ORR_COUNT(LONG_SHARE_MARK)];
    if (!path[0])
        return fail_with(ENOENT);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, ORR_COUNT(given)))
        return orr_win32_fail();
    DWORD length = GetFullPathNameW(given, ORR_COUNT(whole), whole, NULL);
    if (length == 0 || length >= ORR_COUNT(whole))
        return length ? fail_with(ENAMETOOLONG) : orr_win32_fail();
    if (starts_with(whole, LONG_MARK) || starts_with(whole, L"\\\\.\\"))
        wcscpy(wide->text, whole);
    else if (starts_with(whole, L"\\\\"))
        wcscat(wcscpy(wide->text, LONG_SHARE_MARK), whole + 2);
    else
        wcscat(wcscpy(wide->text, LONG_MARK), whole);
    return true;
}

bool orr_win32_narrow(const wchar_t *wide, char *text, size_t size)
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) ||
           orr_win32_fail();
}

bool orr_win32_narrow_path(const wchar_t *wide, char *path, size_t size)
{
    bool is_marked_share = starts_with(wide, LONG_SHARE_MARK);
    size_t skipped = is_marked_share                ? wcslen(LONG_SHARE_MARK) - 2
                     : starts_with(wide, LONG_MARK) ? wcslen(LONG_MARK)
                                                    : 0;
    if (!orr_win32_narrow(wide + skipped, path, size))
        return false;
    if (is_marked_share)
        path[0] = '/';
    for (char *slash = path; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return true;
}

HANDLE orr_win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    WidePath wide;
    if (!orr_win32_widen(path, &wide))
        return INVALID_HANDLE_VALUE;
    HANDLE file = CreateFileW(wide.text, access, SHARE_ALL, NULL, disposition, flags, NULL);
    if (file != INVALID_HANDLE_VALUE)
        return file;
    orr_win32_fail();
    DWORD attributes = GetFileAttributesW(wide.text);
    if (errno == EACCES && attributes != INVALID_FILE_ATTRIBUTES &&
        attributes & FILE_ATTRIBUTE_DIRECTORY)
        errno = disposition == CREATE_NEW ? EEXIST : EISDIR;
    return file;
}
