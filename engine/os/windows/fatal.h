/* A program that was started from the desktop has nowhere to print why it failed, so that is shown
 * in a message box. */
#pragma once

/* From now on an abort or a crash shows the box. Before any thread starts. */
void orr_fatal_watch(void);

/* Shows the last line of the log, and waits until the box is closed. Only after orr_fatal_watch. */
void orr_fatal_show(void);
