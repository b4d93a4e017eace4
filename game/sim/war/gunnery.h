/* The shooting in one round of a battle. */
#pragma once

#include "game/sim/war/combat.h"

typedef struct {
    OrrSystem *system;
    Fight *fight;
    Combatant *combatants;
    uint32_t count;
} Round;

/* The enemy within `range_au` that the combatant's orders and stance put first, or NULL. */
Combatant *gunnery_target(const Round *round, const Combatant *combatant, double range_au);

/* Missiles arrive, beams fire and new salvos leave. */
void gunnery_fire(Round *round);
