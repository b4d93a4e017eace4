/* What one system finds out that the whole empire should know: others' designs, and where a fleet
 * has got to. It goes by the ledger, and snapshots show it at once. */
#pragma once

#include "game/sim/core/world.h"

/* Whether there is any design in the fleet that `observer` has yet to learn; and learning them. */
bool intelligence_is_strange(OrrSystem *system, EmpireId observer, const Fleet *fleet);
void intelligence_study(OrrSystem *system, EmpireId observer, const Fleet *fleet);
/* Each side learns the others'. */
void intelligence_study_battle(OrrSystem *system, const Report *report);

/* `observer` has this fleet in sight here. */
void intelligence_find(FleetRef ref, EmpireId observer);
/* Whether a fleet that is marked in one system has been found in another since midnight. */
bool intelligence_has_moved_on(const Observer *observer, Place fleet);

/* At midnight. */
void intelligence_fold(const OrrSystem *system, const Ledger *ledger);

void intelligence_see_designs(Observer *observer);
