/* Who fought in a battle and who died, by design. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"

/* Cuts a line off `*from` for each design on that side, and no more than `most`: the last then
 * stands for all the rest. A report from before designs were recorded has none. */
void musters_draw(Screen *screen, OrrRect *from, const Report *report, const Side *side,
                  uint32_t most);
