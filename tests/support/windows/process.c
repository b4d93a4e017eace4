/* Scratch folders and child processes for tests under Wine. Windows cannot fork, so the program
 * starts itself again for each test, and once more for each misuse that must abort. */
#include "engine/os/windows/win32.h"
#include "support/system.h"
#include "support/test.h"

#include <direct.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER_VARIABLE "ORRERY_TEST_FOLDER" /* set in a child */
#define MISUSE_VARIABLE "ORRERY_TEST_MISUSE" /* which call of assert_aborts_with it is to make */

enum { TIMEOUT_MS = 600000, STATUS_OF_ABORT = 3, PATH_SIZE = 600 };

/* Runs Linux's shell, by a call that only Wine has, and gives its status. */
static int run_shell(const char *command)
{
    FARPROC found = GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
    LONG(WINAPI * spawn)(const char *const *argv, int waits);
    memcpy(&spawn, &found, sizeof spawn);
    return found ? spawn((const char *[]){"/bin/sh", "-c", command, NULL}, true) : -1;
}

/* What it prints goes to the file `output`. Gives its status. */
static DWORD run_self(const char *output)
{
    WidePath program;
    GetModuleFileNameW(NULL, program.text, ORR_COUNT(program.text));
    HANDLE file = orr_win32_open(output, GENERIC_WRITE, CREATE_ALWAYS, 0);
    SetHandleInformation(file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = file,
                          .hStdError = file};
    PROCESS_INFORMATION child;
    /* Wine fails to start a process now and then. */
    for (int tries = 1;
         !CreateProcessW(program.text, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child);
         tries++)
        ORR_ASSERT(tries < 3, "the test could not start itself: error %lu", GetLastError());
    if (WaitForSingleObject(child.hProcess, TIMEOUT_MS) != WAIT_OBJECT_0)
        TerminateProcess(child.hProcess, WAIT_TIMEOUT);
    DWORD status;
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    CloseHandle(file);
    return status;
}

static void read_text(const char *path, char *text, size_t capacity)
{
    FILE *file = orr_os_open(path);
    text[file ? fread(text, 1, capacity - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
}

static bool is_asked_for(const char *variable, const char *name)
{
    const char *asked = getenv(variable);
    return !asked || strcmp(asked, name) == 0;
}

static bool passes_alone(const TestEntry *entry, const char *scratch)
{
    static char text[65536];
    char folder[PATH_SIZE], output[PATH_SIZE + 8];
    snprintf(folder, sizeof folder, "%s/%p", scratch, (void *)entry);
    snprintf(output, sizeof output, "%s.out", folder);
    /* These are for the child: getenv here goes on giving what this process was started with. */
    SetEnvironmentVariableA(FOLDER_VARIABLE, folder);
    SetEnvironmentVariableA("CK_RUN_SUITE", entry->file);
    SetEnvironmentVariableA("CK_RUN_CASE", entry->test->name);
    DWORD status = run_self(output);
    read_text(output, text, sizeof text);
    bool passed = status == (entry->expected_signal == SIGABRT ? STATUS_OF_ABORT : 0);
    const char *skipped = strstr(text, "skipped: ");
    if (!passed)
        printf("%s:%s: ended with status %#lx\n%s", entry->file, entry->test->name, status, text);
    else if (skipped)
        printf("%.*s\n", (int)strcspn(skipped, "\n"), skipped);
    return passed;
}

static int run_in_this_process(SRunner *runner)
{
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    srunner_run_all(runner, CK_SILENT);
    int failed = srunner_ntests_failed(runner);
    if (failed > 0) {
        TestResult *result = srunner_failures(runner)[0];
        printf("%s:%d: %s\n", tr_lfile(result), tr_lno(result), tr_msg(result));
    }
    return srunner_ntests_run(runner) > 0 ? failed : -1;
}

int test_run_suites(SRunner *runner, const TestEntry *tests, int count)
{
    if (getenv(FOLDER_VARIABLE))
        return run_in_this_process(runner);
    /* With no drive, it means the same to Wine and to the shell. */
    char scratch[64], command[200];
    snprintf(scratch, sizeof scratch, "/tmp/orrery-test-%lx-%llx", GetCurrentProcessId(),
             GetTickCount64());
    ORR_ASSERT(_mkdir(scratch) == 0, "%s cannot be made. These tests are for Wine", scratch);
    int ran = 0, failed = 0;
    for (const TestEntry *entry = tests; entry < tests + count; entry++) {
        if (is_asked_for("CK_RUN_SUITE", entry->file) &&
            is_asked_for("CK_RUN_CASE", entry->test->name)) {
            ran++;
            failed += !passes_alone(entry, scratch);
        }
    }
    snprintf(command, sizeof command, "chmod -R u+w %s; rm -rf %s", scratch, scratch);
    run_shell(command);
    if (ran > 0) /* in Check's words, which tools/test counts */
        printf("%d%%: Checks: %d, Failures: %d, Errors: 0\n", 100 * (ran - failed) / ran, ran,
               failed);
    return ran > 0 ? failed : -1;
}

const char *test_folder(void)
{
    static char folder[PATH_SIZE];
    if (!folder[0]) {
        snprintf(folder, sizeof folder, "%s", getenv(FOLDER_VARIABLE));
        test_make_folder(folder);
    }
    return folder;
}

void test_make_folder(const char *path)
{
    _mkdir(path);
}

/* ORRERY_TEST_PROGRAMS is a folder of scripts that start the built programs under Wine. */
const TestRun *test_run(const char *format, ...)
{
    static TestRun run;
    char wanted[8192], command[sizeof wanted + 4 * PATH_SIZE], out[PATH_SIZE + 8], err[sizeof out];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(wanted, sizeof wanted, format, arguments);
    va_end(arguments);
    snprintf(out, sizeof out, "%s.shell", test_folder());
    snprintf(err, sizeof err, "%s.errors", test_folder());
    snprintf(command, sizeof command, "exec >%s 2>%s; PATH=$ORRERY_TEST_PROGRAMS:$PATH; %s", out,
             err, wanted);
    run.status = run_shell(command);
    read_text(out, run.out, sizeof run.out);
    read_text(err, run.err, sizeof run.err);
    return &run;
}

bool test_needs_posix(const char *what)
{
    test_skip(what);
    return true;
}

void assert_aborts_with(void (*misuse)(void), const char *part)
{
    static int calls;
    char call[16], folder[PATH_SIZE + 32], output[sizeof folder + 8], text[16384];
    snprintf(call, sizeof call, "%d", ++calls);
    const char *to_make = getenv(MISUSE_VARIABLE);
    if (to_make && strcmp(to_make, call) == 0) {
        misuse();
        _Exit(0);
    }
    if (to_make)
        return;
    snprintf(folder, sizeof folder, "%s-%s", test_folder(), call);
    snprintf(output, sizeof output, "%s.out", folder);
    SetEnvironmentVariableA(FOLDER_VARIABLE, folder);
    SetEnvironmentVariableA(MISUSE_VARIABLE, call);
    ck_assert_int_eq(run_self(output), STATUS_OF_ABORT);
    read_text(output, text, sizeof text);
    assert_contains(text, part);
}
