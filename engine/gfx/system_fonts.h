/* Finds which of the system's fonts has a character. Nothing is read until the first is asked for.
 * Main thread only. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct SystemFonts SystemFonts;

typedef struct {
    const char *path; /* the same pointer for the same font, good until the fonts are destroyed */
    int face;         /* within that file */
} SystemFont;

/* The fonts that have it are ranked by how like the system's sans-serif they are, and `rank` counts
 * from 0. False past the last. `*fonts` starts as NULL, and is made on first use. */
bool orr_system_fonts_find(SystemFonts **fonts, uint32_t code, uint32_t rank, SystemFont *font);
void orr_system_fonts_destroy(SystemFonts *fonts);
