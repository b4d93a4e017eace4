/* `orrery-tool schedule`: prints the flattened order, one id a line, or with `dot` the graph. Pairs
 * that conflict with no order between them are listed on standard error. Main thread. */
#pragma once

#include <orrery/pulse.h>

/* Of the systems, groups and tags in a JSON file. Prints nothing if the file is at fault. */
ORR_NODISCARD bool schedule_report_file(const char *path, bool dot, OrrError *error);

/* Of a game's processors. */
void schedule_report_game(const OrrPulse *pulse, bool dot);
