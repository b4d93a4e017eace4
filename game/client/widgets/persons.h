/* People and named warships, as cards and screens show them. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"
#include "game/rules/prowess.h"

enum { PERSON_ROW = 44 };

/* "Governor of Mars", "In reserve" or "Died 2081". */
const char *person_standing(Screen *screen, const Person *person);
/* "Prospector, Stickler" */
const char *person_trait_names(Screen *screen, const Person *person);

/* A portrait, the name, and `detail` beneath it. Gives whether it was clicked. */
bool person_draw_row(Screen *screen, OrrRect row, const Person *person, const char *detail,
                     bool selected);
/* Cuts such a row for whoever has the post, if anyone does. A click opens the screen People. */
void person_draw_holder(Screen *screen, OrrRect *from, Place post);

/* Of one of ours. It has a name. */
const char *ship_name(Screen *screen, const ShipRecord *record);
/* Cuts a row for it. */
void ship_draw_record(Screen *screen, OrrRect *from, const char *name, const ShipRecord *record,
                      bool is_lost);

/* Of one of ours, with its bonuses; and the rows of a tooltip that say what those are. */
int64_t fleet_shown_strength(const Screen *screen, const Fleet *fleet);
void fleet_tip_prowess(Screen *screen, const Fleet *fleet);
