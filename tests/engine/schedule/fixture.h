/* Short ways to declare a schedule and to read its order. Each test has a process to itself. */
#pragma once

#include "support/test.h"

#include <orrery/schedule.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SYSTEM(schedule, ...) orr_schedule_add(schedule, &(OrrScheduleSystemDef){__VA_ARGS__})
#define GROUP(schedule, ...) orr_schedule_add_group(schedule, &(OrrScheduleGroupDef){__VA_ARGS__})

void must_build(OrrSchedule *schedule);

/* Each builds the schedule and then destroys it. The text is valid until the next call. */
const char *take_order(OrrSchedule *schedule); /* the names, with spaces between */
const char *take_fault(OrrSchedule *schedule);

/* Adds a word to a text of `size` bytes, after a space if it is not the first. */
void append_word(char *text, size_t size, const char *word);

#define assert_fault(schedule, part)              \
    do {                                          \
        const char *fault = take_fault(schedule); \
        assert_contains(fault, part);             \
    } while (0)
