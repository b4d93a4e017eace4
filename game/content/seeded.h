/* The part of an atlas that its seed made, for a save to keep. What mods define is not here: it is
 * read from them again, by id. Any thread. */
#pragma once

#include "game/content/galaxy.h"

enum { SEEDED_BODY_LIMIT = 64 };

/* Unless it is `generated`, it only gives a climate and a look to the record with its id. */
typedef struct {
    Body body;
    char parent[ID_SIZE]; /* empty for the star */
} SeededBody;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], spectral_type[16];
    OrrVec3 position_pc;
    bool generated; /* else a record with its id gives the name, and the bodies that are known */
    SeededBody *bodies; /* each after its parent */
    uint32_t body_count;
    BeltDef belt; /* its own, if the count is above 0; it is scattered again from the seed */
} SeededSystem;

/* The result's bodies are written in `bodies`. */
SeededSystem atlas_seeded(const Atlas *atlas, SystemId id, SeededBody bodies[SEEDED_BODY_LIMIT]);

/* As atlas_create_watched, but with these systems and no others. Fails if the mods lack one that
 * they defined, or a body that another goes round. */
ORR_NODISCARD Atlas *atlas_restore(const Content *content, uint64_t seed,
                                   const SeededSystem *systems, uint32_t count,
                                   AtlasProgress *progress, OrrError *error);
