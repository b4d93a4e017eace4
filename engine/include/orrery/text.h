/* UTF-8 text in fixed buffers: making it from bytes, comparing it, and suggestions for mistyped
 * names. Any thread. */
#pragma once

#include <orrery/base.h>

ORR_BEGIN_DECLS

/* Copies as much as fits, never half a character. The result always ends in NUL. */
void orr_text_copy(char *buffer, size_t size, const char *text);

/* snprintf that never leaves half a character. Gives `buffer`. */
ORR_PRINTF(3, 4) char *orr_text_format(char *buffer, size_t size, const char *format, ...);

/* Writes one character, without a NUL, and gives its length: at most 4. `code_point` is at most
 * 0x10FFFF. */
size_t orr_text_encode(uint32_t code_point, char *to);

/* The encoding of a file, for orr_text_decode: "UTF-16LE" or "UTF-16BE" if it starts with that
 * byte-order mark or with a zero in one of its first two bytes, and otherwise "UTF-8". */
const char *orr_text_encoding(const void *bytes, size_t size, size_t *mark_size);

typedef struct {
    size_t taken, written; /* bytes */
} OrrTextDecoded;

/* Turns bytes in an encoding that iconv knows into UTF-8, with a NUL after it. It stops early at
 * what is damaged or cut short, or when `to` is full: three bytes for each and one more will do.
 * Windows has no iconv, and knows UTF-8, UTF-16LE, UTF-16BE, ISO-8859-1 and WINDOWS-1250 to 1258.
 */
OrrTextDecoded orr_text_decode(const char *encoding, const void *bytes, size_t size, char *to,
                               size_t room);

typedef enum { ORR_FOLD_CASE, ORR_FOLD_CASE_AND_ACCENTS } OrrFold;

/* The one spelling of all texts that differ only in that, in any script, and in how their accents
 * are composed. It is for comparing, not for showing. As much as fits is written, and text that is
 * not UTF-8 is left as it is. Gives `buffer`. */
char *orr_text_fold(char *buffer, size_t size, const char *text, OrrFold fold);

/* In capitals, letter by letter. As much as fits is written. Gives `buffer`. */
char *orr_text_capitals(char *buffer, size_t size, const char *text);

/* Finds the name that someone meant. Set `typed`, offer every real name, then read `best`, which
 * stays NULL if none is close. Of equally close names the first in the alphabet wins. */
typedef struct {
    const char *typed; /* borrowed, as is `best` */
    const char *best;
    uint32_t distance;
} OrrSuggestion;

void orr_suggestion_offer(OrrSuggestion *suggestion, const char *name);

ORR_END_DECLS
