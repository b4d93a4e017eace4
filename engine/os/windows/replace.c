/* The one way in which a whole file is written. */
#include "engine/os/windows/win32.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Contents;

static bool write_all(HANDLE file, Contents contents)
{
    enum { MOST_AT_ONCE = 1 << 24 };
    DWORD written;
    for (size_t done = 0; done < contents.size; done += written) {
        size_t left = contents.size - done;
        if (!WriteFile(file, contents.bytes + done,
                       left < MOST_AT_ONCE ? (DWORD)left : MOST_AT_ONCE, &written, NULL))
            return false;
    }
    return true;
}

/* Writes at the end of the file. Gives 0 or an errno. */
static int write_file(const char *path, DWORD disposition, OrrFileLife life, Contents contents)
{
    HANDLE file = orr_win32_open(path, GENERIC_WRITE, disposition, 0);
    if (file == INVALID_HANDLE_VALUE)
        return errno;
    (void)SetFilePointerEx(file, (LARGE_INTEGER){0}, NULL, FILE_END); /* a device has no end */
    bool is_written =
        (write_all(file, contents) && (life == ORR_FILE_PASSING || FlushFileBuffers(file))) ||
        orr_win32_fail();
    CloseHandle(file);
    return is_written ? 0 : errno;
}

static bool follow_link(const char *path, char real[ORR_OS_PATH_SIZE])
{
    if (orr_os_link(path).kind != ORR_PATH_LINK)
        return false;
    HANDLE file = orr_win32_open(path, 0, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, ORR_COUNT(wide.text), 0);
    CloseHandle(file);
    return length > 0 && length < ORR_COUNT(wide.text) &&
           orr_win32_narrow_path(wide.text, real, ORR_OS_PATH_SIZE);
}

int orr_os_replace(const char *path, const void *bytes, size_t size, OrrFileLife life)
{
    Contents contents = {bytes, size};
    /* A rename would put a file in the place of a link, and cannot name a device such as NUL. */
    OrrPathKind kind = orr_os_path(path).kind;
    if (kind != ORR_PATH_NONE && kind != ORR_PATH_FILE)
        return write_file(path, OPEN_EXISTING, ORR_FILE_PASSING, contents);
    static atomic_uint drafts; /* two threads may be writing to one path */
    char real[ORR_OS_PATH_SIZE], draft[ORR_OS_PATH_SIZE];
    if (follow_link(path, real))
        path = real;
    if (snprintf(draft, sizeof draft, "%s.%lu-%u.part", path, GetCurrentProcessId(),
                 atomic_fetch_add(&drafts, 1)) >= ORR_OS_PATH_SIZE)
        return ENAMETOOLONG;
    (void)orr_os_remove(draft);
    int cause = write_file(draft, CREATE_NEW, life, contents);
    if (cause == 0 && !orr_os_rename(draft, path))
        cause = errno;
    if (cause != 0)
        (void)orr_os_remove(draft);
    return cause;
}

int orr_os_append(const char *path, const void *bytes, size_t size)
{
    return write_file(path, OPEN_EXISTING, ORR_FILE_LASTING, (Contents){bytes, size});
}
