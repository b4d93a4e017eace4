/* What the sim keeps of a fleet, beside what its owner sees. */
#pragma once

#include "game/sim/core/components.h"

typedef struct {
    bool governed;         /* its orders came from a governor or an AI */
    bool into_the_unknown; /* the jump that it is making is its empire's first to that system */
    bool in_battle, breaking_off;
    int64_t strength_at_battle;
    OrrTime rests_until;
    Place post; /* where it was parked when a battle drew it away */
    uint32_t patrol_stop, splits;
    EmpireSet remembered_by; /* those who may have it marked in a system that it has left */
} FleetState;

extern const OrrFieldTable order_fields, stance_fields;
