/* Traits on cards and screens. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* What it does for us, and what more it would do for others. */
void trait_tip(Screen *screen, TraitId trait);

/* A row for each, with its end if it has one, and that tooltip. It cuts them off `*from`. */
void trait_draw_rows(Screen *screen, OrrRect *from, const Traits *traits);
