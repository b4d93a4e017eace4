/* Looking ahead: the real rules, run on in a world that is made from one snapshot. It shares
 * nothing with the campaign but the rules and the atlas, so it may run beside it. One thread at a
 * time. */
#pragma once

#include "game/protocol/forecast.h"
#include "game/sim/sim.h"

typedef struct Ahead Ahead;

typedef struct {
    const Snapshot *snapshot;      /* for the screens. Only its rules and atlas stay borrowed */
    const SimExtension *extension; /* may be NULL */
    const ModSettings *settings;   /* for the extension */
    OrrTime span;
} AheadDef;

/* Fails only if the extension does. */
ORR_NODISCARD Ahead *ahead_begin(const AheadDef *def, OrrError *error);
void ahead_destroy(Ahead *ahead);

/* Runs whole days until about `slice_ns` of real time have passed. Gives NULL until it has reached
 * the end, and then the forecast, which lasts until it is destroyed. */
const Forecast *ahead_run(Ahead *ahead, int64_t slice_ns);
