/* The tooltip: its lines are gathered during a frame and drawn at the end. Main thread only. */
#include "engine/ui/state.h"

/* The mouse must rest this long. Once a tip is up, its neighbours follow without the wait. */
#define REST_S 0.35
#define WARM_S 0.25
enum { WIDTH_LIMIT = 340, VALUE_GAP = 24 };

void orr_ui_tip_begin_frame(OrrUi *ui)
{
    Tip *tip = &ui->tip;
    tip->count = 0;
    tip->on_subject = tip->at_once = false;
    if (ui->input.mouse_dx != 0 || ui->input.mouse_dy != 0) {
        tip->moved_at_s = ui->now_s;
        tip->dismissed = false;
    }
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        tip->dismissed |= ui->input.mouse[button].pressed;
    ui->animating |= ui->now_s - tip->moved_at_s < REST_S;
}

bool orr_ui_tip_wanted(const OrrUi *ui)
{
    const Tip *tip = &ui->tip;
    bool due = ui->now_s - tip->moved_at_s >= REST_S || ui->now_s - tip->shown_at_s < WARM_S;
    return tip->at_once || (tip->on_subject && due && !tip->dismissed);
}

void orr_ui_tip_here(OrrUi *ui)
{
    ui->tip.at_once = true;
}

static void add_line(OrrUi *ui, TipLine line)
{
    if (!has_text(line.text) || !orr_ui_tip_wanted(ui) || ui->tip.count == TIP_LINE_LIMIT)
        return;
    line.text = orr_ui_keep_text(ui, line.text);
    line.value = orr_ui_keep_text(ui, line.value);
    ui->tip.lines[ui->tip.count++] = line;
}

void orr_ui_tip_title(OrrUi *ui, const char *text)
{
    add_line(ui, (TipLine){.kind = TIP_TITLE, .text = text});
}

void orr_ui_tip(OrrUi *ui, const char *text)
{
    add_line(ui, (TipLine){.kind = TIP_TEXT, .text = text});
}

void orr_ui_tip_row(OrrUi *ui, const char *name, const char *value, OrrTone tone)
{
    add_line(ui, (TipLine){TIP_ROW, tone, name, value});
}

void orr_ui_tip_total(OrrUi *ui, const char *name, const char *value)
{
    add_line(ui, (TipLine){.kind = TIP_TOTAL, .text = name, .value = value});
}

static OrrLabel line_style(const TipLine *line)
{
    return (OrrLabel){.type = line->kind == TIP_TITLE ? ORR_TYPE_STRONG : ORR_TYPE_BODY};
}

static float line_height(OrrUi *ui, const TipLine *line, float width)
{
    if (line->kind == TIP_ROW || line->kind == TIP_TOTAL)
        return line->kind == TIP_ROW ? ORR_UI_LINE : ORR_UI_LINE + 5;
    return orr_ui_paragraph_height(ui, width, line_style(line), line->text) + 4;
}

static OrrRect place(OrrUi *ui, uint32_t count)
{
    const TipLine *lines = ui->tip.lines;
    float width = 0, height = 2 * ORR_UI_GAP;
    for (uint32_t i = 0; i < count; i++) {
        float text = orr_ui_label_width(ui, line_style(&lines[i]), lines[i].text);
        float value = orr_ui_label_width(ui, line_style(&lines[i]), lines[i].value);
        width = fmaxf(width, value > 0 ? text + VALUE_GAP + value : fminf(text, WIDTH_LIMIT));
    }
    width = fminf(width, ui->canvas.width - 2 * MARGIN);
    for (uint32_t i = 0; i < count; i++)
        height += line_height(ui, &lines[i], width);
    width += 2 * MARGIN;

    OrrRect rect = {ui->mouse.x + 14, ui->mouse.y + 20, width, height};
    if (rect.y + height > ui->canvas.height)
        rect.y = fmaxf(0, ui->mouse.y - ORR_UI_GAP - height);
    rect.x = fmaxf(0, fminf(rect.x, ui->canvas.width - width));
    return rect;
}

void orr_ui_tip_end_frame(OrrUi *ui)
{
    uint32_t count = ui->tip.count;
    if (count == 0)
        return;
    ui->tip.shown_at_s = ui->now_s;
    orr_ui_set_layer(ui, LAYER_TIP);
    OrrRect rect = place(ui, count);
    orr_ui_list(ui, "tooltip", rect, NULL, 0);
    orr_ui_draw_frame(ui, rect, ui->theme.control);
    rect = orr_rect_inset(rect, MARGIN, ORR_UI_GAP);
    for (uint32_t i = 0; i < count; i++) {
        const TipLine *line = &ui->tip.lines[i];
        OrrRect row = orr_cut_top(&rect, line_height(ui, line, rect.width));
        if (line->kind == TIP_TOTAL)
            orr_ui_draw_rule(ui, row.x, orr_cut_top(&row, 5).y + 2, row.width);
        if (line->kind == TIP_ROW || line->kind == TIP_TOTAL) {
            orr_ui_fact(ui, &row, line->text, line->value, line->tone);
        } else {
            orr_cut_top(&row, 2);
            orr_ui_paragraph(ui, &row, line_style(line), line->text);
        }
    }
    orr_ui_set_layer(ui, LAYER_BASE);
}
