/* The player's log as a file: a line of JSON for each event, in the words of the game's screens. */
#pragma once

#include "game/campaign/play.h"

typedef struct LogWriter LogWriter;

ORR_NODISCARD LogWriter *log_writer_open(const Play *play, const char *path, OrrError *error);
/* Writes what has happened since the last call. Between ticks. */
void log_writer_catch_up(LogWriter *writer);
/* Catches up first. Fails if any line could not be written. */
ORR_NODISCARD bool log_writer_close(LogWriter *writer, OrrError *error);
