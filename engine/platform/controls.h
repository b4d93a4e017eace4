/* The controls that there are, and their names. Any thread. */
#pragma once

#include <orrery/actions.h>

/* Aborts unless there is such a control. */
void orr_control_check(OrrControl control);
