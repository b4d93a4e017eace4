#include "game/rules/places.h"

static bool fleet_position(const Snapshot *snapshot, Place place, double time_s, OrrVec3 *position)
{
    const Fleet *fleet = snapshot_fleet(snapshot, place.index);
    const Contact *contact = fleet ? NULL : snapshot_contact(snapshot, place);
    if (!fleet && !contact)
        return false;
    *position = trajectory_position(fleet ? &fleet->trajectory : &contact->trajectory,
                                    &snapshot->atlas->systems[fleet ? fleet->system : place.system],
                                    time_s);
    return true;
}

bool snapshot_position(const Snapshot *snapshot, Place place, double time_s, OrrVec3 *position)
{
    if (place.kind == PLACE_NONE || place.system >= snapshot->atlas->system_count)
        return false;
    const StarSystem *star = &snapshot->atlas->systems[place.system];
    const SystemView *view = snapshot_system(snapshot, place.system);
    switch (place.kind) {
    case PLACE_BODY:
        if (place.index >= star->body_count + star->belt_body_count)
            return false;
        *position = atlas_position(star, place.index, time_s);
        return true;
    case PLACE_POINT:
        if (!view || place.index >= view->point_count)
            return false;
        *position = view->points[place.index].position;
        return true;
    case PLACE_FLEET: return fleet_position(snapshot, place, time_s, position);
    default: *position = place_in_space(place); return true;
    }
}

const Body *snapshot_body(const Snapshot *snapshot, Place place, Body *scratch)
{
    const StarSystem *star = &snapshot->atlas->systems[place.system];
    const Site *site = snapshot_site(snapshot, place);
    return site ? colony_world(star, site, scratch) : atlas_body(star, place.index, scratch);
}
