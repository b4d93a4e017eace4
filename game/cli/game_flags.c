#include "game/cli/game_flags.h"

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
    if (cli_is_same_file(&flags->load, &flags->journal))
        fault = "--journal would overwrite the save that --load names";
    if (fault)
        *status = cli_misuse(command, "%s", fault);
    return !fault;
}

Content *game_flags_load(const GameFlags *flags, OrrError *error)
{
    return content_load(&(ContentDef){flags->mods.items, flags->mods.count, .headless = true},
                        error);
}

bool game_flags_setup(const GameFlags *flags, const Rules *rules, uint64_t usual_seed,
                      GameSetup *setup, OrrError *error)
{
    const StartRules *start = &rules->campaign.start;
    *setup = (GameSetup){
        .seed = flags->seed.given ? flags->seed.whole : usual_seed,
        .systems = flags->systems.given ? (uint32_t)flags->systems.whole : (uint32_t)start->systems,
        .rivals = flags->rivals.given ? (uint32_t)flags->rivals.whole : (uint32_t)start->rivals,
        .difficulty = start->difficulty};
    if (!flags->rivals.given && setup->rivals >= setup->systems)
        setup->rivals = setup->systems - 1;
    return game_setup_check(rules, setup, error);
}

bool game_flags_check_date(const Rules *rules, const char *name, OrrTime date, OrrError *error)
{
    OrrTime start = campaign_start(&rules->campaign);
    return date >= start || orr_fail(error, "%s: %s is before the campaign starts, on %.10s", name,
                                     orr_date_format(date).text, orr_date_format(start).text);
}
