/* The traits of a body, as what they give us, and those of an empire. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"

/* "Lava tubes, Quiet sky"; "" if it has none. With `found_only`, those that a survey finds. */
const char *features_names(Screen *screen, const Site *site, bool found_only);

/* Good if it only helps us, a warning if it only harms us, and else plain. */
OrrTone features_tone(const Screen *screen, TraitId trait);

/* Lines of a tooltip: what it is, what it gives, and to whom it gives more. */
void features_tip(Screen *screen, TraitId trait);

/* A row for each of an empire's, with its end if it has one. It cuts them off `*from`. */
void features_draw_rows(Screen *screen, OrrRect *from, const Traits *traits);

/* A heading, and two lines for each. Nothing if it has none. */
void features_draw(Screen *screen, OrrRect *from, const Site *site);

/* A line on what terraforming it would take or is doing, once we know how. */
void features_draw_prospect(Screen *screen, OrrRect *from, const Site *site);

/* "Chosen for its ore" and the like. */
const char *features_role_reason(Screen *screen, const Colony *colony, const Site *site,
                                 ColonyRole role);
