/* Making a snapshot, in which the truth is cut down to what an empire may know. Each component adds
 * its part. */
#pragma once

#include "game/sim/core/world.h"

struct Observer {
    const Sim *sim;
    EmpireId viewer;
    OrrArena *arena;
    Snapshot *snapshot;
    bool lasts; /* it is to outlive the present state, and so may not point into it */
    bool for_screens;

    /* The systems that the viewer has been to, with the id and the date filled in. */
    SystemView *views;
    const OrrSystem **systems;
    uint32_t count;
};

void *observer_copy(const Observer *observer, const void *items, uint32_t count, size_t size);

/* Each makes something that was copied into the snapshot fit to last, if it has to. */
void observer_keep(const Observer *observer, const OrrFieldTable *table, void *copy);
void observer_word(const Observer *observer, Name *name);

/* In all of those systems. The second counts the viewer's, by the EmpireId at `owner_offset`. */
uint32_t observer_count(const Observer *observer, Component component);
uint32_t observer_count_own(const Observer *observer, Component component, size_t owner_offset);

/* As sim_snapshot, but it points into the campaign, and so is good only until that changes. */
const Snapshot *observe_for_a_turn(const Sim *sim, EmpireId empire, OrrArena *arena);
