/* What the files of the look-ahead screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/client/widgets/pieces.h"
#include "game/client/widgets/trends.h"

enum { AHEAD_PLOTS = 4 };

typedef struct {
    bool has_begun;
    uint32_t trends[AHEAD_PLOTS];
    uint32_t group; /* a Foretold, with FORETOLD_NEVER for all */
    bool hides_governors;
} AheadState;

void ahead_draw_list(Screen *screen, OrrRect area, const Forecast *forecast);
