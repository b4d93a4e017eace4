/* Making a world from a snapshot, to look ahead in: the reverse of observe.h. Each component puts
 * back its part. Nothing here can reach the campaign that the snapshot came from. */
#pragma once

#include "game/sim/core/observe.h"

struct Restorer {
    Sim *sim;
    const Snapshot *snapshot;
    EmpireId viewer;
    OrrSystem *shared;
    Booked *booked; /* as many as were given to observer_keep_bookings */
    uint32_t booked_count;
};

/* A world at the snapshot's date, with only what that shows. The snapshot is one for the screens,
 * and is not needed afterwards. `extension` may be NULL. */
ORR_NODISCARD Sim *sim_restore(const Snapshot *snapshot, const SimExtension *extension,
                               const ModSettings *settings, OrrError *error);

static inline OrrSystem *restorer_system(const Restorer *restorer, SystemId system)
{
    return orr_pulse_system(restorer->sim->pulse, system);
}

/* What that component's `observe` gave to observer_keep_aside. */
static inline Aside restorer_aside(const Restorer *restorer, Component component)
{
    return restorer->snapshot->asides->of[component];
}

/* Replaces a component, or a struct within one, by a copy that has vectors of its own. */
void restore_copy(const OrrFieldTable *table, void *to, const void *from);

/* Gives the entity the bookings of the next one that was given to observer_keep_bookings.
 * With NO_ENTITY they are dropped. */
void restorer_take_bookings(Restorer *restorer, OrrSystem *system, OrrEntity entity);

/* Changes the processors of a sim that is being made by sim_restore. */
void restore_choose_rules(Sim *sim, OrrPulseDef *def);
