/* Keeps a war from nagging. Once an enemy has stopped the clock in a system, more of the same there
 * only notifies. */
#pragma once

#include "game/sim/core/world.h"

/* Tells of a danger from Event.empire, whose strength is Event.item, or 0 if that is not known. If
 * it `may_repeat`, it is routine within a year of a warning of at least half that strength. */
void warnings_tell(OrrSystem *system, EmpireId empire, Event event, bool may_repeat);
