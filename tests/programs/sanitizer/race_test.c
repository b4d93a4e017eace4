/* What is overlooked for the GL driver's sake hides no race of the project's own. */
#include "support/test.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char shared[256], source[256];
static volatile size_t size = sizeof shared;

static void *copy(void *unused)
{
    memcpy(shared, source, size);
    return unused;
}

TEST(a_race_inside_memcpy_is_reported)
{
    const char *report = test_write_file("report", "");
    pid_t child = fork();
    if (child == 0) {
        pthread_t threads[2];
        if (!freopen(report, "w", stderr))
            _exit(1);
        for (int i = 0; i < 2; i++)
            pthread_create(&threads[i], NULL, copy, NULL);
        for (int i = 0; i < 2; i++)
            pthread_join(threads[i], NULL);
        _exit(shared[0]);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    assert_contains(test_run("cat '%s'", report)->out, "data race");
}
