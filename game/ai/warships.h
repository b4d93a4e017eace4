/* Drawing up a warship, and choosing the one that would do best against the designs that the empire
 * has met. Any thread. */
#pragma once

#include "game/ai/planner.h"

/* The mass that its shipyards could turn out in good time, if they were large enough. */
int64_t warships_wanted_mass_t(Planner *planner);

/* Gives false if there is none that is clearly better than `current`, which may be NULL. */
bool warships_draw_up(Planner *planner, const Design *current, Design *design);

/* The latest warship that is known of the strongest of the empires that it has most to fear from,
 * or NULL. */
const Design *warships_to_beat(const Planner *planner);
