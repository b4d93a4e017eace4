/* A line of play as a bar that can be dragged. Main thread only. */
#pragma once

#include "game/client/travel.h"

typedef struct {
    OrrTime first, last; /* the dates at the rectangle's two edges */
    TimelineBranch branch;
    bool is_large; /* with icons for marks */
} TimelineBar;

float timeline_x(const TimelineBar *bar, OrrRect rect, OrrTime date);

/* The rail runs along the middle of `rect`. Only the present branch has marks and a handle. */
void timeline_draw(Screen *screen, const char *id, OrrRect rect, const TimelineBar *bar);
