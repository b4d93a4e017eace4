/* What the rest of the support takes from its folder posix or windows. */
#pragma once

#include <check.h>

typedef struct {
    const char *file;
    const TTest *test;
    int expected_signal;
} TestEntry;

/* Runs each test that is asked for in a process of its own. Gives how many failed, or -1 if none
 * ran. */
int test_run_suites(SRunner *runner, const TestEntry *tests, int count);

/* It may exist already. */
void test_make_folder(const char *path);
