/* Real time, as a value that a test can replace. Nothing that decides a game may read it. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

/* Zero is the system's monotonic clock, which any thread may use. Each function that is NULL is the
 * system's. */
typedef struct {
    int64_t (*now_ns)(void *context);
    void (*sleep_ns)(void *context, int64_t duration_ns);
    void *context; /* borrowed by whatever holds the clock */
} OrrClock;

/* `clock` may be NULL for the system's. Only differences between readings mean anything, and a
 * sleep of 0 or less returns at once. */
int64_t orr_clock_now_ns(const OrrClock *clock);
void orr_clock_sleep_ns(const OrrClock *clock, int64_t duration_ns);

ORR_END_DECLS
