/* The graph of jump links, while a galaxy is being laid out. */
#pragma once

#include "game/protocol/place.h"

#include <orrery/random.h>

enum { LINK_LIMIT = 4 };

typedef struct {
    SystemId links[LINK_LIMIT];
    uint32_t count;
} Node;

/* A connected network in which systems link to near neighbours. Sol's first link is to system 1. */
void network_weave(Node *nodes, const Atlas *atlas, double extra_link_share, OrrRandom *random);

/* Lowers each system's entry in `jumps` to its distance from `from`, where that is less. */
void network_measure(const Node *nodes, SystemId from, uint16_t jumps[SYSTEM_LIMIT]);
