#include "game/campaign/history.h"
#include "game/campaign/names.h"
#include "game/campaign/state.h"
#include "game/sim/core/commands.h"

#include <orrery/random.h>

/* Three years take about a tenth of a second to play late in the default campaign, and a keyframe
 * a tenth of that. */
#define KEYFRAME_PERIOD (3 * ORR_YEAR)
enum { KEYFRAME_BUDGET = 40 << 20 };

static OrrSaveWriter *capture(void *context)
{
    const Play *play = context;
    OrrSaveWriter *writer = orr_save_writer_create(&save_format, names_of(play->sim));
    header_write(writer, play, "", NULL);
    state_write_keyframe(writer, play);
    return writer;
}

static OrrPulse *restore(void *context, OrrSaveReader *keyframe, OrrError *error)
{
    Play *play = context;
    Sim *sim = state_read_keyframe(keyframe, play, error);
    if (!sim)
        return NULL;
    sim_destroy(play->sim);
    play->sim = sim;
    return sim_pulse(sim);
}

static bool give(void *context, OrrSaveReader *reader, OrrError *error)
{
    Play *play = context;
    const OrrPulse *pulse = sim_pulse(play->sim);
    JournalCommand line;
    orr_save_use_names(reader, names_of(play->sim));
    if (!journal_read_command(reader, &line, error))
        return false;
    if (!command_is_well_formed(play->sim->rules, &line.command) ||
        (command_def(line.command.kind)->on == ON_GALAXY &&
         orr_pulse_furthest_date(pulse) > orr_pulse_date(pulse)))
        return orr_fail(error, "the command of %s cannot have been given",
                        orr_date_format(orr_pulse_date(pulse)).text);
    journal_note_command(play, &line);
    sim_command(play->sim, &line.command);
    return true;
}

static bool is_cancelled(void *context)
{
    const Play *play = context;
    return play->is_cancelled && play->is_cancelled(play->context);
}

static OrrHistoryDef describe(Play *play)
{
    return (OrrHistoryDef){.format = &save_format,
                           .rules =
                               orr_hash_text(content_fingerprint(play->content), ORRERY_VERSION),
                           .keyframe_period = KEYFRAME_PERIOD,
                           .keyframe_budget = KEYFRAME_BUDGET,
                           .capture = capture,
                           .restore = restore,
                           .give = give,
                           .is_cancelled = is_cancelled,
                           .context = play};
}

void history_begin(Play *play)
{
    OrrHistoryDef def = describe(play);
    if (play->keeps_history)
        play->history = orr_history_create(&def, sim_pulse(play->sim));
}

/* An ironman cannot play on from the past, unless damage has left no way back. */
static void return_to_the_present(Play *play)
{
    OrrHistory *history = play->history;
    OrrError error;
    if (!history_seek(play,
                      orr_history_at(history, orr_history_now(history).branch, ORR_NEVER, true),
                      &error))
        orr_log("warning: %s", error.message);
    orr_history_play_on(history);
}

bool history_resume(Play *play, const OrrSaveReader *save, const SaveHeader *header,
                    const char *path, OrrError *error)
{
    if (!header->has_history && orr_history_is_attached(save))
        return orr_fail(error, "%s: it is damaged: something follows its end", path);
    OrrHistoryDef def = describe(play);
    OrrPulse *pulse = sim_pulse(play->sim);
    OrrTime saved = orr_pulse_date(pulse);
    if (header->has_history && !(play->history = orr_history_open(&def, pulse, save, &play->lost)))
        play->lost = (OrrGap){header->history_from, saved, header->history_from < saved};
    if (play->lost.is_lost)
        orr_log("%s: warning: its history from %.10s to %.10s is lost", path,
                orr_date_format(play->lost.from).text, orr_date_format(play->lost.to).text);
    if (orr_pulse_date(pulse) > saved)
        sim_tell_again(play->sim);
    if (play->history && play->setup.ironman && !orr_history_is_at_end(play->history))
        return_to_the_present(play);
    if (!play->history) {
        history_begin(play);
    } else if (!play->keeps_history) {
        orr_history_destroy(play->history);
        play->history = NULL;
    }
    return true;
}

OrrTime history_start(const Play *play)
{
    OrrBranch first;
    return orr_history_branch(play->history, 0, &first) ? first.from : ORR_NEVER;
}

bool history_seek(Play *play, OrrMoment moment, OrrError *error)
{
    Journal *journal = play->journal;
    play->journal = NULL;
    bool has_arrived = orr_history_seek(play->history, moment, error);
    sim_tell_again(play->sim);
    play->was_loaded = true;
    play->journal = journal;
    journal_begin_again(play);
    return has_arrived;
}
