/* For a frame that nobody will see. Main thread only. */
#pragma once

#include <orrery/gfx.h>

/* Ends the frame, with any targets and transforms that are open, and draws none of it. */
void orr_gfx_skip(OrrGfx *gfx);
