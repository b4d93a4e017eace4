/* Three empires that have met, with deals that last three years. */
#pragma once

#include "fixture.h"

enum { RIVAL = 1, THIRD = 2 };

extern const char terms_of_trade[];

Trial *start_acquainted(void);
Reason propose(Trial *trial, EmpireId proposer, Proposal proposal);
/* The player and the rival exchange charts. */
void learn_the_way(Trial *trial);
