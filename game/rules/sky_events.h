/* Each kind of event is the least value of some measure. This says what the measure is, and whether
 * a least value amounts to an event. Private to the almanac. Any thread. */
#pragma once

#include "game/rules/almanac.h"

/* Whether the body could ever take part in that kind. */
bool sky_event_is_possible(const AlmanacDef *def, SkyKind kind, BodyId id);

typedef struct {
    double time_s, value;
    double step_s; /* short enough that the measure cannot fall and rise again within two */
} SkySample;

SkySample sky_event_measure(const AlmanacDef *def, SkyKind kind, BodyId id, double time_s);

/* Fills in the rest of an event that has its kind, body and time. False if it is a miss. */
bool sky_event_describe(const AlmanacDef *def, SkyEvent *event);
