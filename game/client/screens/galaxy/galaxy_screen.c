/* The galaxy chart: its lens, what the mouse and keys do to it, its tools and its legend. Main
 * thread only. */
#include "game/client/screens/galaxy/galaxy.h"

enum { PANEL_WIDTH = 304, CLICK_SLOP = 4, NEIGHBOURHOOD = 30 };
#define LEAST_ZOOM 3.0f
#define MOST_ZOOM 160.0f
#define ZOOM_STEP 1.5f
#define EASING_S 0.07

static OrrVec2 middle_of(OrrRect rect)
{
    return (OrrVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* What is under `at` stays there. */
static void zoom_at(GalaxyChart *chart, OrrVec2 at, float factor)
{
    OrrVec2 middle = middle_of(chart->viewport);
    Lens *goal = &chart->goal;
    float zoom = fminf(MOST_ZOOM, fmaxf(LEAST_ZOOM, goal->zoom * factor));
    goal->centre.x += (at.x - middle.x) * (1 / goal->zoom - 1 / zoom);
    goal->centre.y += (at.y - middle.y) * (1 / goal->zoom - 1 / zoom);
    goal->zoom = zoom;
}

static void pan(GalaxyChart *chart, OrrVec2 by)
{
    if (by.x == 0 && by.y == 0)
        return;
    chart->lens.centre.x -= by.x / chart->lens.zoom;
    chart->lens.centre.y -= by.y / chart->lens.zoom;
    chart->goal = chart->lens;
}

/* The nearest stars and all that have been visited; with `everything`, every star. */
static void frame(Screen *screen, bool everything)
{
    GalaxyChart *chart = screen->state;
    OrrVec2 low = {0, 0}, high = {0, 0};
    for (SystemId id = 0; id < screen->atlas->system_count; id++) {
        if (!everything && id >= NEIGHBOURHOOD && !screen->snapshot->charts[id].visited)
            continue;
        OrrVec2 at = chart->pins[id].at;
        low = (OrrVec2){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (OrrVec2){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    float zoom = fminf((chart->viewport.width - 160) / fmaxf(12, high.x - low.x),
                       (chart->viewport.height - 152) / fmaxf(8, high.y - low.y));
    chart->goal = (Lens){{(low.x + high.x) / 2, (low.y + high.y) / 2}, fmaxf(LEAST_ZOOM, zoom)};
}

void galaxy_reveal(Screen *screen, SystemId system)
{
    GalaxyChart *chart = screen->state;
    chart->chosen = system;
    if (!orr_rect_contains(orr_rect_inset(chart->viewport, 40, 40), chart->spots[system]))
        chart->goal.centre = chart->pins[system].at;
    screen_animate(screen);
}

/* It is the zoom's inverse that eases with the centre, so that the point under the mouse holds. */
static void move_lens(Screen *screen)
{
    GalaxyChart *chart = screen->state;
    Lens *lens = &chart->lens, *goal = &chart->goal;
    OrrVec2 way = {goal->centre.x - lens->centre.x, goal->centre.y - lens->centre.y};
    float share = (float)(1 - exp(-fmin(screen->elapsed_s, 0.05) / EASING_S));
    if (hypotf(way.x, way.y) * goal->zoom < 0.5f && fabsf(lens->zoom / goal->zoom - 1) < 0.002f)
        share = 1;
    else
        screen_animate(screen);
    lens->centre = (OrrVec2){lens->centre.x + way.x * share, lens->centre.y + way.y * share};
    lens->zoom = 1 / (1 / lens->zoom + (1 / goal->zoom - 1 / lens->zoom) * share);

    OrrVec2 middle = middle_of(chart->viewport);
    const StarSystem *furthest = &screen->atlas->systems[screen->atlas->system_count - 1];
    chart->ring_ly = lens->zoom > 14 ? 5 : 10;
    chart->ring_count =
        (int)fmax(1, ceil(orr_vec3_length(furthest->position_pc) * LY_PER_PC / chart->ring_ly));
    for (SystemId id = 0; id < screen->atlas->system_count; id++) {
        OrrVec2 at = chart->pins[id].at;
        chart->spots[id] = (OrrVec2){middle.x + (at.x - lens->centre.x) * lens->zoom,
                                     middle.y + (at.y - lens->centre.y) * lens->zoom};
    }
}

/* Discs are sized against the greatest value, so the two always change together. */
static void show_overlay(Screen *screen, Overlay overlay)
{
    GalaxyChart *chart = screen->state;
    chart->overlay = overlay;
    chart->overlay_most = overlay >= OVERLAY_SUPPLY ? 1 : 0;
    for (SystemId id = 0; id < screen->atlas->system_count; id++)
        chart->overlay_most = fmax(chart->overlay_most, galaxy_overlay_value(screen, overlay, id));
}

static void use_keys(Screen *screen)
{
    GalaxyChart *chart = screen->state;
    if (keys_take(screen, ACTION_ZOOM_IN))
        zoom_at(chart, middle_of(chart->viewport), ZOOM_STEP);
    if (keys_take(screen, ACTION_ZOOM_OUT))
        zoom_at(chart, middle_of(chart->viewport), 1 / ZOOM_STEP);
    pan(chart, keys_pan(screen));
}

/* A drag or the wheel moves the chart, whatever it begins on. Gives true for a plain click. */
static bool steer(Screen *screen, OrrTouch touch)
{
    GalaxyChart *chart = screen->state;
    chart->dragged += hypotf(touch.drag.x, touch.drag.y);
    pan(chart, touch.drag);
    if (touch.wheel != 0)
        zoom_at(chart, orr_ui_mouse(screen->ui), powf(1.25f, touch.wheel));
    if (touch.held || touch.wheel != 0)
        screen_animate(screen);
    return touch.clicked && chart->dragged < CLICK_SLOP;
}

/* A right click gives the obvious order. Where there is none, or with Control, it offers all. */
static void aim(Screen *screen, Place target, bool right_clicked)
{
    const Fleet *fleet = screen_selected_fleet(screen);
    bool queued = screen->input->shift;
    Order order;
    if (!fleet) {
        if (right_clicked)
            screen_notify(screen, ORR_TONE_PLAIN, say(screen, "galaxy.select_a_fleet"));
    } else if (screen->input->control ||
               !screen_obvious_order(screen, fleet, target, queued, &order)) {
        if (right_clicked)
            screen_offer_orders(screen, fleet->id, target);
    } else if (right_clicked) {
        screen_order(screen, fleet->id, &order, queued);
    } else if (orr_ui_tip_wanted(screen->ui)) {
        orr_ui_tip_total(
            screen->ui,
            say(screen, "galaxy.aim", "order", words_order(screen, &order, fleet->system)), "");
        screen_tip_order(screen, fleet, &order, queued);
    }
}

/* The widget "kind.number" round a mark. Nothing is touched if it is out of sight. */
static OrrTouch touch_mark(Screen *screen, const char *kind, uint32_t number, OrrVec2 at,
                           float half)
{
    const GalaxyChart *chart = screen->state;
    if (!orr_rect_contains(chart->viewport, at))
        return (OrrTouch){0};
    return orr_ui_area(screen->ui, words_format(screen, "%s.%u", kind, number),
                       (OrrRect){at.x - half, at.y - half, 2 * half, 2 * half});
}

static void touch_stubs(Screen *screen, const SystemView *view)
{
    for (uint32_t i = 0; i < view->point_count; i++) {
        if (!galaxy_is_unexplored(&view->points[i]))
            continue;
        Place point = place_at(PLACE_POINT, view->id, i);
        OrrTouch touch = touch_mark(screen, "point", view->id * POINT_LIMIT + i,
                                    galaxy_stub_end(screen, view, i), 8);
        if (steer(screen, touch))
            galaxy_reveal(screen, view->id);
        if (!touch.hovered || touch.held)
            continue;
        orr_ui_tip_here(screen->ui);
        orr_ui_tip_title(screen->ui, name_of_place_from(screen, point, NO_SYSTEM));
        orr_ui_tip(screen->ui, say(screen, "galaxy.unexplored.tip"));
        aim(screen, point, touch.right_clicked);
    }
}

static void use_mouse(Screen *screen)
{
    GalaxyChart *chart = screen->state;
    if (!screen->input->mouse[ORR_MOUSE_LEFT].down &&
        !screen->input->mouse[ORR_MOUSE_LEFT].released)
        chart->dragged = 0;
    steer(screen, orr_ui_area(screen->ui, "chart", chart->viewport));
    chart->hovered = NO_SYSTEM;
    float half = fminf(16, fmaxf(5, chart->lens.zoom / 2));
    /* The furthest first, so that where stars crowd it is a near one that takes the mouse. */
    for (SystemId id = screen->atlas->system_count; id-- > 0;) {
        Place place = place_at(PLACE_SYSTEM, id, 0);
        OrrTouch touch = touch_mark(screen, "star", id, chart->spots[id], half);
        if (steer(screen, touch)) {
            chart->chosen = id;
            chart->tab = GALAXY_TAB_SYSTEM;
            screen_select(screen, screen_selected_fleet(screen) ? screen->selected : place);
        }
        if (touch.double_clicked)
            screen_go_to(screen, place);
        if (!touch.hovered || touch.held)
            continue;
        chart->hovered = id;
        orr_ui_tip_here(screen->ui);
        galaxy_tip(screen, id);
        aim(screen, place, touch.right_clicked);
    }
    for (uint32_t i = 0; i < screen->snapshot->system_count; i++)
        touch_stubs(screen, &screen->snapshot->systems[i]);
}

static OrrRect draw_tools(Screen *screen, OrrRect area)
{
    GalaxyChart *chart = screen->state;
    enum { MOST_SEGMENTS = 6 };
    uint32_t count = FIRST_MODDED_OVERLAY + screen->rules->overlay_count;
    const char **names = orr_arena_alloc(&screen->scratch, count, sizeof *names);
    for (Overlay each = 0; each < count; each++)
        names[each] = galaxy_overlay_name(screen, each);
    float width =
        count > MOST_SEGMENTS ? 200 : (float)count * (count > FIRST_MODDED_OVERLAY ? 84.0f : 70.0f);
    OrrRect rect = {area.x, area.y, width + 4 * ORR_UI_ROW + 8, ORR_UI_CONTROL + 2};
    OrrRect bar = orr_rect_inset(rect, 1, 1);
    orr_ui_panel(screen->ui, rect);
    uint32_t overlay = chart->overlay;
    (count > MOST_SEGMENTS ? orr_ui_dropdown : orr_ui_segments)(
        screen->ui, "overlay", orr_cut_left(&bar, width), (OrrChoices){names, count}, &overlay);
    if (overlay != chart->overlay)
        show_overlay(screen, overlay);
    orr_cut_right(&bar, 2);
    if (pane_icon_button(screen, "all", &bar, ICON_ORBIT, "galaxy.frame.all"))
        frame(screen, true);
    if (pane_icon_button(screen, "visited", &bar, ORR_ICON_TARGET, "galaxy.frame.known"))
        frame(screen, false);
    if (pane_icon_button(screen, "zoom_in", &bar, ORR_ICON_PLUS, "action.zoom_in"))
        zoom_at(chart, middle_of(chart->viewport), ZOOM_STEP);
    if (pane_icon_button(screen, "zoom_out", &bar, ORR_ICON_MINUS, "action.zoom_out"))
        zoom_at(chart, middle_of(chart->viewport), 1 / ZOOM_STEP);
    return rect;
}

/* Gives false if the row has no room for it. */
static bool draw_key_entry(Screen *screen, OrrRect *row, OrrIcon icon, OrrColour colour,
                           const char *text)
{
    OrrLabel style = {.type = ORR_TYPE_SMALL, .tone = ORR_TONE_DIM};
    float width = orr_ui_label_width(screen->ui, style, text);
    if (row->width < width + 16)
        return false;
    orr_ui_icon(screen->ui, orr_rect_inset(orr_cut_left(row, 16), 2, 0), icon, colour);
    orr_ui_label(screen->ui, pane_left(row, width), style, text);
    return true;
}

static void draw_key(Screen *screen, OrrRect row)
{
    static const struct {
        const char *name;
        OrrIcon icon;
        OrrTone tone;
    } marks[] = {{"colonies", ICON_COLONY, ORR_TONE_ACCENT},
                 {"fleets", ICON_SCOUT, ORR_TONE_ACCENT},
                 {"gate", ICON_GATE, ORR_TONE_PLAIN},
                 {"unexplored", ICON_JUMP, ORR_TONE_GOOD},
                 {"unsurveyed", ICON_UNSURVEYED, ORR_TONE_DIM}};
    for (size_t i = 0; i < ORR_COUNT(marks); i++)
        draw_key_entry(screen, &row, marks[i].icon, orr_ui_tone(screen->ui, marks[i].tone),
                       say_name(screen, "galaxy.key", marks[i].name));
}

static bool is_on_the_chart(const Screen *screen, EmpireId rival)
{
    return rival != screen_empire(screen) && snapshot_has_met(screen->snapshot, rival) &&
           !screen->snapshot->standings[rival].defeated;
}

static void draw_rivals_key(Screen *screen, OrrRect row)
{
    OrrColour plain = orr_ui_tone(screen->ui, ORR_TONE_DIM);
    draw_key_entry(screen, &row, ICON_BORDER, orr_ui_tone(screen->ui, ORR_TONE_BAD),
                   say(screen, "galaxy.key.trespass"));
    draw_key_entry(screen, &row, ICON_SENSOR, plain, say(screen, "galaxy.key.rival_ships"));
    for (EmpireId id = 0; id < screen->snapshot->empire.empire_count; id++)
        if (is_on_the_chart(screen, id) &&
            !draw_key_entry(screen, &row, symbol_of_empire(id), screen_empire_colour(screen, id),
                            name_of_empire(screen, id)))
            return;
}

static bool has_met_a_rival(const Screen *screen)
{
    for (EmpireId id = 0; id < screen->snapshot->empire.empire_count; id++)
        if (is_on_the_chart(screen, id))
            return true;
    return false;
}

/* Three discs, as on the chart, with their values; then what the overlay means. */
static void draw_scale(Screen *screen, OrrRect row)
{
    const GalaxyChart *chart = screen->state;
    OrrColour colour = galaxy_overlay_colour(screen, chart->overlay);
    OrrLabel style = {.type = ORR_TYPE_SMALL, .colour = colour};
    for (int step = 1;
         step <= 3 && chart->overlay_most > 0 && chart->overlay < FIRST_MODDED_OVERLAY; step++) {
        float share = (float)step / 3;
        OrrVec2 at = middle_of(orr_cut_left(&row, 8 + 24 * share));
        orr_draw_circle(screen->gfx, at, 12 * share, orr_fade(colour, 0.2f));
        orr_draw_circle_outline(screen->gfx, at, 12 * share, 1, orr_fade(colour, 0.6f));
        const char *text =
            galaxy_overlay_text(screen, chart->overlay, chart->overlay_most * share * share);
        orr_ui_label(screen->ui, pane_left(&row, orr_ui_label_width(screen->ui, style, text)),
                     style, text);
    }
    orr_cut_left(&row, ORR_UI_GAP);
    const char *about = galaxy_overlay_about(screen, chart->overlay);
    row = orr_rect_centred(row, row.width,
                           orr_ui_paragraph_height(screen->ui, row.width, style, about));
    piece_note(screen, &row, about);
}

static OrrRect draw_legend(Screen *screen, OrrRect area)
{
    enum { DISCS_WIDTH = 280 }; /* at most, with the panel's margins */
    const GalaxyChart *chart = screen->state;
    if (chart->overlay == OVERLAY_NONE) {
        bool has_rivals = has_met_a_rival(screen);
        OrrRect rect = orr_cut_bottom(&area, has_rivals ? 2 * ORR_UI_LINE : ORR_UI_LINE),
                rows = rect;
        orr_draw_rect(screen->gfx, orr_rect_inset(rect, -ORR_UI_GAP, -ORR_UI_GAP), 0,
                      orr_fade(orr_ui_theme(screen->ui)->ground, 0.8f));
        draw_key(screen, orr_cut_bottom(&rows, ORR_UI_LINE));
        if (has_rivals)
            draw_rivals_key(screen, rows);
        return rect;
    }
    const char *about = galaxy_overlay_about(screen, chart->overlay);
    float height = orr_ui_paragraph_height(screen->ui, area.width - DISCS_WIDTH, LABEL_NOTE, about);
    OrrRect rect = orr_cut_bottom(&area, fmaxf(ORR_UI_ROW, height) + 2 * ORR_UI_GAP);
    draw_scale(screen, orr_ui_panel(screen->ui, rect));
    return rect;
}

static void draw(Screen *screen, OrrRect area)
{
    GalaxyChart *chart = screen->state;
    OrrRect panel = pane_right(&area, PANEL_WIDTH);
    chart->viewport = orr_rect_inset(area, -ORR_UI_GAP, -ORR_UI_GAP);
    if (!chart->is_laid_out) {
        galaxy_pin_stars(screen->atlas, chart->pins);
        frame(screen, false);
        chart->lens = chart->goal;
        chart->hovered = NO_SYSTEM;
        chart->is_laid_out = true;
    }
    use_keys(screen);
    move_lens(screen);
    show_overlay(screen, chart->overlay);
    if (!chart->is_framed)
        galaxy_reveal(screen, chart->chosen);
    chart->is_framed = true;

    orr_gfx_push_clip(screen->gfx, chart->viewport);
    use_mouse(screen);
    galaxy_paint(screen);
    chart->covered[0] = draw_tools(screen, area);
    chart->covered[1] = draw_legend(screen, area);
    galaxy_draw_labels(screen);
    orr_gfx_pop_clip(screen->gfx);
    galaxy_draw_panel(screen, panel);
}

static void open(Screen *screen, Place place)
{
    GalaxyChart *chart = screen->state;
    const Fleet *fleet = screen_selected_fleet(screen);
    if (place.kind == PLACE_NONE)
        place = fleet ? place_of_fleet(fleet) : screen->selected;
    if (place.kind != PLACE_NONE && place.system < screen->atlas->system_count)
        chart->chosen = place.system;
    chart->is_framed = false;
}

const ScreenDef galaxy_screen = {.name = "galaxy",
                                 .needs_game = true,
                                 .outlasts_journeys = true,
                                 .state_size = sizeof(GalaxyChart),
                                 .draw = draw,
                                 .open = open};
