/* Recording a journal. */
#include "game/campaign/journal.h"
#include "game/campaign/names.h"
#include "game/campaign/state.h"

#include <orrery/os.h>
#include <orrery/text.h>

#include <errno.h>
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
    char path[ORR_OS_PATH_SIZE];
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

static void begin(Play *play, FILE *file)
{
    Journal *journal = play->journal;
    journal->file = file;
    journal->writer = orr_save_writer_create(&journal_format, names_of(play->sim));
    journal->marked = orr_pulse_date(sim_pulse(play->sim));
    orr_save_write(journal->writer, "start", &journal_start_fields,
                   &(JournalStart){play->player, play->was_loaded});
    header_write(journal->writer, play, "", NULL);
    if (play->was_loaded)
        state_write(journal->writer, play);
    if (is_level(sim_pulse(play->sim)))
        mark(play);
    flush(journal);
}

bool journal_open(Play *play, const char *path, OrrError *error)
{
    FILE *file = orr_os_create(path, ORR_IF_EXISTS_EMPTY);
    if (!file)
        return orr_fail(error, "%s: %s", path, strerror(errno));
    Journal *journal = play->journal = orr_alloc(1, sizeof *journal);
    orr_text_copy(journal->path, sizeof journal->path, path);
    begin(play, file);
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

void journal_begin_again(Play *play)
{
    Journal *journal = play->journal;
    if (!journal)
        return;
    FILE *file = orr_os_create(journal->path, ORR_IF_EXISTS_EMPTY);
    if (file)
        (void)fclose(journal->file); /* every line was flushed */
    else
        journal->failure = errno; /* so nothing more is written */
    orr_save_writer_destroy(journal->writer);
    begin(play, file ? file : journal->file);
}

void journal_note_command(Play *play, const JournalCommand *line)
{
    Journal *journal = play->journal;
    if (!journal)
        return;
    journal_write_command(journal->writer, line);
    journal->has_unmarked_commands = true;
    flush(journal);
}
