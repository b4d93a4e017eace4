/* The parts of the screen People. Main thread only. */
#pragma once

#include "game/client/widgets/panes.h"
#include "game/client/widgets/persons.h"

/* Where the person could go, what each post would gain, and the buttons that appoint. */
void people_draw_posts(Screen *screen, OrrRect rect, const Person *person);
