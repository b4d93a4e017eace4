/* Text, for the engine alone. Any thread. */
#pragma once

#include <orrery/text.h>

/* In capitals, letter by letter. As much as fits is written. Gives `buffer`. */
char *orr_text_capitals(char *buffer, size_t size, const char *text);

/* orr_text_decode, by the system, of any encoding but UTF-8. */
OrrTextDecoded orr_text_convert(OrrEncoding encoding, const void *bytes, size_t size, char *to,
                                size_t room);
