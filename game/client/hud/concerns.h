/* What needs the player. It is worked out afresh from each snapshot, so a concern goes as soon as
 * its cause does. Main thread only. */
#pragma once

#include "game/client/hud/hud.h"

enum { CONCERN_LIMIT = 24 };

/* Its pointers last until the end of the frame. */
typedef struct {
    OrrIcon icon;
    OrrTone tone;
    const char *text;
    const char *opens; /* a screen; NULL for the map */
    Place place;
    bool is_anomaly, is_battle;
    uint32_t story;       /* its number, if it is one */
    const Advice *advice; /* if it is a governor's suggestion */
} Concern;

typedef struct {
    Concern items[CONCERN_LIMIT]; /* gravest first */
    uint32_t count;               /* including those that there was no room for */
} Concerns;

void concerns_find(Screen *screen, Hud *hud, Concerns *found);
/* Leaves the suggestion out from now on. */
void concerns_dismiss(Hud *hud, const Advice *advice);
