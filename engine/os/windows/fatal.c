#include "engine/os/windows/fatal.h"
#include "engine/os/windows/win32.h"

#include <io.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LINE_SIZE = 2048 };

static atomic_bool is_watching;

static const char *read_last_line(char text[LINE_SIZE])
{
    int64_t size = _ftelli64(stderr);
    (void)_fseeki64(stderr, size < LINE_SIZE ? 0 : size - (LINE_SIZE - 1), SEEK_SET);
    size_t length = fread(text, 1, LINE_SIZE - 1, stderr);
    while (length > 0 && text[length - 1] == '\n')
        length--;
    text[length] = '\0';
    return strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
}

void orr_fatal_show(void)
{
    if (!atomic_exchange(&is_watching, false))
        return;
    char text[LINE_SIZE];
    wchar_t line[LINE_SIZE] = L"", program[ORR_OS_PATH_SIZE] = L"";
    MultiByteToWideChar(CP_UTF8, 0, read_last_line(text), -1, line, LINE_SIZE);
    GetModuleFileNameW(NULL, program, ORR_COUNT(program));
    const wchar_t *slash = wcsrchr(program, L'\\');
    if (line[0])
        MessageBoxW(NULL, line, slash ? slash + 1 : program,
                    MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST | MB_TASKMODAL);
}

static void hear_abort(int number)
{
    (void)number;
    orr_fatal_show(); /* NOLINT(bugprone-signal-handler): abort calls this as any function */
    _Exit(3);
}

static LONG WINAPI hear_crash(EXCEPTION_POINTERS *crash)
{
    const EXCEPTION_RECORD *record = crash->ExceptionRecord;
    (void)fprintf(stderr, "The program crashed, with exception %#lx at %p (it was loaded at %p)\n",
                  record->ExceptionCode, record->ExceptionAddress, (void *)GetModuleHandleW(NULL));
    orr_fatal_show();
    return EXCEPTION_EXECUTE_HANDLER;
}

void orr_fatal_watch(void)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    /* "D" has the file deleted when the program ends, however it does. */
    if (!GetTempPathW(ORR_COUNT(folder), folder) || !GetTempFileNameW(folder, L"orr", 0, path) ||
        !_wfreopen(path, L"w+bTD", stderr))
        return;
    is_watching = true;
    (void)signal(SIGABRT, hear_abort);
    SetUnhandledExceptionFilter(hear_crash);
}
