/* Follows one colony through a forecast, day by day. The log would not do: it is silent about what
 * governors build, and tells of a stall once a year at most. */
#pragma once

#include "game/sim/ahead/predictions.h"
#include "game/sim/core/world.h"

/* The queues come first. */
enum { WORK_REFINING = QUEUE_COUNT, WORK_STAFFING, WORK_FUEL, WORK_COUNT };

typedef struct {
    Reason reason;
    uint32_t line; /* in the predictions, while there is a reason */
} Stall;

typedef struct {
    ColonyForecast *dates;
    int32_t counts[QUEUE_COUNT][PROJECT_LIMIT]; /* that each of those projects asks for, */
    int32_t left[QUEUE_COUNT][PROJECT_LIMIT];   /* and has yet to finish */
    int32_t *buildings;                         /* as of the day before */
    Stall stalls[WORK_COUNT];
} ColonyWatch;

/* `dates` has its place, and is filled in. Its arrays live in `arena`. */
ColonyWatch watch_begin(const Sim *sim, ColonyForecast *dates, Predictions *list, OrrArena *arena);
/* After each midnight. */
void watch_day(const Sim *sim, EmpireId owner, ColonyWatch *watch, Predictions *list);
void watch_end(const Sim *sim, EmpireId owner, ColonyWatch *watch, Predictions *list);
