/* The traits that a survey finds on a body. */
#pragma once

#include "game/sim/galaxy/galaxy.h"

/* Adds them to `traits`. They follow from the seed and the atlas, whenever that is. */
void features_place(const GalaxyLayout *galaxy, SystemId system, BodyId body, Traits *traits);

/* A home world has none, so that no empire starts with better luck than another. */
void features_clear(const Rules *rules, Traits *traits);
