/* orrery-tool schedule: its command line. */
#include "game/tool/commands.h"
#include "game/tool/schedule_command.h"

static int print_game(Sim *sim, const Rules *rules, const void *dot)
{
    (void)rules;
    schedule_command_game(sim_pulse(sim), ((const CliValue *)dot)->given);
    return cli_finish();
}

int schedule_command(int argc, char **argv)
{
    GameFlags game = {0};
    CliValue file = {0}, dot = {0};
    const CliFlag flags[] = {
        {"--dot", NULL, "Print the graph, for Graphviz", CLI_SWITCH, .value = &dot},
        {0},
    };
    const CliCommand command = {
        "orrery-tool schedule",
        "[FILE] [FLAGS]\n"
        "Prints the order of the game's processors, or of the systems in a JSON file.",
        flags, game_flags_table(&game), .argument = &file};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!file.given)
        return with_campaign(&game, SEAT_IDLE, print_game, &dot);
    OrrError error;
    return schedule_command_file(file.text, dot.given, &error) ? cli_finish() : cli_fail(&error);
}
