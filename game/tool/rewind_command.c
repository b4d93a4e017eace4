/* orrery-tool rewind: a save's campaign as it was on an earlier date. */
#include "game/campaign/history.h"
#include "game/tool/commands.h"

typedef struct {
    GameFlags game;
    CliValue source, to, save;
} RewindFlags;

static bool check_date(const Play *play, const char *path, OrrTime date, OrrError *error)
{
    OrrBranch line;
    orr_history_branch(play->history, orr_history_now(play->history).branch, &line);
    OrrTime start = history_start(play);
    if (date > line.to)
        return orr_fail(error, "%s: --to: %s is after its last date, %s", path,
                        orr_date_format(date).text, orr_date_format(line.to).text);
    if (date >= start)
        return true;
    return orr_fail(error, "%s: --to: %s is before its history begins, on %s%s", path,
                    orr_date_format(date).text, orr_date_format(start).text,
                    start == line.to && !play->lost.is_lost
                        ? ". A save has one if the game wrote it, or run with --history"
                        : "");
}

static bool go_back(Play *play, const RewindFlags *flags, OrrError *error)
{
    const char *path = flags->source.text;
    if (!play_load(play, path, error) || !check_date(play, path, flags->to.time, error))
        return false;
    if (play->setup.ironman && flags->save.given)
        return orr_fail(error, "%s: an ironman campaign cannot be saved at an earlier date", path);
    OrrHistory *history = play->history;
    OrrError cause;
    if (!history_seek(
            play, orr_history_at(history, orr_history_now(history).branch, flags->to.time, true),
            &cause))
        return orr_fail(error, "%s: %s", path, cause.message);
    OrrTime reached = orr_history_now(history).date;
    if (reached != flags->to.time)
        orr_log("%s: warning: %s %s, so this is its keyframe of %s", path,
                orr_date_format(flags->to.time).text,
                play->lost.is_lost && flags->to.time >= play->lost.from &&
                        flags->to.time < play->lost.to
                    ? "is lost"
                    : "was played under other rules",
                orr_date_format(reached).text);
    return true;
}

static int rewind_save(Play *play, const void *context)
{
    const RewindFlags *flags = context;
    OrrError error;
    play->keeps_history = true;
    return go_back(play, flags, &error) ? campaign_finish(play, &flags->save) : cli_fail(&error);
}

int rewind_command(int argc, char **argv)
{
    RewindFlags flags = {0};
    const CliFlag table[] = {
        {"--to", "DATE", "The date to go back to", CLI_DATE, .value = &flags.to},
        {"--save", "FILE", "Save the campaign there, with all of its history", CLI_TEXT,
         .value = &flags.save},
        {0},
    };
    const CliCommand command = {"orrery-tool rewind",
                                "SAVE --to DATE [FLAGS]\n"
                                "Prints the summary of a saved campaign as it was on a date.",
                                table,
                                game_flags_table(&flags.game),
                                .argument = &flags.source,
                                .more_in_use = "--mod --workers --tick --language"};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (!flags.source.given || !flags.to.given)
        return cli_misuse(command.name, "name the save, and give --to DATE");
    return with_play(&flags.game, rewind_save, &flags);
}
