/* What every test file includes. A test is written TEST(name) { ... } and registers itself; its
 * file's name is its suite. Run one with CK_RUN_SUITE=file or CK_RUN_CASE=name. */
#pragma once

#include <check.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef _WIN32
#include "support/windows/posix.h"
#endif

/* gcc and clang say so in different ways. */
#if defined(__SANITIZE_ADDRESS__)
#define TEST_UNDER_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TEST_UNDER_ASAN
#endif
#endif

void test_register(const char *file, const TTest *test, int expected_signal);

#define TEST_RAISING(name, expected_signal)                        \
    static void name##_body(void);                                 \
    START_TEST(name)                                               \
    {                                                              \
        name##_body();                                             \
    }                                                              \
    END_TEST                                                       \
    __attribute__((constructor)) static void name##_register(void) \
    {                                                              \
        test_register(__FILE__, name, expected_signal);            \
    }                                                              \
    static void name##_body(void)

#define TEST(name) TEST_RAISING(name, 0)

/* For a long test that starts no thread, and so has nothing to show ThreadSanitizer. */
#ifdef __SANITIZE_THREAD__
#define TEST_ON_ONE_THREAD(name) __attribute__((unused)) static void name(void)
#else
#define TEST_ON_ONE_THREAD(name) TEST(name)
#endif

/* For a long test of the base game's balance or its Lua, which runs no C that shorter tests do not.
 */
#if defined(TEST_UNDER_ASAN) || defined(__SANITIZE_THREAD__)
#define TEST_OF_CONTENT(name) __attribute__((unused)) static void name(void)
#else
#define TEST_OF_CONTENT(name) TEST(name)
#endif

#define assert_contains(text, part) \
    ck_assert_msg(strstr((text), (part)) != NULL, "\"%.1500s\" lacks \"%s\"", (text), (part))

/* Runs `misuse` in a child process, which must abort with `part` in its message. */
void assert_aborts_with(void (*misuse)(void), const char *part);

/* Has the running test counted as skipped, because it needs `what`. The caller then returns. */
void test_skip(const char *what);

/* True on Windows, where it skips the test for want of `what`, such as "a named pipe". */
bool test_needs_posix(const char *what);

/* The path of `name` in the reference data, valid until the next call. Without
 * ORRERY_REFERENCE_DATA it skips the test and gives NULL. */
const char *test_reference_path(const char *name);

/* An empty folder for this test, removed when it passes. */
const char *test_folder(void);

/* Writes `text` to `name` in test_folder(), making the folders between. The path that it gives is
 * valid until the next call. */
const char *test_write_file(const char *name, const char *text);

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char out[65536];
    char err[16384];
} TestRun;

/* Runs a shell command with the built programs first on PATH. Valid until the next call. */
__attribute__((format(printf, 1, 2))) const TestRun *test_run(const char *format, ...);
