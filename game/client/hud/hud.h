/* The cards of the system screen. Each draws within `limit`, and gives the rectangle that it took.
 * Main thread only. */
#pragma once

#include "game/client/screen.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DISMISSED_LIMIT = 64 };

typedef enum {
    CARD_CHECKLIST,
    CARD_OBJECTIVES,
    CARD_OUTLINER,
    CARD_SELECTION,
    CARD_ATTENTION,
    CARD_TOOLS,
    CARD_NOTICES,
    CARD_BATTLE,
    CARD_COUNT
} Card;

/* The last test fight that was run for a warning. */
typedef struct {
    DesignId ours, theirs;
    EmpireId owner;
    bool is_known, is_hopeless;
} Matchup;

typedef struct {
    Place hovered; /* in the outliner, so that the map can mark it */
    MapPreview preview;
    OrrRect covered[CARD_COUNT]; /* in the last frame */
    OrrTime tick_before_battle;  /* to go back to once the battle that is being watched is over */
    OrrTime battle_tick;         /* that it is being watched at, or 0 */
    SystemId watched_system;
    uint64_t dismissed[DISMISSED_LIMIT]; /* suggestions, as a ring of hashes */
    uint32_t dismissed_count;
    Matchup matchup;
} Hud;

OrrRect checklist_draw(Screen *screen, OrrRect limit);
OrrRect objectives_draw(Screen *screen, OrrRect limit);
OrrRect outliner_draw(Screen *screen, Hud *hud, OrrRect limit);
OrrRect attention_draw(Screen *screen, Hud *hud, OrrRect limit);
OrrRect battle_draw(Screen *screen, Hud *hud, OrrRect limit);
OrrRect selection_draw(Screen *screen, OrrRect limit);

/* The parts of the selection's card. Each cuts what it needs off the top of `*body`. */
void selection_title(Screen *screen, OrrRect *body, const char *subtitle);
/* A button as wide as the card. */
bool selection_button(Screen *screen, OrrRect *body, const char *id, OrrButtonDef def);
/* A button that gives the order to whichever fleet would finish it first, after its others.
 * Gives false, and draws nothing, if none can. */
bool selection_offer(Screen *screen, OrrRect *body, OrderKind kind, OrrIcon icon);
void fleet_card_draw(Screen *screen, OrrRect *body, const Fleet *fleet);
void body_card_draw(Screen *screen, OrrRect *body);
void contact_facts(Screen *screen, OrrRect *body, const Contact *contact);

/* For a place under the mouse, on the map or in a list: shows in the tooltip what a right click
 * would have the selected fleet do there, and with `right_clicked` does it. */
void hud_aim(Screen *screen, Hud *hud, Place target, bool right_clicked);

/* The first step of the checklist that is not done, and a line about it (NULL if there is none). */
uint32_t checklist_step(const Screen *screen);
const char *checklist_reminder(Screen *screen);
