/* Runs before a program's main, and gives it what it would have on Linux: arguments in UTF-8 with
 * forward slashes, standard streams that pass bytes as they are, and the same arithmetic on every
 * thread. Linking with -municode is what makes wmain the way in. */
#include "engine/os/windows/fatal.h"
#include "engine/os/windows/win32.h"

#include <fcntl.h>
#include <float.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide);

/* Windows starts each thread rounding a long double as if it were a double, and MinGW puts only the
 * first thread right. */
static void WINAPI start_thread(void *module, DWORD reason, void *reserved)
{
    (void)module, (void)reserved;
    if (reason == DLL_THREAD_ATTACH)
        __asm__ volatile("fninit");
}

static const PIMAGE_TLS_CALLBACK thread_hook __attribute__((used, section(".CRT$XLM"))) =
    start_thread;

static bool leads_nowhere(FILE *stream)
{
    return _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
}

/* A program that opens no console of its own can still write to the one that it was started from.
 */
static void find_streams(void)
{
    bool lacks_out = leads_nowhere(stdout), lacks_errors = leads_nowhere(stderr);
    if ((lacks_out || lacks_errors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (lacks_out)
            (void)freopen("CONOUT$", "wb", stdout);
        if (lacks_errors)
            (void)freopen("CONOUT$", "wb", stderr);
    } else {
        if (lacks_out)
            (void)freopen("NUL", "wb", stdout);
        if (lacks_errors)
            orr_fatal_watch();
    }
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < ORR_COUNT(streams); i++)
        if (!leads_nowhere(streams[i]))
            (void)_setmode(_fileno(streams[i]), _O_BINARY);
    (void)setvbuf(stderr, NULL, _IONBF, 0);
}

static UINT code_page_before;

/* The console is the shell's, and outlives the program. */
static void restore_code_page(void)
{
    (void)fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

int wmain(int argc, wchar_t **wide)
{
    find_streams();
    code_page_before = GetConsoleOutputCP();
    if (code_page_before && SetConsoleOutputCP(CP_UTF8))
        (void)atexit(restore_code_page);

    char **argv = orr_alloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++) {
        size_t size = 3 * wcslen(wide[i]) + 1;
        (void)orr_win32_narrow_path(wide[i], argv[i] = orr_alloc(size, 1), size);
    }
    int status = main(argc, argv);
    if (status != 0)
        orr_fatal_show();
    return status;
}
