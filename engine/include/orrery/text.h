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

typedef enum {
    ORR_ENCODING_UTF_8,
    ORR_ENCODING_UTF_16LE,
    ORR_ENCODING_UTF_16BE,
    ORR_ENCODING_WINDOWS_1252,
    ORR_ENCODING_ISO_8859_1
} OrrEncoding;

/* The encoding of a file: UTF-16 if it starts with that byte-order mark or with a zero in one of
 * its first two bytes, and otherwise UTF-8. */
OrrEncoding orr_text_encoding(const void *bytes, size_t size, size_t *mark_size);

typedef struct {
    size_t taken, written; /* bytes */
} OrrTextDecoded;

/* Turns bytes into UTF-8, with a NUL after it. It stops early at what is damaged or cut short, or
 * when `to` is full: three bytes for each and one more will do. */
OrrTextDecoded orr_text_decode(OrrEncoding encoding, const void *bytes, size_t size, char *to,
                               size_t room);

typedef enum { ORR_FOLD_CASE, ORR_FOLD_CASE_AND_ACCENTS } OrrFold;

/* The one spelling of all texts that differ only in that, in any script, and in how their accents
 * are composed. Without accents, the two kinds of kana are one too. It is for comparing, not for
 * showing. As much as fits is written, and text that is not UTF-8 is left as it is. Gives `buffer`.
 */
char *orr_text_fold(char *buffer, size_t size, const char *text, OrrFold fold);

/* Finds the name that someone meant. Set `typed`, offer every real name, then read `best`, which
 * stays NULL if none is close. Of equally close names the first in the alphabet wins. */
typedef struct {
    const char *typed; /* borrowed, as is `best` */
    const char *best;
    uint32_t distance;
} OrrSuggestion;

void orr_suggestion_offer(OrrSuggestion *suggestion, const char *name);

ORR_END_DECLS
