/* What lasts from one frame's input to the next, and what belongs to a frame alone. Any thread. */
#pragma once

#include <orrery/input.h>

/* Keeps what is held, and forgets what happened. */
void orr_input_start_frame(OrrInput *input);
/* Makes `input` cover its own frame and the next: held as in `later`, with what happened in both.
 */
void orr_input_extend(OrrInput *input, const OrrInput *later);
