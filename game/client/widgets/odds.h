/* What an order risks: the odds of an invasion, and trespass. Main thread only. */
#pragma once

#include "game/client/widgets/pieces.h"
#include "game/rules/invasion.h"

/* "83%", against the defenders as they were last seen. It never rounds to a certainty. */
const char *odds_of_invasion(Screen *screen, const Fleet *fleet, const Contact *colony);
OrrTone odds_tone(const Fleet *fleet, const Contact *colony);
/* The troops on both sides and the odds, as rows of the tooltip, or as facts cut off `*from`. */
void odds_tip_invasion(Screen *screen, const Fleet *fleet, const Contact *colony);
void odds_draw_invasion(Screen *screen, OrrRect *from, const Fleet *fleet, const Contact *colony);
/* Whether a blockade takes it, or how many troops it needs. */
const char *odds_how_to_take(Screen *screen, const Contact *colony);

/* NULL if the voyage crosses no closed border. */
const char *odds_trespass(Screen *screen, const Voyage *voyage);
