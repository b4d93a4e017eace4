/* All that the program can make. The three pieces are in D minor and F major, so that any two agree
 * while they cross-fade, and each tune opens with the same rising fifth. */
#pragma once

#include "tape.h"

Finish compose_menu(Tape *tape);
Finish compose_peace(Tape *tape);
Finish compose_war(Tape *tape);

/* For orrery-cutscenes, whose shots change on the bar lines. */
#define CUE_BAR_S 2.25
Finish compose_opening(Tape *tape);
Finish compose_victory(Tape *tape);
Finish compose_defeat(Tape *tape);

uint32_t effect_count(void);
/* Its path in a mod, without the ending. */
const char *effect_name(uint32_t index);
Finish compose_effect(Tape *tape, uint32_t index);
