/* The screenshot key. Main thread only. */
#pragma once

#include "game/client/screen.h"
#include <time.h>

enum { SCREENSHOT_LIMIT = 2 };

/* A screenshot on its way to the disk. It is the task's own while that is out. */
typedef struct {
    OrrImage image; /* with no pixels, the place is free */
    const char *folder;
    time_t taken;
    char path[4096];
    bool written;
    OrrError error;
    Client *client;
    OrrTask task;
} Screenshot;

void screenshot_take_key(Screen *screen);
/* Once the frame has ended. */
void screenshot_tend(Client *client);
void screenshot_finish(Client *client);
