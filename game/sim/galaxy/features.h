/* The traits that a survey finds on a body. */
#pragma once

#include "game/sim/galaxy/galaxy.h"

enum { FEATURE_LIMIT = 16 };

/* They follow from the seed and the atlas, whenever that is. Gives how many. */
uint32_t features_find(const GalaxyLayout *galaxy, SystemId system, BodyId id,
                       HeldTrait found[FEATURE_LIMIT]);

/* Adds them to its traits. */
void features_place(const GalaxyLayout *galaxy, Site *site);

/* A home world has none, so that no empire starts with better luck than another. */
void features_clear(const Rules *rules, Traits *traits);
