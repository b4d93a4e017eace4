/* Finds which of the system's fonts has a character. Main thread only. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path; /* the same pointer for the same font, good until the fonts are destroyed */
    int face;         /* within that file */
} SystemFont;

/* They are ranked by how like the system's sans-serif they are, for that language or with "" the
 * user's. */
SystemFonts *orr_system_fonts_list(const char *language);
/* Among those that have it, `rank` counts from 0. False past the last. */
bool orr_system_fonts_find(SystemFonts *fonts, uint32_t code, uint32_t rank, SystemFont *font);
void orr_system_fonts_destroy(SystemFonts *fonts);
