/* Fonts, their measures, and an atlas of the glyphs drawn so far. Measures are in ems and unhinted,
 * so text takes the same room at every scale. Glyphs are hinted up and down only, and are drawn at
 * quarters of a pixel across. Main thread only. */
#pragma once

#include "engine/gfx/canvas.h"

enum { GLYPH_PHASES = 4, GLYPH_SIZE_LIMIT_PX = 600 };

Typesetter *orr_typesetter_create(OrrError *error);
void orr_typesetter_destroy(Typesetter *typesetter);
/* Empties an atlas that has filled up, now that no recorded drawing refers to it. True if it did.
 */
bool orr_typesetter_start_frame(Typesetter *typesetter);

typedef struct {
    uint32_t font; /* the one that has it */
    uint32_t code;
    float advance_em;
    float inset_em; /* centres a narrow figure in the common width */
} Letter;

Letter orr_typesetter_letter(Typesetter *typesetter, OrrFont font, uint32_t code);
/* Codes from here on stand for words that are shaped as wholes. */
enum { FIRST_WORD_CODE = 0x110000 };

/* A word in a script whose letters join, stack or run from right to left, as one Letter. `code` is
 * its first character's, and `script` its name in ISO 15924. */
Letter orr_typesetter_word(Typesetter *typesetter, OrrFont font, uint32_t code, const char *text,
                           size_t length, const char *script, bool right_to_left);
float orr_typesetter_kerning_em(Typesetter *typesetter, Letter first, Letter second);
float orr_typesetter_capital_em(const Typesetter *typesetter, OrrFont font);

typedef struct {
    GLuint texture; /* 0 if there is nothing to draw */
    int16_t atlas_x, atlas_y, width, height;
    int16_t left, top; /* from the pen, on the baseline */
} Glyph;

Glyph orr_typesetter_glyph(Typesetter *typesetter, Letter letter, float size_px, uint32_t phase);
