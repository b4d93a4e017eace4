#include "game/content/kinds.h"
#include "game/content/colony_roles.h"
#include "game/content/galaxy.h"
#include "game/content/people.h"
#include "game/content/rules_fields.h"
#include "game/content/scenario.h"
#include "game/content/terraforming.h"
#include "game/content/traits.h"

#include <jansson.h>
#include <string.h>

enum {
    RECORD_LIMIT = 4096,
    PRESET_LIMIT = 96,
    LINE_LIMIT = 256,
    COLONY_ROLE_LIMIT = 64,
    FACTION_LIMIT = 40,
    SCENARIO_LIMIT = 256
};

#define HELD(list, number) .items = offsetof(Rules, list), .count = offsetof(Rules, number)

static const char *const good_ids[] = {"fuel", "people", NULL};
static const char *const modifier_ids[] = {
    "mining",  "refining",     "construction", "shipbuilding", "research",
    "growth",  "housing",      "tax",          "survey",       "defence",
    "upkeep",  "ship_upkeep",  "workers",      "training",     "habitability",
    "opinion", "terraforming", "market_fee",   "hurry_cost",   "fuel_burn",
    "sensors", "unrest",       "damage",       "protection",   NULL};
static const char *const figure_ids[] = {
    "thrust",       "burn_kg_per_au", "tank_t",     "hold_t",       "settlers",
    "ore_survey",   "gravity_survey", "signature",  "sensitivity",  "active_range_km",
    "beam_damage",  "beam_range_km",  "launchers",  "salvo_damage", "missile_range_km",
    "magazine",     "interceptions",  "shield",     "armour",       "gun_damage",
    "gun_range_km", "power",          "power_draw", "troops",       NULL};
static const char *const role_ids[] = {"scout",   "freighter", "survey", "colony",
                                       "warship", "troopship", NULL};
static const char *const part_kind_ids[] = {
    "engine",         "tank",          "hold", "colony_pod", "ore_sensor", "gravity_sensor",
    "passive_sensor", "active_sensor", "beam", "launcher",   "magazine",   "point_defence",
    "shield",         "armour",        "gun",  "reactor",    "troop_bay",  NULL};
static const char *const victory_ids[] = {"gates", "conquest", "score", NULL};

const RecordKind record_kinds[] = {
    {.name = "bodies", .table = &body_fields},
    {.name = "ephemerides", .table = &ephemeris_fields},
    {.name = "systems", .table = &system_fields},
    {.name = "belts", .table = &belt_fields},
    {.name = "star_classes", .table = &star_class_fields},
    {.name = "galaxy", .table = &galaxy_fields},
    {"minerals", &mineral_def_fields, HELD(minerals, mineral_count), 1, GOOD_LIMIT - FIRST_MINERAL,
     NULL},
    {"goods", &good_def_fields, HELD(goods, good_count), 0, GOOD_LIMIT, good_ids},
    {"modifiers", &modifier_def_fields, HELD(modifiers, modifier_count), 0, MODIFIER_LIMIT,
     modifier_ids},
    {"figures", &figure_def_fields, HELD(figures, figure_count), 0, FIGURE_LIMIT, figure_ids},
    {"roles", &role_def_fields, HELD(roles, role_count), 0, ROLE_LIMIT, role_ids},
    {"component_kinds", &part_kind_def_fields, HELD(part_kinds, part_kind_count), 0,
     PART_KIND_LIMIT, part_kind_ids},
    {"victories", &victory_def_fields, HELD(victories, victory_count), 0, VICTORY_LIMIT,
     victory_ids},
    {"buildings", &building_def_fields, HELD(buildings, building_count), 1, BUILDING_LIMIT, NULL},
    {"components", &part_def_fields, HELD(parts, part_count), 1, RECORD_LIMIT, NULL},
    {"designs", &preset_def_fields, HELD(presets, preset_count), 1, PRESET_LIMIT, NULL},
    {"research_lines", &line_def_fields, HELD(lines, line_count), 1, LINE_LIMIT, NULL},
    {"technologies", &tech_def_fields, HELD(techs, tech_count), 1, TECH_LIMIT, NULL},
    {"anomalies", &anomaly_def_fields, HELD(anomalies, anomaly_count), 0, RECORD_LIMIT, NULL},
    {"traits", &trait_def_fields, HELD(traits, trait_count), 0, RECORD_LIMIT, NULL},
    {"origins", &origin_def_fields, HELD(origins, origin_count), 0, RECORD_LIMIT, NULL},
    {"colony_roles", &colony_role_def_fields, HELD(colony_roles, colony_role_count), 0,
     COLONY_ROLE_LIMIT, NULL},
    {"terraforming_stages", &stage_def_fields, HELD(stages, stage_count), 0, STAGE_LIMIT, NULL},
    {"temperaments", &temperament_def_fields, HELD(temperaments, temperament_count), 1,
     RECORD_LIMIT, NULL},
    {"empires", &empire_def_fields, HELD(empires, empire_count), 2, RECORD_LIMIT, NULL},
    {"difficulties", &difficulty_def_fields, HELD(difficulties, difficulty_count), 1, RECORD_LIMIT,
     NULL},
    {"name_lists", &name_list_def_fields, HELD(name_lists, name_list_count), 0, RECORD_LIMIT, NULL},
    {"lessons", &lesson_def_fields, HELD(lessons, lesson_count), 0, RECORD_LIMIT, NULL},
    {"factions", &faction_def_fields, HELD(factions, faction_count), 0, FACTION_LIMIT, NULL},
    {"scenarios", &scenario_def_fields, HELD(scenarios, scenario_count), 0, SCENARIO_LIMIT, NULL},
    {.name = "rules", .table = &campaign_fields},
    {"renames", &rename_def_fields, HELD(renames, rename_count), 0, RECORD_LIMIT, NULL},
    {0},
};

const RecordKind declared_kinds[] = {
    {"settings", &setting_def_fields, HELD(settings, setting_count)},
    {"stories", &story_def_fields, HELD(stories, story_count)},
    {"actions", &label_def_fields, HELD(actions, action_count)},
    {"minds", &label_def_fields, HELD(minds, mind_count)},
    {"fields", &label_def_fields, HELD(field_labels, field_label_count)},
    {"script_orders", &script_order_def_fields, HELD(script_orders, script_order_count)},
    {"panels", &panel_def_fields, HELD(panels, panel_count)},
    {"overlays", &overlay_def_fields, HELD(overlays, overlay_count)},
    {0},
};

void kinds_settle(OrrMods *mods)
{
    OrrRecordKind kinds[ORR_COUNT(record_kinds) - 1];
    for (size_t i = 0; i < ORR_COUNT(kinds); i++)
        kinds[i] = (OrrRecordKind){record_kinds[i].name, record_kinds[i].table};
    orr_mods_settle_optional(mods, kinds, ORR_COUNT(kinds));
}

const char *kinds_id(const OrrMods *mods, const char *kind, uint32_t index)
{
    json_t *records = orr_mods_records(mods, kind), *record;
    const char *id;
    json_object_foreach(records, id, record)
        if (index-- == 0)
            return id;
    return NULL;
}

uint32_t kinds_count(const OrrMods *mods, const char *kind)
{
    return (uint32_t)json_object_size(orr_mods_records(mods, kind));
}

static const RecordKind *find_held(const RecordKind *kinds, const char *name)
{
    for (const RecordKind *kind = kinds; kind->name; kind++)
        if (kind->items && kind->name[0] == name[0] && strcmp(kind->name, name) == 0)
            return kind;
    return NULL;
}

Records rules_records(const Rules *rules, const char *kind)
{
    const RecordKind *held = find_held(record_kinds, kind);
    if (!held && !(held = find_held(declared_kinds, kind)))
        return (Records){0};
    Records records = {.size = held->table->size, .name_offset = held->table->fields[1].offset};
    memcpy(&records.items, (const char *)rules + held->items, sizeof records.items);
    memcpy(&records.count, (const char *)rules + held->count, sizeof records.count);
    return records;
}

Hint records_hint(Records records, const char *typed)
{
    Hinter hinter = {.suggestion.typed = typed};
    for (int32_t i = 0; i < (int32_t)records.count; i++)
        hint_offer(&hinter, records_id(records, i));
    return hint_of(&hinter);
}

int32_t records_find(Records records, const char *id)
{
    for (int32_t i = 0; i < (int32_t)records.count; i++) {
        const char *known = records_id(records, i);
        if (known[0] == id[0] && strcmp(known, id) == 0)
            return i;
    }
    return NO_RECORD;
}

static const char *rename_once(const Rules *rules, const char *kind, const char *id)
{
    for (uint32_t i = 0; i < rules->rename_count; i++) {
        const char *of = rename_kinds[rules->renames[i].kind];
        bool applies =
            strcmp(of, kind) == 0 || (strcmp(of, "minerals") == 0 && strcmp(kind, "goods") == 0);
        if (applies && strcmp(rules->renames[i].from, id) == 0)
            return rules->renames[i].to;
    }
    return NULL;
}

const char *rules_renamed(const Rules *rules, const char *kind, const char *id)
{
    enum { LONGEST_CHAIN = 32 }; /* so that a loop of renames ends */
    const char *next;
    for (int i = 0; i < LONGEST_CHAIN && (next = rename_once(rules, kind, id)); i++)
        id = next;
    return id;
}

int32_t rules_find(const Rules *rules, const char *kind, const char *id)
{
    Records records = rules_records(rules, kind);
    int32_t index = records_find(records, id);
    return index != NO_RECORD ? index : records_find(records, rules_renamed(rules, kind, id));
}
