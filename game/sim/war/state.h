/* What the sim keeps of contacts and battles. */
#pragma once

#include "game/sim/core/components.h"

/* The figures of a colony that is in sight are not kept up to date here: sensors_known gives them.
 */
typedef struct {
    EmpireId observer;
    Contact contact;
} Sighting;

/* Finds a system's sightings by observer and place. It follows from them, and is no part of the
 * outcome. Zero is yet to be made. */
typedef struct {
    struct SightingSlot *slots;
    uint32_t capacity, used;
    /* A byte for each sighting, in their order: its observer, and the kind of its place. */
    uint8_t *observers, *kinds;
    uint32_t observer_capacity, kind_capacity;
    EmpireSet sees_all_colonies; /* at most those who have every foreign colony in sight */
    EmpireSet watching;          /* at least those who have something in sight */
} SightingIndex;
