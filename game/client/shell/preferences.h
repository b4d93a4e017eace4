/* Applying the settings, and writing them in the background. Main thread only. */
#pragma once

#include "game/client/screen.h"

typedef struct {
    Settings applied;
    int32_t width, height; /* of the window when last seen; 0 before that */
    bool wants_resize, may_save, is_unwritten, has_failed;

    /* The task's own, while it is out. */
    Settings saved;
    bool written;
    OrrError error;

    OrrTask task;
    uint32_t monitor; /* that the window was last seen on, from 1 */
} Preferences;

void preferences_load(Client *client);
void preferences_apply(Client *client);
/* Waits until every change has been written. */
void preferences_finish(Client *client);
