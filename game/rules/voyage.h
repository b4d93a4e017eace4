/* What an order would cost, worked out from a snapshot with the functions that the sim will use. It
 * holds to the second unless something intervenes. Any thread. */
#pragma once

#include "game/rules/places.h"

typedef struct {
    Reason refusal; /* REASON_NONE if the order can be given */
    OrrTime arrival, done;
    int64_t fuel_kg; /* burned on the way */
    bool runs_dry;
    uint32_t jumps;
    EmpireId
        trespasses_on;  /* the first whose borders it would cross without passage, or NO_EMPIRE */
    OrrVec3 first_stop; /* the end of its first leg, for a line on the map */
} Voyage;

/* With `queued`, the order comes after the fleet's present ones. */
Voyage voyage_forecast(const Snapshot *snapshot, const Fleet *fleet, const Order *order,
                       bool queued);
