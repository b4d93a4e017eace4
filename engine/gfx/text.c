/* Lays out, measures and draws one line of UTF-8. Main thread only. */
#include "engine/gfx/typesetter.h"

#include <fribidi.h>
#include <math.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd, ELLIPSIS = 0x2026, LONGEST_WORD = 160, MOST_TURNED = 512 };

static const float DEFAULT_SIZE = 14, LINE_EM = 1.3f;
/* Larger glyphs gain nothing from quarter pixels, and would fill the atlas four times as fast. */
static const float PHASED_LIMIT_PX = 36;
/* So that text fits a width that was measured from it and has since been rounded. */
static const float SLACK = 0.01f;

/* A walk along a line, letter by letter. */
typedef struct {
    Typesetter *typesetter;
    OrrTextStyle style;
    const uint8_t *text;
    size_t length, at;
    Letter letter;
    uint32_t code;    /* of its first character */
    bool turns;       /* some letter so far runs from right to left */
    float start, end; /* of that letter, in units from the start of the line */
} Pen;

static float size_of(OrrTextStyle style)
{
    return style.size > 0 ? style.size : DEFAULT_SIZE;
}

static Pen start_pen(const OrrGfx *gfx, OrrTextStyle style, const char *text, size_t length)
{
    style.size = size_of(style);
    return (Pen){.typesetter = gfx->typesetter,
                 .style = style,
                 .text = (const uint8_t *)text,
                 .length = length};
}

/* A byte that starts no whole character is one replacement character. */
static uint32_t next_code(Pen *pen)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = pen->text[pen->at++];
    if (code < 0x80)
        return code < ' ' || code == 0x7f ? ' ' : code;
    if (code < 0xc0 || code > 0xf4)
        return REPLACEMENT;
    uint32_t more = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
    code &= 0x3fu >> more;
    for (uint32_t i = 0; i < more; i++) {
        if (pen->at >= pen->length || (pen->text[pen->at] & 0xc0) != 0x80)
            return REPLACEMENT;
        code = code << 6 | (pen->text[pen->at++] & 0x3fu);
    }
    return code < least[more] || code > 0x10ffff ? REPLACEMENT : code;
}

/* The scripts that cannot be drawn letter by letter. Thai and its neighbours have no spaces, and
 * only stack, so a letter with its marks is shaped at a time, and lines can break between. */
typedef struct {
    uint32_t first, last;
    const char *name;
    enum { JOINS, TURNS, STACKS } manner;
} Script;

static const Script scripts[] = {
    {0x590, 0x5ff, "Hebr", TURNS},  {0x600, 0x65f, "Arab", TURNS},  {0x66e, 0x6ef, "Arab", TURNS},
    {0x6fa, 0x6ff, "Arab", TURNS},  {0x700, 0x74f, "Syrc", TURNS},  {0x750, 0x77f, "Arab", TURNS},
    {0x780, 0x7bf, "Thaa", TURNS},  {0x900, 0x97f, "Deva", JOINS},  {0x980, 0x9ff, "Beng", JOINS},
    {0xa00, 0xa7f, "Guru", JOINS},  {0xa80, 0xaff, "Gujr", JOINS},  {0xb00, 0xb7f, "Orya", JOINS},
    {0xb80, 0xbff, "Taml", JOINS},  {0xc00, 0xc7f, "Telu", JOINS},  {0xc80, 0xcff, "Knda", JOINS},
    {0xd00, 0xd7f, "Mlym", JOINS},  {0xd80, 0xdff, "Sinh", JOINS},  {0xe00, 0xe7f, "Thai", STACKS},
    {0xe80, 0xeff, "Laoo", STACKS}, {0xf00, 0xfff, "Tibt", STACKS}, {0x1000, 0x109f, "Mymr", JOINS},
    {0x1780, 0x17ff, "Khmr", JOINS}};
static const Script any_other = {0, 0, "Latn", STACKS};

static const Script *script_of(uint32_t code)
{
    for (size_t i = 0; i < ORR_COUNT(scripts) && code >= scripts[i].first; i++)
        if (code <= scripts[i].last)
            return &scripts[i];
    return &any_other;
}

static bool continues_word(const Script *script, uint32_t code)
{
    bool is_joiner = code == 0x200c || code == 0x200d;
    bool is_selector = code >= 0xfe00 && code <= 0xfe0f;
    if (script->manner != STACKS && (is_joiner || strcmp(script_of(code)->name, script->name) == 0))
        return true;
    return code >= 0x300 && !is_selector && fribidi_get_bidi_type(code) == FRIBIDI_TYPE_NSM;
}

/* The next character with whatever must be shaped together with it. */
static Letter next_letter(Pen *pen)
{
    size_t first = pen->at;
    pen->code = next_code(pen);
    const Script *script = script_of(pen->code);
    size_t alone = pen->at, end = alone;
    while (end < pen->length && pen->text[end] >= 0x80 && end - first < LONGEST_WORD &&
           continues_word(script, next_code(pen)))
        end = pen->at;
    pen->at = end;
    pen->turns |= script->manner == TURNS;
    if (end == alone)
        return orr_typesetter_letter(pen->typesetter, pen->style.font, pen->code);
    return orr_typesetter_word(pen->typesetter, pen->style.font, pen->code,
                               (const char *)pen->text + first, end - first, script->name,
                               script->manner == TURNS);
}

static void put_letter(Pen *pen, Letter letter)
{
    pen->start = pen->end;
    if (pen->letter.code)
        pen->start +=
            pen->style.tracking +
            pen->style.size * orr_typesetter_kerning_em(pen->typesetter, pen->letter, letter);
    pen->end = pen->start + letter.advance_em * pen->style.size;
    pen->letter = letter;
}

static bool advance(Pen *pen)
{
    if (pen->at >= pen->length || !pen->text[pen->at])
        return false;
    put_letter(pen, next_letter(pen));
    return true;
}

/* The pen after the last letter that ends within `width`. */
static Pen fit(Pen pen, float width, bool one_line)
{
    Pen next = pen;
    while (!(one_line && next.text[next.at] == '\n') && advance(&next) && next.end <= width + SLACK)
        pen = next;
    return pen;
}

static Pen to_the_end(Pen pen)
{
    while (advance(&pen))
        continue;
    return pen;
}

float orr_text_part_width(OrrGfx *gfx, OrrTextStyle style, const char *text, size_t length)
{
    return to_the_end(start_pen(gfx, style, text, length)).end;
}

float orr_text_width(OrrGfx *gfx, OrrTextStyle style, const char *text)
{
    return orr_text_part_width(gfx, style, text, SIZE_MAX);
}

float orr_text_height(const OrrGfx *gfx, OrrTextStyle style)
{
    (void)gfx;
    return ceilf(size_of(style) * LINE_EM / 2) * 2;
}

size_t orr_text_fit(OrrGfx *gfx, OrrTextStyle style, const char *text, float width)
{
    return fit(start_pen(gfx, style, text, SIZE_MAX), width, true).at;
}

static void draw_letter(OrrGfx *gfx, const Pen *pen, OrrVec2 origin_px, OrrColour colour)
{
    float size_px = pen->style.size * view_scale(gfx);
    float x = origin_px.x + pen->start * view_scale(gfx) + pen->letter.inset_em * size_px;
    float steps = size_px > PHASED_LIMIT_PX ? 1 : GLYPH_PHASES;
    x = floorf(x * steps + 0.5f) / steps;
    if (pen->letter.code == ' ' ||
        !orr_canvas_shows(gfx, x - size_px, origin_px.y - 2 * size_px,
                          x + (2 + pen->letter.advance_em) * size_px, origin_px.y + size_px))
        return;
    Glyph glyph = orr_typesetter_glyph(gfx->typesetter, pen->letter, size_px,
                                       (uint32_t)((x - floorf(x)) * GLYPH_PHASES));
    if (!glyph.texture)
        return;
    /* Warped, it is sampled between its pixels, and fades out into the blank ones round it. */
    bool warped = gfx->pass->view->is_warped;
    float rim = warped ? 0.5f : 0, left = floorf(x) + glyph.left - rim;
    float top = origin_px.y + glyph.top - rim, u = glyph.atlas_x - rim, v = glyph.atlas_y - rim;
    float width = glyph.width + 2 * rim, height = glyph.height + 2 * rim;
    orr_canvas_batch(gfx, (BatchState){.shader = warped ? SHADER_WARPED_GLYPH : SHADER_GLYPH,
                                       .texture = glyph.texture});
    orr_canvas_quad(gfx,
                    (OrrVertex[]){{{left, top}, {u, v}, colour},
                                  {{left + width, top}, {u + width, v}, colour},
                                  {{left + width, top + height}, {u + width, v + height}, colour},
                                  {{left, top + height}, {u, v + height}, colour}});
}

/* For a line with right-to-left letters in it. Each word's first character stands for it. */
static void draw_in_visual_order(OrrGfx *gfx, Pen *pen, OrrVec2 origin_px, OrrColour colour)
{
    Letter letters[MOST_TURNED];
    FriBidiChar codes[MOST_TURNED], shown[MOST_TURNED];
    FriBidiStrIndex sources[MOST_TURNED], count = 0;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    for (Pen reader = *pen; count < MOST_TURNED && advance(&reader); count++) {
        letters[count] = reader.letter;
        codes[count] = reader.code;
    }
    if (!fribidi_log2vis(codes, count, &direction, shown, NULL, sources, NULL))
        return;
    for (FriBidiStrIndex i = 0; i < count; i++) {
        bool may_be_mirrored = letters[sources[i]].code < scripts[0].first;
        put_letter(pen, may_be_mirrored
                            ? orr_typesetter_letter(pen->typesetter, pen->style.font, shown[i])
                            : letters[sources[i]]);
        draw_letter(gfx, pen, origin_px, colour);
    }
}

static float draw_line(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text, size_t length)
{
    Pen pen = start_pen(gfx, style, text, length);
    Pen whole = to_the_end(pen);
    float width = whole.end;
    Letter dots = {0};
    bool cut = style.max_width > 0 && width > style.max_width + SLACK;
    if (cut) {
        dots = orr_typesetter_letter(gfx->typesetter, style.font, ELLIPSIS);
        Pen kept =
            fit(pen, style.max_width - dots.advance_em * pen.style.size - style.tracking, false);
        pen.length = kept.at;
        put_letter(&kept, dots);
        width = kept.end;
    }
    float capital = orr_typesetter_capital_em(gfx->typesetter, style.font) * pen.style.size;
    OrrVec2 origin =
        to_upright_pixels(gfx, (OrrVec2){at.x - width * (float)style.align / 2,
                                         at.y + (orr_text_height(gfx, style) + capital) / 2});
    origin.y = floorf(origin.y + 0.5f);
    /* Starting on a whole pixel keeps a word's look the same wherever it is. */
    if (style.align != ORR_ALIGN_RIGHT)
        origin.x = floorf(origin.x + 0.5f);
    OrrColour colour = premultiplied(style.colour);
    if (whole.turns)
        draw_in_visual_order(gfx, &pen, origin, colour);
    while (!whole.turns && advance(&pen))
        draw_letter(gfx, &pen, origin, colour);
    if (cut) {
        put_letter(&pen, dots);
        draw_letter(gfx, &pen, origin, colour);
    }
    return width;
}

float orr_draw_text_part(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text,
                         size_t length)
{
    /* A camera can make letters larger than the atlas takes, and those are stretched. */
    float stretch = size_of(style) * view_scale(gfx) / GLYPH_SIZE_LIMIT_PX;
    if (!(stretch > 1))
        return draw_line(gfx, at, style, text, length);
    orr_views_push_coarse(gfx, stretch);
    float width = draw_line(gfx, at, style, text, length);
    orr_gfx_pop_transform(gfx);
    return width;
}

float orr_draw_text(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text)
{
    return orr_draw_text_part(gfx, at, style, text, SIZE_MAX);
}
