/* What the sim keeps of an empire's people, in the shared system. */
#pragma once

#include "game/sim/core/components.h"

/* On the empire's entity, from its first person on. It changes only with every system at one
 * instant, so local rules may read it. */
typedef struct {
    Person *people; /* by PersonId, less 1 */
    uint32_t count;
} Roster;

typedef enum { DISPATCH_WON, DISPATCH_LOST, DISPATCH_DESTROYED, DISPATCH_MERGED } DispatchKind;

/* What became of a commander's fleet. It waits in the system's ledger for midnight. */
typedef struct {
    DispatchKind kind;
    FleetId fleet, into;
    EmpireId enemy;
    double share_lost; /* of its strength */
} Dispatch;

extern const OrrFieldTable dispatch_fields;
