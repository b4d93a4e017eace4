/* The list of a forecast, while it is being made. */
#pragma once

#include "game/protocol/forecast.h"

typedef struct {
    Prediction *items;
    uint32_t count, capacity;
} Predictions;

/* A line of its own, which is valid until the next is added. */
Prediction *predictions_add(Predictions *list, Foretold group, const Event *event);

/* The same, unless there is a line for the same thing at the same place: that one then counts it.
 */
Prediction *predictions_count(Predictions *list, Foretold group, const Event *event);

/* Drops the stalls that are too short to matter, and sorts the rest. */
void predictions_finish(Predictions *list);
