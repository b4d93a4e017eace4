/* Buttons, tick boxes, choices, sliders and the rows of lists. Main thread only. */
#include "engine/ui/state.h"

enum { BUTTON_MARGIN = 12, INDENT = 12 };

static uint32_t control_flags(bool selected, bool disabled)
{
    return CONTROL | (selected ? IS_SELECTED : 0u) | (disabled ? IS_DISABLED : 0u);
}

static OrrColour tinted(const OrrUi *ui, OrrColour colour, float share)
{
    return orr_colour_mix(ui->theme.panel, colour, share);
}

static OrrLabel button_style(OrrButtonDef def)
{
    return (OrrLabel){.type = def.kind == ORR_BUTTON_PRIMARY ? ORR_TYPE_STRONG : ORR_TYPE_BODY,
                      .align = ORR_ALIGN_CENTRE,
                      .icon = def.icon};
}

float orr_ui_button_width(OrrUi *ui, OrrButtonDef def)
{
    if (!has_text(def.label))
        return ORR_UI_CONTROL;
    return orr_ui_label_width(ui, button_style(def), def.label) + 2 * BUTTON_MARGIN;
}

/* Draws the ground, and gives the colour of the words. */
static OrrColour draw_button_ground(OrrUi *ui, OrrRect rect, OrrButtonDef def, OrrTouch touch)
{
    const OrrTheme *theme = &ui->theme;
    bool quiet = def.kind == ORR_BUTTON_QUIET;
    OrrColour ground = touch.hovered ? theme->hover : theme->control;
    OrrColour ink = def.kind == ORR_BUTTON_DANGER ? theme->bad
                    : quiet && !touch.hovered     ? theme->dim
                                                  : theme->text;
    if (def.disabled) {
        ground = tinted(ui, theme->control, 0.6f);
        ink = tinted(ui, theme->dim, 0.55f);
    } else if (def.kind == ORR_BUTTON_PRIMARY) {
        ground = orr_colour_mix(theme->accent, theme->text, touch.hovered ? 0.4f : 0);
        ink = theme->ground;
    } else if (def.selected) {
        ground = tinted(ui, theme->accent, touch.hovered ? 0.26f : 0.18f);
        ink = theme->accent;
    }
    if (touch.held && touch.hovered)
        ground = orr_colour_mix(ground, theme->ground, 0.3f);
    if (!quiet || touch.hovered || def.selected)
        orr_draw_rect(ui->gfx, rect, theme->radius, ground);
    /* The bar says "selected" to someone who cannot tell the colours apart. */
    if (def.selected)
        orr_draw_rect(ui->gfx, orr_cut_bottom(&rect, 2), 0, ink);
    return ink;
}

bool orr_ui_button(OrrUi *ui, const char *id, OrrRect rect, OrrButtonDef def)
{
    OrrTouch touch =
        orr_ui_touch(ui, id, rect, def.label, control_flags(def.selected, def.disabled));
    if (!orr_ui_latest_is_seen(ui))
        return touch.clicked;
    OrrLabel style = button_style(def);
    style.colour = draw_button_ground(ui, rect, def, touch);
    orr_ui_draw_label(ui, orr_rect_inset(rect, 2, 0), style, def.label);
    orr_ui_draw_focus(ui, rect, touch);
    return touch.clicked;
}

bool orr_ui_toggle(OrrUi *ui, const char *id, OrrRect rect, const char *label, bool *value)
{
    OrrTouch touch = orr_ui_touch(ui, id, rect, label, control_flags(*value, false));
    *value ^= touch.clicked;
    if (!orr_ui_latest_is_seen(ui))
        return touch.clicked;
    const OrrTheme *theme = &ui->theme;
    OrrRect box = orr_rect_centred(orr_cut_left(&rect, ICON_SIZE), ICON_SIZE, ICON_SIZE);
    if (*value) {
        orr_draw_rect(ui->gfx, box, theme->radius, theme->accent);
        orr_ui_icon(ui, orr_rect_inset(box, 1, 1), ORR_ICON_CHECK, theme->ground);
    } else {
        orr_draw_rect_outline(ui->gfx, box, theme->radius, 1,
                              touch.hovered ? theme->text : theme->dim);
    }
    orr_cut_left(&rect, ORR_UI_GAP);
    orr_ui_draw_label(ui, rect, (OrrLabel){0}, label);
    orr_ui_draw_focus(ui, orr_rect_inset(box, -2, -2), touch);
    return touch.clicked;
}

/* Each gets its own width and a share of what is left: all of it, or for tabs just a margin. */
static bool choose_in_row(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices,
                          uint32_t *chosen, OrrButtonKind kind)
{
    float spare = rect.width + 1;
    for (uint32_t i = 0; i < choices.count; i++)
        spare -= orr_ui_label_width(ui, (OrrLabel){0}, choices.labels[i]) + 1;
    float margin = spare / fmaxf(1, (float)choices.count);
    if (kind == ORR_BUTTON_QUIET)
        margin = fminf(margin, 2 * BUTTON_MARGIN);

    uint32_t before = *chosen;
    orr_ui_push_id(ui, id);
    OrrRect rest = rect;
    for (uint32_t i = 0; i < choices.count; i++) {
        char item[16];
        OrrButtonDef def = {.label = choices.labels[i], .kind = kind, .selected = i == before};
        float width = orr_ui_label_width(ui, (OrrLabel){0}, def.label) + margin;
        if (orr_ui_button(ui, orr_text_format(item, sizeof item, "%u", i),
                          orr_cut_left(&rest, width), def))
            *chosen = i;
        orr_cut_left(&rest, 1);
    }
    orr_ui_pop_id(ui);
    rect.width -= rest.width;
    orr_ui_list(ui, id, rect, before < choices.count ? choices.labels[before] : NULL, 0);
    return *chosen != before;
}

bool orr_ui_segments(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen)
{
    return choose_in_row(ui, id, rect, choices, chosen, ORR_BUTTON_PLAIN);
}

bool orr_ui_tabs(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen)
{
    orr_ui_draw_rule(ui, rect.x, rect.y + rect.height - 1, rect.width);
    return choose_in_row(ui, id, rect, choices, chosen, ORR_BUTTON_QUIET);
}

bool orr_ui_dropdown(OrrUi *ui, const char *id, OrrRect rect, OrrChoices choices, uint32_t *chosen)
{
    uint32_t before = *chosen;
    if (orr_ui_menu_is_open(ui, id)) {
        OrrMenuItem *items = orr_arena_alloc(&ui->building->text, choices.count, sizeof *items);
        for (uint32_t i = 0; i < choices.count; i++)
            items[i] = (OrrMenuItem){.label = choices.labels[i],
                                     .icon = i == before ? ORR_ICON_CHECK : NULL};
        uint32_t picked = orr_ui_menu(ui, id, items, choices.count);
        *chosen = picked == ORR_UI_NONE ? before : picked;
    }
    const char *label = *chosen < choices.count ? choices.labels[*chosen] : "";
    OrrButtonDef def = {.disabled = choices.count == 0};
    OrrTouch touch = orr_ui_touch(ui, id, rect, label, control_flags(false, def.disabled));
    if (touch.clicked)
        orr_ui_menu_open_at(ui, id, rect, *chosen);
    if (orr_ui_latest_is_seen(ui)) {
        OrrLabel style = {.colour = draw_button_ground(ui, rect, def, touch)};
        orr_ui_draw_focus(ui, rect, touch);
        orr_ui_icon(ui, orr_rect_inset(orr_cut_right(&rect, 22), 4, 0), ORR_ICON_DOWN,
                    ui->theme.dim);
        orr_cut_left(&rect, ORR_UI_GAP);
        orr_ui_draw_label(ui, rect, style, label);
    }
    return *chosen != before;
}

bool orr_ui_slider(OrrUi *ui, const char *id, OrrRect rect, OrrRange range, double *value)
{
    OrrRect words = orr_cut_right(&rect, has_text(range.text) ? 56 : 0);
    orr_ui_label(ui, words, (OrrLabel){.align = ORR_ALIGN_RIGHT}, range.text);
    OrrTouch touch = orr_ui_touch(ui, id, rect, range.text, CONTROL | FOCUSED_BY_CLICK);
    OrrRect track = orr_rect_centred(rect, rect.width - 14, 2);
    double before = *value, span = range.most - range.least, wanted = before;
    if (touch.held && track.width > 0)
        wanted = range.least + span * (ui->mouse.x - track.x) / track.width;
    if (touch.focused)
        wanted += (range.step > 0 ? range.step : span / 20) *
                  (orr_ui_eat_key(ui, ORR_KEY_RIGHT) - orr_ui_eat_key(ui, ORR_KEY_LEFT));
    if (wanted != before) {
        if (range.step > 0)
            wanted = range.least + round((wanted - range.least) / range.step) * range.step;
        *value = held_between(wanted, range.least, range.most);
    }
    orr_draw_rect(ui->gfx, track, 0, ui->theme.line);
    track.width *= (float)(span > 0 ? held_between((*value - range.least) / span, 0, 1) : 0);
    orr_draw_rect(ui->gfx, track, 0, ui->theme.accent);
    orr_draw_circle(ui->gfx, (OrrVec2){track.x + track.width, track.y + 1}, 6,
                    touch.hovered || touch.held ? ui->theme.text : ui->theme.accent);
    orr_ui_draw_focus(ui, rect, touch);
    return *value != before;
}

void orr_ui_draw_row_ground(OrrUi *ui, OrrRect rect, bool hovered, bool selected)
{
    if (selected) {
        orr_draw_rect(ui->gfx, rect, 0, tinted(ui, ui->theme.accent, hovered ? 0.22f : 0.15f));
        orr_draw_rect(ui->gfx, orr_cut_left(&rect, 2), 0, ui->theme.accent);
    } else if (hovered) {
        orr_draw_rect(ui->gfx, rect, 0, ui->theme.control);
    }
}

static void draw_row_words(OrrUi *ui, OrrRect rect, OrrRowDef def)
{
    if (def.icon) {
        orr_ui_icon(ui, orr_cut_left(&rect, ICON_SIZE), def.icon,
                    def.icon_colour.a ? def.icon_colour : ui->theme.dim);
        orr_cut_left(&rect, 6);
    }
    OrrLabel detail = {.type = ORR_TYPE_SMALL,
                       .tone = def.detail_tone ? def.detail_tone : ORR_TONE_DIM};
    if (has_text(def.detail) && rect.height >= 36) {
        rect = orr_rect_centred(rect, rect.width, 32);
        orr_ui_draw_label(ui, orr_cut_bottom(&rect, 16), detail, def.detail);
    } else if (has_text(def.detail)) {
        float left = fmaxf(rect.width / 2, rect.width - ORR_UI_GAP -
                                               orr_ui_label_width(ui, (OrrLabel){0}, def.label));
        float width = fminf(orr_ui_label_width(ui, detail, def.detail), left);
        orr_ui_draw_label(ui, orr_cut_right(&rect, width), detail, def.detail);
        orr_cut_right(&rect, ORR_UI_GAP);
    }
    orr_ui_draw_label(ui, rect, (OrrLabel){.tone = def.tone}, def.label);
}

/* The arrow is listed after its row so that it is on top, but the row stays the latest widget. */
static bool fold(OrrUi *ui, const char *id, OrrRect rect, OrrRowDef def, OrrTouch row)
{
    Memory *memory = orr_ui_memory(ui, orr_ui_key(ui, id));
    bool on_subject = ui->tip.on_subject, open = def.starts_open != memory->toggled;
    orr_ui_push_id(ui, id);
    OrrTouch touch = orr_ui_touch(ui, "fold", rect, NULL, TAKES_MOUSE | (open ? IS_SELECTED : 0u));
    orr_ui_pop_id(ui);
    ui->tip.on_subject = on_subject;
    if (touch.clicked || (def.folds_on_click && row.clicked) ||
        (row.focused && orr_ui_eat_key(ui, open ? ORR_KEY_LEFT : ORR_KEY_RIGHT))) {
        memory->toggled = !memory->toggled;
        open = !open;
    }
    orr_ui_icon(ui, orr_rect_centred(rect, 12, 12), open ? ORR_ICON_DOWN : ORR_ICON_RIGHT,
                touch.hovered ? ui->theme.text : ui->theme.dim);
    return open;
}

OrrRow orr_ui_row(OrrUi *ui, const char *id, OrrRect rect, OrrRowDef def)
{
    OrrRow row = {.touch =
                      orr_ui_touch(ui, id, rect, def.label, control_flags(def.selected, false))};
    OrrRect words = orr_rect_inset(rect, def.branch ? 0 : 6, 0);
    orr_cut_left(&words, (float)(def.depth * INDENT));
    OrrRect arrow = orr_cut_left(&words, def.branch ? 18 : 0);
    orr_cut_right(&words, def.branch ? 6 : 0);
    if (orr_ui_latest_is_seen(ui)) {
        orr_ui_draw_row_ground(ui, rect, row.touch.hovered, def.selected);
        draw_row_words(ui, words, def);
        orr_ui_draw_focus(ui, rect, row.touch);
    }
    if (def.branch)
        row.open = fold(ui, id, arrow, def, row.touch);
    return row;
}
