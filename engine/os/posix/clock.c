#include "engine/os/clock.h"

#include <errno.h>
#include <time.h>

enum { NS_PER_S = 1000000000 };

int64_t orr_os_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_S + now.tv_nsec;
}

void orr_os_sleep_ns(int64_t duration_ns)
{
    struct timespec left = {duration_ns / NS_PER_S, duration_ns % NS_PER_S};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}
