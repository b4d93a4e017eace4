/* What the harness's own files share. Main thread only. */
#pragma once

#include "bench.h"

#include <jansson.h>

/* report.c. Printing is false if the write failed. A benchmark's process hands its rows over in a
 * file, and the first process gathers those of every run and prints them. */
bool report_hand_over(FILE *file);
bool report_gather(FILE *file, json_t **gathered, OrrError *error);
bool report_print_heading(void);
bool report_print(const char *name, const json_t *gathered, bool as_json);

/* system_linux.c */
void system_note_processors(void);
json_t *system_describe(void);
/* Gives `run` a process and a bench_folder() of its own. False, with a message written, unless it
 * gave true. */
bool system_run_apart(const char *name, bool (*run)(const void *context), const void *context);
