#include "engine/os/windows/win32.h"

#include <io.h>
#include <signal.h>

/* Windows ends the program as soon as it has answered, and loses patience after five seconds. */
enum { TIME_TO_END_MS = 30000 };

uint64_t orr_os_process_id(void)
{
    return GetCurrentProcessId();
}

/* isatty would say so of NUL too. */
bool orr_os_is_terminal(FILE *stream)
{
    DWORD mode;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return _fileno(stream) >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

/* The main thread ends the process, and this thread with it. */
static void ask_to_end_and_wait(void)
{
    (void)raise(SIGTERM);
    Sleep(TIME_TO_END_MS);
}

static BOOL WINAPI hear_console(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT)
        ask_to_end_and_wait();
    return FALSE;
}

static LRESULT CALLBACK hear_session(HWND window, UINT message, WPARAM is_ending, LPARAM reason)
{
    if (message == WM_ENDSESSION && is_ending)
        ask_to_end_and_wait();
    return DefWindowProcW(window, message, is_ending, reason);
}

/* Only a window is told of a logoff. It has its own thread, to hold Windows up while the main
 * thread saves. */
static DWORD WINAPI watch_session(void *unused)
{
    (void)unused;
    WNDCLASSW kind = {.lpfnWndProc = hear_session,
                      .hInstance = GetModuleHandleW(NULL),
                      .lpszClassName = L"OrrerySession"};
    if (!RegisterClassW(&kind) || !CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP, 0, 0, 0, 0,
                                                   NULL, NULL, kind.hInstance, NULL))
        return 1;
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

void orr_os_outlive_terminal(void)
{
    SetConsoleCtrlHandler(hear_console, TRUE);
    HANDLE thread = CreateThread(NULL, 0, watch_session, NULL, 0, NULL);
    if (thread)
        CloseHandle(thread);
}
