/* Which design to build or to refit to. Any thread. */
#pragma once

#include "game/ai/council.h"

#define NO_DESIGN UINT32_MAX

/* The one in use that does the role's work best for its cost, or NO_DESIGN. */
DesignId designs_best(Council *council, Role role);

typedef struct {
    DesignId design;
    uint64_t ships; /* a bit for each; 0 if none */
} Refit;

/* The warships of a fleet that would gain enough by a refit, as many as `yard` can take on. */
Refit designs_plan_refit(Council *council, const Fleet *fleet, const Colony *yard);
