/* libFuzzer's entry point for dates and durations. Whatever is accepted must come back the same
 * when it is written out and read again. */
#include "tools/fuzz/libfuzzer.h"

#include <orrery/date.h>
#include <orrery/text.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void try_date(const char *text)
{
    OrrError error = {""};
    OrrTime time, again;
    double exact;
    if (!orr_date_parse(text, &time, &exact, &error)) {
        ORR_ASSERT(error.message[0], "it failed without a word");
        return;
    }
    OrrDateText written = orr_date_format(time);
    ORR_ASSERT(fabs(exact - (double)time) <= 0.5, "%s is rounded badly", text);
    ORR_ASSERT(text[0] == 'J' || strncmp(written.text, text, strlen(text)) == 0, "%s became %s",
               text, written.text);
    bool read = orr_date_parse(written.text, &again, NULL, NULL);
    ORR_ASSERT(read && again == time, "%s does not come back from %s", text, written.text);
}

static void try_duration(const char *text)
{
    OrrTime duration, again;
    if (!orr_date_parse_duration(text, &duration, NULL))
        return;
    char written[32];
    orr_text_format(written, sizeof written, "%" PRId64 "s", duration);
    bool read = orr_date_parse_duration(written, &again, NULL);
    ORR_ASSERT(read && again == duration, "%s does not come back from %s", text, written);
}

/* A save can hold any number, and the screens show it as a date. */
static void try_time(const uint8_t *data)
{
    OrrTime time;
    memcpy(&time, data, sizeof time);
    orr_date_format(time);
    time >>= 8 + data[0] % 32;
    ORR_ASSERT(orr_date_to_time(orr_date_from_time(time)) == time, "%" PRId64 " changed", time);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(orr_alloc(size + 1, 1), data, size);
    try_date(text);
    try_duration(text);
    if (size >= sizeof(OrrTime))
        try_time(data);
    free(text);
    return 0;
}
