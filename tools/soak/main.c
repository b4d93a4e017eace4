/* orrery-soak: runs the stress rounds of the queue and the manager for a given time. */
#include "tools/soak/stress.h"

#include <orrery/clock.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A round takes milliseconds, so one that lasts this long has hung: the alarm ends the program. */
enum { HUNG_AFTER_S = 120 };

static const char USAGE[] = "Usage: orrery-soak [--seconds N] [--seed N]\n"
                            "Stresses the lock-free queue and the thread manager with 1 to 8 "
                            "threads, for 600 s unless told.\n";

static bool read_number(const char *text, uint64_t *number)
{
    char *end;
    if (!text || *text < '0' || *text > '9')
        return false;
    *number = strtoull(text, &end, 10);
    return *end == '\0' && *number <= UINT32_MAX;
}

static int soak(uint64_t seconds, uint64_t seed)
{
    int64_t ends_ns = orr_clock_now_ns(NULL) + (int64_t)seconds * 1000000000;
    uint64_t rounds = 0, items = 0, jobs = 0;
    for (; orr_clock_now_ns(NULL) < ends_ns; seed++) {
        for (uint32_t threads = 1; threads <= STRESS_THREAD_LIMIT; threads++, rounds++) {
            OrrError error;
            alarm(HUNG_AFTER_S);
            if (!stress_queue(seed, threads, &items, &error) ||
                !stress_manager(seed, threads, &jobs, &error) ||
                !stress_burst(seed, threads, seed % 4 != 0, &jobs, &error)) {
                orr_log("seed %" PRIu64 ", %u threads: %s", seed, threads, error.message);
                return 1;
            }
        }
    }
    printf("%" PRIu64 " rounds, %" PRIu64 " items, %" PRIu64 " jobs: no fault\n", rounds, items,
           jobs);
    return 0;
}

int main(int argc, char **argv)
{
    uint64_t seconds = 600, seed = 1;
    for (int i = 1; i < argc; i += 2) {
        if (strcmp(argv[i], "--help") == 0)
            return fputs(USAGE, stdout) < 0;
        if (strcmp(argv[i], "--version") == 0)
            return puts("orrery-soak " ORRERY_VERSION) < 0;
        uint64_t *number = strcmp(argv[i], "--seconds") == 0 ? &seconds
                           : strcmp(argv[i], "--seed") == 0  ? &seed
                                                             : NULL;
        if (!number || !read_number(argv[i + 1], number)) {
            orr_log("orrery-soak: cannot read \"%s\". See orrery-soak --help", argv[i]);
            return 2;
        }
    }
    return soak(seconds, seed);
}
