/* The first instant of a campaign. */
#pragma once

#include "game/content/scenario.h"
#include "game/sim/core/world.h"

/* Creates the empires, their homes and their ships. For orr_pulse_edit of the shared system, before
 * time has moved; `sim_def` is the SimDef. */
void start_campaign(OrrSystem *shared, void *sim_def);

/* The part of that which a scenario adds. */
void start_scenario(OrrSystem *shared, const ScenarioDef *scenario);

/* A sim with a galaxy and a pulse but no entities, for a save to fill. */
ORR_NODISCARD Sim *sim_create_empty(const SimDef *def, uint32_t factions, OrrError *error);
/* The same at a snapshot's date, with the galaxy as that shows it, and no seed. */
ORR_NODISCARD Sim *sim_create_for_forecast(const Snapshot *snapshot, const SimExtension *extension,
                                           const ModSettings *settings, OrrError *error);

/* Points the sim at the components of its shared system, once they are all there. */
void sim_find_shared(Sim *sim);

/* ---- start_origin.c ---- */

/* NULL for none: a scenario's empires have none, unless one is chosen for the first. */
const struct OriginDef *start_origin_of(const Sim *sim, const GameSetup *setup, EmpireId empire);
void start_take_origin(const Rules *rules, Empire *empire, const struct OriginDef *origin);
/* The traits that its record gives it and its home world. */
void start_take_character(const Rules *rules, Empire *empire, Site *home);
void start_alter_buildings(const struct OriginDef *origin, Colony *home);
/* How many of a design an empire starts with. `origin` may be NULL. */
int32_t start_ship_count(const Rules *rules, const struct OriginDef *origin,
                         const PresetDef *preset);
