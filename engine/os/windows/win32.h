/* Between the engine's UTF-8 and errno, and Windows's UTF-16 and error codes. Any thread. */
#pragma once

#include <orrery/os.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* As on Linux, a file that is open can still be read, written, renamed or removed by others. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

typedef struct {
    wchar_t text[ORR_OS_PATH_SIZE];
} WidePath;

/* The whole path, marked so that it may be longer than 260 characters. False with errno set. */
bool orr_win32_widen(const char *path, WidePath *wide);
/* Any text. False with errno set. */
bool orr_win32_narrow(const wchar_t *wide, char *text, size_t size);
/* The same for a path, which loses the mark and is given forward slashes. */
bool orr_win32_narrow_path(const wchar_t *wide, char *path, size_t size);

/* Sets errno from GetLastError, and gives false. */
bool orr_win32_fail(void);

/* CreateFileW. INVALID_HANDLE_VALUE with errno set. */
HANDLE orr_win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);
