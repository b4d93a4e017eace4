/* The parts of the designer. Each draws one panel's inside, unless it says otherwise. Main thread
 * only. */
#pragma once

#include "game/client/widgets/pieces.h"
#include "game/rules/duel.h"

enum { TEST_SHIP_LIMIT = 200 }; /* a side: one fight must fit in a frame */

/* A design of any empire. The player's NO_DESIGN is the draft. */
typedef struct {
    EmpireId owner;
    DesignId id;
} DesignPick;

/* Each pair is the player's side, then the other. */
typedef struct {
    bool open, has_opponent, counted_by_hand;
    DesignPick picks[2];
    uint32_t ships[2];

    /* What the tally is of. */
    const Rules *rules;
    Design fought[2];
    uint32_t fought_ships[2];
    Prowess prowess[2]; /* the empire's, for its own designs; another's is not known */
    DuelTally tally;
} TestFight;

typedef struct {
    bool begun;
    Design draft;
    DesignId origin; /* the saved design that the draft came from, or NO_DESIGN */
    bool saving;     /* the draft has been sent, and the snapshot does not show it yet */
    bool with_obsolete, with_all_parts, building, refitting;
    bool shows_foreign; /* in place of the draft, which is kept */
    DesignPick foreign;
    TestFight test;
} DesignerState;

/* NULL for a draft that was begun from nothing. */
const Design *designer_origin(const Screen *screen);
/* Another empire's design that is being looked at, or NULL. */
const Design *designer_foreign(const Screen *screen);
/* That, or else the draft. */
const Design *designer_shown(const Screen *screen);
bool designer_has_same_parts(const Design *a, const Design *b);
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
void designer_draw_foreign(Screen *screen, OrrRect area);
void designer_draw_figures(Screen *screen, OrrRect area);

/* The heaviest ship that any of the player's yards can build; 0 if there is none. */
int64_t designer_largest_yard_t(const Screen *screen);
/* Cuts the gauges of tonnage and power off `*from`. */
void designer_draw_limits(Screen *screen, OrrRect *from, const Design *design);
/* A tooltip row for each component that adds to the figure. */
void designer_tip_sources(Screen *screen, const Design *design, FigureId figure);
/* What the weapon does to shields and armour, and how easily it is evaded. */
void designer_tip_weapon(Screen *screen, Weapon weapon);

/* Has fights run in the time that this frame leaves over, until there have been enough fights. */
void designer_run_test(Screen *screen);
/* Cuts the test's button and its result so far off the bottom of `*area`. */
void designer_draw_test_button(Screen *screen, OrrRect *area);
void designer_draw_test(Screen *screen);
/* NULL if it is not known. */
const Design *designer_picked(const Screen *screen, DesignPick pick);
/* Whether the tally is complete. */
bool designer_test_is_done(const TestFight *test);

/* Cuts what is wrong with the draft, and the buttons that act on it, off the bottom of `*area`. */
void designer_draw_actions(Screen *screen, OrrRect *area);
void designer_draw_yards(Screen *screen);
void designer_draw_refits(Screen *screen);

/* A plan of the ship, fitted into `rect`. */
void designer_draw_plan(Screen *screen, OrrRect rect, const Design *design);
