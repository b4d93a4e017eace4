/* Scroll areas, and the cards and dialogs that are built on them. Main thread only. */
#include "engine/ui/state.h"

enum { WHEEL_STEP = 3 * ORR_UI_ROW, THUMB_LEAST = 24, ENDLESS = 1000000 };

void orr_ui_scrollbar(OrrUi *ui, OrrRect view, Memory *memory)
{
    double travel = memory->content_height - view.height;
    if (travel < 1 || view.height <= 0) {
        memory->offset = 0;
        return;
    }
    orr_ui_list(ui, NULL, view, NULL, TAKES_WHEEL);
    if (ui->wheeled == orr_ui_key(ui, ""))
        memory->offset -= ui->input.wheel_y * WHEEL_STEP;

    OrrRect track = orr_cut_right(&view, SCROLLBAR_WIDTH);
    OrrTouch touch = orr_ui_touch(ui, "scrollbar", track, NULL, TAKES_MOUSE | IS_SILENT);
    float length =
        fmaxf(THUMB_LEAST, (float)(track.height * track.height / memory->content_height));
    float run = fmaxf(1, track.height - length);
    if (touch.held && ui->input.mouse[ORR_MOUSE_LEFT].pressed) {
        ui->grab = ui->mouse.y - track.y - (float)(memory->offset / travel) * run;
        if (ui->grab < 0 || ui->grab > length)
            ui->grab = length / 2;
    }
    if (touch.held)
        memory->offset = (ui->mouse.y - ui->grab - track.y) / run * travel;
    memory->offset = held_between(round(memory->offset), 0, travel);

    OrrRect thumb = {track.x + 4, track.y + (float)(memory->offset / travel) * run, 4, length};
    float light = touch.hovered || touch.held ? 1 : 0.35f;
    orr_draw_rect(ui->gfx, thumb, 2, orr_colour_mix(ui->theme.line, ui->theme.dim, light));
}

/* `margin` is left at each side, and the bar lies in the right one if that is wide enough. */
static OrrRect begin(OrrUi *ui, const char *id, OrrRect view, float margin, float padding)
{
    ORR_ASSERT(ui->scroll_count < NESTING_LIMIT, "the scroll area \"%s\" is too deep", id);
    Memory *memory = orr_ui_memory(ui, orr_ui_key(ui, id));
    orr_ui_push_id(ui, id);
    orr_ui_scrollbar(ui, view, memory);
    orr_gfx_push_clip(ui->gfx, view);

    OrrRect column = orr_rect_inset(view, margin, 0);
    if (memory->content_height >= view.height + 1)
        orr_cut_right(&column, SCROLLBAR_WIDTH - margin);
    column.y += padding - (float)memory->offset;
    column.height = ENDLESS;
    ui->scrolls[ui->scroll_count++] = (Scroll){memory, view, column.y, padding};
    return column;
}

OrrRect orr_ui_scroll_unlisted(OrrUi *ui, const char *id, OrrRect rect)
{
    return begin(ui, id, rect, 0, 0);
}

OrrRect orr_ui_scroll_begin(OrrUi *ui, const char *id, OrrRect rect)
{
    orr_ui_list(ui, id, rect, NULL, TAKES_MOUSE);
    return begin(ui, id, rect, 0, 0);
}

void orr_ui_scroll_end(OrrUi *ui, OrrRect rest)
{
    ORR_ASSERT(ui->scroll_count > 0, "no scroll area, card or dialog was begun");
    const Scroll *scroll = &ui->scrolls[--ui->scroll_count];
    float used = roundf(rest.y - scroll->top);
    double height = used > 0 ? used + 2 * scroll->padding : 0;
    ui->animating |= height != scroll->memory->content_height;
    scroll->memory->content_height = height;
    orr_gfx_pop_clip(ui->gfx);
    orr_ui_pop_id(ui);
}

void orr_ui_scroll_to(OrrUi *ui, OrrRect rect)
{
    ORR_ASSERT(ui->scroll_count > 0, "no scroll area is open");
    const Scroll *scroll = &ui->scrolls[ui->scroll_count - 1];
    double top = rect.y - scroll->top + scroll->padding, before = scroll->memory->offset;
    scroll->memory->offset = fmin(fmax(before, top + rect.height - scroll->view.height), top);
    ui->animating |= scroll->memory->offset != before;
}

OrrRect orr_ui_card_begin(OrrUi *ui, const char *id, OrrRect limit, OrrAnchor anchor)
{
    const Memory *memory = orr_ui_memory(ui, orr_ui_key(ui, id));
    OrrRect rect = limit;
    rect.height = fminf(limit.height, (float)memory->content_height);
    rect.y += floorf((limit.height - rect.height) * (float)anchor / 2);
    orr_ui_list(ui, id, rect, NULL, TAKES_MOUSE);
    orr_gfx_begin_panel(ui->gfx, rect, ui->theme.panel);
    orr_ui_draw_edges(ui, rect);
    return begin(ui, id, rect, MARGIN, ORR_UI_GAP);
}

OrrRect orr_ui_card_end(OrrUi *ui, OrrRect rest)
{
    orr_ui_scroll_end(ui, rest);
    orr_gfx_end_panel(ui->gfx);
    return ui->scrolls[ui->scroll_count].view;
}

OrrRect orr_ui_dialog_begin(OrrUi *ui, const char *id, const char *title, float width)
{
    ORR_ASSERT(ui->layer < LAYER_DIALOG, "the dialog \"%s\" is inside another", id);
    ui->layer_under_dialog = ui->layer;
    ui->building->has_dialog = true;
    orr_ui_set_layer(ui, LAYER_DIALOG);
    orr_ui_list(ui, NULL, ui->canvas, NULL, TAKES_MOUSE);
    orr_draw_rect(ui->gfx, ui->canvas, 0, orr_fade(ui->theme.ground, 0.6f));

    OrrRect limit = orr_rect_centred(orr_rect_inset(ui->canvas, MARGIN, MARGIN), width, ENDLESS);
    OrrRect body = orr_rect_inset(orr_ui_card_begin(ui, id, limit, ORR_ANCHOR_MIDDLE), 4, 0);
    OrrRect head = orr_cut_top(&body, 36);
    OrrRect corner =
        orr_rect_centred(orr_cut_right(&head, ORR_UI_CONTROL), ORR_UI_CONTROL, ORR_UI_CONTROL);
    ui->dialog_closed = orr_ui_button(
        ui, "close", corner, (OrrButtonDef){.icon = ORR_ICON_CLOSE, .kind = ORR_BUTTON_QUIET});
    orr_ui_label(ui, head, (OrrLabel){.type = ORR_TYPE_TITLE}, title);
    orr_cut_top(&body, ORR_UI_GAP);
    return body;
}

bool orr_ui_dialog_end(OrrUi *ui, OrrRect rest)
{
    ORR_ASSERT(ui->layer == LAYER_DIALOG, "no dialog was begun");
    orr_cut_top(&rest, ORR_UI_GAP);
    orr_ui_card_end(ui, rest);
    orr_ui_set_layer(ui, ui->layer_under_dialog);
    return ui->dialog_closed || (!ui->menu.key && orr_ui_eat_key(ui, ORR_KEY_ESCAPE));
}
