/* What will happen to an empire that changes nothing, as far as its snapshot can tell. Immutable
 * once made, so any thread. */
#pragma once

#include "game/protocol/event.h"

extern EventKind EVENT_DEBT;

/* One line of the list. The event's names are in words, and its key is left to the reader. */
typedef struct {
    Event event; /* the first time that it happens */
    Foretold group;
    /* Of a stall, the day that it is last lifted, or ORR_NEVER if it outlasts the forecast. Of what
     * happens several times, the last. */
    OrrTime until;
    int32_t times; /* of a stall, its days */
} Prediction;

typedef struct {
    int32_t item;
    OrrTime done;    /* the last is built or launched; ORR_NEVER if that is not in the forecast */
    Reason shortage; /* the last thing that it, or one ahead of it, waits for */
} ProjectDate;

/* A deposit under a colony, at the forecast's end. */
typedef struct {
    int64_t left_t, mined_t;
    OrrTime ends; /* past the forecast's end, at that rate; ORR_NEVER if nothing is being dug */
} DepositDate;

/* For a colony of the snapshot, with the projects that it had then. */
typedef struct {
    Place place;
    ProjectDate projects[QUEUE_COUNT][PROJECT_LIMIT];
    uint32_t project_counts[QUEUE_COUNT];
    DepositDate *deposits; /* by Good */
} ColonyForecast;

typedef struct {
    OrrTime from, until;
    const Prediction *predictions;  /* soonest first */
    const ColonyForecast *colonies; /* by system, then body */
    const Sample *samples;          /* at both ends, and every thirty days between */
    const OrrTime *researched;      /* by TechId; ORR_NEVER if that is not in the forecast */
    const Name *left_out;           /* the mods' rules that it had to stop running */
    uint32_t prediction_count, colony_count, sample_count, left_out_count;
} Forecast;

/* NULL if the empire had no colony there. */
const ColonyForecast *forecast_colony(const Forecast *forecast, Place place);

/* For qsort: the order of Forecast.colonies. */
int forecast_compare_colonies(const void *one, const void *other);

/* When the last of `left_t` is dug at a steady rate, or ORR_NEVER. */
OrrTime forecast_run_out(OrrTime now, int64_t left_t, int64_t mined_t);

/* The first midnight after that long; ORR_NEVER if it would not fit in a date. */
OrrTime forecast_after_years(OrrTime now, double years);
