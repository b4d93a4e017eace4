/* The controls that there are, and their names. Any thread. */
#pragma once

#include <orrery/actions.h>

/* Aborts unless there is such a control. */
void orr_control_check(OrrControl control);

/* How far a button, a trigger or one way of a stick is pushed, from 0 to 1. */
float orr_gamepad_value(const OrrGamepad *gamepad, OrrPadButton button);
