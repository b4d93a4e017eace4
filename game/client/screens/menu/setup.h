/* The choices that a new campaign starts with. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* `usual` has the systems and the rivals to go back to from a scenario. */
void setup_draw_choices(Screen *screen, OrrRect *column, GameSetup *setup, const GameSetup *usual);
/* A card with the mods' settings, if they have any. */
void setup_draw_mod_settings(Screen *screen, OrrRect limit, GameSetup *setup);
