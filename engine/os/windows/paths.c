#include "engine/os/paths.h"
#include "engine/os/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

/* Windows counts in steps of 100 ns from 1601. */
static int64_t nanoseconds(LARGE_INTEGER time)
{
    const int64_t steps_to_1970 = 116444736000000000, ns_per_step = 100;
    int64_t steps = time.QuadPart < steps_to_1970 ? 0 : time.QuadPart - steps_to_1970;
    return (steps > INT64_MAX / ns_per_step ? INT64_MAX / ns_per_step : steps) * ns_per_step;
}

/* Other reparse points, such as OneDrive's, stand for the file itself. */
static bool is_link(HANDLE file)
{
    FILE_ATTRIBUTE_TAG_INFO info;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &info, sizeof info) &&
           info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(info.ReparseTag);
}

static OrrPathInfo describe(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION status;
    FILE_BASIC_INFO times;
    if (GetFileType(file) != FILE_TYPE_DISK)
        return (OrrPathInfo){.kind = ORR_PATH_OTHER};
    if (!GetFileInformationByHandle(file, &status) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        orr_win32_fail();
        return (OrrPathInfo){0};
    }
    OrrPathKind kind = is_link(file)                                        ? ORR_PATH_LINK
                       : status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ORR_PATH_FOLDER
                                                                            : ORR_PATH_FILE;
    /* FAT keeps no time of change. */
    LARGE_INTEGER changed = times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime;
    return (OrrPathInfo){kind,
                         (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
                         status.dwVolumeSerialNumber,
                         (uint64_t)status.nFileIndexHigh << 32 | status.nFileIndexLow,
                         nanoseconds(times.LastWriteTime),
                         nanoseconds(changed)};
}

static HANDLE open_anything(const char *path, DWORD access, DWORD flags)
{
    return orr_win32_open(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

static OrrPathInfo describe_path(const char *path, DWORD flags)
{
    HANDLE file = open_anything(path, FILE_READ_ATTRIBUTES, flags);
    if (file == INVALID_HANDLE_VALUE)
        return (OrrPathInfo){0};
    OrrPathInfo info = describe(file);
    CloseHandle(file);
    return info;
}

OrrPathInfo orr_os_path(const char *path)
{
    return describe_path(path, 0);
}

OrrPathInfo orr_os_link(const char *path)
{
    return describe_path(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

static bool may(const char *path, DWORD access)
{
    HANDLE file = open_anything(path, access, 0);
    return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

bool orr_os_may_read(const char *path)
{
    return may(path, FILE_READ_DATA);
}

/* On a folder, the same bit is the right to add a file. */
bool orr_os_may_write(const char *path)
{
    return may(path, FILE_WRITE_DATA);
}

bool orr_os_remove(const char *path)
{
    WidePath wide;
    return orr_win32_widen(path, &wide) && (DeleteFileW(wide.text) || orr_win32_fail());
}

bool orr_os_program_path(char *path, size_t size)
{
    WidePath wide;
    DWORD length = GetModuleFileNameW(NULL, wide.text, ORR_COUNT(wide.text));
    if (length == 0 || length == ORR_COUNT(wide.text))
        return orr_win32_fail();
    return orr_win32_narrow_path(wide.text, path, size);
}

/* Explorer takes a plain path, and would read the escapes of a URL in the user's code page. */
bool orr_os_folder_address(const char *path, char *address, size_t size)
{
    WidePath wide;
    if (!orr_win32_widen(path, &wide) || !orr_win32_narrow_path(wide.text, address, size))
        return false;
    for (char *slash = address; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return true;
}

size_t orr_os_root_length(const char *path)
{
    size_t length = strspn(path, "/\\");
    if (length != 2)
        return length || !isalpha((unsigned char)path[0]) || path[1] != ':'
                   ? length
                   : 2 + strspn(path + 2, "/\\");
    for (int part = 0; part < 2; part++) { /* a server and its share */
        length += strcspn(path + length, "/\\");
        length += path[length] != '\0';
    }
    return length;
}

int orr_os_descriptor_open(const char *path, bool follows_link, OrrPathInfo *info)
{
    *info = (OrrPathInfo){0};
    /* Opening the reparse point itself would not fetch a file that is kept in the cloud. */
    if (!follows_link && orr_os_link(path).kind == ORR_PATH_LINK) {
        errno = ELOOP;
        return -1;
    }
    HANDLE file = open_anything(path, GENERIC_READ, 0);
    if (file == INVALID_HANDLE_VALUE)
        return -1;
    int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_NOINHERIT);
    if (descriptor < 0)
        CloseHandle(file);
    else
        *info = describe(file);
    return descriptor;
}

int64_t orr_os_descriptor_read(int descriptor, void *bytes, size_t size, uint64_t offset)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    HANDLE file = (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
    DWORD got = 0;
    if (ReadFile(file, bytes, size < INT32_MAX ? (DWORD)size : INT32_MAX, &got, &place) ||
        GetLastError() == ERROR_HANDLE_EOF)
        return got;
    orr_win32_fail();
    return -1;
}

void orr_os_descriptor_close(int descriptor)
{
    if (descriptor >= 0)
        _close(descriptor);
}
