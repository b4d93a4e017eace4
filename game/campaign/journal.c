/* Recording a journal. */
#include "game/campaign/journal.h"
#include "game/campaign/names.h"
#include "game/campaign/state.h"
#include "game/sim/core/commands.h"

#include <orrery/text.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARK_PERIOD (30 * ORR_DAY)

struct Journal {
    FILE *file;
    OrrSaveWriter *writer;
    int failure; /* the first errno */
    OrrTime marked;
    bool has_unmarked_commands;
    char path[PATH_MAX];
};

static void flush(Journal *journal)
{
    size_t size;
    const char *text = orr_save_take_text(journal->writer, &size);
    if (!journal->failure &&
        (fwrite(text, 1, size, journal->file) != size || fflush(journal->file) != 0))
        journal->failure = errno;
}

static void mark(Play *play)
{
    Journal *journal = play->journal;
    const OrrPulse *pulse = sim_pulse(play->sim);
    journal->marked = orr_pulse_date(pulse);
    journal->has_unmarked_commands = false;
    orr_save_write(journal->writer, "mark", &journal_mark_fields,
                   &(JournalMark){journal->marked, orr_pulse_hash(pulse)});
    flush(journal);
}

/* A replay has no stops, so it can match a hash only where no system is ahead. */
static bool is_level(const OrrPulse *pulse)
{
    return orr_pulse_furthest_date(pulse) == orr_pulse_date(pulse);
}

bool journal_open(Play *play, const char *path, OrrError *error)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    Journal *journal = play->journal = orr_alloc(1, sizeof *journal);
    journal->file = file;
    journal->writer = orr_save_writer_create(&journal_format, names_of(play->sim));
    orr_text_copy(journal->path, sizeof journal->path, path);
    orr_save_write(journal->writer, "start", &journal_start_fields,
                   &(JournalStart){play->player, play->was_loaded});
    header_write(journal->writer, play, "", NULL);
    if (play->was_loaded)
        state_write(journal->writer, play);
    if (is_level(sim_pulse(play->sim)))
        mark(play);
    flush(journal);
    return !journal->failure || journal_close(play, error);
}

bool journal_close(Play *play, OrrError *error)
{
    Journal *journal = play->journal;
    if (!journal)
        return true;
    orr_pulse_level(sim_pulse(play->sim));
    mark(play);
    if (fclose(journal->file) != 0 && !journal->failure)
        journal->failure = errno;
    bool whole =
        !journal->failure || orr_fail(error, "%s: %s", journal->path, strerror(journal->failure));
    orr_save_writer_destroy(journal->writer);
    free(journal);
    play->journal = NULL;
    return whole;
}

void journal_note_time(Play *play)
{
    const Journal *journal = play->journal;
    const OrrPulse *pulse = sim_pulse(play->sim);
    if (journal && is_level(pulse) &&
        orr_pulse_date(pulse) - journal->marked >=
            (journal->has_unmarked_commands ? 1 : MARK_PERIOD))
        mark(play);
}

void journal_note_command(Play *play, const Command *command)
{
    Journal *journal = play->journal;
    uint32_t system;
    if (!journal || command_find_system(play->sim, command, &system) != REASON_NONE)
        return;
    if (command_def(command->kind)->on == ON_GALAXY)
        orr_pulse_level(sim_pulse(play->sim));
    JournalCommand line = {orr_system_date(orr_pulse_system(sim_pulse(play->sim), system)),
                           *command};
    JournalLine form;
    journal_describe(command->kind, &form);
    orr_save_write(journal->writer, form.kind, &form.table, &line);
    journal->has_unmarked_commands = true;
    flush(journal);
}
