/* What the screens take from the forecast: dates, and the lines of plots. Main thread only. */
#pragma once

#include "game/client/screen.h"

/* Each has the string "trend.<name>". Those from TREND_STOCK on have a line for each mineral. */
typedef enum {
    TREND_MONEY,
    TREND_RESEARCH,
    TREND_PEOPLE,
    TREND_FUEL,
    TREND_COLONIES,
    TREND_SHIPS,
    TREND_STOCK,
    TREND_MINED,
    TREND_ORE
} Trend;

extern const char *const trend_names[];

typedef const char *UnitsFn(Screen *screen, double value);

UnitsFn *trend_units(Trend trend);
double trend_value(const Sample *sample, Trend trend, Good mineral);

/* For economy_plot, and for this frame: the samples after `since`, up to the present; and, dashed,
 * the forecast's from the present on. The second is empty while there is no forecast. */
OrrSeries trend_past(Screen *screen, Trend trend, Good mineral, OrrTime since);
OrrSeries trend_ahead(Screen *screen, Trend trend, Good mineral);

/* NULL until there is a forecast that has that project. */
const ProjectDate *trend_project(Screen *screen, const Colony *colony, QueueKind kind,
                                 uint32_t index);

/* The deposit under a colony at the forecast's end, which is put in `date`. Until there is a
 * forecast, it is the deposit as it is now. */
DepositDate trend_deposit(Screen *screen, const Colony *colony, Good mineral, OrrTime *date);

/* The first line of that kind that is still to come, or NULL. */
const Prediction *trend_next(Screen *screen, EventKind kind);
