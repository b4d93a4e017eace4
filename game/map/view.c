/* What the camera follows, and how close it frames each kind of place. Main thread only. */
#include "game/map/state.h"

static const double CLOSEST_IN_SPACE_AU = 2000 / KM_PER_AU, WIDEST_START_AU = 12;
/* The view, in a body's radii: at the closest, for a portrait, and at most for its near moons. */
static const double CLOSEST_RADII = 0.6, PORTRAIT_RADII = 1.75, MOONS_RADII = 17;
/* A watched battle is framed afresh when its size has changed by about this share. */
static const double CLOSEST_BATTLE_AU = 60000 / KM_PER_AU, BATTLE_RADII = 3.5, REFIT_AFTER = 0.15;
/* Dragged this many half heights away, the focus is let go. */
static const double LOST_HALF_HEIGHTS = 6;

/* NULL unless the focus is a body of the atlas. */
static const Body *focused_body(const Map *map, Body *scratch)
{
    if (!map->atlas || map->focus.kind != PLACE_BODY)
        return NULL;
    const StarSystem *system = &map->atlas->systems[map->system];
    bool exists = map->focus.index < system->body_count + system->belt_body_count;
    return exists ? atlas_body(system, map->focus.index, scratch) : NULL;
}

double view_closest_au(const Map *map)
{
    Body scratch;
    const Body *body = focused_body(map, &scratch);
    return body ? CLOSEST_RADII * body->radius_km / KM_PER_AU : CLOSEST_IN_SPACE_AU;
}

/* Sol's is out to Mars and the main belt; a dim star keeps its planets far closer. */
static double inner_system_au(const StarSystem *system)
{
    double view_au = 0;
    uint32_t planets = 0;
    for (const Body *body = system->bodies; body < system->bodies + system->body_count; body++)
        if (body->parent == 0 && (body->kind == BODY_PLANET || body->kind == BODY_GIANT) &&
            planets++ < 4)
            view_au =
                fmax(view_au, 1.1 * body->orbit.periapsis * (1 + 2 * body->orbit.eccentricity));
    if (!planets)
        return 3;
    /* A belt just beyond them is worth drawing back for. */
    for (uint32_t i = 0; i < system->belt_count; i++) {
        if (!system->belts[i].count)
            continue;
        const float *axis = system->belt_bodies[system->belts[i].first].major_au;
        if (orr_vec3_length((OrrVec3){axis[0], axis[1], axis[2]}) < 2.2 * view_au)
            return fmin(1.45 * view_au, WIDEST_START_AU);
    }
    return fmin(view_au, WIDEST_START_AU);
}

static double framing_of_body(const Map *map, const Body *body)
{
    const StarSystem *system = &map->atlas->systems[map->system];
    double radius_au = body->radius_km / KM_PER_AU;
    double portrait_au = radius_au * fmax(PORTRAIT_RADII, 1.05 * globe_extent(body)),
           view_au = portrait_au;
    for (const Body *moon = system->bodies; moon < system->bodies + system->body_count; moon++)
        if (moon->parent == map->focus.index && moon->radius_km > 150 &&
            moon->orbit.periapsis < MOONS_RADII * radius_au)
            view_au = fmax(view_au, 0.7 * moon->orbit.periapsis);
    /* Framing it a second time goes in past the moons. */
    return map->camera.goal.view_au == view_au ? portrait_au : view_au;
}

MapView map_view(const Map *map)
{
    const Pose *goal = &map->camera.goal;
    return (MapView){map->system, map->focus, goal->view_au, goal->tilt_rad, goal->turn_rad};
}

static void enter_system(Map *map, SystemId system)
{
    map->system = system;
    map->camera.followed = map->camera.offset = (OrrVec3){0};
    map->camera.shift = (Spot){0};
    /* Arriving from a little way out tells the eye that this is somewhere else. */
    map->camera.pose.view_au = 2.5 * map->camera.goal.view_au;
}

void map_focus(Map *map, Place place, double view_au)
{
    if (!map->atlas || place.kind == PLACE_NONE ||
        (place.kind != PLACE_FLEET && place.system >= map->atlas->system_count))
        return;
    bool elsewhere = place.system != map->system && place.system < map->atlas->system_count;
    map->system = elsewhere ? place.system : map->system;
    map->focus = place.kind == PLACE_SYSTEM ? place_at(PLACE_BODY, place.system, 0) : place;
    map->focus_is_new = map->wants_light = true;
    map->wants_framing = map->watches_battle = false;
    /* A zoom that suited one place may show nothing of another system, or only part of a giant. */
    if (!(view_au > 0) && (place.kind == PLACE_SYSTEM || elsewhere))
        view_au = inner_system_au(&map->atlas->systems[map->system]);
    else if (!(view_au > 0))
        view_au = fmax(map->camera.goal.view_au, view_closest_au(map) / CLOSEST_RADII);
    camera_zoom_to(&map->camera, view_au, view_closest_au(map));
    if (elsewhere)
        enter_system(map, place.system);
}

void map_frame(Map *map, Place place)
{
    map_focus(map, place, 0);
    Body scratch;
    const Body *body = focused_body(map, &scratch);
    if (body && body->parent == NO_BODY)
        map_focus(map, place_at(PLACE_SYSTEM, map->system, 0), 0);
    else if (body)
        camera_zoom_to(&map->camera, framing_of_body(map, body), view_closest_au(map));
    map->wants_framing = true;
}

void map_watch_battle(Map *map, Place after)
{
    map_focus(map, after, 0);
    map->watches_battle = true;
    map->fitted_au = map->camera.goal.view_au;
}

void map_zoom(Map *map, double factor)
{
    if (factor > 0)
        camera_zoom_to(&map->camera, map->camera.goal.view_au / factor, view_closest_au(map));
}

void map_pan(Map *map, OrrVec2 by)
{
    Camera *camera = &map->camera;
    camera->centring = false;
    camera->shift.x += 2 * by.x / camera->viewport.height;
    camera->shift.y += 2 * by.y / camera->viewport.height;
    /* The anchor goes back to the centre, so that turning and zooming are about what is there. */
    Lens lens = camera_lens(camera);
    Spot centre = {camera->viewport.x + camera->viewport.width / 2.0,
                   camera->viewport.y + camera->viewport.height / 2.0};
    camera_hold(camera, camera->followed, lens_unproject(&lens, centre, lens.anchor.z));
    if (orr_vec3_length(camera->offset) > LOST_HALF_HEIGHTS * camera->pose.view_au) {
        map->focus = (Place){0};
        map->watches_battle = false;
    }
}

void map_set_angles(Map *map, double tilt_rad, double turn_rad)
{
    camera_aim(&map->camera, tilt_rad, turn_rad);
}

void map_look_from(Map *map, OrrVec3 direction)
{
    map->wants_light = false;
    map->camera.goal.swing_rad = 0;
    camera_aim(&map->camera, ORR_PI / 2, atan2(direction.y, direction.x) + ORR_PI / 2);
}

void map_settle(Map *map)
{
    map->wants_settling = true;
}

static bool locate_focus(const Map *map, const MapFrame *frame, OrrVec3 *position)
{
    Body scratch;
    if (focused_body(map, &scratch))
        *position =
            atlas_position(&map->atlas->systems[map->system], map->focus.index, frame->time_s);
    else if (map->focus.kind == PLACE_SPACE)
        *position = place_in_space(map->focus);
    else
        return map->focus.kind != PLACE_NONE && map->focus.kind != PLACE_BODY && frame->snapshot &&
               snapshot_position(frame->snapshot, map->focus, frame->time_s, position);
    return true;
}

/* How far the other side's nearest fleet is from a battle, or 0 if there is none here. */
static double battle_span_au(const Map *map, const MapFrame *frame, OrrVec3 position)
{
    const SystemView *view = frame->snapshot ? snapshot_system(frame->snapshot, map->system) : NULL;
    if (!view || !view->battle)
        return 0;
    double span_au = 0;
    for (uint32_t i = 0; i < view->battle->shot_count; i++)
        span_au = fmax(span_au, fmax(orr_vec3_distance(view->battle->shots[i].from, position),
                                     orr_vec3_distance(view->battle->shots[i].to, position)));
    for (uint32_t i = 0; i < view->battle->salvo_count; i++)
        span_au = fmax(span_au, fmax(orr_vec3_distance(view->battle->salvos[i].from, position),
                                     orr_vec3_distance(view->battle->salvos[i].to, position)));
    return span_au;
}

static void frame_focus(Map *map, const MapFrame *frame, const Fleet *fleet, OrrVec3 position)
{
    double inner_au = inner_system_au(&map->atlas->systems[map->system]);
    double fight_au = battle_span_au(map, frame, position), view_au = map->camera.goal.view_au;
    if (fight_au > 0 && fight_au < 0.2)
        view_au = 0.9 * fight_au;
    else if (fleet && frame->time_s < (double)fleet->trajectory.arrive)
        view_au = fmax(1.25 * orr_vec3_distance(position, fleet->trajectory.to), 0.05 * inner_au);
    else if (map->focus.kind != PLACE_BODY)
        view_au = fmax(0.5 * inner_au, fleet ? 0 : 1.1 * orr_vec3_length(position));
    camera_zoom_to(&map->camera, view_au, view_closest_au(map));
}

static void follow(Map *map, const MapFrame *frame)
{
    Camera *camera = &map->camera;
    bool is_fleet = map->focus.kind == PLACE_FLEET && frame->snapshot;
    const Fleet *fleet = is_fleet ? snapshot_fleet(frame->snapshot, map->focus.index) : NULL;
    if (fleet && fleet->system != map->system) {
        map->focus_is_new = true;
        enter_system(map, fleet->system);
    }
    if (fleet)
        map->focus.system = fleet->system;
    OrrVec3 position;
    if (!locate_focus(map, frame, &position)) {
        /* What has been destroyed or lost leaves the camera where it last was. */
        if (frame->snapshot)
            map->focus = (Place){0};
        return;
    }
    if (map->focus_is_new) {
        camera_hold(camera, position, position);
        camera->centring = true;
    }
    if (map->wants_framing)
        frame_focus(map, frame, fleet, position);
    if (map->wants_light && map->focus.kind == PLACE_BODY && map->focus.index > 0)
        camera_swing_to_light(camera, orr_vec3_scale(position, -1));
    else if (map->wants_framing)
        camera->goal.swing_rad = 0;
    camera->followed = position;
}

/* Wide enough for both sides with their wedges, and for any body that they fight over. */
static double battle_view_au(const Map *map, double time_s, OrrVec3 middle, double span_au)
{
    const StarSystem *system = &map->atlas->systems[map->system];
    double view_au = fmax(CLOSEST_BATTLE_AU, 0.9 * span_au);
    for (BodyId body = 0; body < system->body_count; body++) {
        double room_au = BATTLE_RADII * system->bodies[body].radius_km / KM_PER_AU;
        if (room_au > view_au &&
            orr_vec3_distance(atlas_position(system, body, time_s), middle) < room_au)
            view_au = room_au;
    }
    return view_au;
}

/* Gives false once there is no battle. */
static bool follow_battle(Map *map, const MapFrame *frame)
{
    Camera *camera = &map->camera;
    OrrVec3 leaders[2];
    if (!frame->snapshot ||
        !front_find_leaders(frame->snapshot, snapshot_system(frame->snapshot, map->system),
                            frame->time_s, leaders)) {
        map->watches_battle = false;
        map->focus_is_new = true;
        return false;
    }
    OrrVec3 middle = orr_vec3_scale(orr_vec3_add(leaders[0], leaders[1]), 0.5);
    /* The middle leaps when a leader dies. */
    if (map->focus_is_new ||
        orr_vec3_distance(middle, camera->followed) > 0.1 * camera->pose.view_au) {
        camera_hold(camera, middle, middle);
        camera->centring = true;
    }
    camera->followed = middle;
    if (camera->goal.view_au == map->fitted_au) {
        double view_au =
            battle_view_au(map, frame->time_s, middle, orr_vec3_distance(leaders[0], leaders[1]));
        if (map->focus_is_new || fabs(log(view_au / map->fitted_au)) > REFIT_AFTER)
            camera_zoom_to(camera, view_au, view_closest_au(map));
        map->fitted_au = camera->goal.view_au;
    }
    return true;
}

void view_advance(Map *map, const MapFrame *frame)
{
    if (map->atlas && !(map->watches_battle && follow_battle(map, frame)))
        follow(map, frame);
    if (map->wants_settling)
        camera_settle(&map->camera);
    camera_ease(&map->camera, frame->elapsed_s);
    map->focus_is_new = map->wants_framing = map->wants_light = map->wants_settling = false;
}
