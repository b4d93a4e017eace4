/* UTF-8 text in fixed buffers, and suggestions for mistyped names. Any thread. */
#pragma once

#include <orrery/base.h>

/* Copies as much as fits, never half a character. The result always ends in NUL. */
void orr_text_copy(char *buffer, size_t size, const char *text);

/* snprintf that never leaves half a character. Gives `buffer`. */
ORR_PRINTF(3, 4) char *orr_text_format(char *buffer, size_t size, const char *format, ...);

/* Writes one character, without a NUL, and gives its length: at most 4. `code_point` is at most
 * 0x10FFFF. */
size_t orr_text_encode(uint32_t code_point, char *to);

/* Finds the name that someone meant. Set `typed`, offer every real name, then read `best`, which
 * stays NULL if none is close. Of equally close names the first in the alphabet wins. */
typedef struct {
    const char *typed; /* borrowed, as is `best` */
    const char *best;
    uint32_t distance;
} OrrSuggestion;

void orr_suggestion_offer(OrrSuggestion *suggestion, const char *name);
