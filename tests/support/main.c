/* The main function of every test program. */
#include "support/system.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEST_LIMIT = 1024, TIMEOUT_S = 300 };

static TestEntry tests[TEST_LIMIT];
static int test_count;

void test_register(const char *file, const TTest *test, int expected_signal)
{
    if (test_count == TEST_LIMIT)
        abort();
    tests[test_count].file = strrchr(file, '/') + 1;
    tests[test_count].test = test;
    tests[test_count++].expected_signal = expected_signal;
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    Suite *suite = NULL;
    for (int i = 0; i < test_count; i++) {
        if (i == 0 || strcmp(tests[i].file, tests[i - 1].file) != 0) {
            suite = suite_create(tests[i].file);
            srunner_add_suite(runner, suite);
        }
        TCase *test_case = tcase_create(tests[i].test->name);
        tcase_set_timeout(test_case, TIMEOUT_S);
        tcase_add_test_raise_signal(test_case, tests[i].test, tests[i].expected_signal);
        suite_add_tcase(suite, test_case);
    }
    int failed = test_run_suites(runner, tests, test_count);
    srunner_free(runner);
    if (failed < 0) /* Check calls a misspelt filter a success. */
        fputs("no test ran\n", stderr);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
