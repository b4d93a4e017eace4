#include "engine/os/windows/fatal.h"
#include "engine/base/log.h"
#include "engine/os/windows/win32.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

enum { STATUS_OF_ABORT = 3 };

static atomic_bool is_watching;

/* NOLINTBEGIN(bugprone-signal-handler): abort calls its handler as it would any function */
void orr_fatal_show(void)
{
    if (!atomic_exchange(&is_watching, false))
        return;
    OrrError last = orr_log_last_line();
    wchar_t line[sizeof last.message] = L"", program[ORR_OS_PATH_SIZE] = L"";
    MultiByteToWideChar(CP_UTF8, 0, last.message, -1, line, ORR_COUNT(line));
    GetModuleFileNameW(NULL, program, ORR_COUNT(program));
    const wchar_t *slash = wcsrchr(program, L'\\');
    if (line[0])
        MessageBoxW(NULL, line, slash ? slash + 1 : program,
                    MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST | MB_TASKMODAL);
}
/* NOLINTEND(bugprone-signal-handler) */

static void hear_abort(int number)
{
    (void)number;
    orr_fatal_show();
    _Exit(STATUS_OF_ABORT);
}

static LONG WINAPI hear_crash(EXCEPTION_POINTERS *crash)
{
    const EXCEPTION_RECORD *record = crash->ExceptionRecord;
    orr_log("The program crashed, with exception %#lx at %p (it was loaded at %p)",
            record->ExceptionCode, record->ExceptionAddress, (void *)GetModuleHandleW(NULL));
    orr_fatal_show();
    return EXCEPTION_EXECUTE_HANDLER;
}

void orr_fatal_watch(void)
{
    is_watching = true;
    (void)signal(SIGABRT, hear_abort);
    SetUnhandledExceptionFilter(hear_crash);
}
