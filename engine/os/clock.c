#include "engine/os/clock.h"

#include <orrery/clock.h>

int64_t orr_clock_now_ns(const OrrClock *clock)
{
    return clock && clock->now_ns ? clock->now_ns(clock->context) : orr_os_now_ns();
}

void orr_clock_sleep_ns(const OrrClock *clock, int64_t duration_ns)
{
    if (duration_ns <= 0)
        return;
    if (clock && clock->sleep_ns)
        clock->sleep_ns(clock->context, duration_ns);
    else
        orr_os_sleep_ns(duration_ns);
}
