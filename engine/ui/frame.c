/* The life of the toolkit, and the start and end of each frame: who has the mouse, the wheel and
 * the focus. Main thread only. */
#include "engine/ui/state.h"
#include "engine/ui/table_order.h"

#include <linebreak.h>

OrrUi *orr_ui_create(OrrGfx *gfx, OrrWindow *window)
{
    init_linebreak(); /* without its index, libunibreak 1 is ten times slower on Japanese */
    OrrUi *ui = orr_alloc(1, sizeof *ui);
    ui->gfx = gfx;
    ui->window = window;
    ui->shown = &ui->frames[0];
    ui->latest = &ui->unseen;
    ui->tip.shown_at_s = -INFINITY;
    ui->theme = (OrrTheme){.ground = orr_rgb(0x06080c),
                           .panel = orr_rgb(0x0d1118),
                           .control = orr_rgb(0x181f2b),
                           .hover = orr_rgb(0x222c3c),
                           .line = orr_rgb(0x263041),
                           .text = orr_rgb(0xdfe6f0),
                           .dim = orr_rgb(0x8b97aa),
                           .accent = orr_rgb(0x5cc8ff),
                           .good = orr_rgb(0x74d99f),
                           .warning = orr_rgb(0xf2bd5c),
                           .bad = orr_rgb(0xff7a70),
                           .radius = 0};
    return ui;
}

void orr_ui_destroy(OrrUi *ui)
{
    if (!ui)
        return;
    for (size_t i = 0; i < ORR_COUNT(ui->frames); i++) {
        free(ui->frames[i].entries);
        free(ui->frames[i].stops);
        orr_arena_release(&ui->frames[i].text);
    }
    for (uint32_t i = 0; i < ui->memory_capacity; i++)
        if (ui->memories[i])
            orr_table_order_destroy(ui->memories[i]->order);
    free(ui->memories);
    orr_arena_release(&ui->memory_arena);
    free(ui);
}

OrrTheme *orr_ui_theme(OrrUi *ui)
{
    return &ui->theme;
}

static const Entry *topmost(const OrrUi *ui, WidgetFlag flag, uint32_t lowest_layer)
{
    const Entry *top = NULL;
    for (uint32_t i = 0; i < ui->shown->count; i++) {
        const Entry *entry = &ui->shown->entries[i];
        if ((entry->flags & flag) && entry->layer >= (top ? top->layer : lowest_layer) &&
            orr_rect_contains(entry->widget.rect, ui->mouse))
            top = entry;
    }
    return top;
}

static void move_focus(OrrUi *ui, WidgetKey to, bool shown)
{
    if (to != ui->focus) {
        ui->focus_left = ui->focus;
        memcpy(ui->editor.number_left, ui->editor.number, sizeof ui->editor.number);
    }
    ui->focus = to;
    ui->focus_is_shown = ui->focus_is_new = shown;
}

static void route_mouse(OrrUi *ui)
{
    const Entry *hot = ui->scene_is_held ? NULL : topmost(ui, TAKES_MOUSE, 0);
    ui->hot = hot ? hot->key : 0;
    ui->hot_layer = hot ? hot->layer : 0;
    const Entry *wheeled = hot ? topmost(ui, TAKES_WHEEL, hot->layer) : NULL;
    ui->wheeled = wheeled ? wheeled->key : 0;

    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        ui->scene_is_held |= !hot && ui->input.mouse[button].pressed;
    if (ui->input.mouse[ORR_MOUSE_LEFT].pressed) {
        ui->held = ui->hot;
        move_focus(ui, hot && (hot->flags & FOCUSED_BY_CLICK) ? hot->key : 0, false);
    }
}

/* Under a dialog, only the dialog's own widgets are stops. */
static void tab_to_next(OrrUi *ui, bool backwards)
{
    const Frame *frame = ui->shown;
    uint32_t count = frame->stop_count, at = backwards ? 0 : count - 1;
    for (uint32_t i = 0; i < count; i++)
        if (frame->stops[i].key == ui->focus)
            at = i;
    for (uint32_t tried = 0; tried < count; tried++) {
        at = (at + (backwards ? count - 1 : 1)) % count;
        if (!frame->has_dialog || frame->stops[at].layer == LAYER_DIALOG) {
            move_focus(ui, frame->stops[at].key, true);
            return;
        }
    }
}

static void route_keys(OrrUi *ui)
{
    if (ui->shown->has_menu)
        return;
    if (ui->shown->stop_count && !ui->input.alt && orr_ui_eat_key(ui, ORR_KEY_TAB))
        tab_to_next(ui, ui->input.shift);
    bool holds_focus = ui->focus && (ui->focus_is_shown || ui->shown->is_typing);
    if (holds_focus && !ui->shown->has_dialog && orr_ui_eat_key(ui, ORR_KEY_ESCAPE))
        ui->focus = 0;
}

OrrRect orr_ui_begin(OrrUi *ui, const OrrInput *input, double now_s)
{
    ORR_ASSERT(!ui->building, "the last frame was not ended");
    Frame *frame = ui->shown == &ui->frames[0] ? &ui->frames[1] : &ui->frames[0];
    frame->count = frame->stop_count = 0;
    frame->has_dialog = frame->has_menu = frame->is_typing = false;
    orr_arena_reset(&frame->text);
    ui->building = frame;

    float scale = orr_gfx_scale(ui->gfx);
    OrrVec2 size = orr_gfx_size(ui->gfx);
    ui->input = *input;
    ui->mouse = (OrrVec2){input->mouse_x / scale, input->mouse_y / scale};
    ui->canvas = (OrrRect){0, 0, size.x, size.y};
    ui->now_s = now_s;
    ui->latest = &ui->unseen;
    ui->cursor = ORR_CURSOR_ARROW;
    ui->focus_left = 0;
    ui->animating = input->active;
    ui->focus_was_seen = ui->focus_was_given = false;
    ui->layer = LAYER_BASE;
    ui->layer_of_scene = orr_gfx_set_layer(ui->gfx, LAYER_BASE);

    route_mouse(ui);
    route_keys(ui);
    orr_ui_tip_begin_frame(ui);
    return ui->canvas;
}

void orr_ui_end(OrrUi *ui)
{
    ORR_ASSERT(ui->building, "no frame was begun");
    ORR_ASSERT(ui->depth == 0, "the scope %s was not closed", ui->path);
    ORR_ASSERT(ui->layer == LAYER_BASE, "orr_ui_float_begin has no orr_ui_float_end");
    orr_ui_tip_end_frame(ui);
    orr_gfx_set_layer(ui->gfx, ui->layer_of_scene);

    const OrrButton *mouse = ui->input.mouse;
    if (!mouse[ORR_MOUSE_LEFT].down)
        ui->held = 0;
    ui->scene_is_held &=
        mouse[ORR_MOUSE_LEFT].down || mouse[ORR_MOUSE_RIGHT].down || mouse[ORR_MOUSE_MIDDLE].down;
    if (!ui->focus_was_seen && !ui->focus_was_given)
        ui->focus = 0;
    if (ui->editor.key != ui->focus)
        ui->editor.key = 0;
    if (!ui->building->has_menu && !ui->menu.is_new)
        ui->menu.key = 0;
    ui->menu.is_new = false;
    if (ui->window && ui->cursor != ui->shown_cursor)
        orr_window_set_cursor(ui->window, ui->cursor);
    if (ui->window)
        orr_window_set_typing(ui->window, ui->building->is_typing ? &ui->building->caret : NULL);
    ui->shown_cursor = ui->cursor;
    ui->shown = ui->building;
    ui->building = NULL;
}

bool orr_ui_is_animating(const OrrUi *ui)
{
    return ui->animating;
}

void orr_ui_set_layer(OrrUi *ui, uint32_t layer)
{
    ui->layer = layer;
    orr_gfx_set_layer(ui->gfx, layer);
}

void orr_ui_float_begin(OrrUi *ui)
{
    ORR_ASSERT(ui->layer == LAYER_BASE, "floats do not nest, in each other or in a dialog");
    orr_ui_set_layer(ui, LAYER_FLOAT);
}

void orr_ui_float_end(OrrUi *ui)
{
    ORR_ASSERT(ui->layer == LAYER_FLOAT, "no float was begun");
    orr_ui_set_layer(ui, LAYER_BASE);
}

OrrVec2 orr_ui_mouse(const OrrUi *ui)
{
    return ui->mouse;
}

bool orr_ui_has_mouse(const OrrUi *ui)
{
    return ui->hot || ui->held;
}

static bool keys_are_shut_out(const OrrUi *ui)
{
    return ui->menu.key || (ui->shown->has_dialog && ui->layer != LAYER_DIALOG);
}

bool orr_ui_has_keys(const OrrUi *ui)
{
    return keys_are_shut_out(ui) || (ui->shown->is_typing && ui->focus);
}

bool orr_ui_eat_key(OrrUi *ui, OrrKey key)
{
    OrrButton *button = &ui->input.keys[key];
    bool pressed = button->pressed || button->repeated;
    button->pressed = button->repeated = false;
    return pressed;
}

bool orr_ui_take_key(OrrUi *ui, OrrKey key)
{
    ORR_ASSERT(key < ORR_KEY_COUNT, "there is no key %u", key);
    bool no_use_in_text = key == ORR_KEY_UP || key == ORR_KEY_DOWN || key >= ORR_KEY_F1;
    if (!ui->input.keys[key].pressed ||
        (no_use_in_text ? keys_are_shut_out(ui) : orr_ui_has_keys(ui)))
        return false;
    /* A key that opens a text field must not also type in it. */
    ui->input.text[0] = '\0';
    return orr_ui_eat_key(ui, key);
}

void orr_ui_focus(OrrUi *ui, const char *id)
{
    move_focus(ui, orr_ui_key(ui, id), true);
    ui->focus_was_given = ui->animating = true;
}
