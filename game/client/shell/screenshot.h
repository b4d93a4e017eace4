/* The screenshot key. Main thread only. */
#pragma once

#include "game/client/screen.h"
#include <stdatomic.h>
#include <time.h>

enum { SCREENSHOT_LIMIT = 2 };

/* A screenshot on its way to the disk. It is the job's own until `is_done`. */
typedef struct {
    OrrImage image; /* with no pixels, the place is free */
    const char *folder;
    time_t taken;
    char path[4096];
    bool written;
    OrrError error;
    OrrJob job;
    atomic_bool is_done;
} Screenshot;

void screenshot_take_key(Screen *screen);
/* Once the frame has ended. */
void screenshot_tend(Client *client);
void screenshot_finish(Client *client);
