/* What scripts keep. It is here, and not with them, since a save may outlive its scripts. */
#pragma once

#include "game/sim/core/components.h"

/* The mods can declare this many fields on a kind of thing, and the base game as many again. */
enum { SAVED_LIMIT = 256, SAVED_ROOM = 2 * SAVED_LIMIT, STORY_LIMIT = 2000 };

/* An event on its way to one script, within the second in which it happened. */
typedef struct {
    EmpireId empire;
    Event event;
    bool is_an_echo; /* a listener raised it */
} PendingEvent;

/* A script's processor that failed here or, in the shared system, anywhere. It does not run again
 * while its mod's scripts have this fingerprint. */
typedef struct {
    char name[SCRIPT_NAME_SIZE];
    uint64_t fingerprint;
} Halt;

/* The place of an entity in a star system that the empire has visited, if it may know the saved
 * fields there; else PLACE_NONE. */
Place saved_seen_at(const OrrSystem *system, OrrEntity entity, EmpireId viewer);
