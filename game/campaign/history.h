/* A campaign's history: what its keyframes and commands are, for <orrery/history.h>. On the thread
 * that has the play, between ticks. */
#pragma once

#include "game/campaign/header.h"
#include "game/campaign/journal.h"

/* For a play that has just been begun, or read from `save`. It fails only on a file that is not a
 * save. Dates that damage has cost are in Play.lost. */
void history_begin(Play *play);
ORR_NODISCARD bool history_resume(Play *play, const OrrSaveReader *save, const SaveHeader *header,
                                  const char *path, OrrError *error);

OrrTime history_start(const Play *play);

/* As orr_history_seek. All of the log is then untold, and any journal begins again. */
ORR_NODISCARD bool history_seek(Play *play, OrrMoment moment, OrrError *error);
