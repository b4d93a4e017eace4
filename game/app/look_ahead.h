/* Makes the client's forecasts, on a logic thread. Each is a chain of short tasks, so that a clock
 * which shares that thread gets its turn between them. Main thread only. */
#pragma once

#include "game/app/session.h"
#include "game/protocol/forecast.h"

#include <orrery/solar.h>

typedef struct LookAhead LookAhead;

typedef struct {
    OrrSolar *solar; /* borrowed, as are the threads */
    OrrThreads *threads;
    const ModSettings *settings; /* copied */
    /* The forecast is valid until the next call, or until the LookAhead is destroyed. */
    void (*show)(void *context, const Forecast *forecast);
    void *context;
} LookAheadDef;

LookAhead *look_ahead_create(const LookAheadDef *def);
/* Waits for the slice in progress. Call it once nothing else uses the latest view, and before the
 * campaign's atlas and rules go. */
void look_ahead_destroy(LookAhead *look);

/* With each view, once nothing else uses the one before. */
void look_ahead_see(LookAhead *look, const SessionView *view);

/* From the latest view. A forecast that is still being made is given up. */
void look_ahead_ask(LookAhead *look, OrrTime span);
