/* The system's monotonic clock, behind <orrery/clock.h>. Any thread. */
#pragma once

#include <stdint.h>

int64_t orr_os_now_ns(void);
/* For at least that long, which is above 0. */
void orr_os_sleep_ns(int64_t duration_ns);
