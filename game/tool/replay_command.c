/* orrery-tool replay: a journal played again, with the main thread driving the pulse. */
#include "game/campaign/journal.h"
#include "game/tool/commands.h"

typedef struct {
    GameFlags game;
    CliValue journal, until, save;
} ReplayFlags;

static int replay(Play *play, const void *context)
{
    const ReplayFlags *flags = context;
    ReplayDef def = {flags->journal.text, campaign_tick(&flags->game), flags->until.given,
                     flags->until.time};
    OrrError error;
    return journal_replay(play, &def, &error) ? campaign_finish(play, &flags->save)
                                              : cli_fail(&error);
}

int replay_command(int argc, char **argv)
{
    ReplayFlags flags = {0};
    const CliFlag table[] = {
        {"--until", "DATE", "End on this date, be it before or after the journal's end", CLI_DATE,
         .value = &flags.until},
        {"--save", "FILE", "Save the campaign at the end", CLI_TEXT, .value = &flags.save},
        {0},
    };
    const CliCommand command = {
        "orrery-tool replay",
        "JOURNAL [FLAGS]\n"
        "Plays a journal again, with the same mods, and prints a summary as "
        "JSON, or the first date that differs.",
        table,
        game_flags_table(&flags.game),
        .argument = &flags.journal,
        .more_in_use = "--mod --workers --tick"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    const GameFlags *game = &flags.game;
    if (!flags.journal.given)
        return cli_misuse(command.name, "name the journal");
    if (game->seed.given || game->systems.given || game->rivals.given || game->load.given ||
        game->journal.given)
        return cli_misuse(command.name, "the journal says which campaign it is: leave out --seed, "
                                        "--systems, --rivals, --load and --journal");
    if (cli_is_same_file(&flags.journal, &flags.save))
        return cli_misuse(command.name, "--save would overwrite the journal");
    return with_play(game, replay, &flags);
}
