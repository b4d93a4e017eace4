/* orrery-tool: the game without a window or a sound device, for scripts and modders. */
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <string.h>

static const struct {
    const char *name;
    int (*run)(int argc, char **argv);
} subcommands[] = {
    {"run", run_command},           {"replay", replay_command},   {"where", where_command},
    {"catalog", catalog_command},   {"check", check_command},     {"explain", explain_command},
    {"fields", fields_command},     {"new-mod", new_mod_command}, {"schedule", schedule_command},
    {"api", api_command},           {"duel", duel_command},       {"rewind", rewind_command},
    {"transfer", transfer_command}, {"strings", strings_command},
};

static const CliCommand tool = {
    .name = "orrery-tool",
    .usage =
        "SUBCOMMAND [FLAGS]\n"
        "Orrery without a window. Each subcommand has a --help of its own.\n\n"
        "  run                    Let the AI play a campaign, and print a summary\n"
        "  replay                 Play a journal again, and check that it comes out the same\n"
        "  rewind                 Print the summary of a saved campaign on an earlier date\n"
        "  duel                   Fight two forces many times, and print how often each wins\n"
        "  where                  Print where a body of the Solar System is on a date\n"
        "  transfer               Print what it takes to coast from one body to another\n"
        "  catalog                Print where every body of a catalogue is on a date\n"
        "  check                  List every fault in a mod\n"
        "  explain                Print a record as the mods leave it, and who set each field\n"
        "  fields                 Print every field that a mod's data can have\n"
        "  strings                Print every key that can be translated, with its English text\n"
        "  api                    Print the reference for scripts, or the files for an editor\n"
        "  new-mod                Write a working mod to start from\n"
        "  schedule               Print the order of the game's processors, or of a file's"};

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-') {
        int status = STATUS_DONE;
        bool asks_about_tool =
            argc >= 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
                          strcmp(argv[1], "--version") == 0);
        if (asks_about_tool && !cli_parse(&tool, argc, argv, &status))
            return status;
        return cli_misuse(tool.name, "name a subcommand first, such as run, where or check");
    }
    OrrSuggestion suggestion = {.typed = argv[1]};
    for (size_t i = 0; i < ORR_COUNT(subcommands); i++) {
        if (strcmp(argv[1], subcommands[i].name) == 0)
            return subcommands[i].run(argc - 1, argv + 1);
        orr_suggestion_offer(&suggestion, subcommands[i].name);
    }
    if (suggestion.best)
        return cli_misuse(tool.name, "unknown subcommand \"%s\". Did you mean %s?", argv[1],
                          suggestion.best);
    return cli_misuse(tool.name, "unknown subcommand \"%s\"", argv[1]);
}
