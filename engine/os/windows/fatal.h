/* A program that was started from the desktop has nowhere to print why it failed. So what it prints
 * is kept, and the end of that is shown in a message box. */
#pragma once

/* Takes over standard error, and shows the box at an abort or a crash. Before any thread starts. */
void orr_fatal_watch(void);

/* Waits until the box is closed. It does nothing unless standard error was taken over. */
void orr_fatal_show(void);
