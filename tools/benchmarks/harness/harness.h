/* What the harness's own files share. Main thread only. */
#pragma once

#include "bench.h"

/* report.c. Printing is false if the write failed. */
bool report_print_heading(void);
bool report_print(const char *name, bool as_json);

/* system_linux.c */
void system_note_processors(void);
/* Gives `run` a process and a bench_folder() of its own. False, with a message written, unless it
 * gave true. */
bool system_run_apart(const char *name, bool (*run)(const void *context), const void *context);
