/* The parts of the designer. Each draws one panel's inside, unless it says otherwise. Main thread
 * only. */
#pragma once

#include "game/client/widgets/pieces.h"

#define NO_DESIGN UINT32_MAX

typedef struct {
    bool begun;
    Design draft;
    DesignId origin; /* the saved design that the draft came from, or NO_DESIGN */
    bool saving;     /* the draft has been sent, and the snapshot does not show it yet */
    bool with_obsolete, with_all_parts, refitting;
} DesignerState;

/* NULL for a draft that was begun from nothing. */
const Design *designer_origin(const Screen *screen);
/* Whether the draft is its origin, untouched. */
bool designer_is_saved(const Screen *screen);
/* Replaces the draft with a saved design. */
void designer_show(Screen *screen, DesignId design);
/* Sets how many of a component the draft has. Its first change gives it a name of its own. */
void designer_set_count(Screen *screen, PartId component, int32_t count);
/* Changes the name, if a saved design has it, to the first free one after it. */
void designer_free_name(const Snapshot *snapshot, char name[NAME_SIZE]);
bool designer_name_is_taken(const Snapshot *snapshot, const char *name);
int32_t designer_count_of(const Design *design, PartId component);

void designer_draw_catalogue(Screen *screen, OrrRect area);
void designer_draw_draft(Screen *screen, OrrRect area);
void designer_draw_figures(Screen *screen, OrrRect area);

/* Cuts what is wrong with the draft, and the buttons that act on it, off the bottom of `*area`. */
void designer_draw_actions(Screen *screen, OrrRect *area);
void designer_draw_refits(Screen *screen);

/* A plan of the ship, fitted into `rect`. */
void designer_draw_plan(Screen *screen, OrrRect rect, const Design *design);
