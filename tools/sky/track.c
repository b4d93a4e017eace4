#include "track.h"
#include "game/content/astronomy.h"

void track_add(Track *track, double time_s, StateVector state)
{
    track->points = orr_grow(track->points, &track->capacity, track->count + 1, sizeof(TrackPoint));
    track->points[track->count++] = (TrackPoint){time_s, state};
}

static const TrackPoint *point_before(const Track *track, double time_s)
{
    const TrackPoint *point = track->points;
    if (track->step_s > 0) {
        double steps = (time_s - point->time_s) / track->step_s;
        return point + (steps < 0                  ? 0
                        : steps < track->count - 2 ? (uint32_t)steps
                                                   : track->count - 2);
    }
    for (uint32_t gaps = track->count - 1; gaps > 1; gaps -= gaps / 2)
        point += point[gaps / 2].time_s <= time_s ? gaps / 2 : 0;
    return point;
}

OrrVec3 track_position(const Track *track, double time_s)
{
    const TrackPoint *a = point_before(track, time_s), *b = a + 1;
    double length_s = b->time_s - a->time_s, done = (time_s - a->time_s) / length_s;
    double left = 1 - done, of_b = done * done * (3 - 2 * done), lean = length_s * done * left;
    return orr_vec3_add(
        vector_blend(a->state.position, 1 - of_b, b->state.position, of_b),
        vector_blend(a->state.velocity, lean * left, b->state.velocity, -lean * done));
}

StateVector track_state(const Track *track, double time_s)
{
    return (StateVector){track_position(track, time_s),
                         vector_blend(track_position(track, time_s + 1), 0.5,
                                      track_position(track, time_s - 1), -0.5)};
}

OrrVec3 onto_ecliptic(double x, double y, double z)
{
    return orr_vec3_add(vector_blend(sky_direction(0, 0), x, sky_direction(90, 0), y),
                        orr_vec3_scale(sky_direction(0, 90), z));
}
