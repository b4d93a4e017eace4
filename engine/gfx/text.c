/* Lays out, measures and draws one line of UTF-8. Main thread only. */
#include "engine/gfx/typesetter.h"

#include <math.h>

enum { REPLACEMENT = 0xfffd, ELLIPSIS = 0x2026 };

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

static void put_letter(Pen *pen, uint32_t code)
{
    Letter letter = orr_typesetter_letter(pen->typesetter, pen->style.font, code);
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
    put_letter(pen, next_code(pen));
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

float orr_text_part_width(OrrGfx *gfx, OrrTextStyle style, const char *text, size_t length)
{
    Pen pen = start_pen(gfx, style, text, length);
    while (advance(&pen))
        continue;
    return pen.end;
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
    float size_px = pen->style.size * gfx->scale;
    float x = origin_px.x + pen->start * gfx->scale + pen->letter.inset_em * size_px;
    float steps = size_px > PHASED_LIMIT_PX ? 1 : GLYPH_PHASES;
    x = floorf(x * steps + 0.5f) / steps;
    if (pen->letter.code == ' ' || !orr_canvas_shows(gfx, x - size_px, origin_px.y - 2 * size_px,
                                                     x + 2 * size_px, origin_px.y + size_px))
        return;
    Glyph glyph = orr_typesetter_glyph(gfx->typesetter, pen->letter, size_px,
                                       (uint32_t)((x - floorf(x)) * GLYPH_PHASES));
    if (!glyph.texture)
        return;
    float left = floorf(x) + glyph.left, top = origin_px.y + glyph.top;
    float width = glyph.width, height = glyph.height, u = glyph.atlas_x, v = glyph.atlas_y;
    orr_canvas_batch(gfx, (BatchState){.shader = SHADER_GLYPH, .texture = glyph.texture});
    orr_canvas_quad(gfx,
                    (OrrVertex[]){{{left, top}, {u, v}, colour},
                                  {{left + width, top}, {u + width, v}, colour},
                                  {{left + width, top + height}, {u + width, v + height}, colour},
                                  {{left, top + height}, {u, v + height}, colour}});
}

float orr_draw_text_part(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text,
                         size_t length)
{
    Pen pen = start_pen(gfx, style, text, length);
    float width = orr_text_part_width(gfx, style, text, length);
    bool cut = style.max_width > 0 && width > style.max_width + SLACK;
    if (cut) {
        float dots = orr_typesetter_letter(gfx->typesetter, style.font, ELLIPSIS).advance_em;
        Pen kept = fit(pen, style.max_width - dots * pen.style.size - style.tracking, false);
        pen.length = kept.at;
        put_letter(&kept, ELLIPSIS);
        width = kept.end;
    }
    float capital = orr_typesetter_capital_em(gfx->typesetter, style.font) * pen.style.size;
    OrrVec2 origin = {
        (at.x - width * (float)style.align / 2) * gfx->scale,
        floorf((at.y + (orr_text_height(gfx, style) + capital) / 2) * gfx->scale + 0.5f)};
    /* Starting on a whole pixel keeps a word's look the same wherever it is. */
    if (style.align != ORR_ALIGN_RIGHT)
        origin.x = floorf(origin.x + 0.5f);
    OrrColour colour = premultiplied(style.colour);
    while (advance(&pen))
        draw_letter(gfx, &pen, origin, colour);
    if (cut) {
        put_letter(&pen, ELLIPSIS);
        draw_letter(gfx, &pen, origin, colour);
    }
    return width;
}

float orr_draw_text(OrrGfx *gfx, OrrVec2 at, OrrTextStyle style, const char *text)
{
    return orr_draw_text_part(gfx, at, style, text, SIZE_MAX);
}
