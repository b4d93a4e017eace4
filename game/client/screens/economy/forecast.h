/* What can be said at once, supposing that every rate stays as it is: the date of a project that is
 * not yet queued, and present flows. Rates are per year. Any thread. */
#pragma once

#include "game/protocol/forecast.h"
#include "game/protocol/snapshot.h"
#include "game/rules/places.h"

typedef struct {
    OrrTime done;    /* of its last item; ORR_NEVER if it needs freight, or no work is being done */
    Reason shortage; /* a mineral that it, or one ahead of it, has to wait for */
} ProjectForecast;

/* When `count` more of an item would be finished, if they joined the back of the queue. Both queues
 * draw on the stock and on what the colony mines. Freight is left out. */
ProjectForecast forecast_addition(const Snapshot *snapshot, const Colony *colony, QueueKind wanted,
                                  int32_t item, int32_t count);

/* One mineral at one colony or, added up, at all of them. */
typedef struct {
    int64_t stock_t, ore_t, mined_t;
    int64_t queued_t; /* that the queues have yet to pay */
    double used_t[QUEUE_COUNT], refined_t;
} MineralFlow;

void forecast_add_flow(const Snapshot *snapshot, const Colony *colony, Good mineral,
                       MineralFlow *flow);

static inline double forecast_use_t(const MineralFlow *flow)
{
    return flow->used_t[QUEUE_BUILDINGS] + flow->used_t[QUEUE_SHIPS] + flow->refined_t;
}

/* Adds what the fleet's orders will unload to `coming`, which has a row for each colony. */
void forecast_add_deliveries(const Snapshot *snapshot, const Fleet *fleet,
                             int64_t (*coming)[GOOD_LIMIT]);
