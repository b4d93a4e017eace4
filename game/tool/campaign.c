/* A campaign without a window, for the subcommands that need one. */
#include "game/campaign/journal.h"
#include "game/content/traits.h"
#include "game/tool/commands.h"

#include <orrery/text.h>

#include <inttypes.h>
#include <jansson.h>

enum { USUAL_TICK_DAYS = 30 };

int with_play(const GameFlags *flags, int (*use)(Play *play, const void *context),
              const void *context)
{
    OrrError error;
    Content *content = game_flags_load(flags, &error);
    ModSettings asked;
    if (!content || !scripts_compile(content, &error) ||
        !game_flags_settings(flags, content_rules(content), &asked, &error)) {
        content_destroy(content);
        return cli_fail(&error);
    }
    Play play = {
        .content = content,
        .asked = flags->load.given ? &asked : NULL,
        .threads = orr_threads_start(&(OrrThreadsDef){.workers = (uint32_t)flags->workers.whole})};
    int status = use(&play, context);
    play_end(&play);
    orr_threads_shutdown(play.threads);
    content_destroy(content);
    return status;
}

bool campaign_open(Play *play, const GameFlags *flags, Seat player, OrrError *error)
{
    GameSetup setup;
    bool opened = flags->load.given ? play_load(play, flags->load.text, error)
                                    : game_flags_setup(flags, content_rules(play->content),
                                                       USUAL_SEED, &setup, error) &&
                                          play_begin(play, &setup, player, error);
    if (!opened || (flags->journal.given && !journal_open(play, flags->journal.text, error)))
        return false;
    if (flags->mind.given)
        play_take_mind(play, flags->mind.text);
    else
        play_take_seat(play, player);
    return true;
}

OrrTime campaign_tick(const GameFlags *flags)
{
    return flags->tick.given ? flags->tick.time : USUAL_TICK_DAYS * ORR_DAY;
}

static json_t *summarise_empire(const Rules *rules, const EmpireSummary *empire)
{
    json_t *branches = json_array();
    for (uint32_t i = 0; i < rules->tech_count; i++)
        if (empire->knows[i] && rules->techs[i].exclude_count > 0)
            json_array_append_new(branches, json_string(rules->techs[i].id));
    return json_pack("{ss ss ss? si si si si so sI sI}", "name", empire->name, "temperament",
                     rules->temperaments[empire->temperament].id, "origin",
                     empire->origin == NO_RECORD ? NULL : rules->origins[empire->origin].id,
                     "colonies", (int)empire->colonies, "ships", (int)empire->ships, "techs",
                     (int)empire->techs, "systems_known", (int)empire->systems_known, "branches",
                     branches, "money", (json_int_t)empire->money, "tax", (json_int_t)empire->tax);
}

static json_t *summarise(const Rules *rules, const Sim *sim)
{
    SimSummary summary = sim_summary(sim);
    json_t *empires = json_array();
    for (uint32_t i = 0; i < summary.empire_count; i++)
        json_array_append_new(empires, summarise_empire(rules, &summary.empires[i]));

    const OrrPulse *pulse = sim_pulse(sim);
    json_t *counts = json_pack(
        "{sI sI sI sI sI sI sI}", "interrupts", (json_int_t)orr_pulse_interrupt_count(pulse),
        "jumps", (json_int_t)summary.jumps, "battles", (json_int_t)summary.battles, "stories",
        (json_int_t)summary.stories, "deals", (json_int_t)summary.deals, "invasions",
        (json_int_t)summary.invasions, "thrown_t", (json_int_t)summary.thrown_t);
    char hash[17];
    orr_text_format(hash, sizeof hash, "%016" PRIx64, orr_pulse_hash(pulse));
    Outcome outcome = sim_outcome(sim);
    bool won = outcome.victory != VICTORY_NONE;
    OrrDateText date = orr_date_format(orr_pulse_date(pulse));
    return json_pack("{ss ss so? ss? so so}", "date", date.text, "hash", hash, "winner",
                     outcome.winner != NO_EMPIRE ? json_integer(outcome.winner) : NULL, "victory",
                     won ? rules->victories[outcome.victory].id : NULL, "counts", counts, "empires",
                     empires);
}

static bool pass_over(void *context, const Event *event)
{
    (void)context;
    (void)event;
    return true;
}

static void print_fault(void *context, const char *fault)
{
    (void)context;
    orr_log("%s", fault);
}

int campaign_finish(Play *play, const CliValue *save)
{
    OrrError error;
    /* To whoever opens the save, the log so far is history and stops no clock. */
    if (save->given)
        sim_send_events(play->sim, play->empire, pass_over, NULL);
    if ((save->given && !play_save(play, "", save->text, &error)) || !journal_close(play, &error))
        return cli_fail(&error);
    int status = cli_write_json(NULL, summarise(content_rules(play->content), play->sim), 0);
    return scripts_faults(play->sim, print_fault, NULL) > 0 ? STATUS_BAD_INPUT : status;
}
