/* A journal: how a campaign began, each of the player's commands with its date, and the state's
 * hash from time to time. It is plain text, written line by line, so it outlives a crash. On the
 * thread that has the play, between ticks. */
#pragma once

#include "game/campaign/play.h"

/* Starts recording a play that has just been begun or loaded, in place of whatever is at `path`. */
ORR_NODISCARD bool journal_open(Play *play, const char *path, OrrError *error);

/* Brings every system to the same second, if a stop has left them apart, and records the last hash.
 * Fails if any line could not be written. It does nothing without a journal, as do the next three.
 */
bool journal_close(Play *play, OrrError *error);

/* Call it whenever time has moved. */
void journal_note_time(Play *play);
/* After the play has gone to another date, it holds only that and what follows. */
void journal_begin_again(Play *play);

typedef struct {
    OrrTime date; /* by the clock of the system that the command touches */
    Command command;
} JournalCommand;

/* Before the command is applied: it may be the one that brings the game down. */
void journal_note_command(Play *play, const JournalCommand *line);

/* A command's line, which the history has too. */
void journal_write_command(OrrSaveWriter *writer, const JournalCommand *line);
bool journal_command_is_next(const OrrSaveReader *reader);
ORR_NODISCARD bool journal_read_command(OrrSaveReader *reader, JournalCommand *line,
                                        OrrError *error);

typedef struct {
    const char *path;
    OrrTime tick;
    bool has_end; /* else it ends where the journal does */
    OrrTime end;
} ReplayDef;

/* Fills an empty play, and plays the journal in it. Fails at the first hash that differs, naming
 * its date. The caller ends the play either way. */
ORR_NODISCARD bool journal_replay(Play *play, const ReplayDef *def, OrrError *error);

typedef struct {
    Seat player;
    bool from_save;
} JournalStart;

typedef struct {
    OrrTime date;
    uint64_t hash; /* 0 in a journal of 0.1.0, whose state had another shape */
} JournalMark;

extern const OrrFieldTable journal_start_fields, journal_mark_fields;
