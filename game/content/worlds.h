/* Makes the planets, moons and belt that nobody has observed. Private to game/content. Any thread.
 */
#pragma once

#include "game/content/galaxy.h"

typedef struct {
    const GalaxyDef *galaxy;
    bool complete;  /* add only the solid bodies that every system needs */
    bool temperate; /* give it a temperate world, if its stars and planets leave room for one */
    bool has_belt;  /* already */
} WorldsDef;

/* Replaces the system's bodies with them and the new ones, in `arena`. `belt` gets the belt that it
 * should have, with a count of 0 for none. */
void worlds_add(StarSystem *system, const WorldsDef *def, OrrRandom *random, OrrArena *arena,
                BeltDef *belt);

/* The first star of a generated system, whose name and id are set. Gives its class. */
const StarClass *worlds_make_star(const Galaxy *galaxy, StarSystem *system, OrrRandom *random,
                                  Body *star);
