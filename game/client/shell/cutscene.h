/* Films. Main thread only. */
#pragma once

#include "game/client/screen.h"
#include <orrery/video.h>

typedef struct {
    OrrVideo *video;  /* NULL between films */
    const char *next; /* the name of one that is to start */
    double hint_until_s;
    bool is_over;
    uint64_t shown, dropped; /* by those that have been closed */
    OrrInput no_input;
} Cutscene;

/* Starts and ends films, before a frame. Gives whether one is to be drawn. */
bool cutscene_tend(Client *client);
void cutscene_draw(Client *client, OrrRect canvas);
void cutscene_close(Client *client);
