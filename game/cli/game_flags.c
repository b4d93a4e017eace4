#include "game/cli/game_flags.h"
#include "game/content/kinds.h"

#include <string.h>

enum { WORKER_LIMIT = 256 };

const CliFlag *game_flags_table(GameFlags *flags)
{
    const CliFlag table[ORR_COUNT(flags->table)] = {
        {"--seed", "N", "The same seed makes the same galaxy", CLI_WHOLE, .value = &flags->seed,
         .most = (double)UINT64_MAX},
        {"--systems", "N", "How many star systems", CLI_WHOLE, .value = &flags->systems, .least = 2,
         .most = SYSTEM_LIMIT},
        {"--rivals", "N", "How many rival empires", CLI_WHOLE, .value = &flags->rivals,
         .most = EMPIRE_LIMIT - 1},
        {"--difficulty", "ID", "Such as gentle or hard", CLI_TEXT, .value = &flags->difficulty},
        {"--origin", "ID", "How the first empire begins, such as spacers", CLI_TEXT,
         .value = &flags->origin},
        {"--scenario", "ID", "Start one of the mods' scenarios", CLI_TEXT,
         .value = &flags->scenario},
        {"--ironman", NULL, "No branching and no undo", CLI_SWITCH, .value = &flags->ironman},
        {"--set", "MOD:ID=VALUE", "Give a mod's setting a value; can be repeated", CLI_TEXT,
         .list = &flags->settings},
        {"--mind", "MOD:ID", "Let a script play the first empire", CLI_TEXT, .value = &flags->mind},
        {"--language", "CODE", "Such as fr", CLI_TEXT, .value = &flags->language},
        {"--load", "FILE", "Go on with a saved campaign", CLI_TEXT, .value = &flags->load},
        {"--journal", "FILE", "Record the commands, for orrery-tool replay", CLI_TEXT,
         .value = &flags->journal},
        {"--mod", "FOLDER_OR_ZIP", "Load a mod over the base game; can be repeated", CLI_TEXT,
         .list = &flags->mods},
        {"--workers", "N", "The cap on logic threads; it changes no outcome", CLI_WHOLE,
         .value = &flags->workers, .least = 1, .most = WORKER_LIMIT},
        {"--tick", "DURATION", "Tick length, such as 5s, 20m, 8h or 30d; it changes no outcome",
         CLI_DURATION, .value = &flags->tick},
    };
    return memcpy(flags->table, table, sizeof table);
}

bool game_flags_agree(const GameFlags *flags, const char *command, int *status)
{
    const char *fault = NULL;
    if (flags->load.given && (flags->seed.given || flags->systems.given || flags->rivals.given))
        fault = "a save has its own --seed, --systems and --rivals";
    if (flags->load.given && (flags->difficulty.given || flags->origin.given ||
                              flags->scenario.given || flags->ironman.given))
        fault = "a save has its own --difficulty, --origin, --scenario and --ironman";
    if (flags->scenario.given && (flags->systems.given || flags->rivals.given))
        fault = "a scenario has its own --systems and --rivals";
    if (cli_is_same_file(&flags->load, &flags->journal))
        fault = "--journal would overwrite the save that --load names";
    if (fault)
        *status = cli_misuse(command, "%s", fault);
    return !fault;
}

Content *game_flags_load(const GameFlags *flags, OrrError *error)
{
    Content *content = content_load(
        &(ContentDef){flags->mods.items, flags->mods.count, true, flags->language.text}, error);
    if (!content || !flags->language.given ||
        language_check_code(content_mods(content), flags->language.text, error))
        return content;
    content_destroy(content);
    return NULL;
}

/* Leaves `*index` as it is if the flag was not given. */
static bool find_record(const CliValue *flag, const char *name, const Rules *rules,
                        const char *kind, int32_t *index, OrrError *error)
{
    Records records = rules_records(rules, kind);
    return !flag->given || (*index = records_find(records, flag->text)) != NO_RECORD ||
           orr_fail(error, "--%s: no %s \"%s\"%s", name, name, flag->text,
                    records.count ? records_hint(records, flag->text).text
                                  : ". The mods have none");
}

bool game_flags_settings(const GameFlags *flags, const Rules *rules, ModSettings *settings,
                         OrrError *error)
{
    settings->count = 0;
    for (uint32_t i = 0; i < flags->settings.count; i++) {
        SavedValue value;
        OrrError cause;
        if (!mod_settings_parse(rules, flags->settings.items[i], &value, &cause))
            return orr_fail(error, "--set: %s", cause.message);
        mod_settings_set(settings, &value);
    }
    return find_record(&flags->mind, "mind", rules, "minds", &(int32_t){0}, error);
}

bool game_flags_setup(const GameFlags *flags, const Rules *rules, uint64_t usual_seed,
                      GameSetup *setup, OrrError *error)
{
    const StartRules *start = &rules->campaign.start;
    *setup = (GameSetup){
        .seed = flags->seed.given ? flags->seed.whole : usual_seed,
        .systems = flags->systems.given ? (uint32_t)flags->systems.whole : (uint32_t)start->systems,
        .rivals = flags->rivals.given ? (uint32_t)flags->rivals.whole : (uint32_t)start->rivals,
        .difficulty = start->difficulty,
        .ironman = flags->ironman.given};
    if (!flags->rivals.given && setup->rivals >= setup->systems)
        setup->rivals = setup->systems - 1;
    int32_t scenario = NO_RECORD, origin = NO_RECORD;
    if (!find_record(&flags->difficulty, "difficulty", rules, "difficulties", &setup->difficulty,
                     error) ||
        !find_record(&flags->scenario, "scenario", rules, "scenarios", &scenario, error) ||
        !find_record(&flags->origin, "origin", rules, "origins", &origin, error) ||
        !game_flags_settings(flags, rules, &setup->settings, error))
        return false;
    setup->origin = origin + 1;
    game_setup_take_scenario(rules, setup, scenario + 1);
    if (flags->seed.given)
        setup->seed = flags->seed.whole;
    return game_setup_check(rules, setup, error);
}

bool game_flags_check_date(const Rules *rules, const char *name, OrrTime date, OrrError *error)
{
    OrrTime start = campaign_start(&rules->campaign);
    return date >= start || orr_fail(error, "%s: %s is before the campaign starts, on %.10s", name,
                                     orr_date_format(date).text, orr_date_format(start).text);
}
