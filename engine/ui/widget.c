/* What every widget does: joins the frame's list, and learns what was done to it. Main thread. */
#include "engine/ui/state.h"

const char *orr_ui_keep_text(OrrUi *ui, const char *text)
{
    return has_text(text) ? orr_arena_text(&ui->building->text, text) : "";
}

static OrrRect overlap(OrrRect a, OrrRect b)
{
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (OrrRect){x, y, fminf(a.x + a.width, b.x + b.width) - x,
                     fminf(a.y + a.height, b.y + b.height) - y};
}

bool orr_ui_list(OrrUi *ui, const char *id, OrrRect rect, const char *text, uint32_t flags)
{
    ORR_ASSERT(ui->building, "a widget was called outside orr_ui_begin and orr_ui_end");
    OrrRect seen = overlap(rect, orr_gfx_clip(ui->gfx));
    ui->tip.at_once = ui->tip.on_subject = false;
    ui->latest = &ui->unseen;
    if (seen.width <= 0 || seen.height <= 0)
        return false;

    Frame *frame = ui->building;
    frame->entries = orr_grow(frame->entries, &frame->capacity, frame->count + 1, sizeof(Entry));
    ui->latest = &frame->entries[frame->count++];
    WidgetKey key = orr_ui_key(ui, id ? id : "");
    *ui->latest = (Entry){.widget = {.id = id ? orr_arena_join(&frame->text, ui->path, id, "") : "",
                                     .text = orr_ui_keep_text(ui, text),
                                     .rect = seen,
                                     .disabled = flags & IS_DISABLED,
                                     .selected = flags & IS_SELECTED,
                                     .focused = id && key == ui->focus},
                          .key = key,
                          .layer = ui->layer,
                          .flags = flags};
    ui->tip.on_subject = orr_rect_contains(seen, ui->mouse) && ui->layer >= ui->hot_layer &&
                         !ui->held && !ui->scene_is_held;
    return true;
}

bool orr_ui_latest_is_seen(const OrrUi *ui)
{
    return ui->latest != &ui->unseen;
}

/* Gives whether the widget has the focus. */
static bool offer_focus(OrrUi *ui, WidgetKey key, OrrRect rect)
{
    Frame *frame = ui->building;
    frame->stops =
        orr_grow(frame->stops, &frame->stop_capacity, frame->stop_count + 1, sizeof(TabStop));
    frame->stops[frame->stop_count++] = (TabStop){key, ui->layer};
    if (ui->focus != key || (ui->shown->has_dialog && ui->layer < LAYER_DIALOG))
        return false;
    if (ui->focus_is_new && ui->scroll_count)
        orr_ui_scroll_to(ui, rect);
    ui->focus_is_new = false;
    ui->focus_was_seen = true;
    return !ui->menu.key;
}

OrrTouch orr_ui_touch(OrrUi *ui, const char *id, OrrRect rect, const char *text, uint32_t flags)
{
    ORR_ASSERT(has_text(id), "a widget in the scope \"%s\" has no id", ui->path);
    orr_ui_list(ui, id, rect, text, flags);
    OrrTouch touch = {0};
    if (flags & IS_DISABLED)
        return touch;

    WidgetKey key = orr_ui_key(ui, id);
    const OrrInput *input = &ui->input;
    OrrButton left = input->mouse[ORR_MOUSE_LEFT];
    touch.hovered = ui->hot == key && (!ui->held || ui->held == key);
    touch.held = ui->held == key;
    touch.clicked = touch.held && touch.hovered && left.released;
    touch.double_clicked = touch.hovered && left.pressed && input->clicks == 2;
    touch.right_clicked = touch.hovered && input->mouse[ORR_MOUSE_RIGHT].pressed;
    touch.wheel = touch.hovered ? input->wheel_y : 0;
    if (touch.held && !left.pressed) {
        float scale = orr_gfx_scale(ui->gfx);
        touch.drag = (OrrVec2){input->mouse_dx / scale, input->mouse_dy / scale};
    }
    if (flags & TAKES_FOCUS)
        touch.focused = offer_focus(ui, key, rect);
    if (touch.focused && !(flags & FOCUSED_BY_CLICK))
        touch.clicked |= orr_ui_eat_key(ui, ORR_KEY_ENTER);
    ui->click_count += touch.clicked && !(flags & IS_SILENT);
    return touch;
}

void orr_ui_draw_focus(OrrUi *ui, OrrRect rect, OrrTouch touch)
{
    if (touch.focused && ui->focus_is_shown)
        orr_draw_rect_outline(ui->gfx, rect, ui->theme.radius, 2, ui->theme.text);
}

OrrTouch orr_ui_area(OrrUi *ui, const char *id, OrrRect rect)
{
    OrrTouch touch = orr_ui_touch(ui, id, rect, NULL, CONTROL);
    orr_ui_draw_focus(ui, rect, touch);
    return touch;
}

uint32_t orr_ui_widget_count(const OrrUi *ui)
{
    return ui->shown->count;
}

const OrrWidget *orr_ui_widget(const OrrUi *ui, uint32_t index)
{
    ORR_ASSERT(index < ui->shown->count, "there is no widget %u among %u", index, ui->shown->count);
    return &ui->shown->entries[index].widget;
}

const OrrWidget *orr_ui_find(const OrrUi *ui, const char *id)
{
    for (uint32_t i = 0; i < ui->shown->count; i++)
        if (strcmp(ui->shown->entries[i].widget.id, id) == 0)
            return &ui->shown->entries[i].widget;
    return NULL;
}

uint32_t orr_ui_click_count(const OrrUi *ui)
{
    return ui->click_count;
}
