/* orrery-tool schedule: its command line. */
#include "game/tool/commands.h"
#include "game/tool/schedule_report.h"

typedef struct {
    GameFlags game;
    CliValue file, dot;
} ScheduleFlags;

static int print_game(Play *play, const void *context)
{
    const ScheduleFlags *flags = context;
    OrrError error;
    if (!campaign_open(play, &flags->game, SEAT_IDLE, &error))
        return cli_fail(&error);
    schedule_report_game(sim_pulse(play->sim), flags->dot.given);
    return cli_finish();
}

int schedule_command(int argc, char **argv)
{
    ScheduleFlags flags = {0};
    const CliFlag table[] = {
        {"--dot", NULL, "Print the graph, for Graphviz", CLI_SWITCH, .value = &flags.dot},
        {0},
    };
    const CliCommand command = {
        "orrery-tool schedule",
        "[FILE] [FLAGS]\n"
        "Prints the order of the game's processors, or of the systems in a JSON file.",
        table,
        game_flags_table(&flags.game),
        .argument = &flags.file,
        .more_in_use = "--mod"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status) ||
        !game_flags_agree(&flags.game, command.name, &status))
        return status;
    if (!flags.file.given)
        return with_play(&flags.game, print_game, &flags);
    OrrError error;
    return schedule_report_file(flags.file.text, flags.dot.given, &error) ? cli_finish()
                                                                          : cli_fail(&error);
}
