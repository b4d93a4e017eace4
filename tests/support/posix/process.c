/* Scratch folders and child processes for tests. */
#include "support/system.h"
#include "support/test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[512];
static pid_t folder_owner;

static void remove_folder(void)
{
    char command[1100];
    snprintf(command, sizeof command, "chmod -R u+w '%s'; rm -rf '%s'", folder, folder);
    if (getpid() == folder_owner && system(command) != 0)
        fprintf(stderr, "could not remove %s\n", folder);
}

const char *test_folder(void)
{
    if (!folder[0]) {
        const char *temporary = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/orrery-test-XXXXXX", temporary ? temporary : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        folder_owner = getpid();
        atexit(remove_folder);
    }
    return folder;
}

void test_make_folder(const char *path)
{
    mkdir(path, 0777);
}

/* Check forks for each. */
int test_run_suites(SRunner *runner, const TestEntry *tests, int count)
{
    (void)tests, (void)count;
    srunner_run_all(runner, CK_ENV);
    return srunner_ntests_run(runner) > 0 ? srunner_ntests_failed(runner) : -1;
}

static void read_and_close(FILE *file, char *text, size_t capacity)
{
    rewind(file);
    text[fread(text, 1, capacity - 1, file)] = '\0';
    fclose(file);
}

/* Runs `function`, or else `command`, in a child whose output is kept. */
static const TestRun *run_child(void (*function)(void), const char *command)
{
    static TestRun run;
    FILE *out = tmpfile(), *err = tmpfile();
    ck_assert(out && err);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        if (function)
            function();
        else
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    read_and_close(out, run.out, sizeof run.out);
    read_and_close(err, run.err, sizeof run.err);
    return &run;
}

const TestRun *test_run(const char *format, ...)
{
    char command[8192];
    int used = snprintf(command, sizeof command, "PATH='%s':$PATH; ", TEST_BIN_DIR);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + used, sizeof command - (size_t)used, format, arguments);
    va_end(arguments);
    return run_child(NULL, command);
}

bool test_needs_posix(const char *what)
{
    (void)what;
    return false;
}

void assert_aborts_with(void (*misuse)(void), const char *part)
{
    const TestRun *run = run_child(misuse, NULL);
    ck_assert_int_eq(run->status, 128 + SIGABRT);
    assert_contains(run->err, part);
}
