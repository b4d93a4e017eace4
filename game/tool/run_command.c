/* orrery-tool run: a campaign played by the AI, with the main thread driving the pulse. */
#include "game/tool/commands.h"

#include <inttypes.h>
#include <orrery/os.h>
#include <stdio.h>

typedef struct {
    GameFlags game;
    CliValue until, to_end, idle_player, save;
} RunFlags;

/* A run to the end looks for a winner at each midnight rather than after each tick, so that the
 * date on which it ends, and so its hash, does not depend on the tick. */
static void play_on(Play *play, const RunFlags *flags)
{
    const Sim *sim = play->sim;
    OrrPulse *pulse = sim_pulse(sim);
    OrrTime tick = campaign_tick(&flags->game);
    OrrTime end = flags->until.given ? flags->until.time : ORR_NEVER;
    OrrTime stride = flags->until.given ? (ORR_YEAR / tick) * tick : ORR_DAY;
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
        OrrTime past_midnight = flags->to_end.given ? (date % ORR_DAY + ORR_DAY) % ORR_DAY : 0;
        play_run_to(play, smaller(date - past_midnight + stride, end), tick);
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
    if (!campaign_open(play, &flags->game, flags->idle_player.given ? SEAT_IDLE : SEAT_AI, &error))
        return cli_fail(&error);
    OrrTime date = orr_pulse_date(sim_pulse(play->sim));
    if (flags->until.given && flags->until.time < date) {
        orr_fail(&error, "--until: %s is before the save's date, %s",
                 orr_date_format(flags->until.time).text, orr_date_format(date).text);
        return cli_fail(&error);
    }
    play_on(play, flags);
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
    return with_play(&flags.game, run_campaign, &flags);
}
