/* Asks fontconfig, with a configuration of its own so that a program's is left alone. Main thread
 * only. */
#include "engine/gfx/system_fonts.h"

#include <orrery/base.h>

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct SystemFonts {
    FcConfig *config;
    FcFontSet *ranked; /* NULL if there are none */
};

SystemFonts *orr_system_fonts_list(const char *language)
{
    SystemFonts *fonts = orr_alloc(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    /* The defaults add the user's language, which decides among the forms of a Chinese character.
     */
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:outline=true:color=false");
    if (wanted && language[0])
        FcPatternAddString(wanted, FC_LANG, (const FcChar8 *)language);
    if (fonts->config && wanted && FcConfigSubstitute(fonts->config, wanted, FcMatchPattern)) {
        FcDefaultSubstitute(wanted);
        FcResult result;
        fonts->ranked = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
    }
    if (wanted)
        FcPatternDestroy(wanted);
    return fonts;
}

static bool is_true(const FcPattern *pattern, const char *property)
{
    FcBool value;
    return FcPatternGetBool(pattern, property, 0, &value) == FcResultMatch && value;
}

/* Text is drawn from outlines, in one colour. */
static bool can_draw(const FcPattern *pattern, uint32_t code)
{
    FcCharSet *characters;
    return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, code) && is_true(pattern, FC_OUTLINE) &&
           !is_true(pattern, FC_COLOR);
}

bool orr_system_fonts_find(SystemFonts *fonts, uint32_t code, uint32_t rank, SystemFont *font)
{
    const FcFontSet *ranked = fonts->ranked;
    for (int i = 0; ranked && i < ranked->nfont; i++) {
        FcChar8 *path;
        if (!can_draw(ranked->fonts[i], code) ||
            FcPatternGetString(ranked->fonts[i], FC_FILE, 0, &path) != FcResultMatch || rank-- > 0)
            continue;
        *font = (SystemFont){.path = (const char *)path};
        FcPatternGetInteger(ranked->fonts[i], FC_INDEX, 0, &font->face);
        return true;
    }
    return false;
}

void orr_system_fonts_destroy(SystemFonts *fonts)
{
    if (!fonts)
        return;
    if (fonts->ranked)
        FcFontSetDestroy(fonts->ranked);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts);
}
