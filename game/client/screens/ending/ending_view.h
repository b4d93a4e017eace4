/* The parts of the ending that tell the campaign's story. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"

/* Each cuts what it needs off `*body`. The first is prose, from the log and the battles. */
void ending_draw_chronicle(Screen *screen, OrrRect *body);
/* The people and the ships that will be remembered. */
void ending_draw_notables(Screen *screen, OrrRect *body);
bool ending_has_notables(const Screen *screen);
