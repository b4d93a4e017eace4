/* Text fields, and the steppers that hold one. Main thread only. */
#include "engine/ui/state.h"
#include <orrery/os.h>

#include <stdio.h>

typedef struct {
    char *text;
    size_t size;
    Editor *editor;
} Field;

static bool is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

static size_t step_back(const char *text, size_t at, bool by_word)
{
    while (by_word && at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0) {
        at--;
        if (by_word ? at > 0 && text[at - 1] == ' ' : !is_continuation(text[at]))
            break;
    }
    return at;
}

static size_t step_on(const char *text, size_t at, bool by_word)
{
    while (by_word && text[at] == ' ')
        at++;
    while (text[at]) {
        at++;
        if (by_word ? text[at] == ' ' : !is_continuation(text[at]))
            break;
    }
    return at;
}

static size_t selection_start(const Editor *editor)
{
    return editor->caret < editor->anchor ? editor->caret : editor->anchor;
}

static size_t selection_end(const Editor *editor)
{
    return editor->caret + editor->anchor - selection_start(editor);
}

/* Puts as many whole characters of the first line of `typed` as fit in place of the selection. */
static bool replace_selection(Field field, const char *typed)
{
    size_t start = selection_start(field.editor), end = selection_end(field.editor);
    size_t tail = strlen(field.text + end), room = field.size - 1 - start - tail, length = 0;
    while (length < room && (unsigned char)typed[length] >= ' ')
        length++;
    while (length > 0 && is_continuation(typed[length]))
        length--;
    memmove(field.text + start + length, field.text + end, tail + 1);
    memcpy(field.text + start, typed, length);
    field.editor->caret = field.editor->anchor = start + length;
    return length > 0 || end > start;
}

static void move_caret(OrrUi *ui, Field field)
{
    Editor *editor = field.editor;
    bool collapses = editor->caret != editor->anchor && !ui->input.shift, word = ui->input.control;
    if (orr_ui_eat_key(ui, ORR_KEY_LEFT))
        editor->caret =
            collapses ? selection_start(editor) : step_back(field.text, editor->caret, word);
    else if (orr_ui_eat_key(ui, ORR_KEY_RIGHT))
        editor->caret =
            collapses ? selection_end(editor) : step_on(field.text, editor->caret, word);
    else if (orr_ui_eat_key(ui, ORR_KEY_HOME))
        editor->caret = 0;
    else if (orr_ui_eat_key(ui, ORR_KEY_END))
        editor->caret = strlen(field.text);
    else
        return;
    if (!ui->input.shift)
        editor->anchor = editor->caret;
}

static void select_all(Field field)
{
    field.editor->anchor = 0;
    field.editor->caret = strlen(field.text);
}

static bool use_clipboard(OrrUi *ui, Field field)
{
    size_t start = selection_start(field.editor), length = selection_end(field.editor) - start;
    bool cut = orr_ui_eat_key(ui, 'x');
    if ((cut || orr_ui_eat_key(ui, 'c')) && length > 0) {
        orr_window_set_clipboard(
            ui->window, orr_arena_text_part(&ui->building->text, field.text + start, length));
        return cut && replace_selection(field, "");
    }
    if (!orr_ui_eat_key(ui, 'v'))
        return false;
    char *pasted = orr_arena_alloc(&ui->building->text, field.size, 1);
    orr_window_clipboard(ui->window, pasted, field.size);
    return replace_selection(field, pasted);
}

static bool type_into(OrrUi *ui, Field field)
{
    Editor *editor = field.editor;
    bool changed = false, word = ui->input.control;
    move_caret(ui, field);
    if (ui->input.control && orr_ui_eat_key(ui, 'a'))
        select_all(field);
    if (ui->input.control && ui->window)
        changed |= use_clipboard(ui, field);
    bool back = orr_ui_eat_key(ui, ORR_KEY_BACKSPACE);
    if (back || orr_ui_eat_key(ui, ORR_KEY_DELETE)) {
        if (editor->caret == editor->anchor)
            editor->caret = (back ? step_back : step_on)(field.text, editor->caret, word);
        changed |= replace_selection(field, "");
    }
    if (ui->input.text[0])
        changed |= replace_selection(field, ui->input.text);
    ui->input.text[0] = '\0';
    return changed;
}

static void follow_mouse(OrrUi *ui, Field field, OrrRect words, OrrTouch touch)
{
    Editor *editor = field.editor;
    if (touch.double_clicked) {
        select_all(field);
        ui->held = 0;
    } else if (touch.held) {
        OrrTextStyle style = orr_ui_text_style(ui, (OrrLabel){0});
        float x = ui->mouse.x - words.x + editor->offset + style.size / 4;
        editor->caret = orr_text_fit(ui->gfx, style, field.text, fmaxf(0, x));
        if (ui->input.mouse[ORR_MOUSE_LEFT].pressed && !ui->input.shift)
            editor->anchor = editor->caret;
    }
}

/* The text with what an input method is composing in place of the selection. `editor` then selects
 * that. */
static Field with_composition(OrrUi *ui, Field field, Editor *editor)
{
    const char *composing = ui->input.composing;
    size_t size = strlen(field.text) + strlen(composing) + 1;
    Field shown = {orr_arena_alloc(&ui->building->text, size, 1), size, editor};
    memcpy(shown.text, field.text, strlen(field.text) + 1);
    *editor = *field.editor;
    replace_selection(shown, composing);
    editor->anchor = selection_start(field.editor);
    return shown;
}

static void draw_being_edited(OrrUi *ui, Field field, OrrRect words)
{
    Editor *editor = field.editor;
    OrrTextStyle style = orr_ui_text_style(ui, (OrrLabel){0});
    float caret = orr_text_part_width(ui->gfx, style, field.text, editor->caret);
    float anchor = orr_text_part_width(ui->gfx, style, field.text, editor->anchor);
    float overflow = orr_text_width(ui->gfx, style, field.text) - words.width + 1;
    editor->offset =
        (float)held_between(fminf(editor->offset, overflow), caret - words.width + 1, caret);
    editor->offset = fmaxf(0, editor->offset);

    OrrRect line = orr_rect_centred(words, words.width, orr_text_height(ui->gfx, style));
    line.x -= editor->offset;
    orr_gfx_push_clip(ui->gfx, words);
    OrrRect marked = {line.x + fminf(caret, anchor), line.y, fabsf(caret - anchor), line.height};
    if (ui->input.composing[0])
        orr_draw_rect(ui->gfx, orr_cut_bottom(&marked, 1), 0, ui->theme.accent);
    else
        orr_draw_rect(ui->gfx, marked, 0, orr_fade(ui->theme.accent, 0.35f));
    orr_draw_text(ui->gfx, (OrrVec2){line.x, line.y}, style, field.text);
    orr_draw_rect(ui->gfx, (OrrRect){line.x + caret, line.y, 1, line.height}, 0, ui->theme.text);
    orr_gfx_pop_clip(ui->gfx);
    float scale = orr_gfx_scale(ui->gfx);
    ui->building->caret = (OrrCaret){(int32_t)((line.x + caret) * scale), (int32_t)(line.y * scale),
                                     (int32_t)(line.height * scale)};
}

/* The caller may have changed the text since the last frame. */
static size_t held_to_text(const char *text, size_t at)
{
    at = strnlen(text, at);
    while (at > 0 && is_continuation(text[at]))
        at--;
    return at;
}

/* `resting` is shown while the field lacks the focus. */
static OrrEdit edit(OrrUi *ui, const char *id, OrrRect rect, Field field, OrrLabel style,
                    const char *resting)
{
    WidgetKey key = orr_ui_key(ui, id);
    Editor *editor = field.editor;
    OrrTouch touch = orr_ui_touch(ui, id, rect, ui->focus == key ? field.text : resting,
                                  CONTROL | FOCUSED_BY_CLICK | IS_SILENT);
    OrrEdit result = {.focused = touch.focused, .left = ui->focus_left == key};
    OrrRect words = orr_rect_inset(rect, style.align ? 2 : ORR_UI_GAP, 0);
    if (touch.hovered)
        ui->cursor = ORR_CURSOR_TEXT;
    if (touch.focused) {
        ui->building->is_typing = true;
        if (editor->key != key) {
            editor->key = key;
            editor->offset = 0;
            select_all(field);
        }
        editor->caret = held_to_text(field.text, editor->caret);
        editor->anchor = held_to_text(field.text, editor->anchor);
        follow_mouse(ui, field, words, touch);
        result.changed = type_into(ui, field);
        result.entered = orr_ui_eat_key(ui, ORR_KEY_ENTER);
    }
    if (!orr_ui_latest_is_seen(ui))
        return result;
    const OrrTheme *theme = &ui->theme;
    orr_draw_rect(ui->gfx, rect, theme->radius, theme->ground);
    orr_draw_rect_outline(ui->gfx, rect, theme->radius, 1,
                          touch.focused   ? theme->accent
                          : touch.hovered ? theme->dim
                                          : theme->line);
    Editor composer;
    if (touch.focused && ui->input.composing[0])
        field = with_composition(ui, field, &composer);
    if (!touch.focused || !field.text[0])
        orr_ui_draw_label(ui, words, style, resting);
    if (touch.focused)
        draw_being_edited(ui, field, words);
    return result;
}

OrrEdit orr_ui_text_field(OrrUi *ui, const char *id, OrrRect rect, const char *hint, char *buffer,
                          size_t size)
{
    ORR_ASSERT(strnlen(buffer, size) < size, "the text of \"%s\" does not end in its buffer", id);
    return edit(ui, id, rect, (Field){buffer, size, &ui->editor},
                (OrrLabel){.tone = buffer[0] ? ORR_TONE_PLAIN : ORR_TONE_DIM},
                buffer[0] ? buffer : hint);
}

/* Reads "1,500", "1 500", "1.5k", "1,5k" or "2M", and ignores a unit after the number. */
static bool read_number(const char *text, double *number)
{
    char plain[sizeof(Editor){0}.number] = "";
    size_t length = 0;
    for (; *text; text++) {
        bool follows_zero = length > 0 && strspn(plain, "-0") >= length;
        bool parts_thousands =
            (*text == ',' || *text == ' ') && !follows_zero && strspn(text + 1, "0123456789") >= 3;
        if (!parts_thousands)
            plain[length++] = *text == ',' ? (char)'.' : *text;
    }
    plain[length] = '\0';
    char *end;
    OrrLocale *before = orr_os_enter_plain_locale();
    *number = strtod(plain, &end);
    orr_os_leave_plain_locale(before);
    *number *= *end == 'k' ? 1e3 : *end == 'M' ? 1e6 : 1;
    return end != plain && isfinite(*number);
}

static double type_number(OrrUi *ui, OrrRect rect, OrrRange range, double value)
{
    Editor *editor = &ui->editor;
    WidgetKey key = orr_ui_key(ui, "value");
    char figures[sizeof editor->number];
    OrrLocale *before = orr_os_enter_plain_locale();
    snprintf(figures, sizeof figures, "%.15g", value);
    orr_os_leave_plain_locale(before);
    if (ui->focus == key && editor->key != key) {
        memcpy(editor->number, figures, sizeof figures);
        /* The click that enters the field leaves it all selected, ready to be typed over. */
        ui->held = 0;
    }
    OrrEdit typed = edit(ui, "value", rect, (Field){editor->number, sizeof editor->number, editor},
                         (OrrLabel){.align = ORR_ALIGN_CENTRE}, range.text ? range.text : figures);
    if (typed.entered)
        ui->focus = 0;
    double number;
    bool ended = typed.entered || typed.left;
    if (!ended || !read_number(typed.left ? editor->number_left : editor->number, &number))
        return value;
    return range.step == floor(range.step) ? round(number) : number;
}

bool orr_ui_stepper(OrrUi *ui, const char *id, OrrRect rect, OrrRange range, double *value)
{
    double before = *value, step = (range.step > 0 ? range.step : 1) * (ui->input.shift ? 10 : 1);
    float side = fminf(rect.height, ORR_UI_ROW);
    OrrRect middle = orr_rect_inset(rect, side + 1, 0), ends = rect;
    orr_ui_push_id(ui, id);
    int steps =
        -orr_ui_button(ui, "less", orr_cut_left(&ends, side),
                       (OrrButtonDef){.icon = ORR_ICON_MINUS, .disabled = before <= range.least});
    double wanted = type_number(ui, middle, range, before);
    steps += orr_ui_button(ui, "more", orr_cut_right(&ends, side),
                           (OrrButtonDef){.icon = ORR_ICON_PLUS, .disabled = before >= range.most});
    orr_ui_pop_id(ui);
    orr_ui_list(ui, id, rect, range.text, 0);
    if (steps || wanted != before)
        *value = held_between(wanted + steps * step, range.least, range.most);
    return *value != before;
}
