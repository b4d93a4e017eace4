/* The log, for the engine alone. Any thread. */
#pragma once

#include <orrery/base.h>

/* The last line that was logged, cut to fit; empty if there was none. */
OrrError orr_log_last_line(void);
