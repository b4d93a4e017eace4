/* In the rules, fleets fight from one spot, or from the centre of the planet that they guard. So
 * that a battle can be read, each side is drawn a little way back from the middle, facing the
 * other. Main thread only. */
#include "game/map/scene.h"

enum { STAND_OFF = 104, BODY_CLEARANCE = 56, LANE_GAP = 32, LANE_LIMIT = 5 };

static void take_if_nearer(const Snapshot *snapshot, Place place, double time_s, OrrVec3 from,
                           double *nearest_au, OrrVec3 *nearest)
{
    OrrVec3 at;
    if (snapshot_position(snapshot, place, time_s, &at) &&
        orr_vec3_distance(from, at) < *nearest_au) {
        *nearest_au = orr_vec3_distance(from, at);
        *nearest = at;
    }
}

bool front_find_leaders(const Snapshot *snapshot, const SystemView *view, double time_s,
                        OrrVec3 leaders[2])
{
    if (!view || !view->battle)
        return false;
    const Fleet *strongest = NULL;
    for (const Fleet *fleet = view->fleets; fleet < view->fleets + view->fleet_count; fleet++)
        if (fleet->activity == ACTIVITY_FIGHTING &&
            (!strongest || fleet->stats.strength > strongest->stats.strength))
            strongest = fleet;
    OrrVec3 site = view->battle->report.position;
    double nearest_au = FRONT_WIDEST_AU;
    leaders[0] = site;
    if (strongest)
        snapshot_position(snapshot, place_at(PLACE_FLEET, view->id, strongest->id), time_s,
                          &leaders[0]);
    for (uint32_t i = 0; !strongest && i < view->colony_count; i++)
        take_if_nearer(snapshot, colony_place(&view->colonies[i]), time_s, site, &nearest_au,
                       &leaders[0]);
    leaders[1] = leaders[0];
    nearest_au = FRONT_WIDEST_AU;
    /* What is unarmed leads only if nothing there is armed. */
    for (int armed = 1; armed >= 0 && nearest_au == FRONT_WIDEST_AU; armed--)
        for (const Contact *foe = view->contacts; foe < view->contacts + view->contact_count; foe++)
            if (foe->in_sight && foe->strength >= armed &&
                empire_at_war(&snapshot->empire, foe->owner))
                take_if_nearer(snapshot, foe->place, time_s, leaders[0], &nearest_au, &leaders[1]);
    return true;
}

Front front_find(const Scene *scene)
{
    OrrVec3 leaders[2];
    if (scene_closeness(scene) == 0 ||
        !front_find_leaders(scene->frame->snapshot, scene->view, scene->frame->time_s, leaders))
        return (Front){0};
    Spot ours = lens_project(&scene->lens, leaders[0]);
    Spot theirs = lens_project(&scene->lens, leaders[1]);
    Front front = {true, spot_between(ours, theirs, 0.5), {1, 0}, 0};
    double apart = spot_distance(ours, theirs);
    if (apart > 2)
        front.axis = (Spot){(theirs.x - ours.x) / apart, (theirs.y - ours.y) / apart};
    for (const Mark *mark = scene->marks; mark < scene->marks + scene->mark_count; mark++) {
        double nearest =
            fmin(spot_distance(mark->spot, front.middle),
                 fmin(spot_distance(mark->spot, ours), spot_distance(mark->spot, theirs)));
        if (mark->place.kind != PLACE_FLEET && mark->opacity > 0)
            front.lift = fmaxf(front.lift, mark->radius + BODY_CLEARANCE - (float)nearest);
    }
    return front;
}

/* How far across the front the mark must move to be clear of the fleets that are drawn, or 0. */
static float crowding(const Scene *scene, const Mark *fleet)
{
    float needed = 0;
    for (const Mark *other = scene->marks; other < fleet; other++) {
        /* Ranks are wide but shallow, and others can stand before or behind them. */
        float reach = other->ships > WEDGE_LIMIT ? other->radius : other->reach;
        if (other->ships > 0 && spot_distance(other->spot, fleet->spot) < reach + LANE_GAP - 1)
            needed = fmaxf(needed, other->reach + LANE_GAP);
    }
    return needed;
}

bool front_station(const Scene *scene, const Front *front, Mark *fleet, bool is_ours)
{
    if (!front->exists || spot_distance(fleet->spot, front->middle) > 4 * STAND_OFF)
        return false;
    double side = is_ours ? -1 : 1, spread = scene_closeness(scene);
    Spot back = {side * front->axis.x, side * front->axis.y};
    Spot up = front->axis.x < 0 ? (Spot){-front->axis.y, front->axis.x}
                                : (Spot){front->axis.y, -front->axis.x};
    double behind =
        (fleet->spot.x - front->middle.x) * back.x + (fleet->spot.y - front->middle.y) * back.y;
    double push = spread * fmin(STAND_OFF, fmax(0, STAND_OFF - behind)),
           lift = spread * front->lift;
    Spot station = {fleet->spot.x + back.x * push + up.x * lift,
                    fleet->spot.y + back.y * push + up.y * lift};
    fleet->spot = station;
    float width = crowding(scene, fleet);
    for (int lane = 1; lane < LANE_LIMIT && crowding(scene, fleet) > 0; lane++) {
        int across = lane % 2 ? (lane + 1) / 2 : -lane / 2;
        fleet->spot = (Spot){station.x + up.x * width * across, station.y + up.y * width * across};
    }
    fleet->heading_rad = (float)atan2(-back.y, -back.x);
    fleet->in_line = true;
    fleet->inside = marks_show(scene, fleet->spot, STAND_OFF);
    return true;
}
