/* Parsed JSON can take eighty times the room of its text, so its values are counted first. Several
 * files can share one budget. Any thread. */
#pragma once

#include <orrery/base.h>

/* What has been used. Zero is a fresh budget. */
typedef struct {
    uint32_t values, containers;
    bool keeps_integers; /* else 2 reads as 2.0 */
} JsonBudget;

ORR_NODISCARD struct json_t *orr_json_parse_within(const char *name, const void *bytes, size_t size,
                                                   JsonBudget *budget, OrrError *error);
