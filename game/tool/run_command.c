/* orrery-tool run: a campaign played by the AI, with the main thread driving the pulse. */
#include "game/tool/commands.h"
#include "game/tool/log_writer.h"

#include <inttypes.h>
#include <orrery/os.h>
#include <stdio.h>

typedef struct {
    GameFlags game;
    CliValue until, to_end, idle_player, save, log, history;
} RunFlags;

/* Mods can leave a campaign with no victory that anyone reaches. */
static OrrTime last_hope(const Play *play)
{
    enum { YEARS_OF_GRACE = 100 };
    const Campaign *campaign = &content_rules(play->content)->campaign;
    int64_t year = larger(campaign->victory.last_year, campaign->start.year) + YEARS_OF_GRACE;
    return orr_date_to_time((OrrDate){.year = (int32_t)smaller(year, 9999), .month = 1, .day = 1});
}

/* A run to the end looks for a winner at each midnight rather than after each tick, so that the
 * date on which it ends, and so its hash, does not depend on the tick. A log is put into words at
 * each midnight, for the same reason. `log` may be NULL. */
static void play_to_the_end(Play *play, const RunFlags *flags, LogWriter *log)
{
    const Sim *sim = play->sim;
    OrrPulse *pulse = sim_pulse(sim);
    OrrTime tick = campaign_tick(&flags->game);
    OrrTime end = flags->until.given ? flags->until.time : last_hope(play);
    bool is_daily = flags->to_end.given || log;
    OrrTime stride = is_daily ? ORR_DAY : (ORR_YEAR / tick) * tick;
    bool shows_progress = orr_os_is_terminal(stderr);
    int32_t year_shown = 0;
    for (OrrTime date = orr_pulse_date(pulse); date < end; date = orr_pulse_date(pulse)) {
        if (flags->to_end.given && sim_outcome(sim).victory != VICTORY_NONE)
            break;
        if (shows_progress && orr_date_from_time(date).year != year_shown) {
            year_shown = orr_date_from_time(date).year;
            (void)fprintf(stderr, "%" PRId32 "\r", year_shown);
        }
        /* A save can start between two midnights. */
        OrrTime past_midnight = is_daily ? (date % ORR_DAY + ORR_DAY) % ORR_DAY : 0;
        play_run_to(play, smaller(date - past_midnight + stride, end), tick);
        if (log)
            log_writer_catch_up(log);
    }
    if (shows_progress)
        (void)fputs("    \r", stderr);
}

static int run_campaign(Play *play, const void *context)
{
    const RunFlags *flags = context;
    OrrError error;
    if (flags->until.given &&
        !game_flags_check_date(content_rules(play->content), "--until", flags->until.time, &error))
        return cli_fail(&error);
    play->keeps_history = flags->history.given;
    if (!campaign_open(play, &flags->game, flags->idle_player.given ? SEAT_IDLE : SEAT_AI, &error))
        return cli_fail(&error);
    OrrTime date = orr_pulse_date(sim_pulse(play->sim));
    if (flags->until.given && flags->until.time < date) {
        orr_fail(&error, "--until: %s is before the save's date, %s",
                 orr_date_format(flags->until.time).text, orr_date_format(date).text);
        return cli_fail(&error);
    }
    LogWriter *log = flags->log.given ? log_writer_open(play, flags->log.text, &error) : NULL;
    if (flags->log.given && !log)
        return cli_fail(&error);
    play_to_the_end(play, flags, log);
    if (log && !log_writer_close(log, &error))
        return cli_fail(&error);
    if (flags->to_end.given && sim_outcome(play->sim).victory == VICTORY_NONE)
        orr_log("Nobody has won by a hundred years after the last year, so the run ends there");
    return campaign_finish(play, &flags->save);
}

int run_command(int argc, char **argv)
{
    RunFlags flags = {0};
    const CliFlag table[] = {
        {"--until", "DATE", "Play to this date, even past a victory", CLI_DATE,
         .value = &flags.until},
        {"--to-end", NULL, "Play until an empire has won", CLI_SWITCH, .value = &flags.to_end},
        {"--idle-player", NULL, "The first empire gives no orders", CLI_SWITCH,
         .value = &flags.idle_player},
        {"--save", "FILE", "Save the campaign at the end", CLI_TEXT, .value = &flags.save},
        {"--history", NULL, "Keep the history in the save, for rewind", CLI_SWITCH,
         .value = &flags.history},
        {"--log", "FILE", "Write the first empire's log, a line of JSON for each event", CLI_TEXT,
         .value = &flags.log},
        {0},
    };
    const CliCommand command = {"orrery-tool run",
                                "(--until DATE | --to-end) [FLAGS]\n"
                                "Lets the AI play every empire, and prints a summary as JSON.",
                                table, game_flags_table(&flags.game), .argument = NULL};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status) ||
        !game_flags_agree(&flags.game, command.name, &status))
        return status;
    if (flags.until.given == flags.to_end.given)
        return cli_misuse(command.name, "give either --until DATE or --to-end");
    if (flags.idle_player.given && flags.game.mind.given)
        return cli_misuse(command.name, "give either --idle-player or --mind");
    if (cli_is_same_file(&flags.game.load, &flags.log))
        return cli_misuse(command.name, "--log would overwrite the save that --load names");
    return with_play(&flags.game, run_campaign, &flags);
}
