/* Surveys of bodies and points, and the anomalies that they turn up. */
#pragma once

#include "game/sim/world.h"

static inline bool survey_knows_point(const Layout *layout, const Star *star, EmpireId empire,
                                      uint32_t point)
{
    return layout->points[point].kind == POINT_GATE || (star->surveyed[point] & empire_bit(empire));
}

/* Whether the empire has surveyed a body or a point of this system. */
bool survey_is_done(const OrrSystem *system, EmpireId empire, Place place);

/* The next thing that a survey of the whole system visits, or PLACE_NONE. */
Place survey_next(FleetRef ref);

/* Reveals the place where the fleet is parked. */
void survey_finish(FleetRef ref);

Reason survey_choose(OrrSystem *system, EmpireId empire, BodyId body, uint32_t index);
