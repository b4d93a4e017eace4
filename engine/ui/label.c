/* Text and ornament: whatever is only looked at. Main thread only. */
#include "engine/base/unicode.h"
#include "engine/ui/state.h"

#include <linebreak.h>
#include <string.h>

enum { ICON_GAP = 6, CAPTION_SIZE = 512, LONGEST_LINE = 2048 };

/* Widths are sums of floats: text measured for a rectangle must be found to fit in it. */
#define SLACK 0.5f
/* Text that is set smaller to fit goes down by half points, to this share of its size. */
#define LEAST_SHARE 0.83f

OrrColour orr_ui_tone(const OrrUi *ui, OrrTone tone)
{
    const OrrTheme *theme = &ui->theme;
    const OrrColour tones[] = {theme->text, theme->dim,     theme->accent,
                               theme->good, theme->warning, theme->bad};
    ORR_ASSERT(tone < ORR_COUNT(tones), "there is no tone %u", tone);
    return tones[tone];
}

OrrTextStyle orr_ui_text_style(const OrrUi *ui, OrrLabel style)
{
    static const struct {
        float size, tracking;
        bool strong;
    } types[] = {
        [ORR_TYPE_BODY] = {13, 0, false},  [ORR_TYPE_STRONG] = {13, 0, true},
        [ORR_TYPE_SMALL] = {12, 0, false}, [ORR_TYPE_CAPTION] = {10.5f, 0.9f, true},
        [ORR_TYPE_TITLE] = {17, 0, true},  [ORR_TYPE_DISPLAY] = {30, 0, false},
    };
    ORR_ASSERT(style.type < ORR_COUNT(types), "there is no type %u", style.type);
    return (OrrTextStyle){.font = types[style.type].strong ? ui->theme.strong_font : ui->theme.font,
                          .size = types[style.type].size,
                          .tracking = types[style.type].tracking,
                          .colour = style.colour.a ? style.colour : orr_ui_tone(ui, style.tone)};
}

/* A caption is in capitals. */
static const char *as_shown(OrrLabel style, const char *text, char buffer[CAPTION_SIZE])
{
    if (!text || style.type != ORR_TYPE_CAPTION)
        return text ? text : "";
    return orr_text_capitals(buffer, CAPTION_SIZE, text);
}

static float icon_width(OrrLabel style, const char *text)
{
    return style.icon ? (float)(ICON_SIZE + (has_text(text) ? ICON_GAP : 0)) : 0;
}

float orr_ui_label_width(OrrUi *ui, OrrLabel style, const char *text)
{
    char buffer[CAPTION_SIZE];
    OrrTextStyle text_style = orr_ui_text_style(ui, style);
    return ceilf(icon_width(style, text) +
                 orr_text_width(ui->gfx, text_style, as_shown(style, text, buffer)));
}

/* The largest style in which the text fits, or else the smallest that there is. */
static OrrTextStyle shrink(const OrrUi *ui, OrrTextStyle style, const char *text, float width)
{
    float least = style.size * LEAST_SHARE;
    if (orr_text_width(ui->gfx, style, text) > width + SLACK)
        style.tracking /= 3;
    while (style.size - 0.5f >= fmaxf(least, 10) &&
           orr_text_width(ui->gfx, style, text) > width + SLACK)
        style.size -= 0.5f;
    return style;
}

void orr_ui_draw_label(OrrUi *ui, OrrRect rect, OrrLabel style, const char *text)
{
    char buffer[CAPTION_SIZE];
    const char *shown = as_shown(style, text, buffer);
    OrrTextStyle text_style = orr_ui_text_style(ui, style);
    float icon = icon_width(style, text);
    float spare = rect.width - icon - orr_text_width(ui->gfx, text_style, shown);
    if (spare < -SLACK && ui->theme.fits_text) {
        text_style = shrink(ui, text_style, shown, rect.width - icon);
        spare = rect.width - icon - orr_text_width(ui->gfx, text_style, shown);
    }
    if (spare < -SLACK && shown[0]) {
        ui->latest->widget.clipped = true;
        text_style.max_width = fmaxf(1, rect.width - icon);
        orr_ui_tip(ui, text);
    }
    float x = rect.x + fmaxf(0, spare) * (float)style.align / 2, middle = rect_centre(rect).y;
    orr_draw_icon(ui->gfx, (OrrVec2){roundf(x + ICON_SIZE / 2.0f), roundf(middle)}, ICON_SIZE,
                  style.icon, text_style.colour);
    if (shown[0])
        orr_draw_text(ui->gfx,
                      (OrrVec2){x + icon, middle - orr_text_height(ui->gfx, text_style) / 2},
                      text_style, shown);
}

void orr_ui_label(OrrUi *ui, OrrRect rect, OrrLabel style, const char *text)
{
    if (orr_ui_list(ui, NULL, rect, text, 0))
        orr_ui_draw_label(ui, rect, style, text);
}

/* The last place within `length` bytes at which Unicode lets a line end, or 0. Spaces may hang past
 * the end. */
static size_t last_break(const char *text, size_t length)
{
    enum { LOOKAHEAD = 8 }; /* so that the character after the place is seen whole */
    char breaks[LONGEST_LINE + LOOKAHEAD];
    size_t end = length + (text[length] == ' ');
    end = end < LONGEST_LINE ? end : LONGEST_LINE;
    set_linebreaks_utf8((const utf8_t *)text, strnlen(text, end + LOOKAHEAD), NULL, breaks);
    while (end > 0 && breaks[end - 1] > LINEBREAK_ALLOWBREAK)
        end--;
    return end - (end > 0 && text[end - 1] == ' ');
}

/* The length of the line that starts at `text`; `*next` is where the one after it starts. */
static size_t break_line(OrrUi *ui, OrrTextStyle style, const char *text, float width,
                         const char **next)
{
    size_t length = orr_text_fit(ui->gfx, style, text, width + SLACK);
    if (text[length] && text[length] != '\n') {
        size_t place = last_break(text, length);
        length = place ? place : length;
        /* However narrow the column, each line takes a character. */
        if (length == 0)
            for (length = 1; (text[length] & 0xc0) == 0x80;)
                length++;
    }
    *next = text + length + (text[length] == '\n' || text[length] == ' ');
    return length;
}

static float line_height(OrrTextStyle style)
{
    return roundf(style.size * 1.4f);
}

float orr_ui_paragraph_height(OrrUi *ui, float width, OrrLabel style, const char *text)
{
    OrrTextStyle text_style = orr_ui_text_style(ui, style);
    float height = 0;
    for (width -= icon_width(style, text); has_text(text); height += line_height(text_style))
        break_line(ui, text_style, text, width, &text);
    return height;
}

void orr_ui_paragraph(OrrUi *ui, OrrRect *from, OrrLabel style, const char *text)
{
    float height = orr_ui_paragraph_height(ui, from->width, style, text);
    OrrRect rect = orr_cut_top(from, height);
    if (!orr_ui_list(ui, NULL, rect, text, 0))
        return;
    if (rect.height < height - SLACK) {
        ui->latest->widget.clipped = true;
        orr_ui_tip(ui, text);
    }
    OrrTextStyle text_style = orr_ui_text_style(ui, style);
    float pitch = line_height(text_style),
          lead = (pitch - orr_text_height(ui->gfx, text_style)) / 2;
    orr_draw_icon(ui->gfx, (OrrVec2){rect.x + ICON_SIZE / 2.0f, rect.y + pitch / 2}, ICON_SIZE,
                  style.icon, text_style.colour);
    orr_cut_left(&rect, icon_width(style, text));
    text_style.align = style.align;
    while (*text && rect.height >= pitch - SLACK) {
        const char *line = text;
        size_t length = break_line(ui, text_style, line, rect.width, &text);
        OrrVec2 at = {rect.x + rect.width * (float)style.align / 2,
                      orr_cut_top(&rect, pitch).y + lead};
        orr_draw_text_part(ui->gfx, at, text_style, line, length);
    }
}

void orr_ui_draw_rule(OrrUi *ui, float x, float y, float width)
{
    if (width > 0)
        orr_draw_rect(ui->gfx, (OrrRect){x, y, width, 1}, 0, ui->theme.line);
}

void orr_ui_heading(OrrUi *ui, OrrRect *from, const char *text)
{
    OrrRect rect = orr_cut_top(from, ORR_UI_ROW);
    OrrLabel style = {.type = ORR_TYPE_CAPTION, .tone = ORR_TONE_DIM};
    orr_ui_label(ui, rect, style, text);
    if (!orr_ui_latest_is_seen(ui))
        return;
    orr_cut_left(&rect, orr_ui_label_width(ui, style, text) + ORR_UI_GAP);
    orr_ui_draw_rule(ui, rect.x, rect_centre(rect).y, rect.width);
}

void orr_ui_fact(OrrUi *ui, OrrRect *from, const char *name, const char *value, OrrTone tone)
{
    OrrLabel name_style = {.tone = ORR_TONE_DIM}, style = {.tone = tone, .align = ORR_ALIGN_RIGHT};
    float name_width = orr_ui_label_width(ui, name_style, name);
    float width = orr_ui_label_width(ui, style, value), room = from->width - ORR_UI_GAP;
    float share = ui->theme.fits_text ? fminf(1, room / fmaxf(1, name_width + width)) : 1;
    bool wraps = share < LEAST_SHARE + 0.04f && width > 0 && from->height >= 2 * ORR_UI_LINE;
    OrrRect rect = orr_cut_top(from, wraps ? 2 * ORR_UI_LINE - 2 : ORR_UI_LINE);
    char both[512];
    if (!orr_ui_list(ui, NULL, rect, orr_text_format(both, sizeof both, "%s: %s", name, value), 0))
        return;
    if (wraps) {
        orr_ui_draw_label(ui, orr_cut_top(&rect, ORR_UI_LINE), name_style, name);
        orr_ui_draw_label(ui, rect, style, value);
        return;
    }
    width = share < 1 ? width * share : fminf(width, room - fminf(name_width, rect.width * 0.4f));
    orr_ui_draw_label(ui, orr_cut_right(&rect, width), style, value);
    orr_cut_right(&rect, width > 0 ? ORR_UI_GAP : 0);
    orr_ui_draw_label(ui, rect, name_style, name);
}

void orr_ui_icon(OrrUi *ui, OrrRect rect, OrrIcon icon, OrrColour colour)
{
    if (orr_rect_overlaps(rect, orr_gfx_clip(ui->gfx)))
        orr_draw_icon(ui->gfx, rect_centre(rect), fminf(rect.width, rect.height), icon, colour);
}

/* Square, and edged with four strips: software GL then has no pixel to blend. */
void orr_ui_draw_frame(OrrUi *ui, OrrRect rect, OrrColour ground)
{
    orr_draw_rect(ui->gfx, rect, 0, ground);
    orr_ui_draw_edges(ui, rect);
}

void orr_ui_draw_edges(OrrUi *ui, OrrRect rect)
{
    OrrRect edges[4];
    edges[0] = orr_cut_top(&rect, 1);
    edges[1] = orr_cut_bottom(&rect, 1);
    edges[2] = orr_cut_left(&rect, 1);
    edges[3] = orr_cut_right(&rect, 1);
    for (size_t i = 0; i < ORR_COUNT(edges); i++)
        orr_draw_rect(ui->gfx, edges[i], 0, ui->theme.line);
}

OrrRect orr_ui_panel(OrrUi *ui, OrrRect rect)
{
    if (orr_ui_list(ui, NULL, rect, NULL, TAKES_MOUSE))
        orr_ui_draw_frame(ui, rect, ui->theme.panel);
    return orr_rect_inset(rect, MARGIN, ORR_UI_GAP);
}

void orr_ui_progress(OrrUi *ui, OrrRect rect, double share, OrrTone tone, const char *text)
{
    if (!orr_ui_list(ui, NULL, rect, text, 0))
        return;
    bool worded = has_text(text) && rect.height >= 14;
    OrrColour colour = orr_ui_tone(ui, tone == ORR_TONE_PLAIN ? ORR_TONE_ACCENT : tone);
    OrrRect done = rect;
    done.width *= (float)(share > 0 ? fmin(share, 1) : 0);
    orr_draw_rect(ui->gfx, rect, 0, ui->theme.hover);
    orr_draw_rect(ui->gfx, done, 0,
                  worded ? orr_colour_mix(ui->theme.hover, colour, 0.3f) : colour);
    if (!worded)
        return;
    orr_draw_rect(ui->gfx, orr_cut_bottom(&done, 2), 0, colour);
    orr_ui_draw_label(ui, orr_rect_inset(rect, 4, 0),
                      (OrrLabel){.type = ORR_TYPE_SMALL, .align = ORR_ALIGN_CENTRE}, text);
}
