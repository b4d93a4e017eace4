#include "engine/os/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { RENAME_TRIES = 40, RENAME_PAUSE_MS = 25 };

static FILE *stream_of(HANDLE handle, int flags, const char *mode)
{
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)handle, flags | _O_BINARY | _O_NOINHERIT);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, mode);
    if (file)
        return file;
    if (descriptor < 0)
        CloseHandle(handle);
    else
        _close(descriptor);
    errno = EMFILE;
    return NULL;
}

FILE *orr_os_open(const char *path)
{
    return stream_of(orr_win32_open(path, GENERIC_READ, OPEN_EXISTING, 0), _O_RDONLY, "rb");
}

FILE *orr_os_create(const char *path, OrrIfExists if_exists)
{
    DWORD disposition = if_exists == ORR_IF_EXISTS_FAIL ? CREATE_NEW : CREATE_ALWAYS;
    return stream_of(orr_win32_open(path, GENERIC_WRITE, disposition, 0), _O_WRONLY, "wb");
}

/* Windows will not replace a file that is open, and virus scanners, indexers and our own list of
 * saves each open one for a moment. */
bool orr_os_rename(const char *path, const char *new_path)
{
    WidePath from, to;
    if (!orr_win32_widen(path, &from) || !orr_win32_widen(new_path, &to))
        return false;
    for (int tries = 1;
         !MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        orr_win32_fail();
        if (tries == RENAME_TRIES || (errno != EACCES && errno != EBUSY))
            return false;
        Sleep(RENAME_PAUSE_MS);
    }
    return true;
}
