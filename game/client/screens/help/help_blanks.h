/* What fills the blanks of the help: any key, as {<action>}, and the rules' numbers. Main thread
 * only. */
#pragma once

#include "game/client/screen.h"

/* For words_fill, until the end of the frame: room for a key, then pairs, then NULL. */
const char **help_blanks(Screen *screen);
