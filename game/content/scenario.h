/* A hand-made start: its systems and links, and who has what. Immutable, so any thread. */
#pragma once

#include "game/content/rules.h"

enum {
    SCENARIO_SYSTEM_LIMIT = 256,
    SCENARIO_ITEM_LIMIT = 256,
    SCENARIO_BUILDING_LIMIT = 32,
    SCENARIO_LINKS_OF_A_SYSTEM = 4
};

/* Systems and bodies are places among the data's records. An owner is the id of one of the
 * scenario's empires, or of a faction. */
typedef struct {
    int32_t from, to;
} ScenarioLink;

typedef struct {
    int32_t empire, home;
    int64_t money; /* -1 for the usual */
    TechId technologies[SCENARIO_ITEM_LIMIT];
    uint32_t technology_count;
} ScenarioEmpire;

typedef struct {
    char owner[ID_SIZE];
    int32_t body;
    int64_t population;
    BuildingCount buildings[SCENARIO_BUILDING_LIMIT];
    uint32_t building_count;
} ScenarioColony;

typedef struct {
    char owner[ID_SIZE];
    int32_t design, count, at;
} ScenarioFleet;

typedef struct {
    char between[2][ID_SIZE];
    uint32_t relation; /* a Relation, less 1: none is "unmet" */
} ScenarioRelation;

struct ScenarioDef {
    char id[ID_SIZE], name[NAME_SIZE], description[TEXT_SIZE];
    int64_t seed; /* -1 for any */
    int32_t systems[SCENARIO_SYSTEM_LIMIT], more_systems;
    ScenarioLink links[2 * SCENARIO_SYSTEM_LIMIT];
    ScenarioEmpire empires[EMPIRE_LIMIT];
    ScenarioColony colonies[SCENARIO_ITEM_LIMIT];
    ScenarioFleet fleets[SCENARIO_ITEM_LIMIT];
    ScenarioRelation relations[SCENARIO_ITEM_LIMIT];
    char victories[VICTORY_LIMIT][SCRIPT_NAME_SIZE];
    uint32_t system_count, link_count, empire_count, colony_count, fleet_count, relation_count;
    uint32_t victory_count;
};

extern const OrrFieldTable scenario_def_fields;

/* A Scenario is 0 for none, or its place among the records from 1. */
static inline const ScenarioDef *scenario_of(const Rules *rules, Scenario scenario)
{
    return scenario > 0 ? &rules->scenarios[scenario - 1] : NULL;
}

/* The system at a distance of 0 is in every galaxy, listed or not. */
bool scenario_lists(const Rules *rules, const ScenarioDef *scenario, const char *system_id);
uint32_t scenario_system_count(const Rules *rules, const ScenarioDef *scenario);

/* Its place among the empires, with the factions after them; else -1. */
int32_t scenario_owner(const Rules *rules, const ScenarioDef *scenario, const char *id);

/* A bit for each Victory that can be won. `scenario` may be NULL. */
uint64_t scenario_victories(const Rules *rules, const ScenarioDef *scenario);

struct Galaxy;
ORR_NODISCARD bool scenarios_check(const Rules *rules, const struct Galaxy *galaxy,
                                   OrrError *error);
/* Once scripts have declared theirs. */
ORR_NODISCARD bool scenarios_check_victories(const Rules *rules, OrrError *error);
