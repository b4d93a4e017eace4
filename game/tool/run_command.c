/* orrery-tool run: a campaign played by the AI, with the main thread driving the pulse. */
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

enum { USUAL_TICK_DAYS = 30 };

typedef struct {
    GameFlags game;
    CliValue until, to_end, idle_player;
} RunFlags;

static OrrTime earlier(OrrTime a, OrrTime b)
{
    return a < b ? a : b;
}

static void run_ticks(OrrPulse *pulse, OrrTime tick, OrrTime end)
{
    for (OrrTime date = orr_pulse_date(pulse); date < end; date = orr_pulse_date(pulse))
        orr_pulse_advance(pulse, earlier(date + tick, end));
}

/* A run to the end looks for a winner at each midnight rather than after each tick, so that the
 * date on which it ends, and so its hash, does not depend on the tick. */
static void play(Sim *sim, const RunFlags *flags)
{
    OrrPulse *pulse = sim_pulse(sim);
    OrrTime tick = flags->game.tick.given ? flags->game.tick.time : USUAL_TICK_DAYS * ORR_DAY;
    OrrTime end = flags->until.given ? flags->until.time : ORR_NEVER;
    OrrTime stride = flags->until.given ? (ORR_YEAR / tick) * tick : ORR_DAY;
    bool shows_progress = isatty(STDERR_FILENO);
    int32_t year_shown = 0;
    for (OrrTime date = orr_pulse_date(pulse); date < end; date = orr_pulse_date(pulse)) {
        if (flags->to_end.given && sim_outcome(sim).victory != VICTORY_NONE)
            break;
        if (shows_progress && orr_date_from_time(date).year != year_shown) {
            year_shown = orr_date_from_time(date).year;
            (void)fprintf(stderr, "%" PRId32 "\r", year_shown);
        }
        run_ticks(pulse, tick, earlier(date + stride, end));
    }
    if (shows_progress)
        (void)fputs("    \r", stderr);
}

static json_t *summarise(const Sim *sim)
{
    SimSummary summary = sim_summary(sim);
    json_t *empires = json_array();
    for (uint32_t i = 0; i < summary.empire_count; i++) {
        const EmpireSummary *empire = &summary.empires[i];
        json_array_append_new(empires, json_pack("{ss si si si si}", "name", empire->name,
                                                 "colonies", (int)empire->colonies, "ships",
                                                 (int)empire->ships, "techs", (int)empire->techs,
                                                 "systems_known", (int)empire->systems_known));
    }
    const OrrPulse *pulse = sim_pulse(sim);
    json_t *counts =
        json_pack("{sI sI sI}", "interrupts", (json_int_t)orr_pulse_interrupt_count(pulse), "jumps",
                  (json_int_t)summary.jumps, "battles", (json_int_t)summary.battles);
    char hash[17];
    orr_text_format(hash, sizeof hash, "%016" PRIx64, orr_pulse_hash(pulse));
    Outcome outcome = sim_outcome(sim);
    bool won = outcome.victory != VICTORY_NONE;
    OrrDateText date = orr_date_format(orr_pulse_date(pulse));
    return json_pack("{ss ss so? ss? so so}", "date", date.text, "hash", hash, "winner",
                     won ? json_integer(outcome.winner) : NULL, "victory",
                     won ? victory_names[outcome.victory] : NULL, "counts", counts, "empires",
                     empires);
}

static int run_campaign(Sim *sim, const Rules *rules, const void *context)
{
    const RunFlags *flags = context;
    OrrError error;
    if (flags->until.given && !game_flags_check_date(rules, "--until", flags->until.time, &error))
        return cli_fail(&error);
    play(sim, flags);
    return cli_write_json(NULL, summarise(sim), 0);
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
        {0},
    };
    const CliCommand command = {"orrery-tool run",
                                "(--until DATE | --to-end) [FLAGS]\n"
                                "Lets the AI play every empire, and prints a summary as JSON.",
                                table, game_flags_table(&flags.game), NULL};
    int status = STATUS_DONE;
    if (!cli_parse(&command, argc, argv, &status))
        return status;
    if (flags.until.given == flags.to_end.given)
        return cli_misuse(command.name, "give either --until DATE or --to-end");
    return with_campaign(&flags.game, flags.idle_player.given ? SEAT_IDLE : SEAT_AI, run_campaign,
                         &flags);
}
