#include "fixture.h"

#include <stdio.h>

void must_build(OrrSchedule *schedule)
{
    OrrError error = {""};
    bool built = orr_schedule_build(schedule, &error);
    ck_assert_msg(built, "%s", error.message);
}

void append_word(char *text, size_t size, const char *word)
{
    size_t length = strlen(text);
    snprintf(text + length, size - length, "%s%s", length ? " " : "", word);
}

const char *take_order(OrrSchedule *schedule)
{
    static char order[1024];
    order[0] = '\0';
    must_build(schedule);
    for (uint32_t rank = 0; rank < orr_schedule_count(schedule); rank++)
        append_word(order, sizeof order, orr_schedule_at(schedule, rank)->name);
    orr_schedule_destroy(schedule);
    return order;
}

const char *take_fault(OrrSchedule *schedule)
{
    static OrrError error;
    ck_assert(!orr_schedule_build(schedule, NULL));
    ck_assert(!orr_schedule_build(schedule, &error));
    orr_schedule_destroy(schedule);
    return error.message;
}
