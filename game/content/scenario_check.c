/* What a field table cannot say about a scenario. On the thread that loads. */
#include "game/content/galaxy.h"
#include "game/content/kinds.h"
#include "game/content/scenario.h"
#include "game/content/setup.h"

#include <string.h>

typedef struct {
    const Rules *rules;
    const Galaxy *galaxy;
    const ScenarioDef *def;
    OrrError *error;
} Check;

#define REFUSE(check, field, ...)                                                             \
    orr_mods_fail((check)->rules->mods, "scenarios", (check)->def->id, field, (check)->error, \
                  __VA_ARGS__)

static bool check_body(const Check *check, const char *field, int32_t index, bool is_settled)
{
    const Galaxy *galaxy = check->galaxy;
    const Body *body = &galaxy->bodies[index], *star = body;
    if (is_settled && !body_is_solid(body))
        return REFUSE(check, field, "no colony can stand on \"%s\"", body->id);
    while (star->parent != NO_BODY)
        star = &galaxy->bodies[star->parent];
    const SystemDef *system = galaxy->systems;
    while (&galaxy->bodies[system->star] != star)
        system++;
    return scenario_lists(check->rules, check->def, system->id) ||
           REFUSE(check, field, "\"%s\" is in \"%s\", which is not among its systems", body->id,
                  system->id);
}

static bool check_owner(const Check *check, const char *field, const char *id)
{
    const Rules *rules = check->rules;
    Hinter hinter = {.suggestion.typed = id};
    if (scenario_owner(rules, check->def, id) != NO_RECORD)
        return true;
    for (uint32_t i = 0; i < check->def->empire_count; i++)
        hint_offer(&hinter, rules->empires[check->def->empires[i].empire].id);
    for (uint32_t i = 0; i < rules->faction_count; i++)
        hint_offer(&hinter, rules->factions[i].id);
    return REFUSE(check, field, "it has no empire or faction \"%s\"%s", id, hint_of(&hinter).text);
}

static bool check_links(const Check *check)
{
    const ScenarioDef *def = check->def;
    if (def->link_count > 0 && def->more_systems > 0)
        return REFUSE(check, "links",
                      "these are all the links, so nothing would reach more_systems");
    for (uint32_t i = 0; i < 2 * def->link_count; i++) {
        const ScenarioLink *link = &def->links[i / 2];
        int32_t end = i % 2 ? link->to : link->from, other = i % 2 ? link->from : link->to;
        const char *id = kinds_id(check->rules->mods, "systems", (uint32_t)end);
        uint32_t links = 0, twins = 0;
        for (const ScenarioLink *each = def->links; each < def->links + def->link_count; each++) {
            links += each->from == end || each->to == end;
            twins += each->from + each->to == end + other && (each->from == end || each->to == end);
        }
        if (!scenario_lists(check->rules, def, id))
            return REFUSE(check, "links", "\"%s\" is not among its systems", id);
        if (end == other || twins > 1 || links > SCENARIO_LINKS_OF_A_SYSTEM)
            return REFUSE(check, "links", "\"%s\" can have %d links, each to a different system",
                          id, SCENARIO_LINKS_OF_A_SYSTEM);
    }
    return true;
}

/* The homes, then the other colonies. */
static int32_t settled_body(const ScenarioDef *def, uint32_t index)
{
    return index < def->empire_count ? def->empires[index].home
                                     : def->colonies[index - def->empire_count].body;
}

static bool check_colonies(const Check *check)
{
    const ScenarioDef *def = check->def;
    for (uint32_t i = 0; i < def->empire_count + def->colony_count; i++) {
        bool is_home = i < def->empire_count;
        const char *field = is_home ? "empires" : "colonies";
        if (!check_body(check, field, settled_body(def, i), true) ||
            (!is_home && !check_owner(check, field, def->colonies[i - def->empire_count].owner)))
            return false;
        for (uint32_t before = 0; before < i; before++) {
            if (settled_body(def, before) == settled_body(def, i))
                return REFUSE(check, field, "\"%s\" is settled twice",
                              check->galaxy->bodies[settled_body(def, i)].id);
            if (is_home && def->empires[before].empire == def->empires[i].empire)
                return REFUSE(check, field, "\"%s\" is listed twice",
                              check->rules->empires[def->empires[i].empire].id);
        }
    }
    return true;
}

static bool check_relation(const Check *check, const ScenarioRelation *relation)
{
    for (size_t side = 0; side < 2; side++) {
        const char *id = relation->between[side];
        if (!check_owner(check, "relations", id))
            return false;
        int32_t faction =
            scenario_owner(check->rules, check->def, id) - (int32_t)check->def->empire_count;
        if (faction >= 0 && check->rules->factions[faction].hostile)
            return REFUSE(check, "relations", "\"%s\" is hostile, and so always at war", id);
    }
    return strcmp(relation->between[0], relation->between[1]) != 0 ||
           REFUSE(check, "relations", "\"%s\" has no relation with itself", relation->between[0]);
}

static bool check_scenario(const Check *check)
{
    const ScenarioDef *def = check->def;
    if (def->empire_count == 0 ||
        def->empire_count + game_setup_factions(check->rules) > EMPIRE_LIMIT)
        return REFUSE(check, "empires", "it needs at least one, and with the factions at most %d",
                      EMPIRE_LIMIT);
    if (scenario_system_count(check->rules, def) < 2)
        return REFUSE(check, "systems",
                      "a galaxy has at least 2. List another, or set more_systems");
    bool sound = check_links(check) && check_colonies(check);
    for (uint32_t i = 0; sound && i < def->fleet_count; i++)
        sound = check_owner(check, "fleets", def->fleets[i].owner) &&
                check_body(check, "fleets", def->fleets[i].at, false);
    for (uint32_t i = 0; sound && i < def->relation_count; i++)
        sound = check_relation(check, &def->relations[i]);
    return sound;
}

bool scenarios_check(const Rules *rules, const Galaxy *galaxy, OrrError *error)
{
    for (uint32_t i = 0; i < rules->scenario_count; i++)
        if (!check_scenario(&(Check){rules, galaxy, &rules->scenarios[i], error}))
            return false;
    return true;
}

bool scenarios_check_victories(const Rules *rules, OrrError *error)
{
    Records victories = rules_records(rules, "victories");
    for (uint32_t at = 0; at < rules->scenario_count; at++) {
        const Check check = {rules, NULL, &rules->scenarios[at], error};
        for (uint32_t i = 0; i < check.def->victory_count; i++)
            if (records_find(victories, check.def->victories[i]) <= VICTORY_NONE)
                return REFUSE(&check, "victories", "no victory \"%s\"%s", check.def->victories[i],
                              records_hint(victories, check.def->victories[i]).text);
    }
    return true;
}
