/* The one pop-up menu that can be open, for right clicks and drop-downs. Main thread only. */
#include "engine/ui/state.h"

enum { PADDING = 4, DETAIL_GAP = 24, ICON_COLUMN = ICON_SIZE + 6, ITEM_HEIGHT = ORR_UI_CONTROL };

void orr_ui_menu_open_at(OrrUi *ui, const char *id, OrrRect from, uint32_t highlighted)
{
    ui->menu = (Menu){orr_ui_key(ui, id), from, highlighted, .is_new = true, .reveals = true};
    ui->animating = true;
}

void orr_ui_menu_open(OrrUi *ui, const char *id)
{
    orr_ui_menu_open_at(ui, id, (OrrRect){ui->mouse.x + 2, ui->mouse.y, 0, 0}, ORR_UI_NONE);
}

bool orr_ui_menu_is_open(const OrrUi *ui, const char *id)
{
    return ui->menu.key == orr_ui_key(ui, id);
}

static OrrLabel label_style(const OrrMenuItem *item)
{
    return (OrrLabel){.type = item->heading ? ORR_TYPE_CAPTION : ORR_TYPE_BODY,
                      .tone = item->heading || item->disabled ? ORR_TONE_DIM : ORR_TONE_PLAIN};
}

static OrrLabel detail_style(const OrrMenuItem *item)
{
    return (OrrLabel){.type = ORR_TYPE_SMALL,
                      .tone = item->detail_tone ? item->detail_tone : ORR_TONE_DIM};
}

static OrrRect place(OrrUi *ui, const OrrMenuItem *items, uint32_t count, float indent)
{
    OrrRect from = ui->menu.from, canvas = ui->canvas;
    float width = 0, height = (float)(count * ITEM_HEIGHT + 2 * PADDING);
    for (uint32_t i = 0; i < count; i++) {
        float detail = orr_ui_label_width(ui, detail_style(&items[i]), items[i].detail);
        width = fmaxf(width, orr_ui_label_width(ui, label_style(&items[i]), items[i].label) +
                                 (detail > 0 ? detail + DETAIL_GAP : 0));
    }
    width += indent + 2 * (PADDING + ORR_UI_GAP) + SCROLLBAR_WIDTH;
    width = fminf(fmaxf(width, from.width), canvas.width);
    height = fminf(height, fminf(canvas.height, 16.5f * ITEM_HEIGHT));
    float y = from.y + from.height + 2;
    if (y + height > canvas.height)
        y = fmaxf(0, from.y - 2 - height);
    return (OrrRect){fminf(from.x, canvas.width - width), y, width, height};
}

static bool can_pick(const OrrMenuItem *item)
{
    return !item->disabled && !item->heading;
}

static void move_highlight(OrrUi *ui, const OrrMenuItem *items, uint32_t count)
{
    bool up = orr_ui_eat_key(ui, ORR_KEY_UP);
    if (!up && !orr_ui_eat_key(ui, ORR_KEY_DOWN))
        return;
    uint32_t at = ui->menu.highlighted < count ? ui->menu.highlighted : up ? 0 : count - 1;
    for (uint32_t tried = 0; tried < count; tried++) {
        at = (at + (up ? count - 1 : 1)) % count;
        if (can_pick(&items[at])) {
            ui->menu.highlighted = at;
            ui->menu.reveals = true;
            return;
        }
    }
}

static bool menu_item(OrrUi *ui, OrrRect rect, const OrrMenuItem *item, uint32_t index,
                      float indent)
{
    char id[16], words[512];
    orr_text_format(id, sizeof id, "%u", index);
    orr_text_format(words, sizeof words, "%s%s%s", item->label, has_text(item->detail) ? ": " : "",
                    item->detail ? item->detail : "");
    OrrTouch touch = orr_ui_touch(ui, item->id ? item->id : id, rect, words,
                                  TAKES_MOUSE | (can_pick(item) ? 0u : IS_DISABLED));
    if (touch.hovered && (ui->input.mouse_dx != 0 || ui->input.mouse_dy != 0))
        ui->menu.highlighted = index;
    bool highlighted = ui->menu.highlighted == index && can_pick(item);
    if (highlighted && ui->menu.reveals)
        orr_ui_scroll_to(ui, rect);
    if (orr_ui_latest_is_seen(ui)) {
        if (highlighted)
            orr_draw_rect(ui->gfx, rect, ui->theme.radius, ui->theme.line);
        rect = orr_rect_inset(rect, ORR_UI_GAP, 0);
        OrrRect icon = orr_cut_left(&rect, item->heading ? 0 : indent);
        orr_ui_icon(ui, orr_cut_left(&icon, ICON_SIZE), item->icon,
                    item->disabled ? ui->theme.dim : ui->theme.accent);
        float detail = orr_ui_label_width(ui, detail_style(item), item->detail);
        orr_ui_draw_label(ui, orr_cut_right(&rect, detail), detail_style(item), item->detail);
        orr_ui_draw_label(ui, rect, label_style(item), item->label);
    }
    return touch.clicked || (highlighted && orr_ui_eat_key(ui, ORR_KEY_ENTER));
}

uint32_t orr_ui_menu(OrrUi *ui, const char *id, const OrrMenuItem *items, uint32_t count)
{
    if (!orr_ui_menu_is_open(ui, id) || count == 0)
        return ORR_UI_NONE;
    float indent = 0;
    for (uint32_t i = 0; i < count; i++)
        indent = items[i].icon ? ICON_COLUMN : indent;
    uint32_t layer = ui->layer, picked = ORR_UI_NONE;
    orr_ui_set_layer(ui, LAYER_MENU);
    OrrRect rect = place(ui, items, count, indent);
    orr_ui_list(ui, NULL, ui->canvas, NULL, TAKES_MOUSE);
    orr_ui_draw_frame(ui, rect, ui->theme.control);
    move_highlight(ui, items, count);

    Memory *memory = orr_ui_memory(ui, ui->menu.key);
    memory->content_height = count * ITEM_HEIGHT;
    OrrRect column = orr_ui_scroll_unlisted(ui, id, orr_rect_inset(rect, PADDING, PADDING));
    for (uint32_t i = 0; i < count; i++)
        if (menu_item(ui, orr_cut_top(&column, ITEM_HEIGHT), &items[i], i, indent))
            picked = i;
    orr_ui_scroll_end(ui, column);
    orr_ui_set_layer(ui, layer);
    ui->menu.reveals = false;

    const OrrButton *mouse = ui->input.mouse;
    bool pressed = mouse[ORR_MOUSE_LEFT].pressed || mouse[ORR_MOUSE_RIGHT].pressed;
    bool outside = pressed && ui->hot_layer == LAYER_MENU && !orr_rect_contains(rect, ui->mouse);
    if (picked != ORR_UI_NONE || outside || orr_ui_eat_key(ui, ORR_KEY_ESCAPE))
        ui->menu.key = 0;
    ui->building->has_menu = ui->menu.key != 0;
    return picked;
}
