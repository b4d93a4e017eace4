/* What the files of the diplomacy screen share. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"

typedef struct {
    EmpireId chosen;
    Gesture asked; /* the one that is waiting to be confirmed */
    bool is_asking;
} Diplomacy;

enum { SCORE_PART_COUNT = 6 };

static inline bool diplomacy_has_met(const Screen *screen, EmpireId empire)
{
    return screen->snapshot->standings[empire].name.text[0] != '\0';
}

/* "War", "Fallen" or "You". */
const char *diplomacy_relation(Screen *screen, EmpireId empire, OrrLabel *style);
/* Adds the parts of an empire's score to the tooltip. */
void diplomacy_tip_score(Screen *screen, EmpireId empire);
/* The first day of the year in which scores decide the campaign. */
OrrTime diplomacy_last_day(const Rules *rules);

/* Every empire's score, part by part. A click sets `*chosen`, which may be NULL. */
void diplomacy_draw_standings(Screen *screen, OrrRect rect, EmpireId *chosen);
/* The three ways to win, side by side. */
void diplomacy_draw_race(Screen *screen, OrrRect rect);
