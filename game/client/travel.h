/* Moving through the campaign's history, for any screen. Main thread only. */
#pragma once

#include "game/client/screen.h"

#define ICON_UNDO "L6 2.5 2.5 6 6 9.5 L2.5 6 9.5 6 A9.5 9.75 3.75 270 450 L9.5 13.5 6 13.5"
#define ICON_REDO "L10 2.5 13.5 6 10 9.5 L13.5 6 6.5 6 A6.5 9.75 3.75 90 270 L6.5 13.5 10 13.5"
#define ICON_BRANCH "L1.5 5 14.5 5 L4.5 5 9 11.5 14.5 11.5 D4.5 5 1.8"

const Timeline *travel_timeline(const Screen *screen);

/* An event on the timeline. It is worded while the snapshot knows what it speaks of. */
typedef struct {
    OrrTime date;
    EventKind kind;
    OrrIcon icon;
    OrrTone tone;
    int weight; /* from 0 to 2 */
    char text[256];
} Mark;

/* The events that mark the present line, oldest first. In the past they include what is to come. */
const Mark *travel_marks(const Screen *screen, uint32_t *count);

/* ORR_NEVER is the end of that branch's line. */
void travel_to(Screen *screen, uint32_t branch, OrrTime date);
/* Each says why, if it cannot be done. */
void travel_undo(Screen *screen);
void travel_redo(Screen *screen);
void travel_play_on(Screen *screen);

/* Whether the date is in the history, and can be played again. */
bool travel_can_replay(const Screen *screen, OrrTime date);
/* Each goes back, sets the clock's pace for the while, and runs it. */
void travel_replay_battle(Screen *screen, const Report *report);
void travel_replay_campaign(Screen *screen);

/* Whether the galaxy map is showing all that there was. */
bool travel_has_lifted_fog(const Screen *screen);
