/* A person's likeness, drawn from a few shapes. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* `rect` is square. The face follows from `looks`, the clothes from the calling, and it ages. */
void portrait_draw(Screen *screen, OrrRect rect, const Person *person);
