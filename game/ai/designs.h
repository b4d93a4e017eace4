/* Which design to build or to refit to. Any thread. */
#pragma once

#include "game/ai/planner.h"

/* The one in use that does the role's work best for its cost, or NO_DESIGN. */
DesignId designs_best(Planner *planner, Role role);

typedef struct {
    DesignId design;
    ShipSet ships;
    uint32_t ship_count;
} Refit;

/* The warships of a fleet that would gain enough by a refit, as many as `yard` can take on. */
Refit designs_plan_refit(Planner *planner, const Fleet *fleet, const Colony *yard);
