/* Turns the mouse into movements of the camera, and tells clicks from drags. Main thread only. */
#include "game/map/state.h"

static const float DRAG_THRESHOLD = 4;
static const double ZOOM_PER_NOTCH = 1.45, RADIANS_PER_UNIT = 0.005;

/* A moon or planet whose whole orbit has come into view would only shake the picture, so the camera
 * follows what it orbits instead. */
static void hand_focus_up(Map *map)
{
    const Scene *scene = &map->scene;
    const Mark *mark = map->focus.kind == PLACE_BODY ? marks_find(scene, map->focus) : NULL;
    Body scratch;
    BodyId parent =
        mark ? atlas_body(&map->atlas->systems[map->system], map->focus.index, &scratch)->parent
             : NO_BODY;
    if (parent == NO_BODY ||
        orr_vec3_distance(mark->position, scene->marks[parent].position) > map->camera.goal.view_au)
        return;
    map->focus.index = parent;
    camera_hold(&map->camera, scene->marks[parent].position, camera_lens(&map->camera).anchor);
}

/* Zooming in on something takes hold of it: no hand could keep the cursor on a moon that grows a
 * millionfold, and moves. */
static void zoom_at(Map *map, Spot cursor, double notches)
{
    Camera *camera = &map->camera;
    if (notches < 0)
        hand_focus_up(map);
    Lens lens = camera_lens(camera);
    OrrVec3 anchor = lens_unproject(&lens, cursor, lens.anchor.z), followed = camera->followed;
    const Mark *mark = notches > 0 ? marks_pick(&map->scene, cursor, (Place){0}) : NULL;
    const Mark *held = marks_find(&map->scene, map->focus);
    /* What is held already is not given up for a moon that drifts under the cursor. */
    if (mark && held && spot_distance(held->spot, cursor) < held->radius + 10)
        mark = held;
    if (mark && mark->place.system == map->system) {
        map->focus = mark->place;
        anchor = followed = mark->position;
        Spot off = {cursor.x - mark->spot.x, cursor.y - mark->spot.y};
        if (mark->radius > 60)
            anchor =
                orr_vec3_add(anchor, orr_vec3_scale(orr_vec3_sub(orr_vec3_scale(lens.right, off.x),
                                                                 orr_vec3_scale(lens.up, off.y)),
                                                    1 / lens.units_per_au));
    }
    camera->centring = false;
    camera_hold(camera, followed, anchor);
    double view_au = camera->goal.view_au * pow(ZOOM_PER_NOTCH, -notches);
    camera_zoom_to(camera, view_au, fmin(view_closest_au(map), camera->goal.view_au));
}

static void drag(Map *map, OrrMouseButton button, OrrVec2 by)
{
    if (button == ORR_MOUSE_LEFT)
        map_pan(map, by);
    else
        camera_aim(&map->camera, map->camera.goal.tilt_rad - by.y * RADIANS_PER_UNIT,
                   map->camera.goal.turn_rad - by.x * RADIANS_PER_UNIT);
}

/* Gives true for a click. */
static bool follow_button(Map *map, const OrrInput *input, OrrMouseButton button,
                          bool mouse_is_free)
{
    float scale = orr_gfx_scale(map->scene.def.gfx);
    OrrVec2 at = {input->mouse_x / scale, input->mouse_y / scale};
    Press *press = &map->presses[button];
    if (input->mouse[button].pressed)
        *press = (Press){.held = mouse_is_free, .second_click = input->clicks == 2, .last = at};
    if (!press->held)
        return false;
    OrrVec2 by = {at.x - press->last.x, at.y - press->last.y};
    press->dragged |= hypotf(by.x, by.y) > DRAG_THRESHOLD;
    if (press->dragged && (by.x != 0 || by.y != 0)) {
        drag(map, button, by);
        press->last = at;
    }
    press->held = input->mouse[button].down;
    return input->mouse[button].released && !press->dragged;
}

MapGesture map_steer(Map *map, const OrrInput *input, bool mouse_is_free)
{
    MapGesture gesture = {0};
    gesture.clicked = follow_button(map, input, ORR_MOUSE_LEFT, mouse_is_free);
    gesture.double_clicked = gesture.clicked && map->presses[ORR_MOUSE_LEFT].second_click;
    gesture.right_clicked = follow_button(map, input, ORR_MOUSE_RIGHT, mouse_is_free);
    follow_button(map, input, ORR_MOUSE_MIDDLE, mouse_is_free);
    for (int button = 0; button < ORR_MOUSE_COUNT; button++)
        gesture.dragging |= map->presses[button].held && map->presses[button].dragged;
    float scale = orr_gfx_scale(map->scene.def.gfx);
    if (mouse_is_free && input->wheel_y != 0 && map->atlas && !map->focus_is_new)
        zoom_at(map, (Spot){input->mouse_x / scale, input->mouse_y / scale}, input->wheel_y);
    return gesture;
}
