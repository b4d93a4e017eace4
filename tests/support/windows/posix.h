/* What the tests call and Windows lacks. Those that can be imitated are, and the rest end the test
 * as skipped, so that a test is written once, for Linux. */
#pragma once

#include <signal.h>
#include <stdio.h>
#include <time.h>

enum { SIGKILL = 9, SIGPIPE = 13, SIGXFSZ = 25, AT_FDCWD = -100 };
typedef void SignalFn(int number);
SignalFn *test_signal(int number, SignalFn *handler);
#define signal(number, handler) test_signal(number, handler)

int setenv(const char *name, const char *value, int overwrites);
int unsetenv(const char *name);
char *stpcpy(char *to, const char *from);
int utimensat(int folder, const char *path, const struct timespec times[2], int flags);
int fsync(int descriptor);
FILE *fmemopen(void *bytes, size_t size, const char *mode);

/* One at a time. */
FILE *open_memstream(char **text, size_t *size);
int test_fclose(FILE *file);
#define fclose(file) test_fclose(file)

int test_end_as_skipped(const char *what);
#define mkfifo(path, mode) test_end_as_skipped("a named pipe")
#define symlink(target, path) test_end_as_skipped("a symbolic link")
#define lstat stat
#define S_ISLNK(mode) 0
#define pipe(ends) ((ends)[0] = (ends)[1] = test_end_as_skipped("fork"))
#define fork() test_end_as_skipped("fork")
#define kill(process, number) test_end_as_skipped("fork")
