/* The clock as the player sees and drives it. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* Game time as the map shows it: it glides from one tick to the next. */
typedef struct {
    double shown_s, from_s, to_s; /* game time */
    double began_s, lasts_s;      /* real time */
} Glide;

void clock_configure(Client *client, bool always);
void clock_step(Screen *screen);
void clock_change_tick(Screen *screen, bool longer);
void clock_glide(Client *client);
/* The date in the system that the map shows. */
OrrTime clock_date(const Client *client);
