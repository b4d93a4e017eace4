/* What the files that look for concerns share. Main thread only. */
#pragma once

#include "game/client/hud/concerns.h"

typedef struct {
    Screen *screen;
    Hud *hud;
    Concerns *found;
} Finder;

static inline void finder_add(Finder *finder, Concern concern)
{
    if (finder->found->count < CONCERN_LIMIT)
        finder->found->items[finder->found->count] = concern;
    finder->found->count++;
}

/* Threats, offers and gates that are left unguarded. */
void find_rivals(Finder *finder);
void find_unhauled_ore(Finder *finder, EmpireId other);
/* A fleet or a design that has fallen behind. */
void find_weak_navy(Finder *finder);
