/* The map as it will be on an event's date, with the event's card. The bodies are a function of
 * time, so looking changes nothing. Main thread only. */
#include "game/client/screens/almanac/almanac_view.h"
#include "game/rules/shadows.h"

enum { CARD_HEIGHT = 176, BUTTONS_WIDTH = 168, DISC_SIZE = 112 };

static const double PLAYS_IN_S = 16, GLOBE_RADII = 1.3;

static Place place_of(const AlmanacView *view, BodyId body)
{
    return place_at(PLACE_BODY, view->system, body);
}

/* What the camera follows. */
static BodyId subject_of(const AlmanacView *view)
{
    return view->shown.kind == SKY_SOLAR_ECLIPSE ? view->almanac.def.planet : view->shown.body;
}

/* How far the slider reaches either side of the event. */
static double reach_s(const AlmanacView *view)
{
    const SkyEvent *event = &view->shown;
    if (event->kind == SKY_SOLAR_ECLIPSE || event->kind == SKY_LUNAR_ECLIPSE)
        return 3.0 * ORR_HOUR;
    if (event->kind == SKY_TRANSIT)
        return 0.6 * event->duration_s + 600;
    return fmin(2 * event->distance_au * KM_PER_AU / event->speed_km_s, 180.0 * ORR_DAY);
}

static void trace_path(AlmanacView *view)
{
    const AlmanacDef *def = &view->almanac.def;
    const Body *planet = &def->system->bodies[def->planet];
    view->path_count = 0;
    for (int i = 0; i < PATH_POINTS && view->shown.kind == SKY_SOLAR_ECLIPSE; i++) {
        double time_s =
            view->shown.time_s + 0.7 * reach_s(view) * (2.0 * i / (PATH_POINTS - 1) - 1);
        Shadow shadow =
            shadow_cast(def->system, planet->parent, view->shown.body, def->planet, time_s);
        Footprint foot = shadow_footprint(&shadow, planet);
        GlobeAxes axes = globe_axes(planet, time_s);
        if (foot.miss == 0 && shadow.behind > 0)
            view->path[view->path_count++] = globe_fix(&axes, foot.offset);
    }
}

static void aim_camera(Screen *screen, const AlmanacView *view)
{
    const AlmanacDef *def = &view->almanac.def;
    const SkyEvent *event = &view->shown;
    BodyId subject = subject_of(view), star = def->system->bodies[def->planet].parent;
    OrrVec3 to_star = orr_vec3_sub(atlas_position(def->system, star, event->time_s),
                                   atlas_position(def->system, subject, event->time_s));
    if (event->type != ECLIPSE_NONE) {
        map_focus(screen->map, place_of(view, subject),
                  GLOBE_RADII * def->system->bodies[subject].radius_km / KM_PER_AU);
        map_look_from(screen->map, to_star);
    } else if (event->kind == SKY_APPROACH) {
        map_focus(screen->map, place_of(view, def->planet), 1.6 * event->distance_au);
        map_set_angles(screen->map, 0, 0);
    } else {
        double planet_au =
            orr_vec3_length(body_offset(&def->system->bodies[def->planet], event->time_s));
        map_focus(screen->map, place_of(view, star),
                  1.2 * fmax(orr_vec3_length(to_star), planet_au));
        map_set_angles(screen->map, 0, 0);
    }
    map_settle(screen->map);
}

void almanac_show(Screen *screen, const SkyEvent *event)
{
    AlmanacView *view = screen->state;
    if (!view->has_camera)
        view->players_view = map_view(screen->map);
    view->has_camera = view->has_shown = true;
    view->shown = *event;
    view->offset_s = 0;
    view->is_playing = false;
    trace_path(view);
    aim_camera(screen, view);
    view->own_view = map_view(screen->map);
    screen_animate(screen);
}

void almanac_return_camera(Screen *screen)
{
    AlmanacView *view = screen->state;
    if (!view->has_camera)
        return;
    view->has_camera = false;
    const MapView *old = &view->players_view, now = map_view(screen->map);
    /* The player may be leaving by going to some place, which has aimed it already. */
    if (place_equal(now.focus, view->own_view.focus) && now.view_au == view->own_view.view_au)
        map_focus(screen->map,
                  old->focus.kind != PLACE_NONE ? old->focus
                                                : place_at(PLACE_SYSTEM, old->system, 0),
                  old->view_au);
    map_set_angles(screen->map, old->tilt_rad, old->turn_rad);
    map_settle(screen->map);
}

/* The star as it is seen from the planet, with what stands before it. */
static void draw_disc(Screen *screen, const AlmanacView *view, OrrRect rect)
{
    OrrGfx *gfx = screen->gfx;
    SkyDisc disc =
        almanac_disc(&view->almanac.def, &view->shown, view->shown.time_s + view->offset_s);
    bool is_transit = view->shown.kind == SKY_TRANSIT;
    float radius = rect.width * (is_transit ? 0.43f : 0.27f);
    OrrVec2 middle = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    OrrColour sky = orr_rgb(0x05070c);
    orr_draw_rect(gfx, rect, 4, sky);
    orr_gfx_push_clip(gfx, rect);
    if (hypot(disc.x, disc.y) <= disc.radius - 1)
        orr_draw_glow(gfx, middle, 1.85f * radius, orr_rgb(0xe4ecff));
    orr_draw_circle(gfx, middle, radius, orr_fade(orr_rgb(0xffd98a), disc.is_by_day ? 1 : 0.25f));
    if (hypot(disc.x, disc.y) < 2 + disc.radius)
        orr_draw_circle(
            gfx, (OrrVec2){middle.x + radius * (float)disc.x, middle.y - radius * (float)disc.y},
            fmaxf(radius * (float)disc.radius, 1.5f), sky);
    orr_gfx_pop_clip(gfx);
    if (piece_tip_over(screen, rect))
        orr_ui_tip(screen->ui, say(screen, is_transit       ? "almanac.disc.transit"
                                           : disc.is_by_day ? "almanac.disc.eclipse"
                                                            : "almanac.disc.night"));
}

static void draw_slider(Screen *screen, AlmanacView *view, OrrRect row)
{
    double reach = reach_s(view);
    if (piece_icon_button(screen, "play", pane_left(&row, ORR_UI_CONTROL),
                          view->is_playing ? ORR_ICON_PAUSE : ORR_ICON_PLAY, "almanac.play",
                          false)) {
        view->is_playing = !view->is_playing;
        if (view->is_playing && (view->offset_s == 0 || view->offset_s >= reach))
            view->offset_s = -reach;
    }
    if (piece_icon_button(screen, "greatest", pane_right(&row, ORR_UI_CONTROL), ORR_ICON_TARGET,
                          "almanac.greatest", false))
        almanac_show(screen, &view->shown);
    orr_ui_label(screen->ui, pane_right(&row, 128), LABEL_FIGURE,
                 units_date_time(screen, llround(view->shown.time_s + view->offset_s)));
    if (orr_ui_slider(screen->ui, "time", row, (OrrRange){.least = -reach, .most = reach},
                      &view->offset_s)) {
        view->is_playing = false;
        screen_animate(screen);
    }
    if (view->is_playing) {
        view->offset_s += fmin(screen->elapsed_s, 0.1) * 2 * reach / PLAYS_IN_S;
        view->offset_s = fmin(view->offset_s, reach);
        view->is_playing = view->offset_s < reach;
        screen_animate(screen);
    }
}

static bool has_alarm(const Snapshot *snapshot, OrrTime date)
{
    for (uint32_t i = 0; i < snapshot->alarm_count; i++)
        if (snapshot->alarms[i].date == date)
            return true;
    return false;
}

static void draw_buttons(Screen *screen, AlmanacView *view, OrrRect column)
{
    OrrUi *ui = screen->ui;
    OrrTime date = llround(view->shown.time_s);
    bool is_set = has_alarm(screen->snapshot, date);
    bool is_late =
        !is_set && date < screen->snapshot->date + screen->rules->campaign.fleets.spool_up_s;
    Command alarm = {.kind = COMMAND_ALARM, .with.alarm = {.date = date, .on = !is_set}};
    words_copy_cut(alarm.with.alarm.name, sizeof alarm.with.alarm.name,
                   almanac_title(screen, &view->shown));
    if (orr_ui_button(ui, "run", pane_top(&column, ORR_UI_CONTROL),
                      (OrrButtonDef){say(screen, "almanac.run"), ORR_ICON_PLAY, ORR_BUTTON_PRIMARY,
                                     .disabled = is_late})) {
        if (!is_set)
            screen_send(screen, &alarm);
        view->runs_until = date;
    }
    orr_ui_tip(ui, is_late ? say(screen, "almanac.too_late")
                           : say(screen, "almanac.run.tip", "time",
                                 units_duration(screen, (double)(date - screen->snapshot->date))));
    if (orr_ui_button(ui, "alarm", pane_top(&column, ORR_UI_CONTROL),
                      (OrrButtonDef){say(screen, is_set ? "almanac.unset" : "almanac.set"),
                                     ICON_BELL, .selected = is_set, .disabled = is_late}))
        screen_send(screen, &alarm);
    orr_ui_tip(ui, say(screen, is_late ? "almanac.too_late" : "almanac.set.tip"));
    if (view->is_wide &&
        orr_ui_button(ui, "list", pane_top(&column, ORR_UI_CONTROL),
                      (OrrButtonDef){.label = say(screen, "almanac.list"), .icon = ORR_ICON_LEFT}))
        view->is_wide = false;
}

/* The clock starts only once the alarm is known to be set, since nothing else would stop it. */
static void run_when_set(Screen *screen, AlmanacView *view)
{
    if (!view->runs_until || !screen_is_up_to_date(screen))
        return;
    if (has_alarm(screen->snapshot, view->runs_until)) {
        almanac_return_camera(screen);
        screen_go_to(screen, place_of(view, subject_of(view)));
        screen_set_running(screen, true);
    }
    view->runs_until = 0;
}

static void draw_card(Screen *screen, AlmanacView *view, OrrRect rect)
{
    OrrUi *ui = screen->ui;
    const SkyEvent *event = &view->shown;
    OrrRect inside = orr_rect_inset(orr_ui_panel(ui, rect), 4, 4);
    draw_slider(screen, view, pane_bottom(&inside, ORR_UI_CONTROL));
    draw_buttons(screen, view, orr_cut_right(&inside, BUTTONS_WIDTH));
    orr_cut_right(&inside, 2 * ORR_UI_GAP);
    if ((event->kind == SKY_SOLAR_ECLIPSE || event->kind == SKY_TRANSIT) && inside.width > 360) {
        draw_disc(screen, view,
                  orr_rect_centred(orr_cut_left(&inside, DISC_SIZE), DISC_SIZE, DISC_SIZE));
        orr_cut_left(&inside, 2 * ORR_UI_GAP);
    }
    orr_ui_label(ui, orr_cut_top(&inside, ORR_UI_CONTROL), (OrrLabel){.type = ORR_TYPE_TITLE},
                 almanac_title(screen, event));
    orr_ui_label(ui, orr_cut_top(&inside, ORR_UI_ROW), (OrrLabel){.tone = ORR_TONE_ACCENT},
                 almanac_when(screen, event));
    orr_ui_tip(ui, say(screen, "almanac.date.tip"));
    almanac_list_facts(screen, &inside, event);
}

static void draw_path(Screen *screen, const AlmanacView *view, double time_s)
{
    const AlmanacDef *def = &view->almanac.def;
    GlobeAxes axes = globe_axes(&def->system->bodies[def->planet], time_s);
    OrrVec3 points[PATH_POINTS];
    for (uint32_t i = 0; i < view->path_count; i++)
        points[i] = globe_unfix(&axes, view->path[i]);
    map_draw_ground_track(screen->map, def->planet, points, view->path_count,
                          orr_fade(orr_rgb(0xffd98a), 0.8f));
}

void almanac_draw_preview(Screen *screen, OrrRect area, OrrRect list)
{
    AlmanacView *view = screen->state;
    if (!view->has_camera)
        almanac_show(screen, &view->shown);
    OrrRect card = orr_rect_centred(orr_cut_bottom(&area, CARD_HEIGHT), 760, CARD_HEIGHT);
    const OrrRect covered[] = {card, list};
    double time_s = view->shown.time_s + view->offset_s;
    map_steer(screen->map, screen->input, !orr_ui_has_mouse(screen->ui));
    screen_draw_sky(screen, (MapFrame){.time_s = time_s,
                                       .viewport = area,
                                       .covered = covered,
                                       .covered_count = ORR_COUNT(covered),
                                       .selected = view->shown.type == ECLIPSE_NONE
                                                       ? place_of(view, view->shown.body)
                                                       : (Place){0}});
    view->own_view = map_view(screen->map);
    if (view->own_view.system == view->system)
        draw_path(screen, view, time_s);
    orr_ui_label(
        screen->ui, orr_rect_inset(orr_cut_top(&area, ORR_UI_CONTROL), ORR_UI_GAP, 0),
        (OrrLabel){.type = ORR_TYPE_CAPTION, .tone = ORR_TONE_ACCENT, .icon = ORR_ICON_CLOCK},
        say(screen, "almanac.preview"));
    orr_gfx_begin_panel(screen->gfx, card, orr_ui_theme(screen->ui)->panel);
    draw_card(screen, view, card);
    orr_gfx_end_panel(screen->gfx);
    run_when_set(screen, view);
}
