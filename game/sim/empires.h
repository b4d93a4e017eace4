/* What happens to empires as wholes. The functions here are for inter-system processors, but for
 * the two on the research queue, which no local rule reads. */
#pragma once

#include "game/sim/world.h"

Reason research_add(const Rules *rules, Empire *empire, TechId tech, bool at_front);
Reason research_drop(const Rules *rules, Empire *empire, TechId tech);

/* Checks a gesture and keeps it for the next midnight. */
Reason diplomacy_gesture(Sim *sim, EmpireId empire, EmpireId other, Gesture gesture);

/* Each now knows the other. `empire` is the one that saw. */
void diplomacy_meet(OrrSystem *shared, EmpireId empire, EmpireId other);

/* The loser's colonies and charts pass to the victor, and its fleets are scuttled. */
void conquest_take_empire(OrrSystem *shared, EmpireId loser, EmpireId victor);

/* Brings up to date each empire's budget and score, and what its charts say of danger and colonies.
 */
void treasury_count(Sim *sim);
void charts_update(Sim *sim);

/* As sim_snapshot, but it points into the campaign, and so is good only until that changes. */
const Snapshot *observe_for_a_turn(const Sim *sim, EmpireId empire, OrrArena *arena);

void history_sample(OrrSystem *shared);

/* Tells the player, if they have met that empire or are it. */
void tell_the_news(OrrSystem *shared, EmpireId about, Event event);

uint32_t gates_held(const Game *game, EmpireId empire);
