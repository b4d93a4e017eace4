#include <orrery/clock.h>

#include <errno.h>
#include <time.h>

enum { NS_PER_S = 1000000000 };

int64_t orr_clock_now_ns(const OrrClock *clock)
{
    if (clock && clock->now_ns)
        return clock->now_ns(clock->context);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NS_PER_S + now.tv_nsec;
}

void orr_clock_sleep_ns(const OrrClock *clock, int64_t duration_ns)
{
    if (duration_ns <= 0)
        return;
    if (clock && clock->sleep_ns) {
        clock->sleep_ns(clock->context, duration_ns);
        return;
    }
    struct timespec left = {duration_ns / NS_PER_S, duration_ns % NS_PER_S};
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        continue;
}
