/* The choices that a new campaign starts with. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* `usual` has the systems and the rivals to go back to from a scenario. */
void setup_draw_choices(Screen *screen, OrrRect *column, GameSetup *setup, const GameSetup *usual);
/* Beside those: a card with the origins, and one with the settings of the mods. */
void setup_draw_cards(Screen *screen, OrrRect limit, GameSetup *setup);
