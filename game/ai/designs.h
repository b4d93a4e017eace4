/* Which design to build or to refit to. Any thread. */
#pragma once

#include "game/ai/council.h"

#define NO_DESIGN UINT32_MAX

/* The one in use that does the role's work best for its cost, or NO_DESIGN. */
DesignId designs_best(Council *council, Role role);

/* The design that a fleet of warships would gain enough by, if `yard` can soon refit it. */
DesignId designs_for_refit(Council *council, const Fleet *fleet, const Colony *yard);
