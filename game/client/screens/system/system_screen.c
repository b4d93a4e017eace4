/* The system map, with the cards that lie over it. Main thread only. */
#include "game/client/hud/hud.h"

enum { LEFT_WIDTH = 264, RIGHT_WIDTH = 288 };
enum { SCALE_BAR_HEIGHT = 36, ATTENTION_LEAST = 112 };
#define ATTENTION_SHARE 0.47f
#define ZOOM_STEP 2.0

void hud_aim(Screen *screen, Hud *hud, Place target, bool right_clicked)
{
    OrrUi *ui = screen->ui;
    const Fleet *fleet = screen_selected_fleet(screen);
    if (!fleet && right_clicked)
        screen_notify(screen, ORR_TONE_PLAIN, say(screen, "hud.select_a_fleet"));
    if (!fleet || (place_equal(target, screen->selected) && !right_clicked))
        return;
    Order order;
    bool queued = screen->input->shift;
    if (screen->input->control || !screen_obvious_order(screen, fleet, target, queued, &order)) {
        if (right_clicked)
            screen_offer_orders(screen, fleet->id, target);
        else if (target.kind != PLACE_SPACE)
            orr_ui_tip(ui, say(screen, "hud.aim.menu", "fleet", fleet->name.text));
        return;
    }
    if (right_clicked)
        screen_order(screen, fleet->id, &order, queued);
    Voyage voyage = voyage_forecast(screen->snapshot, fleet, &order, queued);
    if (!queued)
        hud->preview = (MapPreview){fleet->id, voyage.first_stop, voyage.refusal != REASON_NONE};
    orr_ui_tip_title(ui, say(screen, queued ? "hud.aim.queued" : "hud.aim", "order",
                             words_order(screen, &order, fleet->system)));
    screen_tip_order(screen, fleet, &order, queued);
    orr_ui_tip_total(ui, say(screen, "hud.aim.keys"), "");
}

static void use_mouse(Screen *screen, Hud *hud)
{
    OrrUi *ui = screen->ui;
    bool is_free = !orr_ui_has_mouse(ui);
    MapGesture gesture = map_steer(screen->map, screen->input, is_free);
    if (!is_free || gesture.dragging)
        return;
    OrrVec2 mouse = orr_ui_mouse(ui);
    Place under = map_pick(screen->map, mouse, (Place){0});
    if (gesture.double_clicked && under.kind != PLACE_SPACE) {
        screen_go_to(screen, under);
    } else if (gesture.clicked) {
        Place picked = map_pick(screen->map, mouse, screen->selected);
        screen_select(screen, picked.kind == PLACE_SPACE ? (Place){0} : picked);
    }
    /* A fleet is not its own target: look past it, to whatever it is parked at. */
    if (screen_selected_fleet(screen) && place_equal(under, screen->selected))
        under = map_pick(screen->map, mouse, under);
    if (under.kind != PLACE_SPACE)
        hud->hovered = under;
    orr_ui_tip_here(ui);
    hud_aim(screen, hud, under, gesture.right_clicked);
}

static void toggle_tilt(Screen *screen)
{
    map_set_angles(screen->map, map_view(screen->map).tilt_rad > 0 ? 0 : MAP_TILT_RAD, 0);
}

static void use_keys(Screen *screen)
{
    if (keys_take(screen, ACTION_ZOOM_IN))
        map_zoom(screen->map, ZOOM_STEP);
    if (keys_take(screen, ACTION_ZOOM_OUT))
        map_zoom(screen->map, 1 / ZOOM_STEP);
    if (keys_take(screen, ACTION_TILT))
        toggle_tilt(screen);
    if (orr_ui_take_key(screen->ui, ORR_KEY_ESCAPE)) {
        if (screen->selected.kind == PLACE_NONE)
            screen_open(screen, "menu");
        screen_select(screen, (Place){0});
    }
    OrrVec2 by = keys_pan(screen);
    if (by.x != 0 || by.y != 0)
        map_pan(screen->map, by);
}

static void choose_system(Screen *screen, OrrRect rect)
{
    const Snapshot *snapshot = screen->snapshot;
    const char **names = orr_arena_alloc(&screen->scratch, snapshot->system_count, sizeof *names);
    uint32_t chosen = ORR_UI_NONE;
    for (uint32_t i = 0; i < snapshot->system_count; i++) {
        names[i] = name_of_system(screen, snapshot->systems[i].id);
        chosen = snapshot->systems[i].id == map_view(screen->map).system ? i : chosen;
    }
    if (orr_ui_dropdown(screen->ui, "star", rect, (OrrChoices){names, snapshot->system_count},
                        &chosen))
        map_focus(screen->map, place_at(PLACE_SYSTEM, snapshot->systems[chosen].id, 0), 0);
    orr_ui_tip(screen->ui, say(screen, "hud.star.tip"));
}

static bool tool(Screen *screen, OrrRect *bar, const char *id, OrrIcon icon, bool selected)
{
    bool clicked =
        orr_ui_button(screen->ui, id, orr_cut_left(bar, ORR_UI_CONTROL),
                      (OrrButtonDef){.icon = icon, .kind = ORR_BUTTON_QUIET, .selected = selected});
    if (orr_ui_tip_wanted(screen->ui))
        orr_ui_tip(screen->ui, say_name(screen, "hud.tool", id));
    return clicked;
}

static OrrRect draw_tools(Screen *screen, OrrRect limit)
{
    Settings *settings = &screen->settings;
    OrrRect rect = orr_rect_centred(orr_cut_top(&limit, ORR_UI_CONTROL + 2),
                                    160 + 8 * ORR_UI_CONTROL + 2, limit.height);
    OrrRect bar = orr_rect_inset(rect, 1, 1);
    SystemId system = map_view(screen->map).system;
    orr_gfx_begin_panel(screen->gfx, rect, orr_ui_theme(screen->ui)->panel);
    orr_ui_panel(screen->ui, rect);
    choose_system(screen, orr_cut_left(&bar, 160));
    if (keys_button(screen, orr_cut_left(&bar, ORR_UI_CONTROL), ORR_ICON_MINUS, ACTION_ZOOM_OUT,
                    false))
        map_zoom(screen->map, 1 / ZOOM_STEP);
    if (keys_button(screen, orr_cut_left(&bar, ORR_UI_CONTROL), ORR_ICON_PLUS, ACTION_ZOOM_IN,
                    false))
        map_zoom(screen->map, ZOOM_STEP);
    if (tool(screen, &bar, "inner", ICON_STAR, false))
        map_focus(screen->map, place_at(PLACE_SYSTEM, system, 0), 0);
    if (tool(screen, &bar, "points", ICON_JUMP, false))
        screen_show_points(screen, system);
    if (keys_button(screen, orr_cut_left(&bar, ORR_UI_CONTROL), ICON_TILT, ACTION_TILT,
                    map_view(screen->map).tilt_rad > 0))
        toggle_tilt(screen);
    settings->show_labels ^= tool(screen, &bar, "labels", ICON_LABEL, settings->show_labels);
    settings->show_orbits ^= tool(screen, &bar, "orbits", ICON_ORBIT, settings->show_orbits);
    settings->show_sensors ^= tool(screen, &bar, "sensors", ICON_SENSOR, settings->show_sensors);
    orr_gfx_end_panel(screen->gfx);
    return rect;
}

static float with_gap(OrrRect taken)
{
    return taken.height > 0 ? taken.height + ORR_UI_GAP : 0;
}

static void draw_cards(Screen *screen, Hud *hud, OrrRect area)
{
    OrrRect left = orr_cut_left(&area, LEFT_WIDTH), right = orr_cut_right(&area, RIGHT_WIDTH);
    hud->covered[CARD_CHECKLIST] =
        checklist_draw(screen, (OrrRect){left.x, left.y, left.width, left.height * 0.62f});
    orr_cut_top(&left, with_gap(hud->covered[CARD_CHECKLIST]));
    hud->covered[CARD_OBJECTIVES] =
        objectives_draw(screen, (OrrRect){left.x, left.y, left.width, left.height * 0.62f});
    orr_cut_top(&left, with_gap(hud->covered[CARD_OBJECTIVES]));
    hud->covered[CARD_OUTLINER] = outliner_draw(screen, hud, left);

    /* The map's scale bar is in the corner. The selection leaves the list at least a few lines. */
    orr_cut_bottom(&right, SCALE_BAR_HEIGHT);
    hud->covered[CARD_BATTLE] = battle_draw(screen, hud, right);
    orr_cut_top(&right, with_gap(hud->covered[CARD_BATTLE]));
    OrrRect upper = right;
    orr_cut_bottom(&upper,
                   hud->covered[CARD_ATTENTION].height > 0 ? ATTENTION_LEAST + ORR_UI_GAP : 0);
    hud->covered[CARD_SELECTION] = selection_draw(screen, upper);
    orr_cut_top(&right, with_gap(hud->covered[CARD_SELECTION]));
    hud->covered[CARD_ATTENTION] =
        attention_draw(screen, hud, orr_cut_bottom(&right, floorf(area.height * ATTENTION_SHARE)));
    hud->covered[CARD_TOOLS] = draw_tools(screen, area);
    hud->covered[CARD_NOTICES] = screen->notices_drawn;
}

static void draw(Screen *screen, OrrRect area)
{
    Hud *hud = screen->state;
    const Settings *settings = &screen->settings;
    use_keys(screen);
    use_mouse(screen, hud);
    screen_draw_map(screen, (MapFrame){.viewport = orr_rect_inset(area, -ORR_UI_GAP, -ORR_UI_GAP),
                                       .covered = hud->covered,
                                       .covered_count = ORR_COUNT(hud->covered),
                                       .selected = screen->selected,
                                       .hovered = hud->hovered,
                                       .preview = hud->preview,
                                       .hide_labels = !settings->show_labels,
                                       .hide_orbits = !settings->show_orbits,
                                       .hide_sensors = !settings->show_sensors});
    /* The outliner sets these after the map is drawn, for the next frame. */
    hud->hovered = (Place){0};
    hud->preview = (MapPreview){0};
    draw_cards(screen, hud, area);
}

const ScreenDef system_screen = {.name = "system",
                                 .needs_game = true,
                                 .shows_map = true,
                                 .outlasts_journeys = true,
                                 .state_size = sizeof(Hud),
                                 .draw = draw};
