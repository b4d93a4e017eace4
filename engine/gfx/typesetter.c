/* Asks SDL2_ttf for each measure and glyph once, and remembers it. Main thread only. */
#include "engine/gfx/typesetter.h"
#include "engine/gfx/system_fonts.h"

#include <orrery/random.h>
#include <orrery/text.h>

#include <SDL_ttf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char orr_embedded_inter_regular_otf[];
extern const size_t orr_embedded_inter_regular_otf_size;

enum {
    EM_SPACE = 0x2003,
    BOX = 0x25a1,
    FONT_LIMIT = 64,
    SYSTEM_FONT_LIMIT = 32,
    FONT_FILE_LIMIT = 64 << 20,
    MEASURING_EM = 1024,
    SIZE_STEPS = 4, /* to a pixel */
    ATLAS_SIDE = 1024,
    WIDEST_GLYPH = ATLAS_SIDE - 2, /* each has a blank pixel all round */
    ATLAS_PAGE_LIMIT = 16,
    ATLAS_PAGES_KEPT = 6,
    WORD_LIMIT = 1 << 20
};

typedef struct {
    uint64_t key; /* 0 in a free slot */
    union {
        Letter letter;
        float kerning_em;
        Glyph glyph;
    };
} Entry;

typedef struct {
    Entry *entries;
    uint32_t count, capacity; /* a power of two */
} Cache;

typedef struct {
    void *bytes;
    size_t size;
    SystemFont origin; /* instead of the bytes */
    TTF_Font *measuring, *drawing;
    int drawing_size; /* in steps */
    float figure_em, capital_em;
} Font;

typedef struct {
    const char *text, *script;
    bool right_to_left;
} Word;

struct Typesetter {
    Font fonts[FONT_LIMIT + SYSTEM_FONT_LIMIT]; /* the system's start at FONT_LIMIT */
    uint32_t font_count, system_font_count;
    SystemFonts *system_fonts; /* NULL until one is needed */
    char language[16];
    Cache letters, kernings, glyphs;
    Word *words; /* by code, from FIRST_WORD_CODE */
    uint32_t word_count, word_capacity;
    OrrArena word_texts;
    GLuint pages[ATLAS_PAGE_LIMIT];
    uint32_t page_count;
    int shelf_x, shelf_y, shelf_height; /* on the last page */
};

static Entry *cache_slot(const Cache *cache, uint64_t key)
{
    uint32_t at = (uint32_t)(key * 0x9e3779b97f4a7c15u >> 40);
    while (true) {
        Entry *entry = &cache->entries[at++ & (cache->capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

/* True if the entry was there already. Otherwise the caller fills it. */
static bool cache_find(Cache *cache, uint64_t key, Entry **entry)
{
    if (2 * cache->count >= cache->capacity) {
        Cache old = *cache;
        cache->capacity = old.capacity ? 2 * old.capacity : 1024;
        cache->entries = orr_alloc(cache->capacity, sizeof(Entry));
        for (uint32_t i = 0; i < old.capacity; i++)
            if (old.entries[i].key)
                *cache_slot(cache, old.entries[i].key) = old.entries[i];
        free(old.entries);
    }
    key |= (uint64_t)1 << 63;
    *entry = cache_slot(cache, key);
    if ((*entry)->key)
        return true;
    (*entry)->key = key;
    cache->count++;
    return false;
}

static float advance_em(const Font *font, uint32_t code)
{
    int advance = 0;
    TTF_GlyphMetrics32(font->measuring, code, NULL, NULL, NULL, NULL, &advance);
    return (float)advance / MEASURING_EM;
}

static void close_font(Font *font)
{
    TTF_CloseFont(font->measuring);
    TTF_CloseFont(font->drawing);
    free(font->bytes);
    *font = (Font){0};
}

/* False unless it was opened. */
static bool prepare_font(Font *font)
{
    if (!font->measuring || !font->drawing)
        return false;
    TTF_SetFontHinting(font->measuring, TTF_HINTING_NONE);
    TTF_SetFontHinting(font->drawing, TTF_HINTING_LIGHT);
    /* The widest figure is wider than it need be beside the rest, so the zero sets the width. */
    font->figure_em = advance_em(font, '0');
    int top = 0;
    TTF_GlyphMetrics32(font->measuring, 'H', NULL, NULL, NULL, &top, NULL);
    font->capital_em = (float)top / MEASURING_EM;
    return true;
}

static bool add_font(Typesetter *typesetter, const char *name, const void *bytes, size_t size,
                     OrrError *error)
{
    if (typesetter->font_count == FONT_LIMIT)
        return orr_fail(error, "%s: at most %d fonts can be loaded", name, FONT_LIMIT);
    if (size == 0 || size > FONT_FILE_LIMIT)
        return orr_fail(error, "%s: a font file must be from 1 byte to %d MB", name,
                        FONT_FILE_LIMIT >> 20);
    Font *font = &typesetter->fonts[typesetter->font_count];
    font->bytes = memcpy(orr_alloc(size, 1), bytes, size);
    font->size = size;
    font->measuring = TTF_OpenFontRW(SDL_RWFromConstMem(font->bytes, (int)size), 1, MEASURING_EM);
    font->drawing = TTF_OpenFontRW(SDL_RWFromConstMem(font->bytes, (int)size), 1, 16);
    if (!prepare_font(font)) {
        close_font(font);
        return orr_fail(error, "%s: not a TrueType or OpenType font that can be read", name);
    }
    typesetter->font_count++;
    return true;
}

bool orr_font_load(OrrGfx *gfx, const char *name, const void *bytes, size_t size, OrrFont *font,
                   OrrError *error)
{
    for (font->index = 1; font->index < gfx->typesetter->font_count; font->index++) {
        const Font *known = &gfx->typesetter->fonts[font->index];
        if (known->size == size && memcmp(known->bytes, bytes, size) == 0)
            return true;
    }
    bool ok = add_font(gfx->typesetter, name, bytes, size, error);
    font->index = ok ? gfx->typesetter->font_count - 1 : 0;
    return ok;
}

Typesetter *orr_typesetter_create(OrrError *error)
{
    if (TTF_Init() != 0) {
        orr_fail(error, "cannot start the font library: %s", TTF_GetError());
        return NULL;
    }
    Typesetter *typesetter = orr_alloc(1, sizeof *typesetter);
    if (!add_font(typesetter, "the built-in font", orr_embedded_inter_regular_otf,
                  orr_embedded_inter_regular_otf_size, error)) {
        orr_typesetter_destroy(typesetter);
        return NULL;
    }
    return typesetter;
}

static void empty_atlas(Typesetter *typesetter)
{
    glDeleteTextures((GLsizei)typesetter->page_count, typesetter->pages);
    typesetter->page_count = 0;
    free(typesetter->glyphs.entries);
    typesetter->glyphs = (Cache){0};
}

void orr_typesetter_destroy(Typesetter *typesetter)
{
    if (!typesetter)
        return;
    empty_atlas(typesetter);
    for (size_t i = 0; i < ORR_COUNT(typesetter->fonts); i++)
        close_font(&typesetter->fonts[i]);
    orr_system_fonts_destroy(typesetter->system_fonts);
    free(typesetter->letters.entries);
    free(typesetter->kernings.entries);
    free(typesetter->words);
    orr_arena_release(&typesetter->word_texts);
    free(typesetter);
    TTF_Quit();
}

void orr_font_prefer_language(OrrGfx *gfx, const char *code)
{
    Typesetter *typesetter = gfx->typesetter;
    if (strcmp(typesetter->language, code) == 0)
        return;
    orr_text_copy(typesetter->language, sizeof typesetter->language, code);
    /* What was drawn keeps its place in the atlas until that is next emptied. */
    while (typesetter->system_font_count > 0)
        close_font(&typesetter->fonts[FONT_LIMIT + --typesetter->system_font_count]);
    orr_system_fonts_destroy(typesetter->system_fonts);
    typesetter->system_fonts = NULL;
    free(typesetter->letters.entries);
    free(typesetter->glyphs.entries);
    typesetter->letters = typesetter->glyphs = (Cache){0};
}

bool orr_typesetter_start_frame(Typesetter *typesetter)
{
    bool is_full = typesetter->page_count > ATLAS_PAGES_KEPT;
    if (is_full)
        empty_atlas(typesetter);
    return is_full;
}

static bool is_figure(uint32_t code)
{
    return code >= '0' && code <= '9';
}

/* Joiners, marks of direction and variation selectors, which come with pasted text. */
static bool is_invisible(uint32_t code)
{
    return (code >= 0x200b && code <= 0x200f) || (code >= 0xfe00 && code <= 0xfe0f) ||
           code == 0x2060 || code == 0xfeff;
}

static bool provides(const Typesetter *typesetter, uint32_t font, uint32_t code)
{
    return TTF_GlyphIsProvided32(typesetter->fonts[font].measuring, code);
}

/* 0 if it cannot be opened. */
static uint32_t open_system_font(Typesetter *typesetter, SystemFont origin)
{
    uint32_t end = FONT_LIMIT + typesetter->system_font_count;
    for (uint32_t i = FONT_LIMIT; i < end; i++)
        if (typesetter->fonts[i].origin.path == origin.path &&
            typesetter->fonts[i].origin.face == origin.face)
            return i;
    if (end == ORR_COUNT(typesetter->fonts))
        return 0;
    Font *font = &typesetter->fonts[end];
    *font = (Font){.origin = origin,
                   .measuring = TTF_OpenFontIndex(origin.path, MEASURING_EM, origin.face),
                   .drawing = TTF_OpenFontIndex(origin.path, 16, origin.face)};
    if (!prepare_font(font)) {
        close_font(font);
        return 0;
    }
    typesetter->system_font_count++;
    return end;
}

static Letter find_letter(Typesetter *typesetter, OrrFont wanted, uint32_t code)
{
    if (provides(typesetter, wanted.index, code))
        return (Letter){.font = wanted.index, .code = code};
    if (provides(typesetter, 0, code))
        return (Letter){.code = code};
    if (!typesetter->system_fonts)
        typesetter->system_fonts = orr_system_fonts_list(typesetter->language);
    SystemFont origin;
    for (uint32_t rank = 0; orr_system_fonts_find(typesetter->system_fonts, code, rank, &origin);
         rank++) {
        uint32_t font = open_system_font(typesetter, origin);
        if (provides(typesetter, font, code))
            return (Letter){.font = font, .code = code};
    }
    return (Letter){.code = BOX};
}

Letter orr_typesetter_letter(Typesetter *typesetter, OrrFont font, uint32_t code)
{
    Entry *entry;
    if (cache_find(&typesetter->letters, (uint64_t)font.index << 32 | code, &entry))
        return entry->letter;
    ORR_ASSERT(font.index < typesetter->font_count, "there is no font %u", font.index);
    if (is_invisible(code))
        return entry->letter = (Letter){.code = ' '};
    Letter letter = find_letter(typesetter, font, code);
    const Font *source = &typesetter->fonts[letter.font];
    letter.advance_em = advance_em(source, letter.code);
    if (is_figure(code)) {
        letter.inset_em = (source->figure_em - letter.advance_em) / 2;
        letter.advance_em = source->figure_em;
    }
    return entry->letter = letter;
}

static void shape_as(TTF_Font *font, const Word *word)
{
    TTF_SetFontScriptName(font, word ? word->script : "Latn");
    TTF_SetFontDirection(font, word && word->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
}

Letter orr_typesetter_word(Typesetter *typesetter, OrrFont font, uint32_t code, const char *text,
                           size_t length, const char *script, bool right_to_left)
{
    Letter letter = orr_typesetter_letter(typesetter, font, code);
    uint64_t key = orr_hash_u64(0, font.index);
    for (size_t i = 0; i < length; i++)
        key = orr_hash_u64(key, (uint8_t)text[i]);
    Entry *entry;
    if (letter.code == BOX || typesetter->word_count == WORD_LIMIT)
        return letter;
    if (cache_find(&typesetter->letters, key, &entry))
        return entry->letter;
    typesetter->words = orr_grow(typesetter->words, &typesetter->word_capacity,
                                 typesetter->word_count + 1, sizeof(Word));
    Word *word = &typesetter->words[typesetter->word_count];
    *word =
        (Word){orr_arena_text_part(&typesetter->word_texts, text, length), script, right_to_left};
    TTF_Font *measuring = typesetter->fonts[letter.font].measuring;
    int width = 0;
    shape_as(measuring, word);
    TTF_SizeUTF8(measuring, word->text, &width, NULL);
    shape_as(measuring, NULL);
    return entry->letter = (Letter){letter.font, FIRST_WORD_CODE + typesetter->word_count++,
                                    .advance_em = (float)width / MEASURING_EM};
}

/* Between two em spaces, which kern with nothing, so that ink past the ends is not counted. */
static int laid_out_width(TTF_Font *font, uint32_t first, uint32_t second)
{
    char text[16], *end = text + orr_text_encode(EM_SPACE, text);
    if (first)
        end += orr_text_encode(first, end);
    if (second)
        end += orr_text_encode(second, end);
    end[orr_text_encode(EM_SPACE, end)] = '\0';
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

/* SDL2_ttf's own kerning call reads only the old `kern` table, which modern fonts lack. Its shaper
 * reads the new one, so the pair is laid out together and apart. */
float orr_typesetter_kerning_em(Typesetter *typesetter, Letter first, Letter second)
{
    /* In the scripts that come from the system, a pair changes shape where it does not kern. */
    if (first.font != second.font || first.font >= FONT_LIMIT || is_figure(first.code) ||
        is_figure(second.code) || first.code >= FIRST_WORD_CODE || second.code >= FIRST_WORD_CODE)
        return 0;
    Entry *entry;
    uint64_t key = (uint64_t)first.font << 48 | (uint64_t)first.code << 24 | second.code;
    if (cache_find(&typesetter->kernings, key, &entry))
        return entry->kerning_em;
    TTF_Font *font = typesetter->fonts[first.font].measuring;
    int apart = laid_out_width(font, first.code, 0) + laid_out_width(font, second.code, 0) -
                laid_out_width(font, 0, 0);
    float kerning = (float)(laid_out_width(font, first.code, second.code) - apart) / MEASURING_EM;
    /* Any more is a ligature, which the two letters will not be drawn as. */
    return entry->kerning_em = fabsf(kerning) < 0.16f ? kerning : 0;
}

float orr_typesetter_capital_em(const Typesetter *typesetter, OrrFont font)
{
    ORR_ASSERT(font.index < typesetter->font_count, "there is no font %u", font.index);
    return typesetter->fonts[font.index].capital_em;
}

/* Finds the glyph a place in the atlas, and leaves its page bound. */
static bool place_glyph(Typesetter *typesetter, Glyph *glyph)
{
    if (typesetter->shelf_x + glyph->width > WIDEST_GLYPH) {
        typesetter->shelf_y += typesetter->shelf_height;
        typesetter->shelf_x = typesetter->shelf_height = 0;
    }
    if (!typesetter->page_count || typesetter->shelf_y + glyph->height > WIDEST_GLYPH) {
        if (typesetter->page_count == ATLAS_PAGE_LIMIT)
            return false;
        GLuint *page = &typesetter->pages[typesetter->page_count++];
        glGenTextures(1, page);
        glBindTexture(GL_TEXTURE_2D, *page);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                     NULL);
        typesetter->shelf_x = typesetter->shelf_y = typesetter->shelf_height = 0;
    }
    glyph->texture = typesetter->pages[typesetter->page_count - 1];
    glyph->atlas_x = (int16_t)(typesetter->shelf_x + 1);
    glyph->atlas_y = (int16_t)(typesetter->shelf_y + 1);
    typesetter->shelf_x += glyph->width + 1;
    typesetter->shelf_height = SDL_max(typesetter->shelf_height, glyph->height + 1);
    glBindTexture(GL_TEXTURE_2D, glyph->texture);
    return true;
}

/* Averages each run of GLYPH_PHASES columns of `wide`, from column `first`, into one pixel. */
static void narrow(const SDL_Surface *wide, int first, int first_row, const Glyph *glyph,
                   uint8_t *pixels)
{
    for (int y = 0; y < glyph->height && first_row + y < wide->h; y++) {
        const uint8_t *row = (const uint8_t *)wide->pixels + (first_row + y) * wide->pitch;
        for (int x = 0; x < glyph->width; x++) {
            int sum = 0, from = first + x * GLYPH_PHASES;
            for (int column = SDL_max(from, 0); column < SDL_min(from + GLYPH_PHASES, wide->w);
                 column++)
                sum += row[column];
            /* Blending in sRGB thins light text on a dark ground; this gives the weight back. */
            float ink = (float)sum / (255 * GLYPH_PHASES);
            pixels[(y + 1) * (glyph->width + 2) + x + 1] =
                (uint8_t)(255 * (ink + 0.35f * ink * (1 - ink)) + 0.5f);
        }
    }
}

/* Copies the glyph's part of `wide`, which it frees, to the atlas. */
static Glyph keep_glyph(Typesetter *typesetter, Glyph glyph, SDL_Surface *wide, int first_column,
                        int first_row)
{
    if (wide && place_glyph(typesetter, &glyph)) {
        uint8_t *pixels = orr_alloc((size_t)glyph.width + 2, (size_t)glyph.height + 2);
        narrow(wide, first_column, first_row, &glyph, pixels);
        glTexSubImage2D(GL_TEXTURE_2D, 0, glyph.atlas_x - 1, glyph.atlas_y - 1, glyph.width + 2,
                        glyph.height + 2, GL_RED, GL_UNSIGNED_BYTE, pixels);
        free(pixels);
    }
    SDL_FreeSurface(wide);
    return glyph;
}

static Glyph draw_word(Typesetter *typesetter, TTF_Font *font, const Word *word, int phase)
{
    shape_as(font, word);
    SDL_Surface *wide =
        TTF_RenderUTF8_Shaded(font, word->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0});
    shape_as(font, NULL);
    if (!wide)
        return (Glyph){0};
    Glyph glyph = {.width = (int16_t)SDL_min(wide->w / GLYPH_PHASES + 2, WIDEST_GLYPH),
                   .height = (int16_t)SDL_min(wide->h, WIDEST_GLYPH),
                   .top = (int16_t)-TTF_FontAscent(font)};
    return keep_glyph(typesetter, glyph, wide, -phase, 0);
}

static Glyph draw_glyph(Typesetter *typesetter, Letter letter, int size, int phase)
{
    Font *font = &typesetter->fonts[letter.font];
    if (font->drawing_size != size)
        TTF_SetFontSizeDPI(font->drawing, size, 72 / SIZE_STEPS * GLYPH_PHASES, 72 / SIZE_STEPS);
    font->drawing_size = size;
    if (letter.code >= FIRST_WORD_CODE)
        return draw_word(typesetter, font->drawing,
                         &typesetter->words[letter.code - FIRST_WORD_CODE], phase);
    int left, right, bottom, top;
    if (TTF_GlyphMetrics32(font->drawing, letter.code, &left, &right, &bottom, &top, NULL) != 0)
        return (Glyph){0};
    int left_px = (int)floorf((float)(left + phase) / GLYPH_PHASES);
    int width = (int)ceilf((float)(right + phase) / GLYPH_PHASES) - left_px, height = top - bottom;
    if (right <= left || height <= 0 || width > WIDEST_GLYPH || height > WIDEST_GLYPH)
        return (Glyph){0};
    Glyph glyph = {.width = (int16_t)width,
                   .height = (int16_t)height,
                   .left = (int16_t)left_px,
                   .top = (int16_t)-top};
    SDL_Surface *wide = TTF_RenderGlyph32_Shaded(font->drawing, letter.code,
                                                 (SDL_Color){255, 255, 255, 255}, (SDL_Color){0});
    /* The surface starts at the pen and the font's ascent, unless the glyph reaches past. */
    return keep_glyph(typesetter, glyph, wide, SDL_max(-left, 0) + left_px * GLYPH_PHASES - phase,
                      SDL_max(TTF_FontAscent(font->drawing) - top, 0));
}

Glyph orr_typesetter_glyph(Typesetter *typesetter, Letter letter, float size_px, uint32_t phase)
{
    uint32_t size = (uint32_t)(fminf(fmaxf(size_px, 2), GLYPH_SIZE_LIMIT_PX) * SIZE_STEPS + 0.5f);
    uint64_t key = (uint64_t)letter.font << 48 | (uint64_t)size << 32 | phase << 24 | letter.code;
    Entry *entry;
    if (!cache_find(&typesetter->glyphs, key, &entry))
        entry->glyph = draw_glyph(typesetter, letter, (int)size, (int)phase);
    return entry->glyph;
}
