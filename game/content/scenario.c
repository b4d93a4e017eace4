#include "game/content/scenario.h"
#include "game/content/galaxy.h"
#include "game/content/kinds.h"
#include "game/content/rules_fields.h"

#include <jansson.h>
#include <string.h>

static const char *const relation_words[] = {"peace", "war", "truce", NULL};

#define NAMING(Type, member, kind, text)                                              \
    {                                                                                 \
        ORR_FIELD(Type, member), .refers_to = (kind), .required = true, .doc = (text) \
    }
#define OWNED(Type)                                                                                \
    {                                                                                              \
        ORR_FIELD(Type, owner), .required = true, .doc = "The id of an empire here, or a faction." \
    }
#define LIST(member, count, fields, text)                                             \
    {                                                                                 \
        ORR_FIELD_LIST(ScenarioDef, member, count), .table = &(fields), .doc = (text) \
    }

/* clang-format off */
static ORR_FIELDS(link_fields, ScenarioLink,
    NAMING(ScenarioLink, from, "systems", "One end."),
    NAMING(ScenarioLink, to, "systems", "The other."));

static ORR_FIELDS(empire_fields, ScenarioEmpire,
    NAMING(ScenarioEmpire, empire, "empires", "Who it is."),
    NAMING(ScenarioEmpire, home, "bodies", "Its capital, which gets the usual start."),
    {ORR_FIELD(ScenarioEmpire, money), .min = 0, .max = 1e9, .fallback = -1,
     .doc = "Its treasury, in place of the usual."},
    {ORR_FIELD_LIST(ScenarioEmpire, technologies, technology_count), .refers_to = "technologies",
     .doc = "What it knows."});

static ORR_FIELDS(colony_fields, ScenarioColony,
    OWNED(ScenarioColony),
    NAMING(ScenarioColony, body, "bodies", "Where it is."),
    NUMBER(ScenarioColony, population, 0, 1e11, "Its people."),
    {ORR_FIELD_LIST(ScenarioColony, buildings, building_count), .table = &building_count_fields,
     .doc = "What stands there. If left out, what a colony ship unpacks."});

static ORR_FIELDS(fleet_fields, ScenarioFleet,
    OWNED(ScenarioFleet),
    NAMING(ScenarioFleet, design, "designs", "Of its ships."),
    {ORR_FIELD(ScenarioFleet, count), .min = 1, .max = 1000, .fallback = 1, .doc = "How many."},
    NAMING(ScenarioFleet, at, "bodies", "Where it is parked."));

static ORR_FIELDS(relation_fields, ScenarioRelation,
    {ORR_FIELD_ARRAY(ScenarioRelation, between), .required = true, .doc = "Two owners."},
    {ORR_FIELD(ScenarioRelation, relation), .names = relation_words, .required = true,
     .doc = "How they stand."});

ORR_FIELDS(scenario_def_fields, ScenarioDef,
    {ORR_FIELD(ScenarioDef, id)},
    {ORR_FIELD(ScenarioDef, name), .required = true, .doc = "Its name in the menu."},
    {ORR_FIELD(ScenarioDef, description), .doc = "What the player is to do."},
    {ORR_FIELD(ScenarioDef, seed), .min = 0, .max = 999999999, .fallback = -1,
     .doc = "Fixes the ore and all else that chance decides."},
    {ORR_FIELD_LIST(ScenarioDef, systems, system_count), .refers_to = "systems",
     .doc = "Its systems. The one at a distance of 0 is always among them."},
    {ORR_FIELD(ScenarioDef, more_systems), .min = 0, .max = SYSTEM_LIMIT - SCENARIO_SYSTEM_LIMIT - 1,
     .doc = "How many the seed adds."},
    LIST(links, link_count, link_fields, "Every jump link. If left out, the seed weaves them."),
    {ORR_FIELD_LIST(ScenarioDef, empires, empire_count), .table = &empire_fields, .required = true,
     .doc = "The player's empire, then the rivals."},
    LIST(colonies, colony_count, colony_fields, "Colonies beside the capitals."),
    LIST(fleets, fleet_count, fleet_fields, "Fleets beside the usual first ships."),
    LIST(relations, relation_count, relation_fields, "Who has met whom."),
    {ORR_FIELD_LIST(ScenarioDef, victories, victory_count),
     .doc = "Its objectives, in place of the usual victories. A script's is written my-mod:id."});
/* clang-format on */

bool scenario_lists(const Rules *rules, const ScenarioDef *scenario, const char *system_id)
{
    const json_t *system = json_object_get(orr_mods_records(rules->mods, "systems"), system_id);
    for (uint32_t i = 0; i < scenario->system_count; i++)
        if (strcmp(kinds_id(rules->mods, "systems", (uint32_t)scenario->systems[i]), system_id) ==
            0)
            return true;
    return system && json_number_value(json_object_get(system, "distance_pc")) == 0;
}

uint32_t scenario_system_count(const Rules *rules, const ScenarioDef *scenario)
{
    uint32_t count = (uint32_t)scenario->more_systems;
    const char *id;
    json_t *system;
    json_object_foreach(orr_mods_records(rules->mods, "systems"), id, system)
        count += scenario_lists(rules, scenario, id);
    return count;
}

int32_t scenario_owner(const Rules *rules, const ScenarioDef *scenario, const char *id)
{
    for (uint32_t i = 0; i < scenario->empire_count; i++)
        if (strcmp(rules->empires[scenario->empires[i].empire].id, id) == 0)
            return (int32_t)i;
    int32_t faction = records_find(rules_records(rules, "factions"), id);
    return faction == NO_RECORD ? NO_RECORD : (int32_t)scenario->empire_count + faction;
}

uint64_t scenario_victories(const Rules *rules, const ScenarioDef *scenario)
{
    uint64_t victories = 0;
    uint32_t listed = scenario ? scenario->victory_count : 0;
    for (uint32_t victory = 1; victory < rules->victory_count; victory++) {
        bool is_open = listed == 0 && rules->victories[victory].enabled;
        for (uint32_t i = 0; i < listed; i++)
            is_open |= strcmp(scenario->victories[i], rules->victories[victory].id) == 0;
        victories |= (uint64_t)is_open << victory;
    }
    return victories;
}
