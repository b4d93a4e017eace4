#include "game/content/setup.h"
#include "game/content/kinds.h"
#include "game/content/scenario.h"

#include <string.h>

uint32_t game_setup_factions(const Rules *rules)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < rules->faction_count; i++)
        count += !rules->factions[i].dispensable;
    return count;
}

bool game_setup_check(const Rules *rules, const GameSetup *setup, OrrError *error)
{
    uint32_t factions = game_setup_factions(rules);
    if (setup->systems < 2 || setup->systems > SYSTEM_LIMIT)
        return orr_fail(error, "a galaxy has from 2 to %d systems, not %u", SYSTEM_LIMIT,
                        setup->systems);
    if (setup->rivals >= EMPIRE_LIMIT)
        return orr_fail(error, "a game has at most %d rivals, not %u", EMPIRE_LIMIT - 1,
                        setup->rivals);
    if (setup->rivals + factions >= EMPIRE_LIMIT)
        return orr_fail(error,
                        "beside the mods' %u factions, a game has room for %u rivals, not %u",
                        factions, EMPIRE_LIMIT - 1 - factions, setup->rivals);
    if (setup->rivals >= setup->systems && !setup->scenario)
        return orr_fail(error, "%u rivals need at least %u systems, a home for each empire",
                        setup->rivals, setup->rivals + 1);
    if ((uint32_t)setup->origin > rules->origin_count)
        return orr_fail(error, "there is no origin number %d", setup->origin);
    if ((uint32_t)setup->difficulty >= rules->difficulty_count)
        return orr_fail(error, "there is no difficulty number %d", setup->difficulty);
    return true;
}

void game_setup_take_scenario(const Rules *rules, GameSetup *setup, Scenario scenario)
{
    const ScenarioDef *def = scenario_of(rules, scenario);
    setup->scenario = scenario;
    if (!def)
        return;
    setup->systems = scenario_system_count(rules, def);
    setup->rivals = def->empire_count - 1;
    if (def->seed >= 0)
        setup->seed = (uint64_t)def->seed;
}

static uint32_t place_of(const ModSettings *settings, const char *name)
{
    uint32_t at = 0;
    while (at < settings->count && strcmp(settings->values[at].name, name) != 0)
        at++;
    return at;
}

const SavedValue *mod_settings_get(const ModSettings *settings, const SettingDef *def)
{
    uint32_t at = place_of(settings, def->id);
    return at < settings->count && value_fits(&def->rule, &settings->values[at])
               ? &settings->values[at]
               : &def->rule.fallback;
}

void mod_settings_set(ModSettings *settings, const SavedValue *value)
{
    uint32_t at = place_of(settings, value->name);
    ORR_ASSERT(at < SETTING_LIMIT, "\"%s\" is not a setting of the same mods", value->name);
    settings->values[at] = *value;
    settings->count += at == settings->count;
}

void mod_settings_complete(ModSettings *settings, const Rules *rules)
{
    ModSettings given = *settings;
    for (SavedValue *value = given.values; value < given.values + given.count; value++) {
        int32_t index = rules_find(rules, "settings", value->name);
        if (index != NO_RECORD)
            memcpy(value->name, rules->settings[index].id, sizeof value->name);
    }
    for (settings->count = 0; settings->count < rules->setting_count; settings->count++)
        settings->values[settings->count] =
            *mod_settings_get(&given, &rules->settings[settings->count]);
}

bool mod_settings_parse(const Rules *rules, const char *text, SavedValue *value, OrrError *error)
{
    char id[2 * SCRIPT_NAME_SIZE];
    size_t length = strcspn(text, "=");
    Records settings = rules_records(rules, "settings");
    int32_t index =
        records_find(settings, orr_text_format(id, sizeof id, "%.*s", (int)length, text));
    if (index == NO_RECORD)
        return orr_fail(error, "no mod has the setting \"%s\"%s", id,
                        records_hint(settings, id).text);
    const ValueRule *rule = &rules->settings[index].rule;
    const char *given = text + length + (text[length] == '=');
    return value_from_text(rule, given, value) ||
           orr_fail(error, "%s must be %s, not \"%s\"", id, value_wanted(rule).text, given);
}
