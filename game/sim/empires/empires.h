/* What happens to empires as wholes. For inter-system processors. */
#pragma once

#include "game/sim/core/world.h"

/* Adds the next empire, with no name, money or capital. It moves the others in memory. */
Empire *empire_found(OrrSystem *shared, bool is_faction);

/* Adds each of the mods' factions that the campaign does not have yet. There must be room. */
void factions_found(OrrSystem *shared);
uint32_t factions_missing(const Sim *sim);
/* NO_EMPIRE if the campaign does not have it. */
EmpireId faction_find(const Sim *sim, const char *id);

#define NO_DESIGN UINT32_MAX
/* The empire's design of that preset. The second adds it if need be. Either may give NO_DESIGN. */
DesignId designs_find_preset(const Sim *sim, EmpireId empire, const PresetDef *preset);
DesignId designs_take_preset(const Sim *sim, EmpireId empire, const PresetDef *preset);

/* Makes a technology known, with those that it needs. */
void research_grant(const Rules *rules, Empire *empire, TechId tech);

/* Sets how two stand, with no word to either. The second tells them, and lets a war begin. */
void diplomacy_relate(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation);
void diplomacy_announce(OrrSystem *shared, EmpireId one, EmpireId other, Relation relation);

/* Each now knows the other. `empire` is the one that saw. */
void diplomacy_meet(OrrSystem *shared, EmpireId empire, EmpireId other);

/* The loser's colonies and charts pass to the victor, and its fleets are scuttled. */
void conquest_take_empire(OrrSystem *shared, EmpireId loser, EmpireId victor);

/* The same for one colony, in a system that the victor has visited. An empire falls with its
 * capital. */
void conquest_take_colony(OrrSystem *shared, ColonyRef ref, EmpireId victor);

/* Brings up to date each empire's budget and score, and what its charts say of danger and colonies.
 */
void treasury_count(Sim *sim);
void charts_update(Sim *sim);

void history_sample(OrrSystem *shared);

uint32_t gates_held(const Game *game, EmpireId empire);

/* Ends the race, unless it is over. */
void victory_declare(OrrSystem *shared, Victory victory, EmpireId winner);
