/* Keeps a war from nagging. Once an enemy has stopped the clock in a system, more of the same there
 * only notifies; and so does all but the gravest news, in a year that has had many stops. */
#pragma once

#include "game/sim/core/world.h"

/* How many stops the past year may have had, for news to stop the clock again. */
typedef enum { NEWS_MINOR = 3, NEWS_MAJOR = 5, NEWS_GRAVE = STOPS_KEPT } NewsWeight;

/* Whether the empire has had that many, as of the last midnight. */
bool warnings_would_nag(const OrrSystem *system, EmpireId empire, NewsWeight weight);

/* Whether within a year its clock was stopped here by a danger from Event.empire, of at least half
 * the strength in Event.item. The second asks for the same kind, and the same place. */
bool warnings_were_given(const OrrSystem *system, EmpireId empire, const Event *danger);
bool warnings_were_the_same(const OrrSystem *system, EmpireId empire, const Event *event);

/* Whether that kind has stopped its clock here, on that date or later. */
bool warnings_stopped_for(const OrrSystem *system, EmpireId empire, EventKind kind, OrrTime since);

/* Adds the day that has just ended to each empire's stops. At midnight. */
void warnings_count_stops(OrrSystem *shared);
