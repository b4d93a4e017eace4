/* What happens to empires as wholes. For inter-system processors. */
#pragma once

#include "game/sim/core/world.h"

/* Each now knows the other. `empire` is the one that saw. */
void diplomacy_meet(OrrSystem *shared, EmpireId empire, EmpireId other);

/* The loser's colonies and charts pass to the victor, and its fleets are scuttled. */
void conquest_take_empire(OrrSystem *shared, EmpireId loser, EmpireId victor);

/* Brings up to date each empire's budget and score, and what its charts say of danger and colonies.
 */
void treasury_count(Sim *sim);
void charts_update(Sim *sim);

void history_sample(OrrSystem *shared);

uint32_t gates_held(const Game *game, EmpireId empire);
