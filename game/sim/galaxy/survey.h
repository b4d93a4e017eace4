/* What each empire has surveyed. */
#pragma once

#include "game/sim/core/world.h"

static inline bool survey_knows_point(const Layout *layout, const Star *star, EmpireId empire,
                                      uint32_t point)
{
    return layout->points[point].kind == POINT_GATE || (star->surveyed[point] & empire_bit(empire));
}

/* Whether the empire has surveyed a body or a point of this system. */
bool survey_is_done(const OrrSystem *system, EmpireId empire, Place place);
