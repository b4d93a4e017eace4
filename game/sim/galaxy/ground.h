/* The ground of a body: what lies under it, and its climate. */
#pragma once

#include "game/sim/core/world.h"

/* What a survey will find there, whenever it is made. `deposits` has one for each good, all 0. */
Site ground_make_site(const GalaxyLayout *galaxy, SystemId system, BodyId id, Deposit *deposits);

/* Makes the body an entity, if it is not one yet. */
OrrEntity ground_entity(OrrSystem *system, BodyId body);

/* Empires that have nothing in the system go on seeing the old climate, until they come back. */
void ground_set_climate(OrrSystem *system, BodyId body, Climate climate);
void ground_revisit(const OrrSystem *system, EmpireId empire);

/* For an empire that surveys another's colony, or loses its own. */
void ground_remember_ore(OrrSystem *system, BodyId body, EmpireId empire);
